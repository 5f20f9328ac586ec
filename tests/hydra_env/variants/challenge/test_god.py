"""Defeat a God: its turns, what keeps Xenagos in play, and how he and the Revelers strike back."""

from dataclasses import replace

import pytest

from hydra_env.cards import terms
from hydra_env.cards.lookup import find
from tests.hydra_env.variants.challenge.helpers import real
from tests.scenario import (
    BEAR,
    BOLT,
    COURSER,
    GOD,
    MASTODON,
    ME,
    OGRE,
    THEM,
    WURM,
    new_game,
    setup,
    tapped,
)
from tests.scenario.challenge import (
    CENTAURS,
    DANCERS,
    MAENADS,
    PIPER,
    THRONG,
    XENAGOS,
    against_god,
    god_casts,
    hero,
)

REMOVAL = ["Murder", "Unsummon", "Swords to Plowshares", "Griptide", "Turn to Mist", "Lava Axe"]


def remove_him(game, card):
    return game.cast(card, GOD if card == "Lava Axe" else XENAGOS)


# Setting up, and his turn


@pytest.mark.parametrize(
    ("options", "count"), [({}, 2), ({"revelers": 0}, 0), ({"revelers": 6}, 6)]
)
def test_he_starts_with_throngs_which_cast_nothing(options, count):
    game = new_game("challenge-god", seed=1, mulligans=False, **options)
    assert game.board(GOD) == [XENAGOS] + [THRONG] * count
    assert (game.seat(GOD)["size"], game.active_player(), game.hand_sizes()) == (
        59 - count,
        ME,
        [7],
    )


def test_other_revelers_make_up_for_missing_throngs():
    game = new_game("challenge-god", deck={XENAGOS: 1, THRONG: 1, PIPER: 5, BEAR: 9})
    assert game.board(GOD) == [XENAGOS, THRONG, PIPER]


@pytest.mark.parametrize("named", [[], [XENAGOS]])
def test_a_position_has_him_in_play_and_not_in_his_library(named):
    game = setup(preset="challenge-god", challenge={"battlefield": [*named, PIPER]})
    assert (game.board(GOD), XENAGOS in game.library(GOD)) == ([XENAGOS, PIPER], False)


@pytest.mark.parametrize(
    ("options", "cards"),
    [*(({"players": n}, c) for n, c in enumerate([2, 2, 2, 3, 3, 4], 1)), ({"god_cards": 1}, 1)],
)
def test_cards_a_turn(options, cards):
    game = against_god(side=[], library=[CENTAURS] * 5, active=GOD, step="draw", **options)
    assert game.seat(GOD)["size"] == 5
    assert game.end_turn().board(GOD) == [XENAGOS] + [CENTAURS] * cards


def test_nothing_attacks_unless_a_card_says_so_and_an_empty_library_ends_nothing():
    game = god_casts([], side=[CENTAURS, WURM, "Juggernaut"]).end_turn()
    assert (game.life(), game.tapped(GOD), game.is_over) == ([15], ["Juggernaut"], False)


def test_the_first_hero_chooses_whom_each_attacker_attacks():
    game = god_casts(["Impulsive Charge", PIPER], hero(), hero(), hero(), side=[])
    assert game.pass_until_asked("attack whom").asked_of() == (0, GOD)
    assert game.end_turn("player_2", THEM).life() == [20, 18, 14]


def test_each_hero_has_their_own_life_and_the_team_plays_on_without_one():
    game = god_casts(["Xenagos's Strike", PIPER], hero(life=4), hero(life=11)).end_turn()
    assert (game.life(), game.eliminated(), game.is_over) == ([0, 1], [0], False)
    assert (
        god_casts(["Xenagos's Strike"], hero(life=4), hero(life=3)).resolve().returns() == [-1] * 2
    )


# He cannot leave


@pytest.mark.parametrize("card", REMOVAL)
def test_no_removal_works_with_a_reveler_and_each_wins_without(card):
    game = against_god(hero(hand=[card]))
    identity = game.permanent(XENAGOS)["id"]
    assert remove_him(game, card).end_turn().permanent(XENAGOS)["id"] == identity
    assert remove_him(against_god(hero(hand=[card]), side=[BEAR]), card).returns() == [1]


@pytest.mark.parametrize("sweeper", ["Wrath of God", "Upheaval"])
def test_he_outlasts_a_sweeper_that_takes_the_revelers_at_the_same_time(sweeper):
    game = against_god(hero(hand=[sweeper]), side=[THRONG, PIPER]).cast(sweeper)
    assert (game.board(GOD), game.life()) == ([XENAGOS], [22])


@pytest.mark.parametrize(("card", "answers"), [("Earthquake", ["5"]), ("Mutilate", [])])
def test_damage_or_no_toughness_takes_him_right_after_the_revelers(card, answers):
    game = against_god(hero(hand=[card], lands="BBBBBRR")).cast(card, *answers)
    assert (game.returns(), game.graveyard(GOD)) == ([1], [THRONG, XENAGOS])


@pytest.mark.parametrize("card", ["Lava Axe", "Tragic Slip"])
def test_damage_or_no_toughness_waits_for_the_last_reveler_until_the_turn_ends(card):
    game = against_god(hero(hand=[card, BOLT, BOLT]), side=[THRONG] * 2).cast(BOLT, THRONG)
    assert not remove_him(game, card).is_over
    assert game.clone().cast(BOLT, THRONG).returns() == [1]
    assert not game.end_turn().cast(BOLT, THRONG).is_over


def test_deathtouch_does_not_wait():
    game = against_god(hero("Typhoid Rats", hand=[BOLT]))
    assert not game.attack(("Typhoid Rats", XENAGOS)).cast(BOLT, THRONG).is_over
    assert against_god(hero("Typhoid Rats"), side=[]).attack(("Typhoid Rats", XENAGOS)).is_over


@pytest.mark.parametrize("has_abilities", [True, False])
def test_an_edict_cannot_choose_him_while_there_is_a_reveler(has_abilities):
    game = against_god(hero(hand=["Turn to Frog", *["Chainer's Edict"] * 2]))
    if not has_abilities:
        game.cast("Turn to Frog", XENAGOS)
    assert game.cast("Chainer's Edict", GOD).board(GOD) == [XENAGOS]
    assert game.cast("Chainer's Edict", GOD).returns() == [1]


def test_humility_neither_lets_him_leave_nor_stops_the_win():
    game = against_god(hero(real("Humility"), hand=[BOLT] * 2), side=[PIPER])
    assert not game.cast(BOLT, XENAGOS).is_over
    assert (game.cast(BOLT, PIPER).returns(), game.life()) == ([1], [20])


def test_a_reveler_stays_one_whatever_it_turns_into():
    game = against_god(hero(hand=["Turn to Frog", "Murder"])).cast("Turn to Frog", THRONG)
    assert not game.cast("Murder", XENAGOS).is_over


def test_a_heros_changeling_is_no_reveler():
    game = against_god(hero(real("Woodland Changeling"), hand=["Murder"]), side=[])
    assert game.cast("Murder", XENAGOS).returns() == [1]


def test_a_heros_copy_of_a_reveler_keeps_him_too():
    game = against_god(hero(hand=[real("Clone"), BOLT, "Murder"])).cast("Clone", THRONG)
    game.cast(BOLT, THRONG).cast("Murder", XENAGOS)
    assert (game.is_over, len(game.board() + game.board(GOD))) == (False, 2)


def test_a_heros_copy_of_him_wins_the_game_by_leaving():
    game = against_god(hero(hand=[real("Clone"), "Fling"]), side=[]).cast("Clone", XENAGOS)
    assert (game.cast("Fling", ME, XENAGOS).returns(), game.board(GOD)) == ([1], [XENAGOS])


def test_the_legend_rule_waits_while_no_xenagos_can_leave():
    game = god_casts([XENAGOS]).resolve()
    assert game.end_turn().board(GOD) == [XENAGOS, THRONG, XENAGOS]


def test_nobody_attacks_him_while_he_is_phased_out():
    game = against_god(hero(BEAR, hand=[real("Reality Ripple")])).cast("Reality Ripple", XENAGOS)
    assert list(game.pass_until_asked("attack").offered_after(f"attack {BEAR}")) == [THRONG]


@pytest.mark.parametrize(("card", "board"), [(XENAGOS, []), (THRONG, []), (BEAR, [BEAR])])
def test_only_an_ordinary_creature_can_be_stolen(card, board):
    game = against_god(hero(hand=["Act of Treason"]), side=[THRONG, BEAR])
    assert game.cast("Act of Treason", card).board() == board


def test_a_reanimated_reveler_is_his():
    game = against_god(hero(hand=["Reanimate"]), graveyard=[CENTAURS]).cast("Reanimate", CENTAURS)
    assert (game.board(), game.board(GOD)) == ([], [XENAGOS, THRONG, CENTAURS])


@pytest.mark.parametrize(
    ("card", "answers", "damage", "life"),
    [(BOLT, [GOD], 3, 20), ("Sign in Blood", [GOD], 2, 20), ("Exsanguinate", ["4"], 4, 24)],
)
def test_what_would_hurt_the_player_is_dealt_to_him(card, answers, damage, life):
    game = against_god(hero(hand=[card])).cast(card, *answers)
    assert (game.each_permanent("damage", GOD), game.life()) == ([damage, 0], [life])


def test_his_own_cards_do_nothing_to_the_player():
    assert god_casts(["Phyrexian Rager"]).resolve().damage(XENAGOS) == 0


# Striking back


def test_he_and_the_revelers_are_all_that_can_be_attacked():
    game = against_god(hero(BEAR), side=[THRONG, PIPER, OGRE, "Dance of Flame"])
    game.pass_until_asked("attack")
    assert list(game.offered_after(f"attack {BEAR}")) == [XENAGOS, THRONG, PIPER]


@pytest.mark.parametrize(
    ("attacker", "reveler", "taken", "dealt"),
    [
        (MASTODON, CENTAURS, 4, 3),
        (MASTODON, tapped(CENTAURS), 4, 3),
        ("Air Elemental", PIPER, 2, None),
        ("White Knight", PIPER, 0, None),
        ("White Knight", MAENADS, None, None),
        ("Fencing Ace", THRONG, None, 2),
        (WURM, MAENADS, 3, None),
        ("Yavimaya Wurm", THRONG, 1, None),
        ("Cho-Manno, Revolutionary", DANCERS, 0, 2),
    ],
)
def test_the_damage_on_an_attacker_and_a_reveler_or_none_if_it_dies(
    attacker, reveler, taken, dealt
):
    game = against_god(hero(attacker, lands=""), side=[reveler])
    game.attack((attacker, game.board(GOD)[1]))
    assert game.each_permanent("damage") == [taken] * (taken is not None)
    assert game.each_permanent("damage", GOD) == [0] + [dealt] * (dealt is not None)


def test_an_attack_on_a_reveler_is_an_attack_on_the_deck():
    game = against_god(hero(BEAR, lands="G"), side=[THRONG, "Propaganda"])
    assert game.legal_attackers() == set()


def test_he_strikes_back_and_is_no_player_for_triggers():
    game = against_god(hero("Scroll Thief")).attack(("Scroll Thief", XENAGOS))
    assert (game.graveyard(), game.hand(), game.damage(XENAGOS)) == (["Scroll Thief"], [], 1)


def test_first_strike_is_once_a_combat_and_double_strike_twice():
    game = against_god(hero(MASTODON), side=[MAENADS, THRONG])
    assert game.attack((MASTODON, MAENADS)).damage(MASTODON) == 3
    game = against_god(hero(MASTODON, hand=[real("Double Cleave")]), side=[PIPER])
    assert game.cast("Double Cleave", PIPER).attack((MASTODON, PIPER)).damage(MASTODON) == 4


def test_the_first_hero_divides_the_damage_among_several_attackers_point_by_point():
    game = against_god(hero(COURSER), hero(MASTODON, BEAR), side=[CENTAURS, THRONG])
    game.declare_attackers((COURSER, CENTAURS)).declare_attackers(
        (MASTODON, CENTAURS), (BEAR, THRONG)
    )
    game.pass_until_asked("assign")
    assert (game.asked_of(), list(game.offered())) == ((0, GOD), [COURSER, MASTODON])
    game.play(f"choose {COURSER}", f"choose {COURSER}")
    assert (game.observed_row(0, COURSER)["damage"], game.observed(0, "decision")["amount"]) == (
        2,
        2,
    )
    game.pass_until("second main", MASTODON, MASTODON)
    assert [game.damage(each) for each in (COURSER, MASTODON, BEAR)] == [2, 2, 1]
    assert game.graveyard(GOD) == [CENTAURS]


def test_the_next_hero_takes_over_the_division_from_one_who_forfeits():
    game = against_god(hero(COURSER), hero(MASTODON), side=[CENTAURS])
    game.declare_attackers((COURSER, CENTAURS)).declare_attackers((MASTODON, CENTAURS))
    game.pass_until_asked("assign").play(f"choose {COURSER}").forfeit()
    assert game.pass_until("second main").damage(MASTODON) == 3


def test_a_reveler_that_is_removed_in_combat_deals_none_and_its_attacker_hits_nothing():
    game = against_god(hero(COURSER, hand=["Murder"]), side=[CENTAURS])
    game.declare_attackers((COURSER, CENTAURS)).cast("Murder", CENTAURS).pass_until("second main")
    assert (game.damage(COURSER), game.damage(XENAGOS)) == (0, 0)


@pytest.mark.parametrize(("move", "answers"), [("activate Maze of Ith", [BEAR]), ("cast Fog", [])])
def test_prevention_stops_the_strike(move, answers):
    game = against_god(hero(BEAR, "Maze of Ith", hand=["Fog"]))
    game.declare_attackers((BEAR, XENAGOS)).do(move, *answers).pass_until("second main")
    assert (game.damage(BEAR), game.damage(XENAGOS)) == (0, 0)


@pytest.mark.parametrize(("attacked", "taken"), [(XENAGOS, 2), (THRONG, 1)])
def test_an_ordinary_creature_blocks_for_him_alone_and_then_he_deals_none(attacked, taken):
    game = against_god(hero(MASTODON), side=[THRONG, OGRE, CENTAURS]).attack((MASTODON, attacked))
    assert (game.damage(MASTODON), game.damage(XENAGOS)) == (taken, 0)
    assert game.graveyard(GOD) == [OGRE if attacked == XENAGOS else THRONG]


def test_an_ordinary_creature_blocks_for_an_elite_reveler():
    elite = replace(find(CENTAURS), name="Elite Centaurs", types=terms.CREATURE | terms.ELITE)
    game = against_god(hero(MASTODON), side=[elite, OGRE]).attack((MASTODON, elite.name))
    assert (game.damage(MASTODON), game.graveyard(GOD)) == (2, [OGRE])
