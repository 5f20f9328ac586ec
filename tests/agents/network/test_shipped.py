"""The shipped networks. Their strength is for the leaderboard to measure."""

import pytest

import agents
import hydra_env
from agents.network.families import SHIPPED, SPECIALISTS, family_of
from agents.network.shipped import shipped
from training.bench.rituals import EmptyRitual, Ritual
from training.run.curriculum import bundled_runs


@pytest.mark.parametrize("name", ["trained", "network"])
@pytest.mark.parametrize("preset", hydra_env.presets())
def test_it_plays_every_preset(preset, name):
    game, agent = hydra_env.new_game(preset, seed=1), agents.load(name, seed=1)

    for _ in range(12):
        if not game.is_over:
            assert agent.policy(game)[game.legal_actions()].sum() == pytest.approx(1)
            game.apply(agent.act(game))


@pytest.mark.parametrize(
    ("preset", "family"),
    [
        *[(name, "rainbow") for name in ("hydra", "einstein", "continuous")],
        *[(name, "constructed") for name in ("duel", "edh", "jyhad")],
        ("challenge-custom", "challenge"),
        *[(name, "attacking-decks") for name in ("challenge-horde", "challenge-god")],
        ("squads-towns", "squads"),
    ],
)
def test_a_games_family_follows_from_its_rules(preset, family):
    assert family_of(hydra_env.new_game(preset, seed=1)) == family


@pytest.mark.parametrize("preset", ["hydra", "duel", "challenge"])
def test_the_network_shuns_a_house_move_that_it_has_never_learnt_about(preset):
    game, agent = hydra_env.new_game(preset, 1, [EmptyRitual()]), agents.load("network", seed=1)
    offered = 0

    while not game.is_over and offered < 30:
        move, chant = agent.act(game), game.moves().get("chant")
        assert move != chant
        offered += chant is not None
        game.apply(move)

    assert offered


def test_its_search_finds_when_such_a_move_wins():
    game = hydra_env.position("duel", step="main", house_rules=[Ritual()])
    for _ in range(4):
        game.play("chant")

    assert agents.load("trained").act(game) == game.moves()["chant"]


def test_the_networks_are_small_and_each_records_what_made_it():
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*") if path.is_file()) <= 25_000_000
    assert set(shipped().checkpoints) == set(SPECIALISTS) <= {run.name for run in bundled_runs()}
    for saved in shipped().checkpoints.values():
        assert not saved.shape.hinted
        assert int(saved.training["stages"][-1]["commit"], 16)
        for stage in saved.training["stages"]:
            assert stage["command"].startswith("hydra-env train ")
            assert stage["steps"] > 0
