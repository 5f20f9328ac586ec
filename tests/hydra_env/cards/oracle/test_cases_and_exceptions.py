"""What "instead" and "otherwise" take from earlier cases, and whose "its controller" is."""

import pytest

from hydra_env.cards.oracle.compiler import Unplayable
from tests.hydra_env.cards.oracle.cards import NAME, spell
from tests.scenario import BEAR, OGRE, THEM, after_casting, player, setup


def test_a_change_made_instead_lasts_as_long_as_the_one_it_replaces():
    card = spell(
        "Target creature gets +1/+1 until end of turn. That creature gets +3/+3 instead if you"
        " control a Bear."
    )
    game = after_casting(card, BEAR, mine=[BEAR])
    assert game.stats(BEAR) == (5, 5)
    assert game.next_turn().stats(BEAR) == (2, 2)


def test_its_controller_in_a_description_is_that_of_the_described():
    card = spell(
        "Destroy target creature with mana value less than or equal to the number of cards in its"
        " controller's graveyard."
    )
    game = setup(player(BEAR, hand=[card], lands="R"), player(OGRE, graveyard=[BEAR] * 5))
    assert game.cast(NAME).board(THEM) == []


def test_otherwise_after_two_cases_is_refused():
    with pytest.raises(Unplayable, match="in doubt"):
        spell(
            "Exile target card from a graveyard. If it was a creature card, draw a card. If it was"
            " a land card, scry 1. Otherwise, you gain 3 life."
        )
