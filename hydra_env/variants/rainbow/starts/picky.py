"""x/y Picky Hydra: each player picks x lands and y nonlands from the coloured libraries."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import questions
from hydra_env.core.text import counted
from hydra_env.engine.state.decisions import ask
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import GameObject
from hydra_env.variants.rainbow.library_ids import FIRST_COLOURED
from hydra_env.variants.rainbow.starts import picks
from hydra_env.variants.rainbow.starts.base import KINDS


@final
class Picky(picks.PickedStart):
    """One card each a round, lands and nonlands in any order."""

    def __init__(self, lands: int, nonlands: int, facing: int) -> None:
        super().__init__(facing)
        self.lands: i64 = lands
        self.nonlands: i64 = nonlands

    def shortage(self, sizes: list[int], players: int) -> str:
        for kind, each in enumerate([int(self.lands), int(self.nonlands)]):
            held = sum(sizes[FIRST_COLOURED + kind :: 2])
            if each * players > held:
                return (
                    f"has {players} players pick {counted(each * players, KINDS[kind])},"
                    f" and the coloured {KINDS[kind]} libraries have {held}"
                )
        return ""

    def picking_task(self, state: State) -> Task:
        return PickyRounds(self, 0)


@final
class PickyRounds(Task):
    """The picks. What a player still needs follows from their hand."""

    def __init__(self, start: Picky, turns: i64) -> None:
        self.start = start
        self.turns = turns  # to pick, that have gone by

    def run(self, state: State) -> None:
        start = self.start
        while self.turns < state.seats * (start.lands + start.nonlands):
            player = state.in_turn_order(self.turns % state.seats)
            lands = start.lands - len([card for card in player.hand if card.types & terms.LAND])
            left = start.lands + start.nonlands - len(player.hand)
            if not player.out and picks.offer_coloured(state, lands > 0, left > lands):
                ask(state, player.seat, questions.PICK, None, left)
                return
            self.turns += 1
        state.tasks.pop()

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        picks.pick(state, state.asked, action)
        self.turns += 1

    def copy(self, state: State) -> Task:
        return PickyRounds(self.start, self.turns)
