"""The decisions of Rainbow Hydra: starting hands, draws and the Rainbow."""
