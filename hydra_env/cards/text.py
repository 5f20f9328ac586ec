"""Sorting a permanent's abilities for the engine."""

from mypy_extensions import i64

from hydra_env.cards.mana import kinds_held, total
from hydra_env.cards.model import TAP_ONLY, Ability, Measure, Scope, Static, Text
from hydra_env.cards.terms import ALTERS_ENTRY, ENTERS_TAPPED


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
        elif ability.yields and ability.cost == TAP_ONLY and ability.condition is None:
            tap_mana.append(ability)
            for way in ability.yields:
                makes |= kinds_held(way.mana)
                fixed = way.times.measure is Measure.ONE and way.times.times == 1
                makes_one = makes_one and fixed and total(way.mana) == 1
        else:
            activated.append(ability)
    for static in statics:
        static_kinds |= static.kind
        taps_others = static.kind == ENTERS_TAPPED and static.who.scope is not Scope.THIS
        if taps_others or (static.change is not None and static.change.loses_abilities):
            static_kinds |= ALTERS_ENTRY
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
