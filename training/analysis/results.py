"""What an analysis found. `dataclasses.asdict` makes it the contents of `report.json`."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

Status: TypeAlias = Literal["confirmed", "one pilot only", "depends on the pilot", "not resolved"]
SecondCheck: TypeAlias = Literal["played", "same pilot", "nothing to check", "failed"]


@dataclass(frozen=True)
class Estimate:
    """A figure and its 95% interval. In a list or a table, all the intervals hold together."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class StrategyStanding:
    """One strategy of the payoff table, and how it did."""

    name: str
    description: str
    origin: Literal["listed", "yours", "found"]
    deck: dict[str, Any] | None
    """Its cards, if a search changed them."""
    score: Estimate
    """Its share of the wins against those in `against`, or in a cooperative game its win rate."""
    weight: Estimate
    """Its weight in the best mixture. In a cooperative game the best has it all."""
    beats: list[str]
    dominated_by: list[str]
    against: list[str] | None = None
    """The other decks, or with one deck all the others. `None`, from 0.1.0, is all the others."""


@dataclass(frozen=True)
class Trial:
    """One plan, Hero or Vanguard, against the same strategy without it."""

    name: str
    topic: str
    description: str
    against: str
    gain: Estimate


@dataclass(frozen=True)
class SearchRound:
    """A round of the search for something that beats the best mixture so far."""

    candidates: int
    best: str
    against: list[str]
    gain: Estimate
    added: bool


@dataclass(frozen=True)
class MatchupCheck:
    """One of a finding's matchups, played again on fresh deals."""

    pilot: str
    winner: str
    loser: str
    games: int
    gain: Estimate


@dataclass(frozen=True)
class Finding:
    """Something that the payoff table shows, and what came of checking it."""

    kind: Literal["dominant", "cycle", "better", "dominated"]
    strategies: list[str]
    title: str
    text: str
    status: Status
    checks: list[MatchupCheck]


@dataclass(frozen=True)
class WinRate:
    """How often the players won who had a colour as their main one, or who cast a card."""

    name: str
    players: int
    wins: Estimate


@dataclass(frozen=True)
class RuleUse:
    """How often a player does something in a game."""

    name: str
    times: Estimate
    players: float
    """The share who do it at all."""


@dataclass(frozen=True)
class Balance:
    """How the games go when the pilot decides everything."""

    games: int
    sides: list[Estimate]
    """Each side's share of the wins, the first player's first; or the heroes' win rate."""
    turns: Estimate
    lengths: list[tuple[int, int]]
    """Each number of turns, with how many games lasted that long."""
    drawn: Estimate
    """The share of games that nobody won, truncated ones included."""
    truncated: Estimate
    colours_cast: Estimate
    """How many colours a player casts spells of, in a game."""
    colours: list[WinRate]
    """Each colour that was some player's main one."""
    cards: list[WinRate]
    """The cards that enough players cast, by their lower bounds. This is only a correlation."""
    rules: list[RuleUse]
    skill: Estimate | None
    """The pilot's gain against a copy that makes one move in twenty at random."""
    luck: Estimate | None
    """How often a deal ends alike when such copies play it twice."""


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """The result of `analyze`. A *gain* is a score less `fair_share`."""

    format: Literal["hydra-env analysis"] = "hydra-env analysis"
    version: Literal[1] = 1
    preset: str
    options: dict[str, Any]
    house_rules: list[str]
    players: int
    sides: int
    """1 in a cooperative game, where a gain is a difference between win rates."""
    fair_share: float
    pilot: str
    second_pilot: str
    seed: int
    games: int
    seconds: float
    verdict: str
    findings: list[Finding]
    remarks: list[str]
    """The balance, in plain words."""
    method: str
    strategies: list[StrategyStanding]
    """The best first."""
    payoffs: list[list[Estimate | None]]
    """The row's score against the column, in the order of `strategies`."""
    games_a_matchup: int
    cycles: list[list[str]]
    trials: list[Trial]
    games_a_trial: int
    search: list[SearchRound]
    balance: Balance
    second_check: SecondCheck | None = None
    """Whether the second pilot played the findings again, or why not. `None` from 0.1.0."""
