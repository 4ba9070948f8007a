"""A reply as lines of text."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_lowercase

from ..catalogs.text import without_controls
from ..memory.facts import Fact
from ..shop.dialogue.replies import Reply


def reply_lines(reply: Reply, links: bool = False) -> list[str]:
    """Products are lettered and options numbered, so that a typed "2" can mean only one thing."""
    question = reply.question
    lines = [reply.message.removesuffix(question.text).strip() if question else reply.message]
    if reply.understood:
        lines.append("  Understood: " + " | ".join(map(str, reply.understood)))
    lines += [f"  Remembered: {fact}" for fact in reply.remembered]
    for place, match in enumerate(reply.products):
        lines.append(f"  {letter_of(place)}) {match.probability:4.0%}  {match}  {match.link if links else ''}")
    if question:
        lines += [question.text, "  " + "  ".join(f"[{n}] {option}" for n, option in enumerate(question.options, 1))]
    return [printable(line) for line in lines]


def fact_lines(facts: Sequence[Fact]) -> list[str]:
    return [printable(f"{fact.id:>4}  {fact}") for fact in facts] or ["Nothing is remembered."]


def letter_of(place: int) -> str:
    return ascii_lowercase[place % len(ascii_lowercase)] * (place // len(ascii_lowercase) + 1)


def printable(line: str) -> str:
    """One line, with nothing in it that a terminal would obey."""
    return "".join(" " if letter.isspace() else letter for letter in without_controls(line)).rstrip()
