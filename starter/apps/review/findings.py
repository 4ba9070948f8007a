"""What a review found, as the records that the terminal, the page and the JSON all show."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from heapq import nsmallest
from typing import Any, NamedTuple

from ...finder import Finder
from ...journal.reading import Damage, Fault
from .demand import Want, unmet_demand
from .requests import Request
from .tally import Tally
from .unexplained import UnexplainedWord, unexplained_words
from .visits import OUTCOMES


class Day(NamedTuple):
    day: str
    conversations: int  # that began on it
    with_a_click: int


class RequestRow(NamedTuple):
    """Its last three counts add up to its conversations."""

    request: str
    conversations: int
    clicked: int
    no_click: int
    found_nothing: int


class QuestionRow(NamedTuple):
    facet: str
    asked: int
    picked: int
    something_else: int
    does_not_matter: int
    passed_by: int
    left: int


class Aside(NamedTuple):
    message: str
    conversations: int


class Findings(NamedTuple):
    shop: str
    conversations: int
    with_a_request: int
    with_a_click: int
    with_nothing_found: int  # for at least one request
    days: list[Day]
    commonest_requests: list[RequestRow]
    found_nothing: list[RequestRow]
    no_click: list[RequestRow]
    unexplained_words: list[UnexplainedWord]
    synonyms: list[list[str]]  # the shop's own groups and then the suggested ones, or nothing if none is suggested
    sold_out_variants: list[Want]
    sold_out_products: list[Want]
    not_sold: list[Want]
    questions: list[QuestionRow]
    other_messages: list[Aside]
    omits_rare_requests: bool
    damaged_lines: int
    first_damaged_lines: list[Fault]


def findings_of(tally: Tally, finder: Finder, synonyms: Sequence[Sequence[str]], damage: Damage, most: int) -> Findings:
    """`synonyms` are the shop's own. A list has at most `most` rows, but every word with a synonym is shown."""
    words = list(unexplained_words(tally, finder))
    suggested = list(dict.fromkeys((word.synonym.said, word.synonym.meant) for word in words if word.synonym))
    misnamed = {term for word in words if word.synonym for term in finder.floor.stock.terms.telling(word.word)}
    demand = unmet_demand(tally.requests, finder, misnamed)
    asides = nsmallest(most, tally.asides.items(), key=lambda pair: (-pair[1], pair[0]))
    return Findings(
        shop=finder.name,
        conversations=tally.conversations,
        with_a_request=tally.with_a_request,
        with_a_click=tally.with_a_click,
        with_nothing_found=tally.found_nothing,
        days=[Day(day, count, tally.days_with_a_click[day]) for day, count in sorted(tally.days.items())],
        commonest_requests=_top(tally.requests, lambda request: request.conversations, most),
        found_nothing=_top(tally.requests, lambda request: len(request.found_nothing), most),
        no_click=_top(tally.requests, lambda request: len(request.unclicked), most),
        unexplained_words=[word for place, word in enumerate(words) if place < most or word.synonym],
        synonyms=[list(group) for group in (*synonyms, *suggested)] if suggested else [],
        sold_out_variants=demand.sold_out_variants[:most],
        sold_out_products=demand.sold_out_products[:most],
        not_sold=demand.not_sold[:most],
        questions=_questions(tally)[:most],
        other_messages=[Aside(*pair) for pair in asides],
        omits_rare_requests=tally.requests.is_full,
        damaged_lines=damage.lines,
        first_damaged_lines=damage.first,
    )


def as_json(value: Any) -> Any:
    """With each record as an object."""
    if isinstance(value, list):
        return list(map(as_json, value))
    if hasattr(value, "_asdict"):
        return {name: as_json(part) for name, part in value._asdict().items()}
    return value


def _top(requests: Iterable[Request], count: Callable[[Request], int], most: int) -> list[RequestRow]:
    top = nsmallest(most, filter(count, requests), key=lambda request: (-count(request), request.key))
    return [
        RequestRow(each.text, each.conversations, each.clicked, len(each.unclicked), len(each.found_nothing))
        for each in top
    ]


def _questions(tally: Tally) -> list[QuestionRow]:
    rows = [
        QuestionRow(facet, outcomes.total(), *(outcomes[outcome] for outcome in OUTCOMES))
        for facet, outcomes in tally.questions.items()
    ]
    return sorted(rows, key=lambda row: (-row.asked, row.facet))
