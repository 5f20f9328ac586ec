"""Many random games, outside CI: `python -m tests.invariants.soak GAMES [FIRST_SEED] [FAMILY]`.

A third of them are spread over the fixed rule sets, a third mix one family's options at random,
and a third do so from full boards with 15 lands a seat. Each is checked for conservation and a
sound result, and one in twenty gets the whole suite at one random decision.
"""

import random
import sys
import warnings
from collections import Counter
from functools import cache

import hydra_env
from hydra_env.games import resolve_options
from tests.invariants import checks
from tests.invariants.combinations import CHOICES, FIFTEEN_LANDS, mixture
from tests.invariants.positions import rich_position
from tests.presets import preset_of

RULE_SETS = list(checks.rule_sets().values())
GAMES_A_MIXTURE = 60  # making a rule set takes longer than playing it


def deal(seed, family=None):
    """The game that a seed stands for."""
    if seed % 3 == 0:
        sets = [each for each in RULE_SETS if family in (None, _family_of(each[0]))]
        preset, options = sets[seed // 3 % len(sets)]
        return hydra_env.new_game(preset, seed=seed, **options)
    mixer = random.Random(seed // GAMES_A_MIXTURE)
    family = family or mixer.choice(list(CHOICES))
    preset, options = preset_of(family), mixture(mixer.choice, family)
    if seed % 3 == 1:
        return hydra_env.new_game(preset, seed=seed, **options)
    options |= {"max_turns": 8, "step": "draw"}
    return rich_position(random.Random(seed), preset, options["players"], FIFTEEN_LANDS, **options)


@cache
def _family_of(preset):
    return resolve_options(preset).game


def soak(games, first_seed=0, family=None):
    endings = Counter()
    for seed in range(first_seed, first_seed + games):
        try:
            game = deal(seed, family)
            checks.check_game(game, seed, moments=int(random.Random(seed).random() < 0.05))
        except Exception as error:
            error.add_note(f"in the game of seed {seed}")
            raise
        otherwise = "truncated" if game.truncated else "lost" if game.cooperative else "drawn"
        endings["won" if game.view(None)["winners"] else otherwise] += 1
    return endings


if __name__ == "__main__":
    warnings.simplefilter("ignore", hydra_env.DeckWarning)
    print(dict(soak(*map(int, sys.argv[1:3]), *sys.argv[3:])))
