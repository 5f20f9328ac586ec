"""The turn: its steps, priority, state-based actions and stacking triggers."""
