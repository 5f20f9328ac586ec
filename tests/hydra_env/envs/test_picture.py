import random
from itertools import combinations

import numpy as np
import pytest

import hydra_env
from hydra_env.envs.picture import HEIGHT, WIDTH, palette, picture, tiles
from hydra_env.envs.picture.boxes import Box, capacity, pack
from hydra_env.envs.picture.canvas import Canvas
from hydra_env.envs.picture.lettering import cut, length, plain
from hydra_env.envs.picture.table import draw_table
from tests.presets import seatings

TARPAN = {"name": "Tarpan"}


def share(image, colour):
    """How many pixels are close to a colour."""
    return int((np.abs(image.astype(np.int16) - colour).max(axis=2) < 30).sum())


def duel(*seats, **options):
    return hydra_env.position("duel", seats=list(seats), ask="always", seed=1, **options)


@pytest.mark.parametrize(("preset", "players"), [*seatings(2, 6), ("everything", 8), ("jyhad", 7)])
def test_a_seats_picture_hides_what_it_cannot_know(preset, players):
    game, rng = hydra_env.new_game(preset, seed=1, players=players), random.Random(1)
    for _ in range(40):
        ahead = game.clone()
        ahead.apply(rng.choice(game.legal_actions()))
        game = game if ahead.is_over else ahead
    redealt = game.determinize(1)
    image = picture(game, game.player)
    assert (image.shape, image.dtype) == ((HEIGHT, WIDTH, 3), np.uint8)
    assert np.array_equal(image, picture(redealt, game.player))
    assert not np.array_equal(picture(game), picture(redealt))


@pytest.mark.parametrize(
    "change",
    [
        {"life": 19},
        {"hand": ["Island"]},
        {"graveyard": ["Island"]},
        {"battlefield": [TARPAN | {"tapped": True}]},
        {"battlefield": [TARPAN, TARPAN]},
        {"battlefield": [TARPAN, "Glorious Anthem"]},
    ],
)
def test_an_opponents_public_state_shows(change):
    before = {"battlefield": [TARPAN]}
    assert not np.array_equal(picture(duel({}, before), 0), picture(duel({}, before | change), 0))


@pytest.mark.parametrize(
    "change",
    [
        {"library_is_life": False},
        {"shared_life": False},
        {"setup_turns": 1},
        {"delayed": [{"name": "Consuming Rage", "when": "this turn"}]},
    ],
)
def test_the_state_of_a_game_against_the_horde_shows(change):
    view = hydra_env.new_game("challenge-horde", seed=1, players=6).view(0)
    changed = view | {"challenge": view["challenge"] | change}
    assert draw_table(view, 0) != draw_table(changed, 0)


def test_a_library_has_the_sleeve_of_its_top_card():
    def red(top):
        game = hydra_env.position("hydra", libraries={"main-nonland": [top]}, ask="always")
        return share(picture(game, 0), palette.CARDS["R"])

    assert red("Lightning Bolt") > red("Tarpan") + 3000


def test_attacks_blocks_and_targets_have_arrows(monkeypatch):
    arrows = []
    monkeypatch.setattr(Canvas, "arrow", lambda _, *arrow: arrows.append(arrow))
    attacker = {"battlefield": ["Tarpan", "Mountain"], "hand": ["Lightning Bolt"]}
    game = duel(attacker, {"battlefield": ["Fog Bank"]}, step="combat")
    for move in ("attack Tarpan", "block Fog Bank", "cast Lightning Bolt", "target Fog Bank"):
        while move not in game.moves():
            game.apply(game.legal_actions()[0])
        game.play(move)
    picture(game, 0)
    (tarpan, player, attack), (blocker, blocked, block), (spell, aim, target) = arrows
    assert (attack, block, target) == (palette.ATTACK, palette.BLOCK, palette.TARGET)
    assert (blocked, aim) == (tarpan, blocker)
    assert player.y < blocker.y < spell.y < tarpan.y


@pytest.mark.parametrize("goal", [Box(300, 20, 40, 30), Box(65, 20, 40, 30), Box(20, 55, 40, 30)])
def test_an_arrow_is_drawn_however_close_its_ends(goal):
    canvas = Canvas(400, 400)
    canvas.arrow(Box(20, 20, 40, 30), goal, palette.ATTACK)
    assert share(np.array(canvas.image), palette.ATTACK) > 30


def test_squads_show_their_zones():
    def towns(zone):
        seat = {"hand": ["Forest"], "battlefield": ["Forest", {"name": "Brute", "zone": zone}]}
        game = hydra_env.position("squads-towns", seats=[{}, seat], ask="always", seed=1)
        return picture(game, 0).tobytes()

    assert (
        len({towns(zone) for zone in ("town-1-front", "town-1-back", "town-2-back", "Forest")}) == 4
    )


def test_one_card_more_shows_on_a_crowded_table_of_eight():
    def crowd(forests):
        others = [{"battlefield": ["Tarpan", "Fog Bank"] * 20, "hand": ["Island"] * 30}] * 7
        lands = ["Forest"] * forests + ["Island", "Swamp", "Plains", "Mountain", "Sol Ring"]
        return picture(duel({}, {"battlefield": lands}, *others[1:], players=8), 0)

    assert not np.array_equal(crowd(40), crowd(41))


@pytest.mark.parametrize("box", [Box(3, 9, 297, 66), Box(0, 0, 1252, 131), Box(5, 5, 48, 66)])
def test_packed_cards_stay_in_their_box_and_apart(box):
    for count in range(1, capacity(box) + 1):
        places = pack(count, box)
        assert len(places) == count
        for place in places:
            assert box.x <= place.x <= place.right - 40 <= box.right - 40
            assert box.y <= place.y <= place.bottom - 30 <= box.bottom - 30
        assert all(a.right < b.x or a.bottom < b.y for a, b in combinations(places, 2))


def test_cards_without_room_are_counted_and_can_still_be_pointed_at():
    crowd = [tiles.Tile(f"Card {n // 2}", palette.LINE, ids=(n,)) for n in range(100)]
    canvas = Canvas(100, 40)
    canvas.cards(Box(0, 0, 100, 40), crowd)
    assert sorted(canvas.places) == list(range(100))
    assert tiles.of_rest(tiles.grouped(crowd)[1:]).corner == "98"


def test_any_name_fits():
    assert plain("Æther\nLim-Dûl 龍") == "Aether Lim-Dul ?"
    assert 30 < length(cut("Wurm" * 50, 12, 60), 12) <= 60
    view = duel({"battlefield": ["Tarpan"]}, {}).view(0)
    before = np.array(draw_table(view, 0))
    view["players"][0]["battlefield"][0].update(name="W\0\n" * 9999, power=10**9, damage=10**9)
    rows, columns, _ = np.nonzero(np.array(draw_table(view, 0)) != before)
    assert np.ptp(rows) < 104
    assert np.ptp(columns) < 90


@pytest.mark.parametrize("preset", ["hydra", "challenge", "squads"])
def test_the_result_shows(preset):
    game = hydra_env.new_game(preset, seed=1)
    while not game.is_over:
        game.forfeit()
    assert share(picture(game, np.int64(0))[-30:], palette.GOLD) > 50


@pytest.mark.parametrize("make", [hydra_env.env, hydra_env.parallel_env])
def test_an_environment_renders_a_fresh_picture_of_everything(make):
    env = make(render_mode="rgb_array")
    env.reset(seed=1)
    env.render()[:] = 0
    assert np.array_equal(env.render(), picture(env.game))


def test_a_seat_that_is_not_there_is_refused():
    with pytest.raises(ValueError, match="no seat 2"):
        picture(hydra_env.new_game("hydra", seed=1), 2)
