"""A real program for `notify_command`, which keeps what it is given."""

import json
import sys
import uuid

from .waiting import until

_KEEP = """
import json, os, sys
event = json.loads(os.environ["AI_LOOK_UP_EVENT"])
row = {"message": sys.stdin.buffer.read().decode(), "event": event, "cwd": os.getcwd()}
print("noise"); print("noise", file=sys.stderr)
with open(sys.argv[1], "a") as file:
    file.write(json.dumps({**row, "arguments": sys.argv[2:], "env": sorted(os.environ)}) + "\\n")
"""


class Inbox:
    def __init__(self, folder):
        self._file = folder / "notices.jsonl"
        self.command = [sys.executable, "-c", _KEEP, str(self._file)]

    def second_try(self, first):
        """A command that runs the script `first`, and works from then on. A test must wait for
        the notice, since one that always failed would be tried for minutes."""
        mark = self._file.with_name(uuid.uuid4().hex)
        return [
            "sh",
            "-c",
            f'[ -e "$0" ] && exec "$@"; : > "$0"; {first}',
            str(mark),
            *self.command,
        ]

    def rows(self):
        lines = self._file.read_text().split("\n")[:-1] if self._file.exists() else []
        return [json.loads(line) for line in lines]

    def events(self):
        return [row["event"]["event"] for row in self.rows()]

    def first(self, event):
        """Waits for the one notice of that kind."""
        until(lambda: event in self.events())
        [row] = [each for each in self.rows() if each["event"]["event"] == event]
        return row

    def wait(self, count):
        """Each notice by its kind, since they are sent by processes that race."""
        until(lambda: len(self.rows()) >= count)
        assert len(self.rows()) == count
        return {row["event"]["event"]: row for row in self.rows()}
