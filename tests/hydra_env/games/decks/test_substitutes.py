"""Substitutes that do a card's job or that the user names, and the reports that own up to them."""

import pytest

from hydra_app.cli import main
from hydra_env import ConfigError, DeckError, DeckWarning, check_deck, new_game, substitute_cards
from hydra_env.cards.decks import deck_text
from hydra_env.games import resolve_options
from hydra_env.games.decks.named_substitutes import substitutes_in
from tests.hydra_env.cards.importing.files import card, load
from training.analysis.analyzing import analyze
from training.matches.tournament import arena

DIFFERS = "deck 'mine' differs from its list: 4 Shock for Hum"


def substitute_for(tmp_path, kind, cost, text, *candidates):
    """The choice for an unplayable card, in a blue, black and red deck."""
    others = [card(name, cost, kind, words) for name, words in candidates]
    load(tmp_path, [card("Odd", cost, kind, f"{text} Hum a tune."), *others])
    (swap,) = substitute_cards({"Odd": 4, "Mountain": 9, "Swamp": 9, "Island": 9}).swaps
    return swap.substitute


@pytest.mark.parametrize(
    ("kind", "cost", "text", "right", "wrong"),
    [
        (
            *("Sorcery", "{6}{R}", "Odd deals 3 damage to any target."),
            *("Right deals 4 damage to any target.", "Wrong deals 3 damage to target creature."),
        ),
        (
            *("Instant", "{7}{B}", "Exile target creature."),
            "Destroy target creature.",
            "Exile target creature, then return it to the battlefield under its owner's control.",
        ),
        (
            *(
                "Land",
                "",
                "{T}: Add {U} or {R}.\n{2}, {T}: Scry 1.",
            ),
            *("{T}: Add {U} or {R}.", "{T}: Add {U} or {B}.\n{2}, {T}: Scry 1."),
        ),
    ],
)
def test_it_does_the_same_job(tmp_path, kind, cost, text, right, wrong):
    assert substitute_for(tmp_path, kind, cost, text, ("Right", right), ("Wrong", wrong)) == "Right"


@pytest.fixture
def listed(tmp_path):
    load(tmp_path, [card("Hum", "{R}", "Instant", "Hum a tune.")])
    (tmp_path / "mine.txt").write_text("4 Hum\n20 Mountain")
    return tmp_path / "mine.txt"


def test_a_saved_list_remembers_its_substitutes(listed):
    listed.write_text(deck_text(substitute_cards(listed, substitutes={"hum": "shock"}).deck))
    report = check_deck(listed, "duel")
    assert (report.main, report.warnings) == ({"Mountain": 20, "Shock": 4}, [DIFFERS])
    with pytest.warns(DeckWarning, match=DIFFERS):
        assert arena("duel", ["random"], 1, decks=[listed], max_turns=2).substitutes == [DIFFERS]
    assert substitutes_in(resolve_options("hydra", deck=listed)) == [DIFFERS]
    listed.write_text(listed.read_text().replace("4 Shock", "4 Fog"))
    assert check_deck(listed, "duel").warnings == []


@pytest.mark.parametrize("named", [{"Hum": "Shock"}, "Hum=Shock", ["Hum = Shock", "Fog=Tarpan"]])
def test_a_game_takes_them_as_an_option(listed, named):
    with pytest.warns(DeckWarning, match=DIFFERS):
        game = new_game("duel", decks=[listed], substitutes=named)
    assert sum(each.name == "Shock" for each in game.state.rules.deck.cards) == 8
    assert check_deck(listed, "duel", substitutes=named).warnings == [DIFFERS]


@pytest.mark.parametrize(
    ("named", "error", "words"),
    [
        ({"Hum": "Shokc"}, DeckError, "the substitute for Hum: unknown card 'Shokc'; did you mean"),
        ({"Mountain": "Hum"}, DeckError, "the substitute for Mountain: 'Hum' cannot be played"),
        ({"Fog": "Shock"}, DeckError, "has no 'Fog' for Shock to replace"),
        ({"Hum": "Shock", "hum": "Fog"}, DeckError, "two substitutes are named for Hum"),
        ("Hum", ConfigError, "write CARD=SUBSTITUTE"),
    ],
)
def test_a_bad_one_is_explained(listed, named, error, words):
    with pytest.raises(error, match=words):
        substitute_cards(listed, substitutes=named)


def test_a_game_refuses_a_misspelt_card():
    with pytest.raises(DeckError, match="did you mean 'Shock'"):
        new_game("duel", substitutes={"Shokc": "Fog"})


def test_the_command_line_names_them(listed, capsys):
    words = ["deck", "build", str(listed), "--substitute", "--as-listed"]
    assert main([*words, "--swap", "Hum=Krenko, Mob Boss"]) == 0
    assert "# Substitute: 4 Hum -> Krenko, Mob Boss" in capsys.readouterr().out


def test_an_analysis_says_so(listed, tmp_path):
    settings = {"pilot": "random", "second_pilot": "random", "max_turns": 2}
    with pytest.warns(DeckWarning):
        found = analyze(
            "duel",
            games=200,
            out=tmp_path / "out",
            decks=[listed],
            substitutes="Hum=Shock",
            **settings,
        )
    assert f"The {DIFFERS}." in found.remarks
