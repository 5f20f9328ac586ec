"""What is done to permanents where they are: tapping, counters, attaching, keyword actions."""

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Counter, Effect, Measure, Scope, Whose
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import creature_types
from hydra_env.cards.oracle.rules.phrases.amounts import countable, for_each
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import keywords as k
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import times

G.add("pair", "<objects or chosen> [and <target>]", lambda *refs: [ref for ref in refs if ref])
G.add("action", "tap <pair>", lambda refs: e.all_of(*(e.tap(ref.in_play) for ref in refs)))
G.add("action", "untap <pair>", lambda refs: e.all_of(*(e.untap(ref.in_play) for ref in refs)))
G.add("action", "regenerate <objects>", lambda ref: e.regenerate(ref.in_play))
G.add(
    "action",
    "<subject> gains protection from the color of your choice until end of turn",
    lambda ref: e.protect(ref.in_play),
)


@G.rule(
    "action",
    "<subject> (doesn't|don't) untap during (its|their) (controller's|controllers') next untap"
    " (step|steps)",
)
def _freeze(context: Context, ref: Ref) -> Effect:
    is_open = ref.selector.scope is Scope.EACH and not context.pronouns
    require(not is_open, "it would have to hold for permanents that come later")
    return e.freeze(ref.in_play)


def _counters(amount: Amount, kind: str, ref: Ref, each: Amount | None = None) -> Effect:
    require(kind != Counter.CHARGE or ref.is_this, "only a card itself can keep named counters")
    return e.put_counters(for_each(amount, each), ref.in_play, kind)


G.add("action", "put <count> <counter> on <objects or chosen> [for each <each>]", _counters)
G.add(
    "action",
    "put a number of <counter> on <objects> equal to <amount>",
    lambda kind, ref, amount: _counters(amount, kind, ref),
)
G.add(
    "action",
    "remove <fixed count> <counter> from <objects>",
    lambda count, kind, ref: _counters(times(-1, Amount(count)), countable(kind), ref),
)


@G.rule("action", "double the number of +1/+1 counters on <objects>")
def _double(_: Context, ref: Ref) -> Effect:
    what = ref.single().in_play
    return e.put_counters(Amount(1, Measure.PLUS_COUNTERS, what), what)


@G.rule("action", "attach <source> to <objects>")
def _attach(context: Context, attachment: Ref, host: Ref) -> Effect:
    is_attachment = {"Aura", "Equipment"} & set(context.card.subtypes) and not context.is_granted
    require(attachment.is_this and is_attachment and host.is_single, "only it can be attached")
    require(not host.is_this, "it is not clear what is meant")
    return e.attach(host.in_play)


@G.rule("action", "exchange control of <target>")
def _exchange(context: Context, ref: Ref) -> Effect:
    require(context.targets[-1].least == context.targets[-1].most == 2, "an exchange is of two")
    return e.exchange_control(ref.in_play)


def _yours(ref: Ref) -> Ref:
    """Its controller performs the keyword action, and the vocabulary's actions ask only you."""
    require(ref.is_single and (ref.is_this or ref.filter.whose is Whose.YOU), "it may not be yours")
    return ref


G.add("action", "<subject> explores", lambda ref: k.explore(_yours(ref).in_play))
G.add("action", "<subject> connives", lambda ref: k.connive(_yours(ref).in_play))


@G.rule("action", "adapt <number>")
def _adapt(context: Context, amount: Amount) -> Effect:
    require(context.card.types & terms.CREATURE, "only a creature adapts")
    return k.adapt(amount)


@G.rule("action", "amass <plain noun> <number>")
def _amass(_: Context, noun: NounPhrase, amount: Amount) -> Effect:
    require(len(noun.filter.subtypes) == 1, "that is no creature type")
    return k.amass(creature_types(noun.filter.subtypes), amount)


@G.rule("action", "support <COUNT>")
def _support(context: Context, count: int) -> Effect:
    creatures = s.creatures if context.is_spell else s.creatures.other
    return e.put_counters(
        1, context.new_target(s.target(creatures, count, up_to=True), True).in_play
    )
