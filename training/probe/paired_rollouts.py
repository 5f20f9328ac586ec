"""What a move gains over the heuristic's, when the heuristic plays on from both."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.weights import Weights
from agents.search.leaf_values import values_of
from agents.search.rollouts import TO_THE_END, Rollouts
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame


class PairedRollouts:
    """Branches off some games under one rule set. Each lasts until `turns` more have begun.

    Both start from the true position, so they draw the same cards wherever they can, and much luck
    cancels. The hidden cards are a fair sample of those that the deciding seat should expect.
    """

    def __init__(self, rules: Game, turns: int) -> None:
        self._judge = Evaluator(Weights())
        self._turns = turns if isinstance(rules, MagicGame) else TO_THE_END
        # Where the heuristic's own branch ends is the same all turn, while its moves are made.
        self._usual: dict[int, tuple[int, Game]] = {}

    def compare(
        self, games: Sequence[Game], slots: Sequence[int], sequences: Sequence[list[int]]
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """For a line in each slot: what the heuristic's move is worth there, and the gain."""
        different = list(dict.fromkeys(slots))
        for slot in different:
            if slot not in self._usual:
                self._usual[slot] = games[slot].turn, self._branch(games[slot], [])
        leaves = [self._usual[slot][1] for slot in different]
        leaves += [
            self._branch(games[s], sequence) for s, sequence in zip(slots, sequences, strict=True)
        ]
        values = self._values(leaves, [games[slot].player for slot in (*different, *slots)])
        usual = values[[different.index(slot) for slot in slots]]
        return usual, values[len(different) :] - usual

    def note_step(self, games: Sequence[Game], strayed: NDArray[np.bool_]) -> None:
        """Note a step of all the games, and which have ended or left the heuristic's way."""
        self._usual = {
            slot: kept
            for slot, kept in self._usual.items()
            if kept[0] == games[slot].turn and not strayed[slot]
        }

    def _branch(self, position: Game, moves: list[int]) -> Game:
        return Rollouts(position, self._judge, 0)._roll(position.clone(), moves, self._turns)

    def _values(self, leaves: list[Game], seats: list[int]) -> NDArray[np.float32]:
        values = np.zeros(len(leaves), np.float32)
        for seat in set(seats):
            own = [at for at, each in enumerate(seats) if each == seat]
            values[own] = values_of(
                [self._settled(leaves[at], seat) for at in own], seat, self._judge, None
            )
        return values

    def _settled(self, leaf: Game, seat: int) -> Game:
        """Played to its end if the seat's whole team is out, so that its loss is no estimate."""
        if leaf.is_over or not isinstance(leaf, MagicGame):
            return leaf
        teams = leaf.state.rules.table.teams
        if any(not each.out for each in leaf.state.players if teams[each.seat] == teams[seat]):
            return leaf
        return Rollouts(leaf, self._judge, 0)._roll(leaf.clone(), [], TO_THE_END)
