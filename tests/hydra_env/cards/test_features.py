import zlib
from dataclasses import replace

import numpy as np
import pytest

from hydra_env.cards import terms
from hydra_env.cards.features import FEATURE_NAMES, features
from hydra_env.cards.pool import POOL, tokens
from hydra_env.cards.vocabulary.effects import damage
from hydra_env.cards.vocabulary.kinds import instant, planeswalker
from hydra_env.cards.vocabulary.selectors import any_target
from tests.hydra_env.cards.oracle.cards import beast

CARDS = [*POOL.values(), *(each for each in vars(tokens).values() if hasattr(each, "spell"))]
ROWS = features(CARDS)


def lit(card):
    return {name for name, value in zip(FEATURE_NAMES, features([card])[0], strict=True) if value}


def test_each_card_has_a_row_of_values_from_0_to_1():
    assert ROWS.shape == (len(CARDS), 256)
    assert ROWS.dtype == np.float32
    assert (ROWS.min(), ROWS.max()) == (0, 1)
    assert features([]).shape == (0, 256)


def test_different_cards_get_different_rows():
    assert len(np.unique(ROWS, axis=0)) == len(CARDS)


def test_a_row_depends_on_neither_the_name_nor_the_other_cards():
    bolt = POOL["Lightning Bolt"]
    assert (features([replace(bolt, name="Zap")])[0] == ROWS[CARDS.index(bolt)]).all()


def test_the_columns_that_saved_agents_rely_on_stay_put():
    assert len(set(FEATURE_NAMES)) == 256
    assert zlib.crc32("\n".join(FEATURE_NAMES[:231]).encode()) == 2262427303


def test_spare_columns_are_zero():
    spare = [name.startswith("spare") for name in FEATURE_NAMES]
    assert any(spare)
    assert not ROWS[:, spare].any()


def test_a_new_keyword_moves_nothing(monkeypatch):
    bear = POOL["Runeclaw Bear"]
    banding = replace(bear, keywords=1 << len(terms.KEYWORD_NAMES))
    monkeypatch.setattr(terms, "KEYWORD_NAMES", [*terms.KEYWORD_NAMES, "banding"])
    assert (features([banding]) == features([bear])).all()


def test_an_unseen_card_lies_nearest_to_one_that_plays_like_it():
    (row,) = features([instant("Big Bolt", "R", damage(4, any_target))])
    assert CARDS[np.abs(ROWS - row).sum(axis=1).argmin()].name == "Lightning Bolt"


@pytest.mark.parametrize(
    ("name", "present", "absent"),
    [
        ("Lightning Bolt", {"spell: removal", "spell: hurt", "aims: target"}, {"aims: each"}),
        ("Lava Axe", {"spell: hurt", "aims: player"}, {"spell: removal", "aims: creature"}),
        ("Pyroclasm", {"does: damage", "aims: each"}, {"aims: player"}),
        ("Man-o'-War", {"on: enters", "does: bounce", "entering: hindrance"}, {"does: recur"}),
        ("Gravedigger", {"does: recur", "aims: graveyard", "how: optional"}, {"does: bounce"}),
        ("Tarpan", {"on: dies", "triggered: life"}, {"on: enters"}),
        ("Pacifism", {"is: aura", "gives: can't attack"}, {"lasting: boost"}),
        ("Disfigure", {"gives: less toughness", "spell: removal"}, {"gives: toughness"}),
        ("Trollhide", {"gives: ability", "does: regenerate"}, {"has: flying"}),
        ("Glacial Fortress", {"makes: W", "makes: U", "static: enters tapped"}, {"makes: B"}),
        ("Unmake", {"cost: hybrid", "cost: W", "cost: B", "does: exile"}, {"cost: generic"}),
    ],
)
def test_the_columns_say_what_a_card_does(name, present, absent):
    assert absent <= set(FEATURE_NAMES)
    assert present <= lit(POOL[name])
    assert not absent & lit(POOL[name])


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Evoke {1}{G}", {"casting: other cost": 2 / 8, "casting: flashback": 0}),
        (
            "Escape—{2}{G}, Exile two other cards from your graveyard.",
            {"casting: flashback": 1, "pays: graveyard": 0.5},
        ),
        ("Multikicker {2}", {"casting: kicker": 1, "casting: other cost": 3 / 8}),
        ("Convoke", {"static: costs less": 1}),
        ("Toxic 1", {"lasting: hurt": 1}),
        ("Pay {E}{E}: Draw a card.", {"pays: counter": 0.5, "activated: cards": 1 / 3}),
        ("You may play lands from your graveyard.", {"lasting: cards": 1}),
        ("You may cast creature spells as though they had flash.", {"has: flash": 1}),
        ("Creature spells you control can't be countered.", {"has: uncounterable": 1}),
        ("Your opponents can't cast spells during your turn.", {"does: forbid casting": 1}),
        (
            "If a source would deal damage to you, prevent 1 of that damage.",
            {"does: prevent": 1, "lasting: hurt": 0},
        ),
        (
            "If a source would deal damage to a player, it deals double that damage instead.",
            {"does: prevent": 0, "lasting: hurt": 1},
        ),
    ],
)
def test_the_columns_of_a_mechanic_that_no_bundled_card_has(text, values):
    (row,) = features([beast(text)])
    assert {name: row[FEATURE_NAMES.index(name)] for name in values} == pytest.approx(values)


def test_loyalty_counts_as_toughness_and_another_face_adds_only_what_it_does():
    back = replace(POOL["Serra Angel"], name="Back")
    (row,) = features([replace(planeswalker("Sage", "1", "Jace", 4), other_face=back)])
    names = ("stats: toughness", "stats: power", "has: flying", "is: creature")
    assert [row[FEATURE_NAMES.index(name)] for name in names] == [0.5, 0, 1, 0]
