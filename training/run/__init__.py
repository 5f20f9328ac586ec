"""What every trainer shares: a run's record, settings, budget, folder, measurements and logs."""
