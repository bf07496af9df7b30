"""The commands that set the plugin up: config, watch, doctor and build."""

import json
import os
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..messages import language, locale_language, tell
from ..settings.changes import is_command, shown
from ..settings.editor import run_change
from ..settings.files import load_settings
from ..settings.layers import complaint, find_rule
from ..spec_data import HOSTS, SETTINGS
from ..types import Change, Fault, Resolved, Rule
from .output import AsJson, fail, is_run_by_an_agent, show, show_json, warn


class ConfigAction(StrEnum):
    show = "show"
    get = "get"
    set = "set"
    unset = "unset"


class WatchAction(StrEnum):
    start = "start"
    stop = "stop"
    status = "status"
    run = "run"


def _in_force(rule: Rule, resolved: Resolved) -> dict[str, object]:
    """A key is hidden, and so are a command's arguments, which may hold one."""
    value = resolved["values"][rule["key"]]
    if value and rule["secret"]:
        value = shown(rule, value, language())
    elif value and is_command(rule):
        value = [value[0], *["…"] * (len(value) > 1)]
    return {"value": value, "layer": resolved["sources"][rule["key"]]}


def _settings_json() -> dict[str, object]:
    resolved = load_settings(os.getcwd())
    settings = {rule["key"]: _in_force(rule, resolved) for rule in SETTINGS}
    return {"settings": settings, "problems": resolved["problems"]}


def _get(name: str, as_json: bool) -> None:
    resolved, rule = load_settings(os.getcwd()), find_rule(name, SETTINGS)
    if not rule:
        unknown: Fault = {"text": "settings.unknown", "detail": name}
        fail(complaint(unknown, "config get", SETTINGS, language()))
    for problem in resolved["problems"]:
        warn(problem)
    for host in HOSTS.values():
        if rule["key"] in host["defaults"] and resolved["sources"][rule["key"]] == "default":
            value = shown(rule, host["defaults"][rule["key"]], language())
            warn(tell("config.host-default", host=host["title"], value=value))
    if as_json:
        show_json({"key": rule["key"], **_in_force(rule, resolved)})
    else:
        show(shown(rule, resolved["values"][rule["key"]], language()))


def _list_in_force(rule: Rule | None) -> list[str]:
    is_list = rule and rule["type"] == "array"
    return list(load_settings(os.getcwd())["values"][rule["key"]]) if rule and is_list else []


def _typed_value(rule: Rule | None, words: list[str] | None) -> str | None:
    """The shell has already divided a command into its words."""
    if rule and is_command(rule) and words and len(words) > 1:
        return json.dumps(words)
    return " ".join(words) if words else None


def config(
    action: Annotated[ConfigAction, typer.Argument()] = ConfigAction.show,
    key: Annotated[str, typer.Argument()] = "",
    words: Annotated[
        list[str] | None, typer.Argument(metavar="VALUE", help="Leave it out for llm_api_key.")
    ] = None,
    user: Annotated[bool, typer.Option("--user", help="Your file, not this folder's.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show each setting with the layer that set it, or get, set or unset one."""
    value = _typed_value(find_rule(key, SETTINGS), words)
    if value is None and "=" in key:
        key, _, value = key.partition("=")
    known = find_rule(key, SETTINGS)
    secret = bool(known and known["secret"]) and action == "set" and value is None
    if secret and user:
        value = typer.prompt(key, hide_input=True, err=True)
    if (action == "show") == bool(key) or ((action == "set") == (value is None) and not secret):
        fail(tell("config.usage"), 2)
    if action == "get":
        return _get(key, as_json)
    layer, before = "user" if user else "project", _list_in_force(known)
    change: Change = {"action": action, "name": key, "value": value or "", "layer": layer}
    by_person = not is_run_by_an_agent()
    done, text = run_change(change, os.getcwd(), secret, locale_language(), by_person)
    if not done:
        fail(text)
    if known and known["key"] == "journal":
        from ..history.cache import forget_unwanted

        forget_unwanted()
    if known and action == "set" and set(before) - set(_list_in_force(known)):
        text += "\n" + tell("config.replaced", value=shown(known, before, language()))
    return show_json(_settings_json()) if as_json else show(text)


def watch(
    action: Annotated[
        WatchAction, typer.Argument(help="`run` stays in the foreground.")
    ] = WatchAction.run,
    as_json: AsJson = False,
) -> None:
    """Run the watcher, which answers final-level requests with your own key."""
    from ..reviewer.watcher import control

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
    from ..build.export import export_plugin, is_ours_or_empty

    if not is_ours_or_empty(out):
        fail(tell("build.occupied", folder=out))
    export_plugin(out)
    show(tell("wrote", file=out))


def doctor(
    endpoint: Annotated[
        bool, typer.Option("--endpoint", help="Also send the reviewer's endpoint one request.")
    ] = False,
    notify: Annotated[
        bool, typer.Option("--notify", help="Also send a test notice through notify_command.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Check the installation, the hook line, the settings and the state folder."""
    from ..doctor import examine

    checks = examine(load_settings(os.getcwd()), endpoint, notify)
    healthy = all(check.result != "failed" for check in checks)
    if as_json:
        show_json({"ok": healthy, "checks": [asdict(check) for check in checks]})
    else:
        for check in checks:
            show(f"[{check.result}] {check.detail}")
            if check.fix:
                show(tell("doctor.fix", fix=check.fix))
    raise typer.Exit(0 if healthy else 1)
