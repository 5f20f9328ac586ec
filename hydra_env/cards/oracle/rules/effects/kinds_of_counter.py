"""Counters of any kind that is there: moving, counting and matching them."""

from hydra_env.cards import model, terms
from hydra_env.cards.model import Amount, Condition, Counter, Effect, EffectKind, Measure
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.replacements import as_enters

G.add("counters moved", "<fixed count> (counter|counters)", lambda count: (count, False))
G.means("counters moved", {"any number of counters": (model.HUGE, True)})


@G.rule("action", "move <counters moved> from [among] <objects> onto <objects>")
def _move_some(_: Context, moved: tuple[int, bool], origin: Ref, ref: Ref) -> Effect:
    require(origin.is_single or moved[1], "it would mean each one by itself")
    require(origin.selector != ref.selector, "it is not clear what is meant")
    return e.move_counters(moved[0], origin.in_play, ref.single().in_play, up_to=moved[1])


G.add(
    "tally",
    "[different] (kind|kinds) of (counter|counters) (on|among) <objects>",
    lambda ref: facts.different("kind of counter", ref.known),
)
G.add(
    "counters on",
    "<any counter> <known> had on it",
    lambda kind, ref: facts.counters_on(ref.known, kind),
)


@G.rule(
    "sentence",
    "for each kind of counter on (<anything>|<target>) , (give that permanent or player another"
    " counter of that kind|put another counter of that kind on it)",
)
def _one_more_of_each(_: Context, anything: Ref | None, target: Ref | None) -> Effect:
    ref = anything or target
    assert ref is not None
    return e.put_counters(1, ref.single().within(terms.BATTLEFIELD), Counter.EACH)


G.means(
    "action", {"double the number of each kind of counter you have": e.copy_counters(s.you, s.you)}
)


@G.rule("action", "put the same number of each kind of counter on <objects>")
def _as_many(context: Context, ref: Ref) -> Effect:
    is_own = any(each.is_this for each in context.mentions) and "has counters on it" in context.text
    require(is_own and not ref.is_this, "it is not clear what is meant")
    return e.copy_counters(s.this, ref.in_play)


G.add(
    "static",
    "~ enters with your choice of (a|an) <counter name> <more counter names> counter on it",
    lambda first, rest: [
        as_enters(e.one_of(*(e.put_counters(1, s.this, kind) for kind in (first, *rest))))
    ],
)
G.add(
    "placing",
    "<counter> on <objects> equal to <amount>",
    lambda kind, ref, number: e.put_counters(number, ref.single().in_play, kind),
)


@G.rule("action", "put a number of <counter> on each <every> equal to that <NOUN> 's <measure>")
def _by_own_stat(_: Context, kind: str, noun: NounPhrase, __: object, measure: Measure) -> Effect:
    return e.each_its_own(e.put_counters(Amount(1, measure, s.candidate), noun.each(), kind))


@G.rule("clause", "<how many counters> <any counter> (was|were) removed this way")
def _were_removed(context: Context, bounds: tuple[int, int], _: str) -> Condition:
    removes = [each for each, _ in context.done if each.kind is EffectKind.PUT_COUNTERS]
    require(len(removes) == 1 and removes[0].amount.times < 0, "nothing has been removed")
    return Condition(facts.noted("removed"), *bounds)


@G.rule("action", "put <its> <counter> on <objects>")
def _its_of_a_kind(context: Context, origin: Ref, kind: str, ref: Ref) -> Effect:
    require(context.events in (terms.DIES, terms.LEAVES), "they would have to move")
    return e.put_counters(facts.counters_on(origin.known, kind), ref.in_play, kind)
