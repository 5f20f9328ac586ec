import pytest

import hydra_env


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
