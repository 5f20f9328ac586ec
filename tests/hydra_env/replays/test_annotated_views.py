import hydra_env
from hydra_env.replays.annotated_views import annotated_view
from tests.scenario import lands


def options(game):
    view = annotated_view(game, game.player, ["You", "Ann"])
    return {each["move"]: each for each in view["decision"]["options"]}


def drawing(preset, *battlefield):
    seats = [{"hand": ["Plains"], "battlefield": list(battlefield)}, {}]
    return hydra_env.position(preset, step="draw", seats=seats)


def tapped(game):
    return [each["id"] for each in game.view(0)["players"][0]["battlefield"] if each["tapped"]]


def test_a_library_says_what_its_call_would_tap_even_if_the_call_is_not_asked():
    offered = options(drawing("hydra", *lands("GU")))

    assert offered["draw main-land"]["note"] == ""
    assert offered["draw green-land"]["note"] == "call G, taps Forest"
    assert offered["draw red-nonland"]["note"] == "call UG, taps Forest and Island"


def test_each_call_taps_just_what_it_said():
    game = drawing("hydra", *lands("GUUUR"), "Llanowar Elves", "Rootbound Crag")
    assert options(game)["draw green-land"]["note"] == "call G at the cheapest, taps Forest"
    game.play("draw green-land")
    offered = options(game)

    assert offered["call UUU"]["note"] == "taps 3 × Island"
    assert len(offered) == 3
    for move, option in offered.items():
        after = game.clone()
        after.play(move)
        assert option["taps"] == tapped(after)


def test_a_double_draw_is_paid_at_its_end():
    game = drawing("funny", *lands("GGUURRWW"))
    for move in ("double", "draw green-nonland"):
        game.play(move)
    assert options(game)["call G"]["note"] == "paid with the last of the four calls"
    for move in ("call G", "call G", "draw blue-land", "call U"):
        game.play(move)

    assert options(game)["call U"]["note"] == "taps 2 × Forest and 2 × Island"


def test_pointy_names_its_prices():
    offered = options(hydra_env.new_game("pointy", seed=1))

    assert offered["pick main-land"]["note"] == "2 points"
    assert offered["pick red-nonland"]["note"] == "4 points"
    assert offered["peek all"]["note"] == "5 points"


def test_an_option_names_the_thing_that_stands_for_it():
    seats = [{"hand": ["Shock"], "battlefield": ["Mountain"]}, {"battlefield": ["Tarpan"]}]
    game = hydra_env.position("duel", step="main", seats=seats)
    assert options(game)["cast Shock"]["on"] == "hand 0 Shock"
    game.play("cast Shock")
    tarpan = game.view(0)["players"][1]["battlefield"][0]["id"]

    assert {each["label"]: each["on"] for each in options(game).values()} == {
        "Target you": "seat 0",
        "Target Ann": "seat 1",
        "Target Tarpan": f"object {tarpan}",
    }


def test_a_spellcasters_card_asks_for_mana_and_no_tap(tmp_path):
    game = hydra_env.position("squads", seats=[{"hand": ["Drummer"]}, {}])
    hydra_env.Recorder(game).save(tmp_path / "game.json")
    text = hydra_env.load_replay(tmp_path / "game.json").cards["Drummer"]["text"]
    assert text == "{R}: Untap a squad."
