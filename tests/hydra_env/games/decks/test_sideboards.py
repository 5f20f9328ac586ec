"""No game uses a sideboard, so a card there that cannot be played stops none."""

import pytest

from hydra_env import DeckWarning, check_deck, new_game, substitute_cards
from hydra_env.cards.decks import deck_text, load_deck
from hydra_env.cards.pool import HEROES, VANGUARDS
from hydra_env.games.preset_files import resolve_options
from tests.hydra_env.cards.importing.files import CARDS, load

ODD = ["Odd Riddle", "Unheard Of", next(iter(HEROES)), next(iter(VANGUARDS)), "Hydra Head"]


def saved(folder, deck, sideboard):
    lines = [f"{count} {name}" for name, count in deck.items()]
    (folder / "mine.txt").write_text("\n".join([*lines, "Sideboard", *sideboard]), encoding="utf-8")
    return str(folder / "mine.txt")


@pytest.mark.parametrize(
    ("preset", "option"),
    [
        *((each, "decks") for each in ("duel", "pauper", "edh", "challenge")),
        *((each, "deck") for each in ("hydra", "mental", "challenge")),
    ],
)
def test_the_game_is_the_one_without_the_sideboard(tmp_path, preset, option):
    load(tmp_path, CARDS)
    options = resolve_options(preset)
    usual = options.deck if option == "deck" else options.deck_of_each_seat[0]
    deck = load_deck(usual)
    counts = {card.name: 1 for card in deck.generals} | deck.counts()
    path = saved(tmp_path, counts, ODD[:4] if preset == "pauper" else ODD)

    with pytest.warns(DeckWarning, match="no game uses the sideboard.*Odd Riddle; Unheard Of"):
        game = new_game(preset, 1, **{option: path if option == "deck" else [path]})

    plain = new_game(preset, 1, **{option: usual if option == "deck" else [usual]})
    assert game.view(None) == plain.view(None)
    report = check_deck(path, preset)
    assert report.problems == []
    assert report.sideboard["Unheard Of"] == 1
    assert any("(sideboard): unknown card 'Unheard Of'" in each for each in report.warnings)


def test_a_check_counts_such_cards_towards_a_formats_limit_and_a_game_does_not(tmp_path):
    path = saved(tmp_path, {"Mountain": 60}, [f"4 Unheard Of {letter}" for letter in "ABCD"])
    assert check_deck(path, "pauper").problems == [
        "its sideboard has 16 cards, and Pauper allows 15"
    ]
    plain = new_game("pauper", 1, decks=[{"Mountain": 60}])
    assert new_game("pauper", 1, decks=[path]).view(None) == plain.view(None)


def test_a_spell_beside_99_cards_is_no_commander(tmp_path):
    load(tmp_path, CARDS)
    assert len(load_deck(saved(tmp_path, {"Mountain": 99}, ["Odd Riddle"])).cards) == 99


def test_substituting_keeps_an_unknown_card_there(tmp_path):
    deck = substitute_cards(saved(tmp_path, {"Mountain": 60}, ["2 Unheard Of", "1 Fog"])).deck
    assert deck_text(deck).endswith("Sideboard\n1 Fog\n2 Unheard Of\n")
