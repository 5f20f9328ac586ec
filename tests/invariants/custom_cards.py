"""The check for cards that a test builds, which the suites over the pool never meet."""

import random
import re

from agents.heuristic.agent import HeuristicAgent
from hydra_env.cards.describe import describe
from hydra_env.cards.model import Ability, Card, Mode
from hydra_env.cards.structure import traits
from tests.invariants.checks import check_game, check_result
from tests.presets import CHALLENGE_PRESETS
from tests.scenario import lands, setup
from tests.scenario.names import without_verb

_MOST_ROUNDS = 5
_HOW_PLAYED = re.compile(r"( with [a-z].*| from [a-z]+)?( for free)?$")
_OTHERS = ["Qasali Pridemage", "Llanowar Elves", "Shock", "Unsummon", "Bonesplitter", "Pacifism"]


def _game(cards, preset, seed):
    rng = random.Random(seed)
    pool = [*cards, *cards, *_OTHERS]
    seats = [
        {
            "hand": rng.sample(pool, 6),
            "graveyard": rng.sample(pool, 3),
            "battlefield": [*lands("WUBRG"), "Llanowar Elves"],
        }
        for _ in range(3 if preset == "duel" else 2)
    ]
    options = {}
    if preset in ("duel", *CHALLENGE_PRESETS):
        for seat in seats:
            seat["library"] = rng.choices(pool + lands("WUBRG"), k=15)
    if preset in CHALLENGE_PRESETS:
        options["challenge"] = {"library": rng.choices([c for c in cards if c.cost.text], k=15)}
    ask = "always" if seed % 2 else "useful"
    return setup(*seats, preset=preset, seed=seed, ask=ask, max_turns=7, **options).unwrapped


def check_custom_cards(cards, presets=None):
    """Each card's rules show in its description and traits, and its use keeps the invariants.

    Games go on until each preset has been played, and each card has been used in some game.
    By default, the first card's name decides which challenge deck is among the presets.
    """
    presets = presets or ("duel", "hydra", random.Random(cards[0].name).choice(CHALLENGE_PRESETS))
    for card in cards:
        blank = _without_rules(card)
        assert describe(card) != describe(blank), card.name
        assert traits(card) != traits(blank), card.name
    unused = {card.name for card in cards}
    for seed, preset in enumerate(list(presets) * _MOST_ROUNDS):
        used = _play(_game(cards, preset, seed), seed)
        unused -= {card.name for card in cards if used & _face_names(card)}
        if not unused and seed + 1 >= len(presets):
            return
    raise AssertionError(f"no game used {unused}")


def _face_names(card):
    faces = (card, card.other_face, *(way.face for way in card.ways))
    return {face.name for face in faces if face}


def _without_rules(card):
    """The same cost, types and stats, and nothing else."""
    spell = Ability(modes=(Mode(effects=(), targets=()),), cost=card.spell.cost)
    return Card(
        card.name, card.types, spell, card.subtypes, card.colours, card.power, card.toughness
    )


def _play(game, seed):
    """Play a game out at random and by the heuristic. Returns the names of the cards used."""
    at_random, replay, agent, used = game.clone(), game.clone(), HeuristicAgent(), set()
    check_game(at_random, seed, 2)
    for action in at_random.history:
        used |= _apply(replay, action)
    while not game.is_over:
        used |= _apply(game, agent.act(game))
        assert len(game.history) < 2000
    check_result(game)
    return used


def _apply(game, action):
    """Make a move. Returns what the card or face that it uses may be named."""
    move = next(move for move, number in game.moves().items() if number == action)
    game.apply(action)
    if not move.startswith(("cast ", "play ", "activate ")):
        return set()
    return {without_verb(move), _HOW_PLAYED.sub("", without_verb(move))}
