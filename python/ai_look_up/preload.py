"""Loads the hook's modules from one file of bytecode, kept beside Python's own.

Finding and opening some eighty modules one by one takes longer than all the hook's work. Where that
file is missing, damaged or older than a source, they are imported as usual and it is written anew.
"""

from __future__ import annotations

import marshal
import os
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

    Stored = list[tuple[str, str, tuple[int, int], CodeType]]


def _stamp(path: str) -> tuple[int, int]:
    about = os.stat(path)
    return about.st_mtime_ns, about.st_size


def _seal(data: bytes) -> bytes:
    """Differs in a copy of the plugin's folder, whose file would name the original's sources."""
    return crc32(data, crc32(os.fsencode(__file__ + sys.version))).to_bytes(4, "big")


def _stored(cache: str) -> Stored:
    try:
        with open(cache, "rb") as file:
            seal, data = file.read(4), file.read()
        modules: Stored = marshal.loads(data) if seal == _seal(data) else []
        return modules if all(_stamp(path) == stamp for _, path, stamp, _ in modules) else []
    except OSError:
        return []


def _store(cache: str) -> None:
    from contextlib import suppress

    from .storage.files import write_atomically

    # A module takes its place in this table once all that it imports is loaded.
    ours = [(name, it) for name, it in sys.modules.items() if name.startswith(f"{__package__}.")]
    data = marshal.dumps(
        [
            (name, it.__file__, _stamp(it.__file__), it.__loader__.get_code(name))  # type: ignore[union-attr]
            for name, it in ours
            if it.__file__ and name != __name__
        ]
    )
    with suppress(OSError):
        write_atomically(cache, _seal(data) + data)


def preload(arguments: list[str]) -> None:
    """Each hook line has a file of its own, since its arguments say which hosts it may serve."""
    cache = ".".join([str(__spec__.cached), *arguments[:1], "all"])
    modules = _stored(cache)
    for name, path, _, code in modules:
        module = sys.modules[name] = type(sys)(name)
        is_package = path.endswith("__init__.py")
        module.__spec__ = type(__spec__)(name, None, origin=path, is_package=is_package)
        module.__file__ = path
        if is_package:
            module.__path__ = [os.path.dirname(path)]
        exec(code, vars(module))
    if not modules:
        from .hook import adapter, main  # noqa: F401

        adapter.adapters_for(arguments)
        if os.access(os.path.dirname(cache), os.W_OK):
            _store(cache)
