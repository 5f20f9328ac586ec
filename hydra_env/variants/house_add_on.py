"""The add-on through which the engine plays a user's `HouseRule`."""

import copy
import operator
from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Ability, Card, Effect, Mode
from hydra_env.cards.vocabulary.abilities import ability_of
from hydra_env.core import actions
from hydra_env.core.errors import ConfigError, unknown
from hydra_env.core.layout import SeatField
from hydra_env.core.writer import ObservationWriter, get
from hydra_env.engine import limits
from hydra_env.engine.effects.resolution import resolve_top
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state import events
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Spell
from hydra_env.engine.turn import leaving_game
from hydra_env.variants.house import EVENTS, Event, HouseRule, HouseTable, participant

_FACE: Final = CardInfo(Card("House rule", 0, Ability((Mode(),))), 0, 0)
_ENGINE_MOVES: Final = ("pass", "yes", "no", "more")


def add_ons_for(rules: list[HouseRule]) -> list[AddOn]:
    """Check users' rules, and give each its part of the block of house moves."""
    add_ons: list[AddOn] = []
    moves: list[str] = []
    for rule in rules:
        heard: i64 = 0
        if type(rule).on_event is not HouseRule.on_event:
            for kind in _words(rule, "events"):
                if kind == "state":
                    raise ConfigError(
                        "a house rule cannot hear 'state', which is no event: "
                        "test the table in the events that can change it"
                    )
                if kind not in EVENTS:
                    raise ConfigError(unknown("event", kind, EVENTS))
                heard |= 1 << terms.EVENT_NAMES.index(kind)
        add_ons.append(HouseAddOn(copy.deepcopy(rule), heard, actions.HOUSE + len(moves)))
        moves.extend(_words(rule, "moves"))
    if len(moves) > actions.HOUSE_MOVES:
        raise ConfigError(f"house rules have {actions.HOUSE_MOVES} moves at most, not {len(moves)}")
    for move in moves:
        if not move or move in _ENGINE_MOVES or moves.count(move) > 1:
            raise ConfigError(f"the house move {move!r} needs a text of its own")
    return add_ons


def _words(rule: HouseRule, attribute: str) -> list[str]:
    words = getattr(rule, attribute)
    if not isinstance(words, tuple | list) or not all([isinstance(word, str) for word in words]):
        raise ConfigError(f"{type(rule).__name__}.{attribute} must be a tuple of strings")
    return list(words)


def _count(writer: ObservationWriter, seat: i64, field: i64, more: i64) -> None:
    """Add to a field that all the house rules share."""
    writer.seat(seat, field, get(writer.buffer, writer.seat_start(seat), field) + more)


@final
class HouseAddOn(AddOn):
    """Calls a rule's hooks, and carries out what it queues before anyone next has priority."""

    def __init__(self, rule: HouseRule, heard: i64, first_action: i64) -> None:
        super().__init__(heard)
        self.rule = rule
        self.first_action = first_action
        self.changes_damage = type(rule).damage is not HouseRule.damage
        self.queued: list[tuple[int, Ability, int]] = []  # seat, effects, depth in a chain
        self.losing: i64 = 0
        self.turn: i64 = 0
        self.repeats: dict[tuple[int, int], int] = {}  # in that turn, by seat and action
        self.made: dict[int, int] = {}  # in this game, by seat

    def copy(self, state: State) -> AddOn:
        clone = HouseAddOn(copy.deepcopy(self.rule), self.events, self.first_action)
        clone.queued = self.queued.copy()
        clone.losing = self.losing
        clone.turn = self.turn
        clone.repeats = self.repeats.copy()
        clone.made = self.made.copy()
        return clone

    def queue_effects(self, state: State, seat: int, effects: tuple[Effect, ...]) -> None:
        """Queue effects. They count as a trigger against the limits on loops."""
        ability = ability_of(effects)
        if ability.modes[0].targets:
            raise ValueError("a house rule's effects have no targets: use choose()")
        if events.may_chain(state, seat):
            self.queued.append((seat, ability, state.depth + 1))

    def queue_loss(self, seat: int) -> None:
        """Queue a seat's loss."""
        self.losing |= 1 << seat

    def before_priority(self, state: State) -> bool:
        losers = self.losing & state.living_seats()
        if losers:
            leaving_game.leave_game(state, losers)
            return True
        if not self.queued:
            return False
        seat, ability, depth = self.queued.pop(0)
        if not state.players[seat].out:
            spell = Spell(_FACE, seat, ability, None, state.next_timestamp())
            spell.types = terms.ABILITY
            spell.depth = depth
            state.stack.append(spell)
            resolve_top(state)
        return True

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        second = None if other is None else participant(other)
        for kind in terms.names(event & self.events, terms.EVENT_NAMES):
            heard = Event(kind, participant(subject), second, amount)
            self.rule.on_event(HouseTable(state, self, True), heard)

    def damage(self, state: State, source: GameObject, target: GameObject, amount: i64) -> i64:
        if not self.changes_damage:
            return amount
        rule: Any = self.rule  # it may answer with a NumPy integer
        table = HouseTable(state, self, False)
        changed = rule.damage(table, participant(source), participant(target), amount)
        if not hasattr(changed, "__index__"):
            name = type(rule).__name__
            raise ConfigError(f"{name}.damage must return a whole number, not {changed!r:.80}")
        return max(0, min(operator.index(changed), HUGE))

    def offer(self, state: State, seat: i64) -> None:
        rule: Any = self.rule  # it may answer with anything true or false
        table = HouseTable(state, self, False)
        for index, move in enumerate(rule.moves):
            action = self.first_action + index
            repeats = self.repeats.get((seat, action), 0) if self.turn == state.turn else 0
            if repeats < limits.FREE_REPEATS and rule.allows(table, seat, move):
                state.offers.append(action)

    def take(self, state: State, seat: i64, action: i64) -> bool:
        move = self.move_text(action)
        if not move:
            return False
        if self.turn != state.turn:
            self.turn = state.turn
            self.repeats = {}
        self.repeats[seat, action] = self.repeats.get((seat, action), 0) + 1
        self.made[seat] = self.made.get(seat, 0) + 1
        self.rule.play(HouseTable(state, self, True), seat, move)
        return True

    def observe(self, state: State, writer: ObservationWriter) -> None:
        for seat, count in self.made.items():
            _count(writer, seat, SeatField.HOUSE_MOVES, count)
        if self.turn == state.turn:
            for (seat, _), count in self.repeats.items():
                _count(writer, seat, SeatField.HOUSE_MOVES_NOW, count)

    def move_text(self, action: i64) -> str:
        moves = _words(self.rule, "moves")
        index = action - self.first_action
        return moves[index] if 0 <= index < len(moves) else ""
