"""Delayed triggers for an upkeep and for the end of combat."""

from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import whenever
from hydra_env.cards.vocabulary.kinds import creature, enchantment, instant
from hydra_env.cards.vocabulary.selectors import affected, the_other, this, you
from tests.invariants.custom_cards import check_custom_cards
from tests.table import advance, attack, block, cast, life, next_turn, resolve, setup, zone

OMEN = instant("Omen", "U", e.at_next_upkeep(you, e.gain_life(1)))
VOW = instant("Vow", "U", e.at_next_upkeep(you, e.gain_life(1), yours=True))
_STONE = e.at_end_of_combat(the_other, e.destroy(affected))
GAZE = creature(
    "Gaze", "G", "Basilisk", 1, 1, whenever(this, terms.BLOCKS | terms.BLOCKED_BY, _STONE)
)
REST = enchantment("Rest", "W", whenever(you, terms.COMBAT_ENDS, e.gain_life(1)))


def _lives_in_the_next_turns(card):
    game = setup({"hand": [card], "battlefield": ["Island"]}, {}, step="upkeep")
    cast(game, card.name)
    advance(game, "end")
    resolve(game)
    lives = [life(game)[0]]
    for _ in range(3):
        next_turn(game)
        lives.append(life(game)[0])
    return lives


def test_the_next_turns_upkeep():
    assert _lives_in_the_next_turns(OMEN) == [20, 21, 21, 21]


def test_your_next_upkeep():
    assert _lives_in_the_next_turns(VOW) == [20, 20, 21, 21]


def test_the_end_of_combat():
    game = setup({"battlefield": [GAZE, REST]}, {"battlefield": ["Craw Wurm"]})
    attack(game, "Gaze")
    block(game, ("Craw Wurm", "Gaze"))
    advance(game, "combat damage")
    assert zone(game, 1, "battlefield") == ["Craw Wurm"]
    advance(game, "end of combat")
    resolve(game, "choose Gaze")
    assert (zone(game, 1, "graveyard"), life(game)) == (["Craw Wurm"], [21, 20])


def test_the_english():
    assert "At the beginning of the next turn's upkeep, gain 1 life." in describe(OMEN)


def test_whole_games():
    check_custom_cards([OMEN, VOW, GAZE, REST])
