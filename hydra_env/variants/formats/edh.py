"""Elder Dragon Highlander's rules of play, as they were in 2008.

A General starts in exile, and can be played whenever it is there, for {2} more each time. Its owner
may exile it instead of putting it into the graveyard. 21 combat damage from one General loses. A
player's mana of a colour that their General's cost lacks comes out colourless. All legends with one
name die, except that in open play a General never does.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Card
from hydra_env.core import actions, questions
from hydra_env.core.layout import SeatField
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.casting import casting, costs
from hydra_env.engine.casting.mana_uses import ABILITY, ManaUses
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state import events, zones
from hydra_env.engine.state.decisions import ask_yes_or_no
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import CardInfo, GameObject, Permanent
from hydra_env.engine.turn import priority

LETHAL: Final = 21
TAX: Final = 2


@final
class Generals(AddOn):
    """No deck has a card twice, so a General is the card of its name that its player owns."""

    def __init__(self, generals: list[Card], is_league: bool) -> None:
        super().__init__(terms.DEALS_COMBAT_DAMAGE)
        self.generals = generals
        self.is_league = is_league
        # Each list is replaced, not changed.
        self.card_infos: list[CardInfo] = []
        self.casts: list[int] = []
        self.damage_taken: list[int] = []  # to each seat, from each seat's General

    def copy(self, state: State) -> AddOn:
        clone = Generals(self.generals, self.is_league)
        clone.card_infos = self.card_infos
        clone.casts = self.casts
        clone.damage_taken = self.damage_taken
        return clone

    def cards(self) -> list[Card]:
        return self.generals

    def set_up(self, state: State) -> None:
        self.card_infos = [state.rules.info_of(card) for card in self.generals]
        self.casts = [0] * len(self.card_infos)
        self.damage_taken = [0] * len(self.card_infos) ** 2
        for seat, info in enumerate(self.card_infos):
            self.appoint(state, seat, info)

    def appoint(self, state: State, seat: i64, info: CardInfo) -> None:
        """Make a card a seat's General."""
        self.card_infos = [info if at == seat else each for at, each in enumerate(self.card_infos)]
        state.players[seat].forbidden_colours = terms.ALL_COLOURS & ~info.card.cost.colours

    def before_deal(self, state: State) -> None:
        """A subgame is played with the libraries alone."""
        if state.outer is None:
            for seat in range(state.seats):
                self.exile(state, seat)

    def exile(self, state: State, seat: i64) -> None:
        """Put a seat's General where it starts."""
        zones.put(state, GameObject(self.card_infos[seat], terms.EXILE, seat), terms.EXILE, seat)

    def is_general(self, thing: GameObject) -> bool:
        """Whether an object is a General, whoever controls it."""
        return thing.printed is self.card_infos[thing.owner] and not thing.types & terms.NO_CARD

    def damage_from(self, owner: i64, victim: i64) -> i64:
        """The combat damage that a seat has taken from another's General, or from its own."""
        return self.damage_taken[victim * len(self.card_infos) + owner]

    def add_damage(self, state: State, owner: i64, victim: i64, amount: i64) -> None:
        """Count combat damage from one seat's General to another seat."""
        self.damage_taken = self.damage_taken.copy()
        self.damage_taken[victim * len(self.card_infos) + owner] += amount
        if self.damage_from(owner, victim) >= LETHAL:
            state.players[victim].must_lose = True

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        if other is not None and other.zone == terms.SEATS and self.is_general(subject):
            self.add_damage(state, subject.owner, other.owner, amount)

    def offer(self, state: State, seat: i64) -> None:
        player = state.players[seat]
        for card in player.exile:
            if self.is_general(card):
                if costs.is_instant(card) or priority.is_sorcery_time(state, seat):
                    tax = TAX * self.casts[seat]
                    if costs.can_cast(state, card, ManaSupply(state, player), tax):
                        state.candidates.append(card)
                return

    def add_mana_uses(self, state: State, uses: ManaUses) -> None:
        player = uses.supply.player
        for card in player.exile:
            if self.is_general(card) and card is not uses.paid_for:
                uses.add_spell(card, ABILITY, TAX * self.casts[player.seat])

    def take_card(self, state: State, card: GameObject) -> bool:
        tax = TAX * self.casts[card.owner]
        self.casts = self.casts.copy()
        self.casts[card.owner] += 1
        casting.cast(state, card, None, tax)
        return True

    def exiles_instead(self, state: State, thing: GameObject, listeners: list[Permanent]) -> bool:
        if not self.is_general(thing) or state.players[thing.owner].out:
            return False
        state.push(GeneralReplacement(thing, listeners))
        return True

    def surplus_legends(self, legends: list[Permanent]) -> list[GameObject] | None:
        names = [each.card.name for each in legends]
        return [
            each
            for each in legends
            if names.count(each.card.name) > 1 and (self.is_league or not self.is_general(each))
        ]

    def observe(self, state: State, writer: ObservationWriter) -> None:
        seats = state.seats
        for seat in range(seats):
            writer.seat(seat, SeatField.GENERAL, self.card_infos[seat].number)
            writer.seat(seat, SeatField.GENERAL_CASTS, self.casts[seat])
            writer.seat(seat, SeatField.GENERAL_DEALT, self.damage_from(seat, writer.observer))
            writer.seat(seat, SeatField.GENERAL_TAKEN, self.damage_from(writer.observer, seat))
            worst = max(self.damage_taken[seat * seats : (seat + 1) * seats])
            writer.seat(seat, SeatField.GENERAL_WORST, worst)

    def show(self, state: State, view: dict[str, Any]) -> None:
        for seat, player in enumerate(view["players"]):
            player["general"] = self.card_infos[seat].card.name
            player["general_casts"] = self.casts[seat]
            player["general_damage"] = [self.damage_from(each, seat) for each in range(state.seats)]


def generals_in(state: State) -> Generals | None:
    """A game's Generals, if it has any."""
    return next((add_on for add_on in state.add_ons if isinstance(add_on, Generals)), None)


@final
class GeneralReplacement(SeatTask):
    """A General that would go to the graveyard waits in exile, while its owner decides.

    If its owner declines, it dies, and triggers the permanents that were there when it left.
    """

    def __init__(self, general: GameObject, listeners: list[Permanent]) -> None:
        super().__init__(general.owner)
        self.general = general  # as it last was
        self.listeners = listeners

    def _card(self, state: State) -> GameObject | None:
        player = state.players[self.general.owner]
        for card in player.exile[::-1]:
            if card.info is self.general.printed and not player.out:
                return card
        return None

    def run(self, state: State) -> None:
        card = self._card(state)
        if card is None:
            state.tasks.pop()
        else:
            ask_yes_or_no(state, card.owner, questions.GENERAL, card)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        state.tasks.pop()
        card, general = self._card(state), self.general
        if action == actions.YES or card is None:
            return
        zones.take(state, card)
        card = zones.put(state, card, terms.GRAVEYARD, card.owner)
        if isinstance(general, Permanent):
            dead = general.copy()  # clones share the original
            dead.became = card
            dead.went_to = terms.GRAVEYARD
            state.creatures_died += 1 if dead.types & terms.CREATURE else 0
            witnesses = [dead if each.id == dead.id else each for each in self.listeners]
            events.notify(state, witnesses, terms.DIES, dead)

    def copy(self, state: State) -> Task:
        listeners = [state.cloned_permanent(each) for each in self.listeners]
        return GeneralReplacement(state.cloned(self.general), listeners)
