"""Costs, abilities and the lines of a card in English."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from hydra_env.cards import terms
from hydra_env.cards.english.amounts import figure, some
from hydra_env.cards.english.events import FIGHTS, STEPS, happens, steps_words
from hydra_env.cards.english.idioms import idiom
from hydra_env.cards.english.keyword_names import chapter_of, keyword_abilities
from hydra_env.cards.english.sentences import (
    EffectWriter,
    keyword_clauses,
    keyword_words,
    predicate,
)
from hydra_env.cards.english.statics import static_words
from hydra_env.cards.english.words import (
    a,
    capital,
    colour_words,
    counter_noun,
    ended,
    head,
    listed,
    sentence,
    spaced,
    zone_words,
)
from hydra_env.cards.mana import unpack
from hydra_env.cards.model import (
    NO_COST,
    ZERO,
    Ability,
    Amount,
    Card,
    Cost,
    Counter,
    Effect,
    EffectKind,
    Extra,
    Filter,
    Mode,
    Scope,
    Selector,
    Static,
    Trigger,
    Way,
    Yield,
)
from hydra_env.cards.parts import parts_of
from hydra_env.cards.vocabulary import abilities as notation
from hydra_env.cards.vocabulary.effects import put_counters
from hydra_env.cards.vocabulary.effects.definition import DEFINITIONS

_EQUIP: Final = notation.equip("")
_ECHO: Final = notation.echo("").modes[0].effects[0]
_ASKING: Final = (EffectKind.MAY, EffectKind.PAY)
_DEALS: Final = terms.DEALS_DAMAGE | terms.DEALS_COMBAT_DAMAGE
_UNCHOSEN: Final = re.compile(r'this isn\'t marked "_mode \d+"')
_NOT_THIS_TURN: Final = re.compile(
    r'the turn.s number is greater than the noted "_mode \d+" on this'
)
_BURIED: Final = Trigger(terms.MOVES, Selector(Scope.THIS))
_ONCE: Final = terms.ENTERS | terms.DIES | terms.LEAVES


class Writer(EffectWriter):
    """Also writes whole abilities and cards."""

    def within(self, targets: Sequence[Selector] = ()) -> "Writer":
        """A writer for a part of the text, which starts with the same pronouns."""
        return Writer(targets, dict(self.words))

    def afresh(self) -> "Writer":
        """A writer for an ability that shares nothing with this one."""
        return Writer()

    def opening(self, effects: Sequence[Effect]) -> tuple[str, int]:
        """The words for the first effect, or for a run that has a name, and how many they cover."""
        return idiom(self, effects) or (DEFINITIONS[effects[0].kind].clause(self, effects[0]), 1)

    def quote(self, ability: Ability | Static, *, delayed: bool = False) -> str:
        """An ability within another. If it is `delayed`, it shares the pronouns."""
        writer = self.within() if delayed else self.afresh()
        if isinstance(ability, Static):
            return f'"{static_words(writer, ability)}"'
        if delayed and ability.trigger is None:
            condition = f"if {writer.holds(ability.condition)}, " if ability.condition else ""
            return f'"{capital(condition + writer.modes(ability))}"'
        return keyword_abilities().get(ability) or f'"{capital(writer.ability(ability))}"'

    def delayed(self, ability: Ability) -> str:
        """A delayed trigger as the rest of a sentence, or quoted if it needs several."""
        mode, *others = ability.modes
        if others or mode.condition or ability.is_special or ability.name or ability.once_a_turn:
            return self.quote(ability, delayed=True)
        writer = self.within()
        opening = writer._occasion(ability)
        return _then(opening, ability, writer.within(mode.targets).series(mode.effects))

    def quotes(self, card: Card) -> list[str]:
        """Each thing that a token or an emblem says."""
        text = card.text
        abilities = (*text.tap_mana, *text.activated, *text.triggered, *card.off_battlefield)
        words = terms.names(card.keywords & ~terms.FLANKING, terms.KEYWORD_NAMES)
        words += [f"enchant {self.noun(card.enchant)}"] if card.enchant else []
        says: list[Ability | Static] = [*text.statics, *card.anywhere, *abilities]
        writer = _writer_of(card, self.afresh())
        words += [writer.quote(each, delayed=isinstance(each, Static)) for each in says]
        return words + ([f"the other face {_inline(card.other_face)}"] if card.other_face else [])

    def manner(self, way: Way) -> str:
        """How a card is played in a way, wherever from, with a space before it."""
        writer = self.within()
        price = "" if way.cost is None else f"for {writer.price(way.cost)}"
        parts = [
            "for life equal to its mana value" if way.name.startswith("for life") else price,
            f"with the additional cost ({writer.payment(way.steps)})" if way.steps else "",
            "as though it had flash" * way.flash,
            f"with mana of any {'colour' if way.any_mana == terms.ALL_COLOURS else 'type'}"
            * bool(way.any_mana),
            "once a turn" * way.name.endswith("once"),
            f"if {writer.holds(way.condition)}" if way.condition else "",
            "(it is exiled when it leaves the stack)" * way.exiles,
            f"as {_inline(way.face)}" if way.face else "",
        ]
        return "".join(f" {part}" for part in parts if part)

    def other_costs(self, cost: Cost) -> list[str]:
        """The parts of a cost besides mana and {T}. What they take is then `affected`."""
        parts = [f"pay {cost.life} life"] if cost.life else []
        if cost.counters:
            counters = some(Amount(cost.counters), counter_noun(cost.counter))
            parts.append(f"remove {counters} from this")
        if cost.discard:
            parts.append(f"discard {some(Amount(cost.discard), 'card')}")
        if cost.sacrifice is not None:
            parts.append(f"sacrifice {a(self.noun(cost.sacrifice))}")
            self.call_affected(f"the sacrificed {head(cost.sacrifice)}")
        if cost.taps is not None:
            one, many = (f"untapped {self.noun(cost.taps, many=each)}" for each in (False, True))
            parts.append(f"tap {some(Amount(cost.tap_count), one, many)}")
        if cost.exiles is not None:
            one, many = self.noun(cost.exiles), self.noun(cost.exiles, many=True)
            parts.append(f"exile {some(Amount(cost.exile_count), one, many)}")
        parts += ["discard this"] * cost.discard_this
        parts += ["sacrifice this"] * cost.sacrifice_this + ["exile this"] * cost.exile_this
        kinds = listed(colour_words(cost.x_kinds), "or")
        parts += [f"spend only {kinds} mana on X"] * bool(kinds)
        return parts + ([self.payment(cost.steps)] if cost.steps else [])

    def price(self, cost: Cost) -> str:
        """A whole cost within a sentence."""
        others = [f"({each})" for each in self.other_costs(cost)]
        return listed([*filter(None, (cost.mana.text, "{T}" * cost.tap)), *others]) or "{0}"

    def extra(self, extra: Extra) -> str:
        """An optional additional cost."""
        often = ", any number of times" * extra.repeats
        return f"{extra.name} {self.within().price(extra.cost)}{often}"

    def mode(self, mode: Mode) -> str:
        """What a mode does, in sentences."""
        clauses = self.within(mode.targets).clauses(mode.effects)
        price = f"(paying {self.extra(mode.extra)})" if mode.extra else ""
        if mode.condition is not None:
            limit = _UNCHOSEN.sub("it hasn't been chosen", self.holds(mode.condition))
            limit = _NOT_THIS_TURN.sub("it hasn't been chosen this turn", limit)
            price += f"(only if {limit})"
        return spaced(price, *map(ended, clauses[:1]), *map(sentence, clauses[1:]))

    def modes(self, ability: Ability) -> str:
        """What an ability does, with every mode to choose from."""
        modes = [self.mode(mode) for mode in ability.modes]
        if len(modes) == 1:
            return modes[0]
        return "choose one: " + " ".join(f"• {capital(mode) or 'Nothing.'}" for mode in modes)

    def ability(self, ability: Ability) -> str:
        """An ability on one line."""
        cost, trigger = ability.cost, ability.trigger
        if (keyword := keyword_abilities().get(ability)) is not None:
            return keyword
        if chapter := chapter_of(ability):
            return f"{chapter} — {capital(self.modes(ability))}"
        if ability == replace(_EQUIP, cost=Cost(cost.mana)):
            return f"equip {cost.mana.text}"
        if trigger is not None and trigger.events == terms.ECHOES:
            prices = [each.mana for each in ability.modes[0].effects]
            if prices and ability.modes[0].effects == (replace(_ECHO, mana=prices[0]),):
                return f"echo {prices[0].text}"
        writer = self.within()
        if trigger is not None and ability.zone == terms.STACK and trigger.events != terms.ENTERS:
            writer.words[Scope.THIS] = "this spell"
        text = writer._triggered(ability) if trigger else writer._activated(ability)
        is_equip = ability.as_sorcery and ability.modes == _EQUIP.modes
        name = "cycling" if ability.is_cycling else ability.name or "equip" * is_equip
        text = f"{name} — {text}" if name not in ("", "loyalty") else text
        return text + " It doesn't use the stack." * ability.is_special

    def _triggered(self, ability: Ability) -> str:
        text = _then(self._occasion(ability), ability, self.modes(ability))
        return text + " This triggers only once a turn." * ability.once_a_turn

    def _occasion(self, ability: Ability) -> str:
        """The words of a triggered ability that come before its instructions."""
        trigger = ability.trigger
        opening = self.trigger(trigger) if trigger else ""
        if ability.zone == terms.HAND and trigger == Trigger(terms.CYCLES, Selector(Scope.YOU)):
            opening = "when you cycle this"
        elif ability.zone == terms.GRAVEYARD and trigger == _BURIED:
            opening = "when this is put into a graveyard from anywhere"
        elif ability.zone not in (terms.BATTLEFIELD, terms.STACK):
            opening = f"while this is {_place(ability.zone)}, {opening}"
        if trigger is not None and trigger.condition is not None:
            opening += f" while {self.holds(trigger.condition)}"
        condition = f"if {self.holds(ability.condition)}" if ability.condition else ""
        return ", ".join(filter(None, (opening, condition)))

    def trigger(self, trigger: Trigger) -> str:
        """The opening words. The event's two parties then have their names."""
        events, subject, other = trigger.events, trigger.subject, trigger.other
        steps, openings = events & sum(STEPS), []
        if steps:
            openings.append(f"at the beginning of {steps_words(self, trigger)}")
        if events != steps:
            once = subject == Selector(Scope.THIS) and not events & ~_ONCE
            event = happens(self, replace(trigger, events=events & ~steps))
            batch = " (once for all at one time)" * trigger.batched
            openings.append(f"{'when' if once else 'whenever'} {event}{batch}")
        first = f"that {_called(subject.filter)}" if subject.filter else self.name(subject)
        if events & terms.TARGETED:
            second = "that spell or ability"
        elif other is not None:
            second = f"that {head(other.filter or Filter())}"
        else:
            second = "that creature" if events & FIGHTS else "the other party"
        if subject.filter and not subject.filter.types and events & _DEALS and first == second:
            first = "that source"
        if first == second:
            first = first.replace("that", "the former")
        self.words.update({Scope.THAT: first, Scope.THE_OTHER: second})
        if trigger.batched:
            self.call_affected("all of those")
        return " and ".join(openings)

    def _activated(self, ability: Ability) -> str:
        cost, is_loyalty = ability.cost, ability.name == "loyalty"
        condition = f"if {self.holds(ability.condition)}" if ability.condition else ""
        price = ", ".join(
            filter(None, (cost.mana.text, "{T}" * cost.tap, *map(capital, self.other_costs(cost))))
        )
        price = (is_loyalty and self._loyalty(cost)) or price + self.kept_from_cost(ability)
        if ability.yields:
            self.words[Scope.THAT] = "what the mana pays for"
        result = spaced(self._yields(ability.yields), capital(self.modes(ability)))
        limits = [
            "as a sorcery" * (ability.as_sorcery and not is_loyalty),
            "once a turn" * (ability.once_a_turn and not is_loyalty),
            condition,
        ]
        if ability.zone == terms.FACE_DOWN_ZONE:
            limits.insert(2, "while this is face down")
        elif ability.zone != terms.BATTLEFIELD and not cost.discard_this:
            limits.insert(2, f"from {zone_words(ability.zone, 'your')}")
        notes = [f"Activate only {listed(list(filter(None, limits)))}."] * any(limits)
        if ability.spend_on is not None:
            notes.append(f"Spend this mana only on {a(self.noun(ability.spend_on))}.")
        if ability.discount != ZERO:
            less = f"This costs {{{figure(ability.discount).lstrip('-')}}} "
            less += "more" if ability.discount.times < 0 else "less"
            notes.append(f"{less}{self.where(ability.discount)}.")
        return spaced(f"{price or '{0}'}:", capital(result), *notes)

    def kept_from_cost(self, ability: Ability) -> str:
        """The label of what a cost takes, if the ability speaks of that."""
        cost = ability.cost
        if not (cost.sacrifice or cost.exiles or cost.taps or cost.steps):
            return ""
        is_read = any(
            isinstance(each, Selector) and (each.scope, each.slot) == (Scope.KEPT, 1)
            for each in parts_of(ability, nested=True)
        )
        is_labelled = cost.steps and cost.steps[-1].into == 1
        return f" {self.keeping(1)}".rstrip() if is_read and not is_labelled else ""

    def _loyalty(self, cost: Cost) -> str:
        """A cost as "+1", if it is only loyalty."""
        change = cost.steps[0].amount if cost.steps else ZERO
        steps = (put_counters(change, kind=Counter.LOYALTY),) if cost.steps else ()
        if replace(cost, has_x=False) != replace(NO_COST, steps=steps):
            return ""
        return f"Loyalty {'+' * (change.times > 0)}{figure(change)}{self.where(change)}"

    def _yields(self, yields: Sequence[Yield]) -> str:
        ways = [
            "".join(f"{{{letter}}}" for letter in unpack(way.mana))
            + (f"one mana of {self.colours(way.kinds)}" if way.kinds else "")
            + ("" if way.times == Amount(1) else f" {figure(way.times)} times")
            for way in yields
        ]
        where = self.where(*(way.times for way in yields))
        return f"add {listed(ways, 'or')}{where}." if ways else ""


def _then(occasion: str, ability: Ability, result: str) -> str:
    """A trigger's occasion with its instructions."""
    if result.startswith("if ") and ability.modes[0].effects[0].kind not in _ASKING:
        result = f"on resolution, {result}"  # unlike a condition of the trigger's
    return ", ".join(filter(None, (occasion, result)))


def _called(fits: Filter) -> str:
    """One word for the subject of an event: its subtype, if that is all that it has."""
    is_tribe = len(fits.subtypes) == 1 and fits.types == terms.PERMANENT
    return fits.subtypes[0] if is_tribe and fits.zone == terms.BATTLEFIELD else head(fits)


def _place(zone: int) -> str:
    if zone == terms.FACE_DOWN_ZONE:
        return "face down"
    return f"in {zone_words(zone, 'your')}"


def _works_in(static: Static) -> str:
    """Of the cards that are not in play, only those in a graveyard can replace a draw."""
    return "in your graveyard" if static.kind == terms.REPLACES_DRAW else "in any zone"


def _writer_of(card: Card, writer: Writer) -> Writer:
    is_bestowed = any(way.name == "bestow" for way in card.ways)
    creature = "enchanted creature" if is_bestowed else "equipped creature"
    host = f"enchanted {head(card.enchant)}" if card.enchant else creature
    writer.words[Scope.HOST] = host
    return writer


def _inline(card: Card) -> str:
    return f"<{' | '.join(card_lines(card))}>"


def card_lines(card: Card, writer: Writer | None = None) -> list[str]:
    """A line with a card's name, cost, types and stats, then one for each thing that it says."""
    heading = spaced(card.name, card.cost.text) + f": {card.type_line}"
    if card.types & terms.CREATURE or card.power or card.toughness:
        defined = [each.change for each in card.text.statics if each.change and each.change.defines]
        power = "*" if any(each.base_power for each in defined) else card.power
        toughness = "*" if any(each.base_toughness for each in defined) else card.toughness
        heading += f" {power}/{toughness}"
    writer, text = _writer_of(card, writer or Writer()), card.text
    abilities = (*text.triggered, *text.tap_mana, *text.activated, *card.off_battlefield)
    colours = listed(colour_words(card.colours)) or "colourless"
    is_token = card.types & (terms.TOKEN | terms.HERO | terms.VANGUARD)
    lines = [
        heading,
        f"This is {colours}." * (card.colours != card.cost.colours and not is_token),
        f"Enchant {writer.noun(card.enchant)}" if card.enchant else "",
        capital(", ".join(keyword_words(card.keywords))),
        *(sentence(predicate("this", [each])) for each in keyword_clauses(card.keywords)),
        *_casting(card, writer.within()),
        *(sentence(static_words(writer.within(), each)) for each in text.statics),
        *(
            sentence(f"{_works_in(each)}, {static_words(writer.within(), each)}")
            for each in card.anywhere
        ),
        *(capital(writer.ability(each)) for each in abilities),
        *(_way(card, each) for each in card.ways),
        "This can be played in no other way." * card.has_only_ways,
        *(f"Deck rule: {rule}" for rule in card.deck_rules),
        f"Other face: {_inline(card.other_face)}" if card.other_face else "",
    ]
    return [line for line in lines if line]


def _way(card: Card, way: Way) -> str:
    if card.flashback and way == Way(
        "flashback", terms.GRAVEYARD, Cost(card.flashback), exiles=True
    ):
        return f"Flashback {card.flashback.text}"
    is_back = way.face is not None and way.face == card.other_face
    manner = (
        Writer().manner(replace(way, face=None) if is_back else way) + ", transformed" * is_back
    )
    if way.name == "sneak" and card.types & terms.CREATURE:
        manner += ". It then enters tapped and attacking"
    return f"{capital(way.name)} — You may play this from {zone_words(way.zone, 'your')}{manner}."


def _casting(card: Card, writer: Writer) -> list[str]:
    if card.kicked_cost:
        lines = [f"Kicker: {card.kicked_cost.text} in all"]
    else:
        lines = [f"Optional cost: {writer.extra(each)}" for each in card.extras]
    for each in card.discounts:
        condition = f" if {writer.holds(each.condition)}" if each.condition else ""
        less = f"This costs {{{figure(each.amount)}}} less to cast"
        lines.append(f"{less}{condition}{writer.where(each.amount)}.")
    if card.spell.condition is not None:
        lines.append(f"Cast this only if {writer.holds(card.spell.condition)}.")
    if extra := writer.other_costs(card.spell.cost):
        lines.append(f"As an additional cost, {listed(extra)}{writer.kept_from_cost(card.spell)}.")
    return [*lines, capital(writer.modes(card.spell))]
