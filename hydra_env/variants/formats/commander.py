"""Where today's Commander differs from the EDH of 2008: the command zone, mana and legends.

The command zone is a part of exile. A commander is in it only if these rules put it there.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Card
from hydra_env.core import actions, questions
from hydra_env.core.layout import RowMark, SeatField
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state import zones
from hydra_env.engine.state.decisions import ask_yes_or_no
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.variants.formats.edh import Generals

_IN_HAND: Final = -1


@final
class Commanders(Generals):
    """It follows each commander by the id of its object, which is new in each zone."""

    def __init__(self, commanders: list[list[Card]]) -> None:
        super().__init__(commanders, False)
        self.events |= terms.LEAVES
        # Each list is replaced, not changed.
        self.at_home: list[int] = []  # each one's id when it last came to the command zone
        self.last_seen: list[int] = []  # its id in a public zone, or _IN_HAND, or else 0

    def copy(self, state: State) -> AddOn:
        clone = Commanders(self.generals)
        self.share_with(clone)
        clone.at_home = self.at_home
        clone.last_seen = self.last_seen
        return clone

    def set_up(self, state: State) -> None:
        super().set_up(state)
        self.at_home = self.last_seen = [0] * len(self.card_infos)

    def forbidden_colours(self, general: Card) -> i64:
        return 0

    def exiles_instead(self, state: State, thing: GameObject, listeners: list[Permanent]) -> bool:
        return False

    def surplus_legends(self, legends: list[Permanent]) -> list[GameObject] | None:
        return None

    def send_home(self, state: State, general: GameObject) -> None:
        card = zones.put(state, general, terms.EXILE, general.owner)
        card.memory = NO_MEMORY.with_note("in the command zone", 1)  # for observations and views
        place = self.place_of(card)
        self.at_home = self.at_home.copy()
        self.at_home[place] = card.id
        self._note(place, card.id)

    def is_at_home(self, card: GameObject) -> bool:
        place = self.place_of(card)
        return place >= 0 and card.zone == terms.EXILE and card.id == self.at_home[place]

    def _note(self, place: i64, identity: i64) -> None:
        self.last_seen = self.last_seen.copy()
        self.last_seen[place] = identity

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        """One that is bounced or tucked is asked about before the effect goes on (903.9b)."""
        if event != terms.LEAVES:
            super().on_event(state, event, subject, other, amount)
        elif isinstance(subject, Permanent) and self.is_general(subject):
            if subject.went_to == terms.HAND or subject.went_to == terms.LIBRARY:
                self._note(self.place_of(subject), _IN_HAND if subject.went_to == terms.HAND else 0)
                state.push(GoingHome(subject.owner, self.place_of(subject)))

    def before_priority(self, state: State) -> bool:
        """Ask about one that has come to a graveyard, to exile, a hand or a library."""
        for places in range(self.seats):
            player = state.in_turn_order(places)
            for place in (player.seat, player.seat + self.seats):
                if not player.out and self.has_left_play(state, place):
                    state.push(GoingHome(player.seat, place))
                    return True
        return False

    def has_left_play(self, state: State, place: i64) -> bool:
        """Note where a commander is. Says whether that is new, and not the battlefield or stack."""
        if self.card_infos[place] is None:
            return False
        thing = self._in_public(state, place)
        identity = self._hiding_place(state, place) if thing is None else thing.id
        if identity == self.last_seen[place]:
            return False
        self._note(place, identity)
        return thing is None or thing.zone == terms.GRAVEYARD or thing.zone == terms.EXILE

    def _hiding_place(self, state: State, place: i64) -> i64:
        is_held = any(
            self.place_of(card) == place for card in state.players[place % self.seats].hand
        )
        return i64(_IN_HAND) if is_held else i64(0)

    def after_determinizing(self, state: State) -> None:
        for place in range(i64(len(self.last_seen))):
            if self.last_seen[place] <= 0:
                self._note(place, self._hiding_place(state, place))

    def _in_public(self, state: State, place: i64) -> GameObject | None:
        owner = state.players[place % self.seats]
        for card in owner.exile:
            if self.place_of(card) == place:
                return card
        for player in state.players:
            for permanent in player.battlefield:
                if self.place_of(permanent) == place:
                    return permanent
        for spell in state.stack:
            if self.place_of(spell) == place:
                return spell
        for card in owner.graveyard:
            if self.place_of(card) == place:
                return card
        return None

    def card_at(self, state: State, place: i64) -> GameObject | None:
        """A commander that is in its owner's exile, graveyard, hand or library."""
        owner = state.players[place % self.seats]
        for pile in (owner.exile, owner.graveyard, owner.hand, state.libraries[owner.seat].cards):
            for card in pile:
                if self.place_of(card) == place:
                    return card
        return None

    def observe(self, state: State, writer: ObservationWriter) -> None:
        super().observe(state, writer)
        seats, observer = self.seats, writer.observer
        for seat in range(seats):
            writer.seat(seat, SeatField.PARTNER_CASTS, self.casts[seat + seats])
            writer.seat(seat, SeatField.PARTNER_DEALT, self.damage_from(seat + seats, observer))
            writer.seat(seat, SeatField.PARTNER_TAKEN, self.damage_from(observer + seats, seat))

    def mark_rows(self, objects: list[GameObject], count: i64, writer: ObservationWriter) -> None:
        for row in range(count):
            thing = objects[row]
            if thing.zone != terms.SEATS and thing.owner >= 0 and self.is_general(thing):
                if knows(writer.observer, thing):
                    writer.mark(row, RowMark.COMMANDER)

    def show(self, state: State, view: dict[str, Any]) -> None:
        super().show(state, view)
        for player in view["players"]:
            player["commanders"] = []
        for place, info in enumerate(self.card_infos):
            if info is not None:
                owner = state.players[i64(place) % self.seats]
                homes = [self.place_of(card) for card in owner.exile if self.is_at_home(card)]
                facts = {
                    "name": info.card.name,
                    "casts": self.casts[place],
                    "in_command_zone": place in homes,
                    "damage": [self.damage_from(place, seat) for seat in range(self.seats)],
                }
                view["players"][owner.seat]["commanders"].append(facts)


def _commanders(state: State) -> Commanders:
    return next(add_on for add_on in state.add_ons if isinstance(add_on, Commanders))


@final
class GoingHome(SeatTask):
    """A commander's owner may move it to the command zone."""

    def __init__(self, seat: i64, place: i64) -> None:
        super().__init__(seat)
        self.place = place

    def run(self, state: State) -> None:
        card = _commanders(state).card_at(state, self.place)
        if card is None or state.players[self.seat].out:
            state.tasks.pop()
            return
        if card.zone == terms.LIBRARY:  # where it lies there is a secret
            card = GameObject(card.printed, terms.LIBRARY, self.seat)
        ask_yes_or_no(state, self.seat, questions.GENERAL, card)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        state.tasks.pop()
        commanders = _commanders(state)
        card = commanders.card_at(state, self.place)
        if action == actions.YES and card is not None and zones.take(state, card):
            commanders.send_home(state, card)

    def copy(self, state: State) -> Task:
        return GoingHome(self.seat, self.place)
