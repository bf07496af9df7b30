"""The part of the bundle that is translated from Python."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from .generate import PACKAGE_FOLDER, ROOT, write_files
from .translator.inference import TranslationError
from .translator.module import translate

_TRANSLATED = (
    "types/*.py",
    "engine/**/*.py",
    "session/*.py",
    "hosts/*/reading.py",
    "storage/formats.py",
    "storage/mailbox.py",
    "storage/meters.py",
    "storage/old_journals.py",
    "storage/projects.py",
    "settings/layers.py",
    "settings/editor.py",
    "settings/loading.py",
    "storage/folders.py",
)
_STYLE = (
    "--indent-style=space --line-width=100 --javascript-formatter-quote-style=single"
    " --semicolons=as-needed"
)


def formatted(files: dict[str, str]) -> dict[str, str]:
    tools = ROOT / "tools" / "node_modules" / ".bin"
    biome = shutil.which("biome", path=tools) or shutil.which("biome")
    if not biome:
        raise FileNotFoundError("Biome is not installed; `nox -s build` installs it")
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), files)
        command = [biome, "format", "--write", *_STYLE.split()]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise TranslationError(done.stderr)
        return {name: Path(folder, name).read_text("utf-8") for name in files}


def engine_files() -> dict[str, str]:
    paths = [path for pattern in _TRANSLATED for path in sorted(PACKAGE_FOLDER.glob(pattern))]
    # A package's own file is translated only where it is a front door.
    paths = [it for it in paths if it.stem != "__init__" or "from ." in it.read_text("utf-8")]
    names = [it.relative_to(PACKAGE_FOLDER).as_posix() for it in paths]
    files = formatted(translate(PACKAGE_FOLDER, names))
    return {f"dist_bundle/{name}": text for name, text in files.items()}
