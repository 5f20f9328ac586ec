"""From a printed card to one that the engine plays."""

import re
from dataclasses import replace
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.mana import kinds_of
from hydra_env.cards.model import Ability, Card, Effect, EffectKind, Measure
from hydra_env.cards.oracle import rules  # noqa: F401 (it fills the grammar)
from hydra_env.cards.oracle.assembling import effects_in, measures_in, parts_of
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import Refused
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.oracle.reading import parses, read
from hydra_env.cards.oracle.rules.phrases.amounts import short_cost
from hydra_env.cards.oracle.rules.phrases.nouns import UNSUPPORTED_TYPES
from hydra_env.cards.oracle.words import BREAK, lines_of
from hydra_env.cards.vocabulary import kinds, selectors
from hydra_env.cards.vocabulary.casting import CastingOption
from hydra_env.cards.vocabulary.kinds import Line

MOST_TEXT = 2000  # characters

_TYPES = {
    **{word.lower(): bit for bit, word in terms.TYPE_NAMES.items() if bit < terms.TOKEN},
    **dict.fromkeys(("kindred", "tribal"), terms.KINDRED),
    "snow": 0,  # nothing playable asks about it
}
_SPELLS = (terms.INSTANT, terms.SORCERY)
_STAT = re.compile(r"-?[0-9]{1,3}")


class Unplayable(ValueError):
    """The engine cannot play all of a card. The message names what stopped it."""


def compile_card(printed: Printed) -> Card:
    """The card, with every word of its text in force. Raises `Unplayable` otherwise."""
    try:
        return _compile(printed)
    except Refused as refusal:
        raise Unplayable(
            str(refusal).replace(f" {BREAK} ", " ").replace("~name", "~").replace("~", printed.name)
        ) from None


def _compile(printed: Printed) -> Card:
    require(printed.layout == "normal", f"the {printed.layout} layout is not supported")
    require(len(printed.oracle_text) <= MOST_TEXT, f"its text is over {MOST_TEXT:,} characters")
    types, subtypes = _type_line(printed.type_line)
    price = short_cost(printed.mana_cost)
    require(price is not None, f'cannot pay the cost "{printed.mana_cost}"')
    require(not price or not types & terms.LAND, "a land has no mana cost")
    require(price or types & terms.LAND, "it has no mana cost, so it cannot be cast")
    stats = _stats(printed, types)
    blank = replace(kinds.card(printed.name, price or "", types, subtypes), **stats)
    text = lines_of(printed.oracle_text, printed.name, bool(types & terms.LEGENDARY))
    context = Context(blank)
    lines, spell = (
        _read_permanent(text, context) if types & terms.PERMANENT else _read_spell(text, context)
    )
    try:
        card = _built(printed.name, price or "", context, lines, spell)
    except ValueError as error:
        raise Refused(str(error).removeprefix(f"{printed.name}: ")) from None
    _check(card, context, printed)
    is_devoid = any(re.search(r"\bdevoid\b", line, re.IGNORECASE) for line in text)
    colours = card.colours if printed.colors is None else kinds_of(printed.colors)
    return replace(card, colours=0 if is_devoid else colours, rarity=printed.rarity_rank, **stats)


def _type_line(line: str) -> tuple[int, str]:
    words, _, subtypes = (
        re.sub(r"\s+[-\u2013]+\s+", " — ", line).replace("\u2019", "'").partition("—")
    )
    types = 0
    for word in words.split():
        require(word.lower() in _TYPES, f'the type "{word}" is not supported')
        types |= _TYPES[word.lower()]
    is_permanent = types & terms.PERMANENT and not types & sum(_SPELLS)
    is_known = set(subtypes.title().split()).isdisjoint(UNSUPPORTED_TYPES)
    is_playable = is_known and (is_permanent or (types & ~terms.KINDRED) in _SPELLS)
    require(is_playable, f'"{line}" is not supported')
    return types, " ".join(word[0].upper() + word[1:] for word in subtypes.split())


def _stats(printed: Printed, types: int) -> dict[str, Any]:
    """A star is 0 until the text defines it."""
    if not types & terms.CREATURE:
        require(printed.power is None, "it has power and toughness, and is no creature")
        return {}
    stats = {"power": printed.power or "", "toughness": printed.toughness or ""}
    for name, stat in stats.items():
        require(_STAT.fullmatch(stat) or "*" in stat, f'cannot read the {name} "{stat}"')
    return {name: 0 if "*" in stat else int(stat) for name, stat in stats.items()}


def _read_line(text: str, symbol: str, context: Context) -> Any:
    """Each ability is read by itself, but notes what concerns the whole card."""
    meaning, after = read(text, symbol, context)
    context.counters |= after.counters
    context.links |= after.links
    context.stars |= after.stars
    if symbol == "spell's line" and isinstance(meaning[0], CastingOption) and meaning[0].additional:
        context.sacrificed = after.sacrificed
    return meaning


def _read_permanent(text: list[str], context: Context) -> tuple[list[Line], None]:
    if "Aura" in context.card.subtypes:
        enchants = [line for line in text if line.lower().startswith("enchant ")]
        require(len(enchants) == 1, "an Aura must say what it enchants")
        context.enchant = _read_line(enchants[0], "enchant line", context).filter
        text = [line for line in text if line != enchants[0]]
    return [each for line in text for each in _read_line(line, "permanent's line", context)], None


def _read_spell(text: list[str], context: Context) -> tuple[list[Line], Ability]:
    """Its instructions are one ability, however many paragraphs they take."""
    casting = [line for line in text if parses(line, "spell's line")]
    lines = [each for line in casting for each in _read_line(line, "spell's line", context)]
    instructions = f" {BREAK} ".join(line for line in text if line not in casting)
    require(instructions, "it does nothing")
    return lines, _read_line(instructions, "spell", context)


def _built(
    name: str, price: str, context: Context, lines: list[Line], spell: Ability | None
) -> Card:
    blank = context.card
    if blank.types & terms.LAND:
        return kinds.land(name, *lines, subtypes=" ".join(blank.subtypes), also=blank.types)
    if context.enchant is not None:
        card = kinds.aura(name, price, selectors.Noun(context.enchant), *lines)
        return replace(card, types=blank.types, subtypes=blank.subtypes)
    card = kinds.card(name, price, blank.types, " ".join(blank.subtypes), *lines)
    return card if spell is None else replace(card, spell=replace(spell, cost=card.spell.cost))


def _check(card: Card, context: Context, printed: Printed) -> None:
    """Refuse a card for faults that no single line of it shows."""
    abilities = (card.spell, *card.text.activated, *card.text.triggered, *card.off_battlefield)
    effects = effects_in([mode.effects for ability in abilities for mode in ability.modes])
    stars = {name for name in ("power", "toughness") if "*" in (getattr(printed, name) or "")}
    require(stars == context.stars, "its text and its stars do not agree")
    require(len(context.counters) < 2, "it keeps two kinds of named counter")
    require(card.kicked_cost is None or card.flashback is None, "it has both kicker and flashback")
    require(
        card.flashback is None or not card.types & terms.PERMANENT, "a permanent has no flashback"
    )
    exiles = [each for each in effects if each.kind is EffectKind.MOVE and each.zone == terms.EXILE]
    require("exiled" not in context.links or len(exiles) == 1, "it is not clear what it has exiled")
    is_attachment = {"Aura", "Equipment"} & set(card.subtypes)
    require(not is_attachment or not card.types & terms.CREATURE, "a creature cannot be attached")
    attaches = any(each.kind is EffectKind.ATTACH for each in effects)
    require(is_attachment or not attaches, "only an Aura or an Equipment can be attached")
    unearths = any(
        each.change and each.change.keywords & terms.EXILED_IF_IT_LEAVES for each in effects
    )
    require(not unearths or card.enchant is None, "an Aura cannot be unearthed")
    for mode in card.spell.modes:
        require(not _kicked_targets(mode.effects), "its targets would depend on the kicker")


def _kicked_targets(effects: tuple[Effect, ...]) -> bool:
    """Whether a target is spoken of only if the spell was kicked."""
    kicked = [each for each in effects if Measure.KICKED in measures_in(each.condition)]

    def slots(value: Any) -> set[int]:
        return {part.slot for part in parts_of(value) if getattr(part, "slot", -1) >= 0}

    always = [each.otherwise if each in kicked else each for each in effects]
    return bool(slots([each.then for each in kicked]) - slots(always))
