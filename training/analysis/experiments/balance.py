"""How the games go when the pilot decides everything: seats, length, colours, cards and rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Final

import numpy as np
from scipy.special import stdtrit

from hydra_env.cards import terms
from training.analysis.experiments.jobs import PickledOnce
from training.analysis.experiments.matchups import Floats, GainScale, gains_of
from training.analysis.experiments.simulator import Seating, Simulator, StageGames
from training.analysis.experiments.usage import SeatUsage, rules_in_force
from training.analysis.results import Balance, Estimate, RuleUse, WinRate
from training.analysis.strategies.contenders import Contender
from training.analysis.strategies.plans.patterns import RandomMoves
from training.analysis.strategies.population import Population
from training.matches import statistics
from training.matches.runners import AgentSpec

RANDOM_MOVE_RATE: Final = 0.05
MIN_PLAYERS_A_CARD: Final = 20
"""Who must cast a card, for it to be ranked."""

_MOST_GAMES: Final = 20_000
_DOUBT: Final = 1  # as if one count were one off, so that a few equal ones claim no certainty
_STRIDES: Final = 2  # each deck sits with the next ones, and with every second one
_COLOURS: Final = dict(zip(terms.MANA_LETTERS, terms.COLOUR_NAMES, strict=False))


def measure_balance(
    simulator: Simulator, population: Population, pilot: PickledOnce[AgentSpec], part: float
) -> Balance:
    """Play, and sum up. A game's seats are not independent, so each interval counts games."""
    seatings = _seatings(population)
    games = simulator.play(seatings, pilot, part, _MOST_GAMES, track_usage=True, group=1)
    sides = simulator.setup.sides
    turns, drawn, truncated = (
        np.array([[getattr(summary, name) for summary in own] for own in games.stories], float)
        for name in ("turns", "drawn", "truncated")
    )
    seats = list(_seats(games, simulator.setup.seats))
    deals = np.array([deal for deal, _, _ in seats])
    rules = rules_in_force(simulator.setup.options, simulator.setup.house_rules)
    times = np.array([[record.deeds[rule] for _, _, record in seats] for rule in rules])
    colours = _rates([(deal, won, _main_colours(record)) for deal, won, record in seats])
    cards = _rates([(deal, won, record.cards) for deal, won, record in seats], MIN_PLAYERS_A_CARD)
    return Balance(
        games=turns.size,
        sides=[_share(games.shares[..., side], sides if sides > 2 else 1) for side in range(sides)],
        turns=_mean(turns.ravel()),
        lengths=sorted(Counter(turns.astype(int).ravel().tolist()).items()),
        drawn=_share(drawn),
        truncated=_share(truncated),
        colours_cast=_mean(_by_deal(deals, [len(record.colours) for _, _, record in seats])),
        colours=sorted(colours, key=lambda rate: terms.COLOUR_NAMES.index(rate.name)),
        cards=sorted(cards, key=lambda rate: (-rate.wins.low, rate.name)),
        rules=[
            RuleUse(rule, _mean(_by_deal(deals, own), len(rules)), float((own > 0).mean()))
            for rule, own in zip(rules, times, strict=True)
        ],
        skill=None,
        luck=None,
    )


def with_skill_and_luck(
    balance: Balance,
    simulator: Simulator,
    population: Population,
    pilot: PickledOnce[AgentSpec],
    part: float,
) -> Balance:
    """What a few random moves cost, and how often a deal ends the same way in spite of them."""
    seatings = _seatings(population)
    careless = {
        contender: replace(contender, plans=(RandomMoves(RANDOM_MOVE_RATE),))
        for seating in seatings
        for contender in seating
    }
    gains = gains_of(simulator, list(careless.items()), pilot, part / 2, apart=True)
    twice = [
        tuple(careless[contender] for contender in seating)
        for seating in seatings
        for _ in range(2)
    ]
    shares = simulator.play(twice, pilot, part / (2 - part), group=2).shares
    alike = np.abs(shares[::2] - shares[1::2]).max(axis=-1) < 1e-9
    skill = GainScale(simulator.setup.sides).gain(gains.ravel())
    return replace(balance, skill=skill, luck=_share(alike))


def _seatings(population: Population) -> list[Seating]:
    """Each kit takes each seat equally often. A team of heroes is as the preset seats it."""
    sides = population.setup.sides
    plain = [
        Contender(loadout)
        for loadout in dict.fromkeys(contender.loadout for contender in population.contenders)
    ]
    if sides == 1:
        return [(each,) for each in plain] if population.only else [(Contender(),)]
    strides = range(1, min(_STRIDES, max(len(plain) - 1, 1)) + 1)
    found = [
        tuple(plain[(first + way * stride * side) % len(plain)] for side in range(sides))
        for stride, way, first in product(strides, (1, -1), range(len(plain)))
    ]
    return list(dict.fromkeys(found))


def _seats(games: StageGames, sides: Sequence[int]) -> Iterator[tuple[int, float, SeatUsage]]:
    """For each seat of each game: its deal, its side's share of the win, and what it did."""
    stories = [summary for own in games.stories for summary in own]
    for deal, (shares, summary) in enumerate(
        zip(np.concatenate(games.shares), stories, strict=True)
    ):
        for side, record in zip(sides, summary.seats, strict=True):
            yield deal, shares[side], record


def _main_colours(record: SeatUsage) -> set[str]:
    most = max(record.colours.values(), default=0)
    return {_COLOURS[letter] for letter, count in record.colours.items() if count == most}


def _rates(seats: Sequence[tuple[int, float, set[str]]], least: int = 1) -> list[WinRate]:
    """How often those with each name won, if `least` players had it."""
    holders = defaultdict(list)
    for deal, won, names in seats:
        for name in names:
            holders[name].append((deal, won))
    common = {name: own for name, own in holders.items() if len(own) >= least}
    rates = []
    for name, own in common.items():
        deals = np.unique([deal for deal, _ in own], return_inverse=True)[1]
        wins, players = np.array([each for _, each in own]), np.bincount(deals)
        bounds = statistics.interval(_by_deal(deals, wins), players, comparisons=len(common))
        rates.append(WinRate(name, len(own), Estimate(float(wins.mean()), *bounds)))
    return rates


def _by_deal(deals: Sequence[int] | np.ndarray, values: Sequence[float] | np.ndarray) -> Floats:
    means: Floats = np.bincount(deals, values) / np.bincount(deals)
    return means


def _share(values: np.ndarray, comparisons: int = 1) -> Estimate:
    """From a figure between 0 and 1 for each seating and deal."""
    by_deal = values.astype(float).ravel()
    return Estimate(float(by_deal.mean()), *statistics.interval(by_deal, comparisons=comparisons))


def _mean(by_deal: Floats, comparisons: int = 1) -> Estimate:
    """Of counts, with Student's interval."""
    mean, count = float(by_deal.mean()), len(by_deal)
    variance = by_deal.var(ddof=1) + _DOUBT / (count - 1)
    margin = float(stdtrit(count - 1, 1 - 0.025 / comparisons) * (variance / count) ** 0.5)
    return Estimate(mean, max(mean - margin, 0), mean + margin)
