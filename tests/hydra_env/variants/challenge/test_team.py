"""What cards do to the team's shared turn, and to the deck as a player who can lose."""

import pytest

from tests.hydra_env.cards.oracle.cards import NAME, beast, spell
from tests.scenario import BEAR, GOD, THEM
from tests.scenario.challenge import against_god, against_horde, hero, heroes_turn


def cast_by_second_hero(text):
    game = against_god(hero(BEAR), hero(hand=[spell(text)]))
    return game.give_priority(THEM).cast(NAME)


@pytest.mark.parametrize(
    ("text", "turns"),
    [
        ("You skip your next turn.", [GOD, GOD, 0, GOD]),
        ("Each player takes an extra turn after this one.", [GOD, 0, GOD, 0]),
    ],
)
def test_the_team_skips_or_adds_one_turn(text, turns):
    game = cast_by_second_hero(text)
    assert [game.end_turn().view(0)["active"] for _ in turns] == turns


def test_the_team_skips_the_combat_that_one_hero_skips():
    game = cast_by_second_hero("You skip your next combat phase.")
    game.pass_until(lambda view: view["substep"] != "first main")
    assert game.view(0)["substep"] == "second main"


@pytest.mark.parametrize("against", [heroes_turn, against_horde, against_god])
def test_the_team_wins_if_a_card_has_the_deck_lose(against):
    game = against(hero(hand=[spell("Target opponent loses the game.")])).cast(NAME)
    assert (game.is_over, game.returns()) == (True, [1.0])


def test_a_deck_that_cannot_lose_plays_on():
    angel = beast("You can't lose the game.", name="Angel")
    cards = [spell("Target opponent loses the game."), "Murder"]
    game = against_god(hero(hand=cards), side=[angel])
    assert not game.cast(NAME).cast("Murder", "Angel").is_over
