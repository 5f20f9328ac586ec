"""What activating and casting can cost, and what makes a spell cheaper."""

from dataclasses import fields, replace

from hydra_env.cards import terms
from hydra_env.cards.model import NO_COST, Amount, Condition, Cost, Whose
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.amounts import countable, for_each
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import cost
from hydra_env.cards.vocabulary.casting import CastingOption
from hydra_env.cards.vocabulary.kinds import costs_less

G.add("cost part", "<MANA>", cost)
G.means("cost part", {"{T}": cost("T")})
G.add("cost part", "pay <COUNT> life", lambda life: cost(life=life))
G.add("cost part", "discard <fixed count> (card|cards)", lambda count: cost(discard=count))
G.add(
    "cost part",
    "remove <fixed count> <counter> from (~|it)",
    lambda count, kind: cost(counters=count, counter=countable(kind)),
)


def _source_leaves(context: Context, price: Cost) -> Cost:
    context.mention(context.this)
    context.forget(lambda ref: ref.is_this)
    return price


@G.rule("cost part", "sacrifice ~", "[and] sacrifice it")
def _sacrifice_this(context: Context) -> Cost:
    return _source_leaves(context, cost(sacrifice=s.this))


@G.rule("cost part", "exile ~")
def _exile_this(context: Context) -> Cost:
    return _source_leaves(context, cost(exile_this=True))


@G.rule("cost part", "sacrifice <one>")
def _sacrifice(context: Context, noun: NounPhrase) -> Cost:
    require(
        noun.kind == "permanent" and noun.filter.whose in (Whose.ANYONE, Whose.YOU),
        "that is not yours",
    )
    context.sacrificed = Ref(s.affected, noun.filter, slot=1)
    context.times_affected += 1
    return cost(sacrifice=s.Noun(noun.alone()))


def _both(first: Cost, second: Cost | None) -> Cost:
    for field in fields(Cost) if second is not None else ():
        value, usual = getattr(second, field.name), getattr(NO_COST, field.name)
        if value != usual:
            require(getattr(first, field.name) == usual, "it has two costs of one kind")
            first = replace(first, **{field.name: value})
    return first


G.add("cost", "<cost part> [(,|and) <cost>]", _both)


@G.rule("cost part", "discard ~")
def _discard_this(context: Context) -> Cost:
    context.zone = terms.HAND
    return _source_leaves(context, cost(discard_this=True))


@G.rule("cost part", "exile ~ from your graveyard")
def _exile_from_graveyard(context: Context) -> Cost:
    context.zone = terms.GRAVEYARD
    return _source_leaves(context, cost(exile_this=True))


G.add("some", "<one>", lambda noun: (1, noun))
G.add("some", "<COUNT> <several>", lambda count, noun: (count, noun))


@G.rule("cost part", "tap <some>")
def _tap(context: Context, some: tuple[int, NounPhrase]) -> Cost:
    wanted = some[1].alone()
    require(
        wanted.whose is Whose.YOU and wanted.not_status & terms.TAPPED, "you could not tap that"
    )
    context.mention(UNKNOWN_CARD)
    wanted = replace(wanted, not_status=wanted.not_status & ~terms.TAPPED)  # the cost says that
    return cost(tap=s.Noun(wanted), tap_count=some[0])


@G.rule("cost part", "exile <some>")
def _exile(context: Context, some: tuple[int, NounPhrase]) -> Cost:
    wanted = some[1].alone()
    require((wanted.zone, wanted.whose) == (terms.GRAVEYARD, Whose.YOU), "a cost cannot exile that")
    context.mention(replace(UNKNOWN_CARD, filter=replace(wanted, zone=terms.EXILE)))
    context.times_affected += 1
    return cost(exile=s.Noun(wanted), exile_count=some[0])


def _discount(
    generic: int, each: Amount | None, condition: Condition | None
) -> list[CastingOption]:
    return [costs_less(for_each(Amount(generic), each), if_=condition)]


G.add("discount", "~ costs <GENERIC> less to cast [for each <each>] [if <condition>]", _discount)
G.add(
    "discount",
    "if <condition> , ~ costs <GENERIC> less to cast",
    lambda c, n: _discount(n, None, c),
)
G.add(
    "discount", "~ costs {X} less to cast, where x is <amount>", lambda amount: [costs_less(amount)]
)
