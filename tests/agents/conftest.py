import pytest

from tests.agents.network.opinionated import opinionated


@pytest.fixture
def network():
    """Untrained, but with weights that give it opinions."""
    return opinionated()
