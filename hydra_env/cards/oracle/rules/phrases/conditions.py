"""Conditions, as after "if", "unless" and "as long as". A `clause` has no "and" or "or"."""

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Condition, Filter, Measure, Scope, Selector, Whose
from hydra_env.cards.oracle.assembling import measures_in, parts_of
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.alternatives import like_last
from hydra_env.cards.oracle.rules.phrases.amounts import colours_spent, noted_on
from hydra_env.cards.oracle.rules.phrases.comparisons import Bounds, Test
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Qualifier, Word, could_be_this
from hydra_env.cards.oracle.rules.phrases.player_facts import NONE, SOME, Somebody, scoring, true_of
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import all_hold, any_holds, exceeds, not_
from hydra_env.core import steps

Counted = tuple[NounPhrase, Bounds]


G.same("condition", "<clause>")
G.add("condition", "<clause> and [if] <condition>", all_hold, fallback=True)
G.add("condition", "<clause> or [if] <condition>", any_holds, fallback=True)
G.add("condition", "<clause> , <clause> , and <condition>", all_hold, fallback=True)


# How many there are


def _there_are(counted: Counted) -> Condition:
    noun, bounds = counted
    if not noun.of_one_player or bounds in (SOME, NONE):
        return Condition(a.count(noun.each()), *bounds)
    players = s.opponents if noun.filter.whose is Whose.OPPONENT else s.players
    each_ones = scoring(lambda who: a.count(Selector(Scope.EACH, noun.placed(), who)), bounds)
    return true_of(Somebody(s.selector(players), "any"), each_ones)


@G.rule("clause", "there (is|are|'s) <so many>")
def _there_are_so_many(context: Context, counted: Counted) -> Condition:
    if context.is_challenge:  # which may go on with "two of them"
        context.counted = Ref(counted[0].each(), counted[0].filter, True)
    return _there_are(counted)


G.add(
    "clause",
    "there (is|are|'s) <one> and <one>",
    lambda first, second: all_hold(
        *(_there_are((each, SOME)) for each in (like_last(first, second), second))
    ),
    fallback=True,
)


@G.rule("clause", "<so many> (is|are) <qualifier>")
def _are_there(_: Context, counted: Counted, qualify: Qualifier) -> Condition:
    return _there_are((qualify(counted[0]), counted[1]))


G.rule("clause", "<so many> (is|are) <open qualifier>", fallback=True)(_are_there)
G.add("clause", "there are <several>", lambda noun: _there_are((noun, SOME)))


@G.rule("clause", "<one> and <one> are <qualifier>")
def _both_are_there(
    context: Context, first: NounPhrase, second: NounPhrase, qualify: Qualifier
) -> Condition:
    return all_hold(*(_are_there(context, (each, SOME), qualify) for each in (first, second)))


@G.rule("clause", "all <several> <trait>")
def _all_have(_: Context, noun: NounPhrase, trait: Filter) -> Condition:
    return _there_are((noun.fitting(f.opposite(trait)), NONE))


@G.rule("clause", "the top card of your library <trait>")
def _top_card_has(context: Context, trait: Filter) -> Condition:
    """Only a card that shows it to everybody may ask."""
    require("top card of your library revealed" in context.text, "nobody sees that card")
    return f.fits(s.top_card_of(s.you), trait)


@G.rule("clause", "<so many> <trait>", fallback=True)
def _some_have(_: Context, counted: Counted, trait: Filter) -> Condition:
    """What has happened this turn counts even if the object is gone, so it is not asked here."""
    is_past = Measure.HAPPENED in measures_in(trait.where)
    require(not is_past and not counted[0].among, "it may no longer be there")
    return _there_are((counted[0].fitting(trait), counted[1]))


G.add("clause", "there are <bounds> <distinct types>", lambda bounds, n: Condition(n, *bounds))
G.add("clause", "there (is|are) <how many counters> <counters on>", lambda b, n: Condition(n, *b))
G.add(
    "clause",
    "<several> have total <measure> <bounds>",
    lambda noun, measure, bounds: Condition(Amount(1, measure, noun.each()), *bounds),
)


def _may_be_nothing(context: Context, amount: Amount) -> bool:
    """Whether it is a stat of one chosen or moved object, of which there may have been none."""
    stats = (Measure.POWER, Measure.TOUGHNESS, Measure.MANA_VALUE)
    refs = [ref for each in context.mentions for ref in (each, each.before) if ref]
    is_one = any(ref.is_single and amount.of in (ref.selector, s.kept(ref.slot)) for ref in refs)
    is_made = amount.of is not None and amount.of.scope in (Scope.AFFECTED, Scope.KEPT)
    return amount.measure in stats and is_one and is_made


@G.rule("clause", "<amount> (is|was) <test>")
def _amount_is(context: Context, amount: Amount, test: Test) -> Condition:
    """After "its power is less than this creature's power", "it" is still the first."""
    for ref in context.mentions:
        if not ref.is_player and ref.selector == amount.of:
            context.mention(ref)
    condition = test(amount)
    if amount.of and condition.least <= 0 and _may_be_nothing(context, amount):
        return all_hold(a.there_is(amount.of), condition)
    is_comparison = condition.amount.measure is Measure.SUM and condition.least == 1
    context.difference = condition.amount if is_comparison else None
    return condition


@G.rule("clause", "<its> <measure> is greater than each other <singular> 's <measure>")
def _is_greatest(
    _: Context, ref: Ref, measure: Measure, noun: NounPhrase, other: Measure
) -> Condition:
    own = Amount(1, measure, ref.known)
    rivals = f.where(
        facts.is_not_among(ref.known), exceeds(Amount(1, other, s.candidate), own, by=0)
    )
    return _there_are((noun.fitting(rivals), NONE))


G.add("clause", "x (is|was) <bounds>", lambda bounds: Condition(a.X, *bounds))

# The turn

_MAIN_PHASE = all_hold(
    a.your_turn, any_holds(facts.during(steps.MAIN), facts.during(steps.SECOND_MAIN))
)
G.means(
    "clause",
    {
        "it's your turn": a.your_turn,
        "(it's not|it isn't) your turn": not_(a.your_turn),
        "it's an opponent's turn": a.at_least(
            1, Amount(1, Measure.IS_ACTIVE, s.selector(s.opponents))
        ),
        "it's your main phase": _MAIN_PHASE,
        "it isn't your main phase": not_(_MAIN_PHASE),
        "it's the first combat phase of the turn": a.at_most(
            1, facts.happened(s.players, terms.COMBAT_BEGINS)
        ),
    },
)
G.add(
    "their turn", "<whose> turn", lambda who: a.at_least(1, Amount(1, Measure.IS_ACTIVE, who.known))
)
G.same("clause", "it's <their turn>")
G.add("clause", "(it's not|it isn't) <their turn>", not_)

# How something was cast


@G.rule("clause", "<known> was kicked")
def _kicked(context: Context, ref: Ref) -> Condition:
    is_own = ref.is_this and not context.is_granted
    return a.kicked if is_own else a.at_least(1, noted_on(context, "kicker", ref))


@G.rule("clause", "<known> wasn't kicked")
def _not_kicked(context: Context, ref: Ref) -> Condition:
    return not_(_kicked(context, ref))


G.means(
    "cast from",
    {
        "from (your|a) hand": "cast from hand",
        "from (your|a) graveyard": "cast from graveyard",
        "from exile": "cast from exile",
    },
)


@G.rule("was cast", "you cast <known> [<cast from>]", "<known> was cast [<cast from>]")
def _was_cast(context: Context, ref: Ref, origin: str | None = None) -> Condition:
    return a.at_least(1, noted_on(context, origin or "cast", ref))


G.same("clause", "<was cast>")


@G.rule("clause", "you didn't cast <known> [<cast from>]", "<known> wasn't cast [<cast from>]")
def _was_not_cast(context: Context, ref: Ref, origin: str | None) -> Condition:
    require(ref.is_this or ref.selector == s.that, "it is not clear what is meant")
    return not_(_was_cast(context, ref, origin))


@G.rule(
    "clause",
    "<known> was cast from anywhere other than your hand",
    "you cast <known> from anywhere other than your hand",
)
def _was_cast_from_elsewhere(context: Context, ref: Ref) -> Condition:
    return all_hold(_was_cast(context, ref), not_(_was_cast(context, ref, "cast from hand")))


@G.rule("clause", "you cast <known> during your main phase")
def _was_cast_in_main_phase(context: Context, ref: Ref) -> Condition:
    """A spell resolves in the phase in which it is cast, and so does what its entering triggers."""
    require(ref.is_this and context.events in (0, terms.ENTERS), "that is not remembered")
    return all_hold(_was_cast(context, ref), _MAIN_PHASE)


@G.rule("clause", "<LETTERS> was spent to cast <known>")
def _was_spent(context: Context, letters: str, ref: Ref) -> Condition:
    each = [
        a.at_least(letters.count(letter), noted_on(context, f"{letter} spent", ref))
        for letter in dict.fromkeys(letters)
    ]
    return each[0] if len(each) == 1 else all_hold(*each)


@G.rule("clause", "<LETTERS> wasn't spent to cast <known>")
def _was_not_spent(context: Context, letters: str, ref: Ref) -> Condition:
    return not_(_was_spent(context, letters, ref))


G.add("kind of mana", "<COLOUR> mana", terms.letters)
G.means("kind of mana", {"mana": "mana", "colorless mana": "C"})


@G.rule("clause", "<how many counters> <kind of mana> was spent to cast <known>")
def _so_much_was_spent(context: Context, bounds: Bounds, kind: str, ref: Ref) -> Condition:
    return Condition(noted_on(context, f"{kind} spent", ref), *bounds)


@G.rule("clause", "at least <COUNT> mana of the same color was spent to cast <known>")
def _one_colour_was_spent(context: Context, least: int, ref: Ref) -> Condition:
    return any_holds(
        *(_was_spent(context, each * least, ref) for each in terms.letters(terms.ALL_COLOURS))
    )


@G.rule("clause", "no colored mana was spent to cast <known>")
def _no_colour_was_spent(context: Context, ref: Ref) -> Condition:
    return a.at_most(0, colours_spent(context, ref))


@G.rule("clause", "<bounds> colors of mana were spent to cast <known>")
def _colours_were_spent(context: Context, bounds: Bounds, ref: Ref) -> Condition:
    return Condition(colours_spent(context, ref), *bounds)


# What one object is


def _fits(ref: Ref, wanted: Filter) -> Condition:
    require(
        ref.is_single and not (ref.is_player and not ref.filter.planeswalkers),
        "it is not one object",
    )
    is_card = ref.before is not None and ref.before.filter.zone != terms.BATTLEFIELD
    selector = ref.selector if is_card and not ref.lost else ref.known
    require(selector.scope is not Scope.EACH, "it is not one object")
    return f.fits(selector, wanted)


def _check_fit(context: Context, ref: Ref, wanted: Filter) -> None:
    """A pronoun hardly means the source if a target is asked to be what the source is not."""
    is_unlikely = ref.is_this and context.pronouns and not could_be_this(context, wanted)
    require(not (is_unlikely and context.targets), "it is not clear what is meant")


@G.rule("fits", "<known> (is|'s|was) <one>")
def _is_one(context: Context, ref: Ref, noun: NounPhrase) -> Condition:
    _check_fit(context, ref, noun.filter)
    first = ref.before and ref.before.before
    if noun.kind == "permanent" and first and first.filter.zone == terms.BATTLEFIELD:
        ref = ref if ref.filter.zone == terms.BATTLEFIELD else first  # it has moved twice since
    require(not noun.is_placed and noun.kind != "source" and not noun.among, "that is not known")
    require(
        noun.kind != "card" or ref.filter.zone != terms.BATTLEFIELD or ref.before, "it is no card"
    )
    return _fits(ref, noun.filter if noun.of is None else noun.alone())


@G.rule("fits", "<known> (is|'s|was) <adjective word>")
def _is(_: Context, ref: Ref, word: Word) -> Condition:
    is_in_play = "status" in word.field and not word.value & terms.FACE_DOWN
    kind = s.creatures if word[:2] == ("all_types", terms.ELITE) else s.cards
    return _fits(ref, f.narrowed((s.permanents if is_in_play else kind).filter, word.filter))


@G.rule("clause", "<known> (isn't|wasn't|is not|'s not) <adjective word>")
def _is_not(context: Context, ref: Ref, word: Word) -> Condition:
    return not_(_is(context, ref, word))


@G.rule("clause", "<known> (isn't|wasn't|is not|'s not) <one>")
def _is_not_one(context: Context, ref: Ref, noun: NounPhrase) -> Condition:
    return not_(_is_one(context, ref, noun))


@G.rule("fits", "<known> (has|had) <keyword bits>")
def _has_keyword(_: Context, ref: Ref, bits: int) -> Condition:
    require(bits.bit_count() == 1, "it needs all of several keywords")
    return _fits(ref, Filter(keywords=bits))


G.same("clause", "<fits>")


@G.rule("clause", "<known> <trait>", fallback=True)
def _has_trait(context: Context, ref: Ref, trait: Filter) -> Condition:
    scopes = {each.scope for each in parts_of(trait) if isinstance(each, Selector)}
    is_cast = ref.filter.zone == terms.STACK and not ref.is_this
    require(is_cast or Scope.TARGETS_OF not in scopes, "its targets are not known")
    require(ref.known not in parts_of(trait), "it is not clear what is meant")
    is_in_play = ref.filter.zone == terms.BATTLEFIELD and not ref.before
    require(not (is_in_play and trait.not_types & terms.TOKEN), "it is no card")
    _check_fit(context, ref, trait)
    return _fits(context.mention(ref), trait)


@G.rule("clause", "<known> (has|had) <how many counters> <any counter> on it")
def _has_counters(_: Context, ref: Ref, bounds: Bounds, kind: str) -> Condition:
    return Condition(facts.counters_on(ref.single().known, kind), *bounds)


@G.rule("clause", "<known> has <measure> <bounds>")
def _stat_is(_: Context, ref: Ref, measure: Measure, bounds: Bounds) -> Condition:
    require(ref.is_single and not ref.filter.players, "it is not one object")
    return Condition(Amount(1, measure, ref.known), *bounds)


@G.rule("clause", "<known> (is|'s|remains) [still] on the battlefield", fallback=True)
def _is_in_play(_: Context, ref: Ref) -> Condition:
    return a.at_least(1, facts.still_in(terms.BATTLEFIELD, ref.known))
