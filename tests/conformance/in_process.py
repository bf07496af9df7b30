"""Runs a hook in this process, where its clocks can be set."""

import io
import json
import sys
import time

from ai_look_up.hook.main import main

from ..support.hooks import context


def run_hook(payload, t, arguments, monkeypatch, capsys):
    """Gives what it tells the model."""
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(json.dumps(payload).encode())))
        patch.setattr(sys, "argv", ["look_up.py", *arguments])
        for clock in ("time", "clock_gettime"):
            patch.setattr(time, clock, lambda *_: t / 1000, raising=False)
        main()
    printed = capsys.readouterr()
    assert not printed.err
    return context(json.loads(printed.out or "{}"))
