import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from hydra_app.table import server
from hydra_env import ConfigError
from tests.hydra_app.table.helpers import new_session, serving

MOVE = "pick main-land"


@pytest.fixture
def table():
    session = new_session("pointy")
    with serving(session) as client:
        client.session = session
        yield client


def state(table):
    return table.session.game.history, table.get("table?seat=0")


def test_it_listens_on_loopback_and_names_a_busy_port():
    with server.listen(0) as listener:
        host, port = listener.getsockname()
        assert host == "127.0.0.1"
        with pytest.raises(ConfigError, match=f"cannot use port {port}: address already in use$"):
            server.listen(port)


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_may_move(table, name):
    host = f"{name}:{table.port}"
    own = {"Host": host, "Origin": f"http://{host}", "Sec_Fetch_Site": "same-origin"}

    assert table.send("POST", "/api/move", table.click(MOVE), **own).status == 200
    assert table.session.game.history


def test_another_origin_or_host_name_reads_and_changes_nothing(table):
    table.play(MOVE)
    before, port = state(table), table.port
    strangers = [
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": f"http://127.0.0.1:{port + 1}"},
        {"Origin": f"http://127.0.0.1:{port}.other.example"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
        {"Host": f"other.example:{port}"},
        {"Host": f"other.example:{port}", "Origin": f"http://other.example:{port}"},
        {"Host": f"localhost.other.example:{port}"},
        {"Host": "127.0.0.1"},
    ]

    for headers in strangers:
        for route in ("move", "undo", "concede", "again"):
            assert table.send("POST", f"/api/{route}", table.click(MOVE), **headers).status == 403
        response = table.send("GET", "/api/table?seat=0", **headers)
        assert (response.status, list(json.loads(response.text))) == (403, ["problem"])
        assert response.getheader("Access-Control-Allow-Origin") is None

    assert state(table) == before


def test_a_stale_click_changes_nothing(table):
    click = table.click(MOVE)
    table.play(MOVE)
    before = state(table)

    for route in ("move", "undo", "concede"):
        response = table.send("POST", f"/api/{route}", click)
        assert (response.status, "had moved on" in response.text) == (409, True)

    assert state(table) == before


def test_a_click_from_before_an_undo_is_stale_too(table):
    click = table.click(MOVE)
    table.play(MOVE)
    table.send("POST", "/api/undo", table.click(MOVE))

    assert table.send("POST", "/api/move", click).status == 409
    assert table.session.game.history == []


def test_of_clicks_that_arrive_together_one_counts(table):
    click = table.click(MOVE)

    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda _: table.send("POST", "/api/move", click).status, range(6))

    assert sorted(answers) == [200, *[409] * 5]
    assert len(table.session.game.view(0)["players"][0]["hand"]) == 1


def test_a_malformed_request_is_named_and_changes_nothing(table):
    click, before = table.click(MOVE), state(table)
    bodies = [
        (click | {"action": 1}, 409, "not on offer"),
        (click | {"action": 10**30}, 409, "not on offer"),
        (click | {"action": "8"}, 400, "action"),
        (click | {"action": None}, 400, "action"),
        (click | {"seat": 1}, 409, "No person"),
        ({"seat": 0}, 400, "ticket"),
        (b"{", 400, "json"),
        (b" " * 5000, 413, "at most"),
    ]

    for body, status, words in bodies:
        response = table.send("POST", "/api/move", body)
        assert (response.status, words in json.loads(response.text)["problem"]) == (status, True)
    assert table.send("POST", "/api/move", click, Content_Type="text/plain").status == 415

    assert state(table) == before


def test_only_the_pages_own_files_are_served_and_they_may_load_no_others(table):
    page = table.send("GET", "/")

    assert "default-src 'self'" in page.getheader("Content-Security-Policy")
    assert table.send("GET", "/main.js").getheader("Content-Type").startswith("text/javascript")
    for path in ("/server.py", "/..%2Fserver.py", "/../server.py", "/docs", "/openapi.json"):
        assert table.send("GET", path).status == 404
