"""From files to files."""

from pathlib import Path

from .inference import read_sources
from .module import Module


def translate(root: Path, names: list[str]) -> dict[str, str]:
    """Unformatted JS for each of the named files of the package at `root`, by its own name."""
    return {
        name.removesuffix(".py").replace("_", "-") + ".js": Module(source).emit()
        for name, source in read_sources(root, names).items()
    }
