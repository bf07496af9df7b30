"""The value of `--since`."""

import re
import time
from datetime import datetime

from ..engine import excerpt
from ..messages import tell
from ..spec_data import LOGS, QUOTES
from .output import fail


def parse_since(given: str) -> int:
    """A span before now, or a date, in milliseconds."""
    span = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) ?([a-z]+)", given.strip().lower())
    if span and span[2] in LOGS.span_units:
        return max(1, int((time.time() - float(span[1]) * LOGS.span_units[span[2]]) * 1000))
    try:
        return max(1, int(datetime.fromisoformat(given.strip()).timestamp() * 1000))
    except (ValueError, OverflowError, OSError):
        fail(tell("replay.since", given=excerpt(given, QUOTES.name)), 2)
