"""Usage: nox -s train -- RUNS, where RUNS holds traces and labels.jsonl."""

import json
import sys
from pathlib import Path

from ..spec.signals import WEIGHTS_FILE
from .fit import fit
from .runs import RunsError, load, measured

if len(sys.argv) != 2:
    sys.exit(__doc__)
try:
    weights = fit(measured(load(Path(sys.argv[1]))))
except RunsError as error:
    sys.exit(str(error))
trees = ",\n".join(tree.model_dump_json() for tree in weights.trees)
text = f'{{"thresholds": {json.dumps(weights.thresholds)}, "trees": [\n{trees}\n]}}\n'
WEIGHTS_FILE.write_bytes(text.encode())
print(weights.thresholds)
