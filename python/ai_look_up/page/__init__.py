"""The one page that both `replay --html` and `live` show. It loads nothing from the network."""

import base64
import hashlib
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..messages import language, page_labels
from ..spec_data import PAGE

_FOLDER = Path(__file__).parent


def render_page(data: dict[str, Any], socket_origin: str = "") -> str:
    script = (_FOLDER / "page.js").read_text("utf-8")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    environment = Environment(
        loader=FileSystemLoader(_FOLDER), autoescape=True, undefined=StrictUndefined
    )
    live = bool(socket_origin)
    return environment.get_template("page.html.j2").render(
        language=language(),
        title=page_labels()["live" if live else "replay"],
        style=(_FOLDER / "page.css").read_text("utf-8"),
        script=script,
        script_digest=digest,
        socket_origin=socket_origin,
        data={**data, "live": live, "labels": page_labels(), "silent_ms": PAGE.silent_ms},
    )
