import re

import pytest

from hydra_env.cards.describe import describe, describe_ability, describe_mode
from hydra_env.cards.pool import EVERY_CARD, POOL


def rules(name):
    return " | ".join(describe(POOL[name]).splitlines()[1:])


def test_a_card_opens_with_its_name_cost_types_and_stats():
    assert describe(POOL["Tarpan"]) == (
        "Tarpan {G}: Creature — Horse 1/1\nWhen this dies, gain 1 life."
    )
    assert describe(POOL["Island"]) == "Island: Basic Land — Island\n{T}: Add {U}."
    assert describe(POOL["Nightmare"]).splitlines()[0].endswith("Nightmare Horse */*")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Lightning Bolt", "This deals 3 damage to any target."),
        ("Duskmantle Prowler", "Haste | Exalted"),
        ("Preordain", "Scry 2. Draw a card."),
        ("Think Twice", "Draw a card. | Flashback {2}{U}"),
        ("Bonesplitter", "Equipped creature gets +2/+0. | Equip {1}"),
        ("Greed", "{B}, Pay 2 life: Draw a card."),
        ("Mana Leak", "Unless target spell's controller pays {3}, counter that spell."),
        ("Earthquake", "This deals X damage to each creature without flying and each player."),
        ("Lorescale Coatl", "Whenever you draw a card, put a +1/+1 counter on this."),
        (
            "Trollhide",
            'Enchant creature | Enchanted creature gets +2/+2 and has "{1}{G}: Regenerate this."',
        ),
        (
            "Mutilate",
            (
                "Each creature gets -N/-N until end of turn,"
                " where N is the number of Swamps you control."
            ),
        ),
        (
            "Worldly Tutor",
            (
                "Search your library for a creature card. Reveal that card."
                " Shuffle and put that card on top."
            ),
        ),
    ],
)
def test_the_wording(name, text):
    assert rules(name) == text


def test_abilities_and_modes_are_described_alone():
    assert [describe_ability(each) for each in POOL["Water Servant"].text.activated] == [
        "{U}: This gets +1/-1 until end of turn.",
        "{U}: This gets -1/+1 until end of turn.",
    ]
    assert [describe_mode(each) for each in POOL["Healing Salve"].spell.modes] == [
        "Target player gains 3 life.",
        "Prevent the next 3 damage to any target this turn.",
    ]


def test_every_card_reads_cleanly():
    for card in EVERY_CARD.values():
        assert not re.search(r"None|nothing|_|  |\.\.| [,.]|\n[a-z]", describe(card)), card.name


def test_cards_that_play_differently_read_differently():
    meanings = {}
    for name, card in POOL.items():
        meaning = (card.spell.modes, card.text, card.keywords, card.kicked_cost, card.flashback)
        assert meanings.setdefault(rules(name), meaning) == meaning, name
