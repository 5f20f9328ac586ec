import sys

import pytest

from tests.manual.commands import furnish


@pytest.fixture
def readers_folder(page, tmp_path, monkeypatch):
    """Work in a folder with the files that a reader of the page would have."""
    furnish(tmp_path, page)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    for module in tmp_path.glob("*.py"):  # other tests have modules of their own with these names
        sys.modules.pop(module.stem, None)
