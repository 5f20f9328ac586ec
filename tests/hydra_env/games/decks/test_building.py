"""Building a Hydra deck from a collection, and substituting unplayable cards."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hydra_env import DeckError, check_deck, new_game
from hydra_env.cards import terms
from hydra_env.cards.decks import deck_text
from hydra_env.cards.pool import POOL
from hydra_env.games import build_deck, substitute_cards
from hydra_env.variants.rainbow.recommendations import departures
from tests.hydra_env.cards.importing.files import card, load

COLLECTION = dict.fromkeys(POOL, 2)
TUNE = "Whistle a tune."


@pytest.fixture
def imported(tmp_path):
    bolt = f"This spell deals 3 damage to any target. {TUNE}"
    legend = {"type_line": "Legendary Planeswalker — Ode", "text": TUNE}
    cards = [
        *(card(name, "{R}", "Instant", bolt, rarity="common") for name in ("Hum", "Trill")),
        card("Piping Elk", text=TUNE),
        card("Echoing Glen", "", "Land", f"{{T}}: Add {{G}}.\n{TUNE}"),
        card("Ode, the Bard", "{2}{G}", **legend),
    ]
    load(tmp_path, cards)


def test_a_large_collection_gives_the_shape_of_the_rules_example():
    deck = build_deck(COLLECTION).deck
    assert (len(deck.cards), departures(list(deck.cards))) == (295, [])
    for colour in range(5):
        cards = [each for each in deck.cards if each.colours == 1 << colour]
        assert len(cards) == 35
        assert len(set(cards)) >= 30
        assert 25 <= sum(each.cost.value <= 3 for each in cards) <= 29
        assert 21 <= sum(bool(each.types & terms.CREATURE) for each in cards) <= 25


def test_the_deck_depends_on_the_seed_and_not_on_the_order():
    backwards = dict(reversed(COLLECTION.items()))
    assert build_deck(COLLECTION, seed=1) == build_deck(backwards, seed=1)
    assert build_deck(COLLECTION, seed=1).deck != build_deck(COLLECTION, seed=2).deck


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.dictionaries(st.sampled_from(sorted(POOL)), st.integers(1, 30), max_size=80))
def test_any_list_gives_a_sound_deck_and_accounts_for_each_card(cards):
    cards = {"Shock": 1} | cards
    built = build_deck(cards)
    assert departures(list(built.deck.cards)) == []
    held = Counter(built.deck.counts()) + Counter(
        {each.name: each.count for each in built.left_out}
    )
    assert all(each.reason for each in built.left_out)
    for name in {*cards, *held} - set(terms.BASIC_LAND_TYPES):
        assert held[name] == cards.get(name)
    new_game("hydra", deck=built.deck.counts())


def test_a_very_scarce_colour_is_left_out():
    built = build_deck({"Shock": 35, "Murder": 35, "Tarpan": 2})
    assert built.deck.counts() == {"Mountain": 20, "Murder": 35, "Shock": 35, "Swamp": 20}
    assert [(each.name, "no green" in each.reason) for each in built.left_out] == [("Tarpan", True)]


def test_flyers_go_where_a_colour_has_no_answer():
    built = build_deck({"Tarpan": 20, "Counterspell": 20, "Wind Drake": 3})
    assert [(each.name, "flies" in each.reason) for each in built.left_out] == [
        ("Wind Drake", True)
    ]


def test_a_list_with_nothing_to_build_from_is_refused():
    with pytest.raises(DeckError, match=r"no playable nonland.*cards import"):
        build_deck({"Forest": 20, "Unheard Of": 4})


@pytest.mark.usefixtures("imported")
def test_unplayable_cards_are_swapped_only_when_asked():
    cards = {"Shock": 4, "Hum": 3, "Shokc": 1}
    plain, swapped = build_deck(cards), build_deck(cards, substitute=True)
    assert (plain.swaps, [each.name for each in plain.left_out]) == ([], ["Hum", "Shokc"])
    assert "whistle" in plain.left_out[0].reason.lower()
    assert swapped.deck.counts() == {"Lightning Bolt": 3, "Mountain": 10, "Shock": 4}
    assert ["did you mean 'Shock'" in each.reason for each in swapped.left_out] == [True]


@pytest.mark.usefixtures("imported")
def test_a_list_keeps_its_shape(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("4 Piping Elk\n3 Hum\n4 Shock\n49 Mountain\n\n1 Hum\n2 Trill")
    kept = substitute_cards(path, "pauper")
    assert kept == substitute_cards(path, "pauper")
    hum, elk, trill = (POOL[swap.substitute] for swap in kept.swaps)
    assert (hum.name, trill.types, trill.colours) == ("Lightning Bolt", terms.INSTANT, terms.RED)
    assert (elk.colours, elk.cost.value, elk.power) == (terms.GREEN, 2, 2)
    path.write_text(deck_text(kept.deck))
    report = check_deck(path, "pauper")
    assert (report.problems, report.sideboard) == ([], {hum.name: 1, trill.name: 2})


@pytest.mark.usefixtures("imported")
def test_a_commander_deck_stays_legal(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("Commander\nOde, the Bard\n\nPiping Elk\nEchoing Glen\nTarpan\n96 Forest")
    path.write_text(deck_text(substitute_cards(path).deck))
    report = check_deck(path, "edh")
    assert (report.problems, report.generals) == ([], ["Ezuri, Renegade Leader"])


@pytest.mark.usefixtures("imported")
def test_an_unknown_card_has_no_substitute():
    with pytest.raises(DeckError, match="unknown card 'Unheard Of'"):
        substitute_cards({"Hum": 1, "Unheard Of": 1})
