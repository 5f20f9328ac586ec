"""Reading, dividing and checking decks for the squad game."""

from collections import Counter

import pytest

import hydra_env
from hydra_env import DeckError
from hydra_env.core.configs import CONFIGS
from hydra_env.games.decks.squad_decks import load_squad_deck
from hydra_env.squads.cards.pool import EDITIONS

FAMILIES = {"first": "squads-", "side-up": "side-up-", "towns": "towns-"}
PILES = {
    "pile-1": {"Mountain": 4, "Raider": 8},
    "pile-2": {"Forest": 3, "Brute-Trampler": 7},
    "pile-3": {"Island": 4, "Flyer": 10},
}
CLEAN = "".join(
    f"Pile {pile[-1]}\n" + "".join(f"{count} {name}\n" for name, count in cards.items())
    for pile, cards in PILES.items()
)
FLAT = {name: count for cards in PILES.values() for name, count in cards.items()}


def bundled(edition):
    return [path.stem for path in (CONFIGS / "decks/squads").glob(f"{FAMILIES[edition]}*.txt")]


def piles_of(deck, **options):
    game = hydra_env.position("squads-side-up", decks=[deck], ask="always", **options)
    piles = game.view(None)["players"][0]["piles"]
    return {name: Counter(card["name"] for card in pile["known"]) for name, pile in piles.items()}


@pytest.mark.parametrize("edition", FAMILIES)
def test_each_edition_has_six_legal_decks_that_use_all_its_cards(edition):
    reports = [hydra_env.check_deck(name, "squads", edition=edition) for name in bundled(edition)]
    assert len(reports) >= 6
    assert [report.problems for report in reports] == [[]] * len(reports)
    used = {name for report in reports for name in report.main}
    assert {card.name for card in EDITIONS[edition]} <= used


@pytest.mark.parametrize(
    ("deck", "units"),
    [
        *[(f"{each}sky-raid", "Raider Flyer Brute") for each in FAMILIES.values()],
        *[(f"{each}last-stand", "Duelist Sentry Assassin") for each in FAMILIES.values()],
        ("side-up-rampage", "Raider Berserker Duelist Assassin"),
        ("towns-rampage", "Raider Berserker Duelist Assassin"),
        ("side-up-troll-horde", "Raider Berserker Troll"),
        ("side-up-night-terrors", "Horror Assassin"),
    ],
)
def test_the_combinations_have_their_decks(deck, units):
    assert set(units.split()) <= set(hydra_env.check_deck(deck).main)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.upper().encode("utf-8-sig"),
        CLEAN.replace("Pile ", "// Town ").replace("8 ", "8x ").encode(),
        CLEAN.replace("Pile 2", "\n[pile-2]:").encode(),
        CLEAN.replace("Brute-Trampler", "trampler \u2013 brute").encode("cp1252"),
        (CLEAN + "Sideboard\n4 Troll\n").encode(),
    ],
)
def test_a_list_gives_its_piles_however_it_is_saved(tmp_path, saved):
    (tmp_path / "deck.txt").write_bytes(saved)
    assert piles_of(tmp_path / "deck.txt") == PILES


def test_a_mapping_gives_its_piles_and_one_pile_pools_them():
    assert piles_of(PILES) == PILES
    assert piles_of(PILES, piles=1) == {"pile-1": FLAT}


def test_a_list_without_piles_is_sorted_by_colour_and_cut_evenly():
    deck = {"Raider": 9, "Flyer": 9, "Brute": 9, "Forest": 3, "Mountain": 3, "Island": 3}
    assert list(piles_of(deck).values()) == [
        {"Flyer": 9, "Island": 3},
        {"Raider": 9, "Mountain": 3},
        {"Brute": 9, "Forest": 3},
    ]


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        (FLAT | {"Raider": 7}, "it has 35 cards, not 36"),
        (FLAT | {"Raider": 7, "Archer": 1}, "Archer is not a card of the side-up edition"),
        (FLAT | {"Raider": 7, "Blast": 1}, "Blast is not a card of the side-up edition"),
        (FLAT | {"Raider": 7, "Summoned Wolf": 1}, "Summoned Wolf is not a card of"),
        (FLAT | {"Raidr": 1}, "did you mean 'Raider'"),
        (FLAT | {"Brute-Tramplr": 1}, "did you mean 'Trampler'"),
        (FLAT | {"Raider": -1}, "the count of Raider"),
        (FLAT | {"Raider": 10**12}, "limit of 500 cards"),
        ({"Raider": 36}, "it has no land"),
        ({}, "it has 0 cards"),
        ({"heap": FLAT}, "'heap' is no pile"),
        ({"pile-4": FLAT}, "at most 3 piles"),
        ("red-green", "line .*unknown squad card"),
    ],
)
def test_a_bad_deck_is_refused_with_its_cause(deck, message):
    with pytest.raises(DeckError, match=message):
        hydra_env.new_game("squads-side-up", decks=[deck])


def test_a_deck_of_any_size_must_fill_a_hand():
    with pytest.raises(DeckError, match="too few"):
        hydra_env.new_game("squads", decks=[{"Forest": 6}], deck_size=0)


def test_a_squad_deck_is_no_deck_for_magic():
    with pytest.raises(DeckError, match="is for the squad game"):
        hydra_env.new_game("duel", decks=["towns-rampage"])


def test_a_check_lists_every_problem_with_its_line(tmp_path):
    (tmp_path / "deck.txt").write_text("3 Forest\n2 Brut\n1 Wall\n1 Splitter\n")
    report = hydra_env.check_deck(tmp_path / "deck.txt", "squads-towns")
    assert report.main == {"Forest": 3, "Splitter": 1}
    assert "line 2: unknown squad card 'Brut'" in report.problems[0]
    assert "line 3: a Wall must be fused" in report.problems[1]
    assert report.problems[2:] == ["Splitter is not a card of the towns edition"]


def test_a_changed_file_is_read_again(tmp_path):
    path = tmp_path / "deck.txt"
    for unit in ("Troll", "Phantom"):
        path.write_text(f"6 Forest\n30 {unit}\n")
        assert unit in hydra_env.new_game("squads-side-up", decks=[path]).card_names
    assert load_squad_deck(path).name == "deck"
