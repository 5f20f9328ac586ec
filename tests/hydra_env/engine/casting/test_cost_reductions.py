"""Spells that reduce their own cost."""

import pytest

from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.amounts import X, count, morbid
from hydra_env.cards.vocabulary.kinds import affinity, costs_less, creature, flashback, sorcery
from hydra_env.cards.vocabulary.selectors import artifacts, cards
from tests.invariants.custom_cards import check_custom_cards
from tests.scenario import lands, player, setup

MITE = creature("Mite", "2U", "Frog", 2, 2, affinity(artifacts), also=terms.ARTIFACT)
WAKE = sorcery("Wake", "3B", e.gain_life(1), costs_less(3, if_=morbid))
FEAST = sorcery("Feast", "XG", e.gain_life(X), costs_less(count(cards.in_graveyard.yours)))


@pytest.mark.parametrize(
    ("trinkets", "mana", "castable"), [(1, "U", False), (1, "UG", True), (5, "G", False)]
)
def test_affinity_takes_off_only_generic_mana(trinkets, mana, castable):
    mine = player(*lands(mana) + ["Bonesplitter"] * trinkets, hand=[MITE])
    game = setup(mine, player("Bonesplitter"))
    assert ("cast Mite" in game.moves()) == castable


def test_a_condition():
    game = setup(player(*lands("RBB"), "Runeclaw Bear", hand=[WAKE, "Shock"]), {})
    assert "cast Wake" not in game.moves()
    game.cast("Shock", "target Runeclaw Bear")
    game.cast("Wake")
    assert sum(each["tapped"] for each in game.seat(0)["battlefield"]) == 2


def test_it_pays_for_x():
    game = setup(player(hand=[FEAST], lands="G", graveyard=["Shock"] * 2), {})
    game.cast("Feast", "number 2")
    assert game.life() == [22, 20]


def test_a_discount_that_casting_would_change_is_refused():
    with pytest.raises(ValueError, match="discount"):
        sorcery("Bad", "3", e.draw(), costs_less(count(cards.in_hand.yours)))
    with pytest.raises(ValueError, match="discount"):
        sorcery("Bad", "3", e.draw(), costs_less(count(cards.in_graveyard)), flashback("4"))


def test_the_english():
    assert "costs {N} less to cast, where N is the number of artifacts you" in describe(MITE)


def test_the_invariants_hold_in_games_with_these_cards():
    check_custom_cards([MITE, WAKE, FEAST])
