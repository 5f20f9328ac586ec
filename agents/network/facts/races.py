"""How a change to one creature shifts the race: the damage that each side can safely attack for."""

from typing import Final, final

from mypy_extensions import i64

from agents.network.facts.fights import Fights, life_of
from agents.network.facts.impacts import Impact
from hydra_env.engine.state.objects import GameObject, Permanent

_MOST_CREATURES: Final = 16  # on a side, for shifts to be worked out


@final
class Shift:
    """A change in a race, from one seat's side."""

    def __init__(self, pressure: i64, relief: i64, is_lethal: bool) -> None:
        self.pressure = pressure  # more damage that it can safely attack for
        self.relief = relief  # less damage that its rival can
        self.is_lethal = is_lethal  # an attack with all now kills the rival, and did not

    def worth(self) -> i64:
        """A number by which to rank shifts."""
        return self.pressure + self.relief + (100 if self.is_lethal else 0)


@final
class Race:
    """That between a seat and its rival, which is the next seat that it may attack."""

    def __init__(self, fights: Fights, seat: i64) -> None:
        state, rival = fights.state, seat
        for places in range(state.seats - 1, i64(0), -1):
            if (state.players[seat].attackable >> state.after(seat, places)) & 1:
                rival = state.after(seat, places)
        self.fights = fights
        self.seat = seat
        self.life = life_of(state, state.players[rival])
        self.own = own = fights.armies[seat]
        self.other = other = fights.armies[rival]
        most: i64 = max(len(own.creatures), len(other.creatures))
        self.is_known = rival != seat and most <= _MOST_CREATURES
        self.pressure: i64 = 0
        self.threat: i64 = 0
        self.all_out: i64 = 0
        if self.is_known:
            self.pressure = fights.damage_through(own.attackers, other.blockers.copy(), False)
            self.threat = fights.damage_through(other.attackers, own.blockers.copy(), False)
            self.all_out = fights.damage_through(own.attackers, other.blockers.copy(), True)

    def shift(self, creature: Permanent, becomes: Permanent | None) -> Shift:
        """If a creature were replaced by a changed copy, or could neither attack nor block."""
        if not self.is_known:
            return Shift(0, 0, False)
        fights, own, other = self.fights, self.own, self.other
        attackers = _replaced(own.attackers, creature, becomes)
        blockers = _replaced(other.blockers, creature, becomes)
        pressure = fights.damage_through(attackers, blockers.copy(), False)
        is_lethal = self.all_out < self.life <= fights.damage_through(attackers, blockers, True)
        attackers = _replaced(other.attackers, creature, becomes)
        threat = fights.damage_through(attackers, _replaced(own.blockers, creature, becomes), False)
        return Shift(pressure - self.pressure, self.threat - threat, is_lethal)

    def shift_by(self, impact: Impact, creature: Permanent, source: GameObject, x: i64) -> Shift:
        """If an impact came to bear on a creature. An Equipment also leaves its host."""
        if impact.taps() or impact.kills(creature, x):
            return self.shift(creature, None)
        boost = impact.boost(source)
        if boost is None:
            return Shift(0, 0, False)
        host = source.host if boost is not impact and isinstance(source, Permanent) else None
        if host is creature:
            return Shift(0, 0, False)
        shift = self.shift(creature, _boosted(creature, boost, x, 1))
        if host is not None:
            lost = self.shift(host, _boosted(host, boost, x, -1))
            shift.pressure += lost.pressure
            shift.relief += lost.relief
        return shift

    def best_shift(self, impacts: list[Impact], source: GameObject, x: i64) -> Shift:
        """The best that any of some impacts could do with one creature."""
        best = Shift(0, 0, False)
        if not self.is_known:
            return best
        for impact in impacts:
            for creature in self.own.creatures + self.other.creatures:
                is_own = creature.controller == self.seat
                if is_own != (impact.taps() or impact.kills(creature, x)):
                    if impact.reaches(self.fights.state, creature, source, self.seat):
                        shift = self.shift_by(impact, creature, source, x)
                        best = shift if shift.worth() > best.worth() else best
        return best


def _replaced(creatures: list[Permanent], old: Permanent, new: Permanent | None) -> list[Permanent]:
    found: list[Permanent] = []
    for creature in creatures:
        if creature is not old:
            found.append(creature)
        elif new is not None:
            found.append(new)
    return found


def _boosted(creature: Permanent, boost: Impact, x: i64, sign: i64) -> Permanent:
    copy = creature.copy()
    copy.power += sign * boost.power
    copy.toughness += sign * (boost.amount + boost.per_x * x)
    if sign > 0:
        copy.keywords |= boost.keywords
    else:
        copy.keywords &= ~boost.keywords | creature.card.keywords
    return copy
