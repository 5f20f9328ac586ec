"""Adding mana: mana abilities, effects that add it, and permanents that make more of it."""

from dataclasses import dataclass, replace
from itertools import combinations, combinations_with_replacement

from hydra_env.cards import model, terms
from hydra_env.cards.mana import pack
from hydra_env.cards.model import (
    WHEN_SPENT,
    Ability,
    Amount,
    Condition,
    Cost,
    Effect,
    EffectKind,
    Measure,
    Scope,
    Selector,
    Static,
    Whose,
    Yield,
)
from hydra_env.cards.oracle.assembling import (
    effects_in,
    has_x,
    kept_slots,
    linked,
    parts_of,
    rewritten,
    target_slots,
)
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.paying import whole_cost
from hydra_env.cards.oracle.rules.abilities.limits import Limits, limited
from hydra_env.cards.oracle.rules.abilities.lines import Terms, on_terms
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import activated, only_for, with_rider
from hydra_env.cards.vocabulary.arithmetic import not_, one_if
from hydra_env.cards.vocabulary.kinds import emblem
from hydra_env.cards.vocabulary.rule_changes import forbids, more_mana

_COLOURS = tuple("WUBRG")
_ONE = Amount(1)
_MOST_WAYS = 15  # two mana in any combination of colours


@dataclass(frozen=True)
class Added:
    """Mana to add: one of some ways, or one mana of some kinds, so many times over."""

    ways: tuple[str, ...] = ()
    times: Amount = _ONE
    kinds: Amount | None = None  # a mask that the game decides
    is_mixed: bool = False  # the choice is made afresh each time

    @property
    def yields(self) -> tuple[Yield, ...]:
        """Its ways, for a mana ability."""
        ways, times = self.ways, self.times
        if self.is_mixed:
            require(
                times.measure is Measure.ONE and times.times < _MOST_WAYS, "it has too many ways"
            )
            ways, times = (
                tuple(map("".join, combinations_with_replacement(ways, times.times))),
                _ONE,
            )
            require(len(ways) <= _MOST_WAYS, "it has too many ways")
        varying = [Yield(0, times, self.kinds)] if self.kinds else []
        return (*(Yield(pack(way), times) for way in ways), *varying)

    @property
    def effect(self) -> Effect:
        """The same as an effect."""
        times = _ONE if self.is_mixed else self.times
        options = [e.add_mana(way, times) for way in self.ways]
        if self.kinds is not None:
            require(self.kinds == facts.chosen_colour, "only a mana ability can add that")
            bits = ((1 << at, letter) for at, letter in enumerate(_COLOURS))
            cases = (e.if_(Condition(self.kinds, n, n), e.add_mana(c, times)) for n, c in bits)
            options.append(e.all_of(*cases))
        one = options[0] if len(options) == 1 else e.one_of(*options)
        return e.repeat(self.times, one) if self.is_mixed else one


def _so_much(one: Added, number: Amount) -> Added:
    if one.ways and not one.is_mixed and number.measure is Measure.ONE:
        return Added(tuple(way * number.times for way in one.ways))
    return replace(one, times=number)


def _for_each(one: Added, each: Amount) -> Added:
    require(one.kinds in (None, facts.chosen_colour), "each could be of another colour")
    return replace(one, times=each, is_mixed=bool(one.ways))


G.list_of("ways", "LETTERS", "or")
G.add("mana", "<ways>", lambda ways: Added(tuple(ways)))
G.add(
    "mana",
    "<ways> for each <each>",
    lambda ways, each: Added(tuple(ways), each, is_mixed=len(ways) > 1),
)
G.add("mana", "<number> <LETTERS>", lambda number, way: Added((way,), number))
G.add("mana", "an amount of <LETTERS> equal to <amount>", lambda way, number: Added((way,), number))
G.add(
    "mana",
    "<LETTERS> or one mana of the chosen color",
    lambda way: Added((way,), kinds=facts.chosen_colour),
)
G.add("mana", "<number> mana <of colours>", lambda number, one: _so_much(one, number))
G.add("mana", "one mana <of colours> for each <each>", _for_each)
G.add("mana", "an amount of mana <of colours> equal to <amount>", _so_much)
G.means(
    "mana", {"two mana of different colors": Added(tuple(map("".join, combinations(_COLOURS, 2))))}
)

G.chain("mix", "<LETTERS> [(,|[,] and/or) <mix>]")
G.add("of colours", "in any combination of <mix>", lambda ways: Added(tuple(ways), is_mixed=True))
G.means(
    "of colours",
    {
        "of any (color|one color)": Added(_COLOURS),
        "in any combination of colors": Added(_COLOURS, is_mixed=True),
        "of the chosen color": Added(kinds=facts.chosen_colour),
        "of any color in your commander's color identity": Added(kinds=facts.commander_identity),
        "of any of ~ 's colors": Added(kinds=facts.colours_among(s.this)),
    },
)
G.means("mana quality", {"color": False, "type": True})
G.add(
    "of colours",
    "of any <mana quality> that <one> could produce",
    lambda types, noun: Added(kinds=facts.producible_by(noun.each(), colourless=types)),
)
G.add(
    "of colours",
    "of any color among <several>",
    lambda noun: Added(kinds=facts.colours_among(noun.each())),
)


@G.rule("of colours", "of that color")
def _of_that_colour(context: Context) -> Added:
    has_chosen = any(
        each.kind is EffectKind.NAME or each.name == "colour" for each, _ in context.done
    )
    require(has_chosen, "no colour has been chosen")
    return Added(kinds=facts.chosen_colour)


@G.rule("of colours", "of any of the exiled (card's|cards') colors")
def _of_exiled_colours(context: Context) -> Added:
    require(not context.is_granted and not context.done, "it has exiled nothing")
    context.links.add("exiled")
    return Added(kinds=facts.colours_among(s.exiled_with_this))


@G.rule("action", "you add <mana>")
@G.rule("action", "add [an additional] <mana>", fallback=True)
def _add(context: Context, added: Added) -> Effect:
    require(not context.events & terms.TAPPED_FOR_MANA, "it is a mana ability")
    return added.effect


@G.rule("sentence", "for each color among <several> , add one mana of that color")
def _add_each_colour(_: Context, noun: NounPhrase) -> Effect:
    among = s.Noun(noun.alone())
    require(not among.filter.colours, "it says that twice")
    has = (a.there_is(among.coloured(1 << at)) for at in range(len(_COLOURS)))
    return e.all_of(*map(e.if_, has, map(e.add_mana, _COLOURS)))


G.means(
    "mana span",
    {"until end of turn": model.THIS_TURN, "until end of combat": model.UNTIL_END_OF_COMBAT},
)


@G.rule("amendment", "<mana span> , (you|they) don't lose this mana as steps [and phases] end")
def _mana_lasts(_: Context, span: int) -> Amendment:
    def lasting(part: object) -> Effect | None:
        is_mana = isinstance(part, Effect) and part.kind is EffectKind.ADD_MANA
        return replace(part, how=span) if isinstance(part, Effect) and is_mana else None

    def amend(before: Effect) -> Effect:
        after: Effect = rewritten(before, lasting)
        require(after != before, "no mana is added")
        return after

    return Amendment(amend)


G.means("mana keepers", {"you": s.you, "players": s.selector(s.players)})
G.means("unspent mana", {"unspent mana": tuple(terms.LOSING_MANA)})
for _colour, _name in zip(terms.COLOUR_NAMES, terms.LOSING_MANA):
    G.means("unspent mana", {f"unspent {_colour} mana": (_name,)})
G.add(
    "ability",
    "<mana keepers> don't lose <unspent mana> as steps and phases end .",
    lambda who, names: [forbids(name, who) for name in names],
)


# Mana abilities
G.same("adding", "add <mana> .")


@G.rule("adding", "add <mana> , where x is <amount> .")
def _adding_x(_: Context, added: Added, number: Amount) -> Added:
    require(added.times == a.X, "X is not used")
    return replace(added, times=number)


def _is_known_beforehand(number: Amount) -> bool:
    """Whether the amount is the same before the cost is paid, when payments look at it."""
    uses_cost = kept_slots(number) or s.affected in parts_of(number)
    is_noted = any(getattr(each, "name", "") == "removed" for each in parts_of(number))
    return not (uses_cost or is_noted or has_x(number) or target_slots(number))


@G.rule("activated", "<cost parts> : <adding> [<spent>] [<paragraphs>] [<terms>]")
def _mana_ability(
    context: Context,
    parts: list[Cost],
    added: Added,
    spent: tuple[s.Noun | None, Effect | None] | None,
    rider: Effect | None,
    given: Terms | None,
) -> Ability:
    limits = (given and given[0]) or Limits()
    is_usual = not (limits.as_sorcery or limits.as_instant) and context.zone == terms.BATTLEFIELD
    require(is_usual and not context.targets, "payments cannot use it")
    has_own_x = any(each.mana.x or each.has_x for each in parts)
    is_known = _is_known_beforehand(added.times) or whole_cost(parts).sacrifice is not None
    require(is_known and not has_own_x and not has_x(added.times), "nothing says how much")
    price = whole_cost(parts, kept_slots([rider, added.times]))
    ability = replace(activated(price), yields=added.yields)
    if rider is not None:
        require(
            all(each.kind is not EffectKind.ADD_MANA for each in effects_in(rider)), "it adds more"
        )
        whole = linked(context, rider, False)
        assert isinstance(whole, Effect)
        ability = with_rider(ability, whole)
    spend_on, on_spending = spent or (None, None)
    if on_spending is not None:
        require(rider is None, "it is not clear what its mana sets off")
        ability = replace(with_rider(ability, on_spending), name=WHEN_SPENT)
    return on_terms(context, only_for(ability, spend_on) if spend_on else ability, given)


@G.rule("ability", "<cost> : <adding> if <condition> , (add <mana> instead|instead add <mana>) .")
def _adding_instead(
    context: Context, price: Cost, usual: Added, condition: Condition, *better: Added | None
) -> list[Ability]:
    """More of the same mana is one ability whose amount varies, so that payments can use it."""
    other = better[0] or better[1]
    assert other is not None
    is_plain = not (price.mana.x or price.has_x or price.steps or price.sacrifice)
    is_known = _is_known_beforehand(one_if(condition)) and _is_known_beforehand(other.times)
    require(is_plain and is_known and context.zone == terms.BATTLEFIELD, "nothing says how much")
    ability, factor = (
        replace(activated(price), yields=usual.yields),
        len(other.ways[0]) if other.ways else 0,
    )
    if usual.times == _ONE and other == Added(tuple(way * factor for way in usual.ways)):
        times = a.plus(1, a.times(factor - 1, one_if(condition)))
        return [replace(ability, yields=replace(usual, times=times).yields)]
    return [
        limited(ability, Limits((not_(condition),))),
        limited(replace(ability, yields=other.yields), Limits((condition,))),
    ]


@G.rule("ability", "<cost> : <adding> if <condition> , add <COUNT> mana of that type instead .")
def _adding_more(
    context: Context, price: Cost, usual: Added, condition: Condition, count: int
) -> list[Ability]:
    return _adding_instead(
        context, price, usual, condition, replace(usual, times=Amount(count)), None
    )


# Triggered mana abilities
def _of_yours(noun: NounPhrase) -> Selector:
    return noun.narrowed(whose=Whose.YOU).each()


G.add(
    "tapping for mana", "<host> is tapped for mana , its controller adds", lambda ref: ref.in_play
)
G.add("tapping for mana", "<one> is tapped for mana , its controller adds", NounPhrase.each)
G.add("tapping for mana", "a player taps <one> for mana , that player adds", NounPhrase.each)
G.add("tapping for mana", "you tap <one> for mana , add", _of_yours)


@G.rule("more mana", "whenever <tapping for mana> an additional <mana>")
def _more_mana(_: Context, sources: Selector, added: Added) -> list[Static]:
    require(added.times.measure is Measure.ONE, "that much cannot be added")
    if len(added.ways) == 1 and added.kinds is None:
        return [more_mana(sources, added.ways[0] * added.times.times)]
    is_any = added.ways == _COLOURS and (added.is_mixed or added.times == _ONE)
    require(is_any or not added.ways, "that cannot be added")
    return [more_mana(sources, kinds=added.kinds or Amount(terms.ALL_COLOURS))] * added.times.times


G.add(
    "more mana",
    "whenever <tapping for mana> one mana of any type that (land|permanent) produced",
    lambda sources: [more_mana(sources)],
)
G.same("ability", "<more mana> .")


@G.rule("sentence", "until end of turn , <more mana>")
def _more_mana_this_turn(_: Context, statics: list[Static]) -> Effect:
    require(all(each.who.scope is Scope.EACH for each in statics), "it may change")
    return e.lasting(e.get_emblem(emblem("More mana", *statics)), 0)
