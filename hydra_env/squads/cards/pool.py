# Not compiled
"""The cards of each edition, tier-N cards, and finding a card by its name."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from hydra_env.cards import terms
from hydra_env.cards.mana import FREE, mana
from hydra_env.core.errors import DeckError, unknown
from hydra_env.core.names import name_key
from hydra_env.squads.cards import card as words
from hydra_env.squads.cards.card import Card

HIGHEST_TIER = 10


def _unit(name: str, cost: str, power: int, toughness: int, keywords: int = 0) -> Card:
    price = mana(cost)
    return Card(name, terms.CREATURE, price, price.colours, power, toughness, keywords)


def _caster(name: str, cost: str, effect: int) -> Card:
    return Card(name, terms.CREATURE, mana(cost), mana(cost).colours, 1, 1, effect=effect)


def _spell(name: str, cost: str, effect: int) -> Card:
    return Card(name, terms.SORCERY, mana(cost), mana(cost).colours, effect=effect)


LANDS = [
    Card(name, terms.LAND | terms.BASIC, FREE, 1 << colour)
    for colour, name in enumerate(terms.BASIC_LAND_TYPES)
]
_IN_BOTH_LISTS = [
    _unit("Duelist", "W", 1, 1, words.FIRST_STRIKE),
    _unit("Sentry", "W", 1, 2, words.VIGILANCE),
    _unit("Flyer", "U", 1, 1, words.FLYING),
    _unit("Assassin", "B", 1, 1, words.DEATHTOUCH),
    _unit("Raider", "R", 1, 1, words.HASTE),
    _unit("Brute", "G", 2, 1),
]
FIRST_LIST = [
    *_IN_BOTH_LISTS,
    _unit("Lurker", "U", 1, 2, words.STEALTH),
    _unit("Shade", "B", 1, 2, words.SHROUD),
    _unit("Archer", "R", 1, 1, words.SHOOTING),
    _unit("Trampler", "G", 1, 2, words.TRAMPLE),
    _unit("Wolf", "1", 1, 1),
]
REVISED_LIST = [
    *_IN_BOTH_LISTS,
    _unit("Phantom", "U", 1, 2, words.SHROUD),
    _unit("Horror", "B", 1, 2, words.FEAR),
    _unit("Berserker", "R", 1, 2, words.FRENZY),
    _unit("Troll", "G", 1, 2, words.REGENERATION),
    _unit("Pack Wolf", "1", 1, 1, words.REINFORCEMENT),
]
CASTERS = [
    _caster("Shieldbearer", "W", words.SHIELD),
    _caster("Splitter", "W", words.SPLIT),
    _caster("Binder", "U", words.TAP),
    _caster("Scholar", "U", words.DRAW),
    _caster("Slayer", "B", words.SLAY),
    _caster("Hexer", "B", words.DISCARD),
    _caster("Razer", "R", words.RAZE),
    _caster("Drummer", "R", words.UNTAP),
    _caster("Summoner", "G", words.SUMMON),
    _caster("Druid", "G", words.EXTRA_LAND),
]
SPELLS = [
    _spell("Bind", "U", words.TAP),
    _spell("Counterspell", "U", words.COUNTER),
    _spell("Hex", "B", words.DISCARD),
    _spell("Blast", "R", words.BLAST),
]
WALL = _unit("Wall", "W", 2, 3, words.GUARD)  # only a part of a green tier-N card
SUMMONED_WOLF = Card("Summoned Wolf", terms.CREATURE | terms.TOKEN, FREE, 0, 1, 1)

EDITIONS = {
    "first": [*LANDS, *FIRST_LIST, *CASTERS],
    "side-up": [*LANDS, *REVISED_LIST, *CASTERS],
    "towns": [*LANDS, *REVISED_LIST, *(c for c in CASTERS if c.effect != words.SPLIT), *SPELLS],
}
"""The tier-1 cards that each edition's decks may have."""

FUSIBLE = {card.name: card for card in (*FIRST_LIST, *REVISED_LIST, WALL)}
SINGLES = {card.name: card for cards in (*EDITIONS.values(), [SUMMONED_WOLF]) for card in cards}

_BY_KEY = {name_key(name): card for name, card in (SINGLES | FUSIBLE).items()}


def is_fused(card: Card) -> bool:
    """Whether it is of tier 2 or higher."""
    return card.cost.value > 1


def fuse(parts: Sequence[Card]) -> Card:
    """The tier-N card that equals a squad of these N creatures, named for them: "Brute-Wall"."""
    for part in parts:
        if part.name not in FUSIBLE:
            raise DeckError(f"{part.name} cannot be fused: it is no creature of the two lists")
    letters = "".join(terms.letters(part.colours) for part in parts)
    generic = len(parts) - len(letters)
    cost = mana(f"{generic or ''}{''.join(sorted(letters, key=terms.MANA_LETTERS.index))}")
    if WALL in parts and not cost.colours & terms.GREEN:
        raise DeckError("a Wall must be fused with a green creature, as in Brute-Wall")
    return Card(
        name="-".join(sorted(part.name for part in parts)),
        types=terms.CREATURE,
        cost=cost,
        colours=cost.colours,
        power=sum(part.power for part in parts),
        toughness=sum(part.toughness for part in parts),
        keywords=reduce(or_, (part.keywords for part in parts)),
    )


def find(name: object) -> Card:
    """The card of this name, however it is typed, or a `DeckError`."""
    keys = [key.strip() for key in name_key(str(name)).split("-")]
    if len(keys) > HIGHEST_TIER:
        raise DeckError(f"a card fuses at most {HIGHEST_TIER} creatures, not {len(keys)}")
    for key in keys:
        if key not in _BY_KEY:
            typed, known = (key, FUSIBLE) if len(keys) > 1 else (name, SINGLES)
            raise DeckError(unknown("squad card", typed, known))
    parts = [_BY_KEY[key] for key in keys]
    return parts[0] if len(parts) == 1 and parts[0] is not WALL else fuse(parts)
