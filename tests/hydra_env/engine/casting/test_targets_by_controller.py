"""Targets among what one player controls."""

from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import when_attacks, when_hits_player, whenever
from hydra_env.cards.vocabulary.kinds import creature, instant
from hydra_env.cards.vocabulary.selectors import creatures, defender_of, target, the_other, this
from tests.invariants.custom_cards import check_custom_cards
from tests.scenario import player, setup

_THEIRS = target(creatures, of=defender_of(this))
BULLY = creature("Bully", "R", "Ogre", 2, 2, when_attacks(e.tap(_THEIRS)))
BRUTE = creature(
    "Brute", "R", "Ogre", 2, 2, whenever(this, terms.BECOMES_BLOCKED, e.to_hand(_THEIRS))
)
THIEF = creature(
    "Thief", "U", "Rogue", 1, 1, when_hits_player(e.to_hand(target(creatures, of=the_other)))
)


def _game(card, *theirs):
    return setup(player(card), player("Tarpan"), player(*theirs))


def test_only_the_defending_players():
    game = _game(BULLY, "Craw Wurm")
    game.declare_attackers(("Bully", "player_2"))
    assert set(game.moves()) == {"target Craw Wurm"}
    game.play("target Craw Wurm", "pass", "pass", "pass")
    assert game.is_tapped("Craw Wurm")


def test_with_none_the_trigger_goes():
    game = _game(BULLY)
    game.declare_attackers(("Bully", "player_2"))
    assert (game.asked(), game.view(None)["stack"]) == ("priority", [])


def test_only_the_damaged_players():
    game = _game(THIEF, "Craw Wurm")
    game.declare_attackers(("Thief", "player_2"))
    game.declare_blockers()
    game.pass_until("combat damage")
    assert set(game.moves()) == {"target Craw Wurm"}


def test_the_defending_player_stays_when_the_attacker_leaves_combat():
    mine = creatures.yours
    dodge = instant("Dodge", "G", e.regenerate(mine), e.destroy(mine))
    game = setup(player(BRUTE, "Forest", hand=[dodge]), player("Tarpan"))
    game.declare_attackers("Brute")
    game.declare_blockers(("Tarpan", "Brute"))
    game.play("target Tarpan")
    game.cast("Dodge")
    assert game.hand(1) == ["Tarpan"]


def test_the_english():
    assert "target creature that that player controls" in describe(THIEF)


def test_the_invariants_hold_in_games_with_these_cards():
    check_custom_cards([BULLY, BRUTE, THIEF])
