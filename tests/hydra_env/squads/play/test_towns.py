"""The towns edition: zones, moving, and what happens to towns."""

import pytest

from tests.scenario import player, tapped
from tests.scenario.squads import in_zone, towns

ZONES = [f"town-{town}-{side}" for town in "123" for side in ("back", "front")]
NO_TOWNS = {"town-1": [], "town-2": [], "town-3": []}
HAND = ["Brute", "Flyer", "Island", "Sentry"]


def test_a_unit_goes_to_a_free_zone_of_a_standing_town():
    game = towns(
        player(in_zone("town-1-back", "Troll"), hand=["Brute"], lands="G", piles={"town-2": []})
    )
    assert game.offered_after("cast Brute") == {"town-1-front", "town-3-back", "town-3-front"}


def test_a_unit_comes_in_tapped_and_draws_from_its_town():
    game = towns(player(hand=["Brute"], lands="G", piles={"town-2": ["Flyer", "Island"]}))
    game.play("cast Brute", "choose town-2-back")
    assert (game.permanent("Brute")["zone"], list(game.moves())) == ("town-2-back", ["pass"])
    assert (game.hand(0), game.pile_sizes(0)) == (["Flyer"], [12, 1, 12])


def test_a_turns_units_stay_apart_and_only_the_one_with_haste_is_ready():
    game = towns(player(hand=["Raider", "Brute"], lands="RG"))
    game.play("cast Raider", "choose town-1-front", "cast Brute", "choose town-1-back")
    assert game.squads(0) == ["Brute", "Raider"]
    assert game.offered("attack") == game.offered("move") == {"Raider"}


def test_with_no_free_zone_only_spells_and_reinforcements_can_be_played():
    game = towns(player(*["Sentry"] * 6, hand=["Brute", "Blast", "Pack Wolf"], lands="GR"))
    assert game.offered("cast") == {"Blast", "Pack Wolf"}


def test_a_reinforcement_draws_from_its_squads_town():
    game = towns(player(in_zone("town-3-back", "Brute"), hand=["Pack Wolf"], lands="G"))
    game.play("cast Pack Wolf", "colour G", "choose Brute")
    assert (game.pile_sizes(0), game.offered("attack")) == ([12, 12, 11], {"Brute+Pack Wolf"})


def test_a_reinforcement_on_a_land_draws_from_any_town():
    game = towns(player(in_zone("Forest", "Brute"), hand=["Pack Wolf"], lands="G"))
    game.play("cast Pack Wolf", "colour G", "choose Brute")
    assert game.offered("draw") == {"town-1", "town-2", "town-3"}


def test_a_reinforcement_with_no_squad_takes_a_zone():
    game = towns(player(hand=["Pack Wolf"], lands="G"))
    assert game.offered_after("cast Pack Wolf", "colour G") == set(ZONES)


def test_only_the_first_players_first_turn_draws_nothing_for_units_and_spells():
    hands = [player(hand=["Brute", "Blast"] * 2, lands="GR")] * 2
    game = towns(*hands, first_player_draws=False)
    game.play("cast Brute", "choose town-1-front", "cast Blast")
    assert (game.asked(), game.life()) == ("action", [2, 4])
    for _ in ("seat 1", "seat 0"):
        game.next_turn()
        game.play("cast Brute", "choose town-1-back", "cast Blast", "draw town-2")
    assert game.pile_sizes(0) == game.pile_sizes(1) == [11, 11, 12]


def test_a_squad_moves_to_any_other_town_zone_or_a_land_of_its_colours():
    mine = player(in_zone("town-1-back", "Brute+Flyer"), lands="GGUR", piles={"town-3": []})
    game = towns(mine, player(lands="G"))
    assert game.offered_after("move Brute+Flyer") == {"Forest", "Island", *ZONES[1:4]}


def test_a_colourless_squad_moves_only_among_towns():
    game = towns(player(in_zone("town-1-back", "Pack Wolf"), lands="WUBRG"))
    assert game.offered_after("move Pack Wolf") == set(ZONES[1:])


def test_moving_taps_the_squad_and_not_the_land():
    game = towns(player("Brute", lands="G"))
    game.play("move Brute", "choose Forest")
    assert game.permanent("Brute")["land"] == game.permanent("Forest")["id"]
    assert (game.is_tapped("Forest"), list(game.moves())) == (False, ["pass"])


def test_moving_frees_the_zone_for_a_new_unit():
    game = towns(player("Brute", "Flyer", hand=["Troll"], lands="G"), piles=1)
    assert game.offered("cast") == set()
    game.play("move Brute", "choose Forest")
    assert game.offered_after("cast Troll") == {"town-1-front"}


def test_the_mover_goes_on_top_and_the_united_squad_is_tapped_with_all_the_shields():
    mover, resident = (
        in_zone("town-1-back", "Brute+Flyer", shields=1),
        in_zone("town-2-front", "Sentry+Troll"),
    )
    game = towns(player(mover, resident | {"shields": 2}))
    game.play("move Brute+Flyer", "choose town-2-front")
    assert game.squads(0) == ["Brute+Flyer+Sentry+Troll"]
    united = game.permanent("Brute+Flyer+Sentry+Troll")
    assert (united["zone"], united["tapped"], united["shields"]) == ("town-2-front", True, 3)
    assert (united["power"], united["toughness"], united["colours"]) == (5, 6, "WUG")


def test_the_mover_becomes_the_hero():
    game = towns(player("Scholar", in_zone("town-2-back", "Binder"), lands="U"))
    game.play("move Scholar", "choose town-2-back")
    game.next_turn()
    game.next_turn()
    game.play("activate Scholar+Binder")
    assert game.asked() == "draw"


def test_an_occupied_land_and_an_empty_one_are_different_zones():
    game = towns(player(in_zone("Forest", "Troll"), "Brute", lands="GGG"))
    game.play("move Brute")
    options = game.view(0)["decision"]["options"]
    forests = {each["move"]: each["text"] for each in options if "Forest" in each["move"]}
    assert forests == {"choose Forest": "with Troll", "choose Forest #2": ""}


def test_without_towns_a_squad_moves_only_if_another_land_takes_it():
    mine = player(
        in_zone("Forest", "Brute"), in_zone("Island", "Flyer"), lands="GUU", piles=NO_TOWNS
    )
    game = towns(mine)
    assert game.offered("move") == {"Flyer"}
    assert game.offered_after("move Flyer") == {"Island"}


def raid(foe, squad="Brute+Flyer", whom="player_1 town-1", **options):
    """A flying attack, for 3 unless another squad is named."""
    game = towns(player(squad, lands="U"), foe, **options)
    game.attack(squad, whom, land="Island")
    return game


def test_damage_to_a_town_shows_its_top_cards_to_both_players():
    game = raid(player(hand=2, piles={"town-1": HAND}))
    for viewer in (0, 1):
        graveyard = game.view(viewer)["players"][1]["graveyard"]
        assert [card["name"] for card in graveyard] == HAND[:3]
    assert (game.pile_sizes(1), game.life()) == ([1, 12, 12], [0, 2])


def test_a_town_falls_with_its_last_card_and_takes_both_its_squads_along():
    pieces = [
        in_zone("town-1-front", "Horror"),
        in_zone("town-1-back", "Troll", shields=1),
        "Sentry",
    ]
    game = raid(player(*pieces, in_zone("Forest", "Brute"), lands="G", piles={"town-1": HAND[:3]}))
    assert (game.squads(1), game.is_over) == (["Brute", "Sentry"], False)
    assert {"Horror", "Troll"} < set(game.graveyard(1))


def test_damage_beyond_a_town_is_discarded_at_random():
    kept = set()
    for seed in range(24):
        game = raid(player(hand=HAND, piles={"town-1": ["Swamp"]}), seed=seed)
        assert (game.player, game.life(), game.pile_sizes(1)) == (0, [0, 2], [0, 12, 12])
        assert sorted(game.hand(1) + game.graveyard(1)) == [*HAND, "Swamp"]
        kept.add(frozenset(game.hand(1)))
    assert len(kept) > 3


@pytest.mark.parametrize(("hand", "winners"), [(2, []), (1, [0])])
def test_a_point_more_than_the_town_and_the_hand_loses_whatever_other_towns_hold(hand, winners):
    assert raid(player(hand=hand, piles={"town-1": ["Swamp"]})).winners() == winners


@pytest.mark.parametrize(("hand", "winners"), [(3, []), (2, [0])])
def test_a_player_without_towns_is_attacked_directly(hand, winners):
    game = raid(player(hand=hand, piles=NO_TOWNS), whom="player_1")
    assert (game.winners(), game.zone(1, "side_up")) == (winners, [])


def test_drawing_a_towns_last_card_kills_even_the_unit_that_drew_it():
    game = towns(player("Troll", hand=["Brute"], lands="G", piles={"town-1": ["Flyer"]}))
    game.play("cast Brute", "choose town-1-back")
    assert (game.squads(0), game.hand(0)) == ([], ["Flyer"])


def test_a_scholar_can_draw_its_own_town_away():
    game = towns(player("Scholar", "Brute", lands="U", piles={"town-1": ["Flyer"]}))
    game.play("activate Scholar", "draw town-1")
    assert game.squads(0) == ["Brute"]


def test_drawing_with_no_town_left_does_nothing():
    game = towns(
        player(in_zone("Island", "Scholar"), hand=["Blast", "Flyer"], lands="UR", piles=NO_TOWNS)
    )
    assert (game.offered("cast"), game.offered("activate")) == ({"Blast"}, set())
    game.play("cast Blast")
    assert (game.asked(), game.hand(0)) == ("action", ["Flyer"])


@pytest.mark.parametrize(("forest", "left"), [("Forest", []), ("Forest #2", ["Phantom+Troll"])])
def test_a_destroyed_land_kills_the_squad_on_it_even_with_shroud(forest, left):
    foe = player(tapped("Phantom+Troll", zone="Forest", shields=1), lands="GG")
    game = towns(player("Razer", lands="R"), foe)
    game.play("activate Razer", f"target {forest}")
    assert game.squads(1) == left
