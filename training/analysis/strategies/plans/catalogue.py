"""The bundled plans that suit a rule set."""

from collections.abc import Sequence
from dataclasses import replace

from hydra_env.games.options import HydraOptions, Options, SquadOptions
from hydra_env.variants.house import HouseRule
from training.analysis.strategies.plans.bundled_plan import BundledPlan
from training.analysis.strategies.plans.hydra import hydra_plans
from training.analysis.strategies.plans.magic import magic_plans
from training.analysis.strategies.plans.squads import squad_plans


def bundled_plans_for(options: Options, house_rules: Sequence[HouseRule]) -> dict[str, BundledPlan]:
    """By name."""
    if isinstance(options, SquadOptions):
        plans = [*squad_plans(options)]
    else:
        plans = [*hydra_plans(options)] if isinstance(options, HydraOptions) else []
        plans += magic_plans(options, house_rules)
    bundled_plans: dict[str, BundledPlan] = {}
    for plan in plans:
        name = f"{plan.name} (house rule)" if plan.name in bundled_plans else plan.name
        bundled_plans[name] = replace(plan, title=name)
    return bundled_plans
