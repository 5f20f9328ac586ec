"""The Hydra: its turn, and what it does where a player would choose.

Its turn is an untap step, a draw step in which it reveals and casts, one main phase, and an end
step that begins with its damage to each hero.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Card, Effect, EffectKind, Mode
from hydra_env.core import actions, questions, steps
from hydra_env.engine.automaton import Automaton
from hydra_env.engine.game_actions import damage
from hydra_env.engine.game_actions.prevention import Hit
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state import decisions, events, zones
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.history import Happening
from hydra_env.engine.state.objects import GameObject, Spell
from hydra_env.engine.turn import turn_structure
from hydra_env.variants.challenge import heads, mana_die, revealing
from hydra_env.variants.challenge.blocks import declare_blocks

NAME: Final = "hydra"

_STEPS: Final = 1 << steps.DRAW | 1 << steps.MAIN | 1 << steps.END | 1 << steps.CLEANUP

# Its two turn-based actions, as the source of its damage and as what may go on the stack.
REVEAL: Final = Card("The Hydra's reveal", terms.ABILITY, Ability((Mode(),)))
HEAD_DAMAGE: Final = Card("The Hydra's damage", terms.ABILITY, Ability((Mode(),)))


@final
class Hydra(Automaton):
    """With `on_the_stack`, its reveal and its damage are triggers. See `TurnBasedActions`."""

    def __init__(self, cards_a_turn: int, on_the_stack: bool, recycles: bool) -> None:
        super().__init__(NAME)
        self.cards_a_turn: i64 = cards_a_turn
        self.on_the_stack = on_the_stack
        self.recycles = recycles

    def has_step(self, step: i64) -> bool:
        return (_STEPS >> step) & 1 != 0

    def begin_step(self, state: State) -> None:
        if state.step == steps.MAIN:
            _upkeep(state)
        elif state.step == steps.DRAW or state.step == steps.END:
            card = REVEAL if state.step == steps.DRAW else HEAD_DAMAGE
            action = Spell(
                state.rules.info_of(card), state.rules.automaton_seat, card.spell, None, 0
            )
            if self.on_the_stack:
                events.trigger(state, action)
            else:
                self.carry_out(state, action)

    def carry_out(self, state: State, action: Spell) -> None:
        """Reveal this turn's cards, or deal the Heads' damage."""
        if action.card.name == REVEAL.name:
            revealing.reveal(state, self.cards_a_turn)
        elif action.card.name == HEAD_DAMAGE.name:
            amount = heads.damage_of_heads(state)
            heroes = state.players[: state.rules.players]
            damage.deal(state, [Hit(action, hero.avatar, amount) for hero in heroes])

    def decide(self, state: State) -> bool:
        """It pays each kicker and all that is asked of it. X is 0, or all that the die has left."""
        source = state.source
        if state.question == questions.KICKER or state.question == questions.PAY:
            decisions.answer(state, actions.YES if actions.YES in state.offers else actions.NO)
        elif state.question == questions.X and isinstance(source, Spell):
            symbols = max(source.ability.cost.mana.x, 1)
            if state.offers or source.ability.cost.has_x:  # not every number will do
                return False
            x = mana_die.mana_left(state) // symbols
            mana_die.spend(state, x * symbols)
            decisions.clear(state)
            state.tasks[-1].answer(state, actions.NUMBER + x, None)
        else:
            return False
        return True

    def defenders(self, state: State) -> list[GameObject]:
        return [*heads.heads_of(state)]

    def block(self, state: State) -> None:
        declare_blocks(state)

    def change_life(self, state: State, change: i64) -> None:
        """With `recycle`, any gain puts the top card of its graveyard under its library."""
        graveyard = state.players[state.rules.automaton_seat].graveyard
        if self.recycles and change > 0 and graveyard:
            card = graveyard[-1]
            zones.take(state, card)
            zones.put(state, card, terms.LIBRARY, card.owner, bottom=True)

    def ignores(self, effect: Effect) -> bool:
        """It can have no land, so it cannot reveal cards until one shows. Nor does it ante."""
        wanted = None if effect.by is None else effect.by.filter
        seeks_land = wanted is not None and wanted.types == terms.LAND
        kind = effect.kind
        return kind is EffectKind.ANTE or (kind is EffectKind.MILL_UNTIL and seeks_land)

    def destination(self, thing: GameObject, zone: i64) -> i64:
        """A Head can go only to the graveyard, and the Hydra has no hand to go to."""
        is_stopped = zone == terms.HAND or (heads.is_head(thing.card) and zone != thing.zone)
        return terms.GRAVEYARD if is_stopped else zone

    def keeps(self, thing: GameObject) -> bool:
        return heads.is_head(thing.card)


def _upkeep(state: State) -> None:
    """It has no upkeep, so its own permanents' upkeep triggers fire in its main phase."""
    hydra = state.players[state.rules.automaton_seat]
    if state.events & terms.UPKEEP_BEGINS:
        for permanent in hydra.battlefield:
            events.notify_one(
                state, permanent, Happening(terms.UPKEEP_BEGINS, hydra.avatar, None, 0, "")
            )
    turn_structure.trigger_echo(state)


@final
class TurnBasedActions(AddOn):
    """Numbers the Hydra's reveal and damage as cards, and resolves them if they use the stack."""

    def __init__(self, hydra: Hydra) -> None:
        super().__init__(0)
        self.hydra = hydra

    def cards(self) -> list[Card]:
        return [REVEAL, HEAD_DAMAGE]

    def resolve(self, state: State, spell: Spell) -> None:
        self.hydra.carry_out(state, spell)

    def show(self, state: State, view: dict[str, Any]) -> None:
        view["challenge"]["damage"] = heads.damage_of_heads(state)
