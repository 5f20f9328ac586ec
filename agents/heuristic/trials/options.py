"""The answers to any question, the likeliest first, as far as that can be told without trying."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.planeswalkers import planeswalker_value
from agents.heuristic.evaluation.values import creature_value
from agents.heuristic.trials.appraisal import Appraiser
from agents.heuristic.trials.payments import aid_cost, colour_merit, frees_mana
from agents.heuristic.trials.qualities import fit_of, quality_fit
from hydra_env.cards import terms
from hydra_env.cards.model import Effect, EffectKind, Intent, Scope
from hydra_env.cards.vocabulary.effects.definition import DEFINITIONS
from hydra_env.core import actions, questions
from hydra_env.engine.casting.costs import abilities_of
from hydra_env.engine.effects.resolution import Resolution
from hydra_env.engine.state import decisions
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.objects import GameObject, Permanent, Spell

_FIRST: Final = 1 << 30
_MEANT: Final = 1 << 20  # a target on the side that its effect is meant for
_PLAYER: Final = 150  # as the size of a target
_SMALL_NUMBERS: Final = 6  # that are tried, besides the largest
# Trying the answers to these would show no difference, or none that is worth the time.
_UNTRIED: Final = (
    *(questions.AID, questions.STAY_TAPPED, questions.ORDER_TRIGGERS, questions.ORDER_CARDS),
    *(questions.SCRY, questions.SEARCH, questions.LEGEND, questions.ASSIGN, questions.MANA),
    *(questions.ATTACK, questions.ATTACK_WHOM, questions.BLOCK, questions.BLOCK_WHOM),
)
_GIVING_UP: Final = (
    *(questions.SACRIFICE, questions.DISCARD, questions.EXILE, questions.TAP, questions.SCRY),
)
_AIMING: Final = (questions.TARGET, questions.NEW_TARGET, questions.ENCHANT)


@final
class Option:
    """An answer, on whichever page. A number is NUMBER + the number. A candidate has a `row`."""

    def __init__(self, action: i64, row: i64, merit: i64) -> None:
        self.action = action
        self.row = row  # or -1
        self.merit = merit

    def thing_in(self, state: State) -> GameObject | None:
        """The candidate or the player that it chooses."""
        if self.row >= 0:
            return state.candidates[self.row]
        is_seat = actions.SEAT <= self.action < actions.COLOUR
        return decisions.object_of(state, self.action) if is_seat else None

    def take(self, state: State) -> None:
        """Give this answer."""
        chosen = self.thing_in(state)
        decisions.clear(state)
        state.tasks[-1].answer(state, self.action, chosen)


def row_option(row: i64) -> Option:
    """The answer that chooses a candidate."""
    return Option(actions.ROW + row, row, 0)


def likely_options(state: State, appraiser: Appraiser, most: i64) -> list[Option]:
    """At least one answer to the question, and at most so many."""
    question = state.question
    options = [Option(action, -1, 0) for action in state.offers]
    options += [Option(actions.NUMBER + number, -1, 0) for number in range(state.numbers)]
    if question != questions.PAY and question != questions.X:  # which offer mana abilities
        options += [row_option(row) for row in range(i64(len(state.candidates)))]
    if len(options) == 1:
        return options
    fit = quality_fit(state) if question == questions.QUALITY else {}
    for option in options:
        thing = option.thing_in(state)
        if question == questions.QUALITY:
            option.merit = fit_of(state, fit, option.action, thing)
        elif question == questions.AID and option.action != actions.PASS:
            option.merit = -aid_cost(state, appraiser.evaluator, thing)
        elif thing is not None:
            option.merit = _merit_of_object(state, appraiser, thing)
        else:
            option.merit = _merit_of_action(state, appraiser, option.action)
    order = sorted([(-int(option.merit), at) for at, option in enumerate(options)])
    options = [options[at] for _, at in order]
    if question == questions.AID and options[0].action == actions.PASS:
        aid = options[1]
        if frees_mana(state, appraiser.evaluator, aid.thing_in(state), -aid.merit):
            return [aid]
    if question == questions.PAY_WITH and state.source is not None:
        most = most if state.source.info.counts_colours else i64(1)
    if question in _UNTRIED or most == 1:
        return options[:1]
    if question == questions.ABILITY:
        options = [option for option in options if option.merit >= 0] or options
    if len(options) <= most:
        return options
    # The last may be the best if the question was misread, and `pass` ends a list.
    passing = [option for option in options[most - 1 :] if option.action == actions.PASS]
    is_unclear = question == questions.CHOOSE
    return options[: most - 1] + (passing or [options[-1] if is_unclear else options[most - 1]])


def _merit_of_action(state: State, appraiser: Appraiser, action: i64) -> i64:
    question, source = state.question, state.source
    if action == actions.PASS:
        if question in _AIMING:
            return _MEANT // 2 if _intent(state) is not Intent.EITHER else i64(0)
        if question == questions.SCRY:
            return -appraiser.weights.card * 3 // 4
        takes = question in (questions.SEARCH, questions.CAST_NOW, questions.CHOOSE)
        is_cost = isinstance(source, Spell) and source.memory.note("_paying") != 0
        return -_FIRST if takes and not is_cost else _FIRST
    if question == questions.STAY_TAPPED:
        return i64((action == actions.YES) == _sustains_something(state))
    if question == questions.PAY_WITH:
        return colour_merit(state, action - actions.COLOUR)
    if question == questions.ABILITY and source is not None:
        return i64(-1) if abilities_of(state, source)[action - actions.MODE].yields else i64(0)
    if question == questions.X and action >= actions.NUMBER:
        largest = max([actions.NUMBER + state.numbers - 1, *state.offers])
        number = action - actions.NUMBER
        return _FIRST if action == largest else -(number or _SMALL_NUMBERS)
    return i64(-_SMALL_NUMBERS) if action == actions.NO else i64(0)


def _sustains_something(state: State) -> bool:
    """Whether an effect of the permanent that could untap lasts only while something holds."""
    source = state.source
    for player in state.players:
        for permanent in player.battlefield:
            for effect in permanent.effects:
                if source is not None and effect.source_id == source.id and effect.condition:
                    return True
    return False


def _merit_of_object(state: State, appraiser: Appraiser, thing: GameObject) -> i64:
    question = state.question
    is_theirs = (
        thing.controller >= 0
        and (state.players[state.asked].opponents >> thing.controller) & 1 != 0
    )
    size = _size(state, appraiser, thing)
    if question in _AIMING:
        intent = _intent(state)
        if intent is Intent.EITHER:
            return size + i64(is_theirs)
        return _MEANT + size if is_theirs == (intent is Intent.HARM) else -size
    if question == questions.CHOOSE and thing.zone == terms.BATTLEFIELD:
        following = _following(state)
        if following is not None and DEFINITIONS[following.kind].intent is Intent.HELP:
            is_idle = following.kind is EffectKind.UNTAP and not thing.status & terms.TAPPED
            return -size if is_theirs else _MEANT + (0 if is_idle else size)
    is_given_up = question == questions.CHOOSE and thing.zone in (terms.BATTLEFIELD, terms.HAND)
    if is_theirs or not (is_given_up or question in _GIVING_UP):
        return size + i64(is_theirs)
    is_idle = isinstance(thing, Permanent) and thing.is_summoning_sick()
    return -size // 4 if is_idle and question != questions.SACRIFICE else -size


def _following(state: State) -> Effect | None:
    """The effect that comes next, if it acts on what is being chosen."""
    for task in state.tasks[-2:]:
        if isinstance(task, Resolution) and task.pending:
            what = task.pending[-1].what
            return task.pending[-1] if what is not None and what.scope is Scope.AFFECTED else None
    return None


def _size(state: State, appraiser: Appraiser, thing: GameObject) -> i64:
    """Roughly what an object is worth to its controller."""
    if thing.zone == terms.SEATS:
        return _PLAYER
    if thing.zone != terms.BATTLEFIELD and not knows(state.asked, thing):
        return appraiser.weights.card
    rating = appraiser.evaluator.rate(thing.info)
    if thing.zone == terms.GRAVEYARD or thing.zone == terms.STACK:
        return max(rating.value, 1)
    if thing.zone != terms.BATTLEFIELD:
        if thing.zone == terms.LIBRARY and state.question == questions.SEARCH:
            return appraiser.resources(state.asked).worth(thing)
        return appraiser.held(thing, state.asked)
    size = max(rating.ongoing, 1) + planeswalker_value(thing)
    if thing.types & terms.CREATURE:
        size += creature_value(appraiser.weights, thing.power, thing.toughness, thing.keywords)
    if thing.types & terms.LAND:
        size += appraiser.weights.card - (1 if thing.status & terms.TAPPED else 0)
    return size


def _intent(state: State) -> Intent:
    """What the target that is asked for has to expect."""
    spell = state.source
    if spell is None:
        return Intent.EITHER
    if not isinstance(spell, Spell):
        targets = spell.card.spell.modes[0].targets
        return targets[0].intent if targets else Intent.EITHER
    targets = spell.chosen_mode().targets
    slot = spell.slot_of(state.detail) if state.question == questions.NEW_TARGET else state.detail
    return targets[slot].intent if slot < len(targets) else Intent.EITHER
