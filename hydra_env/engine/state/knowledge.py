"""Who has seen which hidden card."""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core.rng import Rng
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import BACKS, EVERYONE, GameObject, index_of
from hydra_env.engine.state.players import Library


def knows(seat: i64, card: GameObject) -> bool:
    """Whether a seat knows which card this is."""
    return (card.seen >> seat) & 1 != 0


def seen_by(card: GameObject, seats: i64) -> GameObject:
    """The same hidden card, known to just these seats."""
    if card.seen == seats:
        return card
    copied = card.replica()
    copied.seen = seats
    return copied


def library_of(state: State, card: GameObject) -> Library | None:
    """The library that holds a card, if one does."""
    if card.zone == terms.LIBRARY:
        for library in state.libraries:
            if index_of(library.cards, card) >= 0:
                return library
    return None


def show(state: State, card: GameObject, seats: i64, only: bool = False) -> GameObject:
    """Let seats see a card, or with `only` them alone. Returns the object that it now is."""
    library = library_of(state, card)
    if library is not None:
        pile = library.mutable_cards()
        library.known |= seats
    elif card.zone == terms.HAND and index_of(state.players[card.owner].hand, card) >= 0:
        pile = state.players[card.owner].hand
    elif card.zone == terms.EXILE and index_of(state.players[card.owner].exile, card) >= 0:
        pile = state.players[card.owner].exile = state.players[card.owner].exile.copy()
    else:
        if card.status & terms.FACE_DOWN and not card.gone:
            card.seen |= seats
        return card
    at = index_of(pile, card)
    shown = pile[at] = seen_by(pile[at], seats if only else pile[at].seen | seats)
    return shown


def expose(library: Library) -> None:
    """Turn a library's top card face up."""
    if library.refresh_summary() and library.top_seen != EVERYONE:
        cards = library.mutable_cards()
        cards[-1] = seen_by(cards[-1], EVERYONE)
        library.known = EVERYONE


def reveal_tops(state: State) -> None:
    """Expose the new top card of each library that is kept face up."""
    for library in state.libraries:
        if (state.face_up_tops >> library.index) & 1:
            expose(library)


def lies_face_up(state: State, card: GameObject) -> bool:
    """Whether a card is exposed on its library, so that all can follow it if it is moved."""
    if card.seen == EVERYONE and state.rules.deck.exposes:
        for library in state.libraries:
            if library.cards and library.cards[-1] is card:
                # What a peek has shown during the picking is turned face down again.
                return state.turn > 0 or (state.face_up_tops >> library.index) & 1 != 0
    return False


def lose_track(hand: list[GameObject], card: GameObject) -> None:
    """A card has left a hand face up. Whoever knew of a copy there takes it to be that one."""
    unaware = ~card.seen
    for at in range(i64(len(hand))):
        other = hand[at]
        if other.number == card.number and other.seen & unaware:
            hand[at] = seen_by(other, other.seen & ~unaware)
            unaware &= ~other.seen


def forget_hand(hand: list[GameObject]) -> None:
    """A card has left a hand face down, so the others no longer know what is in it."""
    for at in range(i64(len(hand))):
        hand[at] = seen_by(hand[at], 1 << hand[at].owner)


def randomize(cards: list[GameObject], start: i64, end: i64, rng: Rng) -> None:
    """Put `cards[start:end]` in a random order."""
    at = end
    while at > start + 1:
        other = start + rng.below(at - start)
        at -= 1
        card = cards[at]
        cards[at] = cards[other]
        cards[other] = card


def shuffle(library: Library, seed: i64) -> None:
    """Shuffle a library from its own stream, so that other events don't change the deal."""
    cards = library.mutable_cards()
    if library.known:
        library.known = 0
        for at in range(i64(len(cards))):
            cards[at] = seen_by(cards[at], 0)
    randomize(cards, 0, len(cards), Rng(seed, library.shuffles * 64 + library.index))
    library.shuffles += 1


def as_seen(hand: list[GameObject], seat: i64) -> list[GameObject]:
    """Another player's hand, in an order that tells a seat nothing that it does not know."""
    ordered = hand.copy()
    for end in range(1, i64(len(hand))):  # an insertion sort, since hands are small
        card, at = hand[end], end
        key = _as_seen_key(card, seat)
        while at > 0 and _as_seen_key(ordered[at - 1], seat) > key:
            ordered[at] = ordered[at - 1]
            at -= 1
        ordered[at] = card
    return ordered


def _as_seen_key(card: GameObject, seat: i64) -> i64:
    """Known cards come first, by falling number. The back and who has seen it settle the rest."""
    number = card.number if knows(seat, card) else i64(0)
    return (card.info.back - number * BACKS) * (EVERYONE + 1) + card.seen
