"""Each rule's examples are its tests, in every language."""

import re
import unittest
from collections import Counter

from starter.language.known import FOLDERS, language_for
from starter.language.message import Message
from starter.language.readings import proposals
from starter.language.shared.accents import compiled
from starter.settings import DEFAULTS

LANGUAGES = list(map(language_for, FOLDERS))
RULES = [(language, rule) for language in LANGUAGES for rule in language.rules]


def folded(sentence, language):
    return Message(sentence, DEFAULTS.max_words, language.elisions).text


def found(rule, sentence, language):
    """For each reading, the value of its wish as it prints in English, or else its words."""
    text = folded(sentence, language)
    return [str(each.wish) if each.wish else text[each.start : each.end] for each in proposals(rule, text)]


class RulesTest(unittest.TestCase):
    def test_names_are_unique(self):
        counts = Counter((language.code, rule.name) for language, rule in RULES)
        self.assertEqual([name for name, count in counts.items() if count > 1], [])

    def test_every_rule_has_an_example(self):
        self.assertEqual([rule.name for _, rule in RULES if not rule.examples], [])

    def test_every_piece_of_a_pattern_is_filled_in(self):
        """A pattern that lacks its `f` still compiles, and never matches."""
        self.assertEqual([rule.name for _, rule in RULES if re.search(r"\{[A-Z_{]", rule.pattern)], [])

    def test_no_pattern_needs_a_newer_python(self):
        """Python 3.10 has neither possessive repeats, such as `a?+`, nor atomic groups."""
        newer = re.compile(r"(?<!\\)[*+?}]\+|\(\?>")
        self.assertEqual([rule.name for _, rule in RULES if newer.search(rule.pattern)], [])

    def test_a_repeat_applies_to_the_whole_of_an_accented_letter(self):
        for typed in "äh", "ääh", "aeaeh":
            self.assertTrue(compiled("ä+h").fullmatch(folded(typed, language_for("de"))), typed)

    def test_the_examples_hold(self):
        for language, rule in RULES:
            for sentence, expected in rule.examples.items():
                with self.subTest(language=language.code, rule=rule.name, sentence=sentence):
                    self.assertIn(
                        expected if rule.wishes else folded(expected, language), found(rule, sentence, language)
                    )

    def test_no_example_is_passed_over_for_want_of_a_number(self):
        """The reader skips a rule with `needs_number` unless the language sees a number in the message."""
        for language, rule in RULES:
            for sentence in rule.examples if rule.needs_number else ():
                self.assertTrue(language.measures.numbers.has_any(folded(sentence, language)), sentence)
