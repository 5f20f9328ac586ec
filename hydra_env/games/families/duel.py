"""From the options of a duel or a format to its decks, its opening and its rules of play."""

from itertools import cycle, islice

from hydra_env.cards import store
from hydra_env.cards.decks import Deck, load_deck
from hydra_env.cards.decks.deck import deck_with_warnings
from hydra_env.cards.lookup import find
from hydra_env.cards.model import Card
from hydra_env.cards.pool import POOL, VANGUARDS
from hydra_env.core.errors import ConfigError, DeckError
from hydra_env.engine.roles import AddOn
from hydra_env.games.decks.generals import find_general, with_general
from hydra_env.games.decks.legality import legal_deck, without_ante
from hydra_env.games.decks.named_substitutes import check_names, list_for
from hydra_env.games.families.components import RuleComponents
from hydra_env.games.options import (
    DuelOptions,
    EdhOptions,
    MentalOptions,
    OwnDeckOptions,
    SevenCardOptions,
)
from hydra_env.variants.formats.commander import Commanders
from hydra_env.variants.formats.edh import Generals
from hydra_env.variants.formats.mental import NamedCards, OneLibrary
from hydra_env.variants.formats.vanguard import Vanguards
from hydra_env.variants.own_decks import OwnDecks, SevenCards


def duel_components(options: DuelOptions) -> RuleComponents:
    """Ordinary Magic, with the formats that have a deck for each player."""
    decks, warnings = players_decks(options)
    libraries = [list(deck.cards) for deck in decks]
    add_ons: list[AddOn] = []
    settings = {}
    if isinstance(options, EdhOptions):
        if options.league:
            _check_league(decks)
        generals = [list(deck.generals) for deck in decks]
        for library, own in zip(libraries, generals, strict=True):
            for general in own:
                library.remove(general)
        add_ons.append(
            Commanders(generals) if options.commander else Generals(generals, options.league)
        )
        settings["edh"] = 2 if options.league else 1
    opening = seven_cards(options)
    components = RuleComponents(OwnDecks(libraries), opening, add_ons, settings, warnings=warnings)
    return _with_shared_options(components, options)


def mental_components(options: MentalOptions) -> RuleComponents:
    """Mental Magic."""
    deck, warnings = without_ante(legal_deck(load_deck(options.deck), options), options.ante)
    names = [card for card in POOL.values() if card.cost.text and options.ante >= card.needs_ante]
    library = OneLibrary(list(deck.cards), names, options.nameless, options.searching)
    components = RuleComponents(library, seven_cards(options), [NamedCards(library, [])])
    components.extra_cards, components.warnings = names, warnings
    components.settings.update(mental=1, no_searching=int(not options.searching))
    return _with_shared_options(components, options)


def _with_shared_options(
    components: RuleComponents, options: DuelOptions | MentalOptions
) -> RuleComponents:
    draws = options.first_player_draws
    components.settings["first_player_draws"] = int(options.players > 2 if draws is None else draws)
    if options.vanguards:
        cards = [_vanguard(name) for name in options.vanguards]
        components.add_ons.append(Vanguards(list(islice(cycle(cards), options.players))))
    return components


def seven_cards(options: SevenCardOptions) -> SevenCards:
    """The opening, with its kinds of mulligan."""
    return SevenCards(
        options.mulligans,
        options.free_mulligans,
        options.big_deck_mulligans,
        options.london_mulligans,
    )


@store.kept_open()
def players_decks(options: OwnDeckOptions) -> tuple[list[Deck], list[str]]:
    """Each seat's deck, and the warnings about them."""
    decks, warnings = [], []
    lists = [list_for(source, options) for source in options.deck_of_each_seat]
    check_names(options.substitutes, lists)
    for seat, decklist in enumerate(lists):
        if isinstance(options, EdhOptions) and not options.generals:
            find_general(decklist, commander=options.commander)
        deck = deck_with_warnings(decklist)
        if isinstance(options, EdhOptions) and options.generals:
            deck = with_general(deck, options.generals[seat % len(options.generals)])
        deck, notes = without_ante(legal_deck(deck, options), getattr(options, "ante", False))
        decks.append(deck)
        warnings += [each for each in notes if each not in warnings]
    return decks, warnings


def _check_league(decks: list[Deck]) -> None:
    for seat, deck in enumerate(decks):
        for other, rival in enumerate(decks):
            general = rival.generals[0]
            if other != seat and general in deck.cards:
                raise DeckError(
                    f"in a league nobody may have another's General, and deck {deck.name!r} of"
                    f" player_{seat} has {general.name}, the General of player_{other}"
                )


def _vanguard(name: str) -> Card:
    card = find(name)
    if card.name not in VANGUARDS:
        raise ConfigError(f"`vanguards` names {card.name}, which is no Vanguard")
    return card
