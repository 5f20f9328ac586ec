"""The worked examples of the designer's text."""

from tests.hydra_env.squads.table import (
    attack,
    cast,
    choices_after,
    end_turn,
    first,
    is_tapped,
    keywords,
    land_names,
    offered,
    pile_sizes,
    seat,
    side_up,
    squads,
    tapped,
    towns,
    winner,
)
from tests.table import life, play, stats, zone

RGU = ["Raider", "Brute", "Flyer"]
WWB = "Duelist+Sentry+Assassin"
RRWB = ["Raider", "Berserker", "Duelist", "Assassin"]


def form(units, mana, foe, edition=side_up):
    """Play these units in one turn. Returns the game and the name of their squad."""
    game = edition(seat(mana=mana, hand=units), foe)
    cast(game, *units)
    assert land_names(game, 0, tapped=False) == []
    return game, "+".join(units)


def test_first_strike_and_haste_make_a_2_2_with_both():
    game, squad = form(["Duelist", "Raider"], "WR", seat("Brute+Brute"), first)
    assert (stats(game, squad), keywords(game, squad)) == ((2, 2), {"first strike", "haste"})
    attack(game, squad, "Brute+Brute")
    assert (squads(game, 0), squads(game, 1)) == ([squad], [])


def test_three_units_played_draw_three_cards():
    game, _ = form(RGU, "RGU", seat(), first)
    assert (zone(game, 0, "hand"), pile_sizes(game, 0)) == (["Plains"] * 3, [33])


def test_a_second_flyer_adds_only_its_stats():
    game, squad = form(["Flyer", "Flyer"], "UU", seat(), first)
    assert (stats(game, squad), keywords(game, squad)) == ((2, 2), {"flying"})


def test_three_forests_by_the_druid_each_pay_for_the_next_and_then_one_land_more():
    game = first(seat("Druid", hand=["Forest", "Forest", "Forest", "Island"]), step="upkeep")
    play(game, "play Forest", *["activate Druid", "play Forest"] * 2)
    play(game, "activate Druid", "play Island")
    assert land_names(game, 0, tapped=True) == ["Forest"] * 3
    assert land_names(game, 0, tapped=False) == ["Island"]


def test_gg_is_a_3_3_with_trample():
    game, card = form(["Brute-Trampler"], "GG", seat())
    assert (stats(game, card), keywords(game, card)) == ((3, 3), {"trample"})


def test_gw_is_a_4_4_with_guard():
    game, card = form(["Brute-Wall"], "GW", seat("Brute"))
    assert (stats(game, card), keywords(game, card)) == ((4, 4), {"guard"})
    end_turn(game)
    assert choices_after(game, "attack Brute") == [card]
    end_turn(game)
    assert (is_tapped(game, card), offered(game, "attack")) == (False, [])


def test_ru_has_two_cards_discarded_as_it_arrives():
    game, squad = form(["Raider", "Flyer"], "RU", seat("Sentry", hand=5), first)
    assert (stats(game, squad), keywords(game, squad)) == ((2, 2), {"haste", "flying"})
    attack(game, squad, "player_1")
    play(game, "choose Plains", "choose Plains")
    assert (game.player, life(game)[1]) == (0, 3)


def test_ru_deals_two_past_a_guard_every_turn():
    game, squad = form(["Raider", "Flyer"], "RU", seat("Sentry", hand=5))
    for _ in range(2):
        attack(game, squad, "player_1")
        assert life(game)[1] == 3
        end_turn(game)
        end_turn(game)


def four_card_hand_against(squad):
    """Seat 1 has played three lands out of seven cards, and is attacked."""
    hand = ["Forest", "Forest", "Forest", "Island", "Brute", "Brute", "Troll"]
    game = side_up(seat(squad), seat(hand=hand))
    for _ in range(3):
        play(game, "pass", "play Forest", "pass", "pass")
    assert life(game)[1] == 4
    attack(game, squad, "player_1")
    return game


def test_four_damage_paralyses_a_four_card_hand_for_one_turn():
    game = four_card_hand_against("Brute+Brute")
    for _ in ("seat 0's main step", "seat 1's upkeep"):
        game.play("pass")
        assert (game.player, list(game.moves())) == (1, ["pass"])
    game.play("pass")
    assert life(game)[1] == 4


def test_five_damage_kills_a_four_card_hand():
    assert winner(four_card_hand_against("Brute+Brute+Troll")) == 0


def test_rgu_is_a_4_3_that_turns_four_cards_side_up_as_it_arrives():
    game, squad = form(RGU, "RGU", seat(WWB, hand=4))
    assert (stats(game, squad), keywords(game, squad)) == ((4, 3), {"flying", "haste"})
    attack(game, squad, "player_1")
    assert (game.is_over, len(zone(game, 1, "side_up"))) == (False, 4)


def test_rgu_wins_at_once_against_fewer_than_four_cards():
    game, squad = form(RGU, "RGU", seat(WWB, hand=3))
    attack(game, squad, "player_1")
    assert winner(game) == 0


def test_wwb_is_a_3_4_that_kills_any_number_of_attackers():
    attackers = ["Brute+Brute+Brute", "Troll+Troll+Troll", "Horror+Assassin"]
    game, squad = form(WWB.split("+"), "WWB", seat(*attackers))
    assert stats(game, squad) == (3, 4)
    assert keywords(game, squad) == {"first strike", "vigilance", "deathtouch"}
    end_turn(game)
    for attacker in attackers:
        assert choices_after(game, f"attack {attacker}") == [WWB]
        attack(game, attacker, WWB)
    assert (squads(game, 0), squads(game, 1)) == ([WWB], [])


def test_rrwb_is_a_4_5_that_kills_every_squad_and_then_deals_four():
    defenders = ["Sentry+Sentry+Brute", "Troll+Troll+Troll", "Assassin"]
    game, squad = form(RRWB, "RRWB", seat(*defenders, tapped("Brute"), hand=5))
    assert stats(game, squad) == (4, 5)
    assert keywords(game, squad) == {"haste", "frenzy", "first strike", "deathtouch"}
    for whom in [*defenders, "Brute", "player_1"]:
        attack(game, squad, whom)
    assert (squads(game, 0), squads(game, 1), life(game)[1]) == ([squad], [], 1)
    assert is_tapped(game, squad)


def test_rrw_is_a_3_4_that_kills_small_squads_unharmed():
    game, squad = form(RRWB[:3], "RRW", seat("Brute+Troll", "Assassin", hand=4))
    assert stats(game, squad) == (3, 4)
    assert keywords(game, squad) == {"haste", "frenzy", "first strike"}
    for whom in ("Brute+Troll", "Assassin", "player_1"):
        attack(game, squad, whom)
    assert (squads(game, 0), squads(game, 1), life(game)[1]) == ([squad], [], 1)


def test_rrg_adds_up_to_3_5_and_shrugs_off_retaliation():
    game, squad = form(
        ["Raider", "Berserker", "Troll"], "RRG", seat("Brute+Brute", "Brute", hand=4)
    )
    assert stats(game, squad) == (3, 5)
    assert keywords(game, squad) == {"haste", "frenzy", "regeneration"}
    for whom in ("Brute+Brute", "Brute", "player_1"):
        attack(game, squad, whom)
    assert (squads(game, 0), squads(game, 1), life(game)[1]) == ([squad], [], 1)


def test_bb_is_a_2_3_that_cannot_be_attacked_and_kills_any_squad():
    game, squad = form(["Horror", "Assassin"], "BB", seat("Flyer+Troll+Troll+Troll"))
    assert (stats(game, squad), keywords(game, squad)) == ((2, 3), {"fear", "deathtouch"})
    end_turn(game)
    assert choices_after(game, "attack Flyer+Troll+Troll+Troll") == ["player_0"]
    end_turn(game)
    attack(game, squad, "Flyer+Troll+Troll+Troll")
    assert squads(game, 1) == []


def test_bw_is_a_2_2_that_kills_one_attacker_and_falls_to_a_second():
    game, squad = form(["Assassin", "Duelist"], "BW", seat("Troll+Troll+Troll", "Brute"))
    assert (stats(game, squad), keywords(game, squad)) == ((2, 2), {"deathtouch", "first strike"})
    end_turn(game)
    attack(game, "Troll+Troll+Troll", squad)
    assert (squads(game, 0), squads(game, 1)) == ([squad], ["Brute"])
    attack(game, "Brute", squad)
    assert (squads(game, 0), squads(game, 1)) == ([], ["Brute"])


def test_spell_stack_of_discard_damage_and_tap_taps_one_deals_four_and_discards_three():
    game = towns(seat(mana="BRU", hand=["Hex", "Blast", "Bind"]), seat("Sentry", "Troll", hand=5))
    for spell in ("Hex", "Blast", "Bind"):
        play(game, f"cast {spell}", "draw town-1")
    play(game, "resolve Bind", "target Sentry", "target player_1 town-3", "choose Plains")
    play(game, "resolve Blast", "target player_1 town-3", "choose Plains")
    play(game, "resolve Hex", "choose Plains")
    assert (is_tapped(game, "Sentry"), is_tapped(game, "Troll")) == (True, False)
    assert (pile_sizes(game, 1), life(game)[1]) == ([12, 12, 8], 2)
    assert (game.view(0)["stack"], zone(game, 0, "graveyard")) == ([], ["Bind", "Blast", "Hex"])


def test_spell_stack_with_a_counterspell_blocks_the_damage_below_until_it_leaves():
    game = towns(seat(mana="RB", hand=["Blast", "Hex"]), seat(mana="U", hand=["Counterspell"]))
    play(game, "cast Blast", "draw town-1")
    end_turn(game)
    play(game, "cast Counterspell", "draw town-1")
    end_turn(game)
    play(game, "cast Hex", "draw town-1", "resolve Hex", "choose Plains")
    assert list(game.moves()) == ["pass"]
    end_turn(game)
    game.play("resolve Counterspell")
    assert list(game.moves()) == ["pass"]
    end_turn(game)
    play(game, "resolve Blast", "target player_1 town-2")
    assert (pile_sizes(game, 0), pile_sizes(game, 1)) == ([10, 12, 12], [11, 10, 12])
