"""Effects and changes in English."""

from collections.abc import Callable, Sequence
from typing import Final

from hydra_env.cards import model, terms
from hydra_env.cards.english.nouns import (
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
    type_words,
    where,
)
from hydra_env.cards.model import (
    HUGE,
    ZERO,
    Ability,
    Amount,
    Card,
    Change,
    Counter,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Scope,
    Static,
)

COUNTER_NAMES: Final = {
    Counter.PLUS: "+1/+1",
    Counter.MINUS: "-1/-1",
    Counter.CHARGE: "charge",
    Counter.STUN: "stun",
}

# The keywords that read as a clause, each as it would follow "you".
_RULES: Final = {
    terms.UNBLOCKABLE: "can't be blocked",
    terms.CANT_ATTACK: "can't attack",
    terms.CANT_BLOCK: "can't block",
    terms.MUST_ATTACK: "attack each combat if able",
    terms.DOESNT_UNTAP: "don't untap in its controller's untap step",
    terms.BLOCKS_ONLY_FLYERS: "can block only creatures with flying",
    terms.ONE_BLOCKER_AT_MOST: "can't be blocked by more than one creature",
    terms.CANT_ACTIVATE: "can't have its abilities activated",
    terms.UNCOUNTERABLE: "can't be countered",
    terms.DEALS_NO_COMBAT_DAMAGE: "have the combat damage that it deals prevented",
    terms.TAKES_NO_COMBAT_DAMAGE: "have all combat damage to it prevented",
    terms.TAKES_NO_DAMAGE: "have all damage to it prevented",
    terms.CANT_REGENERATE: "can't be regenerated",
    terms.IGNORES_DEFENDER: "can attack as though it didn't have defender",
    terms.EXILED_IF_IT_DIES: "are exiled if it would die",
    terms.EXILED_IF_IT_LEAVES: "are exiled if it would leave the battlefield",
}
_DUE: Final = {
    0: "the next end step",
    model.AT_UPKEEP: "the next turn's upkeep",
    model.AT_UPKEEP | model.IN_YOUR_TURN: "your next upkeep",
    model.AT_END_OF_COMBAT: "the next end of combat step",
}
# Effects that need only their object, and perhaps their amount.
_PLAIN: Final = {
    EffectKind.TAP: "tap {what}",
    EffectKind.UNTAP: "untap {what}",
    EffectKind.FREEZE: "{what} doesn't untap in its controller's next untap step",
    EffectKind.REGENERATE: "regenerate {what}",
    EffectKind.PREVENT: "prevent the next {number} damage to {what} this turn",
    EffectKind.FOG: "prevent all combat damage this turn",
    EffectKind.PROTECT: "{what} gains protection from a colour of your choice until end of turn",
    EffectKind.ATTACH: "attach this to {what}",
    EffectKind.REVEAL: "reveal {what}",
    EffectKind.SACRIFICE: "sacrifice {what}",
    EffectKind.DAMAGE: "{by} deals {number} damage to {what}",
    EffectKind.FIGHT: "{by} fights {what}",
    EffectKind.EXCHANGE: "exchange control of {what}",
    EffectKind.CLAIM: "you own {what}. Exchange it with the top card of your library",
    EffectKind.DRAW_GAME: "the game is a draw",
    EffectKind.SUBGAME: "play a subgame with the libraries. All but its winners lose half their life",
    EffectKind.CAST_TOP: "reveal the top card of your library and cast it",
}
# What players do.
_ACTS: Final = {
    EffectKind.GAIN_LIFE: "gain {number} life",
    EffectKind.LOSE_LIFE: "lose {number} life",
    EffectKind.DRAW: "draw {cards}",
    EffectKind.MILL: "mill {cards}",
    EffectKind.SHUFFLE: "shuffle",
    EffectKind.ANTE: "ante the top card of the library",
    EffectKind.EXTRA_TURN: "take an extra turn after this one",
    EffectKind.EXTRA_LAND: "may play {lands} this turn",
    EffectKind.FORBID_CASTING: "can't cast spells until your next turn",
}


def keyword_words(keywords: int) -> list[str]:
    """The keywords of a mask that are names, such as "flying". Flanking is an ability."""
    return terms.names(keywords & ~sum(_RULES) & ~terms.FLANKING, terms.KEYWORD_NAMES)


def keyword_rules(keywords: int) -> list[str]:
    """The keywords of a mask that are verb phrases, such as "can't block"."""
    return [rule for bit, rule in _RULES.items() if keywords & bit]


def predicate(subject: str, phrases: Sequence[str]) -> str:
    """A singular subject with several verb phrases."""
    return f"{subject} {listed([does('', phrase) for phrase in phrases])}"


def capital(text: str) -> str:
    """The text with its first letter in upper case."""
    return text[:1].upper() + text[1:]


class EffectWriter:
    """Writes one ability's effects in order, keeping track of what its pronouns mean."""

    def __init__(self, context: Pronouns, quote: Callable[[Ability | Static], str]) -> None:
        self._context = context
        self._quote = quote
        self._found_stays = False  # a search has found cards that are still in the library

    def clauses(self, effects: Sequence[Effect]) -> list[str]:
        """A clause for each effect, or for each run of them that players say as one."""
        steps = _flat(effects)
        clauses: list[str] = []
        while steps:
            text, used = self._idiom(steps) or (self._clause(steps[0]), 1)
            text += where(self._context, steps[0].amount)
            if steps[0].how & model.WITH_PREVIOUS:
                text = f"{clauses.pop()} and at the same time {text}"
            clauses.append(text)
            steps = steps[used:]
        return clauses

    def change(self, subject: str, change: Change, *, gain: str, span: str = "") -> str:
        """What a continuous effect does. `gain` is the verb for new abilities."""
        phrases = ["are under your control"] * change.control
        phrases += ["lose all abilities"] * change.loses_abilities
        if change.subtypes == (terms.EVERY_TYPE,) and not (change.colours or change.types):
            phrases.append("are every creature type")
        elif change.colours or change.types or change.subtypes:
            colours = terms.names(change.colours, terms.COLOUR_NAMES)
            kind = " ".join([*colours, *change.subtypes, *type_words(change.types)])
            phrases.append(f"become {a(kind)}{'' if change.only_subtypes else ' as well'}")
        base = (change.base_power or ZERO, change.base_toughness or ZERO)
        if change.base_power is not None:
            stats = "/".join(figure(each) for each in base)
            phrases.append(f"are {stats}" if change.defines else f"have base stats {stats}")
        if (change.power, change.toughness) != (ZERO, ZERO):
            phrases.append(f"get {_signed(change.power)}/{_signed(change.toughness)}")
        if change.loses:
            phrases.append(f"lose {listed(terms.names(change.loses, terms.KEYWORD_NAMES))}")
        gains = keyword_words(change.keywords) + [self._quote(each) for each in change.abilities]
        if gains:
            phrases.append(f"{gain} {listed(gains)}")
        text = predicate(subject, phrases + keyword_rules(change.keywords))
        return text + span + where(self._context, *base, change.power, change.toughness)

    def _idiom(self, steps: Sequence[Effect]) -> tuple[str, int] | None:
        first, kinds = steps[0], [step.kind for step in steps]
        if kinds[:4] == [
            EffectKind.LOOK,
            EffectKind.CHOOSE,
            EffectKind.ARRANGE,
            EffectKind.ARRANGE,
        ]:
            return f"scry {figure(first.amount)}", 4
        if (
            kinds[:2] == [EffectKind.CHOOSE, EffectKind.SACRIFICE]
            and first.what
            and first.what.filter
        ):
            one = noun(first.what.filter).replace(" you control", "")
            many = noun(first.what.filter, many=True).replace(" you control", "")
            self._means(f"the sacrificed {head(first.what.filter)}")
            chooser = named(first.by, self._context)
            may = "may " if first.how & model.UP_TO else ""
            return does(chooser, f"{may}sacrifice {some(first.amount, one, many)}"), 2
        return None

    def _means(self, words: str) -> None:
        self._context.words[Scope.AFFECTED] = words

    def _means_cards(self, amount: Amount) -> None:
        self._means("that card" if amount == Amount(1) else "those cards")

    def _clause(self, effect: Effect) -> str:
        what = named(effect.what, self._context)
        fields = {
            "what": what,
            "by": named(effect.by, self._context),
            "number": figure(effect.amount),
            "cards": some(effect.amount, "card"),
            "lands": some(effect.amount, "additional land"),
        }
        if effect.kind in _PLAIN:
            final = ", which then can't regenerate this turn" * bool(
                effect.how & model.NO_REGENERATION
            )
            return _PLAIN[effect.kind].format(**fields) + final
        if effect.kind in _ACTS:
            text = does(what, _ACTS[effect.kind].format(**fields))
            if effect.kind is EffectKind.SHUFFLE and self._found_stays:
                return f"shuffle and put {fields['by']} on top"
            return text if effect.kind is EffectKind.EXTRA_LAND else text.removeprefix("you ")
        if effect.kind in (EffectKind.FOR_EACH, EffectKind.WATCH, EffectKind.MILL_UNTIL):
            return self._over_time(effect, what)
        if effect.kind in (EffectKind.IF, EffectKind.MAY, EffectKind.PAY, EffectKind.LATER):
            return self._branch(effect)
        if effect.kind in (
            EffectKind.LOOK,
            EffectKind.SEARCH,
            EffectKind.CHOOSE,
            EffectKind.ARRANGE,
            EffectKind.DISCARD,
        ):
            return self._with_cards(effect, what)
        return self._with_permanents(effect, what)

    def _over_time(self, effect: Effect, what: str) -> str:
        if effect.watch is not None:
            return f"until your next turn, once, you have {self._quote(effect.watch)}"
        if effect.kind is EffectKind.FOR_EACH:
            self._context.words[Scope.THAT] = "that player"
            return f"for {what} in turn, {', then '.join(self.clauses(effect.then))}"
        fits = (effect.by and effect.by.filter) or Filter()
        found = some(effect.amount, noun(fits, card=True), noun(fits, many=True, card=True))
        self._means_cards(effect.amount)
        until = f"the top card is {found}" if effect.how & model.KEEP_FOUND else f"{found} are gone"
        return does(what, f"mill until {until}").removeprefix("you ")

    def _with_permanents(self, effect: Effect, what: str) -> str:
        if effect.change is not None:
            span = "" if effect.how & model.FOR_GOOD else " until end of turn"
            if effect.how & model.THROUGH_YOUR_NEXT_TURN:
                span = " until the end of your next turn"
            return self.change(what, effect.change, gain="gain", span=span)
        if effect.token is not None:
            tapped = ", tapped" if effect.how & model.ARRIVES_TAPPED else ""
            made = f"create {self._tokens(effect.token, effect.amount)}{tapped}"
            return does(what, made).removeprefix("you ")
        if effect.kind is EffectKind.DESTROY:
            final = bool(effect.how & model.NO_REGENERATION)
            return f"destroy {what}{', with no regeneration' * final}"
        if effect.kind is EffectKind.COUNTER:
            instead = f", putting it into {_zone(effect.zone)}" * (effect.zone != terms.GRAVEYARD)
            return f"counter {what}{instead}"
        if effect.kind is EffectKind.PUT_COUNTERS:
            amount = Amount(abs(effect.amount.times), effect.amount.measure)
            counters = some(amount, f"{COUNTER_NAMES[effect.counter]} counter")
            removes = effect.amount.times < 0
            return f"remove {counters} from {what}" if removes else f"put {counters} on {what}"
        if effect.kind is EffectKind.ADD_MANA:
            often = "" if effect.amount == Amount(1) else f" {figure(effect.amount)} times"
            return f"add {effect.mana.text}{often}"
        if effect.what is not None and effect.what.scope is not Scope.AFFECTED:
            single = effect.what.scope is not Scope.EACH and effect.what.most == 1
            self._means("that card" if single else "those cards")
        self._found_stays = False
        return _move(effect, what)

    def _with_cards(self, effect: Effect, what: str) -> str:
        up_to = "up to " if effect.how & model.UP_TO else ""
        if effect.kind is EffectKind.ARRANGE:
            order = "a random" if effect.how & model.AT_RANDOM else "any"
            return f"put {what} {_end(effect)} of your library in {order} order"
        if effect.kind is EffectKind.DISCARD:
            if effect.what is not None and effect.what.scope is Scope.AFFECTED:
                return f"its owner discards {what}"
            cards = "all cards" if effect.amount.times >= HUGE else some(effect.amount, "card")
            chance = " at random" if effect.how & model.AT_RANDOM else ""
            return does(what, f"discard {cards}{chance}").removeprefix("you ")
        is_fixed = effect.amount.measure is Measure.ONE
        number = spelt(effect.amount.times) if is_fixed else figure(effect.amount)
        many = effect.amount != Amount(1)
        if effect.kind is EffectKind.LOOK:
            text = f"look at the top {f'{number} cards' if many else 'card'} of your library"
        elif effect.what is None:
            text = "choose nothing"
        elif effect.kind is EffectKind.SEARCH:
            self._found_stays = True
            wanted = noun(effect.what.filter or Filter(), many=many, card=True)
            text = f"search your library for {f'{up_to}{number} {wanted}' if many else a(wanted)}"
        else:
            among = f"{up_to}{number} {described(effect.what, self._context, many=many)}"
            among = among.replace("one card among those", "one of those")
            chooser = named(effect.by, self._context)
            among = among if chooser == "you" else among.replace("you control", "they control")
            text = does(chooser, f"choose {among}").removeprefix("you ")
            fits = effect.what.filter
            if effect.what.scope is Scope.EACH and fits and fits.zone == terms.BATTLEFIELD:
                self._means("each of them" if many else f"that {head(fits)}")
                return text
        self._means_cards(effect.amount)
        return text

    def _branch(self, effect: Effect) -> str:
        who = named(effect.by, self._context)
        test = holds(effect.condition, self._context) if effect.condition else ""
        if (
            effect.kind is EffectKind.LATER
            and effect.what
            and effect.what.scope is not Scope.AFFECTED
        ):
            self._context.words[Scope.AFFECTED] = named(effect.what, self._context)
        then = ", then ".join(self.clauses(effect.then))
        otherwise = ", then ".join(self.clauses(effect.otherwise))
        if effect.kind is EffectKind.IF:
            return f"if {test}, {then}" + (f"; otherwise {otherwise}" if otherwise else "")
        if effect.kind is EffectKind.MAY:
            order = who == "you" and effect.then[0].kind not in (
                EffectKind.DAMAGE,
                EffectKind.CHANGE,
            )
            choice = f"if {does(who, 'choose to')}, {then}"
            choice = f"you may {then.removeprefix('you ')}" if order else choice
            return choice + (f" (if not, {otherwise})" if otherwise else "")
        if effect.kind is EffectKind.LATER:
            return f"at the beginning of {_DUE[effect.how]}, {then}"
        pays = does(who, f"pay {effect.mana.text}")
        return f"if {pays}, {then}" if then else f"unless {pays}, {otherwise}"

    def _tokens(self, token: Card, amount: Amount) -> str:
        colours = listed(terms.names(token.colours, terms.COLOUR_NAMES)) or "colourless"
        types = type_words(token.types)
        stats = [f"{token.power}/{token.toughness}"] if token.types & terms.CREATURE else []
        kind = " ".join([*stats, colours, *token.subtypes, *types])
        abilities = (*token.text.tap_mana, *token.text.activated, *token.text.triggered)
        has = terms.names(token.keywords & ~terms.FLANKING, terms.KEYWORD_NAMES)
        has += [*map(self._quote, token.text.statics), *map(self._quote, abilities)]
        return some(amount, kind) + (f" with {listed(has)}" if has else "")


def _flat(effects: Sequence[Effect]) -> list[Effect]:
    return [
        each
        for step in effects
        for each in (_flat(step.then) if step.kind is EffectKind.ALL else [step])
    ]


def _signed(amount: Amount) -> str:
    return f"{'' if amount.times < 0 else '+'}{figure(amount)}"


def _zone(zone: int) -> str:
    return "exile" if zone == terms.EXILE else f"its owner's {terms.ZONE_NAMES[zone]}"


def _end(effect: Effect) -> str:
    return "on the bottom" if effect.how & model.TO_BOTTOM else "on top"


def _move(effect: Effect, what: str) -> str:
    if effect.zone == terms.EXILE:
        brief = bool(effect.how & model.UNTIL_THIS_LEAVES)
        return f"exile {what}{' until this leaves the battlefield' * brief}"
    if effect.zone != terms.BATTLEFIELD:
        way = f"{_end(effect)} of" if effect.zone == terms.LIBRARY else "into"
        zone = _zone(effect.zone)
        several = what in ("those cards", "the rest")
        return f"put {what} {way} {zone.replace('its', 'their') if several else zone}"
    ways = {
        model.ARRIVES_TAPPED: " tapped",
        model.UNDER_YOUR_CONTROL: " under your control",
        model.WITH_PLUS_COUNTER: " with a +1/+1 counter",
        model.WITH_MINUS_COUNTER: " with a -1/-1 counter",
    }
    return f"put {what} onto the battlefield" + "".join(ways[w] for w in ways if effect.how & w)
