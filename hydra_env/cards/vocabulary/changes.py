"""What continuous effects do: for `until_end_of_turn`, `for_good` and `static`."""

from dataclasses import fields, replace

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Change, Intent, Measure, Static
from hydra_env.cards.vocabulary.amounts import Number, amount

Changes = Change | Ability | Static | int  # an ability or a mask of keywords is gained

_NOTHING = Change()
_DRAWBACKS = (
    terms.CANT_ATTACK
    | terms.CANT_BLOCK
    | terms.MUST_ATTACK
    | terms.DEFENDER
    | terms.DOESNT_UNTAP
    | terms.CANT_ACTIVATE
    | terms.CANT_REGENERATE
    | terms.EXILED_IF_IT_DIES
    | terms.EXILED_IF_IT_LEAVES
    | terms.DEALS_NO_COMBAT_DAMAGE
    | terms.MUST_BLOCK
    | terms.CANT_ATTACK_ALONE
    | terms.CANT_BLOCK_ALONE
)
_SMALL_POWER = 2  # a base power up to this shrinks a creature more often than not


def gets(power: Number, toughness: Number) -> Change:
    """+N/+N."""
    return Change(power=amount(power), toughness=amount(toughness))


def loses(keywords: int) -> Change:
    """Loses these keywords, which cannot be flanking."""
    if keywords & terms.FLANKING:
        raise ValueError("flanking cannot be lost by itself")
    return Change(loses=keywords)


def base_stats(power: Number, toughness: Number) -> Change:
    """Has this base power and toughness."""
    return Change(base_power=amount(power), base_toughness=amount(toughness))


def becomes(
    subtypes: str = "", *, types: int = 0, colours: int = 0, instead: bool = False
) -> Change:
    """Gains types and subtypes (`instead` of its creature types), and has just these colours."""
    return Change(
        types=types, subtypes=tuple(subtypes.split()), only_subtypes=instead, colours=colours
    )


loses_all_abilities = Change(loses_abilities=True)
every_creature_type = Change(subtypes=(terms.EVERY_TYPE,))
you_control_it = Change(control=True)


def combined(changes: tuple[Changes, ...]) -> Change:
    """Several changes as one."""
    whole = _NOTHING
    for change in changes:
        if isinstance(change, int):
            if change & (terms.CHANGELING | terms.FLANKING):
                raise ValueError("grant `every_creature_type` or `flanking`, not their keywords")
            whole = replace(whole, keywords=whole.keywords | change)
        elif isinstance(change, Static):
            whole = replace(whole, statics=(*whole.statics, change))
        elif isinstance(change, Ability):
            if change.zone != terms.BATTLEFIELD:
                raise ValueError("only abilities that work on the battlefield can be granted")
            keywords = whole.keywords | change.keyword
            whole = replace(whole, abilities=(*whole.abilities, change), keywords=keywords)
        else:
            for field in fields(Change):
                value, default = getattr(change, field.name), getattr(_NOTHING, field.name)
                if value == default:
                    continue
                if getattr(whole, field.name) != default:
                    raise ValueError(f"two changes both set {field.name}")
                whole = replace(whole, **{field.name: value})
    return whole


def intent_of_change(change: Change) -> Intent:
    """Whether a change helps or harms the permanent that it applies to."""
    base = change.base_power
    shrinks = base is not None and base.measure is Measure.ONE and base.times <= _SMALL_POWER
    weakens = change.toughness.times < 0 or (change.power.times < 0 and not change.toughness.times)
    takes = change.control or change.loses_abilities or (change.loses | change.barred) & ~_DRAWBACKS
    narrows = change.only_land_types and len(change.subtypes) <= 1  # to one colour of mana
    harms = shrinks or weakens or takes or narrows or change.keywords & _DRAWBACKS
    return Intent.HARM if harms else Intent.HELP


def becomes_only(types: int, subtypes: str = "") -> Change:
    """Has these card types in place of its own, and these subtypes as well as those that stay."""
    return Change(
        types=types, subtypes=tuple(subtypes.split()), loses_types=terms.CARD_TYPES & ~types
    )


def loses_types(types: int) -> Change:
    """Is none of these types or supertypes."""
    return Change(loses_types=types)


def becomes_land_type(subtypes: str) -> Change:
    """Has these basic land types in place of its land types, and only their mana abilities.

    To add a basic land type, with its mana ability, use `becomes`.
    """
    return Change(subtypes=tuple(subtypes.split()), only_land_types=True)


def also_coloured(colours: int) -> Change:
    """Is these colours in addition to its own."""
    return Change(more_colours=colours)


def base_power(power: Number) -> Change:
    """Has this base power, and keeps its base toughness."""
    return Change(base_power=amount(power))


def base_toughness(toughness: Number) -> Change:
    """Has this base toughness, and keeps its base power."""
    return Change(base_toughness=amount(toughness))


def with_chosen(what: str, change: Change = _NOTHING) -> Change:
    """The change, with what its source has chosen filled in.

    `what` is "colour", "more colour" (in addition), "protection" (from the colour), "creature
    type", "land type" or "landwalk". A type is added, unless the change has `only_subtypes` or
    `only_land_types`.
    """
    if what not in (
        "colour",
        "more colour",
        "protection",
        "creature type",
        "land type",
        "landwalk",
    ):
        raise ValueError(f"a change cannot take the chosen {what}")
    return replace(change, chosen=what)


becomes_colourless = Change(colours=terms.COLOURLESS)
switches_stats = Change(switches=True)
