"""What is said of permanents, with or without a duration: "gets +1/+1 and can't block"."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from itertools import chain
from operator import or_

from hydra_env.cards import model, subtypes, terms
from hydra_env.cards.english.sentences import KEYWORD_CLAUSES
from hydra_env.cards.model import (
    Ability,
    Amount,
    Change,
    Effect,
    EffectKind,
    Filter,
    Scope,
    Selector,
    Static,
)
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.grammar import Refused
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import changes as c
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import X, times
from hydra_env.cards.vocabulary.effects import all_of
from hydra_env.cards.vocabulary.statics import attacks_only_if_defender_has, unblockable_by

StaticBuilder = Callable[[Selector], Static]  # what only a static ability can say of its subject
Predicates = list[c.Changes | StaticBuilder]

_POWER_AND_TOUGHNESS = re.compile(r"([-+]?)([0-9]{1,3}|x)/([-+]?)([0-9]{1,3}|x)")
# An effect that gives these modifies the rules of the game and not the permanents (rule 611.2c), so
# it also applies to permanents that come to fit it later.
GAME_RULES = sum(KEYWORD_CLAUSES)


def _power_and_toughness(word: str, signed: bool) -> tuple[Amount, ...] | None:
    found = _POWER_AND_TOUGHNESS.fullmatch(word)
    if not found or {bool(found[1]), bool(found[3])} != {signed}:
        return None
    sizes = [X if size == "x" else Amount(int(size)) for size in (found[2], found[4])]
    return tuple(
        times(-1 if sign == "-" else 1, n) for sign, n in zip(found.group(1, 3), sizes, strict=True)
    )


G.lexicons["BONUS"] = lambda word: _power_and_toughness(word, True)
G.lexicons["STATS"] = lambda word: _power_and_toughness(word, False)


def _gets(bonus: tuple[Amount, ...], each: Amount | None = None) -> Predicates:
    return [c.gets(*(for_each(size, each) if size.times else size for size in bonus))]


G.add("predicate", "(gets|get) [an additional] <BONUS> [for each <each>]", _gets)
G.list_of("gains", "gain", "and")
G.same("gain", "<keyword>", "<quoted ability>")
G.add("gain", "<protection>", lambda static: lambda who: replace(static, who=who))
G.same("predicate", "(gains|gain) <gains>")


@G.rule("predicate", "(has|have) <gains>")
def _has(context: Context, gains: Predicates) -> Predicates:
    context.says_has = True
    return gains


G.list_of("keyword list", "keyword bits", "and")
G.add("predicate", "(loses|lose) <keyword list>", lambda bits: [c.loses(reduce(or_, bits))])
G.add("predicate", "(has|have) base power and toughness <STATS>", lambda pt: [c.base_stats(*pt)])
G.means(
    "predicate",
    {
        "(loses|lose) all abilities": [c.loses_all_abilities],
        "can attack as though (it|they) didn't have defender": [terms.IGNORES_DEFENDER],
        "(is every creature type|(gains|gain) all creature types)": [c.every_creature_type],
        "can't block": [terms.CANT_BLOCK],
        "can't attack": [terms.CANT_ATTACK],
        "can't attack or block": [terms.CANT_ATTACK | terms.CANT_BLOCK],
        "can't be blocked": [terms.UNBLOCKABLE],
        "can't be regenerated": [terms.CANT_REGENERATE],
        "can't be blocked by more than one creature": [terms.ONE_BLOCKER_AT_MOST],
        "can't be blocked except by two or more creatures": [terms.MENACE],
        "can block only creatures with flying": [terms.BLOCKS_ONLY_FLYERS],
        "(attacks|attack) each (combat|turn) if able": [terms.MUST_ATTACK],
        "(its|their) activated abilities can't be activated": [terms.CANT_ACTIVATE],
        "doesn't untap during its controller's untap step": [terms.DOESNT_UNTAP],
        "don't untap during their controllers' untap steps": [terms.DOESNT_UNTAP],
    },
)


def _blockers(noun: NounPhrase) -> Filter:
    require(noun.kind == "permanent" and noun.filter.whose is model.Whose.ANYONE, "no blocker is")
    wanted = noun.alone()
    return replace(wanted, types=terms.CREATURE) if wanted.types == terms.PERMANENT else wanted


def _all_but(wanted: Filter) -> Filter:
    """The creatures that lack the one thing which a description asks for."""
    opposites = {"keywords": "not_keywords", "colours": "not_colours", "subtypes": "not_subtypes"}
    for field, opposite in (opposites | {"all_types": "not_types"}).items():
        value = getattr(wanted, field)
        if wanted == replace(s.creatures.filter, **{field: value}) and value:
            require(field != "all_types" or value.bit_count() == 1, "its opposite has two parts")
            return replace(s.creatures.filter, **{opposite: value})
    raise Refused("its opposite has two parts")


def _evasion(noun: NounPhrase, but: bool = False) -> Predicates:
    blockers = _all_but(_blockers(noun)) if but else _blockers(noun)
    return [partial(unblockable_by, s.Noun(blockers))]


G.add("predicate", "can't be blocked by <plural>", _evasion)
G.add("predicate", "can't be blocked except by <plural>", partial(_evasion, but=True))


@G.rule("predicate", "can't attack unless defending player controls <one>")
def _attacks_only(_: Context, noun: NounPhrase) -> Predicates:
    require(noun.filter.whose is model.Whose.ANYONE, "that is not theirs")
    return [lambda who: replace(attacks_only_if_defender_has(s.Noun(noun.alone())), who=who)]


@G.rule("predicate", "doesn't untap during your untap step")
def _stays_tapped(context: Context) -> Predicates:
    require(context.mentions[-1].is_this, "it may not be yours")
    return [terms.DOESNT_UNTAP]


# Becoming something else

G.list_of("colour list", "COLOUR", "and")
G.add("colour set", "<colour list>", lambda bits: reduce(or_, bits))
G.add("subtypes", "<SUBTYPE> [<subtypes>]", lambda first, rest: (first, *(rest or ())))
G.means(
    "creature types",
    {
        "creature": terms.CREATURE,
        "artifact creature": terms.ARTIFACT | terms.CREATURE,
        "enchantment creature": terms.ENCHANTMENT | terms.CREATURE,
    },
)
G.add("predicate", "(becomes|become) <colour set>", lambda bits: [c.becomes(colours=bits)])
G.means("in addition", {"in addition to (its|their) other [creature] types": True})
G.means("still a land", {"that's still a land": True})


def creature_types(kinds: tuple[str, ...] | None) -> str:
    """Creature types, as the vocabulary takes them."""
    require(set(kinds or ()) <= subtypes.CREATURE_TYPES, "that is no creature type")
    return " ".join(kinds or ())


@G.rule(
    "predicate",
    "(becomes|become) (a|an) <STATS> [<colour set>] [<subtypes>] <creature types> [with <gains>]"
    " [<in addition>] [<still a land>]",
)
def _becomes_creature(
    context: Context,
    stats: tuple[Amount, ...],
    colours: int | None,
    kinds: tuple[str, ...] | None,
    types: int,
    gains: Predicates | None,
    *keeps: bool | None,
) -> Predicates:
    """The engine only adds types, so the text must keep those that it had."""
    was = next(ref for ref in reversed(context.mentions) if not ref.is_player).filter.types
    require(not was & terms.CREATURE or any(keeps), "it would lose its types")
    if not any(keeps) and not types & terms.ARTIFACT:
        require(was & ~terms.LEGENDARY == terms.LAND, "it would lose its types")
        context.must_stay_land = True
    instead = bool(kinds) and not any(keeps) and not was & terms.LAND
    becomes = c.becomes(creature_types(kinds), types=types, colours=colours or 0, instead=instead)
    return [becomes, c.base_stats(*stats), *(gains or ())]


@G.rule(
    "predicate",
    "(becomes|become) (a|an) [<colour set>] <subtypes> with base power and toughness <STATS>",
)
def _becomes_creature_type(
    context: Context, colours: int | None, kinds: tuple[str, ...], stats: tuple[Amount, ...]
) -> Predicates:
    require(context.mentions[-1].filter.types & terms.CREATURE, "it may be no creature")
    return [
        c.becomes(creature_types(kinds), colours=colours or 0, instead=True),
        c.base_stats(*stats),
    ]


@G.rule("predicate", "(is|are|becomes) (a|an) <subtypes> <in addition>")
def _also(_: Context, kinds: tuple[str, ...], __: bool) -> Predicates:
    return [c.becomes(creature_types(kinds))]


G.list_of("predicate list", "predicate", "and")
G.add("predicates", "[each|also] <predicate list>", lambda lists: [*chain.from_iterable(lists)])


def change_of(predicates: Predicates) -> Change:
    """One change from all the predicates, except those that only a static ability can have."""
    changes = tuple(each for each in predicates if isinstance(each, Change | Ability | int))
    has_flash = any(isinstance(each, int) and each & terms.FLASH for each in changes)
    require(not has_flash, "only a permanent can be given an ability")
    return c.combined(changes)


# Durations

G.means(
    "duration",
    {
        "(until end of turn|this turn)": 0,
        "until the end of your next turn": model.THROUGH_YOUR_NEXT_TURN,
    },
)


@G.rule("first duration", "<duration> ,")
def _first_duration(context: Context, how: int) -> None:
    context.duration = how


def change_effect(context: Context, ref: Ref, predicates: Predicates, how: int | None) -> Effect:
    """An effect that changes permanents. Without a duration, it lasts indefinitely."""
    require(not any(callable(each) for each in predicates), "only a static ability can say that")
    change = change_of(predicates)
    is_rule = change.keywords & GAME_RULES and ref.selector.scope is Scope.EACH
    require(not is_rule, "it would have to hold for permanents that come later")
    how = context.duration if how is None else how
    require(how is not None or not context.says_has, "only a static ability can say that")
    context.durations.add(how is None)
    require(len(context.durations) == 1, "it is not clear how long each part lasts")
    if change.control:
        context.forget(lambda each: each.selector.scope is Scope.EACH)
    return Effect(
        EffectKind.CHANGE,
        what=ref.in_play,
        change=change,
        how=model.FOR_GOOD if how is None else how,
    )


TimedPredicates = tuple[Predicates, int | None]

G.add("timed predicates", "<predicates> [<duration>]", lambda predicates, how: (predicates, how))
G.add(
    "timed predicates",
    "(gets|get) <BONUS> <duration> for each <each>",
    lambda bonus, how, each: (_gets(bonus, each), how),
)
G.means(
    "timed predicates",
    {
        "can attack this turn as though it didn't have defender": ([terms.IGNORES_DEFENDER], 0),
        "(attacks|attack) this turn if able": ([terms.MUST_ATTACK], 0),
        "can't be blocked this turn except by two or more creatures": ([terms.MENACE], 0),
    },
)


@G.rule("action", "<subject> <timed predicates> [[,] and <timed predicates>]")
def _changed(
    context: Context, ref: Ref, first: TimedPredicates, second: TimedPredicates | None
) -> Effect:
    require(second is None or first[1] is not None, "it is not clear how long each part lasts")
    if second is not None and second[1] == first[1]:
        return change_effect(context, ref, first[0] + second[0], first[1])
    return all_of(*(change_effect(context, ref, *each) for each in (first, second) if each))


@G.rule("action", "<subject> <predicates> and <subject> <predicates> <duration>")
def _both_changed(
    context: Context, one: Ref, first: Predicates, other: Ref, second: Predicates, how: int
) -> Effect:
    return all_of(
        change_effect(context, one, first, how), change_effect(context, other, second, how)
    )


@G.rule("action", "[you] gain control of <objects> [<duration>]")
def _gain_control(context: Context, ref: Ref, how: int | None) -> Effect:
    return change_effect(context, ref, [c.you_control_it], how)


@G.rule("action", "have <objects> <timed predicates>")
def _have(context: Context, ref: Ref, timed: TimedPredicates) -> Effect:
    return change_effect(context, ref, *timed)


@G.rule("action", "if <subject> would die this turn, exile it instead")
def _exiled_if_it_dies(context: Context, ref: Ref) -> Effect:
    return change_effect(context, ref, [terms.EXILED_IF_IT_DIES], 0)


# Preventing all damage
for _pattern, _bits in {
    "damage that would be dealt to": terms.TAKES_NO_DAMAGE,
    "combat damage that would be dealt to": terms.TAKES_NO_COMBAT_DAMAGE,
    "combat damage that would be dealt by": terms.DEALS_NO_COMBAT_DAMAGE,
    "combat damage that would be dealt to and [dealt] by": (
        terms.TAKES_NO_COMBAT_DAMAGE | terms.DEALS_NO_COMBAT_DAMAGE
    ),
}.items():
    G.add("prevention", f"prevent all {_pattern} <objects>", lambda ref, bits=_bits: (ref, [bits]))


@G.rule("action", "<prevention> this turn")
def _prevented(context: Context, prevention: tuple[Ref, Predicates]) -> Effect:
    return change_effect(context, *prevention, 0)


@G.rule("action", "prevent all combat damage <objects> would deal this turn")
def _deals_no_damage(context: Context, ref: Ref) -> Effect:
    return change_effect(context, ref, [terms.DEALS_NO_COMBAT_DAMAGE], 0)
