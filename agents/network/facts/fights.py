"""What blocks what, and what kills what, by the stats and keywords that creatures have now.

A creature's *size* is its power and toughness together.
"""

from typing import Final, final

from mypy_extensions import i64

from agents.network.facts.layout import Fate, RowFact, SeatFact
from hydra_env.cards import terms
from hydra_env.core import steps
from hydra_env.core.writer import put
from hydra_env.engine.combat import attacking
from hydra_env.engine.combat.blocking import can_block
from hydra_env.engine.continuous.statics import cant_leave, is_immune
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import Permanent
from hydra_env.engine.state.players import Player
from hydra_env.variants.challenge.attacking_deck import AttackingDeck
from hydra_env.variants.challenge.horde import Horde

_FIRST: Final = terms.FIRST_STRIKE | terms.DOUBLE_STRIKE
_UNHARMED: Final = terms.TAKES_NO_DAMAGE | terms.TAKES_NO_COMBAT_DAMAGE
_DEADLY: Final = 1 << 24  # more than any toughness


def size_of(creature: Permanent) -> i64:
    """Its power and toughness together."""
    return max(creature.power, 0) + creature.toughness


def life_of(state: State, player: Player) -> i64:
    """A seat's life total, or the Horde's library, which serves as one."""
    return len(state.libraries[player.seat].cards) if _is_horde(state, player) else player.life


def _is_horde(state: State, player: Player) -> bool:
    return player.is_automaton and isinstance(state.rules.automaton, Horde)


def is_lethal(creature: Permanent, damage: i64) -> bool:
    """Whether this much more damage would destroy a creature."""
    return (
        damage > 0
        and damage - creature.shield >= creature.toughness - creature.damage
        and not (creature.keywords & terms.INDESTRUCTIBLE or creature.regeneration)
    )


def _combat_damage(creature: Permanent, extra_power: i64 = 0) -> i64:
    if creature.keywords & terms.DEALS_NO_COMBAT_DAMAGE:
        return 0
    power = max(creature.power + extra_power, 0)
    return 2 * power if creature.keywords & terms.DOUBLE_STRIKE else power


def _damage_to(state: State, victim: Permanent, dealer: Permanent, extra_power: i64 = 0) -> i64:
    if victim.keywords & _UNHARMED or is_immune(state, victim, dealer):
        return 0
    damage = _combat_damage(dealer, extra_power)
    return i64(_DEADLY) if damage and dealer.keywords & terms.DEATHTOUCH else damage


def bites(state: State, dealer: Permanent, victim: Permanent) -> bool:
    """Whether a creature would kill another by dealing it damage equal to its power."""
    if victim.keywords & terms.TAKES_NO_DAMAGE or is_immune(state, victim, dealer):
        return False
    is_deadly = dealer.power > 0 and dealer.keywords & terms.DEATHTOUCH != 0
    return is_lethal(victim, i64(_DEADLY) if is_deadly else dealer.power)


def fight(state: State, one: Permanent, other: Permanent) -> i64:
    """The first creature's `Fate` in a combat between the two."""
    kills = is_lethal(other, _damage_to(state, other, one))
    dies = is_lethal(one, _damage_to(state, one, other))
    if kills and dies and (one.keywords | other.keywords) & _FIRST:
        kills = one.keywords & _FIRST != 0
        dies = other.keywords & _FIRST != 0
    return (i64(Fate.KILLS) if kills else i64(0)) | (i64(Fate.DIES) if dies else i64(0))


def swing(fate: i64, one: Permanent, other: Permanent) -> i64:
    """The size that the first creature kills in a fight, less its own if it dies."""
    gained = size_of(other) if fate & Fate.KILLS else i64(0)
    return gained - size_of(one) if fate & Fate.DIES else gained


@final
class Army:
    """One seat's creatures."""

    def __init__(self, state: State, player: Player) -> None:
        self.creatures: list[Permanent] = []
        self.attackers: list[Permanent] = []  # in this combat or else the next; strongest first
        self.blockers: list[Permanent] = []
        is_now = state.is_active(player.seat) and state.step <= steps.DAMAGE
        blocks = not _is_horde(state, player)
        for permanent in player.battlefield:
            if permanent.types & terms.CREATURE:
                self.creatures.append(permanent)
                if _will_attack(state, permanent, is_now):
                    at: i64 = len(self.attackers)
                    while at and self.attackers[at - 1].power < permanent.power:
                        at -= 1
                    self.attackers.insert(at, permanent)
                if blocks and _could_block(permanent):
                    self.blockers.append(permanent)


def _will_attack(state: State, creature: Permanent, is_now: bool) -> bool:
    if not is_now:
        keywords = creature.keywords
        return not (attacking.forbids_attacking(keywords) or keywords & terms.DOESNT_UNTAP)
    if creature.status & terms.ATTACKING:
        return True
    return state.step <= steps.ATTACKERS and attacking.is_ready(creature)


def _could_block(creature: Permanent) -> bool:
    if creature.status & terms.TAPPED or creature.keywords & terms.CANT_BLOCK:
        return False
    return not creature.status & terms.ATTACKING or creature.keywords & terms.VIGILANCE != 0


@final
class Fights:
    """The armies of all the seats."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.armies = [Army(state, player) for player in state.players]
        self.doomed: list[Permanent] = []  # what the stack would kill, which the caller adds
        self.defends_as_team = isinstance(state.rules.automaton, AttackingDeck)

    def side(self, seat: i64) -> list[Permanent]:
        """The creatures that are in combat together with a seat's."""
        if not self.defends_as_team or seat == self.state.rules.automaton_seat:
            return self.armies[seat].creatures
        return [each for army in self.armies[:-1] for each in army.creatures]

    def guards(self, seat: i64) -> list[Permanent]:
        """A new list of the creatures that could block for a seat."""
        if not self.defends_as_team or seat == self.state.rules.automaton_seat:
            return self.armies[seat].blockers.copy()
        return [each for army in self.armies[:-1] for each in army.blockers]

    def are_opposed(self, seat: i64, other: i64) -> bool:
        """Whether the second seat is an opponent of the first."""
        return (self.state.players[seat].opponents >> other) & 1 != 0

    def is_doomed(self, creature: Permanent) -> bool:
        """Whether a spell or an ability on the stack would kill it."""
        return any(each is creature for each in self.doomed)

    def write_seat(self, player: Player, buffer: bytearray, at: i64) -> None:
        """Write a seat's facts of combat."""
        army = self.armies[player.seat]
        power: i64 = 0
        for attacker in army.attackers:
            power += _combat_damage(attacker)
        put(buffer, at, SeatFact.CREATURES, len(army.creatures))
        put(buffer, at, SeatFact.ATTACK_POWER, power)
        put(buffer, at, SeatFact.BLOCKERS, len(army.blockers))
        life = life_of(self.state, player)
        is_coming = self.state.in_combat and self.state.step <= steps.FIRST_STRIKE_DAMAGE
        if is_coming and (incoming := self._incoming(player)):
            put(buffer, at, SeatFact.INCOMING, incoming)
            put(buffer, at, SeatFact.LIFE_AFTER, life - incoming)
        threat = self.threat_to(player, None)
        put(buffer, at, SeatFact.THREAT, threat)
        put(buffer, at, SeatFact.LIFE_AFTER_THREAT, life - threat)

    def _incoming(self, player: Player) -> i64:
        damage: i64 = 0
        if not player.is_automaton and isinstance(self.state.rules.automaton, Horde):
            for attacker in self.armies[-1].attackers:  # the heroes share their life
                if attacker.status & (terms.ATTACKING | terms.BLOCKED) == terms.ATTACKING:
                    damage += _combat_damage(attacker)
            return damage
        for army in self.armies:
            for attacker in army.attackers:
                if attacker.combat_target is player.avatar and not attacker.status & terms.BLOCKED:
                    damage += _combat_damage(attacker)
        return damage

    def threat_to(self, player: Player, absent: Permanent | None) -> i64:
        """The most damage that an attack with all would deal, if the strongest are blocked."""
        worst: i64 = 0
        for other in self.state.players:
            attackers = self.armies[other.seat].attackers
            if attackers and (other.attackable >> player.seat) & 1:
                blockers = self.guards(player.seat)
                if absent is not None:
                    blockers = [each for each in blockers if each is not absent]
                worst = max(worst, self.damage_through(attackers, blockers, True))
        return worst

    def damage_through(
        self, attackers: list[Permanent], free: list[Permanent], chumps: bool
    ) -> i64:
        """The damage of the attackers for which no blocker is left in `free`, which it uses up.

        Without `chumps` a blocker must survive or trade about evenly, which deters the attack.
        """
        damage: i64 = 0
        for attacker in attackers:
            if not self._use_blocker(free, attacker, chumps):
                damage += _combat_damage(attacker)
        return damage

    def _use_blocker(self, blockers: list[Permanent], attacker: Permanent, chumps: bool) -> bool:
        for at in range(i64(len(blockers))):
            blocker = blockers[at]
            if can_block(self.state, blocker, attacker):
                if chumps or self._deters(blocker, attacker):
                    blockers.pop(at)
                    return True
        return False

    def _deters(self, blocker: Permanent, attacker: Permanent) -> bool:
        fate = fight(self.state, blocker, attacker)
        if not fate & Fate.DIES:
            return True
        return fate & Fate.KILLS != 0 and swing(fate, blocker, attacker) >= -1

    def write_creature(self, creature: Permanent, buffer: bytearray, at: i64) -> None:
        """Write how a creature matches up with the opposing ones."""
        fate = i64(Fate.DOOMED) if self.is_doomed(creature) else i64(0)
        if creature.status & (terms.BLOCKED | terms.BLOCKING):
            fate |= self.engaged_fate(creature, 0, 0)
        if not attacking.forbids_attacking(creature.keywords):
            fate |= self._write_attacking(creature, buffer, at)
        if not creature.keywords & terms.CANT_BLOCK:
            self._write_blocking(creature, buffer, at)
        put(buffer, at, RowFact.FATE, fate)

    def _write_attacking(self, creature: Permanent, buffer: bytearray, at: i64) -> i64:
        state = self.state
        worst: i64 = _DEADLY
        damage: i64 = 0
        for seat in range(state.seats):
            if (state.players[creature.controller].attackable >> seat) & 1:
                for blocker in self.armies[seat].blockers:
                    if can_block(state, blocker, creature):
                        fate = fight(state, creature, blocker)
                        _count(buffer, at, RowFact.BEATS_BLOCKERS, fate)
                        worst = min(worst, swing(fate, creature, blocker))
                        damage += _damage_to(state, creature, blocker)
        if worst != _DEADLY:
            put(buffer, at, RowFact.ATTACK_SWING, worst)
        return i64(Fate.GANGED) if is_lethal(creature, damage) else i64(0)

    def _write_blocking(self, creature: Permanent, buffer: bytearray, at: i64) -> None:
        state = self.state
        best: i64 = -_DEADLY
        for other in state.players:
            if (other.attackable >> creature.controller) & 1:
                for attacker in self.armies[other.seat].attackers:
                    if can_block(state, creature, attacker):
                        fate = self.fate_in_block(creature, attacker)
                        _count(buffer, at, RowFact.BEATS_ATTACKERS, fate)
                        best = max(best, swing(fate, creature, attacker))
        if best != -_DEADLY:
            put(buffer, at, RowFact.BLOCK_SWING, best)

    def fate_in_block(self, blocker: Permanent, attacker: Permanent) -> i64:
        """A blocker's `Fate`. Beside other blockers, it kills only if they need it for that."""
        fate = fight(self.state, blocker, attacker)
        if attacker.status & terms.BLOCKED and blocker.combat_target is None:
            return self._beside_others(fate, blocker, attacker)
        return fate

    def fate_in_attack(self, attacker: Permanent, attacked: Permanent) -> i64:
        """An attacker's `Fate`, which is like a blocker's if what it attacks strikes back."""
        fate = fight(self.state, attacker, attacked)
        if not self.state.rules.automaton.strikes_back:
            return fate
        if any(each.combat_target is attacked for each in self.side(attacker.controller)):
            fate = self._beside_others(fate, attacker, attacked)
        return fate & ~Fate.KILLS if cant_leave(self.state, attacked) else fate

    def _beside_others(self, fate: i64, creature: Permanent, foe: Permanent) -> i64:
        before: i64 = 0
        for other in self.side(creature.controller):
            if other.combat_target is foe:
                before += _damage_to(self.state, foe, other)
        after = before + _damage_to(self.state, foe, creature)
        is_needed = is_lethal(foe, after) and not is_lethal(foe, before)
        return fate | Fate.KILLS if is_needed else fate & ~Fate.KILLS

    def engaged_fate(self, creature: Permanent, power: i64, toughness: i64) -> i64:
        """A creature's `Fate` as the blocks stand, if it had this much more power and toughness."""
        state, target = self.state, creature.combat_target
        if target is None or state.step > steps.FIRST_STRIKE_DAMAGE:
            return 0
        fate: i64 = 0
        taken: i64 = 0
        for foe in self.side(target.controller):
            if foe.combat_target is creature or (foe is target and foe.status & terms.ATTACKING):
                kills = is_lethal(foe, _damage_to(state, foe, creature, power))
                dealt = _damage_to(state, creature, foe)
                faster = creature.keywords & _FIRST != 0 and not foe.keywords & _FIRST
                slower = foe.keywords & _FIRST != 0 and not creature.keywords & _FIRST
                if kills and not (slower and is_lethal(creature, dealt - toughness)):
                    fate |= Fate.KILLS
                taken += i64(0) if kills and faster else dealt
        return fate | Fate.DIES if is_lethal(creature, taken - toughness) else fate


def _count(buffer: bytearray, at: i64, beats: i64, fate: i64) -> None:
    """Add one to the field for this fate, among the four that begin at `beats`."""
    if fate & Fate.KILLS:
        field = beats + 1 if fate & Fate.DIES else beats
    else:
        field = beats + 3 if fate & Fate.DIES else beats + 2
    buffer[at + 2 * field] = min(i64(buffer[at + 2 * field]) + 1, 255)
