"""The 15 cards of Battle the Horde."""

import pytest

from tests.scenario import BEAR, BOLT, COURSER, HORDE, MASTODON, OGRE, THEM, WURM
from tests.scenario.challenge import (
    BLANK,
    CHOSEN,
    GORESEEKER,
    REAVER,
    YOUNGHORN,
    against_horde,
    hero,
    horde_casts,
)

RECKLESS = "Reckless Minotaur"
RAGE, DESCEND, FURY = "Consuming Rage", "Descend on the Prey", "Unquenchable Fury"
TOUCH, KERANOS = "Touch of the Horned God", "Intervention of Keranos"
ALTAR, TOTEM, SALVE = "Altar of Mogis", "Massacre Totem", "Vitality Salve"
STATUE, ELIXIR = "Plundered Statue", "Refreshing Elixir"
ARTIFACTS = [ALTAR, TOTEM, STATUE, ELIXIR, SALVE]


def mills(card, *heroes, answers=(), **rest):
    """The heroes' turn, after a Shock has milled this card and one more."""
    first = hero(hand=["Shock"]) | (heroes[0] if heroes else {})
    game = against_horde(first, *heroes[1:], library=[card] + [BLANK] * 19, **rest)
    return game.cast("Shock", HORDE, *answers)


@pytest.mark.parametrize(
    ("card", "first", "second"),
    [(YOUNGHORN, 2, 2), (GORESEEKER, 3, 3), (REAVER, 2, 2), (CHOSEN, 0, 5), (RECKLESS, 4, 0)],
)
def test_what_a_minotaur_deals_in_its_first_two_turns(card, first, second):
    game = horde_casts([card]).end_turn()
    assert game.life() == [20 - first]
    assert game.end_turn().end_turn().life() == [20 - first - second]


def test_mogiss_chosen_enters_tapped():
    assert horde_casts([CHOSEN]).resolve().tapped(HORDE) == [CHOSEN]


@pytest.mark.parametrize("card", [YOUNGHORN, GORESEEKER, REAVER, CHOSEN, RECKLESS])
def test_a_stolen_minotaur_still_must_attack(card):
    game = against_horde(hero(hand=["Act of Treason"]), side=[card]).cast("Act of Treason", card)
    assert list(game.pass_until_asked("attack").moves()) == [f"attack {card}"]


def test_reckless_minotaur_is_destroyed_in_anybodys_end_step():
    game = against_horde(hero(), hero(), side=[RECKLESS]).end_turn()
    assert game.graveyard(HORDE) == [RECKLESS]


def test_consuming_rage_pumps_each_attacker_and_destroys_it_at_end_of_combat():
    game = horde_casts([RAGE, YOUNGHORN, CHOSEN], side=[REAVER]).pass_until("second main")
    assert (game.life(), game.board(HORDE)) == ([12], [CHOSEN])


def test_two_rages_add_up_and_last_one_turn():
    game = horde_casts([RAGE, RAGE, CHOSEN], side=[YOUNGHORN]).end_turn()
    assert game.life() == [14]
    game.end_turn().end_turn()
    assert (game.life(), game.board(HORDE)) == ([9], [CHOSEN])


def test_descend_on_the_prey_forces_a_block_and_strikes_first():
    game = horde_casts([DESCEND, YOUNGHORN], hero(BEAR)).pass_until_asked("block")
    assert list(game.moves()) == [f"block {BEAR}"]
    game.end_turn()
    assert (game.life(), game.graveyard(), game.board(HORDE)) == ([20], [BEAR], [YOUNGHORN])


def test_descend_on_the_prey_wants_a_blocker_on_each_minotaur_before_two_on_one():
    game = horde_casts([DESCEND], hero(BEAR, OGRE), side=[YOUNGHORN, REAVER])
    game.pass_until_asked("block").play(f"block {BEAR}", f"choose {REAVER}")
    assert list(game.offered_after(f"block {OGRE}")) == [YOUNGHORN]


def test_intervention_of_keranos_waits_for_combat_and_hits_both_sides():
    game = horde_casts([KERANOS, REAVER, CHOSEN], hero(COURSER, WURM)).resolve()
    assert (game.board(), game.board(HORDE)) == ([COURSER, WURM], [REAVER, CHOSEN])
    game.pass_until("second main")
    assert (game.board(), game.board(HORDE), game.life()) == ([WURM], [CHOSEN], [20])
    assert (game.damage(WURM), game.damage(CHOSEN)) == (3, 3)
    assert game.next_turn().pass_until("second main").damage(WURM) == 0


def test_touch_of_the_horned_god_gives_the_attackers_deathtouch():
    game = horde_casts([TOUCH, YOUNGHORN, CHOSEN], hero(WURM)).pass_until_asked("block")
    assert "deathtouch" in game.keywords(YOUNGHORN)
    assert "deathtouch" not in game.keywords(CHOSEN)
    assert game.declare_blockers((WURM, YOUNGHORN)).end_turn().graveyard() == [WURM]


@pytest.mark.parametrize(("blockers", "life"), [([BEAR], 18), ([BEAR, OGRE], 20)])
def test_unquenchable_fury_covers_later_minotaurs_even_if_they_must_be_blocked(blockers, life):
    game = horde_casts([FURY, DESCEND, YOUNGHORN], hero(*blockers)).answering_anything()
    assert game.end_turn().life() == [life]


def test_unquenchable_fury_ends_with_the_turn():
    game = horde_casts([FURY, YOUNGHORN], hero(BEAR)).end_turn().end_turn()
    assert game.pass_until_asked("block").can(f"block {BEAR}")


@pytest.mark.parametrize("card", ARTIFACTS)
def test_an_artifact_adds_a_card_from_the_hordes_next_turn_on(card):
    game = horde_casts([card], library=[YOUNGHORN, REAVER, BLANK]).end_turn()
    assert game.end_turn().board(HORDE) == [card]
    game.end_turn()
    assert (game.board(HORDE), game.library(HORDE)) == ([card, YOUNGHORN, REAVER], [BLANK])


@pytest.mark.parametrize(
    ("side", "answers", "left"),
    [
        ([YOUNGHORN, REAVER, CHOSEN, BEAR], [CHOSEN, REAVER], [YOUNGHORN, BEAR]),
        ([YOUNGHORN, BEAR], [], [BEAR]),
    ],
)
def test_the_heroes_choose_the_two_minotaurs_for_altar_of_mogis(side, answers, left):
    assert mills(ALTAR, side=side, answers=answers).board(HORDE) == left


def test_massacre_totem_mills_seven_which_may_be_more_rewards():
    library = [TOTEM, *[BLANK] * 7, ELIXIR, YOUNGHORN]
    game = against_horde(hero(hand=["Shock"]), library=library).cast("Shock", HORDE)
    assert (game.library(HORDE), game.life()) == ([YOUNGHORN], [25])


def test_plundered_statue_draws_each_hero_a_card_even_with_draw_casts():
    game = mills(STATUE, {}, hero(), draw_casts=True)
    assert (game.hand_sizes(), game.seat(HORDE)["size"]) == ([1, 1], 18)


@pytest.mark.parametrize(("heroes", "life"), [(1, 25), (3, 35)])
def test_refreshing_elixir_gains_five_for_each_hero(heroes, life):
    game = mills(ELIXIR, *[{}] * heroes, recycle=True)
    assert (game.life(), game.seat(HORDE)["size"]) == ([life] * heroes, 18)


def test_vitality_salve_returns_a_creature_of_each_heros_choice_and_none_of_the_hordes():
    heroes = {"graveyard": [BEAR, WURM, BOLT]}, hero(graveyard=[OGRE, MASTODON]), hero()
    game = mills(SALVE, *heroes, answers=[WURM, OGRE], graveyard=[REAVER])
    assert (game.board(), game.board(THEM), game.board(HORDE)) == ([WURM], [OGRE], [])


@pytest.mark.parametrize("removal", ["Naturalize", "Boomerang", "Oblivion Ring"])
def test_a_reward_comes_from_the_battlefield(removal):
    game = against_horde(hero(hand=[removal]), side=[ELIXIR]).cast(removal, ELIXIR)
    assert (game.life(), game.graveyard(HORDE)) == ([25], [ELIXIR])


@pytest.mark.parametrize(("counter", "life"), [("Cancel", 25), ("Mana Leak", 20)])
def test_a_reward_comes_from_the_stack_but_the_horde_pays_for_mana_leak(counter, life):
    game = horde_casts([ELIXIR], hero(hand=[counter])).cast(counter, ELIXIR)
    assert game.life() == [life]


def test_a_reward_comes_from_a_mill_spell_and_from_combat():
    library = [ELIXIR, BLANK, ELIXIR, BLANK, BLANK]
    game = against_horde(hero(BEAR, hand=["Thought Scour"]), library=library)
    assert game.cast("Thought Scour", HORDE).life() == [25]
    assert game.attack((BEAR, HORDE)).life() == [30]
