"""No legal move is lost when a table has far more objects than an observation has rows."""

import pytest

from tests.invariants import checks
from tests.scenario import lands, setup

EACH = 90  # creatures a seat, no two of them alike


def crowded(preset, players, **options):
    seats = [
        {
            "hand": ["Murder"],
            "battlefield": [
                *lands("BBB"),
                *({"name": "Tarpan", "counters": {"+1/+1": size}} for size in range(EACH)),
            ],
        }
        for _ in range(players)
    ]
    if preset == "edh":
        seats[0]["general"] = "Kokusho, the Evening Star"
    return setup(*seats, preset=preset, players=players, **options)


def on_offer(game):
    """Each object of each page, as its controller and power, once view and observation agree."""
    game, found = game.clone(), []
    while True:
        checks.check_moves(game)
        view, fields = game.view(game.player), game.layout.named(game.observe(game.player))
        assert fields["decision"]["omitted"] > 0
        if found and fields["decision"]["page"] == 0:
            return sorted(found)
        power = {one["id"]: one["power"] for each in view["players"] for one in each["battlefield"]}
        objects = [each["object"] for each in view["decision"]["options"] if each["object"]]
        page = [(each["seat"], power[each["id"]]) for each in objects]
        rows = fields["rows"]
        assert rows["power"][rows["marks"] & 1 == 1].tolist() == [size for _, size in page]
        found += page
        game.play("more")


def creatures_of(*seats):
    return [(seat, size + 1) for seat in seats for size in range(EACH)]


@pytest.mark.parametrize(
    ("preset", "players", "reached"), [("jyhad", 6, [0, 1, 5]), ("edh", 4, [0, 1, 2, 3])]
)
def test_every_creature_within_reach_can_be_targeted(preset, players, reached):
    game = crowded(preset, players)
    game.play("cast Murder")
    assert on_offer(game) == creatures_of(*reached)


@pytest.mark.parametrize(("preset", "players"), [("jyhad", 6), ("edh", 4)])
def test_every_creature_can_attack_and_every_one_of_the_defenders_can_block(preset, players):
    game = crowded(preset, players)
    game.pass_until("declare attackers")
    assert on_offer(game) == creatures_of(0)
    for move in ("more", "attack Tarpan", "choose player_1", "pass"):
        game.play(move)
    game.pass_until("declare blockers")
    assert on_offer(game) == creatures_of(1)
