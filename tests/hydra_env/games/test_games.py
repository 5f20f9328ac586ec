"""Presets, options, positions and the `Game` interface."""

import json

import numpy as np
import pytest

from hydra_env import ConfigError, DeckError, IllegalMove, new_game, position
from tests.invariants.checks import fingerprint
from tests.scenario import Scenario


@pytest.mark.parametrize(
    ("preset", "options", "error", "words"),
    [
        ("hydar", {}, ConfigError, "preset 'hydar'; did you mean 'hydra'"),
        ("hydra", {"playres": 3}, ConfigError, "option 'playres'; did you mean 'players'"),
        ("hydra", {"sed": 3}, ConfigError, "'sed'; did you mean 'seed'"),
        ("hydra", {"decks": []}, ConfigError, "'decks' is for duel, .* games, not hydra.*'deck'"),
        ("hydra", {"deck": {"Lightnig Bolt": 4}}, DeckError, "'Lightnig Bolt'.*'Lightning Bolt'"),
        ("duel", {"decks": ["red-gren"]}, DeckError, "'red-gren'.*'red-green'"),
        ("hydra", {"players": 9}, ConfigError, "'players' cannot be 9.*8"),
        ("hydra", {"players": 1}, ConfigError, "'players' cannot be 1.*2"),
        ("hydra", {"life": True}, ConfigError, "'life' cannot be True"),
        ("hydra", {"life": 2.5}, ConfigError, "'life' cannot be 2.5"),
        ("hydra", {"ask": "allways"}, ConfigError, "'allways'.*'always'"),
        ("hydra", {"start": "two"}, ConfigError, "'start'.*2/0"),
        ("hydra", {"deck": 7}, ConfigError, "'deck' cannot be 7"),
        ("hydra", {"seed": 1.5}, ConfigError, "seed.*1.5"),
        ("duel", {"players": 3, "decks": ["red-green"] * 2}, ConfigError, "2 decks for 3 players"),
        ("missing.toml", {}, ConfigError, "cannot read missing.toml"),
        (None, {}, ConfigError, "a name or a path"),
    ],
)
def test_bad_input_gets_one_line_that_names_it(preset, options, error, words):
    with pytest.raises(error, match=words) as caught:
        new_game(preset, **options)
    assert "\n" not in str(caught.value)


def test_the_number_of_decks_sets_the_number_of_players():
    assert new_game("duel", decks=["red-green", "white-blue", {"Island": 40}]).num_players == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_users_preset_builds_on_a_bundled_one_and_finds_its_deck(tmp_path, encoding):
    (tmp_path / "mine.txt").write_text("30 Forest\n30 Tarpan\n")
    text = '# Zoë\'s\r\npreset = "weary"\r\nlife = 7\r\ndeck = "mine.txt"\r\n'
    (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
    game = new_game(tmp_path / "mine.toml", seed=1, life=9, first_player_draws=False)
    assert Scenario(game).life() == [9, 9]
    assert Scenario(game).hand(0) == ["Forest"] * 3 + ["Tarpan"] * 4


def test_an_edited_file_is_read_again(tmp_path):
    preset, deck = tmp_path / "mine.toml", tmp_path / "mine.txt"
    for total, land in ((5, "Forest"), (15, "Mountain")):
        preset.write_text(f'life = {total}\ndeck = "mine.txt"')
        deck.write_text(f"30 {land}")
        game = new_game(str(preset))
        assert (Scenario(game).life()[0], Scenario(game).hand(0)[0]) == (total, land)
    deck.write_text("30 Swamp")
    assert Scenario(new_game(str(preset))).hand(0)[0] == "Swamp"


@pytest.mark.parametrize(
    ("text", "words"),
    [("life = ", "not valid TOML"), ("format = 2", "format 2"), ("#" * 1_000_001, "larger than")],
    ids=["broken", "newer", "huge"],
)
def test_a_bad_file_is_refused(tmp_path, text, words):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(ConfigError, match=words):
        new_game(tmp_path / "bad.toml")


@pytest.mark.parametrize("action", [-1, 0, 3, 159, 160, 10**30, 8.0, "pass", None])
def test_an_illegal_action_changes_nothing(action):
    game = new_game(seed=1)
    before = fingerprint(game)
    with pytest.raises(IllegalMove):
        game.apply(action)
    assert fingerprint(game) == before


def test_an_illegal_move_names_the_legal_ones():
    game = new_game(seed=1)
    with pytest.raises(
        IllegalMove, match=r"'draw main-lnd'; did you mean 'draw main-land'.*nonland"
    ):
        game.play("draw main-lnd")
    game.playout(1)
    with pytest.raises(IllegalMove, match="the game is over"):
        game.play("pass")


def test_numpy_integers_work_everywhere():
    game = new_game(seed=np.uint64(1), players=np.int64(3))
    game.apply(np.int32(game.legal_actions()[0]))
    assert game.view(np.int8(1)) == game.view(1)
    assert game.determinize(np.int64(1)).observe(np.int64(0)).dtype == np.int16
    assert game.playout(np.int64(1)) == len(game.history) - 1
    json.dumps(game.history)


def test_a_seat_that_does_not_exist_is_refused():
    with pytest.raises(ValueError, match="no seat -1"):
        new_game().observe(-1)


def test_a_position_and_its_view():
    game = position(
        "hydra",
        active=0,
        step="draw",
        ask="always",
        seats=[
            {
                "life": 12,
                "hand": ["Fog Bank"],
                "battlefield": ["Island", {"name": "Tarpan", "tapped": True}],
            },
            {"graveyard": ["Lightning Bolt"]},
        ],
        libraries={"main-nonland": ["Patagia Golem"]},
    )
    view = json.loads(json.dumps(game.view(0)))
    me = view["players"][0]
    assert (view["turn"], view["step"], view["active"], view["stack"]) == (1, "draw", 0, [])
    assert (me["life"], me["out"], me["pool"]) == (12, False, "")
    assert me["hand"] == [{"name": "Fog Bank", "sleeve": "U", "land": False}]
    tarpan = {"name": "Tarpan", "tapped": True, "power": 1, "toughness": 1, "damage": 0}
    assert me["battlefield"][1].items() >= tarpan.items()
    assert view["players"][1]["graveyard"][0]["name"] == "Lightning Bolt"
    assert view["libraries"]["main-nonland"]["top"] == {"name": None, "sleeve": "C"}
    assert view["decision"]["kind"] == "draw"
    assert game.view(1)["decision"] is None


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"step": "combta"}, "'combta'.*'combat'"),
        ({"librarys": {}}, "'librarys'.*'libraries'"),
        ({"seats": ["Shock"]}, "'Shock' is not a mapping"),
        ({"seats": [{"hand": [None]}]}, "None is not a card's name"),
        (
            {"seats": [{"battlefield": [{"name": "Pacifism", "attached_to": "tarpan"}]}]},
            "no Tarpan",
        ),
        ({"active": 2}, "beyond its 2 players"),
        ({"seats": [{"hnad": []}]}, "'hnad'.*'hand'"),
        ({"seats": [{"hand": ["Tarpon"]}]}, "'Tarpon'.*'Tarpan'"),
        ({"seats": [{"battlefield": ["Shock"]}]}, "not a permanent"),
        ({"seats": [{"library": []}]}, "use `libraries`"),
        ({"libraries": {"main-lands": []}}, "'main-lands'.*'main-land'"),
    ],
)
def test_a_bad_position_is_refused(arguments, words):
    with pytest.raises((ConfigError, DeckError), match=words):
        position("hydra", **arguments)


def test_text_shows_a_seat_only_what_it_may_know():
    game = position(seats=[{"hand": ["Island"], "battlefield": ["Tarpan"]}, {"hand": ["Shock"]}])
    assert all(words in str(game) for words in ("Tarpan 1/1", "hand: Shock", "play Island"))
    assert "Shock" not in game.render(0)
    assert "R nonland" in game.render(0)


def test_a_position_adds_seats_but_takes_none_away():
    assert position(seats=[{}] * 3).num_players == 3
    assert position("duel", decks=["red-green"] * 4, seats=[{}] * 3).num_players == 4
