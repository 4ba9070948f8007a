"""A shopper corrects, forgets and keeps facts, and the conversation follows. The wordings are model-written."""

import json
from datetime import date

from starter import InputError
from starter.shop.dialogue.history import MAX_STEPS
from tests.starter.memory.visits import MemoryCase, labels

NINE, WOOL, BUDGET = "I always wear size 9 shoes", "I never wear wool", "my usual budget is $100"
# What was said, what its first fact is corrected with, and the facts then held. Each quotes the correction.
CORRECTIONS = f"""
{WOOL} | I never wear wool or leather | no wool, no leather
{WOOL} | wool or silk | no wool, no silk
{WOOL} | leather | no leather
{WOOL} | no leather | no leather
{WOOL} | I can't wear wool | no wool
{WOOL} | I'm vegan | no animal materials
I'm vegan | leather | no leather
I never wear wool or silk | I never wear leather or silk | no leather, no silk
I never wear wool or silk | I never wear silk | no silk
I never buy Fellmark | Tidewren | not Tidewren
{NINE} | 10 | size 10 in shoes
{NINE} | size 10 | size 10 in shoes
{NINE} | a 10 | size 10 in shoes
{NINE} | Ten and a half. | size 10.5 in shoes
{NINE} | EU 43 | size EU 43 in shoes
{NINE} | size 10 boots | size 10 in shoes
{NINE} | I'm a 10 | size 10 in shoes
{NINE} | it's 10 now | size 10 in shoes
{NINE} | actually 10 | size 10 in shoes
{NINE} | I always wear size 9 shoes until June | size 9 in shoes
I take a medium in shirts | L | size L in tops
I take a medium in shirts | large | size L in tops
I take a 30 in jeans | 10 | size 10 in trousers
{BUDGET} | 150 | up to $150
{BUDGET} | under $150 | up to $150
I usually spend about 100 on shoes | 150 | around $150 in shoes
"""
SHOES, TOPS, NO_WOOL, VEGAN, LIMIT = "size 9 in shoes", "size M in tops", "no wool", "no animal materials", "up to $100"
FORGETTINGS = {
    "forget my shoe size": [SHOES],
    "Please forget my shoe size.": [SHOES],
    "can you forget my shoe size?": [SHOES],
    "forget about my boot size": [SHOES],
    "delete my running shoe size": [SHOES],
    "forget my size in shirts": [TOPS],
    "forget my clothes size": [TOPS],
    "remove my shoe size from your memory": [SHOES],
    "forget that I wear size 9": [SHOES],
    "forget my size": [SHOES, TOPS],
    "stop remembering my sizes": [SHOES, TOPS],
    "forget my shoe size and my budget": [SHOES, LIMIT],
    "forget my shoe size and show me boots": [SHOES],
    "erase my usual budget": [LIMIT],
    "forget that I never wear wool": [NO_WOOL],
    "forget what I said about wool": [NO_WOOL],
    "forget my wool allergy": [NO_WOOL],
    "forget that I'm vegan": [VEGAN],
    "forget I'm vegan": [VEGAN],
    "forget everything you know about me": [SHOES, TOPS, NO_WOOL, VEGAN, LIMIT],
    "please delete my data": [SHOES, TOPS, NO_WOOL, VEGAN, LIMIT],
    "forget I said I never wear wool": [NO_WOOL],
    "forget what size shoes I wear": [SHOES],
    "forget my spending limit": [LIMIT],
    "forget what I said about boots": [],
    "forget my hat size": [],
    "forget the size": [],
    "forget my shoe size for now": [],
    "don't forget my shoe size": [],
    "I forget my shoe size": [],
    "I don't remember my shoe size": [],
    "don't remember my size": [],
    "remove my size filter": [],
    "did you forget my shoe size?": [],
    "forget everything": [],
    "forget me not earrings": [],
}


class ControlCase(MemoryCase):
    def setUp(self):
        super().setUp()
        self.shop = self.finder()

    def told(self, shopper, *messages, history=None):
        chat = self.shop.start(history, shopper)
        for message in messages:
            chat.say(message, 1)
        return chat

    def current(self, shopper):
        return [fact.label for fact in self.shop.facts(shopper) if fact.status == "current"]


class CorrectionTest(ControlCase):
    def test_each_wording_once_and_repeated(self):
        for case in CORRECTIONS.strip().split("\n"):
            said, correction, held = case.split(" | ")
            with self.subTest(case):
                self.told(case, said)
                old = self.shop.facts(case)[0]
                self.shop.correct(case, old.id, correction)
                facts = self.shop.facts(case)
                self.assertCountEqual([(f.label, f.words) for f in facts], [(h, correction) for h in held.split(", ")])
                self.shop.correct(case, old.id, correction)
                self.assertEqual(self.shop.facts(case), facts)

    def test_words_that_state_no_such_fact_change_nothing(self):
        self.told("ada", NINE, WOOL)
        facts = self.shop.facts("ada")
        for fact in facts:
            for message in "", "lovely weather", "red boots", "under 50", "boots", fact.words:
                self.assertRaisesRegex(InputError, "nothing new", self.shop.correct, "ada", fact.id, message)
        self.assertRaisesRegex(InputError, "no such fact", self.shop.correct, "bob", facts[0].id, "10")
        self.assertEqual(self.shop.facts("ada"), facts)

    def test_a_fact_that_loses_its_sentence_quotes_nothing(self):
        self.told("ada", "I never wear wool or silk")
        self.shop.forget("ada", self.shop.facts("ada")[0].id)
        (fact,) = self.shop.facts("ada")
        self.assertEqual((fact.words, str(fact)), ("", "no silk (you said so on 2026-03-10; expires 2028-03-09)"))


class ForgettingTest(ControlCase):
    def test_each_wording(self):
        said = f"{NINE}. I take a medium in shirts. {WOOL}. I'm vegan. {BUDGET}"
        for message, gone in FORGETTINGS.items():
            with self.subTest(message):
                reply = self.told(message, said).say(message, 1)
                left = [label for label in (SHOES, TOPS, NO_WOOL, VEGAN, LIMIT) if label not in gone]
                self.assertEqual(self.current(message), left)
                self.assertEqual((len(reply.forgotten), "I've forgotten" in reply.message), (len(gone), bool(gone)))

    def test_the_search_stays_and_the_sizes_before_go_too(self):
        self.told("ada", NINE, "my size is 11 these days")
        reply = self.told("ada", "black shoes").say("forget my shoe size")
        self.assertEqual((labels(reply), self.held()), (["black", "shoes"], []))
        self.assertNotRegex(self.path.read_bytes(), b"size 9|these days")

    def test_todays_budget_is_forgotten_before_the_usual_one(self):
        reply = self.told("ada", BUDGET, "boots under 300").say("forget my budget")
        self.assertEqual((self.current("ada"), reply.forgotten), ([LIMIT], ()))
        self.assertNotIn("up to $300", labels(reply))

    def test_it_works_with_memory_off(self):
        self.assertEqual(labels(self.visit(NINE, "bags", "forget my shoe size", "boots", remembers=False)), ["Boots"])


class ConversationTest(ControlCase):
    WAYS_TO_SAY = {
        "once": [NINE, "bags"],
        "with no product": ["I'm a 9", "bags"],
        "again": [NINE, "boots", "I take a 9 in boots", "bags"],
        "as a change": ["I'm a size 8", "I'm a size 9 now", "bags"],
        "confirmed": ["I'm a size 8", "boots", "I'm a size 9", "yes", "bags"],
        "long ago": [NINE, "bags", *(f"under {100 + n}" for n in range(MAX_STEPS)), "no budget"],
    }

    def assert_gone(self, chat, shopper, now):
        chat = self.shop.start(json.dumps(chat.history), shopper)
        self.assertEqual([label for label in labels(chat.say("boots", 1)) if "size" in label], now)
        self.assertNotRegex(json.dumps(chat.history["steps"]), r'"9"|size 9|a 9')
        for _ in range(5):
            self.assertNotIn("size 9", labels(chat.undo(1)))

    def test_a_fact_that_is_forgotten_or_corrected_leaves_every_step(self):
        for way, messages in self.WAYS_TO_SAY.items():
            with self.subTest(way):
                chat = self.told(way, *messages)
                self.shop.forget(way, self.shop.facts(way)[-1].id)
                self.assert_gone(chat, way, [])
                chat = self.told(way.upper(), *messages)
                self.shop.correct(way.upper(), self.shop.facts(way.upper())[-1].id, "10")
                self.assert_gone(chat, way.upper(), ["size 10 (remembered)"])

    def test_so_does_one_that_was_known_before_or_is_forgotten_in_words(self):
        self.told("ada", "my shoe size is 9")
        chat, other_tab = self.told("ada", NINE, "bags"), self.told("ada", "I'm a 9")
        chat.say("forget my shoe size")
        self.assert_gone(chat, "ada", [])
        self.assert_gone(other_tab, "ada", [])

    def test_a_shopper_who_is_no_longer_known_has_no_facts(self):
        self.assert_gone(self.told("ada", NINE, "bags"), None, [])

    def test_the_rest_of_its_sentence_stays_without_the_words(self):
        chat = self.told("ada", "I never wear wool or silk", "shirts")
        self.shop.forget("ada", self.shop.facts("ada")[0].id)
        self.assertEqual(labels(chat.say("")), ["no silk", "Shirts"])
        self.assertNotIn("wool", json.dumps(chat.history["steps"]))


class KeepingTest(ControlCase):
    def test_lasting_wishes_from_before_are_offered_stored_and_undone(self):
        history = self.told(None, "I'm a 9", "I'm vegan until June", "black boots", "no wool").history
        chat = self.shop.start(history, "ada")
        before, history = chat.say(""), chat.history
        self.assertEqual((list(map(str, before.unremembered)), self.held()), (["size 9", VEGAN], []))
        reply = chat.keep()
        self.assertIn(f"I'll remember: {SHOES}, {VEGAN}.", reply.message)
        self.assertEqual((reply.unremembered, reply.products), ((), before.products))
        self.assertEqual(self.shop.facts("ada")[1].expires, date(2026, 6, 1))
        self.assertEqual(self.shop.start(history, "ada").keep(), reply)
        self.assertEqual((chat.undo(), self.held()), (before, []))

    def test_what_was_declined_is_not_offered(self):
        self.assertEqual(self.told("ada", NINE, "I'm a size 10", "no").keep().unremembered, ())
        self.assertEqual(self.current("ada"), [SHOES])


class RepeatTest(ControlCase):
    """A proxy sends a request again when the worker dies, which may be after it has written."""

    def test_a_repeat_gives_the_same_reply_and_can_be_undone(self):
        turns = [
            ([], NINE),
            ([], "I'm vegan until June"),
            ([NINE], "my size is 11 these days"),
            ([NINE], NINE),
            ([NINE, "boots in size 10"], "yes"),
            ([NINE, "I'm a size 10"], "yes"),
            (["I'm vegan"], "I'm no longer vegan"),
            (["I'm vegan", "suede boots"], "yes"),
        ]
        for number, (earlier, message) in enumerate(turns):
            with self.subTest(earlier=earlier, message=message):
                shopper = str(number)
                start = self.told(shopper, *earlier)
                history, before, wishes = start.history, self.shop.facts(shopper), start.say("").understood
                first, second = self.shop.start(history, shopper), self.shop.start(history, shopper)
                reply, facts = first.say(message), self.shop.facts(shopper)
                self.assertEqual((second.say(message), second.history), (reply, first.history))
                self.assertEqual(self.shop.facts(shopper), facts)
                for chat in first, second:
                    self.assertEqual((chat.undo().understood, self.shop.facts(shopper)), (wishes, before))

    def test_another_request_may_come_between(self):
        self.told("ada", NINE)
        self.told("ada", WOOL)
        self.told("ada", NINE).undo()
        self.assertEqual(self.current("ada"), [NO_WOOL])

    def test_a_fact_from_another_day_is_not_the_repeats_to_undo(self):
        self.told("ada", NINE)
        for _ in range(2):
            self.visit(NINE, today=date(2026, 3, 11))
        self.chat.undo()
        self.assertEqual(self.current("ada"), [SHOES])

    def test_the_same_words_store_again_what_has_been_changed_since(self):
        for size in 9, 10, 9:
            self.told("ada", f"I'm a size {size} now")
            self.assertEqual(self.current("ada"), [f"size {size} in shoes"])
