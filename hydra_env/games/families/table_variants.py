"""From the table options to a table and its add-ons."""

from hydra_env.games.families.components import RuleComponents
from hydra_env.games.options import TableOptions
from hydra_env.variants.tables.ante import FakeAnte
from hydra_env.variants.tables.edge import Edge
from hydra_env.variants.tables.jyhad import Jyhad, VictoryPoints
from hydra_env.variants.tables.partnership import LifeTransfers, Partnership
from hydra_env.variants.tables.tug_of_war import GOAL, TugOfWar


def add_table_variants(components: RuleComponents, options: TableOptions) -> None:
    """Add the table variants that are switched on to a game's components."""
    burns = options.partnership if options.mana_burn is None else options.mana_burn
    components.settings["mana_burn"] = int(burns)
    if options.ante:
        components.add_ons.insert(0, FakeAnte())  # before a series goes on to its next game
    if options.tug_of_war:
        goal = options.life if "life" in options.model_fields_set else GOAL
        components.table = TugOfWar(options.players, goal)
        components.settings.update(life=0, tug_of_war=goal)
    if options.partnership:
        components.table = Partnership()
        components.add_ons.append(LifeTransfers())
    if options.jyhad:
        components.table = Jyhad(options.players)
        points = VictoryPoints(options.prey_life, options.prey_shuffle, [0] * options.players)
        components.add_ons.append(points)
    else:
        components.settings.update(prey_life=0, prey_shuffle=0)
    if options.edge or options.edge_prevents:
        components.add_ons.append(Edge(options.edge_prevents))
        components.settings["edge"] = 1
