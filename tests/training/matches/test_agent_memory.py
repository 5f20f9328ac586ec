"""No agent carries anything from one seating of a deal to another."""

import io
import json
import multiprocessing
import threading
from collections import deque
from functools import cache, partial
from types import SimpleNamespace

import pytest

import agents
import hydra_env
import training
from agents.heuristic import HeuristicAgent
from agents.random import RandomAgent
from hydra_app.cli import main
from training.matches.copies import copy_of

RULES = {"max_turns": 2, "ask": "always", "mulligans": False}
DEALS = 6
SEEN = []  # each hand that was seen, with all that its viewer had seen until then


def look(memory, game):
    hand = game.view(game.player)["players"][game.player]["hand"]
    memory.append((game.player, str(hand)))
    SEEN.append((memory[-1], set(memory)))
    return game.legal_actions()[0]


class Passive:
    def act(self, game):
        return game.legal_actions()[0]


class Acts:
    def __init__(self):
        self.memory = []

    def act(self, game):
        return look(self.memory, game)


class Starts(Acts):
    def start(self, game, seat):
        look(self.memory, game)


class Batches(Acts):
    def act_batch(self, games):
        return [look(self.memory, game) for game in games]


class Locked(Acts):
    def __init__(self):
        self.parts = SimpleNamespace(lock=threading.Lock(), inner=[Acts()])

    def act(self, game):
        with self.parts.lock:
            return self.parts.inner[0].act(game)


class Refuses(Acts):
    def __deepcopy__(self, memo):
        raise TypeError("there is only one of me")


class Slotted:
    __slots__ = ("lock", "memory")

    def __init__(self):
        self.lock, self.memory = threading.Lock(), deque()

    def act(self, game):
        return look(self.memory, game)


class OwnHeuristic(HeuristicAgent):
    def __init__(self, memory):
        super().__init__()
        self.memory = memory

    act = Acts.act


class OwnRandom(RandomAgent):
    def __init__(self):
        super().__init__(1)
        self.memory = []

    act = Acts.act


def closing_over():
    memory = []
    return SimpleNamespace(act=lambda game: look(memory, game))


INSTANCE, LOCKED = Acts(), Locked()


def the_same_one():
    return INSTANCE


@cache
def opening_hands(seats):
    """For each deal, what `look` first notes in each seat."""
    SEEN.clear()

    class Witness(Starts):
        act = Passive.act

    training.arena("duel", [Witness()], DEALS, players=seats, **RULES)
    assert len(SEEN) == DEALS * seats
    return [{sight for sight, _ in SEEN[at : at + seats]} for at in range(0, len(SEEN), seats)]


@pytest.mark.parametrize(
    "make",
    [
        *(Acts, Starts, Batches, Locked, Refuses, Slotted, OwnRandom, closing_over),
        pytest.param(lambda: OwnHeuristic([]), id="OwnHeuristic"),
        *(
            pytest.param(lambda name=name: f"{__name__}:{name}", id=f"module:{name}")
            for name in ("Batches", "INSTANCE", "LOCKED", "the_same_one")
        ),
    ],
)
@pytest.mark.parametrize(("seats", "entrants"), [(2, 2), (2, 3), (3, 2)])
def test_no_copy_of_an_agent_sees_two_hands_of_a_deal(make, seats, entrants):
    deals = opening_hands(seats)
    SEEN.clear()
    lineup = [make(), *[Passive()] * (entrants - 1)]

    result = training.arena("duel", lineup, DEALS * entrants, players=seats, **RULES)

    assert result.agents[0].error is None
    assert {sight for sight, _ in SEEN} >= set.union(*deals)
    assert max(len(memory & deal) for _, memory in SEEN for deal in deals) == 1


def note(memory, observation, mask):
    memory.append(observation.tobytes())
    SEEN.append((memory[-1], set(memory)))
    return mask.argmax()


class Policy:
    def __init__(self):
        self.memory = []

    def __call__(self, observation, mask):
        return note(self.memory, observation, mask)


def rebinding():
    memory = ()

    def policy(observation, mask):
        nonlocal memory
        memory = list(memory)
        return note(memory, observation, mask)

    return policy


@pytest.mark.parametrize(
    "make",
    [
        Policy,
        rebinding,
        pytest.param(lambda: Policy().__call__, id="method"),
        pytest.param(lambda: partial(note, []), id="partial"),
        pytest.param(lambda: lambda seen, mask, memory=[]: note(memory, seen, mask), id="default"),
    ],
)
def test_a_policy_remembers_one_seat_of_a_single_deal(make):
    SEEN.clear()

    training.arena("duel", [agents.from_policy(make()), "heuristic"], 2, **RULES)

    assert [len(memory) for _, memory in SEEN].count(1) == 2


def test_a_closure_shares_what_the_calling_program_holds():
    def counting(log):
        def policy(observation, mask):
            nonlocal calls
            calls += 1
            log.append(calls)
            return mask.argmax()

        return policy

    calls, mine = 0, []
    result = training.arena("duel", [agents.from_policy(counting(mine)), "random"], 4, **RULES)

    assert calls == len(mine) == result.agents[0].decisions > 0


def test_a_copy_does_not_close_what_it_shares(tmp_path):
    class Writer(Acts):
        file = io.StringIO()  # for a copy that is dropped half made

        def __del__(self):
            self.file.close()

    writer = Writer()
    writer.file = (tmp_path / "log").open("w")
    copy = copy_of(writer)

    assert copy.memory is not writer.memory
    assert copy.file is writer.file
    del copy
    assert not writer.file.closed


class Global:
    """Fails as soon as it has seen more seats than one rotation of a single deal gives it."""

    seats = set()  # noqa: RUF012

    def act(self, game):
        assert multiprocessing.parent_process()
        self.seats.add(game.player)
        assert len(self.seats) == 1
        return game.legal_actions()[0]


@pytest.mark.parametrize(
    "settings", [{"workers": 2}, {"time_limit": 60}, {"isolate": True}], ids=str
)
def test_in_other_processes_not_even_a_class_remembers(settings):
    lineup = [f"{__name__}:Global", "random", "random"]

    result = training.arena("duel", lineup, 3, players=3, **RULES | {"max_turns": 3}, **settings)

    assert (result.agents[0].error, result.agents[0].games) == (None, 3)
    assert result.agents[0].decisions >= 3


def test_the_command_lets_not_even_a_class_remember(capsys):
    rules = ["--set=players=3", "--set=max_turns=3", "--set=ask=always", "--set=mulligans=false"]

    main(["arena", "duel", f"{__name__}:Global", "random", "random", "--games=3", "--json", *rules])

    standing = json.loads(capsys.readouterr().out)["agents"][0]
    assert (standing["error"], standing["games"]) == (None, 3)
    assert standing["decisions"] >= 3


def test_a_copy_of_a_network_agent_shares_its_weights():
    agent, game = agents.load("trained", 1), hydra_env.new_game("duel", 1)
    copy = copy_of(agent)

    assert copy._network is agent._network
    assert copy.policy(game).tolist() == agent.policy(game).tolist()
