"""No bundled agent's choice changes when the cards that it cannot know are dealt afresh."""

import pytest

import agents
import hydra_env
from agents.network.checkpoint import save
from hydra_env.core.rng import Rng

NAMES = [*agents.names.BUNDLED, "RUN", "RUN+search"]
TABLES = [
    *[(preset, {}) for preset in hydra_env.presets()],
    ("hydra", {"players": 3}),
    *[(preset, {"players": 2}) for preset in ("challenge", "challenge-horde", "challenge-god")],
    ("duel", {"decks": [{"Plains": 12, "Shahrazad": 8}] * 2}),
]
POSITIONS = 4 if hydra_env.COMPILED else 1


def positions(preset, options):
    """Spread over one game of the heuristic's, with random moves mixed in."""
    game, pilot, rng = hydra_env.new_game(preset, 1, **options), agents.load("heuristic"), Rng(1)
    seen = []
    while not game.is_over and len(seen) < 150:
        seen.append(game.clone())
        legal = game.legal_actions()
        game.apply(pilot.act(game) if rng.below(4) else legal[rng.below(len(legal))])
    return seen[:: -(-len(seen) // POSITIONS)]


def changes(load, games):
    """In how many positions a fresh deal changes the choice or the value."""

    def opinion(game):
        agent = load()
        return agent.act(game), agent.value(game)

    return sum(opinion(game) != opinion(game.determinize(7)) for game in games)


@pytest.fixture(scope="module")
def games():
    return [game for table in TABLES for game in positions(*table)]


@pytest.mark.parametrize("name", NAMES)
def test_a_fresh_deal_changes_nothing(name, games, network, tmp_path):
    save(tmp_path, network)
    name = name.replace("RUN", str(tmp_path)).replace("search", "search@12")
    some = games[::16] if name == "monte-carlo" else games  # whose playouts are long
    assert changes(lambda: agents.load(name, seed=1), some) == 0


def test_an_agent_that_peeks_is_caught(games):
    class Peeker(agents.Agent):
        def act(self, game):
            legal = game.legal_actions()
            return legal[len(str(game.view(None))) % len(legal)]

    assert changes(Peeker, games) > len(games) // 10
