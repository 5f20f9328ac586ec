"""Declaring attackers."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Static
from hydra_env.core import actions, questions
from hydra_env.engine.casting import taxes
from hydra_env.engine.combat.attack_mana import MakingManaToAttack
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game_actions.counters import tap
from hydra_env.engine.game_actions.entering import aim_at, defenders_for
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.events import emit, is_heard
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.state.selection import find, includes

_CANT_ATTACK: Final = terms.DEFENDER | terms.CANT_ATTACK
_HINDRANCES: Final = terms.ATTACK_TAX | terms.CANT_ATTACK_THESE | terms.MOST_IN_COMBAT


def forbids_attacking(keywords: i64) -> bool:
    """Whether these keywords keep a creature from attacking."""
    return (
        keywords & (terms.CANT_ATTACK if keywords & terms.IGNORES_DEFENDER else _CANT_ATTACK) != 0
    )


def is_ready(permanent: Permanent) -> bool:
    """Whether a permanent could attack, leaving aside whom and at what cost."""
    return (
        permanent.types & terms.CREATURE != 0
        and permanent.status & (terms.TAPPED | terms.ATTACKING) == 0
        and not forbids_attacking(permanent.keywords)
        and not permanent.is_summoning_sick()
    )


def _reachable_seats(state: State, attacker: Permanent) -> i64:
    """The seats that may be its defending player."""
    seats = state.players[attacker.controller].attackable
    if state.static_kinds & terms.ATTACKS_ONLY:
        for static, source in statics.applying(state, terms.ATTACKS_ONLY, attacker):
            for seat in range(state.seats):
                if static.filter is not None and not find(state, static.filter, 1 << seat, source):
                    seats &= ~(1 << seat)
    return seats


def _is_full(state: State, defender: GameObject) -> bool:
    """Whether as many creatures attack, or attack this player, as a limit allows."""
    aims = [each.combat_target for each in attackers(state) if each.combat_target is not None]
    for static, source in statics.in_force(state, terms.MOST_IN_COMBAT):
        if static.name == "attack" and len(aims) >= static.amount.times:
            return True
        if static.name == "attack them" and includes(state, static.who, source, defender):
            if len([each for each in aims if each.is_same(defender)]) >= static.amount.times:
                return True
    return False


def _may_attack(state: State, attacker: Permanent, defender: GameObject) -> bool:
    is_own = defender.types & terms.PLANESWALKER != 0
    named = defender if is_own else state.players[defender.controller].avatar
    if statics.relates(state, terms.CANT_ATTACK_THESE, attacker, named):
        return False
    if state.static_kinds & terms.MOST_IN_COMBAT and _is_full(state, defender):
        return False
    is_taxed = state.static_kinds & terms.ATTACK_TAX != 0
    return not is_taxed or taxes.can_afford_attack(state, attacker, taxes.tax_for(state, defender))


def attackable_seats(state: State, attacker: Permanent) -> i64:
    """The mask of seats that a ready creature may attack."""
    seats = _reachable_seats(state, attacker)
    if state.static_kinds & _HINDRANCES:
        for player in state.players:
            if (seats >> player.seat) & 1 and not _may_attack(state, attacker, player.avatar):
                seats &= ~(1 << player.seat)
    automaton_seat = state.rules.automaton_seat
    if automaton_seat >= 0 and not state.rules.automaton.defenders(state):
        seats &= ~(1 << automaton_seat)
    return seats


def defenders_of(state: State, attacker: Permanent) -> list[GameObject]:
    """What a ready creature may attack. It obeys as many requirements as it can without a tax."""
    found = defenders_for(state, _reachable_seats(state, attacker))
    if state.static_kinds & _HINDRANCES:
        found = [each for each in found if _may_attack(state, attacker, each)]
    if state.static_kinds & terms.MUST_ATTACK_THESE and found:
        demands = statics.applying(state, terms.MUST_ATTACK_THESE, attacker)
        obeyed = [_obeyed(state, demands, each) for each in found]
        free = [count for each, count in zip(found, obeyed) if not taxes.tax_for(state, each)]
        found = [each for each, count in zip(found, obeyed) if count >= max(free, default=0)]
    return found


def _obeyed(state: State, demands: list[tuple[Static, Permanent]], defender: GameObject) -> int:
    named = (
        defender
        if defender.types & terms.PLANESWALKER
        else state.players[defender.controller].avatar
    )
    return len(
        [1 for static, by in demands if static.others and includes(state, static.others, by, named)]
    )


def _can_attack(state: State, attacker: Permanent) -> bool:
    if not is_ready(attacker):
        return False
    if not attackable_seats(state, attacker):
        if not state.rules.has_planeswalkers or not defenders_of(state, attacker):
            return False
    return not attacker.keywords & terms.CANT_ATTACK_ALONE or _has_company(state, attacker)


def _has_company(state: State, attacker: Permanent) -> bool:
    """Whether another creature attacks, or surely can."""
    for other in state.players[attacker.controller].battlefield:
        if other.status & terms.ATTACKING:
            return True
        if other is not attacker and is_ready(other) and attackable_seats(state, other):
            if not state.static_kinds & (terms.ATTACK_TAX | terms.MOST_IN_COMBAT):
                return True
    return False


def must_attack(state: State, attacker: Permanent) -> bool:
    """Whether it must attack. That requirement never forces a player to pay a tax."""
    is_eager = attacker.keywords & terms.MUST_ATTACK != 0
    if not is_eager and not statics.applies(state, terms.MUST_ATTACK_THESE, attacker):
        return False
    free = [each for each in defenders_of(state, attacker) if not taxes.tax_for(state, each)]
    demands = statics.applying(state, terms.MUST_ATTACK_THESE, attacker)
    if is_eager or any(static.name == "goaded" for static, _ in demands):
        return len(free) > 0
    return any(_obeyed(state, demands, each) > 0 for each in free)


def begin(state: State) -> None:
    """Have each active player who could attack declare attackers, in turn order."""
    for places in range(state.seats - 1, i64(-1), -1):
        player = state.in_turn_order(places)
        if state.is_active(player.seat) and any(is_ready(each) for each in player.battlefield):
            state.push(DeclaringAttackers(player.seat))
            if state.static_kinds & terms.ATTACK_TAX and _faces_tax(state, player.seat):
                state.push(MakingManaToAttack(player.seat))


def _faces_tax(state: State, seat: i64) -> bool:
    for attacker in state.players[seat].battlefield:
        if is_ready(attacker):
            for defender in defenders_for(state, _reachable_seats(state, attacker)):
                if taxes.tax_for(state, defender):
                    return True
    return False


@final
class DeclaringAttackers(SeatTask):
    """One player chooses attackers, and for each whom it attacks."""

    def __init__(self, seat: i64, attacker: Permanent | None = None) -> None:
        super().__init__(seat)
        self.attacker = attacker  # chosen, but not yet whom it attacks

    def run(self, state: State) -> None:
        """Ask for the next choice. `pass` is offered once all creatures that must attack do."""
        attacker = self.attacker
        if attacker is not None:
            ask(state, self.seat, questions.ATTACK_WHOM, attacker)
            for defender in defenders_of(state, attacker):
                offer(state, defender)
            return
        may_stop = True
        count: i64 = 0
        needs_company = False
        for permanent in state.players[self.seat].battlefield:
            if permanent.status & terms.ATTACKING:
                count += 1
                needs_company = permanent.keywords & terms.CANT_ATTACK_ALONE != 0
            elif _can_attack(state, permanent):
                offer(state, permanent)
                if must_attack(state, permanent):
                    may_stop = False
        if not may_stop and state.static_kinds & terms.MOST_IN_COMBAT:
            # Those that must attack are not to be crowded out.
            state.candidates = [
                each
                for each in state.candidates
                if isinstance(each, Permanent) and must_attack(state, each)
            ]
        ask(state, self.seat, questions.ATTACK)
        if may_stop and not (needs_company and count == 1 and state.candidates):
            state.offers.append(actions.PASS)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note the choice, or stop."""
        attacker = self.attacker
        if attacker is not None:
            assert chosen is not None
            aim_at(attacker, chosen)
            self.attacker = None
        elif isinstance(chosen, Permanent):
            chosen.status |= terms.ATTACKING
            state.in_combat = True
            self.attacker = chosen
        else:
            state.tasks.pop()

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        attacker = None if self.attacker is None else state.cloned_permanent(self.attacker)
        return DeclaringAttackers(self.seat, attacker)


def attackers(state: State) -> list[Permanent]:
    """The attacking creatures."""
    found: list[Permanent] = []
    for player in state.players:
        if state.is_active(player.seat):
            for permanent in player.battlefield:
                if permanent.status & terms.ATTACKING:
                    found.append(permanent)
    return found


def commit(state: State) -> None:
    """Tap the attackers, pay for them, and trigger."""
    creatures = attackers(state)
    for attacker in creatures:
        state.players[attacker.controller].attackers += 1
        if not attacker.keywords & terms.VIGILANCE:
            tap(state, attacker)
    if state.static_kinds & terms.ATTACK_TAX:
        for player in state.players:
            taxes.pay_for_attack(state, player)
    if state.uses_layers:
        state.sba_due = True
        refresh(state)
    for attacker in creatures:
        emit(state, terms.ATTACKS, attacker, attacker.combat_target)
    if len(creatures) == 1:
        emit(state, terms.ATTACKS_ALONE, creatures[0], creatures[0].combat_target)
    if is_heard(state, terms.DECLARES_ATTACK):
        for player in state.players:
            if count := len([each for each in creatures if each.controller == player.seat]):
                emit(state, terms.DECLARES_ATTACK, player.avatar, None, count)
