"""What such a network is shown besides its observation: the heuristic's move, and previews."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from agents.heuristic import HeuristicAgent
from agents.network.hinted.previews import Preview, Previewer
from agents.network.inputs.positions import Indices
from hydra_env.core.game import Game


class AuxiliaryInputs(NamedTuple):
    """A hint and a preview for each decision, where the network takes them."""

    hints: Indices | None = None
    previews: Sequence[Preview | None] = ()


class AuxiliaryInputMaker:
    """Makes inputs that depend only on the seed and on what the deciding seat may know."""

    def __init__(self, seed: int) -> None:
        self._heuristic, self._previewer = HeuristicAgent(), Previewer(seed)

    def __call__(self, games: Sequence[Game], hinted: bool, turns: int) -> AuxiliaryInputs:
        """What a network is shown, whose previews look so many turns ahead."""
        if not hinted:
            return AuxiliaryInputs()
        hints = self._heuristic.act_batch(games)
        shown = self._previewer(games, hints, turns) if turns else ()
        return AuxiliaryInputs(np.array(hints, np.intp), shown)
