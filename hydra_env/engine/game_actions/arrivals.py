"""Putting cards and tokens onto the battlefield, in whatever way an effect says."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import model, terms
from hydra_env.cards.model import Counter
from hydra_env.core import questions
from hydra_env.engine import limits
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game_actions import entering
from hydra_env.engine.game_actions.counters import add_counters
from hydra_env.engine.game_actions.entering import (
    attach,
    can_attach,
    enter_together,
    new_permanent,
)
from hydra_env.engine.state import decisions, zones
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import EMPTY, ContinuousEffect, GameObject, Permanent
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.qualities import is_present
from hydra_env.engine.state.relations import current
from hydra_env.engine.state.selection import find, targetable_seats


@final
@mypyc_attr(serializable=True)
class Arrival:
    """How objects come onto the battlefield: `seat` puts them there, with the bits of `how`."""

    def __init__(self, seat: i64, how: i64) -> None:
        self.seat = seat
        self.how = how
        self.owner = seat  # of a card from a shared library, which has none yet
        self.face: CardInfo | None = None  # what they are while face down
        self.is_manifest = True  # if they are face down, their mana cost turns them up
        self.to: GameObject | None = None  # what they attack, or are attached to
        self.counter = Counter.PLUS
        self.counters: i64 = 0
        self.effect: ContinuousEffect | None = None
        self.is_affected = False  # they become what the resolving spell has `affected`

    def face_of(self, printed: CardInfo) -> CardInfo:
        """The face with which a card enters so."""
        back = printed.other_face if self.how & model.TRANSFORMED else None
        return self.face or back or printed

    def permanent(self, state: State, printed: CardInfo, owner: i64, controller: i64) -> Permanent:
        """One that is about to enter so."""
        face = self.face_of(printed)
        permanent = new_permanent(state, face, owner, controller, self.how)
        permanent.printed = printed
        if self.face is not None:
            turn_down(permanent, 1 << controller)
            permanent.memory = permanent.memory.with_note("manifested", i64(self.is_manifest))
        elif face is not printed:
            permanent.memory = permanent.memory.with_note("transformed", 1)
        if self.counters:
            add_counters(state, permanent, self.counter, self.counters, self.seat)
        if self.effect is not None:
            permanent.effects = (self.effect,)
        if self.how & model.ARRIVES_ATTACKING:
            entering.attack(state, permanent, self.to)
        elif self.to is not None and can_attach(state, permanent, self.to, controller):
            attach(state, permanent, self.to)
        return permanent

    def is_barred(self, state: State, card: GameObject, controller: i64) -> bool:
        """Whether a card cannot arrive so, and stays where it is."""
        if self.face is not None:
            return False
        face = card.info.other_face if self.how & model.TRANSFORMED else card.info
        if face is None or not face.card.types & terms.PERMANENT:
            return True
        if face.card.enchant is None or self.to is None:
            return False
        return not can_attach(state, GameObject(face, card.zone, controller), self.to, controller)


def turn_down(thing: GameObject, seen: i64) -> None:
    """Mark a permanent or a spell as face down, and known to these seats."""
    thing.status |= terms.FACE_DOWN
    thing.seen = seen


@final
class Entering:
    """The cards and tokens that are about to enter at one time."""

    def __init__(self, began: i64) -> None:
        self.began = began  # the clock before the first
        self.permanents: list[Permanent] = []
        self.were = EMPTY  # the cards, in the order of the permanents that are no tokens

    def room_for(self, player: Player) -> i64:
        """How many more permanents a player may get."""
        room = limits.PERMANENTS - i64(len(player.battlefield))
        for each in self.permanents:
            room -= i64(each.controller == player.seat)
        return i64(0) if player.out else room

    def add_cards(
        self, state: State, cards: list[GameObject], arrival: Arrival
    ) -> list[GameObject]:
        """Take cards out of their zones, and return the permanents that they are to be."""
        seat = arrival.seat
        arrived: list[GameObject] = []
        for each in cards:
            if (
                each.zone == terms.BATTLEFIELD
                or each.zone == terms.SEATS
                or each.types & terms.NO_CARD
            ):
                continue
            card = current(state, each)
            owner = card.owner_or(arrival.owner)
            is_taken = arrival.how & model.UNDER_YOUR_CONTROL != 0
            controller = seat if is_taken and state.rules.can_change_control(card) else owner
            if state.players[controller].out or arrival.is_barred(state, card, controller):
                continue
            if arrival.face_of(card.printed).card.enchant is not None and arrival.to is None:
                state.push(ChoosingAuraHost(card, arrival, controller, self.began))
            elif zones.take(state, card, arrival.face is None):
                self.permanents.append(arrival.permanent(state, card.printed, owner, controller))
                arrived.append(self.permanents[-1])
                self.were = [*self.were, card]
        return arrived

    def finish(self, state: State) -> None:
        """Have them enter."""
        if self.were:
            refresh(state)
        if self.permanents:
            buried = [each for each in self.were if each.zone == terms.GRAVEYARD]
            enter_together(state, self.permanents, buried)
        cards: i64 = 0
        for permanent in self.permanents:
            if permanent.types & terms.TOKEN:
                entering.emit_on_entry(
                    state, terms.CREATES, state.players[permanent.owner].avatar, permanent
                )
            else:
                state.move_began = self.began
                entering.emit_on_entry(state, terms.MOVES, permanent, self.were[cards])
                cards += 1


def onto_battlefield(state: State, cards: list[GameObject], arrival: Arrival) -> list[GameObject]:
    """Put cards onto the battlefield at once, and return the permanents."""
    together = Entering(state.clock)
    arrived = together.add_cards(state, cards, arrival)
    together.finish(state)
    return arrived


@final
class ChoosingAuraHost(SeatTask):
    """An Aura enters without being cast. With nothing to enchant, it stays where it is."""

    def __init__(self, card: GameObject, arrival: Arrival, controller: i64, before: i64) -> None:
        super().__init__(controller)
        self.card = card
        self.before = before  # a permanent with a later id enters together with it
        self.arrival = arrival

    def run(self, state: State) -> None:
        """Ask what it enchants."""
        aura = self.card
        if self.arrival.how & model.TRANSFORMED:
            aura = GameObject(self.arrival.face_of(aura.printed), aura.zone, self.seat)
        wanted = aura.card.enchant
        ask(state, self.seat, questions.ENCHANT, self.card)
        if wanted is not None and (self.card.types & terms.TOKEN or is_present(state, self.card)):
            target = aura.card.spell.modes[0].targets[0]
            seats = targetable_seats(state, target, self.seat)
            for host in find(state, wanted, seats, aura):
                if host.id <= self.before:
                    if can_attach(state, aura, host, self.seat):
                        offer(state, host)
        if not decisions.options(state):
            decisions.clear(state)
            state.tasks.pop()

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Enter attached."""
        assert chosen is not None
        state.tasks.pop()
        if not self.card.types & terms.TOKEN:
            zones.take(state, self.card)
        owner = self.card.owner_or(self.arrival.owner)
        aura = self.arrival.permanent(state, self.card.printed, owner, self.seat)
        attach(state, aura, chosen)
        spell = state.resolving() if self.arrival.is_affected else None
        if spell is not None:
            spell.affected = [*spell.affected, aura]
        enter_together(state, [aura])
        state.move_began = self.before
        if self.card.types & terms.TOKEN:
            entering.emit_on_entry(state, terms.CREATES, state.players[owner].avatar, aura)
        else:
            entering.emit_on_entry(state, terms.MOVES, aura, self.card)

    def copy(self, state: State) -> Task:
        """This task never changes."""
        return self
