"""Today's rules for a Commander deck, and the limits on copies that cards state."""

from dataclasses import replace

import pytest

from hydra_env import DeckError, check_deck, new_game
from hydra_env.cards import terms
from hydra_env.cards.decks import Deck
from hydra_env.cards.lookup import find
from hydra_env.cards.vocabulary.kinds import creature
from hydra_env.games.decks.deck_rules import load_rules, problems
from tests.hydra_env.cards.importing.files import card, load

ELK = creature("Elk", "G", "Elk", 2, 2)
LEGEND = terms.LEGENDARY | terms.CREATURE


def legend(name, *rules, types=LEGEND, subtypes="Elk", identity=0):
    kinds = tuple(subtypes.split())
    return replace(ELK, name=name, types=types, subtypes=kinds, deck_rules=rules, identity=identity)


def problems_of(commanders, *others):
    cards = (*commanders, *others)
    cards += (find("Forest"),) * (100 - len(cards))
    return problems(Deck("mine", cards, generals=tuple(commanders)), load_rules("commander"))


BACKGROUND = legend("B", types=terms.LEGENDARY | terms.ENCHANTMENT, subtypes="Background")
WALKER = terms.LEGENDARY | terms.PLANESWALKER


@pytest.mark.parametrize(
    ("commanders", "is_legal"),
    [
        ([legend("A")], True),
        ([ELK], False),
        ([legend("A", types=WALKER)], False),
        ([legend("A", "can be your commander", types=WALKER)], True),
        ([legend("A", types=terms.LEGENDARY | terms.ARTIFACT, subtypes="Vehicle")], True),
        ([legend("A", "partner"), legend("B", "partner")], True),
        ([legend("A", "partner"), legend("B")], False),
        ([legend("A", "partner"), legend("B", "partner: survivors")], False),
        ([legend("A", "partner: survivors"), legend("B", "partner: survivors")], True),
        ([legend("A", "partner with B"), legend("B", "partner with A")], True),
        ([legend("A", "partner with C"), legend("B", "partner with C")], False),
        ([BACKGROUND, legend("A", "choose a background")], True),
        ([BACKGROUND, legend("A", "partner")], False),
        ([BACKGROUND], False),
        ([legend("A", "doctor's companion"), legend("B", subtypes="Time Lord Doctor")], True),
        ([legend("A", "doctor's companion"), legend("B", subtypes="Human Doctor")], False),
        ([legend(name, "partner") for name in "ABC"], False),
    ],
)
def test_who_may_command(commanders, is_legal):
    assert (problems_of(commanders) == []) == is_legal


def test_cards_keep_to_the_identity_of_both_commanders():
    pair = [legend("A", "partner"), legend("B", "partner", identity=terms.RED)]
    assert problems_of(pair, find("Shock"), find("Mountain")) == []
    found = problems_of(pair[:1], find("Mountain"), replace(ELK, identity=terms.BLUE))
    assert [each.split(",")[0] for each in found] == ["Mountain needs red", "Elk needs blue"]


@pytest.mark.parametrize("rules", ["commander", "edh", "constructed"])
@pytest.mark.parametrize(
    ("own", "copies", "is_legal"),
    [("any number", 30, True), ("up to 7", 7, True), ("up to 7", 8, False)],
)
def test_a_card_may_state_its_own_limit(rules, own, copies, is_legal):
    deck = Deck("mine", (replace(ELK, deck_rules=(own,)),) * copies)
    assert any("copies" in each for each in problems(deck, load_rules(rules))) != is_legal


def test_the_old_rules_name_the_option_that_accepts_a_deck(tmp_path):
    load(tmp_path, [card("Biorhythm", "{G}", type_line="Sorcery", text="Draw a card.")])
    deck, general = {"Biorhythm": 1, "Forest": 98}, "Ezuri, Renegade Leader"
    with pytest.raises(DeckError, match=r"banned.*the option `commander`"):
        new_game("edh", decks=[deck], generals=general)
    assert "the option `commander`" in check_deck(deck, "edh", generals=general).warnings[0]
    assert new_game("edh", decks=[deck], generals=general, commander=True).num_players == 2
    assert check_deck({"Forest": 5}, "edh", generals=general).warnings == []


def test_two_commanders_are_named_with_a_plus_even_where_commas_split_the_list():
    names = ["Krenko", "Mob Boss + Ezuri", "Renegade Leader"]
    game = new_game("commander", decks=[{"Forest": 98}], generals=names, deck_rules="")
    player = game.view(0)["players"][1]
    assert [each["name"][:6] for each in player["commanders"]] == ["Krenko", "Ezuri,"]
    assert len(player["exile"]) == 2
