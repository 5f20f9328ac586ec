"""Random ways through one draw with Tricky, Funny and Fair, against a player's own bookkeeping."""

import random
from collections import Counter

import pytest

from tests.scenario import BASICS, player, setup

MAKES = {name: letter for letter, name in BASICS.items()}
MAKES |= {"Reliquary Tower": "C", "Sol Ring": "CC"}
VICTIMS = ["Walking Corpse", "Goblin Piker", "Runeclaw Bear"]


def mana(game):
    return Counter(game.mana_pool(1) + "".join(MAKES[name] for name in game.untapped(1)))


def through_a_draw(sources, rng):
    """The game before and after seat 1's draw for three pains, and the words of its moves."""
    me = player(*["Mountain"] * 2, hand=["Pyroclasm"])
    game = setup(me, player(*VICTIMS + sources), preset="everything")
    game.play("cast Pyroclasm", "pass", "pass")
    before, made = game.clone(), []
    while game.asked() != "priority":
        verbs = sorted({move.split()[0] for move in game.moves()})
        verb = rng.choice(verbs + ["double"] * 3 * ("double" in verbs))
        move = rng.choice([move for move in game.moves() if move.split()[0] == verb])
        game.play(move)
        made.append(move.partition(" ")[::2])
    return before, game, made


def words(made, verb):
    return [word for each, word in made if each == verb]


@pytest.mark.parametrize("seed", range(4))
def test_a_draw_consumes_its_calls_and_what_was_bound_to_it_and_nothing_else(seed):
    rng = random.Random(seed)
    for _ in range(50):
        before, after, made = through_a_draw(rng.choices(list(MAKES), k=rng.randint(1, 9)), rng)
        spent = mana(before)
        spent.subtract(mana(after))
        calls, first = Counter("".join(words(made, "call"))), Counter(words(made, "expose-with"))
        turned, blood = Counter(words(made, "recolour")), Counter(words(made, "colour"))
        # A call takes recoloured mana where there is some, and the sources' own otherwise.
        least = turned + (calls - blood)
        assert least <= spent <= least + first, made
        if not turned:
            assert spent == (calls or first), made
        assert len(after.hand(1)) == len(words(made, "draw"))
