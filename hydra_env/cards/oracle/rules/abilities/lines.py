"""Activated abilities, quoted abilities, and the whole lines of a card."""

import re
from dataclasses import replace
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.mana import Mana, mana
from hydra_env.cards.model import NO_COST, Ability, Amount, Condition, Cost, EffectKind, Static
from hydra_env.cards.oracle.assembling import (
    effects_in,
    has_x,
    kept_slots,
    linked,
    parts_of,
    target_slots,
)
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.paying import whole_cost
from hydra_env.cards.oracle.reading import read
from hydra_env.cards.oracle.rules.abilities.limits import Limits, XLimit, giver_of, limited
from hydra_env.cards.oracle.rules.effects.changes import GAME_RULES
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.oracle.rules.phrases.other_costs import GIVER
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import (
    Instruction,
    Modal,
    ability_of,
    activated,
    loyalty_ability,
    paying,
    special,
)
from hydra_env.cards.vocabulary.arithmetic import not_, one_if
from hydra_env.cards.vocabulary.casting import CastingOption
from hydra_env.cards.vocabulary.effects.flow import all_of
from hydra_env.cards.vocabulary.effects.memory import announce
from hydra_env.cards.vocabulary.facts import happened
from hydra_env.cards.vocabulary.progress import entered_this_turn

# What an ability costs less

G.same("less to activate", "this ability costs <GENERIC> less to activate")
G.add("cheaper", "<less to activate> for each <each> .", a.times)
G.add("cheaper", "<less to activate> if <condition> .", lambda n, c: a.times(n, one_if(c)))
G.add("cheaper", "<less to activate> during your turn .", lambda n: a.times(n, one_if(a.your_turn)))
G.same("cheaper", "this ability costs {X} less to activate, where x is <amount> .")
G.add("terms", "<limits> [<cheaper>]", lambda limits, discount: (limits, discount))
G.add("terms", "<cheaper> [<limits>]", lambda discount, limits: (limits, discount))

Terms = tuple[Limits | None, Amount | None]


def on_terms(context: Context, ability: Ability, given: Terms | None) -> Ability:
    """The ability with the limits and the discount that end its text."""
    limits, discount = given or (None, None)
    if discount is not None:
        require(not target_slots(discount) and not has_x(discount), "that is not yet known")
        ability = replace(ability, discount=discount)
    return ability if limits is None else limited(ability, limits, giver_of(context))


_ACTIVATIONS = happened(s.this, terms.PERFORMS, name="use of its ability")
G.add(
    "condition",
    "this ability has been activated <COUNT> or more times this turn",
    lambda least: a.at_least(least, _ACTIVATIONS),
)


def _makes_mana(instruction: Instruction) -> bool:
    effects = effects_in(instruction)
    delayed = effects_in([each.then for each in effects if each.kind is EffectKind.LATER])
    return any(each.kind is EffectKind.ADD_MANA and each not in delayed for each in effects)


def _built(
    context: Context, parts: list[Cost], instruction: Instruction, given: Terms | None
) -> Ability:
    x = any(each.mana.x or each.has_x for each in parts)
    whole = linked(context, instruction, x)
    price = whole_cost(parts, kept_slots(whole.modes if isinstance(whole, Modal) else whole))
    if _ACTIVATIONS in parts_of(whole):
        price = paying(announce(_ACTIVATIONS.name, s.this), price=price)
    return on_terms(context, activated(price, whole, zone=context.zone), given)


@G.rule("activated", "<cost parts> : <instructions> [<terms>]")
def activated_ability(
    context: Context, parts: list[Cost], instruction: Instruction, given: Terms | None
) -> Ability:
    """An ability that uses the stack."""
    require(context.targets or not _makes_mana(instruction), "it is a mana ability")
    return _built(context, parts, instruction, given)


@G.rule("activated", "<cost parts> : <instructions> [<terms>]", fallback=True)
def _unusual_mana_ability(
    context: Context, parts: list[Cost], instruction: Instruction, given: Terms | None
) -> Ability:
    require(not context.targets and _makes_mana(instruction), "it is no mana ability")
    return special(_built(context, parts, instruction, given))


@G.rule("activated", "<cost parts> : <instructions> <x limit> [<terms>]")
def _with_x_limit(
    context: Context,
    parts: list[Cost],
    instruction: Instruction,
    limit: XLimit,
    given: Terms | None,
) -> Ability:
    return limit.on(activated_ability(context, parts, instruction, given))


G.means("and tapping", {", {T}": True})


@G.rule("ability", "waterbend <MANA> [<and tapping>] : <instructions> [<terms>]")
def _waterbend(
    context: Context, price: str, taps: bool | None, instruction: Instruction, given: Terms | None
) -> list[Ability]:
    """By its name, the engine lets the payer tap artifacts and creatures for its mana."""
    require(not mana(price).pips and context.zone == terms.BATTLEFIELD, "only generic mana is bent")
    ability = activated_ability(context, [Cost(mana(price), tap=bool(taps))], instruction, given)
    return [replace(ability, name="waterbend")]


@G.rule("ability", "<cost> or <MANA> , {T} : <instructions>")
def _two_prices(
    context: Context, first: Cost, second: str, instruction: Instruction
) -> list[Ability]:
    require(first == Cost(first.mana, tap=True), "it is not clear how far the choice reaches")
    prices = first, replace(first, mana=mana(second))
    return [activated_ability(context, [each], instruction, None) for each in prices]


G.add("loyalty", "+ <NUMBER>", Amount)
G.add("loyalty", "- <NUMBER>", lambda number: Amount(-number))
G.means("loyalty", {"0": Amount(0), "- x": a.times(-1, a.X)})


@G.rule("activated", "<loyalty> : <instructions> [<terms>]")
def _loyalty(
    context: Context, change: Amount, instruction: Instruction, given: Terms | None
) -> Ability:
    require(context.zone == terms.BATTLEFIELD, "only a permanent has loyalty")
    x = has_x(change)
    ability = loyalty_ability(change if x else change.times, linked(context, instruction, x))
    return on_terms(context, ability, given)


# Keywords that head an activated ability


@G.rule("ability", "exhaust — <activated>")
def _exhaust(context: Context, ability: Ability) -> list[Ability]:
    return [replace(limited(ability, Limits(once=True), giver_of(context)), name="exhaust")]


@G.rule("ability", "boast — <activated>")
def _boast(context: Context, ability: Ability) -> list[Ability]:
    attacked = a.at_least(1, happened(s.this, terms.ATTACKS))
    limits = Limits((attacked,), each_turn=1)
    return [replace(limited(ability, limits, giver_of(context)), name="boast")]


@G.rule("ability", "power-up — <activated>")
def _power_up(context: Context, ability: Ability) -> list[Ability]:
    """It is used once, and costs its permanent's mana cost less in the turn that this enters."""
    require(not context.is_granted, "the mana cost of what has it is not known")
    once = replace(limited(ability, Limits(once=True)), name="power-up")
    cheap = replace(once, cost=replace(once.cost, mana=_less(once.cost.mana, context.card.cost)))
    times: list[tuple[Ability, Condition]] = [
        (cheap, entered_this_turn),
        (once, not_(entered_this_turn)),
    ]
    return [limited(each, Limits((when,))) for each, when in times]


def _less(price: Mana, reduction: Mana) -> Mana:
    """What is left of a cost. A symbol that it lacks takes off generic mana (rule 118.7)."""
    require(not reduction.x, "it is not clear what is taken off")
    symbols = [each for each in price.text[1:-1].split("}{") if not each.isdigit()]
    generic = price.generic - reduction.generic
    for symbol in (each for each in reduction.text[1:-1].split("}{") if not each.isdigit()):
        if symbol in symbols:
            symbols.remove(symbol)
        else:
            require(not price.hybrid and not reduction.hybrid, "it is not clear what is taken off")
            generic -= 1
    rest = "".join(f"{{{each}}}" if "/" in each else each for each in symbols)
    return mana(f"{generic if generic > 0 else ''}{rest}" or "0")


# Quoted abilities

_INNER_QUOTE = re.compile(r"(?<= )'(.+[.,])'")
G.lexicons["QUOTE"] = lambda word: word[1:-1] if len(word) > 2 and word[0] == '"' else None


@G.rule("quoted lines", "<QUOTE>")
def _quoted_lines(context: Context, text: str) -> list[int | Ability | Static]:
    """These belong to some creature or land, which is what "this" means in them."""
    spell = replace(context.card.spell, cost=NO_COST)
    holder = replace(context.card, types=terms.CREATURE | terms.LAND, subtypes=(), spell=spell)
    text = re.sub(r"^\[([-+]?\w+)\]:", r"\1:", text)  # A quoted loyalty cost has brackets.
    sentence = _INNER_QUOTE.sub(r'"\1"', text).rstrip(",")
    sentence += "" if sentence.endswith((".", '."')) else "."
    lines: list[int | Ability | Static]
    inner = Context(holder, is_granted=True, text=context.text, is_challenge=context.is_challenge)
    lines, after = read(sentence, "quoted line", inner)
    require(all(isinstance(each, int | Ability | Static) for each in lines), "that is only printed")
    entries = [each for each in lines if isinstance(each, Static) and each.who == s.this]
    require(all(each.kind != terms.ENTERS_WITH for each in entries), "it has entered by then")
    is_attachment = {"Aura", "Equipment"}.intersection(context.card.subtypes)
    require(is_attachment or GIVER not in after.links, "it is attached to nothing")
    return list(lines)


G.same("quoted line", "<ability>")
G.add("quoted line", "<keyword line> .", list, fallback=True)


@G.rule("quoted ability", "<quoted lines>")
def _quoted_ability(_: Context, lines: list[int | Ability | Static]) -> int | Ability:
    line, *others = lines
    require(not others and not isinstance(line, Static), "a static ability cannot be given")
    assert not isinstance(line, Static)
    require(not (isinstance(line, int) and line & GAME_RULES), "it could never be lost again")
    return line


# Whole lines

G.add("ability", "<activated>", lambda ability: [ability])
G.same("ability", "<triggered>", "<statics>")
G.same("permanent's line", "<ability>", "<casting line>")
G.same("spell's line", "<casting line>", "<triggered>")
G.add("spell's line", "<activated>", lambda ability: [ability])
G.same("casting line", "<keyword line> [.]")


@G.rule("permanent's line", "<keyword line> . <terms>")
def _keyword_on_terms(context: Context, lines: list[Any], given: Terms) -> list[Ability]:
    ability, *others = lines
    is_activated = isinstance(ability, Ability) and ability.trigger is None
    require(is_activated and not others, "that is no activated ability")
    return [on_terms(context, ability, given)]


@G.rule("enchant line", "enchant <singular> [.]")
def _enchant(_: Context, noun: NounPhrase) -> s.Noun:
    require(noun.kind == "permanent", "only a permanent or a player can be enchanted")
    return s.Noun(noun.alone())


G.means("enchant line", {"enchant player": s.players, "enchant opponent": s.opponents})


@G.rule("paid first", "<additional costs> ¶")
def _spells_costs(context: Context, lines: list[Any]) -> bool:
    """Whether they give X a value. No pronoun in the instructions means what they used."""
    context.mentions, context.pronouns = [], 0
    additional = [each.additional for each in lines if isinstance(each, CastingOption)]
    return any(each and each.has_x for each in additional)


G.same("spell text", "<instructions>")
G.add("spell text", "<modes>", lambda chosen: all_of(*chosen))  # as entwined or fused


@G.rule("spell", "[<paid first>] <spell text>")
def _spell(context: Context, x: bool | None, instruction: Instruction) -> Ability:
    require(context.zone == terms.BATTLEFIELD, "a spell is not in the graveyard")
    return ability_of((linked(context, instruction, bool(x) or context.card.cost.x > 0),))
