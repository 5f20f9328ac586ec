import hydra_env
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.rainbow.drawing import OUT_OF_REACH, DrawScorer
from agents.heuristic.weights import Weights
from hydra_env.core.actions import LIBRARIES
from tests.agents.heuristic.watching import finish_turn, move, table
from tests.hydra_env.cards.oracle.cards import permanent
from tests.table import lands, zone


def draw_step(mana, hand, land="Swamp", nonland="Walking Corpse"):
    """Seat 0's draw, with these cards on top of the main libraries."""
    own = {"battlefield": lands(mana), "hand": hand}
    libraries = {"main-land": [land] * 5, "main-nonland": [nonland] * 5}
    return table(own, {}, preset="hydra", step="draw", libraries=libraries)


def test_does_not_lock_a_land_drop_that_it_needs():
    made = finish_turn(draw_step("G", ["Forest", "Runeclaw Bear"], "Forest", "Tarpan"))
    assert made == ["draw main-nonland", "play Forest", "cast Runeclaw Bear"]


def test_draws_a_land_when_it_has_none():
    assert move(draw_step("", ["Walking Corpse"])) == "draw main-land"


def test_calls_for_the_colour_that_its_hand_lacks():
    game = draw_step("GR", ["Wind Drake", "Welkin Tern", "Man-o'-War"])
    assert move(game) == "draw blue-land"


def test_calls_for_spells_of_its_own_colour():
    assert move(draw_step("GGGGG", [])) == "draw green-nonland"


def test_takes_a_free_card_whose_sleeve_is_its_colour():
    assert move(draw_step("GGGGG", [], nonland="Tarpan")) == "draw main-nonland"


def test_makes_no_call_with_the_mana_that_its_spell_needs():
    game = draw_step("WWWWW", ["Serra Angel"])
    finish_turn(game)
    assert "Serra Angel" in zone(game, 0, "battlefield")


def test_mulligans_hands_without_lands_or_without_spells():
    def first_answer(deck):
        return move(hydra_env.new_game("duel", seed=0, decks=deck))

    assert first_answer({"Forest": 40}) == "yes"
    assert first_answer({"Tarpan": 40}) == "yes"
    assert first_answer({"Forest": 3, "Tarpan": 4}) == "no"


def test_finds_a_call_though_all_that_it_could_cast_is_worse_than_nothing():
    burden = permanent("Enchantment", "When this enchantment enters, you lose 9 life.")
    game = draw_step("WUR", [burden])
    draw = DrawScorer(game.state, Evaluator(Weights()).for_rules(game.state.rules))
    assert draw.best_call(LIBRARIES.index("green-land")) != OUT_OF_REACH
    assert move(game) in game.moves()
