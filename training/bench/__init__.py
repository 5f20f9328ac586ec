"""Measures the engine's speed on one core, beside managym's where that is installed."""
