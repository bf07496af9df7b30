"""A complete plugin folder, which any host can install."""

from pathlib import Path

from .generate import PACKAGE_FOLDER, SOURCES, plugin_files, write_files

_HOOK_PACKAGES = ("engine", "storage", "zcode")


def is_ours_or_empty(folder: Path) -> bool:
    """Exporting replaces and deletes files, so it must not land in someone's project."""
    ours = (folder / "hooks" / "look_up.py").exists()
    return ours or not folder.exists() or not any(folder.iterdir())


def export_plugin(folder: Path) -> None:
    modules = [PACKAGE_FOLDER / "__init__.py"]
    modules += [path for name in _HOOK_PACKAGES for path in (PACKAGE_FOLDER / name).rglob("*.py")]
    copies = {
        **{
            f"python/{path.relative_to(PACKAGE_FOLDER.parent).as_posix()}": path for path in modules
        },
        **{name: SOURCES / name for name in ("hooks/look_up.py", "LICENSE")},
    }
    texts = {name: path.read_text("utf-8") for name, path in copies.items()}
    write_files(folder, {**texts, **plugin_files()})
