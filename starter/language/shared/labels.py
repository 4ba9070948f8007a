"""What wishes, facts and facets are called.

A wish is the same record in every language, so that a history or a memory outlasts a change of it. Its value is the
English label, and another language makes its own from the wish.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..message import Elisions, Message
from ..wish import (
    ANSWER,
    ANY,
    ANYTHING,
    AROUND,
    AUDIENCE,
    CODE,
    COLOR,
    EITHER,
    MEASURE,
    ORDER,
    PRICE,
    RATING,
    SALE,
    SIZE,
    TYPE,
    WORDS,
    LabelledWish,
    Wish,
)
from ..words import folded

_BOUNDS = re.compile(r"(?:(up to|from|around|pack of) )?(.+?)(?: to (.+))?")
_DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")


class Labels:
    """In English, where each is its own label."""

    def labelled(self, wish: Wish, currency: str) -> Wish:
        """An equal wish that prints in this language."""
        return wish

    def of_value(self, wish: Wish, currency: str) -> str:
        """Without any "no" or "size"."""
        return wish.value

    def of_name(self, name: str) -> str:
        """Of a facet, an audience or a term."""
        return name

    def in_a_sentence(self, heading: str) -> str:
        return heading.lower()

    def as_typed(self, value: str, typed: str) -> str:
        """A folded value, with the accents and capitals of the words that it was read from."""
        return value


class LabelWords(NamedTuple):
    """A pair of braces stands for a label."""

    names: Mapping[str, str]  # for the orders, audiences, facets and scopes, and for the other fixed values
    bounds: Mapping[str, str]  # for "up to", "from", "around", "to" and "pack of"
    stars: str
    size: str
    either: str
    without: str  # some words or things
    other_than: str  # any other wish
    denies_an_adjective: str  # a pattern for the typed words, as in "nicht süß". Those take `other_than` too
    any_facet: str
    another_facet: str
    for_anyone: str
    for_someone_else: str
    within: str  # a wish, and its scope
    remembered: str
    inferred: str
    capitalises_nouns: bool = False


class Translated(Labels):
    """`written` gives a term or a folded word as the language writes it."""

    def __init__(
        self,
        words: LabelWords,
        money: Callable[[float, str], str],
        color: Callable[[str], str],
        written: Callable[[str], str],
        elisions: Elisions | None = None,
    ) -> None:
        self._words, self._money, self._color, self._written, self._elisions = words, money, color, written, elisions

    def labelled(self, wish: Wish, currency: str) -> Wish:
        words, plain = self._words, self._of_meaning(wish, currency)
        label = (words.inferred if wish.inferred else words.remembered).format(plain) if wish.remembered else plain
        with_scope = plain if wish.scope == ANYTHING else words.within.format(plain, self.of_name(wish.scope))
        return LabelledWish.of(wish, label, with_scope)

    def of_value(self, wish: Wish, currency: str) -> str:
        if wish.kind in (PRICE, AROUND):
            return self._of_price(wish, currency)
        if wish.kind == MEASURE and not wish.product:
            return self._of_measure(wish)
        if wish.kind in (WORDS, TYPE):
            return self._words.names.get(wish.value, "") * wish.negated or self.as_typed(wish.value, wish.words)
        if wish.kind not in (COLOR, SIZE, AUDIENCE, ORDER, SALE):
            return wish.value
        label = self._color if wish.kind == COLOR else lambda value: self._words.names.get(value, _with_commas(value))
        return self._words.either.join(map(label, wish.value.split(EITHER)))

    def of_name(self, name: str) -> str:
        label = self._words.names.get(name) or self._written(name)
        return label[:1].upper() + label[1:] if self._words.capitalises_nouns else label

    def in_a_sentence(self, heading: str) -> str:
        return heading if self._words.capitalises_nouns else heading.lower()

    def _of_meaning(self, wish: Wish, currency: str) -> str:
        words = self._words
        if wish.facet == AUDIENCE and (wish.kind == ANY or wish.negated):
            return words.for_someone_else if wish.negated else words.for_anyone
        if wish.kind == ANY or wish.kind == ANSWER and wish.negated:
            return (words.another_facet if wish.negated else words.any_facet).format(self.of_name(wish.facet))
        value = self.of_value(wish, currency)
        label = words.size.format(value) if wish.topic == SIZE else value
        is_a_thing = wish.kind in (WORDS, TYPE, CODE) and not re.search(words.denies_an_adjective, folded(wish.words))
        denial = words.without if is_a_thing else words.other_than
        return denial.format(label) if wish.negated else label

    def _of_price(self, wish: Wish, currency: str) -> str:
        amounts = [self._money(bound, currency) for bound in (wish.low, wish.high) if bound is not None]
        if not amounts:
            return wish.value
        bound = "around" if wish.kind == AROUND else "from" if wish.high is None else "to" if amounts[1:] else "up to"
        return self._words.bounds[bound].format(*amounts)

    def _of_measure(self, wish: Wish) -> str:
        if wish.facet == RATING:
            return self._words.stars.format(_with_commas(f"{wish.low or 0:g}"))
        found = _BOUNDS.fullmatch(wish.value)
        if not found:
            return wish.value
        lead, *amounts = found.groups()
        labels = [self.as_typed(_with_commas(amount), wish.words) for amount in amounts if amount]
        return self._words.bounds.get("to" if labels[1:] else lead, "{}").format(*labels)

    def as_typed(self, value: str, typed: str) -> str:
        message = Message(typed, len(typed), self._elisions)
        words = value.split()
        between = r"\W*(?:\w{1,3} ){0,2}"  # small words too, which a value leaves out
        found = re.search(rf"(?<!\w){between.join(map(re.escape, words))}(?!\w)", message.text)
        if found and words:
            return message.typed(*found.span())
        if words[1:]:
            return " ".join(self.as_typed(word, typed) for word in words)
        start = message.text.find(value) if value and self._written(value) == value else -1  # a part of a compound
        return message.typed(start, start + len(value)) if start >= 0 else self._written(value)


def _with_commas(text: str) -> str:
    return _DECIMAL_POINT.sub(",", text)
