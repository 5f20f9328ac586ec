"""From the results of games to payoffs, mixtures and claims. Nothing here plays a game."""
