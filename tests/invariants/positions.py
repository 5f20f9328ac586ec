"""Random positions of the kind that random openings seldom reach."""

from hydra_env.cards import terms
from hydra_env.cards.pool import POOL

PERMANENTS = [
    name for name, card in POOL.items() if card.types & terms.PERMANENT and card.enchant is None
]


def rich_seats(rng, count, lands):
    """Seats with these lands, a full hand, a graveyard and other permanents from the whole pool."""
    return [
        {
            "hand": rng.choices(list(POOL), k=7),
            "graveyard": rng.choices(list(POOL), k=3),
            "battlefield": [*lands, *rng.choices(PERMANENTS, k=5)],
        }
        for _ in range(count)
    ]
