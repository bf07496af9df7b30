"""The generated files are fresh, and conformance would notice if they were wrong."""

import shutil
import sys

import pytest
from ai_look_up.build.engine_files import engine_files
from ai_look_up.build.generate import differs, left_over, spec_files
from ai_look_up.build.manual import manual_files
from ai_look_up.spec.base import Text, portable
from pydantic import ValidationError

from ..support.checkout import copy_checkout
from ..support.hooks import Hooks
from ..support.paths import ROOT
from .scenario import engine_event, timed_steps
from .twins import Twins, settings_with


def test_generated_files_are_fresh():
    files = {**spec_files(), **engine_files(), **manual_files()}
    changed = [name for name, text in files.items() if differs(ROOT / name, text)]
    assert changed + left_over(ROOT, files) == [], "run `nox -s build`"


@pytest.mark.parametrize(
    "pattern", [r"a\sb", "a.b", "a$", "(?i)a", "(?P<x>a)", "a++", r"\Aa", r"\'"]
)
def test_the_spec_refuses_a_pattern_that_the_engines_read_differently(pattern):
    with pytest.raises(ValueError, match="differs between Python and JS"):
        portable(pattern)


def test_the_spec_refuses_a_translation_that_loses_a_value():
    with pytest.raises(ValidationError, match="different values"):
        Text(en="{count} calls", zh="调用")


def test_a_change_to_one_engine_alone_fails_conformance(tmp_path):
    shutil.copytree(ROOT / "dist_bundle", tmp_path / "dist_bundle")
    shutil.copy(ROOT / "package.json", tmp_path)
    file = tmp_path / "dist_bundle" / "engine" / "triggers" / "counted.js"
    file.write_text(
        file.read_text("utf-8").replace("runs.length < needed", "runs.length <= needed"), "utf-8"
    )
    events = [engine_event(step) for step in timed_steps({"steps": [{"run": "make", "times": 3}]})]
    twins = Twins(tmp_path / "dist_bundle")
    with pytest.raises(AssertionError):
        twins.run(events, settings_with())
    twins.close()


_ROW = """    "no-change": Trigger(
        rule="circling",
        runs_on=["turn-end"],
        scope="broad",
        delivery="wake",
        adds="none",
        found=Text(en="The turn changed nothing", zh="本轮没有改动"),
    ),
"""
_RULE = """

def no_change(state: State, _settings: Settings) -> Finding | None:
    return None if state["totals"]["modifications"] else finding(0)
"""


def test_a_trigger_for_the_end_of_a_turn_takes_one_row_and_one_function(tmp_path):
    hooks = Hooks(tmp_path, copy_checkout(tmp_path / "plugin"))
    package = hooks.plugin / "python" / "ai_look_up"
    table, rules = package / "spec" / "triggers.py", package / "engine" / "triggers" / "circling.py"
    opening = "TRIGGERS = {\n"
    table.write_text(table.read_text("utf-8").replace(opening, opening + _ROW), "utf-8")
    rules.write_text(rules.read_text("utf-8") + _RULE, "utf-8")
    build = "from ai_look_up.build.generate import *; write_files(ROOT, spec_files())"
    hooks.execute([sys.executable, "-c", build], cwd=package.parent)
    hooks.prompt()
    assert hooks.stop("Done.").startswith("[ai-look-up:no-change] The turn changed nothing.")
    assert hooks.stop("Nothing needs changing.") == ""
    hooks.configure(disabled_triggers=["no-change"])
    hooks.prompt()
    assert hooks.stop("Done.") == ""
