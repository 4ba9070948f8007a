"""A message's readings, grouped into clauses, and each clause into the phrases that a negation covers or not."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...language.readings import Cue, Reading
from ...language.wish import MEASURE, ORDER, PRICE

GOVERNING = (Cue.NEGATES, Cue.RETRACTS, Cue.DISMISSES)  # these cues act on the words that follow them
LONGEST_LIST = 24  # readings


class Phrase(NamedTuple):
    readings: list[Reading]
    cue: Cue | None = None  # the one that governs it, which its first reading gave


class Clause(NamedTuple):
    readings: list[Reading]
    follows_a_pause: bool  # a comma, and so perhaps the next item of a list

    @property
    def cues(self) -> set[Cue]:
        return {cue for reading in self.readings for cue in reading.cues}

    def phrases(self) -> Iterator[Phrase]:
        """A negation runs to the next small word or price: "no leather | in brown", "not white | under $30"."""
        phrase = Phrase([])
        for place, reading in enumerate(self.readings):
            cue = next((cue for cue in GOVERNING if cue in reading.cues), None)
            if cue or phrase.cue and _ends_a_negation(self.readings, place):
                yield from [phrase] if phrase.readings else []
                phrase = Phrase([], cue)
            phrase.readings.append(reading)
        yield from [phrase] if phrase.readings else []


def clauses_of(readings: Sequence[Reading]) -> list[Clause]:
    clauses, readings = [Clause([], False)], _with_cues_in_front(readings)
    for place, reading in enumerate(readings):
        if Cue.PAUSE in reading.cues and _is_within_a_list(clauses[-1], readings[place:]):
            clauses[-1].readings.append(reading._replace(cues=(Cue.OR,)))
        elif Cue.PAUSE in reading.cues or Cue.STOP in reading.cues:
            clauses.append(Clause([], Cue.PAUSE in reading.cues))
        elif _starts_a_clause(reading, clauses[-1], readings[place + 1 : place + 2]):
            clauses.append(Clause([reading], False))
        else:
            clauses[-1].readings.append(reading)
    return [clause for clause in clauses if clause.readings]


def _with_cues_in_front(readings: Sequence[Reading]) -> list[Reading]:
    """A negation that follows its wishes, as in "Wolle oder Seide mag ich nicht", is moved before them.

    A frame that follows, as in "kein Leder, merk dir das", joins the clause before it.
    """
    ordered: list[Reading] = []
    for reading in readings:
        if Cue.FOLLOWS in reading.cues and Cue.HABIT in reading.cues:
            ordered = ordered[:-1] if ordered and {Cue.PAUSE, Cue.STOP}.intersection(ordered[-1].cues) else ordered
        elif Cue.FOLLOWS in reading.cues and (start := _start_of_the_last_wishes(ordered)) is not None:
            ordered.insert(start, reading._replace(start=ordered[start].start))
            reading = reading._replace(cues=())
        ordered.append(reading)
    return ordered


def _start_of_the_last_wishes(readings: Sequence[Reading]) -> int | None:
    """Of those in a row at the end of the clause, if it has any."""
    start = None
    for place, reading in reversed(list(enumerate(readings))):
        is_a_link = set(reading.cues) <= {Cue.OR, Cue.AND, Cue.ADDS}
        can_be_denied = reading.wish and not reading.wish.negated and reading.wish.topic not in (PRICE, ORDER)
        if can_be_denied or Cue.NAMES_FACET in reading.cues:
            start = place
        elif reading.wish or Cue.PAUSE in reading.cues or Cue.STOP in reading.cues or not (start is None or is_a_link):
            break
    return start


def _starts_a_clause(reading: Reading, before: Clause, following: Sequence[Reading]) -> bool:
    """A request does, as in "I'm a 9 looking for boots". So does a correction, outside a statement of habit.

    One that ends the message is said of the words before it, as in "black, brown instead".
    """
    is_a_request = Cue.INTRODUCES in reading.cues and Cue.CHANGED not in reading.cues
    is_a_correction = (
        Cue.CORRECTS in reading.cues and Cue.HABIT not in before.cues and any(Cue.STOP not in r.cues for r in following)
    )
    return (is_a_request or is_a_correction) and any(earlier.wish for earlier in before.readings)


def _ends_a_negation(readings: Sequence[Reading], place: int) -> bool:
    reading = readings[place]
    if reading.wish:
        follows_a_wish = readings[place - 1].wish is not None  # "no leather 3 pack" asks for the 3 pack
        if reading.wish.kind == MEASURE and follows_a_wish:
            return True
        return reading.wish.negated or reading.wish.topic in (PRICE, ORDER) or Cue.FOR_OTHER in reading.cues
    if Cue.AND in reading.cues:  # "no wool and silk", but not "no wool and a warm lining"
        rest = [later for later in readings[place + 1 :] if Cue.ENDS_PHRASE not in later.cues]
        return len(rest) != 1
    return bool(set(reading.cues) - {Cue.OR, Cue.NAMES_FACET})


def _is_within_a_list(before: Clause, rest: Sequence[Reading]) -> bool:
    """Whether a comma parts things excluded, as in "no wool, silk or leather", and not "no wool, blue please"."""
    last = list(before.phrases())[-1:]
    if not last or last[0].cue != Cue.NEGATES or len(last[0].readings) < 2:
        return False
    for reading in rest[:LONGEST_LIST]:
        if Cue.OR in reading.cues:
            return True
        if not reading.wish and Cue.PAUSE not in reading.cues:
            break
    return False
