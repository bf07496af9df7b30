"""A scripted agent spins in a real DSH, in a night that one command starts. No key is needed.

With a file name as its argument, it also saves a screenshot of the live page.
"""

import os
import shlex
import sys
import tempfile
import textwrap
from pathlib import Path

from .support.browser import chromium, live_url
from .support.dsh import Dsh
from .support.model import Reply, ScriptedModel, bash, call, notes, verdict
from .support.notices import Inbox

GOAL = "Make the report script run"
SPIN = "sh report.sh"
NIGHT = ["night", "--calls", "200", "--hours", "8", "--", "dsh", "--profile", "headless", GOAL]


def stuck_run(dsh, model):
    (dsh.project / "report.sh").write_text("cat data/sales.csv\n")
    model.script(bash("ls"), call("read", file_path="report.sh"), *(bash(SPIN) for _ in range(30)))
    reason = "It reruns a script whose input file is missing."
    model.verdicts += [verdict(reason=reason)] * 3
    dsh.env["PATH"] += os.pathsep + str(Path(dsh.program).parent)
    done = dsh.cli(*NIGHT, status=3)
    model.scripts[""].clear()
    return done


def healthy_run(dsh, model):
    for word in ("Install", "Usage", "Options", "Licence"):
        model.script(call("write", file_path=f"{word}.md", content=word), bash("cat *.md"))
    model.script(bash("cat CHANGES.md"), Reply(reasoning="All four pages are written."))
    dsh.headless("Write the manual")


def screenshot(dsh, file):
    with live_url(dsh) as url, chromium() as browser:
        page = browser.new_page(viewport={"width": 940, "height": 400}, device_scale_factor=1.5)
        page.goto(url)
        page.locator("article.urgent").wait_for()
        page.screenshot(path=file, full_page=True)


def main():
    with tempfile.TemporaryDirectory(prefix="demo") as folder, ScriptedModel() as model:
        dsh = Dsh(Path(folder), model).install()
        dsh.project = dsh.project.rename(Path(folder, "reports"))
        inbox = Inbox(Path(folder))
        dsh.configure(notify_command=inbox.command)
        print(f"$ ai-look-up {shlex.join(NIGHT)}\n\nThe agent runs `{SPIN}` again and again.")
        done = stuck_run(dsh, model)
        seen = 0
        for calls, request in enumerate(model.requests):
            for note in notes(request)[seen:]:
                print(f"\nAfter call {calls} the model is sent:")
                print(textwrap.indent(textwrap.fill(note, 90), "  "))
            seen = len(notes(request))
        print("\nThe brake stops it, and the user's phone gets:")
        print(textwrap.indent(inbox.first("brake")["message"], "  "))
        print(f"\nThe user sees, with exit status {done.returncode}:")
        print(textwrap.indent(done.stderr, "  "))
        if sys.argv[1:]:
            healthy_run(dsh, model)
            screenshot(dsh, sys.argv[1])


if __name__ == "__main__":
    main()
