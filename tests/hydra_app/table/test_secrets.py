"""No hidden card reaches the page."""

import json
import random

import pytest

import hydra_env
from hydra_app.table.responses import table_page
from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_app.table.helpers import PASSER, new_session, serving
from tests.scenario import lands


class Drawer:
    def act(self, game):
        return game.moves().get("draw main-nonland", 0)


def sent(session, since=None):
    return table_page(session, 0, since) | {"ticket": None}


@pytest.mark.parametrize("preset", hydra_env.presets())
def test_the_page_is_the_same_however_the_hidden_cards_lie(preset):
    rng, game, compared = random.Random(preset), hydra_env.new_game(preset, seed=5), 0

    for made in range(120):
        if game.is_over:
            break
        if game.player == 0 and made > 10 * compared:
            other = game.determinize(made)
            assert other.view(None) != game.view(None)
            assert sent(new_session(other)) == sent(new_session(game))
            compared += 1
        game.apply(rng.choice(game.legal_actions()))

    assert compared


def test_so_is_the_hint():
    session = new_session("everything", hint_agent="trained")
    for _ in range(25):
        session.move(0, session.game.legal_actions()[-1])

    assert new_session(session.game.determinize(9), hint_agent="trained").hint(0) == session.hint(0)


def test_the_page_cannot_tell_whether_an_opponent_was_asked_to_respond():
    def pages(their_card):
        mine = {
            "hand": ["Tarpan", "Plains"],
            "battlefield": ["Forest", "Craw Wurm"],
            "library": ["Swamp"] * 2,
        }
        theirs = {"hand": [their_card], "battlefield": ["Mountain"], "library": ["Island"] * 2}
        game = hydra_env.position("duel", step="main", seats=[mine, theirs])
        session, found = new_session(game, "human", PASSER), []
        for move in ("cast Tarpan", "pass", "attack Craw Wurm", "pass"):
            since = len(session.steps)
            session.move(0, session.game.moves()[move])
            found.append(sent(session, since))
        return found, len(session.game.history)

    (quiet, few), (asked, many) = pages("Craw Wurm"), pages("Lightning Bolt")

    assert many > few + 3
    assert asked == quiet
    assert all(page["recent"] for page in (asked[0], asked[2], asked[3]))


@pytest.mark.parametrize("seed", range(12))
def test_nor_can_the_log_in_any_game(seed):
    """The opponent only ever passes, and holds either instants or cards that it cannot cast."""

    def log(their_card):
        rng = random.Random(seed)
        hand = ["Runeclaw Bear", "Fog", "Giant Growth", "Shock", "Tarpan", "Rancor", "Divination"]
        mine = {"hand": hand, "battlefield": [*lands("GGGGRUUU"), "Blood Artist"]}
        theirs = {"hand": [their_card], "battlefield": ["Mountain", "Tarpan"]}
        game = hydra_env.position("duel", step="main", seats=[mine, theirs])
        session = new_session(game, "human", PASSER)
        while session.game.turn == 1:
            options = session.game.legal_actions()
            session.move(0, rng.choice(options[1:] * 3 + options))
        return [line["text"] for line in session.log(0)]

    quiet = log("Craw Wurm")

    assert log("Lightning Bolt") == quiet
    assert not [line for line in quiet if "countered" in line]


def test_no_route_names_a_hidden_card_until_the_game_is_over():
    secrets = ["Grave Titan", "Serra Angel", "Air Elemental", "Thragtusk"]
    seats = [
        {"hand": ["Plains"], "battlefield": lands("G")},
        {"hand": secrets[:1], "battlefield": lands("U")},
    ]
    libraries = {"main-land": ["Forest"] * 9, "main-nonland": secrets[1:], "green-land": ["Forest"]}
    game = hydra_env.position("hydra", step="main", seats=seats, libraries=libraries)
    paths = ["about", "replay", "replay?seat=0", "replay?seat=1", "replay.json"]
    paths += [
        f"{route}?seat={seat}" for route in ("table", "hint") for seat in (0, 1, -1, "all", "")
    ]

    session = new_session(game, "human", f"{__name__}:Drawer")
    with serving(session) as client:
        texts = [json.dumps(client.play(move)) for move in ("pass", "pass", "draw main-land")]
        texts += [client.send("GET", f"/api/{path}").text for path in paths]
        assert secrets[1] in str(session.game.view(1)["players"][1]["hand"])
        assert not [name for name in secrets if name in "".join(texts)]

        client.send("POST", "/api/concede", {"seat": 0, "ticket": session.ticket})
        assert all(name in client.send("GET", "/api/replay.json").text for name in secrets)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Morph {9}", "cast {} with morph"),
        ("Disguise {9}", "cast {} with disguise"),
        ("Foretell {G}", "activate {}"),
    ],
)
def test_nothing_that_is_sent_tells_which_card_went_face_down(text, move):
    cards = [
        compile_card(Printed(name, cost, "Creature — Beast", text + more, "5", "5"))
        for name, cost, more in (("Lurker", "{7}{G}", ""), ("Skulker", "{8}{U}", "\nFlying"))
    ]

    def page(played, kept):
        theirs = {"hand": [played, kept], "battlefield": lands("GGG")}
        game = hydra_env.position("duel", active=1, seats=[{}, theirs])
        session = new_session(game, "human", "human")
        session.move(1, session.game.moves()[move.format(played.name)])
        return sent(session, 0)

    assert page(*cards) == page(*cards[::-1])
    assert "urker" not in json.dumps(page(*cards))
    assert "face down" in json.dumps(page(*cards)["log"])
