"""Usage: nox -s train -- RUNS, where RUNS holds *.jsonl.gz and labels.jsonl."""

import json
import sys
from pathlib import Path

from ..spec.signals import WEIGHTS_FILE
from .fit import fit
from .runs import load, measured

if len(sys.argv) != 2 or not Path(sys.argv[1], "labels.jsonl").is_file():
    sys.exit(__doc__)
weights = fit([measured(run) for run in load(Path(sys.argv[1]))])
trees = ",\n".join(tree.model_dump_json() for tree in weights.trees)
text = f'{{"thresholds": {json.dumps(weights.thresholds)}, "trees": [\n{trees}\n]}}\n'
WEIGHTS_FILE.write_bytes(text.encode())
print(weights.thresholds)
