"""The tasks of effects that ask for a quality, for cards to cast, or for objects that add up."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Amount, Effect, Measure, Selector
from hydra_env.core import actions, questions
from hydra_env.engine import limits
from hydra_env.engine.casting import casting, costs, ways
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game_actions.entering import aim_at, defenders_for
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state.choosing import ChoosingObjects
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Play, Spell, index_of
from hydra_env.engine.state.qualities import chosen_values
from hydra_env.engine.state.relations import memory_of, set_memory
from hydra_env.engine.state.selection import evaluate, evaluate_for, fits, select

QUALITIES: Final = ("colour", "land type", "creature type", "card type", "name", "number")
_CARD_TYPES: Final = (
    *(terms.ARTIFACT, terms.CREATURE, terms.ENCHANTMENT, terms.INSTANT),
    *(terms.KINDRED, terms.LAND, terms.PLANESWALKER, terms.SORCERY),
)


@final
class ChoosingQuality(SeatTask):
    """A colour, a type, a name or a number. It is noted on the spell of the task below."""

    def __init__(self, seat: i64, effect: Effect, spell: Spell) -> None:
        super().__init__(seat)
        self.effect = effect
        self.spell = spell

    def run(self, state: State) -> None:
        """Ask."""
        quality, limit = self.effect.name, evaluate(state, self.effect.amount, self.spell)
        ask(state, self.seat, questions.QUALITY, self.spell, 0, QUALITIES.index(quality))
        if quality == "colour" or quality == "land type":
            colours = limit & terms.ALL_COLOURS or terms.ALL_COLOURS
            state.offers.extend(
                [actions.COLOUR + kind for kind in range(5) if (colours >> kind) & 1]
            )
        elif quality == "name":
            wanted = None if self.effect.to is None else self.effect.to.filter
            for info in state.rules.numbered[1:]:
                named = GameObject(info, terms.LIBRARY, self.seat)
                if not info.card.types & terms.NO_CARD and not info.card.name.startswith(
                    "Face-down"
                ):
                    if wanted is None or fits(state, wanted, named, self.spell):
                        state.candidates.append(named)
            if not state.candidates:
                state.offers.append(actions.PASS)
        elif quality == "number":
            state.numbers = min(max(limit, 0), limits.MOST_X) + 1
        else:
            state.numbers = len(
                _CARD_TYPES if quality == "card type" else state.rules.creature_types
            )

    def _value(self, action: i64, chosen: GameObject | None) -> i64:
        if chosen is not None:
            return chosen.number
        if action < actions.NUMBER:
            return i64(0) if action == actions.PASS else 1 << (action - actions.COLOUR)
        number = action - actions.NUMBER
        if self.effect.name == "card type":
            return _CARD_TYPES[number]
        return number if self.effect.name == "number" else number + 1

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note it."""
        state.tasks.pop()
        spell, name, value = (
            state.tasks[-1].working_on(),
            self.effect.name,
            self._value(action, chosen),
        )
        assert spell is not None
        spell.memory = spell.memory.with_note(name, value)
        for holder in select(state, self.effect.what, spell):
            set_memory(state, holder, memory_of(state, holder).with_note(name, value))

    def explain(self, state: State, index: i64) -> str:
        """The type."""
        return " ".join(
            chosen_values(state, self.effect.name, self._value(actions.NUMBER + index, None))
        )

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return ChoosingQuality(self.seat, self.effect, state.cloned_spell(self.spell))


@final
class CastingNow(SeatTask):
    """A seat plays cards as an effect resolves. The task below receives what they became."""

    def __init__(self, effect: Effect, spell: Spell, left: i64) -> None:
        super().__init__(spell.controller)
        self.effect = effect
        self.spell = spell
        self.left = left
        self.played = EMPTY
        self.copied = EMPTY  # the cards of which a copy has been cast

    def run(self, state: State) -> None:
        """Offer what can be played, or finish."""
        effect, player = self.effect, state.players[self.seat]
        assert effect.what is not None
        assert effect.way is not None
        refresh(state)
        may_act = self.left > 0 and player.actions < limits.ACTIONS_A_TURN and not player.out
        supply = ManaSupply(state, player)
        for play in (
            ways.plays_among(state, effect.what, self.spell, self.seat, effect.way)
            if may_act
            else []
        ):
            if (
                index_of(self.copied, play.real) < 0
                and knows(self.seat, play)
                and self._is_possible(state, play, supply)
            ):
                play.is_copy = effect.name == "copy"
                offer(state, play)
        if state.candidates:
            ask(
                state,
                self.seat,
                questions.CAST_NOW,
                self.spell,
                min(self.left, len(state.candidates)),
            )
            state.offers.append(actions.PASS)
        else:
            state.tasks.pop()
            state.tasks[-1].receive(state, self.played)

    def _homes(self, state: State) -> list[AddOn]:
        """The add-ons that tax and count the casting, if it is from the command zone."""
        wanted = None if self.effect.what is None else self.effect.what.filter
        return state.add_ons if wanted is not None and wanted.zone == terms.COMMAND else []

    def _is_possible(self, state: State, play: Play, supply: ManaSupply) -> bool:
        if not play.types & terms.LAND:
            taxes = [int(add_on.tax(play)) for add_on in self._homes(state)]
            return costs.can_cast(state, play, supply, sum(taxes))
        has_drop = (
            self.effect.how & model.LANDS_TOO != 0 and costs.land_drops(state, supply.player) > 0
        )
        return has_drop and not costs.is_forbidden(state, play)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Play it, or stop."""
        self.left = 0 if chosen is None else self.left - 1
        if isinstance(chosen, Play):
            self.copied = [*self.copied, chosen.real]
            if chosen.types & terms.LAND:
                self.played = [*self.played, casting.play_land(state, chosen)]
            elif any(add_on.take_card(state, chosen) for add_on in self._homes(state)):
                self.played = [*self.played, state.stack[-1]]
            else:
                self.played = [*self.played, casting.cast(state, chosen)]

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        clone = CastingNow(self.effect, state.cloned_spell(self.spell), self.left)
        clone.played, clone.copied = state.cloned_list(self.played), self.copied
        return clone


@final
class ChoosingEnough(ChoosingObjects):
    """A seat chooses objects until their sizes add up to enough, and may then choose more."""

    def __init__(
        self,
        seat: i64,
        question: i64,
        source: GameObject | None,
        pool: list[GameObject],
        least: i64,
    ) -> None:
        super().__init__(seat, question, source, pool, len(pool))
        self.least = least
        self.sizes = [1] * len(pool)

    def run(self, state: State) -> None:
        """Offer `pass` once there is enough."""
        total = sum([self.sizes[index_of(self.pool, each)] for each in self.picked])
        self.up_to = total >= self.least
        super().run(state)

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        source, pool = state.cloned_or_none(self.source), state.cloned_list(self.pool)
        clone = ChoosingEnough(self.seat, self.question, source, pool, self.least)
        clone.picked, clone.count, clone.sizes = (
            state.cloned_list(self.picked),
            self.count,
            self.sizes,
        )
        return clone


@final
class ChoosingTogether(ChoosingObjects):
    """A seat chooses objects, each of which must go with those that it has chosen before."""

    def __init__(
        self, seat: i64, spell: Spell, pool: list[GameObject], count: i64, test: Selector
    ) -> None:
        super().__init__(seat, questions.CHOOSE, spell, pool, count, True)
        self.test = test

    def allows(self, state: State, thing: GameObject) -> bool:
        """Whether it passes the test, with those chosen so far as `affected`."""
        spell = self.source
        assert isinstance(spell, Spell)
        before = spell.affected
        spell.affected = self.picked
        passes = evaluate_for(state, Amount(1, Measure.COUNT, self.test), spell, thing) > 0
        spell.affected = before
        return passes

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        assert isinstance(self.source, Spell)
        spell, pool = state.cloned_spell(self.source), state.cloned_list(self.pool)
        clone = ChoosingTogether(self.seat, spell, pool, self.count, self.test)
        clone.picked = state.cloned_list(self.picked)
        return clone


@final
class Reselecting(SeatTask):
    """A seat chooses anew what a creature is attacking (rule 508.7)."""

    def __init__(self, spell: Spell, attacker: Permanent) -> None:
        super().__init__(spell.controller)
        self.spell = spell
        self.attacker = attacker

    def run(self, state: State) -> None:
        """Offer all that its controller could attack."""
        ask(state, self.seat, questions.CHOOSE, self.spell, 1)
        state.offers.append(actions.PASS)
        for defender in defenders_for(state, state.players[self.attacker.controller].attackable):
            if defender is not self.attacker.combat_target:
                offer(state, defender)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Aim it there, or leave it."""
        state.tasks.pop()
        if chosen is not None:
            aim_at(self.attacker, chosen)
            state.layers_current = False

    def chosen_so_far(self) -> list[GameObject]:
        """The attacker."""
        return [self.attacker]

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return Reselecting(state.cloned_spell(self.spell), state.cloned_permanent(self.attacker))
