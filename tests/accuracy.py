"""Scores the detector on a folder of labelled runs, and checks that both engines agree on each.

Usage: nox -s accuracy -- RUNS, where RUNS holds *.jsonl.gz, labels.jsonl and score.py.
"""

import gzip
import hashlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from ai_look_up.history.sources import recordings

from .conformance.twins import Twins, settings_with


def is_held_out(task: str) -> bool:
    return int(hashlib.sha256(task.encode()).hexdigest(), 16) % 3 == 0


def compare_engines(files: list[Path]) -> int:
    twins, count = Twins(), 0
    for file in files:
        for recording in recordings(file, print, lambda _: None):
            twins.run(list(recording.items), settings_with(llm_review=True))
            count += 1
    twins.close()
    return count


def score(runs: Path, files: list[Path], parts: set[bool]) -> None:
    lines = [line for file in files for line in gzip.decompress(file.read_bytes()).splitlines()]
    chosen = {run["id"]: run for run in map(json.loads, lines) if is_held_out(run["task"]) in parts}
    labels = (runs / "labels.jsonl").read_bytes().splitlines(keepends=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        traces, found = folder / "runs.jsonl.gz", folder / "found.jsonl"
        traces.write_bytes(gzip.compress("\n".join(map(json.dumps, chosen.values())).encode(), 1))
        kept = (line for line in labels if json.loads(line)["id"] in chosen)
        (folder / "labels.jsonl").write_bytes(b"".join(kept))
        # In an empty home and folder, so that the default settings are the ones scored.
        replay = [sys.executable, "-m", "ai_look_up", "replay", "--json", str(traces)]
        found.write_bytes(subprocess.check_output(replay, cwd=folder, env={"HOME": name}))
        subprocess.run([sys.executable, runs / "score.py", folder, found], check=True)


def main(runs: Path) -> None:
    files = sorted(runs.glob("*.jsonl.gz"))
    for title, parts in (("All", {False, True}), ("Tuned on", {False}), ("Held out", {True})):
        print(f"\n{title}", flush=True)
        score(runs, files, parts)
    print(f"\nBoth engines agree on the effects, text and state of {compare_engines(files)} runs.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
