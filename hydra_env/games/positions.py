"""Games set up in the middle, for tests and puzzles."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, SupportsIndex, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Card, Counter
from hydra_env.cards.pool import POOL, find
from hydra_env.core.actions import LIBRARIES
from hydra_env.core.errors import ConfigError, unknown
from hydra_env.core.game import Game
from hydra_env.core.rng import fold_seed
from hydra_env.engine import entering, steps, zones
from hydra_env.engine.game import MagicGame, advance, set_table
from hydra_env.engine.layers import refresh
from hydra_env.engine.objects import EVERYONE, NOBODY, GameObject, Permanent
from hydra_env.engine.players import Library
from hydra_env.engine.state import State
from hydra_env.engine.turn import begin_turn
from hydra_env.games.assembly import rules_for
from hydra_env.games.catalogue import Preset, resolve_options
from hydra_env.games.options import Whole
from hydra_env.variants.house import HouseRule

MOST_CARDS = 10_000  # in one zone

_STEPS = {
    "upkeep": steps.UPKEEP,
    "draw": steps.DRAW,
    "main": steps.MAIN,
    "combat": steps.COMBAT,
    "end": steps.END,
}
_COUNTERS = {"+1/+1": Counter.PLUS, "-1/-1": Counter.MINUS, "charge": Counter.CHARGE}


class _Part(BaseModel):
    model_config = ConfigDict(arbitrary_types_allowed=True)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, given: Any) -> Any:
        if issubclass(cls, _Named) and isinstance(given, str | Card):
            return {"name": given}
        if not isinstance(given, Mapping):
            wanted = "a card's name or a mapping" if issubclass(cls, _Named) else "a mapping"
            raise ValueError(f"{given!r} is not {wanted}")
        for key in given:
            if key not in cls.model_fields:
                raise ValueError(unknown("key", key, cls.model_fields))
        return given


class _Named(_Part):
    name: Any  # a card's name; the project's own tests also give a Card

    @property
    def card(self) -> Card:
        return self.name if isinstance(self.name, Card) else find(str(self.name))


class _Hidden(_Named):
    exposed: bool = False


class _Permanent(_Named):
    tapped: bool = False
    sick: bool = False
    damage: Whole = Field(0, ge=0, le=HUGE)
    counters: dict[str, Annotated[Whole, Field(ge=0, le=HUGE)]] = {}
    attached_to: str | None = None


class _Seat(_Part):
    life: Whole | None = Field(None, ge=-HUGE, le=HUGE)
    hand: list[_Hidden] = Field([], max_length=MOST_CARDS)
    battlefield: list[_Permanent] = Field([], max_length=MOST_CARDS)
    graveyard: list[_Named] = Field([], max_length=MOST_CARDS)
    library: list[_Hidden] | None = Field(None, max_length=MOST_CARDS)


class _Position(_Part):
    active: Whole
    step: str
    seats: list[_Seat]
    libraries: dict[str, list[_Hidden]]

    def cards(self) -> list[Card]:
        piles: list[Sequence[_Named]] = [*self.libraries.values()]
        for seat in self.seats:
            piles += [seat.hand, seat.battlefield, seat.graveyard, seat.library or []]
        return [each.card for pile in piles for each in pile]


def position(
    preset: Preset = "hydra",
    *,
    active: SupportsIndex = 0,
    step: str = "main",
    seats: Sequence[Mapping[str, Any]] = (),
    libraries: Mapping[str, Sequence[Any]] | None = None,
    seed: SupportsIndex | None = 0,
    house_rules: Iterable[HouseRule] = (),
    **options: Any,
) -> Game:
    """A game at the start of a step of turn 1, with no cards in any hand but those named.

    Libraries are listed top first, graveyards top last. Libraries that are not named are dealt as
    usual, and the named cards are not taken out of them.
    """
    given = _read(active=active, step=step, seats=seats, libraries=libraries or {})
    if len(given.seats) > 2 and len(given.seats) > resolve_options(preset, **options).players:
        options.setdefault("players", len(given.seats))
    # The whole pool is numbered, so that no card's number depends on which hidden ones are named.
    own = [card for card in given.cards() if POOL.get(card.name) is not card]
    rules = rules_for(preset, options, house_rules, whole_pool=True, own_cards=own)
    if len(given.seats) > rules.seats or not 0 <= given.active < rules.seats:
        raise ConfigError(f"the position names a seat beyond its {rules.seats} players")

    deal = fold_seed(seed)
    state = set_table(rules, deal, rules.deck.set_out(deal))
    _set_libraries(state, given)
    begin_turn(state, given.active)
    state.last_in_order = given.active
    state.step = _lookup("step", given.step, _STEPS)
    placed = [pair for seat, part in enumerate(given.seats) for pair in _seat(state, seat, part)]
    _attach(state, placed)
    state.last_change = 0
    state.stale = True
    state.settled = state.clock  # what is stolen was stolen before
    refresh(state)
    return MagicGame(advance(state), [])


def _read(**given: Any) -> _Position:
    try:
        return _Position.model_validate(given)
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        raise ConfigError(f"{where}: {problem['msg'].removeprefix('Value error, ')}") from None


T = TypeVar("T")


def _lookup(kind: str, name: str, known: Mapping[str, T]) -> T:
    if name not in known:
        raise ConfigError(unknown(kind, name, known))
    return known[name]


def _set_libraries(state: State, given: _Position) -> None:
    shared = state.rules.deck.shared
    if given.libraries and not shared:
        raise ConfigError("`libraries` is for a shared deck; give each seat a `library`")
    for name, cards in given.libraries.items():
        library = _lookup("library", name, dict(zip(LIBRARIES, state.libraries, strict=True)))
        _fill(state, library, NOBODY, cards)
    for seat, part in enumerate(given.seats):
        if part.library is not None:
            if shared:
                raise ConfigError("with a shared deck no seat has a `library`; use `libraries`")
            _fill(state, state.libraries[seat], seat, part.library)


def _fill(state: State, library: Library, owner: int, cards: list[_Hidden]) -> None:
    library.cards = [_hidden(state, each, terms.LIBRARY, owner) for each in reversed(cards)]
    library.known = EVERYONE if any(each.exposed for each in cards) else 0


def _hidden(state: State, given: _Named, zone: int, owner: int) -> GameObject:
    exposed = isinstance(given, _Hidden) and given.exposed
    return GameObject(state.rules.faces[given.card], zone, owner, EVERYONE if exposed else 0)


def _seat(state: State, seat: int, given: _Seat) -> list[tuple[Permanent, _Permanent]]:
    if given.life is not None:
        state.players[seat].life = given.life
    for zone, cards in ((terms.HAND, given.hand), (terms.GRAVEYARD, given.graveyard)):
        for card in cards:
            zones.put(state, _hidden(state, card, zone, seat), zone, seat)
    return [(_permanent(state, seat, each), each) for each in given.battlefield]


def _permanent(state: State, seat: int, given: _Permanent) -> Permanent:
    if not given.card.types & terms.PERMANENT:
        raise ConfigError(f"{given.card.name} is not a permanent, so cannot be on the battlefield")
    permanent = entering.arriving(state, state.rules.faces[given.card], seat, seat)
    permanent.status = terms.TAPPED * given.tapped | terms.FRESH * given.sick
    permanent.damage = given.damage
    for kind, count in given.counters.items():
        entering.add_counters(state, permanent, _lookup("counter", kind, _COUNTERS), count)
    entering.place(state, permanent)
    return permanent


def _attach(state: State, placed: list[tuple[Permanent, _Permanent]]) -> None:
    """Each attachment goes on the first permanent of that name, its own seat's before others'."""
    for permanent, given in placed:
        if given.attached_to is not None:
            hosts = {host.card.name: host for host, _ in reversed(placed)}
            for host in reversed(state.players[permanent.controller].battlefield):
                hosts[host.card.name] = host
            if not {"Aura", "Equipment"} & set(permanent.kinds):
                raise ConfigError(f"{permanent.card.name} is neither an Aura nor an Equipment")
            entering.attach(state, permanent, _host(given.attached_to, hosts))


def _host(name: str, hosts: dict[str, Permanent]) -> Permanent:
    printed = name if name in hosts else find(name).name
    if printed not in hosts:
        raise ConfigError(f"there is no {printed} on the battlefield to be attached to")
    return hosts[printed]
