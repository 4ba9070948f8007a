"""The findings in words: each section's title, advice and table, for the terminal and the page alike."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import NamedTuple

from .demand import Want
from .findings import Findings, RequestRow
from .retrying import MOST_RETRIED
from .unexplained import UnexplainedWord

NOTHING_TO_SHOW = "None."
PASTE = 'Check these, and paste them into your settings in place of any "synonyms". Your own groups are included.'
# What a column means for the shop, and so its colour in a chart.
GOOD, FAIR, MILD, POOR, BAD, IDLE = "good", "fair", "mild", "poor", "bad", "idle"


class Column(NamedTuple):
    name: str
    tone: str = ""  # if it is a part of the row's bar


class Row(NamedTuple):
    label: str
    counts: tuple[int, ...]  # one for each column
    note: str = ""


class Section(NamedTuple):
    title: str
    advice: str
    columns: tuple[Column, ...]
    rows: list[Row]
    snippet: str = ""  # to paste into the settings


def title_of(findings: Findings) -> str:
    return f"What shoppers asked {findings.shop}" if findings.shop else "What shoppers asked"


def period_of(findings: Findings) -> str:
    if not findings.days:
        return "The journal holds no conversation yet"
    first, last = findings.days[0].day, findings.days[-1].day
    return first if first == last else f"{first} to {last}"


def headlines_of(findings: Findings) -> list[tuple[str, str]]:
    """Each figure, and what it counts."""

    def share(count: int) -> str:
        return f"{count / max(findings.conversations, 1):.0%}"

    return [
        (f"{findings.conversations:,}", "conversation" if findings.conversations == 1 else "conversations"),
        (share(findings.with_a_request), "asked for something"),
        (share(findings.with_a_click), "clicked a product"),
        (share(findings.with_nothing_found), "had a request that found nothing"),
    ]


def notes_on(findings: Findings) -> list[str]:
    """How to read the figures, and what they leave out."""
    notes = [
        "Every count is of conversations, however often one repeats itself.",
        f"What is sold out or not sold is by today's catalog, for up to {MOST_RETRIED} of the commonest failures.",
    ]
    if findings.omits_rare_requests:
        notes.append("There were too many different requests to list, so some rare ones count only in the totals.")
    if findings.damaged_lines:
        notes.append(f"Damaged lines skipped: {findings.damaged_lines:,}.")
        notes += [f"{fault.file}:{fault.line}: {fault.cause}" for fault in findings.first_damaged_lines]
    return notes


def sections_of(findings: Findings) -> list[Section]:
    return [
        Section(
            "Commonest requests",
            "This is what people come for. Try the first few yourself, and see that you would buy what comes first.",
            (Column("All"), Column("Clicked", GOOD), Column("No click", POOR), Column("Found nothing", BAD)),
            [Row(row.request, row[1:]) for row in findings.commonest_requests],
        ),
        Section(
            "Found nothing",
            "No product met the whole request. If you do sell it, add the shopper's words to its listing.",
            (Column("Conversations", BAD),),
            [Row(row.request, (row.found_nothing,)) for row in findings.found_nothing],
        ),
        Section(
            "Got no click",
            "Products were found, and none was opened, even after refining. Check their pictures, titles and prices.",
            (Column("No click", POOR), Column("Out of")),
            list(map(_unclicked, findings.no_click)),
        ),
        Section(
            "Words that nothing explains",
            "No listing has these, or anything like them. If one is another word for what you sell, add a synonym.",
            (Column("Conversations", MILD),),
            list(map(_word, findings.unexplained_words)),
            _snippet(findings.synonyms),
        ),
        _wants(
            "Things you do not sell",
            "Nothing in the catalog meets these. They are ideas for your range, or gaps in your listings.",
            findings.not_sold,
        ),
        _wants(
            "Sold-out sizes and colours",
            "The product is on offer, but not in the size or colour wanted. Restock from the top.",
            findings.sold_out_variants,
        ),
        _wants(
            "Sold-out products",
            "Shoppers still ask for these. Restock them, or offer something like them.",
            findings.sold_out_products,
        ),
        Section(
            "Questions that shoppers skip",
            "Where few pick an option, check that its values in your export are ones that a shopper would know.",
            (
                Column("Asked"),
                Column("Picked", GOOD),
                Column("Something else", FAIR),
                Column("Doesn't matter", MILD),
                Column("Passed by", POOR),
                Column("Left", IDLE),
            ),
            [Row(row.facet, row[1:]) for row in findings.questions],
        ),
        Section(
            "Other messages",
            'These changed no request. Give the common questions a reply of your own, under "answers" in the settings.',
            (Column("Conversations", FAIR),),
            [Row(row.message, (row.conversations,)) for row in findings.other_messages],
        ),
    ]


def _unclicked(row: RequestRow) -> Row:
    return Row(row.request, (row.no_click, row.conversations))


def _word(word: UnexplainedWord) -> Row:
    note = _example(word.word, word.example)
    if word.synonym:
        note = f'may mean "{word.synonym.meant}", as {word.synonym.conversations:,} conversations suggest'
    return Row(word.word, (word.conversations,), note)


def _wants(title: str, advice: str, wants: Iterable[Want]) -> Section:
    rows = [Row(want.what, (want.conversations,), _example(want.what, want.example)) for want in wants]
    return Section(title, advice, (Column("Conversations", BAD),), rows)


def _example(label: str, request: str) -> str:
    return "" if request.casefold() == label.casefold() else f'as in "{request}"'


def _snippet(synonyms: list[list[str]]) -> str:
    groups = ",\n".join(f"  {json.dumps(group, ensure_ascii=False)}" for group in synonyms)
    return f'"synonyms": [\n{groups}\n]' if synonyms else ""
