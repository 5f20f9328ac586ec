"""Steps, priority and the stack."""

import pytest

from tests.scenario import lands, player, setup, tapped

BOLT = player("Mountain", hand=["Lightning Bolt"])


def windows(game, seat):
    """The substeps of this turn in which a seat gets priority, if everyone attacks and passes."""
    found = []
    while game.turn == 1:
        if game.asked() == "priority" and game.player == seat:
            found.append(game.view(None)["substep"])
        moves = game.moves()
        eager = [move for move in moves if move.startswith(("attack", "choose"))]
        game.play(eager[0] if eager else "pass")
    return found


def test_every_step_gives_priority_when_asked_always():
    game = setup(player("White Knight"), step="upkeep")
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
    me = player("Mountain", "Tarpan", hand=["Lightning Bolt"])
    combat = ["declare attackers", "declare blockers"]
    game = setup(me, BOLT, step="upkeep", ask="useful")
    assert windows(game.clone(), 0) == ["first main", *combat, "second main"]
    assert windows(game, 1) == [*combat, "end"]


def test_a_tapper_is_also_asked_before_attackers_are_declared():
    game = setup(player("Tarpan"), player("Gideon's Lawkeeper", "Plains"), ask="useful")
    assert (game.player, game.view(1)["substep"]) == (1, "beginning of combat")


def test_a_seat_with_mana_floating_is_asked_before_it_drains():
    me = player("Swamp", "Tarpan", hand=["Dark Ritual", "Disfigure"])
    game = setup({}, me, step="end", ask="useful")
    game.play("cast Dark Ritual")
    assert (game.mana_pool(1), game.view(1)["step"]) == ("BBB", "end")
    game.play("pass")
    assert game.mana_pool(1) == ""


def test_the_stack_resolves_last_in_first_out():
    game = setup(BOLT, player("Forest", "Runeclaw Bear", hand=["Giant Growth"]))
    game.play("cast Lightning Bolt", "target Runeclaw Bear")
    assert game.player == 0
    game.give_priority(1)
    game.play("cast Giant Growth", "target Runeclaw Bear", "pass", "pass")
    assert game.player == 0
    assert [spell["name"] for spell in game.view(0)["stack"]] == ["Lightning Bolt"]
    game.resolve()
    assert game.damage("Runeclaw Bear") == 3
    game.next_turn()
    assert (game.stats("Runeclaw Bear"), game.damage("Runeclaw Bear")) == ((2, 2), 0)


def test_sorceries_creatures_and_lands_wait_for_an_empty_stack_in_ones_own_main_phase():
    hand = ["Shock", "Pyroclasm", "Raging Goblin", "Mountain", "Briarpack Alpha"]
    seat = player(hand=hand, lands="RRGGG")
    game = setup(seat, seat)
    assert len(game.moves()) == 6
    game.play("cast Shock", "target player_1")
    assert list(game.moves()) == ["pass", "cast Briarpack Alpha"]
    game.resolve()
    game.play("pass")
    assert list(game.moves()) == ["pass", "cast Shock", "cast Briarpack Alpha"]


def test_one_land_a_turn():
    game = setup(player(hand=lands("UU")))
    game.play("play Island")
    assert list(game.moves()) == ["pass"]


def test_only_the_active_player_untaps():
    seat = player(tapped("Island"))
    game = setup(seat, seat)
    game.end_turn().pass_until("upkeep")
    assert [game.is_tapped("Island", seat) for seat in (0, 1)] == [True, False]


def test_the_active_player_discards_down_to_seven():
    game = setup(player(hand=lands("WWWUUUBBB")), player(hand=lands("G" * 9)), step="end")
    game.play("pass", "pass", "choose Swamp", "choose Plains")
    assert (game.turn, game.graveyard(0)) == (2, ["Swamp", "Plains"])
    assert len(game.hand(1)) == 9


def test_a_trigger_in_the_cleanup_step_gives_priority_and_another_cleanup():
    game = setup(player(hand=lands("W" * 8)), player("Liliana's Caress"), step="end")
    game.play("pass", "pass", "choose Plains")
    assert (game.view(0)["substep"], game.asked()) == ("cleanup", "priority")
    game.resolve()
    game.play("pass", "pass")
    assert (game.turn, game.life()) == (2, [18, 20])


def test_the_active_players_triggers_resolve_last():
    warden = player("Soul Warden", "Forest", hand=["Llanowar Elves"])
    game = setup(warden, warden)
    game.play("cast Llanowar Elves", "pass", "pass")
    assert [spell["controller"] for spell in game.view(0)["stack"]] == [0, 1]


@pytest.mark.parametrize("first", ["Soul Warden", "Elvish Visionary"])
def test_a_player_orders_their_triggers_top_first(first):
    game = setup(player("Soul Warden", hand=["Elvish Visionary"], lands="GG"))
    game.play("cast Elvish Visionary", "pass", "pass", f"choose {first}")
    assert game.view(0)["stack"][-1]["name"] == first


def test_creatures_that_die_together_see_each_other_die():
    game = setup(player("Blood Artist", "Gray Ogre", hand=["Pyroclasm"], lands="RR"))
    game.cast("Pyroclasm", "target player_1", "target player_1")
    assert game.life() == [22, 18]


def test_an_ability_resolves_after_its_source_has_gone():
    game = setup(player("Prodigal Pyromancer"), BOLT)
    game.play("activate Prodigal Pyromancer", "target player_1", "pass")
    game.cast("Lightning Bolt", "target Prodigal Pyromancer")
    assert (game.life(), game.battlefield(0)) == ([20, 19], [])


def test_summoning_sickness_lasts_until_the_controllers_next_turn_begins():
    game = setup(player(hand=["Prodigal Pyromancer"], lands="RRR"))
    game.cast("Prodigal Pyromancer")
    game.next_turn()
    game.give_priority(0)
    assert "activate Prodigal Pyromancer" not in game.moves()
    game.end_turn().pass_until("upkeep")
    assert "activate Prodigal Pyromancer" in game.moves()


def test_an_extra_turn_does_not_change_the_order():
    game = setup(player(hand=["Time Warp"], lands="UUUUU"), {}, {})
    game.cast("Time Warp", "target player_2")
    order = []
    for _ in range(4):
        game.end_turn().pass_until("upkeep")
        order.append(game.view(0)["active"])
    assert order == [2, 1, 2, 0]


def test_both_players_at_zero_is_a_draw():
    game = setup(player(hand=["Earthquake"], lands="RRR", life=2), {"life": 1})
    game.cast("Earthquake", "number 2")
    assert (game.is_over, game.truncated, game.returns()) == (True, False, [0, 0])


def test_lifelink_saves_before_state_based_actions():
    game = setup(player("Gray Ogre", "Tarpan"), player("Child of Night", life=2))
    game.declare_attackers("Gray Ogre", "Tarpan")
    game.pass_until("declare blockers")
    game.play("block Child of Night", "choose Tarpan", "pass", "pass", "pass")
    assert (game.life()[1], game.is_over) == (2, False)
