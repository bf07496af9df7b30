"""Changes one setting in the user's or the project's file."""

from __future__ import annotations

import json
import os

from ..engine.config import changed, confirmation, objection, settings_text
from ..engine.settings import complaint, find_key
from ..engine.text import one_line, say
from ..spec_data import SETTINGS
from .files import home, write_atomically
from .settings_files import load_settings, read_layer, settings_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types import Change


def run_change(change: Change, root: str, typed_in_secret: bool = False) -> tuple[bool, str]:
    """Whether it was done, and what to say."""
    resolved = load_settings(root)
    if change["action"] == "show":
        return True, settings_text(resolved)
    language, key = resolved["values"]["language"], find_key(change["name"], SETTINGS)
    user = settings_path(home())
    if key and SETTINGS[key]["secret"] and change["action"] == "set" and not typed_in_secret:
        return False, say(language, "config.secret", {"key": key, "file": one_line(user)})
    if os.path.realpath(root) == os.path.realpath(home()):
        change = {**change, "layer": "user"}
    file = user if change["layer"] == "user" else settings_path(root)
    layer = read_layer(change["layer"], file)
    # A stranger's link could make us copy a private file into the project.
    if change["layer"] == "project" and (
        os.path.islink(file) or os.path.islink(os.path.dirname(file))
    ):
        layer["fault"] = ["file.link", ""]
    if layer["fault"]:
        refused = complaint(layer["fault"][0], file, layer["fault"][1], SETTINGS, language)
    else:
        refused = objection(change, layer["values"], file, language)
    if refused:
        return False, f"{refused} {say(language, 'config.untouched')}"
    values = changed(change, layer["values"])
    if values or layer["values"]:
        text = json.dumps(values, indent=2, ensure_ascii=False)
        mode = os.stat(file).st_mode if os.path.exists(file) else None
        write_atomically(os.path.realpath(file), text + "\n")
        # The user's file may hold the key, so it stays private. A project's may be shared.
        if mode and change["layer"] == "project":
            os.chmod(file, mode)
    return True, confirmation(change, one_line(file), load_settings(root))
