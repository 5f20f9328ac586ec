"""Every kind of TOML file that users write is read in one way, and carries its version."""

import pytest

import hydra_env
import training
from training.run.settings import resolve_settings

READERS = {
    "options": hydra_env.new_game,
    "cards": hydra_env.import_cards,
    "deck rules": lambda path: hydra_env.new_game("duel", deck_rules=str(path)),
    "puzzles": lambda path: training.score_puzzles(["random"], path),
    "strategies": lambda path: training.analyze("duel", strategies=path, games=2),
    "training settings": resolve_settings,
}


@pytest.mark.parametrize("kind", READERS)
@pytest.mark.parametrize(
    ("text", "cause"),
    [("format = 2", "has format 2"), ("life = " + "9" * 5000, "is not valid TOML")],
    ids=["newer", "endless number"],
)
def test_a_file_that_cannot_be_read_is_refused(kind, text, cause, tmp_path):
    (tmp_path / "mine.toml").write_text(text)

    with pytest.raises((hydra_env.ConfigError, hydra_env.DeckError), match=f"mine.toml {cause}"):
        READERS[kind](tmp_path / "mine.toml")


def test_training_settings_may_give_their_format_and_curl_their_quotes(tmp_path):
    (tmp_path / "mine.toml").write_text("format = 1\nteacher = “random”", encoding="utf-8")

    assert resolve_settings(tmp_path / "mine.toml").teacher == "random"
