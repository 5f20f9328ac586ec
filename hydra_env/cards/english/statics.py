"""Static abilities in English."""

from dataclasses import replace
from typing import Final

from hydra_env.cards import terms
from hydra_env.cards.english.amounts import figure, some
from hydra_env.cards.english.events import happens, route
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.english.words import (
    a,
    counter_noun,
    does,
    listed,
    spaced,
    spelt,
    zone_words,
)
from hydra_env.cards.model import (
    HUGE,
    ZERO,
    Ability,
    Change,
    Filter,
    Measure,
    Scope,
    Selector,
    Static,
    Trigger,
)
from hydra_env.core.text import plural

_FORBIDDEN: Final = {
    "lose": "can't lose the game",
    "win": "can't win the game",
    "search": "can't search libraries",
    "draw step": "skip the draw step",
    "sacrificed": "can't be sacrificed",
    terms.LEAVING: "can't leave the battlefield",
    **{name: f"can't {name} as steps end" for name in terms.LOSING_MANA},
    "damage without wither": "are dealt damage as though its source had wither",
    "extra turns": "skip extra turns",
    "legend rule": "are exempt from the legend rule",
    "entry triggers": "trigger no abilities by entering",
}
_NUMBERS: Final = {
    terms.GAINS_LIFE: "gain life",
    terms.LOSES_LIFE: "lose life",
    terms.GETS_COUNTERS: "get counters",
    terms.CREATES: "create tokens",
    terms.MILLS: "mill cards",
}
_DAMAGE: Final = terms.REPLACES_DAMAGE | terms.UNPREVENTABLE


def static_words(writer: EffectWriter, static: Static) -> str:
    """A static ability as a clause."""
    if static.ability and static.ability.trigger and static.kind != terms.TRIGGERS_AGAIN:
        return _replacement(writer, static, static.ability, static.ability.trigger)
    who, condition = writer.name(static.who), static.condition and writer.holds(static.condition)
    if static.change == Change() and static.name:
        return f"{who} {static.name}"
    if static.change is not None:
        if static.who.scope in (Scope.THIS, Scope.HOST) and static.who.filter is not None:
            who = writer.unfiltered(static.who)
            condition = listed(
                [*filter(None, [condition]), f"it is {a(writer.fitting(static.who))}"]
            )
        span = f" as long as {condition}" if condition else ""
        return writer.change(who, static.change, gain="have", span=span)
    where = "" if static.kind == terms.MORE_MANA else writer.where(static.amount)
    link = "as long as" if static.kind == terms.FORBIDS else "if"
    return _rule(writer, static, who) + (f" {link} {condition}" if condition else "") + where


def _rule(writer: EffectWriter, static: Static, who: str) -> str:
    if static.kind == terms.MAY_PLAY:
        manner = writer.manner(static.way) if static.way else ""
        return does(writer.name(static.others), f"may {static.name} {who}{manner}")
    if static.kind == terms.MOST_IN_COMBAT:
        whom = f" {who}" * (static.name == "attack them")
        most = f"{spelt(static.amount.times)} {plural('creature', static.amount.times)}"
        return f"at most {most} can {static.name.split()[0]}{whom} each combat"
    if static.kind == terms.UNPREVENTABLE:
        return f"damage from {writer.one_of(static.who, 'source')} can't be prevented"
    if static.kind == terms.SHOWS_CARDS:
        return does(writer.name(static.others), f"may look at {who} at any time")
    if static.kind == terms.ABILITIES_FORBIDDEN:
        who = writer.one_of(static.who, "source") if static.who.scope is Scope.EACH else who
        but = "" if static.name else ", other than mana abilities,"
        return f"activated abilities of {who}{but} can't be activated"
    if static.kind == terms.ABILITIES_COST_MORE:
        return f"{static.name or 'activated'} abilities of {who} cost {_price(static)}"
    if static.kind == terms.TRIGGERS_AGAIN:
        cause = static.ability and static.ability.trigger
        because = f" if it is because {happens(writer, cause)}" if cause else ""
        return f"triggered abilities of {who} trigger an additional time{because}"
    if static.kind == terms.MORE_MANA:
        kinds = "a type that it makes" if static.amount == ZERO else writer.colours(static.amount)
        kinds += ", if it makes that" * bool(static.name)
        return f"tapping {who} for mana also adds {static.mana.text or f'one mana of {kinds}'}"
    return does(who, _phrase(writer, static, "your" if who == "you" else "their"))


def _size(static: Static) -> str:
    return figure(static.amount).removeprefix("-")


def _price(static: Static) -> str:
    return f"{{{_size(static)}}} {'less' if figure(static.amount).startswith('-') else 'more'}"


def _phrase(writer: EffectWriter, static: Static, own: str) -> str:
    """What a static ability says of its subject, as it would follow "you"."""
    amount, fits, size = static.amount, static.filter or Filter(), _size(static)
    price, fewer, count = f"{{{size}}}", amount.times < 0, abs(amount.times)
    number = spelt(count) if amount.measure is Measure.ONE else size
    cards = f"{number} {plural('card', count)} {'fewer' if fewer else 'more'}"
    one, many = a(writer.noun(fits)), writer.noun(fits, many=True)
    such_sources = writer.noun(fits, many=True, thing="source")
    others = writer.one_of(static.others) if static.others else ""
    sources = writer.one_of(static.others, "source") if static.others else ""
    return {
        terms.COSTS_MORE: f"cost {_price(static)} to cast",
        terms.EXTRA_LANDS: f"may play {some(amount, 'additional land')} on each of {own} turns",
        terms.NO_HAND_LIMIT: "have no maximum hand size",
        terms.UNBLOCKABLE_BY: f"can't be blocked by {many}",
        terms.PROTECTION_FROM: f"have protection from {such_sources}",
        terms.ATTACKS_ONLY: f"can attack only a player who controls {one}",
        terms.ENTERS_TAPPED: "enter tapped",
        terms.ENTERS_UNTAPPED: "enter untapped",
        terms.ENTERS_WITH: f"enter with {some(amount, counter_noun(static.counter))}"
        + f" and as {a(static.name or 'copy')} too" * bool(static.name),
        terms.PLAYER_HEXPROOF: "have hexproof",
        terms.ATTACK_TAX: f"can't be attacked unless {price} is paid for each attacker",
        terms.SEARCH_TAX: f"can't search libraries without first paying {price} that turn",
        terms.AIMED_DISCOUNT: f"cost {price} {'more' if fewer else 'less'} to cast"
        f" if it targets {one}",
        terms.STARTING_LIFE: f"start the game with {size} {'less' if fewer else 'more'} life",
        terms.STARTING_HAND: f"start the game with {cards}",
        terms.HAND_LIMIT: f"may keep {cards} in hand",
        terms.HAS_FLASH: "may be cast as though it had flash",
        terms.CANT_PLAY: "can't be cast or played",
        terms.CANT_BE_COUNTERED: "can't be countered",
        terms.PAYS_WITH: f"have {static.name}",
        terms.COSTS_PER_TARGET: f"cost {static.mana.text} more for each target beyond the first",
        terms.UNTARGETABLE_BY: f"can't be targeted by {sources}",
        terms.CANT_BLOCK_THESE: f"can't block {others}",
        terms.MUST_BLOCK_THESE: f"must block {others} if able",
        terms.LEAST_BLOCKERS: f"can't be blocked by fewer than {some(amount, 'creature')}",
        terms.CANT_ATTACK_THESE: f"can't attack {others}",
        terms.MUST_ATTACK_THESE: f"must attack each combat if able, and {others} if able"
        if static.name == "goaded"
        else f"must attack {others} each combat if able",
        terms.MORE_BLOCKS: "can block any number of creatures"
        if amount.times == HUGE
        else f"can block {some(amount, 'additional creature')}",
        terms.TAPS_AT_ONCE: "can be activated as though it had haste",
        terms.TOXIC: f"have toxic {size}",
        terms.FORBIDS: _FORBIDDEN.get(static.name, f"can't {static.name}"),
        terms.UNTAPS_IN_EVERY_TURN: "untap in each other player's untap step too",
        terms.OPENING_HAND: "may begin the game on the battlefield if it is in your opening hand",
    }[static.kind]


def _from_anywhere(writer: EffectWriter, what: Selector) -> str:
    """What a move from any zone is about, which is asked of its owner."""
    if what.scope is not Scope.EACH or what.filter is None or what.filter.zone != terms.BATTLEFIELD:
        return writer.one_of(what)
    words = writer.one_of(replace(what, filter=replace(what.filter, zone=0)))
    return words.replace(" control", " own")


def _replacement(writer: EffectWriter, static: Static, ability: Ability, event: Trigger) -> str:
    subject = writer.one_of(event.subject, "source" if static.kind & _DAMAGE else "")
    if static.kind == terms.REPLACES_MOVE and not route(event.name)[0]:
        subject = _from_anywhere(writer, event.subject)
    first = "that source" if static.kind & _DAMAGE else "that one"
    writer.words[Scope.THAT] = first if event.subject.scope is Scope.EACH else subject
    writer.words[Scope.THE_OTHER] = "the recipient" if static.kind & _DAMAGE else "the other party"
    writer.that_much = "the original amount"
    conditions = filter(None, (event.condition, static.condition))
    condition = "".join(f" while {writer.holds(each)}" for each in conditions)
    would, instead = _would(writer, static, event)
    effects = ability.modes[0].effects
    writer.that_much = "the damage taken off" if static.kind & _DAMAGE else writer.that_much
    if static.kind == terms.AS_ENTERS:
        return f"as {does(subject, 'enter')}{condition}, {writer.series(effects)}"
    if static.name == "forbidden":
        return f"{subject} can't {would}{condition}"
    if instead and not effects:
        return f"if {subject} would {would}{condition}, {instead}"
    result = f"{instead}; then" if instead else "instead"
    if static.name == "optional":
        result = "that player may choose that instead:"
    return f"if {subject} would {would}{condition}, {result} {writer.series(effects)}"


def _would(writer: EffectWriter, static: Static, event: Trigger) -> tuple[str, str]:
    """What would happen, and what happens in its place, besides the effects."""
    number = f"{figure(static.amount)} instead{writer.where(static.amount)}"
    if static.kind == terms.REPLACES_DAMAGE:
        kind = "combat" if event.events & terms.DEALS_COMBAT_DAMAGE else event.name
        would = spaced(
            "deal", kind, "damage", f"to {writer.one_of(event.other)}" if event.other else ""
        )
        instead = f"it deals {number}"
        if static.name:
            left = f"all but {figure(static.amount)}{writer.where(static.amount)}"
            instead = f"prevent {'it' if static.amount == ZERO else left}"
        rest = f", and the rest is dealt to {writer.name(static.others)}" if static.others else ""
        return would, instead + rest
    if static.kind == terms.REPLACES_MOVE:
        writer.call_affected("that card")
        origin, goal = route(event.name)
        zone = zone_words(static.amount.times, "its owner's")
        return spaced("go", goal or "anywhere", origin), f"it goes to {zone} instead"
    if static.kind == terms.REPLACES_NUMBER:
        would = listed([words for bit, words in _NUMBERS.items() if event.events & bit], "or")
        would = would.replace("counter", counter_noun(event.name)) if event.name else would
        other = f" (with {writer.one_of(event.other)})" if event.other else ""
        return would + other, f"the amount is {number}"
    if static.kind == terms.REPLACES_DESTRUCTION:
        return "be destroyed", "its damage is removed instead"
    return "draw a card", ""
