"""Calling each Rainbow when it pays, and seeing through an opponent's."""

import pytest

from tests.agents.heuristic.watching import attack_with, finish_turn, table, tapped
from tests.table import advance, lands, life, play, zone


def rainbow_lands(level):
    return lands("WUBRG" * level)


def their_turn(own, theirs, **options):
    return table(own, theirs, preset="rainbow", active=1, **options)


def test_spare_mana_buys_a_card_at_the_end_of_the_opponents_turn():
    own = {"battlefield": rainbow_lands(1)}
    assert finish_turn(table(own, {}, preset="rainbow")) == []
    top = {"white-nonland": [{"name": "Baneslayer Angel", "exposed": True}]}
    own = {"battlefield": [*rainbow_lands(1), "Plains"]}
    made = finish_turn(their_turn(own, {}, libraries=top))
    assert made == ["rainbow deck", "draw white-nonland"]


def test_mana_for_two_rainbows_buys_a_card_in_its_own_turn_too():
    made = finish_turn(table({"battlefield": rainbow_lands(2)}, {}, preset="rainbow"))
    assert made[0] == "rainbow deck"


def test_takes_a_strong_card_from_a_graveyard_and_leaves_a_weak_one():
    own = {"battlefield": rainbow_lands(2), "graveyard": ["Tarpan"]}
    game = their_turn(own, {"graveyard": ["Baneslayer Angel"]})
    assert finish_turn(game) == ["rainbow grave", "choose Baneslayer Angel"]
    assert finish_turn(their_turn(own, {}))[0] == "rainbow deck"


def test_sends_the_lethal_attacker_over_the_bridge():
    own = {"battlefield": [*rainbow_lands(3), "Tarpan", "Craw Wurm", "Craw Wurm"]}
    theirs = {"life": 6, "battlefield": ["Wall of Frost", "Giant Spider"] * 2}
    game = table(own, theirs, preset="rainbow")
    assert finish_turn(game)[:2] == ["rainbow enemy", "target Craw Wurm"]
    assert game.returns() == [1, -1]


@pytest.mark.parametrize(
    ("level", "spell", "mana", "effect"),
    [
        (1, "Lightning Bolt", "R", "prevention"),
        (2, "Murder", "BBB", "protection"),
    ],
)
def test_saves_a_creature(level, spell, mana, effect):
    own = {"battlefield": [*rainbow_lands(level), "Vampire Nighthawk"]}
    game = their_turn(own, {"battlefield": [*lands(mana), "Tarpan"], "hand": [spell]})
    made = finish_turn(game, script=[f"cast {spell}", "target Vampire Nighthawk"])
    assert made[0] == f"rainbow {effect}"
    assert "Vampire Nighthawk" in zone(game, 0, "battlefield")


@pytest.mark.parametrize(
    ("level", "attackers", "effect"),
    [
        (1, ["Craw Wurm"], "healing"),
        (2, ["Craw Wurm", "Craw Wurm"], "protection"),
        (3, ["Craw Wurm", "Craw Wurm", "Serra Angel"], "invulnerability"),
    ],
)
def test_survives_a_lethal_attack(level, attackers, effect):
    game = their_turn({"life": 3, "battlefield": rainbow_lands(level)}, {"battlefield": attackers})
    made = finish_turn(game, script=attack_with(*attackers))
    assert made[0] in {f"rainbow {effect}", "rainbow prevention" if level == 1 else ""}
    assert life(game)[0] > 0


def test_heals_rather_than_draws_when_its_life_is_low():
    game = their_turn({"life": 2, "battlefield": rainbow_lands(1)}, {})
    assert finish_turn(game) == ["rainbow healing"]
    assert life(game)[0] == 7


@pytest.mark.parametrize(("spell", "cancels"), [("Baneslayer Angel", True), ("Tarpan", False)])
def test_interferes_with_a_strong_spell_only(spell, cancels):
    theirs = {"battlefield": lands("WWWWG"), "hand": [spell]}
    game = their_turn({"battlefield": rainbow_lands(2)}, theirs)
    made = finish_turn(game, script=[f"cast {spell}"])
    assert made[0] == ("rainbow interference" if cancels else "rainbow deck")
    assert (spell in zone(game, 1, "graveyard")) == cancels


def test_visions_put_the_best_card_on_top_when_its_hand_is_full():
    libraries = {f"{colour}-nonland": [] for colour in ("blue", "black", "red", "green")}
    libraries["white-nonland"] = ["Mighty Leap", "Elite Vanguard", "Baneslayer Angel"]
    own = {"battlefield": rainbow_lands(3), "hand": ["Forest"] * 7}
    made = finish_turn(their_turn(own, {}, libraries=libraries))
    assert made[:3] == ["rainbow visions", "choose white-nonland", "choose Baneslayer Angel"]


def sheltering(own, theirs, *moves):
    """Seat 0's main phase, after the opponent has called a Rainbow in its upkeep."""
    theirs = theirs | {"battlefield": [*rainbow_lands(3), *theirs.get("battlefield", [])]}
    game = table(own, theirs, preset="rainbow", step="upkeep", ask="always")
    play(game, "pass", *moves)
    return game


def to_main(game, *answers):
    play(game, "pass", "pass", *answers)
    advance(game, "first main")
    return game


@pytest.mark.parametrize(
    ("effect", "answers"), [("invulnerability", []), ("protection", ["colour G"])]
)
def test_does_not_drop_its_guard_to_attack_a_shielded_player(effect, answers):
    own = {"life": 4, "battlefield": ["Craw Wurm"]}
    theirs = {"life": 3, "battlefield": tapped("Craw Wurm")}
    assert "attack Craw Wurm" in finish_turn(table(own, theirs, preset="rainbow"))
    game = to_main(sheltering(own, theirs, f"rainbow {effect}", "target player_1"), *answers)
    assert "attack Craw Wurm" not in finish_turn(game)


def test_casts_no_sweeper_at_an_invulnerable_creature():
    own = {"battlefield": lands("WWWW"), "hand": ["Day of Judgment"]}
    theirs = {"battlefield": ["Baneslayer Angel"]}
    assert "cast Day of Judgment" in finish_turn(table(own, theirs, preset="rainbow"))
    game = to_main(sheltering(own, theirs, "rainbow invulnerability", "target Baneslayer Angel"))
    assert "cast Day of Judgment" not in finish_turn(game)


def test_burns_in_response_to_healing():
    own = {"battlefield": lands("R"), "hand": ["Lightning Bolt"]}
    game = sheltering(own, {"life": 3}, "rainbow healing", "target player_1", "pass")
    finish_turn(game)
    assert game.returns() == [1, -1]
