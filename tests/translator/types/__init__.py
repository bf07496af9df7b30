"""The types of constructs.py, which are apart from it as the engine's are."""

from collections.abc import Callable
from typing import TypedDict


class Ports(TypedDict):
    look: Callable[[int, int], int]
