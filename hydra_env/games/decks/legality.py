"""What keeps a deck out of a game of Magic, and how a game's options change a deck."""

from collections.abc import Sequence
from dataclasses import replace

from hydra_env.cards.decks import Deck
from hydra_env.cards.decks.decklist import DeckEntry
from hydra_env.cards.lookup import find
from hydra_env.core.errors import DeckError, illegal_deck
from hydra_env.games.decks import deck_rules
from hydra_env.games.decks.generals import general_hint, possible_generals, with_general
from hydra_env.games.options import (
    EdhOptions,
    MentalOptions,
    Options,
    SevenCardOptions,
)
from hydra_env.variants.own_decks import HAND_SIZE


def misplaced_challenge_cards(deck: Deck) -> list[str]:
    """A sentence for each card that only a challenge deck may have."""
    names = deck.challenge_cards()
    return [f"{name} has no mana cost, so it is for challenge decks" for name in names]


def deck_problems(
    deck: Deck, options: SevenCardOptions, unplayable: Sequence[DeckEntry] = ()
) -> list[str]:
    """All that keeps a player's deck out of a game."""
    names = dict.fromkeys(card.name for card in (*deck.cards, *deck.sideboard))
    found = misplaced_challenge_cards(deck)
    if options.deck_rules:
        found += deck_rules.problems(deck, deck_rules.load_rules(options.deck_format), unplayable)
        if not getattr(options, "ante", False):
            found += [f"{name} is for games with ante" for name in names if find(name).needs_ante]
    is_whole = all(each.in_sideboard for each in unplayable)
    return found if found or not is_whole else _unmet_needs(deck, options)


def _unmet_needs(deck: Deck, options: SevenCardOptions) -> list[str]:
    """The problems that remain in any format: too few cards, or no General."""
    found = []
    size = len(without_ante(deck, getattr(options, "ante", False))[0].cards)
    hands = options.players if isinstance(options, MentalOptions) else 1
    if size < HAND_SIZE * hands:
        needs = "a starting hand" if hands == 1 else f"{hands} hands"
        found.append(f"it has {size} cards, too few for {needs}")
    if isinstance(options, EdhOptions):
        is_single = all(deck.cards.count(each) == 1 for each in deck.generals)
        if not (
            is_single
            and 1 <= len(set(deck.generals)) == len(deck.generals) <= 1 + options.commander
        ):
            hint = "" if deck.generals else general_hint(deck.counts(), options.commander)
            needed = "one General, and have one copy of it"
            if options.commander:
                needed = "one or two commanders, and have one copy of each"
            found.append(f"it must name {needed}{hint}")
    return found


def commander_advice(
    deck: Deck, options: Options, unplayable: Sequence[DeckEntry] = ()
) -> list[str]:
    """A line for a deck that the rules of 2008 refuse, if today's would accept it."""
    if not isinstance(options, EdhOptions) or not deck_problems(deck, options, unplayable):
        return []
    if not deck.generals and len(only := possible_generals(deck.counts(), commander=True)) == 1:
        deck = with_general(deck, only[0])
    if deck_problems(deck, options.model_copy(update={"commander": True}), unplayable):
        return []
    return ["today's rules allow it: set the option `commander`, or play the preset `commander`"]


def legal_deck(deck: Deck, options: SevenCardOptions) -> Deck:
    """The deck, unless it is illegal."""
    if found := deck_problems(deck, options):
        raise DeckError(
            "; ".join([str(illegal_deck(deck.name, found)), *commander_advice(deck, options)])
        )
    return deck


def without_ante(deck: Deck, ante: bool) -> tuple[Deck, list[str]]:
    """A deck without the cards that say to take them out when there is no ante, and a warning."""
    names = sorted({card.name for card in deck.cards if card.needs_ante and not ante})
    if not names:
        return deck, []
    kept = tuple(card for card in deck.cards if card.name not in names)
    warning = f"deck {deck.name!r}: there is no ante, so it is played without {', '.join(names)}"
    return replace(deck, cards=kept), [warning]
