"""What squads and damage are worth. A plain unit is about 100.

Scores are whole numbers, so that a sum over a pile does not depend on the pile's order.
"""

from typing import Final

from mypy_extensions import i64

from hydra_env.squads.cards import card
from hydra_env.squads.cards.card import Card
from hydra_env.squads.rules import SIDE_UP
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import Player, Squad

WIN: Final = 1_000_000
NEVER: Final = -10 * WIN

# A point of damage, by what it takes.
_DISCARD: Final = 60
_TURNED_SIDE_UP: Final = 40
_TOWN_CARD: Final = 30


def stats_value(power: i64, toughness: i64, keywords: i64) -> i64:
    """The worth of a squad's totals. Keywords are worth more with power and in combination."""
    if power == 0:
        return 0
    worth = (20 if keywords & card.GUARD else 50) * power + 30 * toughness
    if keywords & card.FLYING:
        worth += 10 + 20 * power
    if keywords & card.FIRST_STRIKE:
        worth += 5 + 10 * power
    if keywords & card.SHOOTING:
        worth += 10 * power
    if keywords & card.FRENZY:
        worth += 10 * power
    if keywords & card.TRAMPLE:
        worth += 5 * power
    if keywords & card.REGENERATION:
        worth += 8 * toughness
    if keywords & card.VIGILANCE:
        worth += 4 * toughness
    if keywords & (card.UNATTACKABLE | card.SHROUD):
        worth += 10
    if keywords & card.DEATHTOUCH:
        worth += 50
        if keywords & (card.FIRST_STRIKE | card.SHOOTING):
            worth += 200 if keywords & (card.VIGILANCE | card.FRENZY) else 130
    return worth


def ability(effect: i64) -> i64:
    """What it adds to have this spellcaster on top."""
    if effect == card.SLAY or effect == card.DISCARD or effect == card.RAZE or effect == card.DRAW:
        return 110
    if effect == card.SUMMON or effect == card.TAP:
        return 70
    if effect == card.UNTAP or effect == card.SHIELD:
        return 40
    return 10 if effect else 0


def unit_worth(unit: Card) -> i64:
    """A unit that stands alone."""
    return stats_value(unit.power, unit.toughness, unit.keywords) + ability(unit.effect)


def worth(squad: Squad) -> i64:
    """A whole squad."""
    top_effect = squad.units[0].card.effect
    return stats_value(squad.power, squad.toughness, squad.keywords) + ability(top_effect)


def loss(squad: Squad, dead: i64) -> i64:
    """What a squad loses with this many units from its top."""
    if dead == 0:
        return 0
    size: i64 = len(squad.units)
    if dead == size:
        return worth(squad)
    power: i64 = 0
    toughness: i64 = squad.patrol_bonus
    keywords: i64 = 0
    for at in range(dead, size):
        unit = squad.units[at].card
        power += unit.power
        toughness += unit.toughness
        keywords |= unit.keywords
    left = stats_value(power, toughness, keywords) + ability(squad.units[dead].card.effect)
    return max(worth(squad) - left, 20)


def growth(squad: Squad, power: i64, toughness: i64, keywords: i64) -> i64:
    """What a squad gains by this much more power and toughness, and these keywords."""
    grown = stats_value(squad.power + power, squad.toughness + toughness, squad.keywords | keywords)
    return grown - stats_value(squad.power, squad.toughness, squad.keywords)


def army_worth(player: Player) -> i64:
    """All of a player's squads."""
    total: i64 = 0
    for squad in player.squads:
        total += worth(squad)
    return total


def squads_in_town(player: Player, town: i64) -> i64:
    """The squads that a player would lose with a town."""
    total: i64 = 0
    for squad in player.squads:
        total += worth(squad) if squad.zone >> 1 == town else 0
    return total


def tempo(squad: Squad) -> i64:
    """What it gains to make an enemy squad miss its turn."""
    attack: i64 = 0 if squad.keywords & card.GUARD else 20 * squad.power
    if squad.keywords & card.FLYING:
        attack *= 2
    return 5 + attack + ability(squad.units[0].card.effect) // 2


def player_damage(state: SquadState, amount: i64) -> i64:
    """Damage to the other player's hand."""
    life: i64 = len(state.opponent().hand)
    if amount > life:
        return WIN
    if state.rules.edition == SIDE_UP:
        return amount * _TURNED_SIDE_UP + (80 if amount and amount == life else 0)
    return amount * _DISCARD


def town_damage(state: SquadState, town: i64, amount: i64) -> i64:
    """Damage to one of the other player's towns. The smallest is the nearest way to the hand."""
    opponent = state.opponent()
    size: i64 = len(opponent.piles[town])
    if amount < size:
        return amount * _TOWN_CARD + max(24 - 2 * size, 0)
    score = size * _TOWN_CARD + 60 + player_damage(state, amount - size)
    return score + squads_in_town(opponent, town)


def damage(state: SquadState, handle: i64, amount: i64) -> i64:
    """Damage to the other player, or to one of its towns."""
    if handles.kind_of(handle) == handles.TOWN:
        return town_damage(state, handles.index_of(handle), amount)
    return player_damage(state, amount)
