import pytest

from tests.scenario import (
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
    after_casting,
    duel,
)


def test_phantasmal_bear():
    game = after_casting("Giant Growth", mine=["Phantasmal Bear"])
    assert sorted(game.graveyard()) == ["Giant Growth", "Phantasmal Bear"]


def test_augury_owl():
    game = after_casting("Augury Owl", WURM, "pass", DRAKE, library=[BEAR, WURM, DRAKE, HUMAN])
    assert (game.library()[:3], game.library()[-1]) == ([DRAKE, BEAR, HUMAN], WURM)


def test_azure_mage():
    assert duel(mine=["Azure Mage"]).activate("Azure Mage").hand() == [FILLER]


def test_fog_bank():
    game = duel(mine=[WURM], theirs=["Fog Bank"], hand=["Shock"], their_hand=["Kindled Fury"])
    game.cast("Kindled Fury", "Fog Bank", by=THEM).attack(WURM, blocks=[("Fog Bank", WURM)])
    assert (game.damage("Fog Bank"), game.damage(WURM)) == (0, 0)
    assert game.cast("Shock", "Fog Bank").board(THEM) == []


def test_merfolk_looter():
    game = duel(mine=["Merfolk Looter"], hand=[BEAR]).activate("Merfolk Looter", BEAR)
    assert (game.hand(), game.graveyard()) == ([FILLER], [BEAR])


@pytest.mark.parametrize("card", ["Aether Adept", "Man-o'-War", "Mist Raven", "Unsummon"])
def test_returning_a_creature_to_its_owners_hand(card):
    assert after_casting(card, WURM, theirs=[WURM], mine=[BEAR]).hand(THEM) == [WURM]
    assert after_casting(card, BEAR, theirs=[WURM], mine=[BEAR]).hand() == [BEAR]


def test_frost_lynx():
    game = after_casting("Frost Lynx", theirs=[BEAR])
    assert game.next_turn().is_tapped(BEAR)
    assert not game.next_turn().next_turn().is_tapped(BEAR)


def test_scroll_thief():
    game = duel(mine=["Scroll Thief"], theirs=[BEAR])
    assert game.clone().attack("Scroll Thief", blocks=[(BEAR, "Scroll Thief")]).hand() == []
    assert game.attack("Scroll Thief").hand() == [FILLER]


def test_sea_gate_oracle():
    game = after_casting("Sea Gate Oracle", WURM, library=[BEAR, WURM, DRAKE])
    assert (game.hand(), game.library()[0], game.library()[-1]) == ([WURM], DRAKE, BEAR)


def test_wall_of_frost():
    game = duel(mine=[BEAR, OGRE], theirs=["Wall of Frost"])
    game.attack(BEAR, OGRE, blocks=[("Wall of Frost", BEAR)]).next_turn().next_turn()
    assert (game.is_tapped(BEAR), game.is_tapped(OGRE)) == (True, False)


@pytest.mark.parametrize("spell", ["Shock", "Ponder"])
def test_archaeomancer(spell):
    game = after_casting("Archaeomancer", graveyard=[spell, BEAR], their_graveyard=["Fog"])
    assert game.hand() == [spell]


def test_talrand_sky_summoner():
    game = after_casting(
        "Fog", mine=["Talrand, Sky Summoner"], hand=["Divination", "Sol Ring"], their_hand=["Fog"]
    )
    game.cast("Divination").cast("Sol Ring").cast("Fog", by=THEM)
    assert (game.board().count("Drake"), game.creature("Drake")) == (2, "2/2 flying")


def test_water_servant():
    game = duel(mine=["Water Servant"])
    assert game.clone().activate("Water Servant", "mode 1").stats("Water Servant") == (4, 3)
    assert game.activate("Water Servant", "mode 2").stats("Water Servant") == (2, 5)


def test_air_servant():
    game = duel(mine=["Air Servant"], theirs=[DRAKE, BEAR])
    assert game.legal_targets("Air Servant") == {"Air Servant", DRAKE}
    assert game.activate("Air Servant", DRAKE).is_tapped(DRAKE)


def test_serpent_of_the_endless_sea():
    serpent = "Serpent of the Endless Sea"
    game = duel(mine=[serpent], lands="UUUG", their_lands="U")
    assert (game.stats(serpent), game.legal_attackers()) == ((3, 3), {serpent})
    assert duel(mine=[serpent], their_lands="G").legal_attackers() == set()


def test_frost_titan():
    game = after_casting("Frost Titan", BEAR, theirs=[BEAR, "Sol Ring"])
    assert game.next_turn().is_tapped(BEAR)
    game.next_turn().attack("Frost Titan", answers=["Sol Ring"]).next_turn()
    assert (game.is_tapped(BEAR), game.is_tapped("Sol Ring")) == (False, True)


def test_keiga_the_tide_star():
    keiga = "Keiga, the Tide Star"
    game = after_casting("Murder", keiga, WURM, mine=[keiga], theirs=[WURM, BEAR])
    assert game.next_turn().next_turn().board() == [WURM]


def test_ancestral_recall():
    assert after_casting("Ancestral Recall", ME).hand() == [FILLER] * 3
    assert after_casting("Ancestral Recall", THEM).hand(THEM) == [FILLER] * 3


def test_ponder():
    game = after_casting("Ponder", DRAKE, WURM, "no", library=[BEAR, WURM, DRAKE])
    assert (game.hand(), game.library()[:2]) == ([DRAKE], [WURM, BEAR])
    shuffled = after_casting("Ponder", DRAKE, WURM, "yes", library=[BEAR, WURM, DRAKE])
    assert sorted(shuffled.library() + shuffled.hand()) == sorted(game.library() + game.hand())
    assert shuffled.library() != game.library()


def test_preordain():
    game = after_casting("Preordain", BEAR, "pass", library=[BEAR, WURM, DRAKE])
    assert (game.hand(), game.library()[0], game.library()[-1]) == ([WURM], DRAKE, BEAR)


def test_syncopate():
    game = duel(hand=[BEAR], their_hand=["Syncopate"], lands="GGGG").put_on_stack(BEAR)
    assert game.clone().cast("Syncopate", "number 2", "yes", by=THEM).board() == [BEAR]
    assert game.cast("Syncopate", "number 3", by=THEM).exile() == [BEAR]


def test_thought_scour():
    game = after_casting("Thought Scour", THEM, their_library=[BEAR, WURM, DRAKE])
    assert (sorted(game.graveyard(THEM)), game.hand()) == ([WURM, BEAR], [FILLER])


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
    game = duel(hand=[spell], their_hand=[card]).put_on_stack(spell)
    if spell in countered:
        assert game.cast(card, by=THEM).graveyard() == [spell]
    else:
        assert game.castable(by=THEM) == set()


def test_mana_leak():
    def leaked(lands, *answers):
        game = duel(hand=[BEAR], their_hand=["Mana Leak"], lands=lands).put_on_stack(BEAR)
        return game.cast("Mana Leak", *answers, by=THEM)

    assert leaked("GGGG").graveyard() == leaked("GGGGG", "no").graveyard() == [BEAR]
    paid = leaked("GGGGG", "yes")
    assert (paid.board(), paid.untapped_lands()) == ([BEAR], 0)


def test_ice_cage():
    mage = "Azure Mage"
    game = after_casting("Ice Cage", mage, mine=[BEAR], theirs=[mage], hand=["Giant Growth"])
    assert game.legal_blockers(BEAR) == set()
    assert not game.can(f"activate {mage}", by=THEM)
    assert game.next_turn().legal_attackers() == set()
    assert sorted(game.cast("Giant Growth", mage, by=ME).graveyard()) == [
        "Giant Growth",
        "Ice Cage",
    ]


def test_into_the_roil():
    game = after_casting("Into the Roil", UNKICKED, theirs=["Sol Ring"])
    assert (game.hand(THEM), game.hand()) == (["Sol Ring"], [])
    game = after_casting("Into the Roil", KICKED, theirs=[BEAR])
    assert (game.hand(THEM), game.hand()) == ([BEAR], [FILLER])


def test_mind_spring():
    assert after_casting("Mind Spring", "number 4").hand() == [FILLER] * 4


def test_think_twice():
    game = after_casting("Think Twice").flashback("Think Twice")
    assert (game.hand(), game.exile()) == ([FILLER] * 2, ["Think Twice"])


def test_turn_to_frog():
    captain = "Diregraf Captain"
    game = after_casting("Turn to Frog", captain, theirs=[captain, ZOMBIE], hand=["Doom Blade"])
    assert (game.creature(captain), game.stats(ZOMBIE)) == ("1/1", (2, 2))
    assert game.legal_targets("Doom Blade") == {captain}
    assert game.next_turn().creature(captain) == "2/2 deathtouch"


def test_turn_to_frog_replaces_creature_types():
    game = after_casting("Turn to Frog", ZOMBIE, theirs=["Diregraf Captain", ZOMBIE])
    assert game.stats(ZOMBIE) == (1, 1)


def test_claustrophobia():
    game = after_casting("Claustrophobia", theirs=[BEAR])
    assert game.next_turn().next_turn().next_turn().is_tapped(BEAR)


def test_divination():
    assert after_casting("Divination").hand() == [FILLER] * 2


def test_forbidden_alchemy():
    game = after_casting("Forbidden Alchemy", DRAKE, library=[BEAR, WURM, DRAKE, HUMAN, ZOMBIE])
    assert game.hand() == [DRAKE]
    assert sorted(game.graveyard()) == [WURM, HUMAN, "Forbidden Alchemy", BEAR]
    assert sorted(game.flashback("Forbidden Alchemy", ZOMBIE).hand()) == [ZOMBIE, DRAKE]


def test_frost_breath():
    game = after_casting("Frost Breath", BEAR, WURM, theirs=[BEAR, WURM, OGRE])
    assert game.next_turn().legal_attackers() == {OGRE}
    game = after_casting("Frost Breath", BEAR, "pass", theirs=[BEAR, WURM]).next_turn()
    assert game.legal_attackers() == {WURM}


def test_griptide():
    game = after_casting("Griptide", theirs=[WURM])
    assert (game.board(THEM), game.library(THEM)[0]) == ([], WURM)


def test_sleep():
    game = after_casting("Sleep", THEM, mine=[OGRE], theirs=[BEAR, "Sacred Wolf"])
    assert not game.is_tapped(OGRE)
    assert game.next_turn().legal_attackers() == set()
    assert game.next_turn().next_turn().legal_attackers() == {BEAR, "Sacred Wolf"}


def test_switcheroo():
    game = after_casting("Switcheroo", BEAR, WURM, mine=[BEAR], theirs=[WURM, OGRE])
    assert (game.board(), game.board(THEM)) == ([WURM], [OGRE, BEAR])
    assert game.legal_attackers() == set()
    assert game.next_turn().legal_attackers() == {BEAR, OGRE}
    assert after_casting("Switcheroo", OGRE, WURM, theirs=[WURM, OGRE]).board() == []


def test_mind_control():
    game = after_casting("Mind Control", theirs=[WURM], their_hand=["Naturalize"])
    assert game.legal_attackers() == set()
    assert game.next_turn().next_turn().attack(WURM).life() == [20, 14]
    assert game.cast("Naturalize", by=THEM).board(THEM) == [WURM]


def test_time_warp():
    game = after_casting("Time Warp", ME)
    assert [game.next_turn().active_player(), game.next_turn().active_player()] == [ME, THEM]
    game = after_casting("Time Warp", THEM)
    assert [game.next_turn().active_player() for _ in range(3)] == [THEM, THEM, ME]
