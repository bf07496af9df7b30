"""The commands that set the plugin up: config, watch, doctor and build."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..build.export import export_plugin, is_ours_or_empty
from ..engine.types.layers import Change
from ..messages import language, tell
from ..reviewer.watcher import control
from ..settings.changes import shown
from ..settings.editor import run_change
from ..settings.files import load_settings
from ..settings.keys import find_rule
from ..spec_data import SETTINGS
from .output import AsJson, fail, show, show_json, warn


class ConfigAction(StrEnum):
    show = "show"
    set = "set"
    unset = "unset"


class WatchAction(StrEnum):
    start = "start"
    stop = "stop"
    status = "status"
    run = "run"


def _settings_json() -> dict[str, object]:
    resolved = load_settings(os.getcwd())
    settings = {
        rule["key"]: {
            "value": shown(rule, value, language()) if rule["secret"] and value else value,
            "layer": resolved["sources"][rule["key"]],
        }
        for rule in SETTINGS
        for value in [resolved["values"][rule["key"]]]
    }
    return {"settings": settings, "problems": resolved["problems"]}


def config(
    action: Annotated[ConfigAction, typer.Argument()] = ConfigAction.show,
    key: Annotated[str, typer.Argument()] = "",
    words: Annotated[
        list[str] | None, typer.Argument(metavar="VALUE", help="Leave it out for llm_api_key.")
    ] = None,
    user: Annotated[bool, typer.Option("--user", help="Your file, not this folder's.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show each setting with the layer that set it, or change one."""
    value = " ".join(words) if words else None
    if value is None and "=" in key:
        key, _, value = key.partition("=")
    known = find_rule(key, SETTINGS)
    secret = bool(known and known["secret"]) and action == "set" and value is None
    if secret and user:
        value = typer.prompt(key, hide_input=True, err=True)
    if (action == "show") == bool(key) or ((action == "set") == (value is None) and not secret):
        fail(tell("config.usage"), 2)
    layer = "user" if user else "project"
    change: Change = {"action": action, "name": key, "value": value or "", "layer": layer}
    done, text = run_change(change, os.getcwd(), typed_in_secret=secret)
    if not done:
        fail(text)
    if as_json:
        show_json(_settings_json())
    else:
        show(text)


def watch(
    action: Annotated[
        WatchAction, typer.Argument(help="`run` stays in the foreground.")
    ] = WatchAction.run,
    as_json: AsJson = False,
) -> None:
    """Run the watcher, which answers final-level requests with your own key."""
    resolved = load_settings("")
    for problem in resolved["problems"]:
        warn(problem)
    actions = {"start": control.start, "stop": control.stop, "run": control.run}
    try:
        if action in actions:
            actions[action](resolved["values"])
    except control.WatcherError as error:
        fail(str(error))
    state = control.status(resolved["values"])
    if as_json:
        show_json(state)
    else:
        show(tell("watch.running" if state["running"] else "watch.stopped", **state))
        show(tell("watch.usage", **state))


def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or an earlier build.")],
) -> None:
    """Write a complete plugin folder, which any host can install."""
    if not is_ours_or_empty(out):
        fail(tell("build.occupied", folder=out))
    export_plugin(out)
    show(tell("wrote", file=out))
