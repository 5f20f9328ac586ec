"""Many random games, outside CI: `python -m tests.invariants.soak GAMES [FIRST_SEED]`.

A third of them are spread over the fixed rule sets, a third mix Rainbow Hydra's options at random,
and a third do so from full boards with 15 lands a seat. Each is checked for conservation and a
sound result, and one in twenty gets the whole suite at one random decision.
"""

import random
import sys
import warnings
from collections import Counter

import hydra_env
from tests.invariants import checks
from tests.invariants.combinations import FIFTEEN_LANDS, random_options
from tests.invariants.positions import rich_seats

RULE_SETS = list(checks.rule_sets().values())
GAMES_A_MIXTURE = 60  # making a rule set takes longer than playing it


def deal(seed):
    """The game that a seed stands for."""
    if seed % 3 == 0:
        preset, options = RULE_SETS[seed // 3 % len(RULE_SETS)]
        return hydra_env.new_game(preset, seed=seed, **options)
    options = random_options(random.Random(seed // GAMES_A_MIXTURE))
    if seed % 3 == 1:
        return hydra_env.new_game("hydra", seed=seed, **options)
    seats = rich_seats(random.Random(seed), options["players"], FIFTEEN_LANDS)
    options["max_turns"] = 8
    return hydra_env.position("hydra", seats=seats, step="draw", seed=seed, **options)


def soak(games, first_seed=0):
    endings = Counter()
    for seed in range(first_seed, first_seed + games):
        try:
            game = deal(seed)
            checks.check_game(game, seed, moments=int(random.Random(seed).random() < 0.05))
        except Exception as error:
            error.add_note(f"in the game of seed {seed}")
            raise
        endings["truncated" if game.truncated else "won" if any(game.returns()) else "drawn"] += 1
    return endings


if __name__ == "__main__":
    warnings.simplefilter("ignore", hydra_env.DeckWarning)
    print(dict(soak(*map(int, sys.argv[1:]))))
