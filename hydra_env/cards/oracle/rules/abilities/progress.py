"""The lines of Sagas, levelers, Classes, Cases and Spacecraft, and turning a card over."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import TRANSFORMED, Ability, Condition, Effect
from hydra_env.cards.oracle.assembling import has_x, linked, target_slots
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import casting, progress
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Instruction, activated, cost, paying, whenever
from hydra_env.cards.vocabulary.arithmetic import not_
from hydra_env.cards.vocabulary.facts import is_noted
from hydra_env.cards.vocabulary.kinds import Line, only_while

G.lexicons["NUMERAL"] = {each.lower(): at + 1 for at, each in enumerate(progress.NUMERALS)}.get
G.chain("chapters", "<NUMERAL> [, <chapters>]")


def _triggered(context: Context, instruction: Instruction, subtype: str) -> Instruction:
    require(subtype in context.card.subtypes, f"it is no {subtype}")
    require(context.zone == terms.BATTLEFIELD, "a trigger works only on the battlefield")
    return linked(context, instruction, False)


@G.rule("permanent's line", "<chapters> — <instructions>")
def _chapters(context: Context, numbers: list[int], instruction: Instruction) -> list[Ability]:
    whole = _triggered(context, instruction, "Saga")
    return [progress.chapter(number, whole) for number in numbers]


@G.rule("permanent's line", "when ~ becomes level <COUNT> , <instructions>")
def _becomes_level(context: Context, level: int, instruction: Instruction) -> list[Ability]:
    whole = _triggered(context, instruction, "Class")
    return [whenever(s.this, terms.PERFORMS, whole, name=f"level {level}")]


@G.rule("permanent's line", "to solve — <condition> .")
def _to_solve(_: Context, condition: Condition) -> list[Ability]:
    require(not target_slots(condition) and not has_x(condition), "that is never known")
    return [progress.to_solve(condition)]


G.add("permanent's line", "<PRICE> : level <COUNT>", lambda *bar: [progress.next_level(*bar)])
G.add("permanent's line", "level up <PRICE>", lambda price: [progress.level_up(price)])
G.add("permanent's line", "solved — <ability>", lambda own: only_while(progress.is_solved, own))
G.means("permanent's line", {"station": [progress.station]})
G.add(
    "permanent's line",
    "disturb <PRICE>",
    lambda price: [casting.way("disturb", price, zone=terms.GRAVEYARD)],
)
G.add(
    "permanent's line",
    "more than meets the eye <PRICE>",
    lambda price: [casting.way("more than meets the eye", price)],
)


@G.rule("action", "flip (<named>|<it>)")
def _flip(_: Context, named: Ref | None, it: Ref | None) -> Effect:
    """A flipped permanent never flips back."""
    ref = named or it
    require(ref is not None and ref.in_play == s.this, "only a card itself can flip")
    return e.if_(not_(is_noted("transformed", s.this)), e.transform())


G.add("materials", "<singular>", lambda noun: (1, noun))
G.add("materials", "<COUNT> <plural>", lambda count, noun: (count, noun))


@G.rule("permanent's line", "craft with <materials> <PRICE>")
def _craft(_: Context, materials: tuple[int, NounPhrase], price: str) -> list[Line]:
    count, noun = materials
    require(noun.kind == "permanent", "those are no materials")
    wanted = s.Noun(noun.alone()).yours
    chosen = e.choose(s.both(wanted.other, wanted.in_graveyard), count)
    whole = paying(chosen, e.exile(s.affected), price=cost(price, exile_this=True))
    back = e.arriving(e.to_battlefield(s.card_of(s.this)), TRANSFORMED)
    return [replace(activated(whole, back, as_sorcery=True), name="craft")]
