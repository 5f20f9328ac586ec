"""A wrong name gets a guess only if one is near, and else what would help."""

import pytest

import agents
import hydra_env
from hydra_env.cards.decks import load_deck
from hydra_env.cards.lookup import find

ADVICE = "for more than the bundled cards, run `hydra-env cards import FILE`"


@pytest.mark.parametrize(
    ("attempt", "ending"),
    [
        (
            lambda: agents.load("runs/nope"),
            "or one of heuristic, monte-carlo, random, search, trained",
        ),
        (lambda: hydra_env.new_game("all"), "`hydra-env presets` lists them"),
        (lambda: hydra_env.new_game("duel", format="pauper"), "unknown option 'format'"),
        (lambda: hydra_env.new_game("duel", opponents="random"), "did you mean 'opponent'?"),
        (lambda: hydra_env.new_game("duel", deck="red-green"), "did you mean 'decks'?"),
        (lambda: hydra_env.new_game("squads", ante=True), "edh and mental games, not squads"),
        (lambda: hydra_env.new_game(players="three"), "it must be a valid integer"),
        (lambda: hydra_env.env(illegal="no"), "choose from 'raise', 'forfeit'"),
        (lambda: find("Path to Exile"), f"'Path to Exile' ({ADVICE})"),
        (lambda: hydra_env.new_game(deck=load_deck("red-green")), "as from counts()"),
        (lambda: hydra_env.check_deck(load_deck("red-green")), "give its counts()"),
    ],
)
def test_the_message(attempt, ending):
    with pytest.raises((hydra_env.ConfigError, hydra_env.DeckError)) as raised:
        attempt()

    assert str(raised.value).endswith(ending)


def test_cards_of_your_own_under_another_suffix(tmp_path):
    (tmp_path / "mine.txt").write_text('[[card]]\nname = "Moss Piper"')

    with pytest.raises(hydra_env.DeckError, match=r"a \.toml file of your own cards"):
        hydra_env.import_cards(tmp_path / "mine.txt")
