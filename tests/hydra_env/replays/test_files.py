import json

import pytest

import agents
import hydra_env
from hydra_env import ConfigError, IllegalMove, load_replay
from hydra_env.replays import replay as replay_module


def recorded(preset, path, decisions=60):
    """The views at each decision."""
    game, agent = hydra_env.new_game(preset, seed=4), agents.load("heuristic")
    recorder, seen = hydra_env.Recorder(game, preset=preset, seed=4), []
    while not game.is_over and len(seen) < decisions:
        seen.append((game.player, game.view(game.player)))
        recorder.apply(agent.act(game))
    recorder.save(path)
    return game, seen


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    path = tmp_path_factory.mktemp("replay") / "game.json"
    recorded("hydra", path, 12)
    return path.read_text()


def open_text(tmp_path, text, encoding="utf-8"):
    (tmp_path / "game.json").write_text(text, encoding=encoding)
    return load_replay(tmp_path / "game.json")


def edited(text, change):
    data = json.loads(text)
    change(data)
    return json.dumps(data)


@pytest.mark.parametrize("preset", ["everything", "challenge", "edh", "mental", "squads-towns"])
def test_a_replay_has_what_each_seat_was_shown_and_the_moves(tmp_path, preset):
    game, seen = recorded(preset, tmp_path / "game.json")

    replay = load_replay(tmp_path / "game.json")

    assert (replay.preset, replay.seed, replay.actions) == (preset, 4, game.history)
    for seat in range(game.num_players):
        asked = [frame for frame in replay.frames(seat) if frame.move]
        views = [view for each, view in seen if each == seat]
        for frame, view in zip(asked, views, strict=True):
            assert frame.move in [each["move"] for each in view["decision"]["options"]]
            for shown, real in zip(frame.view["players"], view["players"], strict=True):
                assert (shown["hand"], shown["battlefield"]) == (real["hand"], real["battlefield"])
    hands = [each["hand"] for each in replay.frames()[-1].view["players"]]
    assert hands == [each["hand"] for each in game.view(None)["players"]]
    assert {card["name"] for hand in hands for card in hand} <= set(replay.cards)


def test_an_illegal_move_is_not_recorded(tmp_path):
    recorder = hydra_env.Recorder(hydra_env.new_game("hydra", seed=1))
    with pytest.raises(IllegalMove):
        recorder.apply(1)
    with pytest.raises(IllegalMove):
        recorder.play("win")
    recorder.forfeit()
    recorder.save(tmp_path / "game.json")

    assert load_replay(tmp_path / "game.json").actions == [None]
    assert load_replay(tmp_path / "game.json").frames()[-1].log[-1] == "player_1 won."


def test_it_opens_although_the_rules_would_no_longer_allow_its_moves_or_cards(tmp_path, text):
    name = next(iter(json.loads(text)["cards"]))

    def outdate(data):
        data["preset"] = "withdrawn"
        for step in data["steps"]:
            step["move"] = step["move"] and step["move"] | {"action": 9999}

    old = open_text(tmp_path, edited(text.replace(name, "Withdrawn Card"), outdate))

    assert len(old.frames()) == len(open_text(tmp_path, text).frames())
    assert "Withdrawn Card" in old.cards


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_one_that_an_editor_has_saved_again_reads_alike(tmp_path, text, encoding):
    pretty = json.dumps(json.loads(text), indent=1, ensure_ascii=False).replace("\n", "\r\n")

    assert open_text(tmp_path, pretty, encoding).frames(1) == open_text(tmp_path, text).frames(1)


@pytest.mark.parametrize("share", [0.01, 0.5, 0.9999])
def test_a_truncated_one_is_refused(tmp_path, text, share):
    with pytest.raises(ConfigError, match=r"game\.json is cut short"):
        open_text(tmp_path, text[: int(len(text) * share)])


@pytest.mark.parametrize(
    "foreign", ["4 Lightning Bolt", "[1]", '{"format": "hydra-env analysis"}', "[" * 100_000]
)
def test_a_foreign_file_is_refused(tmp_path, foreign):
    with pytest.raises(ConfigError, match="is not a hydra-env replay"):
        open_text(tmp_path, foreign)


def set_patch(operation):
    return lambda data: data["steps"][3]["views"].update(all=[operation])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda data: data.update(version=2), "version 2: it needs a newer"),
        (lambda data: data.pop("version"), "it has no version"),
        (lambda data: data.pop("names"), "names: field required"),
        (lambda data: data.update(steps=[]), "damaged: steps"),
        (lambda data: data["steps"].pop(0), "do not fit"),
        (lambda data: data["names"].append("another"), "do not fit"),
        (set_patch({"op": "copy", "from": "", "path": "/more"}), "do not fit"),
        (set_patch({"op": "remove", "path": "/players/0/hand"}), "do not fit"),
        (set_patch({"op": "remove", "path": "/players/9"}), "do not fit"),
        (set_patch({"op": "remove", "path": "no slash"}), "do not fit"),
        (set_patch({"op": "add", "path": "/turn"}), "do not fit"),
        (set_patch({"op": "add", "path": 5, "value": 1}), "do not fit"),
        (set_patch({"op": "replace", "path": "/turn/deeper", "value": 1}), "do not fit"),
        (set_patch({"op": "replace", "path": "/turn", "value": "late"}), "do not fit"),
        (set_patch({"op": "replace", "path": "/decision", "value": {"seat": 0}}), "do not fit"),
    ],
)
def test_a_damaged_or_newer_one_is_refused(tmp_path, text, change, words):
    with pytest.raises(ConfigError, match=words):
        open_text(tmp_path, edited(text, change))


def test_an_empty_missing_or_oversized_one_is_refused(tmp_path, text, monkeypatch):
    with pytest.raises(ConfigError, match="is empty"):
        open_text(tmp_path, "")
    with pytest.raises(ConfigError, match="cannot read"):
        load_replay(tmp_path / "none.json")
    monkeypatch.setattr(replay_module, "LARGEST", 1000)
    with pytest.raises(ConfigError, match="larger than the limit"):
        open_text(tmp_path, text)
