"""Saved networks and runs know the bundled cards by digests, which must not change."""

import pytest

from hydra_env.cards.pool import POOL
from hydra_env.cards.structure import traits
from training.run.fingerprints.digests import definition_of, digest

# One card for each way in which the model differs from its saved form.
SAVED = {
    "Think Twice": ("93def1d61a5a33db", "55187777b30d5802"),
    "Burst Lightning": ("9a11eebd8e945632", "219f4b6b1423d257"),
    "Boomerang": ("7ff436f0ee1ff84c", "04ed15a385eb4279"),
    "Blightning": ("ae2a55549123e1ac", "f3cf0f55ad15ceae"),
    "Azorius Signet": ("bb51652cdea4f0e5", "9e944b610f145b1c"),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_card_keeps_its_traits_and_its_definition(name):
    card = POOL[name]
    assert (digest(traits(card)), digest(definition_of(card))) == SAVED[name]
