from random import Random

import pytest

import agents
import hydra_env
import training
from hydra_env.games import resolve_options
from tests.training.analysis.planted import BEARS, QUICK, analyze
from training.analysis.strategies.masking import MaskedDecision
from training.analysis.strategies.plans.catalogue import bundled_plans_for
from training.analysis.strategies.plans.patterns import MovePatterns


def allowed(game, preset, *plans, **options):
    bundled_plans = bundled_plans_for(resolve_options(preset, **options), ())
    kept = MaskedDecision(
        game, [bundled_plans.get(each, each) for each in plans], Random(1)
    ).allowed
    return {move for move, action in game.moves().items() if action in kept}


def drawing(preset="hydra", lands=("Mountain", "Forest"), hand=()):
    seat = {"battlefield": list(lands), "hand": list(hand)}
    return hydra_env.position(preset, step="draw", seats=[seat, {}])


def draws(*libraries):
    return {f"draw {name}-{kind}" for name in libraries for kind in ("land", "nonland")}


@pytest.mark.parametrize(
    ("plans", "moves"),
    [
        (["only red"], draws("main", "red")),
        (["only white-blue"], draws("main", "white", "blue")),
        (["never call"], draws("main")),
        (["cheap calls"], draws("main", "red", "green")),
        (["always call", "only red"], draws("red")),
        (["never call", "always call"], draws("main")),
        (
            ["five colours", "cheap calls"],
            draws("main") | {"draw red-nonland", "draw green-nonland"},
        ),
        (["stop at 3 lands", "only red"], {"draw main-land", "draw red-land"}),
    ],
)
def test_plans_narrow_a_draw(plans, moves):
    assert allowed(drawing(), "hydra", *plans) == moves


def test_lands_in_the_hand_count_towards_the_last_one():
    assert allowed(drawing(hand=["Island"]), "hydra", "stop at 3 lands", "never call") == {
        "draw main-nonland"
    }
    assert allowed(drawing(hand=["Island"]), "hydra", "stop at 4 lands", "never call") == draws(
        "main"
    )


def test_an_extension_is_used_or_ignored():
    game = drawing("funny", ["Mountain", "Mountain", "Forest", "Forest"])

    assert allowed(game, "funny", "always double") == {"double"}
    assert allowed(game, "funny", "never double") == set(game.moves()) - {"double"}
    assert "always double" not in bundled_plans_for(resolve_options("hydra"), ())


def test_a_starting_hand_is_bought_as_planned():
    game, heuristic = hydra_env.new_game("pointy", seed=1), agents.load("heuristic")
    bundled_plans = bundled_plans_for(resolve_options("pointy"), ())
    plans = [
        [bundled_plans["pick 2 lands"]],
        [bundled_plans["pick 5 lands"], bundled_plans["buy cheap"]],
    ]

    while not game.turn:
        choice = MaskedDecision(game, plans[game.player], Random(1))
        game.apply(choice.original_action(heuristic.act(choice.shown)))

    hands = [player["hand"] for player in game.view(None)["players"]]
    assert [sum(card["land"] for card in hand) for hand in hands] == [2, 5]
    assert len(hands[1]) >= 7


def test_racing_attacks_and_holding_back_waits_for_numbers():
    def attacking(mine, theirs):
        seats = [{"battlefield": ["Tarpan"] * mine}, {"battlefield": ["Fog Bank"] * theirs}]
        return hydra_env.position("duel", step="combat", seats=seats)

    assert allowed(attacking(1, 1), "duel", "race") == {"attack Tarpan"}
    assert allowed(attacking(2, 2), "duel", "hold back") == {"pass"}
    assert allowed(attacking(3, 2), "duel", "hold back") == {"pass", "attack Tarpan"}


def test_a_gathered_squad_is_kept_until_it_can_be_played_whole():
    def holding(*lands):
        seat = {"hand": ["Brute", "Flyer", "Raider", "Troll"], "battlefield": list(lands)}
        return hydra_env.position("squads-side-up", seats=[seat, {"hand": ["Plains"] * 3}])

    plan, game = "gather Raider+Flyer+Brute", holding("Mountain", "Island", "Forest")
    assert allowed(holding("Mountain", "Forest"), "squads-side-up", plan) == {"pass", "cast Troll"}
    for unit in ("Raider", "Flyer", "Brute"):
        assert allowed(game, "squads-side-up", plan) == {f"cast {unit}"}
        game.play(f"cast {unit}")
        game.play("draw pile-1")
    assert "attack Raider+Flyer+Brute" in game.moves()


@pytest.mark.parametrize(
    ("prefer", "avoid", "moves"),
    [
        (["DRAW  red-*"], [], draws("red")),
        (["cast *", "*main*land"], ["*non*"], {"draw main-land"}),
        ([], ["draw *e*-*"], draws("main", "black")),
        (["draw [r]ed-*", "draw r?d-*", "draw blue-*"], [], draws("blue")),
        (["draw red"], ["draw *"], draws("main", "white", "blue", "black", "red", "green")),
    ],
)
def test_moves_are_chosen_by_their_text(prefer, avoid, moves):
    assert allowed(drawing(), "hydra", MovePatterns(prefer, avoid)) == moves


def test_the_pilot_takes_its_next_best_move_when_its_favourite_is_ruled_out():
    seat = {"hand": ["Patagia Golem", "Tarpan", "Fog Bank"], "battlefield": ["Forest"] * 4}
    game, heuristic = hydra_env.position("duel", seats=[seat, {}]), agents.load("heuristic")
    assert heuristic.act(game) == game.moves()["cast Patagia Golem"]

    choice = MaskedDecision(game, [MovePatterns([], ["cast Patagia Golem"])], Random(1))

    assert choice.original_action(heuristic.act(choice.shown)) == game.moves()["cast Tarpan"]
    assert "cast Patagia Golem" in game.moves()


class Whims(training.Plan):
    def allowed(self, game, actions, rng):
        return [each for each in actions if rng.random() < 0.6]


@pytest.mark.parametrize("preset", hydra_env.presets())
def test_any_pilot_copes_with_any_narrowing_and_every_plan_ignores_hidden_cards(preset):
    game, rng = hydra_env.new_game(preset, seed=1, max_turns=14), Random(1)
    pilots = [agents.load(name, 1) for name in ("heuristic", "heuristic", "random")]
    bundled_plans = list(bundled_plans_for(resolve_options(preset), ()).values())

    for step in range(150):
        if game.is_over:
            break
        plan = rng.choice(bundled_plans)
        imagined = MaskedDecision(game.determinize(step), [plan], rng)
        assert imagined.allowed == MaskedDecision(game, [plan], rng).allowed
        choice = MaskedDecision(game, [plan, Whims()], rng)
        action = choice.original_action(rng.choice(pilots).act(choice.shown))
        assert action in choice.allowed
        game.apply(action)


class Spy(training.Plan):
    """Would like to see the history."""

    def allowed(self, game, actions, rng):
        assert not game.history
        return actions


class Clumsy(training.Plan):
    def allowed(self, game, actions, rng):
        return list(game.moves())


def test_a_users_plan_is_shown_only_copies_and_its_faults_are_named():
    def compare(plan):
        strategies = [training.Strategy("mine", [plan]), training.Strategy("plain")]
        return analyze(games=20, strategies=strategies, only=True, decks=[BEARS], **QUICK)

    assert (
        compare(Spy()).strategies[0].description == "Plays custom. Would like to see the history."
    )
    with pytest.raises(hydra_env.ConfigError, match="'Clumsy' must allow actions, not '"):
        compare(Clumsy())
