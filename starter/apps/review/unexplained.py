"""The words that mean nothing in this catalog."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from heapq import nsmallest
from itertools import islice
from typing import NamedTuple

from ...finder import Finder
from ...language.words import words_of
from ...shop.model.judging import describes
from ...shop.model.posterior import Posterior
from .requests import Request
from .retrying import MOST_RETRIED, posteriors_after
from .synonyms import Synonym, synonym_for
from .tally import Tally

MOST_LOOKED_UP = 2000  # of the commonest terms that no listing has


class UnexplainedWord(NamedTuple):
    word: str
    conversations: int
    example: str  # the commonest request that has it
    synonym: Synonym | None


def unexplained_words(tally: Tally, finder: Finder) -> Iterator[UnexplainedWord]:
    """Commonest first. The finder has the last word, since its rules explain "cheapest" and "ladies"."""
    stock, counts = finder.floor.stock, tally.strange_terms
    commonest = nsmallest(MOST_LOOKED_UP, counts, key=lambda term: (-counts[term], term))
    senseless = list(islice((term for term in commonest if not stock.words.one(term).meant), MOST_RETRIED))
    examples = _examples(set(senseless), tally.requests)
    posteriors = posteriors_after((examples[term].text for term in senseless), finder)
    for term, posterior in zip(senseless, posteriors, strict=False):
        example = examples[term].text
        if term in _unexplained_terms(posterior):
            word = next((word for word in words_of(example) if stock.language.term_of(word) == term), term)
            synonym = synonym_for(term, tally.sequels.get(term, []), counts[term], stock)
            yield UnexplainedWord(word, counts[term], example, synonym)


def _examples(terms: Collection[str], requests: Iterable[Request]) -> dict[str, Request]:
    examples: dict[str, Request] = {}
    for request in requests:
        for term in request.strange_terms:
            if term in terms:
                rivals = (examples.get(term, request), request)
                examples[term] = min(rivals, key=lambda rival: (-rival.conversations, rival.key))
    return examples


def _unexplained_terms(posterior: Posterior) -> Iterator[str]:
    """Those that describe the product, and have no sense either alone or with their neighbours."""
    stock = posterior.stock
    for wish in filter(describes, posterior.wishes):
        terms = stock.terms.in_order(wish.value)
        for term, word in zip(terms, stock.words.each(terms), strict=True):
            if not word.meant:
                yield term
