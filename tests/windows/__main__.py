"""Runs this folder's tests on Windows builds of Python and Node, under Wine.

Arguments go to pytest. The builds are kept in nox's environment.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
FOLDER = Path(sys.prefix) / "windows"
PYTHON = FOLDER / "venv" / "Scripts" / "python.exe"
NEEDED = {
    "wine": "Install it, on Debian with `apt-get install wine wine64`.",
    "micromamba": "Install it: it fetches the Windows builds from conda-forge.",
}
BUILDS = {"newer": ["python=3.11", "nodejs=22"], "oldest": ["python=3.8"]}


def on_drive_z(path):
    return "Z:" + str(path).replace("/", "\\")


def set_up(prefix):
    os.environ.update(
        LC_ALL="C.UTF-8",
        WINEPREFIX=prefix,
        WINEDEBUG="-all",
        # The builds bring Microsoft's C library. Wine's own sets no errno when a lock is taken,
        # which Python reports as `OSError: [Errno 0] Error`. The other two would ask for downloads.
        WINEDLLOVERRIDES="ucrtbase=n,b;mscoree,mshtml=",
        WINEPATH=on_drive_z(FOLDER / "newer"),
        OLDEST_PYTHON=on_drive_z(FOLDER / "oldest" / "python.exe"),
    )


def install(run):
    for name, packages in BUILDS.items():
        if not (FOLDER / name / "python.exe").exists():
            source = ["--override-channels", "-c", "conda-forge", "--platform", "win-64"]
            run("micromamba", "create", "-qy", "-p", FOLDER / name, *source, *packages)
            # micromamba puts pip where Linux has it, and Wine would take that folder for `Lib`.
            shutil.rmtree(FOLDER / name / "lib", ignore_errors=True)
    run("wine", "winecfg", "-v", "win10")
    # Wine serves \\server\share from this folder, with no network.
    Path(os.environ["WINEPREFIX"], "dosdevices", "unc", "server", "share").mkdir(parents=True)
    stamp = FOLDER / "installed.toml"
    if not stamp.exists() or stamp.read_bytes() != (ROOT / "pyproject.toml").read_bytes():
        run("wine", FOLDER / "newer" / "python.exe", "-m", "venv", on_drive_z(PYTHON.parents[1]))
        # Newer builds of pydantic need bcryptprimitives.dll, which Wine 8 lacks.
        packages = ["-e", ".", "pydantic==2.10.3", "hypothesis", "psutil", "pytest", "pyyaml"]
        run("wine", PYTHON, "-m", "pip", "install", "-q", "--no-compile", *packages)
        shutil.copy(ROOT / "pyproject.toml", stamp)


def main():
    for name, advice in NEEDED.items():
        if not shutil.which(name):
            sys.exit(f"`{name}` is not on PATH. {advice}")
    # Wine's folder links to /, so in the checkout it would lead the linters over the whole disk.
    # Python does not start under Wine if its output is a file, so that goes through a pipe.
    with TemporaryDirectory() as prefix, subprocess.Popen(["cat"], stdin=subprocess.PIPE) as relay:

        def run(*command):
            pipes = {"stdin": subprocess.DEVNULL, "stdout": relay.stdin, "stderr": relay.stdin}
            if status := subprocess.run(command, cwd=ROOT, **pipes).returncode:
                sys.exit(status)

        set_up(prefix)
        try:
            install(run)
            run("wine", PYTHON, "-m", "pytest", "tests/windows", *sys.argv[1:])
        finally:
            # It ends the processes of this WINEPREFIX alone.
            subprocess.run(["wineserver", "--kill"])


if __name__ == "__main__":
    main()
