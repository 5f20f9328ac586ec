"""What a list is as a challenge deck, and what keeps it out of a game."""

from hydra_env.cards import terms
from hydra_env.cards.lookup import find
from hydra_env.cards.model import Card
from hydra_env.cards.pool.defeat_a_god import XENAGOS
from hydra_env.games.options import ChallengeOptions, FaceTheHydraOptions, GodOptions
from hydra_env.variants.challenge import creature_heads
from hydra_env.variants.challenge.god import is_reveler
from hydra_env.variants.challenge.heads import is_head, is_standard_head


def in_challenge_deck(card: Card, options: ChallengeOptions) -> Card:
    """What a card is in this game's challenge deck: itself, or a creature that counts as a Head."""
    marked = isinstance(options, FaceTheHydraOptions) and options.creature_heads
    if marked is True or (marked and card.name in {find(name).name for name in marked}):
        return creature_heads.as_head(card)
    return card


def is_challenge_deck(cards: list[Card], options: ChallengeOptions) -> bool:
    """Whether a list is meant as the challenge deck, and not as a hero's."""
    lands = sum(bool(card.types & terms.LAND) for card in cards)
    least = max(lands, 1) if isinstance(options, FaceTheHydraOptions) else lands
    return sum(card.is_challenge_card or is_head(card) for card in cards) >= least


def problems(cards: list[Card], options: ChallengeOptions) -> list[str]:
    """All that keeps a challenge deck out of a game, given its cards as they are in it."""
    lands = dict.fromkeys(card.name for card in cards if card.types & terms.LAND)
    found = [f"it has {name}, and a challenge deck has no land" for name in lands]
    if isinstance(options, FaceTheHydraOptions):
        standard = sum(map(is_standard_head, cards))
        if standard < options.heads:
            has_heads = standard or options.creature_heads
            remedy = "" if has_heads else "; see the option `creature_heads`"
            needed = f"the game starts with {options.heads} Heads"
            found.append(f"{needed}, and it has {standard} standard ones{remedy}")
    elif isinstance(options, GodOptions):
        if (gods := sum(card.name == XENAGOS for card in cards)) != 1:
            found.append(f"it must have one {XENAGOS}, and has {gods}")
        if (revelers := sum(map(is_reveler, cards))) < options.revelers:
            found.append(f"the game starts with {options.revelers} Revelers, and it has {revelers}")
    return found


def departures(cards: list[Card], options: ChallengeOptions) -> list[str]:
    """One sentence for each recommendation that a challenge deck goes against."""
    return creature_heads.departures(cards) if isinstance(options, FaceTheHydraOptions) else []
