"""The request: the wishes in force as one text, in the shopper's own words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...language.wish import ANSWER, ANY, Wish
from ..stock.stock import Stock
from .kinds import KINDS


def request_of(wishes: Iterable[Wish], stock: Stock) -> str:
    """After "black boots", "under $200" and "actually, brown", it is "boots under $200 brown".

    Standing and remembered wishes are facts about the shopper, and no part of it.
    """
    phrases: dict[str, list[Wish]] = {}
    for wish in filter(_is_requested, wishes):
        is_picked = wish.kind == ANSWER  # its words may be only the number of an option
        phrases.setdefault(wish.value if is_picked else wish.words or str(wish), []).append(wish)
    return " ".join(_still_meant(phrase, its_wishes, stock) for phrase, its_wishes in phrases.items())


def _is_requested(wish: Wish) -> bool:
    says_nothing = wish.kind == ANY or wish.kind == ANSWER and wish.negated
    return not (says_nothing or wish.scope or wish.remembered)


def _still_meant(phrase: str, wishes: Sequence[Wish], stock: Stock) -> str:
    """A phrase gives several wishes, and each keeps the whole of it. This leaves out the words of those withdrawn.

    A wish may be spelt otherwise than it was typed, as "women" is for "ladies", and so account for one other word.
    """
    words = phrase.split()
    if not all(KINDS[wish.kind].is_in_titles for wish in wishes):
        return " ".join(words)
    telling, filler = stock.terms.telling, stock.language.filler_words
    in_force = {term for wish in wishes for term in telling(wish.value)}
    left_over = [word for word in words if any(term not in filler for term in telling(word))]
    left_over = [word for word in left_over if in_force.isdisjoint(telling(word))]
    typed = set(telling(phrase))
    respelt = [wish.value for wish in wishes if typed.isdisjoint(telling(wish.value))]
    if len(left_over) <= len(respelt):
        return " ".join(words)
    return " ".join([*(word for word in words if word not in left_over), *respelt])
