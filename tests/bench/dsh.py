"""What the bundle costs DSH."""

import json
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

from ..support.dsh import Dsh
from ..support.model import ScriptedModel, bash
from ..support.paths import LEGACY_TOOLS, program
from ..support.user import User
from .workload import command, output

STEPS = 60


def step_ms(folder, with_plugin):
    """From one model request to the next, in a real DSH."""
    times = []
    with ScriptedModel() as model:
        dsh = Dsh(folder, model)
        if with_plugin:
            dsh.install().configure(call_nudge_interval=1000)
        for index in range(STEPS):
            (dsh.project / f"{index}.txt").write_text(output(index))
            reply = bash(f"cat {index}.txt")
            reply.before = lambda: times.append(time.perf_counter())
            model.script(reply)
        dsh.headless()
    return median(later - earlier for earlier, later in pairwise(times)) * 1000


def measure(folder):
    # Node 24, which DSH runs on.
    script = [
        program("node", LEGACY_TOOLS),
        "--expose-gc",
        Path(__file__).with_name("listener.mjs"),
    ]
    workload = json.dumps({"command": command("@"), "output": output("@")})
    figures = json.loads(User(folder / "listener").execute(script, input=workload).stdout)
    yield "DSH listener, mean of calls 200 to 400, ms", figures["early"], 1
    yield "DSH listener, mean of 100,000 calls, ms", figures["mean"], 1
    yield "DSH listener, one call with 500,000 keys, ms", figures["wide"], 1000
    yield "Heap growth from call 5,000 to 100,000, MB", figures["callsGrowth"], 1
    yield "Heap growth over 1,000 sessions, MB", figures["sessionsGrowth"], 1.5
    # In turn, so that a busy machine slows both sides alike.
    runs = [[step_ms(folder / f"{run}-{on}", on) for on in (False, True)] for run in range(5)]
    yield "One step of a real DSH with no plugin, ms", median(run[0] for run in runs), None
    yield "One step of a real DSH with the plugin, ms", median(run[1] for run in runs), None
