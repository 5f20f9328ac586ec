"""Losing by an empty deck, the draw by a round without change, and the turn limit."""

import pytest

from tests.scenario import player, tapped
from tests.scenario.squads import first_edition, in_zone, side_up, towns

NO_PILES = {"pile-1": [], "pile-2": [], "pile-3": []}


def idle_to_the_end(game):
    """Pass until it is over, and say in which turn it was drawn."""
    while not game.is_over:
        game.play("pass")
    assert (game.returns(), game.truncated) == ([0.0, 0.0], False)
    return game.turn


def test_drawing_the_last_card_is_safe_and_drawing_another_loses():
    game = first_edition(player(hand=["Brute"], lands="GG", library=["Trampler"]))
    game.cast_units("Brute")
    assert not game.is_over
    game.play("cast Trampler")
    assert game.winners() == [1]


def test_an_empty_pile_is_harmless_to_a_player_who_does_not_draw():
    game = first_edition(
        player("Brute", hand=["Forest"], library=[]), player(hand=1), step="upkeep"
    )
    game.play("play Forest")
    game.attack("Brute", "player_1")
    assert game.winners() == [0]


def test_with_three_piles_only_all_three_being_empty_loses():
    game = side_up(player(hand=["Brute"], lands="GG", piles=NO_PILES | {"pile-3": ["Troll"]}))
    game.play("cast Brute", "draw pile-3")
    assert not game.is_over
    game.play("cast Troll")
    assert game.winners() == [1]


def test_losing_by_an_empty_pile_is_an_option():
    game = first_edition(player(hand=["Brute"], lands="G", library=[]), empty_library_loses=False)
    game.play("cast Brute")
    assert (game.squads(0), game.life(), list(game.moves())) == (["Brute"], [0, 0], ["pass"])


@pytest.mark.parametrize("edition", [first_edition, side_up, towns])
def test_a_round_in_which_nothing_changes_is_a_draw(edition):
    assert idle_to_the_end(edition(player("Brute", hand=2), player("Sentry", hand=2))) == 2


@pytest.mark.parametrize(
    ("unit", "moves"),
    [
        pytest.param("Wolf", ["cast Brute", "draw pile-1"], id="a unit"),
        pytest.param("Flyer", ["attack Flyer", "choose player_1", "choose Plains"], id="damage"),
        pytest.param("Wolf", ["attack Wolf", "choose Sentry+Sentry"], id="a death"),
        pytest.param("Druid", ["activate Druid", "play Plains"], id="a land"),
        pytest.param("Scholar", ["activate Scholar", "draw pile-1"], id="a draw"),
        pytest.param("Hexer", ["activate Hexer", "choose Plains"], id="a discard"),
        pytest.param("Razer", ["activate Razer", "target Island"], id="a land destroyed"),
        pytest.param("Summoner", ["activate Summoner", "target Summoner"], id="a wolf"),
        pytest.param(
            "Shieldbearer", ["activate Shieldbearer", "target Shieldbearer"], id="a shield"
        ),
        pytest.param(
            "Splitter", ["activate Splitter", "target Sentry+Sentry", "yes"], id="a split"
        ),
    ],
)
def test_a_change_puts_the_draw_off_by_a_turn(unit, moves):
    game = first_edition(
        player(unit, hand=["Brute", "Plains"], lands="WUBRG"), player("Sentry+Sentry", hand=2)
    )
    game.play(*moves)
    assert idle_to_the_end(game) == 3


@pytest.mark.parametrize(
    "moves",
    [
        pytest.param(["move Brute", "choose town-2-back"], id="a move"),
        pytest.param(["cast Hex", "draw town-1"], id="a spell cast"),
        pytest.param(["resolve Counterspell"], id="a spell resolved"),
        pytest.param(["attack Brute", "choose Forest", "choose player_1 town-1"], id="town damage"),
    ],
)
def test_with_towns_a_change_puts_the_draw_off_too(moves):
    game = towns(
        player(in_zone("Forest", "Brute"), hand=["Hex"], lands="GB"), stack=["Counterspell"]
    )
    game.play(*moves)
    assert idle_to_the_end(game) == 3


def test_breaking_a_shield_is_a_change():
    game = first_edition(player("Shade"), player({"name": "Sentry", "shields": 1}))
    game.attack("Shade", "Sentry")
    assert idle_to_the_end(game) == 3


def test_a_fight_without_a_loss_is_no_change():
    game = first_edition(player("Shade"), player("Trampler"))
    game.attack("Shade", "Trampler")
    assert idle_to_the_end(game) == 2


def test_a_wound_that_heals_is_no_change():
    game = towns(player(in_zone("Plains", "Sentry"), lands="W"), player("Horror", "Phantom"))
    game.attack("Sentry", "Phantom", land="Plains")
    assert idle_to_the_end(game) == 2


def test_tapping_the_same_squad_every_turn_is_no_change():
    game = first_edition(player("Binder", lands="U"), player("Brute"))
    game.play("activate Binder", "target Brute")
    assert idle_to_the_end(game) == 2


def test_a_round_that_ends_with_other_squads_tapped_is_no_draw():
    assert idle_to_the_end(first_edition(player(), player(tapped("Brute")))) == 4


def test_side_up_cards_coming_back_are_a_change_so_their_player_gets_to_use_them():
    game = side_up(player("Brute"), player(hand=["Troll", "Troll"], lands="G"))
    game.attack("Brute", "player_1")
    for _ in range(3):
        game.next_turn()
    assert game.offered("cast") == {"Troll"}
    assert idle_to_the_end(game) == 4


def test_the_turn_limit_truncates_a_game_that_keeps_changing():
    game = side_up(player("Flyer", hand=1), player("Flyer", hand=1), max_turns=3)
    for turn in range(3):
        game.attack("Flyer", f"player_{1 - turn % 2}")
        game.play(*["pass"] * (2 if turn < 2 else 1))
    assert (game.is_over, game.truncated, game.turn, game.winners()) == (True, True, 3, [])
