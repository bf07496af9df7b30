"""Installed packages, away from the checkout, and the spec as the one source of truth."""

import os
import subprocess
import sys
import venv
import zipfile

from ..support.checkout import copy_checkout, git_url
from ..support.hooks import Hooks
from ..support.logs import json_lines, trace
from ..support.model import bash, notes
from ..support.paths import NODE_TOOLS, program


def wheel(folder):
    command = [
        sys.executable,
        "-m",
        "build",
        "--outdir",
        folder / "out",
        copy_checkout(folder / "source"),
    ]
    subprocess.run(command, check=True, capture_output=True)
    return next((folder / "out").glob("*.whl"))


def contents(folder):
    files = (each for each in folder.rglob("*") if each.is_file())
    return {each.relative_to(folder): each.read_bytes() for each in files}


def second_messages(plugin, dsh, model):
    """What each host says after the second identical failure."""
    model.script(bash("cat x"), bash("cat x"))
    dsh.install(source=plugin).headless()
    return [notes(model.requests[-1])[0], Hooks(dsh.home.parent, plugin).spin(2)[1]]


def test_an_installed_package_works_outside_the_checkout(tmp_path, dsh, model):
    environment = tmp_path / "venv"
    venv.create(environment)
    scripts = environment / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", program("python", scripts)]
    source = git_url(tmp_path / "repository")
    subprocess.run([*pip, "install", "-q", "--no-compile", source], check=True, capture_output=True)
    dsh.cli_program = program("ai-look-up", scripts)

    # A wheel that is built from the source archive would install the very same files.
    installed = next(environment.glob("**/site-packages/ai_look_up"))
    with zipfile.ZipFile(wheel(tmp_path / "package")) as archive:
        archive.extractall(tmp_path / "wheel")
    assert contents(tmp_path / "wheel" / "ai_look_up") == contents(installed)

    (dsh.project / "runs.jsonl").write_bytes(json_lines([trace()]))
    replay = [dsh.cli_program, "replay", "runs.jsonl", "--html", "report.html"]
    assert "exact-repeat" in dsh.execute(replay).stdout
    assert "caught a spin" in dsh.cli("doctor", status=1).stdout
    dsh.configure(llm_api_key="k", llm_api_base=model.url, llm_model="m", repeat_cmd_count=2)
    try:
        assert dsh.cli_json("watch", "start")[0]["running"]
    finally:
        dsh.cli("watch", "stop")
    dsh.cli("build", "--out", tmp_path / "plugin")
    for message in second_messages(tmp_path / "plugin", dsh, model):
        assert message.startswith("[ai-look-up:exact-repeat]")


def test_a_change_in_the_spec_or_a_python_rule_changes_both_hosts(tmp_path, dsh, model):
    plugin = copy_checkout(tmp_path / "plugin")
    for name, old, new in [
        ("engine/triggers/counted.py", "len(runs) < needed:", "len(runs) < needed - 1:"),
        ("engine/triggers/counted.py", 'runs[-needed]["n"]', 'runs[0]["n"]'),
        ("engine/triggers/counted.py", "(runs) >= needed and", "(runs) >= needed - 1 and"),
        ("spec/texts/reminders.py", "Look up: what have", "Raise your eyes: what have"),
    ]:
        file = plugin / "python" / "ai_look_up" / name
        assert old in file.read_text("utf-8")
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    dsh.env["PATH"] += os.pathsep + str(NODE_TOOLS)
    dsh.execute([sys.executable, "-m", "ai_look_up.build"], cwd=plugin / "python")
    for message in second_messages(plugin, dsh, model):
        assert "2 times" in message
        assert "Raise your eyes" in message
