"""The bundle and Python change the same files, each from processes of its own."""

import json
import subprocess

from ai_look_up.engine.signals.activity import number_of
from ai_look_up.storage.projects import keep_dismissal, read_dismissals

from ..support.paths import ROOT, program

KEEP = """
const { keepDismissal } = await import(process.argv[1])
console.log('ready')
for (const [number, it] of JSON.parse(process.argv[3])) keepDismissal(process.argv[2], number, it)
"""


def test_neither_loses_a_dismissal_of_the_other(home):
    def numbered(keys):
        return [(number_of([it]), {"keys": [it], "evidence": "", "scope": ""}) for it in keys]

    module = (ROOT / "dist_bundle" / "storage" / "projects.js").as_uri()
    arguments = [KEEP, module, str(home), json.dumps(numbered(range(1, 91)))]
    command = [program("node"), "--input-type=module", "-e", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as node:
        node.stdout.readline()
        for number, dismissal in numbered(range(91, 181)):
            keep_dismissal(str(home), number, dismissal)
    kept = read_dismissals(str(home))["dismissals"]
    assert sorted(each["keys"][0] for each in kept) == list(range(1, 181))
