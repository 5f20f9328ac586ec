"""Other ways to pay are used when they are useful, and only then."""

import pytest

from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent
from tests.scenario import BEAR, OGRE, player
from tests.scenario.heuristic import setup

SHOCK_LAND = permanent(
    "Land — Forest", "As this land enters, you may pay 2 life. If you don't, it enters tapped."
)
TREASURE = permanent("Artifact", "{T}, Sacrifice this artifact: Add one mana of any color.")


@pytest.mark.parametrize(
    ("hand", "lands", "life", "after"),
    [([BEAR], "G", 20, 18), ([BEAR], "GG", 20, 20), ([], "G", 20, 20), ([BEAR], "G", 3, 3)],
)
def test_pays_for_a_shock_land_only_if_it_needs_the_mana(hand, lands, life, after):
    game = setup(player(hand=[SHOCK_LAND, *hand], lands=lands, life=life), {})
    game.heuristic_turn()
    assert (game.life()[0], NAME in game.battlefield()) == (after, True)


@pytest.mark.parametrize(("lands", "life", "after"), [("GG", 20, 20), ("R", 20, 18), ("R", 2, 2)])
def test_pays_life_for_a_symbol_only_if_it_must_and_can_spare_it(lands, life, after):
    game = setup(player(hand=[beast("", "{1}{G/P}")], lands=lands, life=life), {})
    game.heuristic_turn()
    assert (game.life()[0], game.board()) == (after, [NAME] if life > 2 else [])


@pytest.mark.parametrize(
    ("hand", "lands", "left"), [([], "GGGG", 3), ([], "GG", 1), ([BEAR], "GGGG", 1)]
)
def test_delves_as_much_as_its_spells_need(hand, lands, left):
    card = beast("Delve", "{3}{G}", "5", "5")
    game = setup(player(hand=[card, *hand], lands=lands, graveyard=["Forest"] * 3), {})
    game.heuristic_turn()
    assert (len(game.graveyard()), len(game.board())) == (left, 1 + len(hand))


def test_convokes_with_the_creature_that_it_misses_least():
    card = beast("Convoke", "{2}{G}", "5", "5")
    game = setup(player("Craw Wurm", "Tarpan", hand=[card], lands="GG"), {})
    game.heuristic_turn()
    assert (NAME in game.board(), game.life()[1]) == (True, 14)


@pytest.mark.parametrize(("lands", "spent"), [("RRR", []), ("RR", [NAME])])
def test_uses_up_a_source_of_mana_only_if_the_lands_are_too_few(lands, spent):
    game = setup(player(TREASURE, hand=[OGRE, beast("Infect", "{7}")], lands=lands), {})
    game.heuristic_turn()
    assert (OGRE in game.board(), game.graveyard()) == (True, spent)


def test_spends_different_colours_on_a_spell_that_counts_them():
    game = setup(player(hand=[beast("Sunburst", "{3}", "1", "1")], lands="GGGUR"), {})
    game.heuristic_turn()
    assert game.stats(NAME) == (4, 4)
