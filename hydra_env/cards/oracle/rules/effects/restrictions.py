"""Predicates that are rules about permanents: what they can't do, must do and may do."""

from dataclasses import replace
from functools import partial

from hydra_env.cards import model, terms
from hydra_env.cards.model import Condition, Effect, Filter, Scope, Selector, Static
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import (
    AsRule,
    Changed,
    Predicates,
    change_effect,
    is_recalled,
    statics_about,
)
from hydra_env.cards.oracle.rules.effects.durations import (
    EACH_ONE,
    Span,
    as_candidate,
    is_about_each,
    whole_span,
)
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.parts import parts_of, rewritten
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import rule_changes as r
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import special, whenever
from hydra_env.cards.vocabulary.amounts import at_least, at_most, there_is, there_is_no
from hydra_env.cards.vocabulary.arithmetic import not_
from hydra_env.cards.vocabulary.facts import counters_on, still_in
from hydra_env.cards.vocabulary.kinds import emblem
from hydra_env.cards.vocabulary.replacements import damage_becomes, number_becomes
from hydra_env.cards.vocabulary.statics import attacks_only_if_defender_has, static, unblockable_by

_EACH_TIME = "[each (combat|turn)] [<meanwhile>] if able"
_ITS_ABILITIES = "(its|their) activated abilities can't be activated"
G.means(
    "predicate",
    {
        "can attack [<meanwhile>] as though (it|they) didn't have defender": [
            terms.IGNORES_DEFENDER
        ],
        "can't block": [terms.CANT_BLOCK],
        "can't attack": [terms.CANT_ATTACK],
        "can't attack or block": [terms.CANT_ATTACK | terms.CANT_BLOCK],
        "can't attack alone": [terms.CANT_ATTACK_ALONE],
        "can't block alone": [terms.CANT_BLOCK_ALONE],
        "can't attack or block alone": [terms.CANT_ATTACK_ALONE | terms.CANT_BLOCK_ALONE],
        "can't block or be blocked": [terms.CANT_BLOCK | terms.UNBLOCKABLE],
        "can't be regenerated": [terms.CANT_REGENERATE],
        "can't be sacrificed": [partial(r.forbids, "sacrificed")],
        "can't be blocked by more than one creature [each combat]": [terms.ONE_BLOCKER_AT_MOST],
        "can block only creatures with flying": [terms.BLOCKS_ONLY_FLYERS],
        f"(attacks|attack) {_EACH_TIME}": [terms.MUST_ATTACK],
        f"(blocks|block) {_EACH_TIME}": [terms.MUST_BLOCK],
        f"(attacks or blocks|attack or block) {_EACH_TIME}": [terms.MUST_ATTACK | terms.MUST_BLOCK],
        "must be blocked [each combat] [<meanwhile>] if able": [terms.MUST_BE_BLOCKED],
        _ITS_ABILITIES: [terms.CANT_ACTIVATE],
        f"{_ITS_ABILITIES} unless they're mana abilities": [r.abilities_forbidden],
        "doesn't untap during its controller's untap step": [terms.DOESNT_UNTAP],
        "don't untap during their controllers' untap steps": [terms.DOESNT_UNTAP],
        "(assigns|assign) combat damage equal to (its|their) toughness rather than (its|their)"
        " power": [terms.ASSIGNS_TOUGHNESS],
        "(assigns|assign) no combat damage": [
            lambda who: damage_becomes(0, source=who, combat=True)
        ],
        "can't have counters put on (it|them)": [
            lambda who: number_becomes(who, terms.GETS_COUNTERS, 0)
        ],
    },
)


G.add(
    "predicate",
    "can't have <counter> put on (it|them)",
    lambda kind: [lambda who: number_becomes(who, terms.GETS_COUNTERS, 0, name=kind)],
)


@G.rule("predicate", "doesn't untap during your untap step")
def _stays_tapped(context: Context) -> Predicates:
    require(context.mentions[-1].is_this, "it may not be yours")
    return [terms.DOESNT_UNTAP]


@G.rule(
    "action", "<changed> (doesn't|don't) untap during <next player> next untap step", fallback=True
)
def _misses_untap(context: Context, subject: Changed, who: Selector) -> Effect:
    """Creatures in combat are the ones that are there now, since none is by the untap step."""
    ref = subject.ref
    fights = ref.filter.status & (terms.ATTACKING | terms.BLOCKING)
    if (ref.selector == s.this and who == s.you) or (fights and who == s.controller_of(EACH_ONE)):
        context.mentions = [each for each in context.mentions if not is_about_each(each.selector)]
        return e.freeze(ref.in_play, in_yours=who == s.you)
    return change_effect(
        context, ref, [terms.DOESNT_UNTAP], Span(model.FOR_GOOD, None, who), subject.is_open
    )


G.add(
    "timed predicates",
    "(attacks|attack) <next turn> if able",
    lambda span: ([terms.MUST_ATTACK], span),
)


@G.rule("predicate", "can't be blocked")
def _unblockable(context: Context) -> Predicates:
    """A condition that follows may speak of the player whom it attacks."""
    subject = context.mentions[-1] if context.mentions else None
    if subject and subject.selector in (s.this, s.host) and context.attacker is None:
        context.attacker = subject.selector
    return [terms.UNBLOCKABLE]


def _landwalk(lands: s.Noun) -> Static:
    return static(s.this, terms.UNBLOCKABLE, as_long_as=there_is(lands.of(s.defender_of(s.this))))


_WALKED = {
    "nonbasic land": s.lands.non(terms.BASIC),
    "legendary land": s.lands.also(terms.LEGENDARY),
    "artifact land": s.lands.also(terms.ARTIFACT),
    "snow land": s.lands.also(terms.SNOW),
}
for _kind, _lands in _WALKED.items():
    G.add("keyword", f"{_kind}walk", partial(_landwalk, _lands), fallback=True)

# Who can block whom


def _blockers(noun: NounPhrase) -> Filter:
    require(noun.kind == "permanent", "no blocker is")
    wanted = noun.placed()
    return replace(wanted, types=terms.CREATURE) if wanted.types == terms.PERMANENT else wanted


def _all_but(wanted: Filter) -> Filter:
    """The creatures that do not fit a description."""
    opposites = {"keywords": "not_keywords", "colours": "not_colours", "subtypes": "not_subtypes"}
    for field, opposite in (opposites | {"all_types": "not_types"}).items():
        value = getattr(wanted, field)
        is_single = field != "all_types" or value.bit_count() == 1
        if wanted == replace(s.creatures.filter, **{field: value}) and value and is_single:
            return replace(s.creatures.filter, **{opposite: value})
    return s.creatures.where(there_is_no(s.only(s.candidate, s.Noun(wanted)))).filter


def _evasion(blockers: Filter, of: Selector | None = None) -> Predicates:
    if of or blockers.where or blockers.alternatives or blockers.whose is not model.Whose.ANYONE:
        return [partial(r.cant_block, Selector(Scope.EACH, blockers, of))]
    return [partial(unblockable_by, s.Noun(blockers))]


@G.rule("some blockers", "<plural>")
def _some_blockers(_: Context, noun: NounPhrase) -> Filter:
    require(noun.of is None, "it cannot be narrowed to that player's")
    return _blockers(noun)


G.add(
    "predicate",
    "can't be blocked [<meanwhile>] by <plural>",
    lambda _, noun: _evasion(_blockers(noun), noun.of),
)
G.add(
    "predicate",
    "can't be blocked [<meanwhile>] except by <some blockers>",
    lambda _, wanted: _evasion(_all_but(wanted)),
)
G.add(
    "predicate",
    "can't be blocked [<meanwhile>] except by <COUNT> or more creatures",
    lambda _, least: [AsRule(terms.MENACE) if least == 2 else partial(r.needs_blockers, least)],
)


def _cant_block(attackers: Selector | s.Noun) -> Predicates:
    return [lambda who: r.cant_block(who, attackers)]


G.same("blocked attackers", "<definite>", "<group>", "<those>", "<them>", "<it as another>")
G.add("predicate", "can't block <blocked attackers>", lambda ref: _cant_block(ref.in_play))
G.add(
    "predicate",
    "can block only <some blockers>",
    lambda wanted: _cant_block(s.Noun(_all_but(wanted))),
    fallback=True,
)
G.add(
    "predicate",
    "can't block or be blocked by <some blockers>",
    lambda wanted: [*_cant_block(s.Noun(wanted)), *_evasion(wanted)],
)
G.add(
    "predicate",
    f"(blocks|block) <blocked attackers> {_EACH_TIME}",
    lambda ref, *_: [lambda who: r.must_block(who, ref.single().in_play)],
)


def _lure(noun: NounPhrase) -> Predicates:
    if noun.each() == s.selector(s.creatures):
        return [terms.LURE]
    return [partial(r.must_block, noun.each())]


# Rules whose subject comes later in the sentence. Each means the subject and the predicates.

G.add(
    "permanent rule",
    "all <plural> able to block <objects> [<meanwhile>] do so",
    lambda noun, ref, _: (ref, _lure(noun)),
)
G.add(
    "permanent rule",
    "<its> activated abilities can't be activated",
    lambda ref: (ref, [terms.CANT_ACTIVATE]),
    fallback=True,
)


@G.rule(
    "permanent rule",
    "you may have <objects> assign (its|their) combat damage [<meanwhile>] as though (it|they)"
    " weren't blocked",
)
def _as_though_unblocked(context: Context, ref: Ref, _: None) -> tuple[Ref, Predicates]:
    require(ref.is_single or not context.is_spell, "it would be one choice for them all")
    require(ref.is_this or ref.filter.whose is model.Whose.YOU, "it may not be yours")
    return ref, [terms.ASSIGNS_UNBLOCKED]


G.add(
    "static",
    "you may choose not to untap ~ during your untap step",
    lambda: statics_about(s.this, [terms.MAY_STAY_TAPPED]),
)


@G.rule("action", "<permanent rule> [<time span>]")
def _rule_for_a_time(context: Context, rule: tuple[Ref, Predicates], span: Span | None) -> Effect:
    is_open = not is_recalled(context, rule[0])
    return change_effect(context, *rule, whole_span(context, span), is_open)


# Who can attack whom

YOU_AND_YOURS = s.selector(s.players.and_planeswalkers.yours)
G.means(
    "attack goal",
    {"you": s.you, "you or (planeswalkers|a planeswalker) you control": YOU_AND_YOURS},
)
G.add("attack goal", "<one player>", lambda ref: ref.known)
G.add("predicate", "can't attack <attack goal>", lambda whom: [partial(r.cant_attack, whom=whom)])
G.add(
    "predicate",
    f"(attacks|attack) <attack goal> {_EACH_TIME}",
    lambda whom, *_: [partial(r.must_attack, whom=whom)],
)


@G.rule("predicate", f"(attacks|attack) ~ {_EACH_TIME}")
def _attacks_this(context: Context, _: None) -> Predicates:
    require(context.card.types & terms.PLANESWALKER, "it cannot be attacked")
    return [lambda who: r.while_(there_is(s.this), r.must_attack(who, s.this))]


@G.rule(
    "action",
    "each of those creatures can't attack <attack goal> for as long as it has a <counter> on it",
    fallback=True,
)
def _while_marked(context: Context, whom: Selector, kind: str) -> model.Effect:
    """Each has an emblem of its own, which ends when its last such counter goes."""
    require(
        whom in (s.you, YOU_AND_YOURS) and context.actor is None, "it is not clear who is meant"
    )
    left = [ref for ref in context.mentions if not (ref.is_player or ref.lost or ref.is_this)]
    left = [ref for ref in left if ref.filter.zone == terms.BATTLEFIELD and ref.plural]
    require(len(left) == 1, "it is not clear what is meant")
    is_bare = not_(at_least(1, counters_on(s.remembered(), kind)))
    ending = special(whenever(s.remembered(), terms.LOSES_COUNTERS, e.if_(is_bare, e.end_emblem)))
    barred = emblem("Restriction", r.cant_attack(s.remembered(), whom=whom), ending)
    has_one = at_least(1, counters_on(s.that, kind))
    return e.for_each(left[0].in_play, e.if_(has_one, e.get_emblem(barred, about=s.that)))


@G.rule("predicate", "can't attack unless defending player controls <one>")
def _attacks_only(_: Context, noun: NounPhrase) -> Predicates:
    require(noun.filter.whose is model.Whose.ANYONE, "that is not theirs")
    return [lambda who: replace(attacks_only_if_defender_has(s.Noun(noun.alone())), who=who)]


G.means("attack test", {"if": True, "unless": False})


@G.rule("attack test opens", "can't attack <attack test>")
def _before_the_test(context: Context, is_barred: bool) -> bool:
    """The "defending player" is whoever it might attack."""
    context.attacker = EACH_ONE
    return is_barred


@G.rule("predicate", "<attack test opens> <condition>", fallback=True)
def _attacks_some(context: Context, is_barred: bool, condition: Condition) -> Predicates:
    context.attacker = None
    defender, theirs = s.defender_of(EACH_ONE), s.controller_of(EACH_ONE)
    require(defender in parts_of(condition), "it says nothing of the defending player")
    test = as_candidate(rewritten(condition, lambda part: theirs if part == defender else None))
    barred = s.players.and_planeswalkers.where(test if is_barred else not_(test))
    return [partial(r.cant_attack, whom=barred)]


# What can target it


def sources(noun: NounPhrase) -> Selector:
    """The sources that fit a description. Only a spell is asked where it is."""
    require(noun.kind != "card", "that is no source")
    wanted = s.Noun(noun.filter)
    if noun.kind == "spell":
        wanted = wanted.where(at_least(1, still_in(terms.STACK, s.candidate)))
    return Selector(Scope.EACH, wanted.filter, noun.of)


@G.rule("aimers", "<plural>")
def _aimers(_: Context, noun: NounPhrase) -> Selector:
    require(noun.kind == "spell", "only spells and abilities have targets")
    return sources(noun)


def _abilities_from(who: Selector) -> Selector:
    is_no_spell = at_most(0, still_in(terms.STACK, s.candidate))
    return replace(who, filter=s.Noun(who.filter or Filter()).where(is_no_spell).filter)


G.add("aimers", "abilities from <plural>", lambda noun: _abilities_from(sources(noun)))
G.means(
    "aimers",
    {"abilities your opponents control": _abilities_from(s.selector(s.cards.of_opponents))},
)


@G.rule("aimers", "<plural> or abilities from <plural>")
def _spells_and_sources(_: Context, spells: NounPhrase, others: NounPhrase) -> Selector:
    as_source = replace(
        spells.filter, zone=terms.BATTLEFIELD, not_types=spells.filter.not_types & ~terms.ABILITY
    )
    require(others.kind == "source" and as_source == others.filter, "unlike alternatives")
    return sources(others)


G.means(
    "aimers",
    {
        "spells or abilities": s.selector(s.cards),
        "spells or abilities your opponents control": s.selector(s.cards.of_opponents),
    },
)
G.add(
    "predicate",
    "can't be the (target|targets) of <aimers>",
    lambda aimers: [partial(r.untargetable_by, aimers)],
)
