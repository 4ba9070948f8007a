"""Email addresses and long runs of digits, taken out of a text.

Each pattern starts only where a run of its characters does, and bounds its repeats, so the work is linear.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..catalogs.text import without_controls
from .digits import SHORTEST_PERSONAL, digits_in, is_personal

GAP = "[...]"  # it has no letters, so that it is never counted as a shopper's word
LONGEST_AFFIX = 20  # characters of a code, before or after its digits

_NAME = r'[^ @,;:<>()\[\]"]'
_LABEL = r'[^ @,;:<>()\[\]".!?]'
_LETTER = r"[^\W\d_]"
_SPELT_DOT = r"(?: \. | dot | ?[(\[]dot[)\]] ?)"
_AT = r" ?(?:@|[(\[]at[)\]]) ?"
_DOMAIN = rf"(?:{_LABEL}+(?:\.|{_SPELT_DOT})){{1,8}}{_LETTER}{_LABEL}*"
# With no dot, "jane@gmail" is still an address, but "4k@60hz" and "boots @ home" are not.
ADDRESS = re.compile(
    rf'(?:"[^"@]{{1,64}}"|(?<!{_NAME}){_NAME}+(?:{_SPELT_DOT}{_NAME}+){{0,3}})'
    rf"(?:{_AT}{_DOMAIN}| ?@{_LETTER}{_LABEL}*(?:\. [a-z]{{2,3}}\b)?)",
    re.IGNORECASE,
)
DIGIT_RUN = re.compile(r"(?:\(?\+ ?)?\(?[0-9]+(?:[-_ ./()\[\]]{1,4}[0-9]+)*")

IsACode = Callable[[str], bool]  # whether a text is the SKU or barcode of one of the shop's products


class Scrubbed(NamedTuple):
    text: str
    removed: list[str]


def scrubbed(typed: str, is_a_code: IsACode) -> Scrubbed:
    """The text on one line, with a `GAP` in place of each address and each personal number."""
    text = " ".join(without_controls(typed).split())
    plain = "".join(map(_plain, text))
    addresses = [found.span() for found in ADDRESS.finditer(plain)]
    numbers = [run.span() for run in DIGIT_RUN.finditer(plain) if _is_personal_number(run, is_a_code)]
    kept, removed, place = [], [], 0
    for start, end in _merged(addresses + numbers):
        kept.append(text[place:start])
        removed.append(text[start:end])
        place = end
    return Scrubbed(GAP.join([*kept, text[place:]]), removed)


def _plain(character: str) -> str:
    """One character for one, so that places agree: "５" and "٥" are 5, "＠" is @, and any dash is a hyphen."""
    if character.isascii():
        return character
    if character.isdigit():
        return str(unicodedata.digit(character))
    if unicodedata.category(character) in ("Pd", "Cf") or character in "−ー·":  # Cf: an unseen joiner
        return "-"
    usual = unicodedata.normalize("NFKC", character)
    return usual if len(usual) == 1 else character


def _is_personal_number(run: re.Match[str], is_a_code: IsACode) -> bool:
    if digits_in(run[0]) < SHORTEST_PERSONAL:
        return False
    before = run.string[max(run.start() - LONGEST_AFFIX, 0) : run.start()].rpartition(" ")[2]
    after = run.string[run.end() : run.end() + LONGEST_AFFIX].partition(" ")[0]
    if is_a_code(run[0]) or is_a_code(before + run[0] + after):
        return False
    # A barcode may stand beside a size or a quantity. A short code may be one group of a phone number by chance.
    groups = [group for group in run[0].split() if digits_in(group) < SHORTEST_PERSONAL or not is_a_code(group)]
    return is_personal(_if_a_letter(before[-1:]) + " ".join(groups) + _if_a_letter(after[:1]))


def _if_a_letter(character: str) -> str:
    return character if character.isalpha() else ""


def _merged(spans: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """In order, with those that overlap made one, as a number within an address does."""
    waiting = sorted(spans, reverse=True)
    while waiting:
        start, end = waiting.pop()
        while waiting and waiting[-1][0] <= end:
            end = max(end, waiting.pop()[1])
        yield start, end
