"""From the options of a duel or a format to its decks, its opening and its rules of play."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from hydra_env.cards.decks import Deck, DeckEntry, load_deck
from hydra_env.cards.lookup import find
from hydra_env.cards.model import Card
from hydra_env.cards.pool import POOL, VANGUARDS
from hydra_env.core.errors import ConfigError, DeckError, illegal_deck
from hydra_env.engine.roles import AddOn
from hydra_env.games.decks import deck_rules
from hydra_env.games.decks.generals import general_hint, load_edh_deck
from hydra_env.games.families.components import RuleComponents
from hydra_env.games.options import (
    DuelOptions,
    EdhOptions,
    MentalOptions,
    OwnDeckOptions,
    SevenCardOptions,
)
from hydra_env.variants.formats.edh import Generals
from hydra_env.variants.formats.mental import NamedCards, OneLibrary
from hydra_env.variants.formats.vanguard import Vanguards
from hydra_env.variants.own_decks import HAND_SIZE, OwnDecks, SevenCards


def duel_parts(options: DuelOptions) -> RuleComponents:
    """Ordinary Magic, with the formats that have a deck for each player."""
    decks, warnings = players_decks(options)
    libraries = [list(deck.cards) for deck in decks]
    add_ons: list[AddOn] = []
    settings = {}
    if isinstance(options, EdhOptions):
        generals = _generals(decks, options.league)
        for library, general in zip(libraries, generals, strict=True):
            library.remove(general)
        add_ons.append(Generals(generals, options.league))
        settings["edh"] = 2 if options.league else 1
    parts = RuleComponents(
        OwnDecks(libraries), seven_cards(options), add_ons, settings, warnings=warnings
    )
    return _with_common(parts, options)


def mental_parts(options: MentalOptions) -> RuleComponents:
    """Mental Magic."""
    deck, warnings = without_ante(legal_deck(load_deck(options.deck), options), options.ante)
    names = [card for card in POOL.values() if card.cost.text and options.ante >= card.needs_ante]
    library = OneLibrary(list(deck.cards), names, options.nameless, options.searching)
    parts = RuleComponents(
        library, seven_cards(options), [NamedCards(library, [])], warnings=warnings
    )
    parts.extra_cards = names
    parts.settings.update(mental=1, no_searching=int(not options.searching))
    return _with_common(parts, options)


def _with_common(parts: RuleComponents, options: DuelOptions | MentalOptions) -> RuleComponents:
    draws = options.first_player_draws
    parts.settings["first_player_draws"] = int(options.players > 2 if draws is None else draws)
    if options.vanguards:
        cards = [_vanguard(name) for name in options.vanguards]
        parts.add_ons.append(Vanguards(list(islice(cycle(cards), options.players))))
    return parts


def seven_cards(options: SevenCardOptions) -> SevenCards:
    """The opening, with its kinds of mulligan."""
    return SevenCards(options.mulligans, options.free_mulligans, options.big_deck_mulligans)


def players_decks(options: OwnDeckOptions) -> tuple[list[Deck], list[str]]:
    """Each seat's deck, and the warnings about them."""
    decks, warnings = [], []
    for seat, source in enumerate(options.deck_of_each_seat):
        if not isinstance(options, EdhOptions):
            deck = load_deck(source)
        elif not options.generals:
            deck = load_edh_deck(source)
        else:
            deck = with_general(load_deck(source), options.generals[seat % len(options.generals)])
        deck, doubts = without_ante(legal_deck(deck, options), getattr(options, "ante", False))
        decks.append(deck)
        warnings += [each for each in doubts if each not in warnings]
    return decks, warnings


def with_general(deck: Deck, name: str) -> Deck:
    """The deck with this card as its General, added to it if it is not there."""
    general = find(name)
    cards = deck.cards if general in deck.cards else (*deck.cards, general)
    return replace(deck, cards=cards, generals=(general,))


def deck_problems(
    deck: Deck, options: SevenCardOptions, strangers: Sequence[DeckEntry] = ()
) -> list[str]:
    """All that keeps a player's deck out of a game."""
    names = dict.fromkeys(card.name for card in (*deck.cards, *deck.sideboard))
    found = [f"{name} is for challenge decks" for name in deck.challenge_cards()]
    if options.deck_rules:
        found += deck_rules.problems(deck, deck_rules.load_rules(options.deck_rules), strangers)
        if not getattr(options, "ante", False):
            found += [f"{name} is for games with ante" for name in names if find(name).needs_ante]
    is_whole = all(each.in_sideboard for each in strangers)
    return found if found or not is_whole else _unplayable(deck, options)


def _unplayable(deck: Deck, options: SevenCardOptions) -> list[str]:
    """What the game itself needs, whatever its rules for decks are."""
    found = []
    size = len(without_ante(deck, getattr(options, "ante", False))[0].cards)
    hands = options.players if isinstance(options, MentalOptions) else 1
    if size < HAND_SIZE * hands:
        needs = "a starting hand" if hands == 1 else f"{hands} hands"
        found.append(f"it has {size} cards, too few for {needs}")
    is_led = len(deck.generals) == 1 and deck.cards.count(deck.generals[0]) == 1
    if isinstance(options, EdhOptions) and not is_led:
        hint = "" if deck.generals else general_hint(deck.counts())
        found.append(f"it must name one General, and have one copy of it{hint}")
    return found


def legal_deck(deck: Deck, options: SevenCardOptions) -> Deck:
    """The deck, unless it is illegal."""
    if found := deck_problems(deck, options):
        raise illegal_deck(deck.name, found)
    return deck


def without_ante(deck: Deck, ante: bool) -> tuple[Deck, list[str]]:
    """A deck without the cards that say to take them out when there is no ante, and a warning."""
    names = sorted({card.name for card in deck.cards if card.needs_ante and not ante})
    if not names:
        return deck, []
    kept = tuple(card for card in deck.cards if card.name not in names)
    warning = f"deck {deck.name!r}: there is no ante, so it is played without {', '.join(names)}"
    return replace(deck, cards=kept), [warning]


def _generals(decks: list[Deck], league: bool) -> list[Card]:
    for seat, deck in enumerate(decks if league else ()):
        for other, rival in enumerate(decks):
            general = rival.generals[0]
            if other != seat and general in deck.cards:
                raise DeckError(
                    f"in a league nobody may have another's General, and deck {deck.name!r} of"
                    f" player_{seat} has {general.name}, the General of player_{other}"
                )
    return [deck.generals[0] for deck in decks]


def _vanguard(name: str) -> Card:
    card = find(name)
    if card.name not in VANGUARDS:
        raise ConfigError(f"`vanguards` names {card.name}, which is no Vanguard")
    return card
