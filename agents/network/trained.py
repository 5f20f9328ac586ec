"""The agent that is shipped."""

from functools import cache
from typing import SupportsIndex

from agents.network.agent import NetworkAgent
from agents.network.families import SHIPPED, FamilyNetworks


class TrainedAgent(NetworkAgent):
    """Plays by the specialist for a game's family where there is one, or by the generalist."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        super().__init__(shipped(), seed)


@cache
def shipped() -> FamilyNetworks:
    """The shipped networks, loaded once and shared."""
    return FamilyNetworks(SHIPPED)
