"""The whole state of a squad game."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from hydra_env.core import questions, steps
from hydra_env.core.rng import Rng
from hydra_env.squads.rules import CardInstance, SquadRules
from hydra_env.squads.state import handles
from hydra_env.squads.state.objects import Land, Player, Spell, Squad


@final
@mypyc_attr(serializable=True)
class SquadState:
    """The board, the work that a move has left to do, and the pending decision."""

    def __init__(self, rules: SquadRules, seed: i64, players: list[Player]) -> None:
        self.rules = rules
        self.seed: i64 = seed
        self.random_events: i64 = 0
        self.players = players
        self.stack: list[Spell] = []  # top last; replaced, never changed
        self.last_id: i64 = 0  # the last id given out
        self.turn: i64 = 0
        self.step: i64 = steps.OPENING
        self.active: i64 = 0
        self.forming: i64 = handles.NOTHING  # the squad that this turn's next unit joins
        self.changed = False  # this turn has changed more than what is tapped
        self.idle_turns: i64 = 0  # the turns in a row before this one that changed nothing
        self.over = False
        self.truncated = False

        self.discards: i64 = 0  # how many the other player has still to choose
        self.playing: i64 = handles.NOTHING  # a card in hand that is being paid for
        self.generic: i64 = 0  # its mana of any colour that is still to pay
        self.draws: i64 = 0
        self.resolving = False
        self.unfired: i64 = 0  # the spells, from the bottom, that are still to fire
        self.effect: i64 = 0  # the effect that waits for its target
        self.splitting: i64 = 0  # the place of the next unit in a squad that is being split
        self.first_split_id: i64 = 0  # the id of the first squad split from it

        self.question: i64 = questions.NOTHING
        self.asked: i64 = 0
        self.source: i64 = handles.NOTHING
        self.amount: i64 = 0
        self.page: i64 = 0
        self.answers: list[int] = []  # the actions on offer that have no row, in rising order
        self.offers: list[int] = []

    def clone(self) -> SquadState:
        """An independent copy."""
        copy = SquadState(self.rules, self.seed, [player.copy() for player in self.players])
        copy.random_events = self.random_events
        copy.stack = self.stack
        copy.last_id = self.last_id
        copy.turn = self.turn
        copy.step = self.step
        copy.active = self.active
        copy.forming = self.forming
        copy.changed = self.changed
        copy.idle_turns = self.idle_turns
        copy.over = self.over
        copy.truncated = self.truncated
        copy.discards = self.discards
        copy.playing = self.playing
        copy.generic = self.generic
        copy.draws = self.draws
        copy.resolving = self.resolving
        copy.unfired = self.unfired
        copy.effect = self.effect
        copy.splitting = self.splitting
        copy.first_split_id = self.first_split_id
        copy.question = self.question
        copy.asked = self.asked
        copy.source = self.source
        copy.amount = self.amount
        copy.page = self.page
        copy.answers = self.answers.copy()
        copy.offers = self.offers.copy()
        return copy

    def active_player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.active]

    def opponent(self) -> Player:
        """The other player."""
        return self.players[1 - self.active]

    def owner(self, handle: i64) -> Player:
        """The player whose card, land, squad or town this is."""
        return self.players[handles.seat_of(handle)]

    def new_rng(self) -> Rng:
        """A fresh generator for one random event."""
        self.random_events += 1
        return Rng(self.seed, self.random_events)

    def new_handle(self, kind: i64, seat: i64) -> i64:
        """The handle for a new land or squad."""
        self.last_id += 1
        return handles.make(kind, seat, self.last_id)

    def find_squad(self, handle: i64) -> Squad | None:
        """A squad, if it is still on the battlefield."""
        for squad in self.owner(handle).squads:
            if squad.handle == handle:
                return squad
        return None

    def squad(self, handle: i64) -> Squad:
        """A squad that is known to be on the battlefield."""
        squad = self.find_squad(handle)
        assert squad is not None
        return squad

    def land(self, handle: i64) -> Land:
        """A land that is known to be on the battlefield."""
        for land in self.owner(handle).lands:
            if land.handle == handle:
                return land
        raise LookupError("no such land")

    def in_hand(self, handle: i64) -> CardInstance:
        """A card that is in its owner's hand."""
        player = self.owner(handle)
        return player.hand[player.place_in_hand(handle)]

    def card_in_question(self) -> CardInstance | None:
        """The card that the decision is about: of a squad, its top unit or the one to split off."""
        kind = handles.kind_of(self.source)
        if kind == handles.SQUAD:
            squad = self.find_squad(self.source)
            return None if squad is None else squad.units[self.splitting]
        if kind == handles.SPELL:
            return self.stack[handles.index_of(self.source)].instance
        return self.in_hand(self.source) if kind == handles.CARD else None

    def lose(self, player: Player) -> None:
        """End the game against this player."""
        player.out = True
        self.over = True

    def returns(self) -> list[float]:
        """Each seat's result."""
        result = float(self.players[1].out) - float(self.players[0].out)
        return [result, 0.0 - result]
