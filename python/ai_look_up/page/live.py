"""Serves the page for running sessions: on loopback, read-only, and to the token's holder alone."""

import asyncio
import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import parse_qs

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from ..history.following import Follower
from ..messages import tell
from ..spec_data import PAGE
from . import render_page

_LOOPBACK = "127.0.0.1"


def _refusal(request: Request, port: int, token: str) -> HTTPStatus | None:
    hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
    # A name that merely resolves to loopback may belong to any web site.
    if hosts not in ([f"{_LOOPBACK}:{port}"], [f"localhost:{port}"]):
        return HTTPStatus.FORBIDDEN
    if origins and origins != [f"http://{hosts[0]}"]:
        return HTTPStatus.FORBIDDEN
    given = parse_qs(request.path.partition("?")[2]).get("token", [""])[0]
    return (
        None if secrets.compare_digest(given.encode(), token.encode()) else HTTPStatus.UNAUTHORIZED
    )


def _respond(connection: ServerConnection, request: Request, token: str) -> Response | None:
    path = request.path.partition("?")[0]
    status = _refusal(request, connection.local_address[1], token)
    if not status and path == "/socket":
        return None
    if status or path != "/":
        status = status or HTTPStatus.NOT_FOUND
        is_stale = status == HTTPStatus.UNAUTHORIZED
        return connection.respond(status, tell("live.unauthorized") if is_stale else status.phrase)
    page = render_page({"heartbeat_ms": PAGE.heartbeat_ms}, f"ws://{request.headers['Host']}")
    response = connection.respond(HTTPStatus.OK, page)
    del response.headers["Content-Type"]
    response.headers["Content-Type"] = "text/html; charset=utf-8"
    response.headers["Cache-Control"] = "no-store"
    response.headers["X-Frame-Options"] = "DENY"
    return response


async def _follow(connection: ServerConnection) -> None:
    """An update with nothing in it tells the page that the server is still there."""
    follower, due = Follower(), 0.0
    with suppress(ConnectionClosed):
        while connection.close_code is None:
            update = await asyncio.to_thread(follower.update)
            if any(update.values()) or time.monotonic() >= due:
                await connection.send(json.dumps(update))
                due = time.monotonic() + PAGE.heartbeat_ms / 1000
            await asyncio.sleep(PAGE.poll_ms / 1000)


async def serve_live(port: int, on_ready: Callable[[str], None]) -> None:
    token = secrets.token_urlsafe(24)
    async with serve(
        _follow,
        _LOOPBACK,
        port,
        process_request=lambda connection, request: _respond(connection, request, token),
    ) as server:
        bound = next(iter(server.sockets)).getsockname()[1]
        on_ready(f"http://{_LOOPBACK}:{bound}/?token={token}")
        await server.serve_forever()
