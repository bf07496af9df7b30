"""The generated files are fresh, and the engines mirror each other."""

import ast
import shutil

import pytest
from ai_look_up.build.generate import plugin_files, stale_files
from ai_look_up.build.manual import manual_files
from ai_look_up.spec.base import Text, portable
from pydantic import ValidationError

from ..support.paths import ROOT
from .scenario import engine_event, timed_steps
from .twins import Twins, camel, settings_with

PYTHON, JS = ROOT / "python" / "ai_look_up" / "engine", ROOT / "bundle_templates" / "engine"
MODULES = {
    path.relative_to(PYTHON).with_suffix("").as_posix().replace("__init__", "index"): path
    for path in PYTHON.rglob("*.py")
    if path not in (PYTHON / "__init__.py", PYTHON / "types.py")
}


def test_generated_files_are_fresh():
    assert stale_files(ROOT, {**plugin_files(), **manual_files()}) == [], "run `nox -s build`"


def test_both_engines_have_the_same_modules():
    theirs = {path.relative_to(JS).with_suffix("").as_posix() for path in JS.rglob("*.js")}
    assert theirs - {"builtins", "types"} == set(MODULES)


@pytest.mark.parametrize("module", sorted(MODULES))
def test_both_engines_have_the_same_functions(twins, module):
    body = ast.parse(MODULES[module].read_text("utf-8")).body
    names = [node.name for node in body if isinstance(node, ast.FunctionDef)]
    ours = {camel(name) for name in names if not name.startswith("_")}
    exported = twins.js("exports", module=f"engine/{module}")
    assert {name for name in exported if not name.isupper()} == ours


@pytest.mark.parametrize("pattern", [r"a\sb", "a.b", "a$", "(?i)a", "(?P<x>a)", "a++", r"\Aa"])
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
    twins = Twins(tmp_path)
    with pytest.raises(AssertionError):
        twins.run(events, settings_with())
    twins.close()
