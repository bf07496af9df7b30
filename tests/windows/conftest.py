import os
import subprocess

import pytest

from ..support.hooks import Hooks


class DirectHooks(Hooks):
    """Starts what start.cmd would, on a bare Python 3.8. Wine's cmd cannot run that file."""

    def __init__(self, folder):
        super().__init__(folder)
        # Windows gives a pipe the system's code page, which this variable would hide.
        del self.env["PYTHONUTF8"]

    def start(self, event="PostToolUse", **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [os.environ["OLDEST_PYTHON"], "-I", "-S", "look_up.py"]
        return subprocess.Popen(
            command, cwd=self.plugin / "hooks", env=self.env, **pipes, **options
        )


@pytest.fixture
def hooks(tmp_path):
    return DirectHooks(tmp_path)
