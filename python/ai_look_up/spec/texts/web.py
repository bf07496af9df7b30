"""What DSH's web UI shows."""

from ..base import Text

TEXTS: dict[str, Text] = {}
