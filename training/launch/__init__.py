"""What starts runs, whichever trainer learns in them: `train`, `train_all` and `exploit`."""
