"""Goldfishing: playing a hand out over three turns, with no further draws and no opponent."""

from typing import final

from mypy_extensions import i64

from agents.heuristic.evaluation.resources import Resources, is_payable, mana_needed
from hydra_env.cards import mana


@final
class TurnMana:
    """One turn's mana, and after `Goldfish.play` what is left of it."""

    def __init__(self, each: i64, total: i64) -> None:
        self.each = each
        self.total = total
        self.cast: i64 = 0  # the value of the spells


@final
class Goldfish:
    """The hand's lands and spells that have not been played yet."""

    def __init__(self, resources: Resources, drawn_land: i64) -> None:
        self.resources = resources
        self.lands = resources.land_kinds.copy()
        if drawn_land:
            self.lands.append(drawn_land)
        self.each = resources.board_each
        self.total = resources.board_total
        self.played: i64 = 0  # a bit for each of the resources' `ready` spells

    def play(self, turn: TurnMana, drops_land: bool) -> TurnMana:
        """Play the land that casts the most, and then the best spells that the mana allows."""
        if drops_land and self.lands:
            best: i64 = 0
            best_value: i64 = -1
            for at in range(i64(len(self.lands)) if len(self.lands) > 1 else i64(0)):
                more = mana.one_of_each(self.lands[at])
                value = 2 * self._cast(TurnMana(turn.each + more, turn.total + 1), False)
                value += 0 if mana.covers(self.each, more) else 1
                if value > best_value:
                    best, best_value = at, value
            more = mana.one_of_each(self.lands.pop(best))
            self.each += more
            self.total += 1
            turn.each += more
            turn.total += 1
        turn.cast = self._cast(turn, True)
        return turn

    def next_turn(self) -> TurnMana:
        """Untap, and play a whole turn."""
        return self.play(TurnMana(self.each, self.total), True)

    def _cast(self, turn: TurnMana, for_real: bool) -> i64:
        value: i64 = 0
        bit: i64 = 1
        for rating in self.resources.ready:
            cost = rating.cost
            if not self.played & bit and is_payable(cost, turn.each, turn.total):
                turn.each -= cost.plain
                turn.total -= mana_needed(cost)
                value += rating.value
                self.played |= bit if for_real else i64(0)
            bit <<= 1
        return value
