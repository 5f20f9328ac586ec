"""Stun counters."""

from hydra_env.cards.describe import describe
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.kinds import instant
from hydra_env.cards.vocabulary.selectors import creatures, it, target
from tests.invariants.custom_cards import check_custom_cards
from tests.table import cast, lands, next_turn, permanent, setup

CHILL = instant("Chill", "U", e.tap(target(creatures)), e.stun(it, 2))
NUMB = instant("Numb", "U", e.stun(target(creatures)))
WAKE = instant("Wake", "U", e.untap(creatures))


def _tarpan(game):
    found = permanent(game, "Tarpan")
    return found["tapped"], found["counters"]


def test_each_counter_takes_the_place_of_an_untap():
    game = setup({"hand": [CHILL, WAKE], "battlefield": lands("UU")}, {"battlefield": ["Tarpan"]})
    cast(game, "Chill", "target Tarpan")
    cast(game, "Wake")
    assert _tarpan(game) == (True, {"stun": 1})
    next_turn(game)
    assert _tarpan(game) == (True, {})
    next_turn(game)
    next_turn(game)
    assert _tarpan(game) == (False, {})


def test_an_untapped_permanent_keeps_its_counter_and_has_its_own_row():
    game = setup({"hand": [NUMB], "battlefield": ["Island"]}, {"battlefield": ["Tarpan"] * 2})
    cast(game, "Numb", "target Tarpan")
    next_turn(game)
    assert _tarpan(game) == (False, {"stun": 1})
    assert list(game.layout.named(game.observe(0))["rows"]["marks"][:2]) == [32, 0]


def test_the_english():
    assert "Put two stun counters on that creature." in describe(CHILL)


def test_whole_games():
    check_custom_cards([CHILL, NUMB, WAKE])
