"""What a hook costs, beside the interpreter's own start."""

import io
import os
import shutil
import subprocess
import sys
import time
import venv
from contextlib import redirect_stdout
from statistics import median
from unittest import mock

from ai_look_up.hook.main import main

from ..support.hooks import Hooks
from .workload import command, output

ROUNDS = 150
HOOK_LIMIT = 2.05
"""What is reached, with room for noise. Most of it is loading code and compiling patterns."""


def clean_hooks(folder, kind=Hooks):
    venv.create(folder / "clean", symlinks=os.name != "nt")
    hooks = kind(folder)
    hooks.env["PATH"] = str(folder / "clean" / "bin") + os.pathsep + os.defpath
    return hooks


def call_payload(hooks, line, text):
    response = {"stdout": text, "stderr": "", "status": "completed", "exitCode": 0}
    return hooks.payload(
        "PostToolUse",
        tool_name="Bash",
        tool_input={"command": line},
        tool_response=response,
        toolResponse=response,
    )


def play(hooks, calls):
    """In this process, since 10,000 real hooks would take minutes."""
    with mock.patch.dict(os.environ, hooks.env), redirect_stdout(io.StringIO()):
        for index in range(calls):
            payload = call_payload(hooks, command(index), output(index))
            with mock.patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(payload))):
                main()
    file = hooks.state / "sessions" / f"s-{hooks.session}.json"
    payload = call_payload(hooks, command(calls), output(calls))
    return file, file.read_bytes(), payload


def timed(action, *arguments, **options):
    start = time.perf_counter()
    action(*arguments, **options)
    return (time.perf_counter() - start) * 1000


def measure(folder):
    hooks, sessions = clean_hooks(folder), {}
    for calls in (200, 10_000):
        hooks.session = f"after-{calls}"
        sessions[calls] = play(hooks, calls)
    python = shutil.which("python3", path=hooks.env["PATH"])
    samples = {name: [] for name in ("pass", "import json", *sessions)}
    # In turn, so that a busy machine slows every side alike.
    for _ in range(ROUNDS):
        for code in ("pass", "import json"):
            samples[code].append(
                timed(subprocess.run, [python, "-c", code], env=hooks.env, check=True)
            )
        for calls, (file, saved, payload) in sessions.items():
            file.write_bytes(saved)
            samples[calls].append(timed(hooks.raw, payload))
            assert not hooks.stderr
            assert file.read_bytes() != saved
    ms = {name: median(values) for name, values in samples.items()}
    yield "python3 -c pass, ms", ms["pass"], None
    yield 'python3 -c "import json", ms', ms["import json"], None
    yield "Hook line with its shell, call 200, ms", ms[200], None
    yield "  as a multiple of import json", ms[200] / ms["import json"], HOOK_LIMIT
    yield "Call 10,000 as a multiple of call 200", ms[10_000] / ms[200], 1.05
    yield "State after 10,000 calls, KB", len(sessions[10_000][1]) / 1000, 128


def measure_worst_input(folder):
    hooks = clean_hooks(folder)
    hooks.configure(deliver_review=True)  # so that every result is also masked for the digest
    size = 20_000_000
    units = [
        "a",
        "1",
        "1.",
        "a1",
        "行\n",
        " ",
        "\n",
        '"',
        "'",
        "\\",
        "<<a\n",
        "sudo ",
        "a=1 ",
        "a|",
        "key=",
        "://a:",
        "\x1b[",
        "sk-",
        "mysql ",
        "-----BEGIN PRIVATE KEY-----",
        "<key_",
        "key_-",
        "error 1\n",
    ]
    results = [
        call_payload(hooks, "dump", unit * (size // len(unit.encode())))
        for unit in ("a", "行\n", "line 1\n")
    ]
    rows = [{"a": index} for index in range(1_300_000)]
    results.append(hooks.payload("PostToolUse", tool_name="mcp__db__dump", tool_response=rows))
    yield "Slowest 20 MB result, s", max(timed(hooks.raw, each) for each in results) / 1000, 2
    odd = [call_payload(hooks, unit * 200_000, unit * 200_000) for unit in units]
    odd += [b"", b"x" * size, b"[" * size]
    yield (
        "Slowest repetitive, empty, non-JSON or nested input, s",
        max(timed(hooks.raw, each) for each in odd) / 1000,
        2,
    )
