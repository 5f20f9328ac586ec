"""The words of the squad game, which has no priority and whose creatures form squads.

    game = first_edition(player("Brute"), player("Sentry"))
    assert game.attack("Brute", "Sentry").squads(THEM) == []

A pile that is not named holds only Plains: 36 of them, or 12 in each of three piles.
"""

from functools import partial

import hydra_env
from tests.scenario.actions import Scenario
from tests.scenario.names import ME

ONLY_PLAINS = [{"Plains": 36}] * 2


class SquadScenario(Scenario):
    def cast_units(self, *names):
        """Without towns: play these units, and draw for each from the first pile."""
        for name in names:
            self.play(f"cast {name}", "draw pile-1")
        return self

    def attack(self, squad, defender, land=None):
        """Attack a squad, a town or a player. With towns, name the land to attack from."""
        origin = [f"choose {land}"] if land else []
        return self.play(f"attack {squad}", *origin, f"choose {defender}")

    def next_turn(self):
        """Go on to the other player's main step, in which no land has been played."""
        assert self.asked() == "action", str(self)
        return self.play("pass", "pass")

    def squads(self, who=ME):
        """A player's squads, sorted."""
        return sorted(each["name"] for each in self._of_type("Creature", who))

    def lands(self, who=ME, tapped=None):
        """A player's lands, sorted: all of them, or only the tapped or the untapped ones."""
        lands = self._of_type("Land", who)
        return sorted(each["name"] for each in lands if tapped in (None, each["tapped"]))

    def unit_damage(self, squad):
        """The damage on each unit of a squad, top first."""
        return [unit["damage"] for unit in self.permanent(squad)["units"]]

    def pile_sizes(self, who=ME):
        """The number of cards in each of a player's piles or towns."""
        return [pile["size"] for pile in self.seat(who)["piles"].values()]

    def _of_type(self, card_type, who):
        return [each for each in self.seat(who)["battlefield"] if card_type in each["types"]]


def _setup(preset, *seats, ask="always", decks=ONLY_PLAINS, **options):
    game = hydra_env.position(preset, ask=ask, decks=decks, seats=list(seats), **options)
    return SquadScenario(game)


first_edition = partial(_setup, "squads")
side_up = partial(_setup, "squads-side-up")
towns = partial(_setup, "squads-towns", first_player_draws=True)


def new_game(*arguments, **options):
    """`hydra_env.new_game`, as a scenario of the squad game."""
    return SquadScenario(hydra_env.new_game(*arguments, **options))


def in_zone(zone, squad, **more):
    """A squad that begins in a town's zone or on a land."""
    return {"name": squad, "zone": zone, **more}
