"""Playing a card in random games until it has been cast and all its abilities have been used.

`python -m tests.hydra_env.cards.oracle.exercise` does so for every playable card, the imported
ones included, and lists what it never reached.
"""

import argparse
import gc
import random
import traceback
import zlib
from collections import Counter
from dataclasses import replace
from pathlib import Path

from agents.heuristic import HeuristicAgent
from hydra_env.cards.describe import describe
from hydra_env.cards.features import features
from hydra_env.cards.lookup import find, playable_cards
from hydra_env.cards.model import Ability, Mode, Text
from hydra_env.cards.structure import traits
from hydra_env.core import actions, questions
from hydra_env.engine.game import MagicGame, run_next
from hydra_env.engine.state import decisions, zones
from hydra_env.engine.turn import state_based_actions as engine_checks
from tests.hydra_env.cards.oracle.goals import Goals, Hints
from tests.hydra_env.cards.oracle.staging import Stage
from tests.hydra_env.cards.oracle.whims import Whims, goals_met_by

GAMES = 200  # at most, for one card
_DECISIONS_A_TURN = 100  # a game is given up after so many for each turn that it may have
_AFTERWARDS = 60  # decisions once all is reached, in which what the card has begun goes on
_BOLD_AFTER = 6  # games


def _play_on(state, goals):
    """Play to the next decision, one piece of work at a time, and cross off all that is used."""
    while True:
        if goals.missing:
            for spell in state.stack[-1:] + [each.spell for each in state.immediate]:
                goals.reach(id(spell.ability.modes))
                if spell.is_mode_chosen and not spell.ability.yields:
                    goals.reach(id(spell.chosen_mode()))
            if state.question == questions.AID:
                for aid in state.tasks[-1].debt.used:
                    goals.reach(aid.ability and id(aid.ability.modes))
        following = run_next(state)
        if following is None:
            return state
        state = following


def _census(state):
    things = zones.outside_libraries(state) + [
        card for each in state.libraries for card in each.cards
    ]
    return Counter([each.printed.number for each in things])


def _check_moment(game, seed):
    """Every move can be made, the heuristic has one, and a copy keeps all that the seat knows."""
    for action in game.legal_actions():
        game.clone().apply(action)
    assert HeuristicAgent().act(game) in game.legal_actions()
    assert (game.determinize(seed).observe(game.player) == game.observe(game.player)).all()
    if game.state.question == questions.PRIORITY:
        _check_settled(game)


def _check_settled(game):
    """When a player has priority, no continuous effect and no state-based action is overdue."""
    twin = game.clone()
    twin.state.uses_layers = True
    engine_checks.check(twin.state)
    assert (twin.observe(0) == game.observe(0)).all()


def play_once(card, hints, goals, number):
    """One random game that aims at one of the goals. Crosses off all that it reaches."""
    seed = zlib.crc32(card.name.encode()) + number
    rng = random.Random(seed)
    goal = rng.choice(list(goals.missing.values()))
    if number > 1 and rng.random() < 0.6:
        hints = goal.hints
    stage = Stage(rng, card, goal, hints, min(number / _BOLD_AFTER, 1))
    whims, state = Whims(stage, goals.missing), stage.state(seed)
    cards = _census(state)
    state = _play_on(state, goals)
    checked_at, end = rng.randrange(_AFTERWARDS), None
    for count in range(_DECISIONS_A_TURN * state.rules.max_turns):
        if state.over or (end is not None and count >= end and not state.stack):
            break
        if count == checked_at:
            _check_moment(MagicGame(state, []), seed)
            state = state.clone()
        action = whims.choose(state)
        if action == actions.MORE:
            decisions.turn_page(state)
            continue
        for key in goals_met_by(state, action, card) if goals.missing else ():
            goals.reach(key)
        decisions.answer(state, action)
        state = _play_on(state, goals)
        if end is None and not goals.missing:
            end = count + _AFTERWARDS
    if state.outer is None:  # or else its cards are in a subgame
        assert _census(state) == cards


def _check_words_and_features(card):
    """It has words and traits that a card without text lacks, and all of that card's features."""
    words = describe(card)
    assert words.startswith(card.name)
    blank = replace(
        card, spell=Ability((Mode(),), card.spell.cost), text=Text(), off_battlefield=()
    )
    row, blank_row = features([card, blank])
    assert (row >= blank_row).all()
    assert (words != describe(blank)) == (traits(card) != traits(blank)) == (card != blank)


def exercise(card, games=GAMES):
    """Play until all is reached, and give what was not."""
    _check_words_and_features(card)
    goals, hints = Goals(card), Hints(card)
    for number in range(games):
        play_once(card, hints, goals, number)
        if not goals.missing:
            break
    return goals.labels()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these cards")
    parser.add_argument("--part", nargs=2, type=int, default=(0, 1), metavar=("K", "OF"))
    parser.add_argument("--games", type=int, default=GAMES, help="at most, for one card")
    given = parser.parse_args()
    cards = list(map(find, given.names)) or [known.card for known in playable_cards()]
    gc.freeze()  # or else every collection looks through all those cards
    totals = Counter()
    for card in cards[given.part[0] :: given.part[1]]:
        totals.update(label.split()[0] for label in Goals(card).labels())
        try:
            missed = exercise(card, given.games)
        except Exception as error:  # noqa: BLE001 (it is reported)
            places = traceback.extract_tb(error.__traceback__)[-3:]
            where = " < ".join(f"{Path(each.filename).name}:{each.lineno}" for each in places[::-1])
            missed = [f"error at {where}: {error!r}"[:200]]
        totals.update(f"missed: {goal.split()[0]}" for goal in missed)
        if missed:
            print(f"{card.name}: {', '.join(missed)}", flush=True)
    print(dict(totals))


if __name__ == "__main__":
    main()
