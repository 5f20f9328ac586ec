"""Many random games, outside CI: `python -m tests.invariants.soak GAMES [FIRST_SEED]`.

The games are spread over all rule sets. Each is checked for conservation and a sound result, and
one in a hundred gets the whole suite at one random decision.
"""

import random
import sys
from collections import Counter

import hydra_env
from tests.invariants import checks


def soak(games, first_seed=0):
    rule_sets = list(checks.rule_sets().items())
    cards, endings = {}, Counter()
    for seed in range(first_seed, first_seed + games):
        name, (preset, options) = rule_sets[seed % len(rule_sets)]
        try:
            game = hydra_env.new_game(preset, seed=seed, **options)
            start = game.clone()
            game.playout(seed)
            checks.check_result(game)
            if name not in cards:
                cards[name] = checks.census(start)
            assert checks.census(game) == cards[name]
            if seed // len(rule_sets) % 100 == 0:
                _examine(start, game.history, seed)
        except Exception as error:
            error.add_note(f"in rule set {name} with seed {seed}")
            raise
        endings["truncated" if game.truncated else "won" if any(game.returns()) else "drawn"] += 1
    return endings


def _examine(game, history, seed):
    for action in history[: random.Random(seed).randrange(len(history))]:
        game.apply(action)
    checks.check_moves(game)
    checks.check_copies(game, seed)
    checks.check_determinize(game, seed)


if __name__ == "__main__":
    print(dict(soak(*map(int, sys.argv[1:]))))
