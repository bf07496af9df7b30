"""A user with a scratch home and a project, who can write settings and run the CLI."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from .paths import program, scratch_env


def write_settings(folder, content):
    file = folder / ".zcode" / "ai-look-up.json"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return file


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

    def execute(self, command, status=0, **options):
        options = {"cwd": self.project, "env": self.env, "input": "", "timeout": 180, **options}
        done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def cli(self, *arguments, **options):
        return self.execute([self.cli_program, *map(str, arguments)], **options)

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
