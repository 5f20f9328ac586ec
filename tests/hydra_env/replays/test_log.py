import pytest

import agents
import hydra_env
from tests.hydra_env.cards.oracle.cards import NAME, beast, spell
from tests.scenario import lands


def duel(mine, theirs, preset="duel", **options):
    """Each keeps a land to play, so that the game stops in the next main phase."""
    seats = [each | {"hand": [*each.get("hand", []), "Plains"]} for each in (mine, theirs)]
    return hydra_env.position(preset, seats=seats, **{"step": "main"} | options)


def test_a_spell_its_target_and_all_that_follows(told):
    game = duel({"hand": ["Shock"], "battlefield": ["Mountain"]}, {"battlefield": ["Tarpan"]})

    assert told(game, "cast Shock", "target Tarpan") == [
        "You cast Shock.",
        "Shock targeted Tarpan.",
        "Tarpan took 2 damage.",
        "Tarpan died.",
        "Tarpan: Gain 1 life.",
        "Ann gained 1 life, to 21.",
    ]


def test_a_spells_mode(told):
    game = duel({"hand": ["Healing Salve"], "battlefield": ["Plains"]}, {})

    assert told(game, "cast Healing Salve", "mode 2", "target player_1") == [
        "You cast Healing Salve.",
        "Healing Salve, in the mode chosen: Prevent the next 3 damage to any target this turn.",
        "Healing Salve targeted Ann.",
    ]


@pytest.mark.parametrize(
    ("opening", "moves"),
    [("When this creature dies,", ["cast Shock", "target Oracle"]), ("{T}:", ["activate Oracle"])],
)
@pytest.mark.parametrize(
    ("mode", "text", "outcome"),
    [(1, "Gain 2 life.", "You gained 2 life, to 22."), (2, "Draw a card.", "You drew a card.")],
)
def test_an_ability_has_every_mode_until_one_is_chosen(
    told, tmp_path, opening, moves, mode, text, outcome
):
    choice = "Choose" if opening.endswith(":") else "choose"
    (tmp_path / "mine.toml").write_text(
        '[[card]]\nname = "Oracle"\ncost = "G"\ntype = "Creature — Elf"\npower = 1\ntoughness = 1\n'
        f'text = """{opening} {choice} one —\n• You gain 2 life.\n• Draw a card."""',
        encoding="utf-8",
    )
    hydra_env.import_cards(tmp_path / "mine.toml")
    game = duel({"hand": ["Shock"], "battlefield": ["Mountain", "Oracle"]}, {})
    passes = ["pass"] if "activate Oracle" in moves else []

    assert told(game, *moves, f"mode {mode}", *passes, seat=1)[-3:] == [
        "Oracle: Choose one: • Gain 2 life. • Draw a card.",
        f"Oracle, in the mode chosen: {text}",
        outcome,
    ]


def test_a_countered_spell(told):
    mine = {"hand": ["Tarpan"], "battlefield": ["Forest"]}
    game = duel(mine, {"hand": ["Counterspell"], "battlefield": lands("UU")})

    assert told(game, "cast Tarpan", "cast Counterspell") == [
        "You cast Tarpan.",
        "Ann cast Counterspell.",
        "Counterspell targeted Tarpan.",
        "Tarpan was countered.",
    ]


def test_attacks_blocks_and_the_result(told):
    mine = {"battlefield": ["Craw Wurm", "Runeclaw Bear"]}
    game = duel(mine, {"life": 2, "battlefield": ["Fog Bank"]}, step="combat")
    moves = ["attack Craw Wurm", "attack Runeclaw Bear", "block Fog Bank", "choose Craw Wurm"]

    assert told(game, *moves) == [
        "Craw Wurm attacked Ann.",
        "Runeclaw Bear attacked Ann.",
        "Fog Bank blocked Craw Wurm.",
        "Ann lost 2 life, to 0.",
        "Ann left the game.",
        "You won.",
    ]


@pytest.mark.parametrize(
    ("seat", "card"), [(0, "Tarpan"), (None, "Tarpan"), (1, "a green nonland")]
)
def test_a_drawn_card_is_named_only_to_those_who_see_it(told, seat, card):
    libraries = {"green-nonland": ["Tarpan"]}
    game = duel({"battlefield": ["Forest"]}, {}, "hydra", step="draw", libraries=libraries)

    assert told(game, "draw green-nonland", seat=seat) == [
        "You called G.",
        f"You drew {card} from green nonlands.",
    ]


@pytest.mark.parametrize(("seat", "card"), [(0, "Shock"), (1, "a card")])
def test_so_is_a_land_that_is_played_face_down(told, seat, card):
    seats = [{"hand": ["Shock", "Tarpan"]}, {}]
    game = hydra_env.position("mental", step="main", ask="always", seats=seats)

    assert told(game, "play Shock", seat=seat) == [f"You played {card} face down."]


def test_the_hydras_turn_is_told_though_nobody_decides_in_it(told):
    challenge = {"battlefield": ["Hydra Head"], "library": ["Hydra Head"]}
    seats = [{"hand": ["Plains"], "library": ["Forest"]}]
    game = hydra_env.position("challenge", step="main", seats=seats, challenge=challenge)

    assert told(game, "pass", "pass") == [
        "Turn 2: The Hydra",
        "The Hydra revealed Hydra Head.",
        "The Hydra cast Hydra Head.",
        "You lost 2 life, to 18.",
        "Turn 3: You",
        "You drew Forest.",
    ]


def test_a_series_is_won_by_its_best_return_and_not_by_its_last_game():
    for seed in range(2, 8):  # the first is such a series today
        game, agent = hydra_env.new_game("continuous", seed, life=1), agents.load("heuristic")
        recorder = hydra_env.Recorder(game, ["Ann", "Bob"])
        while not game.is_over:
            recorder.apply(agent.act(game))
        lines = [line["text"] for step in recorder._steps for line in step.lines[0]]
        lead = game.returns()[0]
        winner = "Ann" if lead > 0 else "Bob" if lead < 0 else "Nobody"

        assert lines[-1] == f"{winner} won the series."
        assert lines[lines.index("Game 2 of the series") - 1].endswith(" won game 1.")
        if lost_the_last := not lines[-2].startswith(winner):
            break
    assert lost_the_last


def test_what_a_subgame_costs():
    mine = {"hand": ["Shahrazad"], "battlefield": lands("WW")}
    recorder = hydra_env.Recorder(duel(mine, {}, "ante"), ["You", "Ann"])
    recorder.play("cast Shahrazad")
    agent = agents.load("heuristic")
    while "outer" in recorder.game.view(0):
        recorder.apply(agent.act(recorder.game))

    lines = [line["text"] for step in recorder._steps for line in step.lines[0]]

    won, _, cost = lines[lines.index("Back from the subgame") - 1 :][:3]
    assert (won, cost) in [
        ("You won the subgame.", "Ann lost 10 life, to 10."),
        ("Ann won the subgame.", "You lost 10 life, to 10."),
    ]


def test_cards_that_move_in_other_ways(told):
    mine = {"hand": ["Raise Dead"], "battlefield": ["Swamp"], "graveyard": ["Tarpan"]}
    assert told(duel(mine, {}), "cast Raise Dead")[-1] == "You took Tarpan back from the graveyard."

    mine = {"battlefield": ["Scavenging Ooze", "Forest"]}
    assert "Into exile: Shock." in told(
        duel(mine, {"graveyard": ["Shock"]}), "activate Scavenging Ooze"
    )

    mine = {"hand": ["Restoration Angel"], "battlefield": [*lands("WWWW"), "Tarpan"]}
    assert (
        told(duel(mine, {}), "cast Restoration Angel", "yes")[-1]
        == "Tarpan entered the battlefield."
    )

    mine = {"hand": ["Sea Gate Oracle"], "battlefield": lands("UUU"), "library": ["Fog", "Shock"]}
    assert (
        told(duel(mine, {}), "cast Sea Gate Oracle", "choose Fog")[-1] == "You took Fog into hand."
    )


def test_a_squads_attack(told):
    seats = [
        {"hand": ["Brute"], "battlefield": ["Raider+Brute"]},
        {"hand": ["Brute"], "battlefield": ["Flyer", {"name": "Raider", "tapped": True}]},
    ]
    game = hydra_env.position("squads", step="main", ask="always", seats=seats)

    assert told(game, "attack Raider+Brute", "choose Flyer")[:2] == [
        "You attacked with Raider+Brute.",
        "You sent it against Flyer.",
    ]


def test_a_house_rules_move(told):
    class Pray(hydra_env.HouseRule):
        moves = ("pray",)

        def allows(self, table, seat, move):
            return True

        def play(self, table, seat, move):
            pass

    assert told(duel({}, {}, house_rules=[Pray()]), "pray") == ["You chose to pray."]


@pytest.mark.parametrize("text", ["Target player mills a card.", "Target player discards a card."])
def test_a_card_that_is_revealed_as_it_is_shuffled_in(told, text):
    giant = beast(
        "If this creature would be put into a graveyard from anywhere, reveal it and shuffle it"
        " into its owner's library instead.",
        name="Giant",
    )
    seats = [
        {"hand": [spell(text), "Plains"], "battlefield": ["Swamp"]},
        {"hand": [giant], "library": [giant, "Forest"]},
    ]
    game = hydra_env.position("duel", seats=seats, step="main")
    assert "Ann revealed Giant." in told(game, f"cast {NAME}", "target player_1")
