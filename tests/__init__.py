"""The tests. With WHITTLE_TEST_PART=1/2, `python3 -m unittest` runs only the first of two parts of their modules."""

import os
import unittest
from zlib import crc32


def load_tests(loader, tests, pattern):
    part, parts = map(int, os.environ.get("WHITTLE_TEST_PART", "1/1").split("/"))
    found = loader.discover(os.path.dirname(__file__), pattern or "test*.py")
    return unittest.TestSuite(test for test in _each(found) if crc32(test.__module__.encode()) % parts == part - 1)


def _each(suite):
    for test in suite:
        yield from _each(test) if isinstance(test, unittest.TestSuite) else [test]
