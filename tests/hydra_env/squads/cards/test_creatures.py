"""The creatures of both lists, their keywords, and how those meet."""

import pytest

from tests.scenario import lands, player, tapped
from tests.scenario.squads import first_edition, side_up


def fight(attacker, defender):
    """One attack on the only squad of a player with five cards."""
    game = side_up(player(attacker), player(defender, hand=5))
    game.attack(*(each if isinstance(each, str) else each["name"] for each in (attacker, defender)))
    return game


def survivors(attacker, defender):
    """What is left of each after a fight: its name, or an empty one."""
    game = fight(attacker, defender)
    return "".join(game.squads(0)), "".join(game.squads(1))


def shielded(name, shields=1):
    return {"name": name, "shields": shields}


@pytest.mark.parametrize(
    ("name", "colour", "size", "keyword"),
    [
        ("Duelist", "W", (1, 1), "first strike"),
        ("Sentry", "W", (1, 2), "vigilance"),
        ("Flyer", "U", (1, 1), "flying"),
        ("Lurker", "U", (1, 2), "stealth"),
        ("Phantom", "U", (1, 2), "shroud"),
        ("Assassin", "B", (1, 1), "deathtouch"),
        ("Shade", "B", (1, 2), "shroud"),
        ("Horror", "B", (1, 2), "fear"),
        ("Raider", "R", (1, 1), "haste"),
        ("Archer", "R", (1, 1), "shooting"),
        ("Berserker", "R", (1, 2), "frenzy"),
        ("Brute", "G", (2, 1), None),
        ("Trampler", "G", (1, 2), "trample"),
        ("Troll", "G", (1, 2), "regeneration"),
    ],
)
def test_a_creature_costs_one_mana_of_its_colour(name, colour, size, keyword):
    game = first_edition(player(hand=[name], lands="WUBRG"))
    game.cast_units(name)
    assert game.lands(0, tapped=True) == lands(colour)
    assert (game.stats(name), game.keywords(name)) == (size, {keyword} - {None})
    assert game.permanent(name)["colours"] == colour
    assert game.is_tapped(name) == (keyword != "haste")


@pytest.mark.parametrize(("name", "words"), [("Wolf", set()), ("Pack Wolf", {"reinforcement"})])
def test_a_wolf_is_colourless_and_takes_any_mana(name, words):
    game = first_edition(player(hand=[name], lands="WUBRG"))
    game.play(f"cast {name}")
    assert game.offered("colour") == set("WUBRG")
    game.play("colour B", "draw pile-1")
    assert (game.stats(name), game.keywords(name)) == ((1, 1), words)
    assert (game.permanent(name)["colours"], game.is_tapped(name)) == ("", True)


@pytest.mark.parametrize(
    ("attacker", "defender", "left"),
    [
        pytest.param("Duelist", "Brute", ("Duelist", ""), id="kills unharmed"),
        pytest.param("Brute", "Duelist", ("", "Duelist"), id="in defence"),
        pytest.param("Duelist", "Duelist", ("", ""), id="on both sides"),
        pytest.param("Duelist", "Shade", ("", "Shade"), id="a survivor answers"),
        pytest.param("Brute", tapped("Duelist"), ("Brute", ""), id="not when tapped"),
        pytest.param("Duelist", "Assassin", ("Duelist", ""), id="before deathtouch"),
        pytest.param(
            "Sentry+Duelist",
            "Brute+Brute+Wolf",
            ("Sentry+Duelist", "Wolf"),
            id="weakens the answer",
        ),
        pytest.param(
            "Brute+Wolf", "Duelist-Troll", ("", "Duelist-Troll"), id="kills a whole attacker"
        ),
        pytest.param(
            "Brute+Brute+Wolf",
            "Sentry+Duelist",
            ("Wolf", "Sentry+Duelist"),
            id="weakens the attack",
        ),
        pytest.param(
            "Sentry+Duelist", "Assassin+Shade", ("Sentry+Duelist", "Shade"), id="disarms a defender"
        ),
        pytest.param(
            "Assassin+Shade",
            "Sentry+Duelist",
            ("Shade", "Sentry+Duelist"),
            id="disarms an attacker",
        ),
    ],
)
def test_first_strike(attacker, defender, left):
    assert survivors(attacker, defender) == left


@pytest.mark.parametrize(
    ("attacker", "defender", "left"),
    [
        pytest.param("Assassin", "Sentry+Shade+Brute", ("", ""), id="kills a whole squad"),
        pytest.param("Sentry+Shade+Brute", "Assassin", ("", ""), id="in defence"),
        pytest.param("Brute", tapped("Assassin"), ("Brute", ""), id="not when tapped"),
        pytest.param("Assassin", tapped("Troll+Troll"), ("Assassin", ""), id="beats regeneration"),
    ],
)
def test_deathtouch(attacker, defender, left):
    assert survivors(attacker, defender) == left


def test_deathtouch_is_plain_damage_to_a_player():
    game = side_up(player("Assassin"), player(hand=3))
    game.attack("Assassin", "player_1")
    assert (game.is_over, game.life()) == (False, [0, 2])


@pytest.mark.parametrize(
    ("attacker", "defender", "left"),
    [
        pytest.param("Brute", tapped("Wolf+Troll"), ("Brute", "Wolf+Troll"), id="saves each unit"),
        pytest.param(
            "Brute+Wolf", tapped("Wolf+Troll"), ("Brute+Wolf", ""), id="not a lethal blow"
        ),
        pytest.param("Wolf+Troll", "Brute", ("Wolf+Troll", ""), id="when attacking"),
        pytest.param("Wolf+Troll", "Duelist", ("Wolf+Troll", ""), id="against first strike"),
    ],
)
def test_regeneration(attacker, defender, left):
    assert survivors(attacker, defender) == left


@pytest.mark.parametrize(
    ("attacker", "defender", "left"),
    [
        pytest.param("Archer", "Brute", ("Archer", ""), id="is not struck back"),
        pytest.param("Archer", "Duelist", ("Archer", ""), id="nor by first strike"),
        pytest.param("Archer", "Shade+Assassin", ("Archer", "Shade+Assassin"), id="nor deathtouch"),
        pytest.param("Wolf", "Archer", ("", ""), id="is no help in defence"),
    ],
)
def test_shooting(attacker, defender, left):
    assert survivors(attacker, defender) == left


def test_shooting_still_taps_the_defender():
    assert fight("Archer", "Shade").is_tapped("Shade")


def test_vigilance_guards_and_strikes_back_again():
    game = first_edition(player("Wolf", "Raider"), player("Sentry"))
    game.attack("Wolf", "Sentry")
    assert game.offered_after("attack Raider") == {"Sentry"}
    game.attack("Raider", "Sentry")
    assert (game.squads(0), game.is_tapped("Sentry")) == ([], False)


def test_vigilance_neither_attacks_without_tapping_nor_untaps():
    game = fight("Sentry", tapped("Sentry"))
    assert [game.is_tapped("Sentry", each) for each in (0, 1)] == [True, True]


def test_vigilance_counts_even_if_its_unit_dies_in_the_fight():
    assert not fight("Brute", "Sentry+Shade").is_tapped("Shade")


def test_flying_ignores_guards_even_flying_ones():
    game = first_edition(player("Brute+Flyer"), player("Flyer", tapped("Wolf")))
    assert game.offered_after("attack Brute+Flyer") == {"Flyer", "Wolf", "player_1"}


def test_a_flyer_is_attacked_and_struck_back_like_any_squad():
    assert survivors("Wolf", "Flyer") == survivors("Flyer", "Wolf") == ("", "")


@pytest.mark.parametrize("hidden", ["Lurker", "Horror", "Brute+Horror", tapped("Lurker")])
@pytest.mark.parametrize("attacker", ["Wolf", "Flyer"])
def test_stealth_and_fear_cannot_be_attacked_and_guard_nothing(attacker, hidden):
    game = first_edition(player(attacker), player(hidden, tapped("Shade")))
    assert game.offered_after(f"attack {attacker}") == {"Shade", "player_1"}


def test_fear_is_struck_back_when_it_attacks():
    assert survivors("Horror", "Brute") == ("", "")


def test_fear_can_be_targeted_and_shroud_can_be_attacked():
    game = first_edition(
        player("Slayer", lands="B"), player("Horror", "Lurker", "Shade", "Brute+Phantom")
    )
    assert game.offered_after("activate Slayer") == {"Horror", "Lurker", "Slayer"}
    assert game.offered_after("attack Slayer") == {"Brute+Phantom", "Shade"}


@pytest.mark.parametrize(
    ("attacker", "defender", "damage"),
    [
        pytest.param("Brute+Brute+Trampler", "Wolf+Shade", 2, id="beyond the whole squad"),
        pytest.param("Brute+Trampler", "Wolf+Shade", 0, id="none at exactly its toughness"),
        pytest.param("Brute+Trampler", "Wolf+Brute-Wall", 0, id="none past a survivor"),
        pytest.param("Brute+Brute", "Wolf", 0, id="none without the keyword"),
        pytest.param("Brute+Trampler", tapped("Wolf"), 2, id="over a tapped squad"),
        pytest.param("Trampler+Brute", "Brute+Brute", 1, id="as the attacker dies"),
        pytest.param("Brute+Trampler", "Troll", 1, id="over regeneration"),
        pytest.param("Brute+Trampler+Assassin", "Wolf+Shade", 1, id="no more for deathtouch"),
        pytest.param("Trampler+Assassin", "Wolf+Shade", 0, id="none for deathtouch alone"),
        pytest.param("Brute+Trampler+Wolf", "Duelist", 1, id="weakened by first strike"),
        pytest.param("Trampler+Brute+Brute", "Duelist+Wolf", 0, id="lost to first strike"),
        pytest.param("Brute+Trampler", shielded("Wolf"), 0, id="none through a shield"),
    ],
)
def test_trample(attacker, defender, damage):
    assert fight(attacker, defender).life() == [0, 5 - damage]


def test_a_defender_does_not_trample():
    game = fight("Wolf", "Brute+Trampler")
    assert (game.is_over, game.squads(0), game.life()) == (False, [], [0, 5])


def test_trample_has_cards_discarded_in_the_first_edition():
    game = first_edition(player("Trampler+Brute"), player("Brute+Brute", hand=["Flyer", "Island"]))
    game.attack("Trampler+Brute", "Brute+Brute")
    assert game.view(1)["decision"]["amount"] == 1
    game.play("choose Island")
    assert game.hand(1) == ["Flyer"]


def test_trample_can_win():
    game = first_edition(player("Brute+Trampler"), player("Wolf", hand=1))
    game.attack("Brute+Trampler", "Wolf")
    assert game.winners() == [0]


@pytest.mark.parametrize(
    ("defender", "is_ready"),
    [
        pytest.param("Wolf", True, id="kills"),
        pytest.param("Shade", True, id="taps"),
        pytest.param(shielded("Wolf"), True, id="taps through a shield"),
        pytest.param(tapped("Wolf+Shade"), True, id="kills one unit of a tapped squad"),
        pytest.param(tapped("Shade"), False, id="does nothing to a tapped squad"),
        pytest.param(tapped("Wolf+Troll"), False, id="does nothing to regeneration"),
        pytest.param(tapped("Wolf", shields=1), False, id="only breaks a shield"),
        pytest.param("Sentry", False, id="does nothing to vigilance"),
    ],
)
def test_frenzy_untaps_after_a_kill_or_a_tap(defender, is_ready):
    assert fight("Berserker", defender).offered("attack") == set(["Berserker"] * is_ready)


def test_frenzy_does_not_untap_after_attacking_the_player():
    game = side_up(player("Berserker"), player(hand=3))
    game.attack("Berserker", "player_1")
    assert game.is_tapped("Berserker")


def test_frenzy_counts_once_more_if_its_unit_dies_in_the_fight():
    game = side_up(player("Berserker+Sentry"), player("Brute", "Wolf"))
    game.attack("Berserker+Sentry", "Brute")
    game.attack("Sentry", "Wolf")
    assert (game.squads(1), game.is_tapped("Sentry")) == ([], True)


def test_frenzy_does_not_keep_a_defender_untapped():
    assert fight("Wolf", "Berserker").is_tapped("Berserker")


def test_guard_keeps_a_whole_squad_from_attacking_but_not_from_casting():
    game = first_edition(player("Scholar+Brute-Wall", lands="U"))
    assert set(game.moves()) == {"pass", "activate Scholar+Brute-Wall"}


@pytest.mark.parametrize(
    ("attacker", "defender", "left"),
    [
        pytest.param("Brute+Brute", shielded("Wolf"), ("Brute", "Wolf"), id="stops a whole blow"),
        pytest.param("Assassin", shielded("Wolf"), ("", "Wolf"), id="stops deathtouch"),
        pytest.param(shielded("Wolf"), "Assassin", ("Wolf", ""), id="stops retaliation"),
        pytest.param(shielded("Wolf"), "Duelist", ("Wolf", ""), id="stops first strike"),
    ],
)
def test_a_shield(attacker, defender, left):
    assert survivors(attacker, defender) == left


def test_each_blow_uses_one_shield_even_a_harmless_blow():
    assert fight("Wolf", shielded("Troll", 2)).permanent("Troll")["shields"] == 1


def test_a_shield_is_kept_if_no_blow_comes():
    assert fight(shielded("Duelist"), "Brute").permanent("Duelist")["shields"] == 1


def reinforce(game, squad, name="Pack Wolf", colour="G"):
    game.play(f"cast {name}", f"colour {colour}", f"choose {squad}", "draw pile-1")


def test_reinforcement_must_go_to_one_of_your_squads_even_with_shroud():
    game = side_up(
        player("Phantom", tapped("Troll"), hand=["Pack Wolf"], lands="G"), player("Brute")
    )
    game.play("cast Pack Wolf", "colour G")
    assert set(game.moves()) == {"choose Phantom", "choose Troll"}


def test_reinforcement_attacks_at_once_with_a_ready_squad():
    game = side_up(player("Flyer", hand=["Pack Wolf"], lands="G"), player("Brute", hand=3))
    reinforce(game, "Flyer")
    game.attack("Flyer+Pack Wolf", "player_1")
    assert game.life() == [1, 1]


@pytest.mark.parametrize("name", ["Pack Wolf", "Pack Wolf-Raider"])
def test_reinforcement_leaves_an_older_tapped_squad_tapped(name):
    game = side_up(player(tapped("Flyer"), hand=[name], lands="RG"))
    reinforce(game, "Flyer", name)
    assert game.is_tapped(f"Flyer+{name}")


def test_reinforcement_with_haste_readies_this_turns_squad():
    game = side_up(player(hand=["Flyer", "Pack Wolf-Raider"], lands="URG"))
    game.cast_units("Flyer")
    reinforce(game, "Flyer", "Pack Wolf-Raider")
    assert game.offered("attack") == {"Flyer+Pack Wolf-Raider"}


def test_reinforcing_an_older_squad_does_not_draw_later_units_to_it():
    game = side_up(player("Flyer", hand=["Pack Wolf", "Brute"], lands="GG"))
    reinforce(game, "Flyer")
    game.cast_units("Brute")
    assert game.squads(0) == ["Brute", "Flyer+Pack Wolf"]


def test_reinforcement_with_no_squad_starts_this_turns():
    game = side_up(player(hand=["Pack Wolf", "Brute"], lands="GG"))
    game.play("cast Pack Wolf", "colour G", "draw pile-1")
    game.cast_units("Brute")
    assert game.squads(0) == ["Pack Wolf+Brute"]
