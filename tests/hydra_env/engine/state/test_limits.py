"""Runaway boards and loops end at a limit, never in a hang, and never rescue a losing seat."""

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE
from hydra_env.cards.vocabulary.abilities import activated, whenever
from hydra_env.cards.vocabulary.amounts import life_of, power_of
from hydra_env.cards.vocabulary.effects import create, draw, gain_life, lose_life, may, pump, untap
from hydra_env.cards.vocabulary.kinds import artifact, creature, enchantment, sorcery, token
from hydra_env.cards.vocabulary.selectors import opponents, this, you
from hydra_env.engine import limits
from tests.scenario import lands, new_game, player, setup

SPARK = sorcery("Spark", "0", gain_life(1))


def on_gaining_life(*effects, name="Echo"):
    return enchantment(name, "0", whenever(you, terms.GAINS_LIFE, *effects))


def test_the_turn_limit_truncates():
    game = new_game("hungry", seed=1, max_turns=4)
    game.playout(1)
    assert (game.turn, game.truncated, game.returns()) == (4, True, [0, 0])


def test_the_turn_limit_is_sixty_turns_a_seat():
    game = new_game("duel", seed=1, players=3, decks=[{"Island": 100}])
    game.playout(1)
    assert (game.turn, game.truncated) == (180, True)


def test_a_free_ability_is_withdrawn_for_the_rest_of_the_turn():
    game = setup(player(artifact("Toy", "0", activated("0", untap(this)))))
    for _ in range(limits.FREE_REPEATS):
        game.activate("Toy")
    assert list(game.moves()) == ["pass"]
    game.end_turn().pass_until("upkeep")
    game.play("pass")
    assert "activate Toy" in game.moves()


def test_a_loop_of_paid_abilities_ends_too():
    game = setup(player(artifact("Pump", "0", activated("T", untap(this)))), ask="useful")
    game.play(*["activate Pump"] * limits.ACTIONS_A_TURN)
    assert (game.turn > 1, game.is_over) == (True, False)


def test_a_loop_that_nobody_chooses_truncates():
    game = setup(player(on_gaining_life(gain_life(1)), hand=[SPARK]), ask="useful")
    game.play("cast Spark")
    assert (game.truncated, game.returns()) == (True, [0, 0])


def test_a_loop_that_kills_on_its_last_lap_is_a_win():
    drain = on_gaining_life(lose_life(1, opponents), gain_life(1))
    game = setup(player(drain, hand=[SPARK]), {"life": limits.LOOP_LENGTH}, ask="useful")
    game.play("cast Spark")
    assert (game.truncated, game.returns()) == (False, [1, -1])


def test_a_loop_that_a_player_chooses_just_stops():
    game = setup(player(on_gaining_life(may(gain_life(1))), hand=[SPARK, "Island"]), ask="useful")
    game.play("cast Spark")
    while game.asked() == "may":
        game.play("yes")
    assert (game.is_over, game.life()[0]) == (False, 21 + limits.LOOP_LENGTH)


def test_a_loop_that_branches_ends():
    echoes = [on_gaining_life(gain_life(1), gain_life(1), gain_life(1), gain_life(1))]
    game = setup(player(*echoes, hand=[SPARK, "Island"]), ask="useful")
    game.play("cast Spark")
    assert game.turn == 1
    assert game.life()[0] > limits.STACK_DEPTH


def test_a_flood_of_tokens_stops_at_the_limit_and_the_game_goes_on():
    flood = sorcery("Flood", "0", create(token("G", "Saproling", 1, 1), HUGE))
    game = setup(player(hand=[flood], life=1), player("Wind Drake"))
    game.cast("Flood")
    assert len(game.battlefield(0)) == limits.PERMANENTS
    game.next_turn()
    game.attack("Wind Drake")
    assert game.returns() == [-1, 1]


def test_numbers_stop_growing_and_the_observation_clamps_them():
    doubling = activated("T", pump(this, power_of(this), 0), gain_life(life_of(you)), untap(this))
    game = setup(player(creature("Giant", "0", "Giant", 1, 1, doubling)))
    for _ in range(70):
        game.activate("Giant")
    assert (game.stats("Giant"), game.life()[0]) == ((HUGE, 1), HUGE)
    assert game.observed(0, "seats")["life"][0] == 32767


def test_a_huge_draw_ends_with_the_cards():
    seat = player(hand=[sorcery("Glut", "0", draw(HUGE))])
    game = setup(seat, preset="hydra", ask="useful", libraries={"main-land": []})
    game.play("cast Glut")
    assert len(game.hand(0)) == 52


def crowd(count):
    return [{"name": "Tarpan", "counters": {"+1/+1": size}} for size in range(count)]


def test_more_pages_through_every_candidate():
    game = setup(player(hand=["Murder"], lands="BBB"), player(*crowd(80)))
    game.play("cast Murder")
    sizes = []
    for _ in range(3):
        rows = game.layout.named(game.observe(0))["rows"]
        sizes += rows["power"][rows["marks"] & 1 == 1].tolist()
        game.play("more")
    assert sizes == list(range(1, 81))
    game.play("more", "more", "target Tarpan #16", "pass", "pass")
    assert max(each["power"] for each in game.view(0)["players"][1]["battlefield"]) == 79


def test_going_round_and_round_is_limited_but_the_later_pages_never_are():
    game = setup(player(hand=["Murder"] * 2, lands="B" * 6), player(*crowd(40)))
    game.play("cast Murder", *["more"] * (2 * limits.FREE_REPEATS + 1))
    assert "more" not in game.moves()
    game.play("target Tarpan", "cast Murder", "more")
    assert "more" not in game.moves()


def test_more_pages_through_numbers():
    game = setup(player(hand=["Devil's Play"], lands="R" * 41), {"life": 50})
    game.cast("Devil's Play", "more", "number 40", "target player_1")
    assert game.life() == [20, 10]


def test_a_flood_of_triggers_does_not_crowd_out_an_opponents():
    doomed = player(hand=["Day of Judgment"], life=3)
    doomed["battlefield"] = [*["Blood Artist"] * 4, *["Raging Goblin"] * 250, *lands("WWWW")]
    game = setup(doomed, player("Pitchburn Devils"), ask="useful")
    game.play("cast Day of Judgment")
    while not game.is_over:
        game.play(f"target player_{1 - game.player}")
    assert game.returns() == [-1, 1]
