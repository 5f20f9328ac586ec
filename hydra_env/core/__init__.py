"""What every game shares: the interface, the layouts, errors and random numbers."""
