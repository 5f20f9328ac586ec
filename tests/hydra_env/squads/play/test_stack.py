"""The towns edition's four spells, and the stack that both players share."""

import pytest

from tests.hydra_env.squads.table import (
    at,
    choices_after,
    end_turn,
    is_tapped,
    land_names,
    offered,
    pile_sizes,
    seat,
    squads,
    tapped,
    towns,
    winner,
    wounds,
)
from tests.table import asked, lands, life, permanent, play, zone

NO_TOWNS = {"town-1": [], "town-2": [], "town-3": []}


def theirs(name):
    return {"name": name, "controller": 1}


def stack(game):
    """Each spell and its seat, top last."""
    return [(each["name"], each["controller"]) for each in game.view(0)["stack"]]


@pytest.mark.parametrize(
    ("name", "colour"), [("Bind", "U"), ("Counterspell", "U"), ("Hex", "B"), ("Blast", "R")]
)
def test_a_spell_costs_one_mana_draws_from_any_town_and_waits_on_top(name, colour):
    game = towns(seat(mana="WUBRG", hand=[name]), seat("Brute", hand=1), stack=[theirs("Hex")])
    game.play(f"cast {name}")
    assert offered(game, "draw") == ["town-1", "town-2", "town-3"]
    game.play("draw town-3")
    assert (land_names(game, 0, tapped=True), pile_sizes(game, 0)) == (lands(colour), [12, 12, 11])
    assert (stack(game), life(game)) == ([("Hex", 1), (name, 0)], [1, 1])
    assert set(game.moves()) == {"pass", f"resolve {name}"}


def test_a_spell_may_wait_for_turns_and_resolves_for_free():
    game = towns(seat(mana="B", hand=["Hex"]), seat(hand=2))
    play(game, "cast Hex", "draw town-1")
    end_turn(game)
    assert offered(game, "resolve") == []
    play(game, "pass")
    assert offered(game, "resolve") == []
    play(game, "pass", "resolve Hex", "choose Plains")
    assert (stack(game), life(game), land_names(game, 0, tapped=True)) == ([], [1, 1], [])


def test_only_the_top_spell_can_be_resolved_and_only_by_its_caster():
    assert offered(towns(stack=["Hex", "Blast"]), "resolve") == ["Blast"]
    assert offered(towns(stack=["Hex", theirs("Blast")]), "resolve") == []


def test_the_other_players_spells_fire_for_whoever_resolves_and_stay():
    game = towns(seat(hand=2), seat(hand=2), stack=[theirs("Hex"), theirs("Blast"), "Bind"])
    game.play("resolve Bind")
    assert (game.player, game.view(0)["decision"]["card"]) == (0, "Blast")
    game.play("target player_1 town-1")
    assert game.player == 1
    game.play("choose Plains")
    assert (life(game), stack(game)) == ([2, 1], [("Hex", 1), ("Blast", 1)])
    assert (zone(game, 0, "graveyard"), list(game.moves())) == (["Bind"], ["pass"])


def test_a_spell_must_fire_even_at_your_own_squad():
    game = towns(seat("Brute"), seat("Phantom"), stack=[theirs("Bind"), "Hex"])
    game.play("resolve Hex")
    assert list(game.moves()) == ["target Brute"]
    game.play("target Brute")
    assert is_tapped(game, "Brute")


def test_a_spell_without_a_target_is_passed_over():
    game = towns(seat(), seat("Phantom", hand=1), stack=["Hex", "Bind"])
    game.play("resolve Bind")
    assert (game.player, asked(game)) == (1, "discard")


def test_a_lower_spell_sees_what_a_higher_one_did():
    game = towns(seat(), seat("Phantom", "Flyer", "Sentry"), stack=["Bind", "Blast"])
    assert choices_after(game, "resolve Blast", "target Flyer") == ["Sentry"]


def test_a_counterspell_stops_only_the_spells_below_it():
    game = towns(seat(), seat(hand=3), stack=["Blast", "Hex", "Counterspell", "Hex", "Hex"])
    play(game, "resolve Hex", "choose Plains", "choose Plains")
    assert (asked(game), life(game), len(stack(game))) == ("action", [0, 1], 4)


def test_bind_may_be_spent_on_a_tapped_squad():
    game = towns(seat("Brute"), seat(tapped("Sentry")), stack=["Bind"])
    play(game, "resolve Bind", "target Sentry")
    assert (is_tapped(game, "Sentry"), is_tapped(game, "Brute")) == (True, False)


def test_hex_is_the_opponents_choice():
    game = towns(seat(), seat(hand=["Brute", "Flyer"]), stack=["Hex"])
    play(game, "resolve Hex", "choose Flyer")
    assert (zone(game, 1, "hand"), game.player) == (["Brute"], 0)


def test_hex_does_nothing_to_an_empty_hand():
    game = towns(stack=["Hex"])
    game.play("resolve Hex")
    assert (asked(game), stack(game), pile_sizes(game, 1)) == ("action", [], [12, 12, 12])


def test_blast_reaches_any_town_and_any_squad_without_shroud():
    pieces = ["Phantom", "Horror", at("town-2-back", "Troll"), at("Forest", "Brute")]
    foe = seat(*pieces, mana="G", piles={"town-3": []})
    game = towns(seat("Sentry", piles={"town-2": [], "town-3": []}), foe, stack=["Blast"])
    assert choices_after(game, "resolve Blast") == [
        *("Brute", "Horror", "Sentry", "Troll"),
        *("player_0 town-1", "player_1 town-1", "player_1 town-2"),
    ]


def test_blast_deals_two_from_the_top_down_and_does_not_tap():
    game = towns(seat(), seat("Flyer+Berserker"), stack=["Blast"])
    play(game, "resolve Blast", "target Flyer+Berserker")
    assert (wounds(game, "Berserker"), is_tapped(game, "Berserker")) == ([1], False)


def test_a_shield_stops_one_blast():
    game = towns(seat(), seat({"name": "Brute", "shields": 1}), stack=["Blast", "Blast"])
    play(game, "resolve Blast", "target Brute")
    assert permanent(game, "Brute")["shields"] == 0
    game.play("target Brute")
    assert squads(game, 1) == []


def test_regeneration_prevents_each_blast_by_itself():
    game = towns(seat(), seat("Flyer+Troll"), stack=["Blast", "Blast"])
    play(game, "resolve Blast", "target Flyer+Troll", "target Flyer+Troll")
    assert wounds(game, "Flyer+Troll") == [0, 0]


@pytest.mark.parametrize("victim", [0, 1])
def test_blast_can_kill_either_player_without_towns_and_then_nothing_more_fires(victim):
    game = towns(*[seat(hand=1, piles=NO_TOWNS)] * 2, stack=["Hex", "Blast"])
    play(game, "resolve Blast", f"target player_{victim}")
    assert (winner(game), game.moves()) == (1 - victim, {})
