"""Mental Magic, EDH, Vanguard, free mulligans, and the taxes of the formats' cards."""

import pytest

import hydra_env
from tests.agents.heuristic.watching import attack_with, finish_turn, move, table
from tests.table import advance, cast, lands, life, setup, zone

AGRUS = "Agrus Kos, Wojek Veteran"


def test_it_lays_its_least_card_face_down():
    game = table({"hand": ["Nekrataal", "Healing Salve", "Goblin King"]}, {}, preset="mental")
    assert move(game) == "play Healing Salve"


def test_it_casts_its_last_card_rather_than_lay_it():
    game = table({"battlefield": lands("GGGG"), "hand": ["Runeclaw Bear"]}, {}, preset="mental")
    assert move(game) == "cast Runeclaw Bear"


def test_it_names_the_card_that_wins():
    own = {"battlefield": lands("RRR"), "hand": ["Kindled Fury"]}
    game = table(own, {"life": 3}, preset="mental")
    finish_turn(game)
    assert game.returns() == [1, -1]


def test_it_keeps_a_hand_of_mental_magic():
    assert move(hydra_env.new_game("mental", seed=0, mulligans=True)) == "no"


def test_it_counts_the_generals_tax():
    """With the tax, there is mana for the General or for both Angels, which are worth more."""
    own = {"battlefield": lands("RRWWWWWWWW"), "hand": ["Serra Angel"] * 2, "exile": [AGRUS]}
    taxed = table(own | {"general_casts": 2}, {}, preset="edh")
    assert finish_turn(taxed) == ["cast Serra Angel"] * 2
    alone = table(own | {"general_casts": 2, "hand": []}, {}, preset="edh")
    assert finish_turn(alone) == [f"cast {AGRUS}"]


def test_it_keeps_its_general_out_of_the_graveyard():
    own = {"battlefield": [AGRUS], "exile": []}
    foe = {"battlefield": [*lands("GG"), "Deadly Recluse"], "hand": ["Prey Upon"]}
    game = table(own, foe, preset="edh", active=1)
    finish_turn(game, 0, ["cast Prey Upon"])
    assert zone(game, 0, "exile") == [AGRUS]


@pytest.mark.parametrize(("dealt", "graveyard"), [(0, []), (19, ["Runeclaw Bear"])])
def test_it_chumps_a_general_that_would_reach_21(dealt, graveyard):
    own = {"battlefield": ["Runeclaw Bear"], "general_damage": [dealt, 0]}
    game = table({"battlefield": [AGRUS], "exile": []}, own, preset="edh")
    finish_turn(game, 1, attack_with(AGRUS))
    assert zone(game, 1, "graveyard") == graveyard


def test_it_uses_its_vanguard():
    seats = (
        {"battlefield": lands("RRR")},
        {"battlefield": ["Hypnotic Specter", "Stormfront Pegasus"]},
    )
    game = table(*seats, vanguards=["Urza", "Orim"])
    finish_turn(game)
    assert zone(game, 1, "graveyard") == ["Stormfront Pegasus"]


def first_hand(deck, lands, **options):
    """A game whose first seat is asked about a hand with so many lands."""
    games = (hydra_env.new_game("duel", seed, decks=[deck] * 2, **options) for seed in range(100))
    return next(game for game in games if zone(game, 0, "hand").count("Forest") == lands)


def test_it_gives_up_two_lands_only_for_a_free_mulligan():
    deck = {"Forest": 12, "Runeclaw Bear": 28}
    assert move(first_hand(deck, 2, free_mulligans=1)) == "yes"
    assert move(first_hand(deck, 2)) == "no"


def test_it_keeps_one_land_only_with_mana_creatures():
    assert move(first_hand({"Forest": 8, "Runeclaw Bear": 32}, 1)) == "yes"
    assert move(first_hand({"Forest": 8, "Llanowar Elves": 32}, 1)) == "no"


@pytest.mark.parametrize(("forests", "after"), [(2, 2), (4, 5)])
def test_it_searches_only_when_it_can_pay_to(forests, after):
    own = {"battlefield": ["Forest"] * forests, "hand": ["Rampant Growth"], "library": lands("GG")}
    game = table(own, {"battlefield": ["Leonin Arbiter"]})
    finish_turn(game)
    assert len(zone(game, 0, "battlefield")) == after
    assert len(zone(game, 0, "graveyard")) == after - forests


def test_it_pays_propaganda_for_its_best_attacker():
    own = {"battlefield": ["Tarpan", "Craw Wurm", *lands("GG")]}
    game = table(own, {"battlefield": ["Propaganda"]})
    finish_turn(game)
    assert life(game) == [20, 14]


def test_it_casts_propaganda():
    own = {"battlefield": lands("UUU"), "hand": ["Propaganda"]}
    assert move(table(own, {})) == "cast Propaganda"


@pytest.mark.parametrize(("hand", "pays"), [([], True), (["Grave Titan"], False)])
def test_it_pays_an_echo_unless_the_mana_has_a_better_use(hand, pays):
    own = {"battlefield": lands("RRBBBB"), "hand": ["Mogg War Marshal", *hand]}
    game = setup(own, {})
    cast(game, "Mogg War Marshal")
    advance(game, "upkeep", active=0)
    assert finish_turn(game)[0] == ("yes" if pays else "no")


def test_it_takes_back_its_cheapest_permanent():
    own = {"battlefield": ["Serra Angel", *lands("WW")], "hand": ["Kor Skyfisher"]}
    game = table(own, {})
    assert "choose Plains" in finish_turn(game)
