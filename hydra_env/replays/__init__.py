"""A game as people are shown it: scenes, a log, and replays that keep both."""
