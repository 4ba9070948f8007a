"""Simulated shoppers who make labelled queries and click by grade and position, and others who reword the queries."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from starter.journal.entries import Click

from .labelled import Query

CONVERSATIONS = (5, 10, 20, 50, 200)  # a query has one of these numbers
NOISE, BEST = 0.05, 0.8  # the chance of a click on an irrelevant product that is looked at, and on one of the top grade
DAY = "2030-01-01"
FRAMES = ("I'm looking for {}", "do you have {}?", "{} please", "good {}", "{} for sale online")
CHANGES = 2  # in a rewording


def clicks_on(query: Query, shown: Sequence[str], top_gain: float, chance: Random) -> Iterator[Click]:
    """A shopper looks at place p with a chance of 1 / p. That is steeper than `whittle review` allows for."""
    for conversation in range(chance.choice(CONVERSATIONS)):
        for place, product in enumerate(shown, 1):
            appeal = NOISE + (BEST - NOISE) * query.gains.get(product, 0.0) / top_gain
            if chance.random() < appeal / place:
                yield Click(DAY, f"{query.id} {conversation}", query.text, product, place)


def top_gain_of(queries: Sequence[Query]) -> float:
    return max(gain for query in queries for gain in query.gains.values())


def reworded(text: str, chance: Random) -> str:
    """With two of: a slip, another order, a word dropped, two words joined, a plural changed, a sentence around it."""
    words = text.split()
    changes = [_slip, _plural, _framed, *[_rotated, _joined] * (len(words) > 1), *[_shortened] * (len(words) > 2)]
    for change in sorted(chance.sample(changes, CHANGES), key=lambda change: change is _framed):
        words = change(words, chance)
    return " ".join(words)


def _slip(words: list[str], chance: Random) -> list[str]:
    """Two letters of the longest word change places."""
    longest = max(words, key=len)
    at = chance.randrange(1, max(len(longest) - 1, 2))
    slipped = longest[:at] + longest[at : at + 2][::-1] + longest[at + 2 :]
    return [slipped if word == longest else word for word in words]


def _plural(words: list[str], chance: Random) -> list[str]:
    *first, last = words
    return [*first, last[:-1] if last.endswith("s") else last + "s"]


def _framed(words: list[str], chance: Random) -> list[str]:
    return chance.choice(FRAMES).format(" ".join(words)).split()


def _rotated(words: list[str], chance: Random) -> list[str]:
    return [*words[1:], *words[:1]]


def _joined(words: list[str], chance: Random) -> list[str]:
    at = chance.randrange(len(words) - 1)
    return [*words[:at], words[at] + words[at + 1], *words[at + 2 :]]


def _shortened(words: list[str], chance: Random) -> list[str]:
    """The last word stays, as it most often names the thing."""
    at = chance.randrange(len(words) - 1)
    return [*words[:at], *words[at + 1 :]]
