"""One deck, as each program saves it."""

import pytest

from hydra_env.cards.decks import deck_text, load_deck, sources
from hydra_env.core.errors import DeckError

HOUND = "Isamaru, Hound of Konda"
MAIN = {HOUND: 1, "Man-o'-War": 4, "Plains": 55}
FORMATS = {
    "mtgo": f"1 {HOUND}\n4 Man-o'-War\n55 Plains\n\n2 Shock\n",
    "arena": f"About\nName Good Dog\n\nDeck\n1 {HOUND} (CHK) 19\n4 Man-o'-War (MH1) 55\n"
    "55 Plains (M20) 261\n\nSideboard\n2 Shock (M19) 156\n",
    "forge": f"[metadata]\nName=Good Dog\n[Main]\n1 {HOUND}|CHK\n4 Man-o'-War+|VIS|1\n\n"
    "55 Plains|M13\n[Sideboard]\n2 Shock|M14\n[Planes]\n",
    "xmage": f"NAME:Good Dog\nAUTHOR:Me\n1 [CHK:19] {HOUND}\n4 [VIS:37] Man-o'-War\n"
    "50 [M11:230] Plains\n\n5 [M11:231] Plains\nSB: 2 [M14:155] Shock\n"
    "LAYOUT MAIN:(1,1)(NONE,false,50)|([CHK:19])\n",
    "dek": f"""<?xml version="1.0" encoding="utf-8"?>\n<Deck>\n<NetDeckID>0</NetDeckID>
<Cards Quantity="1" Sideboard="false" Name="{HOUND}" />
<Cards Sideboard="true" Quantity="2" Name="Shock" />
<Cards Quantity="4" Sideboard="false" Name="Man-o&apos;-War" />
<Cards Quantity="55" Sideboard="false" Name="Plains" />\n</Deck>""",
    "cod": f"""\n<cockatrice_deck version="1"><deckname>Good Dog</deckname>
<zone name="side"><card number="2" name="Shock"/></zone>
<zone name="main"><card number="1" name="{HOUND}"/><card number="4" name="Man-o'-War"/>
<card number="55" name="Plains"/></zone></cockatrice_deck>""",
    "moxfield": f'"Count","Tradelist Count","Name","Board"\n"1","0","{HOUND}","mainboard"\n'
    '"4","1","Man-o\'-War","mainboard"\n"55","0","Plains",""\n"2","2","Shock","sideboard"\n',
    "archidekt": f'Quantity,Name,Edition Name,Category\n1,"{HOUND}",Kamigawa,Creature\n'
    "4,Man-o'-War,Visions,Tokens\n54,Plains,M20,Land\n1,Plains,M21,Land\n2,Shock,M19,Sideboard\n",
    "spreadsheet": f"sep=;\nGood Dog;;\n;;\n;CARD NAME ; qty\n;{HOUND};1,0\n;Man-o'-War;4.0\n;;\n"
    ";Plains;5.50E+01\n;Sideboard;\n;Shock;2x\n;;\n",
    "headless": f"1\t{HOUND}\tCHK\n4\tMan-o'-War\tVIS\n55\tPlains\tM20\n2\tShock\tSideboard\n",
}


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (str, "utf-8"),
        (str, "utf-8-sig"),
        (lambda text: text.replace("\n", "\r\n"), "utf-16"),
        (lambda text: text.replace("o'", "o’"), "cp1252"),
        (lambda text: f"```\n{text}\n```\n", "utf-8"),
    ],
    ids=["plain", "bom", "utf-16", "windows", "fenced"],
)
def test_each_format_reads_the_same(read, name, change, encoding):
    report = read(change(FORMATS[name]), encoding)
    assert (report.main, report.sideboard) == (MAIN, {"Shock": 2})
    assert (report.generals, report.problems, report.warnings) == ([], [], [])


@pytest.mark.parametrize(
    "text",
    [
        f"Commander\n1 {HOUND}\n\n99 Plains",
        f"Commander (1)\n1 {HOUND}\nLands (99)\n99 Plains",
        f"COMMANDER: 1 {HOUND} [CHK:19] [foil]\n99 Plains [SCD:*]",
        f"1 {HOUND} *CMDR*\n99 Plains",
        f"1x {HOUND} (chk) 19 [Commander{{top}}] ^Have,#37d67a^\n99x Plains (m20) [Land]",
        f"99 Plains\n\n1 {HOUND}",
        f"99 [M11:230] Plains\nSB: 1 [CHK:19] {HOUND}",
        f"[metadata]\nName=Dog\n[Commander]\n1 {HOUND}|CHK\n[Main]\n99 Plains|M13",
        f'Qty,Name,Commander\n1,"{HOUND}",True\n99,Plains,False',
        f"99 Plains\n\nSIDEBOARD:\n2 Shock\n\n1 {HOUND}",
    ],
)
def test_a_commander_is_in_the_deck(read, text):
    report = read(text)
    assert (report.main, report.generals) == ({HOUND: 1, "Plains": 99}, [HOUND])
    assert HOUND not in report.sideboard


def test_one_card_beside_an_ordinary_deck_is_no_commander(read):
    assert read(f"60 [M11:230] Plains\nSB: 1 [CHK:19] {HOUND}").sideboard == {HOUND: 1}


@pytest.mark.parametrize("again", ["", "\nSideboard\n1 Tarpan"])
def test_a_companion_is_in_the_sideboard_once(read, again):
    report = read(f"Companion\n1 Tarpan\n\nDeck\n60 Plains\n{again}")
    assert (report.main, report.sideboard) == ({"Plains": 60}, {"Tarpan": 1})


@pytest.mark.parametrize(
    "text",
    [
        "4 Shock\nMaybeboard\n1 Fog",
        "4 Shock\n1x Fog [Ramp{noDeck}{noPrice}]",
        "Count,Name,Board\n4,Shock,main\n1,Fog,maybe",
        "Name,Count,Maybeboard\nShock,4,false\nFog,1,true",
        "[metadata]\n[Main]\n4 Shock\n[Avatar]\n1 Fog",
        (
            '<cockatrice_deck><zone name="main"><card number="4" name="Shock"/></zone>'
            '<zone name="tokens"><card number="1" name="Fog"/></zone></cockatrice_deck>'
        ),
    ],
)
def test_what_is_left_out_is_said(read, text):
    report = read(text)
    assert (report.main, report.sideboard) == ({"Shock": 4}, {})
    assert [warning.endswith(": Fog") for warning in report.warnings] == [True]


def test_a_table_without_counts_has_one_card_a_row(read):
    report = read("Name,Set\nShock,M13\nShock,M14\nTotal,2")
    assert (report.main, len(report.warnings)) == ({"Shock": 2}, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"Count,Name\n1,{HOUND}", "line 2: more cells than columns"),
        ('Count,Name,Set\n1,"Shock,M14\n2,Fog,M13\n', "line 2: a quotation mark is not closed"),
        ('Count,Name,Note\n1,Fog,"two\nlines"\n,Shock,', "line 4: the count of Shock"),
        ("Count,Name\n1.000,Shock", "line 2: the count of Shock"),
        ("Count,Name\n4,", "line 2: this row has no card name"),
        ("Count,Name,Board\n4,Shock,attic", "line 2: a board is main"),
        ("Count,Name,Sideboard\n4,Shock,3", "line 2: Sideboard is true or false"),
        ("[metadata]\nName=x\n4 Shock", "line 3: a card among the settings"),
        ('\n<Deck>\n<Cards Name="Shock"/></Deck>', "line 3: this <cards> has no quantity"),
        ('<Deck>\n<Cards Name="&a;"/></Deck>', "line 2: not valid XML"),
        ('<!DOCTYPE Deck [<!ENTITY a "Shock">]><Deck/>', "document type or entities"),
        ('<?xml version="1.0"?><!DOCTYPE Deck SYSTEM "deck.dtd"><Deck/>', "document type"),
        ("<html><body></body></html>", "no deck of MTGO's or Cockatrice's"),
        ('{"Shock": 4}', "save the list as text or CSV"),
        ("Count,Name\n1000001,Unheard Of", "line 2: more than the limit of 1,000,000 cards"),
        ("#\n" * 500_001, "limit of 500,000 lines"),
    ],
    ids=lambda value: value[:25],
)
def test_an_unclear_file_is_refused(read, text, message):
    with pytest.raises(DeckError, match=message):
        read(text)


@pytest.mark.parametrize("name", ["edh-ezuri", "pauper-black", "rainbow-hydra"])
def test_a_written_deck_reads_back(tmp_path, name):
    deck = load_deck(name)
    (tmp_path / f"{name}.txt").write_text(deck_text(deck), encoding="utf-8")
    assert load_deck(tmp_path / f"{name}.txt") == deck


def test_no_bundled_list_leaves_a_doubt():
    assert [name for name in sources._folders() if sources.read_decklist(name).notes] == []
