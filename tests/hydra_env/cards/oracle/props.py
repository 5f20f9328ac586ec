"""Made-up cards that fit whatever another card speaks of, so that it has something to do."""

from dataclasses import fields, is_dataclass, replace

from hydra_env.cards import terms
from hydra_env.cards.model import Card, Filter, Measure
from hydra_env.cards.subtypes import ARTIFACT_TYPES, ENCHANTMENT_TYPES, LAND_TYPES, SPELL_TYPES
from hydra_env.cards.vocabulary import kinds

_HOMES = {
    **dict.fromkeys(ARTIFACT_TYPES, terms.ARTIFACT),
    **dict.fromkeys(ENCHANTMENT_TYPES, terms.ENCHANTMENT),
    **dict.fromkeys(LAND_TYPES, terms.LAND),
    **dict.fromkeys(SPELL_TYPES, terms.INSTANT),
}
_TYPES = [terms.CREATURE, terms.ARTIFACT, terms.ENCHANTMENT, terms.LAND, terms.INSTANT]


def filters_in(value):
    """Every description in a card."""
    if isinstance(value, Filter):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from filters_in(each)
    elif is_dataclass(value):
        for field in fields(value):
            yield from filters_in(getattr(value, field.name))


def _bit(rng, mask):
    return rng.choice([1 << at for at in range(mask.bit_length()) if mask >> at & 1] or [0])


def prop(rng, wanted, name) -> Card:
    """A card with no abilities that fits a description."""
    subtype = rng.choice(wanted.subtypes or ("",))
    allowed = (wanted.types or sum(_TYPES)) & ~wanted.not_types
    home = _HOMES.get(subtype, terms.CREATURE)
    is_plain = not subtype and not wanted.ranges and rng.random() < 0.5
    types = home if allowed & home and not is_plain else _bit(rng, allowed)
    stats = {Measure.POWER: 2, Measure.TOUGHNESS: 3, Measure.MANA_VALUE: 1}
    for bounds in wanted.ranges:
        stats[bounds.measure] = min(max(stats.get(bounds.measure, 0), bounds.least), bounds.most)
    price = "" if types & terms.LAND else str(stats[Measure.MANA_VALUE])
    colours = _bit(rng, wanted.colours) or _bit(rng, terms.ALL_COLOURS & ~wanted.not_colours)
    if stats.get(Measure.COLOURS, 0) > 1:
        colours |= _bit(rng, terms.ALL_COLOURS & ~colours)
    return replace(
        kinds.card(wanted.name or name, price, types | wanted.all_types, subtype),
        colours=colours,
        power=stats[Measure.POWER],
        toughness=stats[Measure.TOUGHNESS],
        keywords=_bit(rng, wanted.keywords),
    )
