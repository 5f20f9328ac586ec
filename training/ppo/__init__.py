"""The `ppo` trainer: self-play PPO against a league. `trainer.py` has the whole update."""
