"""The options of the squad game, and the errors of its positions."""

import pytest

import hydra_env
from hydra_env import ConfigError, DeckError
from hydra_env.games import resolve_options


@pytest.mark.parametrize(
    ("preset", "piles", "hand", "draws"),
    [("squads", 1, 7, True), ("squads-side-up", 3, 7, True), ("squads-towns", 3, 6, False)],
)
def test_each_edition_has_its_own_defaults(preset, piles, hand, draws):
    options = resolve_options(preset)
    assert (options.piles, options.hand_size) == (piles, hand)
    assert options.first_player_draws == options.empty_library_loses == draws


def test_the_edition_alone_gives_the_other_preset(tmp_path):
    (tmp_path / "mine.toml").write_text('preset = "squads"\nedition = " Towns"\n')
    mine, theirs = (
        hydra_env.new_game(each, seed=1) for each in (tmp_path / "mine.toml", "squads-towns")
    )
    assert mine.view(None) == theirs.view(None)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 3}, "for 2 players, not 3"),
        ({"life": 10}, "set `hand_size`"),
        ({"ante": True}, "is for hydra, .* games, not squads"),
        ({"edition": "third"}, "'first', 'side-up' or 'towns'"),
        ({"piles": 4}, "'piles' cannot be 4"),
        ({"season": "spring"}, "'season' cannot be"),
        ({"decks": ["squads-stampede"] * 3}, "3 decks for 2 players"),
        ({"house_rules": [hydra_env.HouseRule()]}, "not for the squad game"),
    ],
)
@pytest.mark.parametrize("make", [hydra_env.new_game, hydra_env.position])
def test_bad_options_are_refused(make, options, message):
    with pytest.raises(ConfigError, match=message):
        make("squads", **options)


def board(*pieces, **more):
    return {"seats": [{"battlefield": list(pieces), **more}]}


@pytest.mark.parametrize(
    ("preset", "given", "message"),
    [
        ("squads", {"step": "draw"}, "unknown step 'draw'"),
        ("squads", {"active": 2}, "active"),
        ("squads", {"seats": [{}, {}, {}]}, "at most 2"),
        ("squads", {"libraries": {"main-land": []}}, "use `piles`"),
        ("squads", board(life=3), "unknown key 'life'"),
        ("squads", board(hand=["Blast"]), "only the towns edition"),
        ("squads", board(hand=["Summoned Wolf"]), "is a token"),
        ("squads", board(side_up=["Wolf"]), "for the side-up edition"),
        ("squads", board("Forest+Brute"), "neither a land nor a squad"),
        ("squads", board({"name": "Forest", "shields": 1}), "is a land"),
        ("squads", board({"name": "Troll", "damage": 1}), "only with towns"),
        ("squads", board("Forest", {"name": "Brute", "zone": "Forest"}), "needs towns or `patrol`"),
        ("squads", board("+".join(["Wolf"] * 501)), "limit of 500"),
        ("squads-side-up", board(library=[]), "give `piles` for pile-1"),
        ("squads-towns", board(piles={"pile-1": []}), "choose from 'town-1', 'town-2'"),
        ("squads-towns", board("Splitter"), "cannot be split"),
        ("squads-towns", board(*["Brute"] * 7), "no town zone is free"),
        ("squads-towns", board(*[{"name": "Brute", "zone": "town-1-back"}] * 2), "no town-1-back"),
        ("squads-towns", board({"name": "Brute", "zone": "Forest"}), "unknown zone 'Forest'"),
        ("squads-towns", board({"name": "Troll", "damage": 2}), "would have killed Troll"),
        ("squads-towns", {"stack": ["Brute"]}, "not a spell"),
        ("duel", {"stack": ["Shock"]}, "only a position of the squad game"),
    ],
)
def test_bad_positions_are_refused(preset, given, message):
    with pytest.raises(ConfigError, match=message):
        hydra_env.position(preset, **given)


def test_a_card_of_magic_is_unknown_to_a_position():
    with pytest.raises(DeckError, match="unknown squad card 'Tarpan'"):
        hydra_env.position("squads", **board("Tarpan"))
