"""Resolving the top of the stack, and the effects that ask something on the way."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Amount, Effect, EffectKind
from hydra_env.core import actions, questions
from hydra_env.engine.casting import casting, costs, targets, taxes
from hydra_env.engine.casting.autotap import pay
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.effects import instructions, library_effects, stand_ins
from hydra_env.engine.game_actions import zone_changes
from hydra_env.engine.game_actions.entering import attach, enter, new_permanent
from hydra_env.engine.limits import MOST_SEATS
from hydra_env.engine.state import knowledge, zones
from hydra_env.engine.state.choosing import ChoosingObjects
from hydra_env.engine.state.decisions import ask, ask_yes_or_no
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Spell, index_of
from hydra_env.engine.state.selection import evaluate, holds, select, select_for

# For each seat, the step of a `for_each` that makes it `that` player.
_THAT_PLAYER: Final = [Effect(EffectKind.FOR_EACH, amount=Amount(n)) for n in range(MOST_SEATS)]


def resolve_top(state: State) -> None:
    """Resolve the top of the stack, or remove it if its targets or its condition have failed."""
    spell = state.stack[-1]
    ability = spell.ability
    state.depth = spell.depth
    if not targets.check_targets(state, spell) or (
        ability.trigger is not None and not holds(state, ability.condition, spell)
    ):
        _leave_stack(state, spell)
    elif spell.types & terms.PERMANENT:
        zones.take(state, spell)
        permanent = new_permanent(state, spell.info, spell.owner, spell.controller)
        permanent.printed = spell.printed
        permanent.x = spell.x
        permanent.status |= spell.status & terms.KICKED
        for host in spell.targets:
            assert isinstance(host, Permanent)
            attach(state, permanent, host)
        enter(state, permanent)
    else:
        resolution = Resolution(spell, [])
        resolution.do_next(spell.chosen_mode().effects)
        state.push(resolution)
        if spell.source is None and spell.types & terms.ABILITY:
            for add_on in state.add_ons:
                add_on.resolve(state, spell)


def _leave_stack(state: State, spell: Spell) -> None:
    zone_changes.move(state, [spell], terms.GRAVEYARD, spell.controller)


@final
class Resolution(SeatTask):
    """The effects of a spell or ability, one by one."""

    def __init__(self, spell: Spell, pending: list[Effect]) -> None:
        super().__init__(spell.controller)
        self.spell = spell
        self.pending = pending  # the next effect is last
        self.asking: Effect | None = None
        self.choosers = EMPTY  # the players who have still to make a choice
        self.pool = EMPTY  # all that they could choose from
        self.chosen = EMPTY

    def do_next(self, steps: tuple[Effect, ...]) -> None:
        """Put these effects before those that are pending."""
        for at in range(i64(len(steps)) - 1, i64(-1), -1):
            self.pending.append(steps[at])

    def run(self, state: State) -> None:
        """Go on until an effect needs a decision."""
        while state.is_running(self):
            if self.pending:
                refresh(state)
                self._begin(state, self.pending.pop())
            else:
                state.tasks.pop()
                _leave_stack(state, self.spell)

    def _begin(self, state: State, effect: Effect) -> None:
        kind, spell = effect.kind, self.spell
        self.asking = effect
        if kind is EffectKind.ALL:
            self.do_next(effect.then)
        elif kind is EffectKind.IF:
            self.do_next(effect.then if holds(state, effect.condition, spell) else effect.otherwise)
        elif kind is EffectKind.FOR_EACH:
            self._for_each(state, effect)
        elif kind is EffectKind.MAY or kind is EffectKind.PAY:
            self._ask_whether(state, effect)
        elif kind is EffectKind.CHOOSE:
            self.choosers = select(state, effect.by, spell)
            if effect.how & model.TO_SACRIFICE:
                self.choosers = statics.affectable(state, kind, self.choosers)
            self.pool = EMPTY
            self.chosen = EMPTY
            self._next_chooser(state, effect)
        elif kind is EffectKind.SEARCH:
            assert effect.what is not None
            assert effect.what.filter is not None
            count = evaluate(state, effect.amount, spell)
            up_to = effect.how & model.UP_TO != 0
            seat, wanted = spell.controller, effect.what.filter
            spell.affected = EMPTY
            if state.rules.deck.searchable and not taxes.search_tax(state, state.players[seat]):
                state.push(library_effects.Searching(seat, wanted, spell, count, up_to))
        elif kind is EffectKind.ARRANGE and effect.how & model.AT_RANDOM:
            cards = _present(state, select(state, effect.what, spell))
            library_effects.bottom_randomly(state, spell.controller, cards)
        elif kind is EffectKind.ARRANGE:
            self.pool = _present(state, select(state, effect.what, spell))
            count = len(self.pool) - 1  # the last card's place follows
            state.push(ChoosingObjects(self.seat, questions.ORDER_CARDS, spell, self.pool, count))
        elif kind is EffectKind.PROTECT:
            ask(state, spell.controller, questions.PROTECTION, spell)
            state.offers.extend([actions.COLOUR + colour for colour in range(5)])
        elif kind is EffectKind.DESTROY or stand_ins.hurts(effect):
            joined = self._instruction(effect)
            if not stand_ins.ask_for_one(state, joined, spell):
                self._perform(state, joined, EMPTY)
        else:
            instructions.perform(state, effect, spell)

    def _instruction(self, effect: Effect) -> list[Effect]:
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
        else:
            instructions.lose_life(state, joined[0], self.spell, stand_in)

    def _for_each(self, state: State, effect: Effect) -> None:
        if effect.what is None:
            self.spell.that = state.players[effect.amount.times].avatar
            return
        for avatar in select(state, effect.what, self.spell)[::-1]:
            self.do_next(effect.then)
            self.pending.append(_THAT_PLAYER[avatar.owner])

    def _ask_whether(self, state: State, effect: Effect) -> None:
        spell = self.spell
        deciders = _present(state, select(state, effect.by, spell))
        if not deciders or _is_impossible(state, effect, spell):
            self.do_next(effect.otherwise)
        elif effect.kind is EffectKind.MAY:
            ask_yes_or_no(state, deciders[0].owner, questions.MAY, spell)
        else:
            seat, x = deciders[0].owner, effect.mana.x * spell.x
            ask(state, seat, questions.PAY, spell, effect.mana.value + x)
            supply = ManaSupply(state, state.players[seat])
            if supply.can_pay(effect.mana, x):
                state.offers.append(actions.YES)
            state.offers.append(actions.NO)
            casting.offer_mana_abilities(state, supply)

    def _next_chooser(self, state: State, effect: Effect) -> None:
        spell = self.spell
        if not self.choosers:
            if effect.how & model.LEAVES_ALL_OTHERS:
                self.pool = _present(state, spell.affected)
            spell.affected = self.chosen
            spell.rest = [thing for thing in self.pool if index_of(self.chosen, thing) < 0]
            return
        seat = self.choosers[0].owner
        self.choosers = self.choosers[1:]
        pool = _present(state, select_for(state, effect.what, spell, seat))
        pool = statics.affectable(state, effect.kind, pool)
        if pool and pool[0].zone == terms.HAND and pool[0].owner != seat:
            pool = knowledge.as_seen(pool, seat)
        self.pool = self.pool + pool
        count = evaluate(state, effect.amount, spell)
        up_to = effect.how & model.UP_TO != 0
        state.push(ChoosingObjects(seat, _question(effect.how), spell, pool, count, up_to))

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Take a yes, a no, a colour, or a mana ability to use first."""
        effect, spell = self.asking, self.spell
        assert effect is not None
        if isinstance(chosen, Permanent):
            self.pending.append(effect)
            casting.activate(state, chosen, costs.PAYMENT_TIME)
        elif effect.kind is EffectKind.PROTECT:
            instructions.protect(state, effect, spell, 1 << (action - actions.COLOUR))
        elif action == actions.YES:
            supply = ManaSupply(state, state.players[state.on_behalf_of])
            pay(supply, effect.mana, effect.mana.x * spell.x, spell)
            self.do_next(effect.then)
        else:
            self.do_next(effect.otherwise)

    def receive(self, state: State, picked: list[GameObject]) -> None:
        """Take the result of a choice, a search, an ordering or the choice of a stand-in."""
        effect = self.asking
        assert effect is not None
        if effect.kind is EffectKind.SEARCH:
            self.spell.affected = picked
        elif stand_ins.hurts(effect):
            self._perform(state, self._instruction(effect), picked)
        elif effect.kind is EffectKind.ARRANGE:
            order = picked + [card for card in self.pool if index_of(picked, card) < 0]
            bottom = effect.how & model.TO_BOTTOM != 0
            library_effects.put_back(state, self.spell.controller, order, bottom)
        else:
            self.chosen = self.chosen + picked
            self._next_chooser(state, effect)

    def copy(self, state: State) -> Task:
        """This task for a clone. A spell that has moved itself is no longer on the stack."""
        spell = self.spell
        spell = state.relink(spell.copy()) if spell.gone else state.cloned_spell(spell)
        clone = Resolution(spell, self.pending.copy())
        clone.asking = self.asking
        clone.choosers = self.choosers
        clone.pool = state.cloned_list(self.pool)
        clone.chosen = state.cloned_list(self.chosen)
        return clone


def _present(state: State, things: list[GameObject]) -> list[GameObject]:
    return [thing for thing in things if zones.is_present(state, thing)]


def _is_impossible(state: State, effect: Effect, spell: Spell) -> bool:
    """Whether this offers a forbidden search, or to mill more cards than there are."""
    first = effect
    while first.then and (first.kind is EffectKind.MAY or first.kind is EffectKind.ALL):
        first = first.then[0]
    player = state.players[spell.controller]
    is_yours = first.what is not None and first.what.scope is model.Scope.YOU
    if first.kind is EffectKind.MILL and is_yours:
        libraries = state.rules.deck.libraries_of(state, player.seat)
        return evaluate(state, first.amount, spell) > sum([len(each.cards) for each in libraries])
    return first.kind is EffectKind.SEARCH and taxes.search_tax(state, player) > 0


def _question(how: i64) -> i64:
    if how & model.TO_SACRIFICE:
        return questions.SACRIFICE
    if how & model.TO_DISCARD:
        return questions.DISCARD
    return questions.SCRY if how & model.TO_BOTTOM else questions.CHOOSE
