"""One round of managym's random playouts. A script for another interpreter, which lacks hydra-env.

Arguments: the seconds to play for, the seed of the first game, and the decklist as JSON.
"""

import json
import sys
import time
from importlib import import_module, metadata

_STEP_LIMIT = 1_000_000


def main() -> None:
    """Print the round's counts as JSON."""
    seconds, first_seed, deck = float(sys.argv[1]), int(sys.argv[2]), json.loads(sys.argv[3])
    managym = import_module("manabot.managym")
    players = [managym.PlayerConfig(name, deck) for name in ("first", "second")]
    env = managym.Env(seed=first_seed, skip_trivial=True)
    games, turns, spent = 0, 0, 0.0
    while spent < seconds:
        start = time.perf_counter()
        env.set_seed(first_seed + games)
        env.reset(players)
        env.random_playout(first_seed + games, _STEP_LIMIT)
        spent += time.perf_counter() - start
        # Off the clock, as it builds an observation. Like `Game.turn`, it counts both seats' turns.
        turns += env.observation_for_player(0).turn.turn_number
        games += 1
    version = metadata.version("manabot")
    json.dump({"version": version, "seconds": spent, "games": games, "turns": turns}, sys.stdout)


if __name__ == "__main__":
    main()
