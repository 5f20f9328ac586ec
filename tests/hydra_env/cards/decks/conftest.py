import pytest

from hydra_env.games import check_deck


@pytest.fixture
def read(tmp_path):
    """Save a list under a name that says nothing of its format, and check it."""

    def save_and_check(text, encoding="utf-8"):
        path = tmp_path / "list"
        path.write_bytes(text.encode(encoding))
        return check_deck(path)

    return save_and_check
