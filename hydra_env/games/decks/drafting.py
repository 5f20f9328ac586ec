"""Picking one colour's cards for a Hydra deck: a low curve, mostly creatures, some removal."""

from collections import Counter
from random import Random
from typing import Final

from hydra_env.cards import terms
from hydra_env.cards.model import Card
from hydra_env.variants.rainbow.recommendations import answers_flyers

# A Hydra player makes about one land drop in two turns, so three quarters cost three or less.
_CURVE: Final = {1: 0.16, 2: 0.34, 3: 0.27, 4: 0.14, 5: 0.09}
_ROLES: Final = {"creature": 0.65, "removal": 0.2, "other": 0.15}
# Penalties to a card's score. Each need that it fills adds at most 1.
_EACH_COPY: Final = 0.5
_SUBSTITUTE: Final = 1.0
_EACH_MANA_OVER: Final = 0.3
_NOISE: Final = 0.2


def pick(
    available: Counter[Card], number: int, substitutes: set[str], rng: Random
) -> Counter[Card]:
    """Pick `number` cards, or all there are. Each fills the cost and role that are most lacking.

    The first is an answer to flyers, if there is any.
    """
    cards = sorted(available, key=lambda card: card.name)
    traits = [(_cost(card), _role(card)) for card in cards]
    penalties = [
        _NOISE * rng.random()
        + _SUBSTITUTE * (card.name in substitutes)
        + _EACH_MANA_OVER * max(0, int(card.cost.value) - max(_CURVE))
        for card in cards
    ]
    shares: dict[object, float] = dict((*_CURVE.items(), *_ROLES.items()))
    held: Counter[object] = Counter()
    copies = [0] * len(cards)

    def score(at: int) -> float:
        needs = sum(1 - held[trait] / (shares[trait] * number) for trait in traits[at])
        return needs - penalties[at] - _EACH_COPY * copies[at]

    offered = [at for at, card in enumerate(cards) if answers_flyers(card)]
    counts = [available[card] for card in cards]
    for _ in range(min(number, sum(counts))):
        best = max(offered or (at for at, n in enumerate(counts) if copies[at] < n), key=score)
        copies[best] += 1
        held.update(traits[best])
        offered = []
    return +Counter(dict(zip(cards, copies, strict=True)))


def _cost(card: Card) -> int:
    return min(max(int(card.cost.value + 2 * card.cost.x), min(_CURVE)), max(_CURVE))


def _role(card: Card) -> str:
    if card.types & terms.CREATURE:
        return "creature"
    return "removal" if answers_flyers(card) else "other"
