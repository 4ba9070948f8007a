"""Sets of numbers, each one Python integer, so that `&`, `|` and a count take microseconds over a whole catalog."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

BitSet = int  # it holds a number if that bit is 1

_BITS_OF = [tuple(bit for bit in range(8) if byte >> bit & 1) for byte in range(256)]
_IS_FILLED = bytes([0] + [1] * 255)
_AS_DIGIT = b"0" + b"1" * 255


def set_of(numbers: Collection[int]) -> BitSet:
    if len(numbers) <= 1:
        return sum(1 << number for number in numbers)
    buffer = bytearray(max(numbers) // 8 + 1)
    for number in numbers:
        buffer[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(buffer, "little")


def bytes_of(bits: BitSet) -> bytes:
    return bits.to_bytes((bits.bit_length() + 7) // 8, "little")


def members(bits: BitSet) -> Iterator[int]:
    """Lowest first."""
    data = bytes_of(bits)
    is_filled = data.translate(_IS_FILLED)  # so that `find` can skip the empty bytes, which it does very fast
    place = -1
    while (place := is_filled.find(1, place + 1)) >= 0:
        for bit in _BITS_OF[data[place]]:
            yield place * 8 + bit


def without(bits: BitSet, others: BitSet) -> BitSet:
    """As `bits & ~others`, which is several times slower since it makes a negative number."""
    return bits ^ (bits & others) if others else bits


def spread_members(bits: BitSet, count: int) -> list[int]:
    """Members from evenly spaced places. Where they are sparse, one may come twice."""
    data = bytes_of(bits)
    is_filled = data.translate(_IS_FILLED)
    places = (is_filled.find(1, len(data) * step // count) for step in range(count))
    return [place * 8 + _BITS_OF[data[place]][0] for place in places]


def range_set(start: int, stop: int) -> BitSet:
    return ((1 << (stop - start)) - 1) << start


def flagged(flags: bytes | bytearray) -> BitSet:
    """The places of the bytes that are not 0."""
    return int(flags.translate(_AS_DIGIT)[::-1], 2) if flags else 0


class Tally:
    """A score for every number, held in binary with one set for each digit. All start at 0.

    The set of digit 3 holds the numbers whose score has that bit. Adding to thousands of scores is then a few
    operations on integers, as is finding the highest.
    """

    def __init__(self, digits: Iterable[BitSet] = ()) -> None:
        self.digits = list(digits)  # lowest first

    @classmethod
    def of_scores(cls, scores: bytes) -> Tally:
        """From a byte for each number."""
        tables = [bytes(score >> place & 1 for score in range(256)) for place in range(max(scores).bit_length())]
        return cls(flagged(scores.translate(table)) for table in tables)

    def add(self, numbers: BitSet, points: int) -> None:
        for place in range(points.bit_length()):
            if points >> place & 1:
                self._carry(numbers, place)

    def add_all(self, other: Tally) -> None:
        for place, digit in enumerate(other.digits):
            self._carry(digit, place)

    def score_of(self, number: int) -> int:
        bit = 1 << number
        return sum([1 << place for place, digit in enumerate(self.digits) if digit & bit])

    def levels(self, among: BitSet) -> Iterator[tuple[int, BitSet]]:
        """Each score that some of these numbers have, with those numbers. Highest first."""
        waiting = [(len(self.digits), 0, among)] if among else []
        while waiting:
            unread, score, numbers = waiting.pop()
            for place in reversed(range(unread)):
                if higher := numbers & self.digits[place]:
                    if higher != numbers:
                        waiting.append((place, score, numbers ^ higher))
                    score, numbers = score + (1 << place), higher
            yield score, numbers

    def _carry(self, carry: BitSet, place: int) -> None:
        digits = self.digits
        while carry:
            digits += [0] * (place + 1 - len(digits))
            digits[place], carry = digits[place] ^ carry, digits[place] & carry
            place += 1
