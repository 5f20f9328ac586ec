"""From a state to an action: every answer gets a score, and the first of the best is taken."""

from typing import final

from mypy_extensions import i64

from agents.heuristic.squads import abilities, attacks, casting, hand, movement, values
from agents.heuristic.squads.turn import ActionScorer
from hydra_env.core import actions, questions
from hydra_env.squads.play import decisions
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState


def squad_move(state: SquadState) -> i64:
    """What `heuristic_move` gives in a squad game."""
    if decisions.options(state) == 1:
        return decisions.nth_action(state, 0)
    scorer = _AnswerScorer(state)
    chosen: i64 = -1
    best: i64 = 0
    for answer in state.answers:
        score = scorer.answer(answer)
        if chosen < 0 or score > best:
            chosen, best = answer, score
    page_start = state.page * decisions.PAGE_SIZE
    can_go_back = state.players[state.asked].page_wraps < decisions.MOST_PAGE_WRAPS
    for at in range(0 if can_go_back else page_start, i64(len(state.offers))):
        score = scorer.offer(state.offers[at])
        if chosen < 0 or score > best:
            row = at - page_start
            chosen = actions.ROW + row if 0 <= row < decisions.PAGE_SIZE else actions.MORE
            best = score
    return chosen


@final
class _AnswerScorer:
    """Scores the answers to one question, and caches what the scores share."""

    def __init__(self, state: SquadState) -> None:
        self.state = state
        self._turn: ActionScorer | None = None
        self._needs: hand.ManaNeeds | None = None

    def turn(self) -> ActionScorer:
        self._turn = self._turn or ActionScorer(self.state)
        return self._turn

    def needs(self) -> hand.ManaNeeds:
        self._needs = self._needs or hand.ManaNeeds(self.state.players[self.state.asked])
        return self._needs

    def answer(self, action: i64) -> i64:
        """An action without a row."""
        state = self.state
        question = state.question
        if question == questions.DRAW:
            return hand.pile_score(state, self.needs(), action - actions.TAKE)
        if question == questions.PAY_WITH:
            return hand.spare_mana(state.active_player(), action - actions.COLOUR)
        if question == questions.SPLIT:
            return abilities.split_answer(state, action)
        return 0 if action == actions.PASS else self.offer(decisions.offer_for(state, action))

    def offer(self, offered: i64) -> i64:
        """An action that names a piece or a player."""
        state, handle = self.state, handles.handle_in(offered)
        question = state.question
        if question == questions.ACTION:
            return self.turn().score(handles.verb_in(offered), handle)
        if question == questions.LAND or question == questions.EXTRA_LAND:
            return hand.land_score(state, self.needs(), state.in_hand(handle).card)
        if question == questions.DISCARD:
            return -hand.keep_score(self.needs(), state.in_hand(handle).card)
        if question == questions.TARGET:
            return abilities.on_target(state, state.effect, handle)
        if question == questions.TRAMPLE:
            return values.damage(state, handle, state.amount)
        if question == questions.ZONE:
            unit = state.in_hand(state.playing).card
            return casting.zone_score(state, self.needs(), unit, handles.index_of(handle))
        if question == questions.REINFORCE:
            unit = state.in_hand(state.playing).card
            return casting.reinforce_score(state, unit, state.squad(handle))
        return self._for_squad(question, handle)

    def _for_squad(self, question: i64, handle: i64) -> i64:
        state = self.state
        squad = state.squad(state.source)
        if question == questions.ATTACK_WHOM:
            score = attacks.on_target(state, squad, handle)
            plan = self.turn().breakthrough
            return max(score, plan.score_for(state, squad)) if handle == plan.target else score
        if question == questions.ATTACK_FROM:
            alone = attacks.best_attack(state, squad)
            return movement.from_land(state, squad, state.land(handle), alone)
        if question == questions.MOVE:
            return movement.move_to(state, squad, handle)
        if question == questions.SHELTER:
            return movement.shelter_under(state, squad, state.land(handle))
        return 0
