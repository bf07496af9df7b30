"""DSH's own web UI in Chromium."""

import json

from playwright.sync_api import expect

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
PATIENCE_MS = 90_000


def supply_picker(dsh):
    """The 0.2.1 wheel lacks one package that its UI needs, so the older DSH lends its copy."""
    source = (LEGACY_TOOLS.parent / _PICKER / "lib" / "index.js").read_text("utf-8")
    picker, preload = dsh.home / "picker.mjs", dsh.home / "preload.cjs"
    picker.write_text(source.replace("@deepseek-ai/cordis", _CORDIS), "utf-8")
    preload.write_text(_PRELOAD.format(name=json.dumps(_PICKER), url=json.dumps(picker.as_uri())))
    dsh.env["NODE_OPTIONS"] = f"--require {json.dumps(str(preload))}"


class Ui:
    """One tab, on a DSH whose workspace is the project."""

    def __init__(self, browser, web, **options):
        self.page = browser.new_page(viewport={"width": 1100, "height": 760}, **options)
        self.page.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(web.url)
        self.dock = self.page.locator(".lookup-dock")
        self.composer = self.page.locator("[contenteditable=true], textarea").last

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def pass_greeting(self):
        self.button("Continue").click()

    def new_session(self):
        self.button("New session").last.click()
        expect(self.page.get_by_role("tab", name="Chat")).to_be_hidden()

    def type(self, line):
        """The space closes the menu that a bare command opens."""
        self.composer.click()
        self.page.keyboard.insert_text(f"{line} ")
        self.page.keyboard.press("Enter")
        expect(self.composer).not_to_contain_text(line)

    def row(self, text):
        """A command's row in Chat that is in sight without opening a fold."""
        rows = self.page.locator("[data-variant=others][data-state]")
        return rows.filter(has_text=text, visible=True)

    def said(self, text):
        return self.page.get_by_text(text, exact=True).filter(visible=True)

    def setting(self, key):
        return self.page.locator(f"[data-setting={key}]")

    def enter(self, key, value):
        box = self.setting(key).get_by_role("textbox")
        box.fill(value)
        box.press("Enter")
