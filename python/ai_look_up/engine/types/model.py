"""The score's model, as the spec holds it."""

from __future__ import annotations

from typing import TypedDict


class Average(TypedDict):
    name: str
    signal: str
    calls: int
    """About how many calls it remembers."""


class Tree(TypedDict):
    """The children of node n are 2n+1, for an input of at most the cut, and 2n+2."""

    inputs: list[str]
    """The input that each node reads, or "" for a leaf."""
    cuts: list[int]
    values: list[int]
    """Each node's value, in thousandths of the log of the odds."""
