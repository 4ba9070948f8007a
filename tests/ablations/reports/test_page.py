"""The report as a reader sees it: why candidates fell, and that nothing is cut off at any width."""

import json
import re
import tempfile
import unittest
from contextlib import ExitStack
from pathlib import Path

from evaluator.customers import SCRIPTED
from evaluator.files import write_rows
from evaluator.replay import replay_session
from evaluator.sessions import Session
from tests.ablations.lab import LabTest
from tests.browser import browser_page, needs_browser
from tests.starter.toys import FolderTest, listing

WISH = "a brim that keeps the rain off on long walks over the hills, and folds flat into a coat pocket"
TITLE = "Weatherproof walking hat with a wide brim and a chin strap, for men and women, in several colours, number"
ROWS = [listing(f"P{n}", [f"{WISH} {n}"], ratings=9 - n, title=f"{TITLE} {n}") for n in range(3)]
DATASET = "sessions_drawn_in_proportion_to_their_rating_counts_for_the_winter_catalog.jsonl"
SESSIONS = re.compile(r'(?<=type="application/json">).*?(?=</script>)')

# The text and marks that leave the window, their chart or their cell, or that are hidden or too small to read.
CUT_OFF = """() => [...document.querySelectorAll("main *")].filter((node) => {
    const box = node.getBoundingClientRect();
    if (!box.width || node.closest("select, details:not([open]) table")) return false;
    const frame = (node.parentElement.closest(".chart") ?? document.body).getBoundingClientRect();
    const style = getComputedStyle(node);
    const isBounded = style.overflowX !== "visible" || node.matches("td, th");
    const size = parseFloat(style.fontSize) * (node.getScreenCTM?.().a ?? 1);
    const overflows = isBounded && node.scrollWidth > node.clientWidth + 1;
    return box.left < frame.left - 1 || box.right > frame.right + 1 || overflows || size < 11;
}).map((node) => node.outerHTML.slice(0, 100))"""


def product(name, probability, *factors):
    """Each factor is (turn, kind, value)."""
    rows = [{"turn": turn, "kind": kind, "evidence": "in wool", "value": value} for turn, kind, value in factors]
    return {"parent_asin": name, "title": name, "probability": probability, "prior": 0.1, "factors": rows}


def believing(*candidates, **more):
    return {"customer": "unscripted", "candidates": list(candidates), **more}


@needs_browser
class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        stack = ExitStack()
        cls.addClassCleanup(stack.close)
        cls.folder = folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sessions = [
            {"sample_id": name, "scenario_type": "browsing", "ground_truth": {"parent_asin": name}}
            for name in ("P2", "P0")
        ]
        write_rows(folder / "catalog.jsonl", ROWS)
        write_rows(folder / DATASET, sessions)
        data = "--catalog", folder / "catalog.jsonl", "--dataset", folder / DATASET, "--snapshots", folder
        outputs = "--output", folder / "report.html", "--chart", folder / "chart.svg"
        LabTest().output("report", *data, *outputs, "--workers", 1)
        cls.html = (folder / "report.html").read_text(encoding="utf-8")
        cls.page = stack.enter_context(browser_page(offline=True))

    def open(self, html, width=1280):
        path = self.folder / "opened.html"
        path.write_text(html, encoding="utf-8")
        self.page.set_viewport_size({"width": width, "height": 800})
        self.page.goto(path.as_uri())
        self.page.click("#next")

    def explore(self, first, second):
        """Open the second turn of a session with these explanations. The first turn showed P0."""
        session = json.loads(SESSIONS.search(self.html)[0])[0]
        for turn, explanation in zip(session["turns"], (first, second), strict=True):
            turn["explanation"] = explanation
        self.open(SESSIONS.sub(lambda _: json.dumps([session]), self.html))

    def notes(self, part):
        """For each product in a part of the explorer, where it fell from and why."""
        products = self.page.locator(f"#{part} summary").all()
        return [summary.locator(".from, .why").all_inner_texts() for summary in products]

    def test_a_former_leader_still_listed_says_why_it_fell_and_from_where(self):
        self.explore(
            believing(product("A", 0.6), product("B", 0.3), product("C", 0.1)),
            believing(
                product("B", 0.8, (1, "elimination", 1), (2, "words", 40)),
                product("A", 0.105, (1, "elimination", 0.5), (2, "words", 5)),
                product("C", 0.095, (1, "elimination", 1), (2, "words", 14)),
            ),
        )
        reasons = ["“in wool” fits the leader 8 times better", "Shown on turn 1, and the customer kept talking"]
        self.assertEqual(self.notes("belief"), [[], ["Fell from 1st (60.0%) to 2nd", *reasons], []])

    def test_a_leader_that_still_leads_is_compared_with_the_one_that_gained(self):
        self.explore(
            believing(product("A", 0.9), product("B", 0.1)),
            believing(product("A", 0.6, (2, "words", 1)), product("B", 0.4, (2, "words", 6))),
        )
        expected = ["Still 1st, but fell from 90.0%", "“in wool” fits the 2nd candidate 6 times better"]
        self.assertEqual(self.notes("belief"), [expected, []])

    def test_a_newcomer_to_the_list_can_have_lost_ground_too(self):
        before = [product("A", 0.5), product("B", 0.3), product("C", 0.2)]
        self.explore(
            believing(*before[:2]),
            believing(
                product("A", 0.95, (2, "words", 8)),
                product("C", 0.05, (2, "words", 1)),
                before=before,
                displaced=[product("B", 0, (2, "positive", 0))],
            ),
        )
        self.assertEqual(self.notes("belief")[1][0], "Now 2nd, but fell from 3rd (20.0%)")
        ruled_out = "“in wool” rules it out: its buyer would have said something else"
        self.assertEqual(self.notes("fallen"), [["Fell from 2nd (30.0%)", ruled_out]])

    def test_a_fall_with_no_new_factor_to_blame_still_has_a_reason(self):
        self.explore(
            believing(product("A", 0.7), product("P0", 0.2), product("B", 0.1), customer="scripted"),
            believing(product("B", 0.9, (2, "words", 1)), product("A", 0.1, (2, "words", 1))),
        )
        self.assertIn("left the script", self.notes("belief")[1][1])
        unmentioned = ["Fell from 2nd (20.0%)", "Shown on turn 1, and the customer kept talking"]
        self.assertEqual(self.notes("fallen"), [unmentioned])

    def test_explanations_of_any_shape(self):
        bare = {"candidates": [{"parent_asin": 7, "probability": 1}], "fallen": [product("A", 0)]}
        broken = {"candidates": [None, {"parent_asin": "A", "probability": 0.1, "factors": [None, 3]}], "before": 1}
        cases = [
            (None, "no explanation"),
            ("explain failed: KeyError", "KeyError"),
            ([1, 2], "[1,2]"),
            ({"candidates": {"A": 1}, "fallen": None, "questions": [{"attribute": "size"}]}, '{"A":1}'),
            (bare, "100.0%"),
            (broken, "10.0%"),
        ]
        for explanation, expected in cases:
            with self.subTest(explanation):
                self.explore(believing(product("A", 1)), explanation)
                self.assertIn(expected, self.page.inner_text("#belief"))
                self.assertNotRegex(self.page.inner_text("#explorer"), "undefined|NaN")
        self.explore(None, bare)
        self.assertEqual(self.page.locator("#fallen .title").all_inner_texts(), ["A"])

    def test_a_reason_leads_with_the_constraint_and_is_whole(self):
        self.open(self.html, 320)
        reason = self.page.locator("#fallen .why").last
        self.assertTrue(reason.evaluate("node => node.scrollWidth <= node.clientWidth"))
        self.assertTrue(reason.inner_text().startswith(f"“{WISH} 2"), reason.inner_text())

    def test_nothing_is_cut_off_at_any_width(self):
        for width in (1280, 820, 390, 320):
            with self.subTest(width):
                self.open(self.html, width)
                self.page.locator("#fallen summary").last.click()
                self.assertEqual(self.page.evaluate(CUT_OFF), [])
                self.assertLessEqual(self.page.evaluate("document.documentElement.scrollWidth"), width)

    def test_tables_keep_their_columns_if_they_fit_and_else_name_each_figure(self):
        self.open(self.html)
        self.assertEqual(self.page.locator("th:not(:visible)").count(), 0)
        self.page.set_viewport_size({"width": 390, "height": 800})
        self.page.wait_for_selector("#ablations .stacked", timeout=5000)
        figure = self.page.locator("#ablations td.number").first
        self.assertEqual(figure.evaluate("node => getComputedStyle(node, '::before').content"), '"Score"')

    def test_the_turns_chart_gives_its_figures_without_a_pointer(self):
        self.open(self.html, 320)
        self.assertIn("Turn 2: 50.0%", self.page.inner_text("#scores"))

    def test_the_image_holds_its_text_in_light_and_dark(self):
        self.addCleanup(self.page.emulate_media, color_scheme="light")
        self.page.goto((self.folder / "chart.svg").as_uri())
        papers = set()
        for scheme in ("light", "dark"):
            self.page.emulate_media(color_scheme=scheme)
            papers.add(self.page.locator(".paper").evaluate("node => getComputedStyle(node).fill"))
        self.assertEqual(len(papers), 2)
        ends = self.page.locator("text").evaluate_all("nodes => nodes.map((n) => n.getBoundingClientRect().right)")
        self.assertLessEqual(max(ends), int(self.page.get_attribute("svg", "width")))


class FormerLeadersTest(FolderTest):
    def test_the_explanation_accounts_for_every_former_leader(self):
        rows = [listing(f"P{n}", [f"Feature {n}"], ratings=30 - n) for n in range(25)]
        agent, catalog = self.agent_and_catalog(rows)
        first, second = replay_session(agent, Session("s", "browsing", "P15"), catalog, SCRIPTED).explanations
        self.assertEqual((first["before"], first["displaced"]), ([], []))
        for earlier, former in zip(first["candidates"], second["before"][:10], strict=True):
            self.assertEqual(former["parent_asin"], earlier["parent_asin"])
            self.assertAlmostEqual(former["probability"], earlier["probability"])
        lists = [second[key] for key in ("candidates", "fallen", "displaced")]
        self.assertEqual([len(products) for products in lists], [1, 10, 9])
        described = [row["parent_asin"] for products in lists for row in products]
        self.assertCountEqual(described, [row["parent_asin"] for row in second["before"]])
