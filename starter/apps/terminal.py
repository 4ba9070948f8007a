"""A reply, an explanation or some facts as lines of text, in the shop's language."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from string import ascii_lowercase
from textwrap import wrap

from ..catalogs.text import without_controls
from ..memory.facts import CURRENT, SUPERSEDED, Fact
from ..shop.dialogue.explanation import Why
from ..shop.dialogue.replies import Comparison, Match, Reply, options_text
from .terminal_words import Words

TABLE_WIDTH, NARROWEST_COLUMN, GAP = 96, 16, "  "


def reply_lines(reply: Reply, words: Words, links: bool = False, previous: Reply | None = None) -> list[str]:
    """Products are lettered and options numbered, so that a typed "2" can mean only one thing.

    An answer that leaves the `previous` list and question as they were is printed without them.
    """
    question = reply.question
    lines = [reply.message.removesuffix(question.text).strip() if question else reply.message]
    lines += [f"  {reply.link}"] if reply.link else []
    lines += _table(reply.comparison) if reply.comparison else []
    if not (previous and _has_the_same_list(reply, previous)):
        lines += _list_lines(reply, words, links)
    if reply.suggestions and not (previous and previous.suggestions == reply.suggestions):
        lines.append("  " + words("terminal_suggestions", messages=" | ".join(reply.suggestions)))
    return [printable(line) for line in lines]


def _has_the_same_list(reply: Reply, previous: Reply) -> bool:
    asks_again = reply.question and reply.message.endswith(reply.question.text)
    parts = [(each.products, each.understood, each.question) for each in (reply, previous)]
    return parts[0] == parts[1] and not asks_again


def _list_lines(reply: Reply, words: Words, links: bool) -> list[str]:
    question, lines = reply.question, []
    if reply.understood:
        lines.append("  " + words("terminal_understood", wishes=" | ".join(map(str, reply.understood))))
    lines += ["  " + words("terminal_remembered", fact=_fact_text(fact, words)) for fact in reply.remembered]
    for place, match in enumerate(reply.products):
        chance = words("percent", number=f"{match.probability * 100:3.0f}")
        lines.append(f"  {letter_of(place)}) {chance}  {_match_text(match, words)}  {match.link if links else ''}")
    if reply.has_more and (left := reply.total - reply.start - len(reply.products)) > 0:
        lines.append("  " + words("terminal_more", count=left))
    if question:
        lines += [question.text, "  " + "  ".join(f"[{n}] {option}" for n, option in enumerate(question.options, 1))]
    return lines


def _match_text(match: Match, words: Words) -> str:
    parts = [", ".join(filter(None, (match.title, options_text(match.variant), match.price_text)))]
    if match.former_price_text:
        parts.append(words("terminal_was", price=match.former_price_text))
    if match.unmet:
        parts.append(words("terminal_misses", wishes=", ".join(map(str, match.unmet))))
    return " ".join(parts)


def _table(comparison: Comparison) -> list[str]:
    """A column for each product. Long values wrap within theirs."""
    rows = [("", *comparison.titles), *((row.name, *(value or "-" for value in row.values)) for row in comparison.rows)]
    name_width = max(len(row[0]) for row in rows)
    width = max((TABLE_WIDTH - name_width) // len(comparison.titles) - len(GAP), NARROWEST_COLUMN)
    lines = []
    for name, *values in rows:
        for label, *cells in zip_longest([name], *(wrap(value, width) for value in values), fillvalue=""):
            lines.append(GAP.join(["", label.ljust(name_width), *(cell.ljust(width) for cell in cells)]))
    return lines


def why_lines(why: Why, words: Words) -> list[str]:
    lines = [why.title, f"  {words.number(why.prior, '<11.3g')} " + words("terminal_before")]
    for reason in why.factors:
        label = reason.label if reason.met else words("factor_not_met", label=reason.label)
        lines.append(f"  x {words.number(reason.ratio, '<9.3g')} {label}")
    lines.append(f"  = {words.number(why.probability, '.3g')}")
    if why.costliest:
        lines.append(words("terminal_costliest", label=why.costliest.label))
    return [printable(line) for line in lines]


def fact_lines(facts: Sequence[Fact], words: Words) -> list[str]:
    return [printable(f"{fact.id:>4}  {_fact_text(fact, words)}") for fact in facts] or [words("terminal_no_facts")]


def _fact_text(fact: Fact, words: Words) -> str:
    return words("terminal_fact", label=fact.label, source=_source(fact, words), standing=_standing(fact, words))


def _source(fact: Fact, words: Words) -> str:
    if fact.inferred:
        return words("terminal_inferred_on", date=fact.said)
    if fact.words:
        return words("terminal_said_on", words=fact.words, date=fact.said)
    return words("terminal_told_on", date=fact.said)


def _standing(fact: Fact, words: Words) -> str:
    if fact.status == CURRENT:
        return words("terminal_expires", date=fact.expires)
    return words("terminal_superseded") if fact.status == SUPERSEDED else words("terminal_expired")


def letter_of(place: int) -> str:
    return ascii_lowercase[place % len(ascii_lowercase)] * (place // len(ascii_lowercase) + 1)


def printable(line: str) -> str:
    """One line, with nothing in it that a terminal would obey."""
    return "".join(" " if letter.isspace() else letter for letter in without_controls(line)).rstrip()
