"""Looking at, searching, ordering and shuffling "your library"."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import HUGE, KEEP_FOUND, Effect, Filter
from hydra_env.core import actions, questions
from hydra_env.engine.game_actions import zone_changes
from hydra_env.engine.game_actions.replacements import replaced_number
from hydra_env.engine.state import knowledge, zones
from hydra_env.engine.state.choosing import ChoosingObjects
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.events import announce, emit, is_heard
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import EMPTY, EVERYONE, GameObject, Spell, index_of
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.relations import current
from hydra_env.engine.state.selection import fits

_FOUND: Final = "_found"


def look(state: State, seat: i64, count: i64, viewer: i64) -> list[GameObject]:
    """A viewer looks at the top of a seat's library. Others lose track of what it may reorder."""
    knowledge.reveal_tops(state)
    cards = state.rules.deck.top(state, seat, count)
    piles = [knowledge.library_of(state, card) for card in cards]
    viewers = state.players[viewer].viewers()
    looked: list[GameObject] = []
    for at in range(len(cards)):
        private = piles.count(piles[at]) > 1 and not knowledge.lies_face_up(state, cards[at])
        looked.append(with_id(state, knowledge.show(state, cards[at], viewers, only=private)))
    return looked


def note_whose(state: State, spell: Spell, players: list[Player]) -> None:
    """Note whose library an effect looks into, since a shared library's cards have no owner yet."""
    if state.rules.deck.shared:
        is_anothers = len(players) == 1 and players[0].seat != spell.controller
        spell.memory = spell.memory.with_note(
            "_library of", players[0].seat + 1 if is_anothers else 0
        )


def with_id(state: State, card: GameObject) -> GameObject:
    """The same card with an id, by which an effect finds it again once it has been shown."""
    is_needed = state.face_up_tops or state.rules.keeps_objects
    library = knowledge.library_of(state, card) if is_needed else None
    if library is None or card.id:
        return card
    identified = GameObject(card.info, card.zone, card.owner, card.seen)
    identified.id = state.next_timestamp()
    library.mutable_cards()[index_of(library.cards, card)] = identified
    return identified


def mill_until(
    state: State, seat: i64, effect: Effect, count: i64, source: Spell
) -> list[GameObject]:
    """Mill until so many cards fit. With KEEP_FOUND, those are only revealed, and are returned."""
    assert effect.by is not None
    assert effect.by.filter is not None
    milled: list[GameObject] = []
    kept: list[GameObject] = []
    for card in state.rules.deck.top(state, seat, HUGE):
        if count <= 0:
            break
        is_found = fits(state, effect.by.filter, card, source)
        count -= 1 if is_found else 0
        if is_found and effect.how & KEEP_FOUND:
            kept.append(knowledge.show(state, card, EVERYONE))
        else:
            milled.append(card)
    zone_changes.move(state, milled, terms.GRAVEYARD, seat)
    return kept


def dig(
    state: State, seat: i64, effect: Effect, count: i64, spell: Spell
) -> tuple[list[GameObject], list[GameObject]]:
    """Reveal or exile top cards until so many fit. Returns those, and the others."""
    assert effect.by is not None
    assert effect.by.filter is not None
    found: list[GameObject] = []
    others: list[GameObject] = []
    for card in state.rules.deck.top(state, seat, HUGE):
        if len(found) >= count:
            break
        pile = found if fits(state, effect.by.filter, card, spell) else others
        if effect.zone:
            source = spell.origin()
            mark = source.id if source.zone == terms.BATTLEFIELD else i64(0)
            pile += zone_changes.move(state, [card], effect.zone, seat, 0, mark)
        else:
            pile.append(with_id(state, knowledge.show(state, card, EVERYONE)))
    return found, others


def mill(state: State, player: Player, count: i64) -> list[GameObject]:
    """A player mills cards. Returns what they became."""
    count = replaced_number(state, terms.MILLS, player.avatar, None, count)
    cards = state.rules.deck.top(state, player.seat, count)
    milled = zone_changes.move(state, cards, terms.GRAVEYARD, player.seat)
    for card in milled if is_heard(state, terms.MILLS) else EMPTY:
        emit(state, terms.MILLS, player.avatar, card)
    return milled


def ante(state: State, seat: i64) -> None:
    """A seat antes the top card of its library, if there is one."""
    zone_changes.move(state, state.rules.deck.top(state, seat, 1), terms.ANTE, seat)


def claim(state: State, seat: i64, card: GameObject) -> None:
    """A seat comes to own a card in the ante, and exchanges it with the top of its library."""
    top = state.rules.deck.top(state, seat, 1)
    if zones.take(state, card):
        if card.owner != seat and not state.rules.deck.shared:
            state.transfers = [*state.transfers, (card.number, card.owner, seat)]
        zone_changes.move(state, top, terms.ANTE, seat)
        zones.put(state, card, terms.LIBRARY if top else terms.ANTE, seat)


def put_back(state: State, seat: i64, cards: list[GameObject], bottom: bool) -> None:
    """Put cards, top first, on the top or the bottom of a library. Only the seat sees the order."""
    viewers = state.players[seat].viewers()
    is_secret = len(cards) > 1 and not state.rules.deck.shared
    for each in cards if bottom else cards[::-1]:
        card = current(state, each)
        if card.zone != terms.LIBRARY:
            zone_changes.move(state, [card], terms.LIBRARY, seat, model.TO_BOTTOM if bottom else 0)
        elif zones.take(state, card, face_up=False):
            card = knowledge.seen_by(card, card.seen & viewers) if is_secret else card
            zones.put(state, card, terms.LIBRARY, card.owner_or(seat), bottom)


def put_back_randomly(state: State, seat: i64, cards: list[GameObject], bottom: bool) -> None:
    """Put cards on the top or the bottom of a library in a random order. Nobody knows the order."""
    left = cards.copy()
    while left:
        card = current(state, left.pop(state.roll(len(left))))
        if zones.take(state, card, face_up=False) and not card.types & terms.NO_CARD:
            hidden = GameObject(
                card.printed, terms.LIBRARY, card.owner, card.seen if len(cards) == 1 else 0
            )
            zones.put(state, hidden, terms.LIBRARY, card.owner_or(seat), bottom)


def shuffle(state: State, seat: i64, on_top: list[GameObject]) -> None:
    """Shuffle a seat's library. Those of `on_top` that are in it end on top."""
    for library in state.rules.deck.libraries_of(state, seat):
        kept = [current(state, card) for card in on_top if index_of(library.cards, card) >= 0]
        for card in kept:
            library.mutable_cards().pop(index_of(library.cards, card))
        knowledge.shuffle(library, state.seed)
        for card in kept:
            library.mutable_cards().append(card)
            library.known |= card.seen
    announce(state, "shuffle", state.players[seat].avatar)


@final
class Searching(ChoosingObjects):
    """A seat chooses cards from its library. It learns what is there, but not the order.

    It chooses stand-ins, since `determinize` may yet replace the cards themselves.
    """

    def __init__(
        self, seat: i64, wanted: Filter, source: GameObject, count: i64, up_to: bool
    ) -> None:
        super().__init__(seat, questions.SEARCH, source, EMPTY, count, up_to)
        self.wanted = wanted
        self.spell = source
        self.owner = seat  # of the library

    def run(self, state: State) -> None:
        """Offer each different card that is left, or pass the choice to the task below."""
        libraries = state.rules.deck.libraries_of(state, self.owner)
        context = (
            self.spell.copy() if isinstance(self.spell, Spell) and self.wanted.where else self.spell
        )
        if context is not self.spell and isinstance(context, Spell):
            context.affected = self.picked
        left = {int(card.number): 0 for card in self.picked}
        for card in self.picked:
            left[card.number] -= 1
        viewers = state.players[self.seat].viewers()
        found: dict[int, GameObject] = {}
        for library in libraries:
            library.open_to = viewers
            for card in library.cards:
                if fits(state, self.wanted, card, context) and self._is_new(card):
                    left[card.number] = left.get(card.number, 0) + 1
                    if left[card.number] > 0:
                        found[card.number] = card
        if found and len(self.picked) < self.count:
            ask(state, self.seat, questions.SEARCH, self.spell, self.count - len(self.picked))
            if self.up_to:
                state.offers.append(actions.PASS)
            for number in sorted(found):
                card = found[number]
                offer(state, GameObject(card.info, terms.LIBRARY, card.owner, viewers))
            return
        for library in libraries:
            library.open_to = 0
        state.tasks.pop()
        cards, spell = self._real_cards(state), state.tasks[-1].working_on()
        if self.wanted.where and spell is not None:  # as for each name in turn, before any moves
            spell.memory = spell.memory.remembering(_FOUND, [int(each.id) for each in cards], True)
        state.tasks[-1].receive(state, cards)

    def _is_new(self, card: GameObject) -> bool:
        """Whether no earlier search of the same spell has found it."""
        return not card.id or card.id not in self.spell.memory.remembered(_FOUND)

    def _real_cards(self, state: State) -> list[GameObject]:
        viewers = state.players[self.seat].viewers()
        cards: list[GameObject] = []
        for choice in self.picked:
            copies = [
                card
                for library in state.rules.deck.libraries_of(state, self.owner)
                for card in library.cards
                if card.number == choice.number and index_of(cards, card) < 0 and self._is_new(card)
            ]
            cards.append(with_id(state, knowledge.show(state, copies[0], viewers, True)))
        return cards

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        clone = Searching(self.seat, self.wanted, state.cloned(self.spell), self.count, self.up_to)
        clone.picked, clone.owner = self.picked, self.owner
        return clone
