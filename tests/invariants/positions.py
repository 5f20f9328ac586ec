"""Random positions of the kind that random openings seldom reach."""

import hydra_env
from hydra_env.cards import terms
from hydra_env.cards.pool import HEROES, POOL, battle_the_horde, defeat_a_god, face_the_hydra
from hydra_env.games import resolve_options
from tests.invariants.squads import rich_squad_position
from tests.presets import SQUAD_PRESETS
from tests.scenario.challenge import XENAGOS

PERMANENTS = [
    name for name, card in POOL.items() if card.types & terms.PERMANENT and card.enchant is None
]
NONLANDS = [name for name in PERMANENTS if not POOL[name].types & terms.LAND]
CHALLENGE_PERMANENTS = {
    family: [
        card.name for card in deck.CARDS if card.types & terms.PERMANENT and card.name != XENAGOS
    ]
    for family, deck in (
        ("challenge", face_the_hydra),
        ("horde", battle_the_horde),
        ("god", defeat_a_god),
    )
}


def rich_position(rng, preset, count, lands, **options):
    """A game in which every seat has much to do, a challenge deck's too."""
    if preset in SQUAD_PRESETS:
        return rich_squad_position(rng, preset, lands, **options)
    seats = rich_seats(rng, count, lands)
    if own := CHALLENGE_PERMANENTS.get(resolve_options(preset).game):
        board = [*rng.choices(own, k=4), *rng.choices(NONLANDS, k=6)]
        options["challenge"] = {"battlefield": board, "graveyard": rng.choices(own, k=3)}
        for seat in seats:
            seat["battlefield"] += rng.sample(list(HEROES), k=2)
    return hydra_env.position(preset, seats=seats, seed=rng.randrange(2**32), **options)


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
