"""What must hold in every game, checked through the public interface alone."""

import copy
import hashlib
import json
import pickle
import random
from collections import Counter

import numpy as np
import pytest

import hydra_env
from hydra_env.cards.pool import CHALLENGE_CARDS, POOL
from hydra_env.cards.terms import LAND, PLAYER_HEXPROOF
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.layers import are_current, refresh
from hydra_env.engine.game import MagicGame
from tests.invariants import challenge
from tests.invariants.squads import WHOLE_EDITIONS, check_table
from tests.scenario import BASICS
from tests.scenario.challenge import XENAGOS

WHOLE_POOL = dict.fromkeys(POOL, 1) | dict.fromkeys(BASICS.values(), 30)
WHOLE_CHALLENGE = (
    {name: 1 for name, card in POOL.items() if not card.types & LAND}
    | dict.fromkeys(CHALLENGE_CARDS, 4)
    | {"Hydra Head": 30, "Ravenous Brute Head": 20, XENAGOS: 1}
)


def rule_sets():
    """Every preset as it comes, and each family with every card, more seats and its options."""
    found = {preset: (preset, {}) for preset in hydra_env.presets()}
    fussy = {"ask": "always", "manual_mana": True, "manual_damage": True}
    found["weary-whole-pool"] = ("weary", {"deck": WHOLE_POOL, "gold_sleeves": True})
    found["weary-fussy-3"] = ("weary", {"deck": WHOLE_POOL, "players": 3, "max_turns": 30, **fussy})
    found["hydra-8"] = ("hydra", {"players": 8, "life": 5, "max_turns": 80})
    found["hydra-running-out"] = ("hydra", {"main_share": 1, "empty_library_loses": True})
    found["duel-whole-pool-4"] = ("duel", {"decks": [WHOLE_POOL], "players": 4, "life": 8})
    found["jyhad-6"] = ("jyhad", {"players": 6, "life": 8, "edge_prevents": True})
    found["edh-4"] = ("edh", {"players": 4, "league": True, "max_turns": 60})
    found["challenge-whole-pool-3"] = (
        "challenge",
        {"players": 3, "decks": [WHOLE_POOL], "deck": WHOLE_CHALLENGE, "draw_casts": True},
    )
    for preset in ("challenge-horde", "challenge-god"):
        whole = {"decks": [WHOLE_POOL], "deck": WHOLE_CHALLENGE, "mana_die": True, "life": 40}
        found[f"{preset}-whole-pool-3"] = (preset, {"players": 3, "max_turns": 16, **whole})
    for edition, deck in WHOLE_EDITIONS.items():
        options = {"edition": edition, "decks": [deck], "deck_size": 0, "hand_size": 12}
        found[f"squads-whole-{edition}"] = ("squads", options | {"patrol": True, "piles": 2})
    return found


def decisions(game, seed):
    """Play at random, pausing at each decision."""
    rng = random.Random(seed)
    while not game.is_over:
        yield game
        game.apply(rng.choice(game.legal_actions()))


def census(game):
    """How many of each card there are, wherever they are."""
    return _census(game.view(None))


def _census(view):
    cards = [spell for spell in view["stack"] if not spell["ability"] and not spell.get("copy")]
    for library in view["libraries"].values():
        cards += library["known"]
    if deck := view.get("challenge"):
        cards += deck["graveyard"] + deck["exile"] + deck["revealed"] + deck["known"]
        cards += [each for each in deck["battlefield"] if not each["token"]]
    for player in view["players"]:
        cards += player["hand"] + player["graveyard"] + player["exile"] + player.get("ante", [])
        units = [unit for each in player["battlefield"] for unit in each.get("units", [each])]
        cards += [unit for unit in units if not unit["token"]] + player.get("side_up", [])
        for library in (player.get("library", {"known": []}), *player.get("piles", {}).values()):
            cards += library["known"]
    set_aside = view.get("series", {"set_aside": []})["set_aside"]
    outer = _census(view["outer"]) if "outer" in view else Counter()
    return Counter([card.get("printed", card["name"]) for card in cards] + set_aside) + outer


def fingerprint(game):
    """All that can be seen of a game, from every side."""
    observations = [game.observe(seat).tobytes() for seat in range(game.num_players)]
    return json.dumps(game.view(None)), observations, game.returns(), game.history


def future(game, seed):
    """How a game goes on, which uses it up."""
    return game.playout(seed), fingerprint(game)


def check_moves(game):
    """The mask is never empty, agrees with the moves, and each of them applies."""
    legal = game.legal_actions()
    assert legal
    assert legal == sorted(set(legal)) == list(game.moves().values())
    assert np.flatnonzero(game.action_mask()).tolist() == legal
    view = game.view(None)
    assert not view["players"][game.player]["out"]
    if "piles" in view["players"][0]:
        check_table(game, view)
    if game.cooperative:
        challenge.check_table(view)
    for action in legal:
        twin = game.clone()
        twin.apply(action)
        assert twin.is_over or twin.legal_actions()


def check_copies(game, seed):
    """Clones, deep copies and pickles continue identically, and leave the original alone."""
    before = fingerprint(game)
    copies = [game.clone(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    assert all(fingerprint(each) == before for each in copies)
    futures = [future(each, seed) for each in copies]
    assert futures[0] == futures[1] == futures[2]
    assert fingerprint(game) == before


def check_layers(game):
    """Where the engine would skip working out the continuous effects, that changes nothing."""
    if isinstance(game, MagicGame) and are_current(game.state) and not game.state.has_invulnerable:
        twin = game.clone()
        twin.state.invalidate_layers()
        for player in twin.state.players:
            for permanent in player.battlefield:
                permanent.differs_from_card = True
        refresh(twin.state)
        assert not game.state.uses_layers or twin.view(None) == game.view(None)


def check_static_sources(game):
    """The kept sources of static abilities are those that a clone finds afresh."""
    if isinstance(game, MagicGame) and game.state.static_sources is not None:
        twin = game.clone().state
        statics.applying(twin, PLAYER_HEXPROOF, twin.players[0].avatar)
        assert [it.id for it in game.state.static_sources] == [it.id for it in twin.static_sources]


def check_determinize(game, seed):
    """It keeps all that the seat knows, and depends on nothing else. Says if anything varied."""
    seat = game.player
    first, second = game.determinize(seed), game.determinize(seed + 1)
    assert first.player == seat
    assert first.history == []
    assert np.array_equal(first.observe(seat), game.observe(seat))
    assert first.view(seat) == game.view(seat)
    assert first.moves() == game.moves()
    assert census(first) == census(game)
    varied = first.view(None) != second.view(None)
    again = second.determinize(seed)
    assert again.view(None) == first.view(None)
    assert future(again, seed) == future(first, seed)
    return varied


def check_result(game):
    """A finished game offers nothing. Its returns sum to zero, or are the team's."""
    assert game.is_over
    assert game.legal_actions() == []
    assert len(game.returns()) == game.num_players
    if game.cooperative:
        challenge.check_result(game)
        return
    assert abs(sum(game.returns())) < 1e-9
    view, returns = game.view(None), game.returns()
    assert not (game.truncated and view["winners"])
    assert all(returns[seat] == pytest.approx(max(returns)) for seat in view["winners"])
    if not view["winners"] and "series" not in view:
        playing = [returns[seat] for seat, each in enumerate(view["players"]) if not each["out"]]
        out = [returns[seat] for seat, each in enumerate(view["players"]) if each["out"]]
        assert len(set(playing)) <= 1
        assert not playing or all(each < 0 for each in out) or "victory_points" in str(view)


def check_forfeit(game):
    """The seat that must decide can leave instead, and the game goes on soundly without it."""
    twin, seat = game.clone(), game.player
    twin.forfeit()
    assert twin.view(None)["players"][seat]["out"]
    assert twin.is_over or twin.player != seat
    twin.playout(0)
    check_result(twin)
    may_still_win = twin.cooperative or {"partner", "victory_points"} & set(
        game.view(None)["players"][0]
    )
    assert twin.returns()[seat] < 0 or may_still_win
    assert census(twin) == census(game)


def check_game(game, seed, moments):
    """Play a game out at random, and give some of its decisions the whole suite."""
    cards, replay = census(game), game.clone()
    game.playout(seed)
    check_result(game)
    assert census(game) == cards
    count = len(game.history)
    chosen = set(random.Random(seed).sample(range(count), min(moments, count)))
    for index, action in enumerate(game.history if chosen else ()):
        if index in chosen:
            check_moves(replay)
            check_copies(replay, seed)
            check_layers(replay)
            check_static_sources(replay)
            check_determinize(replay, seed)
            check_forfeit(replay)
            replay = replay.clone()
        replay.apply(action)
    assert not chosen or fingerprint(replay) == fingerprint(game)


def digests(games):
    """A digest of some whole games of each rule set, to compare two builds of the engine."""
    found = {}
    for name, (preset, options) in rule_sets().items():
        digest = hashlib.sha256()
        for seed in range(games):
            game = hydra_env.new_game(preset, seed=seed + 2**70, **options)
            digest.update(repr(future(game.determinize(seed), seed)).encode())
            digest.update(repr(future(game, seed)).encode())
        found[name] = digest.hexdigest()
    return found
