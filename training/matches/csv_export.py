"""Writing CSV in which a spreadsheet mistakes no name for a formula, a number or a date."""

import csv
import io
import re
from collections.abc import Iterable

from hydra_env.core.text import printable
from training.matches.results import ArenaResult

_FIGURES = (
    *("games", "score", "low", "high", "elo", "elo_low", "elo_high"),
    *("forfeits", "decisions", "mean_ms", "longest_ms"),
)
_LOOKS_LIKE_VALUE = re.compile(r"""\s*([-=+@'"#($]|\.?\d|(true|false)\s*$)""", re.IGNORECASE)


def as_csv(result: ArenaResult) -> str:
    """A row for each agent on each preset, and then on `all`, with a column for each rival."""
    rivals = [f"vs {agent.label}" for agent in result.agents]
    rows: list[list[object]] = [["preset", "name", "label", *_FIGURES, "error", *rivals]]
    for part in [*result.presets, result]:
        for agent, scores in zip(part.agents, part.head_to_head, strict=True):
            figures = (getattr(agent, figure) for figure in _FIGURES)
            rows.append(
                [part.preset, agent.name, agent.label, *figures, agent.error or "", *scores]
            )
    return csv_of(rows)


def csv_of(rows: Iterable[Iterable[object]]) -> str:
    """Any table, with each string kept as text."""
    out = io.StringIO()
    # A spreadsheet that splits at semicolons leaves a quoted one alone.
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(it) if isinstance(it, str) else it for it in row] for row in rows)
    return out.getvalue()


def _as_text(words: str) -> str:
    words = printable(words)
    return f"'{words}" if _LOOKS_LIKE_VALUE.match(words) else words
