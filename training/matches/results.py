"""What the arena reports."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Standing:
    """One agent's result. Equality ignores its times."""

    name: str
    games: int
    """The games in which it had a seat."""
    score: float
    """The share of those that it won. The seats still playing share a draw or a truncation."""
    low: float
    high: float
    """`low` and `high` bound the score's 95% interval."""
    elo: float
    """Its Bradley–Terry rating: `random` is 0 where it takes part; otherwise the average is."""
    elo_low: float
    elo_high: float
    """`elo_low` and `elo_high` bound the rating's 95% interval."""
    label: str
    """The name, with ` #2`, ` #3` where an earlier agent has it too."""
    forfeits: int
    """The games that it lost by raising an error, playing illegally or taking too long."""
    error: str | None
    """The first of those faults."""
    decisions: int
    mean_ms: float = field(compare=False)
    longest_ms: float = field(compare=False)
    """`mean_ms` and `longest_ms` are the milliseconds that it took over a decision."""


@dataclass(frozen=True)
class ArenaResult:
    """The result of `arena`. `dataclasses.asdict` makes it ready for JSON."""

    preset: str
    players: int | None
    """The seats of a game. `None` for `all`."""
    seed: int
    games: int
    truncated: int
    """The games that a limit ended."""
    agents: list[Standing]
    """In the order given."""
    anchor: str | None
    """The label of the agent that is rated 0, or `None` where the average is."""
    head_to_head: list[list[float | None]]
    """`[a][b]` is a's share of the wins of a and b where they met, or `None` without any."""
    presets: "list[ArenaResult]" = field(default_factory=list)
    """For `all`, the result on each preset."""
    skipped: dict[str, str] = field(default_factory=dict)
    """For `all`, the presets that refuse the options, each with its reason."""
    replays: str | None = None
    """The folder in which games were saved, if any were."""
    substitutes: list[str] = field(default_factory=list)
    """A line for each deck that differs from its list."""
