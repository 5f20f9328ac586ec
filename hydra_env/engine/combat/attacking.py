"""Declaring attackers."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.engine.casting import taxes
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.events import emit, is_heard
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import GameObject, Permanent, mark_referenced
from hydra_env.engine.state.selection import find

_CANT_ATTACK: Final = terms.DEFENDER | terms.CANT_ATTACK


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


def attackable_seats(state: State, attacker: Permanent) -> i64:
    """The mask of seats that a ready creature may attack."""
    seats = state.players[attacker.controller].attackable
    if state.static_kinds & terms.ATTACKS_ONLY:
        for static, source in statics.applying(state, terms.ATTACKS_ONLY, attacker):
            for seat in range(state.seats):
                if static.filter is not None and not find(state, static.filter, 1 << seat, source):
                    seats &= ~(1 << seat)
    if state.static_kinds & terms.ATTACK_TAX:
        for seat in range(state.seats):
            if (seats >> seat) & 1 and not taxes.can_afford_attack(state, attacker, seat):
                seats &= ~(1 << seat)
    automaton_seat = state.rules.automaton_seat
    if automaton_seat >= 0 and not state.rules.automaton.defenders(state):
        seats &= ~(1 << automaton_seat)
    return seats


def _must_attack(state: State, attacker: Permanent) -> bool:
    """Whether it must attack. That requirement never forces a player to pay a tax."""
    if attacker.keywords & terms.MUST_ATTACK:
        seats = attackable_seats(state, attacker)
        for seat in range(state.seats):
            if (seats >> seat) & 1 and not taxes.attack_tax(state, seat):
                return True
    return False


def begin(state: State) -> None:
    """Have each active player who could attack declare attackers, in turn order."""
    for places in range(state.seats - 1, i64(-1), -1):
        player = state.in_turn_order(places)
        if state.is_active(player.seat) and any(is_ready(each) for each in player.battlefield):
            state.push(DeclaringAttackers(player.seat))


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
            seats = attackable_seats(state, attacker)
            for player in state.players:
                if (seats >> player.seat) & 1 and player.is_automaton:
                    for defender in state.rules.automaton.defenders(state):
                        offer(state, defender)
                elif (seats >> player.seat) & 1:
                    offer(state, player.avatar)
            return
        may_stop = True
        for permanent in state.players[self.seat].battlefield:
            if is_ready(permanent) and attackable_seats(state, permanent):
                offer(state, permanent)
                if _must_attack(state, permanent):
                    may_stop = False
        ask(state, self.seat, questions.ATTACK)
        if may_stop:
            state.offers.append(actions.PASS)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note the choice, or stop."""
        attacker = self.attacker
        if attacker is not None:
            assert chosen is not None
            attacker.combat_target = chosen
            attacker.defender = chosen.controller
            mark_referenced(chosen)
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
            attacker.status |= terms.TAPPED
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
            if player.attackers:
                emit(state, terms.DECLARES_ATTACK, player.avatar, None, player.attackers)
