"""Where objects go, and how they arrive: "on top of its owner's library", "tapped"."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from hydra_env.cards import model, terms
from hydra_env.cards.model import (
    Amount,
    Selector,
)
from hydra_env.cards.oracle.context import Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G


@dataclass(frozen=True)
class Destination:
    """Where objects go, and how they arrive. A card only ever goes to its owner's zones."""

    zone: int
    how: int = 0
    yours: bool | None = None  # the zone or the control; None if the text does not say
    depth: Amount | None = None  # how many cards of the library are above it
    any_order: bool = False
    counters: tuple[Amount, str] | None = None
    to: Selector | None = None  # what they attack or are attached to
    controller: Selector | None = None  # another player
    either: "Destination | None" = None  # another place in the library, as you choose


Detail = Callable[[Destination], Destination]


G.means(
    "owners",
    {
        "(its owner's|their owners'|their owner's|your owners'|your owner's)": False,
        "(their|that player's|their owners|those players')": False,
        "your": True,
    },
)
G.means("end", {"on top": 0, "on the bottom": model.TO_BOTTOM})
G.means("order", {"in any order": 0, "in a random order": model.AT_RANDOM})
G.means("depth", {"second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7})


def library_end(end: int, yours: bool | None, order: int | None) -> Destination:
    """The top or the bottom of a library."""
    return Destination(terms.LIBRARY, end | (order or 0), yours, any_order=order == 0)


G.add(
    "destination",
    "(to|into) <owners> (hand|hands)",
    lambda yours: Destination(terms.HAND, yours=yours),
)
G.add(
    "destination",
    "(to|into) <owners> (graveyard|graveyards)",
    lambda yours: Destination(terms.GRAVEYARD, yours=yours),
)
G.add(
    "destination",
    "[back] <end> [of (<owners> (library|libraries)|(that|the) library)] [<order>]",
    library_end,
)
G.means("destination", {"back in any order": library_end(0, None, 0)})
G.means("destination", {"back": library_end(0, None, None)})
G.add("deep", "<depth> from the top", lambda depth: Amount(depth - 1))
G.same("deep", "just beneath the top <number> cards of that library")
G.add(
    "destination",
    "into <owners> library <deep>",
    lambda yours, depth: Destination(terms.LIBRARY, yours=yours, depth=depth),
)
G.add(
    "destination",
    "(on your choice of the top or bottom of|both on top of your library or both on the bottom"
    " of) <owners> library",
    lambda yours: replace(
        library_end(0, yours, None), either=library_end(model.TO_BOTTOM, yours, None)
    ),
)


def detail(how: int = 0, **fields: Any) -> Detail:
    """What adds these bits and fields to a destination."""

    def add(where: Destination) -> Destination:
        require(all(getattr(where, name) is None for name in fields), "it says that twice")
        return replace(where, how=where.how | how, **fields)

    return add


def _attached(host: Ref) -> Detail:
    require(host.is_single, "it is not clear what is meant")
    return detail(to=host.known if host.is_player else host.in_play)


G.means(
    "arrival",
    {
        "tapped": detail(model.ARRIVES_TAPPED),
        "attacking": detail(model.ARRIVES_ATTACKING),
        "transformed": detail(model.TRANSFORMED),
        "under your control": detail(yours=True),
        "under (its owner's|their owners'|their owner's) control": detail(yours=False),
        "under the control of that card's owner": detail(yours=False),
    },
)
G.add(
    "arrival",
    "attacking <one player>",
    lambda who: detail(model.ARRIVES_ATTACKING, to=who.known),
)
G.add(
    "attached",
    "attached to (<objects or chosen>|<one player>)",
    lambda it, who: _attached(it or who),
)
G.add(
    "arrival",
    "under <whose> control",
    lambda who: detail(yours=True, controller=who.known),
    fallback=True,
)
G.add(
    "with counters",
    "with <count> [additional] <counter> on (it|them|each of them)",
    lambda number, kind: detail(counters=(number, kind)),
)
G.add(
    "with counters",
    "with a number of [additional] <counter> on it equal to <amount>",
    lambda kind, number: detail(counters=(number, kind)),
)
G.same("arrival", "<with counters>", "<attached>")
G.chain("arrivals", "<arrival> [[and] <arrivals>]")


def detailed(zone: int, details: list[Detail] | None) -> Destination:
    """A zone, with all that the text says about arriving there."""
    return reduce(lambda where, add: add(where), details or (), Destination(zone))


G.add(
    "destination",
    "(to|onto) the battlefield [<arrivals>]",
    lambda details: detailed(terms.BATTLEFIELD, details),
)
