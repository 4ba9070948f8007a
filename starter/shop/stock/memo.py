"""A cache for the innermost loops of indexing."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class _Memo(dict[Key, Value]):
    def __init__(self, function: Callable[[Key], Value], most: int) -> None:
        self._function, self._most = function, most

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._function(key)
        return value


def memoised(function: Callable[[Key], Value], most: int = 1 << 14) -> Callable[[Key], Value]:
    """The function, remembering up to `most` results. A hit is a look-up in a dict, cheaper than `lru_cache`."""
    return _Memo(function, most).__getitem__
