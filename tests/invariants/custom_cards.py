"""Random and heuristic games with cards that are not in the pool."""

import random

from agents.heuristic.agent import HeuristicAgent
from hydra_env.cards.describe import describe
from hydra_env.cards.features import features
from tests.invariants.checks import check_game, check_result
from tests.table import lands, setup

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
    return setup(*seats, preset=preset, seed=seed, ask=ask, max_turns=7, **options)


def check_custom_cards(cards, presets=("duel", "hydra", "challenge")):
    """The cards can be described, keep the invariants, and let the heuristic finish its games."""
    assert all(describe(card) for card in cards)
    assert features(cards).any()
    agent = HeuristicAgent()
    for seed, preset in enumerate(presets):
        game = _game(cards, preset, seed)
        check_game(game.clone(), seed, 2)
        while not game.is_over:
            game.apply(agent.act(game))
            assert len(game.history) < 2000
        check_result(game)
