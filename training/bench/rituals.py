"""House rules that test exploration: a move that only costs life, until its fifth use wins."""

from collections import Counter
from typing import Final

from hydra_env.cards.vocabulary.effects import lose_life
from hydra_env.variants.house import HouseRule, HouseTable

_CHANTS: Final = 5
_PRICE: Final = 2  # in life


class Ritual(HouseRule):
    """A seat may `chant` whenever it has priority. Its fifth chant of one turn wins the game."""

    moves = ("chant",)

    def __init__(self) -> None:
        self.chants = Counter[tuple[int, int]]()  # by seat and turn

    def allows(self, table: HouseTable, seat: int, move: str) -> bool:
        """Whether the seat has the life to pay."""
        return table.life(seat) > _PRICE

    def play(self, table: HouseTable, seat: int, move: str) -> None:
        """Pay, and perhaps win."""
        table.do(seat, lose_life(_PRICE))
        self.chants[seat, table.turn] += 1
        if self._count(table, seat) == _CHANTS:
            for other in range(table.num_players):
                if other != seat:
                    table.lose(other)

    def _count(self, table: HouseTable, seat: int) -> int:
        return self.chants[seat, table.turn]


class EmptyRitual(Ritual):
    """No chant ever wins. So a network that trains on it learns to shun the move."""

    def _count(self, table: HouseTable, seat: int) -> int:
        return 0


class SlowRitual(Ritual):
    """A seat may chant only once a turn, and its fifth chant of the game wins."""

    def allows(self, table: HouseTable, seat: int, move: str) -> bool:
        """Whether the seat can pay, and has not chanted yet in this turn."""
        return super().allows(table, seat, move) and not self.chants[seat, table.turn]

    def _count(self, table: HouseTable, seat: int) -> int:
        return sum(chanter == seat for chanter, _ in self.chants)
