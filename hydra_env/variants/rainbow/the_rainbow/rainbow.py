"""The Rainbow: once in every turn, a player with priority may pay all five colours for an effect.

The effects come in three groups of three levels, and each level costs one more mana of each colour.
An effect goes on the stack, but is no spell and cannot be countered. Interference acts at once.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Card
from hydra_env.core import actions, questions
from hydra_env.core.layout import SeatField
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.casting import targets
from hydra_env.engine.casting.autotap import pay
from hydra_env.engine.casting.mana_uses import ABILITY, ManaUses
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.continuous.statics import make_invulnerable
from hydra_env.engine.game_actions import life, zone_changes
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state import events, zones
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import GameObject, Permanent, Spell, mark_referenced
from hydra_env.engine.state.selection import is_in_range
from hydra_env.variants.rainbow.draws.drawing import FREE, Drawing, DrawRule, lock_lands
from hydra_env.variants.rainbow.the_rainbow import rainbow_card
from hydra_env.variants.rainbow.the_rainbow.visions import Visions

# In the order of `actions.RAINBOWS`: the Bridges, the Shields and the Effects.
DECK: Final = 0
GRAVE: Final = 1
ENEMY: Final = 2
PREVENTION: Final = 3
PROTECTION: Final = 4
INVULNERABILITY: Final = 5
HEALING: Final = 6
INTERFERENCE: Final = 7
VISIONS: Final = 8

LEVELS: Final = 3
COSTS: Final[list[Mana]] = [mana.mana("WUBRG" * (level + 1)) for level in range(LEVELS)]

_CARD: Final[Card] = rainbow_card.CARD


def is_rainbow(spell: Spell) -> bool:
    """Whether something on the stack is a Rainbow. Its `mode` is then the effect."""
    is_effect = spell.source is None and spell.types & terms.ABILITY != 0
    return is_effect and spell.card.name == _CARD.name


@final
class Rainbow(AddOn):
    """`rainbow deck` and the eight other calls."""

    def __init__(self, extensions: list[DrawRule], called: i64 = 0) -> None:
        super().__init__(terms.TURN_BEGINS)
        self.extensions = extensions
        self.called = called  # the seats that have, this turn

    def copy(self, state: State) -> AddOn:
        return Rainbow(self.extensions, self.called)

    def cards(self) -> list[Card]:
        return [_CARD]

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        self.called = 0

    def offer(self, state: State, seat: i64) -> None:
        if (self.called >> seat) & 1:
            return
        supply = ManaSupply(state, state.players[seat])
        for level in range(i64(LEVELS)):
            if not supply.can_pay(COSTS[level]):
                return
            for group in range(i64(3)):
                if _has_object(state, seat, LEVELS * group + level):
                    state.offers.append(actions.RAINBOW + LEVELS * group + level)

    def add_mana_uses(self, state: State, uses: ManaUses) -> None:
        """One that has been called can be called again in the next turn, with the same lands."""
        for cost in COSTS:
            uses.add(cost, ABILITY)

    def take(self, state: State, seat: i64, action: i64) -> bool:
        effect = action - actions.RAINBOW
        if effect < DECK or effect > VISIONS:
            return False
        self.called |= 1 << seat
        pay(ManaSupply(state, state.players[seat]), COSTS[effect % LEVELS])
        if effect == INTERFERENCE:
            zone_changes.move(state, [state.stack[-1]], terms.GRAVEYARD, seat)
            return True
        spell = Spell(state.rules.info_of(_CARD), seat, _CARD.spell, None, state.next_timestamp())
        spell.mode = effect
        state.stack.append(spell)
        if spell.chosen_mode().targets:
            state.push(_ChoosingTarget(spell))
        return True

    def resolve(self, state: State, spell: Spell) -> None:
        if not is_rainbow(spell):
            return
        if spell.mode == DECK:
            state.push(Drawing(self.extensions, spell.controller, 1, FREE))
        elif spell.mode == GRAVE and _graveyard_tops(state, spell.controller):
            state.push(_DrawingFromGraveyard(spell))
        elif spell.mode == INVULNERABILITY:
            make_invulnerable(state, spell.targets[0])
        elif spell.mode == HEALING and _has_health(state, spell.targets[0]):
            _heal(state, spell.targets[0])
        elif spell.mode == VISIONS:
            state.push(Visions(spell))

    def observe(self, state: State, writer: ObservationWriter) -> None:
        for seat in range(state.seats):
            writer.seat(seat, SeatField.RAINBOW_CALLED, (self.called >> seat) & 1)

    def show(self, state: State, view: dict[str, Any]) -> None:
        for seat, player in enumerate(view["players"]):
            player["rainbow_called"] = (self.called >> seat) & 1 != 0
        for spell, shown in zip(state.stack, view["stack"]):
            if is_rainbow(spell):
                shown["effect"] = actions.RAINBOWS[spell.mode]
                shown["text"] = rainbow_card.TEXTS[spell.mode]


def _has_object(state: State, seat: i64, effect: i64) -> bool:
    """Whether there is anything for an effect to act on."""
    if effect == DECK:
        return any(len(library.cards) > 0 for library in state.libraries)
    if effect == GRAVE:
        return len(_graveyard_tops(state, seat)) > 0
    if effect == INTERFERENCE:
        return len(state.stack) > 0 and is_in_range(state, seat, state.stack[-1].controller)
    return effect == VISIONS or len(legal_targets(state, seat, effect)) > 0


def legal_targets(state: State, seat: i64, effect: i64) -> list[GameObject]:
    """The legal targets of an effect that has one. A Rainbow has no colour."""
    source = GameObject(state.rules.info_of(_CARD), terms.STACK, seat)
    found = targets.legal_targets(state, _CARD.spell.modes[effect].targets[0], seat, source)
    return [each for each in found if _has_health(state, each)] if effect == HEALING else found


def _has_health(state: State, thing: GameObject) -> bool:
    if isinstance(thing, Permanent):
        return thing.toughness > thing.damage
    return state.players[thing.owner].life > 0


def _heal(state: State, thing: GameObject) -> None:
    points: i64 = rainbow_card.POINTS
    if isinstance(thing, Permanent):
        thing.damage = max(thing.damage - points, 0)
    else:
        player = state.players[thing.owner]
        life.gain_life(state, player, min(points, player.starting_life - player.life))


def _graveyard_tops(state: State, seat: i64) -> list[GameObject]:
    return [
        player.graveyard[-1]
        for player in state.players
        if player.graveyard and not player.out and is_in_range(state, seat, player.seat)
    ]


@final
class _ChoosingTarget(SeatTask):
    """The one target of a Rainbow that has just been called."""

    def __init__(self, spell: Spell) -> None:
        super().__init__(spell.controller)
        self.spell = spell

    def run(self, state: State) -> None:
        spell = self.spell
        ask(state, spell.controller, questions.TARGET, spell, 1)
        for thing in legal_targets(state, spell.controller, spell.mode):
            offer(state, thing)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        assert chosen is not None
        state.tasks.pop()
        self.spell.add_target(chosen, 0)
        mark_referenced(chosen)
        targets.announce_targets(state, self.spell)

    def copy(self, state: State) -> Task:
        return _ChoosingTarget(state.cloned_spell(self.spell))


@final
class _DrawingFromGraveyard(Task):
    """Bridge to a grave. It is a draw, so the card is now the drawer's own."""

    def __init__(self, spell: Spell) -> None:
        self.spell = spell

    def run(self, state: State) -> None:
        ask(state, self.spell.controller, questions.GRAVE, self.spell, 1)
        for card in _graveyard_tops(state, self.spell.controller):
            offer(state, card)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        assert chosen is not None
        state.tasks.pop()
        seat = self.spell.controller
        zones.take(state, chosen)
        lock_lands(state, seat, zones.put(state, chosen, terms.HAND, seat))
        events.emit(state, terms.DRAWS, state.players[seat].avatar)

    def copy(self, state: State) -> Task:
        return _DrawingFromGraveyard(state.cloned_spell(self.spell))
