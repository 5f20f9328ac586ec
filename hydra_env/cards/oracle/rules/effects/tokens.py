"""Creating tokens."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any

from hydra_env.cards import model, subtypes, terms
from hydra_env.cards.model import (
    NO_TEXT,
    Amount,
    Card,
    Effect,
    EffectKind,
    Filter,
    Selector,
)
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.grammar import Refused
from hydra_env.cards.oracle.reading import read
from hydra_env.cards.oracle.rules.effects.destinations import Detail, detailed
from hydra_env.cards.oracle.rules.effects.players import PlayerAction, add_player_action
from hydra_env.cards.oracle.rules.effects.zones import amended_step
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.oracle.words import split
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import equip, tap_for
from hydra_env.cards.vocabulary.changes import Changes, base_stats, combined
from hydra_env.cards.vocabulary.keywords import PREDEFINED_TOKENS
from hydra_env.cards.vocabulary.kinds import Line, card

Lines = list[list[Line]]
Maker = Callable[[Amount, Selector], Effect]  # of so many tokens, for these players

_LEGEND = re.compile(r"[Cc]reate ([A-Z][^.]*?), an? (?:tapped )?legendary")


@G.rule("legend", "<title words>")
def _legend_name(context: Context, words: list[str]) -> str:
    """The name with its capitals, as it is printed."""
    for name in map(str, _LEGEND.findall(context.text.replace("\u2019", "'"))):
        if [word for word, _ in split(name)] == words:
            return name
    raise Refused("that is no name")


@G.rule("legend", "~ <title words>")
def _namesake(context: Context, words: list[str]) -> str:
    return _legend_name(context, [split(context.card.name)[0][0], *words])


# What a token is

G.same("token colours", "<colour set>")
G.means("token colours", {"colorless": 0})
G.add("token ability", "<keyword>", lambda keyword: [keyword])
G.means("token ability", {"changeling": [terms.CHANGELING]})
G.same("token ability", "<quoted lines>")
G.list_of("token abilities", "token ability", "and")
G.means(
    "token type",
    {
        name: getattr(terms, name.upper())
        for name in ("artifact", "creature", "enchantment", "land", "snow")
    },
)
G.add("token types", "<token type> [<token types>]", lambda bit, rest: bit | (rest or 0))
G.means("token supertype", {"legendary": terms.LEGENDARY})


@G.rule("token body", "<token colours> [<subtypes>] <token types> (token|tokens)")
def _body(context: Context, colours: int, kinds: tuple[str, ...] | None, types: int) -> Card:
    others = subtypes.NOT_CREATURE_TYPES if types != terms.CREATURE else frozenset()
    if context.is_challenge and context.actor is None and types & terms.CREATURE:
        others |= subtypes.CHALLENGE_TYPES
    require(set(kinds or ()) <= subtypes.CREATURE_TYPES | others, "that is no creature type")
    words = " ".join(kinds or ())
    return replace(card(words, "", types | terms.TOKEN, words), colours=colours)


@G.rule("token body", "<subtypes> <token types> (token|tokens)", fallback=True)
def _colourless_body(context: Context, kinds: tuple[str, ...], types: int) -> Card:
    """A challenge deck's creatures have no colour, so that goes without saying."""
    require(context.is_challenge, "it does not begin with its colour")
    return _body(context, 0, kinds, types)


def _with_lines(token: Card, abilities: Lines | None, name: str | None = None) -> Card:
    """The token with its name and its text, which basic land types add to."""
    lines: list[Line] = [line for ability in abilities or () for line in ability]
    kinds = zip("WUBRG", terms.BASIC_LAND_TYPES, strict=True)
    innate = [letter for letter, kind in kinds if kind in token.subtypes]
    require(token.text == NO_TEXT, "it has two texts")
    lines += [tap_for(*innate)] if innate else []
    written = card(token.name, "", token.types, "", *lines)
    require(not written.off_battlefield, "a token is nowhere else")
    name = name or token.name or token.type_line
    return replace(token, name=name, text=written.text, keywords=token.keywords | written.keywords)


def _creature(
    supertype: int | None,
    stats: tuple[Amount, ...],
    token: Card,
    name: str | None,
    abilities: Lines | None,
    last_name: str | None,
) -> tuple[Card, tuple[Amount, ...]]:
    has_stats = token.types & terms.CREATURE or "Vehicle" in token.subtypes
    require(has_stats and not (name and last_name), "that is no token")
    token = replace(token, types=token.types | (supertype or 0))
    return _with_lines(token, abilities, name or last_name), stats


def _fixed(token: Card, stats: tuple[Amount, ...]) -> Card:
    return replace(token, power=stats[0].times, toughness=stats[1].times)


def _stats(word: str, has_x: bool) -> Any:
    return G.lexicons["STATS"](word) if ("x" in word) == has_x else None


G.lexicons["FIXED STATS"] = lambda word: _stats(word, False)
G.lexicons["X STATS"] = lambda word: _stats(word, True)
_CREATURE = "<token body> [named <card name>] [with <token abilities>] [named <card name>]"
G.add(
    "token",
    f"[<token supertype>] <FIXED STATS> {_CREATURE}",
    lambda *parts: _fixed(*_creature(*parts)),
)
G.add("x token", f"[<token supertype>] <X STATS> {_CREATURE}", _creature)
G.means("token", {f"{name} (token|tokens)": card for name, card in PREDEFINED_TOKENS.items()})

G.same("own text", "<QUOTE>", "<keyword>")
G.add("own text", "equip <MANA>", equip)
G.list_of("own texts", "own text", "and")


@G.rule("token", "[<token supertype>] <token body> [named <card name>] [with <own texts>]")
def _without_stats(
    context: Context, supertype: int | None, token: Card, name: str | None, texts: list[Any] | None
) -> Card:
    """Its text is read as a card's would be, since it may equip something or define its stats."""
    require("Aura" not in token.subtypes, "it enchants nothing")
    token = replace(token, types=token.types | (supertype or 0), name=name or token.name)
    abilities, stars = [], set()
    for text in texts or ():
        if isinstance(text, str):
            lines, after = read(
                f"{text.rstrip('.,')}.", "ability", Context(token, text=context.text)
            )
            require(not after.links, "it has exiled nothing")
            stars |= after.stars
        abilities.append(lines if isinstance(text, str) else [text])
    require(len(stars) == 2 * bool(token.types & terms.CREATURE), "nothing says how big it is")
    return _with_lines(token, abilities)


@G.rule("token", "<token body> . it has <own texts>", fallback=True)
def _sized_later(context: Context, token: Card, texts: list[Any]) -> Card:
    return _without_stats(context, None, token, None, texts)


# How many, and how they arrive


def _plain(token: Card) -> Maker:
    return lambda number, who: e.create(token, number, who=who)


def _sized(made: tuple[Card, tuple[Amount, ...]]) -> Maker:
    return lambda number, who: e.create_with(made[0], number, base_stats(*made[1]), who=who)


def _copies(original: Ref) -> Maker:
    require(not original.filter.players, "a player cannot be copied")
    return lambda number, who: e.create_copy(original.known, number, who=who)


G.add("maker", "<token>", _plain)
G.add("maker", "<x token>", _sized)
G.add("maker", "(token that's a copy|tokens that are copies) of <objects or chosen>", _copies)
G.chain("token state", "<arrival> [and <token state>]")
G.same("token arrival", "[and] (that's|that are) <token state>")
G.add("token arrival", "<attached>", lambda detail: [detail])
G.same(
    "later abilities",
    ". (it has|they have|the token has|(the|those) tokens have) <token abilities>",
)


def _made(
    number: Amount,
    before: list[Detail] | None,
    make: Maker,
    after: list[Detail] | None = None,
    each: Amount | None = None,
    exceptions: list[Changes] | None = None,
    abilities: Lines | None = None,
) -> PlayerAction:
    where = detailed(terms.BATTLEFIELD, [*(before or ()), *(after or ())])
    is_plain = not where.how & ~(model.ARRIVES_TAPPED | model.ARRIVES_ATTACKING)
    require(is_plain and where.yours is None and not where.counters, "a token cannot arrive so")

    def create(who: Selector) -> Effect:
        effect = e.arriving(make(for_each(number, each), who), where.how, to=where.to)
        require(not (abilities if effect.by else exceptions), "it is not clear what is meant")
        if abilities and effect.token:
            effect = replace(effect, token=_with_lines(effect.token, abilities))
        return replace(effect, change=combined(tuple(exceptions))) if exceptions else effect

    return create


G.add(
    "made",
    "<count> [<token state>] <maker> [<token arrival>] [for each <each>] [<copy exceptions>]"
    " [<later abilities>]",
    _made,
)
G.add(
    "made",
    "a number of [<token state>] <maker> [<token arrival>] equal to <amount> [<later abilities>]",
    lambda before, make, after, number, lines: _made(number, before, make, after, abilities=lines),
)


@G.rule("made", "<legend> , (a|an) [<token state>] <token> [<legend arrival>] [<later abilities>]")
def _legend(
    _: Context,
    name: str,
    before: list[Detail] | None,
    token: Card,
    after: list[Detail] | None,
    abilities: Lines | None,
) -> PlayerAction:
    require(token.types & terms.LEGENDARY, "only a legend is named so")
    return _made(Amount(1), before, _plain(replace(token, name=name)), after, abilities=abilities)


G.same("legend arrival", "<token arrival>")
G.add("legend arrival", ". <legend> enters <token state>", lambda _, details: details)
add_player_action("create <made>", lambda create, who: create(who))
G.list_of("all made", "made", "and")
G.list_of("any made", "made", "or")


def _several(context: Context, makers: list[PlayerAction], is_choice: bool) -> Effect:
    slot = context.new_slot()
    steps = [e.keeping(slot, create(s.you)) for create in makers]
    types = reduce(or_, (each.token.types if each.token else terms.PERMANENT for each in steps))
    plural = not is_choice or any(each.amount != Amount(1) for each in steps)
    context.outcome = Ref(s.kept(slot), Filter(types=types, all_types=terms.TOKEN), plural)
    if is_choice:
        return e.one_of(*steps)
    steps[1:] = [replace(each, how=each.how | model.SIMULTANEOUS) for each in steps[1:]]
    return e.all_of(*steps, e.keeping(context.new_slot(), e.keep(s.kept(slot))))


@G.rule("action", "[you] create <made> <more all made>")
def _create_all(context: Context, first: PlayerAction, others: list[PlayerAction]) -> Effect:
    return _several(context, [first, *others], False)


@G.rule("action", "[you] create [your choice of] <made> <more any made>")
def _create_any(context: Context, first: PlayerAction, others: list[PlayerAction]) -> Effect:
    return _several(context, [first, *others], True)


def _investigate(who: Selector) -> Effect:
    """The Clue comes last, for the words that follow to speak of."""
    return e.all_of(e.announce("investigate", who), e.create(PREDEFINED_TOKENS["Clue"], who=who))


add_player_action("investigate [an additional time]", _investigate)
add_player_action("investigate <how often>", lambda n, who: e.repeat(n, _investigate(who)))


@G.rule("amendment", "(the token enters|the tokens enter) tapped and attacking")
def _enters_attacking(_: Context) -> Amendment:
    how = model.ARRIVES_TAPPED | model.ARRIVES_ATTACKING
    return amended_step(EffectKind.CREATE, lambda creating: e.arriving(creating, how))
