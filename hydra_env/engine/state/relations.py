"""Finding objects by their ties to others: notes, attachments, combat and the stack."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Scope
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.memory import Memory
from hydra_env.engine.state.objects import (
    ALSO_BLOCKS,
    EMPTY,
    EVERYONE,
    GameObject,
    Permanent,
    Play,
    Spell,
    index_of,
)
from hydra_env.engine.state.players import Player
from hydra_env.engine.unhandled import unhandled

_OPEN_ZONES: Final = (terms.BATTLEFIELD, terms.STACK, terms.GRAVEYARD, terms.EXILE)
LAST_ATTACHED: Final = "_attached"  # what a permanent remembers once it has left


def cards_in(player: Player, zone: i64) -> list[GameObject]:
    """A player's hand, graveyard, exile or ante."""
    if zone == terms.HAND:
        return player.hand
    if zone == terms.ANTE:
        return player.ante
    return player.graveyard if zone == terms.GRAVEYARD else player.exile


def zone_of(state: State, card: GameObject) -> i64:
    """An object's zone, which for a card that is kept in exile may be the command zone."""
    if card.zone == terms.EXILE and any(add_on.is_at_home(card) for add_on in state.add_ons):
        return terms.COMMAND
    return card.zone


def current(state: State, thing: GameObject) -> GameObject:
    """The object that stands for a card now, since one that is shown or noted on is replaced."""
    zone = thing.zone
    if not thing.id or isinstance(thing, (Permanent, Spell)):
        return thing
    if zone == terms.LIBRARY:
        library = knowledge.library_of(state, thing)
        pile = EMPTY if library is None else library.cards
    else:
        pile = cards_in(state.players[thing.owner], zone)
    at = index_of(pile, thing)
    return thing if at < 0 else pile[at]


def memory_of(state: State, thing: GameObject) -> Memory:
    """The counters and notes of an object or a player, as last known."""
    if thing.zone == terms.SEATS:
        return state.players[thing.owner].memory
    return thing.memory if isinstance(thing, Play) else current(state, thing).memory


def set_memory(state: State, thing: GameObject, memory: Memory) -> None:
    """Give them to an object or a player, unless the object has left its zone."""
    if thing.zone == terms.SEATS:
        state.players[thing.owner].memory = memory
    elif isinstance(thing, (Permanent, Spell)):
        if not thing.gone or (isinstance(thing, Spell) and thing.is_aside):
            thing.memory = memory
    elif thing.zone != terms.LIBRARY:
        player = state.players[thing.owner]
        if thing.zone == terms.EXILE:
            player.exile = player.exile.copy()
        pile = cards_in(player, thing.zone)
        at = index_of(pile, thing)
        if at >= 0 and thing.zone != terms.ANTE:
            pile[at] = pile[at].replica()
            pile[at].memory = memory
    state.layers_current = False
    state.sba_due = True


def noted(state: State, context: GameObject, name: str) -> i64:
    """A number that a spell or ability has noted, or else its source."""
    return context.memory.note(name) or memory_of(state, context.origin()).note(name)


def with_identity(state: State, identity: i64) -> GameObject | None:
    """The object or the player that a `Memory` knows by this number, if it is still there."""
    if identity < 0:
        player = state.players[-1 - identity]
        return None if player.out else player.avatar
    for player in state.players:
        for permanent in player.battlefield:
            if permanent.id == identity:
                return permanent
        for card in EMPTY if player.out else player.exile + player.graveyard + player.hand:
            if card.id == identity:
                return card
    for spell in state.stack:
        if spell.id == identity:
            return spell
    return None


def remembered(state: State, holders: list[GameObject], name: str) -> list[GameObject]:
    """What these have remembered under a name, and is still there."""
    found: list[GameObject] = []
    for holder in holders:
        for identity in memory_of(state, holder).remembered(name):
            thing = with_identity(state, identity)
            if thing is not None:
                found.append(thing)
    return found


def host_of(state: State, attachment: GameObject) -> GameObject | None:
    """The permanent or the player that an Aura or an Equipment is on."""
    if not isinstance(attachment, Permanent):
        return None
    if attachment.host is not None or attachment.card.enchant is None:
        return attachment.host
    players = remembered(state, [attachment], "host")
    return players[0] if players else None


def related(state: State, scope: Scope, things: list[GameObject]) -> list[GameObject]:
    """What a scope that starts from other objects selects: each once, or as often as targeted."""
    found: list[GameObject] = []
    for thing in things:
        for each in _related(state, scope, thing):
            if scope is Scope.TARGETS_OF or index_of(found, each) < 0:
                found.append(each)
    return found


def _related(state: State, scope: Scope, thing: GameObject) -> list[GameObject]:
    if scope is Scope.SOURCE_OF:
        return [thing.origin()]
    if scope is Scope.TARGETS_OF:
        return thing.targets if isinstance(thing, Spell) else EMPTY
    if scope is Scope.HOST:
        host = host_of(state, thing)
        return EMPTY if host is None else [host]
    if scope is Scope.TOP:
        libraries = state.rules.deck.libraries_of(state, thing.owner)
        return [library.cards[-1] for library in libraries if library.cards]
    others = [each for player in state.players for each in player.battlefield]
    if scope is Scope.SOURCES:
        return _sources(state, others)
    if scope is Scope.ATTACHMENTS:
        last = thing.memory.remembered(LAST_ATTACHED)
        return [each for each in others if _is_on(state, each, thing) or each.id in last]
    faced = thing.combat_target if isinstance(thing, Permanent) else None
    if thing.gone and faced is None:
        faced = next((each for each in others if each.id == thing.memory.note("_faced")), None)
    if scope is Scope.ATTACKED:
        return [faced] if faced is not None and thing.status & terms.ATTACKING else EMPTY
    if scope is Scope.IN_COMBAT_WITH:
        if thing.status & terms.BLOCKING:
            more = thing.memory.remembered(ALSO_BLOCKS)
            found: list[GameObject] = []
            if faced is not None and not faced.gone:
                if thing.gone or faced.status & terms.ATTACKING:
                    found.append(faced)
            found += [each for each in others if each.id in more and each.status & terms.ATTACKING]
            return found
        if not thing.gone and not thing.status & terms.ATTACKING:  # rule 506.4
            return EMPTY
        return [each for each in others if each.status & terms.BLOCKING and _faces(each, thing)]
    raise unhandled(scope)


def _sources(state: State, permanents: list[Permanent]) -> list[GameObject]:
    """Permanents, spells, and the objects in the open that abilities refer to (rule 609.7a)."""
    found: list[GameObject] = [each for each in permanents if not each.types & terms.VANGUARD]
    for spell in state.stack + state.delayed:
        found.append(spell.origin())
        referred = (
            spell.targets + spell.affected + [each for each in (spell.that, spell.other) if each]
        )
        referred += [each for things in spell.kept.values() for each in things]
        found += [each for each in referred if each.zone in _OPEN_ZONES and each.seen == EVERYONE]
    return [
        each
        for each in found
        if not each.types & terms.ABILITY and not each.status & terms.PHASED_OUT
    ]


def _is_on(state: State, attachment: Permanent, thing: GameObject) -> bool:
    host = host_of(state, attachment)
    return host is not None and host.is_same(thing)


def _faces(creature: Permanent, other: GameObject) -> bool:
    if other.status & terms.ATTACKING and creature.blocks(other):
        return True
    return creature.combat_target is not None and creature.combat_target.is_same(other)


def permanents_among(things: list[GameObject]) -> list[Permanent]:
    """Those that are permanents, and still there."""
    return [
        each
        for each in things
        if isinstance(each, Permanent) and not (each.gone or each.status & terms.PHASED_OUT)
    ]
