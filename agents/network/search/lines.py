"""Finding the lines worth comparing: each likely move, and departures later in the turn."""

from contextlib import suppress
from heapq import heappop, heappush
from itertools import count
from statistics import fmean
from typing import Final, NamedTuple

from agents.heuristic.evaluation.deadline import CutShort
from agents.network.search.rollouts import Choice, Line, Rollouts
from hydra_env.core import actions

_PRICE: Final = 0.004  # in value, of each logit of doubt
_MOST_DOUBT: Final = 8.0  # that one move is charged for: the network is often wrong when it is sure
_HOLDING_DOUBT: Final = 4.0  # for the later moves that holding back gives up
_MARGIN: Final = 0.05  # a line that trails the best by more is not compared
_SAME: Final = 1e-5  # lines whose values are this close have reached the same position
_FORKS_AT_ONCE: Final = 4


class _Tried(NamedTuple):
    line: Line
    values: list[float]  # at the end of this turn, in each deal
    score: float


def first_moves(choice: Choice, most: int) -> list[Line]:
    """The likeliest moves, each followed by the network's own play."""
    moves = list(zip(*choice, strict=True))[:most]
    return [Line(action, {}, min(doubt, _MOST_DOUBT)) for action, doubt in moves]


class LineFinder:
    """A best-first search of one seat's turn. It tries each line in the same few deals.

    With more `reach` than 1, it charges less for the network's doubts, and keeps lines that trail.
    """

    def __init__(self, rollouts: Rollouts, deals: range, reach: float) -> None:
        self.simulations = 0
        self._price, self._margin = _PRICE / reach, _MARGIN * reach
        self._rollouts, self._deals = rollouts, deals
        self._tried: list[_Tried] = []
        self._forks: list[tuple[float, int, Line, bytes, int]] = []  # a heap, most promising first
        self._numbers = count()

    def price_of(self, line: Line) -> float:
        """What a line must gain over the network's own to be believed."""
        return self._price * line.doubt

    def try_moves(self, choice: Choice, simulations: int) -> None:
        """Try the likeliest first moves, and at least two.

        After a mere pass the network would make its move later, so holding back is a line too.
        """
        lines = first_moves(choice, max(simulations // len(self._deals), 2))
        if self._rollouts.has_priority:
            lines += [
                it._replace(holds_back=True, doubt=it.doubt + _HOLDING_DOUBT)
                for it in lines[1:]
                if it.first == actions.PASS
            ]
        self._try(lines)

    def try_forks(self, simulations: int) -> None:
        """Try lines that depart once more from a line tried before. A deadline ends it."""
        most = simulations // len(self._deals)
        with suppress(CutShort):
            while most > 0 and self._forks and max(min(it.values) for it in self._tried) < 1:
                lines: list[Line] = []
                while self._forks and len(lines) < min(most, _FORKS_AT_ONCE):
                    _, _, line, seen, rank = heappop(self._forks)
                    action, doubt = (each[rank] for each in self._rollouts.choices[seen])
                    doubt = line.doubt + min(doubt, _MOST_DOUBT)
                    departures = line.departures | {seen: int(action)}
                    lines.append(line._replace(departures=departures, doubt=doubt))
                self._try(lines)
                most -= len(lines)

    def contenders(self, most: int) -> list[Line]:
        """The best line of the favourite move, and of the best others that are close or ahead."""
        best: dict[tuple[int, bool], _Tried] = {}
        for each in self._tried:
            kind = each.line.first, each.line.holds_back
            if kind not in best or each.score > best[kind].score:
                best[kind] = each
        kept, *others = best.values()
        found, highest = [kept], max(each.score for each in best.values())
        for each in sorted(others, key=lambda it: -it.score):
            if each.score > highest - self._margin and not any(_are_same(each, it) for it in found):
                found.append(each)
        return [each.line for each in found[:most]]

    def best(self) -> Line:
        """The line that has done best so far."""
        return max(self._tried, key=lambda each: each.score).line

    def _try(self, lines: list[Line]) -> None:
        self.simulations += len(lines) * len(self._deals)
        for line, endings in zip(lines, self._rollouts.play(lines, self._deals, 1), strict=True):
            values = [each.value for each in endings]
            tried = _Tried(line, values, fmean(values) - self.price_of(line))
            self._tried.append(tried)
            # A decision that depends on the deal, such as on a card just drawn, can wait for it.
            for seen in dict.fromkeys(endings[0].observations):
                if all(seen in each.observations for each in endings[1:]):
                    for rank, doubt in enumerate(self._rollouts.choices[seen].doubts[1:], 1):
                        promise = tried.score - self._price * doubt
                        heappush(self._forks, (-promise, next(self._numbers), line, seen, rank))


def _are_same(one: _Tried, other: _Tried) -> bool:
    return all(abs(a - b) < _SAME for a, b in zip(one.values, other.values, strict=True))
