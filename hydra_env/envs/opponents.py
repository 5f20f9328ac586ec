"""The agents in the seats that a learner does not take, and how they move in many games."""

import os
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Final, TypeAlias, cast

from hydra_env.core.agent import Agent, as_agent, is_bundled, load_agent, overrides
from hydra_env.core.arguments import path_text
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng, to_seed
from hydra_env.games.sides import sides_of

AgentSource: TypeAlias = str | os.PathLike[str] | Agent
Opponent: TypeAlias = AgentSource | Sequence[AgentSource]

# Random streams that the game with the same seed does not use.
_DETERMINIZE_STREAM: Final = 1 << 22
_AGENT_STREAMS: Final = 1 << 23


class _AgentPool:
    """One agent that the user gave, and its copies for up to `seats` seats in `size` games."""

    def __init__(self, source: AgentSource, size: int, seats: int) -> None:
        self._named = source if isinstance(source, str | os.PathLike) else None
        if self._named is not None:
            path_text("an agent", self._named)
            agent = load_agent(self._named, to_seed(None))
        elif isinstance(source, type):
            raise ConfigError(f"give an agent, not its class: {source.__name__}()")
        else:
            agent = as_agent(source, f"{source!r:.80}")
        self.name = str(self._named or agent)
        self.is_trusted = is_bundled(agent)
        # A stateful agent needs a copy for each seat of each game: it could not tell the games
        # apart, and must not carry what one seat knows to another.
        self._needs_copies = size * seats > 1 and not self.is_trusted and overrides(agent, "start")
        self.batches = not self._needs_copies and overrides(agent, "act_batch")
        self.agents = [[self._copy_if_needed(agent) for _ in range(seats)] for _ in range(size)]

    def reseed(self, seeds: Mapping[int, int], stream: int) -> None:
        """Load a named agent afresh. One that serves all the slots takes the first seed."""
        if self._named is None:
            return
        for slot, seed in seeds.items():
            rng, seats = Rng(seed, stream), len(self.agents[slot])
            if not self._needs_copies:
                self.agents = [[load_agent(self._named, rng.seed())] * seats] * len(self.agents)
                return
            # `module:attribute` may give the same object every time.
            loaded = [load_agent(self._named, rng.seed()) for _ in range(seats)]
            self.agents[slot] = [self._copy_if_needed(agent) for agent in loaded]

    def move(self, game: Game, action: int) -> None:
        try:
            game.apply(action)
        except IllegalMove as problem:
            raise IllegalMove(f"the agent {self.name!r} broke the rules: {problem}") from None

    def _copy_if_needed(self, agent: Agent) -> Agent:
        try:
            return deepcopy(agent) if self._needs_copies else agent
        except (TypeError, RuntimeError) as problem:
            raise ConfigError(
                f"the agent {self.name!r} has `start`, so each seat needs a copy of it: {problem}"
            ) from problem


class Opponents:
    """Plays every seat but the learner's, in `size` slots."""

    def __init__(
        self, rules: Game, size: int, opponent: Opponent, teammate: AgentSource | None
    ) -> None:
        seats = rules.num_players
        listed = isinstance(opponent, Sequence) and not isinstance(opponent, str)
        sources = list(cast("Sequence[AgentSource]", opponent if listed else [opponent]))
        if listed and teammate is not None:
            raise ConfigError("a list of opponents names the teammates too: leave out `teammate`")
        if listed and len(sources) != seats - 1:
            raise ConfigError(
                f"a list of opponents needs an agent for each other seat: {seats - 1} here, "
                f"not {len(sources)}"
            )
        if teammate is not None:
            sources.append(teammate)

        # For each seat that the learner may take, the source that plays each seat after it.
        sides = sides_of(rules)
        assignments = []
        for learner in range(seats):
            after = sides[learner + 1 :] + sides[:learner]
            by_team = [len(sources) - 1 if side == sides[learner] else 0 for side in after]
            assignments.append(list(range(seats - 1)) if listed else by_team)
        self._pools = [
            _AgentPool(source, size, max(1, *(each.count(number) for each in assignments)))
            for number, source in enumerate(sources)
        ]
        # For each learner's seat and each other seat: its pool, and which copy there plays it.
        self._seatings = [
            {
                (learner + 1 + place) % seats: (self._pools[number], each[:place].count(number))
                for place, number in enumerate(each)
            }
            for learner, each in enumerate(assignments)
        ]

        self._determinize_rngs = [Rng(to_seed(None)) for _ in range(size)]
        self._started: list[set[int]] = [set() for _ in range(size)]

    def reseed(self, seeds: Mapping[int, int]) -> None:
        """Fix all that the named agents will do, from a seed for each of some slots."""
        for number, pool in enumerate(self._pools):
            pool.reseed(seeds, _AGENT_STREAMS + number)
        for slot, seed in seeds.items():
            self._determinize_rngs[slot] = Rng(seed, _DETERMINIZE_STREAM)

    def begin(self, slot: int) -> None:
        """Note that a slot holds a new game."""
        self._started[slot].clear()

    def play(self, games: Sequence[Game], learners: Sequence[int], slots: Iterable[int]) -> None:
        """Move until each of these slots' games waits for its learner, or is over."""
        queues: dict[_AgentPool, list[int]] = {pool: [] for pool in self._pools}
        while True:
            for slot in slots:
                game, seating = games[slot], self._seatings[learners[slot]]
                while not game.is_over and game.player in seating:
                    pool, which = seating[game.player]
                    if pool.batches:
                        queues[pool].append(slot)
                        break
                    agent = pool.agents[slot][which]
                    pool.move(game, agent.act(self._game_for(pool, agent, slot, game)))
            if not any(queues.values()):
                return
            # The longest queue goes first, while the others grow.
            pool = max(queues, key=lambda each: len(queues[each]))
            slots, queues[pool] = queues[pool], []
            for slot, action in zip(slots, self._act_batch(pool, games, slots), strict=True):
                pool.move(games[slot], action)

    def answers(
        self, games: Sequence[Game], learners: Sequence[int], slots: list[int]
    ) -> list[int]:
        """The next move in each of these slots, unchecked, where one agent has the other seats."""
        (pool,) = self._pools
        if pool.batches:
            return self._act_batch(pool, games, slots)
        moves = []
        for slot in slots:
            agent = pool.agents[slot][self._seatings[learners[slot]][games[slot].player][1]]
            moves.append(agent.act(self._game_for(pool, agent, slot, games[slot])))
        return moves

    def _act_batch(self, pool: _AgentPool, games: Sequence[Game], slots: list[int]) -> list[int]:
        agent = pool.agents[0][0]
        answers = agent.act_batch([self._game_for(pool, agent, at, games[at]) for at in slots])
        if len(answers) != len(slots):
            raise IllegalMove(
                f"the agent {pool.name!r} gave {len(answers)} actions for {len(slots)} games"
            )
        return answers

    def _game_for(self, pool: _AgentPool, agent: Agent, slot: int, game: Game) -> Game:
        shown = game if pool.is_trusted else game.determinize(self._determinize_rngs[slot].seed())
        if game.player not in self._started[slot]:
            self._started[slot].add(game.player)
            agent.start(shown, game.player)
        return shown
