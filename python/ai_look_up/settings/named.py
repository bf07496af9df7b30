"""The settings that the user's own file holds for named projects."""

from __future__ import annotations

from ..portable import lower, sorted_keys, trim
from ..spec_data import PACKAGE
from .layers import faulty_layer, layer_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..engine.types.layers import Layer


def is_projects_key(name: str) -> bool:
    return lower(trim(name)) == PACKAGE.projects_key


def _with_ending(folder: str) -> str:
    return folder.replace("\\", "/").rstrip("/") + "/"


def _sections(
    table: dict[str, object], origin: str, root: str, real: Callable[[str], str]
) -> list[Layer]:
    """Those of the folders that hold the root, from the outermost to the innermost."""
    inside = _with_ending(root)
    entries = [(name, real(trim(name))) for name in sorted_keys(table)]
    layers = [
        faulty_layer("named", origin, "settings.project-path", name)
        for name, folder in entries
        if not folder
    ]
    holders = [it for it in entries if root and it[1] and inside.startswith(_with_ending(it[1]))]
    for depth in range(len(inside.split("/")) + 1):
        here = [name for name, folder in holders if len(_with_ending(folder).split("/")) == depth]
        layers += [layer_of("named", f"{origin} ({name})", table[name]) for name in here]
    return layers


def split_user_layer(user: Layer, root: str, real: Callable[[str], str]) -> list[Layer]:
    """Returns the file's general settings, and then a layer for each entry that names this project.

    `root` is a real path. `real` gives a name's real path, or "" if the name is not absolute.
    """
    values = user["values"]
    general = {name: values[name] for name in sorted_keys(values) if not is_projects_key(name)}
    layers: list[Layer] = [{**user, "values": general}]
    for name in [each for each in sorted_keys(values) if is_projects_key(each)]:
        table = values[name]
        if isinstance(table, dict):
            layers += _sections(table, user["origin"], root, real)
        elif table is not None:
            layers.append(faulty_layer("named", user["origin"], "settings.projects", name))
    return layers
