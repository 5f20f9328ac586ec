import pytest

from tests.hydra_env.cards.play.script import (
    BEAR,
    DRAKE,
    FILLER,
    HUMAN,
    KICKED,
    ME,
    OGRE,
    THEM,
    UNKICKED,
    WURM,
    ZOMBIE,
    cast,
    table,
)


def test_phantasmal_bear():
    t = cast("Giant Growth", mine=["Phantasmal Bear"])
    assert t.graveyard == ["Giant Growth", "Phantasmal Bear"]


def test_augury_owl():
    t = cast("Augury Owl", WURM, "pass", DRAKE, library=[BEAR, WURM, DRAKE, HUMAN])
    assert (t.library[:3], t.library[-1]) == ([DRAKE, BEAR, HUMAN], WURM)


def test_azure_mage():
    assert table(mine=["Azure Mage"]).activate("Azure Mage").hand == [FILLER]


def test_fog_bank():
    t = table(mine=[WURM], theirs=["Fog Bank"], hand=["Shock"], their_hand=["Kindled Fury"])
    t.cast("Kindled Fury", "Fog Bank", by=THEM).attack(WURM, blocks={"Fog Bank": WURM})
    assert (t.damage("Fog Bank"), t.damage(WURM)) == (0, 0)
    assert t.cast("Shock", "Fog Bank").theirs == []


def test_merfolk_looter():
    t = table(mine=["Merfolk Looter"], hand=[BEAR]).activate("Merfolk Looter", BEAR)
    assert (t.hand, t.graveyard) == ([FILLER], [BEAR])


@pytest.mark.parametrize("card", ["Aether Adept", "Man-o'-War", "Mist Raven", "Unsummon"])
def test_returning_a_creature_to_its_owners_hand(card):
    assert cast(card, WURM, theirs=[WURM], mine=[BEAR]).their_hand == [WURM]
    assert cast(card, BEAR, theirs=[WURM], mine=[BEAR]).hand == [BEAR]


def test_frost_lynx():
    t = cast("Frost Lynx", theirs=[BEAR])
    assert t.next_turn().tapped(BEAR)
    assert not t.next_turn().next_turn().tapped(BEAR)


def test_scroll_thief():
    t = table(mine=["Scroll Thief"], theirs=[BEAR])
    assert t.copy().attack("Scroll Thief", blocks={BEAR: "Scroll Thief"}).hand == []
    assert t.attack("Scroll Thief").hand == [FILLER]


def test_sea_gate_oracle():
    t = cast("Sea Gate Oracle", WURM, library=[BEAR, WURM, DRAKE])
    assert (t.hand, t.library[0], t.library[-1]) == ([WURM], DRAKE, BEAR)


def test_wall_of_frost():
    t = table(mine=[BEAR, OGRE], theirs=["Wall of Frost"])
    t.attack(BEAR, OGRE, blocks={"Wall of Frost": BEAR}).next_turn().next_turn()
    assert (t.tapped(BEAR), t.tapped(OGRE)) == (True, False)


@pytest.mark.parametrize("spell", ["Shock", "Ponder"])
def test_archaeomancer(spell):
    assert cast("Archaeomancer", graveyard=[spell, BEAR], their_graveyard=["Fog"]).hand == [spell]


def test_talrand_sky_summoner():
    t = cast(
        "Fog", mine=["Talrand, Sky Summoner"], hand=["Divination", "Sol Ring"], their_hand=["Fog"]
    )
    t.cast("Divination").cast("Sol Ring").cast("Fog", by=THEM)
    assert (t.mine.count("Drake"), t.creature("Drake")) == (2, "2/2 flying")


def test_water_servant():
    t = table(mine=["Water Servant"])
    assert t.copy().activate("Water Servant", "mode 1").stats("Water Servant") == (4, 3)
    assert t.activate("Water Servant", "mode 2").stats("Water Servant") == (2, 5)


def test_air_servant():
    t = table(mine=["Air Servant"], theirs=[DRAKE, BEAR])
    assert t.targets("Air Servant") == {"Air Servant", DRAKE}
    assert t.activate("Air Servant", DRAKE).tapped(DRAKE)


def test_serpent_of_the_endless_sea():
    serpent = "Serpent of the Endless Sea"
    t = table(mine=[serpent], lands="UUUG", their_lands="U")
    assert (t.stats(serpent), t.attackers()) == ((3, 3), {serpent})
    assert table(mine=[serpent], their_lands="G").attackers() == set()


def test_frost_titan():
    t = cast("Frost Titan", BEAR, theirs=[BEAR, "Sol Ring"])
    assert t.next_turn().tapped(BEAR)
    t.next_turn().attack("Frost Titan", then=["Sol Ring"]).next_turn()
    assert (t.tapped(BEAR), t.tapped("Sol Ring")) == (False, True)


def test_keiga_the_tide_star():
    keiga = "Keiga, the Tide Star"
    t = cast("Murder", keiga, WURM, mine=[keiga], theirs=[WURM, BEAR])
    assert t.next_turn().next_turn().mine == [WURM]


def test_ancestral_recall():
    assert cast("Ancestral Recall", ME).hand == [FILLER] * 3
    assert cast("Ancestral Recall", THEM).their_hand == [FILLER] * 3


def test_ponder():
    t = cast("Ponder", DRAKE, WURM, "no", library=[BEAR, WURM, DRAKE])
    assert (t.hand, t.library[:2]) == ([DRAKE], [WURM, BEAR])
    shuffled = cast("Ponder", DRAKE, WURM, "yes", library=[BEAR, WURM, DRAKE])
    assert sorted(shuffled.library + shuffled.hand) == sorted(t.library + t.hand)
    assert shuffled.library != t.library


def test_preordain():
    t = cast("Preordain", BEAR, "pass", library=[BEAR, WURM, DRAKE])
    assert (t.hand, t.library[0], t.library[-1]) == ([WURM], DRAKE, BEAR)


def test_syncopate():
    t = table(hand=[BEAR], their_hand=["Syncopate"], lands="GGGG").begin(BEAR)
    assert t.copy().cast("Syncopate", "number 2", "yes", by=THEM).mine == [BEAR]
    assert t.cast("Syncopate", "number 3", by=THEM).exile == [BEAR]


def test_thought_scour():
    t = cast("Thought Scour", THEM, their_library=[BEAR, WURM, DRAKE])
    assert (t.their_graveyard, t.hand) == ([WURM, BEAR], [FILLER])


@pytest.mark.parametrize(
    ("card", "countered"),
    [
        ("Counterspell", {BEAR, "Sol Ring"}),
        ("Cancel", {BEAR, "Sol Ring"}),
        ("Essence Scatter", {BEAR}),
        ("Negate", {"Sol Ring"}),
    ],
)
@pytest.mark.parametrize("spell", [BEAR, "Sol Ring"])
def test_countering(card, countered, spell):
    t = table(hand=[spell], their_hand=[card]).begin(spell)
    if spell in countered:
        assert t.cast(card, by=THEM).graveyard == [spell]
    else:
        assert t.castable(by=THEM) == set()


def test_mana_leak():
    def leaked(lands, *answers):
        t = table(hand=[BEAR], their_hand=["Mana Leak"], lands=lands).begin(BEAR)
        return t.cast("Mana Leak", *answers, by=THEM)

    assert leaked("GGGG").graveyard == leaked("GGGGG", "no").graveyard == [BEAR]
    paid = leaked("GGGGG", "yes")
    assert (paid.mine, paid.untapped_lands()) == ([BEAR], 0)


def test_ice_cage():
    mage = "Azure Mage"
    t = cast("Ice Cage", mage, mine=[BEAR], theirs=[mage], hand=["Giant Growth"])
    assert t.blockers(BEAR) == set()
    assert not t.can(f"activate {mage}", by=THEM)
    assert t.next_turn().attackers() == set()
    assert t.cast("Giant Growth", mage).graveyard == ["Giant Growth", "Ice Cage"]


def test_into_the_roil():
    t = cast("Into the Roil", UNKICKED, theirs=["Sol Ring"])
    assert (t.their_hand, t.hand) == (["Sol Ring"], [])
    t = cast("Into the Roil", KICKED, theirs=[BEAR])
    assert (t.their_hand, t.hand) == ([BEAR], [FILLER])


def test_mind_spring():
    assert cast("Mind Spring", "number 4").hand == [FILLER] * 4


def test_think_twice():
    t = cast("Think Twice").flashback("Think Twice")
    assert (t.hand, t.exile) == ([FILLER] * 2, ["Think Twice"])


def test_turn_to_frog():
    captain = "Diregraf Captain"
    t = cast("Turn to Frog", captain, theirs=[captain, ZOMBIE], hand=["Doom Blade"])
    assert (t.creature(captain), t.stats(ZOMBIE)) == ("1/1", (2, 2))
    assert t.targets("Doom Blade") == {captain}
    assert t.next_turn().creature(captain) == "2/2 deathtouch"


def test_turn_to_frog_replaces_creature_types():
    t = cast("Turn to Frog", ZOMBIE, theirs=["Diregraf Captain", ZOMBIE])
    assert t.stats(ZOMBIE) == (1, 1)


def test_claustrophobia():
    t = cast("Claustrophobia", theirs=[BEAR])
    assert t.next_turn().next_turn().next_turn().tapped(BEAR)


def test_divination():
    assert cast("Divination").hand == [FILLER] * 2


def test_forbidden_alchemy():
    t = cast("Forbidden Alchemy", DRAKE, library=[BEAR, WURM, DRAKE, HUMAN, ZOMBIE])
    assert (t.hand, t.graveyard) == ([DRAKE], [WURM, HUMAN, "Forbidden Alchemy", BEAR])
    assert t.flashback("Forbidden Alchemy", ZOMBIE).hand == [ZOMBIE, DRAKE]


def test_frost_breath():
    t = cast("Frost Breath", BEAR, WURM, theirs=[BEAR, WURM, OGRE])
    assert t.next_turn().attackers() == {OGRE}
    assert cast("Frost Breath", BEAR, "pass", theirs=[BEAR, WURM]).next_turn().attackers() == {WURM}


def test_griptide():
    t = cast("Griptide", theirs=[WURM])
    assert (t.theirs, t.their_library[0]) == ([], WURM)


def test_sleep():
    t = cast("Sleep", THEM, mine=[OGRE], theirs=[BEAR, "Sacred Wolf"])
    assert not t.tapped(OGRE)
    assert t.next_turn().attackers() == set()
    assert t.next_turn().next_turn().attackers() == {BEAR, "Sacred Wolf"}


def test_switcheroo():
    t = cast("Switcheroo", BEAR, WURM, mine=[BEAR], theirs=[WURM, OGRE])
    assert (t.mine, t.theirs) == ([WURM], [OGRE, BEAR])
    assert t.attackers() == set()
    assert t.next_turn().attackers() == {BEAR, OGRE}
    assert cast("Switcheroo", OGRE, WURM, theirs=[WURM, OGRE]).mine == []


def test_mind_control():
    t = cast("Mind Control", theirs=[WURM], their_hand=["Naturalize"])
    assert t.attackers() == set()
    assert t.next_turn().next_turn().attack(WURM).life == (20, 14)
    assert t.cast("Naturalize", by=THEM).theirs == [WURM]


def test_time_warp():
    t = cast("Time Warp", ME)
    assert [t.next_turn().active, t.next_turn().active] == [ME, THEM]
    t = cast("Time Warp", THEM)
    assert [t.next_turn().active for _ in range(3)] == [THEM, THEM, ME]
