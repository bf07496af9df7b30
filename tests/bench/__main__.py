import platform
import sys
import tempfile
from pathlib import Path

from . import codex, dsh, hook, old_sessions, replay, size

PARTS = {
    "size": size.measure,
    "hook": hook.measure,
    "codex": codex.measure,
    "input": hook.measure_worst_input,
    "dsh": dsh.measure,
    "old": old_sessions.measure,
    "replay": replay.measure,
}

print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}")
missed = 0
for name in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        for label, value, limit in PARTS[name](Path(folder)):
            met = limit is None or value <= limit
            missed += not met
            target = "" if limit is None else f"{'ok' if met else 'MISSED'}, at most {limit}"
            print(f"{label:66}{value:9.2f}  {target}", flush=True)
sys.exit(1 if missed else 0)
