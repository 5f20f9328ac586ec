"""How well each colour, type or name that could be chosen fits the cards of the game."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.values import is_harmful, is_own
from hydra_env.cards import terms
from hydra_env.cards.model import Card, Change, Effect, EffectKind, Static
from hydra_env.cards.parts import parts_of
from hydra_env.core import actions
from hydra_env.engine.effects.choices import QUALITIES
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.objects import EMPTY, GameObject
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.qualities import card_type_names, chosen_values

_AT_HAND: Final = 1000  # what a card in play or in hand counts for
_LISTED: Final = 5000  # and all the cards of a decklist together
_AGAINST: Final = (
    terms.PROTECTION_FROM
    | terms.UNBLOCKABLE_BY
    | terms.UNTARGETABLE_BY
    | terms.CANT_PLAY
    | terms.ABILITIES_FORBIDDEN
    | terms.CANT_BLOCK_THESE
    | terms.CANT_ATTACK_THESE
)


def quality_fit(state: State) -> dict[str, int]:
    """For the words of the quality that is asked for, how many of the cards that matter have each.

    Those are the opponents' cards if the choice is aimed at them, and otherwise the seat's own.
    """
    quality, source, player = QUALITIES[state.detail], state.source, state.players[state.asked]
    is_aimed = quality == "name" or (source is not None and _is_aimed(source.card))
    fit: dict[str, int] = {}
    for other in state.players:
        if (player.opponents >> other.seat) & 1 if is_aimed else other is player:
            for card, weight in _cards_of(state, other):
                if (card.types & terms.LAND != 0) == (is_aimed and quality == "land type"):
                    for word in _words(card, quality, is_aimed):
                        fit[word] = fit.get(word, 0) + weight
    if source is not None and not is_aimed and _is_for_mana(source.card):
        sources = [each.text.makes for each in player.battlefield]
        names = terms.COLOUR_NAMES if quality == "colour" else terms.BASIC_LAND_TYPES
        for colour, name in enumerate(names):
            if name in fit:
                fit[name] //= 1 + 2 * len([kinds for kinds in sources if (kinds >> colour) & 1])
    return fit


def _cards_of(state: State, player: Player) -> list[tuple[GameObject, int]]:
    """Those of a player's cards that the asked seat knows of, each with what it counts for."""
    at_hand: list[GameObject] = [*player.battlefield]
    at_hand += [card for card in player.hand + player.exile if knows(state.asked, card)]
    deck = state.rules.deck
    listed = EMPTY if deck.shared or player.seat >= len(deck.piles) else deck.piles[player.seat]
    weight = max(_LISTED // max(len(listed), 1), 1)
    return [(card, _AT_HAND) for card in at_hand] + [(card, weight) for card in listed]


def _words(card: GameObject, quality: str, is_aimed: bool) -> list[str]:
    """A seat's own spells speak for the land types that make their colours."""
    if quality == "land type" and not is_aimed:
        return terms.names(card.colours, terms.BASIC_LAND_TYPES)
    if quality == "colour":
        return terms.names(card.colours, terms.COLOUR_NAMES)
    if quality == "card type":
        return card_type_names(card.types)
    return [card.card.name] if quality == "name" else list(card.subtypes())


def _is_for_mana(card: Card) -> bool:
    return card.types & terms.LAND != 0 or len(card.text.tap_mana) > 0


def _is_aimed(card: Card) -> bool:
    for part in parts_of(card, nested=True):
        if isinstance(part, Change):
            if part.chosen in ("protection", "landwalk") or is_harmful(part):
                return True
        elif isinstance(part, Static):
            if part.kind & _AGAINST or part.name == "prevent":
                return True
            if part.kind == terms.COSTS_MORE and part.amount.times > 0:
                return True
        elif isinstance(part, Effect) and part.kind is EffectKind.DISCARD:
            return not is_own(part.what)
    return False


def fit_of(state: State, fit: dict[str, int], action: i64, chosen: GameObject | None) -> i64:
    """How well one answer fits. A number is given as NUMBER + the number."""
    quality = QUALITIES[state.detail]
    if chosen is not None:
        return fit.get(chosen.card.name, 0)
    if actions.COLOUR <= action < actions.EXPOSE_WITH:
        return fit.get(chosen_values(state, quality, 1 << (action - actions.COLOUR))[0], 0)
    if action < actions.NUMBER:
        return 0
    if quality == "number":
        return -abs(action - actions.NUMBER - 2)
    return fit.get(state.tasks[-1].explain(state, action - actions.NUMBER), 0)
