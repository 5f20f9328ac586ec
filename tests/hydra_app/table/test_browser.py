"""The page, in Chromium. Set HYDRA_ENV_SCREENSHOTS to a folder to keep pictures of it."""

import json
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

import agents
import hydra_env
from hydra_env.replays.tracing import move_text
from tests.agents.test_mechanics import ADVENTURER
from tests.hydra_app.table.helpers import PASSER, Window, chromium, new_session, serving
from tests.hydra_env.cards.oracle.cards import NAME, beast
from tests.scenario import lands
from tests.scenario.challenge import THRONG, XENAGOS, against_god, against_horde, hero
from tests.stored.test_format_1 import STORED

SCRIPT = "<script>document.title='run'</script><img src=x onerror=\"document.title='run'\">"
CREATURES = [
    *("Tarpan", "Craw Wurm", "Serra Angel", "Fog Bank", "Llanowar Elves", "Air Elemental"),
    *("Vampire Nighthawk", "Runeclaw Bear", "Patagia Golem", "Grave Titan", "Thragtusk"),
    *("River Boa", "Chapel Geist", "Stromkirk Noble"),
]


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    @contextmanager
    def visit(shown, query="", **options):
        with serving(shown) as client:
            window = Window(browser, client.address + query, **options)
            window.client = client
            yield window
            window.page.close()
        assert window.errors == []
        assert all(address.startswith(client.address) for address in window.requests)

    return visit


def photograph(window, name):
    if folder := os.environ.get("HYDRA_ENV_SCREENSHOTS"):
        window.page.mouse.move(0, 0)
        window.page.screenshot(path=Path(folder, f"{name}.png"))


def clickable(window):
    lists = window.page.eval_on_selector_all(
        ".offered, #prompt [data-moves]", "all => all.map(e => e.dataset.moves)"
    )
    return {move for each in lists for move in json.loads(each)}


def lives(window):
    script = "all => all.map(e => [+e.closest('.seat').dataset.seat, +e.textContent])"
    return [life for _, life in sorted(window.page.eval_on_selector_all(".life", script))]


@pytest.mark.parametrize(
    ("preset", "seed"), [("everything", 3), ("challenge", 5), ("jyhad", 3), ("squads-towns", 2)]
)
def test_a_whole_game_is_played_by_clicking(visit, preset, seed):
    options = {"life": 3} if preset in ("everything", "jyhad") else {}
    session, pilot = new_session(preset, seed=seed, options=options), agents.load("heuristic")

    with visit(session) as window:
        while not session.game.is_over:
            game, made = session.game, len(session.game.history)
            assert clickable(window) == set(game.moves())
            assert lives(window) == [each["life"] for each in game.view(0)["players"]]
            action = pilot.act(game)
            window.play(move_text(game, action))
            assert game.history[made] == action
        photograph(window, f"{preset}-over")

        assert window.text("#prompt h2").endswith(" won.")
        assert window.text("#log").count("Turn ") == session.game.turn
        window.press("Watch it again")
        window.press("Next")
        assert window.text(".place").startswith("2 / ")
        window.press("Back to the table")
        window.press("New game")
        assert not session.game.is_over


def test_the_horde_is_clicked_as_a_player_and_shows_its_library_as_life(visit):
    library = ["Minotaur Younghorn"] * 3 + ["Intervention of Keranos"] * 9
    heroes = hero(hand=["Lightning Bolt", "Shock"]), hero()
    game = against_horde(*heroes, library=library, horde_cards=2, ask="useful").unwrapped

    with visit(new_session(game, "human", PASSER)) as window:
        window.play("cast Lightning Bolt")
        window.play("target horde")
        while "at combat" not in window.text("#theirs"):
            window.play("pass")

        assert window.text("#theirs .who").split() == ["7", "The", "Horde"]
        assert window.text("#theirs .delayed") == "Intervention of Keranos at combat"
        assert window.text("#ours").count("shared life") == 2
        assert "Head" not in window.text("#theirs")


def test_a_reveler_is_attacked_by_clicking_and_then_xenagos_can_leave(visit):
    game = against_god(hero("Craw Wurm", hand=["Plains"]), step="combat", ask="useful").unwrapped

    with visit(new_session(game)) as window:
        assert window.text("#theirs .who") == "Xenagos"
        assert "can’t leave" in window.text("#theirs")
        window.play("attack Craw Wurm")
        assert clickable(window) == {f"choose {XENAGOS}", f"choose {THRONG}"}
        window.play(f"choose {THRONG}")

        assert "can’t leave" not in window.text("#theirs")


def crowd(preset):
    if preset == "squads-towns":
        zones = [f"town-{town}-{part}" for town in (1, 2, 3) for part in ("front", "back")]
        squads = [{"name": "Raider+Flyer+Brute+Troll", "zone": zone} for zone in zones]
        squads += [
            {"name": "Brute+Sentry", "zone": "Forest"},
            {"name": "Raider", "zone": "Mountain"},
        ]
        seat = {"hand": ["Brute", "Blast"] * 7, "battlefield": [*lands("WUBRGGRW"), *squads]}
        return hydra_env.position(preset, step="main", seats=[seat, seat], stack=["Blast", "Hex"])
    tapped = [{"name": name, "tapped": True} for name in [*lands("WUBRG"), *CREATURES[:4]]]
    seat = {"hand": CREATURES, "battlefield": [*lands("WUBRGGR"), *CREATURES, *tapped]}
    players = {"everything": 2, "challenge": 3, "jyhad": 5}[preset]
    heads = {
        "challenge": {
            "battlefield": ["Hydra Head", "Savage Vigor Head", "Shrieking Titan Head"] * 3
        }
    }
    more = heads if preset == "challenge" else {}
    game = hydra_env.position(
        preset, step="combat", players=players, seats=[seat] * players, **more
    )
    while (attack := [each for each in game.moves() if each != "pass"]) and len(game.history) < 6:
        game.play(attack[-1])
    return game


@pytest.mark.parametrize("preset", ["everything", "challenge", "jyhad", "squads-towns"])
def test_a_crowded_board_is_all_in_sight(visit, preset):
    game = crowd(preset)
    out_of_sight = """all => all.filter(each => {
        const box = each.getBoundingClientRect();
        const room = (each.closest('.field') ?? document.body).getBoundingClientRect();
        const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
        return x < room.left || x > room.right || y < room.top || y > room.bottom;
    }).length"""

    with visit(new_session(game)) as window:
        photograph(window, f"{preset}-crowded")

        assert clickable(window) == set(game.moves())
        assert window.page.locator(".card").count() > 40
        assert window.page.eval_on_selector_all(".card, .back, .who", out_of_sight) == 0


def test_the_twelve_libraries_and_what_a_call_would_tap(visit):
    seats = [{"battlefield": lands("GU")}, {"hand": ["Tarpan", "Island"]}]
    game = hydra_env.position("hydra", step="draw", seats=seats)

    with visit(new_session(game)) as window:
        window.thing_for("draw red-nonland").hover()

        assert window.page.locator(".library").count() == 12
        assert window.page.locator(".library.R[data-library^=red]").count() == 2
        assert window.page.locator("#theirs .back.G, #theirs .back.U").count() == 2
        assert "taps Forest and Island" in window.text("#prompt")
        assert window.page.locator(".would-tap").count() == 2


def test_lines_join_attackers_blockers_and_targets(visit):
    mine = {"hand": ["Shock"], "battlefield": ["Mountain", "Fog Bank"]}
    theirs = {"hand": ["Shock"], "battlefield": ["Mountain", "Craw Wurm", "Tarpan"]}
    game = hydra_env.position("duel", step="combat", active=1, seats=[mine, theirs])
    for move in ("attack Craw Wurm", "attack Tarpan", "pass"):
        game.play(move)

    with visit(new_session(game, "human", "human"), "?seat=0") as window:
        for move in ("pass", "block Fog Bank", "choose Craw Wurm"):
            window.play(move)
        window.client.play("cast Shock", seat=1)
        window.client.play("target Fog Bank", seat=1)
        window.page.wait_for_selector("#hand .offered")
        photograph(window, "combat")

        lines = window.page.eval_on_selector_all("#arrows g", "all => all.map(e => e.classList[0])")
        assert sorted(lines) == ["attack", "attack", "block", "target"]
        assert window.text("#prompt h2") == "Respond to Shock, or pass to let it resolve"


def test_a_reload_keeps_the_game_and_undo_and_hint_work(visit):
    session = new_session("pointy", hint_agent="trained")

    with visit(session) as window:
        first = window.text("main")
        window.play("pick main-land")
        second = window.text("main")
        window.page.reload()
        window.wait()
        assert window.text("main") == second != first

        window.press("Undo")
        assert window.text("main") == first

        window.press("Hint")
        assert "trained prefers" in window.text("#hint")
        assert "% to win" in window.text("#hint")
        window.page.locator("#hint button").first.click()
        window.wait()
        assert session.game.history


@pytest.mark.parametrize("gap", [0, 400])
def test_a_double_click_makes_one_move(visit, gap):
    session = new_session("picky")

    with visit(session) as window:
        window.page.locator("[data-library=green-land]").hover()
        for count in (1, 2):
            window.page.mouse.down(click_count=count)
            window.page.mouse.up(click_count=count)
            window.page.wait_for_timeout(gap)
        window.wait()

        assert window.page.locator("#hand .card").count() == 1
        assert "pick green-land" in clickable(window)


def test_a_stale_window_catches_up_and_its_click_does_nothing(visit):
    session = new_session("pointy")

    with visit(session) as window:
        window.client.play("pick main-land")
        history = session.game.history
        window.play("pick red-nonland")

        assert session.game.history == history
        assert "had moved on" in window.text("#notice")
        assert window.page.locator("#hand .card").count() == 1
        assert "409" in window.errors.pop()


def test_two_people_take_turns_in_one_window(visit):
    session = new_session("pointy", "human", "human")

    with visit(session) as window:
        assert window.page.locator(".card").count() == 0
        window.press("Person 1")
        window.play("pick main-land")
        assert window.text("#prompt h2") == "Person 2 is to decide"
        window.press("I am Person 2")

        assert window.page.locator("#hand .card").count() == 0
        assert window.page.locator("#theirs .back").count() == 1
        assert "pick main-land" in clickable(window)


def test_the_others_moves_are_acted_out(visit):
    seats = [{"hand": ["Plains"]}, {"hand": ["Tarpan"], "battlefield": ["Forest"]}]
    game = hydra_env.position("duel", step="main", seats=seats)
    game.play("pass")

    with visit(new_session(game), reduced_motion="no-preference") as window:
        window.page.evaluate("""() => {
            window.stacked = new Set();
            const stack = document.getElementById("stack");
            new MutationObserver(() => stacked.add(stack.querySelector("strong")?.textContent))
                .observe(stack, {childList: true});
        }""")
        window.play("pass")

        assert window.page.evaluate("stacked.has('Tarpan')")
        assert window.text("#stack") == ""


def test_a_card_named_script_stays_text(visit, tmp_path):
    card = {"name": SCRIPT, "cost": "G", "type": "Creature — Elf", "power": 1, "toughness": 1}
    lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in card.items()]
    (tmp_path / "mine.toml").write_text("\n".join(["[[card]]", *lines]), encoding="utf-8")
    hydra_env.import_cards(tmp_path / "mine.toml")
    mine = {"hand": [SCRIPT, "Plains"], "battlefield": ["Forest"], "graveyard": [SCRIPT]}
    game = hydra_env.position("duel", step="main", seats=[mine, {"battlefield": [SCRIPT]}])
    session = new_session(game, "human", PASSER, preset=SCRIPT)

    def is_text(window, *places):
        assert window.page.locator("body script, body img").count() == 0
        assert window.page.title() != "run"
        return all(SCRIPT in window.page.text_content(place) for place in places)

    with visit(session) as window:
        window.page.locator("#hand .card").first.hover()
        assert is_text(window, "#hand", "#theirs", "#preview", "#preset", "#prompt")
        window.play(f"cast {SCRIPT}")
        window.press("Graveyard 1")
        assert is_text(window, "#ours", "#log", "#dialog")
    session.move(0, None)
    with visit(session.replay()) as window:
        assert is_text(window, "#hand", "#prompt")


def test_a_replay_of_format_1_is_stepped_through_from_any_seat(visit):
    replay = hydra_env.load_replay(STORED / "replay.json")
    frames = replay.frames()

    with visit(replay) as window:
        for at in range(1, 30):
            window.press("Next")
            held = len(frames[at].view["players"][0]["hand"])
            assert window.text(".place") == f"{at + 1} / {len(frames)}"
            assert window.page.locator("#hand .card").count() == held
        window.press("Back")
        assert window.text(".place").startswith("29 /")
        for _ in range(6):
            window.press("Turn »")
        photograph(window, "replay")
        turn = window.text("#turn")
        assert window.page.locator("#theirs .back:not(.seen)").count() == 0

        window.page.select_option("#tools select", "As heuristic saw it")
        window.wait()
        window.page.reload()
        window.wait()
        assert window.text("#turn") == turn
        assert window.text("#ours .who .name") == "heuristic"
        assert window.page.locator("#theirs .back:not(.seen)").count() > 0

        window.page.keyboard.press("End")
        window.wait()
        assert window.text("#prompt h2") == "You won."


def test_other_ways_to_play_are_on_the_card_and_exile_shows_its_counters(visit):
    hand = [ADVENTURER, beast("Suspend 2—{R}", "{9}")]
    game = hydra_env.position("duel", seats=[{"hand": hand, "battlefield": lands("RRRR")}, {}])

    with visit(new_session(game, "human", PASSER)) as window:
        window.page.locator("#hand .card", has_text=NAME).click()
        assert "Suspend" in window.text("#menu")
        window.thing_for(f"activate {NAME}", "#menu").click()
        window.wait()
        window.page.locator("#hand .card").click()
        assert "Cast Giant" in window.text("#menu")
        assert "Cast Kick" in window.text("#menu")
        window.page.keyboard.press("Escape")
        window.press("Exile 1")
        assert window.text(".spread small") == "2 × time"


def test_both_commanders_with_their_tax_and_damage(visit):
    mine = {"general": "Isamaru, Hound of Konda", "partner": "Krenko, Mob Boss", "partner_casts": 2}
    theirs = {"general": "Sol'kanar the Swamp King", "partner_damage": [7, 0]}
    game = hydra_env.position("commander", seats=[mine | {"hand": ["Plains"]}, theirs])

    with visit(new_session(game)) as window:
        assert {"+4 Krenko, Mob Boss", "Command zone 2"} <= set(
            window.text("#ours .facts").splitlines()
        )
        assert "7 damage from Krenko" in window.text("#theirs .facts")
