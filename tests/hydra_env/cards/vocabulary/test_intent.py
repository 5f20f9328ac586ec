"""Whether an effect is taken to help or to harm its target."""

import pytest

from hydra_env.cards.model import Intent
from tests.hydra_env.cards.oracle.cards import permanent, spell

HARMFUL = [
    "Target player gets two poison counters.",
    "Target player skips their next turn.",
    "Target player can't cast spells this turn.",
    "Exile the top three cards of target player's library.",
    "Put a stun counter on target creature.",
    "Remove two loyalty counters from target planeswalker.",
    "Goad target creature.",
    "Turn target creature face down.",
    "Target creature loses flying until end of turn.",
    "Prevent all damage target creature would deal this turn.",
]
HELPFUL = [
    "Target player gets {E}{E}.",
    "Target player becomes the monarch.",
    "Target player investigates.",
    "Put a shield counter on target creature.",
    "Put a loyalty counter on target planeswalker.",
    "Target creature explores.",
    "Target creature connives.",
    "Target creature gains toxic 1 until end of turn.",
    "Prevent all damage that would be dealt to target creature this turn.",
    "You may cast target instant card from your graveyard without paying its mana cost.",
]


@pytest.mark.parametrize("text", HARMFUL + HELPFUL)
def test_a_target_has_the_intent_of_what_is_done_to_it(text):
    (target,) = spell(text).spell.modes[0].targets
    assert target.intent is (Intent.HARM if text in HARMFUL else Intent.HELP)


@pytest.mark.parametrize(
    ("types", "intent"),
    [
        ("an Island", Intent.HARM),
        ("every basic land type in addition to its other types", Intent.HELP),
    ],
)
def test_an_aura_that_leaves_a_land_one_colour_harms_it(types, intent):
    aura = permanent("Enchantment — Aura", f"Enchant land\nEnchanted land is {types}.")
    assert aura.spell.modes[0].targets[0].intent is intent
