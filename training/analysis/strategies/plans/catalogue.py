"""The bundled plans that suit a rule set."""

from collections.abc import Sequence

from hydra_env.games.options import HydraOptions, Options, SquadOptions
from hydra_env.variants.house import HouseRule
from training.analysis.strategies.plans.bundled_plan import BundledPlan
from training.analysis.strategies.plans.hydra import hydra_plans
from training.analysis.strategies.plans.magic import magic_plans
from training.analysis.strategies.plans.squads import squad_plans


def bundled_plans_for(options: Options, house_rules: Sequence[HouseRule]) -> dict[str, BundledPlan]:
    """The plans that could matter under these rules, by name."""
    if isinstance(options, SquadOptions):
        plans = [*squad_plans(options)]
    else:
        plans = [*hydra_plans(options)] if isinstance(options, HydraOptions) else []
        plans += magic_plans(options, house_rules)
    by_name: dict[str, BundledPlan] = {}
    for plan in plans:
        if plan.name in by_name:
            plan.name += " (house rule)"
        by_name[plan.name] = plan
    return by_name
