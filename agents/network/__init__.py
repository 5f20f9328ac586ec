"""The policy and value network: its input, its checkpoints, and the agents that it makes."""
