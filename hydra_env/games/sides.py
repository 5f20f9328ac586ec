"""A side is a team, or a seat that plays for itself."""

from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame


def sides_of(rules: Game) -> list[int]:
    """The side of each seat, counted from 0."""
    seats = range(rules.num_players)
    if not isinstance(rules, MagicGame):
        return list(seats)
    teams = [rules.state.rules.table.teams[seat] for seat in seats]
    order = list(dict.fromkeys(teams))
    return [order.index(team) for team in teams]
