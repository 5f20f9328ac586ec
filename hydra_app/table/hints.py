"""What an agent would do in a person's place, and whom it expects to win."""

from functools import cached_property
from typing import Final

import agents
from hydra_env.core.agent import Agent
from hydra_env.core.game import Game
from hydra_env.games.sides import sides_of
from hydra_env.replays.wording import Data

_MOST_MOVES: Final = 6
_LEAST_SHARE: Final = 0.005


class HintProvider:
    """Gives hints. It sees only a determinized copy, so a hint holds nothing hidden."""

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def agent(self) -> Agent:
        """The agent, loaded on first use, since a network takes some seconds to load."""
        agent = agents.load(self.name, 0)
        return agent._unsharpened() if hasattr(agent, "_unsharpened") else agent

    def hint(self, game: Game, view: Data) -> Data:
        """The deciding seat's best `moves`, each with its `share`, and its `chance` of winning."""
        determinized = game.determinize(0)
        self.agent.start(determinized, determinized.player)
        policy, value = self.agent.policy(determinized), self.agent.value(determinized)
        options = view["decision"]["options"]
        if policy is None:
            chosen = self.agent.act(determinized)
            shares = [float(option["action"] == chosen) for option in options]
        else:
            shares = [float(policy[option["action"]]) for option in options]
        ranked = sorted(zip(shares, options, strict=True), key=lambda each: -each[0])
        moves = [
            {"action": option["action"], "label": option["label"], "share": share}
            for share, option in ranked[:_MOST_MOVES]
            if share >= _LEAST_SHARE
        ]
        sides = 2 if game.cooperative else len(set(sides_of(game)))
        # A winner's return is 1, and the other sides share -1.
        chance = None if value is None else min(max((value * (sides - 1) + 1) / sides, 0), 1)
        return {"agent": self.name, "moves": moves, "chance": chance, "even": 1 / sides}
