import pytest

import hydra_env
from hydra_app.table.session import Refused
from tests.hydra_app.table.helpers import new_session, play_out
from tests.scenario import lands


class Broken:
    def act(self, game):
        raise RuntimeError(f"I hold {game.view(game.player)['players'][game.player]['hand']}")


class Cheat:
    def act(self, game):
        return 1


class Spy:
    histories = []  # noqa: RUF012

    def act(self, game):
        Spy.histories.append(game.history)
        return game.legal_actions()[-1]


def move(session, text, seat=0):
    session.move(seat, session.game.moves()[text])


@pytest.mark.parametrize("preset", hydra_env.presets())
def test_a_person_can_sit_down_at_every_preset(preset):
    session = new_session(preset)

    for _ in range(8):
        if not session.game.is_over:
            session.move(0, session.view(0)["decision"]["options"][-1]["action"])

    unrecorded = hydra_env.new_game(preset, session.seed)
    for action in session.game.history:
        unrecorded.apply(action)
    assert session.game.view(None) == unrecorded.view(None)
    assert session.view(0)["players"][0]["hand"] == unrecorded.view(0)["players"][0]["hand"]
    assert len(session.log(0)) > 1


def test_undo_takes_back_a_move_and_the_answers_to_it_as_far_as_the_deal():
    session = new_session("hydra")
    states = []
    for _ in range(6):
        states.append((session.game.view(None), session.log(0), session.recorder._encoded()))
        session.move(0, session.game.legal_actions()[0])

    while states:
        session.undo(0)
        assert (
            session.game.view(None),
            session.log(0),
            session.recorder._encoded(),
        ) == states.pop()
    with pytest.raises(Refused, match="no move to take back"):
        session.undo(0)


def test_people_move_and_undo_only_for_themselves():
    session = new_session("pointy", "human", "heuristic", "human", options={"players": 3})
    assert session.names == ["Person 1", "heuristic", "Person 2"]
    move(session, "pick main-land")

    with pytest.raises(Refused, match="not your decision"):
        move(session, "pick main-land", seat=0)
    with pytest.raises(Refused, match="no move to take back"):
        session.undo(2)
    with pytest.raises(Refused, match="No person has that seat"):
        session.view(1)


@pytest.mark.parametrize("agent", ["Broken", "Cheat"])
def test_an_agent_that_fails_forfeits_and_only_the_terminal_is_told_why(agent):
    reports = []

    session = play_out(new_session("hydra", "human", f"{__name__}:{agent}", reports=reports))

    assert session.game.returns() == [1, -1]
    assert "forfeited" in session.notice
    assert "hold" not in session.notice
    assert ("I hold" if agent == "Broken" else "the action 1 is not legal") in reports[0]


def test_a_users_agent_is_shown_only_determinized_copies():
    session = new_session("pointy", "human", f"{__name__}:Spy")
    move(session, "pick main-land")

    assert Spy.histories
    assert not any(Spy.histories)


def test_the_hint_ranks_the_moves_and_says_who_is_winning():
    mine = {"hand": ["Lightning Bolt"], "battlefield": ["Craw Wurm", *lands("RGG")]}
    game = hydra_env.position("duel", step="main", seats=[mine, {"life": 3}])
    game.play("cast Lightning Bolt")
    losing = hydra_env.position(
        "duel",
        step="main",
        seats=[{"life": 2, "hand": ["Plains"]}, {"battlefield": ["Craw Wurm"] * 3}],
    )

    hint = new_session(game, hint_agent="trained").hint(0)

    assert hint["moves"][0]["label"] == "Target heuristic"
    assert 0.5 < hint["moves"][0]["share"] <= sum(each["share"] for each in hint["moves"]) < 1.001
    assert (
        new_session(losing, hint_agent="trained").hint(0)["chance"] < hint["even"] < hint["chance"]
    )


def test_a_hint_agent_without_a_policy_still_names_its_move():
    hint = new_session("pointy").hint(0)

    assert ([each["share"] for each in hint["moves"]], hint["chance"]) == ([1.0], None)


def test_each_game_is_saved_after_every_move_and_none_over_another(tmp_path):
    (tmp_path / "game-2.json").write_text("mine")
    session = new_session("pointy", save=tmp_path / "game.json")
    move(session, "pick main-land")
    assert hydra_env.load_replay(tmp_path / "game.json").actions == session.game.history
    with pytest.raises(Refused, match="not over"):
        session.again(0)

    session.move(0, None)
    session.again(0)

    assert hydra_env.load_replay(tmp_path / "game.json").frames()[-1].view["over"]
    assert (tmp_path / "game-2.json").read_text() == "mine"
    assert hydra_env.load_replay(tmp_path / "game-3.json").seed == 2


def test_the_game_goes_on_if_it_cannot_be_saved(tmp_path):
    session = new_session("pointy", save=tmp_path / "gone" / "game.json")

    move(session, "pick main-land")

    assert session.game.history
    assert "could not be saved" in session.notice
    (tmp_path / "gone").mkdir()
    move(session, "pick main-land")
    assert session.notice == ""
    assert hydra_env.load_replay(tmp_path / "gone" / "game.json").actions == session.game.history
