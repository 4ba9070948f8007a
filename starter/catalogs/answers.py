"""The owner's answers to questions about the shop itself, such as returns and delivery."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from ..errors import InputError
from .listings import FilePath
from .text import web_address, without_controls

MOST_ANSWERS = 100
LONGEST_TOPIC, LONGEST_TEXT, LONGEST_LINK = 60, 1000, 2000  # characters

_MAIL_OR_PHONE = re.compile(r"mailto:[^\s@]+@\S+|tel:\+?[().-]*\d[\d().-]*(?:;ext=\d+)?", re.IGNORECASE)


class Answer(NamedTuple):
    """What the owner says about one topic. It has text, a link or both."""

    topic: str  # in lower case: one of the `TOPICS` of language/acts.py, or the owner's own
    text: str = ""
    link: str = ""


def checked_answers(given: Mapping[object, object], path: FilePath | None) -> tuple[Answer, ...]:
    """The `answers` setting as records, in the owner's order."""
    if len(given) > MOST_ANSWERS:
        raise InputError(f'"answers" has {len(given):,} topics, and the limit is {MOST_ANSWERS}', path)
    answers = []
    for topic, value in given.items():
        try:
            answers.append(_answer(topic, value))
        except InputError as error:
            raise InputError(f'"answers", under {topic!r:.80}: {error.cause}', path) from None
    for topic, count in Counter(answer.topic for answer in answers).items():
        if count > 1:
            raise InputError(f'"answers" has the topic {topic!r} more than once: keep one', path)
    return tuple(answers)


def _answer(topic: object, value: object) -> Answer:
    name = _line(topic, "the topic", LONGEST_TOPIC).lower()
    if not any(map(str.isalnum, name)):
        raise InputError('the topic must be a word or a few, such as "returns" or "gift wrap"')
    parts = {"text": value} if isinstance(value, str) else value
    if not isinstance(parts, Mapping):
        raise InputError(f'the answer must be text, or an object with "text" and "link", not {value!r:.80}')
    if unknown := [key for key in parts if key not in ("text", "link")]:
        raise InputError(f'unknown key {unknown[0]!r:.80}: an answer has "text" and "link"')
    answer = Answer(name, _line(parts.get("text"), "the text", LONGEST_TEXT), _link(parts.get("link")))
    if not (answer.text or answer.link):
        raise InputError("the answer is empty: give text, a link or both")
    return answer


def _link(value: object) -> str:
    text = _line(value, "the link", LONGEST_LINK)
    unspaced = text.replace(" ", "" if text.lower().startswith("tel:") else "%20")
    if text and not (web_address(text) or _MAIL_OR_PHONE.fullmatch(unspaced)):
        examples = '"https://shop.example/help", "mailto:help@shop.example" or "tel:+15550100"'
        raise InputError(f"the link must be like {examples}, not {text!r:.80}")
    return unspaced


def _line(value: object, what: str, longest: int) -> str:
    """The value as one line of printable text. A missing value is an empty line."""
    if value is None:
        return ""
    if not isinstance(value, str):
        raise InputError(f"{what} must be in quotation marks, not {value!r:.80}")
    line = " ".join(without_controls(value).split())
    if len(line) > longest:
        raise InputError(f"{what} has {len(line):,} characters, and the limit is {longest:,}")
    return line
