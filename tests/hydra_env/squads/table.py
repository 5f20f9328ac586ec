"""Helpers for testing the squad game as a player would check it.

    game = first({"battlefield": ["Brute"]}, {"battlefield": ["Sentry"]})
    attack(game, "Brute", "Sentry")
    assert squads(game, 1) == []

Positions pose every decision, so a script names each choice, forced ones included. A pile that is
not named holds only Plains: 36 of them, or 12 in each of three piles.
"""

from functools import partial

import hydra_env
from tests.table import asked, lands, permanent, play, player

ONLY_PLAINS = [{"Plains": 36}] * 2


def setup(preset, *seats, step="main", ask="always", decks=ONLY_PLAINS, **options):
    """A position from the seats given, in seat 0's main step of turn 1 unless told otherwise."""
    return hydra_env.position(preset, step=step, ask=ask, decks=decks, seats=list(seats), **options)


first = partial(setup, "squads")
side_up = partial(setup, "squads-side-up")
towns = partial(setup, "squads-towns", first_player_draws=True)


def seat(*pieces, mana="", hand=(), **more):
    """A seat with these squads, a land for each letter of `mana`, and a hand or so many Plains."""
    cards = ["Plains"] * hand if isinstance(hand, int) else list(hand)
    return {"battlefield": [*lands(mana), *pieces], "hand": cards, **more}


def tapped(name, **more):
    """A tapped squad or land, for a position."""
    return {"name": name, "tapped": True, **more}


def at(zone, name, **more):
    """A squad in a zone, for a position."""
    return {"name": name, "zone": zone, **more}


def cast(game, *names):
    """Without towns: play these units, drawing for each from the first pile."""
    for name in names:
        play(game, f"cast {name}", "draw pile-1")


def attack(game, squad, whom, by=None):
    """Attack a squad, a town or a player. With towns, `by` is the land to attack from."""
    play(game, f"attack {squad}", *([f"choose {by}"] if by else []), f"choose {whom}")


def end_turn(game):
    """Pass to the other player's main step, without a land."""
    assert asked(game) == "action", str(game)
    play(game, "pass", "pass")


def offered(game, verb):
    """What follows this verb in the moves on offer, sorted."""
    moves = [move.partition(" ") for move in game.moves()]
    return sorted(rest for word, _, rest in moves if word == verb)


def choices_after(game, *moves):
    """What could be chosen or targeted after these moves, which are made in a copy."""
    twin = game.clone()
    play(twin, *moves)
    return offered(twin, "choose") + offered(twin, "target")


def squads(game, seat):
    """The names of a seat's squads, sorted."""
    board = player(game, seat)["battlefield"]
    return sorted(each["name"] for each in board if "Creature" in each["types"])


def land_names(game, seat, tapped=None):
    """The names of a seat's lands, sorted: all, or only the tapped or the untapped ones."""
    found = [each for each in player(game, seat)["battlefield"] if "Land" in each["types"]]
    return sorted(each["name"] for each in found if tapped in (None, each["tapped"]))


def is_tapped(game, name, seat=None):
    """Whether the first squad or land of this name is tapped."""
    return permanent(game, name, seat)["tapped"]


def keywords(game, name):
    """A squad's keywords, as a set."""
    return set(permanent(game, name)["keywords"])


def wounds(game, name):
    """The damage on each unit of a squad, top first."""
    return [unit["damage"] for unit in permanent(game, name)["units"]]


def pile_sizes(game, seat):
    """The number of cards in each of a seat's piles or towns."""
    return [pile["size"] for pile in player(game, seat)["piles"].values()]


def winner(game):
    """The seat that has won, or `None`."""
    return game.returns().index(1.0) if game.is_over and any(game.returns()) else None
