"""From files to files."""

from pathlib import Path

from .inference import Source, infer_types
from .module import Module


def translate(root: Path, names: list[str]) -> dict[str, str]:
    """Unformatted JS for each of the named files of the package at `root`, by its own name."""
    types = infer_types(root, names)
    files = {}
    for name in names:
        text = (root / name).read_text("utf-8")
        source = Source(f"{root.name}/{name}", text, types[name])
        files[name.removesuffix(".py").replace("_", "-") + ".js"] = Module(source).emit()
    return files
