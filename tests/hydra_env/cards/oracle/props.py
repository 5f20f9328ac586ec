"""Made-up cards that fit whatever another card speaks of, so that it has something to do."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Card, Counter, Effect, Filter, Measure, Static
from hydra_env.cards.parts import parts_of
from hydra_env.cards.subtypes import ARTIFACT_TYPES, ENCHANTMENT_TYPES, LAND_TYPES, SPELL_TYPES
from hydra_env.cards.vocabulary import kinds
from hydra_env.cards.vocabulary.statics import enters_with
from hydra_env.engine.state.qualities import counter_name
from tests.hydra_env.engine.casting.brute_force_payments import Cost

_HOMES = {
    **dict.fromkeys(ARTIFACT_TYPES, terms.ARTIFACT),
    **dict.fromkeys(ENCHANTMENT_TYPES, terms.ENCHANTMENT),
    **dict.fromkeys(LAND_TYPES, terms.LAND),
    **dict.fromkeys(SPELL_TYPES, terms.INSTANT),
}
_TYPES = [terms.CREATURE, terms.ARTIFACT, terms.ENCHANTMENT, terms.LAND, terms.INSTANT]


def filters_in(card):
    """Every different description of objects in a card."""
    found = (part for part in parts_of(card, nested=True) if isinstance(part, Filter))
    return [
        each for each in dict.fromkeys(found) if each.objects and not each.all_types & terms.ABILITY
    ]


def counters_in(card):
    """The kinds of counter that a card speaks of, as a position names them."""
    parts = parts_of(card, nested=True)
    kinds = {part.counter for part in parts if isinstance(part, Effect | Static | Cost)}
    kinds |= {
        part.name for part in parts if isinstance(part, Amount) and part.measure is Measure.COUNTERS
    }
    return sorted({counter_name(kind) for kind in kinds - {Counter.ANY, Counter.EACH}} | {"+1/+1"})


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
    types = (types | wanted.all_types) & ~terms.ABILITY or terms.CREATURE
    lines = [enters_with(3, Counter.LOYALTY)] * bool(types & terms.PLANESWALKER)
    return replace(
        kinds.card(
            wanted.name or name, price, types, subtype, *lines * bool(types & terms.PERMANENT)
        ),
        colours=colours,
        power=stats[Measure.POWER],
        toughness=stats[Measure.TOUGHNESS],
        keywords=_bit(rng, wanted.keywords),
    )
