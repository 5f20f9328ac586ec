"""Every keyword is read and described, and the engine knows every measure and scope."""

import pytest

from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.english.sentences import KEYWORD_CLAUSES
from hydra_env.cards.model import Amount, Filter, Measure, Scope, Selector
from hydra_env.cards.vocabulary.effects import gain_life, tap
from hydra_env.cards.vocabulary.kinds import sorcery
from hydra_env.cards.vocabulary.selectors import creatures, target, this
from tests.hydra_env.cards.oracle.cards import beast
from tests.scenario import BEAR, duel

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


def test_the_engine_works_out_every_measure_and_selects_by_every_scope():
    """The engine raises for one that it lacks, and the spell would never reach the graveyard."""
    amounts = [gain_life(Amount(1, measure, this)) for measure in Measure]
    selections = [tap(Selector(scope, Filter())) for scope in Scope]
    spell = sorcery("Everything", "0", tap(target(creatures)), *amounts, *selections)
    game = duel(hand=[spell], mine=[BEAR]).answering_anything().cast("Everything")
    assert game.graveyard() == ["Everything"]
