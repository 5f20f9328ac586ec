"""Mental Magic, EDH, Vanguard, free mulligans, and the taxes of the formats' cards."""

import pytest

from tests.scenario import lands, player
from tests.scenario.heuristic import attack_with, new_game, setup

AGRUS = "Agrus Kos, Wojek Veteran"


def test_it_lays_its_least_card_face_down():
    game = setup(player(hand=["Nekrataal", "Healing Salve", "Goblin King"]), {}, preset="mental")
    assert game.heuristic_move() == "play Healing Salve"


def test_it_casts_its_last_card_rather_than_lay_it():
    game = setup(player(hand=["Runeclaw Bear"], lands="GGGG"), {}, preset="mental")
    assert game.heuristic_move() == "cast Runeclaw Bear"


def test_it_names_the_card_that_wins():
    own = player(hand=["Kindled Fury"], lands="RRR")
    game = setup(own, {"life": 3}, preset="mental")
    game.heuristic_turn()
    assert game.returns() == [1, -1]


def test_it_keeps_a_hand_of_mental_magic():
    assert new_game("mental", seed=0, mulligans=True).heuristic_move() == "no"


def test_it_counts_the_generals_tax():
    """With the tax, there is mana for the General or for both Angels, which are worth more."""
    own = player(hand=["Serra Angel"] * 2, lands="RRWWWWWWWW", exile=[AGRUS])
    taxed = setup(own | {"general_casts": 2}, {}, preset="edh")
    assert taxed.heuristic_turn() == ["cast Serra Angel"] * 2
    alone = setup(own | {"hand": [], "general_casts": 2}, {}, preset="edh")
    assert alone.heuristic_turn() == [f"cast {AGRUS}"]


def test_it_keeps_its_general_out_of_the_graveyard():
    own = player(AGRUS, exile=[])
    foe = player(*lands("GG"), "Deadly Recluse", hand=["Prey Upon"])
    game = setup(own, foe, preset="edh", active=1)
    game.heuristic_turn(0, ["cast Prey Upon"])
    assert game.exile(0) == [AGRUS]


@pytest.mark.parametrize(("dealt", "graveyard"), [(0, []), (19, ["Runeclaw Bear"])])
def test_it_chumps_a_general_that_would_reach_21(dealt, graveyard):
    own = player("Runeclaw Bear", general_damage=[dealt, 0])
    game = setup(player(AGRUS, exile=[]), own, preset="edh")
    game.heuristic_turn(1, attack_with(AGRUS))
    assert game.graveyard(1) == graveyard


def test_it_uses_its_vanguard():
    seats = (player(lands="RRR"), player("Hypnotic Specter", "Stormfront Pegasus"))
    game = setup(*seats, vanguards=["Urza", "Orim"])
    game.heuristic_turn()
    assert game.graveyard(1) == ["Stormfront Pegasus"]


def first_hand(deck, lands, **options):
    """A game whose first seat is asked about a hand with so many lands."""
    games = (new_game("duel", seed, decks=[deck] * 2, **options) for seed in range(100))
    return next(game for game in games if game.hand(0).count("Forest") == lands)


def test_it_gives_up_two_lands_only_for_a_free_mulligan():
    deck = {"Forest": 12, "Runeclaw Bear": 28}
    assert first_hand(deck, 2, free_mulligans=1).heuristic_move() == "yes"
    assert first_hand(deck, 2).heuristic_move() == "no"


def test_it_keeps_one_land_only_with_mana_creatures():
    assert first_hand({"Forest": 8, "Runeclaw Bear": 32}, 1).heuristic_move() == "yes"
    assert first_hand({"Forest": 8, "Llanowar Elves": 32}, 1).heuristic_move() == "no"


@pytest.mark.parametrize(("forests", "after"), [(2, 2), (4, 5)])
def test_it_searches_only_when_it_can_pay_to(forests, after):
    own = player(*["Forest"] * forests, hand=["Rampant Growth"], library=lands("GG"))
    game = setup(own, player("Leonin Arbiter"))
    game.heuristic_turn()
    assert len(game.battlefield(0)) == after
    assert len(game.graveyard(0)) == after - forests


def test_it_pays_propaganda_for_its_best_attacker():
    own = player("Tarpan", "Craw Wurm", lands="GG")
    game = setup(own, player("Propaganda"))
    game.heuristic_turn()
    assert game.life() == [20, 14]


def test_it_casts_propaganda():
    own = player(hand=["Propaganda"], lands="UUU")
    assert setup(own, {}).heuristic_move() == "cast Propaganda"


@pytest.mark.parametrize(("hand", "pays"), [([], True), (["Grave Titan"], False)])
def test_it_pays_an_echo_unless_the_mana_has_a_better_use(hand, pays):
    own = player(hand=["Mogg War Marshal", *hand], lands="RRBBBB")
    game = setup(own, {}, ask="always")
    game.cast("Mogg War Marshal")
    game.pass_until("upkeep", active=0)
    assert game.heuristic_turn()[0] == ("yes" if pays else "no")


def test_it_takes_back_its_cheapest_permanent():
    own = player("Serra Angel", hand=["Kor Skyfisher"], lands="WW")
    game = setup(own, {})
    assert "choose Plains" in game.heuristic_turn()
