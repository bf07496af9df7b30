"""The learned model: small trees whose values add up to the score."""

from __future__ import annotations

from ...spec_data import KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.model import Tree


def _child(tree: Tree, node: int, inputs: dict[str, int]) -> int:
    return 2 * node + (1 if inputs[tree["inputs"][node]] <= tree["cuts"][node] else 2)


def _is_leaf(tree: Tree, node: int) -> bool:
    return node >= len(tree["inputs"]) or not tree["inputs"][node]


def weigh(trees: list[Tree], inputs: dict[str, int]) -> int:
    """It runs for every call, so it spells out the two functions above."""
    score = 0
    for tree in trees:
        names, cuts, node = tree["inputs"], tree["cuts"], 0
        while node < len(names) and names[node]:
            node += node + (1 if inputs[names[node]] <= cuts[node] else 2)
        score += tree["values"][node]
    return score


def shares(trees: list[Tree], inputs: dict[str, int]) -> dict[str, int]:
    """Returns what each kind of signal added to the score, crediting each branch to its input."""
    added: dict[str, int] = {}
    for tree in trees:
        node = 0
        while not _is_leaf(tree, node):
            child, kind = _child(tree, node, inputs), KINDS[tree["inputs"][node]]
            added[kind] = added.get(kind, 0) + tree["values"][child] - tree["values"][node]
            node = child
    return added
