"""From a state to an action: hands each kind of question to the module that answers it."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.casting import choices, priority
from agents.heuristic.challenge import deck_choices
from agents.heuristic.combat import declaring
from agents.heuristic.evaluation import mulligans, taxes
from agents.heuristic.evaluation.evaluator import HYDRA, Evaluator, deck_of
from agents.heuristic.rainbow import looking, picking, rainbows
from agents.heuristic.rainbow.draw_plans import answer_draw
from agents.heuristic.squads.dispatch import squad_move
from agents.heuristic.tables import table_moves
from agents.heuristic.trials.trial import Trial, needs_trial
from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame
from hydra_env.engine.state import decisions
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell
from hydra_env.squads.game import SquadGame
from hydra_env.variants.rainbow.reordering import Reordering
from hydra_env.variants.rainbow.the_rainbow.rainbow import is_rainbow

_UNANSWERED: Final = -1
# The questions that only a trial answers, and those that it does for what is not sketched.
_ALWAYS_TRIED: Final = (
    *(questions.OPTION, questions.QUALITY, questions.DIVIDE, questions.CAST_NOW, questions.AID),
    *(questions.REPLACEMENT, questions.NEW_TARGET, questions.STAY_TAPPED, questions.PAY_WITH),
)
_TRIED: Final = (
    *(questions.ABILITY, questions.MODE, questions.KICKER, questions.X, questions.TARGET),
    *(questions.SACRIFICE, questions.DISCARD, questions.CHOOSE, questions.MAY, questions.PAY),
    *(questions.PROTECTION, questions.ENCHANT, questions.TAP, questions.EXILE),
)


def heuristic_move(game: Game, evaluator: Evaluator) -> i64:
    """A legal action for the seat that is asked, in a game of either engine that is not over.

    It depends only on what that seat may know. The game is left unchanged, and earlier decisions
    change nothing. A question that the heuristic does not know gets its first option.
    """
    if not isinstance(game, MagicGame):
        assert isinstance(game, SquadGame)
        return squad_move(game.state)
    state = game.state
    if decisions.options(state) > 1:
        action = _answer(state, evaluator.for_rules(state.rules))
        if decisions.is_legal(state, action):
            return action
    return decisions.nth_action(state, 0)


def _answer(state: State, evaluator: Evaluator) -> i64:
    question, source = state.question, state.source
    if question == questions.PRIORITY:
        return _use_priority(state, evaluator)
    if state.rules.automaton_seat >= 0:
        action = _answer_in_challenge(state, evaluator)
        if action != _UNANSWERED:
            return action
    if question == questions.DRAW or question == questions.CALL or question == questions.BLOOD:
        return answer_draw(state, evaluator)
    if question == questions.ATTACK:
        return _pick(state, declaring.next_attacker(state, evaluator))
    if question == questions.ATTACK_WHOM:
        return _pick(state, declaring.whom_to_attack(state, evaluator))
    if question == questions.BLOCK:
        return _pick(state, declaring.next_blocker(state, evaluator))
    if question == questions.BLOCK_WHOM:
        return _pick(state, declaring.whom_to_block(state, evaluator))
    if question == questions.ASSIGN:
        blocker = declaring.whom_to_damage(state, evaluator)
        return state.offers[0] if blocker is None else _pick(state, blocker)
    if question == questions.MULLIGAN:
        return actions.YES if mulligans.takes_mulligan(state, evaluator) else actions.NO
    if question == questions.BOTTOM and state.turn == 0:
        return _pick(state, mulligans.card_to_put_under(state, evaluator))
    if question in _ALWAYS_TRIED or (question in _TRIED and needs_trial(state, evaluator)):
        return _by_trial(state, evaluator)
    if question == questions.ABILITY:
        return choices.choose_ability(state, evaluator)
    if question == questions.SACRIFICE and state.candidates:
        return _pick(state, choices.choose_sacrifice(state, evaluator))
    if question == questions.PICK:
        return picking.choose_pick(state, evaluator)
    if question == questions.END_PICKING:
        return actions.NO  # calling the end gives every other player one more card
    if question == questions.PEEK or question == questions.GRAVE:
        return _pick(state, looking.best_card(state, evaluator))
    if question == questions.VISIONS:
        return looking.choose_visions(state, evaluator)
    if question == questions.HAND_END:
        return actions.MODE + 1  # the newest cards
    if question == questions.NAME:
        return _pick(state, priority.choose_name(state, evaluator))
    if question == questions.GENERAL:
        is_in_hand = source is not None and source.zone == terms.HAND  # where it has no tax
        return actions.NO if is_in_hand else actions.YES
    if question == questions.TRANSFER:
        return _number(state, table_moves.life_to_give(state))
    if question == questions.REWARD:
        return actions.YES if table_moves.shuffles_for_reward(state) else actions.NO
    if question == questions.EDGE:
        return _pick(state, declaring.offered(state, table_moves.edge_shields(state, evaluator)))
    task = state.tasks[-1]
    if isinstance(task, Reordering):
        return _pick(state, looking.next_on_top(state, evaluator, task.library))
    if isinstance(source, Spell):
        if question == questions.TARGET and is_rainbow(source):
            return _pick(state, rainbows.choose_target(state, evaluator, source))
        if question == questions.TARGET:
            return _pick(state, choices.choose_target(state, evaluator, source))
        if question == questions.MODE:
            first = actions.MODE if len(source.ability.modes) <= actions.MODES else actions.NUMBER
            return first + choices.planned(state, evaluator, source).mode
        if question == questions.KICKER:
            is_kicked = choices.planned(state, evaluator, source).status & terms.KICKED
            return actions.YES if is_kicked else actions.NO
        if question == questions.X:
            x = choices.planned(state, evaluator, source).x
            return _number(state, min(x, state.numbers - 1))
        if question == questions.MAY or question == questions.PAY:
            return actions.YES if choices.accepts(state, evaluator, source) else actions.NO
        if question == questions.PROTECTION:
            return choices.choose_protection(state, evaluator, source)
    return _pick(state, choices.choose_card(state, evaluator))


def _answer_in_challenge(state: State, evaluator: Evaluator) -> i64:
    """The answer to a question that only a challenge game has."""
    question, source = state.question, state.source
    is_decks = state.on_behalf_of != state.asked
    is_hydra = deck_of(state.rules) == HYDRA
    if is_decks and not is_hydra:
        if question == questions.ATTACK_WHOM and state.offers:
            return _pick(state, deck_choices.hero_to_attack(state, evaluator))
        if question == questions.ASSIGN and isinstance(source, Permanent):
            return _pick(state, deck_choices.creature_to_damage(state, evaluator, source))
        if question == questions.SACRIFICE and state.candidates:
            return _pick(state, choices.choose_sacrifice(state, evaluator))
    if isinstance(source, Spell):
        if question == questions.STAND_IN:
            return _pick(state, deck_choices.stand_in(state, evaluator, source))
        if is_decks and question == questions.MODE:
            return deck_choices.decks_mode(state, evaluator, source)
        if is_decks and question == questions.TARGET:
            return _pick(state, deck_choices.decks_target(state, evaluator, source))
        if is_hydra and not is_decks and source.controller == state.rules.automaton_seat:
            if question == questions.SACRIFICE and actions.PASS in state.offers:
                return _pick(state, deck_choices.sacrifice_to_distract(state, evaluator, source))
            is_decks = question == questions.CHOOSE
    if is_decks and state.candidates:
        return _pick(state, deck_choices.least_harmful_card(state, evaluator))
    return _UNANSWERED


def _use_priority(state: State, evaluator: Evaluator) -> i64:
    rainbow: priority.Play | None = None
    if len(state.offers) > 1:
        if actions.PAY_TO_SEARCH in state.offers and taxes.is_about_to_search(state):
            return actions.PAY_TO_SEARCH
        if actions.RELEASE_EDGE in state.offers and table_moves.releases_edge(state, evaluator):
            return actions.RELEASE_EDGE
        rainbow = rainbows.best_rainbow(state, evaluator)
    thing = priority.choose_play(state, evaluator, rainbow)
    return actions.RAINBOW + thing.mode if isinstance(thing, Spell) else _pick(state, thing)


def _by_trial(state: State, evaluator: Evaluator) -> i64:
    option = Trial(state, evaluator).best_option()
    if option.row >= 0:
        return _pick(state, state.candidates[option.row])
    return (
        _number(state, option.action - actions.NUMBER)
        if option.action >= actions.NUMBER
        else option.action
    )


def _pick(state: State, thing: GameObject | None) -> i64:
    """The action that chooses a player or a candidate, or that pages towards it."""
    if thing is None:
        return actions.PASS
    if thing.zone == terms.SEATS:
        return actions.SEAT + state.places(state.asked, thing.owner)
    row = i64(state.candidates.index(thing)) - state.page * state.rules.page_size
    return actions.ROW + row if 0 <= row < state.rules.page_size else actions.MORE


def _number(state: State, number: i64) -> i64:
    """The action that chooses a number, or that pages towards it."""
    place = number - state.page * actions.NUMBERS
    return actions.NUMBER + place if 0 <= place < actions.NUMBERS else actions.MORE
