"""A retired setting is still accepted, with a warning, and changes nothing."""

import copy
import json
import pickle
import re
import unittest
import warnings
from contextlib import contextmanager

from starter import Finder, Settings
from starter.apps.options import DEMO_SHOP
from starter.settings import DEFAULTS, RETIRED
from tests.shared import FIXTURES, ROOT
from tests.starter.shop.shops import after, demo

CHANGES = {name: getattr(DEFAULTS, name) * 7 for name in RETIRED}


@contextmanager
def warnings_are(action):
    with warnings.catch_warnings():
        warnings.simplefilter(action, DeprecationWarning)
        yield


class RetiredTest(unittest.TestCase):
    def test_a_change_is_kept_and_warned_of_at_the_callers_line(self):
        for make in Settings, DEFAULTS._replace:
            for name, value in CHANGES.items():
                with self.assertWarnsRegex(DeprecationWarning, f"{name} is retired") as caught:
                    settings = make(**{name: value})
                self.assertEqual((type(settings), getattr(settings, name)), (Settings, value))
                self.assertEqual((caught.filename, len(caught.warnings)), (__file__, 1))

    def test_nothing_else_is_warned_of(self):
        """A file that lists every setting holds the retired ones too, at their defaults."""
        with warnings_are("error"):
            self.assertEqual(Settings(**DEFAULTS._asdict()), DEFAULTS)
            self.assertEqual(Settings(prior_exponent=0.5)._replace(contenders=3).prior_exponent, 0.5)

    def test_the_warning_is_not_repeated_by_a_copy_or_another_process(self):
        with warnings_are("ignore"):
            settings = Settings(**CHANGES)
        with warnings_are("error"):
            for other in copy.deepcopy(settings), pickle.loads(pickle.dumps(settings)), settings._replace():
                self.assertEqual((type(other), other), (Settings, settings))

    def test_they_change_no_reply(self):
        with warnings_are("ignore"):
            shop = Finder(DEMO_SHOP, config={"currency": "USD"}, settings=Settings(**CHANGES))
        said = "Fellmark boots under $200", "waterproof, no suede"
        self.assertEqual(after(shop, *said), after(demo(), *said))

    def test_exactly_the_retired_settings_are_read_nowhere(self):
        sources = [path for path in (ROOT / "starter").rglob("*.py") if path.name != "settings.py"]
        words = {word for path in sources for word in re.findall(r"\w+", path.read_text(encoding="utf-8"))}
        self.assertEqual(set(Settings._fields) - words, set(RETIRED))

    def test_each_was_released_with_this_default(self):
        released = json.loads((FIXTURES / "surface" / "settings.json").read_bytes())
        self.assertEqual(Settings._fields[: len(released)], tuple(released))
        self.assertEqual([released.get(name) for name in RETIRED], [getattr(DEFAULTS, name) for name in RETIRED])

    def test_an_unknown_name_is_still_refused(self):
        self.assertRaises(TypeError, Settings, prior_exponnent=1)
        self.assertRaises((TypeError, ValueError), DEFAULTS._replace, prior_exponnent=1)
        self.assertRaises(AttributeError, setattr, Settings(), "prior_exponnent", 1)
