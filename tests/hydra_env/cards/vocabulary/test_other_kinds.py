"""Every keyword is read and described."""

import pytest

from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.english.sentences import KEYWORD_CLAUSES
from tests.hydra_env.cards.oracle.cards import beast

PRINTED = {
    name: 1 << bit
    for bit, name in enumerate(terms.KEYWORD_NAMES)
    if 1 << bit not in KEYWORD_CLAUSES
}


@pytest.mark.parametrize("name", PRINTED)
def test_a_keyword_is_read_and_described_by_its_name(name):
    card = beast(name.capitalize())
    assert card.keywords == PRINTED[name]
    assert describe(card).splitlines()[1:] == [name.capitalize()]
