import pytest

from tests.scenario import (
    BEAR,
    DRAKE,
    FILLER,
    HUMAN,
    KICKED,
    MASTODON,
    ME,
    OGRE,
    THEM,
    UNKICKED,
    WURM,
    ZOMBIE,
    after_casting,
    duel,
    tapped,
)


def test_goblin_arsonist():
    assert after_casting("Murder", THEM, "yes", mine=["Goblin Arsonist"]).life() == [20, 19]
    assert after_casting("Murder", THEM, "no", mine=["Goblin Arsonist"]).life() == [20, 20]


def test_somberwald_vigilante():
    name = "Somberwald Vigilante"
    game = duel(mine=[name], theirs=[HUMAN, WURM])
    game.declare_attackers(name).declare_blockers((HUMAN, name), (WURM, name)).resolve()
    assert (game.board(THEM), game.damage(WURM)) == ([WURM], 1)


def test_stromkirk_noble():
    game = duel(mine=["Stromkirk Noble"], theirs=[HUMAN, BEAR])
    assert game.legal_blockers("Stromkirk Noble") == {BEAR}
    assert game.attack("Stromkirk Noble").stats("Stromkirk Noble") == (2, 2)


def test_ember_hauler():
    game = duel(mine=["Ember Hauler"]).activate("Ember Hauler", THEM)
    assert (game.life(), game.graveyard()) == ([20, 18], ["Ember Hauler"])


def test_goblin_shortcutter():
    game = after_casting("Goblin Shortcutter", WURM, mine=[BEAR], theirs=[WURM, OGRE])
    assert game.legal_blockers(BEAR) == {OGRE}
    assert game.next_turn().next_turn().legal_blockers(BEAR) == {OGRE, WURM}


def test_torch_fiend():
    game = duel(mine=["Torch Fiend"], theirs=["Sol Ring", BEAR]).activate("Torch Fiend")
    assert (game.board(), game.board(THEM)) == ([], [BEAR])


def test_young_pyromancer():
    game = after_casting(
        "Fog", mine=["Young Pyromancer"], hand=["Divination", BEAR], their_hand=["Fog"]
    )
    game.cast("Divination").cast(BEAR).cast("Fog", by=THEM)
    assert (game.board().count("Elemental"), game.creature("Elemental")) == (2, "1/1")


def test_ball_lightning():
    assert after_casting("Ball Lightning").next_turn().graveyard() == ["Ball Lightning"]
    assert duel(theirs=["Ball Lightning"]).next_turn().board(THEM) == []


def test_goblin_chieftain():
    game = after_casting("Goblin Piker", mine=["Goblin Chieftain", BEAR], theirs=["Boggart Brute"])
    assert game.creature("Goblin Piker") == "3/2 haste"
    assert [game.stats(name) for name in ("Goblin Chieftain", BEAR, "Boggart Brute")] == [
        (2, 2),
        (2, 2),
        (3, 2),
    ]


@pytest.mark.parametrize("card", ["Prodigal Pyromancer", "Rod of Ruin"])
def test_dealing_one_damage_once_a_turn(card):
    game = duel(mine=[card], theirs=[HUMAN])
    assert game.clone().activate(card, HUMAN).board(THEM) == []
    assert game.activate(card, THEM).life() == [20, 19]
    assert not game.can(f"activate {card}", by=ME)


def test_pyreheart_wolf():
    game = duel(mine=["Pyreheart Wolf", BEAR], theirs=[OGRE])
    game.declare_attackers("Pyreheart Wolf").resolve()
    assert [game.creature(name) for name in ("Pyreheart Wolf", BEAR, OGRE)] == [
        "1/1 menace",
        "2/2 menace",
        "2/2",
    ]


def test_rummaging_goblin():
    assert not duel(mine=["Rummaging Goblin"]).can("activate Rummaging Goblin")
    game = duel(mine=["Rummaging Goblin"], hand=[BEAR]).activate("Rummaging Goblin")
    assert (game.hand(), game.graveyard()) == ([FILLER], [BEAR])


def test_bloodshot_trainee():
    name = "Bloodshot Trainee"
    game = duel(mine=[name], theirs=[MASTODON], hand=["Kindled Fury", "Kindled Fury"])
    assert not game.cast("Kindled Fury", name).can(f"activate {name}")
    assert game.cast("Kindled Fury", name).activate(name, MASTODON).damage(MASTODON) == 4


def test_flametongue_kavu():
    assert after_casting("Flametongue Kavu", MASTODON, theirs=[MASTODON]).damage(MASTODON) == 4
    assert after_casting("Flametongue Kavu").graveyard() == ["Flametongue Kavu"]


def test_krenko_mob_boss():
    game = duel(mine=["Krenko, Mob Boss", "Goblin Piker", BEAR], theirs=["Raging Goblin"])
    game.activate("Krenko, Mob Boss")
    assert (game.board().count("Goblin"), game.creature("Goblin")) == (2, "1/1")


@pytest.mark.parametrize(("card", "damage"), [("Pitchburn Devils", 3), ("Perilous Myr", 2)])
def test_dealing_damage_on_dying(card, damage):
    game = duel(mine=[card], theirs=[MASTODON], hand=["Murder"])
    assert game.clone().cast("Murder", card, THEM).life() == [20, 20 - damage]
    assert game.cast("Murder", card, MASTODON).damage(MASTODON) == damage


def test_siege_gang_commander():
    game = after_casting("Siege-Gang Commander", mine=[BEAR])
    assert (game.board().count("Goblin"), game.creature("Goblin")) == (3, "1/1")
    assert game.first_choice("activate Siege-Gang Commander", THEM) == {
        "Goblin",
        "Siege-Gang Commander",
    }
    game.activate("Siege-Gang Commander", THEM, "Goblin")
    assert (game.board().count("Goblin"), game.life()) == (2, [20, 18])


def test_burst_lightning():
    assert after_casting("Burst Lightning", UNKICKED, THEM).life() == [20, 18]
    game = after_casting("Burst Lightning", KICKED, MASTODON, theirs=[MASTODON])
    assert game.damage(MASTODON) == 4


def test_devils_play():
    game = after_casting("Devil's Play", "number 2", MASTODON, theirs=[MASTODON], lands="R" * 10)
    assert game.damage(MASTODON) == 2
    game.flashback("Devil's Play", "number 4", THEM)
    assert (game.life(), game.untapped_lands()) == ([20, 16], 0)


def test_earthquake():
    game = after_casting("Earthquake", "number 3", mine=[BEAR], theirs=[DRAKE, WURM])
    assert game.life() == [17, 17]
    assert game.board() == []
    assert game.damage(WURM) == 3
    assert game.damage(DRAKE) == 0


def test_engulfing_flames():
    game = duel(mine=["Drudge Skeletons"], theirs=[BEAR], hand=["Engulfing Flames"])
    game.activate("Drudge Skeletons").cast("Engulfing Flames", "Drudge Skeletons")
    assert game.board() == []
    assert game.flashback("Engulfing Flames").damage(BEAR) == 1


def test_faithless_looting():
    game = after_casting(
        "Faithless Looting", BEAR, WURM, hand=[BEAR], library=[WURM, DRAKE, HUMAN, ZOMBIE]
    )
    assert game.hand() == [DRAKE]
    assert game.flashback("Faithless Looting", DRAKE, HUMAN).hand() == [ZOMBIE]


def test_magma_spray():
    assert after_casting("Magma Spray", theirs=["Young Wolf"]).exile() == ["Young Wolf"]
    game = after_casting("Magma Spray", theirs=[WURM], hand=["Murder"])
    assert game.damage(WURM) == 2
    assert game.cast("Murder").exile() == [WURM]


def test_titans_strength():
    game = after_casting("Titan's Strength", WURM, mine=[BEAR], library=[WURM])
    assert (game.stats(BEAR), game.library()[-1]) == ((5, 3), WURM)


def test_arc_trail():
    game = duel(hand=["Arc Trail"], theirs=[WURM])
    assert game.first_choice("cast Arc Trail", WURM) == {ME, THEM}
    game.cast("Arc Trail", WURM, THEM)
    assert (game.damage(WURM), game.life()) == (2, [20, 19])


def test_dangerous_wager():
    game = after_casting("Dangerous Wager", hand=[BEAR] * 3)
    assert (game.hand(), len(game.graveyard())) == ([FILLER] * 2, 4)


def test_fling():
    game = after_casting("Giant Growth", mine=[WURM], hand=["Fling"]).cast("Fling", THEM)
    assert (game.life(), game.board()) == ([20, 11], [])


def test_pyroclasm():
    game = after_casting("Pyroclasm", mine=[BEAR], theirs=[DRAKE, WURM])
    assert game.board() == []
    assert game.board(THEM) == [WURM]
    assert game.damage(WURM) == 2
    assert game.life() == [20, 20]


def test_thunderbolt():
    game = duel(hand=["Thunderbolt"], theirs=[BEAR, "Mahamoti Djinn"])
    assert game.first_choice("cast Thunderbolt", "mode 1") == {ME, THEM}
    assert game.clone().cast("Thunderbolt", "mode 1", THEM).life() == [20, 17]
    assert game.cast("Thunderbolt", "mode 2").damage("Mahamoti Djinn") == 4


def test_wild_guess():
    assert duel(hand=["Wild Guess"]).castable() == set()
    game = after_casting("Wild Guess", hand=[BEAR])
    assert (game.hand(), game.graveyard()) == ([FILLER] * 2, [BEAR, "Wild Guess"])


def test_act_of_treason():
    game = after_casting("Act of Treason", theirs=[tapped(WURM)])
    assert game.attack(WURM).life() == [20, 14]
    assert game.next_turn().board(THEM) == [WURM]


def test_brimstone_volley():
    game = after_casting(
        "Brimstone Volley", WURM, theirs=[WURM, BEAR], hand=["Shock", "Brimstone Volley"]
    )
    assert game.damage(WURM) == 3
    assert game.cast("Shock", BEAR).cast("Brimstone Volley", THEM).life() == [20, 15]


def test_trumpet_blast():
    game = duel(mine=[BEAR, OGRE], hand=["Trumpet Blast"])
    game.declare_attackers(BEAR).cast("Trumpet Blast")
    assert (game.stats(BEAR), game.stats(OGRE)) == ((4, 2), (2, 2))


def test_chandras_outrage():
    game = after_casting("Chandra's Outrage", theirs=[MASTODON])
    assert (game.damage(MASTODON), game.life()) == (4, [20, 18])


def test_lava_axe():
    game = duel(hand=["Lava Axe"], theirs=[BEAR])
    assert game.legal_targets("Lava Axe") == {ME, THEM}
    assert game.cast("Lava Axe", THEM).life() == [20, 15]
