"""A format's rules for building a deck, which are data in configs/formats, and checking them."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from typing import Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from hydra_env.cards import terms
from hydra_env.cards.decks import Deck
from hydra_env.cards.decks.decklist import DeckEntry
from hydra_env.cards.identity import colour_identity, mana_symbols
from hydra_env.cards.model import Card
from hydra_env.core.arguments import expanded_path
from hydra_env.core.configs import CONFIGS
from hydra_env.core.errors import ConfigError, first_problem, unknown
from hydra_env.core.names import name_key
from hydra_env.core.toml_files import read_toml
from hydra_env.games.decks.generals import are_partners, can_command, general_hint

_BUNDLED = CONFIGS / "formats"
_BASIC = re.compile("snow-covered |wastes$")  # basic lands that may be unknown or unplayable


class DeckRules(BaseModel):
    """One format's rules. A rule that is left out does not apply."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str = Field("this format", description="The format's name in messages")
    least_cards: int = Field(0, ge=0, description="The fewest cards, without the sideboard")
    most_cards: int | None = Field(None, ge=0, description="The most cards, without the sideboard")
    most_sideboard: int | None = Field(None, ge=0, description="The most cards in the sideboard")
    most_copies: int | None = Field(
        None,
        ge=1,
        description="The most copies of a card, sideboard included. Basic lands are exempt",
    )
    lands: bool = Field(True, description="Lands are allowed")
    highest_rarity: Literal["common", "uncommon", "rare", "mythic"] = Field(
        "mythic", description="Each card was printed at this rarity or a lower one"
    )
    tribe_share: Fraction = Field(
        Fraction(0),
        ge=0,
        le=1,
        description='The share of the deck that must have one creature type, as `"1/3"`',
    )
    each_colour: int = Field(
        0,
        ge=0,
        description="The fewest cards of each colour. A multicoloured card counts for one colour",
    )
    general: bool = Field(
        False, description="The deck needs a General, whose cost has all the deck's mana symbols"
    )
    commander: bool = Field(
        False,
        description="The deck needs one or two commanders, and keeps to their colour identity",
    )
    banned: tuple[str, ...] = Field((), description="The names of the banned cards")

    @field_validator("tribe_share", mode="before")
    @classmethod
    def _as_written(cls, share: Any) -> Any:
        """Read a float by its digits, since the float nearest to 0.1 is more than a tenth."""
        return str(share) if isinstance(share, float) else share

    @model_validator(mode="after")
    def _check_sizes(self) -> Self:
        if self.most_cards is not None and self.least_cards > self.most_cards:
            raise ValueError("`least_cards` is more than `most_cards`")
        return self


def bundled_rules() -> list[str]:
    """The formats whose rules come with the package."""
    return sorted(path.stem for path in _BUNDLED.glob("*.toml"))


def load_rules(source: str) -> DeckRules:
    """The rules of a bundled name or a path."""
    path = expanded_path("deck_rules", source)
    if source.casefold() in bundled_rules():
        path = _BUNDLED / f"{source.casefold()}.toml"
    elif not path.suffix and len(path.parts) < 2:
        raise ConfigError(unknown("format", source, bundled_rules()))
    given = read_toml(path)
    for key in given:
        if key not in DeckRules.model_fields:
            raise ConfigError(f"{path}: {unknown('rule', key, DeckRules.model_fields)}")
    try:
        return DeckRules.model_validate(given)
    except ZeroDivisionError:
        raise ConfigError(f"{path}: tribe_share: a share of 0 parts") from None
    except ValidationError as error:
        raise ConfigError(f"{path}: {first_problem(error)}") from None


def problems(deck: Deck, rules: DeckRules, unplayable: Sequence[DeckEntry] = ()) -> list[str]:
    """One sentence for each thing that is against the rules.

    The `unplayable` entries, unknown cards among them, count towards the sizes and can be banned.
    """
    return [
        *_sizes(deck, rules, unplayable),
        *_each_card(deck, rules, unplayable),
        *_tribe(deck, rules, _size(deck.cards, unplayable, False)),
        *_colours(deck, rules),
        *(_general(deck, unplayable) if rules.general else ()),
        *(_commanders(deck, unplayable) if rules.commander else ()),
    ]


def _size(cards: Sequence[Card], unplayable: Sequence[DeckEntry], sideboard: bool) -> int:
    return len(cards) + sum(each.copies for each in unplayable if each.in_sideboard == sideboard)


def _sizes(deck: Deck, rules: DeckRules, unplayable: Sequence[DeckEntry]) -> Iterator[str]:
    size, side = _size(deck.cards, unplayable, False), _size(deck.sideboard, unplayable, True)
    exactly = rules.least_cards == rules.most_cards
    if size < rules.least_cards:
        bound = "exactly" if exactly else "at least"
        yield f"it has {size} cards, and {rules.name} needs {bound} {rules.least_cards}"
    if rules.most_cards is not None and size > rules.most_cards:
        bound = "needs exactly" if exactly else "allows at most"
        yield f"it has {size} cards, and {rules.name} {bound} {rules.most_cards}"
    if rules.most_sideboard is not None and side > rules.most_sideboard:
        yield f"its sideboard has {side} cards, and {rules.name} allows {rules.most_sideboard}"


def banned_keys(rules: DeckRules) -> set[str]:
    """The keys of the banned cards' front faces, since a list may give one face or both."""
    return {name_key(name.partition(" // ")[0]) for name in rules.banned}


def _most_copies(name: str, card: Card | None, rules: DeckRules) -> int | None:
    is_basic = card.types & terms.BASIC if card else _BASIC.match(name_key(name))
    own = card.deck_rules if card else ()
    if is_basic or rules.most_copies is None or "any number" in own:
        return None
    limits = (int(rule.split()[-1]) for rule in own if rule.startswith("up to "))
    return next(limits, rules.most_copies)


def _each_card(deck: Deck, rules: DeckRules, unplayable: Sequence[DeckEntry]) -> Iterator[str]:
    cards = {card.name: card for card in (*deck.cards, *deck.sideboard)}
    counts = Counter(card.name for card in (*deck.cards, *deck.sideboard))
    for entry in unplayable:
        counts[entry.name] += entry.copies
    banned = banned_keys(rules)
    for name, count in counts.items():
        card = cards.get(name)
        if name_key(name.partition(" // ")[0]) in banned:
            yield f"{name} is banned in {rules.name}"
        most = _most_copies(name, card, rules)
        if most is not None and count > most:
            yield f"it has {count} copies of {name}, and {rules.name} allows {most}"
        if card and card.types & terms.LAND and not rules.lands:
            yield f"{name} is a land, and {rules.name} has none"
        if card and card.rarity > terms.RARITY_NAMES.index(rules.highest_rarity):
            rarity = f"{'an' if rules.highest_rarity == 'uncommon' else 'a'} {rules.highest_rarity}"
            yield f"{name} was never printed as {rarity}, as {rules.name} needs"


def _tribe(deck: Deck, rules: DeckRules, size: int) -> Iterator[str]:
    needed = math.ceil(rules.tribe_share * size)
    creatures = [card for card in deck.cards if card.types & terms.CREATURE]
    tribes = Counter(subtype for card in creatures for subtype in card.subtypes)
    tribe, count = tribes.most_common(1)[0] if tribes else ("", 0)
    if count < needed:
        best = f"its largest, {tribe}, has {count}" if tribe else "it has no creature"
        yield f"{rules.name} needs {needed} of its {size} cards of one creature type, and {best}"


def _colours(deck: Deck, rules: DeckRules) -> Iterator[str]:
    """By Hall's theorem, the cards can be shared out unless some set of colours has too few."""
    counts = Counter(card.colours for card in deck.cards)
    short: list[int] = []
    for size in range(1, 6):
        for colours in combinations(range(5), size):
            mask = sum(1 << colour for colour in colours)
            held = sum(count for each, count in counts.items() if each & mask)
            if held < rules.each_colour * size and not any(each & mask == each for each in short):
                short.append(mask)
                names = " or ".join(terms.names(mask, terms.COLOUR_NAMES))
                yield (
                    f"it has {held} {names} cards, and {rules.name} needs {rules.each_colour} of"
                    " each colour, counting no card twice"
                )


def _generals_named(deck: Deck, unplayable: Sequence[DeckEntry]) -> int:
    return len(deck.generals) + sum(each.copies for each in unplayable if each.is_general)


def _main_counts(deck: Deck, unplayable: Sequence[DeckEntry]) -> Counter[str]:
    counts = Counter(deck.counts())
    for entry in unplayable:
        counts[entry.name] += 0 if entry.in_sideboard else entry.copies
    return +counts


def _commanders(deck: Deck, unplayable: Sequence[DeckEntry]) -> Iterator[str]:
    named = _generals_named(deck, unplayable)
    if named not in {1, 2}:
        hint = "" if named else general_hint(_main_counts(deck, unplayable), commander=True)
        yield f"it names {named} commanders, and needs one or two under `Commander`{hint}"
    if named not in {1, 2} or named != len(deck.generals):
        return
    first, last = deck.generals[0], deck.generals[-1]
    names = " and ".join(card.name for card in deck.generals)
    if named == 1 and not can_command(first):
        yield f"{names} cannot be a commander"
    if named == 2 and not are_partners(first, last):
        yield f"{names} cannot be commanders together"
    allowed = colour_identity(first) | colour_identity(last)
    for card in dict.fromkeys(deck.cards):
        if foreign := colour_identity(card) & ~allowed:
            colours = " and ".join(terms.names(foreign, terms.COLOUR_NAMES))
            yield f"{card.name} needs {colours}, which the colour identity of {names} lacks"


def _general(deck: Deck, unplayable: Sequence[DeckEntry]) -> Iterator[str]:
    named = _generals_named(deck, unplayable)
    if named != 1:
        hint = "" if named else general_hint(_main_counts(deck, unplayable))
        yield f"it names {named} Generals, and needs one under the heading `General`{hint}"
    if named != 1 or not deck.generals:
        return
    (general,) = deck.generals
    if not general.types & terms.LEGENDARY or not general.types & terms.CREATURE:
        yield f"its General, {general.name}, is not a legendary creature"
    for card in {card.name: card for card in deck.cards}.values():
        if foreign := mana_symbols(card) & ~general.cost.colours:
            colours = " and ".join(terms.names(foreign, terms.COLOUR_NAMES))
            yield f"{card.name} has {colours} mana symbols, and the cost of {general.name} has none"
