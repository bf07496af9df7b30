"""Building blocks that reject, at build time, what the two engines would read differently."""

import re
from string import Formatter
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, model_validator


class Table(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", validate_default=True, use_attribute_docstrings=True
    )


def portable(pattern: str) -> str:
    r"""Python compiles with re.ASCII and JS with `u`, which aligns \d, \w and \b, but not these."""
    rest = pattern.replace(r"[\s\S]", "")
    escapes = set(re.findall(r"\\(.)", rest)) - set(r"dwbntrxu123456789^$\.*+?()[]{}|/-")
    rest = re.sub(r"\[[^\]]*\]", "x", re.sub(r"\\.", "x", rest))
    differing = sorted(escapes) + re.findall(r"[.$]|\(\?[^:=!<]|[*+?}]\+", rest)
    if differing:
        raise ValueError(f"{differing} in {pattern!r} differs between Python and JS")
    re.compile(pattern, re.ASCII)
    return pattern


Pattern = Annotated[str, AfterValidator(portable)]


def placeholders(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name}


class Text(Table):
    en: str
    zh: str

    @model_validator(mode="after")
    def _same_placeholders(self) -> Self:
        if placeholders(self.en) != placeholders(self.zh):
            raise ValueError(f"the two languages of {self.en!r} take different values")
        return self


def words(text: str) -> list[str]:
    return text.split()
