"""The table at which people play and watch replays, in a browser or a terminal."""
