"""What the docs say of the bundled decks."""

from collections import Counter
from statistics import mean

import pytest

from hydra_env.cards import terms
from hydra_env.cards.decks import bundled_decks, load_deck

PAIRS = [
    *("white-blue", "blue-black", "black-red", "red-green", "green-white"),
    *("white-black", "blue-red", "black-green", "red-white", "green-blue"),
]
HYDRA = load_deck("rainbow-hydra")
NONLANDS = [card for card in HYDRA.cards if not card.types & terms.LAND]

# For each colour: removal, tricks, and answers to flying.
ROLES = {
    "white": (["Pacifism", "Oblivion Ring"], ["Mighty Leap", "Gods Willing"], ["Griffin Sentinel"]),
    "blue": (["Claustrophobia", "Ice Cage"], ["Turn to Frog", "Unsummon"], ["Fog Bank"]),
    "black": (["Doom Blade", "Murder"], ["Undying Evil", "Disfigure"], ["Vampire Nighthawk"]),
    "red": (["Lightning Bolt", "Shock"], ["Kindled Fury", "Titan's Strength"], ["Thunderbolt"]),
    "green": (["Prey Upon", "Rabid Bite"], ["Giant Growth", "Ranger's Guile"], ["Plummet"]),
}


def mask(colour):
    return 1 << terms.COLOUR_NAMES.index(colour)


def test_the_bundled_decks():
    assert bundled_decks() == sorted(["benchmark", "rainbow-hydra", *PAIRS])


def test_the_shared_deck_has_the_shape_of_the_rules_example():
    assert len(HYDRA.cards) == 295
    lands = [card for card in HYDRA.cards if card.types & terms.LAND]
    kinds = Counter(card.name if card.types & terms.BASIC else "nonbasic" for card in lands)
    assert kinds == {**dict.fromkeys(terms.BASIC_LAND_TYPES, 20), "nonbasic": 8}
    colours = Counter(terms.letters(card.colours) for card in NONLANDS)
    assert colours == {**dict.fromkeys("WUBRG", 35), "": 12}
    assert len({card.name for card in NONLANDS}) >= 130


def test_the_shared_deck_has_every_card_of_the_rules_examples():
    assert HYDRA.counts().keys() >= {
        *("Cathedral Sanctifier", "Duskmantle Prowler", "Evolving Wilds", "Patagia Golem"),
        *("Fog Bank", "Tarpan", "Lightning Bolt"),
    }


@pytest.mark.parametrize("colour", terms.COLOUR_NAMES)
def test_each_colour_of_the_shared_deck_stands_alone(colour):
    cards = [card for card in NONLANDS if card.colours == mask(colour)]
    costs = [card.cost.value for card in cards]
    assert set(costs) - {6} == {1, 2, 3, 4, 5}
    assert 2.4 <= mean(costs) <= 2.8
    assert sum(cost <= 3 for cost in costs) >= 26
    assert 22 <= sum(bool(card.types & terms.CREATURE) for card in cards) <= 24
    assert {name for role in ROLES[colour] for name in role} <= {card.name for card in cards}


@pytest.mark.parametrize("name", PAIRS)
def test_a_two_colour_deck_is_legal_and_can_cast_its_spells(name):
    deck = load_deck(name)
    colours = [mask(colour) for colour in name.split("-")]
    lands = [card for card in deck.cards if card.types & terms.LAND]
    assert len(deck.cards) == 60
    assert 23 <= len(lands) <= 24
    for card in deck.cards:
        assert card.types & terms.BASIC or deck.counts()[card.name] <= 4
        assert not card.colours & ~sum(colours)
    for colour in colours:
        assert sum(bool(card.text.makes & colour) for card in lands) >= 12
        assert sum(bool(card.colours & colour) for card in deck.cards) >= 12


def test_the_benchmark_list():
    assert load_deck("benchmark").counts() == {
        "Island": 12,
        "Mountain": 12,
        "Gray Ogre": 6,
        "Wind Drake": 6,
        "Man-o'-War": 4,
        "Raging Goblin": 4,
        "Lightning Bolt": 6,
        "Counterspell": 4,
        "Ancestral Recall": 3,
        "Pyroclasm": 3,
    }
