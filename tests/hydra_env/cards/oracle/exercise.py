"""Playing a card in random games until it has been cast and all its abilities have been used.

`python -m tests.hydra_env.cards.oracle.exercise [PART PARTS]` does so for every playable real
card, and lists what it never reached.
"""

import random
import sys
import traceback
from collections import Counter
from dataclasses import replace

import hydra_env
from agents.heuristic import HeuristicAgent
from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.features import features
from hydra_env.cards.model import Ability, Mode, Text
from hydra_env.cards.model import Counter as Kind
from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.vocabulary.abilities import activated, cost
from hydra_env.cards.vocabulary.effects import damage, destroy, gain_life, put_counters
from hydra_env.cards.vocabulary.kinds import artifact
from hydra_env.cards.vocabulary.selectors import any_target, creatures, permanents, target
from hydra_env.core import actions, questions
from hydra_env.engine.casting import costs
from hydra_env.engine.state import decisions
from hydra_env.engine.turn import state_based_actions as engine_checks
from tests.hydra_env.cards import real_cards
from tests.hydra_env.cards.oracle.props import filters_in, prop
from tests.invariants import checks
from tests.scenario import lands

GAMES = 500  # at most, for one card
_MOST_DECISIONS = 400
_BOARD = ["Gray Ogre", "Wind Drake", "Thran Dynamo", "Glorious Anthem", "Samite Healer"]
_HAND = ["Shock", "Giant Growth", "Tarpan", "Murder", "Mind Rot", "Healing Salve", "Forest"]
_HAND += ["Divination", "Unsummon", "Disenchant", "Bone Splinters", "Stone Rain", "Pacifism"]
_HAND += [compile_card(Printed("Tool to Cycle", "{1}", "Artifact", "Cycling {1}"))]
_SPENT = ["Gray Ogre", "Shock", "Forest", "Sol Ring", "Pacifism", "Mind Rot", "Tarpan"]
_ATTACHMENTS = ["Bonesplitter", "Mark of the Vampire"]
_LAND_MANA = "WUBRG" * 5


_SPARE = permanents.other.non(terms.BASIC)
_TOOLS = [
    artifact(
        "Tool of Sacrifice",
        "0",
        activated(cost(sacrifice=_SPARE), gain_life(1)),
    ),
    artifact("Tool of Harm", "0", activated("1", put_counters(1, target(creatures), Kind.MINUS))),
    artifact("Tool of Ruin", "0", activated("1", destroy(target(permanents)))),
    artifact("Tool of Pain", "0", activated("1", damage(1, any_target))),
]


def goals_of(card):
    """What there is to do with it."""
    text = card.text
    return {"cast", *text.activated, *text.tap_mana, *text.triggered, *card.off_battlefield}


def _seat(rng, card, wanted):
    zones = {"battlefield": lands(_LAND_MANA) + rng.sample(_BOARD, rng.randint(0, 5))}
    zones["battlefield"] += rng.sample(_TOOLS, rng.choice([0, 0, 1]))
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
            zones["battlefield"] += [
                {"name": each, "attached_to": card.name}
                for each in _ATTACHMENTS
                if card.types & terms.CREATURE and rng.random() < 0.2
            ]
    if rng.random() < 0.1:
        zones["battlefield"][: len(_LAND_MANA)] = []  # some cards ask for no untapped land
    return zones | {"life": rng.choice([4, 20, 20, 50])}


def _abilities(state, thing):
    return (
        costs.abilities_of(state, thing)
        if thing.zone == terms.BATTLEFIELD
        else thing.card.off_battlefield
    )


def _note_uses(game, card, move, done):
    """Note what a move that is about to be made does with the card."""
    state, action = game.state, game.moves()[move]
    thing = decisions.object_of(state, action)
    if state.question == questions.ABILITY and state.source.card.name == card.name:
        done.add(_abilities(state, state.source)[action - actions.MODE])
    elif thing is not None and thing.card.name == card.name:
        if move.startswith(("cast ", "play ")):
            done.add("cast")
        elif move.startswith("activate "):
            abilities = [each for each in _abilities(state, thing) if each.trigger is None]
            done.update(abilities if len(abilities) == 1 else ())


def _choose(rng, game, card, is_patient):
    """At random, but keen on this card, on attacks and on blocks, and floating no other's mana.

    A patient player keeps the card to cast it, and seldom activates it.
    """
    weights = {}
    for move in game.moves():
        is_keen = card.name in move or move.startswith(("attack", "block"))
        weights[move] = 4 if move == "pass" else 8 if is_keen else 1
        if move.startswith("activate ") and (is_patient or not is_keen):
            is_tool = "Tool" in move or "Healer" in move
            weights[move] = 1 if is_tool else 0.1 if is_keen else 1e-9
    return rng.choices(list(weights), list(weights.values()))[0]


def _check_settled(game):
    """When a player has priority, no continuous effect and no state-based action is overdue."""
    twin = game.clone()
    twin.state.uses_layers = True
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
    cards, pilot = checks.census(game), HeuristicAgent()
    for count in range(_MOST_DECISIONS):
        if game.is_over:
            break
        done.update(each.ability for each in game.state.stack if each.card.name == card.name)
        if count % 40 == seed % 40:
            checks.check_moves(game)
            assert pilot.act(game) in game.legal_actions()
            assert (game.determinize(seed).observe(game.player) == game.observe(game.player)).all()
            if game.view(None)["decision"]["kind"] == "priority":
                _check_settled(game)
            game = game.clone()
        move = _choose(rng, game, card, seed % 2)
        _note_uses(game, card, move, done)
        game.play(move)
    assert checks.census(game) == cards


def _check_words_and_features(card):
    """Each of its abilities has a line, and it has features that a card without text lacks."""
    heading, *lines = describe(card).splitlines()
    assert heading.startswith(card.name)
    assert len(lines) >= len(goals_of(card)) - 1 + len(card.text.statics)
    blank = replace(
        card, spell=Ability((Mode(),), card.spell.cost), text=Text(), off_battlefield=()
    )
    row, blank_row = features([card, blank])
    assert (row >= blank_row).all()
    assert (row > blank_row).any() == (card != blank)


def exercise(card, games=GAMES):
    """Play until all is reached, and give what was not."""
    _check_words_and_features(card)
    done = set()
    for seed in range(games):
        play_once(card, sum(card.name.encode()) * 100 + seed, done)
        if goals_of(card) <= done:
            break
    return goals_of(card) - done


def _kind(goal):
    return goal if goal == "cast" else "trigger" if goal.trigger else "activation"


def main(part=0, parts=1):
    totals = Counter()
    for row in list(real_cards.by_name().values())[part::parts]:
        if card := real_cards.compiled(row):
            totals["cards"] += 1
            totals["abilities"] += len(goals_of(card)) - 1
            try:
                missed = [_kind(goal) for goal in exercise(card)]
            except Exception:  # noqa: BLE001 (it is reported)
                missed = ["error"]
                traceback.print_exc(limit=-3, file=sys.stdout)
            totals.update(f"missed: {goal}" for goal in missed)
            if missed:
                print(f"{card.name}: {', '.join(missed)}", flush=True)
    print(dict(totals))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
