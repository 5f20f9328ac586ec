"""What costs, effects and combat all do: change zones, deal damage and discard."""
