"""Seats for people: the table in a browser or a terminal, and the viewers of replays."""
