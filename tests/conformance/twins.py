"""Runs the same thing in both engines, and insists on the same answer."""

import copy
import importlib
import json
import re
import subprocess
from pathlib import Path

from ai_look_up.engine.core import observe
from ai_look_up.engine.signals.goal import in_language
from ai_look_up.engine.state import new_state
from ai_look_up.engine.wording.journal import journal_rows
from ai_look_up.engine.wording.reviews import add_to_backlog, digest_backlog, request_for
from ai_look_up.engine.wording.status import status_text, summarise
from ai_look_up.settings.layers import resolve

from ..support.paths import ROOT, program


def camel(name):
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def as_js_sees(value):
    return json.loads(json.dumps(value), parse_int=float)


def settings_with(**values):
    resolved = resolve([{"name": "user", "origin": "", "values": values, "fault": None}], {})
    assert not resolved["problems"]
    return resolved["values"]


def run_python(events, settings):
    state, steps = new_state(events[0]["t"]), []
    touches, backlog = [], []
    for event in copy.deepcopy(events):
        if event.pop("touches", False):
            touches.append(event["t"])
        if event["type"] == "answer":
            event["id"] = next((each["id"] for each in state["reviews"]["pending"]), "")
        effects = observe(state, event, settings, lambda since, _: any(t > since for t in touches))
        add_to_backlog(backlog, state, event, settings)
        language = in_language(settings, state)["language"]
        for review in (each for each in effects if each["type"] == "review"):
            review.update(request_for(state, backlog, review, language))
        rows = journal_rows(state, event, effects, settings)
        steps.append({"effects": effects, "rows": rows, "calls": state["totals"]["calls"]})
    digest_backlog(state, backlog)
    status = status_text(summarise(state, settings, []), settings["language"])
    return {"steps": steps, "state": state, "status": status}


class Twins:
    def __init__(self, bundle=ROOT / "dist_bundle", package="ai_look_up"):
        self._package = package
        self._node = subprocess.Popen(
            [program("node"), Path(__file__).with_name("runner.mjs"), bundle],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def close(self):
        self._node.communicate(timeout=30)

    def js(self, operation, **request):
        self._node.stdin.write(json.dumps({"operation": operation, **request}).encode() + b"\n")
        self._node.stdin.flush()
        reply = json.loads(self._node.stdout.readline())
        assert "error" not in reply, reply["error"]
        return reply["value"]

    def call(self, function, *args):
        """`function` is as in `portable.clip`. Changes to the arguments are compared too."""
        module, _, name = function.rpartition(".")
        js_module = module.replace(".", "/").replace("_", "-")
        theirs = self.js("call", module=js_module, name=camel(name), args=args)
        result = getattr(importlib.import_module(f"{self._package}.{module}"), name)(*args)
        assert as_js_sees({"result": result, "args": args}) == as_js_sees(theirs)
        return result

    def run(self, events, settings):
        ours, theirs = (
            run_python(events, settings),
            self.js("engine", events=events, settings=settings),
        )
        for our_step, their_step in zip(ours["steps"], theirs["steps"], strict=True):
            assert our_step == their_step
        assert ours == theirs
        return ours
