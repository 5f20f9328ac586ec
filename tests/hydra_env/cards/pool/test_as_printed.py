"""What is printed on each card, against an independent table of real cards."""

import re

import pytest

from hydra_env.cards import terms
from hydra_env.cards.mana import mana
from hydra_env.cards.pool import POOL
from tests.hydra_env.cards import real_cards

SETS = {"m10", "m11", "m12", "m13", "m14", "m15", "isd", "dka", "avr"}

# The sentences that the notation writes as keywords.
SENTENCES = {
    "This creature can't be blocked.": {"unblockable"},
    "This creature can't block.": {"can't block"},
    "This creature can't block and can't be blocked.": {"can't block", "unblockable"},
    "This creature attacks each combat if able.": {"must attack"},
    "This creature can block only creatures with flying.": {"blocks only flyers"},
    "This creature can't be blocked by more than one creature.": {"one blocker at most"},
    "This spell can't be countered.": {"uncounterable"},
    "Prevent all damage that would be dealt to Cho-Manno.": {"takes no damage"},
    "Prevent all combat damage that would be dealt to and dealt by this creature.": {
        "deals no combat damage",
        "takes no combat damage",
    },
}


def lines_of(row):
    """The rules text without its reminders."""
    return re.sub(r" ?\([^)]*\)", "", row.get("oracle_text", "")).splitlines()


def short(cost):
    return re.sub(r"\{(\w+)\}", r"\1", cost)


def printed_keywords(row):
    found = set()
    for line in lines_of(row):
        words = line.lower().replace(" and from ", ", protection from ").split(", ")
        found |= SENTENCES.get(line, set())
        if words[0] in terms.KEYWORD_NAMES:
            found |= set(words) & set(terms.KEYWORD_NAMES)
    return found


def costs_after(word, row):
    return [line.split()[1] for line in lines_of(row) if line.startswith(f"{word} {{")]


def activation_costs(row):
    """The mana of each activated ability, and whether it taps."""
    costs = [line.partition(": ")[0] for line in lines_of(row) if re.match(r'[^"]+: ', line)]
    symbols = ["".join(re.findall(r"\{[^T]+?\}", cost)) for cost in costs]
    equips = [(cost, False) for cost in costs_after("Equip", row)]
    return sorted([*zip(symbols, ["{T}" in cost for cost in costs], strict=True), *equips])


@pytest.mark.parametrize("name", POOL)
def test_the_card_is_as_printed(name):
    card, row = POOL[name], real_cards.by_name()[name]
    assert card.cost.text == row.get("mana_cost", "")
    assert card.cost.value == row["cmc"]
    assert card.type_line == row["type_line"]
    assert set(terms.letters(card.colours)) == set(row["colors"])
    stats = [row.get(key, "0").replace("*", "0") for key in ("power", "toughness")]
    assert [str(card.power), str(card.toughness)] == stats
    assert set(terms.names(card.keywords, terms.KEYWORD_NAMES)) == printed_keywords(row)


@pytest.mark.parametrize("name", POOL)
def test_the_other_costs_are_as_printed(name):
    card, row = POOL[name], real_cards.by_name()[name]
    assert ([card.flashback.text] if card.flashback else []) == costs_after("Flashback", row)
    kickers = [mana(short(cost)) for cost in costs_after("Kicker", row)]
    kicked = [(card.kicked_cost.generic, sorted(card.kicked_cost.pips))] if card.kicked_cost else []
    assert kicked == [
        (card.cost.generic + each.generic, sorted(card.cost.pips + each.pips)) for each in kickers
    ]
    innate = set(card.subtypes) & set(terms.BASIC_LAND_TYPES)
    abilities = card.text.activated + (() if innate else card.text.tap_mana)
    costs = sorted((each.cost.mana.text, each.cost.tap) for each in abilities)
    assert costs == activation_costs(row)


def test_each_card_has_its_lowest_printed_rarity():
    rows = real_cards.with_every_printing()
    ours = {name: terms.RARITY_NAMES[card.rarity] for name, card in POOL.items()}
    assert ours == {name: rows[name]["rarity"] for name in POOL}


def test_most_cards_are_from_the_core_sets_and_innistrad():
    rows = real_cards.with_every_printing()
    assert sum(bool(SETS & rows[name]["sets"]) for name in POOL) > len(POOL) / 2
