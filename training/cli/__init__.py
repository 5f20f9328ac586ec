"""The `hydra-env` command."""
