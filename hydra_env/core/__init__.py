"""What every game shares: the interface, the action and observation layouts, errors and dice."""
