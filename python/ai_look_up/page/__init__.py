"""The report and the live page. Each is one file, which loads nothing from the network."""

import base64
import hashlib
import os
import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..messages import language, page_labels

_FOLDER = Path(__file__).parent
_SHARED_SCRIPTS = ("base", "figures", "timeline", "spins", "card", "header")
_LINKS = re.compile(r"^import [^']*'[^']*'\n|^export ", re.MULTILINE)


def _script(*own: str) -> str:
    """The modules as one, each after those that it imports."""
    files = (_FOLDER / "scripts" / f"{name}.js" for name in (*_SHARED_SCRIPTS, *own))
    return "".join(_LINKS.sub("", file.read_text("utf-8")) for file in files)


def render_page(data: dict[str, Any], socket_origin: str = "") -> str:
    live, labels = bool(socket_origin), page_labels()
    script = _script("live") if live else _script("morning", "report")
    environment = Environment(
        loader=FileSystemLoader(_FOLDER), autoescape=True, undefined=StrictUndefined
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.get_template("page.html.j2").render(
        language=language(),
        title=labels["live" if live else "replay"],
        hint=labels["hint"],
        style=(_FOLDER / "page.css").read_text("utf-8"),
        script=script,
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        socket_origin=socket_origin,
        data={**data, "live": live, "labels": labels},
    )


def write_page(file: Path, data: dict[str, Any]) -> None:
    """Only its owner may read it. An earlier page stays whole until the new one is."""
    target = file.resolve()
    draft = target.with_name(f"{target.name}.{os.getpid()}.tmp")
    try:
        draft.touch(0o600, exist_ok=False)
        draft.write_bytes(render_page(data).encode())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from error
    finally:
        draft.unlink(missing_ok=True)
