"""What an object may have, be or have done, as after "with", "that" and "if it".

Each of these means a `Filter`. An "open" phrase ends in another description, or in an amount.
"""

import re
from dataclasses import replace
from functools import reduce
from operator import or_

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Amount, Condition, Counter, Filter, Measure, Range, Selector
from hydra_env.cards.oracle.assembling import rewritten
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.grammar import Refused
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.comparisons import Bounds, Comparison, Test
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, they
from hydra_env.cards.oracle.words import split
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import any_holds, equals, exceeds, sum_of

_IT = s.candidate
_NO_TOKEN = Filter(not_types=terms.TOKEN)
_RANGED_COUNTERS = {Counter.PLUS: Measure.PLUS_COUNTERS, Counter.MINUS: Measure.MINUS_COUNTERS}
_NAME = re.compile(r"(?:[A-Z][\w'\u2019-]*,? (?:(?:of|the|to|from|in) )*)*[A-Z][\w'\u2019-]*")
# Keywords that are abilities, ways to cast or extra costs with that name.
_NAMED_ABILITIES = (
    "awaken cascade convoke cycling disguise disturb embalm eternalize fading flashback foretell"
    " freerunning kicker madness mentor modular morph soulbond suspend training warp"
)


def _some(amount: Amount) -> Filter:
    return f.where(a.at_least(1, amount))


def _stat(measure: Measure) -> Amount:
    return Amount(1, measure, _IT)


# Abilities, stats and counters


@G.rule("having", "<any keyword>")
def _any_keyword(_: Context, bits: list[int]) -> Filter:
    """What looks for hexproof also finds "hexproof from" (rule 702.11e)."""
    wanted = Filter(keywords=reduce(or_, bits))
    variant = _some(facts.having_ability("hexproof"))
    return f.united([wanted, variant]) if wanted.keywords & terms.HEXPROOF else wanted


G.list_of("any keyword", "keyword bits", "or")
G.add("having", "<measure> <bounds>", lambda measure, n: Filter(ranges=(Range(measure, *n),)))
G.lexicons["ABILITY NAME"] = {name: name for name in _NAMED_ABILITIES.split()}.get
G.list_of("ability names", "ABILITY NAME", "or")
G.add(
    "having",
    "<ability names> [abilities]",
    lambda names: f.united([_some(facts.having_ability(name)) for name in names]),
)
G.add("having", "(a|an) <ABILITY NAME> ability", lambda name: _some(facts.having_ability(name)))
G.means(
    "having",
    {
        "no abilities": f.opposite(_some(facts.having_ability("any"))),
        "{X} in (its mana cost|their mana costs)": _some(facts.having_ability("x")),
        "(a basic land type|basic land types)": Filter(subtypes=tuple(terms.BASIC_LAND_TYPES)),
        "a single target": f.where(Condition(a.count(s.targets_of(_IT)), 1, 1)),
        "one or more targets": _some(a.count(s.targets_of(_IT))),
    },
)
G.add(
    "having",
    "[an] <parity> (mana value|mana values)",
    lambda test: f.where(test(_stat(Measure.MANA_VALUE))),
)


@G.rule("having", "power or toughness <bounds>")
def _either_stat(_: Context, bounds: Bounds) -> Filter:
    sizes = (Measure.POWER, Measure.TOUGHNESS)
    return f.united([Filter(ranges=(Range(measure, *bounds),)) for measure in sizes])


@G.rule("having", "total power and toughness <bounds>")
def _total_size(_: Context, bounds: Bounds) -> Filter:
    return f.where(Condition(sum_of(a.power_of(_IT), a.toughness_of(_IT)), *bounds))


@G.rule("having", "<measure> <comparison> (its|their) <size>")
def _against_itself(_: Context, measure: Measure, compare: Comparison, other: Measure) -> Filter:
    is_own = {measure, other} == {Measure.POWER, Measure.TOUGHNESS}
    require(is_own, "it is not clear whose is meant")
    return f.where(compare(_stat(measure), _stat(other)))


G.means("size", {"power": Measure.POWER, "toughness": Measure.TOUGHNESS})


@G.rule("having", "[<how many counters>] <any counter> on (it|them)")
def _with_counters(_: Context, bounds: Bounds | None, kind: str) -> Filter:
    if kind in _RANGED_COUNTERS:
        return Filter(ranges=(Range(_RANGED_COUNTERS[kind], *bounds or (1, HUGE)),))
    return f.where(Condition(facts.counters_on(_IT, kind), *bounds or (1, HUGE)))


@G.rule("open having", "<measure> <varying test>")
def _compared(context: Context, measure: Measure, test: Test) -> Filter:
    """Here "its controller" is that of what is described. The source's would be "you"."""
    stray, meant = s.controller_of(s.this), s.controller_of(s.candidate)
    context.mentions = [ref for ref in context.mentions if ref.selector != stray]
    return f.where(rewritten(test(_stat(measure)), lambda part: meant if part == stray else None))


G.means(
    "relative",
    {
        "lesser": lambda own, other: exceeds(other, own),
        "greater": exceeds,
        "equal or lesser": lambda own, other: exceeds(other, own, by=0),
        "equal or greater": lambda own, other: exceeds(own, other, by=0),
    },
)


@G.rule("open having", "<relative> <measure> [than <known>]")
def _relative(context: Context, compare: Comparison, measure: Measure, than: Ref | None) -> Filter:
    """Without "than", it is compared with the one object that has been spoken of."""
    if than is None:
        refs = [ref for ref in context.mentions if not ref.is_player]
        refs = [ref for ref in refs if not ref.is_this] or refs
        if context.events == terms.DIES and refs == [UNKNOWN_CARD] and not context.done:
            refs = [Ref(s.that, s.permanents.filter)]  # Whichever of two has died.
        elif context.events == terms.CAST and "a spell with lesser" in context.text:
            refs = [ref for ref in refs if ref.selector == s.that]
        refs += [context.sacrificed] if context.sacrificed else []
        require(len(refs) == 1, "it is not clear what it is compared with")
        than = refs[0].single()
    return f.where(compare(_stat(measure), Amount(1, measure, than.as_kept().known)))


@G.rule("open having", "greater power or toughness than <model>")
def _bigger(_: Context, other: Selector) -> Filter:
    sizes = (a.power_of, a.toughness_of)
    return f.where(any_holds(*(exceeds(size(_IT), size(other)) for size in sizes)))


@G.rule("open having", "<that> 's <measure>")
def _with_its_stat(_: Context, ref: Ref, measure: Measure) -> Filter:
    return f.where(equals(_stat(measure), Amount(1, measure, ref.as_kept().known)))


@G.rule("open having", "<measure> <test> and <measure> <test>")
def _two_stats(_: Context, first: Measure, one: Test, second: Measure, other: Test) -> Filter:
    return f.where(one(_stat(first)), other(_stat(second)))


# Likenesses

G.means(
    "quality",
    {
        "(color|colors)": "colour",
        "creature (type|types)": "creature type",
        "land (type|types)": "land type",
        "card (type|types)": "card type",
        "(name|names)": "name",
        "(mana value|mana values)": "mana value",
        "(power|powers)": "power",
    },
)


@G.rule("model", "~")
def _this(context: Context) -> Selector:
    """It is not noted as a mention, so a later "it" is still what was compared with it."""
    return context.this.as_kept().known


for _part in ("<host>", "<that>", "<it>"):
    G.add("model", _part, lambda ref: ref.as_kept().known)
G.add("model", "(one of|any of) <those>", lambda ref: ref.as_kept().known)
G.add("model", "<target>", lambda ref: ref.known)
G.add("model", "<one>", NounPhrase.each)
G.add(
    "open having", "the same <quality> as <model>", lambda q, other: f.where(facts.shares(q, other))
)
G.add(
    "open having",
    "a different <quality> than <known>",
    lambda q, other: f.opposite(f.where(facts.shares(q, other.as_kept().known))),
)
G.add(
    "trait",
    "(share|shares) (a|at least one) <quality> with <model>",
    lambda quality, other: f.where(facts.shares(quality, other)),
)
G.add(
    "trait",
    "((don't|doesn't) share a|(share|shares) no) <quality> with <model>",
    lambda quality, other: f.opposite(f.where(facts.shares(quality, other))),
)


def _chosen(context: Context, *qualities: str) -> Filter:
    """The card must say that one of these is chosen, and only once."""
    asked = "|".join(qualities).replace("colour", "color")
    found = re.findall(
        rf"[Cc]hooses? an? (?:basic |(?:[\w,]+ ){{0,3}}card (?=name))?({asked})\b(?! (?:or|and) )",
        context.text,
    )
    require(len(set(found)) == 1 and not context.is_granted, "it is not clear what was chosen")
    return f.where(facts.shares(found[0].replace("color", "colour")))


for _pattern, _qualities in {
    "(the chosen|that) color": ("colour",),
    "(the chosen|that) type": ("creature type", "land type", "card type"),
    "the chosen creature type": ("creature type",),
    "the chosen card type": ("card type",),
}.items():
    G.add("chosen quality", _pattern, lambda c, each=_qualities: _chosen(c, *each), True)
G.add("having", "(the chosen|that) name", lambda context: _chosen(context, "name"), True)


@G.rule("card name", "(~|~name)")
def _own_name(context: Context) -> str:
    return context.card.name


G.lexicons["TITLE WORD"] = lambda word: word if word[:1].isalpha() or word in ("'s", ",") else None
for _length in range(1, 8):
    G.add("title words", " ".join(["<TITLE WORD>"] * _length), lambda *words: list(words))


@G.rule("card name", "<title words>")
def _another_name(context: Context, words: list[str]) -> str:
    """Only its capitals tell where a name ends."""
    for name in map(str, _NAME.findall(" ; ".join(re.findall(r"named ([^.\n]*)", context.text)))):
        if [word for word, _ in split(name.replace("\u2019", "'"))] == words:
            return name
    raise Refused("that is no name")


@G.rule("card name", "<title words> ~")
def _name_after_this(context: Context, words: list[str]) -> str:
    return _another_name(context, words + [word for word, _ in split(context.card.name)])


# What it is


def _being(noun: NounPhrase) -> Filter:
    is_known = not noun.is_placed and noun.kind in ("permanent", "card") and noun.among is None
    require(is_known, "that is not known")
    wanted = noun.fitting(_NO_TOKEN).filter if noun.kind == "card" else noun.alone()
    is_named = not noun.words or any(word.value == "permanent" for word in noun.words)
    return wanted if is_named or wanted.types != terms.PERMANENT else replace(wanted, types=0)


G.add("being", "<adjective word>", lambda word: word.filter)
G.add("being", "<one>", _being)
G.add("being", "<plural>", _being)
G.add(
    "being",
    "[both] <COLOUR> and <COLOUR>",
    lambda first, second: f.narrowed(Filter(colours=first), Filter(colours=second)),
)
G.add("being", "exactly <COUNT> colors", lambda n: Filter(ranges=(Range(Measure.COLOURS, n, n),)))
G.add("being", "<COUNT> or more colors", lambda n: Filter(ranges=(Range(Measure.COLOURS, n),)))
G.add("being", "named <card name>", lambda name: Filter(name=name))
G.same("being", "<state>", "[of] <chosen quality>")
G.means(
    "being",
    {
        "face down": Filter(status=terms.FACE_DOWN),
        "all colors": Filter(ranges=(Range(Measure.COLOURS, 5),)),
        "attacking alone": Filter(
            status=terms.ATTACKING,
            where=(a.at_most(1, a.count(s.creatures.that_are(terms.ATTACKING))),),
        ),
    },
)
G.same(
    "trait", "(is|'s|are|'re) <being>", "(has|have|had) <having>", "(has|have|had) <open having>"
)
G.add("trait", "(isn't|aren't|is not|'s not|are not) <being>", f.opposite)
G.add("trait", "(doesn't|don't|didn't) have <having>", f.opposite)
G.add("trait", "(doesn't|don't|didn't) have <open having>", f.opposite)

# How it stands to others

G.same("party", "<model>")
G.means(
    "party",
    {
        "you": s.you,
        "(an opponent|one of your opponents|your opponents)": s.selector(s.opponents),
        "a player": s.selector(s.players),
        "you (or|and/or) (a planeswalker|planeswalkers) you control": s.both(
            s.you, s.planeswalkers.yours
        ),
    },
)
G.add("party", "<one player>", lambda who: who.known)


def _related(relation: Selector, party: Selector) -> Filter:
    """What it is so related to is among the party."""
    return _some(facts.sharing(relation, "identity", party))


def _in_combat(status: int, party: Selector) -> Filter:
    return f.narrowed(Filter(status=status), f.where(facts.is_among(s.in_combat_with(party))))


G.add("state", "<known> ('s|is) blocking", lambda ref: _in_combat(terms.ATTACKING, ref.known))
G.add("state", "attached to <party>", lambda host: f.where(facts.is_among(s.attached_to(host))))
G.add("state", "blocking <model>", lambda party: _in_combat(terms.BLOCKING, party))
G.add("state", "blocked by <model>", lambda party: _in_combat(terms.ATTACKING, party))
G.add("state", "blocking or blocked by <model>", lambda party: _in_combat(0, party))
G.add("state", "attacking <party>", lambda party: _related(s.attacked_by(_IT), party))


@G.rule("state", "enchanted by <so many>")
def _enchanted_by(_: Context, counted: tuple[NounPhrase, Bounds]) -> Filter:
    noun, bounds = counted
    require(noun.filter.subtypes == ("Aura",), "only an Aura enchants")
    return f.where(Condition(a.count(f.those_of(s.attached_to(_IT), noun.alone())), *bounds))


@G.rule(
    "trait",
    "(target|targets) [<solely>] <party>",
    "(target|targets) [<solely>] one or more <plural party>",
)
def _targets(_: Context, only: bool | None, party: Selector) -> Filter:
    targets = s.targets_of(_IT)
    if not only:
        return _related(targets, party)
    different = facts.different("identity", targets)
    return f.narrowed(_related(targets, party), f.where(a.at_most(1, different)))


G.means("solely", {"only": True})
G.add("plural party", "<plural>", NounPhrase.each)
G.add("party", "them", lambda context: they(context).known, needs_context=True)
G.means("party", {"a single permanent or player": s.selector(s.permanents.and_players)})
G.add("party", "<plural>", NounPhrase.each, fallback=True)
G.add("party", "a single <singular>", NounPhrase.each)
G.add("party", "<you> or <one>", lambda you, noun: s.both(you.known, noun.each()))

# What has happened to it this turn


def _has(events: int, other: Selector | None = None, name: str = "") -> Filter:
    return _some(facts.happened(_IT, events, other, name=name))


G.means(
    "past",
    {
        "(entered|enter) [the battlefield]": _has(terms.ENTERS),
        "entered [the battlefield] under your control": _some(
            facts.happened(s.only(_IT, s.cards.yours), terms.ENTERS)
        ),
        "(attacked|attack)": _has(terms.ATTACKS),
        "attacked you": _has(terms.ATTACKS, s.you),
        "(blocked|block)": _has(terms.BLOCKS),
        "(attacked or blocked|attack or block)": _has(terms.ATTACKS | terms.BLOCKS),
        "(was|were) blocked": _has(terms.BECOMES_BLOCKED),
        "blocked or was blocked": _has(terms.BLOCKS | terms.BECOMES_BLOCKED),
        "(was|were|been) dealt damage": _has(terms.DAMAGED),
        "(dealt|deal) damage": _has(terms.DEALS_DAMAGE),
        "(dealt|deal) combat damage": _has(terms.DEALS_COMBAT_DAMAGE),
        "(was|were) put there from anywhere": _has(terms.MOVES),
        "(was|were) put there": _has(terms.MOVES),
        "(was|were) put there from the battlefield": _has(terms.MOVES, s.selector(s.cards)),
        "(was|were) put there from (your|a) library": _has(
            terms.MOVES, s.selector(s.cards.in_library)
        ),
    },
)
for _pattern, _events in {
    "(dealt|deal) damage to <party>": terms.DEALS_DAMAGE,
    "(dealt|deal) combat damage to <party>": terms.DEALS_COMBAT_DAMAGE,
    "(was|were|been) dealt damage by <party>": terms.DAMAGED,
    "blocked <party>": terms.BLOCKS,
    "(was|were) blocked by <party>": terms.BLOCKED_BY,
    "blocked or (was|were) blocked by <party>": terms.BLOCKS | terms.BLOCKED_BY,
}.items():
    G.add("past", _pattern, lambda other, events=_events: _has(events, other))
G.same("trait", "[has|have] <past> this turn")
G.add("trait", "(didn't|hasn't|haven't) <past> this turn", f.opposite)
G.means("trait", {"(wasn't|weren't) dealt damage this turn": f.opposite(_has(terms.DAMAGED))})
G.add("state", "<model> blocked this turn", lambda blocker: _has(terms.BLOCKED_BY, blocker))
G.add(
    "past",
    "(was|were|been) dealt <open bounds> damage",
    lambda bounds: f.where(Condition(facts.happened(_IT, terms.DAMAGED, total=True), *bounds)),
)
G.add(
    "state",
    "dealt damage [by <party>] this turn",
    lambda source: _has(terms.DAMAGED, source),
)


_DISCARDED = _some(facts.happened(s.players, terms.DISCARDS, _IT))
_FROM_A_LIBRARY = _has(terms.MOVES, s.selector(s.cards.in_library))
G.means(
    "past",
    {
        "(was|were) milled": _some(facts.happened(s.players, terms.MILLS, _IT)),
        "(was|were) put there from their library": _FROM_A_LIBRARY,
        "was discarded or put there from a library": f.united([_DISCARDED, _FROM_A_LIBRARY]),
        "attack or enter": _has(terms.ATTACKS | terms.ENTERS),
        "(was|were) put there from anywhere other than the battlefield": f.narrowed(
            _has(terms.MOVES), f.opposite(_has(terms.MOVES, s.selector(s.cards)))
        ),
    },
)
G.means(
    "having",
    {
        "abilities": _some(facts.having_ability("any")),
    },
)
G.means("trait", {"was all colors": Filter(ranges=(Range(Measure.COLOURS, 5),))})
G.add(
    "open having",
    "<size> <comparison> ~ 's",
    lambda size, compare: f.where(compare(_stat(size), Amount(1, size, s.this))),
    fallback=True,
)
