"""Calling each Rainbow when it pays, and seeing through an opponent's."""

import pytest

from tests.scenario import lands, player, tapped
from tests.scenario.heuristic import attack_with, setup
from tests.scenario.rainbow import rainbow_mana


def their_turn(own, theirs, **options):
    return setup(own, theirs, preset="rainbow", active=1, **options)


def test_spare_mana_buys_a_card_at_the_end_of_the_opponents_turn():
    own = player(*rainbow_mana(1))
    assert setup(own, {}, preset="rainbow").heuristic_turn() == []
    top = {"white-nonland": [{"name": "Baneslayer Angel", "exposed": True}]}
    own = player(*rainbow_mana(1), "Plains")
    made = their_turn(own, {}, libraries=top).heuristic_turn()
    assert made == ["rainbow deck", "draw white-nonland"]


def test_mana_for_two_rainbows_buys_a_card_in_its_own_turn_too():
    made = setup(player(*rainbow_mana(2)), {}, preset="rainbow").heuristic_turn()
    assert made[0] == "rainbow deck"


def test_takes_a_strong_card_from_a_graveyard_and_leaves_a_weak_one():
    own = player(*rainbow_mana(2), graveyard=["Tarpan"])
    game = their_turn(own, {"graveyard": ["Baneslayer Angel"]})
    assert game.heuristic_turn() == ["rainbow grave", "choose Baneslayer Angel"]
    assert their_turn(own, {}).heuristic_turn()[0] == "rainbow deck"


def test_sends_the_lethal_attacker_over_the_bridge():
    own = player(*rainbow_mana(3), "Tarpan", "Craw Wurm", "Craw Wurm")
    theirs = player(*["Wall of Frost", "Giant Spider"] * 2, life=6)
    game = setup(own, theirs, preset="rainbow")
    assert game.heuristic_turn()[:2] == ["rainbow enemy", "target Craw Wurm"]
    assert game.returns() == [1, -1]


@pytest.mark.parametrize(
    ("level", "spell", "mana", "effect"),
    [(1, "Lightning Bolt", "R", "prevention"), (2, "Murder", "BBB", "protection")],
)
def test_saves_a_creature(level, spell, mana, effect):
    own = player(*rainbow_mana(level), "Vampire Nighthawk")
    game = their_turn(own, player(*lands(mana), "Tarpan", hand=[spell]))
    made = game.heuristic_turn(script=[f"cast {spell}", "target Vampire Nighthawk"])
    assert made[0] == f"rainbow {effect}"
    assert "Vampire Nighthawk" in game.battlefield(0)


@pytest.mark.parametrize(
    ("level", "attackers", "effect"),
    [
        (1, ["Craw Wurm"], "healing"),
        (2, ["Craw Wurm", "Craw Wurm"], "protection"),
        (3, ["Craw Wurm", "Craw Wurm", "Serra Angel"], "invulnerability"),
    ],
)
def test_survives_a_lethal_attack(level, attackers, effect):
    game = their_turn(player(*rainbow_mana(level), life=3), player(*attackers))
    made = game.heuristic_turn(script=attack_with(*attackers))
    assert made[0] in {f"rainbow {effect}", "rainbow prevention" if level == 1 else ""}
    assert game.life()[0] > 0


def test_heals_rather_than_draws_when_its_life_is_low():
    game = their_turn(player(*rainbow_mana(1), life=2), {})
    assert game.heuristic_turn() == ["rainbow healing"]
    assert game.life()[0] == 7


@pytest.mark.parametrize(("spell", "cancels"), [("Baneslayer Angel", True), ("Tarpan", False)])
def test_interferes_with_a_strong_spell_only(spell, cancels):
    theirs = player(hand=[spell], lands="WWWWG")
    game = their_turn(player(*rainbow_mana(2)), theirs)
    made = game.heuristic_turn(script=[f"cast {spell}"])
    assert made[0] == ("rainbow interference" if cancels else "rainbow deck")
    assert (spell in game.graveyard(1)) == cancels


def test_visions_put_the_best_card_on_top_when_its_hand_is_full():
    libraries = {f"{colour}-nonland": [] for colour in ("blue", "black", "red", "green")}
    libraries["white-nonland"] = ["Mighty Leap", "Elite Vanguard", "Baneslayer Angel"]
    own = player(*rainbow_mana(3), hand=["Forest"] * 7)
    made = their_turn(own, {}, libraries=libraries).heuristic_turn()
    assert made[:3] == ["rainbow visions", "choose white-nonland", "choose Baneslayer Angel"]


def sheltering(own, theirs, *moves):
    """Seat 0's main phase, after the opponent has called a Rainbow in its upkeep."""
    theirs = theirs | player(*rainbow_mana(3), *theirs.get("battlefield", []))
    game = setup(own, theirs, preset="rainbow", step="upkeep", ask="always")
    game.play("pass", *moves)
    return game


def to_main(game, *answers):
    game.play("pass", "pass", *answers)
    game.pass_until("first main")
    return game


@pytest.mark.parametrize(
    ("effect", "answers"), [("invulnerability", []), ("protection", ["colour G"])]
)
def test_does_not_drop_its_guard_to_attack_a_shielded_player(effect, answers):
    own = player("Craw Wurm", life=4)
    theirs = player(tapped("Craw Wurm"), life=3)
    assert "attack Craw Wurm" in setup(own, theirs, preset="rainbow").heuristic_turn()
    game = to_main(sheltering(own, theirs, f"rainbow {effect}", "target player_1"), *answers)
    assert "attack Craw Wurm" not in game.heuristic_turn()


def test_casts_no_sweeper_at_an_invulnerable_creature():
    own = player(hand=["Day of Judgment"], lands="WWWW")
    theirs = player("Baneslayer Angel")
    assert "cast Day of Judgment" in setup(own, theirs, preset="rainbow").heuristic_turn()
    game = to_main(sheltering(own, theirs, "rainbow invulnerability", "target Baneslayer Angel"))
    assert "cast Day of Judgment" not in game.heuristic_turn()


def test_burns_in_response_to_healing():
    own = player(hand=["Lightning Bolt"], lands="R")
    game = sheltering(own, {"life": 3}, "rainbow healing", "target player_1", "pass")
    game.heuristic_turn()
    assert game.returns() == [1, -1]
