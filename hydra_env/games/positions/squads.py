"""How `position` sets up a squad game."""

from typing import Any, SupportsIndex

from pydantic import Field

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE
from hydra_env.core import steps
from hydra_env.core.errors import ConfigError
from hydra_env.core.rng import to_seed
from hydra_env.games.families.squads import squad_rules
from hydra_env.games.options import MOST_SQUAD_CARDS, SquadOptions, Whole
from hydra_env.games.positions.schema import Schema, lookup, validated
from hydra_env.squads.cards import pool
from hydra_env.squads.cards.card import SPLIT, Card
from hydra_env.squads.game import SquadGame
from hydra_env.squads.play import formation, opening, turn
from hydra_env.squads.rules import SIDE_UP, CardInstance
from hydra_env.squads.showing.moves import pile_name, zone_name
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import NOWHERE, Land, Player, Spell

_STEPS = {"upkeep": steps.UPKEEP, "main": steps.MAIN}


class _Named(Schema):
    name: str = Field(max_length=20 * MOST_SQUAD_CARDS)

    def cards(self) -> list[Card]:
        return [pool.find(self.name)]


class _InHand(_Named):
    pile: str | None = None


class _Permanent(_Named):
    tapped: bool = False
    shields: Whole = Field(0, ge=0, le=HUGE)
    damage: Whole = Field(0, ge=0, le=HUGE)
    zone: str | None = None

    def cards(self) -> list[Card]:
        return [pool.find(name) for name in self.name.split("+")]


class _Spell(_Named):
    controller: Whole = Field(0, ge=0, le=1)


class _Seat(Schema):
    hand: list[_InHand] = Field([], max_length=MOST_SQUAD_CARDS)
    side_up: list[_InHand] = Field([], max_length=MOST_SQUAD_CARDS)
    battlefield: list[_Permanent] = Field([], max_length=MOST_SQUAD_CARDS)
    graveyard: list[_Named] = Field([], max_length=MOST_SQUAD_CARDS)
    library: list[_Named] | None = Field(None, max_length=MOST_SQUAD_CARDS)
    piles: dict[str, list[_Named]] = Field({})

    def cards(self) -> list[Card]:
        named = [*self.hand, *self.side_up, *self.battlefield, *self.graveyard]
        named += [each for pile in (self.library or [], *self.piles.values()) for each in pile]
        cards = [card for each in named[: MOST_SQUAD_CARDS + 1] for card in each.cards()]
        if len(cards) > MOST_SQUAD_CARDS:
            raise ConfigError(f"a seat names more than the limit of {MOST_SQUAD_CARDS} cards")
        return cards


class _Position(Schema):
    active: Whole = Field(ge=0, le=1)
    step: str
    seats: list[_Seat] = Field(max_length=2)
    stack: list[_Spell] = Field(max_length=MOST_SQUAD_CARDS)


def squad_position(options: SquadOptions, seed: SupportsIndex | None, **fields: Any) -> SquadGame:
    """A game at the start of a step of turn 1."""
    given = validated(_Position, **fields)
    named = [card for seat in given.seats for card in seat.cards()]
    named += [card for spell in given.stack for card in spell.cards()]
    for card in named:
        if card.types & terms.SORCERY and options.edition != "towns":
            raise ConfigError(f"{card.name} is a spell, and only the towns edition has those")
        if card.effect == SPLIT and options.edition == "towns":
            raise ConfigError(f"squads cannot be split with towns, so there is no {card.name}")
    state = opening.new_state(squad_rules(options, [*pool.SINGLES.values(), *named]), to_seed(seed))
    for player, seat in zip(state.players, given.seats, strict=False):
        _set_cards(state, player, seat)
        _set_battlefield(state, player, seat.battlefield)
    state.stack = [_spell(state, each) for each in given.stack]
    turn.begin_turn(state, given.active)
    state.step = lookup("step", given.step, _STEPS)
    turn.advance(state)
    return SquadGame(state, [])


def _instance(state: SquadState, given: _Named, pile: int = 0) -> CardInstance:
    (card,) = given.cards()
    if card.types & terms.TOKEN:
        raise ConfigError(f"a {card.name} is a token, which is only ever in a squad")
    return state.rules.instance(card, pile)


def _spell(state: SquadState, given: _Spell) -> Spell:
    instance = _instance(state, given)
    if not instance.card.types & terms.SORCERY:
        raise ConfigError(f"{instance.card.name} is not a spell, so cannot be on the stack")
    return Spell(instance, given.controller)


def _set_cards(state: SquadState, player: Player, given: _Seat) -> None:
    names = {pile_name(state, pile): pile for pile in range(state.rules.piles)}

    def held(card: _InHand) -> CardInstance:
        return _instance(state, card, 0 if card.pile is None else lookup("pile", card.pile, names))

    if given.side_up and state.rules.edition != SIDE_UP:
        raise ConfigError("`side_up` is for the side-up edition")
    if given.library is not None and len(names) > 1:
        raise ConfigError(f"`library` is for one pile; give `piles` for {', '.join(names)}")
    piles = {lookup("pile", name, names): cards for name, cards in given.piles.items()}
    for pile, cards in (piles if given.library is None else {0: given.library}).items():
        player.piles[pile] = [_instance(state, card, pile) for card in reversed(cards)]
    player.hand = [held(card) for card in given.hand]
    player.side_up = [held(card) for card in given.side_up]
    player.graveyard = [_instance(state, card) for card in given.graveyard]


def _set_battlefield(state: SquadState, player: Player, permanents: list[_Permanent]) -> None:
    """Squads whose zones are named take them first."""
    squads = []
    for given in permanents:
        cards = given.cards()
        if len(cards) == 1 and cards[0].types & terms.LAND:
            if given.shields or given.damage or given.zone:
                raise ConfigError(f"{given.name} is a land, which can only be tapped or not")
            handle = state.new_handle(handles.LAND, player.seat)
            player.lands.append(Land(handle, _instance(state, given), given.tapped, False))
        elif all(card.types & terms.CREATURE for card in cards):
            units = [state.rules.instance(card, 0) for card in cards]
            squads.append((formation.new_squad(state, player, units, NOWHERE, given.tapped), given))
        else:
            raise ConfigError(f"{given.name} is neither a land nor a squad of units")
    for squad, given in sorted(squads, key=lambda pair: pair[1].zone is None):
        formation.set_zone(state, squad, _zone(state, player, given))
        squad.shields = given.shields
        top = squad.units[0]
        if given.damage and not state.rules.towns:
            raise ConfigError("damage stays on a unit only with towns")
        if given.damage >= top.card.toughness + squad.patrol_bonus:
            raise ConfigError(f"{given.damage} damage would have killed {top.card.name}")
        squad.set_units([top.with_damage(given.damage), *squad.units[1:]])


def _zone(state: SquadState, player: Player, given: _Permanent) -> int:
    """The first free zone of that name. Without a name: front zones first, then back zones."""
    zones: dict[str, list[int]] = {}
    if state.rules.towns:
        standing = [zone for zone in range(2 * state.rules.piles) if player.piles[zone // 2]]
        zones = {zone_name(zone): [zone] for zone in sorted(standing, key=lambda zone: zone % 2)}
    elif given.zone is None:
        return NOWHERE
    elif not state.rules.patrol:
        raise ConfigError(f"{given.name} has a `zone`, which needs towns or `patrol`")
    wanted = [zone for (zone,) in zones.values()]
    for land in player.lands:
        zones.setdefault(land.instance.card.name, []).append(land.handle)
    for zone in wanted if given.zone is None else lookup("zone", given.zone, zones):
        if player.squad_at(zone) is None:
            return zone
    raise ConfigError(f"no {given.zone or 'town zone'} is free for {given.name}")
