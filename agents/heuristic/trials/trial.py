"""Trying an answer in a determinized copy of the game, and following it until the stack settles.

Nobody responds, and other seats give the likeliest answer to whatever they are asked. The seat's
own later questions branch for as long as the *effort* lasts: the number of endings to be judged.
"""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.evaluator import NEVER, Evaluator
from agents.heuristic.evaluation.resources import Resources
from agents.heuristic.evaluation.sketch import is_sketched
from agents.heuristic.trials.appraisal import Appraiser
from agents.heuristic.trials.options import Option, likely_options, row_option
from agents.heuristic.trials.payments import SOONER_SHARE
from hydra_env.cards import terms
from hydra_env.cards.model import Ability, EffectKind
from hydra_env.core import actions, questions, steps
from hydra_env.engine.casting.casting import Casting
from hydra_env.engine.casting.costs import abilities_of
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game import run_next
from hydra_env.engine.observing.determinizing import determinize
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell
from hydra_env.engine.turn.turn_structure import proceed

_QUESTION_EFFORT: Final = 48  # for one question
_PLAY_EFFORT: Final = 24  # for one spell or one permanent's abilities
_PRIORITY_EFFORT: Final = 80  # for all of those, after which each has one ending, up to twice this
_CROWDED: Final = 60  # permanents, with which all efforts are a quarter, as in a rollout
_MOST_OPTIONS: Final = 12  # of one question
_MOST_WORK: Final = 300  # pieces of the engine's, between two branches or after the last
_CARD_SHARE: Final = 66  # of the worth of a card that is cast, which it is there to be spent on
_FREE_ACTIONS: Final = 8  # in a turn. Each further one must gain more than the last
_TEDIUM: Final = 4
# The board cannot tell what these are for.
_UNCLEAR: Final = (questions.CHOOSE, questions.SACRIFICE, questions.MAY)


def needs_trial(state: State, evaluator: Evaluator) -> bool:
    """Whether the question comes from something that is not sketched, or such a thing waits."""
    if evaluator.is_all_sketched(state.rules):
        return False
    source = state.source
    if state.question in _UNCLEAR:
        return True
    if state.question == questions.DISCARD and any(_has_madness(it) for it in state.candidates):
        return True
    if isinstance(source, Spell):
        if source.is_aside or not _is_sketched_spell(source):
            return True
    elif source is not None:
        if state.question != questions.ABILITY or not has_sketched_abilities(state, source):
            return True
    return not all(_is_sketched_spell(spell) for spell in state.stack)


def _has_madness(card: GameObject) -> bool:
    return any(way.name == "madness" for way in card.card.ways)


def _is_sketched_spell(spell: Spell) -> bool:
    if spell.source is not None:
        return is_sketched(spell.ability) and is_sketched(spell.card)
    is_known = spell.printed is spell.info and not spell.status & terms.FACE_DOWN
    return is_known and is_sketched(spell.card)


def has_sketched_abilities(state: State, source: GameObject) -> bool:
    """Whether an object is sketched, and all that it has gained too, mana abilities apart."""
    if source.status & terms.FACE_DOWN or not is_sketched(source.card):
        return False
    for ability in abilities_of(state, source):
        if not ability.yields and (not is_sketched(ability) or _looks(ability)):
            return False
    return True


def _looks(ability: Ability) -> bool:
    """The board gives a look at a library its value even if the cards are known already."""
    return any(effect.kind is EffectKind.LOOK for effect in ability.modes[0].effects)


@final
class Trial:
    """The trials for one decision. The game itself is left as it is."""

    def __init__(self, state: State, evaluator: Evaluator) -> None:
        self.root = root = state.clone()
        self.seat = seat = state.asked
        determinize(root, seat, state.turn)
        root.page = 0
        self.evaluator = evaluator
        self.appraiser = Appraiser(root, evaluator)
        self.supply = ManaSupply(root, root.players[seat])
        self.endings: i64 = 0  # that have been judged
        self.spent: i64 = 0  # the plain mana that the last `gain` takes
        self._best: i64 = NEVER
        self._played: i64 = 0  # the number of the card that is being cast
        self._is_creature = False  # and whether as one
        self._passing: i64 = NEVER
        permanents = sum([len(player.battlefield) for player in root.players])
        self._divisor: i64 = 4 if permanents > _CROWDED or evaluator.effort.is_brief else 1
        # What else the mana could cast has been weighed already, once a spell is being cast.
        is_casting = any(isinstance(task, Casting) for task in root.tasks)
        is_choosing = root.question == questions.PRIORITY or root.question == questions.ABILITY
        self._saves_mana = not is_choosing and not is_casting
        is_spare = root.step == steps.END and not root.is_active(seat)
        self._mana_value = i64(0) if is_spare else evaluator.weights.mana
        # Once blockers are declared, the engine can deal the combat damage too.
        fights = root.in_combat and steps.BLOCKERS <= root.step <= steps.DAMAGE
        self._last_step: i64 = steps.END_OF_COMBAT if fights else root.step

    def best_option(self) -> Option:
        """The best answer to a question other than priority."""
        options = likely_options(self.root, self.appraiser, _MOST_OPTIONS)
        if len(options) == 1:
            return options[0]
        return self._branch(self.root, options, _QUESTION_EFFORT // self._divisor)[1]

    def gain(self, row: i64) -> i64:
        """How much better than passing it is to cast or activate one of the candidates."""
        most = _PRIORITY_EFFORT // self._divisor
        if self.endings >= 2 * most:
            return NEVER
        if self._passing == NEVER:
            self._played = 0
            passed = self._after(self.root, Option(actions.PASS, -1, 0))
            self._passing = self._follow(passed, _PLAY_EFFORT // self._divisor)
        thing = self.root.candidates[row]
        is_cast = not isinstance(thing, Permanent) and not thing.types & terms.ABILITY
        self._played = thing.printed.number if is_cast else i64(0)
        self._is_creature = thing.types & terms.CREATURE != 0
        self._best = NEVER
        effort = _PLAY_EFFORT // self._divisor if self.endings < most else i64(1)
        value = self._follow(self._after(self.root, row_option(row)), effort)
        tedium = _TEDIUM * max(self.root.players[self.seat].actions - _FREE_ACTIONS, 1)
        return value - self._passing - tedium

    def _after(self, state: State, option: Option) -> State:
        clone = state.clone()
        option.take(clone)
        return clone

    def _branch(self, state: State, options: list[Option], effort: i64) -> tuple[i64, Option]:
        """The value of the best answer, and the first that has it. They share the effort."""
        best, best_value = options[0], i64(NEVER)
        last = self.endings + effort
        for at in range(i64(len(options))):
            share = max((last - self.endings) // (len(options) - at), 1)
            value = self._follow(self._after(state, options[at]), share)
            if value > best_value:
                best, best_value = options[at], value
        return best_value, best

    def _follow(self, state: State, effort: i64) -> i64:
        """Play a copy on until it has settled, and return the value of its best ending."""
        for _ in range(_MOST_WORK):
            if _is_stopped(state) or (_is_quiet(state) and self._is_late_enough(state)):
                break
            if not _work(state):
                is_own = state.asked == self.seat and state.on_behalf_of == self.seat
                most = min(effort, _MOST_OPTIONS) if is_own else i64(1)
                options = likely_options(state, self.appraiser, most)
                if len(options) > 1:
                    return self._branch(state, options, effort)[0]
                options[0].take(state)
        return self._judge(state)

    def _is_late_enough(self, state: State) -> bool:
        root = self.root
        return state.turn != root.turn or not root.step <= state.step < self._last_step

    def _judge(self, state: State) -> i64:
        self.evaluator.deadline.check()
        self.endings += 1
        self.evaluator.effort.endings += 1
        refresh(state)
        appraiser, player = self.appraiser, state.players[self.seat]
        value = appraiser.value(state, self._drift(state))
        supply, before = ManaSupply(state, player), self.supply
        left = supply.total - before.total
        value += (left if self._saves_mana else min(left, 0)) * self._mana_value
        is_in_time = state.is_active(self.seat) and state.step <= steps.SECOND_MAIN
        if is_in_time and (self._saves_mana or left > 0):
            hand = Resources(state, self.evaluator, self.seat)
            more = hand.castable(supply.each, supply.total) - hand.castable(
                before.each, before.total
            )
            value += more * SOONER_SHARE // 100
        if self._played and not self._is_thrown_away(state):
            had = appraiser.cards_of(self.root, self.root.players[self.seat], self._played)
            value += (had - appraiser.cards_of(state, player, self._played)) * _CARD_SHARE // 100
        if value > self._best:
            self._best, self.spent = value, max(-left, 0)
        return value

    def _is_thrown_away(self, state: State) -> bool:
        """Whether the creature that is cast has not stayed, as when it is evoked."""
        if not self._is_creature:
            return False
        before, after = self.root.players[self.seat].graveyard, state.players[self.seat].graveyard
        return _copies(after, self._played) > _copies(before, self._played)

    def _drift(self, state: State) -> list[int]:
        """What each seat will gain by the new delayed triggers, if nobody does anything else."""
        old: i64 = len(self.root.delayed)
        if len(state.delayed) <= old or not _is_quiet(state) or _is_stopped(state):
            return [0] * len(state.players)
        later, without = state.clone(), state.clone()
        without.delayed = without.delayed[:old]
        turn = state.turn
        while len(later.delayed) > old and turn < state.turn + state.seats:
            turn += 1
            self._idle(later, turn)
        self._idle(without, turn)
        pairs = zip(self.appraiser.fortunes(later), self.appraiser.fortunes(without))
        return [one - other for one, other in pairs]

    def _idle(self, state: State, turn: i64) -> None:
        """Play a copy on to the end of a turn's upkeep."""
        for _ in range(_MOST_WORK):
            if _is_stopped(state) or (state.turn >= turn and state.step > steps.UPKEEP):
                break
            if not _work(state):
                likely_options(state, self.appraiser, 1)[0].take(state)
        refresh(state)


def _copies(cards: list[GameObject], number: i64) -> i64:
    return len([card for card in cards if card.number == number])


def _is_stopped(state: State) -> bool:
    return state.over or state.question == questions.SUBGAME


def _is_turns_work(state: State) -> bool:
    return len(state.tasks) == 1 and not state.is_interrupted and not state.question


def _is_quiet(state: State) -> bool:
    return _is_turns_work(state) and not (state.stack or state.waiting or state.sba_due)


def _work(state: State) -> bool:
    """Do one piece of the engine's work, with every seat passing. If a seat is asked, say no."""
    if _is_turns_work(state):
        state.passes = state.seats
        proceed(state)
        return True
    return run_next(state) is not None
