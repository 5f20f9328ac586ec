"""The agent that plays by a trained network."""

from agents.network.agent import load

__all__ = ["load"]
