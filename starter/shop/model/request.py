"""The request: the wishes in force as one text, in the shopper's own words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...language.wish import ANSWER, ANY, Wish
from ..stock.stock import Stock
from .judging import describes
from .kind import Scene
from .kinds import KINDS


def request_of(wishes: Iterable[Wish], scene: Scene) -> str:
    """After "black boots", "under $200" and "actually, brown", it is "boots under $200 brown".

    Standing and remembered wishes are facts about the shopper, and no part of it.
    """
    phrases: dict[str, list[Wish]] = {}
    for wish in filter(_is_requested, wishes):
        phrases.setdefault(_phrase_of(wish, scene.stock), []).append(wish)
    withdrawn = _terms_of([wish for wish in scene.withdrawn if KINDS[wish.kind].is_in_titles], scene.stock)
    return " ".join(_without(withdrawn, phrase, its_wishes, scene.stock) for phrase, its_wishes in phrases.items())


def is_in_words(wish: Wish) -> bool:
    """Whether it says what the product is or is like, as a price, a size or an exclusion does not."""
    return (KINDS[wish.kind].is_in_titles or describes(wish)) and not wish.negated


def _phrase_of(wish: Wish, stock: Stock) -> str:
    """Its label, where its words do not give it: the number of an option, "cheaper", or "a size bigger"."""
    if wish.kind == ANSWER:
        return wish.value
    is_relative = not KINDS[wish.kind].is_in_titles and _has_a_digit(wish.value) and not _has_a_digit(wish.words)
    return wish.words if wish.words and not is_relative else stock.wish_label(wish)


def _has_a_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _is_requested(wish: Wish) -> bool:
    says_nothing = wish.kind == ANY or wish.kind == ANSWER and wish.negated
    return not (says_nothing or wish.scope or wish.remembered)


def _without(withdrawn: set[str], phrase: str, wishes: Sequence[Wish], stock: Stock) -> str:
    """A phrase gives several wishes, and each keeps the whole of it, though another has been withdrawn since."""
    gone = withdrawn - _terms_of(wishes, stock)
    if not gone or not all(KINDS[wish.kind].is_in_titles for wish in wishes):
        return " ".join(phrase.split())
    return " ".join(word for word in phrase.split() if gone.isdisjoint(_readings_of(word, stock)))


def _terms_of(wishes: Iterable[Wish], stock: Stock) -> set[str]:
    return {term for wish in wishes for term in stock.terms.telling(wish.value)}


def _readings_of(word: str, stock: Stock) -> set[str]:
    """The terms that a wish made from it may have: "black" for "blak", and "women" for "ladies"."""
    terms = stock.terms.telling(word)
    named = stock.terms.telling(" ".join([*stock.language.audiences(terms), *stock.language.colors.name(word).split()]))
    return {*terms, *(stock.words.one(term).meant for term in terms), *stock.language.audiences(terms), *named}
