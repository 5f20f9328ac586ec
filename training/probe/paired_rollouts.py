"""What a move gains over the heuristic's, when the heuristic plays on from both."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.search.leaf_values import values_of
from agents.search.rollouts import TO_THE_END, roll_out
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame


class PairedRollouts:
    """Rolls out a move and the heuristic's side by side, until `turns` more turns have begun.

    Both start from the true position, so they draw the same cards wherever they can, and much luck
    cancels. The hidden cards are a fair sample of those that the deciding seat should expect.
    """

    def __init__(self, rules: Game, turns: int) -> None:
        self._evaluator = Evaluator()
        self._turns = turns if isinstance(rules, MagicGame) else TO_THE_END
        # By slot, a turn and where the heuristic's rollout ends, which holds while it is followed.
        self._baselines: dict[int, tuple[int, Game]] = {}

    def compare(
        self, games: Sequence[Game], slots: Sequence[int], sequences: Sequence[list[int]]
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """For sequences in some slots: the value of the heuristic's move, and each one's gain."""
        different = list(dict.fromkeys(slots))
        for slot in different:
            if slot not in self._baselines:
                self._baselines[slot] = games[slot].turn, self._roll_out(games[slot], [])
        leaves = [self._baselines[slot][1] for slot in different]
        for slot, moves in zip(slots, sequences, strict=True):
            leaves.append(self._roll_out(games[slot], moves))
        values = self._values(leaves, [games[slot].player for slot in (*different, *slots)])
        baseline = values[[different.index(slot) for slot in slots]]
        return baseline, values[len(different) :] - baseline

    def note_step(self, games: Sequence[Game], strayed: NDArray[np.bool_]) -> None:
        """Note a step of all the games, and which have ended or departed from the heuristic."""
        self._baselines = {
            slot: kept
            for slot, kept in self._baselines.items()
            if kept[0] == games[slot].turn and not strayed[slot]
        }

    def _roll_out(self, position: Game, moves: list[int]) -> Game:
        return roll_out(position, moves, self._evaluator, self._turns)

    def _values(self, leaves: list[Game], seats: list[int]) -> NDArray[np.float32]:
        values = np.zeros(len(leaves), np.float32)
        for seat in set(seats):
            own = [at for at, each in enumerate(seats) if each == seat]
            settled = [self._settled(leaves[at], seat) for at in own]
            values[own] = values_of(settled, seat, self._evaluator, None)
        return values

    def _settled(self, leaf: Game, seat: int) -> Game:
        """Played to its end if the seat's whole team is out, so that its loss is no estimate."""
        if leaf.is_over or not isinstance(leaf, MagicGame):
            return leaf
        teams = leaf.state.rules.table.teams
        if any(not each.out for each in leaf.state.players if teams[each.seat] == teams[seat]):
            return leaf
        return roll_out(leaf, [], self._evaluator, TO_THE_END)
