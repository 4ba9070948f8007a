"""The tests. With WHITTLE_TEST_PART=1/2, `python3 -m unittest` runs only the first of two parts of their modules."""

import os
import unittest


def load_tests(loader, tests, pattern):
    part, parts = map(int, os.environ.get("WHITTLE_TEST_PART", "1/1").split("/"))
    found = list(_each(loader.discover(os.path.dirname(__file__), pattern or "test*.py")))
    modules = sorted({test.__module__ for test in found})
    dealt = modules[part - 1 :: parts]
    return unittest.TestSuite(test for test in found if test.__module__ in dealt)


def _each(suite):
    for test in suite:
        yield from _each(test) if isinstance(test, unittest.TestSuite) else [test]
