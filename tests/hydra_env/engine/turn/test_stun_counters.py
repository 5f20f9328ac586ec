"""Stun counters."""

from hydra_env.cards.describe import describe
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.kinds import instant
from hydra_env.cards.vocabulary.selectors import creatures, it, target
from tests.invariants.custom_cards import check_custom_cards
from tests.scenario import player, setup

CHILL = instant("Chill", "U", e.tap(target(creatures)), e.stun(it, 2))
NUMB = instant("Numb", "U", e.stun(target(creatures)))
WAKE = instant("Wake", "U", e.untap(creatures))


def _tarpan(game):
    found = game.permanent("Tarpan")
    return found["tapped"], found["counters"]


def test_each_counter_takes_the_place_of_an_untap():
    game = setup(player(hand=[CHILL, WAKE], lands="UU"), player("Tarpan"))
    game.cast("Chill", "target Tarpan")
    game.cast("Wake")
    assert _tarpan(game) == (True, {"stun": 1})
    game.next_turn()
    assert _tarpan(game) == (True, {})
    game.next_turn()
    game.next_turn()
    assert _tarpan(game) == (False, {})


def test_an_untapped_permanent_keeps_its_counter_and_has_its_own_row():
    game = setup(player("Island", hand=[NUMB]), player(*["Tarpan"] * 2))
    game.cast("Numb", "target Tarpan")
    game.next_turn()
    assert _tarpan(game) == (False, {"stun": 1})
    assert list(game.layout.named(game.observe(0))["rows"]["marks"][:2]) == [32, 0]


def test_the_english():
    assert "Put two stun counters on that creature." in describe(CHILL)


def test_the_invariants_hold_in_games_with_these_cards():
    check_custom_cards([CHILL, NUMB, WAKE])
