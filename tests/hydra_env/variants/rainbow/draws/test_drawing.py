import pytest

from tests.table import (
    activate,
    advance,
    asked,
    cast,
    lands,
    next_turn,
    play,
    player,
    resolve,
    setup,
    zone,
)


def drawing(battlefield=(), hand=(), **options):
    seat = {"battlefield": list(battlefield), "hand": list(hand)}
    return setup(seat, preset="hydra", step="draw", **options)


def tapped(game):
    return sorted(each["name"] for each in player(game, 0)["battlefield"] if each["tapped"])


def colours_on_offer(game):
    return {move.split()[1].split("-")[0] for move in game.moves()} - {"main"}


ALL = {"white", "blue", "black", "red", "green"}


@pytest.mark.parametrize(
    ("battlefield", "colours"),
    [
        ([], set()),
        (lands("G"), {"green"}),
        (lands("GG"), {"green"}),
        (lands("GR"), ALL),
        (lands("GGG"), ALL),
        (["Taiga"], {"red", "green"}),
        (["Taiga", "Taiga"], ALL),
        (["Forest", "Reliquary Tower"], {"green"}),
        (["Forest", "Forest", "Reliquary Tower"], {"green"}),
        (["Sol Ring", "Reliquary Tower"], ALL),
        (["Llanowar Elves"], {"green"}),
        ([{"name": "Llanowar Elves", "sick": True}], set()),
        ([{"name": "Forest", "tapped": True}], set()),
    ],
)
def test_the_libraries_that_mana_opens(battlefield, colours):
    assert colours_on_offer(drawing(battlefield)) == colours


def test_a_call_never_takes_more_mana_than_it_needs():
    game = drawing(lands("GGGR"))
    game.play("draw green-land")
    assert list(game.moves()) == ["call G"]
    game.play("call G")
    assert (tapped(game), player(game, 0)["pool"]) == (["Forest"], "")


@pytest.mark.parametrize(
    ("call", "taps"), [("call RG", ["Forest", "Mountain"]), ("call GGG", ["Forest"] * 3)]
)
def test_desperate_for_an_island(call, taps):
    game = drawing(lands("GGGR"))
    game.play("draw blue-land")
    assert list(game.moves()) == ["call RG", "call GGG"]
    game.play(call)
    assert (zone(game, 0, "hand"), tapped(game)) == (["Island"], taps)
    assert player(game, 0)["pool"] == ""


def test_lands_tapped_for_a_call_stay_tapped_until_their_next_untap_step():
    game = drawing(lands("GR"))
    play(game, "draw blue-nonland", "call RG")
    next_turn(game)
    assert tapped(game) == ["Forest", "Mountain"]
    next_turn(game, "upkeep")
    assert tapped(game) == []


def test_an_empty_library_is_not_offered():
    game = drawing(lands("G"), libraries={"green-land": [], "main-land": []})
    assert list(game.moves()) == ["draw main-nonland", "draw green-nonland"]


def test_mana_left_over_from_a_call_lasts_through_the_main_phase_only():
    game = drawing(["Sol Ring", "Palladium Myr"], ["Bonesplitter"])
    play(game, "draw red-nonland", "call CCC")
    advance(game, "main")
    assert player(game, 0)["pool"] == "C"
    assert "cast Bonesplitter" in game.moves()
    advance(game, "combat")
    assert player(game, 0)["pool"] == ""


def test_mana_floated_for_another_reason_drains_as_usual():
    seat = {"battlefield": lands("BU"), "hand": ["Dark Ritual", "Thought Scour"]}
    game = setup(seat, preset="hydra", step="upkeep")
    cast(game, "Dark Ritual")
    cast(game, "Thought Scour", "target player_1", "draw black-nonland", "call B")
    assert player(game, 0)["pool"] == "BB"
    advance(game, "draw")
    assert player(game, 0)["pool"] == ""


@pytest.mark.parametrize("moves", [["draw main-land"], ["draw green-land", "call G"]])
def test_drawing_a_land_forbids_playing_one_that_turn(moves):
    game = drawing(lands("G"), ["Island"])
    play(game, *moves)
    advance(game, "main")
    assert "play Island" not in game.moves()
    next_turn(game)
    next_turn(game)
    assert "play Island" in game.moves()


def test_the_lock_beats_extra_land_drops_but_not_an_effect():
    game = drawing([*lands("GG"), "Exploration"], ["Island", "Rampant Growth"])
    game.play("draw main-land")
    advance(game, "main")
    assert "play Island" not in game.moves()
    cast(game, "Rampant Growth", "choose Plains")
    assert "Plains" in zone(game, 0, "battlefield")


def test_any_land_drawn_in_the_draw_step_locks():
    game = drawing(["Howling Mine"], ["Island"])
    game.play("draw main-nonland")
    resolve(game, "draw main-land")
    advance(game, "main")
    assert "play Island" not in game.moves()


@pytest.mark.parametrize("step", ["upkeep", "main"])
def test_a_land_drawn_at_another_time_can_be_played(step):
    seat = {"battlefield": lands("UU"), "hand": ["Think Twice"]}
    game = setup(seat, preset="hydra", step=step, libraries={"main-land": ["Swamp"]})
    cast(game, "Think Twice", "draw main-land")
    advance(game, "main")
    assert "play Swamp" in game.moves()


def test_a_land_drawn_in_anothers_draw_step_locks_nobody():
    jim = {"battlefield": lands("UU"), "hand": ["Think Twice"]}
    game = setup({"hand": ["Island"]}, jim, preset="hydra", step="draw")
    play(game, "draw main-nonland", "pass")
    cast(game, "Think Twice", "draw main-land")
    advance(game, "main")
    assert "play Island" in game.moves()


def test_every_draw_of_a_spell_offers_the_calls():
    game = setup({"battlefield": lands("UUUU"), "hand": ["Divination"]}, preset="hydra")
    cast(game, "Divination", "draw blue-land", "call U", "draw main-nonland")
    assert len(zone(game, 0, "hand")) == 2
    assert tapped(game) == ["Island"] * 4


def test_a_draw_is_compulsory_while_a_main_library_has_a_card():
    game = drawing(lands("G"), libraries={"main-nonland": []})
    assert "pass" not in game.moves()


EMPTY = {"main-land": [], "main-nonland": []}


def test_with_empty_main_libraries_a_draw_is_optional_and_nobody_loses():
    game = drawing(lands("G"), libraries=EMPTY)
    assert list(game.moves()) == ["pass", "draw green-land", "draw green-nonland"]
    game.play("pass")
    assert asked(game) == "priority"


def test_losing_by_not_drawing_is_an_option():
    game = drawing(libraries=EMPTY, empty_library_loses=True)
    game.play("pass")
    assert game.returns() == [-1, 1]


@pytest.mark.parametrize("players", [2, 3])
def test_a_round_in_which_nothing_changes_is_a_draw(players):
    game = drawing(libraries=EMPTY, players=players)
    while not game.is_over:
        last_turn = game.turn
        game.play("pass")
    assert (last_turn, game.truncated, game.returns()) == (players, False, [0] * players)


def test_a_change_puts_off_the_stalemate():
    game = setup({}, {"hand": ["Island"]}, preset="hydra", libraries=EMPTY)
    next_turn(game)
    game.play("play Island")
    while not game.is_over:
        last_turn = game.turn
        game.play("pass")
    assert last_turn == 4


def test_there_is_no_stalemate_while_life_totals_change():
    game = setup({"battlefield": ["Prodigal Pyromancer"]}, preset="hydra", libraries=EMPTY)
    for _ in range(3):
        activate(game, "Prodigal Pyromancer", "target player_1")
        next_turn(game)
        next_turn(game)
    assert (game.turn, game.is_over) == (7, False)


def test_there_is_no_stalemate_while_a_main_library_has_a_card():
    seat = {"battlefield": ["Reliquary Tower"]}
    game = setup(seat, seat, preset="hydra", max_turns=8)
    game.playout(0)
    assert game.truncated


def test_a_mana_ability_with_a_cost_can_pay_for_a_call():
    game = drawing(["Azorius Signet", "Reliquary Tower"])
    assert list(game.moves()) == ["draw main-land", "draw main-nonland", "activate Azorius Signet"]
    play(game, "activate Azorius Signet", "draw white-nonland", "call W")
    advance(game, "main")
    assert player(game, 0)["pool"] == "U"


def test_extra_turns_do_not_make_a_round():
    me = {"life": 1, "hand": ["Time Warp"] * 2, "battlefield": lands("U" * 10)}
    game = setup(me, preset="hydra", libraries=EMPTY)
    cast(game, "Time Warp", "target player_0")
    cast(game, "Time Warp", "target player_0")
    advance(game, "main", active=1)
    assert not game.is_over
