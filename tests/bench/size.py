"""How much there is to read: the product's source that is not generated, and its manual."""

import re
import subprocess

from ..support.paths import ROOT


def measure(_folder):
    names = subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines()
    source = [
        (ROOT / name).read_bytes()
        for name in names
        if re.search(r"\.(py|m?js|ts|j2|css|html)$", name)
        and not re.search(r"^(dist_bundle|tests)/|spec_data\.py$", name)
    ]
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    yield "Lines of source", sum(len(each.splitlines()) for each in source), 33_000
    yield "Files of source", len(source), 350
    yield "Words of manual", sum(len(page.read_bytes().split()) for page in pages), 16_000
