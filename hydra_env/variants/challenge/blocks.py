"""How a challenge deck blocks.

It blocks with one creature each, or two against menace, and never with one that is attacked in its
place. It kills as many attackers as it can. Among the ways to do that, it blocks the attackers with
the most power first, and among those ways it loses the fewest blockers.
"""

from operator import attrgetter
from typing import Final, final

from hydra_env.cards import terms
from hydra_env.engine.combat import blocking
from hydra_env.engine.combat.attacking import attackers
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import Permanent
from hydra_env.variants.challenge.assignment import best_pairs
from hydra_env.variants.challenge.block_outcome import outcome

MOST_IN_COMBAT: Final = 40  # the strongest of each side; the rest are not looked at
MOST_TRIES: Final = 2000  # ways to block the attackers with menace, the most promising first

Blocks = list[tuple[int, int]]  # of an attacker and a blocker, by their places


def declare_blocks(state: State, protected: list[Permanent]) -> None:
    """Find the best blocks against the creatures that attack these permanents, and make them."""
    threats = _strongest([each for each in attackers(state) if each.combat_target in protected])
    defenders = state.rules.automaton.defenders(state)
    battlefield = state.players[state.rules.automaton_seat].battlefield
    ready = [each for each in battlefield if blocking.is_ready(each) and each not in defenders]
    guards = _strongest(ready)
    if threats and guards:
        for threat, guard in _Search(state, threats, guards).best():
            blocking.declare(guards[guard], threats[threat])


def _strongest(creatures: list[Permanent]) -> list[Permanent]:
    return sorted(creatures, key=attrgetter("power"), reverse=True)[:MOST_IN_COMBAT]


@final
class _Search:
    """Tries the pairs for each attacker with menace, and solves the rest exactly for each way."""

    def __init__(self, state: State, threats: list[Permanent], guards: list[Permanent]) -> None:
        self.state = state
        self.threats = threats
        self.guards = guards
        self.powers = sorted({int(each.power) for each in threats})
        self.plain: list[int] = []
        self.singles: list[list[int]] = []  # for each of those, its worth with each guard
        self.menaces: list[int] = []
        self.pairs: list[list[tuple[int, int, int]]] = []  # for each of those: worth, two guards
        for at, threat in enumerate(threats):
            able = [n for n, each in enumerate(guards) if blocking.can_block(state, each, threat)]
            if not threat.keywords & terms.MENACE:
                self.plain.append(at)
                row = [self._worth(at, [n]) if n in able else 0 for n in range(len(guards))]
                self.singles.append(row)
            elif not threat.keywords & terms.ONE_BLOCKER_AT_MOST:
                self.menaces.append(at)
                ways = [(self._worth(at, [m, n]), m, n) for m in able for n in able if m < n]
                self.pairs.append(sorted(ways, reverse=True))
        self.tries = 0
        self.most = -1
        self.found: Blocks = []

    def best(self) -> Blocks:
        """The blocks."""
        self._try(0, 0, [])
        return self.found

    def _worth(self, threat: int, guards: list[int]) -> int:
        """A block's score. Kills count first, then the blocked attackers' power, then losses."""
        attacker, blockers = self.threats[threat], [self.guards[each] for each in guards]
        base: int = 2 * MOST_IN_COMBAT + 1
        worth: int = base ** (self.powers.index(attacker.power) + 1)
        is_killed, losses = outcome(self.state, attacker, blockers)
        if is_killed:
            worth += base ** (len(self.powers) + 1)
        return worth - losses

    def _try(self, menace: int, worth: int, blocks: Blocks) -> None:
        busy = [guard for _, guard in blocks]
        if menace == len(self.menaces):
            self._finish(worth, blocks, busy)
            return
        threat = self.menaces[menace]
        for gain, first, second in self.pairs[menace]:
            if first not in busy and second not in busy and self.tries < MOST_TRIES:
                self._try(menace + 1, worth + gain, [*blocks, (threat, first), (threat, second)])
        if self.tries < MOST_TRIES:
            self._try(menace + 1, worth, blocks)

    def _finish(self, worth: int, blocks: Blocks, busy: list[int]) -> None:
        self.tries += 1
        weights = [[0 if n in busy else each for n, each in enumerate(row)] for row in self.singles]
        if worth + sum([max(row) for row in weights]) <= self.most:
            return
        pairs = best_pairs(weights)
        worth += sum([weights[row][guard] for row, guard in pairs])
        if worth > self.most:
            self.most = worth
            self.found = blocks + [(self.plain[row], guard) for row, guard in pairs]
