"""The towns edition's four spells, and the stack that both players share."""

import pytest

from tests.scenario import lands, player, tapped
from tests.scenario.squads import in_zone, towns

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
    game = towns(player(hand=[name], lands="WUBRG"), player("Brute", hand=1), stack=[theirs("Hex")])
    game.play(f"cast {name}")
    assert game.offered("draw") == {"town-1", "town-2", "town-3"}
    game.play("draw town-3")
    assert (game.lands(0, tapped=True), game.pile_sizes(0)) == (lands(colour), [12, 12, 11])
    assert (stack(game), game.life()) == ([("Hex", 1), (name, 0)], [1, 1])
    assert set(game.moves()) == {"pass", f"resolve {name}"}


def test_a_spell_may_wait_for_turns_and_resolves_for_free():
    game = towns(player(hand=["Hex"], lands="B"), player(hand=2))
    game.play("cast Hex", "draw town-1")
    game.next_turn()
    assert game.offered("resolve") == set()
    game.play("pass")
    assert game.offered("resolve") == set()
    game.play("pass", "resolve Hex", "choose Plains")
    assert (stack(game), game.life(), game.lands(0, tapped=True)) == ([], [1, 1], [])


def test_only_the_top_spell_can_be_resolved_and_only_by_its_caster():
    assert towns(stack=["Hex", "Blast"]).offered("resolve") == {"Blast"}
    assert towns(stack=["Hex", theirs("Blast")]).offered("resolve") == set()


def test_the_other_players_spells_fire_for_whoever_resolves_and_stay():
    game = towns(player(hand=2), player(hand=2), stack=[theirs("Hex"), theirs("Blast"), "Bind"])
    game.play("resolve Bind")
    assert (game.player, game.view(0)["decision"]["card"]) == (0, "Blast")
    game.play("target player_1 town-1")
    assert game.player == 1
    game.play("choose Plains")
    assert (game.life(), stack(game)) == ([2, 1], [("Hex", 1), ("Blast", 1)])
    assert (game.graveyard(0), list(game.moves())) == (["Bind"], ["pass"])


def test_a_spell_must_fire_even_at_your_own_squad():
    game = towns(player("Brute"), player("Phantom"), stack=[theirs("Bind"), "Hex"])
    game.play("resolve Hex")
    assert list(game.moves()) == ["target Brute"]
    game.play("target Brute")
    assert game.is_tapped("Brute")


def test_a_spell_without_a_target_is_passed_over():
    game = towns(player(), player("Phantom", hand=1), stack=["Hex", "Bind"])
    game.play("resolve Bind")
    assert (game.player, game.asked()) == (1, "discard")


def test_a_lower_spell_sees_what_a_higher_one_did():
    game = towns(player(), player("Phantom", "Flyer", "Sentry"), stack=["Bind", "Blast"])
    assert game.offered_after("resolve Blast", "target Flyer") == {"Sentry"}


def test_a_counterspell_stops_only_the_spells_below_it():
    game = towns(player(), player(hand=3), stack=["Blast", "Hex", "Counterspell", "Hex", "Hex"])
    game.play("resolve Hex", "choose Plains", "choose Plains")
    assert (game.asked(), game.life(), len(stack(game))) == ("action", [0, 1], 4)


def test_bind_may_be_spent_on_a_tapped_squad():
    game = towns(player("Brute"), player(tapped("Sentry")), stack=["Bind"])
    game.play("resolve Bind", "target Sentry")
    assert (game.is_tapped("Sentry"), game.is_tapped("Brute")) == (True, False)


def test_hex_is_the_opponents_choice():
    game = towns(player(), player(hand=["Brute", "Flyer"]), stack=["Hex"])
    game.play("resolve Hex", "choose Flyer")
    assert (game.hand(1), game.player) == (["Brute"], 0)


def test_hex_does_nothing_to_an_empty_hand():
    game = towns(stack=["Hex"])
    game.play("resolve Hex")
    assert (game.asked(), stack(game), game.pile_sizes(1)) == ("action", [], [12, 12, 12])


def test_blast_reaches_any_town_and_any_squad_without_shroud():
    pieces = ["Phantom", "Horror", in_zone("town-2-back", "Troll"), in_zone("Forest", "Brute")]
    foe = player(*pieces, lands="G", piles={"town-3": []})
    game = towns(player("Sentry", piles={"town-2": [], "town-3": []}), foe, stack=["Blast"])
    assert game.offered_after("resolve Blast") == {
        *("Brute", "Horror", "Sentry", "Troll"),
        *("player_0 town-1", "player_1 town-1", "player_1 town-2"),
    }


def test_blast_deals_two_from_the_top_down_and_does_not_tap():
    game = towns(player(), player("Flyer+Berserker"), stack=["Blast"])
    game.play("resolve Blast", "target Flyer+Berserker")
    assert (game.unit_damage("Berserker"), game.is_tapped("Berserker")) == ([1], False)


def test_a_shield_stops_one_blast():
    game = towns(player(), player({"name": "Brute", "shields": 1}), stack=["Blast", "Blast"])
    game.play("resolve Blast", "target Brute")
    assert game.permanent("Brute")["shields"] == 0
    game.play("target Brute")
    assert game.squads(1) == []


def test_regeneration_prevents_each_blast_by_itself():
    game = towns(player(), player("Flyer+Troll"), stack=["Blast", "Blast"])
    game.play("resolve Blast", "target Flyer+Troll", "target Flyer+Troll")
    assert game.unit_damage("Flyer+Troll") == [0, 0]


@pytest.mark.parametrize("victim", [0, 1])
def test_blast_can_kill_either_player_without_towns_and_then_nothing_more_fires(victim):
    game = towns(*[player(hand=1, piles=NO_TOWNS)] * 2, stack=["Hex", "Blast"])
    game.play("resolve Blast", f"target player_{victim}")
    assert (game.winners(), game.moves()) == ([1 - victim], {})
