"""The table's web server, which answers its own page on this machine and nothing else."""

import json
import socket
import threading
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import Final

import uvicorn
from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from pydantic import BaseModel, StrictInt

from hydra_app.table.pages import replay_page, table_page
from hydra_app.table.sitting import Refused, Sitting
from hydra_env.core.errors import ConfigError
from hydra_env.replays.replay import Replay

HOST: Final = "127.0.0.1"

_PAGE: Final = Path(__file__).with_name("page")
# Named here, since a system's own table of types may call a script plain text.
_TYPES: Final = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_LARGEST_BODY: Final = 1000  # bytes
_HEADERS: Final = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class _Click(BaseModel):
    seat: StrictInt
    ticket: str


class _MoveClick(_Click):
    action: StrictInt


def listen(port: int) -> socket.socket:
    """A socket on loopback. Port 0 is any that is free."""
    try:
        return socket.create_server((HOST, port))
    except OSError as problem:
        cause = str(problem.strerror).partition(" (")[0].lower()
        raise ConfigError(f"cannot use port {port}: {cause}") from None


def server_for(shown: Sitting | Replay, listener: socket.socket) -> uvicorn.Server:
    """It serves once it is given the same socket to `run` on."""
    app = _application(shown, listener.getsockname()[1])
    config = uvicorn.Config(
        app,
        log_level="warning",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def serve(shown: Sitting | Replay, listener: socket.socket) -> None:
    """Serve until Ctrl-C."""
    with closing(listener):
        server_for(shown, listener).run([listener])


def _application(shown: Sitting | Replay, port: int) -> FastAPI:
    app = FastAPI(openapi_url=None, docs_url=None, redoc_url=None)
    files = {path.name: path for path in _PAGE.iterdir() if path.suffix in _TYPES}
    lock = threading.Lock()

    @app.middleware("http")
    async def guard(request: Request, go_on: Callable[[Request], Awaitable[Response]]) -> Response:
        response = _objection(request, port) or await go_on(request)
        response.headers.update(_HEADERS)
        return response

    app.add_exception_handler(Refused, lambda _, problem: _problem(409, str(problem)))
    app.add_exception_handler(ConfigError, lambda _, problem: _problem(400, str(problem)))
    app.add_exception_handler(RequestValidationError, _malformed)

    @app.get("/api/about")
    def about() -> Response:
        is_live = isinstance(shown, Sitting)
        preset = shown.arrangement.preset if isinstance(shown, Sitting) else shown.preset
        people = shown.people if isinstance(shown, Sitting) else []
        return _data({"preset": preset, "names": shown.names, "people": people, "live": is_live})

    @app.get("/api/replay")
    def replay(step: int = 0, seat: int | None = None) -> Response:
        with lock:
            saved = shown.replay() if isinstance(shown, Sitting) else shown
            return _data(replay_page(saved, seat, step))

    if isinstance(shown, Sitting):
        app.include_router(_table_routes(shown, lock))

    @app.get("/")
    @app.get("/{name}")
    def page(name: str = "index.html") -> Response:
        if name not in files:
            return _problem(404, "There is no such page.")
        return FileResponse(files[name], media_type=_TYPES[files[name].suffix])

    return app


def _table_routes(sitting: Sitting, lock: threading.Lock) -> APIRouter:
    routes = APIRouter(prefix="/api")

    def clicked(click: _Click, deed: Callable[[], None], is_move: bool = False) -> Response:
        with lock:
            if click.ticket != sitting.ticket:
                raise Refused("The game had moved on, so that click did nothing.")
            since = len(sitting.steps) if is_move else None
            deed()
            return _data(table_page(sitting, click.seat, since))

    @routes.get("/table")
    def table(seat: int) -> Response:
        with lock:
            return _data(table_page(sitting, seat))

    @routes.get("/hint")
    def hint(seat: int) -> Response:
        with lock:
            return _data(sitting.hint(seat) | {"ticket": sitting.ticket})

    @routes.get("/replay.json")
    def replay_file() -> Response:
        with lock:
            return Response(sitting.replay_file(), media_type="application/json")

    @routes.post("/move")
    def move(click: _MoveClick) -> Response:
        return clicked(click, lambda: sitting.move(click.seat, click.action), is_move=True)

    @routes.post("/concede")
    def concede(click: _Click) -> Response:
        return clicked(click, lambda: sitting.move(click.seat, None), is_move=True)

    @routes.post("/undo")
    def undo(click: _Click) -> Response:
        return clicked(click, lambda: sitting.undo(click.seat))

    @routes.post("/again")
    def again(click: _Click) -> Response:
        return clicked(click, lambda: sitting.again(click.seat))

    return routes


def _objection(request: Request, port: int) -> Response | None:
    """Any site that the user visits can send requests here, even under a name of its own."""
    headers = request.headers
    host = headers.get("host", "").lower()
    if host not in [f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")]:
        return _problem(403, f"This table answers only at http://{HOST}:{port}/.")
    is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    if headers.get("origin", f"http://{host}") != f"http://{host}" or (
        is_foreign and request.url.path != "/"  # a link may lead to the page itself
    ):
        return _problem(403, "This table answers only its own page.")
    if request.method == "POST":
        if headers.get("content-type", "").partition(";")[0].strip() != "application/json":
            return _problem(415, "Send JSON.")
        length = headers.get("content-length", "")
        if "transfer-encoding" in headers or not length.isdigit() or int(length) > _LARGEST_BODY:
            return _problem(413, f"Send at most {_LARGEST_BODY} bytes, and say how many.")
    return None


def _malformed(_: Request, problem: Exception) -> Response:
    assert isinstance(problem, RequestValidationError)
    first = problem.errors()[0]
    return _problem(400, f"{first['loc'][-1]}: {first['msg'].lower()}")


def _problem(status: int, words: str) -> Response:
    return _data({"problem": words}, status)


def _data(data: object, status: int = 200) -> Response:
    # In ASCII, since a name from a file may hold half of a surrogate pair.
    return Response(json.dumps(data), status, media_type="application/json")
