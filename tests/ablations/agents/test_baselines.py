from ablations.agents.contestants import BASELINES, BUILT_IN
from evaluator import Customer, load_catalog, play_session
from evaluator.sessions import Session
from tests.ablations.lab import LabTest
from tests.starter.toys import EDGE_CATALOG, listing, shown

HATS = [listing(f"H{n:02}", ["Imported", "Warm" if n % 2 else "Light"], ratings=99 - n) for n in range(30)]
ROWS = [*HATS, listing("Sock", ["Warm"], "Socks", 500), listing("Rare", ["Hand-felted crown"])]
BROWSING = "I'm looking for Hats, but I'm still exploring."
NUDGE = "Those options are not quite right yet. Ask me about one specific attribute."


def hats(numbers):
    return [f"H{n:02}" for n in numbers]


class BaselinesTest(LabTest):
    def replies(self, name, *messages, rows=ROWS):
        agent = BUILT_IN[name].start(self.write(rows))
        agent.reset("s", {})
        return [agent.respond("s", message, turn, 10) for turn, message in enumerate(messages, 1)]

    def test_bm25_weighs_fields_forgets_and_never_asks(self):
        rows = [*HATS, listing("Told", description=["Béret"]), listing("Titled", title="Béret")]
        replies = self.replies("kit-bm25", "I want a BERET", "the a I", NUDGE, rows=rows)
        self.assertEqual([shown(reply) for reply in replies], [["Titled", "Told"], [], []])
        self.assertEqual({reply["ask_attribute"] for reply in replies}, {None})

    def test_popularity_pages_through_the_category_and_starts_again_at_an_override(self):
        override = "Actually, ignore my earlier preference. What I need is: Warm."
        pages = [shown(reply) for reply in self.replies("category-popularity", BROWSING, NUDGE, override)]
        self.assertEqual(pages, [hats(range(10)), hats(range(10, 20)), hats(range(10))])

    def test_elimination_guesses_twice_then_pages_what_has_every_phrase(self):
        told = "For that, what matters is: Imported; Warm.", "For that, what matters is: Made on Mars."
        pages = [shown(reply) for reply in self.replies("hard-elimination", BROWSING, *told)]
        self.assertEqual(pages, [["H00"], ["H01"], hats(range(3, 23, 2))])

    def test_retrieval_keeps_what_it_was_told_and_shows_ten(self):
        first, second = self.replies("stateful-retrieval", BROWSING, "For that, what matters is: Hand-felted crown.")
        self.assertEqual((shown(first), shown(second)[0], len(shown(second))), (hats(range(10)), "Rare", 10))
        opening = "I'm looking for Hats. A key requirement is: Light."
        buying, later = self.replies(
            "stateful-retrieval", opening, "I don't have an additional preference for feature."
        )
        self.assertEqual(shown(later)[:5], hats(range(20, 30, 2)))
        self.assertNotEqual(buying["ask_attribute"], first["ask_attribute"])

    def test_none_fails_on_awkward_products(self):
        catalog = load_catalog(EDGE_CATALOG)
        for baseline in BASELINES:
            agent = baseline.start(EDGE_CATALOG)
            for target in catalog.rows:
                for customer in (Customer(), Customer("loose")):
                    record = play_session(agent, Session("s", "buying", target), catalog, customer)
                    self.assertEqual({turn.reply.error for turn in record.turns}, {None}, (baseline.name, target))
