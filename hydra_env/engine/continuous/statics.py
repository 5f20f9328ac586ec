"""Static abilities that change the rules rather than permanents' stats."""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Static
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.state.selection import evaluate, holds, includes, matches


def applying(state: State, kind: i64, thing: GameObject) -> list[tuple[Static, Permanent]]:
    """The static abilities of one kind that speak of this object or player, with their sources."""
    return [
        (static, permanent)
        for player in state.players
        for permanent in player.battlefield
        if permanent.text.static_kinds & kind
        for static in permanent.text.statics
        if static.kind == kind
        and includes(state, static.who, permanent, thing)
        and holds(state, static.condition, permanent)
        and (thing is permanent or not thing.status & terms.INVULNERABLE)
    ]


def applies(state: State, kind: i64, thing: GameObject) -> bool:
    """Whether any static ability of one kind speaks of this object or player."""
    return state.static_kinds & kind != 0 and len(applying(state, kind, thing)) > 0


def total(state: State, kind: i64, thing: GameObject) -> i64:
    """The sum of the amounts of those that do."""
    amount: i64 = 0
    if state.static_kinds & kind:
        for static, source in applying(state, kind, thing):
            amount += evaluate(state, static.amount, source)
    return amount


def bars(state: State, kind: i64, thing: GameObject, other: GameObject) -> bool:
    """Whether one of those that do has a description which `other` fits."""
    if state.static_kinds & kind:
        for static, source in applying(state, kind, thing):
            wanted = static.filter
            if wanted is not None and matches(state, wanted, other, source.controller, source):
                return True
    return False


def is_protected(state: State, thing: GameObject, source: GameObject) -> bool:
    """Whether a permanent or a player has protection from a source."""
    if thing.zone == terms.BATTLEFIELD:
        colours = thing.keywords >> terms.PROTECTION_SHIFT
    elif thing.zone == terms.SEATS:
        colours = state.players[thing.owner].protection
    else:
        return False
    return colours & source.colours != 0 or bars(state, terms.PROTECTION_FROM, thing, source)


def is_invulnerable(state: State, thing: GameObject) -> bool:
    """Whether nothing can touch a permanent, or a player or a card in that player's hand."""
    if not state.has_invulnerable:
        return False
    if thing.zone == terms.SEATS or thing.zone == terms.HAND:
        return state.players[thing.owner].invulnerable
    return thing.status & terms.INVULNERABLE != 0


def vulnerable(state: State, things: list[GameObject]) -> list[GameObject]:
    """Those that are not invulnerable."""
    if not state.has_invulnerable:
        return things
    return [thing for thing in things if not is_invulnerable(state, thing)]
