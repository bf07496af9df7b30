"""A user with a scratch home and a project, who can write settings and run the CLI."""

import json
import os
import subprocess
import sys
import time
from contextlib import chdir, contextmanager
from pathlib import Path
from unittest.mock import patch

from ai_look_up.cli import app
from ai_look_up.messages import language
from ai_look_up.settings import environment
from typer.testing import CliRunner

from .paths import program, scratch_env


def write_settings(folder, content):
    file = folder / ".zcode" / "ai-look-up.json"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return file


@contextmanager
def _environment(variables):
    """Python reads TZ only when it is told to, and on Windows never again."""
    read_time_zone = getattr(time, "tzset", lambda: None)
    try:
        with patch.dict(os.environ, variables, clear=True):
            read_time_zone()
            yield
    finally:
        read_time_zone()


@contextmanager
def _as_a_new_process():
    """The CLI remembers its language and a project's variables for as long as it runs."""
    language.cache_clear()
    try:
        with patch.dict(environment.disowned), patch.object(environment, "_project_layers", []):
            yield
    finally:
        language.cache_clear()


class User:
    def __init__(self, folder):
        self.home = folder / "home"
        self.state = self.home / "state"
        self.project = folder / "my 项目"
        self.project.mkdir(parents=True, exist_ok=True)
        self.env = scratch_env(self.home)
        self.cli_program = program("ai-look-up", Path(sys.executable).parent)

    def configure(self, **settings):
        return write_settings(self.home, settings)

    def journals(self):
        """The rows of each, the session's own first."""
        files = sorted(self.state.glob("journal/*.jsonl"), key=lambda file: len(file.name))
        return [
            [json.loads(line) for line in file.read_text("utf-8").splitlines()] for file in files
        ]

    def execute(self, command, status=0, **options):
        options = {"cwd": self.project, "env": self.env, "input": "", "timeout": 180, **options}
        done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        assert status in (None, done.returncode), done.stdout + done.stderr
        return done

    def cli(self, *arguments, status=0, **options):
        """Starting the CLI takes a second, so a command that only touches files runs in this
        process. Any option of `subprocess.run` asks for a process of its own."""
        words = list(map(str, arguments))
        is_plain = words[0] in ("status", "replay", "config") or words[:2] == ["watch", "status"]
        if options or not is_plain or "--review" in words:
            return self.execute([self.cli_program, *words], status, **options)
        with _environment(self.env), chdir(self.project), _as_a_new_process():
            done = CliRunner().invoke(app, words, catch_exceptions=False)
        assert status in (None, done.exit_code), done.output
        return subprocess.CompletedProcess(words, done.exit_code, done.stdout, done.stderr)

    def cli_json(self, *arguments):
        return [json.loads(line) for line in self.cli(*arguments, "--json").stdout.splitlines()]

    def stored_text(self):
        files = (path for path in self.state.rglob("*") if path.is_file())
        return "\n".join(path.read_text("utf-8") for path in files)


def old_file(path, content):
    """One that has not been touched for a month."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content)
    os.utime(path, (time.time() - 30 * 86400,) * 2)
    return path


def users_own_files(folder):
    """In folders that are named like ours, and some with names like ours too."""
    names = ["journal/2024.md", "journal/j-2024.jsonl", "sessions/s-1.json", "usage/2024-01-01"]
    return [old_file(folder / name, '{"mine": true}') for name in [*names, "mailbox/inbox"]]


UNREADABLE_OPT_OUTS = {
    "trailing comma": b'{"llm_review": false, "journal": false,}',
    "UTF-16": '{"llm_review": false, "journal": false}'.encode("utf-16"),
}
