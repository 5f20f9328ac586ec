"""More ways to say how many: halves and thirds, a choice of dice, odd or even."""

import re
from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.model import (
    Ability,
    Amount,
    Condition,
    Cost,
    Counter,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Range,
    Selector,
)
from hydra_env.cards.oracle.assembling import effects_in, parts_of, rewritten
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.abilities.lines import activated_ability
from hydra_env.cards.oracle.rules.effects.piles import SoughtCards
from hydra_env.cards.oracle.rules.effects.players import add_player_action
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.oracle.rules.instructions.payments import price_of
from hydra_env.cards.oracle.rules.instructions.sentences import speaks_of_x, where_x_is
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Qualifier
from hydra_env.cards.oracle.rules.phrases.targets import Several
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import changes as c
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Instruction
from hydra_env.cards.vocabulary.arithmetic import (
    all_hold,
    difference,
    equals,
    exceeds,
    not_,
    one_if,
    parity_of,
    part_of,
    product_of,
    sum_of,
)

_ODD = "odd chosen"  # a note


@G.rule("rounding as said", "<here>", fallback=True)
def _rounded_each_time(context: Context, _: None) -> bool:
    """The card's last sentence says which way."""
    found = re.search(r"Round (up|down) each time", context.text)
    require(found, "nothing says how it is rounded")
    return bool(found and found[1] == "up")


G.same("rounding", "<rounding as said>")
G.same("rounded", "<rounding as said>")
G.means("amendment", {"round (up|down) each time": Amendment(lambda before: before)})
G.add("life", "half x life <rounding>", lambda up: part_of(a.X, up=up))
G.add("cards", "half x cards <rounding>", lambda up: part_of(a.X, up=up))
G.add(
    "made",
    "half x <token> <rounding>",
    lambda token, up: lambda who: e.create(token, part_of(a.X, up=up), who=who),
)
G.add(
    "cards",
    "<count> (card|cards) plus an additional card for each <each>",
    sum_of,
)
add_player_action(
    "lose a third of (your|their) life <rounding>",
    lambda up, who: e.as_each(who, e.lose_life(part_of(a.life_of(s.you), 3, up=up))),
)
G.add(
    "action",
    "you gain life and draw cards equal to <its> <size>",
    lambda ref, size: e.all_of(*(act(Amount(1, size, ref.known)) for act in (e.gain_life, e.draw))),
)
G.add(
    "cards to find",
    "a number of <plural> equal to <amount>",
    lambda noun, number: (s.Noun(noun.loose_card()), number, False),
)


@G.rule("optional", "you may pay {X} , where x is less than or equal to <amount>")
def _pay_up_to(_: Context, most: Amount) -> Effect:
    choice = e.choose_quality("number", limit=most), e.note("x", facts.noted("number"))
    return e.all_of(*choice, e.pay(s.you, "X"))


@G.rule("optional", "you may pay one or more {E}")
def _pay_some_energy(context: Context) -> Effect:
    """Choosing 0 is declining."""
    require(not context.card.cost.x, "it is not clear what X is")
    context.that_much, context.paid = True, True
    choice = e.choose_quality("number", limit=facts.counters_on(s.you, Counter.ENERGY))
    payment = price_of(
        e.choose(s.players.yours.where(a.at_least(1, a.X))),
        e.put_counters(a.times(-1, a.X), s.you, Counter.ENERGY),
        e.note("that much", a.X),
    )
    return e.all_of(
        choice, e.note("x", facts.noted("number")), replace(payment, how=model.MANDATORY)
    )


@G.rule("action", "roll two <DIE> and choose one result")
def _roll_two(context: Context, sides: int) -> Effect:
    context.that_much = context.this_way = False
    rolls = [
        e.all_of(e.roll(sides), e.note(name, facts.noted("roll"))) for name in ("first", "second")
    ]

    def taking(one: str, other: str) -> Effect:
        return e.all_of(e.note("other roll", facts.noted(other)), e.note("roll", facts.noted(one)))

    return e.all_of(*rolls, e.one_of(taking("first", "second"), taking("second", "first")))


@G.rule("term", "the other result")
def _other_result(context: Context) -> Amount:
    require("choose one result" in context.text, "nothing has been rolled")
    return facts.noted("other roll")


@G.rule("action", "choose odd or even")
def _choose_parity(context: Context) -> Effect:
    holder = s.this if context.is_entering else None
    return e.one_of(e.note(_ODD, 1, holder), e.note(_ODD, 0, holder))


@G.rule("having", "<measure> of the chosen quality")
def _of_that_parity(context: Context, measure: Measure) -> Filter:
    require("odd or even" in context.text and not context.is_granted, "none was chosen")
    return f.where(equals(parity_of(Amount(1, measure, s.candidate)), facts.noted(_ODD)))


G.add(
    "having",
    "<measure> <NUMBER> or <NUMBER>",
    lambda measure, *both: f.united([Filter(ranges=(Range(measure, n, n),)) for n in both]),
    fallback=True,
)
G.add(
    "being",
    "<PLAIN SIZE>",
    lambda size: s.creatures.power(*[int(size[0])] * 2).toughness(*[int(size[1])] * 2).filter,
)
_UNEVEN = f.where(not_(equals(a.power_of(s.candidate), a.toughness_of(s.candidate))))
G.means("qualifier", {"whose power and toughness aren't equal": lambda noun: noun.fitting(_UNEVEN)})


@G.rule("amendment", "if <condition> , search your library for <sought cards> instead of <COUNT>")
@G.rule(
    "amendment",
    "if <condition> , put <sought cards> from among the revealed cards into your hand instead of"
    " <COUNT>",
)
def _more_of_them(_: Context, condition: Condition, wanted: SoughtCards, usual: int) -> Amendment:
    noun, number, up_to = wanted

    def is_it(part: object) -> bool:
        is_taking = isinstance(part, Effect) and part.kind in (EffectKind.SEARCH, EffectKind.CHOOSE)
        return isinstance(part, Effect) and is_taking and noun.filter in parts_of(part.what)

    def amend(before: Effect) -> Effect:
        found = [each for each in effects_in(before) if is_it(each)]
        is_alike = (
            len(found) == 1 and found[0].amount == Amount(usual) and found[0].how & model.UP_TO
        )
        require(is_alike and up_to, "it is not clear what it replaces")
        more = a.plus(usual, product_of(one_if(condition), difference(number, usual)))
        whole: Effect = rewritten(
            before, lambda it: replace(it, amount=more) if is_it(it) else None
        )
        return whole

    return Amendment(amend)


@G.rule("action", "choose any target , then choose another target for each time ~ was kicked")
def _targets_by_kicks(context: Context, wanted: Selector = s.any_target) -> Effect:
    require("Multikicker" in context.text and context.is_spell, "it is not kicked")
    target = Several(1, model.MOST_TARGETS, a.plus(1, facts.noted("kicker"))).of(wanted)
    return e.keep(context.new_target(target, plural=True).selector)


@G.rule(
    "action",
    "choose target <singular> , then choose another target <singular> for each time ~ was kicked",
)
def _such_targets_by_kicks(context: Context, first: NounPhrase, other: NounPhrase) -> Effect:
    require(first == other and first.kind == "permanent", "they are other targets")
    return _targets_by_kicks(context, s.target(s.Noun(first.alone())))


@G.rule(
    "activated",
    "<cost parts> : <instructions> x is the mana value of (that|the exiled) card .",
)
def _x_of_the_exiled(context: Context, parts: list[Cost], instruction: Instruction) -> Ability:
    require("exiled" in context.links, "it has exiled nothing")
    ability = activated_ability(context, parts, instruction, None)
    cards = s.exiled_with_this
    is_it = all_hold(a.there_is(cards), equals(a.X, a.mana_value_of(cards)))
    require(ability.cost.mana.x and len(ability.modes) == 1, "its cost has no X")
    return replace(ability, modes=(replace(ability.modes[0], condition=is_it),))


G.add(
    "having",
    "<measure> <NUMBER> , <NUMBER> , or <NUMBER>",
    lambda measure, *each: f.united([Filter(ranges=(Range(measure, n, n),)) for n in each]),
    fallback=True,
)


@G.rule("qualifier", "you already control")
def _already_yours(context: Context) -> Qualifier:
    """What is entering is not yet found."""
    require("enters with" in context.text, "nothing is entering")
    return lambda noun: noun.narrowed(whose=model.Whose.YOU)


@G.rule(
    "amendment",
    "if two or more (cards|creatures|permanents) are tied for (greatest|least|lowest) <measure> ,"
    " you choose one of them",
)
def _ties_are_chosen(_: Context, __: Measure) -> Amendment:
    def amend(before: Effect) -> Effect:
        choices = [each for each in effects_in(before) if each.kind is EffectKind.CHOOSE]
        require([each.by for each in choices] == [s.you], "nothing is chosen")
        return before

    return Amendment(amend)


@G.rule("each", "1 life lost this way", fallback=True)
def _each_life_lost(context: Context) -> Amount:
    is_loss = any(step.kind is EffectKind.LOSE_LIFE for step, _ in context.done[-1:])
    require(context.this_way and is_loss, "it is not clear how much is meant")
    return a.that_much


@G.rule("action", "choose a permanent type")
def _choose_permanent_type(context: Context) -> Effect:
    require(context.is_spell, "its other abilities may ask")
    kinds = (terms.ARTIFACT, terms.CREATURE, terms.ENCHANTMENT, terms.LAND, terms.PLANESWALKER)
    return e.one_of(*(e.note("card type", bit) for bit in kinds))


@G.rule("action", "have your life total become <amount>")
def _have_life_become(_: Context, total: Amount) -> Effect:
    life = a.life_of(s.you)
    losing = e.lose_life(difference(life, total))
    return e.if_(exceeds(total, life), e.gain_life(difference(total, life)), otherwise=losing)


G.add(
    "clause",
    "your life total is at least <NUMBER> greater than your starting life total",
    lambda more: exceeds(a.life_of(s.you), facts.starting_life(), by=more),
)


@G.rule("clause", "no cards are in that graveyard")
def _graveyard_is_empty(context: Context) -> Condition:
    is_one = [each.filter and each.filter.zone for each in context.targets] == [terms.GRAVEYARD]
    require(is_one and context.targets[0].most == 1, "it is not clear what is meant")
    owner = s.owner_of(Selector(model.Scope.EARLIER_TARGET, slot=0))
    return a.there_is_no(s.cards.in_graveyard.of(owner))


G.add(
    "clause",
    "your life total is <comparison> half your starting life total",
    lambda compare: compare(a.times(2, a.life_of(s.you)), facts.starting_life()),
    fallback=True,
)
G.means("cards", {"another card": Amount(1)})
G.add(
    "predicate",
    "(gets|get) twice <BONUS>",
    lambda bonus: [c.gets(*(a.times(2, size) for size in bonus))],
)


@G.rule("full sentence", "<sentence> , where x is <amount> as you activate this ability")
def _x_of_the_targets(context: Context, sentence: Effect, amount: Amount) -> Effect:
    require(not speaks_of_x(sentence), "it would have to be remembered")
    return where_x_is(context, sentence, amount)


@G.rule("optional", "you may discard one or more <plural>")
def _discard_some(context: Context, noun: NounPhrase) -> Effect:
    choice = e.choose_any_number(s.Noun(noun.loose_card()).in_hand.yours)
    return _some_or_none(context, choice, model.TO_DISCARD, e.discard(0, s.affected))


@G.rule("optional", "you may sacrifice one or more <plural>", fallback=True)
def _sacrifice_some(context: Context, noun: NounPhrase) -> Effect:
    choice = e.choose_any_number(s.Noun(noun.narrowed(whose=model.Whose.YOU).alone()))
    return _some_or_none(context, choice, model.TO_SACRIFICE, e.sacrifice(s.affected))


def _some_or_none(context: Context, choice: Effect, how: int, use: Effect) -> Effect:
    """Choosing none is declining."""
    context.forget_affected()
    use = e.keeping(context.new_slot(), use)
    context.done, context.that_much = [*context.done, (use, use.into)], False
    return e.all_of(replace(choice, how=choice.how | how), use)
