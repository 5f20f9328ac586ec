"""Amounts and conditions that count attacks, colours, attachments and types."""

import pytest

from hydra_env.cards.describe import describe
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.changes import gets
from hydra_env.cards.vocabulary.kinds import creature, instant
from hydra_env.cards.vocabulary.selectors import cards, creatures, lands, only, this
from hydra_env.cards.vocabulary.statics import static
from tests.invariants.custom_cards import check_custom_cards
from tests.scenario import player, setup

GOLD = creature("Gold", "WU", "Bird", 1, 1)
SQUIRE = creature("Squire", "W", "Kor", 1, 1, static(only(this, creatures.equipped), gets(0, 3)))
RAIDER = creature("Raider", "R", "Orc", 1, 1, static(this, gets(2, 0), as_long_as=a.you_attacked))
NUMBERS = [
    (a.greatest(a.power_of(creatures.yours)), 6, "the greatest power among creatures you control"),
    (a.greatest(a.power_of(creatures.of_opponents)), 0, "the greatest power"),
    (a.card_types_among(cards.in_graveyard.yours), 3, "the number of card types among cards"),
    (a.basic_land_types_among(lands.yours), 2, "basic land types among lands you control"),
    (a.count(creatures.multicoloured), 1, "multicoloured creatures"),
    (a.count(creatures.monocoloured), 2, "monocoloured creatures"),
    (a.count(creatures.enchanted), 1, "enchanted creatures"),
    (a.count(creatures.equipped), 0, "equipped creatures"),
]


@pytest.mark.parametrize(("number", "value", "words"), NUMBERS)
def test_a_number(number, value, words):
    gauge = instant("Gauge", "G", e.gain_life(number))
    aura = {"name": "Pacifism", "attached_to": "Tarpan"}
    board = ["Forest", "Forest", "Island", "Craw Wurm", "Tarpan", GOLD, aura]
    graveyard = ["Shock", "Shock", "Ornithopter"]
    game = setup(player(*board, hand=[gauge], graveyard=graveyard), {})
    game.cast("Gauge")
    assert game.life()[0] == 20 + value
    assert words in describe(gauge)


def test_being_equipped_comes_and_goes():
    game = setup(player(SQUIRE, "Tarpan", "Bonesplitter", "Plains", "Plains"), {})
    game.activate("Bonesplitter", "target Squire")
    assert game.stats("Squire") == (3, 4)
    game.activate("Bonesplitter", "target Tarpan")
    assert game.stats("Squire") == (1, 1)


def test_having_attacked_lasts_for_the_turn():
    game = setup(player(RAIDER, "Tarpan"), {})
    assert game.stats("Raider") == (1, 1)
    game.declare_attackers("Tarpan")
    assert game.stats("Raider") == (3, 1)
    assert list(game.observed(1, "seats")["attackers"]) == [0, 1]
    game.next_turn()
    assert game.stats("Raider") == (1, 1)


def test_the_invariants_hold_in_games_with_these_cards():
    gauge = instant("Gauge", "G", *(e.gain_life(number) for number, _, _ in NUMBERS))
    check_custom_cards([SQUIRE, RAIDER, gauge])
