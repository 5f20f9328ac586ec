"""Cards and abilities in plain English, written from their data."""

from dataclasses import replace
from typing import Final

from hydra_env.cards import terms
from hydra_env.cards.english.nouns import (
    COUNTER_NAMES,
    Pronouns,
    a,
    described,
    does,
    figure,
    head,
    holds,
    listed,
    named,
    noun,
    some,
    spelt,
    unfiltered,
    where,
    whose,
)
from hydra_env.cards.english.sentences import (
    EffectWriter,
    capital,
    keyword_clauses,
    keyword_words,
    predicate,
)
from hydra_env.cards.mana import unpack
from hydra_env.cards.model import (
    Ability,
    Amount,
    Card,
    Cost,
    Effect,
    Filter,
    Mode,
    Scope,
    Selector,
    Static,
    Trigger,
)
from hydra_env.cards.vocabulary import abilities as notation
from hydra_env.cards.vocabulary.effects.definition import DEFINITIONS
from hydra_env.core.arguments import instance
from hydra_env.core.text import plural

__all__ = ["describe", "describe_ability", "describe_mode"]

_KEYWORDS: Final = ("exalted", "prowess", "undying", "persist", "flanking")  # described by name
_STEPS: Final = {
    terms.UPKEEP_BEGINS: "upkeep",
    terms.DRAW_STEP_BEGINS: "draw step",
    terms.COMBAT_BEGINS: "combat",
    terms.COMBAT_ENDS: "end of combat step",
    terms.END_STEP_BEGINS: "end step",
    terms.TURN_BEGINS: "turn",
}
# Each event as it would follow "you", and the words that bring in its second party.
_EVENTS: Final = {
    terms.ENTERS: ("enter", ""),
    terms.DIES: ("die", ""),
    terms.LEAVES: ("leave the battlefield", ""),
    terms.ATTACKS: ("attack", ""),
    terms.ATTACKS_ALONE: ("attack alone", ""),
    terms.BLOCKS: ("block", ""),
    terms.BECOMES_BLOCKED: ("become blocked", ""),
    terms.BLOCKED_BY: ("become blocked", "by"),
    terms.DEALS_DAMAGE: ("deal damage", "to"),
    terms.DEALS_COMBAT_DAMAGE: ("deal combat damage", "to"),
    terms.DAMAGED: ("are dealt damage", "by"),
    terms.CAST: ("are cast", ""),
    terms.TARGETED: ("become the target", "of"),
    terms.GAINS_LIFE: ("gain life", ""),
    terms.DRAWS: ("draw a card", ""),
    terms.DISCARDS: ("discard a card", ""),
    terms.CYCLES: ("cycle a card", ""),
    terms.DEALS_TOTAL: ("deal any amount of damage", ""),
    terms.DEALS_COMBAT_TOTAL: ("deal any amount of combat damage", ""),
    terms.TAKES_TOTAL: ("are dealt any amount of damage", ""),
    terms.TAKES_COMBAT_TOTAL: ("are dealt any amount of combat damage", ""),
    terms.DECLARES_ATTACK: ("attack with one or more creatures", ""),
    terms.UNBLOCKED: ("attack unblocked", ""),
    terms.SACRIFICED: ("are sacrificed", ""),
    terms.LAST_COUNTER_GOES: ("lose its last charge counter", ""),
}


def describe(card: Card) -> str:
    """The whole card: a line with its name, cost, types and stats, then one for each ability."""
    instance("card", card, Card)
    heading = f"{card.name} {card.cost.text}".rstrip() + f": {card.type_line}"
    if card.types & terms.CREATURE:
        varies = any(each.change and each.change.defines for each in card.text.statics)
        heading += " */*" if varies else f" {card.power}/{card.toughness}"
    host = f"enchanted {head(card.enchant)}" if card.enchant else "equipped creature"
    words = {Scope.HOST: host}
    abilities = (
        *card.text.triggered,
        *card.text.tap_mana,
        *card.text.activated,
        *card.off_battlefield,
    )
    lines = [
        heading,
        f"Enchant {noun(card.enchant)}" if card.enchant else "",
        capital(", ".join(keyword_words(card.keywords))),
        *(_sentence(predicate("this", [each])) for each in keyword_clauses(card.keywords)),
        *_casting(card),
        *(_sentence(_static(each, Pronouns(words=words))) for each in card.text.statics),
        *(capital(_ability(each, words)) for each in abilities),
        f"Flashback {card.flashback.text}" if card.flashback else "",
    ]
    return "\n".join(line for line in lines if line)


def describe_ability(ability: Ability) -> str:
    """An ability on one line. A spell's is given with its cost, as if it were activated."""
    return capital(_ability(instance("ability", ability, Ability), {}))


def describe_mode(mode: Mode) -> str:
    """What one mode of a spell or ability does, on one line."""
    return capital(_mode(instance("mode", mode, Mode), {}))


def describe_modes(ability: Ability) -> str:
    """What a spell or ability does, with every mode to choose from, on one line."""
    return capital(_modes(ability, {}))


def _sentence(clause: str) -> str:
    return capital(_ended(clause))


def _ended(clause: str) -> str:
    return clause if clause.endswith('."') else f"{clause}."


def _casting(card: Card) -> list[str]:
    lines = [f"Kicker: {card.kicked_cost.text} in all"] if card.kicked_cost else []
    for each in card.discounts:
        condition = f" if {holds(each.condition, Pronouns())}" if each.condition else ""
        less = f"This costs {{{figure(each.amount)}}} less to cast"
        lines.append(f"{less}{condition}{where(Pronouns(), each.amount)}.")
    words = {}
    if extra := _other_costs(card.spell.cost):
        lines.append(f"As an additional cost, {listed(extra)}.")
    if card.spell.cost.sacrifice is not None:
        words[Scope.AFFECTED] = f"the sacrificed {head(card.spell.cost.sacrifice)}"
    return [*lines, capital(_modes(card.spell, words))]


def _other_costs(cost: Cost) -> list[str]:
    parts = [f"pay {cost.life} life"] if cost.life else []
    if cost.counters:
        counters = some(Amount(cost.counters), f"{COUNTER_NAMES[cost.counter]} counter")
        parts.append(f"remove {counters} from this")
    if cost.discard:
        parts.append(f"discard {some(Amount(cost.discard), 'card')}")
    if cost.sacrifice is not None:
        parts.append(f"sacrifice {a(noun(cost.sacrifice))}")
    if cost.taps is not None:
        one, many = (f"untapped {noun(cost.taps, many=each)}" for each in (False, True))
        parts.append(f"tap {some(Amount(cost.tap_count), one, many)}")
    if cost.exiles is not None:
        one, many = noun(cost.exiles), noun(cost.exiles, many=True)
        parts.append(f"exile {some(Amount(cost.exile_count), one, many)}")
    parts += ["discard this"] * cost.discard_this
    return parts + ["sacrifice this"] * cost.sacrifice_this + ["exile this"] * cost.exile_this


def _writer(pronouns: Pronouns) -> EffectWriter:
    return EffectWriter(pronouns, _clause, _quoted)


def _clause(writer: EffectWriter, effect: Effect) -> str:
    return DEFINITIONS[effect.kind].clause(writer, effect)


def _quoted(ability: Ability | Static) -> str:
    if isinstance(ability, Static):
        return f'"{_static(ability, Pronouns())}"'
    return _keyword(ability) or f'"{describe_ability(ability)}"'


def _mode(mode: Mode, words: dict[Scope, str]) -> str:
    clauses = _writer(Pronouns(mode.targets, dict(words))).clauses(mode.effects)
    return " ".join([*map(_ended, clauses[:1]), *map(_sentence, clauses[1:])])


def _modes(ability: Ability, words: dict[Scope, str]) -> str:
    modes = [_mode(mode, words) for mode in ability.modes]
    if len(modes) == 1:
        return modes[0]
    return "choose one: " + " ".join(f"• {capital(mode)}" for mode in modes)


def _keyword(ability: Ability) -> str:
    return next((name for name in _KEYWORDS if ability == getattr(notation, name)), "")


def _ability(ability: Ability, words: dict[Scope, str]) -> str:
    cost, pronouns = ability.cost, Pronouns(words=words)
    if keyword := _keyword(ability):
        return keyword
    if ability == replace(notation.equip(""), cost=Cost(cost.mana)):
        return f"equip {cost.mana.text}"
    if ability.trigger is not None and ability.trigger.events == terms.ECHOES:
        return f"echo {ability.modes[0].effects[0].mana.text}"
    condition = holds(ability.condition, pronouns) if ability.condition else ""
    if ability.trigger is not None:
        opening, parties = _trigger(ability.trigger, pronouns)
        opening = "when you cycle this" if ability.zone == terms.HAND else opening
        parts = (opening, condition and f"if {condition}", _modes(ability, words | parties))
        return ", ".join(filter(None, parts))
    price = [cost.mana.text, "{T}" * cost.tap, *map(capital, _other_costs(cost))]
    result = _yields(ability, pronouns) if ability.yields else _modes(ability, words)
    limits = ["as a sorcery" * ability.as_sorcery, "once a turn" * ability.once_a_turn]
    limits.append("from your graveyard" * (ability.zone == terms.GRAVEYARD))
    limit = listed([each for each in (*limits, condition and f"if {condition}") if each])
    text = f"{', '.join(filter(None, price)) or '{0}'}: {capital(result)}"
    text = f"cycling — {text}" if ability.is_cycling else text
    return f"{text} Activate only {limit}." if limit else text


def _yields(ability: Ability, pronouns: Pronouns) -> str:
    ways = [
        "".join(f"{{{letter}}}" for letter in unpack(way.mana))
        + ("" if way.times == Amount(1) else f" {figure(way.times)} times")
        for way in ability.yields
    ]
    return f"add {listed(ways, 'or')}{where(pronouns, *(way.times for way in ability.yields))}."


def _one_of(what: Selector, pronouns: Pronouns) -> str:
    return a(described(what, pronouns)) if what.scope is Scope.EACH else named(what, pronouns)


def _trigger(trigger: Trigger, pronouns: Pronouns) -> tuple[str, dict[Scope, str]]:
    """The opening words, and how the effects then name the event's two parties."""
    fits = trigger.subject.filter
    parties = {Scope.THAT: f"that {head(fits)}" if fits else named(trigger.subject, pronouns)}
    if steps := [word for bit, word in _STEPS.items() if trigger.events & bit]:
        when = f"{whose(named(trigger.subject, pronouns))} {listed(steps)}"
        return f"at the beginning of {when}", parties
    other = trigger.other.filter if trigger.other else None
    if trigger.events & terms.TARGETED:
        parties[Scope.THE_OTHER] = "that spell or ability"
        second = a(noun(other or Filter()).replace("permanent", "spell or ability"))
    elif trigger.other is not None:
        parties[Scope.THE_OTHER] = f"that {head(other or Filter())}"
        second = _one_of(trigger.other, pronouns)
    else:
        in_combat = trigger.events & (terms.BLOCKS | terms.BLOCKED_BY)
        parties[Scope.THE_OTHER] = "that creature" if in_combat else "the other party"
        is_fight = in_combat and not trigger.events & ~(terms.BLOCKS | terms.BLOCKED_BY)
        second = "a creature" if is_fight else ""
    subject = _one_of(trigger.subject, pronouns)
    events = [
        does(subject, " ".join(filter(None, (verb, second and link, second))))
        for bit, (verb, link) in _EVENTS.items()
        if trigger.events & bit
    ]
    happens = listed([event.removeprefix(f"{subject} ") for event in events], "or")
    once = subject == "this" and not trigger.events & ~(terms.ENTERS | terms.DIES | terms.LEAVES)
    return f"{'when' if once else 'whenever'} {subject} {happens}", parties


def _static(static: Static, pronouns: Pronouns) -> str:
    who, amount, fits = named(static.who, pronouns), static.amount, static.filter or Filter()
    condition = holds(static.condition, pronouns) if static.condition else ""
    if static.change is not None:
        if static.who.scope is not Scope.EACH and static.who.filter is not None:
            who = unfiltered(static.who, pronouns)
            condition = listed([*filter(None, [condition]), f"it is {a(noun(static.who.filter))}"])
        span = f" as long as {condition}" if condition else ""
        return _writer(pronouns).change(who, static.change, gain="have", span=span)
    size, way = abs(amount.times), "less" if amount.times < 0 else "more"
    price = f"{{{size}}}"
    cards = f"{spelt(size)} {plural('card', size)} {'fewer' if amount.times < 0 else 'more'}"
    own = "your" if who == "you" else "their"
    phrase = {
        terms.COSTS_MORE: f"cost {price} {way} to cast",
        terms.EXTRA_LANDS: f"may play {some(amount, 'additional land')} on each of {own} turns",
        terms.NO_HAND_LIMIT: "have no maximum hand size",
        terms.UNBLOCKABLE_BY: f"can't be blocked by {noun(fits, many=True)}",
        terms.PROTECTION_FROM: f"have protection from {noun(fits, many=True)}",
        terms.ATTACKS_ONLY: f"can attack only a player who controls {a(noun(fits))}",
        terms.ENTERS_TAPPED: "enter tapped",
        terms.ENTERS_WITH: f"enter with {some(amount, f'{COUNTER_NAMES[static.counter]} counter')}",
        terms.PLAYER_HEXPROOF: "have hexproof",
        terms.ATTACK_TAX: f"can't be attacked unless {price} is paid for each attacker",
        terms.SEARCH_TAX: f"can't search libraries without first paying {price} that turn",
        terms.AIMED_DISCOUNT: f"cost {price} less to cast if it targets {a(noun(fits))}",
        terms.STARTING_LIFE: f"start the game with {size} {way} life",
        terms.STARTING_HAND: f"start the game with {cards}",
        terms.HAND_LIMIT: f"may keep {cards} in hand",
    }[static.kind]
    return does(who, phrase) + (f" if {condition}" if condition else "") + where(pronouns, amount)
