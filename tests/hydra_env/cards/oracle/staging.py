"""A random position in which a card may reach one of its goals.

Its rule set has only the cards at the table. That is many times quicker to make than that of
`hydra_env.position`, and no other card can ask the engine for what this one forgot to.
"""

from collections import defaultdict
from functools import cache

from hydra_env.cards import terms
from hydra_env.cards.lookup import find
from hydra_env.cards.model import Counter, Filter
from hydra_env.cards.vocabulary.abilities import tap_for
from hydra_env.cards.vocabulary.kinds import land
from hydra_env.core import steps
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game_actions import counters, entering
from hydra_env.engine.roles import Table
from hydra_env.engine.rules import Rules
from hydra_env.engine.setting_up import new_state
from hydra_env.engine.state import zones
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.turn.turn_structure import begin_turn
from hydra_env.games.preset_files import resolve_options
from hydra_env.variants.formats.commander import Commanders
from hydra_env.variants.own_decks import OwnDecks, SevenCards
from tests.hydra_env.cards.oracle.props import prop
from tests.hydra_env.cards.oracle.tools import any_tool, tool, tools_for


def _cards(*names):
    return [find(name) for name in names]


BASICS = _cards(*terms.BASIC_LAND_TYPES)
LANDS = [*BASICS, land("Snowy Waste", tap_for("C"), also=terms.SNOW)]
_BOARD = _cards("Gray Ogre", "Wind Drake", "Thran Dynamo", "Glorious Anthem", "Samite Healer")
_HAND = _cards("Shock", "Giant Growth", "Tarpan", "Murder", "Mind Rot", "Healing Salve", "Forest")
_HAND += _cards("Divination", "Unsummon", "Disenchant", "Bone Splinters", "Stone Rain", "Pacifism")
_SPENT = _cards("Gray Ogre", "Shock", "Forest", "Sol Ring", "Pacifism", "Mind Rot", "Tarpan")
_ATTACHMENTS = _cards("Bonesplitter", "Mark of the Vampire")
_LEGEND = Filter(all_types=terms.LEGENDARY | terms.CREATURE)
_OF_COMMANDERS = {"IS_COMMANDER", "COMMANDER_CASTS", "COLOUR_SET", "command zone"}
_MOST_COPIES = 25


@cache
def _settings(**given):
    options = resolve_options("duel", **given)
    return options.as_settings() | {"first_player_draws": 0}


class Stage:
    """The cards of one game. The bolder it is, from 0 to 1, the odder its position may be."""

    def __init__(self, rng, card, goal, hints, boldness):
        self.rng, self.card, self.goal, self.hints, self.boldness = rng, card, goal, hints, boldness
        self.tools = [rng.choice(each) for each in tools_for(hints) if rng.random() < 0.75]
        self.tools += [any_tool(rng)] * (rng.random() < 0.4)
        self.fillers = rng.sample([*_HAND, tool("Cycling {1}")], 6)
        variety = 8 if self._dares(0.3) else 1
        self.props = [
            (wanted, [self._prop(wanted, f"Prop {at}.{n}") for n in range(variety)])
            for at, wanted in enumerate(hints.filters)
        ]
        players = rng.choice([3, 4]) if self._dares(0.15) else 2
        self.commanders = []
        if _OF_COMMANDERS.intersection(hints.words) and rng.random() < 0.8:
            self.commanders = [self._prop(_LEGEND, f"Commander {at}") for at in range(players)]
            if card.types & _LEGEND.all_types == _LEGEND.all_types and self._dares():
                self.commanders[0] = card
        self.piles = [self._piles(seat) for seat in range(players)]

    def _dares(self, chance=0.5):
        return self.rng.random() < chance * self.boldness

    def _number(self):
        """One that the card speaks of, or one next to that."""
        return max(self.rng.choice(self.hints.numbers) + self.rng.choice([-1, 0, 0, 0, 1]), 0)

    def _prop(self, wanted, name):
        return prop(self.rng, wanted, name, self.card, self.hints)

    def _piles(self, seat):
        """One seat's cards, by zone."""
        rng, piles = self.rng, defaultdict(list)
        lands = BASICS * 5 + LANDS[-1:] * 4
        if self._dares(0.2):
            lands = rng.sample(lands, min(rng.choice([0, 5, self._number()]), len(lands)))
        piles[terms.BATTLEFIELD] = lands + rng.sample(_BOARD, rng.randint(0, 5))
        piles[terms.HAND] = rng.sample(self.fillers, rng.choice([0, 3, 5]))
        piles[terms.GRAVEYARD] = _SPENT * rng.choice([0, 1, 2])
        piles[terms.LIBRARY] = (self.fillers + BASICS + _BOARD[:2]) * 3
        for each in self.tools if rng.random() < (0.5 if seat else 0.9) else ():
            is_tool = each.types & terms.ARTIFACT
            piles[terms.HAND] += [each] * (0 if is_tool else rng.choice([1, 2]))
            piles[terms.BATTLEFIELD] += [each] * bool(each.types & terms.PERMANENT)
        for wanted, made in self.props:
            self._add_props(piles, wanted, made)
        if self._dares(0.05):
            piles[terms.BATTLEFIELD], piles[terms.HAND] = [], []
        is_commander = self.card in self.commanders[seat : seat + 1]  # so there is no other copy
        if not is_commander and (not seat or rng.random() < 0.5):
            self._add_card(piles)
        for zone, word in ((terms.HAND, "hand"), (terms.GRAVEYARD, "graveyard")):
            if word in self.hints.words and self._dares(0.4):
                piles[zone] = (piles[zone][::-1] + _SPENT * 8)[: self._number()]
        if {"LIBRARY_SIZE", "library"} & {*self.hints.words} and self._dares():
            piles[terms.LIBRARY] = (piles[terms.LIBRARY] * 6)[: self._number()]
        return piles

    def _add_props(self, piles, wanted, made):
        rng, first = self.rng, made[0]
        count = min(rng.choice([0, 1, 1, 2, 5, self._number(), self._number()]), _MOST_COPIES)
        copies = (made * count)[:count]
        if first.types & terms.PERMANENT and wanted.zone in (0, terms.BATTLEFIELD):
            piles[terms.BATTLEFIELD] += made[:count] if first.types & terms.LEGENDARY else copies
        if not first.types & terms.TOKEN:
            is_cast = wanted.zone in (terms.STACK, terms.HAND)
            piles[terms.HAND] += copies[: 7 if is_cast else rng.choice([0, 1, 2])]
            piles[terms.GRAVEYARD] += copies
            piles[terms.LIBRARY] += copies * (4 if wanted.zone == terms.LIBRARY else 1)
            if wanted.zone in (terms.EXILE, terms.ANTE):
                piles[wanted.zone] += copies

    def _add_card(self, piles):
        rng, card, zone = self.rng, self.card, self.goal.zone
        is_suspended = any(each.zone == terms.EXILE for each in card.off_battlefield)
        if zone == terms.HAND or rng.random() < 0.8:
            piles[terms.HAND] += [card] * rng.choice([1, 1, 2])
        piles[terms.GRAVEYARD] += [card] * (zone == terms.GRAVEYARD or rng.random() < 0.8)
        piles[terms.LIBRARY] += [card] * (20 if self._dares(0.3) else 1)
        piles[terms.EXILE] += [card] * (is_suspended and self._dares())
        if card.types & terms.PERMANENT and rng.random() < 0.6:
            many = self._dares(0.1) and not card.types & terms.LEGENDARY
            piles[terms.BATTLEFIELD] += [card] * (min(self._number(), 5) if many else 1)
            if card.types & terms.CREATURE:
                piles[terms.BATTLEFIELD] += [each for each in _ATTACHMENTS if rng.random() < 0.2]

    def _rules(self):
        rng, card = self.rng, self.card
        manual_mana = self.goal.label.endswith("(mana)") or rng.random() < 0.2
        settings = _settings(
            players=len(self.piles),
            ask=rng.choice(["useful", "useful", "always"]),
            manual_mana=manual_mana,
            ante=card.needs_ante,
        )
        named = {id(each): each for piles in self.piles for pile in piles.values() for each in pile}
        return Rules(
            SevenCards(False),
            OwnDecks([piles[terms.LIBRARY] for piles in self.piles]),
            Table(list(range(len(self.piles)))),
            [Commanders([[each] for each in self.commanders])] if self.commanders else [],
            settings,
            12 if self._dares(0.4) else 4,
            [card, *named.values()],
        )

    def state(self, seed):
        """The game as its first turn begins."""
        rules = self._rules()
        state = new_state(rules, seed, rules.deck.new_libraries(seed))
        begin_turn(state, 0)
        state.last_in_order = 0
        state.step = steps.MAIN if self._dares(0.3) else steps.UPKEEP
        placed = []
        for seat, piles in enumerate(self.piles):
            self._set_player(state, seat)
            board = piles[terms.BATTLEFIELD]
            if self.commanders and self.rng.random() < 0.6:
                board = [*board, self.commanders[seat]]
            elif self.commanders:
                state.add_ons[0].begin_at_home(state, seat)
            for zone in (terms.HAND, terms.GRAVEYARD, terms.EXILE, terms.ANTE):
                for card in piles[zone]:
                    unseen = GameObject(rules.card_infos[card], zone, seat, 0)
                    thing = zones.put(state, unseen, zone, seat)
                    if zone == terms.EXILE and card is self.card:
                        self._add_counters(state, thing)
            placed += [self._place(state, seat, card) for card in board]
        self._attach(state, placed)
        for seat in range(len(self.commanders)):
            state.add_ons[0].has_left_play(state, seat)
        state.last_change, state.sba_due, state.control_checked_at = 0, True, state.clock
        refresh(state)
        return state

    def _set_player(self, state, seat):
        rng, player = self.rng, state.players[seat]
        player.life = rng.choice([4, 20, 20, 50])
        if "LIFE" in self.hints.words and self._dares():
            player.life = max(self._number(), 1)
        energy = rng.choice([0, 60]) * (Counter.ENERGY in self.hints.counters)
        is_poisoned = Counter.POISON in self.hints.counters
        poison = self._number() % 10 if is_poisoned else rng.choice([0, 3])
        counters.set_counters(state, player.avatar, Counter.ENERGY, energy)
        counters.set_counters(state, player.avatar, Counter.POISON, poison)

    def _add_counters(self, state, thing):
        for kind in self.hints.counters:
            if kind not in (Counter.ENERGY, Counter.POISON) and self.rng.random() < 0.6:
                count = self.rng.choice([1, 2, self._number(), self._number(), 20])
                count = min(count, 1) if kind == Counter.MINUS else count
                counters.set_counters(state, thing, kind, count)

    def _place(self, state, seat, card):
        rng = self.rng
        permanent = entering.new_permanent(state, state.rules.card_infos[card], seat, seat)
        is_prop = card.name.startswith("Prop")
        permanent.status = terms.TAPPED * (is_prop and rng.random() < 0.2)
        if card is self.card or (is_prop and rng.random() < 0.3):
            self._add_counters(state, permanent)
        back = permanent.info.other_face
        can_turn = back and back.card.types & terms.PERMANENT and back.card.enchant is None
        if can_turn and rng.random() < (0.9 if self.goal.face == back.card else 0.3):
            permanent.face, permanent.differs_from_card = back, True
            permanent.memory = permanent.memory.with_note("transformed", 1)
        if permanent.face.card.types & terms.PLANESWALKER:
            counters.set_counters(state, permanent, Counter.LOYALTY, rng.choice([1, 5, 20]))
        entering.place(state, permanent)
        return permanent

    def _attach(self, state, placed):
        """Put Auras and Equipment on hosts, the card above all. An Aura with none will die."""
        for each in placed:
            if each.card.enchant is not None or "Equipment" in each.card.subtypes:
                hosts = [
                    host
                    for host in placed
                    if host is not each
                    and host.card.enchant is None
                    and entering.can_attach(state, each, host, each.controller)
                ]
                own = [host for host in hosts if host.controller == each.controller]
                best = [host for host in own if host.card is self.card]
                if hosts and not each.types & terms.CREATURE:
                    host = self.rng.choice(self.rng.choice([best, best, own, hosts]) or hosts)
                    entering.attach(state, each, host)
        state.waiting.clear()  # none of that has just happened
