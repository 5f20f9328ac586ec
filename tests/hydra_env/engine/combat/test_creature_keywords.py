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
from tests.scenario import player, setup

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
    game = setup(player(hand=[RECALL, dig], lands="B", graveyard=[MIMIC]), {})
    assert "cast Dig" not in game.moves()
    game.cast("Recall", "target Mimic")
    assert "Mimic" in game.hand(0)


@pytest.mark.parametrize(
    ("change", "size"), [(loses_all_abilities, 2), (becomes("Frog", instead=True), 1)]
)
def test_a_changeling_loses_its_types_only_to_an_effect_on_types(change, size):
    curse = instant("Curse", "U", e.until_end_of_turn(creatures, change))
    game = setup(player(MIMIC, hand=[curse, RALLY], lands="UR"), {})
    game.cast("Curse")
    game.cast("Rally")
    assert game.stats("Mimic") == (size, size)


def test_changeling_is_observed():
    game = setup(player(MIMIC), {})
    assert game.observed(0, "rows")["keywords_3"][0] == 1


@pytest.mark.parametrize(
    ("attacker", "blockers"), [(SHADE, {"Shade"}), (RIDER, {"Rider"}), (MIMIC, {"Rider", "Mimic"})]
)
def test_who_can_block(attacker, blockers):
    game = setup(player(attacker), player(SHADE, RIDER, MIMIC))
    game.declare_attackers(attacker.name)
    game.pass_until("declare blockers")
    assert set(game.moves()) == {"pass", *(f"block {name}" for name in blockers)}


def test_wither():
    game = setup(player(BLIGHT), player("Craw Wurm"))
    game.attack("Blight", blocks=[("Craw Wurm", "Blight")])
    assert (game.stats("Craw Wurm"), game.damage("Craw Wurm")) == ((4, 2), 0)
    assert game.damage("Blight") == 6


def test_each_flanking_triggers_but_not_against_flanking():
    game = setup(player(KNIGHT, DRILL), player("Craw Wurm", KNIGHT))
    game.declare_attackers("Knight")
    game.declare_blockers(("Craw Wurm", "Knight"), ("Knight", "Knight"))
    game.resolve()
    assert (game.stats("Craw Wurm"), game.stats("Knight", 1)) == ((4, 2), (1, 1))


def test_persist_works_once():
    game = setup(player(OUPHE, hand=["Shock"] * 2, lands="RR"), {})
    game.cast("Shock", "target Ouphe")
    assert game.stats("Ouphe") == (1, 1)
    game.cast("Shock", "target Ouphe")
    assert "Ouphe" in game.graveyard(0)


def test_a_defender_attacks_and_keeps_defender():
    game = setup(player(GATE, "Plains"), {})
    game.activate("Gate")
    game.declare_attackers("Gate")
    assert "defender" in game.permanent("Gate")["keywords"]


def test_the_invariants_hold_in_games_with_these_cards():
    check_custom_cards([MIMIC, SHADE, RIDER, BLIGHT, KNIGHT, OUPHE, GATE, DRILL, RALLY, RECALL])
