"""Rules for the events that set a triggered ability off."""
