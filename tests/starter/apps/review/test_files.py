import gzip
import io
import json
import os
import shutil
import subprocess
import sys
import unittest
from contextlib import redirect_stdout
from html.parser import HTMLParser
from unittest import mock

from ablations.cli import main as lab
from starter import Finder
from starter.journal.entries import PICKED
from tests.browser import browser_page, needs_browser
from tests.shared import ROOT
from tests.starter.apps.review.journals import GLASS, MUG, TIN, ReviewTest, clicked, failed, found, said, talk

MARKUP = '</style></bdi><script>alert(1)</script><img src=x onerror="alert(1)"> mug'
HOSTILE = [MARKUP, "\x1b[2J\x1b]0;owned\x07 \x9b2J hat", "\u202eknip \u2066belt", "\ud800 sock\0", "w" * 5000]
OPTIONS = ("--html", "--clicks", "--labels")


def hostile():
    turns = [(said(text, 0, asked=text), said(text, message=f"{text}?"), clicked(text, MUG)) for text in HOSTILE]
    return [entry for turn in turns for entry in talk(*turn, times=5)] + talk(clicked("mug", "\ud800"))


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.texts.append(data)


class TextStaysTextTest(ReviewTest):
    def page(self):
        path = self.folder / "review.html"
        self.findings(hostile(), "--html", path)
        return path

    def test_in_the_terminal(self):
        status, output, _ = self.review(self.journal(hostile()))
        self.assertEqual(status, 0)
        self.assertIn("knip belt", output)
        self.assertTrue(output.replace("\n", "").isprintable())

    def test_in_the_page(self):
        markup = self.page().read_text(encoding="utf-8")
        page = Page(markup)
        self.assertIn(MARKUP, page.texts)
        self.assertEqual((page.tags & {"script", "img", "link"}, page.attributes & {"src", "href"}), (set(), set()))
        self.assertTrue(markup.replace("\n", "").isprintable())
        self.assertIn("default-src 'none'", markup)

    @needs_browser
    def test_the_page_fits_a_phone_and_draws_its_charts(self):
        with browser_page(viewport={"width": 320, "height": 640}) as page:
            page.goto(self.page().as_uri())
            self.assertEqual(page.evaluate("document.documentElement.scrollWidth"), 320)
            self.assertGreater(page.locator(".days i").first.bounding_box()["height"], 100)
            self.assertGreater(page.locator(".bar i").first.bounding_box()["width"], 100)

    def test_in_the_clicks(self):
        cells = {
            "=1+1": "'=1+1",
            "+mug": "'+mug",
            "-20 bag": "'-20 bag",
            "@sum(a1)": "'@sum(a1)",
            "\t\r=2": "'=2",
            "\u200b=3": "'=3",
            '8" mug,\r\n=blue': '8" mug, =blue',
            "mug;=4": "mug;=4",
            "tasse à café": "tasse à café",
        }
        rows = self.table("--clicks", [entry for text in cells for entry in talk(clicked(text, MUG))])
        self.assertCountEqual(rows, [["query", "id", "count"], *([cell, MUG, "1"] for cell in cells.values())])
        self.assertIn('"mug;=4"', self.written.read_text(encoding="utf-8"))

    def test_an_id_that_is_a_formula(self):
        self.catalog = self.folder / "shop.csv"
        self.catalog.write_text("id,name,price\n=a1,Tin mug,5\nb,Hat,5\n", encoding="utf-8")
        entries = talk(*found("mug", "=a1"), times=5)
        self.assertEqual(self.table("--clicks", entries)[1], ["mug", "'=a1", "5"])
        self.assertEqual(self.table("--labels", entries)[1], ["mug", "'=a1", "3"])
        self.assertRegex(judged(self.catalog, self.written), r"whittle +1\.000")


def judged(catalog, labels):
    with redirect_stdout(io.StringIO()) as output:
        status = lab(["judge", str(catalog), str(labels), "--peers", "none"])
    return output.getvalue() if status == 0 else f"status {status}"


class LabelsTest(ReviewTest):
    def test_grades_follow_the_corrected_clicks(self):
        entries = talk(*found("mugs", GLASS, 9), times=5) + talk(*found("Mug", MUG), times=4)
        entries += talk(*found("a mug", TIN), times=2) + talk(*found("mug", "bridle-belt", 10))
        entries += talk(*found("glass", GLASS), times=4) + talk(said("glass"), times=9)
        rows = self.table("--labels", entries)
        self.assertEqual(rows, [["query", "id", "grade"], ["mugs", GLASS, "3"], ["mugs", MUG, "2"], ["mugs", TIN, "1"]])

    def test_the_judge_reads_each_query_as_it_was_meant(self):
        texts = ["=glass mug", "-clearview mug", '@clearview "glass",\nmug', "<b>clearview</b>", "+clearview; =glass"]
        rows = self.table("--labels", [entry for text in texts for entry in talk(*found(text, GLASS), times=5)])
        self.assertEqual(len(rows), 1 + len(texts))
        self.assertRegex(judged(self.catalog, self.written), r"whittle +1\.000")

    def test_no_query_stops_the_judge(self):
        texts = ["null", "-", "[1]", '{"a": 1}', "#REF!", "<br>", "mug &amp;amp; cup", "<b>mug</b>", "mug"]
        entries = [entry for text in texts for entry in talk(*found(text, GLASS), times=5)]
        self.assertIn(["'null", GLASS, "3"], self.table("--labels", entries + hostile()))
        self.assertIn("nDCG@10", judged(self.catalog, self.written))


class SameResultTest(ReviewTest):
    def options(self):
        return [f"{option}={self.folder / option[2:]}" for option in OPTIONS]

    def files(self):
        return [(self.folder / option[2:]).read_bytes() for option in OPTIONS]

    def results(self, *journals):
        return self.review(*journals, *self.options()), self.files()

    def others(self):
        return talk(failed("noggin"), said("mug", asked="color"), *found("blue mug", MUG, 3), times=5)

    def test_repeats_change_nothing(self):
        turn, click = said("blue mug", asked="price", answer=PICKED), clicked("blue mug", GLASS, 2)
        others, start = self.others(), (failed("noggin"), turn, click)
        once = self.results(self.journal(others + talk(*start)))
        elsewhere = [clicked(f"hat {n}", GLASS, n + 1) for n in range(10_000)]
        for repeats in [click] * 10_000, [turn, click] * 10_000, start * 10_000, elsewhere:
            self.assertEqual(self.results(self.journal(others + talk(*start, *repeats))), once)

    def test_the_settings_may_name_the_clicks_file_before_it_exists(self):
        settings = self.folder / "shop.json"
        settings.write_text('{"clicks": "clicks.csv"}', encoding="utf-8")
        self.findings(talk(*found("mug", TIN)), "--config", settings, "--clicks", self.folder / "clicks.csv")
        self.assertEqual(Finder(self.catalog, config=settings).start().say("mugs").products[0].id, TIN)

    def test_rotating_and_copying_the_files_changes_nothing(self):
        entries = self.others()
        whole = self.results(self.journal(entries))
        old, new = self.journal(entries[:8], "journal.1"), self.journal(entries[8:], "journal")
        packed = self.folder / "journal.1.gz"
        packed.write_bytes(gzip.compress(old.read_bytes()))
        for journals in [new, old], [old, new, new], [new, packed, old]:
            self.assertEqual(self.results(*journals), whole)

    def test_the_hash_seed_changes_nothing(self):
        journal = self.journal(self.others() + hostile() + talk(failed("red tent under 5"), failed("boots size 15")))
        results = []
        for seed in "1", "2":
            command = [sys.executable, "-m", "starter", "review", self.catalog, journal, "--json", *self.options()]
            environment = os.environ | {"PYTHONHASHSEED": seed}
            done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=True)
            results.append((done.stdout, done.stderr, self.files()))
        self.assertEqual(*results)


class WritingTest(ReviewTest):
    def setUp(self):
        super().setUp()
        self.catalog = shutil.copy(self.catalog, self.folder / "shop.csv")
        self.path = self.journal(talk(*found("mug", MUG)))
        self.clicks = self.folder / "clicks.csv"

    def assert_refused(self, cause, *words):
        status, output, errors = self.review(*words)
        self.assertEqual((status, output, errors.count("\n")), (2, "", 1), errors)
        self.assertIn(cause, errors)

    def test_no_input_is_written_over(self):
        settings, sales, rotated = self.folder / "shop.json", self.folder / "sales.csv", self.folder / "journal.1"
        settings.write_text(json.dumps({"sales": sales.name}), encoding="utf-8")
        shutil.copy(self.path, rotated)
        os.link(self.catalog, self.folder / "link")
        for path in self.catalog, self.folder / "link", self.path, rotated, settings, sales:
            for option in OPTIONS:
                self.assert_refused("would write over", self.path, "--config", settings, option, path)
        with mock.patch.dict(os.environ, WHITTLE_CONFIG=str(settings)):
            self.assert_refused("the settings", self.path, "--html", settings)
        self.assert_refused("the file of --html", self.path, "--html", self.clicks, "--clicks", self.clicks)

    def test_mistakes(self):
        self.assert_refused("not a journal", self.catalog)
        self.assert_refused("--top", self.path, "--top", 0)
        self.assert_refused("ordinary file", self.path, "--html", self.folder)
        self.assert_refused("no such folder", self.path, "--html", self.folder / "absent" / "review.html")

    def test_no_clicks_leave_a_good_file_alone(self):
        empty = self.journal([], "empty.jsonl")
        self.assertIn("has no rows", self.review(empty, "--clicks", self.clicks)[2])
        self.assertEqual(self.clicks.read_bytes(), b"query,id,count\n")
        self.review(self.path, "--clicks", self.clicks)
        status, output, errors = self.review(empty, "--clicks", self.clicks, "--html", self.folder / "review.html")
        self.assertEqual((status, "no conversation" in output, "left as it was" in errors), (0, True, True))
        self.assertEqual(self.clicks.read_text(encoding="utf-8"), f"query,id,count\nmug,{MUG},1\n")

    def test_a_full_disk_leaves_the_earlier_file_and_no_draft(self):
        self.clicks.write_text("earlier", encoding="utf-8")
        before = set(self.folder.iterdir())
        with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
            self.assert_refused("No space", self.path, "--clicks", self.clicks)
        self.assertEqual((self.clicks.read_text(encoding="utf-8"), set(self.folder.iterdir())), ("earlier", before))

    @unittest.skipIf(os.name == "nt", "Windows has no such permissions")
    def test_a_file_keeps_its_permissions(self):
        self.clicks.touch(0o640)
        self.review(self.path, "--clicks", self.clicks)
        self.assertEqual((self.clicks.stat().st_mode & 0o777, self.clicks.stat().st_size > 0), (0o640, True))

    def test_damage_is_reported(self):
        with self.path.open("a", encoding="utf-8") as file:
            file.write('{"version":1,"ev')
        status, output, errors = self.review(self.path)
        self.assertEqual((status, errors), (0, ""))
        self.assertIn(f"Damaged lines skipped: 1.\n{self.path}:3: it is cut short", output)
