import pickle
import subprocess
import sys

import pytest

import hydra_env
from hydra_env import DeckError
from hydra_env.cards.lookup import UnplayableCard, find, is_known, look_up, nearest
from hydra_env.cards.pool import POOL
from tests.hydra_env.cards.importing.files import CARDS, OWN, card, load
from tests.paths import ROOT

DECK = {"Forest": 10, "Mountain": 10, "Sédge Elk": 10, "Tinker's Spark": 10}


@pytest.fixture
def imported(tmp_path):
    load(tmp_path, CARDS)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("lightning BOLT", "Lightning Bolt"),
        ("  Lightning \t Bolt ", "Lightning Bolt"),
        ("Gideon’s Lawkeeper", "Gideon's Lawkeeper"),
        ("man–o’–war", "Man-o'-War"),
        ("Æther Adept", "Aether Adept"),
        ("Tárpan", "Tarpan"),
    ],
)
def test_a_bundled_card_is_found_however_it_is_typed(typed, name):
    assert find(typed) is POOL[name]


def test_before_any_import_an_unknown_name_gets_a_hint():
    with pytest.raises(DeckError, match=r"did you mean 'Tarpan'.*hydra-env cards import"):
        find("Tarpann")


def test_names_match_however_they_are_typed(imported):
    assert find(" SEDGE  elk") is find("Sédge Elk")
    assert look_up("tinker’s spark").origin == "imported"


@pytest.mark.parametrize(
    "name", ["Hither // Yon", "hither/yon", "Hither /// Yon", "Hither & Yon", "Hither"]
)
def test_the_names_of_a_split_card(imported, name):
    assert look_up(name).name == "Hither // Yon"


@pytest.mark.parametrize("name", ["Hither", "Hither & Yon"])
def test_a_whole_name_wins_over_a_face(imported, tmp_path, name):
    load(tmp_path, [card(name)])
    assert look_up(name).name == name
    assert look_up("Hither // Yon").name == "Hither // Yon"


def test_a_bundled_card_wins(tmp_path):
    assert load(tmp_path, [card("Tarpan", text="Whistle a tune.")]).playable == 1
    assert find("tarpan") is POOL["Tarpan"]


def test_an_unplayable_card_gives_the_phrase(imported):
    with pytest.raises(UnplayableCard, match=r"Odd Riddle.*Whistle a tune"):
        find("Odd Riddle")


def test_the_nearest_name_may_be_imported(imported):
    assert [nearest("sege elk"), nearest("Hithr")] == ["Sédge Elk", "Hither // Yon"]


@pytest.mark.parametrize(
    "name",
    ["", "/", "&", "%", "\ud800", "a\0", "Fog\nFog", "a" * 10_000, None, 3, ["Fog"]],
    ids=range(11),
)
def test_odd_names_are_unknown_and_get_one_short_line(imported, name):
    assert not is_known(name)
    with pytest.raises(DeckError, match=r"\Aunknown card .{1,300}\Z"):
        find(name)


def test_a_position_has_imported_cards(imported):
    seats = [{"hand": ["tinker's spark"], "battlefield": ["Mountain"]}, {}]
    game = hydra_env.position("duel", seats=seats, ask="always")
    assert "cast Tinker's Spark" in game.moves()


def test_an_imported_legend_is_a_general(tmp_path):
    load(tmp_path, [card("Ulo, the Elk", "{G}", "Legendary Creature", power="2", toughness="2")])
    game = hydra_env.new_game("edh", generals=["Ulo", "the Elk"], decks=[{"Forest": 99}])
    assert "Ulo, the Elk" in str(game.view(None))


def test_a_pickled_game_needs_no_store(imported, monkeypatch, tmp_path):
    game = hydra_env.new_game("duel", seed=1, decks=[DECK])
    saved = pickle.dumps(game)
    monkeypatch.setenv("HYDRA_ENV_HOME", str(tmp_path / "elsewhere"))
    copy = pickle.loads(saved)
    assert copy.playout(1) == game.playout(1)
    assert copy.view(None) == game.view(None)


def test_a_new_game_notices_an_edited_card(tmp_path):
    def names_and_powers():
        game = hydra_env.new_game("duel", decks=[{"Moss Piper": 40}])
        return {(each.name, each.power) for each in game.state.rules.card_infos}

    load(tmp_path, OWN, "mine.toml")
    assert ("Moss Piper", 1) in names_and_powers()
    load(tmp_path, OWN.replace("power = 1", "power = 5"), "mine.toml")
    assert ("Moss Piper", 5) in names_and_powers()


def test_a_game_loads_no_grammar(imported):
    code = (
        f"import sys, hydra_env; hydra_env.new_game('duel', decks=[{DECK!a}]); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {"hydra_env.cards.oracle.compiler", "ijson", "rapidfuzz"}.isdisjoint(modules)
