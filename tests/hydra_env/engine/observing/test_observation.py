"""The observation, read through the published layout."""

import numpy as np
import pytest

from hydra_env.cards import terms
from hydra_env.core import actions, questions, steps
from hydra_env.engine.observing import observation
from tests.hydra_env.cards.oracle.cards import NAME, beast, spell
from tests.invariants import checks
from tests.scenario import after_casting, duel, new_game, player, setup


def test_seats_count_leftwards_from_the_observer():
    game = setup(
        {"life": 5}, player(hand=["Fog"], life=6), player(lands="UUR", life=7), max_turns=9
    )
    seen = game.layout.named(game.observe(1))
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
    game = setup({}, player(ogre, {"name": "Kitesail", "attached_to": "Gray Ogre"}, lands="UUU"))
    seen = game.observed_row(0, "Gray Ogre")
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
    assert game.observed_row(0, "Kitesail")["link"] == seen["index"] + 1
    assert game.observed_row(0, "Island")["count"] == 3


def test_each_row_action_is_the_object_in_that_row():
    game = new_game("weary", seed=2, deck=checks.WHOLE_POOL)
    for _ in checks.decisions(game, 2):
        seen = game.observed_rows(game.player)
        offered = [each for each in seen if each["marks"] & 1]
        moves = {action: move for move, action in game.moves().items() if action >= actions.ROW}
        assert [actions.ROW + each["index"] for each in offered] == list(moves)
        assert all(each["name"] in moves[actions.ROW + each["index"]] for each in offered)
        assert all(each["count"] > 0 for each in seen)


def test_the_decision_names_its_source_and_spells_link_to_their_targets():
    game = setup(player(hand=["Arc Trail"], lands="RR"), player("Tarpan"))
    game.play("cast Arc Trail", "target Tarpan")
    decision = game.observed(0, "decision")
    assert (decision["question"], decision["detail"]) == (questions.TARGET, 1)
    assert decision["source"] == game.observed_row(0, "Arc Trail")["index"] + 1
    assert game.observed_row(0, "Tarpan")["marks"] == 2
    game.play("target player_1")
    spell = game.observed_row(1, "Arc Trail")
    assert spell["link"] == game.observed_row(1, "Tarpan")["index"] + 1
    assert spell["link_2"] == -1
    assert spell["place"] == 1


def test_attackers_and_blockers_link_to_their_foes():
    game = setup(player("Tarpan"), player("Fog Bank"))
    game.declare_attackers("Tarpan")
    game.declare_blockers(("Fog Bank", "Tarpan"))
    assert game.observed_row(0, "Tarpan")["link"] == -2
    assert game.observed_row(0, "Fog Bank")["link"] == game.observed_row(0, "Tarpan")["index"] + 1


def test_hydra_shows_sleeves_and_exposed_tops():
    piles = {"main-land": ["Swamp"], "main-nonland": [{"name": "Shock", "exposed": True}, "Fog"]}
    game = setup({}, player(hand=["Tarpan", "Fog", "Island"]), preset="hydra", libraries=piles)
    libraries = game.observed(0, "libraries")
    assert (libraries["size"][:2], libraries["sleeve"][:2]) == ([1, 2], [3, 4])
    assert [game.card_names[card] for card in libraries["card"][:2]] == ["", "Shock"]
    unknown = [
        (each["colours"], each["types"], each["count"])
        for each in game.observed_rows(0)
        if not each["card"]
    ]
    assert unknown == [(terms.GREEN, 0, 2), (terms.BLUE, terms.LAND, 1)]


def test_what_a_seat_has_seen_stays_in_its_observation():
    game = setup(player("Swamp", hand=["Duress"]), player(hand=["Shock", "Tarpan"]))
    game.cast("Duress", "target player_1", "choose Shock")
    assert game.observed_row(0, "Tarpan")["zone"] == terms.HAND
    assert game.observed_row(0, "Tarpan")["seat"] == 1
    assert game.observed_row(1, "Tarpan")["marks"] == 4


def test_old_graveyard_cards_are_left_out_first_and_counted():
    graveyard = [name for name in checks.WHOLE_POOL if name != "Tarpan"][:100]
    game = setup({"graveyard": graveyard}, player("Tarpan"))
    assert [each["name"] for each in game.observed_rows(0)] == ["Tarpan", *graveyard[:-64:-1]]
    assert game.observed(0, "decision")["omitted"] == 37


def test_no_two_moves_look_the_same():
    for seed in range(4):
        game = new_game("weary", seed=seed, deck=checks.WHOLE_POOL, life=40)
        for _ in checks.decisions(game, seed):
            seen = game.observed_rows(game.player)
            linked = {each[link] - 1 for each in seen for link in ("link", "link_2")}
            looks = [
                tuple(value for field, value in each.items() if field not in ("index", "count"))
                for each in seen
                if each["marks"] & 1 and each["index"] not in linked
            ]
            assert len(set(looks)) == len(looks), str(game)


def test_card_features_have_a_row_for_each_number():
    game = new_game("hydra", seed=1)
    assert len(game.card_features) == len(game.card_names)
    assert not game.card_features[0].any()
    assert game.card_features[1:].any(axis=1).all()
    assert game.card_features.dtype == np.float32


def test_write_gives_each_rows_object_in_a_buffer_that_games_share():
    games = [setup(player("Tarpan", hand=["Fog"], lands="GG"), player("Craw Wurm")), setup()]
    buffer = bytearray(2 * games[0].layout.size)
    found = []
    for game in games:
        rows = observation.write(game.unwrapped.state, 0, buffer, 0)
        assert buffer == game.observe(0).tobytes()
        found.append([each.card.name for each in rows.objects[: rows.count]])
    assert found == [["Fog", "Tarpan", "Craw Wurm", "Forest"], []]


@pytest.mark.parametrize(
    ("text", "emblem", "value"),
    [
        ("It becomes day.", "Day and Night", 0),
        ("It becomes night.", "Day and Night", 1),
        ("The Ring tempts you. The Ring tempts you.", "The Ring", 2),
    ],
)
def test_an_emblem_has_the_number_that_it_stands_for(text, emblem, value):
    assert after_casting(spell(text)).observed_row(1, emblem)["value"] == value


@pytest.mark.parametrize(("move", "way"), [(f"cast {NAME}", 0), (f"cast {NAME} with evoke", 1)])
def test_a_spell_shows_the_way_in_which_it_was_cast(move, way):
    assert duel(hand=[beast("Evoke {G}")]).play(move).observed_row(1, NAME)["counters"] == way


def test_a_foretold_card_shows_that_it_has_a_note_and_no_more():
    game = duel(hand=[beast("Foretell {G}")]).activate(NAME)
    (row,) = game.observed_rows(1, zone=terms.EXILE)
    assert {key for key, value in row.items() if value} - {"name", "index"} == {
        "zone",
        "seat",
        "count",
        "mode",
    }


def test_an_ability_links_to_its_card_after_something_is_noted_on_that():
    card = beast(
        "{1}: Choose a color. Creatures you control gain protection from the chosen color until"
        " end of turn. Activate only if this card is in your graveyard."
    )
    game = setup(player(graveyard=[card], lands="WW"))
    game.play(f"activate {NAME}", f"activate {NAME}").answering_anything().resolve_top()
    (ability,) = game.observed_rows(0, zone=terms.STACK)
    (source,) = game.observed_rows(0, zone=terms.GRAVEYARD)
    assert ability["link_2"] == source["index"] + 1
