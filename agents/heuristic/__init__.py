"""The agent that plays by written judgement, and is the yardstick for trained ones."""

from agents.heuristic.agent import HeuristicAgent

__all__ = ["HeuristicAgent"]
