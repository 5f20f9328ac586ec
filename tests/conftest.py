"""No test sees or changes the cards that the user has imported."""

import gc
import os

import pytest


@pytest.fixture(autouse=True, scope="session")
def _empty_home(tmp_path_factory):
    """For fixtures that outlive a test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HYDRA_ENV_HOME", os.fspath(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def card_home(tmp_path_factory, _empty_home):
    """A folder of this test's own, which is made at its first import."""
    home = tmp_path_factory.getbasetemp() / "homes" / os.urandom(8).hex()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HYDRA_ENV_HOME", os.fspath(home))
        yield home


def pytest_collection_finish():
    """Thousands of collected tests would otherwise be walked by every full garbage collection."""
    gc.freeze()
