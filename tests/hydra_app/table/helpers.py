"""Tables to test at: a session, its server on a free port of loopback, and a browser."""

import json
import os
import shutil
import threading
from contextlib import contextmanager, nullcontext
from http.client import HTTPConnection

import pytest

import agents
import hydra_env
from hydra_app.table import server
from hydra_app.table.session import Session, SessionConfig


class Passer:
    """Does nothing that it need not."""

    def act(self, game):
        return game.legal_actions()[0]


PASSER = f"{__name__}:Passer"


def new_session(game, *seats, reports=None, **more):
    """`game` is a preset or a position. Seats that are not named go to the heuristic."""
    if isinstance(game, str):
        options = more.setdefault("options", {})
        deal, more["preset"] = lambda seed: hydra_env.new_game(game, seed, **options), game
    else:
        deal = lambda _: game.clone()  # noqa: E731
    seats = [*(seats or ["human"]), *["heuristic"] * 8][: deal(0).num_players]
    config = SessionConfig(deal, seats, **{"seed": 1, "hint_agent": "heuristic"} | more)
    return Session(config, print if reports is None else reports.append)


def play_out(session):
    """Each person plays as the heuristic would."""
    agent = agents.load("heuristic")
    while not session.game.is_over:
        session.move(session.game.player, agent.act(session.game))
    return session


class Client:
    def __init__(self, port):
        self.port, self.address = port, f"http://127.0.0.1:{port}/"

    def send(self, method, path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if method == "POST":
            headers = {"Content-Type": "application/json"} | headers
            body = body if isinstance(body, bytes) else json.dumps(body)
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response

    def get(self, path):
        response = self.send("GET", f"/api/{path}")
        assert response.status == 200, response.text
        return json.loads(response.text)

    def click(self, move, seat=0):
        """What a page would send for a move."""
        page = self.get(f"table?seat={seat}")
        actions = {each["move"]: each["action"] for each in page["scene"]["decision"]["options"]}
        return {"seat": seat, "ticket": page["ticket"], "action": actions[move]}

    def play(self, move, seat=0):
        response = self.send("POST", "/api/move", self.click(move, seat))
        assert response.status == 200, response.text
        return json.loads(response.text)


@contextmanager
def serving(shown):
    with server.listen(0) as listener:
        running = server.server_for(shown, listener)
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        try:
            yield Client(listener.getsockname()[1])
        finally:
            running.should_exit = True
            thread.join()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    program = shutil.which(os.environ.get("HYDRA_ENV_CHROMIUM") or "chromium")
    if program is None:
        pytest.fail(
            "the browser tests need Chromium: run `make browser`, or set HYDRA_ENV_CHROMIUM"
        )
    quiet = ["--disable-gpu", "--disable-quic", "--disable-sync", "--no-pings"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=quiet)


class Window:
    """A browser's window of 1280×800, which keeps its errors and the addresses that it asks for."""

    def __init__(self, browser, address, **options):
        options = {"reduced_motion": "reduce", "viewport": {"width": 1280, "height": 800}} | options
        self.page = page = browser.new_page(**options)
        self.errors, self.requests = [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(address)
        self.wait()

    def wait(self):
        self.page.wait_for_selector('body[aria-busy="false"]', state="attached")

    def text(self, selector):
        return self.page.inner_text(selector)

    def press(self, label):
        control = self.page.locator("button, a.button").get_by_text(label, exact=True)
        with self.page.expect_navigation() if control.get_attribute("href") else nullcontext():
            control.click()
        self.wait()

    def thing_for(self, move, within=":is(main, #stack)"):
        quoted = json.dumps(json.dumps(move, ensure_ascii=False), ensure_ascii=False)
        return self.page.locator(f"{within} [data-moves*={quoted}]").last

    def play(self, move):
        """Click the thing that stands for a move, and then its line in any menu."""
        # By the left edge, which shows even where cards overlap.
        thing = self.thing_for(move)
        is_held = thing.evaluate("each => each.matches('#hand *, .zone')")
        thing.click(position={"x": 3, "y": 30} if is_held else None)
        if self.page.is_visible("#menu"):
            self.thing_for(move, "#menu").click()
        self.wait()
