"""One line of the doctor's report."""

from dataclasses import dataclass
from typing import Literal

from ..messages import tell


@dataclass
class Check:
    name: str
    result: Literal["ok", "warning", "failed"]
    detail: str
    fix: str = ""


def problem(name: str, result: Literal["warning", "failed"], key: str, **values: object) -> Check:
    return Check(name, result, tell(f"doctor.{key}", **values), tell(f"doctor.{key}.fix", **values))
