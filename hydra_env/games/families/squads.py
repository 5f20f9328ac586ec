"""From the options of the squad game to its rule set."""

from collections.abc import Sequence

from hydra_env.core.errors import illegal_deck
from hydra_env.games.decks.squad_decks import SquadDeck, deck_problems, load_squad_deck
from hydra_env.games.options import SquadOptions
from hydra_env.squads.cards.card import Card
from hydra_env.squads.cards.seasons import season_deck, season_pool
from hydra_env.squads.rules import FIRST, SIDE_UP, TOWNS, SquadRules

_EDITIONS = {"first": FIRST, "side-up": SIDE_UP, "towns": TOWNS}
_USUAL_DECKS = {
    "first": ("squads-sky-raid", "squads-last-stand"),
    "side-up": ("side-up-sky-raid", "side-up-rampage"),
    "towns": ("towns-sky-raid", "towns-rampage"),
}


def season_cards(season: int) -> list[str]:
    """The names of the 40 tier-N cards that a season of the squad game allows."""
    return [card.name for card in season_pool(season)]


def squad_rules(options: SquadOptions, extra_cards: Sequence[Card] = ()) -> SquadRules:
    """The rule set. `extra_cards` get numbers too."""
    decks = []
    for deck in seats_decks(options):
        if problems := deck_problems(deck, options):
            raise illegal_deck(deck.name, problems)
        decks.append(deck.in_piles(options.piles))
    settings = options.as_settings() | {"squads": _EDITIONS[options.edition]}
    settings["life"] = options.hand_size
    return SquadRules(settings, options.turn_limit, decks, list(extra_cards))


def seats_decks(options: SquadOptions) -> list[SquadDeck]:
    """Each seat's deck, unchecked."""
    season, edition = options.season, options.edition
    if season is not None and not options.decks:
        return [SquadDeck(f"season {season}", season_deck(season, edition, at)) for at in (0, 1)]
    return [load_squad_deck(each) for each in options.deck_of_each_seat or _USUAL_DECKS[edition]]
