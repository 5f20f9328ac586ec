"""A wrong name gets a guess only if one is near, and else what would help."""

import pytest

import agents
import hydra_env
from hydra_env.cards.decks import load_deck
from hydra_env.cards.lookup import find


@pytest.mark.parametrize(
    ("attempt", "advice"),
    [
        (
            lambda: agents.load("no-such-folder/nope"),
            "heuristic, monte-carlo, network, random, search, trained",
        ),
        (lambda: hydra_env.new_game("all"), "hydra-env presets"),
        (lambda: hydra_env.new_game("duel", format="pauper"), "unknown option 'format'"),
        (lambda: hydra_env.new_game("duel", opponents="random"), "did you mean 'opponent'?"),
        (lambda: hydra_env.new_game("duel", deck="red-green"), "did you mean 'decks'?"),
        (lambda: hydra_env.new_game("squads", ante=True), "not squads"),
        (lambda: hydra_env.new_game(players="three"), "integer"),
        (lambda: hydra_env.env(illegal="no"), "choose from 'raise', 'forfeit'"),
        (lambda: find("Path to Exile"), "hydra-env cards import"),
        (lambda: hydra_env.new_game(deck=load_deck("red-green")), "counts()"),
        (lambda: hydra_env.check_deck(load_deck("red-green")), "counts()"),
    ],
)
def test_the_message_has_advice_and_no_wild_guess(attempt, advice):
    with pytest.raises((hydra_env.ConfigError, hydra_env.DeckError)) as raised:
        attempt()

    assert advice in str(raised.value)
    assert ("did you mean" in str(raised.value)) == ("did you mean" in advice)


def test_cards_of_your_own_under_another_suffix(tmp_path):
    (tmp_path / "mine.txt").write_text('[[card]]\nname = "Moss Piper"')

    with pytest.raises(hydra_env.DeckError, match=r"a \.toml file of your own cards"):
        hydra_env.import_cards(tmp_path / "mine.txt")
