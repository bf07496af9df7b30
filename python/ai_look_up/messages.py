"""The CLI's sentences, in the user's language."""

import os
from functools import cache

from .settings.files import load_settings
from .spec.texts import TEXTS as SHARED_TEXTS
from .spec.texts import cli, doctor

TEXTS = {**cli.TEXTS, **doctor.TEXTS}


@cache
def language() -> str:
    return str(load_settings(os.getcwd())["values"]["language"])


def tell(key: str, /, **values: object) -> str:
    template: str = getattr(TEXTS.get(key) or SHARED_TEXTS[key], language())
    return template.format_map(values)


def page_labels() -> dict[str, str]:
    return {key.removeprefix("page."): tell(key) for key in TEXTS if key.startswith("page.")}
