"""Random and heuristic games with cards that are not in the pool."""

import random

from agents.heuristic.agent import HeuristicAgent
from hydra_env.cards.describe import describe
from hydra_env.cards.features import features
from tests.invariants.checks import check_game, check_result
from tests.scenario import lands, setup
from tests.scenario.names import without_verb

_OTHERS = ["Runeclaw Bear", "Llanowar Elves", "Shock", "Unsummon", "Bonesplitter", "Pacifism"]


def _game(cards, preset, seed):
    rng = random.Random(seed)
    pool = [*cards, *cards, *_OTHERS]
    seats = [
        {
            "hand": rng.sample(pool, 6),
            "graveyard": rng.sample(pool, 3),
            "battlefield": [*lands("WUBRG"), "Llanowar Elves"],
        }
        for _ in range(3 if preset == "duel" else 2)
    ]
    options = {}
    if preset in ("duel", "challenge"):
        for seat in seats:
            seat["library"] = rng.choices(pool + lands("WUBRG"), k=15)
    if preset == "challenge":
        options["challenge"] = {"library": rng.choices([c for c in cards if c.cost.text], k=15)}
    ask = "always" if seed % 2 else "useful"
    return setup(*seats, preset=preset, seed=seed, ask=ask, max_turns=7, **options).unwrapped


def check_custom_cards(cards, presets=("duel", "hydra", "challenge")):
    """Each card has a description and features of its own, and keeps the invariants when it is used.

    In each preset, one game is played at random and one by the heuristic.
    """
    assert all(describe(card) for card in cards)
    rows = features(cards)
    assert rows.any(axis=1).all()
    assert len({row.tobytes() for row in rows}) == len(cards)
    agent, used = HeuristicAgent(), set()
    for seed, preset in enumerate(presets):
        at_random, game = _game(cards, preset, seed), _game(cards, preset, seed)
        replay = at_random.clone()
        check_game(at_random, seed, 2)
        for action in at_random.history:
            used |= _apply(replay, action)
        while not game.is_over:
            used |= _apply(game, agent.act(game))
            assert len(game.history) < 2000
        check_result(game)
    unused = {card.name for card in cards} - used
    assert not unused, f"no game used {unused}"


def _apply(game, action):
    """Make a move. Returns the name of the card that it uses, if any, as a set."""
    move = next(move for move, number in game.moves().items() if number == action)
    game.apply(action)
    return {without_verb(move)} if move.startswith(("cast ", "play ", "activate ")) else set()
