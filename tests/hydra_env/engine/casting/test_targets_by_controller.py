"""Targets among what one player controls."""

import pytest

from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import activated, when_attacks, when_hits_player, whenever
from hydra_env.cards.vocabulary.kinds import creature, instant
from hydra_env.cards.vocabulary.selectors import creatures, defender_of, target, the_other, this
from tests.invariants.custom_cards import check_custom_cards
from tests.table import advance, asked, attack, block, cast, permanent, play, setup, zone

_THEIRS = target(creatures, of=defender_of(this))
BULLY = creature("Bully", "R", "Ogre", 2, 2, when_attacks(e.tap(_THEIRS)))
BRUTE = creature(
    "Brute", "R", "Ogre", 2, 2, whenever(this, terms.BECOMES_BLOCKED, e.to_hand(_THEIRS))
)
THIEF = creature(
    "Thief", "U", "Rogue", 1, 1, when_hits_player(e.to_hand(target(creatures, of=the_other)))
)


def _game(card, *theirs):
    return setup({"battlefield": [card]}, {"battlefield": ["Tarpan"]}, {"battlefield": theirs})


def test_only_the_defending_players():
    game = _game(BULLY, "Craw Wurm")
    attack(game, "Bully", at=2)
    assert set(game.moves()) == {"target Craw Wurm"}
    play(game, "target Craw Wurm", "pass", "pass", "pass")
    assert permanent(game, "Craw Wurm")["tapped"]


def test_with_none_the_trigger_goes():
    game = _game(BULLY)
    attack(game, "Bully", at=2)
    assert (asked(game), game.view(None)["stack"]) == ("priority", [])


def test_only_the_damaged_players():
    game = _game(THIEF, "Craw Wurm")
    attack(game, "Thief", at=2)
    block(game)
    advance(game, "combat damage")
    assert set(game.moves()) == {"target Craw Wurm"}


def test_the_defending_player_stays_when_the_attacker_leaves_combat():
    mine = creatures.yours
    dodge = instant("Dodge", "G", e.regenerate(mine), e.destroy(mine))
    game = setup({"battlefield": [BRUTE, "Forest"], "hand": [dodge]}, {"battlefield": ["Tarpan"]})
    attack(game, "Brute")
    block(game, ("Tarpan", "Brute"))
    play(game, "target Tarpan")
    cast(game, "Dodge")
    assert zone(game, 1, "hand") == ["Tarpan"]


def test_it_is_for_triggers():
    with pytest.raises(ValueError, match="trigger"):
        activated("1", e.tap(_THEIRS))


def test_the_english():
    assert "target creature that that player controls" in describe(THIEF)


def test_whole_games():
    check_custom_cards([BULLY, BRUTE, THIEF])
