"""Views of a game for learners: a PettingZoo environment, and a batch of games in lockstep."""
