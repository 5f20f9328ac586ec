import pytest

from hydra_env import ConfigError
from tests.training.puzzles.own import duel, write
from training.puzzles import score_puzzles

SHOCK = {"hand": ["Shock"], "battlefield": ["Mountain"]}
AIM = "target player_1"


def dig(top):
    """Only the top card of the library can win."""
    seat = {"battlefield": ["Mountain", "Merfolk Looter"], "hand": ["Forest"]}
    return {
        "position": duel(seat | {"library": [top, *["Craw Wurm"] * 30]}, {"life": 2}),
        "solution": ["activate Merfolk Looter", "choose Forest", "cast Shock", AIM],
    }


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"gaol": "win"}, "unknown key 'gaol'; did you mean 'goal'"),
        ({"goal": "draw"}, "goal: Input should be 'win' or 'survive'"),
        ({"name": None}, "puzzle 1: name: Field required"),
        ({"text": "\x1b[2J"}, "text: it must be printable"),
        ({"turns": 0}, "turns: "),
        ({"solution": "cast Shock"}, "solution: Input should be a valid list"),
        ({"plays": [2]}, "beyond the 2 players"),
        ({"plays": [1]}, "first decision is player_0's"),
        ({"opening": ["cast Shok"]}, "illegal move 'cast Shok'"),
        ({"opening": ["cast Shock", AIM]}, "over before its first decision"),
        ({"position": {"preset": 3}}, "position.preset"),
        ({"position": {"preset": "dule"}}, "did you mean 'duel'"),
        ({"position": duel({"hand": ["Shok"]})}, "did you mean 'Shock'"),
        ({"position": {"seats": 3}}, "seats"),
        ({"position": duel(SHOCK, seed="one")}, "seed"),
        ({"position": duel(SHOCK, max_turns=3)}, "`turns` in place of `max_turns`"),
        ({"position": duel(SHOCK, house_rules=["x"])}, "cannot give `house_rules`"),
        ({"position": duel(SHOCK, {"life": 3})}, "to win this turn, cannot be forced"),
        ({"goal": "survive"}, "every move reaches the goal"),
        ({"solution": ["cast Shock", "target player_0"]}, "'target player_0' lets the goal slip"),
        ({"solution": ["cast Shock"]}, "ends too soon; next is 'target player_1'"),
        ({"solution": ["cast Shok"]}, "illegal move 'cast Shok'; did you mean 'cast Shock'"),
        ({"solution": ["cast Shock", AIM, "yes"]}, "reached without the solution's 'yes'"),
        (
            {"only": True, "position": duel(SHOCK | {"hand": ["Shock", "Firebolt"]}, {"life": 2})},
            "it has `only`, but 2 answers",
        ),
        (dig("Shock"), "cards that player_0 cannot know"),
    ],
)
def test_a_bad_puzzle_is_refused_by_name(tmp_path, changes, message):
    with pytest.raises(ConfigError, match=message) as problem:
        score_puzzles([], write(tmp_path, **changes))
    assert "own.toml, puzzle " in str(problem.value)


def test_an_exposed_card_may_be_relied_on(tmp_path):
    path = write(tmp_path, **dig({"name": "Shock", "exposed": True}))
    assert 0 < score_puzzles([], path).puzzles[0].chance < 1


def test_an_answer_that_differs_from_deal_to_deal_is_refused(tmp_path):
    """One of the two draws always wins, but the seat cannot tell which."""
    tops = {"red-nonland": ["Shock"], "main-nonland": ["Raging Goblin"]}
    seats = [{"battlefield": ["Mountain"] * 2}, {"life": 2}]
    libraries = {f"{colour}-nonland": [] for colour in ("white", "blue", "black", "green")} | tops
    position = {"preset": "hydra", "step": "draw", "seats": seats, "libraries": libraries}
    path = write(tmp_path, position=position, solution=["draw red-nonland", "cast Shock", AIM])
    with pytest.raises(ConfigError, match="rests on luck"):
        score_puzzles([], path)


def test_a_preset_is_found_beside_the_file(tmp_path):
    (tmp_path / "short.toml").write_text('preset = "duel"\nlife = 2\n')
    path = write(tmp_path, position={"preset": "short.toml", "seats": [SHOCK]})
    assert score_puzzles(["heuristic"], path, tries=1).agents[0].score == 1


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda text: "", "is empty"),
        (lambda text: text + "[", "not valid TOML"),
        (lambda text: text.replace("format = 1", "format = 2"), "has format 2"),
        (lambda text: text.replace("[[puzzle]]", "[[puzzles]]"), "did you mean 'puzzle'"),
        (lambda text: text.replace("[[puzzle]]", "[puzzle]"), "has no puzzle"),
        (lambda text: text + text.removeprefix("format = 1"), "two puzzles named 'burn'"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, edit, message):
    path = write(tmp_path)
    path.write_text(edit(path.read_text()))
    with pytest.raises(ConfigError, match=message):
        score_puzzles([], path)
