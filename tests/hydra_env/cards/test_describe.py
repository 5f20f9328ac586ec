import re

import pytest

from hydra_env.cards.describe import describe, describe_ability, describe_mode
from hydra_env.cards.pool import EVERY_CARD, POOL
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.amounts import X, at_least, count, plus, times
from hydra_env.cards.vocabulary.kinds import sorcery
from hydra_env.cards.vocabulary.selectors import creatures


def rules(name):
    return " | ".join(describe(POOL[name]).splitlines()[1:])


COUNTED = count(creatures)
N_IS = ", where N is the number of creatures"


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        (e.gain_life(plus(1, COUNTED)), f"N life{N_IS} plus 1."),
        (e.gain_life(times(2, plus(-1, COUNTED))), f"2N life{N_IS} minus 1."),
        (e.gain_life(plus(1, times(2, COUNTED))), f"(2N plus 1) life{N_IS}."),
        (e.gain_life(plus(3, times(-1, COUNTED))), f"(3 minus N) life{N_IS}."),
        (e.gain_life(plus(1, X)), "(X plus 1) life."),
        (e.pump(creatures, times(-1, plus(1, COUNTED)), 0), f"{N_IS} plus 1."),
        (e.put_counters(plus(1, X), creatures), "(X plus 1) +1/+1 counters"),
        (
            e.if_(at_least(4, times(2, COUNTED)), e.draw(1)),
            "2 times (the number of creatures) is 4 or more",
        ),
    ],
)
def test_an_amount_is_described_with_its_factor_and_its_offset(effect, text):
    assert text in describe(sorcery("Sums", "XW", effect))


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
