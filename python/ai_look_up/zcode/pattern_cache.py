"""Keeps the compiled patterns beside the bytecode, so that a hook need not import `re` at all.

`re.compile` ends by handing plain data to `_sre.compile`. That data is recorded once for each
interpreter and played back later. Should this ever fail, patterns are compiled as usual.
"""

from __future__ import annotations

import marshal
import sys
from binascii import crc32

from ..engine.text import compiled
from ..spec_data import PATTERNS, SECRETS, SETTINGS
from ..storage.files import write_atomically

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SOURCES = [
    *PATTERNS.values(),
    *(secret["pattern"] for secret in SECRETS),
    *(rule["pattern"] for rule in SETTINGS.values() if rule["pattern"]),
]


def _seal(data: bytes) -> bytes:
    """Differs for another interpreter, other patterns or a damaged file."""
    return crc32("\n".join([sys.version, *_SOURCES]).encode() + data).to_bytes(4, "big")


def _record(engine: Any) -> bytes:
    import re

    calls, original = [], engine.compile

    def note(source: str, flags: int, code: list[int], *rest: object) -> object:
        calls.append((source, int(flags), [int(word) for word in code], *rest))
        return original(source, flags, code, *rest)

    re.purge()
    engine.compile = note
    try:
        for source in _SOURCES:
            re.compile(source, re.ASCII)
    finally:
        engine.compile = original
    return marshal.dumps(calls)


def _stored(path: str) -> bytes:
    with open(path, "a+b") as file:  # fails at once where the folder is read-only
        file.seek(0)
        seal, data = file.read(4), file.read()
    return data if seal == _seal(data) else b""


def preload_patterns() -> None:
    try:
        engine, path = __import__("_sre"), f"{__spec__.cached}.patterns"
        data = _stored(path)
        if not data:
            data = _record(engine)
            write_atomically(path, _seal(data) + data)
        compiled.update({call[0]: engine.compile(*call) for call in marshal.loads(data)})
    except Exception:
        return  # it is only a cache
