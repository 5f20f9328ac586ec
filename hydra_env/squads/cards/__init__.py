"""The squad game's cards: their model, the pool, the seasons and their features."""
