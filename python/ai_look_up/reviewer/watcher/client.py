"""Asks the model, with bounded retries."""

import asyncio
import os
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

from ...spec_data import ENDPOINT, WATCHER, WORDS
from ...storage.errors import describe
from ...types import Settings
from ..chat import Exchange, ReviewError


class PassingError(ReviewError):
    """Another attempt may succeed."""

    retry_after: float | None = None


def _retry_after(header: str) -> float | None:
    if header.strip().isdecimal():
        return float(header)
    try:
        return max(0, (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds())
    except (ValueError, TypeError, OverflowError):
        return None


async def _attempt(client: httpx.AsyncClient, exchange: Exchange, settings: Settings) -> str | None:
    body = b""
    async with client.stream(
        "POST", exchange.url, headers=exchange.headers, content=exchange.content()
    ) as response:
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > ENDPOINT.reply_bytes:
                break
    status = response.status_code
    if status == httpx.codes.TOO_MANY_REQUESTS or response.is_server_error:
        error = PassingError(settings, "refusal", status=status, text=exchange.quoted(body))
        error.retry_after = _retry_after(response.headers.get("Retry-After", ""))
        raise error
    return exchange.reply(status, body)


def _setup_cause(error: BaseException) -> str:
    """The client's own errors name neither the variable nor the file that it could not use."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    in_play = [name for name in os.environ if name.upper() in WORDS.connection_variables]
    return " ".join([describe(error), *(f"[{name}]" for name in sorted(in_play))])


async def ask_once(request: dict[str, Any], settings: Settings) -> str:
    exchange, reply = Exchange(request, settings), None
    try:
        async with (
            asyncio.timeout(settings["llm_timeout_sec"]),
            httpx.AsyncClient(follow_redirects=False, timeout=None) as client,
        ):
            while reply is None:
                reply = await _attempt(client, exchange, settings)
    except TimeoutError:
        raise PassingError(settings, "timeout", seconds=settings["llm_timeout_sec"]) from None
    except httpx.HTTPError as error:
        raise PassingError(settings, "connection", cause=describe(error)) from None
    except ReviewError:
        raise
    except Exception as error:
        raise ReviewError(settings, "setup", cause=_setup_cause(error)) from None
    return reply


async def ask(request: dict[str, Any], settings: Settings) -> str:
    for attempt in range(WATCHER.attempts - 1):
        try:
            return await ask_once(request, settings)
        except PassingError as error:
            pause = 2**attempt if error.retry_after is None else error.retry_after
            if pause * 1000 > WATCHER.retry_max_ms:
                raise
            await asyncio.sleep(pause)
    return await ask_once(request, settings)
