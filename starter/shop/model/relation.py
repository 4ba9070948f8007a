"""How a new wish stands to an old one. The conversation and the memory each apply their own policy to the answer."""

from __future__ import annotations

from enum import Enum, auto

from ...language.shared.sizes import same_size
from ...language.wish import ANSWER, ANY, COLOR, EITHER, SIZE, WORDS, Wish
from ...language.words import folded
from ..stock.stock import Stock

MATERIAL = "material"


class Relation(Enum):
    SAME = auto()
    REPLACING = auto()  # another value for one topic: navy after black
    WIDENING = auto()  # "black or navy" after black
    CONTRADICTING = auto()  # suede after "no leather", or "not black" after black
    INDEPENDENT = auto()


def relation(new: Wish, old: Wish, stock: Stock) -> Relation:
    """Whatever their scopes, and whether they were typed, picked or remembered."""
    if new.meaning._replace(scope="") == old.meaning._replace(scope=""):
        return Relation.SAME
    if _is_an_exclusion(new) or _is_an_exclusion(old):
        wanted, excluded = (old, new) if _is_an_exclusion(new) else (new, old)
        return Relation.CONTRADICTING if _asks_for(wanted, excluded, stock) else Relation.INDEPENDENT
    topic = topic_of(new, stock)
    if topic != topic_of(old, stock) or topic == WORDS or _make_a_range(new, old):
        return Relation.INDEPENDENT
    if ANY in (new.kind, old.kind) or new.negated or old.negated:
        return Relation.REPLACING
    covers_old, is_covered = _covers(new, old, stock), _covers(old, new, stock)
    return (Relation.SAME if is_covered else Relation.WIDENING) if covers_old else Relation.REPLACING


def topic_of(wish: Wish, stock: Stock) -> str:
    """Plain words have a topic too if they give a material or a colour: "actually, wool" replaces cotton."""
    if wish.kind != WORDS:
        return wish.topic
    terms = stock.terms.telling(wish.value)
    if any(term in stock.language.materials for term in terms):
        return MATERIAL
    return COLOR if terms and all(map(stock.language.colors.name, terms)) else WORDS


def _is_an_exclusion(wish: Wish) -> bool:
    """The option "Something else" is negated too, but it is an answer like any other."""
    return wish.negated and wish.kind != ANSWER


def _asks_for(wish: Wish, exclusion: Wish, stock: Stock) -> bool:
    """Whether it wants what the exclusion rules out. Suede is leather, and faux suede is not."""
    if wish.negated or wish.kind == ANY or (SIZE in (wish.topic, exclusion.topic) and wish.topic != exclusion.topic):
        return False
    wanted = stock.terms.indexed(stock.language.denials(folded(wish.value)).rest)
    terms = stock.terms.telling(exclusion.value) or stock.terms.in_order(exclusion.value)
    return wanted.issuperset(terms) or not wanted.isdisjoint(stock.language.kinds_of.get(" ".join(terms), ()))


def _make_a_range(new: Wish, old: Wish) -> bool:
    """As "over 50" and "under 100" do."""
    if new.kind != old.kind or (new.low is None) == (old.low is None) or (new.high is None) == (old.high is None):
        return False
    lower, upper = (new, old) if new.high is None else (old, new)
    return lower.low is not None and upper.high is not None and lower.low <= upper.high


def _covers(wish: Wish, other: Wish, stock: Stock) -> bool:
    """Whether every alternative of the other is one of its own."""
    own, others = (each.value.split(EITHER) for each in (wish, other))
    if wish.topic != SIZE:
        return set(map(folded, others)) <= set(map(folded, own))
    sizes_of = stock.language.sizes.of
    return all(any(same_size(a, b) for a in sizes_of(wish.value)) for b in sizes_of(other.value))
