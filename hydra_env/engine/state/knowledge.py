"""Who has seen which hidden card, and determinization: resampling all that a seat has not."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core.rng import Rng
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EVERYONE, CardInfo, GameObject, Permanent, index_of
from hydra_env.engine.state.players import Library

_BACKS: Final = 16


def knows(seat: i64, card: GameObject) -> bool:
    """Whether a seat knows which card this is."""
    return (card.seen >> seat) & 1 != 0


def seen_by(card: GameObject, seats: i64) -> GameObject:
    """The same hidden card, known to just these seats."""
    return card if card.seen == seats else _copy(card, card.info, seats)


def _copy(card: GameObject, info: CardInfo, seen: i64) -> GameObject:
    copied = GameObject(info, card.zone, card.owner, seen)
    copied.id = card.id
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
    else:
        return card
    shown = seen_by(card, seats if only else card.seen | seats)
    pile[index_of(pile, card)] = shown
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


def randomize(cards: list[GameObject], rng: Rng) -> None:
    """Put cards in a random order."""
    at: i64 = len(cards)
    while at > 1:
        other = rng.below(at)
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
    randomize(cards, Rng(seed, library.shuffles * 64 + library.index))
    library.shuffles += 1


def as_seen(hand: list[GameObject], seat: i64) -> list[GameObject]:
    """Another player's hand, in an order that tells a seat nothing that it does not know."""
    keyed = [
        (-card.number if knows(seat, card) else 0, card.info.back, card.seen, at)
        for at, card in enumerate(hand)
    ]
    return [hand[key[3]] for key in sorted(keyed)]


def determinize(state: State, seat: i64, seed: i64) -> None:
    """Resample all that a seat cannot know, keeping each back where the seat sees one.

    The result depends on the hidden cards only as a set, which follows from the public decklists.
    """
    rng = Rng(seed, 62)
    piles: list[tuple[list[GameObject], int]] = []
    face_down: list[tuple[Permanent, list[GameObject]]] = []
    game: State | None = state
    while game is not None:
        game.seed = rng.seed()
        game.rolls = 0
        _gather(game, seat, rng, piles, face_down)
        if game.outer is not None:
            game.outer = game.outer.clone()
        game = game.outer

    for pool in sorted({pool for _, pool in piles}):
        _deal([cards for cards, each in piles if each == pool], seat, rng)
    for permanent, cards in face_down:
        permanent.printed = cards[0].info


def _deal(piles: list[list[GameObject]], seat: i64, rng: Rng) -> None:
    """Let the unknown cards of some piles change places, each with another of the same back."""
    unknown = [card for cards in piles for card in cards if not knows(seat, card)]
    by_back: list[list[GameObject]] = [[] for _ in range(_BACKS)]
    for card in _by_number(unknown):
        by_back[card.info.back].append(card)
    for cards in by_back:
        randomize(cards, rng)
    for cards in piles:
        for at in range(i64(len(cards))):
            card = cards[at]
            if not knows(seat, card):
                cards[at] = _in_place_of(card, by_back[card.info.back].pop())


def _by_number(cards: list[GameObject]) -> list[GameObject]:
    """A counting sort: a search determinizes often, and `sorted` would take most of the time."""
    highest: i64 = 0
    for card in cards:
        highest = max(highest, card.number)
    starts = [0] * (highest + 2)
    for card in cards:
        starts[card.number + 1] += 1
    for number in range(highest):
        starts[number + 1] += starts[number]
    ordered = cards.copy()
    for card in cards:
        ordered[starts[card.number]] = card
        starts[card.number] += 1
    return ordered


def _in_place_of(old: GameObject, new: GameObject) -> GameObject:
    """A hidden card where another lay. Most can simply move, and no object need be made."""
    is_alike = new.zone == old.zone and new.owner == old.owner and new.seen == old.seen
    if is_alike and new.id == old.id:
        return new
    return _copy(old, new.info, old.seen)


def _gather(
    state: State,
    seat: i64,
    rng: Rng,
    piles: list[tuple[list[GameObject], int]],
    face_down: list[tuple[Permanent, list[GameObject]]],
) -> None:
    """List the piles with hidden cards. Cards can swap between piles with the same pool number."""
    shared = state.rules.deck.shared
    for player in state.players:
        if player.seat != seat and player.has_hand:
            player.hand = as_seen(player.hand, seat)
            piles.append((player.hand, 0 if shared else player.seat + 1))
        for permanent in player.battlefield:
            if not knows(seat, permanent):
                card = GameObject(permanent.printed, terms.HAND, permanent.owner, 0)
                face_down.append((permanent, [card]))
                piles.append((face_down[-1][1], 0 if shared else permanent.owner + 1))
    for library in state.libraries:
        if shared:
            _mix_backs(library.mutable_cards(), seat, rng)
        if (library.open_to >> seat) & 1:
            piles.append((library.mutable_cards(), -1 - library.index))  # it knows what is in it
        else:
            piles.append((library.mutable_cards(), 0 if shared else library.index + 1))


def _mix_backs(cards: list[GameObject], seat: i64, rng: Rng) -> None:
    """Reorder the cards whose sleeves a seat does not see: the unknown ones under the top."""
    buried = [card for card in cards[:-1] if not knows(seat, card)]
    backs: i64 = 0
    for card in buried:
        backs |= 1 << card.info.back
    if backs & (backs - 1):
        mixed: list[GameObject] = []
        for back in range(i64(_BACKS)):
            if (backs >> back) & 1:
                mixed += [card for card in buried if card.info.back == back]
        randomize(mixed, rng)
        for at in range(i64(len(cards)) - 1):
            if not knows(seat, cards[at]):
                cards[at] = _in_place_of(cards[at], mixed.pop())
