"""What continuous effects do: for `until_end_of_turn`, `for_good` and `static`."""

from dataclasses import fields, replace

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Change, Intent, Measure
from hydra_env.cards.vocabulary.amounts import Number, amount

Changes = Change | Ability | int  # an ability or a mask of keywords is gained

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
    takes = change.control or change.loses_abilities or change.loses & ~_DRAWBACKS
    return (
        Intent.HARM if shrinks or weakens or takes or change.keywords & _DRAWBACKS else Intent.HELP
    )
