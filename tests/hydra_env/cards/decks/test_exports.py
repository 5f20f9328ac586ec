"""What is particular to each program's export."""

import json

import pytest

from hydra_env import DeckError
from tests.hydra_env.cards.importing.files import card, load, mtgjson

MTGO = "Card Name,Quantity,ID #,Rarity,Set,Collector #,Premium,Sideboarded,Annotation\n"


def parts(report):
    return report.main, report.sideboard, report.generals


def test_mtgos_table_has_a_sideboard(read):
    report = read(f'{MTGO}"Fog",3,1,Common,M10,1/9,Yes,No,0\n"Fog",1,1,Common,M10,1/9,No,Yes,0\n')
    assert parts(report) == ({"Fog": 3}, {"Fog": 1}, [])


@pytest.mark.parametrize("name", ['Bo "Big" Elk', 'Elk, "the Big"', '"Run, Elk!"', '"Big" Elk, Jr'])
@pytest.mark.parametrize("is_escaped", [False, True])
def test_quotation_marks_in_mtgos_names(read, name, is_escaped):
    written = name.replace('"', '""') if is_escaped else name
    assert read(f'{MTGO}"{written}",2,1,Rare,M10,1/9,No,No,0\n').main == {name: 2}


@pytest.mark.parametrize(
    ("categories", "main", "sideboard"),
    [
        ("Burn,Maybeboard{noDeck}{noPrice}", 2, 0),
        ("Burn,Sideboard", 2, 0),
        ("Burn (cheap),Commander{top}", 2, 0),
        ("Tokens", 2, 0),
        ("token", 2, 0),
        ("Sideboard,Burn", 0, 2),
        ("Sideboard{noDeck},Burn", 0, 2),
        ("Cuts (old){noDeck},Sideboard", 0, 0),
    ],
)
@pytest.mark.parametrize(
    "form",
    ["9x Plains [Land]\n2x Shock (m19) 1 *F* [{}]", 'Qty,Name,Category\n9,Plains,\n2,Shock,"{}"'],
)
def test_the_first_category_places_a_card(read, form, categories, main, sideboard):
    report = read(form.format(categories))
    assert (report.main.get("Shock", 0), report.sideboard.get("Shock", 0)) == (main, sideboard)
    assert report.generals == []


@pytest.mark.parametrize("word", ["Burn", "Fog", "2 Drops", "Tokens", "General", "Draw (cheap)"])
@pytest.mark.parametrize("heading", ["{}", "# {}", "{} (2)"])
@pytest.mark.parametrize("part", ["Sideboard", "Maybeboard{noDeck}{noPrice}"])
def test_a_line_that_is_the_next_cards_category_is_a_heading(read, word, heading, part):
    report = read(
        f"{part.partition('{')[0]}\n1x Tarpan (ice) 1 [{part}]\n\n"
        f"{heading.format(word)}\n2x Shock (m19) 1 [{word},Other] ^Have,#37d67a^\n"
    )
    assert parts(report) == ({"Shock": 2}, {"Tarpan": 1} if part == "Sideboard" else {}, [])
    assert report.problems == []


def test_a_card_above_another_category_is_a_card(read):
    assert read("Fog\nShock [Burn]").main == {"Fog": 1, "Shock": 1}


def test_a_set_in_brackets_does_not_leave_the_sideboard(read):
    assert read("9 Plains [M19]\nSideboard\n2 Shock [M19]").sideboard == {"Shock": 2}


def test_scryfalls_sections(read):
    sections = ["commanders", "columna", "nonlands", "sideboard", "maybeboard", "outside"]
    rows = "".join(f"{section},{2**at},Tarpan\n" for at, section in enumerate(sections))
    assert parts(read(f"section,count,name\n{rows}")) == ({"Tarpan": 7}, {"Tarpan": 8}, ["Tarpan"])
    with pytest.raises(DeckError, match="line 2: a board is main"):
        read("section,count,name\nsidebaord,1,Fog")


@pytest.mark.parametrize(
    "text",
    [
        "Board,Qty,Name\nmain,4,Shock\nacquire,2,Fog",
        "4 Shock\n\n// Outside the Game\n2 Fog",
        *(f"4 Shock\n\n{part}\n2 Fog" for part in ("Display Commander", "Planar Deck")),
        "Scheme Deck\n2 Fog\n\nMain Deck\n4 Shock",
        "4 Shock\n2 Fog [TM19:3] [foil] [token]",
    ],
)
def test_what_is_no_part_of_the_deck_is_counted(read, text):
    report = read(text)
    assert parts(report) == ({"Shock": 4}, {}, [])
    assert ["left out 2," in each for each in report.warnings] == [True]


@pytest.mark.parametrize(
    "text",
    [
        *("4 Shock*", "4 Shock **", "4 Shock [M19:156] [foil]*"),
        "Quantity,Name,Simple Name\n4,Shock - Retro (2-up),Shock",
        "Quantity,Name\n3,Shock (0156) (Borderless)\n1,Shock (156) - Full Art",
        "Total Quantity,Product Name\n4,Shock",
        "title,edition,foil,quantity\nShock,Magic 2014,FALSE,4",
        "Reg Qty,Foil Qty,Name\n2,1,Shock\n,1,Shock",
        "Total Qty,Reg Qty,Foil Qty,Card\n4,3,1,Shock",
        "Karte;Anzahl\nShock;4",
        "Name,Count\nShock,3\nName,Count\nShock,1",
        "[metadata]\nName=Burn\n[general]\nConstructed\n[main]\n4 Shock",
        "À propos\nNom Brûlure\n\nDeck\n4 Shock",
    ],
)
def test_four_shocks(read, text):
    report = read(text)
    assert (report.main, report.problems, report.warnings) == ({"Shock": 4}, [], [])


def test_a_table_of_ids_alone_is_refused(read):
    with pytest.raises(DeckError, match="line 1: no column is headed Name"):
        read("idProduct;groupCount;price\n13232;1;0.10\n")


@pytest.mark.parametrize(
    "headings",
    [
        "Comandante Mazo Banquillo",
        "Commandant Deck Réserve",
        "Comandante Mazzo Sideboard",
        "Kommandeur Deck Sideboard",
        "統率者 デッキ サイドボード",
    ],
)
def test_arenas_headings_in_other_languages(read, headings):
    report = read("{}\n1 Tarpan\n\n{}\n4 Shock\n\n{}\n2 Fog".format(*headings.split()))
    assert parts(report) == ({"Shock": 4, "Tarpan": 1}, {"Fog": 2}, ["Tarpan"])


def test_a_counted_card_with_a_headings_name_is_a_card(read, tmp_path):
    load(tmp_path, [card("Mallet Elk", printed_name="Mazo")])
    assert read("Mazo\n2 Mazo").main == {"Mallet Elk": 2}


COUNTS = {"Tarpan": 1, "Shock": 4, "Fog": 2, "Island": 3}


def boards(titles, record):
    return {
        title: [record(*each)] for title, each in zip(titles.split(), COUNTS.items(), strict=True)
    }


MTGJSON = boards(
    "commander mainBoard sideBoard displayCommander", lambda name, n: {"name": name, "count": n}
)
SCRYFALL = boards(
    "commanders nonlands sideboard outside",
    lambda name, n: {"count": n, "card_digest": {"name": name}},
)
MOXFIELD = boards(
    "commanders mainboard sideboard maybeboard",
    lambda name, n: {"quantity": n, "card": {"name": name}},
)
BY_ID = {title: {"id": records[0]} for title, records in MOXFIELD.items()}


@pytest.mark.parametrize(
    "deck",
    [
        mtgjson(MTGJSON | {"name": "Burn", "sealedProductUuids": ["id"], "planes": []}),
        MTGJSON,
        {"entries": SCRYFALL | {"lands": [{"count": 1, "raw_text": "", "card_digest": None}]}},
        BY_ID | {"main": {"name": "Tarpan"}},
        {"boards": {title: {"count": 1, "cards": cards} for title, cards in BY_ID.items()}},
    ],
)
def test_a_deck_in_json(read, deck):
    report = read(json.dumps(deck, indent=1))
    assert parts(report) == ({"Shock": 4, "Tarpan": 1}, {"Fog": 2}, ["Tarpan"])


def test_the_faces_of_a_card_in_json_are_one_card(read):
    faces = [{"name": "Hither // Yon", "count": 2, "side": side} for side in "ab"]
    meld = {"name": "Tarpan // Big Horse", "faceName": "Tarpan", "count": 1, "side": "a"}
    report = read(json.dumps({"mainBoard": [*faces, meld]}))
    assert report.main == {"Hither // Yon": 2, "Tarpan": 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"mainBoard":\n[{"name": "Fog"', "line 2: not valid JSON"),
        ('{"mainBoard": [{"name": "Fog"}]}', "card 1 of 'mainBoard': it has no count"),
        ('{"mainBoard": [{"name": 3, "count": 1}]}', "card 1 of 'mainBoard': it has no name"),
        ('{"mainBoard": ["Fog"]}', "it has no name and count"),
        ('{"mainBoard": [{"name": "Fog", "count": 1.5}]}', "the count of Fog"),
        ('{"a":' * 100_000, "too deep"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_json_is_refused(read, text, message):
    with pytest.raises(DeckError, match=message):
        read(text)
