"""A real Chromium, and `ai-look-up live` for it to look at."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from itertools import product

from playwright.sync_api import sync_playwright


@contextmanager
def chromium():
    """The one on PATH or in $CHROMIUM. Failing that, Playwright's own."""
    path = shutil.which(os.environ.get("CHROMIUM", "chromium")) or shutil.which("google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def live_url(user, port=0):
    command = [user.cli_program, "live", "--port", str(port)]
    server = user.server = subprocess.Popen(
        command, env=user.env, stdout=subprocess.PIPE, encoding="utf-8"
    )
    try:
        yield re.search(r"http://\S+", server.stdout.readline())[0]
    finally:
        server.kill()
        server.communicate()


HOSTILE = "echo '</script><script>window.hacked=1</script><img src=x onerror=hacked=1>' \x1b[2J"
_CONTRASTS = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number)
  const linear = (v) => (v <= 10 ? v / 3294 : ((v / 255 + 0.055) / 1.055) ** 2.4)
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05
  const behind = (node) => {
    const colour = channels(getComputedStyle(node).backgroundColor)
    return colour[3] === 0 ? behind(node.parentElement) : colour
  }
  return [...document.querySelectorAll('h2, .about, .badge, .outcome, dt, samp')].map((node) => {
    const pair = [light(channels(getComputedStyle(node).color)), light(behind(node))]
    return Math.max(...pair) / Math.min(...pair)
  })
}"""


def assert_readable(page):
    """Wide and narrow, light and dark: nothing sticks out, titles have room, text stands out."""
    backgrounds = set()
    for width, scheme in product((1200, 360), ("light", "dark")):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert min(title.bounding_box()["width"] for title in page.locator("h2").all()) >= 250
        assert min(page.evaluate(_CONTRASTS)) >= 4.5
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2
    assert not re.search(r"undefined|NaN|\{\w+\}|\bnull\b", page.locator("body").inner_text())
