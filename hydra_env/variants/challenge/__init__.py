"""Face the Hydra: one team of heroes against a deck that plays itself."""
