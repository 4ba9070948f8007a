"""Where the third-party data lies. It is read in place, and tests that need it skip without it."""

import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
FIXTURES = ROOT / "tests" / "fixtures"

needs_shared = unittest.skipUnless(SHARED.is_dir(), "the third-party data in ../shared is absent")
