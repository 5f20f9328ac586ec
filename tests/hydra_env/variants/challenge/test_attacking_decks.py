"""What the Horde and Xenagos have in common: team blocks, zones, options and ordinary cards."""

import random
from functools import partial

import pytest

from hydra_env.cards import terms
from tests.hydra_env.cards.oracle.cards import beast
from tests.hydra_env.variants.challenge.helpers import real
from tests.invariants import checks
from tests.scenario import (
    BEAR,
    BOLT,
    COURSER,
    DECK,
    DRAKE,
    MASTODON,
    ME,
    OGRE,
    THEM,
    WURM,
    new_game,
)
from tests.scenario.challenge import (
    BLANK,
    CENTAURS,
    CHOSEN,
    GORESEEKER,
    HEAD,
    MAENADS,
    PIPER,
    REAVER,
    XENAGOS,
    YOUNGHORN,
    against_god,
    against_horde,
    god_casts,
    hero,
    heroes_turn,
    horde_casts,
)

BRUTE = "Boggart Brute"  # 3/2 with menace
DESCEND, FURY = "Descend on the Prey", "Unquenchable Fury"

each_deck = pytest.mark.parametrize("against", [against_horde, against_god])
each_turn = pytest.mark.parametrize("casts", [horde_casts, god_casts])


def blocking(cards, *heroes, side=(YOUNGHORN,)):
    """The first decision about blocks, once the Horde has attacked the first hero."""
    return horde_casts(cards, *heroes, side=side).pass_until_asked("block", ME)


def block(game, blocker, attacker):
    return game.play(f"block {blocker}", f"choose {attacker}")


def asked(game):
    return game.player, list(game.moves())


# Blocks by the team


@each_turn
def test_each_hero_may_block_for_another_in_seat_order(casts):
    game = casts([], hero(BEAR), hero(), hero(WURM), side=["Juggernaut"])
    assert asked(game.pass_until_asked("block", THEM)) == (0, ["pass", f"block {BEAR}"])
    assert asked(game.play("pass")) == (2, ["pass", f"block {WURM}"])
    block(game, WURM, "Juggernaut").pass_until("second main")
    assert (game.life(), game.graveyard(2), game.graveyard(DECK)) == (
        [20] * 3,
        [WURM],
        ["Juggernaut"],
    )


def test_two_heroes_block_a_creature_with_menace_together():
    game = blocking([], hero(BEAR), hero(OGRE), side=[BRUTE])
    assert asked(block(game, BEAR, BRUTE)) == (1, [f"block {OGRE}"])
    assert block(game, OGRE, BRUTE).resolve().asked() == "priority"


def test_the_second_blocker_may_be_left_to_any_teammate_but_the_last():
    game = block(blocking([], hero(BEAR, DRAKE), hero(OGRE), hero(WURM), side=[BRUTE]), BEAR, BRUTE)
    assert asked(game) == (0, ["pass", f"block {DRAKE}"])
    assert asked(game.play("pass")) == (1, ["pass", f"block {OGRE}"])
    assert asked(game.play("pass")) == (2, [f"block {WURM}"])
    assert asked(block(game, WURM, BRUTE)) == (0, ["pass", f"block {DRAKE}"])


def test_a_block_that_must_be_made_falls_to_the_last_hero_who_can():
    game = blocking([DESCEND], hero(BEAR), hero(WURM), hero())
    assert asked(block(game.clone(), BEAR, YOUNGHORN)) == (1, ["pass", f"block {WURM}"])
    assert asked(game.play("pass")) == (1, [f"block {WURM}"])
    assert asked(block(game, WURM, YOUNGHORN)) == (0, ["pass", f"block {BEAR}"])


@pytest.mark.parametrize("seed", range(4))
def test_the_team_blocks_as_many_as_it_can_of_those_that_must_be_blocked_by_two(seed):
    heroes = hero(BEAR, OGRE), hero(WURM), hero(COURSER, MASTODON)
    game, rng = (
        blocking([DESCEND, FURY], *heroes, side=[YOUNGHORN, REAVER, GORESEEKER]),
        random.Random(seed),
    )
    while game.asked() != "priority":
        game.apply(rng.choice(game.legal_actions()))
    blocks = [
        each["id"] for seat in range(3) for each in game.each_permanent("blocking", seat) if each
    ]
    assert sorted(map(blocks.count, set(blocks))) in ([2, 2], [2, 3])


def test_a_lure_takes_every_heros_creatures():
    game = blocking([], hero(BEAR), hero(OGRE), side=[real("Prized Unicorn"), REAVER])
    game.answering_anything().pass_until("second main")
    assert (game.life(), game.graveyard(DECK), game.damage(REAVER)) == (
        [18] * 2,
        ["Prized Unicorn"],
        0,
    )


@pytest.mark.parametrize(("attacked", "question"), [(ME, "priority"), (THEM, "block")])
def test_landwalk_looks_at_the_hero_who_is_attacked(attacked, question):
    game = horde_casts([], hero(WURM, lands="B"), hero(WURM, lands="G"), side=["Bog Wraith"])
    game.pass_until("declare blockers", attacked)
    assert game.asked() == question


def test_nobody_blocks_a_creature_that_attacks_a_hero_who_is_out():
    game = god_casts(["Impulsive Charge"], hero(WURM), hero(life=1), side=["Dance of Flame", PIPER])
    game.pass_until("declare blockers", THEM)
    assert (game.eliminated(), game.asked(), game.end_turn().life()) == ([1], "priority", [19, 0])


def test_a_teammates_blocker_is_company():
    game = blocking([], hero(real("Mogg Flunkies")), hero(OGRE))
    assert asked(block(game, "Mogg Flunkies", YOUNGHORN)) == (1, [f"block {OGRE}"])


def test_the_team_blocks_on_when_a_hero_forfeits_with_a_blocker_in_hand():
    game = blocking([], hero(), hero(BEAR), hero(WURM)).play(f"block {BEAR}")
    game.forfeit()
    assert asked(game) == (2, ["pass", f"block {WURM}"])


@pytest.mark.parametrize("has_passed", [False, True])
def test_a_forfeit_leaves_no_creature_with_menace_blocked_by_one(has_passed):
    game = blocking([], hero(), hero(BEAR), hero(OGRE), side=[BRUTE, REAVER])
    if has_passed:
        game.play("pass")
    block(game, OGRE if has_passed else BEAR, BRUTE).forfeit()
    assert game.pass_until("second main").life()[0] == 15


def test_the_heroes_divide_an_attackers_damage_so_that_no_blocker_need_die():
    game = block(blocking([], hero(BEAR), hero(COURSER), side=[GORESEEKER]), BEAR, GORESEEKER)
    block(game, COURSER, GORESEEKER)
    assert game.pass_until_asked("assign").asked_of() == (0, "horde")
    game.pass_until("second main", COURSER, BEAR, COURSER)
    assert (game.damage(BEAR), game.damage(COURSER), game.graveyard(DECK)) == (1, 2, [GORESEEKER])


@pytest.mark.parametrize(
    ("second", "answers", "life", "dead"),
    [(OGRE, [], 18, [BEAR, OGRE]), (MASTODON, [BEAR] * 6, 20, [BEAR])],
)
def test_a_trampler_tramples_over_whenever_it_can(second, answers, life, dead):
    game = god_casts(["Xenagos's Scorn"], hero(BEAR, second))
    game.declare_blockers((BEAR, XENAGOS), (second, XENAGOS)).pass_until("second main", *answers)
    assert (game.life(), game.graveyard()) == ([life], dead)


def test_the_only_hero_with_blockers_may_forfeit_while_dividing_the_damage():
    game = blocking([], hero(BEAR, OGRE), hero())
    block(block(game, BEAR, YOUNGHORN), OGRE, YOUNGHORN).pass_until_asked("assign").forfeit()
    assert game.pass_until("second main").board(DECK) == [YOUNGHORN]


# Zones


@pytest.mark.parametrize(("against", "card"), [(against_horde, CHOSEN), (against_god, CENTAURS)])
@pytest.mark.parametrize("removal", ["Unsummon", "Unmake", "Journey to Nowhere", "Magma Spray"])
def test_its_permanents_go_to_its_graveyard_and_so_die(against, card, removal):
    game = against(hero("Blood Artist", hand=[removal]), side=[{"name": card, "damage": 2}])
    game.cast(removal, card, ME)
    assert (game.graveyard(DECK), game.exile(DECK), game.seat(DECK)["revealed"]) == ([card], [], [])


@each_deck
def test_its_permanents_can_go_to_its_library(against):
    game = against(hero(hand=["Griptide", "Condemn"]), side=[WURM]).cast("Griptide", WURM)
    assert (game.library(DECK)[0], game.known_library(ME, DECK)) == (WURM, {1: WURM})


@each_deck
def test_a_flickered_permanent_returns_from_its_graveyard(against):
    game = against(hero(hand=["Turn to Mist"]), side=[WURM]).cast("Turn to Mist", WURM)
    assert (game.graveyard(DECK), WURM in game.end_turn().board(DECK)) == ([WURM], True)


@each_deck
def test_a_card_in_its_graveyard_can_be_exiled(against):
    game = against(hero("Scavenging Ooze"), graveyard=[WURM]).activate("Scavenging Ooze", WURM)
    assert game.exile(DECK) == [WURM]


@pytest.mark.parametrize(
    ("against", "card"), [(against_horde, CHOSEN), (against_god, CENTAURS), (heroes_turn, HEAD)]
)
def test_a_replacement_effect_exiles_the_heroes_cards_but_not_what_dies(against, card):
    peace = beast("If a card would be put into a graveyard from anywhere, exile it instead.")
    game = against(hero(peace, hand=["Murder"]), side=[card]).cast("Murder", card)
    assert (game.graveyard(DECK), game.exile(DECK), game.exile()) == ([card], [], ["Murder"])


def test_a_stolen_minotaur_is_still_bound_for_the_hordes_graveyard():
    game = against_horde(hero(hand=["Control Magic", "Unsummon"]), side=[REAVER])
    assert game.cast("Control Magic", REAVER).cast("Unsummon", REAVER).graveyard(DECK) == [REAVER]


def test_tokens_attack_for_the_horde_and_keep_it_in_the_game():
    game = horde_casts(["Raise the Alarm"], library=[]).end_turn().end_turn().end_turn()
    assert (game.life(), game.is_over) == ([18], False)


# Options


@each_turn
@pytest.mark.parametrize(("on_the_stack", "left"), [(False, 1), (True, 2)])
def test_on_the_stack_the_reveal_can_be_answered(casts, on_the_stack, left):
    game = casts([WURM], library=[BEAR], on_the_stack=on_the_stack)
    assert (game.seat(DECK)["size"], game.resolve().library(DECK)) == (left, [BEAR])


@each_turn
@pytest.mark.parametrize(("draw_casts", "left"), [(False, 3), (True, 1)])
def test_with_draw_casts_it_casts_what_it_would_draw(casts, draw_casts, left):
    game = casts(["Divination"], library=[BEAR] * 3, draw_casts=draw_casts).resolve()
    assert (game.seat(DECK)["size"], game.board(DECK).count(BEAR)) == (left, 3 - left)


@each_turn
@pytest.mark.parametrize(("mana_die", "life"), [(False, 20), (True, 18)])
def test_the_mana_die_pays_for_x(casts, mana_die, life):
    assert casts(["Devil's Play"], mana_die=mana_die).resolve().life() == [life]


@each_turn
@pytest.mark.parametrize(("recycle", "dead"), [(False, [WURM]), (True, [])])
def test_with_recycle_its_life_gain_returns_a_card(casts, recycle, dead):
    game = casts(["Angel of Mercy"], graveyard=[WURM], recycle=recycle).resolve()
    assert (game.graveyard(DECK), game.library(DECK).count(WURM)) == (dead, 1 - len(dead))


@pytest.mark.parametrize("preset", ["challenge-horde", "challenge-god"])
def test_a_hero_starts_with_up_to_three_hero_cards(preset):
    cards = ["The Hunter", "The General", "Bow of the Hunter"]
    game = new_game(preset, players=2, heroes=[cards, cards[:1]])
    assert (game.board(), game.board(THEM)) == (cards, cards[:1])


# Ordinary cards


@each_turn
def test_it_aims_harm_at_the_heroes_side(casts):
    game = casts([BOLT], hero(BEAR), side=[OGRE])
    assert set(game.offered()) == {ME, BEAR}


@each_turn
def test_it_pays_to_attack(casts):
    assert casts([], hero("Propaganda"), side=["Juggernaut"]).end_turn().life() == [15]


@each_turn
def test_it_never_attacks_a_planeswalker(casts):
    game = casts([], hero(real("Jace Beleren")), side=["Juggernaut"])
    assert game.end_turn().life() == [15]


@each_deck
def test_the_heroes_can_attack_its_planeswalker(against):
    game = against(hero(COURSER), side=[real("Jace Beleren")]).attack((COURSER, "Jace Beleren"))
    assert game.graveyard(DECK) == ["Jace Beleren"]


@each_turn
def test_its_upkeep_triggers_fire_in_its_main_phase_and_it_pays_echo(casts):
    game = casts(["Albino Troll"], hero("Phyrexian Arena"), side=["Ivory Tower"]).end_turn()
    assert (game.life(), game.stack()) == ([20], ["Phyrexian Arena"])
    game.end_turn().pass_until(lambda view: view["stack"])
    assert game.view(0)["substep"] == "first main"
    assert {"Albino Troll", "Ivory Tower"} <= set(game.stack())
    assert "Albino Troll" in game.resolve().board(DECK)


@each_turn
def test_it_uses_an_ability_once_a_turn(casts):
    assert casts([], side=["Rod of Ruin"]).end_turn().life() == [19]


def test_the_horde_taps_a_blocker_and_xenagos_an_attacker():
    game = horde_casts([], hero(WURM, lands=""), side=["Icy Manipulator"]).resolve()
    assert game.tapped() == [WURM]
    game = god_casts([], hero(WURM, lands=""), side=["Icy Manipulator"]).next_turn()
    assert (game.tapped(), game.pass_until("second main").tapped()) == ([], [WURM])


# What the heroes know


@pytest.mark.parametrize(
    ("preset", "options", "shown"),
    [
        ("challenge-horde", {"setup_turns": 4, "horde_cards": 5}, [1, 4, 0, 0, 5, 0]),
        ("challenge-god", {"revelers": 3, "god_cards": 1}, [0, 0, 1, 3, 1, 0]),
        ("challenge", {}, [0, 0, 0, 0, 1, 3]),
    ],
)
def test_the_observation_has_the_options(preset, options, shown):
    rules = new_game(preset, **options).observed(0, "rules")
    names = "horde", "setup_turns", "god", "revelers", "hydra_cards", "heads"
    assert [rules[name] for name in names] == shown


@pytest.mark.parametrize(
    "card",
    ["Consuming Rage", "Intervention of Keranos", DESCEND, "Impulsive Charge", "Rip to Pieces"],
)
def test_the_observation_has_what_waits_for_combat(card):
    game = horde_casts([card]).resolve()
    assert [row["name"] for row in game.observed_rows(0, zone=terms.WAITING)] == [card]


@pytest.mark.parametrize(("cards", "detail"), [([], 0), ([DESCEND], 1)])
def test_the_observation_says_whether_a_pass_leaves_a_block_to_a_teammate(cards, detail):
    assert blocking(cards, hero(BEAR), hero(OGRE)).observed(0, "decision")["detail"] == detail


@each_turn
def test_determinize_keeps_the_revealed_cards_and_shuffles_the_rest(casts):
    game = casts([BEAR, OGRE], library=[WURM, DRAKE, COURSER, BLANK])
    assert game.known_library(ME, DECK) == {}
    assert game.across_determinizations(lambda each: each.resolve().board(DECK)[-2:]) == {
        (BEAR, OGRE)
    }
    assert len(game.across_determinizations(lambda each: each.library(DECK))) > 1


@pytest.mark.parametrize(
    "start",
    [
        partial(
            horde_casts,
            [FURY, DESCEND, "Consuming Rage"],
            side=[GORESEEKER, REAVER, "Altar of Mogis"],
        ),
        partial(god_casts, ["Impulsive Charge", PIPER], side=[MAENADS, CENTAURS]),
    ],
)
def test_every_decision_of_a_teams_combats_can_be_copied_or_forfeited(start):
    heroes = hero(BEAR, WURM, lands=""), hero(COURSER, MASTODON, lands="")
    game = start(*heroes, ask="useful", max_turns=2).unwrapped
    for count, _ in enumerate(checks.decisions(game, 0)):
        checks.check_forfeit(game)
        checks.check_determinize(game, count)
        if count % 4 == 0:
            checks.check_copies(game, count)
