"""Small games with a known metagame."""

import hydra_env
import training
from training.analysis.strategies.plans.patterns import MovePatterns

SIGNS = ("rock", "paper", "scissors")
BEARS = {"Forest": 20, "Tarpan": 20}
BURN = {"Mountain": 14, "Lightning Bolt": 26}
DUDS = {"Island": 36, "Fog Bank": 4}
QUICK = {"life": 3, "mulligans": False, "max_turns": 12}


class Throws(hydra_env.HouseRule):
    """Each player shows a sign, or else rock. In the second round the first who beats one wins."""

    events = ("turn",)
    moves = SIGNS

    def __init__(self):
        self.signs = {}

    def allows(self, table, seat, move):
        return seat not in self.signs

    def play(self, table, seat, move):
        self.signs[seat] = SIGNS.index(move)

    def on_event(self, table, event):
        signs = [self.signs.get(seat, 0) for seat in range(table.num_players)]
        winners = [seat for seat, sign in enumerate(signs) if (sign - 1) % 3 in signs]
        if table.turn > table.num_players and winners:
            for seat in set(range(table.num_players)) - {winners[0]}:
                table.lose(seat)


class Bribe(hydra_env.HouseRule):
    """A move that wins at once, which no pilot knows of."""

    events = ()
    moves = ("bribe",)

    def play(self, table, seat, move):
        for other in range(table.num_players):
            if other != seat:
                table.lose(other)


THROWERS = [training.Strategy(sign, [MovePatterns([sign], [])]) for sign in SIGNS]
THROWING = {"decks": [DUDS], "max_turns": 4, "mulligans": False}


def analyze(preset="duel", games=600, second_pilot="agents.heuristic:HeuristicAgent", **arguments):
    return training.analyze(preset, games=games, second_pilot=second_pilot, **arguments)
