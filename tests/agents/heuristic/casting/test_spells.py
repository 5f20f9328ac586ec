from hydra_env.cards.vocabulary.effects import damage
from hydra_env.cards.vocabulary.kinds import creature, instant
from hydra_env.cards.vocabulary.selectors import creatures, target
from tests.scenario import lands, player, tapped
from tests.scenario.heuristic import attack_with, setup


def test_plays_the_land_that_casts_its_spell():
    game = setup(player(hand=["Forest", "Island", "Plains", "Stormfront Pegasus"], lands="G"), {})
    assert game.heuristic_turn() == ["play Plains", "cast Stormfront Pegasus"]


def test_spends_its_mana_on_the_best_set():
    game = setup(
        player(hand=["Centaur Courser", "Runeclaw Bear", "Garruk's Companion"], lands="GGGG"), {}
    )
    assert sorted(game.heuristic_turn()) == ["cast Garruk's Companion", "cast Runeclaw Bear"]


def test_pays_a_kicker_that_is_worth_it():
    game = setup(player(hand=["Kavu Titan"], lands="GGGGG"), {})
    game.heuristic_turn()
    assert game.stats("Kavu Titan") == (5, 5)


def test_attacks_before_casting_bloodthirst():
    game = setup(player("Wind Drake", hand=["Gorehorn Minotaurs"], lands="RRRR"), {})
    game.heuristic_turn()
    assert game.stats("Gorehorn Minotaurs") == (5, 5)


def test_removes_the_best_creature_that_it_can_kill():
    theirs = player("Tarpan", "Vampire Nighthawk", "Serra Angel")
    game = setup(player(hand=["Lightning Bolt"], lands="R"), theirs)
    game.heuristic_turn()
    assert game.graveyard(1) == ["Vampire Nighthawk"]


def test_keeps_removal_and_burn_for_something_better():
    game = setup(player(hand=["Murder", "Lightning Bolt"], lands="BBBR"), player("Ornithopter"))
    assert game.heuristic_turn() == []


def test_burns_the_face_with_two_spells_when_that_wins():
    game = setup(player(hand=["Shock", "Lightning Bolt"], lands="RR"), player("Wind Drake", life=5))
    game.heuristic_turn()
    assert game.returns() == [1, -1]


def test_pages_to_a_lethal_x():
    game = setup(player(hand=["Devil's Play"], lands="R" * 41), {"life": 40})
    assert "more" in game.heuristic_turn()
    assert game.returns() == [1, -1]


def test_sweeps_only_when_it_gains():
    three = ["Gray Ogre"] * 3
    behind = setup(player(hand=["Pyroclasm"], lands="RR"), player(*three))
    ahead = setup(player(*three, hand=["Pyroclasm"], lands="RR"), player("Tarpan"))
    assert "cast Pyroclasm" in behind.heuristic_turn()
    assert "cast Pyroclasm" not in ahead.heuristic_turn()


def test_holds_a_creature_that_would_have_to_shoot_itself():
    assert setup(player(hand=["Flametongue Kavu"], lands="RRRR"), {}).heuristic_turn() == []
    assert setup(player(hand=["Man-o'-War"], lands="UUU"), {}).heuristic_turn() == []


def test_wins_a_fight_with_a_trick_after_blocks():
    own = player("Centaur Courser", hand=["Giant Growth"], lands="G")
    game = setup(player("Fire Elemental"), own | {"life": 5})
    game.heuristic_turn(seat=1, script=attack_with("Fire Elemental"))
    assert game.graveyard(0) == ["Fire Elemental"]
    assert game.graveyard(1) == ["Giant Growth"]


def test_saves_a_creature_from_burn():
    own = player("Vampire Nighthawk", hand=["Gods Willing"], lands="W")
    game = setup(player(hand=["Lightning Bolt"], lands="R"), own)
    made = game.heuristic_turn(1, ["cast Lightning Bolt", "target Vampire Nighthawk"])
    assert made[:2] == ["cast Gods Willing", "colour R"]
    assert "Vampire Nighthawk" in game.battlefield(1)


def test_counters_a_threat_but_not_when_it_can_be_paid_for():
    tapped_out = setup(
        player(hand=["Serra Angel"], lands="WWWWW"), player(hand=["Mana Leak"], lands="UU")
    )
    rich = setup(
        player(hand=["Serra Angel"], lands="W" * 8), player(hand=["Mana Leak"], lands="UU")
    )
    assert tapped_out.heuristic_turn(1, ["cast Serra Angel"]) == ["cast Mana Leak"]
    assert rich.heuristic_turn(1, ["cast Serra Angel"]) == []


def test_keeps_flash_for_an_ambush():
    assert setup(player(hand=["Wolfir Avenger"], lands="GGG"), {}).heuristic_turn() == []
    game = setup(player("Gray Ogre"), player(hand=["Wolfir Avenger"], lands="GGG"))
    game.heuristic_turn(1, attack_with("Gray Ogre"))
    assert game.graveyard(0) == ["Gray Ogre"]


def test_fogs_only_a_dangerous_attack():
    for life_total, expected in ((20, []), (2, ["cast Fog"])):
        game = setup(player("Gray Ogre"), player(hand=["Fog"], lands="G", life=life_total))
        assert game.heuristic_turn(1, attack_with("Gray Ogre")) == expected


def test_taps_the_biggest_attacker_before_combat():
    own = player("Gideon's Lawkeeper", lands="W")
    game = setup(player("Tarpan", "Craw Wurm"), own)
    assert game.heuristic_turn(1) == ["activate Gideon's Lawkeeper", "target Craw Wurm"]


def test_pings_what_dies_of_it():
    game = setup(player("Prodigal Pyromancer"), player("Gray Ogre", "Goblin Piker"))
    game.heuristic_turn()
    assert game.graveyard(1) == ["Goblin Piker"]


def test_breathes_fire_for_the_win():
    game = setup(player("Shivan Dragon", lands="RRR"), {"life": 8})
    game.heuristic_turn()
    assert game.returns() == [1, -1]


def test_steals_a_blocker_for_the_win():
    own = player("Gray Ogre", hand=["Act of Treason"], lands="RRR")
    game = setup(own, player("Craw Wurm", life=8))
    game.heuristic_turn()
    assert game.returns() == [1, -1]


def test_puts_each_aura_on_the_right_side():
    own = player("Wind Drake", hand=["Pacifism", "Rancor"], lands="WWG")
    game = setup(own, player("Tarpan", "Serra Angel"))
    game.heuristic_turn()
    assert game.life() == [20, 16]


def test_equips_before_attacking():
    game = setup(player("Bonesplitter", "Wind Drake", lands="R"), {})
    game.heuristic_turn()
    assert game.life() == [20, 16]


def test_draws_cards_for_itself():
    game = setup(player(hand=["Sign in Blood"], lands="BB"), {})
    assert game.heuristic_turn() == ["cast Sign in Blood", "target player_0"]


def test_does_not_draw_itself_out_of_cards():
    game = setup(player(hand=["Divination"], lands="UUU", library=["Island"]), {})
    assert game.heuristic_turn() == []


def test_fetches_the_colour_that_its_hand_needs():
    game = setup(
        player(hand=["Evolving Wilds", "Stormfront Pegasus"], lands="G"), {}, preset="hydra"
    )
    assert game.heuristic_turn()[-1] == "choose Plains"


def test_discards_spare_lands_before_spells():
    game = setup(
        player(hand=["Mind Rot"], lands="BBB"),
        player(hand=["Forest", "Forest", "Craw Wurm"], lands="GGGGGG"),
    )
    game.heuristic_turn(1, ["cast Mind Rot", "target player_1"])
    assert game.graveyard(1) == ["Forest", "Forest"]


def test_plays_cards_that_it_has_never_seen():
    zap = instant("Unheard-of Zap", "R", damage(5, target(creatures)))
    beast = creature("Unheard-of Beast", "3G", "Beast", 5, 5)
    game = setup(player(hand=[zap], lands="R"), player(tapped("Gray Ogre"), beast))
    game.heuristic_turn()
    assert game.graveyard(1) == ["Unheard-of Beast"]


def test_exchanges_its_worst_creature_for_their_best():
    own = ["Serra Angel", "Craw Wurm", "Air Elemental", "Centaur Courser", "Tarpan"]
    theirs = player("Runeclaw Bear", "Baneslayer Angel")
    game = setup(player(*lands("UUUUU"), *own, hand=["Switcheroo"]), theirs)
    game.heuristic_turn()
    assert "Baneslayer Angel" in game.battlefield(0)
    assert "Tarpan" in game.battlefield(1)


def test_makes_no_exchange_for_a_worse_creature():
    own = player(*lands("UUUUU"), "Serra Angel", hand=["Switcheroo"])
    assert "cast Switcheroo" not in setup(own, player("Tarpan")).heuristic_turn()


def test_plays_the_land_that_pays_for_lethal_burn():
    game = setup(
        player(hand=["Forest", "Mountain", "Shock", "Craw Wurm", "Craw Wurm"]), {"life": 2}
    )
    assert game.heuristic_turn()[:2] == ["play Mountain", "cast Shock"]
