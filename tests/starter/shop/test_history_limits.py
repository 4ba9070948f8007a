"""A conversation's own history always resumes, and one that typing could not have made is refused unread."""

import json
import unittest
from itertools import product as combinations
from string import ascii_lowercase

from starter import Finder, InputError
from starter.apps.api.schemas import MAX_REQUEST_BYTES
from tests.shared import FIXTURES
from tests.starter.shop.shops import demo, finder, ids, labels, product, variant

FAULTS = FIXTURES / "faults"
JUNK = ["zq" + "".join(letters) for letters in combinations(ascii_lowercase, repeat=3)]


def junk(number, count):
    return JUNK[number * count :][:count]


class OwnHistoryTest(unittest.TestCase):
    def resumed_after_each(self, shop, *messages):
        """The last reply, once each history has gone through JSON and given the same list and wishes."""
        chat = shop.start()
        for message in messages:
            reply = chat.say(message)
            sent = json.dumps({"message": "", "history": chat.history})
            self.assertLess(len(sent), MAX_REQUEST_BYTES)
            chat = shop.start(json.loads(sent)["history"])
            again = chat.say("")
            self.assertTrue((ids(again), again.understood) == (ids(reply), reply.understood), message)
        return reply

    def test_a_long_title_as_an_id(self):
        shop = Finder(FAULTS / "long_title_as_id.csv")
        reply = self.resumed_after_each(shop, "mug", "how much is the second one?", "not the second one")
        self.assertEqual(ids(reply), ["Mug b"])

    def test_long_ids_titles_labels_and_names_of_options(self):
        long = "lovely" * 70
        finishes = [variant(**{long: label}) for label in ("Matt", "Gloss", long)]
        for end_of_id in long, "é" * 12_000:
            mugs = [product(f"Mug {n} {long}", finishes[n % 3])._replace(id=f"{n}{end_of_id}") for n in range(14)]
            said = "mug", "1", "compare the first and the second", "more like the first one", "none of these", "undo"
            self.assertTrue(self.resumed_after_each(finder(*mugs), *said).products)

    def test_long_words_and_huge_figures(self):
        said = (
            "I never wear leather " + "boot" * 300 + "s",
            "I take a 9 in " + "x" * 500 + " boots",
            "under " + "9" * 30,
        )
        self.assertTrue(self.resumed_after_each(demo(), *said).understood)

    def test_a_size_widened_many_times(self):
        reply = self.resumed_after_each(demo(), "boots in size 9", *(f"or size {n}" for n in (10, 9, 11, 10, 12)))
        self.assertEqual(labels(reply.understood), ["boots", "size 9 or 10 or 11 or 12"])

    def test_the_wordiest_typing_lets_its_oldest_wishes_go(self):
        unwanted = [word + " zq" * 89 for word in junk(0, 8)]
        reply = self.resumed_after_each(demo(), *(f"no {words}" for words in unwanted))
        self.assertEqual([wish.value for wish in reply.understood], unwanted[2:])


class CostlyTest(unittest.TestCase):
    def test_the_costly_history_is_refused(self):
        request = json.loads((FAULTS / "costly_history.json").read_bytes())
        self.assertRaisesRegex(InputError, "history", demo().start, request["history"])

    def test_so_is_one_of_any_kind_of_wish_in_one_step_or_many(self):
        for kind, negated in combinations(("size", "color", "brand", "words", "type", "code", "answer"), (True, False)):
            wishes = [{"kind": kind, "value": " or ".join(junk(n, 40)), "negated": negated} for n in range(30)]
            for steps in [{"added": wishes}], [{"added": [wish]} for wish in wishes]:
                self.assertRaisesRegex(InputError, "600 words", demo().start, {"version": 2, "steps": steps})

    def test_words_are_counted_after_folding(self):
        steps = [{"added": [{"kind": "words", "value": "\ufdfa" * 400}]}]
        self.assertRaisesRegex(InputError, "600 words", demo().start, {"version": 1, "steps": steps})

    def test_a_messages_limit_applies_after_folding(self):
        for letter in "\ufdfa", "½", "㎒":
            self.assertRaisesRegex(InputError, "at most 2,000 characters", demo().start().say, letter * 2000)
        self.assertEqual(labels(demo().start().say("size 9½ boots" + " é" * 900).understood)[0], "size 9.5")
