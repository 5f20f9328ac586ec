"""Letting the heuristic play a position, and noting what it does.

game = setup(player(OGRE), player())
assert game.heuristic_turn() == [f"attack {OGRE}"]
"""

import hydra_env
from agents.heuristic import HeuristicAgent
from tests.scenario.actions import Scenario

AGENT = HeuristicAgent()


class HeuristicScenario(Scenario):
    def heuristic_move(self):
        """The move that the heuristic would make now."""
        action = AGENT.act(self.unwrapped)
        return next(move for move, number in self.moves().items() if number == action)

    def played_turn(self):
        """Play the turn out with the heuristic in every seat, and return the scenario."""
        turn = self.turn
        while not self.is_over and self.turn == turn:
            self.play(self.heuristic_move())
        return self

    def heuristic_turn(self, seat=0, script=()):
        """Play the turn out, and return the heuristic's moves for a seat, without its passes.

        The other seats make the scripted moves as soon as they can, and otherwise pass.
        """
        unused, made, turn = list(script), [], self.turn
        while not self.is_over and self.turn == turn:
            moves = self.moves()
            if self.player == seat:
                move = self.heuristic_move()
                made.append(move)
            elif unused and unused[0] in moves:
                move = unused.pop(0)
            else:
                move = "pass" if "pass" in moves else next(iter(moves))
            self.play(move)
        assert not unused, f"unused moves {unused}"
        return [move for move in made if move != "pass"]


def setup(*seats, preset="duel", **options):
    """Like the usual `setup`, but only the decisions that matter are posed, as in a real game."""
    return HeuristicScenario(hydra_env.position(preset, seats=list(seats), **options))


def new_game(*arguments, **options):
    """`hydra_env.new_game`, as a scenario that the heuristic can play."""
    return HeuristicScenario(hydra_env.new_game(*arguments, **options))


def attack_with(*names):
    """The script that attacks with these creatures."""
    return [f"attack {name}" for name in names]
