"""Whatever is said, in whatever order, a conversation replies, explains itself and can be resumed."""

import os
import unittest
from random import Random

from starter import Finder
from tests.starter.language.conversations import CASES
from tests.starter.shop.shops import demo

CONVERSATIONS = int(os.environ.get("WHITTLE_TEST_TALKS", "60"))
ODD_PHRASES = [
    "boots",
    "a bag",
    "wool",
    "leather trim",
    "any material",
    "don't know",
    "0",
    "1/0",
    "-",
    "x",
    "%",
    "雨衣",
]


def message(rng, reply, phrases):
    if reply and reply.question and rng.random() < 0.3:
        return rng.choice(reply.question.options)
    words = rng.choice([" ", ", ", " and "]).join(rng.sample(phrases, rng.randint(1, 3))).split()
    return " ".join(word for word in words if rng.random() < 0.9)


class AnyTalkTest(unittest.TestCase):
    def test_the_rules_examples_mixed_and_with_words_left_out(self):
        self.check(demo())

    def test_the_same_in_german_and_french(self):
        for language in "german", "french":
            self.check(Finder(CASES / language / "clothes.csv", config={"language": language}))

    def check(self, shop):
        phrases = [sentence for rule in shop.floor.rules for sentence in rule.examples] + ODD_PHRASES
        for seed in range(CONVERSATIONS):
            rng, chat, reply, said = Random(seed), shop.start(), None, []
            with self.subTest(said=said):
                for _ in range(5):
                    said.append(message(rng, reply, phrases))
                    reply = chat.say(said[-1])
                    self.assertEqual(shop.start(chat.history).say("").products, reply.products)
                for match in reply.products[:1]:
                    self.assertAlmostEqual(chat.why(match.id).probability, match.probability)
