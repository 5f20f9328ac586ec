"""The roles through which variants shape a game.

`Opening`, `DeckSetup` and `Table` are shared by all games of a rule set, so they hold no state of a
game. An `AddOn` may hold some, and is copied with its game.
"""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards.model import HUGE, Card
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.state import knowledge, zones
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell
from hydra_env.engine.state.players import Library, Player

if TYPE_CHECKING:
    from hydra_env.engine.casting.mana_uses import ManaUses


@mypyc_attr(serializable=True)
class Opening:
    """How a game opens. This one gives nobody any cards."""

    def begin(self, state: State) -> None:
        """Deal the starting hands, or push the tasks that do."""


@mypyc_attr(serializable=True)
class DeckSetup:
    """The cards in play, the libraries that they form, and where a draw comes from."""

    def __init__(self, cards: list[Card], shared: bool) -> None:
        self.cards = cards
        self.shared = shared  # the libraries are nobody's, and a card belongs to whoever drew it
        self.piles: list[list[GameObject]] = []  # each library's cards, as `prepare` makes them
        self.names: list[str] = []  # of shared libraries
        self.asks = False  # a draw is a task, which asks the drawer
        self.searchable = True
        self.played_as_printed = True  # or else an add-on offers the cards in a hand
        self.face_up_tops: i64 = 0  # the mask of libraries whose top card is always face up
        self.exposes = False  # a top card that everybody knows lies face up

    def back(self, card: Card) -> i64:
        """What all can tell of a hidden card: its sleeve from 1 to 7, plus 8 for a land, or 0."""
        return 0

    @abstractmethod
    def prepare(self, card_infos: dict[Card, CardInfo]) -> None:
        """Fill `piles`, once, when the rule set has numbered the cards."""

    def new_libraries(self, seed: i64) -> list[Library]:
        """The shuffled libraries of a new game."""
        libraries = [Library(index, pile.copy()) for index, pile in enumerate(self.piles)]
        for library in libraries:
            knowledge.shuffle(library, seed)
        return libraries

    def draw(self, state: State, seat: i64, count: i64) -> None:
        """Draw cards, or push the task that does."""
        zones.draw_cards(state, seat, self._library(state, seat), count)

    def libraries_of(self, state: State, seat: i64) -> list[Library]:
        """What "your library" means to a seat."""
        return [self._library(state, seat)]

    def cast_top(self, state: State, seat: i64, count: i64) -> None:
        """An effect has a seat reveal and cast its top cards, as only a challenge deck does."""

    def size_for(self, state: State, seat: i64) -> i64:
        """How many cards a seat's libraries have."""
        size: i64 = 0
        for library in self.libraries_of(state, seat):
            size += len(library.cards)
        return size

    def top(self, state: State, seat: i64, count: i64) -> list[GameObject]:
        """The top cards of a seat's library, top first, left in place."""
        return self._library(state, seat).cards[::-1][:count]

    def library_for(self, state: State, card: GameObject) -> Library:
        """The library that a card is put back into."""
        return self._library(state, card.owner)

    def _library(self, state: State, seat: i64) -> Library:
        """Unless a subclass has more, there is one library for all or one for each seat."""
        return state.libraries[i64(0) if self.shared else seat]


@mypyc_attr(serializable=True)
class Table:
    """Who is on whose side, whose turn is next, what damage does and when the game ends.

    `teams` has a team's number for each seat. With `shared_turns`, teammates take turns together.
    """

    def __init__(self, teams: list[int], shared_turns: bool = False) -> None:
        self.cooperative = False  # all the players have the same returns
        self.least_life: i64 = -HUGE  # to which losing life can bring a player
        self.watches_phases = False  # `end_phase` is called
        self.has_subgames = True
        self.teams = teams
        self.shared_turns = shared_turns

    def team_of(self, state: State, seat: i64) -> i64:
        """The mask of a seat's side, without those who are out."""
        return self._side(seat) & state.living_seats()

    def set_up(self, state: State) -> None:
        """A game is about to begin."""
        self.set_relations(state)

    def for_subgame(self) -> Table:
        """The table at which a subgame is played."""
        return self

    def set_relations(self, state: State) -> None:
        """Set each player's masks of other seats: at the start, and when somebody leaves."""
        living = state.living_seats()
        for player in state.players:
            player.opponents = living & ~self.team_of(state, player.seat)
            player.attackable = player.opponents
            player.in_range = living

    def sharing_turn(self, state: State, seat: i64) -> i64:
        """The mask of those who take this seat's turn."""
        return self.team_of(state, seat) if self.shared_turns else 1 << seat

    def next_turn(self, state: State, last: i64) -> i64:
        """The seat whose turn follows that of `last`."""
        done = self.sharing_turn(state, last)
        for places in range(1, state.seats):
            seat = state.after(last, places)
            if not state.players[seat].out and not (done >> seat) & 1:
                return seat
        return last

    def damage_player(self, state: State, source: GameObject, player: Player, amount: i64) -> None:
        """Apply damage that was not prevented."""
        self.set_life(state, player, max(player.life - amount, -HUGE))

    def set_life(self, state: State, player: Player, life: i64) -> None:
        """Give a player a new life total."""
        player.life = life

    def after_damage(self, state: State, seat: i64) -> None:
        """All of the damage that this seat's sources dealt to players at once has been applied."""

    def check(self, state: State) -> None:
        """State-based actions have put nobody out: end the game if somebody has won."""

    def end_phase(self, state: State) -> None:
        """A phase is over, and the mana pools have drained."""

    def declare_draw(self, state: State, seat: i64) -> None:
        """A seat's effect makes the game a draw."""
        self.end_undecided(state)

    def has_lost(self, state: State, player: Player) -> bool:
        """Whether state-based actions put this player out."""
        return player.life <= 0 or player.must_lose

    def after_leaving(self, state: State, leavers: i64) -> None:
        """These seats have left: end the game if one side or none remains."""
        winners: i64 = 0
        for player in state.players:
            if not player.out:
                side = self._side(player.seat)
                if winners and side != winners:
                    return
                winners = side
        if winners:
            self.end_won(state, winners)
        else:
            state.end(self.returns_for_draw(leavers & ~state.forfeited), 0)

    def end_turn(self, state: State) -> None:
        """A turn is over: end the game if a rule says so."""

    def end_won(self, state: State, winners: i64) -> None:
        """End the game with these seats as its winners. If all would win, it is a draw."""
        everybody = (1 << state.seats) - 1
        state.end(self.returns_for(winners), winners if winners != everybody else i64(0))

    def end_undecided(self, state: State, truncated: bool = False) -> None:
        """End the game in a draw between those who are still in it."""
        state.end(self.returns_for_draw(state.living_seats()), 0, truncated)

    def end_in_stalemate(self, state: State) -> None:
        """End a game in which nobody can get any further."""
        self.end_undecided(state)

    def returns_for(self, winners: i64) -> list[float]:
        """The returns when these seats win. Each member of two equal teams has +1 or -1."""
        seats: i64 = len(self.teams)
        if self._has_equal_teams() and 2 * int(winners).bit_count() == seats:
            return [1.0 if (winners >> seat) & 1 else -1.0 for seat in range(seats)]
        return _shared(seats, winners, 1.0)

    def returns_for_draw(self, drawers: i64) -> list[float]:
        """The returns when these seats draw: the others lose as much as if somebody had won."""
        seats = len(self.teams)
        losers = seats - int(drawers).bit_count()
        loss = 1.0 if self._has_equal_teams() else 1.0 / (seats - 1)
        return _shared(seats, drawers, losers * loss)

    def _has_equal_teams(self) -> bool:
        teams = self.teams
        return len(set(teams)) == 2 and 2 * teams.count(teams[0]) == len(teams)

    def _side(self, seat: i64) -> i64:
        mask: i64 = 0
        for other in range(i64(len(self.teams))):
            if self.teams[other] == self.teams[seat]:
                mask |= 1 << other
        return mask


def _shared(seats: i64, gainers: i64, stake: float) -> list[float]:
    """Returns that sum to zero: some seats share a gain of `stake`, and the rest its loss."""
    count = int(gainers).bit_count()
    rest = int(seats) - count
    if count == 0 or rest == 0:
        return [0.0] * int(seats)
    return [stake / count if (gainers >> seat) & 1 else -stake / rest for seat in range(seats)]


@mypyc_attr(serializable=True)
class AddOn:
    """An extra rule, which listens to events and may offer moves."""

    def __init__(self, events: i64) -> None:
        self.events = events  # the mask of those that it listens to
        self.in_subgames = True

    def copy(self, state: State) -> AddOn:
        """This rule for `state`, a new game or a clone. One that keeps nothing is itself."""
        return self

    def cards(self) -> list[Card]:
        """The cards of its own that it may put on the stack or the table."""
        return []

    def set_up(self, state: State) -> None:
        """A game or a position is being set up. Put in place what is there from the start."""

    def before_deal(self, state: State) -> None:
        """The libraries are shuffled, and the starting hands are next."""

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        """An event has happened. Unless it begins a step, note it and act in `before_priority`."""

    def before_priority(self, state: State) -> bool:
        """Act before anyone next has priority. Says whether it did."""
        return False

    def after_determinizing(self, state: State) -> None:
        """The hidden cards have been dealt afresh, so forget what was noted of their places."""

    def damage(self, state: State, source: GameObject, target: GameObject, amount: i64) -> i64:
        """How much damage is dealt instead."""
        return amount

    def offer(self, state: State, seat: i64) -> None:
        """Add to `state.offers` the moves of a seat that has priority."""

    def add_mana_uses(self, state: State, uses: ManaUses) -> None:
        """Add to `uses` the costs of those moves, for which a payment should leave mana."""

    def take(self, state: State, seat: i64, action: i64) -> bool:
        """Carry out a move, if it is one of its own. Says whether it was."""
        return False

    def take_card(self, state: State, card: GameObject) -> bool:
        """Play a card that it has put among `state.candidates`. Says whether it did."""
        return False

    def exiles_instead(self, state: State, thing: GameObject, listeners: list[Permanent]) -> bool:
        """Whether an object that would go to a graveyard is exiled instead.

        The listeners are the permanents that would have seen it die.
        """
        return False

    def is_general(self, thing: GameObject) -> bool:
        """Whether an object is a commander, whoever controls it."""
        return False

    def is_at_home(self, card: GameObject) -> bool:
        """Whether a card that is kept in exile is really in the command zone."""
        return False

    def casts_of(self, thing: GameObject) -> i64:
        """How often a commander has been cast from where it waits."""
        return 0

    def tax(self, card: GameObject) -> i64:
        """The generic mana that a card which waits to be cast costs on top of its own."""
        return 0

    def commander_facts(self, seat: i64) -> tuple[i64, i64]:
        """A seat's colour identity, and how often it has cast its waiting commanders."""
        return 0, 0

    def surplus_legends(self, legends: list[Permanent]) -> list[GameObject] | None:
        """The legends that its own legend rule removes, or `None` if it has no such rule."""
        return None

    def move_text(self, action: i64) -> str:
        """The text of a move of its own, or nothing."""
        return ""

    def resolve(self, state: State, spell: Spell) -> None:
        """An effect without a source, such as one that it stacked itself, is resolving."""

    def after_game(self, state: State) -> State | None:
        """The game has ended. Change its result, or give the next game of the same episode."""
        return None

    def observe(self, state: State, writer: ObservationWriter) -> None:
        """Add what it keeps to a seat's observation."""

    def mark_rows(self, objects: list[GameObject], count: i64, writer: ObservationWriter) -> None:
        """Add to the first `count` rows, which stand for these objects. Some are hidden."""

    def show(self, state: State, view: dict[str, Any]) -> None:
        """Add what it keeps to a view."""
