"""Dealing damage, fighting, and preventing damage."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Effect, Measure, Scope, Selector
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import power_of


@G.rule("source", "~")
def _this(context: Context) -> Ref:
    """The source is not noted as a mention, so an "it" that takes the damage is something else."""
    return _source(context, context.this)


@G.rule("source", "<host>", "<that>", "<target>", "<it>")
def _source(context: Context, ref: Ref) -> Ref:
    context.says_its = False
    return ref


def _recipient(ref: Ref) -> Selector:
    wanted = ref.filter
    can_be_hurt = not wanted.objects or wanted.types & terms.CREATURE
    require(can_be_hurt, "only creatures and players take damage")
    return ref.within(terms.BATTLEFIELD)


for _part in ("<objects>", "<anything>", "<players>", "<you>"):
    G.add("recipient", _part, _recipient)


def _recipients(first: Selector, second: Selector | None) -> list[Selector]:
    """Where it can, it makes one selector of "each creature and each player"."""
    if second is None:
        return [first]
    for creatures, players in ((first, second), (second, first)):
        if creatures.scope is players.scope is Scope.EACH and creatures.of is None:
            assert creatures.filter
            assert players.filter
            if not players.filter.objects and creatures.filter.whose is players.filter.whose:
                return [replace(creatures, filter=replace(creatures.filter, players=True))]
    return [first, second]


G.add("recipients", "<recipient> [and <recipient>]", _recipients)

Damage = tuple[Amount, list[Selector]]

G.add(
    "damage",
    "<number> damage to <recipients> [for each <each>]",
    lambda amount, whom, each: (for_each(amount, each), whom),
)
G.add("damage", "damage equal to <amount> to <recipients>", lambda amount, whom: (amount, whom))
G.add("damage", "damage to <recipients> equal to <amount>", lambda whom, amount: (amount, whom))


@G.rule(
    "action",
    "<source> deals damage equal to its power to <recipients>",
    "<source> deals damage to <recipients> equal to its power",
    "have <source> deal damage equal to its power to <recipients>",
)
def _deals_its_power(context: Context, source: Ref, whom: list[Selector]) -> Effect:
    require(source.filter.types & terms.CREATURE, "only a creature has power")
    return _deal(context, source, (power_of(source.known), whom))


def _deal(context: Context, source: Ref, *damages: Damage | None) -> Effect:
    require(source.is_single, "each would deal its own")
    effects = [
        e.damage(amount, whom, by=source.known)
        for amount, recipients in filter(None, damages)
        for whom in recipients
    ]
    for effect in effects if context.says_its else ():  # "its" could be the source's
        of = effect.amount.of
        is_another = of is not None and of != source.known and of.scope is not Scope.EACH
        could_be = source.filter.types & terms.CREATURE or of == effect.what
        require(not (is_another and could_be), "it is not clear whose is meant")
    require(
        all(each.by != each.what or each.by == s.this for each in effects),
        "it is not clear what is meant",
    )
    reuses = any(each.amount.measure is Measure.THAT_MUCH for each in effects[1:])
    require(not reuses, "it is not clear how much is meant")
    return e.at_once(*effects)


G.rule(
    "action",
    "<source> [also] deals <damage> [[,] and <damage>]",
    "have <source> deal <damage> [and <damage>]",
)(_deal)


@G.rule("action", "<source> deals damage to itself equal to its power")
def _deals_its_power_to_itself(_: Context, source: Ref) -> Effect:
    return e.damage(power_of(source.known), _recipient(source), by=source.known)


@G.rule("action", "<source> deals <number> damage to itself")
def _deals_to_itself(_: Context, source: Ref, amount: Amount) -> Effect:
    return e.damage(amount, _recipient(source), by=source.known)


@G.rule("action", "<source> fights <objects>", "have <source> fight <objects>")
def _fight(_: Context, first: Ref, second: Ref) -> Effect:
    require(first.is_single and second.is_single and first != second, "a fight is between two")
    return e.fight(first.in_play, second.in_play)


@G.rule("action", "prevent the next <number> damage that would be dealt to <recipient> this turn")
def _prevent(_: Context, amount: Amount, whom: Selector) -> Effect:
    return e.prevent(amount, whom)


G.means("action", {"prevent all combat damage that would be dealt this turn": e.fog})
