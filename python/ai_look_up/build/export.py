"""A complete plugin folder, which any host can install."""

from pathlib import Path

from .generate import PACKAGE_FOLDER, ROOT, left_over, write_files

_PACKED = PACKAGE_FOLDER / "_plugin"
"""A wheel carries a copy of what the hosts need from the repository's root."""
_AT_THE_ROOT = (
    ".*-plugin/* commands/* dist_bundle/**/* hooks/**/* LICENSE package.json settings.schema.json"
)
_FOR_THE_HOOKS = (
    "__init__.py notifier.py preload.py processes.py spec_data.py engine/**/*.py hook/*.py"
    " hosts/**/*.py portable/*.py reviewer/*.py session/*.py settings/*.py storage/*.py"
    " types/*.py"
)


def is_ours_or_empty(folder: Path) -> bool:
    """Exporting replaces and deletes files, so it must not land in someone's project."""
    ours = (folder / "hooks" / "look_up.py").exists()
    return ours or not folder.exists() or not any(folder.iterdir())


def _read(folder: Path, patterns: str, prefix: str = "") -> dict[str, str]:
    paths = (path for each in patterns.split() for path in folder.glob(each) if path.is_file())
    paths = (path for path in paths if path.parent.name != "__pycache__")
    return {prefix + it.relative_to(folder).as_posix(): it.read_bytes().decode() for it in paths}


def export_plugin(folder: Path) -> None:
    files = _read(_PACKED if _PACKED.is_dir() else ROOT, _AT_THE_ROOT)
    files |= _read(PACKAGE_FOLDER, _FOR_THE_HOOKS, f"python/{PACKAGE_FOLDER.name}/")
    write_files(folder, files)
    for path in left_over(folder, files):
        path.unlink()
