"""The 15 cards of Defeat a God."""

import pytest

from tests.scenario import BEAR, GOD, HUMAN, MASTODON, THEM, WURM, tapped
from tests.scenario.challenge import (
    BLANK,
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

OREAD = "Maddened Oread"
CHARGE, RETURN, RIP = "Impulsive Charge", "Impulsive Return", "Rip to Pieces"
SCORN, STRIKE = "Xenagos's Scorn", "Xenagos's Strike"
FLAME, PANIC = "Dance of Flame", "Dance of Panic"


def test_xenagos_leaves_only_after_the_last_reveler_and_then_the_team_wins():
    game = against_god(hero(hand=["Murder"] * 3, lands="B" * 9), hero()).cast("Murder", XENAGOS)
    assert game.board(GOD) == [XENAGOS, THRONG]
    assert not game.cast("Murder", THRONG).is_over
    assert (game.cast("Murder", XENAGOS).returns(), game.winners()) == ([1, 1], [0, 1])


def test_a_throng_casts_another_card_before_those_that_wait():
    game = god_casts([THRONG, MAENADS], side=[], library=[THRONG, DANCERS, CENTAURS]).resolve()
    assert game.board(GOD) == [XENAGOS, THRONG, THRONG, DANCERS, MAENADS]
    assert game.library(GOD) == [CENTAURS]


@pytest.mark.parametrize("cards", [[PIPER], [PIPER, PIPER]])
def test_a_piper_has_xenagos_attack_in_that_turn_alone(cards):
    game = god_casts(cards).end_turn()
    assert (game.life(), game.tapped(GOD)) == ([14], [XENAGOS])
    assert game.end_turn().end_turn().life() == [14]


@pytest.mark.parametrize(
    ("card", "life", "cards"),
    [
        *[(THRONG, 20, 0), (PIPER, 22, 0), (OREAD, 23, 0), (MAENADS, 23, 0)],
        *[(CENTAURS, 20, 1), (DANCERS, 20, 1)],
    ],
)
@pytest.mark.parametrize("removal", ["Murder", "Griptide"])
def test_each_hero_has_a_revelers_reward_however_it_leaves(card, life, cards, removal):
    game = against_god(hero(hand=[removal]), hero(), side=[card], library=[BLANK], draw_casts=True)
    game.cast(removal, card)
    assert (game.life(), game.hand_sizes()) == ([life] * 2, [cards] * 2)
    assert BLANK in game.library(GOD)


@pytest.mark.parametrize(("throngs", "life"), [(3, 20), (4, 16)])
def test_maddened_oread_attacks_with_five_revelers(throngs, life):
    assert god_casts([], side=[OREAD] + [THRONG] * throngs).end_turn().life() == [life]


def test_serpent_dancers_kill_what_attacks_them():
    game = against_god(hero(WURM), side=[DANCERS]).attack((WURM, DANCERS))
    assert (game.graveyard(), game.graveyard(GOD)) == ([WURM], [DANCERS])


def test_wild_maenads_strike_before_their_attacker():
    game = against_god(hero(BEAR), side=[MAENADS]).attack((BEAR, MAENADS))
    assert (game.graveyard(), game.graveyard(GOD)) == ([BEAR], [])


def test_impulsive_charge_sends_every_reveler_even_a_later_one_for_one_turn():
    game = god_casts([CHARGE, CENTAURS], side=[THRONG, BEAR]).end_turn()
    assert (game.life(), game.tapped(GOD)) == ([15], [CENTAURS, THRONG])
    assert game.end_turn().end_turn().life() == [15]


def test_impulsive_destruction_hurts_those_who_sacrifice_nothing():
    heroes = hero("Sol Ring", BEAR), hero("Glorious Anthem"), hero("Bonesplitter"), hero(BEAR)
    game = god_casts(["Impulsive Destruction"], *heroes, side=[FLAME])
    game.resolve("Sol Ring", "Glorious Anthem", "pass")
    assert (game.life(), game.board(GOD)) == ([20, 20, 17, 17], [XENAGOS, FLAME])
    assert (game.board(), game.board(THEM), game.board(2)) == ([BEAR], [], ["Bonesplitter"])


@pytest.mark.parametrize(("dead", "back", "life"), [(0, 0, 19), (1, 1, 12), (3, 2, 11)])
def test_impulsive_return_brings_back_two_pipers_and_counts_the_revelers(dead, back, life):
    game = god_casts([RETURN], graveyard=[MAENADS] + [PIPER] * dead).resolve()
    assert (game.board(GOD), game.life()) == ([XENAGOS, THRONG] + [PIPER] * back, [20])
    assert game.end_turn().life() == [life]


def test_impulsive_return_counts_as_combat_begins():
    game = god_casts([RETURN, CENTAURS, DANCERS], hero(hand=["Murder"]), hero()).resolve()
    assert game.cast("Murder", THRONG).end_turn().life() == [18, 18]


def test_rip_to_pieces_has_each_reveler_deal_one_to_the_heroes_side():
    game = god_casts([RIP, CENTAURS], hero(BEAR, WURM), hero(HUMAN), side=[THRONG, BEAR])
    game.pass_until("second main")
    assert (game.life(), game.board(), game.board(THEM)) == ([18, 18], [WURM], [])
    assert (game.damage(WURM), set(game.each_permanent("damage", GOD))) == (2, {0})


def test_rip_to_pieces_has_the_deathtouch_of_serpent_dancers():
    assert god_casts([RIP], hero(WURM), side=[DANCERS]).end_turn().graveyard() == [WURM]


@pytest.mark.parametrize("manual_damage", [False, True])
def test_xenagoss_scorn_has_him_attack_and_trample(manual_damage):
    game = god_casts([SCORN], hero(BEAR), manual_damage=manual_damage)
    game.declare_blockers((BEAR, XENAGOS)).end_turn()
    assert (game.life(), game.graveyard(), game.keywords(XENAGOS)) == ([16], [BEAR], set())


def test_xenagoss_scorn_does_not_untap_him():
    game = god_casts([SCORN], hero("Icy Manipulator")).resolve()
    assert game.activate("Icy Manipulator", XENAGOS).end_turn().life() == [20]


def test_xenagoss_strike_deals_four_to_each_hero_and_none_to_him():
    game = god_casts([STRIKE], hero(MASTODON), hero()).resolve()
    assert (game.life(), game.damage(XENAGOS), game.damage(MASTODON)) == ([16, 16], 0, 0)


def test_dance_of_flame_deals_one_for_each_attacking_reveler_and_none_for_xenagos():
    game = god_casts([FLAME, CHARGE, SCORN], hero(), hero(), side=[THRONG, THRONG])
    assert game.end_turn(*["player_0"] * 3).life() == [10, 18]


@pytest.mark.parametrize(("throngs", "life"), [(3, 20), (4, 12)])
def test_dance_of_panic_sends_five_revelers_at_once(throngs, life):
    game = god_casts([PANIC, CENTAURS], side=[THRONG] * throngs)
    assert game.end_turn().life() == [life]


def test_dance_of_panic_stops_when_the_fifth_reveler_dies():
    game = god_casts([], hero(hand=["Murder"]), side=[PANIC, *[THRONG] * 4, tapped(CENTAURS)])
    assert game.clone().end_turn().life() == [16]
    assert game.cast("Murder", CENTAURS).end_turn().life() == [20]
