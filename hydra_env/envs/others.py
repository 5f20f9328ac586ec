"""The agents in the seats that a learner does not take, and how they move in many games."""

import os
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Final, TypeAlias

from hydra_env.core.agent import Agent, as_agent, is_bundled, load_agent, overrides
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng, fold_seed
from hydra_env.engine.game import MagicGame

Source: TypeAlias = str | os.PathLike[str] | Agent
Opponent: TypeAlias = Source | Sequence[Source]

# Apart from the streams of the game that has the same seed, and from each other.
_COPY_STREAM: Final = 1 << 22
_AGENT_STREAMS: Final = 1 << 23


class _Role:
    """One agent that the user gave, in all the games."""

    def __init__(self, source: Source, size: int) -> None:
        self._named = source if isinstance(source, str | os.PathLike) else None
        if self._named is not None:
            agent = load_agent(self._named, fold_seed(None))
        elif isinstance(source, type):
            raise ConfigError(f"give an agent, not its class: {source.__name__}()")
        else:
            agent = as_agent(source, f"{source!r:.80}")
        self.name = str(self._named or agent)
        self.sees_all = is_bundled(agent)
        # An agent that remembers things could not tell the games apart, so each has its own.
        self._one_each = size > 1 and not self.sees_all and overrides(agent, "start")
        self.batches = not self._one_each and overrides(agent, "act_batch")
        self.agents = [self._copy(agent) if self._one_each else agent for _ in range(size)]

    def reseed(self, seeds: Mapping[int, int], stream: int) -> None:
        """Load a named agent afresh. One that serves all the slots takes the first seed."""
        if self._named is None:
            return
        for slot, seed in seeds.items():
            agent = load_agent(self._named, Rng(seed, stream).seed())
            if not self._one_each:
                self.agents = [agent] * len(self.agents)
                return
            self.agents[slot] = self._copy(agent)  # `module:attribute` may be one object

    def move(self, game: Game, action: int) -> None:
        try:
            game.apply(action)
        except IllegalMove as problem:
            raise IllegalMove(f"the agent {self.name!r} broke the rules: {problem}") from None

    def _copy(self, agent: Agent) -> Agent:
        try:
            return deepcopy(agent)
        except (TypeError, RuntimeError) as problem:
            raise ConfigError(
                f"the agent {self.name!r} has `start`, so each game needs a copy of it: {problem}"
            ) from problem


class Others:
    """Plays every seat but the learner's, in `size` slots."""

    def __init__(self, rules: Game, size: int, opponent: Opponent, teammate: Source | None) -> None:
        seats = rules.num_players
        listed = isinstance(opponent, Sequence) and not isinstance(opponent, str)
        sources = list(opponent) if listed else [opponent]  # type: ignore[arg-type]
        if listed and teammate is not None:
            raise ConfigError("a list of opponents names the teammates too: leave out `teammate`")
        if listed and len(sources) != seats - 1:
            raise ConfigError(
                f"a list of opponents needs an agent for each other seat: {seats - 1} here, "
                f"not {len(sources)}"
            )
        if teammate is not None:
            sources.append(teammate)
        self._roles = [_Role(source, size) for source in sources]

        # For each seat that the learner may take, the role in every other.
        teams = rules.state.rules.table.teams if isinstance(rules, MagicGame) else range(seats)
        self._lineups: list[dict[int, _Role]] = [{} for _ in range(seats)]
        for learner, lineup in enumerate(self._lineups):
            for place in range(seats - 1):
                seat = (learner + 1 + place) % seats
                allied = teams[seat] == teams[learner]
                lineup[seat] = self._roles[place if listed else -1 if allied else 0]

        self._shufflers = [Rng(fold_seed(None)) for _ in range(size)]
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
                while not game.is_over and (role := lineup.get(game.player)):
                    if role.batches:
                        queues[role].append(slot)
                        break
                    role.move(game, role.agents[slot].act(self._shown(role, slot, game)))
            # The longest queue goes first, while the others grow.
            role = max(queues, key=lambda each: len(queues[each]), default=None)
            if role is None or not queues[role]:
                return
            slots, queues[role] = queues[role], []
            self._answer(role, games, slots)

    def _answer(self, role: _Role, games: Sequence[Game], slots: list[int]) -> None:
        answers = role.agents[0].act_batch([self._shown(role, at, games[at]) for at in slots])
        if len(answers) != len(slots):
            raise IllegalMove(
                f"the agent {role.name!r} gave {len(answers)} actions for {len(slots)} games"
            )
        for slot, action in zip(slots, answers, strict=True):
            role.move(games[slot], action)

    def _shown(self, role: _Role, slot: int, game: Game) -> Game:
        shown = game if role.sees_all else game.determinize(self._shufflers[slot].seed())
        if game.player not in self._started[slot]:
            self._started[slot].add(game.player)
            role.agents[slot].start(shown, game.player)
        return shown
