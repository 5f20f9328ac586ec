"""Made-up cards that fit whatever another card speaks of, so that it has something to do."""

from dataclasses import fields, replace
from functools import cache

from hydra_env.cards import terms
from hydra_env.cards.mana import mana
from hydra_env.cards.model import Card, Cost, Filter, Measure
from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.subtypes import ARTIFACT_TYPES, ENCHANTMENT_TYPES, LAND_TYPES, SPELL_TYPES
from hydra_env.engine.state.qualities import counter_name

_HOMES = {
    **dict.fromkeys(ARTIFACT_TYPES, terms.ARTIFACT),
    **dict.fromkeys(ENCHANTMENT_TYPES, terms.ENCHANTMENT),
    **dict.fromkeys(LAND_TYPES, terms.LAND),
    **dict.fromkeys(SPELL_TYPES, terms.INSTANT),
}
_TYPES = terms.CREATURE | terms.ARTIFACT | terms.ENCHANTMENT | terms.LAND | terms.INSTANT
_SUPERTYPES = terms.LEGENDARY | terms.SNOW | terms.BASIC | terms.TOKEN | terms.KINDRED
_EVASION = terms.FLYING | terms.SHADOW | terms.HORSEMANSHIP
_USEFUL = ["", "", "{1}: You gain 1 life.", "{1}, {T}: ~ deals 1 damage to any target."]
# What a prop may say, by the first of these that it is.
TEXTS = {
    "Enchantment — Aura": ["Enchant creature", "Enchant creature", "Enchant permanent"],
    "Artifact — Equipment": ["Equip {1}"],
    "Artifact — Vehicle": ["Crew 1"],
    "Enchantment — Saga": ["I, II — You gain 1 life."],
    "Planeswalker": ["+1: You gain 1 life.\n−1: ~ deals 1 damage to any target."],
    "Land": [
        "{T}: Add {G}.",
        "~ enters tapped.\n{T}: Add {G}.",
        "{T}: Add {C}.\n{1}: You gain 1 life.",
    ],
    "Creature": [*_USEFUL, "{T}: Add {G}.", "Haste", "When ~ enters, you gain 1 life."],
    "Instant": [
        *("You gain 1 life.", "~ deals 1 damage to any target.", "Untap target permanent."),
        *("Target creature gets +1/+1 until end of turn.", "~ deals 3 damage to any target."),
    ],
    "Artifact": _USEFUL,
}


@cache
def written(type_line, text):
    """A card with this text, or `None` if the grammar refuses it."""
    stats = ("2", "2") if type_line.endswith(("Creature", "Vehicle")) else (None, None)
    loyalty = "3" if type_line == "Planeswalker" else None
    price = "" if type_line == "Land" else "{1}"
    layout = "saga" if type_line.endswith("Saga") else "normal"
    text = text.replace("~", "Prop")
    printed = Printed("Prop", price, type_line, text, *stats, layout=layout, loyalty=loyalty)
    try:
        return compile_card(printed)
    except Unplayable:
        return None


@cache
def keyword_line(word):
    """The line that gives a creature or a spell the keyword of this name, if it is one."""
    lines = [word.capitalize() + rest for rest in ("", " {1}", " 1", " 1—{1}")]
    uses = (("Creature", ""), ("Instant", "You gain 1 life.\n"))
    return next(
        (each for each in lines if any(written(kind, text + each) for kind, text in uses)), ""
    )


def _bit(rng, mask):
    return rng.choice([1 << at for at in range(mask.bit_length()) if mask >> at & 1] or [0])


def _narrowed(rng, wanted):
    """A description with one of its alternatives in place of them all, and subtypes that fit."""
    subtypes = (rng.choice(wanted.subtypes),) if wanted.subtypes else ()
    if not wanted.alternatives:
        return wanted, subtypes
    one, more = _narrowed(rng, rng.choice(wanted.alternatives))
    names = [each.name for each in fields(Filter) if each.name != "alternatives"]
    both = {name: getattr(one, name) or getattr(wanted, name) for name in names}
    return Filter(**both), subtypes + more


def _types(rng, wanted, subtypes):
    allowed = (wanted.types or _TYPES) & ~wanted.not_types
    if wanted.zone == terms.BATTLEFIELD and allowed & terms.PERMANENT and rng.random() < 0.8:
        allowed &= terms.PERMANENT
    home = _HOMES.get(subtypes[0], terms.CREATURE) if subtypes else terms.CREATURE
    is_plain = not subtypes and not wanted.ranges and not wanted.keywords and rng.random() < 0.5
    types = wanted.all_types
    if wanted.types or subtypes or not types & terms.CARD_TYPES:
        types |= home if allowed & home and not is_plain else _bit(rng, allowed)
    types &= ~terms.ABILITY
    if subtypes and not types & (home | terms.SORCERY) and types & terms.PERMANENT:
        types |= home & terms.PERMANENT & ~wanted.not_types
    return types if types & ~_SUPERTYPES else types | home


def _frame(rng, types, subtypes, keywords):
    """A card whose text suits these types."""
    words = {*subtypes, *(word for bit, word in terms.TYPE_NAMES.items() if types & bit)}
    other = "Artifact" if types & terms.PERMANENT else "Instant"
    kind = next((each for each in TEXTS if each.split()[-1] in words), other)
    text = rng.choice(TEXTS[kind])
    return (keywords and written(kind, f"{text}\n{rng.choice(keywords)}".strip())) or written(
        kind, text
    )


def prop(rng, wanted, name, like, hints) -> Card:
    """A card that fits a description. What that leaves open is by chance, or as `like` has it."""
    wanted, subtypes = _narrowed(rng, wanted)
    if wanted.name == like.name:
        return like
    types = _types(rng, wanted, subtypes)
    if types & like.types & terms.CREATURE and not subtypes and rng.random() < 0.5:
        subtypes = tuple(each for each in like.subtypes if each not in _HOMES)
    stats = {
        Measure.POWER: 2,
        Measure.TOUGHNESS: 3,
        Measure.MANA_VALUE: rng.choice([1, 3]),
        Measure.COLOURS: 1,
    }
    for measure in stats:
        words = {measure.name, "mana spent"} if measure is Measure.MANA_VALUE else {measure.name}
        if words.intersection(hints.words) and rng.random() < 0.7:
            least = measure is Measure.TOUGHNESS
            stats[measure] = max(rng.choice([*hints.numbers, rng.randrange(8)]), int(least))
    for bounds in wanted.ranges:
        stats[bounds.measure] = min(max(stats.get(bounds.measure, 0), bounds.least), bounds.most)
    colours = _bit(rng, wanted.colours)
    for _ in range(min(stats[Measure.COLOURS], 5) - bool(colours)):
        colours |= _bit(rng, terms.ALL_COLOURS & ~wanted.not_colours & ~colours)
    value = max(stats[Measure.MANA_VALUE], 0)
    pips = (terms.letters(colours) * rng.choice([1, 1, 3]))[:value]
    price = "X" * ("x" in hints.words) + (f"{value - len(pips) or ''}{pips}" or "0")
    keywords = [line for line in map(keyword_line, hints.words) if line]
    if "COUNTERS" in hints.words:
        keywords += [
            f"~ enters with a {counter_name(kind)} counter on it." for kind in hints.counters
        ]
    frame = _frame(rng, types, subtypes, keywords if rng.random() < 0.8 else [])
    is_any_type = types & terms.CREATURE and {"PARTY", "SHARES"} & {*hints.words}
    return replace(
        frame,
        name=wanted.name or name,
        types=types,
        subtypes=subtypes,
        spell=replace(frame.spell, cost=Cost(mana("" if types & terms.LAND else price))),
        colours=colours,
        other_face=written("Creature", "")
        if {"transform", "transformed"} & {*hints.words}
        else None,
        power=stats[Measure.POWER],
        toughness=stats[Measure.TOUGHNESS],
        keywords=frame.keywords
        | _bit(rng, wanted.keywords)
        | like.keywords & _EVASION & ~wanted.not_keywords * (rng.random() < 0.5)
        | terms.CHANGELING * bool(is_any_type and rng.random() < 0.5),
    )
