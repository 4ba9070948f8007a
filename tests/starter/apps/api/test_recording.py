"""What the HTTP API writes to the journal, and what it never does."""

import json
import os
import re
import unittest

from starter import Finder, Product, Variant
from starter.apps.web import Application
from tests.shared import FIXTURES

from ..journal_case import Client, JournalCase, dated_finder, entries_in
from ..served import ask

LOGIN = {"whittle.shopper": "ada-lovelace"}


def go_shopping(application):
    """The conversations of the fixture."""
    first, second, third = (Client(application) for _ in range(3))
    first.say("boots", "Women", "Doesn't matter", top_k=4)
    reply = first.say("Something else", top_k=4)
    first.click(reply["products"][0])
    second.say("I'm vegan", "a warm jacket", top_k=2)
    reply = second.post("more", top_k=2)
    second.click(reply["products"][0])
    second.post("reject", product_id=reply["products"][0]["id"], top_k=2)
    second.post("undo", top_k=2)
    third.say("do you sell kayaks?", "where is order 4471029385? I'm jane@example.com", top_k=4)
    reply = third.say("wool scarf", top_k=4)
    third.click(reply["products"][0])


class FormatTest(JournalCase):
    def test_the_lines_have_the_shape_of_version_1(self):
        def shapes(entries):
            return [[(name, type(value)) for name, value in entry.items()] for entry in entries]

        def without_the_ranking(entries):
            return [[entry.get(name) for name in ("version", "event", "day", "move", "message")] for entry in entries]

        go_shopping(self.app)
        written, stored = entries_in(self.path), entries_in(FIXTURES / "journal" / "version_1.jsonl")
        self.assertEqual(shapes(written), shapes(stored))
        self.assertEqual(without_the_ranking(written), without_the_ranking(stored))

    def test_a_stored_history_keeps_its_conversation_and_what_it_withholds(self):
        self.client.history = json.loads((FIXTURES / "history_v2_journal.json").read_text(encoding="utf-8"))
        conversation = self.client.history["journal"]["conversation"]
        self.client.say("under $200")
        self.assertEqual(self.written("conversation"), [conversation])
        self.assertEqual(self.written("request"), ["boots under $200"])


class TurnsTest(JournalCase):
    def test_a_line_agrees_with_its_reply(self):
        reply = self.client.say("boots under $200", top_k=3)
        expected = {
            "version": 1,
            "event": "turn",
            "day": "2030-01-31",
            "conversation": reply["history"]["journal"]["conversation"],
            "move": "say",
            "message": "boots under $200",
            "request": "boots under $200",
            "total": reply["total"],
            "start": 0,
            "shown": [product["id"] for product in reply["products"]],
            "asked": reply["question"]["facet"],
            "answer": "",
        }
        self.assertEqual(entries_in(self.path), [expected])

    def test_every_move_is_a_line_of_one_conversation(self):
        reply = self.client.say("black boots", top_k=2)
        ids = [product["id"] for product in reply["products"]]
        self.client.post("more")
        self.client.post("reject", product_id=ids[0])
        self.client.post("compare", product_ids=ids)
        self.client.post("drop", wish=reply["understood"][0])
        self.client.post("keep")
        for _ in range(5):
            self.client.post("undo")
        self.assertEqual(self.written("move"), ["say", "more", "reject", "compare", "drop", "keep", *["undo"] * 5])
        self.assertEqual(set(self.written("message")[1:]), {""})
        self.assertEqual(len(set(self.written("conversation"))), 1)

    def test_another_server_goes_on_with_the_id_and_another_shopper_has_their_own(self):
        elsewhere = Client(Application(self.finder, journal=self.path))
        elsewhere.history = self.client.say("boots")["history"]
        elsewhere.say("black")
        Client(self.app).say("boots")
        first, second, third = self.written("conversation")
        self.assertEqual(first, second)
        self.assertNotEqual(first, third)

    def test_repeating_the_list_looking_things_up_and_being_refused_are_no_turns(self):
        product_id = self.client.say("", "boots", " ", "\u200b")["products"][0]["id"]
        self.client.post("why", product_id=product_id)
        ask(self.app, "/api/product", {"product_id": product_id})
        ask(self.app, "/api/complete", {"prefix": "bo"})
        self.assertEqual(ask(self.app, "/api/reject", {"product_id": "absent"}).status, 400)
        self.assertEqual(self.written("message"), ["boots"])

    def test_what_a_message_did_about_the_question(self):
        question = self.client.say("boots", "Women", "doesn't matter")["question"]
        self.assertEqual((question["facet"], question["options"][-1]), ("color", "Something else"))
        asked = self.client.history
        cases = {
            question["options"][0]: "picked",
            "2": "picked",
            "I would like purple ones": "picked",
            "Something else": "something else",
            "Doesn't matter": "does not matter",
            "any colour": "does not matter",
            "any brand": "",
            "size 8": "",
            "thanks": "",
            "undo": "",
        }
        for message, answer in cases.items():
            self.client.history = asked
            self.client.say(message)
            self.assertEqual(self.written("answer")[-1], answer, message)

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_a_full_disk_fails_no_turn_and_is_reported_once(self):
        client = Client(Application(self.finder, journal="/dev/full"))
        with self.assertLogs("whittle") as logs:
            reply = client.say("boots", "black")
            self.assertEqual(client.click(reply["products"][0]), {})
        self.assertEqual(len(logs.output), 1)
        self.assertIn("No space left", logs.output[0])


class HistoryTest(JournalCase):
    def test_the_journal_changes_only_the_history_and_only_while_it_is_on(self):
        on, off = self.client.say("boots"), Client(Application(self.finder)).say("boots")
        chat = self.finder.start()
        chat.say("boots")
        self.assertEqual(off["history"], chat.history)
        self.assertEqual(on | {"history": None}, off | {"history": None})
        self.assertEqual(on["history"], off["history"] | {"version": 2, "journal": on["history"]["journal"]})

    def test_such_a_history_opens_without_a_journal(self):
        history = self.client.say("boots", "black")["history"]
        unjournaled = Client(Application(self.finder))
        unjournaled.history = history
        self.assertEqual(len(unjournaled.post("undo")["understood"]), 1)
        self.assertNotIn("journal", unjournaled.history)
        self.assertEqual(self.finder.start(json.dumps(history)).say("").request, "boots black")

    def test_an_id_of_another_shape_is_replaced(self):
        history = self.client.say("boots")["history"]
        names = "jane@example.com", "a" * 24 + "\n", "A" * 24, "a" * 64, 7, None, ["a" * 24]
        trails = [{"conversation": name, "withheld": [name, -1, 10**9]} for name in names]
        for trail in *trails, {"withheld": 3}, "jane", None:
            self.client.history = history | {"journal": trail}
            self.client.say("black")
            self.assertRegex(self.written("conversation")[-1], r"\A[0-9a-f]{24}\Z")
        self.assertEqual(len(set(self.written("conversation"))), len(self.written("conversation")))


class ClicksTest(JournalCase):
    def test_a_click_has_the_request_and_the_place_in_the_whole_list(self):
        first_page = self.client.say("I never wear wool", "boots", "under $300", top_k=3)["products"]
        self.client.click(first_page[1])
        second_page = self.client.post("more", top_k=3)["products"]
        self.client.click(second_page[1])
        self.client.click(first_page[2])
        self.client.say("previous page", top_k=3)
        self.client.click(second_page[0])
        self.assertEqual(self.written("place"), [2, 5, 3, 4])
        self.assertEqual(self.written("id")[:2], [first_page[1]["id"], second_page[1]["id"]])
        self.assertEqual(set(self.written("request")[2:]), {"Boots under $300"})
        self.assertEqual(len(set(self.written("conversation"))), 1)

    def test_the_place_follows_a_list_that_has_shrunk(self):
        total = self.client.say("boots", top_k=1)["total"]
        (last,) = self.client.say(f"page {total}", top_k=1)["products"]
        reply = self.client.post("reject", product_id=last["id"], top_k=1)
        self.client.click(reply["products"][0])
        self.assertEqual(self.written("place"), [total - 1])

    def test_a_product_of_another_list_is_not_written(self):
        scarf = self.client.say("scarf")["products"][0]
        self.client.say("start over", "boots", top_k=3)
        self.assertEqual(self.client.click(scarf), {})
        self.assertEqual(self.written("place"), [])

    def test_it_answers_and_refuses_alike_with_the_journal_on_and_off(self):
        for application, is_on in (self.app, True), (Application(self.finder), False):
            self.assertIs(ask(application, "/api/shop").json["journal"], is_on)
            client = Client(application)
            product = client.say("boots")["products"][0]
            self.assertEqual(client.click(product), {})
            gone = ask(application, "/api/click", {"history": client.history, "product_id": "absent"})
            self.assertEqual((gone.status, gone.json["code"]), (400, "not_on_offer"))
            self.assertEqual(ask(application, "/api/click", {"history": {}, "product_id": product["id"]}).status, 400)
        self.assertEqual(self.written("event"), ["turn", "click"])


class PrivacyTest(JournalCase):
    def words_written(self):
        return set(re.findall(r"[^\W\d_]+|\d+", " ".join(self.written("message") + self.written("request")).lower()))

    def test_no_piece_of_what_was_scrubbed_reaches_a_later_line(self):
        secrets = {
            "zelda.quirk77@mailbox.org": "zelda quirk 77 mailbox org",
            "zelda_q @ wool.co.uk": "zelda q wool co uk",
            "zelda.thnaks@mailbox.org": "zelda thnaks thanks mailbox",
            "(617) 348-9921": "617 348 9921",
            "617.348.9921": "617 348 9921",
            "+44 (0)20 7946 0958": "44 20 7946 0958",
            "4532 7712 9034 6618": "4532 7712 9034 6618",
            "٦١٧ ٣٤٨ ٩٩٢١": "٦١٧ ٣٤٨ ٩٩٢١ 617 348 9921",
        }
        frames = "boots {}", "boots under {}", "{}, black boots", "a hat and boots, not {}"
        for secret, pieces in secrets.items():
            for frame in frames:
                with self.subTest(frame.format(secret)):
                    self.path.write_bytes(b"")
                    self._talk_on_after(frame.format(secret))
                    self.assertEqual(self.words_written() & set(pieces.split()), set())
                    self.assertIn("boots", self.words_written())

    def _talk_on_after(self, message):
        """Clicking, and sending what the replies suggest, which may quote a piece."""
        client = Client(self.app)
        for said in message, "cheapest first", "actually brown", "undo", "undo":
            reply = client.say(said)
            for product in reply["products"][:1]:
                client.click(product)
            for suggestion in reply["suggestions"]:
                ask(self.app, "/api/turn", {"message": suggestion, "history": client.history})
        client.post("drop", wish=reply["understood"][0])

    def test_the_rest_of_such_a_message_is_kept(self):
        self.client.say("black boots, 617-348-9921", "under 1,299.99")
        self.assertEqual(self.written("message"), ["black boots, [...]", "under 1,299.99"])
        self.assertEqual(self.written("request"), ["black boots", "black boots under 1,299.99"])

    def test_a_request_from_before_the_journal_was_on_is_scrubbed_too(self):
        self.client.history = Client(Application(self.finder)).say("boots 617-348-9921")["history"]
        self.client.post("more")
        self.assertEqual(self.written("request"), ["boots"])

    def test_the_barcode_of_a_product_is_kept_even_if_it_is_sold_out(self):
        mug = Product("mug", "Mug", variants=(Variant((), 5, codes=("5012345678917",)),))
        jug = Product("jug", "Jug", variants=(Variant((), 5, available=False, codes=("5012345678924",)),))
        application = Application(Finder([mug, jug], config={}), journal=self.path)
        for barcode in "5012345678917", "5012345678924", "5012345678931":
            Client(application).say(barcode)
        self.assertEqual(self.written("message"), ["5012345678917", "5012345678924", "[...]"])
        self.assertEqual(self.written("request"), ["5012345678917", "5012345678924", ""])

    def test_a_lasting_fact_is_left_out_with_memory_on_or_off(self):
        remembering = Application(dated_finder(memory=self.folder / "shoppers.db"), remembers=True, journal=self.path)
        facts = [
            "I always wear size 9",
            "I'm allergic to nuts",
            "is the first one safe if I'm allergic to nickel?",
            "my size is 11 these days",
            "I never wear wool, and I need a scarf",
            "wool is fine now",
            "I'm 180 cm tall",
            "forget my shoe size",
            "forget everything you know about me",
        ]
        for client in self.client, Client(remembering, **LOGIN):
            self.path.write_bytes(b"")
            client.say("boots", *facts, "any more?")
            self.assertEqual(self.written("message"), ["boots", *[""] * len(facts), "any more?"])
            self.assertEqual(self.words_written() & {"9", "nuts", "nickel", "11", "wool", "180"}, set())

    def test_a_fact_that_shares_a_phrase_with_a_wish_stays_out_of_the_request(self):
        self.client.say("I always wear size 9 black rx470 boots", "cheapest first")
        self.assertIn("black", self.words_written())
        self.assertNotIn("9", self.words_written())

    def test_so_does_any_figure_in_a_message_about_the_shopper(self):
        self.client.say("I'm 180 cm tall and weigh 80 kg, need a coat", "cheapest first")
        self.assertEqual(self.words_written() & {"180", "80", "coat"}, {"coat"})

    def test_nothing_is_written_of_the_shopper_or_of_their_memory(self):
        finder = dated_finder(memory=self.folder / "shoppers.db")
        application = Application(finder, remembers=True, journal=self.path)
        environ = LOGIN | {"REMOTE_ADDR": "192.0.2.7", "HTTP_USER_AGENT": "Netscape", "HTTP_COOKIE": "crumb=1"}
        finder.start(shopper="ada-lovelace").say("I always wear size 9 shoes")
        client = Client(application, **environ)
        self.assertEqual(client.say("boots", "size 10")["question"]["facet"], "memory")
        client.say("yes")
        correction = {"fact_id": finder.facts("ada-lovelace")[-1].id, "message": "11"}
        self.assertEqual(ask(application, "/api/memory/correct", correction, **environ).status, 200)
        self.assertEqual(self.written("message"), ["boots", "size 10", ""])
        self.assertEqual(self.written("request"), ["boots", "boots size 10", "boots size 10"])
        self.assertEqual(self.written("answer")[-1], "picked")
        self.assertNotRegex(self.path.read_text(encoding="ascii"), r"lovelace|192\.0|Netscape|crumb")
