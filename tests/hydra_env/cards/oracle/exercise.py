"""Playing a card in random games until it has been cast and all its abilities have been used.

`python -m tests.hydra_env.cards.oracle.exercise [PART PARTS [GAMES]]` does so for every playable
card, the imported ones included, and lists what it never reached.
"""

import random
import sys
import traceback
from collections import Counter
from dataclasses import replace
from pathlib import Path

import hydra_env
from agents.heuristic import HeuristicAgent
from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.features import features
from hydra_env.cards.lookup import playable_cards
from hydra_env.cards.model import Ability, Mode, Text
from hydra_env.cards.model import Counter as Kind
from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.structure import traits
from hydra_env.cards.vocabulary.abilities import activated, cost, tap_for
from hydra_env.cards.vocabulary.effects import damage, destroy, gain_life, put_counters
from hydra_env.cards.vocabulary.kinds import artifact, land
from hydra_env.cards.vocabulary.selectors import any_target, creatures, permanents, target
from hydra_env.core import actions, questions
from hydra_env.engine.game import MagicGame, advance, run_next
from hydra_env.engine.state import decisions, zones
from hydra_env.engine.state.objects import Play
from hydra_env.engine.turn import state_based_actions as engine_checks
from tests.hydra_env.cards.oracle.props import counters_in, filters_in, prop
from tests.scenario import lands

GAMES = 100  # at most, for one card
_MOST_DECISIONS = 400
_AFTERWARDS = 60  # decisions once all is reached, in which what the card has begun goes on
_BOARD = ["Gray Ogre", "Wind Drake", "Thran Dynamo", "Glorious Anthem", "Samite Healer"]
_HAND = ["Shock", "Giant Growth", "Tarpan", "Murder", "Mind Rot", "Healing Salve", "Forest"]
_HAND += ["Divination", "Unsummon", "Disenchant", "Bone Splinters", "Stone Rain", "Pacifism"]
_HAND += [compile_card(Printed("Tool to Cycle", "{1}", "Artifact", "Cycling {1}"))]
_SPENT = ["Gray Ogre", "Shock", "Forest", "Sol Ring", "Pacifism", "Mind Rot", "Tarpan"]
_ATTACHMENTS = ["Bonesplitter", "Mark of the Vampire"]
_LAND_MANA = "WUBRG" * 5
_ODD_LANDS = [land("Snowy Waste", tap_for("C"), also=terms.SNOW)] * 3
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


def _faces(card):
    faces = [card, card.other_face, *(way.face for way in card.ways)]
    return [each for each in dict.fromkeys(faces) if each and not each.name.startswith("Face-down")]


def goals_of(card):
    """What there is to do with it, by the key under which `_answer` notes that."""
    goals = {"cast": "cast"} | {way.name: "way" for way in card.ways}
    for face in _faces(card):
        text = face.text
        for ability in (*text.activated, *text.tap_mana, *text.triggered, *face.off_battlefield):
            goals[id(ability.modes)] = "trigger" if ability.trigger else "activation"
    return goals


def _seat(rng, card, wanted):
    piles = {"battlefield": lands(_LAND_MANA) + _ODD_LANDS + rng.sample(_BOARD, rng.randint(0, 5))}
    piles["battlefield"] += rng.sample(_TOOLS, rng.choice([0, 0, 1]))
    piles["hand"] = [card] * rng.choice([1, 1, 2]) + rng.sample(_HAND, rng.choice([0, 4, 6]))
    piles["graveyard"] = _SPENT * rng.choice([0, 1, 2]) + [card]
    for number, each in enumerate(wanted):
        made = prop(rng, each, f"Prop {number} {rng.randrange(99)}")
        copies = [made] * rng.choice([0, 1, 1, 2, 5, 10])
        if made.types & terms.PERMANENT and each.zone == terms.BATTLEFIELD:
            counters = {"+1/+1": 1} if each.ranges and rng.random() < 0.3 else {}
            tapped = rng.random() < 0.2
            piles["battlefield"] += [
                {"name": c, "tapped": tapped, "counters": counters} for c in copies
            ]
        if not made.types & terms.TOKEN:
            piles["hand"] += copies[:1] if piles["hand"][2:] else []
            piles["graveyard"] += copies
    if card.types & terms.PERMANENT and rng.random() < 0.6:
        counters = {kind: rng.choice([0, 0, 1, 2, 3, 20]) for kind in counters_in(card)}
        counters["-1/-1"] = 0 if counters["+1/+1"] else rng.choice([0, 0, 0, 1])
        counters |= {"loyalty": rng.choice([1, 5, 20])} if card.types & terms.PLANESWALKER else {}
        if card.enchant is None:
            piles["battlefield"].append({"name": card, "counters": counters})
            piles["battlefield"] += [
                {"name": each, "attached_to": card.name}
                for each in _ATTACHMENTS
                if card.types & terms.CREATURE and rng.random() < 0.2
            ]
    if rng.random() < 0.1:
        piles["battlefield"][
            : len(_LAND_MANA) + len(_ODD_LANDS)
        ] = []  # some cards ask for no untapped land
    has_energy = "energy" in counters_in(card)
    piles["counters"] = {
        "energy": rng.choice([0, 60]) * has_energy,
        "poison": rng.choice([0, 0, 3]),
    }
    return piles | {"life": rng.choice([4, 20, 20, 50])}


def _weight(state, action, names, is_patient):
    """Keen on this card, on attacks and on blocks, and floating no other's mana.

    A patient player keeps the card to cast it, and seldom activates it.
    """
    thing = decisions.object_of(state, action)
    if thing is None:
        return 4 if action == actions.PASS else 1
    name = thing.printed.card.name
    is_keen = name in names or state.question in (questions.ATTACK, questions.BLOCK)
    activates = thing.zone == terms.BATTLEFIELD or thing.types & terms.ABILITY
    if (
        state.question in (questions.PRIORITY, questions.PAY)
        and activates
        and (is_patient or not is_keen)
    ):
        return 1 if "Tool" in name or "Healer" in name else 0.1 if is_keen else 1e-9
    return 8 if is_keen else 1


def _answer(state, action, names, done):
    """Make a move and play on to the next, one piece of work at a time, noting all that is used."""
    thing = decisions.object_of(state, action)
    if (
        state.question in (questions.PRIORITY, questions.CAST_NOW)
        and thing is not None
        and (
            thing.printed.card.name in names
            and thing.zone != terms.BATTLEFIELD
            and not thing.types & terms.ABILITY
        )
    ):
        is_flashback = thing.zone == terms.GRAVEYARD
        done.update(["cast", thing.name if isinstance(thing, Play) else "flashback" * is_flashback])
    if action == actions.MORE:
        decisions.turn_page(state)
        return
    decisions.answer(state, action)
    while True:
        spells = [*state.stack[-1:], *state.waiting, *(each.spell for each in state.immediate)]
        done.update([id(each.ability.modes) for each in spells])
        if state.question == questions.AID:
            done.update([id(aid.ability.modes) for aid in state.tasks[-1].debt.used if aid.ability])
        if state.over or run_next(state) is not state:
            return


def _census(state):
    things = zones.outside_libraries(state) + [
        card for each in state.libraries for card in each.cards
    ]
    return Counter(each.printed.number for each in things)


def _check_moment(game, seed):
    """Every move can be made, the heuristic has one, and a copy keeps all that the seat knows."""
    for action in game.legal_actions():
        game.clone().apply(action)
    assert HeuristicAgent().act(game) in game.legal_actions()
    assert (game.determinize(seed).observe(game.player) == game.observe(game.player)).all()
    if game.state.question == questions.PRIORITY:
        _check_settled(game)


def _turn_some_over(rng, state, card):
    """Begin now and then with its other face up, since only some games would get so far."""
    for permanent in [each for player in state.players for each in player.battlefield]:
        back = permanent.info.other_face
        if (
            permanent.card == card
            and back
            and back.card.types & terms.PERMANENT
            and rng.random() < 0.5
        ) and back.card.enchant is None:
            permanent.face, permanent.differs_from_card = back, True
            permanent.memory = permanent.memory.with_note("transformed", 1).with_count(
                Kind.LOYALTY, 20
            )
            state.invalidate_layers()
            state.sba_due = True
    decisions.clear(state)
    return advance(state)


def play_once(card, seed, done):
    """One random game from a position that suits the card. Adds what it reached to `done`."""
    rng, wanted = random.Random(seed), filters_in(card)
    seats = [_seat(rng, card, wanted), _seat(rng, card, wanted)]
    game = hydra_env.position(
        "duel", seats=seats, seed=seed, step="upkeep", ask="always", manual_mana=True, max_turns=4
    )
    if card.other_face and game.state.question == questions.PRIORITY:
        game = MagicGame(_turn_some_over(rng, game.state, card), [])
    cards, names, goals = _census(game.state), {card.name}, goals_of(card).keys()
    checked_at, end = rng.randrange(60), _MOST_DECISIONS
    for count in range(_MOST_DECISIONS):
        state = game.state
        if state.question in (questions.SUBGAME, questions.NOTHING) and not state.over:
            return  # its cards have gone into a subgame
        if state.over or (count >= end and not state.stack):
            break
        if count == checked_at:
            _check_moment(game, seed)
            game = game.clone()
        legal = game.legal_actions()
        weights = [_weight(game.state, action, names, seed % 2) for action in legal]
        _answer(game.state, rng.choices(legal, weights)[0], names, done)
        if end == _MOST_DECISIONS and goals <= done:
            end = count + _AFTERWARDS
    assert _census(game.state) == cards


def _check_settled(game):
    """When a player has priority, no continuous effect and no state-based action is overdue."""
    twin = game.clone()
    twin.state.uses_layers = True
    engine_checks.check(twin.state)
    assert (twin.observe(0) == game.observe(0)).all()


def _check_words_and_features(card):
    """It has words and traits that a card without text lacks, and all of that card's features."""
    assert describe(card).startswith(card.name)
    blank = replace(
        card, spell=Ability((Mode(),), card.spell.cost), text=Text(), off_battlefield=()
    )
    row, blank_row = features([card, blank])
    assert (row >= blank_row).all()
    assert (describe(card) != describe(blank)) == (traits(card) != traits(blank)) == (card != blank)


def exercise(card, games=GAMES):
    """Play until all is reached, and give what was not."""
    _check_words_and_features(card)
    goals, done = goals_of(card), set()
    for seed in range(games):
        play_once(card, sum(card.name.encode()) * 100 + seed, done)
        if goals.keys() <= done:
            break
    return [kind for key, kind in goals.items() if key not in done]


def main(part=0, parts=1, games=GAMES):
    totals = Counter()
    for card in [known.card for known in playable_cards()[part::parts]]:
        totals["cards"] += 1
        totals["abilities and ways"] += len(goals_of(card)) - 1
        try:
            missed = exercise(card, games)
        except Exception as error:  # noqa: BLE001 (it is reported)
            places = traceback.extract_tb(error.__traceback__)[-3:]
            where = " < ".join(f"{Path(each.filename).name}:{each.lineno}" for each in places[::-1])
            missed = [f"error at {where}: {error!r}"[:200]]
        totals.update(f"missed: {goal.split()[0]}" for goal in missed)
        if missed:
            print(f"{card.name}: {', '.join(missed)}", flush=True)
    print(dict(totals))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
