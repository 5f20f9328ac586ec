"""Delayed triggers for an upkeep and for the end of combat."""

from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import whenever
from hydra_env.cards.vocabulary.kinds import creature, enchantment, instant
from hydra_env.cards.vocabulary.selectors import affected, the_other, this, you
from tests.invariants.custom_cards import check_custom_cards
from tests.scenario import player, setup

OMEN = instant("Omen", "U", e.at_next_upkeep(you, e.gain_life(1)))
VOW = instant("Vow", "U", e.at_next_upkeep(you, e.gain_life(1), yours=True))
_STONE = e.at_end_of_combat(the_other, e.destroy(affected))
GAZE = creature(
    "Gaze", "G", "Basilisk", 1, 1, whenever(this, terms.BLOCKS | terms.BLOCKED_BY, _STONE)
)
REST = enchantment("Rest", "W", whenever(you, terms.COMBAT_ENDS, e.gain_life(1)))


def _lives_in_the_next_turns(card):
    game = setup(player("Island", hand=[card]), {}, step="upkeep")
    game.cast(card.name)
    game.pass_until("end")
    game.resolve()
    lives = [game.life()[0]]
    for _ in range(3):
        game.next_turn()
        lives.append(game.life()[0])
    return lives


def test_the_next_turns_upkeep():
    assert _lives_in_the_next_turns(OMEN) == [20, 21, 21, 21]


def test_your_next_upkeep():
    assert _lives_in_the_next_turns(VOW) == [20, 20, 21, 21]


def test_the_end_of_combat():
    game = setup(player(GAZE, REST), player("Craw Wurm"))
    game.declare_attackers("Gaze")
    game.declare_blockers(("Craw Wurm", "Gaze"))
    game.pass_until("combat damage")
    assert game.battlefield(1) == ["Craw Wurm"]
    game.pass_until("end of combat")
    game.resolve("choose Gaze")
    assert (game.graveyard(1), game.life()) == (["Craw Wurm"], [21, 20])


def test_the_english():
    assert "At the beginning of the next turn's upkeep, gain 1 life." in describe(OMEN)


def test_the_invariants_hold_in_games_with_these_cards():
    check_custom_cards([OMEN, VOW, GAZE, REST])
