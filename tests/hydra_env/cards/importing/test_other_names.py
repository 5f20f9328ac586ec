"""Flavour, printed, foreign and face names."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from hydra_env import DeckError, check_deck, import_cards
from hydra_env.cards import store
from hydra_env.cards.lookup import find, is_known, look_up
from hydra_env.cards.pool import POOL
from tests.hydra_env.cards.importing.files import CARDS, ELK, atom, card, load, mtgjson, two_faced
from tests.paths import ROOT, SHARED

SAMPLE = SHARED / "cards" / "scryfall-sample.json.gz"


def translated(record, *names):
    faces = zip(record["card_faces"], names, strict=True)
    return record | {"card_faces": [face | {"printed_name": name} for face, name in faces]}


SCRYFALL = [
    ELK | {"flavor_name": "King of Reeds"},
    ELK | {"lang": "de", "printed_name": "Riedelch"},
    ELK | {"lang": "ja", "printed_name": "大(おお)鹿(しか)"},
    ELK | {"printed_name": ["no name"]},
    translated(two_faced("Hither", "Yon"), "Hier", "Dort"),
]
FOREIGN = [{"language": "German", "name": "Riedelch"}, {"name": "大鹿"}, {"name": None}, 3]
MTGJSON = [
    atom("Sédge Elk", flavorName="King of Reeds", foreignData=FOREIGN),
    *(
        atom("Hither // Yon", layout="split", side=side, faceName=face, foreignData=[foreign])
        for side, face, foreign in (
            ("a", "Hither", {"name": "Hier // Dort", "faceName": "Hier"}),
            ("b", "Yon", {"name": "Hier // Dort", "faceName": "Dort"}),
        )
    ),
]


@pytest.mark.parametrize("download", [SCRYFALL, mtgjson({"cards": MTGJSON})])
def test_any_name_finds_the_card_and_outlasts_another_import(tmp_path, download):
    assert load(tmp_path, download).total == 2
    load(tmp_path, CARDS)
    for name in ("king of reeds", "Riedelch", "大鹿", "King of Reeds // Sedge Elk"):
        assert find(name) is find("Sédge Elk")
    for name in ("Yon", "Hier", "Dort", "Hier // Dort", "Hier/Dort", "Hither // Yon // Hither"):
        assert look_up(name).name == "Hither // Yon"
    assert not is_known("Riedelch // Yon")


def test_a_bundled_card_gains_names_and_loses_none(tmp_path):
    load(tmp_path, [card("Forest", printed_name="Bosque"), ELK | {"printed_name": "Fog"}])
    assert (find("Bosque"), find("Fog")) == (POOL["Forest"], POOL["Fog"])


def test_a_name_of_two_cards_needs_its_set(tmp_path):
    sets = {"Old Elk": "aaa", "New Elk": "bbb"}
    load(tmp_path, [card(name, printed_name="Elch", set=code) for name, code in sets.items()])
    with pytest.raises(DeckError, match="'Elch' is a name of New Elk and of Old Elk"):
        find("Elch")
    for text in ("1 Elch (AAA) 7\n2 Elch (BBB) 9", "Count,Name,Set\n1,Elch,aaa\n2,Elch,bbb"):
        (tmp_path / "list").write_text(text)
        assert check_deck(tmp_path / "list").main == {"New Elk": 2, "Old Elk": 1}


def test_a_name_that_was_not_imported_gets_the_download_that_has_it(tmp_path):
    load(tmp_path, CARDS)
    with pytest.raises(DeckError, match=r"unknown card 'Riedelch'.*Default Cards.*All Cards"):
        find("Riedelch")


def test_an_unknown_name_before_an_imported_cards_is_taken_for_its_flavour_name(tmp_path):
    assert check_deck({"Old Sage // Shock": 1}).problems
    load(tmp_path, CARDS)
    report = check_deck({"King of Reeds // Sedge Elk": 1})
    assert (report.main, report.problems) == ({"Sédge Elk": 1}, [])
    assert "flavour name" in report.warnings[0]
    assert check_deck({"Fog // Sedge Elk": 1}).problems


def version():
    with closing(sqlite3.connect(store.location())) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def test_a_store_of_format_1_is_read_as_it_is_and_migrated_by_an_import(tmp_path, card_home):
    card_home.mkdir(parents=True)
    shutil.copyfile(ROOT / "tests" / "stored" / "1" / "cards.sqlite", store.location())
    before = list(store.everything())
    assert (look_up("Moss Piper").origin, is_known("Riedelch"), version()) == ("own", False, 1)

    load(tmp_path, SCRYFALL)

    assert (find("Riedelch").name, version()) == ("Sédge Elk", 2)
    assert len(before) == 3
    assert {each.faces for each in before} < {each.faces for each in store.everything()}


@pytest.mark.skipif(not SAMPLE.is_file(), reason=f"there are no real records in {SAMPLE}")
def test_real_records():
    import_cards(SAMPLE)
    names = [look_up(name).name for name in ("Wald", "The AllSpark", "절단", "Kreuzzug")]
    assert names == ["Forest", "Doubling Cube", "Cut // Ribbons", "Crusade"]
    assert not is_known("Zwang")
