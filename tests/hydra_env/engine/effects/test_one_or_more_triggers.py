"""Events that happen once for several hits or attackers."""

from hydra_env.cards import terms
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import whenever
from hydra_env.cards.vocabulary.amounts import that_much
from hydra_env.cards.vocabulary.kinds import creature, enchantment
from hydra_env.cards.vocabulary.selectors import defender_of, this, you
from tests.invariants.custom_cards import check_custom_cards
from tests.scenario import player, setup


def _gains(subject, event):
    """Ten life for each time that it triggers, and the amount."""
    return whenever(subject, event, e.gain_life(10), e.gain_life(that_much))


LEECH = creature("Leech", "G", "Leech", 4, 9, _gains(this, terms.DEALS_COMBAT_TOTAL))
TOAD = creature("Toad", "G", "Frog", 0, 2, _gains(this, terms.TAKES_TOTAL))
BANNER = enchantment("Banner", "W", _gains(you, terms.DECLARES_ATTACK))
SNEAK = creature(
    "Sneak", "B", "Rogue", 0, 1, whenever(this, terms.UNBLOCKED, e.lose_life(3, defender_of(this)))
)


def _against_two_bears(card):
    game = setup(player(card), player(*["Runeclaw Bear"] * 2))
    game.declare_attackers(card.name)
    game.declare_blockers(*[("Runeclaw Bear", card.name)] * 2)
    game.pass_until("combat damage")
    game.resolve()
    return game


def test_damage_to_two_blockers_triggers_once():
    assert _against_two_bears(LEECH).life() == [34, 20]


def test_lethal_damage_from_two_blockers_triggers_once():
    assert _against_two_bears(TOAD).life() == [34, 20]


def test_damage_outside_combat():
    game = setup(player(TOAD, "Mountain", hand=["Shock"]), {})
    game.cast("Shock", "target Toad")
    assert game.life() == [32, 20]


def test_an_attack_triggers_once():
    game = setup(player(BANNER, "Tarpan", "Craw Wurm"), player(BANNER))
    game.declare_attackers("Tarpan", "Craw Wurm")
    game.resolve()
    assert game.life() == [32, 20]


def test_only_an_unblocked_attacker_triggers():
    game = setup(player(SNEAK), {})
    game.declare_attackers("Sneak")
    game.declare_blockers()
    game.resolve()
    assert game.life() == [20, 17]
    assert _against_two_bears(SNEAK).life() == [20, 20]


def test_the_invariants_hold_in_games_with_these_cards():
    check_custom_cards([LEECH, TOAD, BANNER, SNEAK])
