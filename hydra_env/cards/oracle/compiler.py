"""From a printed card to one that the engine plays."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Card, Counter
from hydra_env.cards.oracle import layouts, rules, versions  # noqa: F401 (`rules` fills the grammar)
from hydra_env.cards.oracle.challenge_cards import (
    has_challenge_wording,
    in_ordinary_words,
    may_be_challenge_card,
    with_free_rewards,
)
from hydra_env.cards.oracle.challenge_doubts import REWARD
from hydra_env.cards.oracle.characteristics import blank_of
from hydra_env.cards.oracle.checks import check_card, check_challenge_card, check_face
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.finishing import finished
from hydra_env.cards.oracle.frames import read_frame
from hydra_env.cards.oracle.grammar import Refused
from hydra_env.cards.oracle.modes import read_instructions, with_targets_by_cost
from hydra_env.cards.oracle.paying import noting_what_is_controlled, with_tidy_costs
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.oracle.reading import parses, read
from hydra_env.cards.oracle.words import BREAK, lines_of, with_plain_marks, without_reminders
from hydra_env.cards.vocabulary import amounts, casting, kinds, rule_changes, selectors
from hydra_env.cards.vocabulary.abilities import ability_of
from hydra_env.cards.vocabulary.kinds import Line
from hydra_env.cards.vocabulary.statics import enters_with

MOST_TEXT = 2000  # characters

_X_LIMIT = re.compile(r" ?(X can't be 0\.|Spend only [a-z/ ]+ mana on X\.) ?")  # read by itself
_LEGENDS = selectors.any_of(terms.CREATURE | terms.PLANESWALKER).also(terms.LEGENDARY).yours
_LEGENDARY_SPELL = casting.anywhere(  # rule 205.4e
    rule_changes.while_(amounts.there_is_no(_LEGENDS), rule_changes.cant_play(selectors.this))
)


class Unplayable(ValueError):
    """The engine cannot play all of a card. The message names what stopped it."""


def compile_card(printed: Printed, other_faces: Sequence[Printed] = ()) -> Card:
    """The card, with every word of its text in force. Raises `Unplayable` otherwise.

    `printed` has the card's whole name, with the facts of its front face. A card that has no mana
    cost and no other way to be played is a challenge deck's.
    """
    if other_faces or not may_be_challenge_card(printed):
        return _players_card(printed, other_faces)
    if not has_challenge_wording(printed):
        with suppress(Unplayable):  # unless it has some other way to be played
            return _players_card(printed, ())
    return _challenge_card(printed)


def _players_card(printed: Printed, other_faces: Sequence[Printed]) -> Card:
    name = printed.name
    try:
        has_reward = REWARD.search(with_plain_marks(printed.oracle_text))
        require(not has_reward, "only a challenge card, which has no mana cost, has a reward")
        faces: list[layouts.Face] = []
        for face in layouts.faces_of(printed, other_faces):
            name = face.name
            faces.append(_face(face, is_back=bool(faces)))
        card = layouts.joined_faces(printed, faces, partial(_compile_text, printed=printed))
        check_card(card)
    except Refused as refusal:
        raise _unplayable(refusal, name) from None
    return card


def _challenge_card(printed: Printed) -> Card:
    try:
        _check_length(printed)
        blank_of(printed)  # a type that is not supported is the better reason
        worded = replace(printed, oracle_text=in_ordinary_words(printed))
        card = with_free_rewards(_face(worded, is_challenge=True).card, printed)
        check_challenge_card(card)
    except Refused as refusal:
        raise _unplayable(refusal, printed.name) from None
    return card


def _unplayable(refusal: Refused, name: str) -> Unplayable:
    reason = str(refusal).replace(f" {BREAK} ", " ").replace("~name", "~")
    return Unplayable(reason.replace("~", name))


def _check_length(printed: Printed) -> None:
    require(len(printed.oracle_text) <= MOST_TEXT, f"its text is over {MOST_TEXT:,} characters")


def _face(printed: Printed, *, is_back: bool = False, is_challenge: bool = False) -> layouts.Face:
    _check_length(printed)
    blank = blank_of(printed)
    is_named = bool(blank.types & (terms.LEGENDARY | terms.PLANESWALKER))
    text = lines_of(printed.oracle_text, printed.name, is_named)
    marks = [line for line in text if line in layouts.MARKS and printed.layout == "split"]
    text = [line for line in text if line not in marks]
    if any(re.search(r"(^|, )devoid\b", line, re.IGNORECASE) for line in text):
        blank = replace(blank, colours=0)
    innate = _loyalty(printed, blank, is_back and printed.layout == "transform")
    if blank.types & terms.LEGENDARY and not blank.types & terms.PERMANENT:
        innate.append(_LEGENDARY_SPELL)
    innate += [kinds.world_rule] * printed.type_line.startswith("World ")

    def compile_text(blank: Card, text: list[str]) -> Card:
        return _compile_text(blank, text, printed, innate, is_challenge)

    return layouts.Face(versions.with_versions(blank, text, compile_text), text, marks)


def _loyalty(printed: Printed, blank: Card, may_have_none: bool) -> list[Line]:
    if not blank.types & terms.PLANESWALKER or (printed.loyalty is None and may_have_none):
        return []
    loyalty = printed.loyalty or ""
    require(loyalty, "its loyalty is not stored: importing the download again would add this card")
    if loyalty == "X" and blank.cost.x:
        return [enters_with(amounts.X, Counter.LOYALTY)]
    require(re.fullmatch("[0-9]{1,2}", loyalty), f'cannot read the loyalty "{loyalty}"')
    return [enters_with(int(loyalty), Counter.LOYALTY)] if int(loyalty) else []


def _compile_text(
    blank: Card,
    text: list[str],
    printed: Printed,
    innate: Sequence[Line] = (),
    is_challenge: bool = False,
) -> Card:
    """A face with these lines of text, and the `innate` ones that its other facts stand for."""
    context = Context(blank, text=without_reminders(printed.oracle_text), is_challenge=is_challenge)
    try:
        lines, spell = (_read_permanent if blank.types & terms.PERMANENT else _read_spell)(
            text, context
        )
        card = finished(_built(context, [*innate, *lines], spell), lines)
        card = noting_what_is_controlled(with_tidy_costs(card), context.links)
        card = with_targets_by_cost(card)
    except ValueError as error:  # the vocabulary's own limits
        raise Refused(str(error).removeprefix(f"{blank.name}: ")) from None
    stars = {name for name in ("power", "toughness") if "*" in (getattr(printed, name) or "")}
    require(context.stars == stars, "its text and its stars do not agree")
    check_face(card, context)
    return card


def _read_line(text: str, symbol: str, context: Context) -> Any:
    """Each ability is read by itself, but notes what concerns the whole card."""
    meaning, after = read(text, symbol, context)
    context.links |= after.links
    context.stars |= after.stars
    return meaning


def _read_permanent(text: list[str], context: Context) -> tuple[list[Line], None]:
    if "Aura" in context.card.subtypes:
        enchants = [line for line in text if line.lower().startswith("enchant ")]
        require(len(enchants) == 1, "an Aura must say what it enchants")
        context.enchant = _read_line(enchants[0], "enchant line", context).filter
        text = [line for line in text if line != enchants[0]]
    elif any(versions.BESTOW.match(line) for line in text):
        context.enchant = selectors.creatures.filter
        text = [line for line in text if not versions.BESTOW.match(line)]
    lines = read_frame(
        context.card, text, lambda line: _read_line(line, "permanent's line", context)
    )
    return lines, None


def _read_spell(text: list[str], context: Context) -> tuple[list[Line], Ability]:
    """Its instructions are one ability, which may speak of what its additional cost has done."""
    text = [each for line in text for each in _X_LIMIT.split(line) if each]
    options = [line for line in text if parses(line, "spell's line")]
    lines = [each for line in options for each in _read_line(line, "spell's line", context)]
    costs = [line for line in options if line.lower().startswith("as an additional cost")]
    instructions = [line for line in text if line not in options]
    if not instructions:
        require(
            any(isinstance(each, Ability) and each.trigger for each in lines), "it does nothing"
        )
        return lines, ability_of(())

    def read_paragraphs(paragraphs: Sequence[str]) -> Ability:
        spell: Ability = _read_line(f" {BREAK} ".join([*costs, *paragraphs]), "spell", context)
        return spell

    return lines, read_instructions(instructions, read_paragraphs, context)


def _built(context: Context, lines: list[Line], spell: Ability | None) -> Card:
    blank = context.card
    if blank.types & terms.LAND:
        lines = [*kinds.land_abilities(blank.subtypes), *lines]
    card = kinds.with_lines(blank if spell is None else kinds.with_spell(blank, spell), *lines)
    if context.enchant is not None and "Aura" in blank.subtypes:
        card = kinds.enchanting(card, selectors.Noun(context.enchant))
    return replace(card, power=0, toughness=0) if "Spacecraft" in card.subtypes else card
