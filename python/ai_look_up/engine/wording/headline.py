"""A command on one short line."""

from __future__ import annotations

from ...portable import clip
from ...spec_data import JOURNAL


def headline(command: str, size: int) -> str:
    """Cuts a command to `size`, first dropping leading parts that only prepare, such as `cd`."""
    if clip(command, size) == command:
        return command
    steps, skipped = command.split(" && "), 0
    for step in steps[:-1]:
        if not any(step.startswith(each) for each in JOURNAL.preambles):
            break
        skipped += 1
    return clip(" && ".join(["…", *steps[skipped:]]) if skipped else command, size)
