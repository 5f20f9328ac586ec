"""Taking an object out of its zone and putting a card into one. `zone_changes` does whole moves."""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import steps
from hydra_env.engine.state import knowledge, objects
from hydra_env.engine.state.events import emit
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell, index_of
from hydra_env.engine.state.players import Library
from hydra_env.engine.state.relations import cards_in
from hydra_env.engine.state.selection import has_uncounted_stats, last_known, stats_of


def take(state: State, thing: GameObject, face_up: bool = True) -> bool:
    """Remove an object from its zone. Says whether it was there."""
    if isinstance(thing, Permanent):
        if thing.gone:
            return False
        _take_permanent(state, thing)
    elif isinstance(thing, Spell):
        if thing.gone:
            return False
        _take_spell(state, thing)
    elif not _take_card(state, thing, face_up):
        return False
    state.sba_due = True
    return True


def _take_permanent(state: State, permanent: Permanent) -> None:
    battlefield = state.players[permanent.controller].battlefield
    at: i64 = len(battlefield) - 1
    while battlefield[at] is not permanent:
        at -= 1
    battlefield.pop(at)
    permanent.gone = True
    state.static_sources = None
    is_plain = not permanent.card.text.static_kinds and not permanent.differs_from_card
    if state.has_group_effects or permanent.host is not None or not is_plain:
        state.layers_current = False
    if isinstance(permanent.combat_target, Permanent):
        # Clones share an object that has left, so it must not refer into this game.
        faced, text = permanent.combat_target, permanent.text
        if faced.types & terms.PLANESWALKER or text.activated or text.triggered:
            permanent.memory = permanent.memory.with_note("_faced", faced.id)
        permanent.combat_target = None


def _take_spell(state: State, spell: Spell) -> None:
    at: i64 = len(state.stack) - 1
    while state.stack[at] is not spell:
        at -= 1
    if has_uncounted_stats(spell):
        spell.power, spell.toughness = stats_of(state, spell, spell.controller)
    state.stack.pop(at)
    spell.gone = True


def _take_card(state: State, card: GameObject, face_up: bool) -> bool:
    if card.zone == terms.SEATS:
        return False
    if card.zone == terms.LIBRARY:
        library = knowledge.library_of(state, card)
        if library is not None:
            library.mutable_cards().pop(index_of(library.cards, card))
        return library is not None
    player = state.players[card.owner]
    pile = cards_in(player, card.zone)
    at = index_of(pile, card)
    if at < 0 or player.out:
        return False
    if card.zone == terms.EXILE:
        player.exile = [other for other in pile if other is not pile[at]] or objects.EMPTY
        return True
    if card.zone == terms.ANTE:
        player.ante = [other for other in pile if other is not card] or objects.EMPTY
        return True
    if state.rules.keeps_objects and card.zone == terms.HAND and has_uncounted_stats(card):
        _lock_in(state, card)
    card = pile.pop(at)
    if card.zone == terms.HAND:
        if face_up:
            knowledge.lose_track(pile, card)
        else:
            knowledge.forget_hand(pile)
    return True


def _lock_in(state: State, card: GameObject) -> None:
    """A card is leaving a hand. A spell or ability that has revealed it keeps it as last known."""
    for spell in state.stack:
        for slot, things in spell.kept.items():
            if index_of(things, card) >= 0:
                known = [last_known(state, each) if each.is_same(card) else each for each in things]
                spell.kept = {**spell.kept, slot: known}


def put(
    state: State, old: GameObject, zone: i64, owner: i64, bottom: bool = False, depth: i64 = 0
) -> GameObject:
    """Put the card of an object that was taken into a zone other than the battlefield.

    In a library it goes on top, under `depth` cards, or on the `bottom`.
    """
    player = state.players[owner]
    # A face-down permanent or spell is revealed as it leaves.
    is_in_play = old.zone == terms.BATTLEFIELD or old.zone == terms.STACK
    seen = i64(objects.EVERYONE) if is_in_play else old.seen
    if zone != old.zone:
        state.last_change = state.turn
    if zone == terms.HAND:
        card = GameObject(old.printed, zone, owner, seen | 1 << owner)
        card.id = state.next_timestamp()
        player.hand.append(card)
    elif zone == terms.LIBRARY:
        deck = state.rules.deck
        seen = 1 << owner if old.zone == terms.HAND else seen
        card = GameObject(old.printed, zone, i64(objects.NOBODY) if deck.shared else owner, seen)
        library = deck.library_for(state, card)
        library.mutable_cards().insert(0 if bottom else max(len(library.cards) - depth, 0), card)
        library.known |= seen
    else:
        card = GameObject(old.printed, zone, owner)
        card.id = state.next_timestamp()
        if zone == terms.EXILE:
            player.exile = [*player.exile, card]
        elif zone == terms.ANTE:
            player.ante = [*player.ante, card]
        else:
            player.graveyard.append(card)
            if card.info.has_ways or card.info.has_card_abilities:
                player.has_playable_graveyard = True
    return card


def outside_libraries(state: State) -> list[GameObject]:
    """Every card that is not in a library, as whatever object it now is."""
    things: list[GameObject] = list(state.stack)
    for player in state.players:
        things += player.hand + player.graveyard + player.exile + player.ante
        things.extend(player.battlefield)
    return [each for each in things if not each.types & terms.NO_CARD]


def deal(state: State, seat: i64, library: Library) -> GameObject:
    """Put the top card of a library into a hand."""
    state.sba_due = True
    return put(state, library.mutable_cards().pop(), terms.HAND, seat)


def draw_from(state: State, seat: i64, library: Library) -> GameObject:
    """Draw the top card of a library. Every draw ends here."""
    card = deal(state, seat, library)
    is_draw_step = state.step == steps.DRAW and state.is_active(seat)
    emit(
        state, terms.DRAWS, state.players[seat].avatar, card, 0, "draw step" if is_draw_step else ""
    )
    return card


def draw_cards(state: State, seat: i64, library: Library, count: i64) -> None:
    """Draw so many from one library, or as many as there are and then fail."""
    for _ in range(count):
        if not library.cards:
            fail_to_draw(state, seat)
            return
        draw_from(state, seat, library)


def fail_to_draw(state: State, seat: i64) -> None:
    """A seat had to draw and could not."""
    if state.rules.empty_library_loses:
        state.players[seat].must_lose = True
        state.sba_due = True
