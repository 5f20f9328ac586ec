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

from hydra_app.table.responses import replay_page, table_page
from hydra_app.table.session import Refused, Session
from hydra_env.core.errors import ConfigError
from hydra_env.replays.replay import Replay

HOST: Final = "127.0.0.1"

_PAGE: Final = Path(__file__).with_name("page")
# Named here, since a system's own table of types may call a script plain text.
_MEDIA_TYPES: Final = {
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


class _Command(BaseModel):
    seat: StrictInt
    ticket: str


class _MoveCommand(_Command):
    action: StrictInt


def listen(port: int) -> socket.socket:
    """A socket on loopback. Port 0 is any that is free."""
    try:
        return socket.create_server((HOST, port))
    except OSError as problem:
        cause = str(problem.strerror).partition(" (")[0].lower()
        raise ConfigError(f"cannot use port {port}: {cause}") from None


def server_for(served: Session | Replay, listener: socket.socket) -> uvicorn.Server:
    """A server for this socket, which must also be passed to its `run`."""
    app = _application(served, listener.getsockname()[1])
    config = uvicorn.Config(
        app,
        log_level="warning",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def serve(served: Session | Replay, listener: socket.socket) -> None:
    """Serve until Ctrl-C."""
    with closing(listener):
        server_for(served, listener).run([listener])


def _application(served: Session | Replay, port: int) -> FastAPI:
    app = FastAPI(openapi_url=None, docs_url=None, redoc_url=None)
    files = {path.name: path for path in _PAGE.iterdir() if path.suffix in _MEDIA_TYPES}
    lock = threading.Lock()

    @app.middleware("http")
    async def guard(
        request: Request, call_next: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        response = _rejection(request, port) or await call_next(request)
        response.headers.update(_HEADERS)
        return response

    app.add_exception_handler(Refused, lambda _, problem: _error_response(409, str(problem)))
    app.add_exception_handler(ConfigError, lambda _, problem: _error_response(400, str(problem)))
    app.add_exception_handler(RequestValidationError, _validation_error)

    @app.get("/api/about")
    def about() -> Response:
        if isinstance(served, Session):
            facts = {"preset": served.config.preset, "people": served.people, "live": True}
        else:
            facts = {"preset": served.preset, "people": [], "live": False}
        return _json_response(facts | {"names": served.names})

    @app.get("/api/replay")
    def replay(step: int = 0, seat: int | None = None) -> Response:
        with lock:
            saved = served.replay() if isinstance(served, Session) else served
            return _json_response(replay_page(saved, seat, step))

    if isinstance(served, Session):
        app.include_router(_table_routes(served, lock))

    @app.get("/")
    @app.get("/{name}")
    def page(name: str = "index.html") -> Response:
        if name not in files:
            return _error_response(404, "There is no such page.")
        return FileResponse(files[name], media_type=_MEDIA_TYPES[files[name].suffix])

    return app


def _table_routes(session: Session, lock: threading.Lock) -> APIRouter:
    routes = APIRouter(prefix="/api")

    def run(command: _Command, act: Callable[[], None], is_move: bool = False) -> Response:
        with lock:
            if command.ticket != session.ticket:
                raise Refused("The game had moved on, so that click did nothing.")
            since = len(session.steps) if is_move else None
            act()
            return _json_response(table_page(session, command.seat, since))

    @routes.get("/table")
    def table(seat: int) -> Response:
        with lock:
            return _json_response(table_page(session, seat))

    @routes.get("/hint")
    def hint(seat: int) -> Response:
        with lock:
            return _json_response(session.hint(seat) | {"ticket": session.ticket})

    @routes.get("/replay.json")
    def replay_file() -> Response:
        with lock:
            return Response(session.replay_file(), media_type="application/json")

    @routes.post("/move")
    def move(command: _MoveCommand) -> Response:
        return run(command, lambda: session.move(command.seat, command.action), is_move=True)

    @routes.post("/concede")
    def concede(command: _Command) -> Response:
        return run(command, lambda: session.move(command.seat, None), is_move=True)

    @routes.post("/undo")
    def undo(command: _Command) -> Response:
        return run(command, lambda: session.undo(command.seat))

    @routes.post("/again")
    def again(command: _Command) -> Response:
        return run(command, lambda: session.again(command.seat))

    return routes


def _rejection(request: Request, port: int) -> Response | None:
    """The response that refuses a request, if it is from another site or is malformed.

    Any site that the user visits can send requests here, even under its own name (DNS rebinding).
    """
    headers = request.headers
    host = headers.get("host", "").lower()
    if host not in [f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")]:
        return _error_response(403, f"This table answers only at http://{HOST}:{port}/.")
    is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    if headers.get("origin", f"http://{host}") != f"http://{host}" or (
        is_foreign and request.url.path != "/"  # a link may lead to the page itself
    ):
        return _error_response(403, "This table answers only its own page.")
    if request.method == "POST":
        if headers.get("content-type", "").partition(";")[0].strip() != "application/json":
            return _error_response(415, "Send JSON.")
        length = headers.get("content-length", "")
        if "transfer-encoding" in headers or not length.isdigit() or int(length) > _LARGEST_BODY:
            return _error_response(413, f"Send at most {_LARGEST_BODY} bytes, and say how many.")
    return None


def _validation_error(_: Request, problem: Exception) -> Response:
    assert isinstance(problem, RequestValidationError)
    first = problem.errors()[0]
    return _error_response(400, f"{first['loc'][-1]}: {first['msg'].lower()}")


def _error_response(status: int, words: str) -> Response:
    return _json_response({"problem": words}, status)


def _json_response(data: object, status: int = 200) -> Response:
    # In ASCII, since a name from a file may hold half of a surrogate pair.
    return Response(json.dumps(data), status, media_type="application/json")
