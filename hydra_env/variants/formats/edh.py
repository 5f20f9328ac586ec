"""Elder Dragon Highlander's rules of play, as they were in 2008.

A General starts in exile, and can be played whenever it is there, for {2} more each time. Its owner
may exile it instead of putting it into the graveyard. 21 combat damage from one General loses. A
player's mana of a colour that their General's cost lacks comes out colourless. All legends with one
name die, except that in open play a General never does.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.identity import colour_identity
from hydra_env.cards.model import Card, Way
from hydra_env.core import actions, questions
from hydra_env.core.layout import SeatField
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.casting import casting, costs, ways
from hydra_env.engine.casting.mana_uses import ABILITY, ManaUses
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state import events, zones
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.decisions import ask_yes_or_no
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.turn import priority

LETHAL: Final = 21
TAX: Final = 2
_FROM_HOME: Final = Way("commander")


class Generals(AddOn):
    """No deck has a General twice, so it is the card of its name that its player owns.

    Each has a place in the lists. A seat's first General has the seat's own number, and its
    partner has that plus the number of seats.
    """

    def __init__(self, generals: list[list[Card]], is_league: bool) -> None:
        super().__init__(terms.DEALS_COMBAT_DAMAGE)
        self.generals = generals
        self.is_league = is_league
        self.seats: i64 = len(generals)
        # Each list is replaced, not changed.
        self.card_infos: list[CardInfo | None] = []
        self.identities: list[int] = []
        self.casts: list[int] = []
        self.damage_taken: list[int] = []  # to each seat, from each place

    def copy(self, state: State) -> AddOn:
        clone = Generals(self.generals, self.is_league)
        self.share_with(clone)
        return clone

    def share_with(self, clone: "Generals") -> None:
        """Give a copy the same lists."""
        clone.card_infos = self.card_infos
        clone.identities = self.identities
        clone.casts = self.casts
        clone.damage_taken = self.damage_taken

    def cards(self) -> list[Card]:
        return [card for own in self.generals for card in own]

    def set_up(self, state: State) -> None:
        places = 2 * len(self.generals)
        self.card_infos = [None for _ in range(places)]
        self.identities = [0] * len(self.generals)
        self.casts = [0] * places
        self.damage_taken = [0] * (places * len(self.generals))
        for seat, own in enumerate(self.generals):
            self.appoint(state, seat, [state.rules.info_of(card) for card in own])

    def appoint(self, state: State, seat: i64, infos: list[CardInfo]) -> None:
        """Make one or two cards a seat's Generals."""
        self.card_infos = self.card_infos.copy()
        self.card_infos[seat] = infos[0]
        self.card_infos[seat + self.seats] = infos[1] if len(infos) > 1 else None
        self.identities = self.identities.copy()
        self.identities[seat] = colour_identity(infos[0].card) | colour_identity(infos[-1].card)
        state.players[seat].forbidden_colours = self.forbidden_colours(infos[0].card)

    def forbidden_colours(self, general: Card) -> i64:
        """The colours of mana that a General's player cannot make."""
        return terms.ALL_COLOURS & ~general.cost.colours

    def before_deal(self, state: State) -> None:
        """A subgame is played with the libraries alone."""
        if state.outer is None:
            for place in range(2 * self.seats):
                self.begin_at_home(state, place)

    def begin_at_home(self, state: State, place: i64) -> None:
        """Put a General where it starts, if that place has one."""
        info = self.card_infos[place]
        if info is not None:
            self.send_home(state, GameObject(info, terms.EXILE, place % self.seats))

    def send_home(self, state: State, general: GameObject) -> None:
        """Put a General that is in no zone where it can be cast."""
        zones.put(state, general, terms.EXILE, general.owner)

    def is_at_home(self, card: GameObject) -> bool:
        """Whether a card in exile is a General that can be cast from there."""
        return self.is_general(card)

    def place_of(self, thing: GameObject) -> i64:
        """A General's place in the lists, whoever controls it. Any other object has -1."""
        if thing.types & terms.NO_CARD:
            return -1
        if thing.printed is self.card_infos[thing.owner]:
            return thing.owner
        partner = thing.owner + self.seats
        return partner if thing.printed is self.card_infos[partner] else i64(-1)

    def is_general(self, thing: GameObject) -> bool:
        """Whether an object is a General, whoever controls it."""
        return self.place_of(thing) >= 0

    def commander_facts(self, seat: i64) -> tuple[i64, i64]:
        """A seat's colour identity, and how often it has cast its Generals from their home."""
        return i64(self.identities[seat]), i64(self.casts[seat] + self.casts[seat + self.seats])

    def casts_of(self, thing: GameObject) -> i64:
        return i64(self.casts[self.place_of(thing)]) if self.is_general(thing) else i64(0)

    def tax(self, card: GameObject) -> i64:
        """The generic mana that a card in exile costs on top of its own."""
        return i64(TAX * self.casts[self.place_of(card)]) if self.is_at_home(card) else i64(0)

    def damage_from(self, place: i64, victim: i64) -> i64:
        """The combat damage that a seat has taken from one General, which may be its own."""
        return self.damage_taken[victim * 2 * self.seats + place]

    def worst_from(self, owner: i64, victim: i64) -> i64:
        """The most that a seat has taken from either of one seat's Generals."""
        return max(self.damage_from(owner, victim), self.damage_from(owner + self.seats, victim))

    def add_damage(self, state: State, place: i64, victim: i64, amount: i64) -> None:
        """Count combat damage from one General to a seat."""
        self.damage_taken = self.damage_taken.copy()
        self.damage_taken[victim * 2 * self.seats + place] += amount
        if self.damage_from(place, victim) >= LETHAL:
            state.players[victim].must_lose = True

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        if other is not None and other.zone == terms.SEATS and self.is_general(subject):
            self.add_damage(state, self.place_of(subject), other.owner, amount)

    def offer(self, state: State, seat: i64) -> None:
        is_main = priority.is_sorcery_time(state, seat)
        for card in state.players[seat].exile:
            if self.is_at_home(card):
                if not card.info.has_only_ways:
                    self._offer_play(state, card, card, is_main)
                if card.info.has_ways:
                    plays = ways.granted_plays(state, card, seat, _FROM_HOME)
                    for play in ways.against_taxes(state, plays, self.tax(card)):
                        if play.way_index and not play.types & terms.LAND:
                            self._offer_play(state, card, play, is_main)

    def _offer_play(self, state: State, card: GameObject, play: GameObject, is_main: bool) -> None:
        if is_main or costs.has_flash(state, play):
            supply = ManaSupply(state, state.players[card.owner])
            if costs.can_cast(state, play, supply, self.tax(card)):
                state.candidates.append(play)

    def add_mana_uses(self, state: State, uses: ManaUses) -> None:
        for card in uses.supply.player.exile:
            if self.is_at_home(card) and card is not uses.paid_for:
                uses.add_spell(card, ABILITY, self.tax(card))

    def take_card(self, state: State, card: GameObject) -> bool:
        if not self.is_at_home(card):
            return False
        tax = self.tax(card)
        self.casts = self.casts.copy()
        self.casts[self.place_of(card)] += 1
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

    def _first(self, seat: i64) -> CardInfo:
        info = self.card_infos[seat]
        assert info is not None
        return info

    def observe(self, state: State, writer: ObservationWriter) -> None:
        places = 2 * self.seats
        for seat in range(self.seats):
            writer.seat(seat, SeatField.GENERAL, self._first(seat).number)
            writer.seat(seat, SeatField.GENERAL_CASTS, self.casts[seat])
            writer.seat(seat, SeatField.GENERAL_DEALT, self.damage_from(seat, writer.observer))
            writer.seat(seat, SeatField.GENERAL_TAKEN, self.damage_from(writer.observer, seat))
            worst: i64 = 0
            for place in range(places):
                worst = max(worst, self.damage_from(place, seat))
            writer.seat(seat, SeatField.GENERAL_WORST, worst)

    def show(self, state: State, view: dict[str, Any]) -> None:
        for seat, player in enumerate(view["players"]):
            player["general"] = self._first(seat).card.name
            player["general_casts"] = self.casts[seat]
            player["general_damage"] = [self.worst_from(each, seat) for each in range(state.seats)]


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
