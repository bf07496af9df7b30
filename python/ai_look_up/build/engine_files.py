"""The part of the bundle that is translated from Python."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from .generate import PACKAGE_FOLDER, ROOT, write_files
from .translator.inference import TranslationError
from .translator.package import translate

_TRANSLATED = (
    "engine/**/*.py",
    "session/*.py",
    "hosts/*/reading.py",
    "hosts/*/types.py",
    "storage/formats.py",
    *(f"settings/{name}.py" for name in ("keys", "layers", "changes", "named", "night")),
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
    names = [it.relative_to(PACKAGE_FOLDER).as_posix() for it in paths if it.stem != "__init__"]
    files = formatted(translate(PACKAGE_FOLDER, names))
    return {f"dist_bundle/{name}": text for name, text in files.items()}
