"""The observation, read through the published layout."""

import numpy as np

from hydra_env import new_game
from hydra_env.cards import terms
from hydra_env.core import actions, questions, steps
from tests.invariants import checks
from tests.table import attack, block, cast, lands, play, setup


def look(game, seat):
    return game.layout.named(game.observe(seat))


def rows(game, seat):
    seen = look(game, seat)
    found = [
        {field: int(values[row]) for field, values in seen["rows"].items()}
        for row in range(seen["decision"]["rows"])
    ]
    return [row | {"name": game.card_names[row["card"]], "row": at} for at, row in enumerate(found)]


def row(game, seat, name):
    (found,) = [each for each in rows(game, seat) if each["name"] == name]
    return found


def test_seats_count_leftwards_from_the_observer():
    game = setup(
        {"life": 5},
        {"life": 6, "hand": ["Fog"]},
        {"life": 7, "battlefield": lands("UUR")},
        max_turns=9,
    )
    seen = look(game, 1)
    assert seen["seats"]["life"].tolist() == [6, 7, 5]
    assert seen["seats"]["hand"].tolist() == [1, 0, 0]
    assert (seen["seats"]["mana"][1], seen["seats"]["colours"][1]) == (3, terms.BLUE | terms.RED)
    assert seen["seats"]["land_drops"].tolist() == [0, 0, 1]
    assert (seen["rules"]["players"], seen["rules"]["ask_always"]) == (3, 1)
    assert [
        seen["decision"][field] for field in ("active", "step", "turn", "turns_left", "question")
    ] == [*(2, steps.MAIN, 1, 8, questions.NOTHING)]


def test_a_row_holds_current_stats_and_twins_share_one():
    ogre = {"name": "Gray Ogre", "tapped": True, "damage": 1, "counters": {"+1/+1": 2}}
    game = setup(
        {}, {"battlefield": [ogre, {"name": "Kitesail", "attached_to": "Gray Ogre"}, *lands("UUU")]}
    )
    seen = row(game, 0, "Gray Ogre")
    expected = {
        "zone": terms.BATTLEFIELD,
        "seat": 1,
        "count": 1,
        "power": 5,
        "toughness": 4,
        "damage": 1,
    }
    expected |= {
        "counters": 2,
        "status": terms.TAPPED,
        "keywords_0": terms.FLYING,
        "colours": terms.RED,
    }
    assert {field: seen[field] for field in expected} == expected
    assert row(game, 0, "Kitesail")["link"] == seen["row"] + 1
    assert row(game, 0, "Island")["count"] == 3


def test_each_row_action_is_the_object_in_that_row():
    game = new_game("weary", seed=2, deck=checks.WHOLE_POOL)
    for _ in checks.decisions(game, 2):
        seen = rows(game, game.player)
        offered = [each for each in seen if each["marks"] & 1]
        moves = {action: move for move, action in game.moves().items() if action >= actions.ROW}
        assert [actions.ROW + each["row"] for each in offered] == list(moves)
        assert all(each["name"] in moves[actions.ROW + each["row"]] for each in offered)
        assert all(each["count"] > 0 for each in seen)


def test_the_decision_names_its_source_and_spells_link_to_their_targets():
    game = setup({"hand": ["Arc Trail"], "battlefield": lands("RR")}, {"battlefield": ["Tarpan"]})
    play(game, "cast Arc Trail", "target Tarpan")
    decision = look(game, 0)["decision"]
    assert (decision["question"], decision["detail"]) == (questions.TARGET, 1)
    assert decision["source"] == row(game, 0, "Arc Trail")["row"] + 1
    assert row(game, 0, "Tarpan")["marks"] == 2
    game.play("target player_1")
    spell = row(game, 1, "Arc Trail")
    assert (spell["link"], spell["link_2"], spell["place"]) == (
        row(game, 1, "Tarpan")["row"] + 1,
        -1,
        1,
    )


def test_attackers_and_blockers_link_to_their_foes():
    game = setup({"battlefield": ["Tarpan"]}, {"battlefield": ["Fog Bank"]})
    attack(game, "Tarpan")
    block(game, ("Fog Bank", "Tarpan"))
    assert row(game, 0, "Tarpan")["link"] == -2
    assert row(game, 0, "Fog Bank")["link"] == row(game, 0, "Tarpan")["row"] + 1


def test_hydra_shows_sleeves_and_exposed_tops():
    piles = {"main-land": ["Swamp"], "main-nonland": [{"name": "Shock", "exposed": True}, "Fog"]}
    game = setup({}, {"hand": ["Tarpan", "Fog", "Island"]}, preset="hydra", libraries=piles)
    libraries = look(game, 0)["libraries"]
    assert (libraries["size"][:2].tolist(), libraries["sleeve"][:2].tolist()) == ([1, 2], [3, 4])
    assert [game.card_names[card] for card in libraries["card"][:2]] == ["", "Shock"]
    unknown = [
        (each["colours"], each["types"], each["count"])
        for each in rows(game, 0)
        if not each["card"]
    ]
    assert unknown == [(terms.GREEN, 0, 2), (terms.BLUE, terms.LAND, 1)]


def test_what_a_seat_has_seen_stays_in_its_observation():
    game = setup({"hand": ["Duress"], "battlefield": ["Swamp"]}, {"hand": ["Shock", "Tarpan"]})
    cast(game, "Duress", "target player_1", "choose Shock")
    assert (row(game, 0, "Tarpan")["zone"], row(game, 0, "Tarpan")["seat"]) == (terms.HAND, 1)
    assert row(game, 1, "Tarpan")["marks"] == 4


def test_old_graveyard_cards_are_left_out_first_and_counted():
    graveyard = [name for name in checks.WHOLE_POOL if name != "Tarpan"][:100]
    game = setup({"graveyard": graveyard}, {"battlefield": ["Tarpan"]})
    assert [each["name"] for each in rows(game, 0)] == ["Tarpan", *graveyard[:-64:-1]]
    assert look(game, 0)["decision"]["omitted"] == 37


def test_no_two_moves_look_the_same():
    for seed in range(4):
        game = new_game("weary", seed=seed, deck=checks.WHOLE_POOL, life=40)
        for _ in checks.decisions(game, seed):
            seen = rows(game, game.player)
            linked = {each[link] - 1 for each in seen for link in ("link", "link_2")}
            looks = [
                tuple(value for field, value in each.items() if field not in ("row", "count"))
                for each in seen
                if each["marks"] & 1 and each["row"] not in linked
            ]
            assert len(set(looks)) == len(looks), str(game)


def test_card_features_have_a_row_for_each_number():
    game = new_game("hydra", seed=1)
    assert len(game.card_features) == len(game.card_names)
    assert not game.card_features[0].any()
    assert game.card_features[1:].any(axis=1).all()
    assert game.card_features.dtype == np.float32
