"""JSON for the hook's common path, straight from the standard library's C module.

Importing `json` also imports `re`, `enum` and `collections`, which takes longer than everything
else that a hook does. Errors, and interpreters without the C module, are left to `json` itself.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Defaults:
    strict, object_hook, object_pairs_hook = True, None, None
    parse_int, parse_float, parse_constant = int, float, float


def loads(data: str | bytes) -> Any:
    try:
        text = (data if isinstance(data, str) else data.decode()).strip(" \t\r\n")
        value, end = __import__("_json").make_scanner(_Defaults)(text, 0)
        if end == len(text):
            return value
    except Exception:
        pass
    import json

    return json.loads(data)


def dumps(value: object) -> str:
    """Compact, and in ASCII."""
    try:
        module = __import__("_json")
        quote = module.encode_basestring_ascii
        encode = module.make_encoder(None, None, quote, None, ":", ",", False, False, True)
    except (ImportError, AttributeError, TypeError):
        import json

        return json.dumps(value, separators=(",", ":"))
    return "".join(encode(value, 0))
