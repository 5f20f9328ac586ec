"""The rule text's opening example, move for move. Jack, Jim and Jane are seats 0, 1 and 2.

The text forgets to shuffle after Evolving Wilds, so it is played as two positions.
"""

from tests.scenario import player, setup


def tops(game):
    libraries = game.view(game.player)["libraries"]
    return libraries["main-land"]["top"]["sleeve"], libraries["main-nonland"]["top"]["sleeve"]


def backs(game, seat, viewer):
    return sorted(card["sleeve"] for card in game.view(viewer)["players"][seat]["hand"])


def test_until_evolving_wilds():
    game = setup(
        player(hand=["Evolving Wilds", "Island"]),
        player(hand=["Plains", "Plains"]),
        player(hand=["Plains", "Island"]),
        preset="hydra",
        ask="useful",
        step="draw",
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
    game.play("draw main-nonland", "play Island")

    assert (game.player, tops(game)) == (1, ("R", "W"))
    game.play("draw main-nonland", "play Plains", "cast Cathedral Sanctifier")
    assert game.life() == [20, 23, 20]

    assert (game.player, tops(game)) == (2, ("R", "B"))
    game.play("draw main-nonland", "play Island")
    assert game.hand(2) == ["Plains", "Duskmantle Prowler"]

    # Jack likes neither red card, and makes a colour call.
    assert (game.player, tops(game)) == (0, ("R", "R"))
    game.play("draw blue-nonland")
    assert game.hand(0) == ["Evolving Wilds", "Patagia Golem", "Fog Bank"]
    assert game.is_tapped("Island", 0)
    assert game.mana_pool(0) == ""
    game.play("play Evolving Wilds", "activate Evolving Wilds", "choose Island")
    assert game.battlefield(0) == ["Island", "Island"]
    assert game.graveyard(0) == ["Evolving Wilds"]


def test_from_janes_second_turn():
    game = setup(
        player("Island", "Island", hand=["Patagia Golem", "Fog Bank"]),
        player("Plains", "Plains", "Cathedral Sanctifier"),
        player("Island", hand=["Plains", "Duskmantle Prowler"]),
        preset="hydra",
        ask="useful",
        active=2,
        step="draw",
        libraries={
            "main-land": ["Mountain", "Forest"],
            "main-nonland": ["Juggernaut", *["Craw Wurm"] * 5],
        },
    )
    assert tops(game) == ("R", "C")
    game.play("draw main-nonland", "play Plains")

    game.play("draw main-nonland", "cast Fog Bank")
    assert "Fog Bank" in game.battlefield(0)

    game.play("draw main-land", "attack Cathedral Sanctifier", "choose player_2")
    assert game.hand(1) == ["Mountain"]
    assert game.life() == [20, 20, 19]

    # Jane has no black source, so white and blue make a combined call.
    assert (game.player, tops(game)[0]) == (2, "G")
    game.play("draw black-land")
    assert all(land["tapped"] for land in game.seat(2)["battlefield"])
    assert game.mana_pool(2) == ""
    assert "Swamp" in game.hand(2)

    # She drew a land, so her turn passes without playing it. She plays it on her next.
    assert game.player == 0
    game.play("draw main-nonland", "draw main-nonland", "play Mountain", "pass")
    game.play("draw main-nonland", "play Swamp")
    assert game.battlefield(2) == ["Island", "Plains", "Swamp"]
