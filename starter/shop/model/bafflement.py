"""What the listings can make nothing of: words that no product has, and words of taste alone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...language.wish import BRAND, TYPE, Wish
from ..stock.stock import Stock
from .judging import describes
from .kind import Judgement, Scene


def unheard_of(judged: Mapping[Wish, Judgement]) -> list[Wish]:
    """The descriptions that no product meets."""
    return [wish for wish, judgement in judged.items() if describes(wish) and not judgement.meets]


def finds_nothing(judged: Mapping[Wish, Judgement]) -> bool:
    """Whether the shop has no trace of the kind of thing asked for, or of any of the words."""
    described = list(filter(describes, judged))
    if not described or any(judged[wish].has_a_trace for wish in described):
        return False
    names_a_brand = any(wish.kind == BRAND and not wish.negated for wish in judged)
    return not names_a_brand or any(wish.kind == TYPE for wish in described)


def is_vague(judged: Mapping[Wish, Judgement], scene: Scene) -> bool:
    """Of wishes with no full match: whether all that is known is taste or occasion, as in "a summer wedding"."""
    if scene.has_a_type or any(wish.topic == BRAND for wish in judged):
        return False
    return says_only_taste([wish for wish in judged if describes(wish) and judged[wish].has_a_trace], scene.stock)


def says_only_taste(wishes: Sequence[Wish], stock: Stock) -> bool:
    """Whether they have words, and all are of taste or occasion."""
    terms = [term for wish in wishes for term in stock.terms.telling(wish.value)]
    return bool(terms) and all(term in stock.language.soft_words for term in terms)
