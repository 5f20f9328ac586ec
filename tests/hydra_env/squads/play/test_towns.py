"""The towns edition: zones, moving, and what happens to towns."""

import pytest

import hydra_env
from tests.hydra_env.squads.table import (
    ONLY_PLAINS,
    at,
    attack,
    choices_after,
    end_turn,
    is_tapped,
    offered,
    pile_sizes,
    seat,
    squads,
    tapped,
    towns,
    winner,
)
from tests.table import asked, life, permanent, play, zone

ZONES = [f"town-{town}-{side}" for town in "123" for side in ("back", "front")]
NO_TOWNS = {"town-1": [], "town-2": [], "town-3": []}
HAND = ["Brute", "Flyer", "Island", "Sentry"]


def test_a_unit_goes_to_a_free_zone_of_a_standing_town():
    game = towns(seat(at("town-1-back", "Troll"), mana="G", hand=["Brute"], piles={"town-2": []}))
    assert choices_after(game, "cast Brute") == ["town-1-front", "town-3-back", "town-3-front"]


def test_a_unit_comes_in_tapped_and_draws_from_its_town():
    game = towns(seat(mana="G", hand=["Brute"], piles={"town-2": ["Flyer", "Island"]}))
    play(game, "cast Brute", "choose town-2-back")
    assert (permanent(game, "Brute")["zone"], list(game.moves())) == ("town-2-back", ["pass"])
    assert (zone(game, 0, "hand"), pile_sizes(game, 0)) == (["Flyer"], [12, 1, 12])


def test_a_turns_units_stay_apart_and_only_the_one_with_haste_is_ready():
    game = towns(seat(mana="RG", hand=["Raider", "Brute"]))
    play(game, "cast Raider", "choose town-1-front", "cast Brute", "choose town-1-back")
    assert squads(game, 0) == ["Brute", "Raider"]
    assert offered(game, "attack") == offered(game, "move") == ["Raider"]


def test_with_no_free_zone_only_spells_and_reinforcements_can_be_played():
    game = towns(seat(*["Sentry"] * 6, mana="GR", hand=["Brute", "Blast", "Pack Wolf"]))
    assert offered(game, "cast") == ["Blast", "Pack Wolf"]


def test_a_reinforcement_draws_from_its_squads_town():
    game = towns(seat(at("town-3-back", "Brute"), mana="G", hand=["Pack Wolf"]))
    play(game, "cast Pack Wolf", "colour G", "choose Brute")
    assert (pile_sizes(game, 0), offered(game, "attack")) == ([12, 12, 11], ["Brute+Pack Wolf"])


def test_a_reinforcement_on_a_land_draws_from_any_town():
    game = towns(seat(at("Forest", "Brute"), mana="G", hand=["Pack Wolf"]))
    play(game, "cast Pack Wolf", "colour G", "choose Brute")
    assert offered(game, "draw") == ["town-1", "town-2", "town-3"]


def test_a_reinforcement_with_no_squad_takes_a_zone():
    game = towns(seat(mana="G", hand=["Pack Wolf"]))
    assert choices_after(game, "cast Pack Wolf", "colour G") == ZONES


def test_only_the_first_players_first_turn_draws_nothing_for_units_and_spells():
    hands = [seat(mana="GR", hand=["Brute", "Blast"] * 2)] * 2
    game = hydra_env.position(
        "squads-towns", step="main", ask="always", decks=ONLY_PLAINS, seats=hands
    )
    play(game, "cast Brute", "choose town-1-front", "cast Blast")
    assert (asked(game), life(game)) == ("action", [2, 4])
    for _ in ("seat 1", "seat 0"):
        end_turn(game)
        play(game, "cast Brute", "choose town-1-back", "cast Blast", "draw town-2")
    assert pile_sizes(game, 0) == pile_sizes(game, 1) == [11, 11, 12]


def test_a_squad_moves_to_any_other_town_zone_or_a_land_of_its_colours():
    mine = seat(at("town-1-back", "Brute+Flyer"), mana="GGUR", piles={"town-3": []})
    game = towns(mine, seat(mana="G"))
    assert choices_after(game, "move Brute+Flyer") == ["Forest", "Island", *ZONES[1:4]]


def test_a_colourless_squad_moves_only_among_towns():
    game = towns(seat(at("town-1-back", "Pack Wolf"), mana="WUBRG"))
    assert choices_after(game, "move Pack Wolf") == ZONES[1:]


def test_moving_taps_the_squad_and_not_the_land():
    game = towns(seat("Brute", mana="G"))
    play(game, "move Brute", "choose Forest")
    assert permanent(game, "Brute")["land"] == permanent(game, "Forest")["id"]
    assert (is_tapped(game, "Forest"), list(game.moves())) == (False, ["pass"])


def test_moving_frees_the_zone_for_a_new_unit():
    game = towns(seat("Brute", "Flyer", mana="G", hand=["Troll"]), piles=1)
    assert offered(game, "cast") == []
    play(game, "move Brute", "choose Forest")
    assert choices_after(game, "cast Troll") == ["town-1-front"]


def test_the_mover_goes_on_top_and_the_united_squad_is_tapped_with_all_the_shields():
    mover, resident = (
        at("town-1-back", "Brute+Flyer", shields=1),
        at("town-2-front", "Sentry+Troll"),
    )
    game = towns(seat(mover, resident | {"shields": 2}))
    play(game, "move Brute+Flyer", "choose town-2-front")
    assert squads(game, 0) == ["Brute+Flyer+Sentry+Troll"]
    united = permanent(game, "Brute+Flyer+Sentry+Troll")
    assert (united["zone"], united["tapped"], united["shields"]) == ("town-2-front", True, 3)
    assert (united["power"], united["toughness"], united["colours"]) == (5, 6, "WUG")


def test_the_mover_becomes_the_hero():
    game = towns(seat("Scholar", at("town-2-back", "Binder"), mana="U"))
    play(game, "move Scholar", "choose town-2-back")
    end_turn(game)
    end_turn(game)
    game.play("activate Scholar+Binder")
    assert asked(game) == "draw"


def test_an_occupied_land_and_an_empty_one_are_different_zones():
    game = towns(seat(at("Forest", "Troll"), "Brute", mana="GGG"))
    game.play("move Brute")
    options = game.view(0)["decision"]["options"]
    forests = {each["move"]: each["text"] for each in options if "Forest" in each["move"]}
    assert forests == {"choose Forest": "with Troll", "choose Forest #2": ""}


def test_without_towns_a_squad_moves_only_if_another_land_takes_it():
    mine = seat(at("Forest", "Brute"), at("Island", "Flyer"), mana="GUU", piles=NO_TOWNS)
    game = towns(mine)
    assert offered(game, "move") == ["Flyer"]
    assert choices_after(game, "move Flyer") == ["Island"]


def raid(foe, squad="Brute+Flyer", whom="player_1 town-1", **options):
    """A flying attack, for 3 unless another squad is named."""
    game = towns(seat(squad, mana="U"), foe, **options)
    attack(game, squad, whom, by="Island")
    return game


def test_damage_to_a_town_shows_its_top_cards_to_both_players():
    game = raid(seat(hand=2, piles={"town-1": HAND}))
    for viewer in (0, 1):
        graveyard = game.view(viewer)["players"][1]["graveyard"]
        assert [card["name"] for card in graveyard] == HAND[:3]
    assert (pile_sizes(game, 1), life(game)) == ([1, 12, 12], [0, 2])


def test_a_town_falls_with_its_last_card_and_takes_both_its_squads_along():
    pieces = [at("town-1-front", "Horror"), at("town-1-back", "Troll", shields=1), "Sentry"]
    game = raid(seat(*pieces, at("Forest", "Brute"), mana="G", piles={"town-1": HAND[:3]}))
    assert (squads(game, 1), game.is_over) == (["Brute", "Sentry"], False)
    assert {"Horror", "Troll"} < set(zone(game, 1, "graveyard"))


def test_damage_beyond_a_town_is_discarded_at_random():
    kept = set()
    for seed in range(24):
        game = raid(seat(hand=HAND, piles={"town-1": ["Swamp"]}), seed=seed)
        assert (game.player, life(game), pile_sizes(game, 1)) == (0, [0, 2], [0, 12, 12])
        assert sorted(zone(game, 1, "hand") + zone(game, 1, "graveyard")) == [*HAND, "Swamp"]
        kept.add(frozenset(zone(game, 1, "hand")))
    assert len(kept) > 3


@pytest.mark.parametrize(("hand", "won_by"), [(2, None), (1, 0)])
def test_a_point_more_than_the_town_and_the_hand_loses_whatever_other_towns_hold(hand, won_by):
    assert winner(raid(seat(hand=hand, piles={"town-1": ["Swamp"]}))) == won_by


@pytest.mark.parametrize(("hand", "won_by"), [(3, None), (2, 0)])
def test_a_player_without_towns_is_attacked_directly(hand, won_by):
    game = raid(seat(hand=hand, piles=NO_TOWNS), whom="player_1")
    assert (winner(game), zone(game, 1, "side_up")) == (won_by, [])


def test_drawing_a_towns_last_card_kills_even_the_unit_that_drew_it():
    game = towns(seat("Troll", mana="G", hand=["Brute"], piles={"town-1": ["Flyer"]}))
    play(game, "cast Brute", "choose town-1-back")
    assert (squads(game, 0), zone(game, 0, "hand")) == ([], ["Flyer"])


def test_a_scholar_can_draw_its_own_town_away():
    game = towns(seat("Scholar", "Brute", mana="U", piles={"town-1": ["Flyer"]}))
    play(game, "activate Scholar", "draw town-1")
    assert squads(game, 0) == ["Brute"]


def test_drawing_with_no_town_left_does_nothing():
    game = towns(seat(at("Island", "Scholar"), mana="UR", hand=["Blast", "Flyer"], piles=NO_TOWNS))
    assert (offered(game, "cast"), offered(game, "activate")) == (["Blast"], [])
    game.play("cast Blast")
    assert (asked(game), zone(game, 0, "hand")) == ("action", ["Flyer"])


@pytest.mark.parametrize(("forest", "left"), [("Forest", []), ("Forest #2", ["Phantom+Troll"])])
def test_a_destroyed_land_kills_the_squad_on_it_even_with_shroud(forest, left):
    foe = seat(tapped("Phantom+Troll", zone="Forest", shields=1), mana="GG")
    game = towns(seat("Razer", mana="R"), foe)
    play(game, "activate Razer", f"target {forest}")
    assert squads(game, 1) == left
