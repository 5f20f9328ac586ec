"""Calling a Rainbow, its three Bridges, and Interference."""

import pytest

from tests.scenario import lands, player, setup
from tests.scenario.rainbow import COLOURED, LIBRARIES, NO_MAIN, rainbow_mana

LEVELS = [
    ["deck", "prevention", "healing"],
    ["grave", "protection", "interference"],
    ["enemy", "invulnerability", "visions"],
]


def with_mana_for(level, *others, hand=(), extra=(), **options):
    me = player(*rainbow_mana(level), *extra, hand=hand)
    return setup(me, *others, **{"preset": "rainbow"} | options)


def with_work_for_every_effect(mana):
    """Seat 1 has a creature, a graveyard and this mana, and may answer a spell."""
    me = player("Mountain", hand=["Shock"])
    game = setup(me, player("Tarpan", *mana, graveyard=["Fog"]), preset="rainbow")
    game.play("cast Shock", "target player_1", "pass")
    return game


@pytest.mark.parametrize(
    ("mana", "level"),
    [
        (lands("WUBR" * 4), 0),
        ([*lands("WUBR"), "Sol Ring"], 0),
        ([*lands("WUB"), "Taiga"], 0),
        ([*lands("WUB"), "Taiga", "Birds of Paradise"], 1),
        (rainbow_mana(1), 1),
        (lands("WUBR" * 3 + "G"), 1),
        (rainbow_mana(2), 2),
        (lands("WUBR" * 4 + "GG"), 2),
        (rainbow_mana(3), 3),
    ],
)
def test_each_level_takes_one_more_mana_of_every_colour(mana, level):
    game = with_work_for_every_effect(mana)
    assert set(game.offered("rainbow")) == {name for each in LEVELS[:level] for name in each}


@pytest.mark.parametrize(
    ("effect", "level"), [(name, level) for level, each in enumerate(LEVELS, 1) for name in each]
)
def test_an_effect_taps_just_the_mana_of_its_level(effect, level):
    game = with_work_for_every_effect(rainbow_mana(4))
    game.play(f"rainbow {effect}")
    assert game.untapped(1) == sorted(["Tarpan", *rainbow_mana(4 - level)])
    assert game.mana_pool(1) == ""


def test_there_is_no_rainbow_without_the_extension():
    assert with_mana_for(3, preset="hydra").offered("rainbow") == set()


def test_an_effect_with_nothing_to_act_on_is_not_offered():
    game = with_mana_for(3, libraries={name: [] for name in LIBRARIES})
    assert {"deck", "grave", "enemy", "interference"}.isdisjoint(game.offered("rainbow"))
    assert "rainbow prevention" in game.moves()


def test_each_player_has_one_rainbow_in_every_turn_whoever_is_active():
    game = with_mana_for(2, player(*rainbow_mana(2)), {})
    game.do("rainbow deck", "draw red-land")
    assert game.offered("rainbow") == set()
    assert game.observed(1, "seats")["rainbow_called"] == [0, 0, 1]
    game.give_priority(1)
    game.do("rainbow deck", "draw red-land")
    game.give_priority(1)
    assert game.offered("rainbow") == set()
    game.end_turn().pass_until("upkeep")
    assert "rainbow deck" in game.moves()
    game.give_priority(0)
    assert "rainbow deck" in game.moves()


def test_a_clone_has_its_own_rainbow():
    game = with_mana_for(2)
    game.clone().do("rainbow deck", "draw red-land")
    game.do("rainbow deck", "draw red-land")
    assert game.clone().offered("rainbow") == set()


def test_by_default_a_seat_that_could_only_call_a_rainbow_is_asked_about_a_spell():
    me = player(hand=["Lava Axe"], lands="RRRRR")
    game = setup(me, player(*rainbow_mana(1)), preset="rainbow", ask="useful")
    game.play("cast Lava Axe", "target player_1")
    assert (game.player, list(game.offered("rainbow"))) == (1, LEVELS[0])


def test_a_rainbow_waits_on_the_stack_where_no_counterspell_can_touch_it():
    counters = ["Counterspell", "Cancel", "Negate", "Mana Leak", "Syncopate"]
    them = player(*lands("UUUUR"), "Judge's Familiar", hand=[*counters, "Shock"])
    game = with_mana_for(1, them)
    game.play("rainbow deck", "pass")
    assert (game.stack(), game.view(1)["stack"][0]["effect"]) == (["Rainbow"], "deck")
    assert set(game.moves()) == {"pass", "cast Shock"}


def test_a_rainbow_is_no_spell_and_leaves_no_card():
    game = with_mana_for(1, extra=["Thalia, Guardian of Thraben", "Young Pyromancer"])
    game.play("rainbow deck")
    assert game.stack() == ["Rainbow"]
    game.resolve("draw red-land")
    assert game.graveyard(0) == []


def test_a_signet_can_help_to_pay():
    game = setup(player(*lands("BRG"), "Reliquary Tower", "Azorius Signet"), preset="rainbow")
    game.play("activate Azorius Signet")
    game.do("rainbow deck", "draw red-land")
    assert game.hand(0) == ["Mountain"]


def test_a_bridge_to_a_deck_draws_from_any_library_for_nothing_more():
    game = with_mana_for(2, libraries={"black-nonland": ["Murder"]})
    game.play("rainbow deck", "pass", "pass")
    assert (list(game.offered("draw")), game.observed(0, "decision")["draw"]) == (LIBRARIES, 2)
    game.play("draw black-nonland")
    assert (game.hand(0), game.known_hand(1, 0)) == (["Murder"], [])
    assert (game.untapped(), game.asked()) == (sorted(rainbow_mana(1)), "priority")


@pytest.mark.parametrize(("step", "playable"), [("upkeep", True), ("draw", False), ("main", True)])
@pytest.mark.parametrize("bridge", [("deck", "draw red-land"), ("grave", "choose Mountain")])
def test_a_land_from_a_bridge_locks_only_in_ones_own_draw_step(bridge, step, playable):
    game = with_mana_for(2, {"graveyard": ["Mountain"]}, step=step)
    if step == "draw":
        game.play("draw main-nonland")
    game.do(f"rainbow {bridge[0]}", *bridge[1:])
    game.pass_until("main")
    assert ("play Mountain" in game.moves()) == playable


def test_a_bridge_to_a_deck_that_is_declined_loses_nobody_the_game():
    game = with_mana_for(1, libraries=NO_MAIN, empty_library_loses=True)
    game.do("rainbow deck", "pass")
    assert (game.asked(), game.hand()) == ("priority", [])


def test_exposing_at_a_bridge_still_costs_its_mana():
    game = with_mana_for(1, extra=["Reliquary Tower"], promiscuous="tricky")
    game.do("rainbow deck", "expose-with C", "expose red-land", "draw red-land")
    assert (game.hand(0), game.untapped(), game.mana_pool()) == (["Mountain"], [], "")


def test_a_double_at_a_bridge_is_paid_in_full():
    game = with_mana_for(1, extra=lands("GGGG"), funny=True)
    green = [move for name in COLOURED[-2:] for move in (f"draw {name}", "call G", "call G")]
    game.do("rainbow deck", "double", *green)
    assert (len(game.hand(0)), game.untapped()) == (2, [])


def test_a_bridge_to_a_grave_offers_the_top_card_of_each_graveyard():
    seats = [{"graveyard": ["Murder", "Fog"]}, {"graveyard": ["Duress", "Shock"]}]
    game = setup(player(*rainbow_mana(2), graveyard=["Ponder"]), *seats, preset="rainbow")
    game.play("rainbow grave", "pass", "pass", "pass")
    assert set(game.moves()) == {"choose Ponder", "choose Fog", "choose Shock"}
    game.play("choose Shock")
    assert (game.known_hand(1, 0), game.graveyard(2)) == (["Shock"], ["Duress"])


def test_a_card_from_a_grave_is_drawn_and_so_belongs_to_the_drawer():
    game = with_mana_for(2, {"graveyard": ["Shock"]}, extra=["Mountain", "Lorescale Coatl"])
    game.do("rainbow grave", "choose Shock")
    game.cast("Shock", "target player_1")
    assert (game.graveyard(0), game.graveyard(1)) == (["Shock"], [])
    assert game.permanent("Lorescale Coatl")["counters"] == {"+1/+1": 1}


def test_a_response_buries_the_card_that_a_bridge_was_after():
    game = with_mana_for(2, player("Forest", hand=["Fog"], graveyard=["Murder"]))
    game.play("rainbow grave", "pass")
    game.cast("Fog", "choose Fog")
    assert game.hand(0) == ["Fog"]


def test_a_bridge_to_graves_that_have_been_emptied_does_nothing():
    game = with_mana_for(2, player(lands="UUU", graveyard=["Think Twice"]))
    game.play("rainbow grave", "pass")
    game.cast("Think Twice", "draw main-land")
    assert game.hand(0) == []


def test_a_bridge_to_an_enemy_gets_one_of_your_creatures_past_the_blockers_for_a_turn():
    game = with_mana_for(3, player("Fog Bank"), extra=["Craw Wurm", "Tarpan"])
    game.play("rainbow enemy")
    assert set(game.moves()) == {"target Craw Wurm", "target Tarpan"}
    game.resolve("target Craw Wurm")
    game.declare_attackers("Craw Wurm", "Tarpan")
    game.pass_until("declare blockers")
    game.play("block Fog Bank")
    assert list(game.moves()) == ["choose Tarpan"]
    game.play("choose Tarpan", "pass")
    game.next_turn()
    game.next_turn()
    game.attack("Craw Wurm", blocks=[("Fog Bank", "Craw Wurm")])
    assert game.life() == [20, 14]


def facing(spell, *answers, mana, graveyard=()):
    """Seat 1 may answer a spell with a Rainbow of level 2."""
    hand = [] if graveyard else [spell]
    me = player(*mana, hand=hand, graveyard=list(graveyard))
    game = setup(me, player(*rainbow_mana(2)), preset="rainbow")
    game.play(f"cast {spell}", *answers, "pass")
    return game


@pytest.mark.parametrize("spell", ["Divination", "Craw Wurm", "Great Sable Stag"])
def test_interference_cancels_any_spell_before_anyone_can_answer(spell):
    game = facing(spell, mana=rainbow_mana(2))
    game.play("rainbow interference")
    assert (game.stack(), game.graveyard(0), game.player) == ([], [spell], 1)
    game.resolve()
    assert (game.hand(0), game.battlefield(0)) == ([], rainbow_mana(2))


def test_interference_exiles_a_spell_that_was_flashed_back():
    game = facing("Think Twice", mana=lands("UUU"), graveyard=["Think Twice"])
    game.play("rainbow interference")
    assert (game.graveyard(0), game.exile(0)) == ([], ["Think Twice"])


def test_interference_cancels_an_ability_and_leaves_its_source():
    game = setup(player("Prodigal Pyromancer"), player(*rainbow_mana(2)), preset="rainbow")
    game.play("activate Prodigal Pyromancer", "target player_1", "pass")
    game.do("rainbow interference")
    assert (game.life(), game.battlefield(0)) == ([20, 20], ["Prodigal Pyromancer"])


def test_interference_takes_only_the_top_and_cannot_be_interfered_with():
    mana = player(*rainbow_mana(2))
    game = with_mana_for(0, mana, mana, hand=["Lava Axe", "Shock"], extra=lands("R" * 6))
    game.play("cast Lava Axe", "target player_1", "cast Shock", "target player_2", "pass")
    game.play("rainbow interference")
    assert game.stack() == ["Lava Axe"]
    game.play("pass")
    game.do("rainbow interference")
    assert (game.life(), game.graveyard(0)) == ([20] * 3, ["Shock", "Lava Axe"])


def test_interference_cancels_a_rainbow_which_still_counts_as_called():
    game = with_mana_for(2, player(*rainbow_mana(2)))
    game.play("rainbow deck", "pass")
    game.do("rainbow interference")
    game.give_priority(0)
    assert (game.hand(0), game.graveyard(0)) == ([], [])
    assert (game.offered("rainbow"), game.untapped()) == (set(), sorted(rainbow_mana(1)))


@pytest.mark.parametrize(
    "moves",
    [["rainbow healing"], ["rainbow deck", *["pass"] * 3], ["rainbow visions", *["pass"] * 3]],
)
def test_a_rainbow_leaves_with_a_caller_who_forfeits(moves):
    game = with_mana_for(3, {}, {})
    game.play(*moves)
    game.forfeit()
    assert (game.stack(), game.player, game.asked()) == ([], 1, "priority")
