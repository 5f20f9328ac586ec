"""Battle the Horde: a deck whose library is its life, and whose creatures all attack."""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions, steps
from hydra_env.engine.combat.attacking import attackers
from hydra_env.engine.effects import library_effects
from hydra_env.engine.state import decisions
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import Permanent
from hydra_env.engine.state.players import Player
from hydra_env.variants.challenge.attacking_deck import AttackingDeck
from hydra_env.variants.challenge.deck import CustomRules, turn_based_action
from hydra_env.variants.challenge.team import HeroesAgainstDeck

NAME: Final = "horde"
REVEAL: Final = turn_based_action("The Horde's reveal")


@final
class Horde(AttackingDeck):
    """The heroes take `setup_turns` turns before its first."""

    def __init__(self, custom: CustomRules, setup_turns: int) -> None:
        super().__init__(NAME, REVEAL, custom)
        self.tricks_step = steps.MAIN
        self.skipped_turns = setup_turns - 1

    def attacks_with(self, state: State, creature: Permanent) -> bool:
        return True

    def decide(self, state: State) -> bool:
        """The heroes choose whom its first attacker attacks, and the others follow if they can."""
        if state.question == questions.ATTACK_WHOM:
            for attacker in attackers(state):
                hero = attacker.combat_target
                if hero is not None and hero.zone == terms.SEATS:
                    if actions.SEAT + state.places(state.asked, hero.owner) in state.offers:
                        decisions.choose(state, hero)
                        return True
        return super().decide(state)

    def change_life(self, state: State, change: i64) -> None:
        """It mills a card for each life that it would lose."""
        super().change_life(state, change)
        if change < 0:
            library_effects.mill(state, state.players[state.rules.automaton_seat], -change)

    def show(self, state: State, view: dict[str, Any]) -> None:
        """`setup_turns` are the heroes' turns that have yet to begin before its first."""
        skipped = state.players[state.rules.automaton_seat].memory.note("skips turn")
        view["setup_turns"] = skipped + (1 if state.turn == 0 else 0)
        if "notes" in view:
            view["notes"] = [note for note in view["notes"] if not note.startswith("skips turn")]
        view["library_is_life"] = True
        view["shared_life"] = state.rules.players > 1


@final
class HeroesAgainstHorde(HeroesAgainstDeck):
    """The team has one life total. It wins once the Horde has no creature, and no card to come."""

    def set_life(self, state: State, player: Player, life: i64) -> None:
        for hero in state.players:
            if not hero.is_automaton:
                hero.life = life

    def is_spent(self, state: State, deck: Player) -> bool:
        if state.libraries[deck.seat].cards or deck.hand:
            return False
        is_casting = any(
            each.controller == deck.seat and not each.types & terms.ABILITY for each in state.stack
        )
        return not is_casting and not any(each.types & terms.CREATURE for each in deck.battlefield)
