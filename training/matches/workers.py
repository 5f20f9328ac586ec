"""Sharing heats among workers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final

from training.crew.cluster import Actors, Cluster
from training.crew.dispatch import Alone, Crew
from training.crew.hand import Report
from training.crew.luggage import carried
from training.crew.processes import Processes
from training.matches.heats import Heat, Outcomes, play_heat
from training.matches.players import load

_GAMES_A_REPORT: Final = 4


def play_heats(
    heats: Sequence[Heat], workers: int, cluster: Cluster | None, played: Callable[[int], None]
) -> list[Outcomes]:
    """Each heat's outcomes. `played` is told how many more games are over."""
    size = min(workers, len(heats))
    crew: Crew
    if cluster:
        entrants = [carried(each) for each in heats[0].entrants]
        crew = Actors(_Heats([replace(heat, entrants=entrants) for heat in heats]), size, cluster)
    elif size > 1:
        crew = Processes(_Heats(heats), size)
    else:
        crew = Alone(lambda at, report: play_heat(heats[at], lambda: report(1)))
    # The longest go first, so that the workers finish together.
    order = sorted(range(len(heats)), key=lambda at: -len(heats[at].deals) if size > 1 else 0)
    with crew:
        crew.start(order)
        outcomes = dict(zip(order, crew.finish(played), strict=True))
    return [outcomes[at] for at in range(len(heats))]


class _Heats:
    """A worker's side: it plays the heat with a given number."""

    def __init__(self, heats: Sequence[Heat]) -> None:
        self._heats, self._loaded = heats, False

    def __call__(self, at: int, report: Report) -> Outcomes:
        if not self._loaded:
            for entrant in self._heats[at].entrants:
                load(entrant, 0)  # what an import does must not fall within a heat
            self._loaded = True
        unreported = 0

        def game_over() -> None:
            nonlocal unreported
            unreported += 1
            if unreported == _GAMES_A_REPORT:
                report(unreported)
                unreported = 0

        outcomes = play_heat(self._heats[at], game_over)
        report(unreported)
        return outcomes
