from hydra_env.cards.vocabulary.effects import damage
from hydra_env.cards.vocabulary.kinds import creature, instant
from hydra_env.cards.vocabulary.selectors import creatures, target
from tests.agents.heuristic.watching import attack_with, finish_turn, table, tapped
from tests.table import lands, life, stats, zone


def seat(mana, *hand, battlefield=(), **more):
    return {"battlefield": [*lands(mana), *battlefield], "hand": list(hand), **more}


def test_plays_the_land_that_casts_its_spell():
    game = table(seat("G", "Forest", "Island", "Plains", "Stormfront Pegasus"), {})
    assert finish_turn(game) == ["play Plains", "cast Stormfront Pegasus"]


def test_spends_its_mana_on_the_best_set():
    game = table(seat("GGGG", "Centaur Courser", "Runeclaw Bear", "Garruk's Companion"), {})
    assert sorted(finish_turn(game)) == ["cast Garruk's Companion", "cast Runeclaw Bear"]


def test_pays_a_kicker_that_is_worth_it():
    game = table(seat("GGGGG", "Kavu Titan"), {})
    finish_turn(game)
    assert stats(game, "Kavu Titan") == (5, 5)


def test_attacks_before_casting_bloodthirst():
    game = table(seat("RRRR", "Gorehorn Minotaurs", battlefield=["Wind Drake"]), {})
    finish_turn(game)
    assert stats(game, "Gorehorn Minotaurs") == (5, 5)


def test_removes_the_best_creature_that_it_can_kill():
    theirs = {"battlefield": ["Tarpan", "Vampire Nighthawk", "Serra Angel"]}
    game = table(seat("R", "Lightning Bolt"), theirs)
    finish_turn(game)
    assert zone(game, 1, "graveyard") == ["Vampire Nighthawk"]


def test_keeps_removal_and_burn_for_something_better():
    game = table(seat("BBBR", "Murder", "Lightning Bolt"), {"battlefield": ["Ornithopter"]})
    assert finish_turn(game) == []


def test_burns_the_face_with_two_spells_when_that_wins():
    game = table(seat("RR", "Shock", "Lightning Bolt"), {"battlefield": ["Wind Drake"], "life": 5})
    finish_turn(game)
    assert game.returns() == [1, -1]


def test_pages_to_a_lethal_x():
    game = table(seat("R" * 41, "Devil's Play"), {"life": 40})
    assert "more" in finish_turn(game)
    assert game.returns() == [1, -1]


def test_sweeps_only_when_it_gains():
    three = ["Gray Ogre"] * 3
    behind = table(seat("RR", "Pyroclasm"), {"battlefield": three})
    ahead = table(seat("RR", "Pyroclasm", battlefield=three), {"battlefield": ["Tarpan"]})
    assert "cast Pyroclasm" in finish_turn(behind)
    assert "cast Pyroclasm" not in finish_turn(ahead)


def test_holds_a_creature_that_would_have_to_shoot_itself():
    assert finish_turn(table(seat("RRRR", "Flametongue Kavu"), {})) == []
    assert finish_turn(table(seat("UUU", "Man-o'-War"), {})) == []


def test_wins_a_fight_with_a_trick_after_blocks():
    own = seat("G", "Giant Growth", battlefield=["Centaur Courser"])
    game = table({"battlefield": ["Fire Elemental"]}, own | {"life": 5})
    finish_turn(game, seat=1, script=attack_with("Fire Elemental"))
    assert zone(game, 0, "graveyard") == ["Fire Elemental"]
    assert zone(game, 1, "graveyard") == ["Giant Growth"]


def test_saves_a_creature_from_burn():
    own = seat("W", "Gods Willing", battlefield=["Vampire Nighthawk"])
    game = table(seat("R", "Lightning Bolt"), own)
    made = finish_turn(game, 1, ["cast Lightning Bolt", "target Vampire Nighthawk"])
    assert made[:2] == ["cast Gods Willing", "colour R"]
    assert "Vampire Nighthawk" in zone(game, 1, "battlefield")


def test_counters_a_threat_but_not_when_it_can_be_paid_for():
    tapped_out = table(seat("WWWWW", "Serra Angel"), seat("UU", "Mana Leak"))
    rich = table(seat("W" * 8, "Serra Angel"), seat("UU", "Mana Leak"))
    assert finish_turn(tapped_out, 1, ["cast Serra Angel"]) == ["cast Mana Leak"]
    assert finish_turn(rich, 1, ["cast Serra Angel"]) == []


def test_keeps_flash_for_an_ambush():
    assert finish_turn(table(seat("GGG", "Wolfir Avenger"), {})) == []
    game = table({"battlefield": ["Gray Ogre"]}, seat("GGG", "Wolfir Avenger"))
    finish_turn(game, 1, attack_with("Gray Ogre"))
    assert zone(game, 0, "graveyard") == ["Gray Ogre"]


def test_fogs_only_a_dangerous_attack():
    for life_total, expected in ((20, []), (2, ["cast Fog"])):
        game = table({"battlefield": ["Gray Ogre"]}, seat("G", "Fog", life=life_total))
        assert finish_turn(game, 1, attack_with("Gray Ogre")) == expected


def test_taps_the_biggest_attacker_before_combat():
    own = seat("W", battlefield=["Gideon's Lawkeeper"])
    game = table({"battlefield": ["Tarpan", "Craw Wurm"]}, own)
    assert finish_turn(game, 1) == ["activate Gideon's Lawkeeper", "target Craw Wurm"]


def test_pings_what_dies_of_it():
    game = table(
        {"battlefield": ["Prodigal Pyromancer"]}, {"battlefield": ["Gray Ogre", "Goblin Piker"]}
    )
    finish_turn(game)
    assert zone(game, 1, "graveyard") == ["Goblin Piker"]


def test_breathes_fire_for_the_win():
    game = table(seat("RRR", battlefield=["Shivan Dragon"]), {"life": 8})
    finish_turn(game)
    assert game.returns() == [1, -1]


def test_steals_a_blocker_for_the_win():
    own = seat("RRR", "Act of Treason", battlefield=["Gray Ogre"])
    game = table(own, {"battlefield": ["Craw Wurm"], "life": 8})
    finish_turn(game)
    assert game.returns() == [1, -1]


def test_puts_each_aura_on_the_right_side():
    own = seat("WWG", "Pacifism", "Rancor", battlefield=["Wind Drake"])
    game = table(own, {"battlefield": ["Tarpan", "Serra Angel"]})
    finish_turn(game)
    assert life(game) == [20, 16]


def test_equips_before_attacking():
    game = table(seat("R", battlefield=["Bonesplitter", "Wind Drake"]), {})
    finish_turn(game)
    assert life(game) == [20, 16]


def test_draws_cards_for_itself():
    game = table(seat("BB", "Sign in Blood"), {})
    assert finish_turn(game) == ["cast Sign in Blood", "target player_0"]


def test_does_not_draw_itself_out_of_cards():
    game = table(seat("UUU", "Divination", library=["Island"]), {})
    assert finish_turn(game) == []


def test_fetches_the_colour_that_its_hand_needs():
    game = table(seat("G", "Evolving Wilds", "Stormfront Pegasus"), {}, preset="hydra")
    assert finish_turn(game)[-1] == "choose Plains"


def test_discards_spare_lands_before_spells():
    game = table(seat("BBB", "Mind Rot"), seat("GGGGGG", "Forest", "Forest", "Craw Wurm"))
    finish_turn(game, 1, ["cast Mind Rot", "target player_1"])
    assert zone(game, 1, "graveyard") == ["Forest", "Forest"]


def test_plays_cards_that_it_has_never_seen():
    zap = instant("Unheard-of Zap", "R", damage(5, target(creatures)))
    beast = creature("Unheard-of Beast", "3G", "Beast", 5, 5)
    game = table(seat("R", zap), {"battlefield": [*tapped("Gray Ogre"), beast]})
    finish_turn(game)
    assert zone(game, 1, "graveyard") == ["Unheard-of Beast"]


def test_exchanges_its_worst_creature_for_their_best():
    own = ["Serra Angel", "Craw Wurm", "Air Elemental", "Centaur Courser", "Tarpan"]
    theirs = {"battlefield": ["Runeclaw Bear", "Baneslayer Angel"]}
    game = table({"battlefield": [*lands("UUUUU"), *own], "hand": ["Switcheroo"]}, theirs)
    finish_turn(game)
    assert "Baneslayer Angel" in zone(game, 0, "battlefield")
    assert "Tarpan" in zone(game, 1, "battlefield")


def test_makes_no_exchange_for_a_worse_creature():
    own = {"battlefield": [*lands("UUUUU"), "Serra Angel"], "hand": ["Switcheroo"]}
    assert "cast Switcheroo" not in finish_turn(table(own, {"battlefield": ["Tarpan"]}))


def test_plays_the_land_that_pays_for_lethal_burn():
    game = table(seat("", "Forest", "Mountain", "Shock", "Craw Wurm", "Craw Wurm"), {"life": 2})
    assert finish_turn(game)[:2] == ["play Mountain", "cast Shock"]
