"""What Codex's hooks cost with a long log, beside the hook of the other hosts."""

import io
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from statistics import median
from unittest import mock

from ai_look_up.hook.main import main

from ..support.codex import CodexHooks
from .hook import HOOK_LIMIT, ROUNDS, clean_hooks, play, timed
from .workload import command, output

LOG_BYTES = 50_000_000


def _play(hooks, calls):
    with mock.patch.dict(os.environ, hooks.env), redirect_stdout(io.StringIO()):
        for index in range(calls):
            call = hooks.ask_for(command(index))
            payload = hooks.payload("PostToolUse", **hooks.log_end(call, output(index), 0))
            stdin = io.TextIOWrapper(io.BytesIO(payload))
            with mock.patch.multiple(sys, stdin=stdin, argv=["look_up.py", "codex"]):
                main()
            hooks.log_output(call, output(index))


def measure(folder):
    hooks, others = clean_hooks(folder / "codex", CodexHooks), clean_hooks(folder / "others")
    hooks.log_end(hooks.ask_for(command(0)), output(0), 0)
    turn = hooks.log.read_bytes()
    hooks.log.write_bytes(turn * (LOG_BYTES // len(turn)) + turn.splitlines(keepends=True)[0])
    first = timed(hooks.send, "UserPromptSubmit", prompt="Fix the build")
    _play(hooks, 200)
    file, length = hooks.state / "sessions" / f"s-{hooks.session}.json", hooks.log.stat().st_size
    saved, (others_file, others_saved, others_payload) = file.read_bytes(), play(others, 200)
    python = shutil.which("python3", path=hooks.env["PATH"])
    samples = {name: [] for name in ("import json", "before", "after", "others")}
    for _ in range(ROUNDS):
        baseline = [python, "-c", "import json"]
        samples["import json"].append(timed(subprocess.run, baseline, env=hooks.env, check=True))
        file.write_bytes(saved)
        os.truncate(hooks.log, length)
        call = hooks.ask_for(command(200))
        samples["before"].append(timed(hooks.send, "PreToolUse", **call))
        samples["after"].append(
            timed(hooks.send, "PostToolUse", **hooks.log_end(call, output(200), 0))
        )
        assert not hooks.stderr
        others_file.write_bytes(others_saved)
        samples["others"].append(timed(others.raw, others_payload))
    assert hooks.status()["calls"] == 201
    ms = {name: median(values) for name, values in samples.items()}
    yield "Codex's hook after call 200, with a 50 MB log, ms", ms["after"], None
    yield "  as a multiple of import json", ms["after"] / ms["import json"], HOOK_LIMIT
    yield "  the one before the call, likewise", ms["before"] / ms["import json"], HOOK_LIMIT
    yield "  the hook of the other hosts, likewise", ms["others"] / ms["import json"], None
    yield "Codex's first hook on that log, s", first / 1000, 2
