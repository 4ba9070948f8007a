"""Saying a journal's requests again, to the shop as it is now."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...errors import InputError
from ...finder import Finder
from ...shop.model.posterior import Posterior

# For each section that needs them. A turn costs as much as hundreds of lines, and a long request more.
MOST_RETRIED = 300
MOST_CHARACTERS = 8000


def posteriors_after(requests: Iterable[str], finder: Finder) -> Iterator[Posterior]:
    """One for each of the first requests, as far as the limits allow."""
    characters = 0
    for count, request in enumerate(requests, 1):
        characters += len(request)
        if count > MOST_RETRIED or characters > MOST_CHARACTERS:
            return
        yield _posterior_after(request, finder)


def _posterior_after(request: str, finder: Finder) -> Posterior:
    """As the first message of a conversation. One that the finder refuses states no wish."""
    try:
        wishes = finder.start().say(request, top_k=0).understood
    except InputError:
        wishes = []
    return Posterior(wishes, (), finder.floor.scene())
