"""Tokens, copies of permanents and of spells, new targets, and turning permanents over."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Change, Effect, EffectKind, Scope
from hydra_env.cards.vocabulary.face_down import FACE_DOWN_CREATURE
from hydra_env.core import actions, questions
from hydra_env.engine import limits
from hydra_env.engine.casting.targets import announce_targets, legal_targets
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.copies import copiable
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.effects import lasting_effects
from hydra_env.engine.game_actions.arrivals import Arrival, ChoosingAuraHost, Entering, turn_down
from hydra_env.engine.game_actions.replacements import replaced_number, replaced_tokens
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.events import announce, emit, may_chain
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.memory import Memory
from hydra_env.engine.state.objects import (
    EMPTY,
    EVERYONE,
    NO_PERMANENTS,
    GameObject,
    Permanent,
    Spell,
    index_of,
    mark_referenced,
)
from hydra_env.engine.state.qualities import is_present
from hydra_env.engine.state.relations import permanents_among
from hydra_env.engine.state.selection import evaluate, select

_NO_CHANGE: Final = Change()


def arrival_of(state: State, effect: Effect, spell: Spell) -> Arrival:
    """How an effect's permanents arrive."""
    arrival = Arrival(spell.controller, effect.how)
    arrival.is_affected = True
    if effect.to is not None:
        found = [each for each in select(state, effect.to, spell) if is_present(state, each)]
        arrival.to = found[0] if found else state.rules.nothing
    return arrival


def add_tokens(
    state: State,
    entering: Entering,
    effect: Effect,
    spell: Spell,
    players: list[GameObject],
    count: i64,
) -> list[GameObject]:
    """These players create tokens, which are to enter with the others."""
    fronts: list[CardInfo | None] = [None]
    if effect.token is None:
        if _enchanted_nothing(effect, spell):
            return []
        copied = [
            each for each in select(state, effect.by, spell) if each.card.types & terms.PERMANENT
        ]
        originals, fronts = (
            [_values_of(each) for each in copied],
            [_front_of(each) for each in copied],
        )
    else:
        originals = [state.rules.info_of(effect.token)]
    arrival = arrival_of(state, effect, spell)
    for counters in effect.then:
        arrival.counter = counters.counter
        arrival.counters = max(evaluate(state, counters.amount, spell), 0)
    tokens: list[GameObject] = []
    for original, front in zip(originals, fronts):
        meant = copiable(state, original, effect.change, spell, True)
        for player, info, number in [
            (state.players[avatar.controller], info, number)
            for avatar in players
            for info, number in replaced_tokens(state, avatar, meant, count)
        ]:
            sample = GameObject(info, terms.BATTLEFIELD, player.seat)
            room = entering.room_for(player)
            made = min(replaced_number(state, terms.CREATES, player.avatar, sample, number), room)
            for _ in range(0 if arrival.is_barred(state, sample, player.seat) else made):
                if info.card.enchant is not None and arrival.to is None:
                    state.push(ChoosingAuraHost(sample, arrival, player.seat, entering.began))
                else:
                    token = arrival.permanent(state, info, player.seat, player.seat)
                    if front is not None and info is meant:  # it has both faces too (rule 707.8a)
                        token.printed = copiable(state, front, effect.change, spell, True)
                        token.memory = token.memory.with_note("transformed", 1)
                    entering.permanents.append(token)
                    tokens.append(token)
    return tokens


def _is_flip_card(info: CardInfo) -> bool:
    """Only a flip card has one mana cost for both its halves."""
    other, price = info.other_face, info.card.cost.text
    return other is not None and price != "" and other.card.cost.text == price


def _shows_other_face(thing: GameObject) -> bool:
    other = thing.printed.other_face
    return other is not None and thing.zone == terms.BATTLEFIELD and other.number == thing.number


def _values_of(original: GameObject) -> CardInfo:
    """What a copy is made from. It is neither bestowed nor flipped."""
    is_flipped = _shows_other_face(original) and _is_flip_card(original.printed)
    return original.printed if is_flipped or original.memory.note("bestow") else original.info


def _front_of(original: GameObject) -> CardInfo | None:
    """The front face of a transformed permanent."""
    is_transformed = _shows_other_face(original) and not _is_flip_card(original.printed)
    return original.printed if is_transformed else None


def _enchanted_nothing(effect: Effect, spell: Spell) -> bool:
    """608.2h: whether the original is what an Aura enchants, and it was last seen on nothing."""
    trigger = spell.ability.trigger
    if effect.by is None or effect.by.scope is not Scope.HOST or trigger is None:
        return False
    is_about_host = trigger.subject.scope is Scope.HOST
    return not is_about_host and spell.origin().memory.note("_left on nothing") != 0


def become_copies(state: State, effect: Effect, spell: Spell, permanents: list[Permanent]) -> None:
    """These become copies of the effect's `by`."""
    originals = [
        each for each in select(state, effect.by, spell) if each.card.types & terms.PERMANENT
    ]
    for permanent in permanents if originals else NO_PERMANENTS:
        face = copiable(
            state,
            _values_of(originals[0]),
            effect.change,
            spell,
            permanent.types & terms.TOKEN != 0,
        )
        if effect.how & model.FOR_GOOD and effect.condition is None:
            permanent.effects = tuple([each for each in permanent.effects if each.face is None])
            _set_face(state, permanent, face)
        else:
            made = lasting_effects.started(state, spell, _NO_CHANGE, effect.how, effect.condition)
            made.face = face
            lasting_effects.begin(state, made, [permanent])


def _set_face(state: State, permanent: Permanent, face: CardInfo) -> None:
    permanent.face = face
    permanent.differs_from_card = True
    state.invalidate_layers()


def turn_over(state: State, effect: Effect, spell: Spell, things: list[GameObject]) -> None:
    """Transform these, or turn them face up or down."""
    turned: list[GameObject] = []
    for permanent in permanents_among(things):
        if effect.how & model.TRANSFORMED:
            is_stale = permanent is spell.source and spell.memory.note(
                "_turns"
            ) != permanent.memory.note("_turns")
            is_bound = permanent is not spell.origin() and _turns_only_itself(permanent)
            if _is_flip_card(permanent.face) or _is_flip_card(permanent.printed):
                if permanent is spell.origin():  # to flip is not to transform
                    _transform(state, permanent)
            elif not is_stale and not is_bound and _transform(state, permanent):
                turned.append(permanent)
                if permanent is spell.source:
                    spell.memory = spell.memory.with_note("_turns", permanent.memory.note("_turns"))
        elif effect.how & model.FACE_UP:
            if permanent.status & terms.FACE_DOWN:
                permanent.seen = EVERYONE
                if permanent.printed.card.types & terms.PERMANENT:
                    permanent.status &= ~terms.FACE_DOWN
                    permanent.memory = permanent.memory.with_note("manifested", 0)
                    permanent.x = spell.x if permanent is spell.source else permanent.x
                    _set_face(state, permanent, permanent.printed)
                    turned.append(permanent)
        elif not permanent.status & terms.FACE_DOWN and permanent.printed.other_face is None:
            turn_down(permanent, permanent.seen)
            is_token = permanent.types & terms.TOKEN != 0
            _set_face(
                state,
                permanent,
                copiable(state, state.rules.info_of(FACE_DOWN_CREATURE), None, spell, is_token),
            )
            turned.append(permanent)
    refresh(state)
    for each in turned if not effect.how & model.FACE_DOWN else EMPTY:
        if not each.status & terms.ENTERING:  # it enters so, and has not turned over
            announce(state, "transform" if effect.how & model.TRANSFORMED else "turn face up", each)
    if effect.how & model.FACE_UP:
        cards = [each for each in things if each.zone == terms.EXILE and is_present(state, each)]
        turned += [knowledge.show(state, each, EVERYONE) for each in cards]
    spell.affected = turned


def _turns_only_itself(permanent: Permanent) -> bool:
    """A flip card cannot transform, and a daybound one only with the day (rule 702.145b)."""
    names = [each.name for each in permanent.text.triggered]
    flips = _is_flip_card(permanent.face) or _is_flip_card(permanent.printed)
    return flips or "daybound" in names or "nightbound" in names


def _transform(state: State, permanent: Permanent) -> bool:
    front = permanent.face if _is_flip_card(permanent.face) else permanent.printed
    back = front.other_face
    if back is None or permanent.face.number not in (front.number, back.number):
        return False
    is_back = permanent.memory.note("transformed") != 0
    flips = _is_flip_card(front)
    if not back.card.types & terms.PERMANENT:
        return False
    if not flips and statics.forbids(state, "transform", permanent):
        return False
    face = copiable(
        state, front if is_back else back, None, permanent, permanent.types & terms.TOKEN != 0
    )
    _set_face(state, permanent, face)
    if flips:
        permanent.memory = permanent.memory.with_note("_flipped", 1)
    else:
        permanent.timestamp = state.next_timestamp()
    turns = permanent.memory.note("_turns") + 1
    permanent.memory = permanent.memory.with_note("transformed", i64(not is_back)).with_note(
        "_turns", turns
    )
    return True


def copy_or_retarget(
    state: State, effect: Effect, spell: Spell, things: list[GameObject], count: i64
) -> None:
    """Copy these spells or abilities, or change their targets."""
    seat = spell.controller
    originals = [each for each in things if isinstance(each, Spell)]
    if effect.kind is EffectKind.RETARGET:
        only = None if effect.to is None else select(state, effect.to, spell)
        for each in originals:
            if not each.gone:
                state.push(Retargeting(seat, each, effect.how & model.MANDATORY != 0, only))
        return
    copies: list[GameObject] = []
    for original in originals:
        for _ in range(min(count, limits.REPETITIONS)):
            if len(state.stack) < limits.STACK_DEPTH and may_chain(state, seat):
                copy = _copy_of(state, original, seat)
                if effect.change is not None:
                    _alter(copy, copiable(state, copy.info, effect.change, spell, True))
                state.stack.append(copy)
                copies.append(copy)
                task = Retargeting(
                    seat, copy, False, None if effect.how & model.NEW_TARGETS else EMPTY
                )
                task.is_copy = True
                state.push(task)
    spell.affected = copies


def _alter(copy: Spell, face: CardInfo) -> None:
    card = face.card
    copy.info, copy.printed, copy.card, copy.number = face, face, card, face.number
    copy.types, copy.colours, copy.keywords = card.types, card.colours, card.keywords
    copy.power, copy.toughness = card.power, card.toughness


def _copy_of(state: State, original: Spell, seat: i64) -> Spell:
    copy = original.copy()
    copy.id = state.next_timestamp()
    copy.owner = copy.controller = seat
    copy.zone = terms.STACK
    copy.gone = copy.is_aside = False
    copy.illegal = 0
    copy.depth = state.depth + 1
    copy.status &= ~terms.FLASHED_BACK
    copy.printed, copy.seen = copy.info, EVERYONE
    if copy.source is None:
        copy.types |= terms.TOKEN
        notes = {name: n for name, n in copy.memory.notes.items() if not _is_about_casting(name)}
        copy.memory = Memory({}, {**notes, "copy": 1})
    elif any(
        each.event & terms.ACTIVATES and each.subject.is_same(original) for each in state.history
    ):
        copy.memory = copy.memory.with_note("copy of activated", 1)
    return copy


def _is_about_casting(note: str) -> bool:
    return note == "cast" or note.startswith("cast ") or note.endswith(" spent")


@final
class Retargeting(SeatTask):
    """A seat may change each target of a spell or ability, to any other or to one of `only`."""

    def __init__(self, seat: i64, spell: Spell, must: bool, only: list[GameObject] | None) -> None:
        super().__init__(seat)
        self.spell = spell
        self.must = must
        self.only = only
        self.is_copy = False  # its targets are announced whether they change or not
        self.at: i64 = 0

    def _rivals(self, at: i64) -> list[int]:
        """The places of the targets that must all differ, of which this is one."""
        spell = self.spell
        is_apart = any(each.distinct for each in spell.chosen_mode().targets)
        places = range(len(spell.targets))
        return [n for n in places if is_apart or spell.slot_of(n) == spell.slot_of(at)]

    def _options(self, state: State, at: i64) -> list[GameObject]:
        spell, only = self.spell, self.only
        selector, every = spell.chosen_mode().targets[spell.slot_of(at)], spell.targets
        taken = [every[n] for n in self._rivals(at) if n <= at or not self._can_move(state, n, at)]
        spell.targets = every[:at]
        found = legal_targets(state, selector, spell.controller, spell)
        spell.targets = every
        found = [each for each in found if each is not spell and index_of(taken, each) < 0]
        return found if only is None else [each for each in found if index_of(only, each) >= 0]

    def _can_move(self, state: State, later: i64, at: i64) -> bool:
        """Whether a later target could give way to an earlier one, by taking that one's place."""
        spell = self.spell
        if self.only is not None or self.must:
            return False
        every, selector = spell.targets, spell.chosen_mode().targets[spell.slot_of(later)]
        spell.targets = [*every[:at], every[later], *every[at + 1 : later]]
        found = legal_targets(state, selector, spell.controller, spell)
        spell.targets = every
        return index_of(found, every[at]) >= 0

    def run(self, state: State) -> None:
        """Ask about the next target that could change, or finish."""
        spell = self.spell
        if self.must and self.at == 0:  # 115.7a: all are changed, or none
            if not all(self._options(state, at) for at in range(len(spell.targets))):
                self.at = len(spell.targets)
        while self.at < len(spell.targets) and not spell.gone:
            options = self._options(state, self.at)
            if options:
                ask(state, self.seat, questions.NEW_TARGET, spell, 1, min(self.at, 15))
                later = range(self.at + 1, len(spell.targets))
                is_last = self.only is not None and not any(
                    self._options(state, at) for at in later
                )
                if not self.must and not is_last:
                    state.offers.append(actions.PASS)
                for thing in options:
                    offer(state, thing)
                return
            self.at += 1
        state.tasks.pop()
        if self.is_copy and not spell.gone:
            announce_targets(state, spell)
            if spell.source is None:
                announce(state, "copy", state.players[self.seat].avatar, spell)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Change it, or keep it."""
        spell, at = self.spell, self.at
        self.at += 1
        if chosen is not None:
            targets, is_new = spell.targets.copy(), index_of(spell.targets, chosen) < 0
            for later in self._rivals(at):
                if later > at and targets[later].is_same(chosen):
                    targets[later] = targets[at]
            targets[at] = chosen
            spell.targets = targets
            mark_referenced(chosen)
            if self.only is not None and not self.must:
                self.at = len(spell.targets)
            if is_new and not self.is_copy:
                emit(state, terms.TARGETED, chosen, spell)

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        only = None if self.only is None else state.cloned_list(self.only)
        clone = Retargeting(self.seat, state.cloned_spell(self.spell), self.must, only)
        clone.is_copy, clone.at = self.is_copy, self.at
        return clone
