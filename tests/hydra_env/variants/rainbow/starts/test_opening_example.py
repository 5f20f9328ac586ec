"""The rule text's opening example, move for move. Jack, Jim and Jane are seats 0, 1 and 2.

The text forgets to shuffle after Evolving Wilds, so it is played as two positions.
"""

from hydra_env import position
from tests.table import life, permanent, play, player, zone


def tops(game):
    libraries = game.view(game.player)["libraries"]
    return libraries["main-land"]["top"]["sleeve"], libraries["main-nonland"]["top"]["sleeve"]


def backs(game, seat, viewer):
    return sorted(card["sleeve"] for card in game.view(viewer)["players"][seat]["hand"])


def test_until_evolving_wilds():
    game = position(
        "hydra",
        step="draw",
        seats=[
            {"hand": ["Evolving Wilds", "Island"]},
            {"hand": ["Plains", "Plains"]},
            {"hand": ["Plains", "Island"]},
        ],
        libraries={
            "main-land": ["Mountain", "Island"],
            "main-nonland": [
                "Patagia Golem",
                "Cathedral Sanctifier",
                "Duskmantle Prowler",
                "Shock",
            ],
            "blue-nonland": ["Fog Bank"],
        },
    )
    assert [backs(game, seat, (seat + 1) % 3) for seat in range(3)] == [
        ["C", "U"],
        ["W", "W"],
        ["U", "W"],
    ]

    # Jack has no mana, so only the main libraries are open to him.
    assert (list(game.moves()), tops(game)) == (["draw main-land", "draw main-nonland"], ("R", "C"))
    play(game, "draw main-nonland", "play Island")

    assert (game.player, tops(game)) == (1, ("R", "W"))
    play(game, "draw main-nonland", "play Plains", "cast Cathedral Sanctifier")
    assert life(game) == [20, 23, 20]

    assert (game.player, tops(game)) == (2, ("R", "B"))
    play(game, "draw main-nonland", "play Island")
    assert zone(game, 2, "hand") == ["Plains", "Duskmantle Prowler"]

    # Jack likes neither red card, and makes a colour call.
    assert (game.player, tops(game)) == (0, ("R", "R"))
    game.play("draw blue-nonland")
    assert zone(game, 0, "hand") == ["Evolving Wilds", "Patagia Golem", "Fog Bank"]
    assert permanent(game, "Island", 0)["tapped"]
    assert player(game, 0)["pool"] == ""
    play(game, "play Evolving Wilds", "activate Evolving Wilds", "choose Island")
    assert zone(game, 0, "battlefield") == ["Island", "Island"]
    assert zone(game, 0, "graveyard") == ["Evolving Wilds"]


def test_from_janes_second_turn():
    game = position(
        "hydra",
        active=2,
        step="draw",
        seats=[
            {"hand": ["Patagia Golem", "Fog Bank"], "battlefield": ["Island", "Island"]},
            {"battlefield": ["Plains", "Plains", "Cathedral Sanctifier"]},
            {"hand": ["Plains", "Duskmantle Prowler"], "battlefield": ["Island"]},
        ],
        libraries={
            "main-land": ["Mountain", "Forest"],
            "main-nonland": ["Juggernaut", *["Craw Wurm"] * 5],
        },
    )
    assert tops(game) == ("R", "C")
    play(game, "draw main-nonland", "play Plains")

    play(game, "draw main-nonland", "cast Fog Bank")
    assert "Fog Bank" in zone(game, 0, "battlefield")

    play(game, "draw main-land", "attack Cathedral Sanctifier", "choose player_2")
    assert zone(game, 1, "hand") == ["Mountain"]
    assert life(game) == [20, 20, 19]

    # Jane has no black source, so white and blue make a combined call.
    assert (game.player, tops(game)[0]) == (2, "G")
    game.play("draw black-land")
    assert all(land["tapped"] for land in player(game, 2)["battlefield"])
    assert player(game, 2)["pool"] == ""
    assert "Swamp" in zone(game, 2, "hand")

    # She drew a land, so her turn passes without playing it. She plays it on her next.
    assert game.player == 0
    play(game, "draw main-nonland", "draw main-nonland", "play Mountain", "pass")
    play(game, "draw main-nonland", "play Swamp")
    assert zone(game, 2, "battlefield") == ["Island", "Plains", "Swamp"]
