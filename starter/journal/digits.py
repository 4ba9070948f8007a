"""Whether a run of digits may be a phone, card or order number, or is only sizes, prices and model numbers.

People choose round amounts, and list sizes in order. The digits of a phone or a card are as good as random.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

SHORTEST_PERSONAL = 7  # digits, as in a local phone number
SHORTEST_FULL_PHONE = 10  # with its area code
MOST_ODD_DIGITS = 2  # among round numbers, as the 7 is in "ryzen 7 7800 2023"
YEARS = range(1950, 2050)
PRICE_ENDINGS = (49, 99)
SIZE_STEP, SIZE_STEP_SHARE = 4, 0.1  # the next size is within 4 of the last, or within a tenth of it

THOUSANDS_GAP = re.compile(r"(?<=\d)[ .](?=000(?!\d))")  # as in "20 000"
FRACTION = re.compile(r"(?<![\d/])[1-9]/[1-9]\d?(?![\d/])")
PART = re.compile(r"\d+(?:\.\d+)*")
AMOUNT = re.compile(r"(?:0|[1-9]\d{0,5})(?:\.\d\d?)?|[1-9]\d{2,3}0000")
# Digits that belong to a word, as in "i7" and "12gb".
IN_A_WORD = re.compile(r"^[a-z]\d{1,5}(?!\d)|(?<!\d)\d{1,5}[a-z]$", re.IGNORECASE)


def is_personal(run: str) -> bool:
    """`run` is ASCII digits and the marks between them, with any letter that touches either end.

    "555-1234" is personal. "500-1000", "38 39 40 41" and "7800 32g" are not.
    """
    count = digits_in(run)
    if count < SHORTEST_PERSONAL:
        return False
    if run.startswith("+"):
        return True
    if count < SHORTEST_FULL_PHONE and digits_in(IN_A_WORD.sub("", run)) < SHORTEST_PERSONAL:
        return False
    parts = PART.findall(FRACTION.sub(" ", THOUSANDS_GAP.sub("", run)))
    if not all(map(AMOUNT.fullmatch, parts)):
        return True
    odd_digits = sum(len(part) for part in parts if not _is_round(part))
    return odd_digits > MOST_ODD_DIGITS and not _are_sizes([float(part) for part in parts])


def digits_in(text: str) -> int:
    return sum(map(str.isdecimal, text))


def _is_round(amount: str) -> bool:
    """Such as 19.99, 45, 250, 1299, a year, or the 256 of a phone's storage."""
    if "." in amount:
        return True
    number = int(amount)
    if number < 100:
        return number % 5 == 0
    is_a_power_of_two = number.bit_count() == 1
    return number % 10 == 0 or number % 25 == 0 or number % 100 in PRICE_ENDINGS or number in YEARS or is_a_power_of_two


def _are_sizes(numbers: Sequence[float]) -> bool:
    """Three or more that go up, or down, by small steps."""
    rising = numbers if numbers[0] < numbers[-1] else numbers[::-1]
    steps_are_small = all(0 < high - low <= max(SIZE_STEP, SIZE_STEP_SHARE * low) for low, high in pairwise(rising))
    return len(numbers) > 2 and steps_are_small
