"""Targets: how many there are, and how they must differ or agree."""

from dataclasses import replace
from typing import NamedTuple

from hydra_env.cards import terms
from hydra_env.cards.model import (
    MOST_TARGETS,
    Amount,
    Condition,
    EffectKind,
    Filter,
    Measure,
    Scope,
    Selector,
    Whose,
)
from hydra_env.cards.oracle.assembling import parts_of
from hydra_env.cards.oracle.context import Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.alternatives import like_last
from hydra_env.cards.oracle.rules.phrases.nouns import (
    NounPhrase,
    Qualifier,
    are_the_decks,
    could_be_this,
    other_than_this,
    qualified,
)
from hydra_env.cards.oracle.rules.phrases.references import together
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import X, that_much
from hydra_env.cards.vocabulary.arithmetic import exceeds, not_, sum_of
from hydra_env.cards.vocabulary.facts import is_not_among, shares


class Several(NamedTuple):
    """How many are taken. A `number` stands for `most`, and for `least` unless that is 0."""

    least: int = 1
    most: int = 1
    number: Amount | None = None

    def of(self, target: Selector) -> Selector:
        """So many of a target."""
        return replace(target, least=self.least, most=self.most, number=self.number)


ONE = Several()

G.add("how many", "<COUNT>", lambda count: (count, count))
G.add("how many", "up to <COUNT>", lambda count: (0, count))
G.means("how many", {"one or two": (1, 2), "one, two, or three": (1, 3)})
G.add("so many targets", "<how many>", lambda bounds: Several(*bounds))
G.means(
    "so many targets",
    {
        "any number of": Several(0, MOST_TARGETS),
        "one or more": Several(1, MOST_TARGETS),
        "x": Several(1, MOST_TARGETS, X),
        "up to x": Several(0, MOST_TARGETS, X),
    },
)
G.means("other", {"other": True})


@G.rule("so many targets", "up to that many")
def _up_to_that_many(context: Context) -> Several:
    if context.outer is not None and context.done and context.done == context.outer.done:
        step, slot = context.done[-1]
        is_counted = step.kind in (EffectKind.DISCARD, EffectKind.SACRIFICE) and slot
        require(is_counted, "it is not clear how much is meant")
        return Several(0, MOST_TARGETS, a.count(s.kept(slot)))
    require(context.that_much and not context.done, "it is not clear how much is meant")
    return Several(0, MOST_TARGETS, that_much)


def _earlier_targets(context: Context) -> list[Filter]:
    return [each.filter for each in context.targets[context.first_target :] if each.filter]


def _target(context: Context, noun: NounPhrase, several: Several = ONE, other: bool = False) -> Ref:
    """After a target that could be the same object, "another" means other than that one."""
    earlier = [wanted for wanted in _earlier_targets(context) if wanted.objects]
    could_repeat = any(f.overlap(wanted, noun.filter) for wanted in earlier)
    apart = other and bool(earlier) and (could_repeat or not could_be_this(context, noun.filter))
    noun = other_than_this(context, noun) if other and not apart else noun
    wanted, is_plural = noun.placed(), several.most > 1
    if are_the_decks(context, wanted, "Minotaur") and noun.of is None:
        wanted = replace(wanted, whose=Whose.YOU)
    require(wanted.zone not in (terms.HAND, terms.LIBRARY), "a hidden card cannot be a target")
    require(not is_plural or not noun.of_one_player, "they would all have to be one player's")
    require(noun.plural in (None, is_plural), "its number does not agree")
    scopes = {each.scope for each in parts_of([wanted, noun.of]) if isinstance(each, Selector)}
    is_early = scopes.isdisjoint((Scope.AFFECTED, Scope.KEPT)) or context.outer is not None
    require(is_early, "that is not known when the target is chosen")
    target = several.of(s.target(s.Noun(wanted), another=apart, of=noun.of))
    ref = context.new_target(target, plural=is_plural)
    if wanted.whose is Whose.OPPONENT and not is_plural:
        context.mention(player(s.controller_of(ref.selector)))
    return ref


G.rule("target", "target <noun>")(_target)


@G.rule("target", "(another|a second|a third) target <noun>")
def _another_target(context: Context, noun: NounPhrase) -> Ref:
    return _target(context, noun, other=True)


@G.rule("target", "[each of] <so many targets> [<other>] target <noun>")
def _targets(context: Context, several: Several, other: bool | None, noun: NounPhrase) -> Ref:
    is_one_players = noun.of_one_player and noun.kind == "card" and several.most > 1
    if is_one_players and noun.filter.whose is Whose.OPPONENT and not other:
        return _related_targets(context, several, replace(noun, of_one_player=False), _SAME_OWNER)
    return _target(context, noun, several, bool(other))


class Relation(NamedTuple):
    """A quality in which several targets must agree, or differ."""

    quality: str
    agree: bool = True


_SAME_OWNER = Relation("owner")
G.means(
    "relation",
    {
        "(controlled by the same (player|opponent)|with the same controller)": Relation(
            "controller"
        ),
        "(controlled by different players|with different controllers)": Relation(
            "controller", False
        ),
    },
)
G.add("relation", "that share a <quality>", Relation)
G.add("relation", "with different <quality>", lambda quality: Relation(quality, False))


@G.rule("target", "<so many targets> target <noun> <relation>")
def _related_targets(
    context: Context, several: Several, noun: NounPhrase, relation: Relation
) -> Ref:
    """The first is a target by itself, which the description of the others speaks of."""
    is_transitive = relation.agree and relation.quality in ("owner", "controller")
    require(several.most > 1 and (several.most == 2 or is_transitive), "they cannot be compared")
    require(several.number is None, "they cannot be counted")
    mentions, noun = context.mentions, replace(noun, plural=None)
    first = _target(context, noun, Several(min(several.least, 1)))
    alike = f.where(shares(relation.quality, first.selector))
    noun = noun.fitting(alike if relation.agree else f.opposite(alike))
    noun = noun.fitting(f.where(is_not_among(first.selector)))
    rest = _target(context, noun, Several(max(several.least - 1, 0), several.most - 1))
    context.mentions = mentions
    return context.mention(Ref(s.both(first.selector, rest.selector), first.filter, True))


@G.rule("target", "<so many targets> target <noun> from a (single|player's) graveyard")
def _from_one_graveyard(context: Context, several: Several, noun: NounPhrase) -> Ref:
    wanted = replace(noun.loose_card(), zone=terms.GRAVEYARD)
    placed = replace(noun, filter=wanted, is_placed=True)
    return _related_targets(context, several, placed, _SAME_OWNER)


LooseTarget = tuple[Several, NounPhrase]
G.add("loose target", "[<so many targets>] target <noun>", lambda n, noun: (n or ONE, noun))
G.chain("more loose targets", "[,] (and|and/or) <loose target>")
G.chain("more loose targets", ", <loose target> <more loose targets>")


@G.rule("members", "<loose target> <more loose targets>", fallback=True)
def _from_one_place(context: Context, first: LooseTarget, more: list[LooseTarget]) -> Ref:
    """Only the last says where they are: "target land card and target Elf card from ..."."""
    last = more[-1][1]
    require(first[1].kind == "card" and not first[1].is_placed, "it says that twice")
    targets = [first, *more]
    return together(context, [_target(context, like_last(noun, last), n) for n, noun in targets])


# Players, and what can be damaged

_DAMAGEABLE = s.creatures.and_players.and_planeswalkers


@G.rule("anything", "any [<other>] target", "target creature or player [<other>]")
def _any_target(context: Context, other: bool | None) -> Ref:
    if other and not _earlier_targets(context):
        rivals = [ref for ref in context.mentions if not ref.is_player and not ref.is_this]
        rivals = rivals or [context.this]
        require(len(rivals) == 1 and not context.is_spell, "it is not clear what it is other than")
        wanted = _DAMAGEABLE.where(is_not_among(rivals[0].known))
        return context.new_target(s.target(wanted))
    return context.new_target(replace(s.any_target, distinct=bool(other)))


@G.rule("anything", "any target that <trait>")
def _any_target_that(context: Context, trait: Filter) -> Ref:
    """A player has no types, and is dealt damage as a permanent is."""
    assert s.any_target.filter is not None
    asked = (
        trait
        if set(f.asked(trait)) == {"where"}
        else f.where(not_(f.fits(s.candidate, f.opposite(trait))))
    )
    return context.new_target(s.target(s.Noun(f.narrowed(s.any_target.filter, asked))))


@G.rule("anything", "another target", "a (second|third) target")
def _any_other_target(context: Context) -> Ref:
    require(_earlier_targets(context), "it is not clear what it is other than")
    return _any_target(context, True)


@G.rule(
    "anything", "each of <so many targets> [<other>] targets", "<so many targets> [<other>] target"
)
def _any_targets(context: Context, several: Several, other: bool | None) -> Ref:
    require(not other or _earlier_targets(context), "it is not clear what it is other than")
    target = replace(several.of(s.any_target), distinct=bool(other))
    return context.new_target(target, plural=several.most > 1)


G.means("player kind", {"player": s.players, "opponent": s.opponents})
G.means("player kinds", {"players": s.players, "opponents": s.opponents})
G.means(
    "mixed kind",
    {
        "player or battle": s.players,
        "opponent or battle": s.opponents,
        "permanent or opponent": s.permanents.and_players.either(s.permanents, s.opponents),
        "creature or opponent": s.creatures.and_players.either(s.creatures, s.opponents),
        "player or planeswalker": s.players.and_planeswalkers,
        "opponent or planeswalker": s.players.and_planeswalkers.either(
            s.opponents, s.planeswalkers
        ),
        "creature, (planeswalker, or player|player, or planeswalker)": _DAMAGEABLE,
        "(permanent or player|player or permanent)": s.permanents.and_players,
    },
)


@G.rule("anything", "target <mixed kind>")
@G.rule("one player", "target <player kind> [<who fact>]")
def _target_player(context: Context, players: s.Noun, fact: Condition | None = None) -> Ref:
    return context.new_target(s.target(players.where(fact) if fact else players))


@G.rule("one player", "another target <player kind>")
def _another_player(context: Context, players: s.Noun) -> Ref:
    require(
        any(each.players for each in _earlier_targets(context)), "it is not clear who is left out"
    )
    return context.new_target(s.target(players, another=True))


@G.rule("one player", "up to one target <player kind>")
def _up_to_one_player(context: Context, players: s.Noun) -> Ref:
    return context.new_target(s.target(players, up_to=True))


@G.rule("players", "[each of] <so many targets> target <player kinds> [each]")
def _target_players(context: Context, several: Several, players: s.Noun) -> Ref:
    return context.new_target(several.of(s.target(players)), plural=True)


@G.rule(
    "target", "<so many targets> target <noun> with total <measure> <number> or less [<qualifiers>]"
)
def _within_a_total(
    context: Context,
    several: Several,
    noun: NounPhrase,
    measure: Measure,
    most: Amount,
    qualifiers: list[Qualifier] | None,
) -> Ref:
    """Each is asked about together with those that were chosen before it."""
    earlier = Amount(1, measure, Selector(Scope.EARLIER_TARGET, slot=len(context.targets)))
    total = sum_of(earlier, Amount(1, measure, s.candidate))
    fits = (
        a.at_most(most.times, total) if most.measure is Measure.ONE else exceeds(most, total, by=0)
    )
    return _target(context, qualified(noun, qualifiers).fitting(f.where(fits)), several)


@G.rule("target", "target exiled <simple noun>", fallback=True)
def _exiled_target(context: Context, noun: NounPhrase) -> Ref:
    wanted = replace(noun.loose_card(), zone=terms.EXILE)
    return _target(context, replace(noun, filter=wanted, is_placed=True))
