"""One line of the doctor's report, and what each host's `doctor.py` finds."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from ..messages import tell


class Installation(NamedTuple):
    folder: Path
    enable: str = ""
    """If it is disabled, the command that enables it."""


@dataclass
class Check:
    name: str
    result: Literal["ok", "warning", "failed"]
    detail: str
    fix: str = ""


def problem(name: str, result: Literal["warning", "failed"], key: str, **values: object) -> Check:
    return Check(name, result, tell(f"doctor.{key}", **values), tell(f"doctor.{key}.fix", **values))
