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
from hydra_env.engine.game import MagicGame

Source: TypeAlias = str | os.PathLike[str] | Agent
Opponent: TypeAlias = Source | Sequence[Source]

# Apart from the streams of the game that has the same seed, and from each other.
_COPY_STREAM: Final = 1 << 22
_AGENT_STREAMS: Final = 1 << 23


class _Role:
    """One agent that the user gave, which holds up to `seats` seats in each of `size` games."""

    def __init__(self, source: Source, size: int, seats: int) -> None:
        self._named = source if isinstance(source, str | os.PathLike) else None
        if self._named is not None:
            path_text("an agent", self._named)
            agent = load_agent(self._named, to_seed(None))
        elif isinstance(source, type):
            raise ConfigError(f"give an agent, not its class: {source.__name__}()")
        else:
            agent = as_agent(source, f"{source!r:.80}")
        self.name = str(self._named or agent)
        self.sees_all = is_bundled(agent)
        # An agent that remembers things could not tell the games apart, and must not carry what one
        # seat knows to another.
        self._one_each = size * seats > 1 and not self.sees_all and overrides(agent, "start")
        self.batches = not self._one_each and overrides(agent, "act_batch")
        self.agents = [[self._own(agent) for _ in range(seats)] for _ in range(size)]

    def reseed(self, seeds: Mapping[int, int], stream: int) -> None:
        """Load a named agent afresh. One that serves all the slots takes the first seed."""
        if self._named is None:
            return
        for slot, seed in seeds.items():
            rng, seats = Rng(seed, stream), len(self.agents[slot])
            if not self._one_each:
                self.agents = [[load_agent(self._named, rng.seed())] * seats] * len(self.agents)
                return
            # `module:attribute` may give the same object every time.
            loaded = [load_agent(self._named, rng.seed()) for _ in range(seats)]
            self.agents[slot] = [self._own(agent) for agent in loaded]

    def move(self, game: Game, action: int) -> None:
        try:
            game.apply(action)
        except IllegalMove as problem:
            raise IllegalMove(f"the agent {self.name!r} broke the rules: {problem}") from None

    def _own(self, agent: Agent) -> Agent:
        try:
            return deepcopy(agent) if self._one_each else agent
        except (TypeError, RuntimeError) as problem:
            raise ConfigError(
                f"the agent {self.name!r} has `start`, so each seat needs a copy of it: {problem}"
            ) from problem


class Opponents:
    """Plays every seat but the learner's, in `size` slots."""

    def __init__(self, rules: Game, size: int, opponent: Opponent, teammate: Source | None) -> None:
        seats = rules.num_players
        listed = isinstance(opponent, Sequence) and not isinstance(opponent, str)
        sources = list(cast("Sequence[Source]", opponent if listed else [opponent]))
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
        teams = rules.state.rules.table.teams if isinstance(rules, MagicGame) else range(seats)
        casts = []
        for learner in range(seats):
            allied = [
                teams[(learner + place) % seats] == teams[learner] for place in range(1, seats)
            ]
            sides = [len(sources) - 1 if ally else 0 for ally in allied]
            casts.append(list(range(seats - 1)) if listed else sides)
        self._roles = [
            _Role(source, size, max(1, *(each.count(number) for each in casts)))
            for number, source in enumerate(sources)
        ]
        # The same by seat: its role, and which of that role's seats it is.
        self._lineups = [
            {
                (learner + 1 + place) % seats: (self._roles[number], each[:place].count(number))
                for place, number in enumerate(each)
            }
            for learner, each in enumerate(casts)
        ]

        self._shufflers = [Rng(to_seed(None)) for _ in range(size)]
        self._started: list[set[int]] = [set() for _ in range(size)]

    def reseed(self, seeds: Mapping[int, int]) -> None:
        """Fix all that the named agents will do, from a folded seed for each of some slots."""
        for number, role in enumerate(self._roles):
            role.reseed(seeds, _AGENT_STREAMS + number)
        for slot, seed in seeds.items():
            self._shufflers[slot] = Rng(seed, _COPY_STREAM)

    def begin(self, slot: int) -> None:
        """Note that a slot holds a new game."""
        self._started[slot].clear()

    def play(self, games: Sequence[Game], learners: Sequence[int], slots: Iterable[int]) -> None:
        """Move until each of these slots' games waits for its learner, or is over."""
        queues: dict[_Role, list[int]] = {role: [] for role in self._roles}
        while True:
            for slot in slots:
                game, lineup = games[slot], self._lineups[learners[slot]]
                while not game.is_over and game.player in lineup:
                    role, which = lineup[game.player]
                    if role.batches:
                        queues[role].append(slot)
                        break
                    agent = role.agents[slot][which]
                    role.move(game, agent.act(self._shown(role, agent, slot, game)))
            if not any(queues.values()):
                return
            # The longest queue goes first, while the others grow.
            role = max(queues, key=lambda each: len(queues[each]))
            slots, queues[role] = queues[role], []
            for slot, action in zip(slots, self._batch(role, games, slots), strict=True):
                role.move(games[slot], action)

    def answers(
        self, games: Sequence[Game], learners: Sequence[int], slots: list[int]
    ) -> list[int]:
        """The next move in each of these slots, unchecked, where one agent has the other seats."""
        (role,) = self._roles
        if role.batches:
            return self._batch(role, games, slots)
        moves = []
        for slot in slots:
            agent = role.agents[slot][self._lineups[learners[slot]][games[slot].player][1]]
            moves.append(agent.act(self._shown(role, agent, slot, games[slot])))
        return moves

    def _batch(self, role: _Role, games: Sequence[Game], slots: list[int]) -> list[int]:
        agent = role.agents[0][0]
        answers = agent.act_batch([self._shown(role, agent, at, games[at]) for at in slots])
        if len(answers) != len(slots):
            raise IllegalMove(
                f"the agent {role.name!r} gave {len(answers)} actions for {len(slots)} games"
            )
        return answers

    def _shown(self, role: _Role, agent: Agent, slot: int, game: Game) -> Game:
        shown = game if role.sees_all else game.determinize(self._shufflers[slot].seed())
        if game.player not in self._started[slot]:
            self._started[slot].add(game.player)
            agent.start(shown, game.player)
        return shown
