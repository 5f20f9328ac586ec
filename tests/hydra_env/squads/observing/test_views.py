"""What each seat's view shows and hides."""

import json

import pytest

from tests.scenario import player, tapped
from tests.scenario.squads import first_edition, in_zone, side_up, towns


def held(name, pile):
    return {"name": name, "pile": f"pile-{pile}"}


def names(cards):
    return [card["name"] for card in cards]


@pytest.mark.parametrize("part", ["hand", "side_up"])
def test_a_hand_is_seen_by_its_owner_and_only_its_backs_by_the_other(part):
    game = side_up(player(), {part: [held("Brute", 3), held("Island", 1)]})
    own, other, whole = (game.view(viewer)["players"][1][part] for viewer in (1, 0, None))
    assert names(own) == names(whole) == ["Brute", "Island"]
    assert [(card["name"], card["land"], card["pile"]) for card in other] == [
        (None, None, "pile-1"),
        (None, None, "pile-3"),
    ]


def test_the_other_player_sees_which_pile_a_card_is_drawn_from():
    game = side_up(player(hand=["Brute"], lands="G"))
    game.play("cast Brute", "draw pile-2")
    assert [card["pile"] for card in game.view(1)["players"][0]["hand"]] == ["pile-2"]


@pytest.mark.parametrize("viewer", [0, 1])
def test_neither_player_sees_into_a_pile(viewer):
    game = first_edition(player(library=["Brute", "Flyer"]))
    pile = game.view(viewer)["players"][0]["piles"]["pile-1"]
    assert (pile["size"], pile["known"], pile["top"]["name"]) == (2, [], None)
    assert names(game.view(None)["players"][0]["piles"]["pile-1"]["known"]) == ["Brute", "Flyer"]


def test_hidden_cards_and_their_order_make_no_difference_to_a_view_or_its_text():
    def table(hand, turned, pile):
        foe = player("Sentry", hand=hand, side_up=[turned], piles={"pile-2": pile})
        return side_up(player("Brute", hand=["Troll"], piles={"pile-1": pile}), foe)

    one = table([held("Flyer", 1), held("Island", 2)], "Raider", ["Horror", "Swamp"])
    other = table([held("Hexer", 2), held("Druid", 1)], "Forest", ["Mountain", "Binder"])
    assert (one.view(0), one.render(0)) == (other.view(0), other.render(0))
    assert one.view(1) != other.view(1)
    assert one.render(1) != other.render(1)


def test_only_the_seat_that_is_asked_sees_the_decision():
    game = first_edition(player("Brute"), player(hand=["Flyer", "Island", "Raider"]))
    assert (game.view(0)["decision"]["kind"], game.view(1)["decision"]) == ("action", None)
    game.attack("Brute", "player_1")
    assert (game.view(0)["decision"], game.view(1)["decision"]["kind"]) == (None, "discard")
    assert "Flyer" not in json.dumps(game.view(0)) + game.render(0)


def test_a_unit_is_hidden_until_it_has_its_place():
    game = towns(player(hand=["Brute"], lands="G"))
    game.play("cast Brute")
    assert "Brute" not in json.dumps(game.view(1))
    game.play("choose town-1-front")
    assert "Brute" in json.dumps(game.view(1))


def test_the_table_the_graveyards_and_the_stack_are_public():
    mine = player(
        in_zone("Forest", "Troll+Flyer", damage=1, shields=2), lands="G", graveyard=["Hex"]
    )
    game = towns(mine, player(tapped("Sentry"), hand=2), stack=["Blast"])
    whole = game.view(None)
    for viewer in (0, 1):
        view = game.view(viewer)
        assert view["stack"] == whole["stack"]
        for seen, known in zip(view["players"], whole["players"], strict=True):
            for key in ("life", "battlefield", "graveyard"):
                assert seen[key] == known[key]
    text = game.render(1)
    assert "Troll+Flyer 2/3 (flying; regeneration; damage 1; shields 2; at Forest)" in text
    assert "Blast (player_0)" in text


def test_a_view_and_its_text_give_the_result():
    game = first_edition(player("Brute"))
    game.attack("Brute", "player_1")
    view = game.view(1)
    assert (view["over"], view["returns"], view["decision"]) == (True, [1.0, -1.0], None)
    assert [each["out"] for each in view["players"]] == [False, True]
    assert game.render(1).endswith("Won by player_0.")


def test_the_options_say_what_a_card_or_an_ability_does():
    game = first_edition(player("Binder", hand=["Flyer", "Scholar"], lands="U"))
    notes = {each["move"]: each["text"] for each in game.view(0)["decision"]["options"]}
    assert notes["cast Flyer"] == "{U} 1/1 flying"
    assert notes["cast Scholar"] == "{U} 1/1 with {U}: Draw a card."
    assert notes["activate Binder"] == "Tap a squad."
