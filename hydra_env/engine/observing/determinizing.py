"""Determinization: resampling all that a seat has not seen."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core.rng import Rng
from hydra_env.engine.observing.unknown_cards import UnknownCards, is_plain
from hydra_env.engine.rules import Rules
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.knowledge import as_seen, knows, randomize
from hydra_env.engine.state.objects import NOBODY, GameObject
from hydra_env.engine.state.players import Library
from hydra_env.engine.state.relations import current

_STREAM: Final = 62
_UNSEARCHED: Final = -1
# A search deals one position many times over. Kept on each game, these would be enough new objects
# to set off the garbage collector, which then takes as long as the sorting.
_LAST_SORTED: Final[list[UnknownCards]] = []


@final
class _Pool:
    """Piles whose unknown cards may have changed places, for all that a seat can tell."""

    def __init__(self, owner: i64, searched: i64) -> None:
        self.owner = owner
        self.searched = searched  # the seat knows what is in such a library, so it is alone
        self.piles: list[list[GameObject]] = []  # as they were: none is changed
        self.holders: list[Library | list[GameObject]] = []  # where each pile's new cards go


def determinize(state: State, seat: i64, seed: i64) -> None:
    """Resample all that a seat cannot know in a new clone, keeping each back where it sees one.

    The result depends on the hidden cards only as a set, which follows from the public decklists.
    """
    rng = Rng(seed, _STREAM)
    pools: list[_Pool] = []
    face_down: list[tuple[GameObject, list[GameObject]]] = []
    game: State | None = state
    while game is not None:
        game.seed = rng.seed()
        game.rolls = 0
        _gather(game, seat, pools, face_down)
        if game.outer is not None:
            game.outer = game.outer.clone()
        game = game.outer

    found: list[UnknownCards] = []
    for pool in pools:
        found.append(_unknown_cards(state.rules, seat, pool))
        _deal(pool, found[-1], rng)
    for thing, cards in face_down:
        thing.printed = cards[0].info
    if state.rules.keeps_objects or state.rules.heard & terms.DRAWS or state.events & terms.DRAWS:
        _follow(state)
    for add_on in state.add_ons:
        add_on.after_determinizing(state)
    _LAST_SORTED[:] = found


def _follow(state: State) -> None:
    """Have spells and abilities refer to the cards that have taken the place of hidden ones."""
    spells = state.stack + state.waiting + state.delayed + [each.spell for each in state.immediate]
    tasks = state.tasks.copy()
    while tasks:
        task = tasks.pop()
        tasks += task.set_aside()
        if (working := task.working_on()) is not None:
            spells.append(working)
    for spell in spells:
        spell.source = None if spell.source is None else current(state, spell.source)
        spell.that = None if spell.that is None else current(state, spell.that)
        spell.other = None if spell.other is None else current(state, spell.other)
        spell.affected = [current(state, each) for each in spell.affected]
        spell.rest = [current(state, each) for each in spell.rest]
        spell.kept = {
            slot: [current(state, each) for each in things] for slot, things in spell.kept.items()
        }


def _gather(
    state: State,
    seat: i64,
    pools: list[_Pool],
    face_down: list[tuple[GameObject, list[GameObject]]],
) -> None:
    """Put each pile with hidden cards in its pool."""
    for player in state.players:
        if player.seat != seat and player.has_hand:
            player.hand = as_seen(player.hand, seat)
            pool = _pool_of(state, pools, player.seat, _UNSEARCHED)
            pool.piles.append(player.hand.copy())
            pool.holders.append(player.hand)
        for permanent in player.battlefield:
            if not knows(seat, permanent):
                _add_face_down(state, permanent, pools, face_down)
        if not all(knows(seat, card) for card in player.exile):
            player.exile = player.exile.copy()
            pool = _pool_of(state, pools, player.seat, _UNSEARCHED)
            pool.piles.append(player.exile.copy())
            pool.holders.append(player.exile)
    for spell in state.stack:
        if not knows(seat, spell):
            _add_face_down(state, spell, pools, face_down)
    for library in state.libraries:
        searched = library.index if (library.open_to >> seat) & 1 else i64(_UNSEARCHED)
        pool = _pool_of(state, pools, library.index, searched)
        pool.piles.append(library.cards)  # clones share this list, so nobody changes it
        pool.holders.append(library)


def _add_face_down(
    state: State,
    thing: GameObject,
    pools: list[_Pool],
    face_down: list[tuple[GameObject, list[GameObject]]],
) -> None:
    cards = [GameObject(thing.printed, terms.HAND, thing.owner, 0)]
    face_down.append((thing, cards))
    pool = _pool_of(state, pools, thing.owner, _UNSEARCHED)
    pool.piles.append(cards.copy())
    pool.holders.append(cards)


def _pool_of(state: State, pools: list[_Pool], seat: i64, searched: i64) -> _Pool:
    owner = i64(NOBODY) if state.rules.deck.shared else seat
    for pool in pools:
        if pool.owner == owner and pool.searched == searched:
            return pool
    pools.append(_Pool(owner, searched))
    return pools[-1]


def _unknown_cards(rules: Rules, seat: i64, pool: _Pool) -> UnknownCards:
    for unknown in _LAST_SORTED:
        if unknown.rules is rules and unknown.seat == seat and unknown.owner == pool.owner:
            if unknown.piles == pool.piles:
                return unknown
    return UnknownCards(rules, seat, pool.owner, pool.piles)


def _deal(pool: _Pool, unknown: UnknownCards, rng: Rng) -> None:
    cards, stretches, cuts = unknown.cards.copy(), unknown.stretches, unknown.cuts
    for at in range(0, i64(len(stretches)), 2):
        randomize(cards, stretches[at], stretches[at + 1], rng)
    for share in unknown.shares:
        dealt = cards[cuts[share.first_cut] : cuts[share.first_cut + 1]]
        for at in range(share.first_cut + 2, share.end_cut, 2):
            for place in range(i64(cuts[at]), i64(cuts[at + 1])):
                dealt.append(cards[place])
        randomize(dealt, 0, share.mixed, rng)
        holder = pool.holders[share.pile]
        if not isinstance(holder, Library):
            _put_in_place(unknown, holder, dealt)
        elif share.all_plain:
            holder.replace_cards(dealt)
        else:
            _put_in_place(unknown, holder.mutable_cards(), dealt)


def _put_in_place(unknown: UnknownCards, pile: list[GameObject], dealt: list[GameObject]) -> None:
    """Each new card takes over the zone, owner, id and witnesses of the one that it replaces."""
    used: i64 = 0
    for at in range(i64(len(pile))):
        old = pile[at]
        if not knows(unknown.seat, old):
            new = dealt[used]
            used += 1
            if not is_plain(old, unknown.owner):
                new = GameObject(new.info, old.zone, old.owner, old.seen)
                new.id, new.memory, new.exiled_by = old.id, old.memory, old.exiled_by
            pile[at] = new
