"""The worked examples of the designer's text."""

from tests.scenario import player, tapped
from tests.scenario.squads import first_edition, side_up, towns

RGU = ["Raider", "Brute", "Flyer"]
WWB = "Duelist+Sentry+Assassin"
RRWB = ["Raider", "Berserker", "Duelist", "Assassin"]


def form(units, mana, foe, edition=side_up):
    """Play these units in one turn. Returns the game and the name of their squad."""
    game = edition(player(hand=units, lands=mana), foe)
    game.cast_units(*units)
    assert game.lands(0, tapped=False) == []
    return game, "+".join(units)


def test_first_strike_and_haste_make_a_2_2_with_both():
    game, squad = form(["Duelist", "Raider"], "WR", player("Brute+Brute"), first_edition)
    assert (game.stats(squad), game.keywords(squad)) == ((2, 2), {"first strike", "haste"})
    game.attack(squad, "Brute+Brute")
    assert (game.squads(0), game.squads(1)) == ([squad], [])


def test_three_units_played_draw_three_cards():
    game, _ = form(RGU, "RGU", player(), first_edition)
    assert (game.hand(0), game.pile_sizes(0)) == (["Plains"] * 3, [33])


def test_a_second_flyer_adds_only_its_stats():
    game, squad = form(["Flyer", "Flyer"], "UU", player(), first_edition)
    assert (game.stats(squad), game.keywords(squad)) == ((2, 2), {"flying"})


def test_three_forests_by_the_druid_each_pay_for_the_next_and_then_one_land_more():
    game = first_edition(
        player("Druid", hand=["Forest", "Forest", "Forest", "Island"]), step="upkeep"
    )
    game.play("play Forest", *["activate Druid", "play Forest"] * 2)
    game.play("activate Druid", "play Island")
    assert game.lands(0, tapped=True) == ["Forest"] * 3
    assert game.lands(0, tapped=False) == ["Island"]


def test_gg_is_a_3_3_with_trample():
    game, card = form(["Brute-Trampler"], "GG", player())
    assert (game.stats(card), game.keywords(card)) == ((3, 3), {"trample"})


def test_gw_is_a_4_4_with_guard():
    game, card = form(["Brute-Wall"], "GW", player("Brute"))
    assert (game.stats(card), game.keywords(card)) == ((4, 4), {"guard"})
    game.next_turn()
    assert game.offered_after("attack Brute") == {card}
    game.next_turn()
    assert (game.is_tapped(card), game.offered("attack")) == (False, set())


def test_ru_has_two_cards_discarded_as_it_arrives():
    game, squad = form(["Raider", "Flyer"], "RU", player("Sentry", hand=5), first_edition)
    assert (game.stats(squad), game.keywords(squad)) == ((2, 2), {"haste", "flying"})
    game.attack(squad, "player_1")
    game.play("choose Plains", "choose Plains")
    assert (game.player, game.life()[1]) == (0, 3)


def test_ru_deals_two_past_a_guard_every_turn():
    game, squad = form(["Raider", "Flyer"], "RU", player("Sentry", hand=5))
    for _ in range(2):
        game.attack(squad, "player_1")
        assert game.life()[1] == 3
        game.next_turn()
        game.next_turn()


def four_card_hand_against(squad):
    """Seat 1 has played three lands out of seven cards, and is attacked."""
    hand = ["Forest", "Forest", "Forest", "Island", "Brute", "Brute", "Troll"]
    game = side_up(player(squad), player(hand=hand))
    for _ in range(3):
        game.play("pass", "play Forest", "pass", "pass")
    assert game.life()[1] == 4
    game.attack(squad, "player_1")
    return game


def test_four_damage_paralyses_a_four_card_hand_for_one_turn():
    game = four_card_hand_against("Brute+Brute")
    for _ in ("seat 0's main step", "seat 1's upkeep"):
        game.play("pass")
        assert (game.player, list(game.moves())) == (1, ["pass"])
    game.play("pass")
    assert game.life()[1] == 4


def test_five_damage_kills_a_four_card_hand():
    assert four_card_hand_against("Brute+Brute+Troll").winners() == [0]


def test_rgu_is_a_4_3_that_turns_four_cards_side_up_as_it_arrives():
    game, squad = form(RGU, "RGU", player(WWB, hand=4))
    assert (game.stats(squad), game.keywords(squad)) == ((4, 3), {"flying", "haste"})
    game.attack(squad, "player_1")
    assert (game.is_over, len(game.zone(1, "side_up"))) == (False, 4)


def test_rgu_wins_at_once_against_fewer_than_four_cards():
    game, squad = form(RGU, "RGU", player(WWB, hand=3))
    game.attack(squad, "player_1")
    assert game.winners() == [0]


def test_wwb_is_a_3_4_that_kills_any_number_of_attackers():
    attackers = ["Brute+Brute+Brute", "Troll+Troll+Troll", "Horror+Assassin"]
    game, squad = form(WWB.split("+"), "WWB", player(*attackers))
    assert game.stats(squad) == (3, 4)
    assert game.keywords(squad) == {"first strike", "vigilance", "deathtouch"}
    game.next_turn()
    for attacker in attackers:
        assert game.offered_after(f"attack {attacker}") == {WWB}
        game.attack(attacker, WWB)
    assert (game.squads(0), game.squads(1)) == ([WWB], [])


def test_rrwb_is_a_4_5_that_kills_every_squad_and_then_deals_four():
    defenders = ["Sentry+Sentry+Brute", "Troll+Troll+Troll", "Assassin"]
    game, squad = form(RRWB, "RRWB", player(*defenders, tapped("Brute"), hand=5))
    assert game.stats(squad) == (4, 5)
    assert game.keywords(squad) == {"haste", "frenzy", "first strike", "deathtouch"}
    for whom in [*defenders, "Brute", "player_1"]:
        game.attack(squad, whom)
    assert (game.squads(0), game.squads(1), game.life()[1]) == ([squad], [], 1)
    assert game.is_tapped(squad)


def test_rrw_is_a_3_4_that_kills_small_squads_unharmed():
    game, squad = form(RRWB[:3], "RRW", player("Brute+Troll", "Assassin", hand=4))
    assert game.stats(squad) == (3, 4)
    assert game.keywords(squad) == {"haste", "frenzy", "first strike"}
    for whom in ("Brute+Troll", "Assassin", "player_1"):
        game.attack(squad, whom)
    assert (game.squads(0), game.squads(1), game.life()[1]) == ([squad], [], 1)


def test_rrg_adds_up_to_3_5_and_shrugs_off_retaliation():
    game, squad = form(
        ["Raider", "Berserker", "Troll"], "RRG", player("Brute+Brute", "Brute", hand=4)
    )
    assert game.stats(squad) == (3, 5)
    assert game.keywords(squad) == {"haste", "frenzy", "regeneration"}
    for whom in ("Brute+Brute", "Brute", "player_1"):
        game.attack(squad, whom)
    assert (game.squads(0), game.squads(1), game.life()[1]) == ([squad], [], 1)


def test_bb_is_a_2_3_that_cannot_be_attacked_and_kills_any_squad():
    game, squad = form(["Horror", "Assassin"], "BB", player("Flyer+Troll+Troll+Troll"))
    assert (game.stats(squad), game.keywords(squad)) == ((2, 3), {"fear", "deathtouch"})
    game.next_turn()
    assert game.offered_after("attack Flyer+Troll+Troll+Troll") == {"player_0"}
    game.next_turn()
    game.attack(squad, "Flyer+Troll+Troll+Troll")
    assert game.squads(1) == []


def test_bw_is_a_2_2_that_kills_one_attacker_and_falls_to_a_second():
    game, squad = form(["Assassin", "Duelist"], "BW", player("Troll+Troll+Troll", "Brute"))
    assert (game.stats(squad), game.keywords(squad)) == ((2, 2), {"deathtouch", "first strike"})
    game.next_turn()
    game.attack("Troll+Troll+Troll", squad)
    assert (game.squads(0), game.squads(1)) == ([squad], ["Brute"])
    game.attack("Brute", squad)
    assert (game.squads(0), game.squads(1)) == ([], ["Brute"])


def test_spell_stack_of_discard_damage_and_tap_taps_one_deals_four_and_discards_three():
    game = towns(
        player(hand=["Hex", "Blast", "Bind"], lands="BRU"), player("Sentry", "Troll", hand=5)
    )
    for spell in ("Hex", "Blast", "Bind"):
        game.play(f"cast {spell}", "draw town-1")
    game.play("resolve Bind", "target Sentry", "target player_1 town-3", "choose Plains")
    game.play("resolve Blast", "target player_1 town-3", "choose Plains")
    game.play("resolve Hex", "choose Plains")
    assert (game.is_tapped("Sentry"), game.is_tapped("Troll")) == (True, False)
    assert (game.pile_sizes(1), game.life()[1]) == ([12, 12, 8], 2)
    assert (game.view(0)["stack"], game.graveyard(0)) == ([], ["Bind", "Blast", "Hex"])


def test_spell_stack_with_a_counterspell_blocks_the_damage_below_until_it_leaves():
    game = towns(
        player(hand=["Blast", "Hex"], lands="RB"), player(hand=["Counterspell"], lands="U")
    )
    game.play("cast Blast", "draw town-1")
    game.next_turn()
    game.play("cast Counterspell", "draw town-1")
    game.next_turn()
    game.play("cast Hex", "draw town-1", "resolve Hex", "choose Plains")
    assert list(game.moves()) == ["pass"]
    game.next_turn()
    game.play("resolve Counterspell")
    assert list(game.moves()) == ["pass"]
    game.next_turn()
    game.play("resolve Blast", "target player_1 town-2")
    assert (game.pile_sizes(0), game.pile_sizes(1)) == ([10, 12, 12], [11, 10, 12])
