"""Resolving the top of the stack, and the effects that ask something on the way."""

from dataclasses import replace
from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.english.plain import plain_instructions
from hydra_env.cards.model import Amount, Counter, Effect, EffectKind, Mode, Scope, Selector
from hydra_env.cards.vocabulary.amounts import opponent_was_damaged
from hydra_env.core import actions, questions
from hydra_env.engine.casting import casting, costs
from hydra_env.engine.casting.checking_targets import check_targets
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.copies import copiable
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.effects import (
    asking,
    instructions,
    lasting_effects,
    library_effects,
    payments,
    simultaneous,
    stand_ins,
)
from hydra_env.engine.effects.loops import Loop, loop_of
from hydra_env.engine.game_actions import entering, zone_changes
from hydra_env.engine.game_actions.counters import add_counters
from hydra_env.engine.game_actions.discarding import DISCARDED
from hydra_env.engine.game_actions.drawing import DRAWN, UNDRAWN
from hydra_env.engine.game_actions.entering import attach, enter, new_permanent
from hydra_env.engine.state import knowledge, zones
from hydra_env.engine.state.choosing import ChoosingObjects
from hydra_env.engine.state.decisions import ask, option_of
from hydra_env.engine.state.events import announce, is_abandoned, trigger_on_state
from hydra_env.engine.state.game_state import NO_INSTRUCTIONS, SeatTask, State, Task
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.memory import NO_MEMORY, Memory
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Spell, index_of
from hydra_env.engine.state.relations import remembered
from hydra_env.engine.state.selection import evaluate, evaluate_for, exiled_by, holds, select

_TO_DISCARD: Final = Selector(Scope.KEPT, slot=-4)  # cards that a round has chosen, face down


def resolve_top(state: State) -> None:
    """Resolve the top of the stack, or remove it if its targets or its condition have failed."""
    spell = state.stack[-1]
    ability = spell.ability
    state.depth = spell.depth
    goes_on = check_targets(state, spell)
    if spell.types & terms.PERMANENT and (goes_on or spell.memory.note("bestow")):
        _become_permanent(state, spell, goes_on)
    elif not goes_on or (
        ability.trigger is not None and not holds(state, ability.condition, spell)
    ):
        _leave_stack(state, spell)
    else:
        state.push(Resolution(spell, spell.chosen_mode().effects))
        if spell.source is None and spell.types & terms.ABILITY:
            for add_on in state.add_ons:
                add_on.resolve(state, spell)


def _become_permanent(state: State, spell: Spell, has_host: bool) -> None:
    zones.take(state, spell)
    face, printed = spell.info if has_host else spell.printed, spell.printed
    if spell.types & terms.TOKEN:
        face = printed = copiable(state, face, None, spell, True)
    permanent = new_permanent(state, face, spell.owner, spell.controller)
    permanent.printed = printed
    permanent.x = spell.x
    permanent.status |= spell.status & (terms.KICKED | terms.FACE_DOWN)
    permanent.seen = spell.seen
    if spell.memory is not NO_MEMORY:
        notes = {name: n for name, n in spell.memory.notes.items() if not name.startswith("_")}
        permanent.memory = NO_MEMORY.with_notes(Memory({}, notes))
        counters = spell.memory.note("cast with counters")
        thirst = spell.memory.note("cast with bloodthirst")
        if thirst and holds(state, opponent_was_damaged, spell):
            counters += thirst
        add_counters(state, permanent, Counter.PLUS, counters, spell.controller)
        if spell.memory.note("sneak"):
            permanent.status |= terms.TAPPED
            entering.attack(
                state, permanent, next(iter(remembered(state, [spell], "_attacked")), None)
            )
    if state.static_kinds & terms.REPLACES_DAMAGE:
        lasting_effects.follow_source(state, spell, permanent)
    if printed.card.anywhere or spell.ability.cost.steps:  # delve, or another cost, may have exiled
        for card in exiled_by(state, spell.id):
            card.exiled_by = permanent.id
    if face is printed.other_face:
        permanent.memory = permanent.memory.with_note("transformed", 1)
    for host in spell.targets if has_host and face.card.enchant is not None else EMPTY:
        attach(state, permanent, host)
    enter(state, permanent)


def begin_immediate(state: State) -> None:
    """Begin the instructions that are waiting to be carried out without the stack."""
    for each in state.immediate[::-1]:
        if not is_abandoned(state, each.spell):
            task = Resolution(each.spell, each.effects)
            task.is_whole = False
            state.push(task)
    state.immediate = NO_INSTRUCTIONS
    state.is_interrupted = False


def _leave_stack(state: State, spell: Spell) -> None:
    zone_changes.move(state, [spell], terms.GRAVEYARD, spell.controller)


@final
class Resolution(SeatTask):
    """The effects of a spell or ability, one by one."""

    def __init__(self, spell: Spell, effects: tuple[Effect, ...]) -> None:
        super().__init__(spell.controller)
        self.spell = spell
        self.pending: list[Effect] = []  # the next effect is last
        self.is_whole = True  # the spell then leaves the stack
        self.is_round = False  # of a loop of the task below
        self.is_in_step = False  # it is within a loop whose rounds keep in step
        self.may_act = False  # that loop has let it go on with its next effect
        self.asking: Effect | None = None
        self.choosers = EMPTY  # the players who have still to make a choice
        self.pool = EMPTY  # all that they could choose from
        self.chosen = EMPTY
        self.loop: Loop | None = None
        self.do_next(effects)

    def do_next(self, steps: tuple[Effect, ...]) -> None:
        """Put these effects before those that are pending."""
        for at in range(i64(len(steps)) - 1, i64(-1), -1):
            self.pending.append(steps[at])

    def run(self, state: State) -> None:
        """Go on until an effect needs a decision."""
        while state.is_running(self):
            if self.loop is not None:
                self._next_round(state, self.loop)
            elif self.pending:
                refresh(state)
                if self.is_in_step and self._waits(state):
                    continue
                effect = self.pending.pop()
                if not self._joins_last_event(effect):
                    if state.events & terms.STATE and self.spell.ability.name != "ascend":
                        trigger_on_state(state, is_resolving=True)
                        if state.is_interrupted:
                            self.pending.append(effect)
                            return
                    state.batch += 1
                self._begin(state, effect)
            else:
                self._finish(state)

    def _joins_last_event(self, effect: Effect) -> bool:
        """Rounds that keep in step act at one time, and so do those that only repeat a token."""
        is_joined = self.may_act or effect.kind is EffectKind.KEEP
        is_joined = is_joined or effect.how & model.SIMULTANEOUS != 0
        self.may_act = False
        return is_joined or (self.is_round and effect.kind is EffectKind.CREATE)

    def _creates_more(self) -> bool:
        is_joined = len(self.pending) > 0 and self.pending[-1].how & model.SIMULTANEOUS != 0
        return is_joined and self.pending[-1].kind is EffectKind.CREATE

    def with_other_tokens(self, effect: Effect) -> list[Effect]:
        """An effect, and those that create tokens at the same time, which are pending no more."""
        joined = [effect]
        while self._creates_more():
            joined.append(self.pending.pop())
        return joined

    def _waits(self, state: State) -> bool:
        """A round that keeps in step stops before and after each action, to let the others go."""
        effect, spell = self.pending[-1], self.spell
        if self.may_act or effect.kind is EffectKind.KEEP:
            return False
        at: i64 = len(state.tasks) - 1
        loop: Loop | None = None
        while loop is None or not loop.is_in_step:
            at -= 1
            below = state.tasks[at]
            loop = below.loop if isinstance(below, Resolution) else None
        if not loop.is_acting:
            if not simultaneous.is_action(effect, loop.of_players):
                return False
            if choosing := asking.choosing_discards(state, effect, spell):
                self.asking = self.pending.pop()
                state.push(choosing)
                return True
        loop.waiting = [*loop.waiting, state.tasks[at + 1 :]]
        del state.tasks[at + 1 :]
        return True

    def _finish(self, state: State) -> None:
        state.tasks.pop()
        below = state.tasks[-1]
        if self.is_whole:
            _leave_stack(state, self.spell)
        elif self.is_round and isinstance(below, Resolution) and below.loop is not None:
            below.loop.gather(self.spell, below.spell)

    def _next_round(self, state: State, loop: Loop) -> None:
        spell = loop.next_round(state, self.spell)
        if spell is not None:
            task = Resolution(spell, loop.effect.then)
            task.is_whole, task.is_round = False, True
            task.is_in_step = self.is_in_step or loop.is_in_step
            state.push(task)
        elif loop.to_go:
            state.tasks += loop.to_go[0]
            loop.to_go = loop.to_go[1:]
        elif loop.waiting:
            loop.to_go = [tasks for tasks in loop.waiting if _is_still_played(state, tasks)]
            loop.waiting, loop.is_acting = [], not loop.is_acting
            if loop.is_acting:
                _let_act(state, [tasks[-1] for tasks in loop.to_go])
        else:
            loop.finish(self.spell)
            self.loop = None

    def _begin(self, state: State, effect: Effect) -> None:
        kind, spell = effect.kind, self.spell
        self.asking = effect
        if kind is EffectKind.KEEP:
            asking.keep(state, effect, spell)
            return
        if kind is EffectKind.CREATE and self._creates_more():
            tokens = self.with_other_tokens(effect)
            simultaneous.perform(state, tokens, [spell] * len(tokens))
            return
        if effect.into:
            self._keep_afterwards(state, effect)
        if kind is EffectKind.ALL:
            self.do_next(effect.then)
        elif kind is EffectKind.IF:
            is_met = holds(state, effect.condition, spell)
            if is_met and state.static_kinds & terms.FORBIDS:
                is_met = not payments.lacks_sacrifices(state, effect, spell)
            self.do_next(effect.then if is_met else effect.otherwise)
        elif kind is EffectKind.FOR_EACH and instructions.is_damage_by_each(state, effect):
            instructions.deal_damage_for_each(state, effect, spell)
        elif kind is EffectKind.FOR_EACH or kind is EffectKind.REPEAT:
            self.loop = loop_of(state, effect, spell)
        elif kind is EffectKind.MAY or kind is EffectKind.PAY:
            self.do_next(payments.ask_whether(state, effect, spell))
        elif kind is EffectKind.CHOOSE:
            self.choosers = select(state, effect.by, spell)
            if effect.how & model.TO_SACRIFICE:
                self.choosers = statics.affectable(state, kind, self.choosers)
            self.pool = EMPTY
            self.chosen = EMPTY
            self._next_chooser(state, effect)
        elif kind is EffectKind.SEARCH:
            asking.search(state, effect, spell)
        elif kind is EffectKind.ARRANGE:
            self._arrange(state, effect)
        elif kind is EffectKind.PROTECT:
            ask(state, spell.controller, questions.PROTECTION, spell)
            state.offers.extend([actions.COLOUR + colour for colour in range(5)])
        elif kind is EffectKind.ONE_OF or kind is EffectKind.NAME:
            for decider in asking.present(state, select(state, effect.by, spell))[:1]:
                asking.ask_option(state, effect, spell, decider.owner)
        elif kind is EffectKind.CAST:
            asking.cast_now(state, effect, spell)
        elif kind is EffectKind.DESTROY or stand_ins.hurts(effect):
            joined = self.instruction(effect)
            if not stand_ins.ask_for_one(state, joined, spell):
                self._perform(state, joined, EMPTY)
        else:
            instructions.perform(state, effect, spell)

    def _keep_afterwards(self, state: State, effect: Effect) -> None:
        """Add the step that keeps what an effect deals with."""
        name = asking.KEEP_DRAWN if effect.kind is EffectKind.DRAW else asking.KEEP_AFFECTED
        if effect.kind is EffectKind.DISCARD:
            name = asking.KEEP_DISCARDED
            self.spell.keep(DISCARDED, EMPTY)
        elif effect.kind is EffectKind.DRAW:
            self.spell.keep(UNDRAWN, EMPTY)
            if effect.name == "counted":
                self.spell.keep(DRAWN, EMPTY)
        step = Effect(EffectKind.KEEP, amount=Amount(state.clock), name=name, into=effect.into)
        self.pending.insert(len(self.pending) - len(self.instruction(effect)) + 1, step)

    def _arrange(self, state: State, effect: Effect) -> None:
        spell = self.spell
        cards = asking.present(state, select(state, effect.what, spell))
        if effect.how & model.AT_RANDOM:
            library_effects.put_back_randomly(
                state, self.seat, cards, effect.how & model.TO_BOTTOM != 0
            )
            return
        viewers = state.players[self.seat].viewers()
        self.pool = [
            each if knows(self.seat, each) else knowledge.show(state, each, viewers)
            for each in cards
        ]
        count = len(self.pool) - 1  # the last card's place follows
        state.push(ChoosingObjects(self.seat, questions.ORDER_CARDS, spell, self.pool, count))

    def instruction(self, effect: Effect) -> list[Effect]:
        """An effect, and the pending ones that happen simultaneously with it."""
        joined = [effect]
        at: i64 = len(self.pending) - 1
        while at >= 0 and self.pending[at].how & model.WITH_PREVIOUS:
            joined.append(self.pending[at])
            at -= 1
        return joined

    def _perform(self, state: State, joined: list[Effect], stand_in: list[GameObject]) -> None:
        for _ in range(len(joined) - 1):
            self.pending.pop()
        if joined[0].kind is EffectKind.DAMAGE:
            instructions.deal_damage(state, joined, self.spell, stand_in)
        elif joined[0].kind is EffectKind.DESTROY:
            instructions.destroy(state, joined, self.spell)
            for slot in [each.into for each in joined[1:] if each.into]:
                self.spell.keep(slot, self.spell.affected)
        else:
            instructions.lose_life(state, joined[0], self.spell, stand_in)

    def _next_chooser(self, state: State, effect: Effect) -> None:
        spell = self.spell
        if not self.choosers:
            if effect.how & model.LEAVES_ALL_OTHERS:
                self.pool = asking.present(state, spell.affected)
            spell.affected = self.chosen
            spell.rest = [thing for thing in self.pool if index_of(self.chosen, thing) < 0]
            if effect.how & model.TO_BOTTOM and evaluate(state, effect.amount, spell) > 0:
                announce(state, "scry", state.players[self.seat].avatar, None, len(self.pool))
            return
        chooser = self.choosers[0]
        self.choosers = self.choosers[1:]
        pool = asking.pool_for(state, effect, spell, chooser.owner)
        self.pool = self.pool + pool
        count = evaluate_for(state, effect.amount, spell, chooser)
        if effect.how & model.AT_RANDOM:
            left = pool.copy()
            self.receive(
                state, [left.pop(state.roll(len(left))) for _ in range(min(count, len(pool)))]
            )
        else:
            state.push(asking.choosing(state, effect, spell, chooser.owner, pool, count))

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Take a yes, a no, a number, an option, a colour, or a mana ability to use first."""
        effect, spell = self.asking, self.spell
        assert effect is not None
        if isinstance(chosen, Permanent):
            self.pending.append(effect)
            casting.activate(state, chosen, costs.PAYMENT_TIME)
        elif effect.kind is EffectKind.PROTECT:
            lasting_effects.protect(state, effect, spell, 1 << (action - actions.COLOUR))
        elif effect.kind is EffectKind.ONE_OF:
            self.pending.append(effect.then[option_of(action)])
        else:
            self.do_next(payments.decided(state, effect, spell, state.on_behalf_of, action))

    def receive(self, state: State, picked: list[GameObject]) -> None:
        """Take the result of a choice, a search, an ordering or the choice of a stand-in."""
        effect = self.asking
        assert effect is not None
        if effect.kind is EffectKind.DISCARD:
            self.spell.kept = {**self.spell.kept, _TO_DISCARD.slot: picked}
            self.pending.append(replace(effect, what=_TO_DISCARD, amount=model.ZERO, how=0))
        elif effect.kind is EffectKind.SEARCH or effect.kind is EffectKind.CAST:
            self.spell.affected = picked
        elif stand_ins.hurts(effect):
            self._perform(state, self.instruction(effect), picked)
        elif effect.kind is EffectKind.ARRANGE:
            order = picked + [card for card in self.pool if index_of(picked, card) < 0]
            bottom = effect.how & model.TO_BOTTOM != 0
            library_effects.put_back(state, self.spell.controller, order, bottom)
        else:
            self.chosen = self.chosen + picked
            self._next_chooser(state, effect)

    def working_on(self) -> Spell | None:
        """Its spell or ability."""
        return self.spell

    def set_aside(self) -> list[Task]:
        """The rounds of its loop that are waiting."""
        rounds = [] if self.loop is None else self.loop.to_go + self.loop.waiting
        return [task for tasks in rounds for task in tasks]

    def explain(self, state: State, index: i64) -> str:
        """What an option does."""
        effect = self.asking
        if effect is None or effect.kind is not EffectKind.ONE_OF:
            return ""
        spell = self.spell
        option = Mode(effect.then[index].then, spell.chosen_mode().targets)
        return plain_instructions(spell.card, spell.ability, option) or "Nothing."

    def copy(self, state: State) -> Task:
        """This task for a clone. A spell that has moved itself is no longer on the stack."""
        spell = self.spell
        clone = Resolution(
            state.relink(spell.copy()) if spell.gone else state.cloned_spell(spell), ()
        )
        clone.seat = self.seat
        clone.pending = self.pending.copy()
        clone.is_whole, clone.is_round = self.is_whole, self.is_round
        clone.is_in_step, clone.may_act = self.is_in_step, self.may_act
        clone.asking = self.asking
        clone.choosers = self.choosers
        clone.pool = state.cloned_list(self.pool)
        clone.chosen = state.cloned_list(self.chosen)
        clone.loop = None if self.loop is None else self.loop.copy(state)
        return clone


def _is_still_played(state: State, tasks: list[Task]) -> bool:
    return not any(isinstance(task, SeatTask) and state.players[task.seat].out for task in tasks)


def _let_act(state: State, rounds: list[Task]) -> None:
    """Each of these is at an action. Those by which permanents enter or leave are done now."""
    refresh(state)
    state.batch += 1
    effects: list[Effect] = []
    spells: list[Spell] = []
    for task in rounds:
        assert isinstance(task, Resolution)
        effect = task.pending.pop()
        is_alone = len(task.instruction(effect)) == 1
        if not is_alone or not simultaneous.is_one_event(state, effect, task.spell):
            task.pending.append(effect)
            task.may_act = True
        else:
            joined = task.with_other_tokens(effect)
            effects += joined
            spells += [task.spell] * len(joined)
    simultaneous.perform(state, effects, spells)
