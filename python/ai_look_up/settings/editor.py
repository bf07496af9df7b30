"""Changes one setting in the user's or the project's file."""

from __future__ import annotations

import json
import os
from functools import partial

from ..engine import one_line, say
from ..spec_data import DEFAULTS, SETTINGS
from ..storage.errors import describe, log_error
from ..storage.files import edit_shared, home, now, time_modified, write_atomically
from ..storage.projects import read_choices, write_choices
from ..types import Change
from .changes import confirmation, edit_for, objection, settings_text
from .files import load_settings, read_layer, settings_path
from .layers import faulty_layer, find_rule, language_of
from .night import choices_after, is_for_the_user_alone


def _write(file: str, change: Change, by_person: bool) -> None:
    """The file is read again, since another process may have changed it meanwhile."""
    layer, [choices] = read_layer(change["layer"], file), read_choices([file])
    if layer["fault"]:
        raise OSError(objection(change, layer, DEFAULTS["language"]))
    values = layer["values"]
    edit = edit_for(change, values)
    kept = {name: value for name, value in values.items() if name not in edit["removed"]}
    text = json.dumps({**kept, **edit["added"]}, indent=2, ensure_ascii=False)
    mode = os.stat(file).st_mode if os.path.exists(file) else None
    write_atomically(os.path.realpath(file), text + "\n")
    # The user's file may hold the key, so it stays private. A project's may be shared.
    if mode and change["layer"] == "project":
        os.chmod(file, mode)
    choices = choices_after(choices, change, now(), time_modified(file))
    try:
        if by_person and choices["values"]:
            write_choices(file, choices)
    except OSError as error:  # the change itself has been made
        log_error("", describe(error))


def run_change(
    change: Change,
    root: str,
    typed_in_secret: bool = False,
    spoken: str = "en",
    by_person: bool = True,
) -> tuple[bool, str]:
    """Whether it was done, and what to say. `spoken` is the session's language."""
    resolved = load_settings(root, spoken=spoken)
    if change["action"] == "show":
        return True, settings_text(resolved, spoken)
    language, rule = language_of(resolved, spoken), find_rule(change["name"], SETTINGS)
    user = settings_path(home())
    if rule and rule["secret"] and change["action"] == "set" and not typed_in_secret:
        return False, say(language, "config.secret", {"key": rule["key"], "file": one_line(user)})
    if os.path.realpath(root) == os.path.realpath(home()):
        change = {**change, "layer": "user"}
    users = [load_settings("")["values"], resolved["values"]]
    if not by_person and any(is_for_the_user_alone(change, each) for each in users):
        return False, say(language, "config.by-agent", {"key": one_line(change["name"])})
    file = user if change["layer"] == "user" else settings_path(root)
    layer = read_layer(change["layer"], file)
    # A stranger's link could make us copy a private file into the project.
    if change["layer"] == "project" and (
        os.path.islink(file) or os.path.islink(os.path.dirname(file))
    ):
        layer = faulty_layer(layer["name"], file, "file.link")
    if refused := objection(change, layer, language):
        return False, refused
    if change["action"] == "set" or layer["values"]:
        edit_shared(os.path.realpath(file), partial(_write, file, by_person=by_person), change)
    return True, confirmation(change, one_line(file), load_settings(root), spoken)
