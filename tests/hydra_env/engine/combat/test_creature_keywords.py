"""Changeling, shadow, horsemanship, wither, flanking, persist, and attacking despite defender."""

import pytest

from hydra_env.cards import terms
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import activated, flanking, persist
from hydra_env.cards.vocabulary.changes import becomes, loses_all_abilities
from hydra_env.cards.vocabulary.kinds import creature, enchantment, instant
from hydra_env.cards.vocabulary.selectors import cards, creatures, target, this
from hydra_env.cards.vocabulary.statics import static
from tests.invariants.custom_cards import check_custom_cards
from tests.table import (
    activate,
    advance,
    attack,
    block,
    cast,
    fight,
    lands,
    permanent,
    resolve,
    setup,
    stats,
    zone,
)

MIMIC = creature("Mimic", "G", "Shapeshifter", 1, 1, terms.CHANGELING)
SHADE = creature("Shade", "B", "Shade", 1, 1, terms.SHADOW)
RIDER = creature("Rider", "W", "Soldier", 1, 1, terms.HORSEMANSHIP)
BLIGHT = creature("Blight", "B", "Elf", 2, 9, terms.WITHER)
KNIGHT = creature("Knight", "W", "Knight", 1, 1, flanking)
OUPHE = creature("Ouphe", "G", "Ouphe", 2, 2, persist)
GATE = creature(
    "Gate",
    "W",
    "Wall",
    2,
    2,
    terms.DEFENDER,
    activated("W", e.until_end_of_turn(this, terms.IGNORES_DEFENDER)),
)
DRILL = enchantment("Drill", "W", static(creatures.yours, flanking))
RALLY = instant("Rally", "R", e.pump(creatures.of_type("Goblin"), 1, 1))
RECALL = instant("Recall", "B", e.to_hand(target(cards.of_type("Zombie").in_graveyard)))


def test_a_changeling_has_every_creature_type_in_a_graveyard_and_no_other_subtype():
    dig = instant("Dig", "B", e.to_hand(target(cards.of_type("Forest").in_graveyard)))
    game = setup({"hand": [RECALL, dig], "graveyard": [MIMIC], "battlefield": lands("B")}, {})
    assert "cast Dig" not in game.moves()
    cast(game, "Recall", "target Mimic")
    assert "Mimic" in zone(game, 0, "hand")


@pytest.mark.parametrize(
    ("change", "size"), [(loses_all_abilities, 2), (becomes("Frog", instead=True), 1)]
)
def test_a_changeling_loses_its_types_only_to_an_effect_on_types(change, size):
    curse = instant("Curse", "U", e.until_end_of_turn(creatures, change))
    game = setup({"hand": [curse, RALLY], "battlefield": [MIMIC, *lands("UR")]}, {})
    cast(game, "Curse")
    cast(game, "Rally")
    assert stats(game, "Mimic") == (size, size)


def test_the_new_keywords_are_observed():
    game = setup({"battlefield": [MIMIC]}, {})
    assert game.layout.named(game.observe(0))["rows"]["keywords_3"][0] == 1


@pytest.mark.parametrize(
    ("attacker", "blockers"),
    [(SHADE, {"Shade"}), (RIDER, {"Rider"}), (MIMIC, {"Rider", "Mimic"})],
)
def test_who_can_block(attacker, blockers):
    game = setup({"battlefield": [attacker]}, {"battlefield": [SHADE, RIDER, MIMIC]})
    attack(game, attacker.name)
    advance(game, "declare blockers")
    assert set(game.moves()) == {"pass", *(f"block {name}" for name in blockers)}


def test_wither():
    game = setup({"battlefield": [BLIGHT]}, {"battlefield": ["Craw Wurm"]})
    fight(game, ["Blight"], [("Craw Wurm", "Blight")])
    assert (stats(game, "Craw Wurm"), permanent(game, "Craw Wurm")["damage"]) == ((4, 2), 0)
    assert permanent(game, "Blight")["damage"] == 6


def test_each_flanking_triggers_but_not_against_flanking():
    game = setup({"battlefield": [KNIGHT, DRILL]}, {"battlefield": ["Craw Wurm", KNIGHT]})
    attack(game, "Knight")
    block(game, ("Craw Wurm", "Knight"), ("Knight", "Knight"))
    resolve(game)
    assert (stats(game, "Craw Wurm"), stats(game, "Knight", 1)) == ((4, 2), (1, 1))


def test_persist_works_once():
    game = setup({"hand": ["Shock"] * 2, "battlefield": [OUPHE, *lands("RR")]}, {})
    cast(game, "Shock", "target Ouphe")
    assert stats(game, "Ouphe") == (1, 1)
    cast(game, "Shock", "target Ouphe")
    assert "Ouphe" in zone(game, 0, "graveyard")


def test_a_defender_attacks_and_keeps_defender():
    game = setup({"battlefield": [GATE, "Plains"]}, {})
    activate(game, "Gate")
    attack(game, "Gate")
    assert "defender" in permanent(game, "Gate")["keywords"]


def test_whole_games():
    check_custom_cards([MIMIC, SHADE, RIDER, BLIGHT, KNIGHT, OUPHE, GATE, DRILL, RALLY, RECALL])
