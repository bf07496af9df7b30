"""The commands that set the plugin up: config, dismiss, watch, doctor and build."""

import json
import os
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..engine import described, number_of, to_undo
from ..history.sessions import dismissible_in
from ..messages import language, locale_language, tell
from ..session.commands import listing, obstacle_to_keeping
from ..settings.editor import is_command, run_change, shown
from ..settings.layers import complaint, find_rule
from ..settings.loading import load_settings
from ..spec_data import HOSTS, SETTINGS
from ..storage.files import now
from ..storage.projects import keep_dismissal, read_dismissals
from ..types import Asker, Change, Dismissal, Fault, Lasting, Resolved, Rule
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
    asker = Asker(
        root=os.getcwd(),
        host=None,
        spoken=locale_language(),
        is_person=not is_run_by_an_agent(),
        types_unseen=secret,
    )
    done, text = run_change(change, asker)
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


def _keep(root: str, lasting: Lasting, number: int) -> str:
    if is_run_by_an_agent():
        fail(tell("dismiss.by-agent"))
    if obstacle := obstacle_to_keeping(lasting, language()):
        fail(obstacle)
    if not (meant := dismissible_in(root, number)):
        fail(tell("dismiss.not-here", folder=root))
    keep_dismissal(root, number_of(meant["keys"]), {**meant, "t": now()})
    text = tell("dismiss.lasting", **described(meant, language()))
    return text.replace("/lookup-dismiss", "ai-look-up dismiss")


def _undo(root: str, dismissals: list[Dismissal], number: int) -> str:
    meant = to_undo(dismissals, number)
    if not meant:
        fail(tell("dismiss.not-dismissed" if number else "dismiss.none", number=number))
    keep_dismissal(root, number_of(meant["keys"]), None)
    return tell("dismiss.undone", **described(meant, language()))


def dismiss(
    number: Annotated[
        int, typer.Argument(min=0, help="From status or a notice. Default: the latest alarm.")
    ] = 0,
    always: Annotated[bool, typer.Option("--always", help="Dismiss it for this project.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Watch it again.")] = False,
    as_list: Annotated[bool, typer.Option("--list", help="List this project's.")] = False,
    as_json: AsJson = False,
) -> None:
    """Dismiss a false alarm for the project in this folder, or list or undo such dismissals."""
    root = os.getcwd()
    lasting = read_dismissals(root)
    if always + undo + as_list != 1:
        fail(tell("dismiss.usage"), 2)
    if lasting["damaged"]:
        fail(obstacle_to_keeping(lasting, language()))
    if as_list:
        listed = listing([], lasting["dismissals"], language())
        text = f"{tell('person.project', project=root)}\n{listed}"
    else:
        text = (
            _keep(root, lasting, number) if always else _undo(root, lasting["dismissals"], number)
        )
    if as_json:
        kept = read_dismissals(root)["dismissals"]
        show_json({"dismissals": [described(each, language()) for each in kept]})
    else:
        show(text)
