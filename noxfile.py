"""Every task. Each session installs what it needs; Python and Node are all that it assumes."""

import os
import shutil
import sys
from pathlib import Path

import nox

nox.options.sessions = ["lint", "tests"]
nox.options.reuse_venv = "yes"
nox.options.error_on_missing_interpreters = True

PROJECT = nox.project.load_toml("pyproject.toml")
TOOLS = Path("tools").resolve()
NODE_TOOLS = TOOLS / "node_modules" / ".bin"
# The tests of real hosts are slow and come last, so an idle worker must take some over.
IN_PARALLEL = ["-n", "2", "--dist", "worksteal"]


def install(session: nox.Session, *groups: str) -> None:
    session.install("-q", "-e", ".", *nox.project.dependency_groups(PROJECT, *groups))


def node_tool(name: str) -> str:
    return shutil.which(name, path=NODE_TOOLS) or name


def install_node_tools(session: nox.Session, folder: Path = TOOLS) -> None:
    # No lock files: they would record the address of whichever registry was in use.
    with session.chdir(folder):
        options = ["--no-package-lock", "--no-audit", "--no-fund"]
        session.run("npm", "install", *options, external=True, silent=True)


def install_legacy_dsh(session: nox.Session) -> None:
    with session.chdir(TOOLS / "legacy-dsh"):
        # Its dependencies are taken as of its release, so that a newer one cannot break it.
        options = "--config.node-linker=hoisted --config.resolution-mode=time-based --no-lockfile"
        session.run(node_tool("pnpm"), "install", *options.split(), external=True, silent=True)
    # The newest 0.1 that its makers also publish as a wheel. It runs headless only.
    if not (folder := TOOLS / "dsh-0.1.5").exists():
        wheel = "deepseek-harness-runtime-bin==0.1.5rc1"
        session.run("pip", "install", "-q", "--no-deps", "--target", str(folder), wheel)


def install_browser(session: nox.Session) -> None:
    if not any(map(shutil.which, (os.environ.get("CHROMIUM", "chromium"), "google-chrome"))):
        session.run("playwright", "install", "chromium")


def oldest_python(session: nox.Session) -> str:
    """A real Python 3.8: from $OLDEST_PYTHON, pyenv or PATH, or else fetched by uv."""
    pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser()
    known = [os.environ.get("OLDEST_PYTHON"), *pyenv.glob("versions/3.8.*/bin/python3.8")]
    if found := next(filter(None, [*known, shutil.which("python3.8")]), None):
        return str(found)
    session.install("-q", "uv")
    session.run("uv", "python", "install", "--no-bin", "3.8")
    return str(
        session.run("uv", "python", "find", "--no-project", "3.8", silent=True, stderr=None)
    ).strip()


@nox.session
def build(session: nox.Session) -> None:
    """Regenerate every generated file from the spec and the Python engine."""
    install(session, "build")
    install_node_tools(session)
    session.run("python", "-m", "ai_look_up.build")


@nox.session
def lint(session: nox.Session) -> None:
    """ruff and Biome on all code; mypy, tsc and import-linter on the source."""
    install(session, "lint")
    install_node_tools(session)
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("lint-imports", "--no-cache")
    session.run(node_tool("biome"), "ci", "--error-on-warnings", external=True)
    session.run(node_tool("tsc"), "--checkJs", "-p", ".", external=True)


@nox.session
def tests(session: nox.Session) -> None:
    """All tests, with the real hosts. Arguments go to pytest."""
    install(session, "test", "hosts")
    install_node_tools(session)
    install_node_tools(session, TOOLS / "opencode-2")
    install_legacy_dsh(session)
    install_browser(session)
    session.run(
        "pytest", *IN_PARALLEL, *session.posargs, env={"OLDEST_PYTHON": oldest_python(session)}
    )


@nox.session
def quick(session: nox.Session) -> None:
    """Every test that needs no host and no browser. Arguments go to pytest."""
    install(session, "test")
    install_node_tools(session)
    chosen = ["-m", "not host and not browser", *session.posargs]
    session.run("pytest", *IN_PARALLEL, *chosen, env={"OLDEST_PYTHON": oldest_python(session)})


@nox.session
def conformance(session: nox.Session) -> None:
    """The fixtures and property tests, through both engines and both adapters."""
    install(session, "test")
    install_node_tools(session)
    session.run("pytest", "tests/conformance", *session.posargs)


@nox.session
def hooks(session: nox.Session) -> None:
    """The hook processes alone, which need no host and so run on every system."""
    install(session, "test")
    env = {} if sys.platform == "win32" else {"OLDEST_PYTHON": oldest_python(session)}
    session.run("pytest", "tests/hooks", *session.posargs, env=env)


@nox.session
def windows(session: nox.Session) -> None:
    """The hook and the bundle on Windows builds of Python and Node, under Wine."""
    session.run("python", "-m", "tests.windows", *session.posargs)


@nox.session
def fuzz(session: nox.Session) -> None:
    """The property tests, unseeded and with many more examples."""
    install(session, "test")
    session.run("pytest", "-n", "2", "-m", "hypothesis", env={"HYPOTHESIS_PROFILE": "fuzz"})


@nox.session
def demo(session: nox.Session) -> None:
    """Build the bundle, and show a watched night with a scripted spin in a real DSH."""
    install(session, "test", "hosts")
    install_node_tools(session)
    session.run("python", "-m", "ai_look_up.build")
    if session.posargs:
        install_browser(session)
    session.run("python", "-m", "tests.demo", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """Size, speed and memory against targets. Arguments pick parts: see tests/bench/__main__.py."""
    install(session, "test", "hosts")
    install_node_tools(session)
    install_legacy_dsh(session)
    session.run("python", "-m", "tests.bench", *session.posargs)


@nox.session
def train(session: nox.Session) -> None:
    """Fit the score's weights on a folder of labelled runs, and rebuild."""
    install(session, "build", "train")
    install_node_tools(session)
    session.run("python", "-m", "ai_look_up.build")
    session.run("python", "-m", "ai_look_up.training", *session.posargs)
    session.run("python", "-m", "ai_look_up.build")


@nox.session
def accuracy(session: nox.Session) -> None:
    """Score the detector out of fold on a folder of labelled runs."""
    install(session, "test")
    session.run("python", "-m", "tests.accuracy", *session.posargs)
