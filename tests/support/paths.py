import os
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NODE_TOOLS = ROOT / "tools" / "node_modules" / ".bin"
LEGACY_TOOLS = ROOT / "tools" / "legacy-dsh" / "node_modules" / ".bin"


def program(name, folder=None):
    """A missing host fails the test: a skip would hide that it never ran."""
    found = shutil.which(name, path=folder and str(folder))
    assert found, f"{name} is not installed; `nox -s tests` installs it"
    return found


def _path_without_our_cli():
    """A user's hooks run on a Python that has nothing of ours installed."""
    folders = [str(Path(sys._base_executable).parent), *os.environ["PATH"].split(os.pathsep)]
    return os.pathsep.join(each for each in folders if not shutil.which("ai-look-up", path=each))


def scratch_env(home, **extra):
    """Nothing of the developer's own settings, keys or history reaches a host under test."""
    home.mkdir(parents=True, exist_ok=True)
    kept = ("SYSTEMROOT", "COMSPEC", "PATHEXT", "TEMP", "TMP")
    return {
        **{name: os.environ[name] for name in kept if name in os.environ},
        "PATH": _path_without_our_cli(),
        "HOME": str(home),
        "USERPROFILE": str(home),
        "LOOKUP_STATE_DIR": str(home / "state"),
        "LANG": "C.UTF-8",
        "PYTHONUTF8": "1",
        "TZ": "UTC",
        **extra,
    }
