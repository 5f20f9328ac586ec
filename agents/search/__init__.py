"""The agent that looks ahead, in the worlds that its seat can imagine."""

from agents.search.agent import SearchAgent

__all__ = ["SearchAgent"]
