"""Plans for the squad game: racing, holding back, and gathering one of the famous squads."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from hydra_env.cards import terms
from hydra_env.core import actions
from hydra_env.core.questions import ACTION, ATTACK_WHOM, DISCARD, DRAW, EXTRA_LAND, LAND
from hydra_env.games.options import SquadOptions
from hydra_env.squads.cards import pool
from hydra_env.squads.play.decisions import offer_for
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from training.analysis.strategies.plans.bundled_plan import BundledPlan

_SQUADS: Final = (
    ("Raider", "Flyer", "Brute"),
    ("Raider", "Berserker", "Duelist", "Assassin"),
    ("Duelist", "Sentry", "Assassin"),
    ("Raider", "Berserker", "Troll"),
)


def squad_plans(options: SquadOptions) -> Iterator[BundledPlan]:
    """The plans that could matter under these options."""
    sentence = "Attacks with every squad that can, and goes for the player or a town."
    yield BundledPlan("Combat", "race", sentence, [ACTION, ATTACK_WHOM], _race)
    sentence = "Attacks only while it has more untapped squads than its opponent."
    yield BundledPlan("Combat", "hold back", sentence, [ACTION], _hold_back)
    if options.patrol and options.edition != "towns":
        yield BundledPlan("Patrol", "never shelter", "Shelters no squad.", [ACTION], _unsheltered)
    for units in _SQUADS if options.edition != "towns" else ():  # there, squads form by moving
        squad = "+".join(units)
        sentence = f"Draws and keeps the lands and units of {squad}, and plays them in one turn."
        asked = [LAND, EXTRA_LAND, ACTION, DRAW, DISCARD]
        yield BundledPlan("Squads", f"gather {squad}", sentence, asked, GatherSquad(units))


def _verb(state: SquadState, action: int) -> int:
    return handles.verb_in(offer_for(state, action))


def _kind(state: SquadState, action: int) -> int:
    return handles.kind_of(handles.handle_in(offer_for(state, action)))


def _race(state: SquadState, offered: list[int]) -> list[int]:
    if state.question == ATTACK_WHOM:
        return [each for each in offered if _kind(state, each) in (handles.PLAYER, handles.TOWN)]
    can_attack = any(_verb(state, each) == handles.ATTACK for each in offered)
    return [each for each in offered if each != actions.PASS or not can_attack]


def _hold_back(state: SquadState, offered: list[int]) -> list[int]:
    own, theirs = (
        sum(not s.tapped for s in each.squads) for each in (state.active_player(), state.opponent())
    )
    return [each for each in offered if own > theirs or _verb(state, each) != handles.ATTACK]


def _unsheltered(state: SquadState, offered: list[int]) -> list[int]:
    return [each for each in offered if _verb(state, each) != handles.SHELTER]


@dataclass(frozen=True)
class GatherSquad:
    """The filter of a player who collects one squad, whose units are all different."""

    units: tuple[str, ...]

    def __call__(self, state: SquadState, offered: list[int]) -> list[int]:
        """The actions that bring that squad nearer."""
        player = state.players[state.asked]
        hand = Counter(instance.card.name for instance in player.hand)
        cost = Counter(pool.find(unit).colours for unit in self.units)
        unpaid = cost - Counter(land.colour for land in player.lands)
        cards = {
            each: state.in_hand(handles.handle_in(offer_for(state, each))).card
            for each in offered
            if _kind(state, each) == handles.CARD
        }
        if state.question in (LAND, EXTRA_LAND):
            return [each for each, card in cards.items() if unpaid[card.colours]]
        if state.question == DRAW:
            held = Counter(f.card.colours for f in player.hand if f.card.types & terms.LAND)
            return self._richest(state, offered, hand, unpaid - held)
        left = self._left_to_cast(state) if state.question == ACTION else ()
        untapped = Counter(land.colour for land in player.lands if not land.tapped)
        payable = Counter(pool.find(unit).colours for unit in left) <= untapped
        if left and payable and all(hand[unit] for unit in left):
            return [each for each, card in cards.items() if card.name == left[0]]
        kept = {unit for unit in self.units if hand[unit] == 1}
        return [each for each in offered if each not in cards or cards[each].name not in kept]

    def _left_to_cast(self, state: SquadState) -> tuple[str, ...]:
        forming = state.find_squad(state.forming) if state.forming else None
        cast = [unit.card.name for unit in forming.units] if forming else []
        return tuple(unit for unit in self.units if unit not in cast)

    def _richest(
        self, state: SquadState, offered: list[int], hand: Counter[str], lands: Counter[int]
    ) -> list[int]:
        """The draws from the piles whose decklists have the highest share of the missing cards."""
        wanted = [unit for unit in self.units if not hand[unit]]
        wanted += [land.name for land in pool.LANDS if lands[land.colours]]
        worths = {
            actions.TAKE + at: sum(instance.card.name in wanted for instance in pile) / len(pile)
            for at, pile in enumerate(state.rules.decks[state.asked])
            if actions.TAKE + at in offered and pile
        }
        return [each for each, worth in worths.items() if worth == max(worths.values())]
