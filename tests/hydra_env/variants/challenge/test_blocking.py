"""The Hydra's blocks, by example and against a search of every possible block."""

import itertools
import random
from typing import NamedTuple

import pytest

from tests.scenario import BEAR, COURSER, HYDRA, MASTODON, OGRE, WURM, tapped
from tests.scenario.challenge import BRUTE, FANG, HEAD, hero, heroes_turn

MENACE = "Boggart Brute"  # 3/2
RATS = "Typhoid Rats"  # 1/1 with deathtouch
WALL = "Wall of Frost"  # 0/7


def blocks(game):
    """The (blocker, attacker) pairs of this combat."""
    permanents = game.pass_until("declare blockers").resolve().seat(HYDRA)["battlefield"]
    return sorted((it["name"], it["blocking"]["name"]) for it in permanents if it["blocking"])


def against(guards, *attackers, mine=()):
    """The blocks when these all attack an elite Head."""
    game = heroes_turn(hero(*attackers, *mine, lands=""), side=[BRUTE, *guards])
    names = [each if isinstance(each, str) else each["name"] for each in attackers]
    return blocks(game.declare_attackers(*[(name, BRUTE) for name in names]))


def test_it_blocks_only_for_elite_heads():
    game = heroes_turn(hero(BEAR, WURM), side=[HEAD, FANG, RATS, MASTODON])
    assert blocks(game.declare_attackers((WURM, HEAD), (BEAR, FANG))) == [(MASTODON, BEAR)]


def test_it_does_not_block_for_a_head_that_has_gone():
    game = heroes_turn(hero(BEAR, hand=["Murder"]), side=[BRUTE, FANG, WURM])
    game.declare_attackers((BEAR, BRUTE))
    assert blocks(game.cast("Murder", f"target {BRUTE}")) == []


def test_heads_and_tapped_creatures_do_not_block():
    assert against([HEAD, FANG, tapped(WURM), "Vampire Interloper"], BEAR) == []


def test_the_most_power_is_blocked_first_even_at_a_loss():
    assert against(["Ornithopter"], BEAR, WURM, COURSER) == [("Ornithopter", WURM)]
    assert against([WALL, WALL], BEAR, WURM, COURSER) == [(WALL, COURSER), (WALL, WURM)]


def test_it_never_gangs_up_even_to_kill():
    assert len(against([BEAR, OGRE], WURM)) == 1


def test_menace_gets_two_blockers_or_none():
    assert against([WALL] * 3, MENACE) == [(WALL, MENACE)] * 2
    assert against([WALL], MENACE, BEAR) == [(WALL, BEAR)]


def test_a_kill_outweighs_blocking_more_power():
    assert against([OGRE], WURM, BEAR) == [(OGRE, BEAR)]


def test_it_kills_as_many_as_it_can():
    assert against([RATS, OGRE], BEAR, WURM) == [(OGRE, BEAR), (RATS, WURM)]
    assert against([OGRE, OGRE], MENACE, BEAR, "Tarpan") == [(OGRE, BEAR), (OGRE, "Tarpan")]


def test_of_equal_blocks_it_makes_the_one_that_loses_nothing():
    assert against([OGRE, MASTODON, RATS], BEAR) == [(MASTODON, BEAR)]


def test_against_menace_it_counts_each_blocker_lost():
    assert against(["Tarpan", RATS, "Fencing Ace", COURSER], MENACE) in (
        [(COURSER, MENACE), (small, MENACE)] for small in ("Tarpan", RATS, "Fencing Ace")
    )


@pytest.mark.parametrize(
    ("guard", "attacker"),
    [
        (OGRE, "White Knight"),  # strikes first
        ("Walking Corpse", {"name": "Great Sable Stag", "damage": 2}),  # protection
        (WURM, "Darksteel Sentinel"),
        (WURM, "Cho-Manno, Revolutionary"),
    ],
)
def test_it_knows_what_it_cannot_kill(guard, attacker):
    assert against([guard], attacker, "Tarpan") == [(guard, "Tarpan")]


def test_damage_already_dealt_counts_towards_a_kill():
    assert against([OGRE], WURM, {"name": COURSER, "damage": 1}) == [(OGRE, COURSER)]


@pytest.mark.parametrize(
    ("card", "answers"), [("Cudgel Troll", []), ("The Protector", ["target Cudgel Troll"])]
)
def test_shields_count_against_a_kill(card, answers):
    seat = hero("Cudgel Troll", BEAR, "The Protector")
    game = heroes_turn(seat, side=[BRUTE, COURSER]).activate(card, *answers)
    assert blocks(game.declare_attackers(("Cudgel Troll", BRUTE), (BEAR, BRUTE))) == [
        (COURSER, BEAR)
    ]


def test_a_first_striker_with_menace_that_would_kill_both_blockers_is_no_kill():
    spear = {"name": "Spear of the General", "attached_to": MENACE}
    assert (OGRE, "Tarpan") in against([OGRE, OGRE], MENACE, "Tarpan", mine=[spear])


def test_evasion_holds():
    assert against([WURM], "Wind Drake", "Phantom Warrior") == []
    assert against([WURM, "Giant Spider"], "Wind Drake") == [("Giant Spider", "Wind Drake")]


def test_it_blocks_the_whole_teams_attack_at_once():
    game = heroes_turn(hero(BEAR), hero(WURM), side=[BRUTE, FANG, WALL])
    assert blocks(game.declare_attackers((BEAR, BRUTE)).declare_attackers((WURM, FANG))) == [
        (WALL, WURM)
    ]


def test_a_block_spares_the_head_all_but_what_tramples_over():
    game = heroes_turn(hero("Pelakka Wurm", COURSER), side=[FANG, BEAR, WURM])
    game.attack(("Pelakka Wurm", FANG), (COURSER, FANG))
    assert (game.battlefield(HYDRA), game.each_permanent("damage", HYDRA)) == ([FANG, WURM], [5, 3])
    assert game.board() == ["Pelakka Wurm"]


# Every possible block


class Body(NamedTuple):
    power: int
    toughness: int
    words: str = ""


BODIES = {
    "Tarpan": Body(1, 1),
    "Goblin Piker": Body(2, 1),
    BEAR: Body(2, 2),
    COURSER: Body(3, 3),
    MASTODON: Body(3, 5),
    WURM: Body(6, 4),
    RATS: Body(1, 1, "deathtouch"),
    "Deadly Recluse": Body(1, 2, "deathtouch reach"),
    "Giant Spider": Body(2, 4, "reach"),
    "Wind Drake": Body(2, 2, "flying"),
    "Attended Knight": Body(2, 2, "first"),
    "Fencing Ace": Body(1, 1, "double"),
    MENACE: Body(3, 2, "menace"),
    "Stormblood Berserker": Body(1, 1, "menace"),
}


def strikes(body, early):
    return "double" in body.words or ("first" in body.words) == early


def outcomes(attacker, blockers, rounds=(True, False), hurt=0, wounds=(0, 0)):
    """(the attacker dies, blockers lost), for each way that it could divide its damage."""
    most = 1 if "deathtouch" in attacker.words else 99
    alive = [n for n, body in enumerate(blockers) if wounds[n] < min(body.toughness, most)]
    if not rounds or hurt >= attacker.toughness:
        yield hurt >= attacker.toughness, len(blockers) - len(alive)
        return
    for n in alive:
        if strikes(blockers[n], rounds[0]):
            hurt += 99 if "deathtouch" in blockers[n].words else blockers[n].power
    power = attacker.power * strikes(attacker, rounds[0])
    for first in range(power + 1):
        divided = wounds[0] + first, wounds[1] + power - first
        yield from outcomes(attacker, blockers, rounds[1:], hurt, divided)


def merit(attackers, guards, choices):
    """Sure kills, then the powers blocked from the top, then fewest losses. None if illegal."""
    kills, powers, losses = 0, [], 0
    for at, attacker in enumerate(attackers):
        blockers = [guard for guard, choice in zip(guards, choices, strict=True) if choice == at]
        if not blockers:
            continue
        grounded = any("flying" not in it.words and "reach" not in it.words for it in blockers)
        if len(blockers) != 1 + ("menace" in attacker.words):
            return None
        if "flying" in attacker.words and grounded:
            return None
        ways = list(outcomes(attacker, blockers))
        kills += all(dies for dies, _ in ways)
        losses += max(lost for _, lost in ways)
        powers.append(attacker.power)
    return kills, sorted(powers, reverse=True), -losses


@pytest.mark.parametrize("seed", range(60))
def test_no_block_is_better_than_the_one_made(seed):
    rng = random.Random(seed)
    mine = rng.sample(sorted(BODIES), rng.randint(2, 4))
    mine += [MENACE] * (seed % 2 and MENACE not in mine)
    theirs = rng.sample(sorted(BODIES), rng.randint(2, 4))
    attackers, guards = [BODIES[name] for name in mine], [BODIES[name] for name in theirs]
    gear = []
    if seed % 4 == 1:
        gear = [{"name": "Spear of the General", "attached_to": MENACE}]
        attackers[mine.index(MENACE)] = Body(5, 2, "menace first")
    made = dict(against(theirs, *mine, mine=gear))
    chosen = [mine.index(made[name]) if name in made else None for name in theirs]
    every = itertools.product([None, *range(len(mine))], repeat=len(theirs))
    best = max(filter(None, (merit(attackers, guards, choices) for choices in every)))
    assert merit(attackers, guards, chosen) == best
