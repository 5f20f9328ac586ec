import pytest

import hydra_env
from tests.table import lands


@pytest.fixture
def told(tmp_path):
    def told(game, *moves, seat=0):
        names = ["You", "Ann", "Bob", "Cy", "Di"][: game.num_players]
        recorder = hydra_env.Recorder(game, names)
        for move in moves:
            recorder.play(move)
        recorder.save(tmp_path / "game.json")
        frames = hydra_env.load_replay(tmp_path / "game.json").frames(seat)
        return [line for frame in frames for line in frame.log][1:]

    return told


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
