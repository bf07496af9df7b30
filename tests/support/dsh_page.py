"""DSH's own web UI in Chromium."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from .browser import chromium
from .paths import LEGACY_TOOLS

_PICKER = "@deepseek-ai/dsh-host-directory-picker"
_CORDIS = "file:///snapshot/node/node_modules/@deepseek-ai/cordis/lib/index.js"
# pnpm inherits the option, on a Node that has no registerHooks.
_PRELOAD = """
require('node:module').registerHooks?.({{
  resolve: (name, context, next) =>
    name === {name} ? {{ url: {url}, format: 'module', shortCircuit: true }} : next(name, context),
}})
"""
PATIENCE_MS = 60_000


def supply_picker(dsh):
    """The 0.2.1 wheel lacks one package that its UI needs, so the older DSH lends its copy."""
    source = (LEGACY_TOOLS.parent / _PICKER / "lib" / "index.js").read_text("utf-8")
    picker, preload = dsh.home / "picker.mjs", dsh.home / "preload.cjs"
    picker.write_text(source.replace("@deepseek-ai/cordis", _CORDIS), "utf-8")
    preload.write_text(_PRELOAD.format(name=json.dumps(_PICKER), url=json.dumps(picker.as_uri())))
    dsh.env["NODE_OPTIONS"] = f"--require {json.dumps(str(preload))}"


@contextmanager
def open_page(web, **options):
    """With the project as its workspace, and past the greeting."""
    web.rpc("workspace/create", request={"path": str(web.project)})
    expect.set_options(timeout=PATIENCE_MS)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1100, "height": 720}, **options)
        page.set_default_timeout(PATIENCE_MS)
        page.goto(web.url)
        yield page
