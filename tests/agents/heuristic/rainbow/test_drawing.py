from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.rainbow.drawing import OUT_OF_REACH, DrawScorer
from agents.heuristic.weights import Weights
from hydra_env.core.actions import LIBRARIES
from tests.hydra_env.cards.oracle.cards import permanent
from tests.scenario import player
from tests.scenario.heuristic import new_game, setup


def draw_step(mana, hand, land="Swamp", nonland="Walking Corpse"):
    """Seat 0's draw, with these cards on top of the main libraries."""
    own = player(hand=hand, lands=mana)
    libraries = {"main-land": [land] * 5, "main-nonland": [nonland] * 5}
    return setup(own, {}, preset="hydra", step="draw", libraries=libraries)


def test_does_not_lock_a_land_drop_that_it_needs():
    made = draw_step("G", ["Forest", "Runeclaw Bear"], "Forest", "Tarpan").heuristic_turn()
    assert made == ["draw main-nonland", "play Forest", "cast Runeclaw Bear"]


def test_draws_a_land_when_it_has_none():
    assert draw_step("", ["Walking Corpse"]).heuristic_move() == "draw main-land"


def test_calls_for_the_colour_that_its_hand_lacks():
    game = draw_step("GR", ["Wind Drake", "Welkin Tern", "Man-o'-War"])
    assert game.heuristic_move() == "draw blue-land"


def test_calls_for_spells_of_its_own_colour():
    assert draw_step("GGGGG", []).heuristic_move() == "draw green-nonland"


def test_takes_a_free_card_whose_sleeve_is_its_colour():
    assert draw_step("GGGGG", [], nonland="Tarpan").heuristic_move() == "draw main-nonland"


def test_makes_no_call_with_the_mana_that_its_spell_needs():
    game = draw_step("WWWWW", ["Serra Angel"])
    game.heuristic_turn()
    assert "Serra Angel" in game.battlefield(0)


def test_mulligans_hands_without_lands_or_without_spells():
    def first_answer(deck):
        return new_game("duel", seed=0, decks=deck).heuristic_move()

    assert first_answer({"Forest": 40}) == "yes"
    assert first_answer({"Tarpan": 40}) == "yes"
    assert first_answer({"Forest": 3, "Tarpan": 4}) == "no"


def test_finds_a_call_though_all_that_it_could_cast_is_worse_than_nothing():
    burden = permanent("Enchantment", "When this enchantment enters, you lose 9 life.")
    game = draw_step("WUR", [burden])
    draw = DrawScorer(game.state, Evaluator(Weights()).for_rules(game.state.rules))
    assert draw.best_call(LIBRARIES.index("green-land")) != OUT_OF_REACH
    assert game.heuristic_move() in game.moves()
