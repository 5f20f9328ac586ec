"""`position`, and how it sets up a game of Magic."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, SupportsIndex, TypeVar

from pydantic import Field

from hydra_env.cards import store, terms
from hydra_env.cards.lookup import find, is_bundled_card
from hydra_env.cards.model import HUGE, Card, Counter, EffectKind
from hydra_env.core import steps
from hydra_env.core.arguments import as_list, mapping
from hydra_env.core.errors import ConfigError, DeckError
from hydra_env.core.game import Game
from hydra_env.core.rng import to_seed
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game import MagicGame, advance
from hydra_env.engine.game_actions import counters, entering
from hydra_env.engine.rules import Rules
from hydra_env.engine.setting_up import new_state
from hydra_env.engine.state import zones
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EVERYONE, NOBODY, GameObject, Permanent, context_of
from hydra_env.engine.state.players import Library
from hydra_env.engine.turn.turn_structure import begin_turn
from hydra_env.games.assembly import refuse_house_rules, rules_for
from hydra_env.games.decks.challenge import in_challenge_deck
from hydra_env.games.options import ChallengeOptions, Options, SquadOptions, Whole
from hydra_env.games.positions.schema import Schema, lookup, validated
from hydra_env.games.positions.squads import squad_position
from hydra_env.games.preset_files import Preset, game_of, resolve_options
from hydra_env.variants.challenge.setting_up import ChallengeOpening
from hydra_env.variants.formats.commander import Commanders
from hydra_env.variants.formats.edh import Generals, generals_in
from hydra_env.variants.house import HouseRule
from hydra_env.variants.tables.edge import Edge
from hydra_env.variants.tables.jyhad import VictoryPoints

MOST_CARDS = 10_000  # in one zone

T = TypeVar("T")

_STEPS = {
    "upkeep": steps.UPKEEP,
    "draw": steps.DRAW,
    "main": steps.MAIN,
    "combat": steps.COMBAT,
    "end": steps.END,
}
_COUNTERS = {"+1/+1": Counter.PLUS, "-1/-1": Counter.MINUS}
_COUNTER_NAME = re.compile(r"[a-z]+( [a-z]+)?|[-+]\d{1,2}/[-+]\d{1,2}")


class _Named(Schema):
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
    counters: dict[str, Annotated[Whole, Field(ge=0, le=HUGE)]] = Field({})
    attached_to: str | None = None


class _Seat(Schema):
    life: Whole | None = Field(None, ge=-HUGE, le=HUGE)
    counters: dict[str, Annotated[Whole, Field(ge=0, le=HUGE)]] = Field({})
    hand: list[_Hidden] = Field([], max_length=MOST_CARDS)
    battlefield: list[_Permanent] = Field([], max_length=MOST_CARDS)
    graveyard: list[_Named] = Field([], max_length=MOST_CARDS)
    library: list[_Hidden] | None = Field(None, max_length=MOST_CARDS)
    exile: list[_Named] = Field([], max_length=MOST_CARDS)
    ante: list[_Named] = Field([], max_length=MOST_CARDS)
    victory_points: Whole | None = Field(None, ge=0, le=HUGE)
    edge: bool | None = None
    general: _Named | None = None
    general_casts: Whole | None = Field(None, ge=0, le=HUGE)
    general_damage: list[Annotated[Whole, Field(ge=0, le=HUGE)]] | None = None
    partner: _Named | None = None
    partner_casts: Whole | None = Field(None, ge=0, le=HUGE)
    partner_damage: list[Annotated[Whole, Field(ge=0, le=HUGE)]] | None = None

    def named(self) -> list[_Named]:
        """The cards that it puts into zones."""
        public = [*self.battlefield, *self.graveyard, *self.exile, *self.ante]
        return [*self.hand, *(self.library or []), *public]


class _Challenge(Schema):
    battlefield: list[_Permanent] | None = Field(None, max_length=MOST_CARDS)
    graveyard: list[_Named] = Field([], max_length=MOST_CARDS)
    library: list[_Hidden] | None = Field(None, max_length=MOST_CARDS)

    def named(self) -> list[_Named]:
        return [*(self.battlefield or []), *self.graveyard, *(self.library or [])]


class _Position(Schema):
    active: Whole | Literal["hydra", "horde", "xenagos"]
    challenge: _Challenge | None
    step: str
    seats: list[_Seat]
    libraries: dict[str, list[_Hidden]]

    def cards(self) -> list[Card]:
        piles: list[Sequence[_Named]] = [*self.libraries.values()]
        if self.challenge is not None:
            piles.append(self.challenge.named())
        for seat in self.seats:
            piles += [seat.named(), [each for each in (seat.general, seat.partner) if each]]
        return [each.card for pile in piles for each in pile]


def position(
    preset: Preset = "hydra",
    *,
    active: SupportsIndex | str = 0,
    step: str = "main",
    seats: Sequence[Mapping[str, Any]] = (),
    libraries: Mapping[str, Sequence[Any]] | None = None,
    challenge: Mapping[str, Sequence[Any]] | None = None,
    stack: Sequence[Any] = (),
    seed: SupportsIndex | None = 0,
    house_rules: Iterable[HouseRule] = (),
    **options: Any,
) -> Game:
    """A game at the start of a step of turn 1, with no cards in any hand but those named.

    Libraries are listed top first, graveyards top last. Libraries that are not named are dealt as
    usual, and the named cards are not taken out of them. `stack` is the squad game's, top last.
    """
    libraries, stack = mapping("libraries", libraries), as_list(stack)
    common = {"active": active, "step": step, "seats": seats}
    if game_of(preset, options) == "squads":
        resolved = resolve_options(preset, **options)
        assert isinstance(resolved, SquadOptions)
        refuse_house_rules(house_rules)
        if libraries or mapping("challenge", challenge):
            raise ConfigError("the squad game has no `libraries` or `challenge`; use `piles`")
        return squad_position(resolved, seed, **common, stack=stack)
    if stack:
        raise ConfigError("only a position of the squad game has a `stack`")
    given = validated(_Position, **common, libraries=libraries, challenge=challenge)
    if "players" not in options and len(given.seats) > _usual_seats(preset, options):
        options["players"] = len(given.seats)
    if given.challenge is not None:
        _mark_heads(given.challenge, resolve_options(preset, **options))
    # The whole pool is numbered, so that no card's number depends on which hidden ones are named.
    with store.kept_open():
        own = [card for card in given.cards() if not is_bundled_card(card)]
    rules = rules_for(preset, options, house_rules, whole_pool=True, own_cards=own)
    assert isinstance(rules, Rules)
    first = _active_seat(given, rules)

    deal = to_seed(seed)
    state = new_state(rules, deal, rules.deck.new_libraries(deal))
    _set_libraries(state, given)
    begin_turn(state, first)
    state.last_in_order = first
    state.step = lookup("step", given.step, _STEPS)
    if isinstance(rules.opening, ChallengeOpening):
        rules.opening.place_heroes(state)
    _set_variants(state, given.seats)
    placed = [pair for at, each in enumerate(given.seats) for pair in _set_seat(state, at, each)]
    if any(each.life not in (None, state.players[at].life) for at, each in enumerate(given.seats)):
        raise ConfigError("the heroes share one life total, but the position gives several")
    if rules.automaton_seat >= 0:
        placed += _set_challenge(state, given.challenge or _Challenge.model_validate({}))
    _attach(state, placed)
    _settle_commanders(state)
    state.last_change = 0
    state.sba_due = True
    state.control_checked_at = state.clock  # any change of control predates the position
    refresh(state)
    return MagicGame(advance(state), [])


def _usual_seats(preset: Preset, options: dict[str, Any]) -> int:
    """The preset's number of seats. Other options are left out: they may need the position's."""
    seating = {name: options[name] for name in ("game", "decks", "partnership") if name in options}
    resolved = resolve_options(preset, **seating)
    is_any_size = getattr(resolved, "jyhad", False) and not getattr(resolved, "decks", ())
    return 2 if is_any_size else resolved.players


def _active_seat(given: _Position, rules: Rules) -> int:
    if isinstance(given.active, str):
        if rules.automaton_seat < 0:
            raise ConfigError("a challenge deck has a turn only in a challenge game")
        if given.active != rules.automaton.name:
            raise ConfigError(f"this game's deck is {rules.automaton.name!r}, not {given.active!r}")
        seat = rules.automaton_seat
    elif 0 <= given.active < rules.players:
        seat = given.active
    else:
        seat = -1
    if seat < 0 or len(given.seats) > rules.players:
        raise ConfigError(f"the position names a seat beyond its {rules.players} players")
    return seat


def _mark_heads(challenge: _Challenge, options: Options) -> None:
    if not isinstance(options, ChallengeOptions):
        raise ConfigError("`challenge` is for a challenge game")
    for each in challenge.named():
        if each.card.types & terms.LAND:
            raise DeckError(f"a challenge deck has no land, so no {each.card.name}")
        each.name = in_challenge_deck(each.card, options)


def _set_challenge(state: State, given: _Challenge) -> list[tuple[Permanent, _Permanent]]:
    seat, opening = state.rules.automaton_seat, state.rules.opening
    assert isinstance(opening, ChallengeOpening)
    if given.battlefield is None:
        opening.place_decks_permanents(state)
    else:
        opening.complete_position(state, [each.card for each in given.battlefield])
    if given.library is not None:
        _fill_library(state, state.libraries[seat], seat, given.library)
    zones_named = _Seat.model_construct(
        battlefield=given.battlefield or [], graveyard=given.graveyard
    )
    return _set_seat(state, seat, zones_named)


def _set_variants(state: State, seats: list[_Seat]) -> None:
    for seat in range(state.rules.players):
        given = seats[seat] if seat < len(seats) else _Seat.model_validate({})
        if given.victory_points is not None:
            scores = _add_on(state, VictoryPoints, "victory_points")
            scores.points = scores.points.copy()  # copies of the add-on share the list
            scores.points[seat] = given.victory_points
        if given.edge:
            _add_on(state, Edge, "edge").holder = seat
        _set_generals(state, seat, given)


def _set_generals(state: State, seat: int, given: _Seat) -> None:
    """A General that its seat names in no zone is where it starts."""
    if given.partner is not None and given.general is None:
        raise ConfigError("the position gives a `partner`, and so needs a `general`")
    if given.general is not None:
        kind = Generals if given.partner is None else Commanders
        infos = [state.rules.card_infos[it.card] for it in (given.general, given.partner) if it]
        _add_on(state, kind, "partner" if given.partner else "general").appoint(state, seat, infos)
    for key, kind, first in (("general", Generals, 0), ("partner", Commanders, state.seats)):
        casts, damage = getattr(given, f"{key}_casts"), getattr(given, f"{key}_damage")
        if casts is not None:
            _add_on(state, kind, f"{key}_casts").casts[first + seat] = casts
        for owner, amount in enumerate((damage or [])[: state.seats]):
            _add_on(state, kind, f"{key}_damage").add_damage(state, first + owner, seat, amount)
    if generals := generals_in(state):
        for place in (seat, seat + state.seats):
            info = generals.card_infos[place]
            if info and info.card not in [each.card for each in given.named()]:
                generals.begin_at_home(state, place)


def _settle_commanders(state: State) -> None:
    """A commander stays in the zone in which the position names it."""
    commanders = generals_in(state)
    if isinstance(commanders, Commanders):
        for place in range(2 * state.seats):
            commanders.has_left_play(state, place)


def _add_on(state: State, kind: type[T], key: str) -> T:
    for add_on in state.add_ons:
        if isinstance(add_on, kind):
            return add_on
    raise ConfigError(f"the position gives `{key}`, which this game does not have")


def _set_libraries(state: State, given: _Position) -> None:
    shared, names = state.rules.deck.shared, state.rules.deck.names
    if given.libraries and not shared:
        raise ConfigError("`libraries` is for a shared deck; give each seat a `library`")
    for name, cards in given.libraries.items():
        library = lookup("library", name, dict(zip(names, state.libraries, strict=True)))
        _fill_library(state, library, NOBODY, cards)
    for seat, given_seat in enumerate(given.seats):
        if given_seat.library is not None:
            if shared:
                raise ConfigError("with a shared deck no seat has a `library`; use `libraries`")
            _fill_library(state, state.libraries[seat], seat, given_seat.library)


def _fill_library(state: State, library: Library, owner: int, cards: list[_Hidden]) -> None:
    objects = [_new_object(state, each, terms.LIBRARY, owner) for each in reversed(cards)]
    library.mutable_cards()[:] = objects
    library.known = EVERYONE if any(each.exposed for each in cards) else 0


def _new_object(state: State, given: _Named, zone: int, owner: int) -> GameObject:
    exposed = isinstance(given, _Hidden) and given.exposed
    return GameObject(state.rules.card_infos[given.card], zone, owner, EVERYONE if exposed else 0)


def _set_seat(state: State, seat: int, given: _Seat) -> list[tuple[Permanent, _Permanent]]:
    _add_counters(state, state.players[seat].avatar, given.counters)
    if given.life is not None:
        state.rules.table.set_life(state, state.players[seat], given.life)
    piles: dict[int, Sequence[_Named]] = {
        terms.HAND: given.hand,
        terms.GRAVEYARD: given.graveyard,
        terms.EXILE: given.exile,
        terms.ANTE: given.ante,
    }
    for zone, cards in piles.items():
        for card in cards:
            zones.put(state, _new_object(state, card, zone, seat), zone, seat)
    for buried in state.players[seat].graveyard:
        _begin_statics(state, buried)
    return [(_place_permanent(state, seat, each), each) for each in given.battlefield]


def _begin_statics(state: State, card: GameObject) -> None:
    """Static abilities work from a graveyard by an emblem, which is made as their card arrives."""
    for ability in card.card.off_battlefield:
        when, effects = ability.trigger, ability.modes[0].effects
        on_arrival = ability.zone == card.zone and when is not None and when.events & terms.MOVES
        if on_arrival and ability.is_special and effects[0].kind is EffectKind.EMBLEM:
            state.perform(context_of(card, ability), effects)


def _place_permanent(state: State, seat: int, given: _Permanent) -> Permanent:
    if not given.card.types & terms.PERMANENT:
        raise ConfigError(f"{given.card.name} is not a permanent, so cannot be on the battlefield")
    permanent = entering.new_permanent(state, state.rules.card_infos[given.card], seat, seat)
    permanent.status = terms.TAPPED * given.tapped | terms.FRESH * given.sick
    permanent.damage = given.damage
    for static in given.card.text.statics:
        if static.kind == terms.ENTERS_WITH and static.counter == Counter.LOYALTY:
            counters.set_counters(state, permanent, Counter.LOYALTY, static.amount.times)
    _add_counters(state, permanent, given.counters)
    entering.place(state, permanent)
    return permanent


def _add_counters(state: State, thing: GameObject, given: dict[str, int]) -> None:
    for kind, count in given.items():
        if not _COUNTER_NAME.fullmatch(kind) or kind.upper() in (Counter.ANY, Counter.EACH):
            raise ConfigError(f"unknown counter {kind!r}: write one such as '+1/+1' or 'loyalty'")
        counters.set_counters(state, thing, _COUNTERS.get(kind, kind.upper()), count)


def _attach(state: State, placed: list[tuple[Permanent, _Permanent]]) -> None:
    """Each attachment goes on the first permanent of that name, its own seat's before others'."""
    for permanent, given in placed:
        if given.attached_to is not None:
            hosts = {host.card.name: host for host, _ in reversed(placed)}
            for host in reversed(state.players[permanent.controller].battlefield):
                hosts[host.card.name] = host
            if not {"Aura", "Equipment"} & set(permanent.all_subtypes):
                raise ConfigError(f"{permanent.card.name} is neither an Aura nor an Equipment")
            entering.attach(state, permanent, _host(given.attached_to, hosts))


def _host(name: str, hosts: dict[str, Permanent]) -> Permanent:
    printed = name if name in hosts else find(name).name
    if printed not in hosts:
        raise ConfigError(f"there is no {printed} on the battlefield to be attached to")
    return hosts[printed]
