"""Calling a Rainbow, its three Bridges, and Interference."""

import pytest

from tests.hydra_env.variants.rainbow.scenes import (
    COLOURED,
    LIBRARIES,
    NO_MAIN,
    fields,
    known_hand,
    offered,
    pool,
    rainbow,
    rainbow_mana,
    untapped,
)
from tests.table import (
    advance,
    asked,
    attack,
    cast,
    fight,
    give_priority,
    lands,
    life,
    next_turn,
    permanent,
    play,
    resolve,
    setup,
    zone,
)

LEVELS = [
    ["deck", "prevention", "healing"],
    ["grave", "protection", "interference"],
    ["enemy", "invulnerability", "visions"],
]


def table(level, *others, hand=(), extra=(), **options):
    me = {"hand": list(hand), "battlefield": [*rainbow_mana(level), *extra]}
    return setup(me, *others, **{"preset": "rainbow"} | options)


def with_work_for_every_effect(mana):
    """Seat 1 has a creature, a graveyard and this mana, and may answer a spell."""
    me = {"hand": ["Shock"], "battlefield": ["Mountain"]}
    game = setup(me, {"battlefield": ["Tarpan", *mana], "graveyard": ["Fog"]}, preset="rainbow")
    play(game, "cast Shock", "target player_1", "pass")
    return game


def stack(game):
    return [each["name"] for each in game.view(0)["stack"]]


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
    assert set(offered(game, "rainbow")) == {name for each in LEVELS[:level] for name in each}


@pytest.mark.parametrize(
    ("effect", "level"), [(name, level) for level, each in enumerate(LEVELS, 1) for name in each]
)
def test_an_effect_taps_just_the_mana_of_its_level(effect, level):
    game = with_work_for_every_effect(rainbow_mana(4))
    game.play(f"rainbow {effect}")
    assert (untapped(game, 1), pool(game, 1)) == (sorted(["Tarpan", *rainbow_mana(4 - level)]), "")


def test_there_is_no_rainbow_without_the_extension():
    assert offered(table(3, preset="hydra"), "rainbow") == []


def test_an_effect_with_nothing_to_act_on_is_not_offered():
    game = table(3, libraries={name: [] for name in LIBRARIES})
    assert {"deck", "grave", "enemy", "interference"}.isdisjoint(offered(game, "rainbow"))
    assert "rainbow prevention" in game.moves()


def test_each_player_has_one_rainbow_in_every_turn_whoever_is_active():
    game = table(2, {"battlefield": rainbow_mana(2)}, {})
    rainbow(game, "deck", "draw red-land")
    assert offered(game, "rainbow") == []
    assert fields(game, 1, "seats")["rainbow_called"] == [0, 0, 1]
    give_priority(game, 1)
    rainbow(game, "deck", "draw red-land")
    give_priority(game, 1)
    assert offered(game, "rainbow") == []
    next_turn(game, "upkeep")
    assert "rainbow deck" in game.moves()
    give_priority(game, 0)
    assert "rainbow deck" in game.moves()


def test_a_clone_has_its_own_rainbow():
    game = table(2)
    rainbow(game.clone(), "deck", "draw red-land")
    rainbow(game, "deck", "draw red-land")
    assert offered(game.clone(), "rainbow") == []


def test_by_default_a_seat_that_could_only_call_a_rainbow_is_asked_about_a_spell():
    me = {"hand": ["Lava Axe"], "battlefield": lands("RRRRR")}
    game = setup(me, {"battlefield": rainbow_mana(1)}, preset="rainbow", ask="useful")
    play(game, "cast Lava Axe", "target player_1")
    assert (game.player, offered(game, "rainbow")) == (1, LEVELS[0])


def test_a_rainbow_waits_on_the_stack_where_no_counterspell_can_touch_it():
    counters = ["Counterspell", "Cancel", "Negate", "Mana Leak", "Syncopate"]
    them = {"hand": [*counters, "Shock"], "battlefield": [*lands("UUUUR"), "Judge's Familiar"]}
    game = table(1, them)
    play(game, "rainbow deck", "pass")
    assert (stack(game), game.view(1)["stack"][0]["effect"]) == (["Rainbow"], "deck")
    assert set(game.moves()) == {"pass", "cast Shock"}


def test_a_rainbow_is_no_spell_and_leaves_no_card():
    game = table(1, extra=["Thalia, Guardian of Thraben", "Young Pyromancer"])
    game.play("rainbow deck")
    assert stack(game) == ["Rainbow"]
    resolve(game, "draw red-land")
    assert zone(game, 0, "graveyard") == []


def test_a_signet_can_help_to_pay():
    game = setup(
        {"battlefield": [*lands("BRG"), "Reliquary Tower", "Azorius Signet"]}, preset="rainbow"
    )
    game.play("activate Azorius Signet")
    rainbow(game, "deck", "draw red-land")
    assert zone(game, 0, "hand") == ["Mountain"]


def test_a_bridge_to_a_deck_draws_from_any_library_for_nothing_more():
    game = table(2, libraries={"black-nonland": ["Murder"]})
    play(game, "rainbow deck", "pass", "pass")
    assert (offered(game, "draw"), fields(game, 0, "decision")["draw"]) == (LIBRARIES, 2)
    game.play("draw black-nonland")
    assert (zone(game, 0, "hand"), known_hand(game, 1, 0)) == (["Murder"], [])
    assert (untapped(game), asked(game)) == (sorted(rainbow_mana(1)), "priority")


@pytest.mark.parametrize(("step", "playable"), [("upkeep", True), ("draw", False), ("main", True)])
@pytest.mark.parametrize("bridge", [("deck", "draw red-land"), ("grave", "choose Mountain")])
def test_a_land_from_a_bridge_locks_only_in_ones_own_draw_step(bridge, step, playable):
    game = table(2, {"graveyard": ["Mountain"]}, step=step)
    if step == "draw":
        game.play("draw main-nonland")
    rainbow(game, *bridge)
    advance(game, "main")
    assert ("play Mountain" in game.moves()) == playable


def test_a_bridge_to_a_deck_that_is_declined_loses_nobody_the_game():
    game = table(1, libraries=NO_MAIN, empty_library_loses=True)
    rainbow(game, "deck", "pass")
    assert not game.is_over


def test_exposing_at_a_bridge_still_costs_its_mana():
    game = table(1, extra=["Reliquary Tower"], promiscuous="tricky")
    rainbow(game, "deck", "expose-with C", "expose red-land", "draw red-land")
    assert (zone(game, 0, "hand"), untapped(game), pool(game)) == (["Mountain"], [], "")


def test_a_double_at_a_bridge_is_paid_in_full():
    game = table(1, extra=lands("GGGG"), funny=True)
    green = [move for name in COLOURED[-2:] for move in (f"draw {name}", "call G", "call G")]
    rainbow(game, "deck", "double", *green)
    assert (len(zone(game, 0, "hand")), untapped(game)) == (2, [])


def test_a_bridge_to_a_grave_offers_the_top_card_of_each_graveyard():
    seats = [{"graveyard": ["Murder", "Fog"]}, {"graveyard": ["Duress", "Shock"]}]
    game = setup(
        {"battlefield": rainbow_mana(2), "graveyard": ["Ponder"]}, *seats, preset="rainbow"
    )
    play(game, "rainbow grave", "pass", "pass", "pass")
    assert set(game.moves()) == {"choose Ponder", "choose Fog", "choose Shock"}
    game.play("choose Shock")
    assert (known_hand(game, 1, 0), zone(game, 2, "graveyard")) == (["Shock"], ["Duress"])


def test_a_card_from_a_grave_is_drawn_and_so_belongs_to_the_drawer():
    game = table(2, {"graveyard": ["Shock"]}, extra=["Mountain", "Lorescale Coatl"])
    rainbow(game, "grave", "choose Shock")
    cast(game, "Shock", "target player_1")
    assert (zone(game, 0, "graveyard"), zone(game, 1, "graveyard")) == (["Shock"], [])
    assert permanent(game, "Lorescale Coatl")["counters"] == {"+1/+1": 1}


def test_a_response_buries_the_card_that_a_bridge_was_after():
    game = table(2, {"graveyard": ["Murder"], "hand": ["Fog"], "battlefield": ["Forest"]})
    play(game, "rainbow grave", "pass")
    cast(game, "Fog", "choose Fog")
    assert zone(game, 0, "hand") == ["Fog"]


def test_a_bridge_to_graves_that_have_been_emptied_does_nothing():
    game = table(2, {"graveyard": ["Think Twice"], "battlefield": lands("UUU")})
    play(game, "rainbow grave", "pass")
    cast(game, "Think Twice", "draw main-land")
    assert zone(game, 0, "hand") == []


def test_a_bridge_to_an_enemy_gets_one_of_your_creatures_past_the_blockers_for_a_turn():
    game = table(3, {"battlefield": ["Fog Bank"]}, extra=["Craw Wurm", "Tarpan"])
    game.play("rainbow enemy")
    assert set(game.moves()) == {"target Craw Wurm", "target Tarpan"}
    resolve(game, "target Craw Wurm")
    attack(game, "Craw Wurm", "Tarpan")
    advance(game, "declare blockers")
    game.play("block Fog Bank")
    assert list(game.moves()) == ["choose Tarpan"]
    play(game, "choose Tarpan", "pass")
    next_turn(game)
    next_turn(game)
    fight(game, ["Craw Wurm"], [("Fog Bank", "Craw Wurm")])
    assert life(game) == [20, 14]


def facing(spell, *answers, mana, graveyard=()):
    """Seat 1 may answer a spell with a Rainbow of level 2."""
    hand = [] if graveyard else [spell]
    me = {"hand": hand, "graveyard": list(graveyard), "battlefield": mana}
    game = setup(me, {"battlefield": rainbow_mana(2)}, preset="rainbow")
    play(game, f"cast {spell}", *answers, "pass")
    return game


@pytest.mark.parametrize("spell", ["Divination", "Craw Wurm", "Great Sable Stag"])
def test_interference_cancels_any_spell_before_anyone_can_answer(spell):
    game = facing(spell, mana=rainbow_mana(2))
    game.play("rainbow interference")
    assert (stack(game), zone(game, 0, "graveyard"), game.player) == ([], [spell], 1)
    resolve(game)
    assert (zone(game, 0, "hand"), zone(game, 0, "battlefield")) == ([], rainbow_mana(2))


def test_interference_exiles_a_spell_that_was_flashed_back():
    game = facing("Think Twice", mana=lands("UUU"), graveyard=["Think Twice"])
    game.play("rainbow interference")
    assert (zone(game, 0, "graveyard"), zone(game, 0, "exile")) == ([], ["Think Twice"])


def test_interference_cancels_an_ability_and_leaves_its_source():
    game = setup(
        {"battlefield": ["Prodigal Pyromancer"]}, {"battlefield": rainbow_mana(2)}, preset="rainbow"
    )
    play(game, "activate Prodigal Pyromancer", "target player_1", "pass")
    rainbow(game, "interference")
    assert (life(game), zone(game, 0, "battlefield")) == ([20, 20], ["Prodigal Pyromancer"])


def test_interference_takes_only_the_top_and_cannot_be_interfered_with():
    mana = {"battlefield": rainbow_mana(2)}
    game = table(0, mana, mana, hand=["Lava Axe", "Shock"], extra=lands("R" * 6))
    play(game, "cast Lava Axe", "target player_1", "cast Shock", "target player_2", "pass")
    game.play("rainbow interference")
    assert stack(game) == ["Lava Axe"]
    game.play("pass")
    rainbow(game, "interference")
    assert (life(game), zone(game, 0, "graveyard")) == ([20] * 3, ["Shock", "Lava Axe"])


def test_interference_cancels_a_rainbow_which_still_counts_as_called():
    game = table(2, {"battlefield": rainbow_mana(2)})
    play(game, "rainbow deck", "pass")
    rainbow(game, "interference")
    give_priority(game, 0)
    assert (zone(game, 0, "hand"), zone(game, 0, "graveyard")) == ([], [])
    assert (offered(game, "rainbow"), untapped(game)) == ([], sorted(rainbow_mana(1)))


@pytest.mark.parametrize(
    "moves",
    [["rainbow healing"], ["rainbow deck", *["pass"] * 3], ["rainbow visions", *["pass"] * 3]],
)
def test_a_rainbow_leaves_with_a_caller_who_forfeits(moves):
    game = table(3, {}, {})
    play(game, *moves)
    game.forfeit()
    assert (stack(game), game.player, asked(game)) == ([], 1, "priority")
