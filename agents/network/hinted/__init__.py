"""What saved networks with hints or previews need in order to play. No trainer makes such a one."""
