"""Keywords of permanents, in play."""

from dataclasses import replace

import pytest

from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import (
    BEAR,
    BOLT,
    COURSER,
    DRAKE,
    FILLER,
    MASTODON,
    OGRE,
    THEM,
    WURM,
    duel,
    player,
    setup,
)

GAIN = "you gain 1 life."
TWICE = (
    "If one or more +1/+1 counters would be put on a creature you control, twice that many"
    " +1/+1 counters are put on that creature instead."
)
BAN = "Creatures your opponents control can't have +1/+1 counters put on them."


def cast(text, *answers, cost="{1}", hand=(), **zones):
    return duel(hand=[beast(text, cost), *hand], **zones).cast(NAME, *answers)


def my_next_turn(game, *answers):
    return game.next_turn().next_turn(*answers)


@pytest.mark.parametrize(
    ("text", "answers", "zones", "size"),
    [
        ("Modular 2", [], {}, 4),
        ("Riot", ["mode 1"], {}, 3),
        ("Unleash", ["yes"], {}, 3),
        ("Tribute 3", ["yes"], {}, 5),
        ("Devour 2", [BEAR, OGRE], {"mine": [BEAR, OGRE]}, 6),
        ("Amplify 1", ["Kin"], {"hand": [BEAR, replace(beast(""), name="Kin")]}, 3),
        ("Sunburst", ["R", "R"], {"cost": "{3}", "lands": "RRG"}, 4),
        ("Backup 2\nFlying", [], {}, 4),
    ],
)
def test_entering_with_counters(text, answers, zones, size):
    assert cast(text, *answers, **zones).stats(NAME) == (size, size)


def test_riot_can_give_haste_instead():
    assert cast("Riot", "mode 2").legal_attackers() == {NAME}


def test_a_refused_tribute_triggers():
    text = f"Tribute 1\nWhen this creature enters, if tribute wasn't paid, {GAIN}"
    assert [cast(text, answer).life()[0] for answer in ("yes", "no")] == [20, 21]


def test_a_tribute_that_gives_no_counters_was_not_paid():
    text = f"Tribute 1\nWhen this creature enters, if tribute wasn't paid, {GAIN}"
    assert cast(text, "yes", theirs=[beast(BAN, name="A")]).life() == [21, 20]


@pytest.mark.parametrize("other", ["", TWICE])
def test_the_opponent_puts_the_counters_of_a_tribute(other):
    fan = beast(f"Whenever you put one or more +1/+1 counters on a creature, {GAIN}", name="Fan")
    game = cast("Tribute 2", "yes", mine=[fan, beast(other, name="Other")], theirs=[fan])
    assert game.life() == [20, 21]


@pytest.mark.parametrize(("doublers", "life"), [(0, [21, 22]), (1, [22, 24])])
def test_a_tribute_is_told_from_the_counters_that_its_controller_puts(doublers, life):
    text = "Whenever you put one or more +1/+1 counters on a creature, you gain that much life."
    more = "Each other creature you control enters with an additional +1/+1 counter on it."
    mine = [beast(text, name="Fan"), beast(more, name="A"), *[beast(TWICE, name="B")] * doublers]
    assert cast("Tribute 2", "yes", mine=mine, theirs=mine[:1]).life() == life


@pytest.mark.parametrize(("ban", "life"), [("", 21), (BAN, 20)])
def test_a_creature_trains_only_if_it_gets_the_counter(ban, life):
    pupil = beast(f"Training\nWhenever this creature trains, {GAIN}")
    game = duel(mine=[pupil, COURSER], theirs=[permanent("Enchantment", ban, name="Ban")])
    assert game.attack(NAME, COURSER).life()[0] == life


def test_ravenous_draws_from_five():
    for x, hand in ((4, []), (5, [FILLER])):
        game = cast("Ravenous", f"number {x}", cost="{X}")
        assert (game.stats(NAME)[0], game.hand()) == (2 + x, hand)


def test_backup_lends_only_the_abilities_below_it():
    game = cast("Reach\nBackup 1\nFlying", BEAR, mine=[BEAR])
    assert (game.stats(BEAR), list(game.keywords(BEAR))) == ((3, 3), ["flying"])


def test_modular_passes_its_counters_on():
    game = cast("Modular 1", hand=[BOLT], mine=["Ornithopter"])
    assert game.cast(BOLT, NAME, "yes").stats("Ornithopter") == (1, 3)


def test_graft_moves_a_counter():
    game = cast("Graft 1", hand=[BEAR, OGRE]).cast(BEAR, "yes").cast(OGRE)
    assert [game.stats(each)[0] for each in (NAME, BEAR, OGRE)] == [2, 3, 2]


def test_evolve_needs_a_larger_creature():
    game = cast("Evolve", hand=[BEAR, COURSER])
    assert [game.cast(each).stats(NAME)[0] for each in (BEAR, COURSER)] == [2, 3]


def test_a_creature_evolves_only_if_it_gets_a_counter():
    ban = permanent("Artifact", "Creatures can't have counters put on them.", name="Ban")
    game = cast(f"Evolve\nWhenever this creature evolves, {GAIN}", hand=[COURSER, ban, WURM])
    assert [game.cast(each).life()[0] for each in (COURSER, "Ban", WURM)] == [21, 21, 21]


def test_increment_needs_more_mana_than_its_size():
    game = cast("Increment", hand=[BEAR, COURSER])
    assert [game.cast(each).stats(NAME)[0] for each in (BEAR, COURSER)] == [2, 3]


@pytest.mark.parametrize(
    ("text", "turns"), [("Fading 1", 2), ("Vanishing 1", 1), ("Vanishing 2", 2)]
)
def test_how_long_a_permanent_lasts(text, turns):
    game = cast(text)
    assert [my_next_turn(game).board() for _ in range(turns)] == [*[[NAME]] * (turns - 1), []]


def test_cumulative_upkeep_grows():
    game = my_next_turn(my_next_turn(cast("Cumulative upkeep—Pay 2 life."), "yes"), "yes")
    assert game.life()[0] == 14
    game = my_next_turn(cast("Cumulative upkeep {1}", lands="G"), "yes")
    assert my_next_turn(game).graveyard() == [NAME]


def test_echo_and_ward_can_cost_cards():
    assert my_next_turn(cast("Echo—Discard a card.")).graveyard() == [NAME]
    game = cast("Ward—Discard a card.", their_hand=[BOLT, BEAR]).give_priority(THEM)
    assert game.clone().cast(BOLT, NAME, "no").board() == [NAME]
    assert game.cast(BOLT, NAME, "yes").graveyard(THEM) == [BEAR, BOLT]


@pytest.mark.parametrize(
    ("text", "friends", "life"),
    [
        ("Dethrone", [], 17),
        ("Melee", [], 17),
        ("Frenzy 2", [], 16),
        ("Mobilize 2", [], 16),
        ("Training", [COURSER], 14),
        ("Training", [BEAR], 16),
        ("Mentor", ["Ornithopter"], 17),
        ("Mentor", [BEAR], 16),
    ],
)
def test_attacking(text, friends, life):
    game = duel(mine=[beast(text), *friends]).attack(NAME, *friends).next_turn()
    assert (game.life()[1], game.board()) == (life, [NAME, *friends])


def test_dethrone_needs_the_most_life():
    assert duel(mine=[beast("Dethrone")], life=21).attack(NAME).life()[1] == 18


def test_renown_happens_once():
    text = "Renown 1\nAs long as this creature is renowned, it has flying."
    game = my_next_turn(duel(mine=[beast(text)]).attack(NAME)).attack(NAME)
    assert (game.stats(NAME), list(game.keywords(NAME))) == ((3, 3), ["flying"])


def test_a_creature_that_has_left_does_not_become_renowned():
    fan = beast(f"Whenever a creature you control becomes renowned, {GAIN}", name="Fan")
    game = duel(mine=[beast("Renown 1"), fan], hand=[BOLT]).declare_attackers(NAME)
    game.pass_until("combat damage")
    assert game.clone().resolve().life() == [21, 18]
    assert game.cast(BOLT, NAME).life() == [20, 18]


def test_rampage_counts_the_blockers_after_the_first():
    game = duel(mine=[beast("Rampage 2")], theirs=[BEAR, OGRE]).declare_attackers(NAME)
    assert game.declare_blockers((BEAR, NAME), (OGRE, NAME)).resolve().stats(NAME) == (4, 4)


def test_provoke_untaps_a_creature_and_makes_it_block():
    game = duel(mine=[beast("Provoke")], theirs=[{"name": BEAR, "tapped": True}])
    game.declare_attackers(NAME).resolve("yes").pass_until_asked("block")
    assert not game.can("pass")


def test_enlist_adds_the_power_of_a_creature_at_home():
    game = duel(mine=[beast("Enlist"), WURM]).attack(NAME, answers=[WURM])
    assert (game.life()[1], game.is_tapped(WURM)) == (12, True)


def test_an_exerted_creature_stays_tapped():
    text = (
        "You may exert this creature as it attacks. When you do, it gets +2/+2 until end of turn."
    )
    game = duel(mine=[beast(text)]).attack(NAME, answers=["yes"])
    assert (game.life()[1], my_next_turn(game).is_tapped(NAME)) == (16, True)


def test_myriad_attacks_each_other_opponent():
    game = setup(player(beast("Myriad")), player(), player(), preset="hydra")
    assert (game.attack(NAME, answers=["yes"]).life()[1:], game.board()) == ([18, 18], [NAME])


@pytest.mark.parametrize(
    ("text", "life", "poison"), [("Toxic 3", 18, 3), ("Poisonous 1", 18, 1), ("Infect", 20, 2)]
)
def test_poison(text, life, poison):
    game = duel(mine=[beast(text)]).attack(NAME)
    assert (game.life()[1], game.seat(THEM)["counters"]) == (life, {"poison": poison})


def test_ingest_exiles_their_top_card():
    assert duel(mine=[beast("Ingest")], their_library=[WURM]).attack(NAME).exile() == [WURM]


def test_a_decayed_creature_attacks_once():
    assert duel(mine=[beast("Decayed")]).attack(NAME).graveyard() == [NAME]


@pytest.mark.parametrize(("lands", "blockers"), [([], {BEAR}), ([permanent("Land", "")], set())])
def test_nonbasic_landwalk(lands, blockers):
    game = duel(mine=[beast("Nonbasic landwalk")], theirs=[BEAR, *lands])
    assert game.legal_blockers(NAME) == blockers


@pytest.mark.parametrize(
    ("text", "mine", "theirs"),
    [
        ("Hexproof from red", True, False),
        ("Hexproof from black", True, True),
        ("Protection from monocolored", False, False),
        ("Protection from multicolored", True, True),
        ("Protection from mana value 2 or less", False, False),
        ("Protection from everything", False, False),
    ],
)
def test_who_can_target_it(text, mine, theirs):
    game = duel(mine=[beast(text)], hand=[BOLT], their_hand=[BOLT])
    assert [NAME in game.legal_targets(BOLT, by=who) for who in (0, 1)] == [mine, theirs]


def test_absorb_prevents_some_damage():
    assert cast("Absorb 2", hand=[BOLT]).cast(BOLT, NAME).damage(NAME) == 1


def vehicle(text):
    return compile_card(Printed(NAME, "{1}", "Artifact — Vehicle", text, "5", "5"))


def test_a_crew_needs_enough_power():
    assert not duel(mine=[vehicle("Crew 3"), BEAR]).can(f"activate {NAME}")
    game = duel(mine=[vehicle("Crew 3"), BEAR, OGRE]).answering_anything().activate(NAME)
    assert (game.attack(NAME).life()[1], game.is_tapped(OGRE)) == (15, True)


def test_a_pilot_crews_for_more():
    text = "This creature crews Vehicles as though its power were 2 greater."
    pilot = compile_card(Printed("Pilot", "{1}", "Creature — Pilot", text, "1", "1"))
    assert duel(mine=[vehicle("Crew 3"), pilot]).can(f"activate {NAME}")
    assert not duel(mine=[vehicle("Crew 4"), pilot]).can(f"activate {NAME}")


def test_a_mount_is_saddled_for_a_turn():
    text = f"Whenever this creature attacks while saddled, {GAIN}\nSaddle 2"
    game = duel(mine=[beast(text, line="Creature — Mount"), BEAR]).activate(NAME).attack(NAME)
    assert my_next_turn(game).attack(NAME).life()[0] == 21


def test_a_reconfigured_equipment_is_no_creature():
    text = "Equipped creature gets +1/+1.\nReconfigure {1}"
    game = duel(mine=[beast(text, line="Artifact Creature — Equipment Beast"), BEAR]).activate(NAME)
    assert (game.stats(BEAR), game.legal_attackers()) == ((3, 3), {BEAR})
    assert game.activate(NAME, "mode 2").legal_attackers() == {BEAR, NAME}


@pytest.mark.parametrize(("text", "bearer"), [("For Mirrodin!", "Rebel"), ("Job select", "Hero")])
def test_an_equipment_brings_its_bearer(text, bearer):
    card = permanent("Artifact — Equipment", f"{text}\nEquipped creature has flying.")
    assert list(duel(hand=[card]).cast(NAME).keywords(bearer)) == ["flying"]


def test_umbra_armor_is_destroyed_instead():
    card = permanent("Enchantment — Aura", "Enchant creature\nUmbra armor")
    game = duel(hand=[card, BOLT], mine=[BEAR]).cast(NAME).cast(BOLT, BEAR)
    assert (game.board(), game.damage(BEAR)) == ([BEAR], 0)


def test_a_creature_can_exploit_itself():
    text = f"Exploit\nWhen this creature exploits a creature, {GAIN}"
    assert [cast(text, answer).life()[0] for answer in (NAME, "pass")] == [21, 20]


def test_a_champion_gives_its_creature_back():
    assert cast("Champion a Bear", mine=[OGRE]).graveyard() == [NAME]
    game = cast("Champion a Bear", "yes", mine=[BEAR], hand=[BOLT])
    assert (game.board(), game.cast(BOLT, NAME).board()) == ([NAME], [BEAR])


def test_hideaway_keeps_a_card_to_play():
    text = "Hideaway 2\n{1}: You may play the exiled card without paying its mana cost."
    game = cast(text, WURM, library=[OGRE, WURM])
    assert (game.library()[-1], WURM in str(game.view(1))) == (OGRE, False)
    assert game.activate(NAME, f"cast {WURM} from exile for free").board() == [NAME, WURM]


def test_soulbond_pairs_two_creatures_at_a_time():
    bonus = "As long as this creature is paired with another creature, both creatures have flying."
    game = cast(f"Soulbond\n{bonus}", "yes", mine=[BEAR], hand=[OGRE, BOLT, COURSER]).cast(OGRE)
    assert [bool(game.keywords(each)) for each in (NAME, BEAR, OGRE)] == [True, True, False]
    assert not game.cast(BOLT, BEAR).keywords(NAME)
    assert game.cast(COURSER, "yes").keywords(COURSER)


def test_a_pair_is_parted_by_a_change_of_control():
    bonus = "As long as this creature is paired with another creature, both creatures have flying."
    game = cast(f"Soulbond\n{bonus}", "yes", mine=[BEAR], their_hand=["Act of Treason"])
    assert not game.next_turn().cast("Act of Treason", BEAR).next_turn().keywords(NAME)


def test_a_haunting_creature_does_it_again():
    text = f"Haunt\nWhen this creature enters or the creature it haunts dies, {GAIN}"
    game = cast(text, hand=[BOLT, BOLT], theirs=[DRAKE, MASTODON]).cast(BOLT, NAME, DRAKE)
    assert (game.exile(), game.cast(BOLT, DRAKE).life()[0]) == ([NAME], 22)


def test_phasing_takes_every_other_turn_off():
    game = cast("Phasing")
    assert [my_next_turn(game).legal_attackers() for _ in range(3)] == [set(), {NAME}, set()]


@pytest.mark.parametrize(
    "card",
    [
        beast("Kicker {R} and/or {G}"),
        spell("Kicker {R}\nDraw a card. If this spell was kicked, destroy target artifact."),
    ],
)
def test_every_kind_of_kicker_is_a_kicker_ability(card):
    text = "{1}: Return target card with a kicker ability from your graveyard to your hand."
    finder = replace(permanent("Artifact", text), name="Finder")
    assert duel(mine=[finder], graveyard=[BEAR, card]).legal_targets("Finder") == {NAME}


@pytest.mark.parametrize(
    ("text", "is_cheaper"),
    [
        ("Equip—{2}, Pay 1 life.", True),
        ("{2}: Attach target Equipment to target creature. Activate only as a sorcery.", False),
    ],
)
def test_not_all_that_attaches_is_equip(text, is_cheaper):
    smith = replace(beast("Equip abilities you activate cost {2} less to activate."), name="Smith")
    game = duel(mine=[smith, permanent("Artifact — Equipment", text)], lands="")
    assert game.can(f"activate {NAME}") == is_cheaper


def test_a_vehicle_has_its_defined_power_in_a_graveyard():
    text = "This Vehicle's power is equal to the number of creatures you control.\nScavenge {1}"
    game = duel(mine=[BEAR], graveyard=[beast(text, power="*", line="Artifact — Vehicle")])
    assert game.activate(NAME).stats(BEAR) == (3, 3)


def test_a_permission_takes_in_the_cards_that_its_source_exiles_later():
    text = "{1}: Exile the top card of your library.\n"
    text += "{1}: Until end of turn, you may play cards exiled with this artifact."
    game = duel(mine=[permanent("Artifact", text)], library=[BEAR]).activate(NAME, "mode 2")
    assert game.activate(NAME, "mode 1").castable() == {f"{BEAR} from exile"}
