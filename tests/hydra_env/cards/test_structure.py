from dataclasses import dataclass, replace

import pytest

from hydra_env.cards import terms
from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.pool import POOL
from hydra_env.cards.structure import traits


def sorcery(text):
    return compile_card(Printed("Novelty", "{1}", "Sorcery", text))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Destroy target black creature.", "Destroy target nonblack creature."),
        (
            "Destroy target creature with power 4 or greater.",
            "Destroy target creature with power 2 or less.",
        ),
        (
            "You draw a card. Each opponent loses 1 life.",
            "Each opponent draws a card. You lose 1 life.",
        ),
        ("Draw a card, then discard a card.", "Discard a card, then draw a card."),
        (
            "Draw a card at the beginning of the next turn's upkeep.",
            "At the beginning of your next upkeep, draw a card.",
        ),
    ],
)
def test_opposites_differ(first, second):
    assert traits(sorcery(first)) != traits(sorcery(second))


def test_cards_that_do_the_same_thing_at_different_times_share_its_traits():
    mode = POOL["Unsummon"].spell.modes[0]

    assert (
        traits(mode).keys() <= traits(POOL["Unsummon"]).keys() & traits(POOL["Man-o'-War"]).keys()
    )


def test_the_name_and_the_rarity_make_no_difference():
    bolt = POOL["Lightning Bolt"]

    assert traits(replace(bolt, name="Zap", rarity=terms.MYTHIC)) == traits(bolt)


def test_a_larger_number_has_a_larger_size():
    sizes = [
        traits(sorcery(f"You gain {life} life."))["Effect GAIN_LIFE.amount.times size"]
        for life in (1, 2, 20)
    ]

    assert 0 < sizes[0] < sizes[1] < sizes[2] < 1


def test_a_new_keyword_adds_traits_and_changes_none():
    bear = POOL["Runeclaw Bear"]

    assert (
        traits(replace(bear, keywords=1 << len(terms.KEYWORD_NAMES))).items() > traits(bear).items()
    )


def test_a_new_field_has_traits_only_where_it_is_used():
    @dataclass
    class Part:
        old: int
        loyalty: int = 0

    assert set(traits(Part(1))) == {"Part.old = 1", "Part.old size"}
    assert traits(Part(1, loyalty=3)).items() > traits(Part(1)).items()
