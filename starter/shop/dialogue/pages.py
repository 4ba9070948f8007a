"""One page of the list, and the sentence that says what it is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...language.acts import Act
from ...language.wish import TYPE, Wish
from ..model.posterior import Posterior
from .answers.dead_ends import way_out
from .gone import sold_out_product
from .history import MAX_SHOWN, MAX_START, History
from .replies import Match, matches_of, printable
from .talk.intent import Intent


class Page(NamedTuple):
    matches: list[Match]
    start: int = 0  # how many come before it
    has_more: bool = False
    text: str = ""
    suggestions: tuple[str, ...] = ()


def page_of(posterior: Posterior, start: int, size: int) -> Page:
    """Near misses fill only the first page. The later ones go through the full matches, if there are any."""
    language = posterior.stock.language
    if posterior.shows_nothing:
        matches = matches_of(_in_place_of_what_is_sold_out(posterior, size), posterior)
        text, suggestions = way_out(posterior, matches[0] if matches else None)
        return Page(matches, text=text, suggestions=suggestions)
    length = length_of_the_list(posterior)
    start = start if start < length else max(length - size, 0)  # the list has shrunk
    slots = posterior.leaders(min(start + size, length) if start else size)[start:]
    page = Page(matches_of(slots, posterior), start, start + size < length and start + size <= MAX_START)
    if not posterior.total:
        text, suggestions = way_out(posterior, page.matches[0] if page.matches else None)
        return page._replace(text=text, suggestions=suggestions)
    if start:
        return page._replace(
            text=language.of_the_list.page.format(first=start + 1, last=start + len(slots), total=length)
        )
    if gone := sold_out_product(posterior):
        return page._replace(
            text=f"{language.of_the_list.sold_out.format(title=printable(gone.title))} {language.sentences.found}"
        )
    is_browsing = all(wish.scope for wish in posterior.wishes)
    return page._replace(text=language.sentences.browsing if is_browsing else language.sentences.found)


def page_before_any_wish(page: Page, shown: Sequence[str], about: Sequence[int], posterior: Posterior) -> Page:
    """Small talk brings up no products of its own accord: only those shown already, or else those asked about."""
    numbers = [number for number in map(posterior.stock.store.number_of, shown) if number is not None]
    slots = list(map(posterior.best_variant, numbers if set(about) <= set(numbers) else about))
    matches = matches_of(slots, posterior)
    return page if matches and matches == page.matches[: len(matches)] else Page(matches)


def start_after_turning(history: History, posterior: Posterior, intent: Intent, size: int) -> int | None:
    """Where the next page starts, or the previous, or that of the number given. None if there is no such page."""
    start, shown = history.last.start, len(history.shown)
    if history.unlisted:
        return 0
    if intent.act is Act.BACK:
        return max(start - size, 0) if start else None
    start += max(shown, size) if shown == MAX_SHOWN else shown  # a history keeps only so many of a longer page
    if number := "".join(intent.details):
        start = (int(number) - 1) * size
    return start if start < length_of_the_list(posterior) and start <= MAX_START else None


def length_of_the_list(posterior: Posterior) -> int:
    return 0 if posterior.shows_nothing else posterior.layout.count(posterior.closest)


def _in_place_of_what_is_sold_out(posterior: Posterior, size: int) -> list[int]:
    """Others of its type, where nothing on offer shares even a word with it."""
    stock, gone = posterior.stock, sold_out_product(posterior)
    if not gone or not stock.with_label(TYPE, gone.type):
        return []
    others = posterior.under([Wish(TYPE, gone.type, facet=TYPE)])
    return others.leaders(min(size, others.total))
