"""What each seat did in a game: the rules that it used, and the cards that it played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame
from hydra_env.engine.state import decisions
from hydra_env.engine.state.game_state import State
from hydra_env.games.options import HydraOptions, Options, SquadOptions
from hydra_env.squads.cards.card import FLYING, HASTE
from hydra_env.squads.game import SquadGame
from hydra_env.squads.play import decisions as squad_decisions
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.variants.house import HouseRule
from hydra_env.variants.rainbow import library_ids
from hydra_env.variants.rainbow.draws.drawing import OPTIONAL, Drawing
from training.analysis.strategies.plans.magic import house_moves

_LAND, _SPELL, _ABILITY = "plays a land", "casts a spell", "activates an ability"
_ATTACK, _BLOCK, _MULLIGAN = "declares an attacker", "declares a blocker", "takes a mulligan"
_DRAWS: Final = (
    *("draws a main land", "draws a main nonland"),
    *("calls for a land", "calls for a nonland"),
)
_PICKS: Final = ("picks a land", "picks a nonland")
_PEEK, _END = "peeks for a card", "calls the end of the picks"
_EXPOSE, _DOUBLE = "Tricky: pays to expose", "Funny: draws double"
_FAIR, _RECOLOUR = "Fair: draws for its pains", "Fair: recolours a mana"
_RAINBOWS: Final = [f"Rainbow: {effect}" for effect in actions.RAINBOWS]
_GENERAL, _GIFT, _EDGE = "casts its General", "gives its partner life", "gives up the edge"
_SQUAD_VERBS: Final = {
    handles.PLAY: _LAND,
    handles.CAST: "plays a unit or a spell",
    handles.ATTACK: "attacks",
    handles.ACTIVATE: "uses a spellcaster",
    handles.MOVE: "moves a squad",
    handles.SHELTER: "shelters a squad",
    handles.RESOLVE: "resolves the stack",
}
_BIG_SQUAD, _SKY_RAID = "attacks with three units or more", "attacks with flying and haste"


def rules_in_force(options: Options, house_rules: Sequence[HouseRule]) -> list[str]:
    """The names of what is worth counting under these rules, in the order for a report."""
    if isinstance(options, SquadOptions):
        towns = options.edition == "towns"
        shelters = options.patrol and not towns
        has = {handles.MOVE: towns, handles.RESOLVE: towns, handles.SHELTER: shelters}
        verbs = [words for verb, words in _SQUAD_VERBS.items() if has.get(verb, True)]
        return [*verbs, _BIG_SQUAD, _SKY_RAID]
    uses: list[tuple[object, Sequence[str]]] = []
    if isinstance(options, HydraOptions):
        uses += [
            (options.start_kind != "dealt", _PICKS),
            (options.start_kind == "pointy" and options.peek, [_PEEK]),
            (options.start_kind == "einstein", [_END]),
            (True, _DRAWS),
            (options.promiscuous == "tricky", [_EXPOSE]),
            (options.funny, [_DOUBLE]),
            (options.fair, [_FAIR, _RECOLOUR]),
            (options.rainbow, _RAINBOWS),
        ]
    uses += [
        (getattr(options, "mulligans", False), [_MULLIGAN]),
        (options.game == "edh", [_GENERAL]),
        (getattr(options, "partnership", False), [_GIFT]),
        (getattr(options, "edge_prevents", False), [_EDGE]),
        (True, [f"House rule: {move}" for move in house_moves(house_rules).values()]),
        (True, [_LAND, _SPELL, _ABILITY, _ATTACK]),
        (options.game != "challenge", [_BLOCK]),
    ]
    return [name for is_in_force, names in uses if is_in_force for name in names]


@dataclass
class SeatUsage:
    """What one seat did in one game."""

    deeds: Counter[str] = field(default_factory=Counter)  # how often it used each rule
    cards: set[str] = field(default_factory=set)  # the nonlands that it cast
    colours: Counter[str] = field(default_factory=Counter)  # of those, once for each casting

    def cast(self, name: str, colours: int) -> None:
        """Count a nonland card that the seat cast."""
        self.cards.add(name)
        self.colours.update(terms.letters(colours & terms.ALL_COLOURS))


@dataclass(frozen=True)
class GameSummary:
    """What happened in one game. A whole series counts as one."""

    turns: int
    drawn: bool
    truncated: bool
    seats: list[SeatUsage]


class UsageTracker:
    """Counts what each seat does. It misses the forced moves that the engine makes for them."""

    def __init__(self, game: Game) -> None:
        self.seats = [SeatUsage() for _ in range(game.num_players)]
        self._turn = self._earlier_turns = 0

    def summary(self, game: Game) -> GameSummary:
        """Sum up a game that is over. A challenge deck wins whenever the heroes do not."""
        drawn = not game.cooperative and not game.view(None)["winners"]
        return GameSummary(self._earlier_turns + game.turn, drawn, game.truncated, self.seats)

    def note(self, game: Game, action: int) -> None:
        """Count a legal move that is about to be made."""
        usage = self.seats[game.player]
        if isinstance(game, SquadGame):
            _note_squads(game.state, action, usage)
            return
        assert isinstance(game, MagicGame)
        if game.state.outer is None:
            self._earlier_turns += self._turn if game.turn < self._turn else 0
            self._turn = game.turn
        if action >= actions.ROW:
            _note_card(game.state, action, usage)
        else:
            usage.deeds.update(_uses_by(game.state, action))


def _note_card(state: State, action: int, usage: SeatUsage) -> None:
    thing, question = decisions.object_of(state, action), state.question
    assert thing is not None
    if question in (questions.ATTACK, questions.BLOCK):
        usage.deeds[_ATTACK if question == questions.ATTACK else _BLOCK] += 1
    elif question == questions.NAME:
        usage.cast(thing.card.name, thing.colours)
    elif question != questions.PRIORITY:
        return
    elif thing.zone == terms.BATTLEFIELD or thing.types & terms.ABILITY:
        usage.deeds[_ABILITY] += 1
    elif thing.types & terms.LAND:
        usage.deeds[_LAND] += 1
    else:
        usage.deeds.update([_SPELL, _GENERAL] if thing.zone == terms.EXILE else [_SPELL])
        if state.rules.deck.played_as_printed:
            usage.cast(thing.card.name, thing.colours)


def _uses_by(state: State, action: int) -> list[str]:
    question, task = state.question, state.tasks[-1]
    is_fair = isinstance(task, Drawing) and bool(task.kind & OPTIONAL)
    if action in actions.BLOCKS["take"]:
        library = action - actions.TAKE
        if question == questions.PICK:
            return [_PICKS[library % 2]]
        return [_DRAWS[library % 2 + 2 * (not library_ids.is_main(library))], *[_FAIR] * is_fair]
    if question == questions.PICK and action != actions.PASS:
        return [_PEEK]
    if action in actions.BLOCKS["rainbow"]:
        return [_RAINBOWS[action - actions.RAINBOW]]
    if action in actions.BLOCKS["house"]:
        return [f"House rule: {''.join(each.move_text(action) for each in state.add_ons)}"]
    happened = {
        _DOUBLE: action == actions.DOUBLE,
        _FAIR: action == actions.DOUBLE and is_fair,
        _EXPOSE: action in actions.BLOCKS["expose_with"],
        _RECOLOUR: action in actions.BLOCKS["recolour"],
        _EDGE: action == actions.RELEASE_EDGE,
        _MULLIGAN: action == actions.YES and question == questions.MULLIGAN,
        _END: action == actions.YES and question == questions.END_PICKING,
        _GIFT: action > actions.NUMBER and question == questions.TRANSFER,
    }
    return [name for name, did in happened.items() if did]


def _note_squads(state: SquadState, action: int, usage: SeatUsage) -> None:
    offer = squad_decisions.offer_for(state, action)
    verb, handle = handles.verb_in(offer), handles.handle_in(offer)
    if verb in _SQUAD_VERBS:
        usage.deeds[_SQUAD_VERBS[verb]] += 1
    if verb == handles.CAST:
        card = state.in_hand(handle).card
        usage.cast(card.name, card.colours)
    elif verb == handles.ATTACK:
        squad = state.squad(handle)
        usage.deeds[_BIG_SQUAD] += len(squad.units) >= 3
        usage.deeds[_SKY_RAID] += squad.keywords & (FLYING | HASTE) == FLYING | HASTE
