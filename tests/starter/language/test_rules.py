"""Each rule's examples are its tests."""

import re
import unittest
from collections import Counter

from starter.language.english.definition import ENGLISH
from starter.language.message import Message
from starter.language.readings import proposals
from starter.settings import DEFAULTS


def folded(sentence):
    return Message(sentence, DEFAULTS.max_words).text


def found(rule, sentence):
    """For each reading, the label of its wish, or else its words."""
    text = folded(sentence)
    return [str(each.wish) if each.wish else text[each.start : each.end] for each in proposals(rule, text)]


class RulesTest(unittest.TestCase):
    def test_names_are_unique(self):
        counts = Counter(rule.name for rule in ENGLISH.rules)
        self.assertEqual([name for name, count in counts.items() if count > 1], [])

    def test_every_rule_has_an_example(self):
        self.assertEqual([rule.name for rule in ENGLISH.rules if not rule.examples], [])

    def test_every_piece_of_a_pattern_is_filled_in(self):
        """A pattern that lacks its `f` still compiles, and never matches."""
        self.assertEqual([rule.name for rule in ENGLISH.rules if re.search(r"\{[A-Z_{]", rule.pattern)], [])

    def test_the_examples_hold(self):
        for rule in ENGLISH.rules:
            for sentence, expected in rule.examples.items():
                with self.subTest(rule=rule.name, sentence=sentence):
                    self.assertIn(expected, found(rule, sentence))

    def test_no_example_is_passed_over_for_want_of_a_number(self):
        """The reader skips a rule with `needs_number` unless the language sees a number in the message."""
        sentences = [sentence for rule in ENGLISH.rules if rule.needs_number for sentence in rule.examples]
        self.assertEqual(
            [sentence for sentence in sentences if not ENGLISH.measures.numbers.has_any(folded(sentence))], []
        )
