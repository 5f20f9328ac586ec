"""The bundled plans that suit a rule set."""

from collections.abc import Sequence
from dataclasses import replace

from hydra_env.games.options import HydraOptions, Options, SquadOptions
from hydra_env.variants.house import HouseRule
from training.analysis.strategies.plans.bundled_plan import Habit
from training.analysis.strategies.plans.hydra import hydra_habits
from training.analysis.strategies.plans.magic import magic_habits
from training.analysis.strategies.plans.squads import squad_habits


def bundled_plans_for(options: Options, house_rules: Sequence[HouseRule]) -> dict[str, Habit]:
    """By name."""
    if isinstance(options, SquadOptions):
        habits = [*squad_habits(options)]
    else:
        habits = [*hydra_habits(options)] if isinstance(options, HydraOptions) else []
        habits += magic_habits(options, house_rules)
    menu: dict[str, Habit] = {}
    for habit in habits:
        name = f"{habit.name} (house rule)" if habit.name in menu else habit.name
        menu[name] = replace(habit, title=name)
    return menu
