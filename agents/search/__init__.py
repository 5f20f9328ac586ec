"""The agent that looks ahead, by rollouts in determinizations of the game."""

from agents.search.agent import SearchAgent

__all__ = ["SearchAgent"]
