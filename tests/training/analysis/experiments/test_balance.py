import pytest

import agents
import hydra_env
import training
from tests.training.analysis.planted import BEARS, BURN, DUDS, QUICK, THROWING, Bribe, analyze
from training.analysis.experiments.usage import UsageTracker
from training.analysis.strategies.game_setup import GameSetup
from training.analysis.strategies.population import Population


class Briber(agents.Agent):
    def act(self, game):
        return game.moves().get("bribe", game.legal_actions()[0])


def test_a_first_move_that_wins_shows_in_the_seats_the_length_and_the_rules():
    result = analyze(games=400, pilot=Briber(), house_rules=[Bribe()], **THROWING)

    balance = result.balance
    assert [side.value for side in balance.sides] == [1, 0]
    assert balance.lengths == [(1, balance.games)]
    bribes = next(rule for rule in balance.rules if rule.name == "House rule: bribe")
    assert (bribes.times.value, bribes.players) == (0.5, 0.5)
    assert "an advantage" in result.remarks[0]


def test_colours_and_cards_have_their_players_win_rates():
    balance = analyze(own_decks=[BURN, BEARS, DUDS], only=True, games=1200, **QUICK).balance

    colours = {rate.name: rate for rate in balance.colours}
    assert colours["red"].wins.low > colours["green"].wins.value
    assert (balance.cards[0].name, balance.cards[0].players) == (
        "Lightning Bolt",
        colours["red"].players,
    )
    assert balance.colours_cast.value <= 1


def test_the_balance_is_that_of_the_strategies_decks():
    strategies = [training.Strategy("a", deck=BURN), training.Strategy("b", deck=DUDS)]

    balance = analyze(strategies=strategies, only=True, **QUICK).balance

    assert {card.name for card in balance.cards} <= {"Lightning Bolt", "Fog Bank"}
    assert balance.cards[0].name == "Lightning Bolt"


def test_in_a_league_a_deck_may_meet_one_that_holds_its_general():
    setup = GameSetup("edh", {"league": True}, ())
    first, second = setup.loadouts[:2]

    games = [setup.game_for([first, other]) for other in (second, first)]

    assert [game.layout.named(game.observe(0))["rules"]["edh"] for game in games] == [2, 1]


def test_games_that_nobody_can_win_are_reported_as_such():
    result = analyze(games=200, **THROWING)

    assert result.balance.drawn.value == result.balance.truncated.value == 1
    assert result.balance.luck.value == 1
    assert result.balance.skill.value == 0
    assert "The turn limit ends 100%" in result.remarks[1]


def deeds(game, *moves):
    usage = UsageTracker(game)
    for move in moves:
        usage.note(game, game.moves()[move])
        game.play(move)
    return dict(+usage.seats[0].deeds)


def test_a_double_draw_counts_with_both_its_cards():
    seat = {"battlefield": ["Mountain", "Mountain", "Forest", "Forest"]}
    game = hydra_env.position("funny", step="draw", seats=[seat, {}], ask="always")
    red, green = ["draw red-land", *["call R"] * 2], ["draw green-nonland", *["call G"] * 2]

    assert deeds(game, "double", *red, *green) == {
        "Funny: draws double": 1,
        "calls for a land": 1,
        "calls for a nonland": 1,
    }


def test_picks_and_peeks_are_told_apart():
    game = hydra_env.new_game("pointy", seed=1)

    found = deeds(game, "pick red-land", "pass", "pick main-nonland", "peek all")

    assert found == {"picks a land": 1, "picks a nonland": 1, "peeks for a card": 1}


@pytest.mark.parametrize(
    "preset",
    ["everything", "continuous", "mental", "edh", "vanguard", "partnership", "jyhad"],
)
def test_a_whole_analysis_runs(preset):
    few = {"usual_decks": ["red-green", "white-blue"]} if preset in ("jyhad", "partnership") else {}
    few |= {"series_nonlands": 90} if preset == "continuous" else {}
    few |= {"start": "2/0"} if preset == "everything" else {}
    few |= {"usual_decks": ["edh-ezuri", "edh-rafiq"]} if preset == "edh" else {}
    result = training.analyze(preset, games=1, second_pilot="random", max_turns=4, **few)

    assert len(result.payoffs) == len(result.strategies) > 2
    assert sum(each.weight.value for each in result.strategies) == pytest.approx(1)
    assert sum(side.value for side in result.balance.sides) == pytest.approx(1)


def test_heroes_are_tried_one_by_one():
    result = analyze("challenge", games=1, max_turns=4, players=2, usual_decks=["red-green"])

    assert sum(trial.topic == "Hero" for trial in result.trials) == 21


@pytest.mark.parametrize(
    ("preset", "most"), [("challenge", 2), ("challenge-horde", 3), ("challenge-god", 3)]
)
def test_a_hero_is_tried_beside_those_that_a_player_has_while_there_is_room(preset, most):
    own = ["The Slayer", "The Hunter"]
    setup = GameSetup(preset, {"heroes": own}, ())

    swaps = Population(setup, [], [], only=False).card_swaps(setup.loadouts[0])

    assert {loadout.heroes[:-1] for _, _, loadout in swaps} == {tuple(own[: most - 1])}
