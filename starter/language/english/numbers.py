"""Numbers as people type them: 1,200, 19,90, 1.5k, forty-two, nine and a half."""

from __future__ import annotations

import re

ONES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
SMALL = {word: n for n, word in enumerate(ONES.split())} | {word: 10 * n for n, word in enumerate(TENS.split(), 2)}
LARGE = {"hundred": 100, "thousand": 1000, "grand": 1000}

# A title's number may be written in any of these ways. The numerals of one letter mean too much else.
_ROMAN = {2: "ii", 3: "iii", 4: "iv", 6: "vi", 7: "vii", 8: "viii", 9: "ix", 11: "xi", 12: "xii", 13: "xiii", 14: "xiv"}
_ROMAN |= {15: "xv", 16: "xvi"}
NUMERALS = [(str(n), word, _ROMAN.get(n, word)) for word, n in SMALL.items() if 1 < n <= 20]

_SMALL = rf"(?:(?:{'|'.join(TENS.split())})(?:[ -](?:{'|'.join(ONES.split()[1:10])})\b)?|{'|'.join(ONES.split())})\b"
_LARGE = rf"(?:a |{_SMALL}[ -])?(?:(?:thousand {_SMALL} )?hundred|thousand|grand)\b(?: (?:and )?{_SMALL})?"
_POINT = rf" point(?: {_SMALL})(?: (?:{'|'.join(ONES.split()[:10])})\b)?"
SPELT = rf"(?:{_LARGE}|{_SMALL}{_POINT}|(?!one\b(?! and a half)){_SMALL})"  # "one" alone is mostly a pronoun
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,3}(?:\.\d\d?)?|\d{1,9}(?:[.,]\d\d?)?)(?![.,]?\d)(?:k\b)?"
NUMBER = rf"(?<![\w.])(?:{_DIGITS}|{SPELT})(?: 1/2| and (?:a )?half)?"
FEW = rf"\b(?:{'|'.join(word for word, number in SMALL.items() if 0 < number <= 12)})\b"
ANY_NUMBER = re.compile(rf"\d|\b(?:{'|'.join([*SMALL, *LARGE])}|half|quarter|dozen)\b")


def number_in(text: str) -> float:
    """The value of text that matches `NUMBER`."""
    whole, halves = re.subn(" 1/2| and (?:a )?half", "", text)
    if whole[0].isdigit():
        digits = re.sub(r",(?=\d{3})", "", whole).replace(",", ".")
        return (float(digits[:-1]) * 1000 if digits.endswith("k") else float(digits)) + halves / 2
    whole, _, decimals = whole.partition(" point ")
    total = 0
    for word in re.findall("[a-z]+", whole):
        rest = total % 1000  # "hundred" multiplies only the five of "two thousand five hundred"
        total += max(rest, 1) * LARGE[word] - rest if word in LARGE else SMALL.get(word, 0)
    digits = "".join(f"{number_in(part):g}" for part in re.findall(_SMALL, decimals))  # "zero five", "seventy-six"
    return float(f"{total}.{digits}") + halves / 2
