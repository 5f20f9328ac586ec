"""The rule-based agent, which is the fixed baseline for trained ones."""

from agents.heuristic.agent import HeuristicAgent

__all__ = ["HeuristicAgent"]
