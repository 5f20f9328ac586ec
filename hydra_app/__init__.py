"""What a person runs: the `hydra-env` command, and the table for playing and for replays."""
