"""Random players who have other tastes in each game, and take any move that meets a goal.

Evenly random moves seldom do one thing five times, or leave another alone for three turns.
"""

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.engine.casting.costs import abilities_of
from hydra_env.engine.state import decisions
from hydra_env.engine.state.objects import Play
from tests.hydra_env.cards.oracle.goals import CAST, PAID
from tests.hydra_env.cards.oracle.staging import LANDS

_NEVER, _SURELY = 1e-9, 100
_PLAYING = (questions.PRIORITY, questions.CAST_NOW)
_MOVES = (*_PLAYING, questions.PAY)
_COMBAT = (questions.ATTACK, questions.BLOCK)
_LANDS = {each.name for each in LANDS}


def _is_activation(thing):
    return thing.zone == terms.BATTLEFIELD or thing.types & terms.ABILITY != 0


def _way(thing):
    """The name of the way in which a move plays a card."""
    if isinstance(thing, Play):
        return thing.name
    return "flashback" if thing.zone == terms.GRAVEYARD else ""


def goals_met_by(state, action, card):
    """The keys of the goals that a move meets by playing the card, or by paying more for it."""
    if state.question == questions.KICKER and state.source.printed.card.name == card.name:
        return [PAID + state.source.card.extras[state.detail].name] * (action == actions.YES)
    thing = decisions.object_of(state, action) if state.question in _PLAYING else None
    if thing is None or thing.printed.card.name != card.name or _is_activation(thing):
        return ()
    return CAST, _way(thing)


class Whims:
    """How all the seats of one game choose."""

    def __init__(self, stage, missing):
        self.rng = rng = stage.rng
        self.card, self.goal, self.missing = stage.card, stage.goal, missing
        self.tools = {each.name for each in stage.tools}
        self.is_bold = rng.random() < stage.boldness
        self.tastes = {}  # by what is asked of whom, and about what
        self.made = {}  # how often each move has been made in a turn
        self.boredom = rng.choice([0.1, 0.3, 0.8] if self.is_bold else [0.1, 0.3])
        self.passing = rng.choice([0.3, 2, 8])
        self.responds = rng.choice([0.05, 0.3, 1])
        self.zeal = [1, *(rng.choice([_NEVER, 0.3, 1, 1]) for _ in stage.piles[1:])]

    def choose(self, state):
        """A legal action."""
        legal = decisions.legal(state)
        if len(legal) == 1:
            return legal[0]
        question, seat = state.question, state.asked
        keys, weights = [], []
        for action in legal:
            thing = decisions.object_of(state, action)
            if thing is None:
                key = seat, question, action, state.source and state.source.number
            else:
                key = (
                    seat,
                    question,
                    thing.number,
                    thing.controller,
                    thing.zone,
                    thing.types,
                    _way(thing),
                )
            weight = self.tastes.get(key)
            if weight is None:
                weight = self.tastes[key] = self._taste(state, action, thing)
            if question in _MOVES and thing is not None:
                weight *= self.boredom ** self.made.get((state.turn, key), 0)
                weight *= self.responds if state.stack and question == questions.PRIORITY else 1
            if self.missing and self._is_new(state, action, thing):
                weight = _SURELY * self.boredom ** self.made.get((state.turn, key), 0)
            keys.append(key)
            weights.append(weight + _NEVER**2)
        at = self.rng.choices(range(len(legal)), weights)[0]
        self.made[state.turn, keys[at]] = self.made.get((state.turn, keys[at]), 0) + 1
        return legal[at]

    def _is_new(self, state, action, thing):
        """Whether a move does what is yet to be done."""
        question, missing = state.question, self.missing
        if question == questions.ABILITY:
            return id(abilities_of(state, state.source)[action - actions.MODE].modes) in missing
        if question == questions.MODE:
            return id(state.source.ability.modes[decisions.option_of(action)]) in missing
        if thing is None:
            return any(key in missing for key in goals_met_by(state, action, self.card))
        if question in _MOVES and _is_activation(thing):
            return any(id(each.modes) in missing for each in abilities_of(state, thing))
        if question == questions.AID and thing.zone == terms.BATTLEFIELD:
            return any(id(each.modes) in missing for each in thing.text.activated)
        is_card = question in _PLAYING and thing.printed.card.name == self.card.name
        return is_card and (_way(thing) or CAST) in missing

    def _taste(self, state, action, thing):
        rng, question = self.rng, state.question
        if thing is None:
            if action == actions.PASS and question in _MOVES:
                return self.passing
            if question == questions.X and action != actions.MORE:
                return 1 if action - actions.NUMBER < 8 else 0.1
            return rng.choice([0.1, 1, 4] if action == actions.PASS else [0.3, 1, 3])
        name = thing.printed.card.name
        is_card = name == self.card.name
        if question in _COMBAT:
            return rng.choice([_NEVER, 8, 50, 50] if self.is_bold else [8])
        if question not in _MOVES:
            if is_card:
                return rng.choice([0.1, 8, 40])
            return 0.1 if name in _LANDS else rng.choice([0.2, 1, 8])
        return self.zeal[state.asked] * self._taste_for_move(thing, name)

    def _taste_for_move(self, thing, name):
        rng = self.rng
        if name == self.card.name:
            if _is_activation(thing) and self.is_bold:
                return rng.choice([_NEVER, 1, 30])
            if self.goal.way and not _is_activation(thing):
                return 30 if _way(thing) == self.goal.way else rng.choice([_NEVER, _NEVER, 4])
            return rng.choice([_NEVER, 1, 8, 30] if self.is_bold else [1, 8, 8])
        if name in self.tools or name.startswith(("Prop", "Commander")):
            return rng.choice([0.3, 2, 10])
        if thing.zone == terms.BATTLEFIELD and thing.text.tap_mana:
            return _NEVER  # floating mana
        return rng.choice([_NEVER, _NEVER, 1] if self.is_bold else [0.3, 1])
