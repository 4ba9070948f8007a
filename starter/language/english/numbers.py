"""Numbers as people type them: 1,200, 19,90, 1.5k, forty-two, nine and a half."""

from __future__ import annotations

import re

UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
SMALL = {word: n for n, word in enumerate(UNITS.split())} | {word: 10 * n for n, word in enumerate(TENS.split(), 2)}
LARGE = {"hundred": 100, "thousand": 1000, "grand": 1000}

_SMALL = rf"(?:(?:{'|'.join(TENS.split())})(?:[ -](?:{'|'.join(UNITS.split()[1:10])})\b)?|{'|'.join(UNITS.split())})\b"
_SPELT = rf"(?:(?:a |{_SMALL} )?(?:hundred|thousand|grand)\b(?: (?:and )?{_SMALL})?|(?!one\b){_SMALL})"
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,3}(?:\.\d\d?)?|\d{1,9}(?:[.,]\d\d?)?)(?![.,]?\d)(?:k\b)?"
NUMBER = rf"(?<![\w.])(?:{_DIGITS}|{_SPELT})(?: 1/2| and a half)?"
ANY_NUMBER = re.compile(rf"\d|\b(?:{'|'.join([*SMALL, *LARGE])}|half|quarter|dozen)\b")


def number_in(text: str) -> float:
    """The value of text that matches `NUMBER`."""
    whole, halves = re.subn(" 1/2| and a half", "", text)
    if whole[0].isdigit():
        digits = re.sub(r",(?=\d{3})", "", whole).replace(",", ".")
        return (float(digits[:-1]) * 1000 if digits.endswith("k") else float(digits)) + halves / 2
    total = 0
    for word in re.findall("[a-z]+", whole):
        total = max(total, 1) * LARGE[word] if word in LARGE else total + SMALL.get(word, 0)
    return total + halves / 2
