"""From the options of each family of games to the components of its rules."""
