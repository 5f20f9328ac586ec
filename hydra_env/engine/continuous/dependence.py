"""Which layers a static ability reads, compared with those in which it applies."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards.model import Amount, Filter, Measure, Static
from hydra_env.cards.parts import parts_of
from hydra_env.cards.vocabulary.facts import BASE_STATS
from hydra_env.engine.continuous.active_effects import ABILITIES, TYPES, layers_of

EARLIER: Final = 0  # only what is settled before it applies
LATER: Final = 1  # perhaps what changes afterwards, which it sees as it was before
AHEAD: Final = 2  # what its own layer or a later one settles, and it must wait for that
_KNOWN: Final[dict[int, tuple[int, Static]]] = {}  # each holds the static whose id it has
_STATS: Final = (Measure.POWER, Measure.TOUGHNESS)


def what_it_reads(static: Static) -> i64:
    """`EARLIER`, `LATER` or `AHEAD`, for a static ability that changes permanents."""
    known = _KNOWN.get(id(static))
    if known is None:
        if len(_KNOWN) > 10_000:
            _KNOWN.clear()
        known = _KNOWN[id(static)] = (_classify(static), static)
    return known[0]


def _classify(static: Static) -> int:
    change = static.change
    assert change is not None
    if change.control:
        return LATER
    parts = parts_of(static)
    filters = [part for part in parts if isinstance(part, Filter)]
    measures = [part.measure for part in parts if isinstance(part, Amount)]
    measures += [bounds.measure for each in filters for bounds in each.ranges]
    asks_base = any(isinstance(part, Amount) and part.name in BASE_STATS for part in parts)
    if asks_base or any(measure in _STATS for measure in measures):
        return LATER if change.defines else AHEAD
    sets_types = change.types | change.loses_types | change.colours != 0 or len(change.subtypes) > 0
    if sets_types and static.condition is not None:
        asks_types = any(isinstance(part, Filter) for part in parts_of(static.condition))
        return AHEAD if asks_types else LATER
    asks_abilities = Measure.HAS_ABILITY in measures or any(
        each.keywords | each.not_keywords for each in filters
    )
    if asks_abilities and (change.keywords | change.loses or change.abilities):
        return AHEAD
    return (
        LATER if layers_of(change) & (TYPES | ABILITIES if asks_abilities else TYPES) else EARLIER
    )
