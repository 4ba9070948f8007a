import json
from unittest import mock

from starter import Finder
from starter.journal.entries import DOES_NOT_MATTER, PICKED, SOMETHING_ELSE
from tests.starter.apps.review.journals import GLASS, MUG, ReviewTest, clicked, columns, failed, found, said, talk


class RequestsTest(ReviewTest):
    def test_the_overview_counts_a_conversation_on_its_first_day(self):
        entries = talk(said("mug", day="2030-01-30"), clicked("mug", MUG)) + talk(failed("tent"), failed("a kayak"))
        findings = self.findings(entries + talk(said("", message="hello")))
        names = "conversations", "with_a_request", "with_a_click", "with_nothing_found"
        self.assertEqual(columns([findings], *names), [(3, 2, 1, 1)])
        self.assertEqual(
            [tuple(day.values()) for day in findings["days"]], [("2030-01-30", 1, 1), ("2030-01-31", 2, 0)]
        )

    def test_spellings_are_one_request_under_the_commonest(self):
        entries = talk(said("Blue mugs"), times=2) + talk(said("a mug, blue"), said("blue mug"))
        rows = self.findings(entries)["commonest_requests"]
        self.assertEqual(columns(rows, "request", "conversations"), [("Blue mugs", 3)])

    def test_opposite_requests_stay_apart(self):
        texts = ["boots under 50", "boots over 50", "boots less than $50", "boots more than $50", "boots 50"]
        texts += ["leather boots", "boots no leather"]
        rows = self.findings(talk(*map(said, texts)))["commonest_requests"]
        self.assertCountEqual([row["request"] for row in rows], texts)

    def test_a_request_that_was_refined_and_then_clicked_is_no_failure(self):
        entries = talk(said("mug"), said("blue mug"), *found("blue mug under 30", MUG))
        entries += talk(said("scarf"), *found("glass mug", GLASS)) + talk(failed("tent"))
        findings = self.findings(entries)
        self.assertEqual(columns(findings["no_click"], "request", "no_click"), [("scarf", 1)])
        self.assertEqual(columns(findings["found_nothing"], "request", "found_nothing"), [("tent", 1)])

    def test_rejecting_every_product_is_not_finding_nothing(self):
        findings = self.findings(talk(said("mug", 1), said("mug", 0, move="reject", message="")))
        self.assertEqual(findings["found_nothing"], [])

    def test_with_too_many_requests_the_common_ones_are_still_exact(self):
        entries = [entry for n in range(300) for entry in talk(clicked(f"mug {n}", MUG))] + talk(said("hat"), times=99)
        with mock.patch("starter.apps.review.requests.MOST_SPELLINGS", 60):
            findings = self.findings(entries, "--top", 1)
            self.assertEqual(len(self.table("--clicks", entries)), 301)
        self.assertEqual(columns(findings["commonest_requests"], "request", "conversations"), [("hat", 99)])
        self.assertEqual((findings["conversations"], findings["omits_rare_requests"]), (399, True))

    def test_what_became_of_each_question(self):
        asking = said("mug", asked="color")
        entries = talk(asking, said("mug blue", answer=PICKED, asked="price"), times=5)
        entries += talk(asking, said("mug", 2, message="2", answer=SOMETHING_ELSE), times=4)
        entries += talk(asking, said("mug", message="any", answer=DOES_NOT_MATTER), times=3)
        entries += talk(asking, said("hat", asked="color"), times=2)
        entries += talk(asking, asking._replace(message="do you ship?"))
        rows = [tuple(row.values()) for row in self.findings(entries)["questions"]]
        self.assertEqual(rows, [("color", 15, 5, 4, 3, 2, 1), ("price", 5, 0, 0, 0, 0, 5)])

    def test_messages_that_changed_no_request(self):
        entries = talk(said("", message="Do you ship?"), said("mug"), said("mug", message="do you ship"))
        entries += talk(said("mug"), said("mug", message="Mug"), said("mug", message="more", start=10))
        entries += talk(said("mug"), said("mug", message="any", answer=DOES_NOT_MATTER), said("mug", message=""))
        self.assertEqual(self.findings(entries)["other_messages"], [{"message": "do you ship", "conversations": 1}])


class WordsTest(ReviewTest):
    def test_words_that_the_finder_understands_are_not_listed(self):
        texts = ["cheapest ladies boots under 90 dollars", "maroon sweatre", "wellies", "mug no zorb"]
        entries = talk(*map(said, texts)) + talk(failed("Cagoules"), failed("red cagoule"), times=2)
        words = self.findings(entries)["unexplained_words"]
        self.assertEqual(columns(words, "word", "conversations", "synonym"), [("cagoules", 2, None)])

    def test_pasting_the_synonyms_makes_the_words_find_the_products(self):
        wanted = {"brolly": "gale-umbrella", "gumboots": "puddle-rain-boot", "fanny pack": "odile-crossbody-bag"}
        entries = talk(failed("black brolly"), *found("black umbrella", wanted["brolly"]), times=2)
        entries += talk(failed("gumboots"), *found("rain boots", wanted["gumboots"]), times=2)
        entries += talk(failed("fanny pack"), *found("crossbody bag", wanted["fanny pack"]), times=2)
        settings = self.folder / "shop.json"
        settings.write_text('{"synonyms": [["titfer", "hat"]]}', encoding="utf-8")
        output = self.review(self.journal(entries), "--config", settings)[1]
        snippet = output[output.index('"synonyms": [') : output.index("\n]") + 2]
        settings.write_text(f"{{{snippet}}}", encoding="utf-8")
        before, after = Finder(self.catalog), Finder(self.catalog, config=settings)
        for words, product in wanted.items():
            reply = after.start().say(words)
            self.assertEqual((before.start().say(words).total, reply.total, reply.products[0].id), (0, 1, product))
        self.assertIn(["titfer", "hat"], json.loads(f"{{{snippet}}}")["synonyms"])
        self.assertEqual(self.findings(entries, "--config", settings)["unexplained_words"], [])

    def test_clicks_alone_suggest_what_the_products_are(self):
        entries = talk(failed("noggin"), *found("stoneware", MUG)) + talk(failed("noggin"), clicked("", GLASS))
        findings = self.findings(entries)
        self.assertEqual((findings["synonyms"], findings["not_sold"]), ([["noggin", "mug"]], []))

    def test_no_synonym_without_agreement(self):
        to_a_mug = (failed("kayak"), *found("mug", MUG))
        cases = {
            "one conversation": talk(*to_a_mug, *to_a_mug),
            "no majority": talk(*to_a_mug, times=2) + talk(failed("kayak"), *found("belt", "bridle-belt"), times=2),
            "a few of many": talk(*to_a_mug, times=2) + talk(failed("kayak"), times=40),
            "clicked before": talk(*found("mug", MUG), failed("kayak"), times=3),
            "the best of a poor list": talk(failed("kayak mug"), clicked("kayak mug", MUG), times=3),
        }
        for name, entries in cases.items():
            words = self.findings(entries)["unexplained_words"]
            self.assertEqual(columns(words, "word", "synonym"), [("kayak", None)], name)


class DemandTest(ReviewTest):
    def test_each_kind_of_lack(self):
        entries = talk(failed("ember down jacket black size M"), failed("size M black ember jacket"), times=3)
        entries += talk(said("Lowland Fedora"), times=2)
        entries += talk(failed("tent"), failed("green tents"), times=2) + talk(failed("boots size 15"))
        findings = self.findings(entries)
        wants = [findings[name] for name in ("sold_out_variants", "sold_out_products", "not_sold")]
        self.assertEqual(
            [[(what.lower(), count) for what, count in columns(rows, "what", "conversations")] for rows in wants],
            [[("ember down jacket: black, size m", 3)], [("lowland fedora", 2)], [("tents", 2), ("boots size 15", 1)]],
        )

    def test_what_is_met_now_or_is_only_vague_is_no_demand(self):
        findings = self.findings(talk(failed("mug"), failed("summer wedding"), failed("ﷺ" * 150)))
        self.assertEqual((len(findings["found_nothing"]), findings["not_sold"]), (3, []))
