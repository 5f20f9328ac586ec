"""Activated and mana abilities, quoted abilities, and the whole lines of a card."""

from dataclasses import replace
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.mana import pack
from hydra_env.cards.model import NO_COST, Ability, Amount, Cost, EffectKind, Static, Yield
from hydra_env.cards.oracle.assembling import effects_in, has_x, linked, target_slots
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.reading import read
from hydra_env.cards.oracle.rules.effects.changes import GAME_RULES
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Instruction, ability_of, activated
from hydra_env.cards.vocabulary.amounts import your_turn
from hydra_env.cards.vocabulary.kinds import Line, additional_cost

ActivationLimits = dict[str, Any]

G.means(
    "limit",
    {
        "as a sorcery": {"as_sorcery": True},
        "once each turn": {"once_a_turn": True},
        "during your turn": {"only_if": your_turn},
    },
)
G.add("limit", "if <condition>", lambda condition: {"only_if": condition})


def _limits(first: ActivationLimits, second: ActivationLimits | None) -> ActivationLimits:
    require(not first.keys() & (second or {}).keys(), "it has two limits of one kind")
    return first | (second or {})


G.add("limits", "activate [this ability] only <limit> [and only <limit>] .", _limits)


@G.rule("activated", "<cost> : <instructions> [<limits>]")
def _activated(
    context: Context, price: Cost, instruction: Instruction, limits: ActivationLimits | None
) -> Ability:
    makes_mana = any(effect.kind is EffectKind.ADD_MANA for effect in effects_in(instruction))
    require(context.targets or not makes_mana, "a mana ability cannot do more than add mana")
    limits = limits or {}
    whole = linked(context, instruction, price.mana.x > 0, limits.get("only_if"))
    return activated(price, whole, zone=context.zone, **limits)


_ANY_COLOUR = list("WUBRG")
G.list_of("ways", "LETTERS", "or")
G.add("mana", "<ways> [for each <each>]", lambda ways, each: (ways, each or Amount(1)))
G.add("mana", "an amount of <LETTERS> equal to <amount>", lambda way, amount: ([way], amount))
G.add("mana", "one mana of any color", lambda: (_ANY_COLOUR, Amount(1)))
G.add("mana", "<COUNT> mana of any one color", lambda n: ([c * n for c in _ANY_COLOUR], Amount(1)))
G.add("mana", "x mana of any one color, where x is <amount>", lambda amount: (_ANY_COLOUR, amount))


@G.rule("activated", "<cost> : add <mana> . [<limits>]")
def _mana_ability(
    context: Context, price: Cost, made: tuple[list[str], Amount], limits: ActivationLimits | None
) -> Ability:
    ways, amount = made
    require(not (price.mana.x or has_x(amount) or target_slots(amount)), "nothing says how much")
    require(not (limits or {}).get("as_sorcery"), "a mana ability cannot wait for that")
    require(context.zone == terms.BATTLEFIELD, "only a permanent has mana abilities")
    yields = tuple(Yield(pack(way), amount) for way in ways)
    return replace(activated(price, **limits or {}), yields=yields)


G.lexicons["QUOTE"] = lambda word: word[1:-1] if len(word) > 2 and word[0] == '"' else None


@G.rule("quoted lines", "<QUOTE>")
def _quoted_lines(context: Context, text: str) -> list[int | Ability | Static]:
    """These belong to some creature or land, which is what "this" means in them."""
    holder = replace(context.card, types=terms.CREATURE | terms.LAND, subtypes=())
    sentence = f"{text.rstrip('.,')}."
    lines: list[Any] = read(sentence, "ability", Context(holder, is_granted=True))[0]
    is_limited = any(isinstance(each, Ability) and each.once_a_turn for each in lines)
    require(not is_limited, "it cannot be limited")
    return lines


@G.rule("quoted ability", "<quoted lines>")
def _quoted_ability(_: Context, lines: list[int | Ability | Static]) -> int | Ability:
    line, *others = lines
    require(not others and not isinstance(line, Static), "a static ability cannot be given")
    assert not isinstance(line, Static)
    require(not (isinstance(line, int) and line & GAME_RULES), "it could never be lost again")
    return line


# Whole lines

G.add("ability", "<activated>", lambda ability: [ability])
G.same("ability", "<triggered>", "<cycled>", "<statics>")
G.same("permanent's line", "<ability>", "<casting line>")
G.same("spell's line", "<casting line>", "<cycled>")
G.add("spell's line", "<activated>", lambda ability: [ability])
G.same("casting line", "<keyword line> [.]", "<discount> .")
G.means("casting line", {"~ can't be countered .": [terms.UNCOUNTERABLE]})


@G.rule("casting line", "as an additional cost to cast ~ , <cost> .")
def _additional_cost(_: Context, price: Cost) -> list[Line]:
    rest = replace(price, life=0, discard=0, sacrifice=None, exiles=None, exile_count=0)
    require(rest == NO_COST, "a spell cannot cost that")
    return [additional_cost(price)]


@G.rule("enchant line", "enchant <singular> [.]")
def _enchant(_: Context, noun: NounPhrase) -> s.Noun:
    require(noun.kind == "permanent", "only a permanent can be enchanted")
    return s.Noun(noun.alone())


@G.rule("spell", "<instructions>")
def _spell(context: Context, instruction: Instruction) -> Ability:
    require(context.zone == terms.BATTLEFIELD, "a spell is not in the graveyard")
    return ability_of((linked(context, instruction, context.card.cost.x > 0),))
