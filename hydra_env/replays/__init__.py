"""A game as people are shown it: annotated views, a log, and replays that keep both."""
