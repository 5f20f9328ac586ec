"""Finding the replacement effects that apply to an event, and those that change only a number."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Counter, Measure, Scope, Static, Trigger
from hydra_env.engine.continuous import statics
from hydra_env.engine.state import events
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.history import Happening
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import EMPTY, NO_PERMANENTS, GameObject, Permanent, context_of
from hydra_env.engine.state.selection import clamp, evaluate, holds, includes


@final
class Replacement:
    """One that applies. Its `context` has the event, for its condition, number and effects."""

    def __init__(self, static: Static, holder: GameObject, place: i64, now: Happening) -> None:
        assert static.ability is not None
        self.static = static
        self.holder = holder
        self.key = holder.id * 64 + place  # the same in every clone
        self.context = context_of(holder, static.ability)
        self.context.x = holder.x if isinstance(holder, Permanent) else i64(0)
        self.context.that = now.subject
        self.context.other = now.other
        self.context.that_much = now.amount

    def number(self, state: State) -> i64:
        """What the event's amount becomes."""
        return max(evaluate(state, self.static.amount, self.context), 0)

    def perform(self, state: State) -> None:
        """Have its effects carried out."""
        state.perform(self.context, self.context.chosen_mode().effects)


def applicable(
    state: State, kind: i64, now: Happening, cards: list[GameObject] = EMPTY
) -> list[Replacement]:
    """The permanents' replacement effects of one kind for an event, and those of these cards."""
    found: list[Replacement] = []
    for holder in statics.sources(state) if state.static_kinds & kind else NO_PERMANENTS:
        if holder.text.static_kinds & kind:
            _add(state, found, holder, holder.text.statics, kind, now)
    for card in cards:
        if card.info.anywhere & kind:
            _add(state, found, card, card.card.anywhere, kind, now)
    return found


def _add(
    state: State,
    found: list[Replacement],
    holder: GameObject,
    abilities: tuple[Static, ...],
    kind: i64,
    now: Happening,
) -> None:
    for place, static in enumerate(abilities):
        when = static.ability.trigger if static.kind == kind and static.ability else None
        if when is not None and _names(state, when, holder, now):
            each = Replacement(static, holder, place, now)
            if kind == terms.REPLACES_MOVE:
                each.context.memory = NO_MEMORY.with_note("opponent's doing", now.amount)
            if holds(state, static.condition, each.context):
                found.append(each)


def _names(state: State, when: Trigger, holder: GameObject, now: Happening) -> bool:
    if now.event != terms.MOVES:
        return events.is_about(state, when, holder, now)
    is_route = all(
        part in ("", real) for part, real in zip(when.name.split(">"), now.name.split(">"))
    )
    return is_route and includes(state, when.subject, holder, now.subject)


def replaced_number(
    state: State,
    event: i64,
    subject: GameObject,
    other: GameObject | None,
    amount: i64,
    name: str = "",
) -> i64:
    """How much life, or how many counters, tokens or milled cards, there are instead.

    Several effects apply in the order that is best for the subject's player.
    """
    if amount <= 0 or not state.static_kinds & terms.REPLACES_NUMBER:
        return amount
    if subject.zone != terms.BATTLEFIELD and subject.zone != terms.SEATS:  # it is no permanent
        return amount
    now = Happening(event, subject, other, amount, name)
    return _number_after(state, applicable(state, terms.REPLACES_NUMBER, now), now)


def counters_on_entry(state: State, permanent: Permanent, kind: str, count: i64) -> i64:
    """How many counters it enters with instead.

    Its own abilities apply too, if they affect nothing else (rule 614.12).
    """
    putter = state.players[permanent.controller].avatar
    now = Happening(terms.GETS_COUNTERS, permanent, putter, count, kind)
    found = applicable(state, terms.REPLACES_NUMBER, now)
    own: list[Replacement] = []
    _add(state, own, permanent, permanent.text.statics, terms.REPLACES_NUMBER, now)
    for each in own:
        when = each.context.ability.trigger
        if when is not None and when.subject.scope is Scope.THIS:
            found.append(each)
    return _number_after(state, found, now)


def _number_after(state: State, found: list[Replacement], now: Happening) -> i64:
    amount = now.amount
    is_bad = now.event & (terms.LOSES_LIFE | terms.MILLS) != 0 or now.name in (
        Counter.MINUS,
        Counter.POISON,
        Counter.STUN,
    )
    while found and amount > 0:
        first = found[0]
        for each in found[1:]:
            gain = _both(state, each, first, amount) - _both(state, first, each, amount)
            if gain < 0 if is_bad else gain > 0:
                first = each
        found.remove(first)
        first.context.that_much = amount
        amount = first.number(state)
        first.perform(state)
    return amount


def _both(state: State, first: Replacement, second: Replacement, amount: i64) -> i64:
    first.context.that_much = amount
    second.context.that_much = first.number(state)
    return second.number(state) if second.context.that_much else i64(0)


def replaced_tokens(
    state: State, creator: GameObject, info: CardInfo, count: i64
) -> list[tuple[CardInfo, int]]:
    """Which tokens a player creates instead, and how many of each, before any are doubled."""
    made = [(info, int(count))]
    applied: list[int] = []
    while count > 0 and state.static_kinds & terms.REPLACES_NUMBER:
        found = [
            (each, at)
            for at, (kind, number) in enumerate(made)
            for each in _for_tokens(state, creator, kind, number)
            if each.key not in applied
        ]
        if not found:
            break
        ranks = [_rank(each) for each, _ in found]
        first = found[ranks.index(min(ranks))][0]
        applied.append(first.key)
        total = 0
        for each, at in found:
            if each.key == first.key:
                total += made[at][1]
                made[at] = (made[at][0], int(each.number(state)))
        first.context.that_much = clamp(total)
        if not _rank(first):  # one instruction that makes several kinds of token is one event
            if first.holder.memory.note("_added") == state.batch + 1:
                continue
            first.holder.memory = first.holder.memory.with_note("_added", state.batch + 1)
        for step in first.context.chosen_mode().effects:
            assert step.token is not None
            more = int(evaluate(state, step.amount, first.context))
            made.append((state.rules.info_of(step.token), more))
    return made


def _for_tokens(state: State, creator: GameObject, info: CardInfo, count: i64) -> list[Replacement]:
    sample = GameObject(info, terms.BATTLEFIELD, creator.owner)
    now = Happening(terms.CREATES, creator, sample, count, "tokens")
    found = applicable(state, terms.REPLACES_NUMBER, now) if count else []
    return [each for each in found if each.context.chosen_mode().effects]


def _rank(replacement: Replacement) -> int:
    """The order that makes the most: one more token, one of each, as many again, and others."""
    steps = replacement.context.chosen_mode().effects
    if steps[0].amount.measure is Measure.ONE:
        return 0
    return 1 if len(steps) > 1 else 2 if replacement.static.amount.times else 3
