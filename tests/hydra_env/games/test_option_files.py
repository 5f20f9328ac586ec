"""Files of options as people save them."""

import pytest

from hydra_env import ConfigError
from hydra_env.games import resolve_options

OPTIONS = 'format = 1\ngame = "duel"\nlife = 25\n'


@pytest.mark.parametrize(
    "text",
    [
        f"```toml\n{OPTIONS}```\n",
        OPTIONS.replace("duel", "Duel"),
        OPTIONS.replace("1", '"1"').replace("25", '"25"'),
    ],
)
def test_a_file_reads_the_same_however_it_is_typed(tmp_path, text):
    (tmp_path / "usual.toml").write_text(OPTIONS)
    (tmp_path / "mine.toml").write_text(text)
    assert resolve_options(tmp_path / "mine.toml") == resolve_options(tmp_path / "usual.toml")


def test_an_empty_file_is_refused(tmp_path):
    (tmp_path / "mine.toml").write_text("\n")
    with pytest.raises(ConfigError, match="is empty"):
        resolve_options(tmp_path / "mine.toml")
