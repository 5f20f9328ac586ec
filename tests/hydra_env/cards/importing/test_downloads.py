import bz2
import gzip
import io
import json
import lzma
import zipfile

import pytest

from hydra_env import DeckError, import_cards
from hydra_env.cards import store, terms
from hydra_env.cards.importing import streams
from hydra_env.cards.lookup import find, is_known, look_up, printed_faces
from tests.hydra_env.cards.importing.files import (
    CARDS,
    ELK,
    SPARK,
    atom,
    card,
    load,
    mtgjson,
    two_faced,
)

ARRAY = json.dumps(CARDS, ensure_ascii=False, indent=1)
LINES = "".join(json.dumps(each) + "\n" for each in CARDS)


def zipped(*texts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, text in enumerate(texts):
            archive.writestr(f"{number}.json", text)
    return data.getvalue()


GOOD = {
    "array": ARRAY,
    "lines": LINES,
    "crlf": LINES.replace("\n", "\r\n\r\n"),
    "search": {"object": "list", "has_more": False, "data": CARDS},
    "mark": ARRAY.encode("utf-8-sig"),
    "utf-16": ARRAY.encode("utf-16"),
    "gzip": gzip.compress(ARRAY.encode()),
    "gzip lines": gzip.compress(LINES.encode()),
    "bzip2": bz2.compress(ARRAY.encode()),
    "xz": lzma.compress(ARRAY.encode()),
    "zip": zipped(ARRAY),
}
BAD = {
    "empty": ("", "is empty"),
    "blank": (" \n", "has no cards"),
    "no cards": ("[]", "has no cards"),
    "decklist": ("4 Lightning Bolt\n", "has no cards"),
    "web page": ("<html></html>", "has no cards"),
    "binary": (bytes(range(256)), "has no cards"),
    "other json": ({"name": "a package", "version": "1"}, "has no cards"),
    "rulings": ([{"object": "ruling", "comment": "No."}], "has no cards"),
    "set list": (mtgjson([{"name": "A Set", "type": "core"}]), "has no cards"),
    "keywords": (mtgjson({"abilityWords": ["Heroic"]}), "has no cards"),
    "nested": ("[" * 100_000, "has no cards"),
    "cut array": (ARRAY[:-2], "cut short"),
    "cut lines": (LINES[:-20], "cut short"),
    "cut mtgjson": (json.dumps(mtgjson({"New Elk": [atom("New Elk")]}))[:-1], "cut short"),
    "wrong encoding": (ARRAY.encode("cp1252"), "damaged"),
    **{f"cut {kind}": (GOOD[kind][:-6], "cut short") for kind in ("gzip", "bzip2", "xz", "zip")},
    "bad checksum": (GOOD["gzip"][:-8] + bytes(8), "damaged"),
    "two files": (zipped(ARRAY, ARRAY), "holds 2 files"),
}


@pytest.mark.parametrize("kind", GOOD)
def test_scryfall_reads_the_same_however_it_is_saved(tmp_path, kind):
    report = load(tmp_path, GOOD[kind])
    assert (report.total, report.playable, report.malformed) == (4, 3, 0)
    assert find("Sédge Elk").keywords == terms.VIGILANCE


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_file_gets_one_line_and_changes_nothing(tmp_path, kind):
    load(tmp_path, [card("Old Elk")])
    before = store.location().read_bytes()
    content, words = BAD[kind]
    with pytest.raises(DeckError, match=words) as error:
        load(tmp_path, content)
    assert "\n" not in str(error.value)
    assert store.location().read_bytes() == before


@pytest.mark.parametrize("name", ["none.json", "none.toml", "."])
def test_what_is_no_file_cannot_be_read(tmp_path, name):
    with pytest.raises(DeckError, match="cannot read"):
        import_cards(tmp_path / name)


def test_one_card_may_not_fill_the_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "MOST_BYTES", 300_000)
    assert load(tmp_path, [ELK] * 3000).total == 1
    with pytest.raises(DeckError, match="in one card"):
        load(tmp_path, [ELK] * 1000 + [card("Long Elk", flavor_text="a" * 400_000)])


def test_malformed_records_are_counted(tmp_path):
    odd = [3, {"name": "No Type"}, card("Elk", text=["Flying"]), card("\x1b[2J"), card("")]
    report = load(tmp_path, [*odd, ELK])
    assert (report.total, report.malformed) == (1, 5)


def test_printings_are_one_card_at_the_lowest_rarity(tmp_path):
    german = ELK | {"lang": "de", "printed_name": "Elch", "printed_text": "Wachsamkeit"}
    assert load(tmp_path, [ELK, ELK | {"rarity": "uncommon"}, german]).total == 1
    assert terms.RARITY_NAMES[find("Sédge Elk").rarity] == "uncommon"


def test_pauper_tells_that_a_card_was_once_common(tmp_path):
    load(tmp_path, [ELK | {"legalities": {"pauper": "legal"}}])
    atoms = [atom("Low Elk", legalities={"pauper": "Banned"}), atom("High Elk", legalities={})]
    load(tmp_path, mtgjson({each["name"]: [each] for each in atoms}))
    rarities = [find(name).rarity for name in ("Sédge Elk", "Low Elk", "High Elk")]
    assert [terms.RARITY_NAMES[each] for each in rarities] == ["common", "common", "rare"]


@pytest.mark.parametrize(
    "shadow",
    [
        card("Sédge Elk", "", "Token Creature — Elk", layout="token"),
        card("Sédge Elk", "", "Emblem", layout="emblem"),
        card("Sédge Elk", "", "Card"),
        two_faced("Sédge Elk", "Sédge Elk", "art_series"),
        two_faced("Sédge Elk", "Bat", "double_faced_token"),
        card("Sédge Elk", text="Flying", set_type="funny", rarity="common"),
        card("Sédge Elk", text="Flying", promo_types=["playtest"]),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_nothing_shadows_a_real_card(tmp_path, shadow, order):
    assert load(tmp_path, [ELK, shadow][::order]).total == 1
    load(tmp_path, [SPARK, shadow])
    printed = look_up("Sédge Elk").printed
    assert (printed.oracle_text, printed.rarity) == ("Vigilance", "rare")


def test_a_reversible_card_is_the_card_on_both_its_sides(tmp_path):
    assert load(tmp_path, [two_faced("Echo Call", "Echo Call", "reversible_card")]).playable == 1
    assert find("Echo Call // Echo Call") is find("Echo Call")


def test_a_card_with_two_faces_is_never_played_as_its_front(tmp_path):
    assert load(tmp_path, [two_faced("Hither", "Yon", "normal")]).playable == 0


SIDES = [
    atom("Calf // Bull", faceName=face, side=side, layout="transform")
    for face, side in (("Bull", "b"), ("Calf", "a"))
]
MELD = atom("Left // Whole", faceName="Left", side="a", layout="meld")
SET = {
    "baseSetSize": 3,
    "booster": {"default": {"sheets": {"common": {"cards": {"id": 1}}}}},
    "cards": [atom("New Elk", rarity="common", text="Reach"), *SIDES, MELD],
    "decks": [{"name": "Elk Deck", "type": "Theme Deck"}],
    "languages": ["English"],
    "name": "A Set",
    "tokens": [atom("New Elk"), atom("Elk")],
}


@pytest.mark.parametrize(
    "data",
    [
        SET,
        {"AAA": SET, "BBB": SET, "CCC": {"cards": []}},
        {"New Elk": SET["cards"][:1], "Calf // Bull": SIDES, "Left // Whole": [MELD]},
    ],
    ids=["set", "all printings", "atomic"],
)
@pytest.mark.parametrize("order", [1, -1])
def test_mtgjson(tmp_path, data, order):
    report = load(tmp_path, dict(list(mtgjson(data).items())[::order]))
    assert (report.total, report.playable, report.malformed) == (3, 3, 0)
    assert find("New Elk").keywords == terms.REACH
    assert [face.name for face in printed_faces("Calf")] == ["Calf", "Bull"]
    assert look_up("Left").name == "Left"
    assert not is_known("Elk")
