"""Random choices that repeat."""

from random import Random


def seeded(*keys: object) -> Random:
    """A generator fixed by these strings and numbers, on any machine and under any hash seed."""
    return Random(ascii(keys))
