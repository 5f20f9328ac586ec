"""The agents whose networks are shipped."""

from functools import cache
from typing import SupportsIndex

from agents.network.agent import NetworkAgent
from agents.network.families import SHIPPED, FamilyNetworks
from agents.network.search.agent import SearchingAgent


class TrainedAgent(SearchingAgent):
    """`trained`: the network for a game's family, with a quick search."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        super().__init__(shipped(), seed)


class ShippedNetworkAgent(NetworkAgent):
    """`network`: the same network alone."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        super().__init__(shipped(), seed)


@cache
def shipped() -> FamilyNetworks:
    """The shipped networks, loaded once and shared."""
    return FamilyNetworks(SHIPPED)
