"""The 15 cards of Face the Hydra."""

import pytest

from tests.scenario import BEAR, HYDRA, OGRE, WURM, tapped
from tests.scenario.challenge import (
    BLANK,
    BREATH,
    BRUTE,
    FANG,
    HEAD,
    LUNGE,
    TITAN,
    VIGOR,
    hero,
    heroes_turn,
    hydra_casts,
    hydras_turn,
)

GLOWER = "Disorienting Glower"
DISTRACT = "Distract the Hydra"
STUMP = "Grown from the Stump"
HIDE = "Hydra's Impenetrable Hide"
TANGLE = "Neck Tangle"
STRIKE = "Strike the Weak Spot"
SWALLOW = "Swallow the Hero Whole"
TORN = "Torn Between Heads"


@pytest.mark.parametrize("removal", ["Murder", "Unsummon", "Unmake"])
@pytest.mark.parametrize(
    ("head", "gain", "cards"),
    [(HEAD, 2, 0), (BRUTE, 2, 1), (VIGOR, 4, 1), (TITAN, 4, 1), (FANG, 4, 1)],
)
def test_a_head_rewards_every_hero_however_it_leaves(head, gain, cards, removal):
    game = heroes_turn(hero(hand=[removal]), hero(life=5), side=[head]).cast(removal)
    assert (game.life(), game.hand_sizes()) == ([20 + gain, 5 + gain], [cards, cards])


def test_hydra_head():
    game = heroes_turn(hero(hand=["Shock", "Lightning Bolt"]), side=[HEAD])
    assert game.clone().cast("Shock", f"target {HEAD}").battlefield(HYDRA) == [HEAD]
    assert game.clone().cast("Lightning Bolt", f"target {HEAD}").battlefield(HYDRA) == []
    assert hydras_turn(side=[HEAD]).end_turn().life() == [19]


def test_ravenous_brute_head():
    game = heroes_turn(hero(hand=["Lightning Bolt"] * 2), side=[BRUTE])
    assert game.cast("Lightning Bolt", f"target {BRUTE}").battlefield(HYDRA) == [BRUTE]
    assert game.cast("Lightning Bolt", f"target {BRUTE}").battlefield(HYDRA) == []
    assert hydras_turn(side=[BRUTE]).end_turn().life() == [18]


def test_savage_vigor_head():
    game = hydras_turn(side=[VIGOR], library=[BLANK, HEAD, LUNGE]).resolve()
    assert game.battlefield(HYDRA) == [VIGOR]
    game.end_turn()  # the new Head comes too late to deal damage
    assert game.battlefield(HYDRA) == [VIGOR, HEAD]
    assert game.library(HYDRA) == [LUNGE]
    assert game.life() == [18]


def test_shrieking_titan_head():
    game = hydras_turn(hero(hand=[BEAR, OGRE]), hero(), hero(hand=[BEAR, WURM]), side=[TITAN])
    game.end_turn(f"choose {OGRE}", f"choose {WURM}")
    assert [game.hand(seat) for seat in range(3)] == [[BEAR], [], [BEAR]]


def test_snapping_fang_head():
    assert hydras_turn(hero(), hero(), side=[FANG]).end_turn().life() == [17, 17]


def test_a_tapped_head_still_has_its_end_step_ability():
    assert hydras_turn(side=[tapped(FANG)]).end_turn().life() == [19]


def test_the_heads_do_nothing_at_the_heroes_end_step():
    game = heroes_turn(hero(hand=[BEAR]), side=[VIGOR, TITAN, FANG], library=[LUNGE, HEAD])
    game.end_turn()
    assert (game.life(), game.hand_sizes(), game.stack()) == ([20], [1], [LUNGE])


def test_disorienting_glower():
    game = hydra_casts(GLOWER, hero("The Harvester", hand=["Fog"]), hero(hand=["Fog"]))
    assert [seat["can_cast"] for seat in game.view(0)["players"]] == [False, False]
    assert "cast Fog" not in game.moves()
    assert set(game.next_turn().moves()) == {"pass", "play Forest", "activate The Harvester"}
    assert "cast Fog" in game.next_turn().moves()


def test_disorienting_glower_can_be_answered_and_does_not_bind_the_hydra():
    game = hydras_turn(hero(hand=["Fog"]), library=[GLOWER, HEAD], hydra_cards=2)
    assert (game.stack(), "cast Fog" in game.moves()) == ([GLOWER], True)
    assert game.resolve().battlefield(HYDRA) == [HEAD] * 4


def test_distract_the_hydra():
    seats = [hero(BEAR), hero(OGRE), hero()]
    answers = ["pass", f"choose {OGRE}", f"choose {BRUTE}"]
    game = hydra_casts(DISTRACT, *seats, side=[HEAD, BRUTE], answers=answers)
    assert (game.life(), game.board(0), game.board(1)) == ([17, 20, 17], [BEAR], [])
    assert game.each_permanent("tapped", HYDRA) == [False, True]
    assert game.next_turn().next_turn().each_permanent("tapped", HYDRA) == [False, False]


def test_each_hero_who_distracts_the_hydra_chooses_their_own_head():
    game = hydras_turn(hero(), hero(BEAR), side=[HEAD, BRUTE], library=[DISTRACT])
    assert set(game.pass_until_asked("choose", f"choose {BEAR}").moves()) == {
        f"choose {HEAD}",
        f"choose {BRUTE}",
    }
    assert game.asked_of() == (1, 1)


def test_the_creatures_that_distract_the_hydra_die_together():
    game = hydras_turn(hero("Blood Artist"), hero(BEAR), side=[BRUTE], library=[DISTRACT])
    game.resolve("choose Blood Artist", f"choose {BEAR}", "target hydra", "target hydra")
    assert (game.life(), game.each_permanent("damage", HYDRA)) == ([22, 20], [2])


def test_distract_the_hydra_is_no_damage_and_asks_nothing_of_the_hydras_creatures():
    game = hydras_turn(hero("The Protector"), side=[HEAD, OGRE], library=[DISTRACT])
    game.activate("The Protector", "target player_0")
    assert (game.life(), game.battlefield(HYDRA)) == ([17], [HEAD, OGRE])


def test_grown_from_the_stump():
    game = hydra_casts(STUMP, side=[], graveyard=[HEAD, BRUTE, HEAD, HEAD], library=[FANG])
    assert (game.battlefield(HYDRA), game.library(HYDRA)) == ([HEAD, HEAD], [FANG])
    assert sorted(game.graveyard(HYDRA)) == [STUMP, HEAD, BRUTE]


def test_grown_from_the_stump_digs_for_any_head_when_it_lacks_two_plain_ones():
    library = [LUNGE, BEAR, FANG, HEAD]
    game = hydra_casts(STUMP, side=[], graveyard=[HEAD, BRUTE], library=library)
    assert (game.battlefield(HYDRA), game.library(HYDRA)) == ([FANG], [HEAD])
    assert game.graveyard(HYDRA) == [HEAD, BRUTE, LUNGE, BEAR, STUMP]


def test_grown_from_the_stump_empties_a_library_without_heads():
    game = hydra_casts(STUMP, side=[HEAD], library=[LUNGE, BLANK])
    assert (game.battlefield(HYDRA), game.graveyard(HYDRA)) == ([HEAD], [LUNGE, BLANK, STUMP])


def test_hydras_impenetrable_hide():
    game = hydra_casts(HIDE, hero(hand=["Murder"]), side=[HEAD])
    for _ in range(3):  # this turn, the heroes', and the Hydra's next
        assert game.clone().cast("Murder").battlefield(HYDRA) == [HEAD]
        game.next_turn()
    assert game.cast("Murder").battlefield(HYDRA) == []


def test_the_hide_covers_only_heads_that_were_there():
    game = hydra_casts(HIDE, hero(BEAR), side=[BRUTE, OGRE], library=[HEAD], hydra_cards=2)
    assert game.each_permanent("keywords", HYDRA) == [["indestructible"], [], []]


def test_the_hide_stops_damage_from_killing_but_not_shrinking_or_exile():
    hand = ["Lightning Bolt", "Disfigure", "Disfigure", "Unmake"]
    game = hydra_casts(HIDE, hero(hand=hand), side=[HEAD])
    assert game.cast("Lightning Bolt", f"target {HEAD}").battlefield(HYDRA) == [HEAD]
    assert game.clone().cast("Unmake").battlefield(HYDRA) == []
    assert game.cast("Disfigure").cast("Disfigure").battlefield(HYDRA) == []


def test_neck_tangle():
    answers = [f"choose {BRUTE}", f"choose {FANG}"]
    game = hydra_casts(TANGLE, side=[HEAD] * 3 + [BRUTE, FANG], library=[BLANK], answers=answers)
    tied = [False, False, False, True, True]
    assert (game.each_permanent("tapped", HYDRA), game.library(HYDRA)) == (tied, [BLANK])
    assert game.next_turn().next_turn().each_permanent("tapped", HYDRA) == tied
    assert not any(game.next_turn().next_turn().each_permanent("tapped", HYDRA))


def test_neck_tangle_casts_the_next_card_with_four_heads():
    game = hydra_casts(TANGLE, side=[HEAD] * 4 + [BEAR], library=[TANGLE, LUNGE, HEAD])
    assert game.life() == [16]
    assert game.library(HYDRA) == [HEAD]
    assert not any(game.each_permanent("tapped", HYDRA))


def test_noxious_hydra_breath():
    seats = [hero(tapped(BEAR), OGRE), hero(tapped(WURM), tapped("Sol Ring"))]
    side = [tapped(HEAD), tapped(BEAR)]
    game = hydra_casts(BREATH, *seats, side=side, answers=["mode 1"])
    assert game.life() == [15, 15]
    assert game.board() == [BEAR, OGRE]
    assert game.each_permanent("damage", HYDRA) == [0, 0]
    game = hydra_casts(BREATH, *seats, side=side, answers=["mode 2"])
    assert (game.life(), game.battlefield(HYDRA)) == ([20, 20], [HEAD])
    assert (game.board(0), game.board(1)) == ([OGRE], ["Sol Ring"])


def test_strike_the_weak_spot():
    game = hydras_turn(hero(BEAR), side=[HEAD, BRUTE, OGRE], library=[STRIKE, LUNGE, HEAD])
    assert set(game.moves()) == {f"target {HEAD}", f"target {BRUTE}"}
    plain = game.clone().resolve(f"target {HEAD}")
    assert (plain.battlefield(HYDRA), plain.life()) == ([BRUTE, OGRE, HEAD], [22])
    assert plain.next_turn().view(0)["active"] == 0
    game.resolve(f"target {BRUTE}")
    assert [game.next_turn().view(0)["active"] for _ in range(2)] == ["hydra", 0]


def test_striking_an_indestructible_elite_head_still_gives_the_extra_turn():
    game = hydra_casts(HIDE, side=[BRUTE], library=[STRIKE], hydra_cards=2)
    assert (game.battlefield(HYDRA), game.next_turn().view(0)["active"]) == ([BRUTE], "hydra")


def test_strike_the_weak_spot_gives_no_turn_if_its_target_has_gone():
    game = hydras_turn(hero(hand=["Murder"]), side=[BRUTE, HEAD], library=[STRIKE])
    game.play(f"target {BRUTE}")
    game.cast("Murder", f"target {BRUTE}")
    assert game.next_turn().view(0)["active"] == 0


def test_an_extra_turn_ends_the_glower():
    game = hydra_casts(
        GLOWER, hero(hand=["Fog"]), side=[BRUTE], library=[STRIKE, HEAD], hydra_cards=2
    )
    assert "cast Fog" not in game.moves()
    assert "cast Fog" in game.next_turn().moves()


def test_swallow_the_hero_whole():
    seats = [hero(BEAR, OGRE, hand=["Murder"]), hero(WURM), hero()]
    game = hydra_casts(SWALLOW, *seats, side=[HEAD, BRUTE, BEAR], answers=[f"choose {OGRE}"])
    assert [game.exile(seat) for seat in range(3)] == [[OGRE], [WURM], []]
    game.next_turn().cast("Murder", f"target {HEAD}")
    assert (game.board(0), game.board(1)) == ([BEAR, OGRE], [WURM])
    assert game.battlefield(HYDRA) == [BRUTE, BEAR]


def test_the_swallowed_are_lost_for_good_once_the_hydras_next_turn_begins():
    game = hydra_casts(SWALLOW, hero(BEAR, hand=["Murder"])).next_turn().next_turn()
    game.cast("Murder")
    assert (game.battlefield(HYDRA), game.exile(0)) == ([HEAD] * 2, [BEAR])


def test_the_swallowed_do_not_return_for_an_ordinary_creature():
    game = hydra_casts(SWALLOW, hero(BEAR, hand=["Murder"]), side=[HEAD, OGRE])
    assert game.cast("Murder", f"target {OGRE}").exile(0) == [BEAR]


def test_the_swallowed_return_once_when_several_heads_leave_and_in_a_clone_too():
    game = hydra_casts(SWALLOW, hero("Cathedral Sanctifier", hand=["Day of Judgment"])).next_turn()
    for twin in (game.clone(), game.determinize(1), game):
        twin.cast("Day of Judgment")
        assert (twin.board(), twin.life()) == (["Cathedral Sanctifier"], [20 - 3 + 3 * 2 + 3])


def test_a_swallowed_creature_returns_to_its_owner():
    seat = hero({"name": "Mind Control", "attached_to": OGRE}, hand=["Murder"])
    game = hydra_casts(SWALLOW, seat, side=[HEAD, OGRE])
    assert game.exile(HYDRA) == [OGRE]
    assert game.cast("Murder").battlefield(HYDRA) == [OGRE]


def test_the_swallowed_creature_of_a_hero_who_is_out_stays_away():
    game = hydra_casts(SWALLOW, hero(BEAR, hand=["Murder"]), hero(OGRE, life=3)).next_turn()
    game.cast("Murder")
    assert (game.board(0), game.board(1), game.life()) == ([BEAR], [], [19, 0])


def test_torn_between_heads():
    answers = [f"choose {BRUTE}", f"choose {HEAD}"]
    game = hydra_casts(TORN, hero(), hero(), side=[BRUTE, HEAD, HEAD], answers=answers)
    assert (game.life(), game.each_permanent("tapped", HYDRA)) == ([15, 15], [True, True, False])
    assert game.next_turn().next_turn().each_permanent("tapped", HYDRA) == [True, True, False]
    assert not any(game.next_turn().next_turn().each_permanent("tapped", HYDRA))


def test_torn_between_heads_deals_its_damage_if_no_head_is_tapped():
    game = hydra_casts(TORN, answers=["pass"])
    assert (game.life(), any(game.each_permanent("tapped", HYDRA))) == ([15], False)


def test_unified_lunge():
    game = hydra_casts(LUNGE, hero(), hero(life=9), side=[HEAD, tapped(HEAD), BRUTE, BEAR])
    assert (game.life(), game.each_permanent("damage", HYDRA)) == ([17, 6], [0] * 4)


def test_unified_lunge_counts_the_heads_as_it_resolves():
    game = hydras_turn(hero(hand=["Murder"]), library=[LUNGE])
    assert game.cast("Murder").life() == [20 + 2 - 2]
