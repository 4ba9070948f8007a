"""The loop of docs/shops.md, in a browser: search, click, review, learn, and a better first result."""

import argparse
import json
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from starter.apps.commands import serve
from starter.apps.options import DEMO_SHOP
from tests.shared import ROOT

from ...live_case import rename_into_place, wait_until
from ...served import WHITTLE
from .case import PageCase, button, expect, say, titles

GUIDE = (ROOT / "docs" / "shops.md").read_text(encoding="utf-8")
REQUEST = "warm boots"


class LoopTest(PageCase):
    def setUp(self):
        super().setUp()
        self.folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        shutil.copy(DEMO_SHOP, self.folder / "products_export.csv")
        (self.folder / "shop.json").write_text('{"currency": "USD"}', encoding="utf-8")

    def from_the_guide(self, action):
        """The arguments of its command, with the files in this test's folder."""
        (command,) = re.findall(rf"^ +whittle {action} (.*journal\.jsonl.*)$", GUIDE, re.MULTILINE)
        return [word if word.startswith("-") else str(self.folder / word) for word in shlex.split(command)]

    def test_a_shop_learns_what_its_shoppers_choose(self):
        parser = argparse.ArgumentParser()
        serve.add_arguments(parser)
        application = serve.application_from(parser.parse_args(self.from_the_guide("serve")))
        self.stack.callback(application._source.close)
        url = self.serve(application)

        for _ in range(2):
            page = self.open(url)
            say(page, REQUEST)
            wanted = titles(page).nth(3).inner_text()
            with page.expect_response("**/api/click"):
                button(page, wanted).click()

        subprocess.run([*WHITTLE, "review", *self.from_the_guide("review")], cwd=ROOT, check=True, capture_output=True)
        review = self.visit((self.folder / "review.html").as_uri())
        expect(review.get_by_text(REQUEST).first).to_be_visible()

        untaught = application._finder()
        rename_into_place(self.folder / "shop.json", json.dumps({"currency": "USD", "clicks": "clicks.csv"}))
        wait_until(lambda: application._finder() is not untaught)
        page = self.open(url)
        say(page, "Boots, warm please")
        expect(titles(page).first).to_have_text(wanted)
        page.locator(".card").first.get_by_role("button", name=re.compile("^Why")).click()
        expect(page.locator("#verdict")).to_contain_text("Other shoppers chose it")
