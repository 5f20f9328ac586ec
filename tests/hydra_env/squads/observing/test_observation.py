"""What the squad game writes into the observation layout."""

import random

import numpy as np
import pytest

import hydra_env
from hydra_env.cards import terms
from hydra_env.cards.features import FEATURE_NAMES
from hydra_env.core import actions
from hydra_env.squads.cards.pool import SINGLES
from tests.invariants import checks
from tests.invariants.squads import rich_squad_position
from tests.presets import SQUAD_PRESETS
from tests.scenario import Scenario, lands, player
from tests.scenario.squads import first_edition, new_game, side_up, towns

SQUAD, IN_FRONT, IN_BACK, TOWN, FRONT_ZONE, BACK_ZONE, UNIT = range(1, 8)


def link_to(row):
    return row["index"] + 1


def test_a_squad_has_a_row_of_sums_and_a_row_for_each_run_of_units():
    squad = {"name": "Flyer+Brute+Brute", "shields": 2, "tapped": True}
    game = first_edition(player("Wolf"), player(squad))
    (row,) = game.observed_rows(0, piece=SQUAD, seat=1)
    assert (row["name"], row["power"], row["toughness"], row["value"]) == ("Flyer", 5, 3, 3)
    assert (row["keywords_0"], row["colours"]) == (terms.FLYING, terms.BLUE | terms.GREEN)
    assert (row["status"], row["shield"]) == (terms.TAPPED, 2)
    units = [
        (u["name"], u["place"], u["count"], u["link"]) for u in game.observed_rows(0, piece=UNIT)
    ]
    assert units == [("Flyer", 1, 1, link_to(row)), ("Brute", 2, 2, link_to(row))]


def test_a_squad_has_a_row_for_each_verb_and_is_counted_once():
    seat = player("Island", "Scholar", "Scholar")
    game = first_edition(seat, {})
    offered = game.observed_rows(0, marks=1)
    assert [(row["mode"], row["count"]) for row in offered] == [(3, 2), (4, 0)]
    assert game.moves()["activate Scholar"] == actions.ROW + offered[1]["index"]


def test_squads_link_to_their_towns_and_lands_and_zones_to_their_squads():
    board = [
        "Forest",
        {"name": "Brute", "zone": "town-2-back"},
        {"name": "Troll", "zone": "Forest"},
    ]
    game = towns(player(*board), {})
    game.play("move Troll")
    (town,), (forest,) = (
        game.observed_rows(0, piece=TOWN, seat=0, place=2),
        game.observed_rows(0, name="Forest"),
    )
    (brute,), (troll,) = game.observed_rows(0, piece=IN_BACK), game.observed_rows(0, piece=SQUAD)
    assert (town["value"], brute["link"], troll["link"]) == (12, link_to(town), link_to(forest))
    (zone,) = game.observed_rows(0, piece=BACK_ZONE, place=2)
    assert (zone["link"], zone["link_2"]) == (link_to(town), link_to(brute))
    assert game.observed(0, "decision")["source"] == link_to(troll)


def test_the_other_hand_shows_only_its_backs():
    def game(*names):
        hand = [{"name": name, "pile": "pile-2"} for name in names[:2]]
        seat = player(hand=hand, side_up=[names[2]])
        return side_up(player("Brute"), seat)

    first, second = game("Flyer", "Island", "Raider"), game("Troll", "Troll", "Swamp")
    assert np.array_equal(first.observe(0), second.observe(0))
    backs = [(r["value"], r["count"], r["status"]) for r in first.observed_rows(0, zone=terms.HAND)]
    assert backs == [(2, 2, 0), (1, 1, terms.TAPPED)]
    assert [row["name"] for row in first.observed_rows(1, status=terms.TAPPED)] == ["Raider"]
    seats = first.layout.named(first.observe(0))["seats"]
    assert (seats["life"].tolist(), seats["hand"].tolist()) == ([0, 2], [0, 3])


def test_own_piles_come_first_with_the_colours_of_their_lands():
    deck = {"pile-1": {"Forest": 9}, "pile-2": {"Island": 3, "Swamp": 3}, "pile-3": {"Troll": 21}}
    other = {"pile-1": {"Plains": 34}, "pile-2": {"Mountain": 1}, "pile-3": {"Island": 1}}
    game = new_game("squads-side-up", decks=[deck, other])
    libraries = game.layout.named(game.observe(1))["libraries"]
    assert libraries["size"][:7].tolist() == [34, 1, 1, 9, 6, 21, 0]
    assert libraries["sleeve"][:6].tolist() == [1, 4, 2, 5, 7, 6]


def test_what_finds_no_row_is_counted():
    squads = [{"name": "Brute", "shields": count} for count in range(120)]
    game = first_edition(player(*squads), player(hand=["Wolf"] * 3))
    decision = game.layout.named(game.observe(0))["decision"]
    assert (decision["rows"], decision["omitted"]) == (96, 120 - 96 + 3)


@pytest.mark.parametrize("preset", SQUAD_PRESETS)
def test_the_rows_count_every_piece_and_the_offered_ones_are_the_moves(preset):
    game = Scenario(
        rich_squad_position(random.Random(1), preset, lands("WUBRG"), patrol=True, max_turns=6)
    )
    for _ in checks.decisions(game, 1):
        seat = game.player
        view, found = game.view(seat), game.observed_rows(seat)
        options = [each for each in view["decision"]["options"] if each["action"] >= actions.ROW]
        assert [row["marks"] for row in found] == [at < len(options) for at in range(len(found))]
        for option, row in zip(options, found, strict=False):
            assert option["object"]["name"].startswith(row["name"])
        for number, part in enumerate(view["players"]):
            own = [row for row in found if row["seat"] == number ^ seat and row["piece"] < TOWN]
            sizes = {
                terms.HAND: len(part["hand"] + part["side_up"]),
                terms.BATTLEFIELD: len(part["battlefield"]),
                terms.GRAVEYARD: len(part["graveyard"]),
            }
            assert {z: sum(r["count"] for r in own if r["zone"] == z) for z in sizes} == sizes


def test_features_tell_every_card_apart():
    game = hydra_env.position("squads-towns")
    table = dict(zip(game.card_names, game.card_features, strict=True))
    assert len({table[name].tobytes() for name in SINGLES}) == len(SINGLES)
    assert not table[""].any()
    named = {FEATURE_NAMES[at] for at in np.flatnonzero(table["Razer"])}
    assert {"is: red", "does: destroy", "aims: land"} <= named
