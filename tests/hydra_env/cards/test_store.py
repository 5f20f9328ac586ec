import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import hydra_env
from hydra_env import DeckError
from hydra_env.cards import compile_cache, lookup, store, terms
from hydra_env.cards.compile_cache import decode, encode
from hydra_env.cards.importing import importer
from hydra_env.cards.lookup import find, is_known, playable_cards, playable_printed
from hydra_env.cards.pool import EVERY_CARD, POOL
from tests.hydra_env.cards.importing.files import CARDS, ELK, SPARK, card, load

FORMAT_1 = """
    PRAGMA application_id = 1215915122;
    PRAGMA user_version = 1;
    CREATE TABLE cards (
        key, own, name, joined_key, front_key, faces, novelty, reason, compiled, compiler,
        PRIMARY KEY (key, own)
    );
    INSERT INTO cards VALUES ('old call', 0, 'Old Call', NULL, NULL,
        '[{"name": "Old Call", "mana_cost": "{U}", "type_line": "Instant",
           "oracle_text": "Draw a card.", "a later fact": 1}]', 0, 'not yet', '', 'another');
"""


def run_sql(script):
    store.location().parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(store.location())) as database:
        database.executescript(script)


def test_the_store_is_under_the_home(tmp_path, card_home):
    load(tmp_path, CARDS)
    assert store.location() == card_home / "cards.sqlite"
    assert not list(card_home.glob("*.draft"))


def test_without_a_home_it_is_in_the_users_data_folder(monkeypatch):
    monkeypatch.delenv("HYDRA_ENV_HOME")
    assert store.location().parent.name == "hydra-env"


def test_a_second_import_adds_and_updates(tmp_path):
    load(tmp_path, [ELK | {"rarity": "common"}, SPARK])
    report = load(tmp_path, [ELK | {"oracle_text": "Reach"}, card("New Elk")])
    assert (report.total, report.new, report.stored) == (2, 1, 3)
    assert (find("Sédge Elk").keywords, find("Sédge Elk").rarity) == (terms.REACH, 0)
    assert is_known("Tinker's Spark")


def test_unchanged_cards_are_not_compiled_again(tmp_path, monkeypatch):
    load(tmp_path, CARDS)
    monkeypatch.setattr(compile_cache, "_compile", None)
    assert load(tmp_path, CARDS).playable == 3


def test_a_store_of_format_1_opens_and_is_compiled_afresh():
    run_sql(FORMAT_1)
    assert find("Old Call").name == "Old Call"
    assert [each.name for each in playable_printed()] == ["Old Call"]


def test_playable_cards_are_the_pool_and_the_imported(tmp_path):
    load(tmp_path, [*CARDS, card("Tarpan")])
    names = [each.name for each in playable_cards()]
    assert names == sorted([*POOL, "Hither // Yon", "Sédge Elk", "Tinker's Spark"])


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda: run_sql("PRAGMA user_version = 3"), "has format 3"),
        (lambda: run_sql("DROP TABLE cards"), "delete it"),
        (lambda: store.location().write_bytes(b""), "delete it"),
        (lambda: store.location().write_bytes(b"no database" * 100), "delete it"),
        (lambda: store.location().write_bytes(store.location().read_bytes()[:5000]), "delete it"),
    ],
)
def test_an_unreadable_store_says_so_and_spares_bundled_cards(tmp_path, damage, words):
    load(tmp_path, CARDS)
    damage()
    before = store.location().read_bytes()
    for attempt in (lambda: find("Sédge Elk"), lambda: load(tmp_path, CARDS), playable_cards):
        with pytest.raises(DeckError, match=words):
            attempt()
    assert store.location().read_bytes() == before
    hydra_env.new_game("duel", decks=[{"forest": 20, "tarpan": 20}])


def test_an_unreadable_card_says_so(tmp_path):
    load(tmp_path, CARDS)
    run_sql("UPDATE cards SET faces = '[3]'")
    with pytest.raises(DeckError, match="delete it"):
        find("Sédge Elk")


def test_a_damaged_compiled_form_is_compiled_again(tmp_path, monkeypatch):
    monkeypatch.setattr(lookup, "_in_use", {})
    load(tmp_path, CARDS)
    run_sql("""UPDATE cards SET compiled = '{"_": "Path"}'""")
    assert find("Sédge Elk").keywords == terms.VIGILANCE


def test_every_bundled_card_survives_encoding():
    for each in EVERY_CARD.values():
        assert decode(encode(each)) == each


def test_an_interrupted_import_changes_nothing(tmp_path, monkeypatch, card_home):
    load(tmp_path, [ELK])

    def interrupt(entry):
        raise KeyboardInterrupt

    monkeypatch.setattr(store, "_row", interrupt)
    with pytest.raises(KeyboardInterrupt):
        load(tmp_path, [SPARK])
    assert store.names() == ["Sédge Elk"]
    assert not list(card_home.glob("*.draft"))


def test_imports_at_once_lose_nothing(tmp_path):
    def add(number):
        load(tmp_path, [card(f"Elk {number}")], f"{number}.json")
        return is_known(f"Elk {number}")

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(add, range(8)))
    assert len(store.names()) == 8


def test_a_home_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("HYDRA_ENV_HOME", str(tmp_path / "file"))
    with pytest.raises(DeckError, match="cannot write"):
        load(tmp_path, CARDS)


def test_workers_give_the_same_results(tmp_path, monkeypatch):
    monkeypatch.setattr(importer, "_CHUNK", 1)
    load(tmp_path, CARDS)
    alone = list(store.everything())
    store.location().unlink()
    hydra_env.import_cards(tmp_path / "cards.json", workers=2)
    assert list(store.everything()) == alone
