"""A shop's types, with those that are only spelt differently as one: "Head Set" and "Headsets"."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from ...bit_sets import without
from ...language.wish import TYPE
from .bits import Variants
from .fields import Field

if TYPE_CHECKING:
    from .stock import Stock


class Meaning(NamedTuple):
    audiences: frozenset[str]  # whom a type is for
    thing: str  # the rest of its name, as terms with no spaces


class TypeNames:
    """Each type goes by the spelling that the most products have, which is its main name."""

    def __init__(self, stock: Stock) -> None:
        self._stock = stock
        counts = Counter(stock.label(TYPE, start) for start in stock.layout.starts[:-1])
        del counts[""]
        by_meaning: dict[Meaning, list[str]] = {}
        for label, _ in counts.most_common():
            by_meaning.setdefault(self.meaning(label), []).append(label)
        self._join_those_of_one_audience(by_meaning)
        self._spellings = {label: labels for labels in by_meaning.values() for label in labels}
        largest_first = sorted(by_meaning.values(), key=lambda labels: -sum(counts[label] for label in labels))
        self.main_names = [labels[0] for labels in largest_first]

    def main_name(self, label: str) -> str:
        return self._spellings.get(label, [label])[0]

    def variants(self, label: str) -> Variants:
        """Of the type, in any of its spellings."""
        found = 0
        for spelling in self._spellings.get(label, [label]):
            found |= self._stock.with_label(TYPE, spelling)
        return found

    def meaning(self, label: str) -> Meaning:
        """A stop word counts only at the end, as in "Vitamin A"."""
        language, audiences = self._stock.language, self._stock.language.audiences
        *first, last = self._stock.terms.in_order(label) or ("",)
        terms = [*(term for term in first if term not in language.stop_words), last]
        name = "".join(term for term in terms if not audiences([term]))
        return Meaning(audiences(terms), name or label)

    def _join_those_of_one_audience(self, by_meaning: dict[Meaning, list[str]]) -> None:
        """A type "Dresses" is "Women's Dresses" too, if each of its products is said to be for women."""
        for (audiences, name), labels in list(by_meaning.items()):
            plain = Meaning(frozenset(), name)
            if len(audiences) == 1 and plain in by_meaning and self._are_all_for(min(audiences), by_meaning[plain]):
                labels += by_meaning.pop(plain)

    def _are_all_for(self, audience: str, labels: list[str]) -> bool:
        stated = self._stock.having(Field.AUDIENCE, audience)
        return not any(without(self._stock.with_label(TYPE, label), stated) for label in labels)
