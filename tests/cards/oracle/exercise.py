"""Playing a card in random games until it has been cast and all its abilities have been used.

`python -m tests.cards.oracle.exercise [PART PARTS]` does so for every playable card of the table of
real cards, and lists what it never reached.
"""

import random
import sys
import traceback
from collections import Counter

import hydra_env
from agents.heuristic import HeuristicAgent
from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.features import features
from hydra_env.core import actions
from hydra_env.engine import checks as engine_checks
from hydra_env.engine import costs, decisions
from tests.cards.oracle import real
from tests.cards.oracle.props import filters_in, prop
from tests.invariants import checks
from tests.table import lands

GAMES = 40  # at most, for one card
_MOST_DECISIONS = 400
_BOARD = ["Gray Ogre", "Wind Drake", "Sol Ring", "Glorious Anthem", "Samite Healer"]
_HAND = ["Shock", "Giant Growth", "Tarpan", "Murder", "Mind Rot", "Healing Salve", "Forest"]
_HAND += ["Divination", "Unsummon", "Disenchant", "Bone Splinters", "Stone Rain", "Pacifism"]
_SPENT = ["Gray Ogre", "Shock", "Forest", "Sol Ring", "Pacifism", "Mind Rot", "Tarpan"]
_LAND_MANA = "WUBRG" * 4


def goals_of(card):
    """What there is to do with it."""
    used = (*card.text.activated, *card.text.tap_mana, *card.away)
    return {
        "cast",
        *(("use", each) for each in used),
        *(("trigger", each) for each in card.text.triggered),
    }


def _seat(rng, card, wanted):
    zones = {"battlefield": lands(_LAND_MANA) + rng.sample(_BOARD, rng.randint(0, 5))}
    zones["hand"] = [card] * rng.choice([1, 1, 2]) + rng.sample(_HAND, rng.choice([0, 4, 6]))
    zones["graveyard"] = _SPENT * rng.choice([0, 1, 2]) + [card]
    for number, each in enumerate(wanted):
        made = prop(rng, each, f"Prop {number} {rng.randrange(99)}")
        copies = [made] * rng.choice([0, 1, 1, 2, 5, 10])
        if made.types & terms.PERMANENT and each.zone == terms.BATTLEFIELD:
            counters = {"+1/+1": 1} if each.ranges and rng.random() < 0.3 else {}
            tapped = rng.random() < 0.2
            zones["battlefield"] += [
                {"name": c, "tapped": tapped, "counters": counters} for c in copies
            ]
        if not made.types & terms.TOKEN:
            zones["hand"] += copies[:1] if zones["hand"][2:] else []
            zones["graveyard"] += copies
    if card.types & terms.PERMANENT and rng.random() < 0.6:
        counters = {kind: rng.choice([0, 0, 3, 20]) for kind in ("+1/+1", "charge")}
        counters["-1/-1"] = 0 if counters["+1/+1"] else rng.choice([0, 0, 0, 1])
        if card.enchant is None:
            zones["battlefield"].append({"name": card, "counters": counters})
    return zones | {"life": rng.choice([4, 20, 20, 50])}


def _note_uses(game, card, action, done, pending):
    """Note what this action starts. Gives the source whose ability is still to be chosen."""
    state, move = game.state, next(m for m, a in game.moves().items() if a == action)
    thing = decisions.meaning(state, action)
    if pending is not None:
        done.add(("use", pending[action - actions.MODE]))
    elif thing is not None and thing.card.name == card.name and move.startswith(("cast ", "play ")):
        done.add("cast")
    elif thing is not None and thing.card.name == card.name and move.startswith("activate "):
        is_there = thing.zone == terms.BATTLEFIELD
        abilities = costs.abilities_of(state, thing) if is_there else card.away
        if len(abilities) > 1:
            return abilities
        done.add(("use", abilities[0]))
    return None


def _choose(rng, game, card):
    """At random, but keen on this card, on attacks and on blocks, and slow to float mana."""
    weights = {
        action: 8 if card.name in move or move.startswith(("attack", "block")) else 1
        for move, action in game.moves().items()
        if not move.startswith("activate ") or card.name in move or "Healer" in move
    }
    if actions.PASS in weights:
        weights[actions.PASS] = 4
    weights = weights or dict.fromkeys(game.legal_actions(), 1)
    return rng.choices(list(weights), list(weights.values()))[0]


def _check_settled(game):
    """When a player has priority, no continuous effect and no state-based action is overdue."""
    twin = game.clone()
    twin.state.layered = True
    engine_checks.check(twin.state)
    assert twin.view(None)["players"] == game.view(None)["players"]


def play_once(card, seed, done):
    """One random game from a position that suits the card. Adds what it reached to `done`."""
    rng = random.Random(seed)
    wanted = [each for each in dict.fromkeys(filters_in(card)) if each.objects]
    seats = [_seat(rng, card, wanted), _seat(rng, card, wanted)]
    game = hydra_env.position(
        "duel", seats=seats, seed=seed, step="upkeep", ask="always", manual_mana=True, max_turns=4
    )
    cards, pending, pilot = checks.census(game), None, HeuristicAgent()
    for count in range(_MOST_DECISIONS):
        if game.is_over:
            break
        done.update(
            ("trigger", each.ability) for each in game.state.stack if each.card.name == card.name
        )
        if count % 40 == seed % 40:
            checks.check_moves(game)
            assert pilot.act(game) in game.legal_actions()
            assert (game.determinize(seed).observe(game.player) == game.observe(game.player)).all()
            if game.view(None)["decision"]["kind"] == "priority":
                _check_settled(game)
            game = game.clone()
        action = _choose(rng, game, card)
        pending = _note_uses(game, card, action, done, pending)
        game.apply(action)
    assert checks.census(game) == cards


def exercise(card, games=GAMES):
    """Play until all is reached, and give what was not."""
    assert describe(card).startswith(card.name)
    assert features([card]).any()
    done = set()
    for seed in range(games):
        play_once(card, sum(card.name.encode()) * 100 + seed, done)
        if goals_of(card) <= done:
            break
    return goals_of(card) - done


def main(part=0, parts=1):
    totals = Counter()
    for row in real.rows()[part::parts]:
        if card := real.compiled(row):
            totals["cards"] += 1
            totals["abilities"] += len(goals_of(card)) - 1
            try:
                missed = [goal if goal == "cast" else goal[0] for goal in exercise(card)]
            except Exception:  # noqa: BLE001 (it is reported)
                missed = ["error"]
                traceback.print_exc(limit=-3, file=sys.stdout)
            totals.update(f"missed: {goal}" for goal in missed)
            if missed:
                print(f"{card.name}: {', '.join(missed)}", flush=True)
    print(dict(totals))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
