"""A headless Chromium for the tests of pages. They skip, with the reason, where there is none."""

import importlib.util
import shutil
import unittest
from contextlib import contextmanager

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
MISSING = (
    "playwright is not installed"
    if importlib.util.find_spec("playwright") is None
    else ("" if CHROMIUM else "there is no chromium on PATH")
)

needs_browser = unittest.skipIf(MISSING, MISSING)


@contextmanager
def browser_page(**options):
    """A playwright page. `options` are those of a browser context, such as `viewport` or `offline`.

    An uncaught error in the page's scripts fails the test.
    """
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=CHROMIUM) as browser:
        page = browser.new_page(**options)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        if errors:
            raise AssertionError(f"the page's script failed: {errors[0]}")
