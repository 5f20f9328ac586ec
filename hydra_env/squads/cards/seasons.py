# Not compiled
"""Seasons: a seeded pool of tier-N cards, and decks made from it."""

from itertools import combinations, cycle, islice

from hydra_env.core.rng import Rng, to_seed
from hydra_env.squads.cards.card import Card
from hydra_env.squads.cards.pool import EDITIONS, FUSIBLE, LANDS, WALL, fuse

_COLOURS = [land.colours for land in LANDS]
_CARDS_A_PAIR = 3
_PILE = 12
_LANDS_A_PILE = 3


def season_pool(season: int) -> list[Card]:
    """Forty cards: three for each pair of colours, and one for each three colours."""
    rng = Rng(to_seed(season))
    pool: list[Card] = []
    for colours in [*combinations(_COLOURS, 2)] * _CARDS_A_PAIR + [*combinations(_COLOURS, 3)]:
        card = _random_card(colours, rng)
        while card in pool:
            card = _random_card(colours, rng)
        pool.append(card)
    return sorted(pool, key=lambda card: card.name)


def _random_card(colours: tuple[int, ...], rng: Rng) -> Card:
    """A creature of each colour, and half the time one more that may be colourless."""
    wanted = [*colours, (0, *colours)[rng.below(len(colours) + 1)]][: len(colours) + rng.below(2)]
    is_green = LANDS[-1].colours in colours
    creatures = [card for card in FUSIBLE.values() if is_green or card is not WALL]
    choices = [[card for card in creatures if card.colours == colour] for colour in wanted]
    return fuse([cards[rng.below(len(cards))] for cards in choices])


def season_deck(season: int, edition: str, seat: int) -> list[list[Card]]:
    """A seat's three piles: one colour each, with all the pool's cards of those colours."""
    triples = list(combinations(LANDS, 3))
    lands = triples[Rng(to_seed(season), 1 + seat).below(len(triples))]
    piles = [[land] * _LANDS_A_PILE for land in lands]
    colours = sum(land.colours for land in lands)
    for card in season_pool(season):
        if not card.colours & ~colours:
            min((pile for pile in piles if pile[0].colours & card.colours), key=len).append(card)
    for pile in piles:
        singles = [c for c in EDITIONS[edition] if c.colours == pile[0].colours and c.cost.value]
        pile.extend(islice(cycle(singles), _PILE - len(pile)))
    return piles
