import pytest

from tests.hydra_env.cards.play.script import (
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
    cast,
    table,
)


def test_goblin_arsonist():
    assert cast("Murder", THEM, "yes", mine=["Goblin Arsonist"]).life == (20, 19)
    assert cast("Murder", THEM, "no", mine=["Goblin Arsonist"]).life == (20, 20)


def test_somberwald_vigilante():
    name = "Somberwald Vigilante"
    t = table(mine=[name], theirs=[HUMAN, WURM]).declare(name).block({HUMAN: name, WURM: name})
    assert (t.theirs, t.damage(WURM)) == ([WURM], 1)


def test_stromkirk_noble():
    t = table(mine=["Stromkirk Noble"], theirs=[HUMAN, BEAR])
    assert t.blockers("Stromkirk Noble") == {BEAR}
    assert t.attack("Stromkirk Noble").stats("Stromkirk Noble") == (2, 2)


def test_ember_hauler():
    t = table(mine=["Ember Hauler"]).activate("Ember Hauler", THEM)
    assert (t.life, t.graveyard) == ((20, 18), ["Ember Hauler"])


def test_goblin_shortcutter():
    t = cast("Goblin Shortcutter", WURM, mine=[BEAR], theirs=[WURM, OGRE])
    assert t.blockers(BEAR) == {OGRE}
    assert t.next_turn().next_turn().blockers(BEAR) == {OGRE, WURM}


def test_torch_fiend():
    t = table(mine=["Torch Fiend"], theirs=["Sol Ring", BEAR]).activate("Torch Fiend")
    assert (t.mine, t.theirs) == ([], [BEAR])


def test_young_pyromancer():
    t = cast("Fog", mine=["Young Pyromancer"], hand=["Divination", BEAR], their_hand=["Fog"])
    t.cast("Divination").cast(BEAR).cast("Fog", by=THEM)
    assert (t.mine.count("Elemental"), t.creature("Elemental")) == (2, "1/1")


def test_ball_lightning():
    assert cast("Ball Lightning").next_turn().graveyard == ["Ball Lightning"]
    assert table(theirs=["Ball Lightning"]).next_turn().theirs == []


def test_goblin_chieftain():
    t = cast("Goblin Piker", mine=["Goblin Chieftain", BEAR], theirs=["Boggart Brute"])
    assert t.creature("Goblin Piker") == "3/2 haste"
    assert [t.stats(name) for name in ("Goblin Chieftain", BEAR, "Boggart Brute")] == [
        (2, 2),
        (2, 2),
        (3, 2),
    ]


@pytest.mark.parametrize("card", ["Prodigal Pyromancer", "Rod of Ruin"])
def test_dealing_one_damage_once_a_turn(card):
    t = table(mine=[card], theirs=[HUMAN])
    assert t.copy().activate(card, HUMAN).theirs == []
    assert t.activate(card, THEM).life == (20, 19)
    assert not t.can(f"activate {card}")


def test_pyreheart_wolf():
    t = table(mine=["Pyreheart Wolf", BEAR], theirs=[OGRE]).declare("Pyreheart Wolf")
    assert [t.creature(name) for name in ("Pyreheart Wolf", BEAR, OGRE)] == [
        "1/1 menace",
        "2/2 menace",
        "2/2",
    ]


def test_rummaging_goblin():
    assert not table(mine=["Rummaging Goblin"]).can("activate Rummaging Goblin")
    t = table(mine=["Rummaging Goblin"], hand=[BEAR]).activate("Rummaging Goblin")
    assert (t.hand, t.graveyard) == ([FILLER], [BEAR])


def test_bloodshot_trainee():
    name = "Bloodshot Trainee"
    t = table(mine=[name], theirs=[MASTODON], hand=["Kindled Fury", "Kindled Fury"])
    assert not t.cast("Kindled Fury", name).can(f"activate {name}")
    assert t.cast("Kindled Fury", name).activate(name, MASTODON).damage(MASTODON) == 4


def test_flametongue_kavu():
    assert cast("Flametongue Kavu", MASTODON, theirs=[MASTODON]).damage(MASTODON) == 4
    assert cast("Flametongue Kavu").graveyard == ["Flametongue Kavu"]


def test_krenko_mob_boss():
    t = table(mine=["Krenko, Mob Boss", "Goblin Piker", BEAR], theirs=["Raging Goblin"])
    t.activate("Krenko, Mob Boss")
    assert (t.mine.count("Goblin"), t.creature("Goblin")) == (2, "1/1")


@pytest.mark.parametrize(("card", "damage"), [("Pitchburn Devils", 3), ("Perilous Myr", 2)])
def test_dealing_damage_on_dying(card, damage):
    t = table(mine=[card], theirs=[MASTODON], hand=["Murder"])
    assert t.copy().cast("Murder", card, THEM).life == (20, 20 - damage)
    assert t.cast("Murder", card, MASTODON).damage(MASTODON) == damage


def test_siege_gang_commander():
    t = cast("Siege-Gang Commander", mine=[BEAR])
    assert (t.mine.count("Goblin"), t.creature("Goblin")) == (3, "1/1")
    assert t.options("activate Siege-Gang Commander", THEM) == {"Goblin", "Siege-Gang Commander"}
    t.activate("Siege-Gang Commander", THEM, "Goblin")
    assert (t.mine.count("Goblin"), t.life) == (2, (20, 18))


def test_burst_lightning():
    assert cast("Burst Lightning", UNKICKED, THEM).life == (20, 18)
    assert cast("Burst Lightning", KICKED, MASTODON, theirs=[MASTODON]).damage(MASTODON) == 4


def test_devils_play():
    t = cast("Devil's Play", "number 2", MASTODON, theirs=[MASTODON], lands="R" * 10)
    assert t.damage(MASTODON) == 2
    t.flashback("Devil's Play", "number 4", THEM)
    assert (t.life, t.untapped_lands()) == ((20, 16), 0)


def test_earthquake():
    t = cast("Earthquake", "number 3", mine=[BEAR], theirs=[DRAKE, WURM])
    assert (t.life, t.mine, t.damage(WURM), t.damage(DRAKE)) == ((17, 17), [], 3, 0)


def test_engulfing_flames():
    t = table(mine=["Drudge Skeletons"], theirs=[BEAR], hand=["Engulfing Flames"])
    assert t.activate("Drudge Skeletons").cast("Engulfing Flames", "Drudge Skeletons").mine == []
    assert t.flashback("Engulfing Flames").damage(BEAR) == 1


def test_faithless_looting():
    t = cast("Faithless Looting", BEAR, WURM, hand=[BEAR], library=[WURM, DRAKE, HUMAN, ZOMBIE])
    assert t.hand == [DRAKE]
    assert t.flashback("Faithless Looting", DRAKE, HUMAN).hand == [ZOMBIE]


def test_magma_spray():
    assert cast("Magma Spray", theirs=["Young Wolf"]).exile == ["Young Wolf"]
    t = cast("Magma Spray", theirs=[WURM], hand=["Murder"])
    assert t.damage(WURM) == 2
    assert t.cast("Murder").exile == [WURM]


def test_titans_strength():
    t = cast("Titan's Strength", WURM, mine=[BEAR], library=[WURM])
    assert (t.stats(BEAR), t.library[-1]) == ((5, 3), WURM)


def test_arc_trail():
    t = table(hand=["Arc Trail"], theirs=[WURM])
    assert t.options("cast Arc Trail", WURM) == {ME, THEM}
    t.cast("Arc Trail", WURM, THEM)
    assert (t.damage(WURM), t.life) == (2, (20, 19))


def test_dangerous_wager():
    t = cast("Dangerous Wager", hand=[BEAR] * 3)
    assert (t.hand, len(t.graveyard)) == ([FILLER] * 2, 4)


def test_fling():
    t = cast("Giant Growth", mine=[WURM], hand=["Fling"]).cast("Fling", THEM)
    assert (t.life, t.mine) == ((20, 11), [])


def test_pyroclasm():
    t = cast("Pyroclasm", mine=[BEAR], theirs=[DRAKE, WURM])
    assert (t.mine, t.theirs, t.damage(WURM), t.life) == ([], [WURM], 2, (20, 20))


def test_thunderbolt():
    t = table(hand=["Thunderbolt"], theirs=[BEAR, "Mahamoti Djinn"])
    assert t.options("cast Thunderbolt", "mode 1") == {ME, THEM}
    assert t.copy().cast("Thunderbolt", "mode 1", THEM).life == (20, 17)
    assert t.cast("Thunderbolt", "mode 2").damage("Mahamoti Djinn") == 4


def test_wild_guess():
    assert table(hand=["Wild Guess"]).castable() == set()
    t = cast("Wild Guess", hand=[BEAR])
    assert (t.hand, t.graveyard) == ([FILLER] * 2, [BEAR, "Wild Guess"])


def test_act_of_treason():
    t = cast("Act of Treason", theirs=[{"name": WURM, "tapped": True}])
    assert t.attack(WURM).life == (20, 14)
    assert t.next_turn().theirs == [WURM]


def test_brimstone_volley():
    t = cast("Brimstone Volley", WURM, theirs=[WURM, BEAR], hand=["Shock", "Brimstone Volley"])
    assert t.damage(WURM) == 3
    assert t.cast("Shock", BEAR).cast("Brimstone Volley", THEM).life == (20, 15)


def test_trumpet_blast():
    t = table(mine=[BEAR, OGRE], hand=["Trumpet Blast"]).declare(BEAR).cast("Trumpet Blast")
    assert (t.stats(BEAR), t.stats(OGRE)) == ((4, 2), (2, 2))


def test_chandras_outrage():
    t = cast("Chandra's Outrage", theirs=[MASTODON])
    assert (t.damage(MASTODON), t.life) == (4, (20, 18))


def test_lava_axe():
    t = table(hand=["Lava Axe"], theirs=[BEAR])
    assert t.targets("Lava Axe") == {ME, THEM}
    assert t.cast("Lava Axe", THEM).life == (20, 15)
