"""Sorting a permanent's abilities for the engine."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.mana import kinds_held, total
from hydra_env.cards.model import (
    TAP_ONLY,
    WHEN_SPENT,
    Ability,
    Change,
    Measure,
    Scope,
    Static,
    Text,
    Yield,
)

_ENTERING: Final = terms.ENTERS_TAPPED | terms.ENTERS_UNTAPPED | terms.ENTERS_WITH


def text_of(abilities: tuple[Ability, ...], statics: tuple[Static, ...]) -> Text:
    """Sort a permanent's abilities."""
    activated: list[Ability] = []
    triggered: list[Ability] = []
    tap_mana: list[Ability] = []
    events: i64 = 0
    static_kinds: i64 = 0
    makes: i64 = 0
    makes_one = True
    for ability in abilities:
        if ability.trigger is not None:
            triggered.append(ability)
            events |= ability.trigger.events
        elif _is_automatic(ability):
            tap_mana.append(ability)
            static_kinds |= terms.MANA_RIDERS if ability.modes[0].effects else 0
            for way in ability.yields:
                makes |= kinds_held(way.mana)
                makes_one = makes_one and _makes_one(way)
        else:
            activated.append(ability)
            static_kinds |= terms.MANA_VARIES if varies(ability) else 0
            static_kinds |= terms.MANA_AIDS if ability.yields or ability.name == "waterbend" else 0
    for static in statics:
        static_kinds |= static.kind
        if static.kind == terms.TRIGGERS_AGAIN:  # it applies to what leaves together with it
            events |= terms.LEAVES
        alters_others = static.kind & _ENTERING != 0 and static.who.scope is not Scope.THIS
        if alters_others or (static.change is not None and _alters_entry(static.change)):
            static_kinds |= terms.ALTERS_ENTRY
    return Text(
        activated=tuple(activated),
        triggered=tuple(triggered),
        statics=statics,
        tap_mana=tuple(tap_mana),
        events=events,
        static_kinds=static_kinds,
        makes=makes,
        makes_one=makes_one and makes != 0,
    )


def _alters_entry(change: Change) -> bool:
    gives = any(each.kind & (terms.AS_ENTERS | terms.ENTERS_WITH) for each in change.statics)
    return gives or change.loses_abilities


def varies(ability: Ability) -> bool:
    """Whether the game decides which kinds a mana ability makes, or whether it can be used."""
    if ability.yields and ability.condition is not None and ability.cost == TAP_ONLY:
        return True
    return any(way.kinds is not None for way in ability.yields)


def has_terms(ability: Ability) -> bool:
    """Whether a mana ability's mana has a restriction, or does something when it is spent."""
    return ability.spend_on is not None or ability.name == WHEN_SPENT


def _makes_one(way: Yield) -> bool:
    return way.times.measure is Measure.ONE and way.times.times == 1 and total(way.mana) == 1


def _is_automatic(ability: Ability) -> bool:
    """Whether payments use a mana ability by themselves."""
    is_plain = ability.cost == TAP_ONLY and ability.spend_on is None and not ability.once_a_turn
    if ability.name == WHEN_SPENT and not all(_makes_one(way) for way in ability.yields):
        return False  # some might be left over, and a pool holds only plain mana
    return len(ability.yields) > 0 and is_plain and not varies(ability)
