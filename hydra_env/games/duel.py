"""From a duel's options to its decks and its opening."""

from hydra_env.cards.decks import load_deck
from hydra_env.cards.model import Card
from hydra_env.core.errors import DeckError
from hydra_env.games.options import DuelOptions, OwnDeckOptions
from hydra_env.games.parts import Parts
from hydra_env.variants.own_decks import HAND_SIZE, OwnDecks, SevenCards


def duel_parts(options: DuelOptions) -> Parts:
    """Ordinary Magic."""
    draws = options.first_player_draws
    return Parts(
        OwnDecks(players_decks(options)),
        SevenCards(options.mulligans),
        settings={"first_player_draws": int(options.players > 2 if draws is None else draws)},
    )


def players_decks(options: OwnDeckOptions) -> list[list[Card]]:
    """Each seat's cards."""
    decks = [load_deck(source) for source in options.deck_of_each_seat]
    for deck in decks:
        deck.check_for_players()
        if len(deck.cards) < HAND_SIZE:
            size = len(deck.cards)
            raise DeckError(f"deck {deck.name!r} has {size} cards, too few for a starting hand")
    return [list(deck.cards) for deck in decks]
