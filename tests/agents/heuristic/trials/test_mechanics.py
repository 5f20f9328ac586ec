"""The right moves with mechanics that need more than one trial's foresight."""

import pytest

from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.agents.heuristic.trials.test_planeswalkers import KIP
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, COURSER, DRAKE, ME, OGRE, THEM, WURM, player, tapped
from tests.scenario.heuristic import attack_with, setup

WITH_TRIALS = player(hand=[KIP])
SPY = "Whenever this creature deals combat damage to a player, draw a card."


@pytest.mark.parametrize("keyword", ["Ninjutsu", "Sneak"])
@pytest.mark.parametrize("lands", ["UU", "UUUU"])
def test_attacks_with_a_harmless_flyer_to_bring_in_a_ninja(keyword, lands):
    ninja = beast(f"{keyword} {{1}}{{U}}\n{SPY}", "{3}{U}", "2", "2")
    game = setup(player("Ornithopter", hand=[ninja], lands=lands), player(WURM))
    game.heuristic_turn()
    assert (NAME in game.board(), game.life()[1]) == (True, 18)


def test_casts_a_ninja_if_no_attacker_would_get_through():
    ninja = beast(f"Ninjutsu {{1}}{{U}}\n{SPY}", "{3}{U}", "2", "2")
    game = setup(player("Tarpan", hand=[ninja], lands="UUUU"), player(WURM))
    assert game.heuristic_turn() == [f"cast {NAME}"]


@pytest.mark.parametrize(
    ("lands", "held", "dead"),
    [("UUU", [], [NAME]), ("UUU", ["Island"] * 2, []), ("UUUU", ["Island"], [])],
)
def test_evokes_for_cards_only_if_it_lacks_the_lands(lands, held, dead):
    text = "Flying\nWhen this creature enters, draw two cards.\nEvoke {2}{U}"
    game = setup(player(hand=[beast(text, "{4}{U}", "2", "2"), *held], lands=lands), {})
    game.heuristic_turn()
    assert game.graveyard(ME) == dead


@pytest.mark.parametrize(("theirs", "dead"), [(WURM, [WURM]), ("Tarpan", [])])
def test_evokes_to_kill_only_what_is_worth_the_creature(theirs, dead):
    text = "When this creature enters, destroy target nonblack creature.\nEvoke {1}{B}"
    card = beast(text, "{3}{B}", "3", "2")
    game = setup(player(hand=[card, "Swamp", "Swamp"], lands="BB"), player(theirs))
    game.heuristic_turn()
    assert game.graveyard(THEM) == dead


def test_names_the_opponent_where_a_trial_shows_no_difference():
    text = "As Novelty enters, choose a player.\nNovelty has protection from the chosen player."
    game = setup(player(hand=[beast(text)], lands="U"), {})
    assert game.heuristic_turn() == [f"cast {NAME}", "choose player_1"]


def test_sacrifices_what_comes_back_and_not_the_creature_that_would_grow():
    text = "This creature can't block.\nSacrifice a creature: Put a +1/+1 counter on this creature."
    mine = player(beast(text, "{B}", "1", "1"), "Young Wolf", life=3, library=[KIP])
    game = setup(mine, player(COURSER))
    assert game.play(f"activate {NAME}").heuristic_move() == "choose Young Wolf"


@pytest.mark.parametrize(("held", "cast"), [([OGRE], [OGRE]), ([WURM], [])])
def test_casts_a_ritual_only_for_a_spell(held, cast):
    ritual = spell("Add {R}{R}{R}{R}.", "{R}")
    game = setup(player(hand=[ritual, *held], lands="R", library=[KIP]), {})
    game.heuristic_turn()
    assert (game.board(), len(game.graveyard(ME))) == (cast, len(cast))


def test_stores_mana_that_is_left_at_the_end_of_the_opponents_turn():
    land = permanent("Land", "{T}: Add {C}.\n{1}, {T}: Put a storage counter on this land.")
    game = setup({}, player(land, lands="U"))
    assert game.heuristic_turn(1)[:1] == [f"activate {NAME}"]


@pytest.mark.parametrize(("toughness", "life", "left"), [(5, 20, 20), (4, 20, 18), (4, 2, 2)])
def test_blocks_a_second_attacker_if_that_is_safe_or_needed(toughness, life, left):
    text = "This creature can block an additional creature each combat."
    game = setup(player(BEAR, BEAR), player(beast(text, "{1}", "1", str(toughness)), life=life))
    game.heuristic_turn(1, [f"attack {BEAR}"] * 2)
    assert game.life()[1] == left


def test_has_its_shield_stop_the_damage_that_does_the_most_harm():
    shield = spell("Prevent the next 2 damage that would be dealt to you this turn.", "{W}")
    theirs = player(hand=[shield], lands="W", life=3)
    game = setup(player(DRAKE, beast("Lifelink", "{1}", "2", "2")), theirs)
    game.heuristic_turn(1, attack_with(DRAKE, NAME))
    assert game.life() == [20, 1]


def test_moves_the_good_counters_to_its_own_creature():
    text = "Move any number of counters from target creature onto another target creature."
    theirs = player({"name": WURM, "counters": {"+1/+1": 3, "stun": 1}})
    game = setup(player(DRAKE, hand=[spell(text)], lands="U"), theirs)
    game.heuristic_turn()
    assert game.stats(DRAKE) == (5, 5)
    assert "stun" in str(game.permanent(WURM))


KAROO = permanent(
    "Land",
    "This land enters tapped.\nWhen this land enters, return a land you control to its owner's "
    "hand.\n{T}: Add {G}{G}.",
)


def test_uses_its_lands_before_it_returns_one():
    game = setup(player(hand=[KAROO, BEAR], lands="GG"), WITH_TRIALS)
    game.heuristic_turn()
    assert game.board() == [BEAR, NAME]


def test_plays_no_land_that_would_have_to_return_itself():
    assert setup(player(hand=[KAROO]), WITH_TRIALS).heuristic_turn() == []


def test_untaps_its_own_lands():
    card = spell("Return target creature to its owner's hand. Untap up to two lands.", "{U}")
    theirs = player(WURM, tapped("Plains"), hand=[KIP])
    game = setup(player(hand=[card], lands="UU"), theirs)
    assert {move[:13] for move in game.heuristic_turn()[1:]} == {"choose Island"}


@pytest.mark.parametrize(("lands", "moves"), [("G", []), ("GG", [f"cast {NAME}", "yes"])])
def test_casts_a_mana_source_only_if_it_will_make_mana(lands, moves):
    text = (
        "Multikicker {2}\nThis artifact enters with a charge counter on it for each time it was "
        "kicked.\n{T}: Add {C} for each charge counter on this artifact."
    )
    card = compile_card(Printed(NAME, "{0}", "Artifact", text))
    assert setup(player(hand=[card], lands=lands), {}).heuristic_turn() == moves


def test_takes_a_counter_that_costs_nothing():
    text = "Whenever you cast a creature spell, you may put a charge counter on this artifact."
    mine = player(permanent("Artifact", text), hand=[BEAR], lands="GG", library=[KIP])
    assert setup(mine, {}).heuristic_turn() == [f"cast {BEAR}", "yes"]
