"""Which card to cast next, and where its unit goes."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.squads import attacks, hand, values
from hydra_env.cards import mana, terms
from hydra_env.squads.cards import card
from hydra_env.squads.cards.card import Card
from hydra_env.squads.play import playing
from hydra_env.squads.rules import CardInstance
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import TOWN_ZONES, Squad

_SPELL: Final = 110
_LOST_DRAW: Final = 200


def _draw_price(state: SquadState) -> i64:
    """What a cast costs if no card replaces it, or if drawing one loses."""
    player, rules = state.active_player(), state.rules
    if state.turn == 1 and not rules.first_player_draws:
        return _LOST_DRAW
    if player.cards_in_piles():
        return 0
    if rules.empty_library_loses:
        return values.WIN
    return _LOST_DRAW if len(player.hand) <= hand.threat(state, player) + 1 else 0


def _spell_gain(state: SquadState, spell: Card) -> i64:
    """A Counterspell goes below its own spells, never on top of them."""
    if spell.effect != card.COUNTER:
        return _SPELL
    if state.stack and state.stack[-1].owner == state.active:
        return 20 if state.stack[-1].instance.card.effect == card.COUNTER else 0
    return _SPELL + 10


def _gain_of(state: SquadState, unit: Card, power: i64, keywords: i64, on_top: bool) -> i64:
    """What a unit adds to a new squad of this power and these keywords."""
    if not unit.types & terms.CREATURE:
        return _spell_gain(state, unit)
    if state.rules.towns:
        return values.unit_worth(unit) + (40 if unit.keywords & card.HASTE else 0)
    grown, joined = power + unit.power, keywords | unit.keywords
    gain = values.stats_value(grown, power + unit.toughness, joined)
    gain -= values.stats_value(power, power, keywords)
    if joined & card.HASTE:
        gain += 25 * (unit.power if keywords & card.HASTE else grown)
    ability = values.ability(unit.effect)
    return max(gain + (ability if on_top else -ability // 2), 1)


def next_cast(state: SquadState) -> CardInstance | None:
    """Of the best cards that its mana pays for, the one that should be highest in the squad."""
    player = state.active_player()
    supply = player.mana()
    left = [instance for instance in player.hand if playing.can_cast(state, instance.card, supply)]
    forming = state.find_squad(state.forming)
    power: i64 = 0 if forming is None else forming.power
    keywords: i64 = 0 if forming is None else forming.keywords
    top_is_free = forming is None
    unspent = mana.total(supply)
    first: CardInstance | None = None
    earliest: i64 = values.NEVER
    while left:
        chosen: CardInstance | None = None
        best: i64 = 0
        for instance in left:
            unit = instance.card
            if unit.cost.value <= unspent and mana.covers(supply, unit.cost.plain):
                gain = _gain_of(state, unit, power, keywords, top_is_free)
                if gain > best:
                    chosen, best = instance, gain
        if chosen is None:
            break
        unit = chosen.card
        left.remove(chosen)
        supply -= unit.cost.plain
        unspent -= unit.cost.value
        power += unit.power
        keywords |= unit.keywords
        order = _order(unit, top_is_free)
        top_is_free = top_is_free and not unit.effect
        if order > earliest:
            first, earliest = chosen, order
    return first


def _order(unit: Card, top_is_free: bool) -> i64:
    """A spellcaster works only on top. Otherwise the top is for the unit that is missed least."""
    if unit.effect == card.COUNTER:
        return 2000
    if unit.effect and top_is_free:
        return 1000
    if unit.keywords & card.REINFORCEMENT:
        return -1000
    return 60 * unit.toughness - values.stats_value(unit.power, unit.toughness, unit.keywords)


def cast_score(state: SquadState, spell: Card) -> i64:
    """What the next cast gains, to weigh against a spellcaster's use of the mana."""
    gain = values.unit_worth(spell) if spell.types & terms.CREATURE else _SPELL
    if state.rules.towns and spell.types & terms.CREATURE and not _has_safe_zone(state):
        if not (spell.keywords & card.REINFORCEMENT and state.active_player().squads):
            return 0
    return min(gain, 150) - _draw_price(state)


def _has_safe_zone(state: SquadState) -> bool:
    """Whether a unit can go where its own draw does not empty the town and so destroy it."""
    player = state.active_player()
    for zone in range(2 * state.rules.piles):
        if len(player.piles[zone >> 1]) > 1 and player.squad_at(zone) is None:
            return True
    return False


def zone_score(state: SquadState, needs: hand.ManaNeeds, unit: Card, zone: i64) -> i64:
    """A zone is chosen for its town's draw. Spellcasters go to the back, and others in front."""
    if len(state.active_player().piles[zone >> 1]) == 1:
        return -values.WIN
    is_back = zone & 1 == 1
    suits = is_back == (values.ability(unit.effect) >= 70)
    return hand.pile_score(state, needs, zone >> 1) + (8 if suits else 0)


def reinforce_score(state: SquadState, unit: Card, squad: Squad) -> i64:
    """A reinforcement goes where it adds most, and best to a squad that is still to attack."""
    score = values.growth(squad, unit.power, unit.toughness, unit.keywords) + squad.power
    if state.rules.towns and squad.zone < TOWN_ZONES:
        if len(state.active_player().piles[squad.zone >> 1]) == 1:
            return -values.worth(squad)
    return score + (40 if attacks.is_ready(squad) else 0)
