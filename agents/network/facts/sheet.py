"""Writing positions one after another, each as its observation and its facts."""

from typing import Final, final

from mypy_extensions import i64

from agents.network.facts.decklists import UnseenCards, pile_of
from agents.network.facts.fights import Fights
from agents.network.facts.hands import Hand, ManaBase
from agents.network.facts.layout import (
    HEADER_WIDTH,
    OPTION_ACTION,
    OPTION_PILE,
    ROW_FACTS_WIDTH,
    SEAT_FACTS_WIDTH,
    Header,
    RowFact,
)
from agents.network.facts.options import OPTION_BYTES, OptionWriter
from agents.network.facts.texts import RuleSetCards, Texts, has_lost_abilities
from hydra_env.cards import terms
from hydra_env.core import actions
from hydra_env.core.game import Game
from hydra_env.core.layout import ROW_WIDTH, RULES_WIDTH, DecisionField, RowField
from hydra_env.core.writer import INT16_MAX, get, put, put_unsigned
from hydra_env.engine.game import MagicGame
from hydra_env.engine.observing import observation
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell
from hydra_env.squads.game import SquadGame
from hydra_env.squads.state.game_state import SquadState

_SEAT_BYTES: Final = 2 * SEAT_FACTS_WIDTH
_ROW_BYTES: Final = 2 * ROW_FACTS_WIDTH
_HIDDEN_BYTES: Final = 2 * ROW_WIDTH + _ROW_BYTES
_MOST_HIDDEN: Final = 16  # cards of one hand that the critic sees
_ONLY_PASS: Final = [actions.PASS]


@final
class Sheet:
    """Positions in the layout of `facts.layout`. A seat that is not asked has one option, `pass`.

    The buffer is all zeros from `end` on. Whoever reads the positions wipes them, and resets `end`.
    """

    def __init__(self, texts: Texts) -> None:
        self.texts = texts
        self.for_critic = False  # or else no hidden card is looked at
        self.with_options = True  # or else even the seat that is asked has only `pass`
        self.buffer = bytearray()
        self.end: i64 = 0

    def write_some(self, games: list[Game], seats: list[int] | None, first: i64, most: i64) -> i64:
        """Add games from the `first` until `most` bytes are in use. Returns the next to add."""
        while first < len(games) and self.end < most:
            game = games[first]
            game._prefetch()
            self.write(game, game.player if seats is None else seats[first])
            first += 1
        return first

    def write(self, game: Game, seat: i64) -> None:
        """Add a position, as a seat sees it."""
        cards, start = self.texts.cards_of(game), self.end
        is_asked = not game.is_over and game.player == seat
        legal = game.legal_actions() if is_asked and self.with_options else _ONLY_PASS
        seats = cards.seats
        most = 2 * (HEADER_WIDTH + cards.rows_start) + cards.rows * (2 * ROW_WIDTH + _ROW_BYTES)
        most += seats * (2 * _SEAT_BYTES + _MOST_HIDDEN * _HIDDEN_BYTES)
        most += len(legal) * OPTION_BYTES
        if start + most > len(self.buffer):
            self.buffer = self.buffer + bytes(int(start + most))  # an array may view the old one
        buffer = self.buffer

        put(buffer, start, Header.SEATS, seats)
        put(buffer, start, Header.FIRST_TEXT, cards.first_text)
        put(buffer, start, Header.OBSERVER, seat)
        put(buffer, start, Header.OPTIONS, len(legal))
        put(buffer, start, Header.RULE_SET, cards.place)
        rows_start = start + 2 * (HEADER_WIDTH + cards.rows_start)
        if isinstance(game, MagicGame):
            rows = observation.write(game.state, seat, buffer, start + 2 * HEADER_WIDTH)
            places = _Places(rows_start, seats, rows.count, len(legal))
            self._write_magic(game.state, seat, cards, rows.objects, legal, places)
            unseen = UnseenCards(buffer, places.runs())
            unseen.add_magic(game.state, seat)
        else:
            assert isinstance(game, SquadGame)
            game._write_observation(seat, buffer, start + 2 * HEADER_WIDTH)
            used = get(buffer, start + 2 * (HEADER_WIDTH + RULES_WIDTH), DecisionField.ROWS)
            places = _Places(rows_start, seats, used, len(legal))
            self._write_squads(game.state, seat, legal, places)
            unseen = UnseenCards(buffer, places.runs())
            unseen.add_squads(game.state, seat)
        put(unseen.buffer, start, Header.HIDDEN_ROWS, places.hidden)
        put(unseen.buffer, start, Header.RUNS, unseen.runs)
        self.buffer, self.end = unseen.buffer, unseen.end

    def _write_magic(
        self,
        state: State,
        seat: i64,
        cards: RuleSetCards,
        objects: list[GameObject],
        legal: list[int],
        places: "_Places",
    ) -> None:
        buffer, fights = self.buffer, Fights(state)
        for spell in state.stack:
            self._note_doomed(spell, fights)
        bases = [ManaBase(player) for player in state.players]
        for player in state.players:
            place = state.places(seat, player.seat)
            at = places.seat_facts + place * _SEAT_BYTES
            if not player.out:
                bases[player.seat].write(buffer, at)
                fights.write_seat(player, buffer, at)
                if place and player.has_hand and self.for_critic:
                    self._write_hidden(
                        Hand(fights, cards, player, bases[player.seat]), place, places
                    )
        hand = Hand(fights, cards, state.players[seat], bases[seat])
        usual = hand.as_it_is()
        hand.write(usual, buffer, places.seat_facts)
        for row in range(places.rows):
            self._write_row(objects[row], hand, places.row_facts + row * _ROW_BYTES)
        if legal is not _ONLY_PASS:
            writer = OptionWriter(self.texts, hand, usual, buffer)
            writer.write_all(legal, places.options())

    def _write_hidden(self, hand: Hand, place: i64, places: "_Places") -> None:
        buffer = self.buffer
        hand.write(hand.as_it_is(), buffer, places.hidden_facts + place * _SEAT_BYTES)
        for card in hand.player.hand[:_MOST_HIDDEN]:
            at = self._add_hidden(card.number, card.types, place, places)
            put(buffer, at, RowField.POWER, card.power)
            put(buffer, at, RowField.TOUGHNESS, card.toughness)
            hand.write_card(card, buffer, at + 2 * ROW_WIDTH)

    def _add_hidden(self, number: i64, types: i64, place: i64, places: "_Places") -> i64:
        buffer, at = self.buffer, places.options()
        places.hidden += 1
        put_unsigned(buffer, at, RowField.CARD, number)
        put(buffer, at, RowField.ZONE, terms.HAND)
        put(buffer, at, RowField.SEAT, place)
        put(buffer, at, RowField.COUNT, 1)
        put_unsigned(buffer, at, RowField.TYPES, types & INT16_MAX)
        return at

    def _write_row(self, thing: GameObject, hand: Hand, at: i64) -> None:
        buffer = self.buffer
        if isinstance(thing, Permanent):
            text, printed = thing.text, thing.card.text
            if text is not printed:
                put(buffer, at, RowFact.TEXT, self.texts.of_gained(text, printed))
                put(buffer, at, RowFact.LOST_ABILITIES, i64(has_lost_abilities(text, printed)))
            if thing.types & terms.CREATURE and not thing.gone:
                hand.fights.write_creature(thing, buffer, at)
        elif isinstance(thing, Spell):
            modes = thing.ability.modes
            if len(modes) == 1 or (thing.is_mode_chosen and thing.mode < len(modes)):
                mode = modes[thing.mode if len(modes) > 1 else i64(0)]
                if mode.effects:
                    put(buffer, at, RowFact.TEXT, self.texts.of_mode(mode).text)
        elif thing.zone == terms.LIBRARY or (
            thing.zone == terms.HAND and thing.owner == hand.player.seat
        ):
            hand.write_card(thing, buffer, at)

    def _note_doomed(self, spell: Spell, fights: Fights) -> None:
        for at in range(i64(len(spell.targets))):
            target = spell.targets[at]
            if isinstance(target, Permanent) and target.types & terms.CREATURE:
                for impact in self.texts.of_mode(spell.chosen_mode()).impacts:
                    if impact.slot == spell.slot_of(at) and impact.kills(target, spell.x):
                        fights.doomed.append(target)

    def _write_squads(
        self, state: SquadState, seat: i64, legal: list[int], places: "_Places"
    ) -> None:
        buffer, other = self.buffer, state.players[1 - seat]
        for instance in other.hand[: _MOST_HIDDEN if self.for_critic else 0]:
            self._add_hidden(instance.number, instance.card.types, 1, places)
        for index in range(i64(len(legal))):
            action: i64 = legal[index]
            put(buffer, places.options() + index * OPTION_BYTES, OPTION_ACTION, action)
            if actions.TAKE <= action < actions.LOOK:
                pile = pile_of(seat, action - actions.TAKE)
                put(buffer, places.options() + index * OPTION_BYTES, OPTION_PILE, pile)


@final
class _Places:
    """Where the parts of one position begin, in bytes."""

    def __init__(self, rows_start: i64, seats: i64, rows: i64, options: i64) -> None:
        self.rows = rows
        self.option_count = options
        self.hidden: i64 = 0  # rows so far
        self.seat_facts = rows_start + 2 * ROW_WIDTH * rows
        self.row_facts = self.seat_facts + seats * _SEAT_BYTES
        self.hidden_facts = self.row_facts + rows * _ROW_BYTES
        self.hidden_rows = self.hidden_facts + seats * _SEAT_BYTES

    def options(self) -> i64:
        """The options follow the hidden rows."""
        return self.hidden_rows + self.hidden * _HIDDEN_BYTES

    def runs(self) -> i64:
        """The unseen cards are last."""
        return self.options() + self.option_count * OPTION_BYTES
