"""What every challenge deck does: it reveals and casts, pays what it is asked, and has no hand."""

from typing import Any, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Card, Effect, EffectKind, Mode
from hydra_env.core import actions, questions, steps
from hydra_env.engine.automaton import Automaton
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state import decisions, events, zones
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.history import Happening
from hydra_env.engine.state.objects import GameObject, Spell
from hydra_env.engine.turn import turn_structure
from hydra_env.variants.challenge import mana_die, revealing


def turn_based_action(name: str) -> Card:
    """What stands for such an action: as a source of damage, and on the stack."""
    return Card(name, terms.ABILITY, Ability((Mode(),)))


@final
@mypyc_attr(serializable=True)
class CustomRules:
    """The settings that every challenge deck has."""

    def __init__(self, cards_a_turn: int, on_the_stack: bool, recycles: bool) -> None:
        self.cards_a_turn: i64 = cards_a_turn
        self.on_the_stack = on_the_stack  # its turn-based actions are triggers
        self.recycles = recycles


class ChallengeDeck(Automaton):
    """A deck that has no upkeep, and reveals its cards as the step `reveal_step` begins."""

    def __init__(self, name: str, reveal: Card, reveal_step: i64, custom: CustomRules) -> None:
        super().__init__(name)
        self.reveal = reveal
        self.reveal_step = reveal_step
        self.custom = custom
        self.actions = [reveal]  # all of its turn-based actions
        self.tricks_step: i64 = steps.COMBAT  # when it uses abilities that wear off with the turn
        self.skipped_turns: i64 = 0  # as a game begins

    def starting_permanents(self, library: list[GameObject]) -> list[GameObject]:
        """Which cards of its shuffled library, bottom first, begin on the battlefield."""
        return []

    def is_always_in_play(self, card: GameObject) -> bool:
        """Whether even a position has this card of its own on the battlefield."""
        return False

    def has_step(self, step: i64) -> bool:
        return step != steps.UPKEEP

    def begin_step(self, state: State) -> None:
        if state.step == steps.MAIN:
            _upkeep(state)
        if state.step == self.reveal_step:
            self.begin_action(state, self.reveal)

    def begin_action(self, state: State, card: Card) -> None:
        """Carry out one of `actions`, or trigger it."""
        action = Spell(state.rules.info_of(card), state.rules.automaton_seat, card.spell, None, 0)
        if self.custom.on_the_stack:
            events.trigger(state, action)
        else:
            self.carry_out(state, action)

    def carry_out(self, state: State, action: Spell) -> None:
        """Do what one of `actions` stands for."""
        if action.card.name == self.reveal.name:
            revealing.reveal(state, self.custom.cards_a_turn)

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

    def change_life(self, state: State, change: i64) -> None:
        """With `recycle`, any gain puts the top card of its graveyard under its library."""
        graveyard = state.players[state.rules.automaton_seat].graveyard
        if self.custom.recycles and change > 0 and graveyard:
            card = graveyard[-1]
            zones.take(state, card)
            zones.put(state, card, terms.LIBRARY, card.owner, bottom=True)

    def ignores(self, effect: Effect) -> bool:
        """It can have no land, so it cannot reveal cards until one shows. Nor does it ante."""
        wanted = None if effect.by is None else effect.by.filter
        seeks_land = wanted is not None and wanted.types == terms.LAND
        kind = effect.kind
        return kind is EffectKind.ANTE or (kind is EffectKind.MILL_UNTIL and seeks_land)

    def show(self, state: State, view: dict[str, Any]) -> None:
        """Add to its own part of a view."""


def _upkeep(state: State) -> None:
    """Its own permanents' upkeep triggers fire in its main phase."""
    deck = state.players[state.rules.automaton_seat]
    if state.events & terms.UPKEEP_BEGINS:
        for permanent in deck.battlefield:
            events.notify_one(
                state, permanent, Happening(terms.UPKEEP_BEGINS, deck.avatar, None, 0, "")
            )
    turn_structure.trigger_echo(state)


@final
class TurnBasedActions(AddOn):
    """Numbers a deck's turn-based actions as cards, and resolves them if they use the stack."""

    def __init__(self, deck: ChallengeDeck) -> None:
        super().__init__(0)
        self.deck = deck

    def cards(self) -> list[Card]:
        return self.deck.actions

    def resolve(self, state: State, spell: Spell) -> None:
        self.deck.carry_out(state, spell)

    def show(self, state: State, view: dict[str, Any]) -> None:
        self.deck.show(state, view["challenge"])
