"""A real Chromium, and `ai-look-up live` for it to look at."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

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
def live_url(user):
    server = subprocess.Popen(
        [user.cli_program, "live"], env=user.env, stdout=subprocess.PIPE, text=True
    )
    try:
        yield re.search(r"http://\S+", server.stdout.readline())[0]
    finally:
        server.kill()
        server.communicate()
