"""Steps, priority and the stack."""

import pytest

from tests.table import (
    advance,
    asked,
    attack,
    cast,
    give_priority,
    lands,
    life,
    next_turn,
    permanent,
    play,
    player,
    resolve,
    setup,
    stats,
    zone,
)

BOLT = {"hand": ["Lightning Bolt"], "battlefield": ["Mountain"]}


def windows(game, seat):
    """The substeps of this turn in which a seat gets priority, if everyone attacks and passes."""
    found = []
    while game.turn == 1:
        if asked(game) == "priority" and game.player == seat:
            found.append(game.view(None)["substep"])
        moves = game.moves()
        eager = [move for move in moves if move.startswith(("attack", "choose"))]
        game.play(eager[0] if eager else "pass")
    return found


def test_every_step_gives_priority_when_asked_always():
    game = setup({"battlefield": ["White Knight"]}, step="upkeep")
    assert windows(game, 1) == [
        *("upkeep", "draw", "first main", "beginning of combat", "declare attackers"),
        *("declare blockers", "first-strike damage", "combat damage", "end of combat"),
        *("second main", "end"),
    ]


def test_without_attackers_the_blocking_and_damage_steps_are_skipped():
    assert windows(setup(step="combat"), 0) == [
        *("beginning of combat", "declare attackers", "end of combat", "second main", "end")
    ]


def test_by_default_a_seat_is_asked_only_where_it_matters():
    me = {"hand": ["Lightning Bolt"], "battlefield": ["Mountain", "Tarpan"]}
    combat = ["declare attackers", "declare blockers"]
    game = setup(me, BOLT, step="upkeep", ask="useful")
    assert windows(game.clone(), 0) == ["first main", *combat, "second main"]
    assert windows(game, 1) == [*combat, "end"]


def test_a_tapper_is_also_asked_before_attackers_are_declared():
    game = setup(
        {"battlefield": ["Tarpan"]}, {"battlefield": ["Gideon's Lawkeeper", "Plains"]}, ask="useful"
    )
    assert (game.player, game.view(1)["substep"]) == (1, "beginning of combat")


def test_a_seat_with_mana_floating_is_asked_before_it_drains():
    me = {"hand": ["Dark Ritual", "Disfigure"], "battlefield": ["Swamp", "Tarpan"]}
    game = setup({}, me, step="end", ask="useful")
    game.play("cast Dark Ritual")
    assert (player(game, 1)["pool"], game.view(1)["step"]) == ("BBB", "end")
    game.play("pass")
    assert player(game, 1)["pool"] == ""


def test_the_stack_resolves_last_in_first_out():
    game = setup(BOLT, {"hand": ["Giant Growth"], "battlefield": ["Forest", "Runeclaw Bear"]})
    play(game, "cast Lightning Bolt", "target Runeclaw Bear")
    assert game.player == 0
    give_priority(game, 1)
    play(game, "cast Giant Growth", "target Runeclaw Bear", "pass", "pass")
    assert (game.player, [spell["name"] for spell in game.view(0)["stack"]]) == (
        0,
        ["Lightning Bolt"],
    )
    resolve(game)
    assert permanent(game, "Runeclaw Bear")["damage"] == 3
    next_turn(game)
    assert (stats(game, "Runeclaw Bear"), permanent(game, "Runeclaw Bear")["damage"]) == ((2, 2), 0)


def test_sorceries_creatures_and_lands_wait_for_an_empty_stack_in_ones_own_main_phase():
    hand = ["Shock", "Pyroclasm", "Raging Goblin", "Mountain", "Briarpack Alpha"]
    seat = {"hand": hand, "battlefield": lands("RRGGG")}
    game = setup(seat, seat)
    assert len(game.moves()) == 6
    play(game, "cast Shock", "target player_1")
    assert list(game.moves()) == ["pass", "cast Briarpack Alpha"]
    resolve(game)
    game.play("pass")
    assert list(game.moves()) == ["pass", "cast Shock", "cast Briarpack Alpha"]


def test_one_land_a_turn():
    game = setup({"hand": lands("UU")})
    game.play("play Island")
    assert list(game.moves()) == ["pass"]


def test_only_the_active_player_untaps():
    seat = {"battlefield": [{"name": "Island", "tapped": True}]}
    game = setup(seat, seat)
    next_turn(game, "upkeep")
    assert [permanent(game, "Island", seat)["tapped"] for seat in (0, 1)] == [True, False]


def test_the_active_player_discards_down_to_seven():
    game = setup({"hand": lands("WWWUUUBBB")}, {"hand": lands("G" * 9)}, step="end")
    play(game, "pass", "pass", "choose Swamp", "choose Plains")
    assert (game.turn, zone(game, 0, "graveyard")) == (2, ["Swamp", "Plains"])
    assert len(zone(game, 1, "hand")) == 9


def test_a_trigger_in_the_cleanup_step_gives_priority_and_another_cleanup():
    game = setup({"hand": lands("W" * 8)}, {"battlefield": ["Liliana's Caress"]}, step="end")
    play(game, "pass", "pass", "choose Plains")
    assert (game.view(0)["substep"], asked(game)) == ("cleanup", "priority")
    resolve(game)
    play(game, "pass", "pass")
    assert (game.turn, life(game)) == (2, [18, 20])


def test_the_active_players_triggers_resolve_last():
    warden = {"battlefield": ["Soul Warden", "Forest"], "hand": ["Llanowar Elves"]}
    game = setup(warden, warden)
    play(game, "cast Llanowar Elves", "pass", "pass")
    assert [spell["controller"] for spell in game.view(0)["stack"]] == [0, 1]


@pytest.mark.parametrize("first", ["Soul Warden", "Elvish Visionary"])
def test_a_player_orders_their_triggers_top_first(first):
    game = setup({"battlefield": ["Soul Warden", *lands("GG")], "hand": ["Elvish Visionary"]})
    play(game, "cast Elvish Visionary", "pass", "pass", f"choose {first}")
    assert game.view(0)["stack"][-1]["name"] == first


def test_creatures_that_die_together_see_each_other_die():
    game = setup(
        {"battlefield": ["Blood Artist", "Gray Ogre", *lands("RR")], "hand": ["Pyroclasm"]}
    )
    cast(game, "Pyroclasm", "target player_1", "target player_1")
    assert life(game) == [22, 18]


def test_an_ability_resolves_after_its_source_has_gone():
    game = setup({"battlefield": ["Prodigal Pyromancer"]}, BOLT)
    play(game, "activate Prodigal Pyromancer", "target player_1", "pass")
    cast(game, "Lightning Bolt", "target Prodigal Pyromancer")
    assert (life(game), zone(game, 0, "battlefield")) == ([20, 19], [])


def test_summoning_sickness_lasts_until_the_controllers_next_turn_begins():
    game = setup({"battlefield": lands("RRR"), "hand": ["Prodigal Pyromancer"]})
    cast(game, "Prodigal Pyromancer")
    next_turn(game)
    give_priority(game, 0)
    assert "activate Prodigal Pyromancer" not in game.moves()
    next_turn(game, "upkeep")
    assert "activate Prodigal Pyromancer" in game.moves()


def test_an_extra_turn_does_not_change_the_order():
    game = setup({"battlefield": lands("UUUUU"), "hand": ["Time Warp"]}, {}, {})
    cast(game, "Time Warp", "target player_2")
    order = []
    for _ in range(4):
        next_turn(game, "upkeep")
        order.append(game.view(0)["active"])
    assert order == [2, 1, 2, 0]


def test_both_players_at_zero_is_a_draw():
    game = setup({"life": 2, "battlefield": lands("RRR"), "hand": ["Earthquake"]}, {"life": 1})
    cast(game, "Earthquake", "number 2")
    assert (game.is_over, game.truncated, game.returns()) == (True, False, [0, 0])


def test_lifelink_saves_before_state_based_actions():
    game = setup(
        {"battlefield": ["Gray Ogre", "Tarpan"]}, {"life": 2, "battlefield": ["Child of Night"]}
    )
    attack(game, "Gray Ogre", "Tarpan")
    advance(game, "declare blockers")
    play(game, "block Child of Night", "choose Tarpan", "pass", "pass", "pass")
    assert (life(game)[1], game.is_over) == (2, False)
