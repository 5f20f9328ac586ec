"""Fair Hydra: triple pain, chance to gain.

A pain is one source's damage to a player, or the loss of a creature: to a graveyard, to exile, or
to another player's hand or control. A sacrifice or an exchange is none. Every third pain in a turn
gives an optional draw before anyone next has priority. For its calls, mana may be turned into the
blood: the colours of the creatures lost among those three pains.
"""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import mana, terms
from hydra_env.core import actions, questions
from hydra_env.core.layout import SeatField
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state.decisions import ask
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import NOBODY, GameObject, Permanent
from hydra_env.variants.rainbow.draws.drawing import OPTIONAL, Drawing, DrawRule, current_drawing

PAINS_A_DRAW: Final = 3


_HEARD: Final = terms.DAMAGED | terms.LEAVES | terms.SACRIFICED | terms.STOLEN | terms.TURN_BEGINS


@final
@mypyc_attr(serializable=True)
class Pain:
    """One pain that has not yet been part of a draw. It never changes."""

    def __init__(self, seat: i64, is_creature: bool, blood: i64 = 0, thief: i64 = NOBODY) -> None:
        self.seat = seat
        self.is_creature = is_creature
        self.blood = blood
        self.thief = thief


@final
class Fair(AddOn):
    """Counts the pains. Those between one priority and the next are simultaneous."""

    def __init__(self, extensions: list[DrawRule]) -> None:
        super().__init__(_HEARD)
        self.extensions = extensions
        # Each list is replaced, not changed.
        self.counted: list[Pain] = []  # in the order in which they count
        self.fresh: list[Pain] = []  # since anyone last had priority
        self.sacrificed: list[int] = []  # ids, since then

    def copy(self, state: State) -> AddOn:
        clone = Fair(self.extensions)
        clone.counted = self.counted
        clone.fresh = self.fresh
        clone.sacrificed = self.sacrificed
        return clone

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        if event == terms.TURN_BEGINS:
            self.counted = []
        elif event == terms.DAMAGED:
            if subject.zone == terms.SEATS:
                self.fresh = [*self.fresh, Pain(subject.owner, False)]
        elif isinstance(subject, Permanent) and subject.types & terms.CREATURE:
            if event == terms.SACRIFICED:
                self.sacrificed = [*self.sacrificed, subject.id]
            elif event == terms.STOLEN and other is not None:
                self._note_theft(subject, other.owner)
            elif subject.id not in self.sacrificed and _is_lost(state, subject):
                self.fresh = [*self.fresh, Pain(subject.controller, True, subject.colours)]

    def _note_theft(self, creature: Permanent, victim: i64) -> None:
        """Two players who take a creature from each other at once have made an exchange."""
        for pain in self.fresh:
            if pain.seat == creature.controller and pain.thief == victim:
                self.fresh = [each for each in self.fresh if each is not pain]
                return
        self.fresh = [*self.fresh, Pain(victim, True, creature.colours, creature.controller)]

    def before_priority(self, state: State) -> bool:
        if self.sacrificed:
            self.sacrificed = []
        if self.fresh:
            self.counted = self._in_order()
            self.fresh = []
        if self.counted and state.living < state.seats:
            self.counted = [pain for pain in self.counted if not state.players[pain.seat].out]
        if len(self.counted) < PAINS_A_DRAW:
            return False
        for places in range(state.seats):
            player = state.in_turn_order(places)
            three = [pain for pain in self.counted if pain.seat == player.seat][:PAINS_A_DRAW]
            if len(three) == PAINS_A_DRAW:
                self.counted = [pain for pain in self.counted if pain not in three]
                state.push(Drawing(self.extensions, player.seat, 1, OPTIONAL, _blood(three)))
                return True
        return False

    def _in_order(self) -> list[Pain]:
        """Of simultaneous pains, the creatures count first."""
        creatures = [pain for pain in self.fresh if pain.is_creature]
        return self.counted + creatures + [pain for pain in self.fresh if not pain.is_creature]

    def pains_of(self, seat: i64) -> list[Pain]:
        """A seat's pains of this turn for which it has not yet been offered a draw."""
        return [pain for pain in self._in_order() if pain.seat == seat]

    def _tally(self, seat: i64) -> tuple[int, list[Pain]]:
        """The draws that a seat is owed, and its pains towards one more."""
        pains = self.pains_of(seat)
        owed = len(pains) // PAINS_A_DRAW
        return owed, pains[owed * PAINS_A_DRAW :]

    def observe(self, state: State, writer: ObservationWriter) -> None:
        if self.counted or self.fresh:
            for seat in range(state.seats):
                owed, pains = self._tally(seat)
                writer.seat(seat, SeatField.PAINS, len(pains))
                writer.seat(seat, SeatField.BLOOD, _blood(pains))
                writer.seat(seat, SeatField.DRAWS_OWED, owed)

    def show(self, state: State, view: dict[str, Any]) -> None:
        for seat, player in enumerate(view["players"]):
            owed, pains = self._tally(seat)
            player.update(pains=len(pains), blood=terms.letters(_blood(pains)), draws_owed=owed)


def _is_lost(state: State, creature: Permanent) -> bool:
    """One that leaves the game with its owner was not the controller's to lose."""
    if state.players[creature.owner].out:
        return False
    if creature.went_to == terms.HAND:
        return creature.owner != creature.controller
    return creature.went_to == terms.GRAVEYARD or creature.went_to == terms.EXILE


def _blood(pains: list[Pain]) -> i64:
    colours: i64 = 0
    for pain in pains:
        colours |= pain.blood
    return colours


@final
class Blood(DrawRule):
    """`recolour U`, and then `colour B`. A mana is recoloured once, and serves that draw only."""

    def offer(self, state: State, drawing: Drawing, supply: ManaSupply) -> None:
        if not drawing.blood:
            return
        bound_mana = drawing.bound_mana
        kinds = bound_mana.loose_kinds(state, supply.player)
        if not bound_mana.first_is_recoloured:
            kinds |= mana.kinds_held(bound_mana.first)
        for kind in range(i64(6)):
            if (kinds >> kind) & 1 and drawing.blood & ~(1 << kind):
                state.offers.append(actions.RECOLOUR + kind)

    def take(self, state: State, drawing: Drawing, action: i64) -> bool:
        if action not in actions.BLOCKS["recolour"]:
            return False
        state.push(Recolouring(action - actions.RECOLOUR))
        return True


@final
class Recolouring(Task):
    """Which colour of the blood one mana becomes."""

    def __init__(self, kind: i64) -> None:
        self.kind = kind

    def run(self, state: State) -> None:
        drawing = current_drawing(state)
        ask(state, drawing.seat, questions.BLOOD, None, 0, self.kind + 1)
        for colour in range(i64(5)):
            if (drawing.blood >> colour) & 1 and colour != self.kind:
                state.offers.append(actions.COLOUR + colour)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        state.tasks.pop()
        drawing = current_drawing(state)
        player = state.players[drawing.seat]
        drawing.bound_mana.recolour(state, player, self.kind, action - actions.COLOUR)

    def observe(self, state: State, writer: ObservationWriter) -> None:
        current_drawing(state).observe(state, writer)

    def show(self, state: State, decision: dict[str, Any]) -> None:
        current_drawing(state).show(state, decision)
        decision["draw"]["recolouring"] = terms.MANA_LETTERS[self.kind]

    def copy(self, state: State) -> Task:
        return self
