"""How the games go when the pilot decides everything: seats, length, colours, cards and rules."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Final

import numpy as np
from scipy.special import stdtrit

from hydra_env.cards import terms
from training.analysis.experiments.matchups import measure_gains
from training.analysis.experiments.simulator import Seating, Simulator
from training.analysis.experiments.usage import SeatUsage, rules_in_force
from training.analysis.results import Balance, Estimate, RuleUse, WinRate
from training.analysis.statistics.payoffs import mean_share
from training.analysis.strategies.contenders import Contender
from training.analysis.strategies.plans.patterns import RandomMoves
from training.analysis.strategies.population import Population
from training.matches import statistics
from training.matches.statistics import Floats

RANDOM_MOVE_RATE: Final = 0.05
MIN_PLAYERS_A_CARD: Final = 20
"""How many players must have cast a card for it to be ranked."""

_MOST_GAMES: Final = 20_000
_PRIOR_SPREAD: Final = 1  # as if one count were off by one, so that equal ones claim no certainty
_STRIDES: Final = 2  # each deck sits with the next ones, and with every second one
_COLOURS: Final = dict(zip(terms.MANA_LETTERS, terms.COLOUR_NAMES, strict=False))


def measure_balance(simulator: Simulator, population: Population, fraction: float) -> Balance:
    """Play without plans, and sum up. A game's seats are not independent, so it is one sample."""
    setup, sides = population.setup, population.setup.sides
    games = simulator.play(_seatings(population), fraction, _MOST_GAMES, track_usage=True, group=1)
    summaries = [summary for own in games.stories for summary in own]
    shares = np.concatenate(games.shares)  # by deal and side
    seats = [
        (deal, shares[deal, side], usage)
        for deal, summary in enumerate(summaries)
        for side, usage in zip(setup.seat_sides, summary.seats, strict=True)
    ]
    deals, turns = np.array([deal for deal, _, _ in seats]), [each.turns for each in summaries]
    rules = rules_in_force(setup.options, setup.house_rules)
    times = np.array([[usage.deeds[rule] for _, _, usage in seats] for rule in rules])
    colours = _win_rates([(deal, won, _main_colours(usage)) for deal, won, usage in seats])
    cards = _win_rates([(deal, won, usage.cards) for deal, won, usage in seats], MIN_PLAYERS_A_CARD)
    return Balance(
        games=len(summaries),
        sides=[mean_share(own, sides if sides > 2 else 1) for own in shares.T],
        turns=_mean_count(np.array(turns, float)),
        lengths=sorted(Counter(turns).items()),
        drawn=mean_share([each.drawn for each in summaries]),
        truncated=mean_share([each.truncated for each in summaries]),
        colours_cast=_mean_count(_by_deal(deals, [len(usage.colours) for _, _, usage in seats])),
        colours=sorted(colours, key=lambda rate: terms.COLOUR_NAMES.index(rate.name)),
        cards=sorted(cards, key=lambda rate: (-rate.wins.low, rate.name)),
        rules=[
            RuleUse(rule, _mean_count(_by_deal(deals, own), len(rules)), float((own > 0).mean()))
            for rule, own in zip(rules, times, strict=True)
        ],
        skill=None,
        luck=None,
    )


def with_skill_and_luck(
    balance: Balance, simulator: Simulator, population: Population, fraction: float
) -> Balance:
    """Add what a few random moves cost, and how often a deal ends the same way in spite of them."""
    seatings, plans = _seatings(population), (RandomMoves(RANDOM_MOVE_RATE),)
    careless = {each: replace(each, plans=plans) for seating in seatings for each in seating}
    gains = measure_gains(simulator, list(careless.items()), fraction / 2, same_deals=False)
    twice = [tuple(careless[each] for each in seating) for seating in seatings for _ in range(2)]
    shares = simulator.play(twice, fraction / (2 - fraction), group=2).shares
    alike = np.abs(shares[::2] - shares[1::2]).max(axis=-1) < 1e-9
    return replace(balance, skill=simulator.scale.gain(gains.ravel()), luck=mean_share(alike))


def _seatings(population: Population) -> list[Seating]:
    """Each loadout takes each seat equally often. A team of heroes is as the preset seats it."""
    sides, plain = population.setup.sides, [Contender(each) for each in population.loadouts]
    if sides == 1:
        return [(each,) for each in plain] if population.only else [(Contender(),)]
    strides = range(1, min(_STRIDES, max(len(plain) - 1, 1)) + 1)
    found = [
        tuple(plain[(first + way * stride * side) % len(plain)] for side in range(sides))
        for stride, way, first in product(strides, (1, -1), range(len(plain)))
    ]
    return list(dict.fromkeys(found))


def _main_colours(usage: SeatUsage) -> set[str]:
    most = max(usage.colours.values(), default=0)
    return {_COLOURS[letter] for letter, count in usage.colours.items() if count == most}


def _win_rates(seats: Sequence[tuple[int, float, set[str]]], least: int = 1) -> list[WinRate]:
    """The win rate for each name that `least` seats had, from each seat's deal, win and names."""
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
    """The mean of the values of each deal's seats."""
    means: Floats = np.bincount(deals, values) / np.bincount(deals)
    return means


def _mean_count(by_deal: Floats, comparisons: int = 1) -> Estimate:
    """The mean of counts, with Student's t interval."""
    mean, count = float(by_deal.mean()), len(by_deal)
    variance = by_deal.var(ddof=1) + _PRIOR_SPREAD / (count - 1)
    margin = float(stdtrit(count - 1, 1 - 0.025 / comparisons) * (variance / count) ** 0.5)
    return Estimate(mean, max(mean - margin, 0), mean + margin)
