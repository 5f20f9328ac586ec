"""The ways to play a card, other than from a hand for its mana cost."""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.model import HUGE, Filter, Range, Scope, Selector, Way
from hydra_env.engine.casting import costs
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.continuous import statics
from hydra_env.engine.state.decisions import is_offered
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.memory import Memory
from hydra_env.engine.state.objects import GameObject, Permanent, Play, Spell
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.qualities import is_present
from hydra_env.engine.state.relations import current, zone_of
from hydra_env.engine.state.selection import fits, holds, holds_for, includes, select

_OFFERED_ELSEWHERE: Final = "madness"
_FROM_HAND_ONLY: Final = ("fuse", "warp")
_ALTERNATIVE_COSTS: Final = ("flashback", "escape")  # even when they are for the mana cost
_ENGINE_READS: Final = ("bestow", "sneak")
_REDUCED: Final = ("emerge", "harmonize")


def own_plays(state: State, card: GameObject) -> list[Play]:
    """A card's own other ways from where it is. Plain flashback is the card itself instead."""
    found: list[Play] = []
    for at, way in enumerate(card.card.ways):
        is_plain = (
            way.name == "flashback"
            and way.cost is not None
            and way.cost.mana is card.info.flashback
        )
        if way.zone == card.zone and way.name != _OFFERED_ELSEWHERE and not is_plain:
            if holds(state, way.condition, card):
                found.append(_play(state, card, card.owner, at, None))
    return found


def granted_plays(state: State, card: GameObject, seat: i64, grant: Way) -> list[Play]:
    """The ways to play a card that a permission gives a seat. Only one cost replaces another."""
    found: list[Play] = []
    has_halves = False
    is_priced = grant.cost is not None or grant.name in _ALTERNATIVE_COSTS
    for at, way in enumerate(card.card.ways):
        is_face = way.cost is None and way.face is not None
        has_halves = has_halves or is_face
        is_allowed = (is_face or not is_priced) and way.zone == terms.HAND
        if is_allowed and (way.name not in _FROM_HAND_ONLY or card.zone == terms.HAND):
            if holds(state, way.condition, card):
                found.append(_play(state, card, seat, at, grant))
    if not card.info.has_only_ways or (grant.cost is not None and not has_halves):
        found.insert(0, _play(state, card, seat, -1, grant))
    return found


def _play(state: State, card: GameObject, seat: i64, index: i64, grant: Way | None) -> Play:
    own = None if index < 0 else card.card.ways[index]
    ways = [way for way in (own, grant) if way is not None]
    face = None if index < 0 else card.info.faces[index]
    play = Play(card, face or card.info, seat, ways[0].name)
    play.way_index = index + 1
    for way in ways:
        if way.cost is not None:
            play.price = way.cost.mana
            play.steps += way.cost.steps
        play.steps += way.steps
        play.has_flash = play.has_flash or way.flash
        play.exiles = play.exiles or way.exiles
        play.memory = play.memory.with_note(
            way.name, i64(way.name in state.rules.noted or way.name in _ENGINE_READS)
        )
    for way in ways:
        if way.any_mana:
            play.price = mana.with_any_mana(play.price, way.any_mana)
    play.memory = with_origin(state, play.memory, zone_of(state, card))
    return play


def with_origin(state: State, memory: Memory, zone: i64) -> Memory:
    """A spell's notes, with those about where it was cast from that some card reads."""
    for name in ("cast", f"cast from {terms.ZONE_NAMES[zone]}"):
        if name in state.rules.noted:
            memory = memory.with_note(name, 1)
    return memory


def permitted_plays(state: State, player: Player) -> list[Play]:
    """What static abilities allow a player to play."""
    found: list[Play] = []
    for static, source in statics.in_force(state, terms.MAY_PLAY):
        way, who = static.way, static.others
        assert way is not None
        assert who is not None
        is_once = way.name.endswith("once")
        if is_once and source.memory.note("_permitted") == state.turn:
            continue
        if includes(state, who, source, player.avatar):
            for play in plays_among(state, static.who, source, player.seat, way):
                if knows(player.seat, play) and (
                    static.name == "play" or not play.types & terms.LAND
                ):
                    play.permit = source.id if is_once else i64(0)
                    found.append(play)
    return found


def plays_among(
    state: State, cards: Selector, context: GameObject, seat: i64, grant: Way
) -> list[Play]:
    """The plays of the selected cards whose face fits the selector's description."""
    wanted = cards.filter
    if wanted is None:
        anything = cards
    elif cards.scope is Scope.EACH:
        anything = Selector(Scope.EACH, Filter(wanted.zone, whose=wanted.whose), cards.of)
    else:
        anything = Selector(
            cards.scope, None, cards.of, cards.slot, also=cards.also, name=cards.name
        )
    found: list[Play] = []
    for each in select(state, anything, context):
        if (
            not isinstance(each, (Permanent, Spell))
            and each.zone != terms.SEATS
            and is_present(state, each)
        ):
            card = current(state, each)
            for play in granted_plays(state, card, seat, grant):
                if (
                    wanted is None
                    or cards.scope is Scope.TARGET
                    or fits(state, wanted, play, context)
                ):
                    if holds_for(state, grant.condition, context, play):
                        found.append(play)
    return found


def against_taxes(state: State, plays: list[Play], tax: i64 = 0) -> list[Play]:
    """These, with the cheapest emerge or harmonize split by how much added mana it takes off."""
    found: list[Play] = []
    for play in plays:
        added = costs.surcharge(state, play) + tax if play.name in _REDUCED else i64(0)
        what = play.steps[0].what if added > 0 and play.steps else None
        wanted = None if what is None else what.filter
        if what is None or wanted is None or not wanted.ranges or wanted.ranges[0].most < HUGE:
            found.append(play)
            continue
        whole = wanted.ranges[0]
        for less in range(added + 1):
            size = max(whole.least, 0) + less
            bounds = Range(
                whole.measure, size if less else whole.least, size if less < added else whole.most
            )
            fitting = replace(what, filter=replace(wanted, ranges=(bounds,)))
            part = Play(play.real, play.info, play.controller, play.name)
            part.price, part.steps = (
                play.price,
                (replace(play.steps[0], what=fitting), *play.steps[1:]),
            )
            part.has_flash, part.exiles, part.is_copy = play.has_flash, play.exiles, play.is_copy
            part.way_index, part.permit = play.way_index + less, play.permit
            part.memory = play.memory.with_note("_taken off", less)
            found.append(part)
    return found


def offer_plays(state: State, plays: list[Play], supply: ManaSupply, timing: i64) -> None:
    """Offer those that are possible now."""
    is_main = timing == costs.SORCERY_TIME
    for play in against_taxes(state, plays) if state.static_kinds & terms.COSTS_MORE else plays:
        if is_offered(state, play):
            continue
        if play.types & terms.LAND:
            is_possible = is_main and costs.land_drops(state, supply.player) > 0
            is_possible = is_possible and not costs.is_forbidden(state, play)
        else:
            is_possible = (is_main or costs.has_flash(state, play)) and costs.can_cast(
                state, play, supply
            )
        if is_possible:
            state.candidates.append(play)
