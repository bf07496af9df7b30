"""The CLI's sentences, in the user's language."""

import locale
import os
from contextlib import suppress
from functools import cache

from .settings.loading import load_settings
from .spec.texts import cli, doctor, explain, page
from .spec_data import TEXTS as PLUGIN_TEXTS

TEXTS = {**cli.TEXTS, **doctor.TEXTS, **explain.TEXTS, **page.TEXTS}
_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def locale_language() -> str:
    """Windows sets none of the variables, and names the language in full."""
    named = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    with suppress(ValueError):  # a locale that Python does not know
        named = named or locale.getlocale()[0] or ""
    return "zh" if named.lower().startswith(("zh", "chinese")) else "en"


@cache
def language() -> str:
    chosen = str(load_settings(os.getcwd())["values"]["language"])
    return locale_language() if chosen == "auto" else chosen


def tell(key: str, /, **values: object) -> str:
    template: str = (
        getattr(TEXTS[key], language()) if key in TEXTS else PLUGIN_TEXTS[language()][key]
    )
    return template.format_map(values)


def page_labels() -> dict[str, str]:
    """With their placeholders, which the page fills. States are named as status names them."""
    own = {key.removeprefix("page."): getattr(it, language()) for key, it in page.TEXTS.items()}
    return own | {
        key: it for key, it in PLUGIN_TEXTS[language()].items() if key.startswith("state.")
    }
