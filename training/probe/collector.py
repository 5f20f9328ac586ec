"""A worker's side of `probe`: the network plays its games and their probes, side by side."""

import gc
from collections import Counter
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.network.evaluator import Judgement, NetworkEvaluator
from agents.network.inputs.positions import Indices, Positions
from agents.network.model import Network
from agents.search.sequences import question_of
from hydra_env.core.batch_loop import deal
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from hydra_env.games.sides import sides_of
from training.probe.choosing import choose_probes, kinds_of
from training.probe.exploration import Exploration
from training.probe.habits import Habits
from training.probe.lines import Line, Position, Sample
from training.probe.minibatches import Minibatch, minibatches_of
from training.run.rollouts import Rollout
from training.run.settings import ProbeSettings

_RETURN_TURNS: Final = 6  # whose values make up a return
_BYSTANDER_SHARE: Final = 0.1  # of the turns, in which the values are also learnt for another seat
_LONG_TURN: Final = 40  # decisions, after which moves are more and more sampled, to end any loop
_LONGEST_PROBE_TURN: Final = 200


class _Step(NamedTuple):
    """The positions that are judged together."""

    judged: Judgement
    made: Indices  # the rank of the move to make in each
    first: int  # its number in the store
    plain: int  # how many come before those that the critic sees
    shown: list[tuple[Line, int]]  # each one's line, and the seat that sees it
    samples: dict[int, Sample]

    def position(self, at: int) -> Position:
        start, end = self.judged.options.starts[at : at + 2]
        log_policy = self.judged.log_policy[at, : end - start].copy()
        return Position(self.first + at, self.shown[at][1], log_policy, at >= self.plain)

    def sample(self, at: int) -> Sample:
        if at not in self.samples:
            line, favourite = self.shown[at][0], int(self.made[at])
            self.samples[at] = Sample(self.position(at), line, _RETURN_TURNS, favourite)
        return self.samples[at]


class Collector:
    """Its games, and the probes that are under way, continue from one rollout to the next."""

    def __init__(
        self,
        settings: ProbeSettings,
        rules: Game,
        games: int,
        network: Network,
        seed: int,
        house_moves: int = 0,
    ) -> None:
        self._settings, self._rules = settings, rules
        self._rng, self._deals = np.random.default_rng(seed), Rng(seed)
        self._store = Positions(network.vocabulary)
        self._sides = sides = sides_of(rules)
        self._signs = [[1 if side == own else -1 for side in sides] for own in sides]
        self._habits = Habits(house_moves)
        self._exploration = Exploration(settings.wandering, self._habits, self._rng)
        self._mains = [self._new_main() for _ in range(games)]
        self._probes: list[Line] = []
        self._ended: list[Line] = []  # main lines that still have samples

    def collect(self, network: Network, horizon: int) -> Rollout[Minibatch]:
        """Make `horizon` moves in each game."""
        counts, evaluator = Counter[str](), NetworkEvaluator(network, self._store)
        collects = gc.isenabled()
        gc.disable()  # it would walk all the games again for every few probes
        try:
            for _ in range(horizon):
                self._step(evaluator, counts)
            settled = self._take_settled()
            batches = minibatches_of(settled, self._store, self._sides, self._settings, self._rng)
            self._keep_waiting()
        finally:
            if collects:
                gc.enable()
        return Rollout(batches, counts)

    def _new_main(self) -> Line:
        line = Line(deal(self._rules, self._deals))
        self._exploration.begin(line)
        return line

    def _step(self, evaluator: NetworkEvaluator, counts: Counter[str]) -> None:
        """Judge every line, begin some probes, and make a move in each line that goes on."""
        lines, store, first = self._mains + self._probes, self._store, len(self._store)
        within = [it for it in lines if not it.lacks_value]
        starting = [it for it in lines if it.lacks_value and it.clock < it.end]
        ending = [it for it in self._probes if it.lacks_value and it.clock >= it.end]
        moving, valued = within + starting, starting + ending
        unasked = [(it, it.game.player) for it in ending] + self._watchers(valued)
        store.add([it.game for it in within])
        store.add([it.game for it in starting], for_critic=True)
        games, seats = [it.game for it, _ in unasked], [seat for _, seat in unasked]
        store.add(games, seats, for_critic=True, with_options=False)
        judged = evaluator.judge(range(first, len(store)))
        shown = [(it, it.game.player) for it in moving] + unasked
        step = _Step(judged, self._moves(judged, moving), first, len(within), shown, {})

        self._note_values(step)
        counts["probes"] += self._begin_probes(step, moving)
        for sample in step.samples.values():
            (sample.line.main or sample.line).samples.append(sample)
        moves = judged.options.actions[judged.options.starts[:-1] + step.made].tolist()
        for line, move in zip(moving, moves, strict=False):
            if line.is_running:
                self._make_move(line, move, counts)
        counts["steps"] += len(self._mains)
        self._probes = [each for each in self._probes if each.is_running]
        for slot, line in enumerate(self._mains):
            if not line.is_running:
                self._exploration.end(line)
                self._ended.append(line)
                self._mains[slot] = self._new_main()

    def _note_values(self, step: _Step) -> None:
        """Give the critic's values to the lines in which a turn has begun."""
        values, is_zero_sum = step.judged.critic_values.tolist(), max(self._sides) < 2
        rows: dict[Line, list[float]] = {}
        for at, (line, seat) in enumerate(step.shown[step.plain :], step.plain):
            is_first, is_studied = line not in rows, self._is_studied(line)
            if is_first:
                rows[line] = [values[at] * sign for sign in self._signs[seat]]
            elif not is_zero_sum:
                rows[line][seat] = values[at]
            if is_studied:
                step.sample(at)
            if is_first and is_zero_sum and (is_studied or (line.parent and not line.values)):
                start = step.sample(at).position if is_studied else step.position(at)
                line.starts[line.clock] = start
        for line, row in rows.items():
            line.note_value(row)

    def _begin_probes(self, step: _Step, lines: list[Line]) -> int:
        """Branch off the lines that are to move, and say how often."""
        options, table = step.judged.options, np.zeros((len(step.made), 4), np.intp)
        for at, line in enumerate(lines):
            if self._is_studied(line):
                table[at] = question_of(line.game), 1, 0, 0
            elif line.parent and line.clock < line.first and line.game.player == line.seat:
                table[at] = question_of(line.game), 0, line.decisions < _LONG_TURN, line.kind
        asked, in_main, in_probe, probed_kinds = table.T
        kinds = kinds_of(options.actions, asked[options.decisions])
        if self._habits.best:
            in_main[self._teach_habit(step, in_main > 0)] = 0
        marks = in_main > 0, in_probe > 0, probed_kinds
        chosen = choose_probes(
            step.judged, step.made, kinds, *marks, self._settings.probes, self._rng
        )
        for at in options.decisions[(kinds > 0) & (kinds == probed_kinds[options.decisions])]:
            lines[at].kind = 0  # one chance each, or on a wide board they would multiply
        for option in chosen.tolist():
            at = int(options.decisions[option])
            probe = Line(lines[at].game.clone(), lines[at], self._settings.turns)
            probe.kind = kinds[option]
            probe.step(int(options.actions[option]))
            step.sample(at).probes.append((int(options.ranks[option]), probe))
            self._probes.append(probe)
        return len(chosen)

    def _teach_habit(self, step: _Step, in_main: NDArray[np.bool_]) -> list[int]:
        """Prefer its moves to the best other. Returns where, since a probe there would mislead."""
        options, taught = step.judged.options, []
        is_habit = np.isin(options.actions, self._habits.best)
        others = step.judged.log_policy.copy()
        others[options.decisions[is_habit], options.ranks[is_habit]] = -np.inf
        for option in np.flatnonzero(is_habit & in_main[options.decisions]).tolist():
            at, rank = int(options.decisions[option]), int(options.ranks[option])
            step.sample(at).lessons.append((rank, int(others[at].argmax()), self._habits.gain))
            taught.append(at)
        return taught

    def _make_move(self, line: Line, favourite: int, counts: Counter[str]) -> None:
        game = line.game
        if line.parent and line.decisions > _LONGEST_PROBE_TURN:
            line.has_merged = True  # so it gains nothing
            line.stop()
            return
        explores = line in self._exploration and line.decisions < _LONG_TURN
        line.step(self._exploration.move(line, favourite) if explores else favourite)
        if not line.parent and not line.is_running:
            counts.update(games=1, truncated=int(game.truncated))

    def _watchers(self, lines: list[Line]) -> list[tuple[Line, int]]:
        """The seats that are not asked, but for which these lines' positions are judged too."""
        seats = len(self._sides)
        if max(self._sides) > 1:
            return [
                (line, seat)
                for line in lines
                for seat in (range(seats) if not line.parent else [line.seat])
                if seat != line.game.player
            ]
        return [
            (line, (line.game.player + int(self._rng.integers(1, seats))) % seats)
            for line in lines
            if seats > 1 and not line.parent and self._rng.random() < _BYSTANDER_SHARE
        ]

    def _is_studied(self, line: Line) -> bool:
        return not line.parent and line not in self._exploration

    def _moves(self, judged: Judgement, lines: list[Line]) -> Indices:
        """The rank of the move to make in each judged position, of which these lines' are first."""
        logits = judged.log_policy
        if (overdue := np.array([it.decisions for it in lines]) - _LONG_TURN).max() > 0:
            temperatures = np.zeros((len(logits), 1), np.float32)
            temperatures[: len(lines), 0] = (overdue / _LONG_TURN).clip(0, 1)
            logits = logits + temperatures * self._rng.gumbel(size=logits.shape).astype(np.float32)
        ranks: Indices = logits.argmax(axis=1)
        return ranks

    def _take_settled(self) -> list[Sample]:
        settled = []
        for line in self._mains + self._ended:
            waiting = next((at for at, it in enumerate(line.samples) if not it.is_settled()), None)
            settled += line.samples[:waiting]
            del line.samples[:waiting]
        self._ended = [line for line in self._ended if line.samples]
        return settled

    def _keep_waiting(self) -> None:
        """Drop from the store all that no waiting sample needs."""
        kept: dict[Position, None] = {}
        for line in self._mains + self._ended:
            since = line.samples[0].first if line.samples else line.clock + 1
            line.starts = {clock: each for clock, each in line.starts.items() if clock >= since}
            kept |= dict.fromkeys(each for sample in line.samples for each in sample.positions())
        self._store.keep(np.array([each.number for each in kept], np.intp))
        for number, position in enumerate(kept):
            position.number = number
