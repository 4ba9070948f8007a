import re
from xml.etree import ElementTree

from ablations.reports.results import with_tables
from ablations.reports.tables import Table
from evaluator.files import write_rows
from evaluator.synthetic import draw_sessions, generate_products, target_weights
from tests.ablations.lab import LabTest
from tests.browser import browser_page, needs_browser
from tests.shared import ROOT
from tests.starter.toys import listing

MARKUP = "</script><img src=x onerror=document.title=1><!--<script> $style"
ROWS = [listing(f"P{n}", [f"{MARKUP} {n}"], ratings=9 - n, title=f"{MARKUP} hat {n}") for n in range(3)]


class ReportTest(LabTest):
    def report(self, *options):
        session = {"sample_id": MARKUP, "scenario_type": "browsing", "ground_truth": {"parent_asin": "P2"}}
        data = "--catalog", self.write(ROWS), "--dataset", self.write([session], "a&b.jsonl")
        page = self.folder / "report.html"
        self.output("report", *data, "--snapshots", self.folder, "--output", page, *options)
        return page

    def test_the_page_repeats_keeps_text_as_text_and_holds_the_chart(self):
        chart = self.folder / "chart.svg"
        html = self.report("--workers", 1, "--chart", chart).read_text(encoding="utf-8")
        self.assertEqual(self.report("--workers", 2).read_text(encoding="utf-8"), html)
        self.assertNotIn("<img", html)
        self.assertIn("Always shows its best ten", html)
        self.assertIn("Always shows its best ten", list(ElementTree.parse(chart).getroot().itertext()))

    @needs_browser
    def test_stepping_through_a_session_in_a_browser(self):
        path, requests = self.report(), []
        with browser_page(offline=True, viewport={"width": 390, "height": 800}) as page:
            page.on("request", lambda request: requests.append(request.url))
            page.goto(path.as_uri())
            self.assertEqual(page.inner_text("#position"), "Turn 1 of 2")
            self.assertEqual(page.locator("#belief summary .number").all_inner_texts(), ["37.0%", "33.3%", "29.6%"])
            self.assertRegex(page.inner_text("#questions"), r"other \(asked\)\s+0\.98\d\d")
            self.assertTrue(page.is_disabled("#previous"))

            page.click("#next")
            self.assertEqual(page.locator("#belief .title").all_text_contents(), [ROWS[2]["title"]])
            shown, silent = page.locator("#fallen .why").all_text_contents()
            self.assertEqual(shown, "Shown on turn 1, and the customer kept talking")
            self.assertRegex(silent, f"^“{re.escape(MARKUP)} 2.*” rules it out")
            self.assertIn("Found at rank 1", page.inner_text("#dialogue"))
            self.assertTrue(page.is_disabled("#next"))

            page.click("#previous")
            self.assertEqual(page.locator("#dialogue li").count(), 1)
            page.select_option("#session", index=2)
            self.assertIn("unscripted", page.inner_text("#speaker"))
            self.assertEqual((page.locator(".chart").count(), page.locator("img").count()), (4, 0))
            self.assertLessEqual(page.evaluate("document.documentElement.scrollWidth"), 390)
        self.assertEqual(requests, [path.as_uri()])


class ResultsTest(LabTest):
    def setUp(self):
        super().setUp()
        for stem in ("standin", "listings"):
            write_rows(catalog := self.folder / f"{stem}.jsonl.gz", generate_products(20, categories=2))
            for kind in ("popular", "weighted", "uniform"):
                write_rows(self.folder / f"{stem}_{kind}.jsonl", draw_sessions(target_weights(catalog), 5))
        self.page = self.folder / "results.md"
        self.results = "results", self.folder, "--page", self.page, "--snapshots", ROOT / "snapshots", "--limit", 2

    def test_every_table_of_the_real_page_is_regenerated_and_its_prose_stays(self):
        def emptied(text):
            return re.sub(r"(<!-- table: \w+ -->\n).*?(<!-- end -->)", r"\1\2", text, flags=re.DOTALL)

        prose = emptied((ROOT / "docs" / "results.md").read_text(encoding="utf-8"))
        self.assertNotRegex(prose, r"(?m)^\|")
        self.page.write_text(prose, encoding="utf-8")
        self.output(*self.results)
        written = self.page.read_text(encoding="utf-8")
        self.assertEqual(emptied(written), prose)
        self.assertNotIn("-->\n<!-- end", written)
        for start in ("| v1.0 | 2 | 0.9", "| kit-bm25 | 2 |", "| no-card-source |", "| bound for any agent | 0.9"):
            self.assertIn(start, written)
        self.assertTrue((self.folder / "images" / "ablations.svg").is_file())

    def test_a_page_without_its_markers_is_refused(self):
        self.page.write_text("<!-- table: scripted -->\nProse.\n<!-- table: ablations -->\n<!-- end -->\n")
        self.assert_refused("needs the line <!-- table: scripted -->", *self.results)

    def test_cells_stay_text(self):
        page = with_tables("<!-- table: t -->\nold\n<!-- end -->", {"t": [Table("New.", [["a|b", "<c>"]])]})
        self.assertEqual(page, "<!-- table: t -->\n\nNew.\n\n| a\\|b | \\<c\\> |\n| --- | --: |\n\n<!-- end -->")
