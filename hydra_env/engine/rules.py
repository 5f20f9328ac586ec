"""A rule set: all that stays the same from one game to the next."""

from __future__ import annotations

import copy
from typing import Final, final

import numpy as np
from mypy_extensions import i64, mypyc_attr
from numpy.typing import NDArray

from hydra_env.cards import terms
from hydra_env.cards.features import features
from hydra_env.cards.model import Ability, Card, Effect, Mode
from hydra_env.cards.needs import Needs, needs_of
from hydra_env.cards.subtypes import CREATURE_TYPES
from hydra_env.core.layout import Layout, rules_section
from hydra_env.engine.automaton import Automaton
from hydra_env.engine.roles import AddOn, DeckSetup, Opening, Table
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.objects import BACKS, NOBODY, GameObject
from hydra_env.engine.state.players import Player
from hydra_env.engine.unhandled import check_card

UNKNOWN: Final = Card("", 0, Ability((Mode(),)))


@final
@mypyc_attr(serializable=True)
class Rules:
    """The roles, the settings and the table of cards.

    `settings` has a number for fields of the observation's `rules` section, so the engine can
    obey no setting that a seat cannot see. `extra_cards` are numbered after the deck's, and
    `extra_rows` make room in the observation for rules that show seats many cards. An `automaton`
    has the last seat of the table.
    """

    def __init__(
        self,
        opening: Opening,
        deck: DeckSetup,
        table: Table,
        add_ons: list[AddOn],
        settings: dict[str, int],
        max_turns: int,
        extra_cards: list[Card],
        extra_rows: int = 0,
        automaton: Automaton | None = None,
    ) -> None:
        self.opening = opening
        self.deck = deck
        self.table = table
        self.add_ons = add_ons
        self.add_on_events: i64 = 0
        for add_on in add_ons:
            self.add_on_events |= add_on.events
        self.seats: i64 = len(table.teams)
        self.automaton = automaton or Automaton("")
        self.automaton_seat: i64 = NOBODY if automaton is None else self.seats - 1
        self.players: i64 = self.seats if automaton is None else self.seats - 1
        self.life: i64 = settings["life"]
        self.max_turns: i64 = max_turns
        self.hand_limit: i64 = 7
        self.first_player_draws = bool(settings["first_player_draws"])
        self.empty_library_loses = bool(settings["empty_library_loses"])
        self.manual_mana = bool(settings["manual_mana"])
        self.manual_damage = bool(settings["manual_damage"])
        self.mana_burn = bool(settings.get("mana_burn"))
        self.ante = bool(settings.get("ante"))
        self.ask_always = bool(settings["ask_always"])
        self.section = rules_section(settings)

        self.layout = Layout(seats=len(table.teams), rows=32 + 16 * len(table.teams) + extra_rows)
        self.rows: i64 = self.layout.rows
        self.page_size: i64 = self.rows // 2  # the other rows keep the board in sight

        self.blank = CardInfo(UNKNOWN, 0, 0)
        self.nothing = GameObject(self.blank, 0, 0)  # in the place of something that has left
        self.nothing.gone = True
        self.avatars = [GameObject(self.blank, terms.SEATS, seat) for seat in range(self.players)]
        if automaton is not None:
            named = CardInfo(Card(automaton.name, 0, UNKNOWN.spell), 0, 0)
            self.avatars.append(GameObject(named, terms.SEATS, self.automaton_seat))
        self.no_rows = [self.avatars[0]] * self.layout.rows  # for an observation to copy and fill
        self.card_infos: dict[Card, CardInfo] = {}
        self.numbered = [self.blank]
        # What the cards need of the engine. A game pays for none that they do not.
        self.recorded: i64 = 0  # the events that are kept in the turn's history
        self.away_events: i64 = 0  # those that trigger abilities of cards off the battlefield
        self.anywhere: i64 = 0  # the kinds of static ability that work off the battlefield
        self.keywords: i64 = 0
        self.windows: i64 = 0  # see `CardInfo.windows`
        self.noted: set[str] = set()  # the notes that something reads
        self.keeps_objects = False  # effects keep or remember objects, or note things on them
        self.counts_colours = False  # a card asks which colours were spent on another
        self.plays_from_exile = False
        self.has_planeswalkers = False
        self.may_forbid_leaving = False  # some card says that it can't leave the battlefield
        self.is_intricate = False  # some mode's cost or targets may depend on other choices
        self._creature_types: set[str] = set()
        self.numbers_by_back: list[list[int]] = [[] for _ in range(BACKS)]
        for card in sorted(set(deck.cards), key=_order) + extra_cards:
            self.number_card(card)
        own = [card for add_on in add_ons for card in add_on.cards()]
        for card in own:
            self.number_card(card)
        self.heard = self.add_on_events | self.recorded | self.away_events
        self.creature_types = sorted(self._creature_types & CREATURE_TYPES) or ["Human"]
        deck.prepare(self.card_infos)
        self._made = [info for info in self.card_infos.values() if info.card.types & terms.NO_CARD]
        self._made += [self.card_infos[card] for card in own]
        self._for_subgame: Rules | None = None
        self._features: NDArray[np.float32] | None = None

    def number_card(self, card: Card) -> None:
        """Give a card a number, and its faces and the tokens that it makes too."""
        if card not in self.card_infos:
            check_card(card)
            info = CardInfo(card, len(self.card_infos) + 1, self.deck.back(card))
            self.card_infos[card] = info
            self.numbered.append(info)
            self.numbers_by_back[info.back].append(info.number)
            text = card.text
            for ability in (card.spell, *text.activated, *text.triggered, *card.off_battlefield):
                self._number_tokens(_effects(ability))
            for static in text.statics:
                for ability in static.change.abilities if static.change else ():
                    self._number_tokens(_effects(ability))
            self._take_in(info, needs_of(card))

    def _take_in(self, info: CardInfo, needs: Needs) -> None:
        card = info.card
        for made in needs.cards:
            self.number_card(made)
        info.other_face = None if card.other_face is None else self.card_infos[card.other_face]
        info.faces = [None if way.face is None else self.card_infos[way.face] for way in card.ways]
        info.windows = needs.windows
        info.counts_colours = needs.counts_own_colours
        self.recorded |= needs.recorded
        self.away_events |= needs.away_events
        self.anywhere |= info.anywhere
        self.keywords |= card.keywords
        self.windows |= needs.windows
        self.noted |= needs.noted
        self.keeps_objects = self.keeps_objects or needs.keeps_objects
        self.counts_colours = self.counts_colours or needs.counts_other_colours
        self.plays_from_exile = self.plays_from_exile or needs.plays_from_exile
        self.has_planeswalkers = self.has_planeswalkers or card.types & terms.PLANESWALKER != 0
        if any(static.name == terms.LEAVING for static in card.text.statics):
            self.may_forbid_leaving = True
        self.is_intricate = self.is_intricate or needs.is_intricate
        self._creature_types |= needs.subtypes

    def _number_tokens(self, effects: list[Effect]) -> None:
        for effect in effects:
            if effect.token is not None:
                self.number_card(effect.token)
            self._number_tokens([*effect.then, *effect.otherwise])
            if effect.watch is not None:
                self._number_tokens(_effects(effect.watch))
            for ability in effect.change.abilities if effect.change else ():
                self._number_tokens(_effects(ability))

    def info_of(self, made: Card) -> CardInfo:
        """Look up a token or an add-on's card. A house rule's own token has number 0."""
        for info in self._made:  # hashing a card is slow
            if info.card is made:
                return info
        return self.card_infos.get(made) or CardInfo(made, 0, 0)

    def new_players(self) -> list[Player]:
        """The seats of a new game."""
        players = [Player(avatar, self.life, [], [], []) for avatar in self.avatars]
        if self.automaton_seat >= 0:
            self.automaton.take_seat(players[-1])
        return players

    def destination(self, thing: GameObject, zone: i64) -> i64:
        """Where an object goes under these rules, when it would go to a zone."""
        return self.automaton.destination(thing, zone) if self._is_automatons(thing) else zone

    def can_change_control(self, thing: GameObject) -> bool:
        """Whether anybody but its owner can control an object."""
        return not (self._is_automatons(thing) and self.automaton.keeps(thing))

    def _is_automatons(self, thing: GameObject) -> bool:
        return thing.owner >= 0 and thing.owner == self.automaton_seat

    def for_subgame(self) -> Rules:
        """The same cards and layout, at the table and with the add-ons that a subgame has."""
        inner = self._for_subgame
        if inner is None:
            inner = copy.copy(self)
            inner.table = self.table.for_subgame()
            inner.add_ons = [add_on for add_on in self.add_ons if add_on.in_subgames]
            self._for_subgame = inner
        return inner

    def card_features(self) -> NDArray[np.float32]:
        """A row for each card number."""
        table = self._features
        if table is None:
            known = features(list(self.card_infos))
            table = np.concatenate([np.zeros_like(known[:1]), known])
            self._features = table
        table.flags.writeable = False  # here, since a pickle forgets it
        return table


def _order(card: Card) -> tuple[str, tuple[str, ...]]:
    """A creature and the Head that it counts as share a name."""
    return card.name, card.subtypes


def _effects(ability: Ability) -> list[Effect]:
    return [effect for mode in ability.modes for effect in mode.effects]
