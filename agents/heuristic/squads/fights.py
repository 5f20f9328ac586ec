"""How a fight would end, worked out without touching the squads."""

from typing import final

from mypy_extensions import i64

from agents.heuristic.squads import values
from hydra_env.squads.cards import card
from hydra_env.squads.state.objects import Squad


def casualties(squad: Squad, amount: i64, keywords: i64) -> i64:
    """How many units die of one blow with these keywords."""
    if amount == 0 or squad.shields:
        return 0
    if keywords & card.DEATHTOUCH or amount >= squad.toughness - squad.damage:
        return len(squad.units)
    if squad.keywords & card.REGENERATION:
        return 0
    dead: i64 = 0
    amount -= squad.patrol_bonus
    for unit in squad.units:
        amount -= unit.card.toughness - unit.damage
        if amount < 0:
            break
        dead += 1
    return dead


def _power_left(squad: Squad, dead: i64) -> i64:
    power = squad.power
    for at in range(dead):
        power -= squad.units[at].card.power
    return power


def _keywords_left(squad: Squad, dead: i64) -> i64:
    if dead == 0:
        return squad.keywords
    keywords: i64 = 0
    for at in range(dead, i64(len(squad.units))):
        keywords |= squad.units[at].card.keywords
    return keywords


@final
class Fight:
    """The result of one attack on a squad."""

    def __init__(self, attacker: Squad, defender: Squad) -> None:
        mine, theirs = attacker.keywords, defender.keywords
        first, theirs_first = mine & card.FIRST_STRIKE != 0, theirs & card.FIRST_STRIKE != 0
        dealt, answer = attacker.power, defender.power
        if defender.tapped or mine & card.SHOOTING:
            answer = 0
        elif first and not theirs_first:
            fallen = casualties(defender, dealt, mine)
            answer, theirs = _power_left(defender, fallen), _keywords_left(defender, fallen)
        lost = casualties(attacker, answer, theirs)
        if theirs_first and not first:
            dealt, mine = _power_left(attacker, lost), _keywords_left(attacker, lost)
        killed = casualties(defender, dealt, mine)
        destroys = killed == len(defender.units)
        taps = not defender.tapped and not defender.keywords & card.VIGILANCE
        breaks_shield = dealt > 0 and defender.shields > 0
        spends_shield = answer > 0 and attacker.shields > 0

        gain = values.loss(defender, killed) - values.loss(attacker, lost)
        if not defender.tapped and (taps or destroys):
            gain += values.tempo(defender)
        gain += (40 if breaks_shield else 0) - (30 if spends_shield else 0)
        again = attacker.keywords & card.FRENZY != 0 and (taps or killed > 0)
        tramples = mine & card.TRAMPLE != 0 and not defender.shields

        self.gain: i64 = gain
        self.clears = destroys or taps  # the defender guards no longer
        self.changes = killed > 0 or lost > 0 or breaks_shield or spends_shield
        self.excess: i64 = max(dealt - defender.toughness + defender.damage, 0) if tramples else 0
        self.again: i64 = _power_left(attacker, lost) if again else 0  # the power that untaps
