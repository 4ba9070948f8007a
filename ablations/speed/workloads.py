"""What `race` says to a shop: real queries, conversations with limits, and the hardest messages that it accepts."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from starter import Product, Settings

from ..shop.labelled import LabelledSet
from ..shop.peers.documents import STOP_WORDS
from .large_shops import COLORS, SIZE_RUNS

MESSAGE_LENGTH = Settings().max_message_length
LONG_CONVERSATION_TURNS = 12
SHORTEST_TO_MISSPELL = 6
MATERIALS = ("leather", "plastic", "wool", "metal", "cotton", "wood")
MEASURES = (
    *("{} inch", "{}cm", "{} oz", "{} lb", "{}W", "{}V", "{}GB", "{} ml", "{} pack", "{0}x{0}", "1/{} in"),
    *("size {}", "under ${}", "at least {}", "around {} kg", "between {0} and {0}0", "X{}-B"),
)


class Script(NamedTuple):
    """The messages of one conversation."""

    name: str
    messages: tuple[str, ...]


def real_queries(sets: Sequence[LabelledSet], most: int | None = None) -> list[str]:
    """Each query's first turn, once, in an order that mixes the sets."""
    queries = list(dict.fromkeys(query.turns[0] for labelled in sets for query in labelled.queries))
    Random(0).shuffle(queries)
    return [query for query in queries if len(query) <= MESSAGE_LENGTH][:most]


def conversations(queries: Sequence[str]) -> list[Script]:
    """Each query, followed by a colour, a size, a price and an exclusion in any order, and a change of mind."""
    rng = Random(0)
    return [Script(query, (query, *_limits(rng))) for query in queries]


def hardest(products: Sequence[Product]) -> list[Script]:
    """Messages that leave the whole shop in play, or that fill the limit on length with what is dear to read."""
    words = commonest_words(products)
    slips = [_misspelt(word) for word in words if len(word) >= SHORTEST_TO_MISSPELL]
    measures = [form.format(number) for number, form in enumerate(islice(cycle(MEASURES), MESSAGE_LENGTH), 2)]
    messages = {
        "cheapest, no leather": "cheapest, no leather",
        "cheapest": "cheapest",
        "an empty message": "",
        "limits alone": "black, size M, under $50",
        "the commonest word": "".join(words[:1]),
        "the commonest words": _filled(words),
        "the commonest words, with commas": _filled(words, ", "),
        "the commonest words, as alternatives": _filled(words, " or "),
        "one word, repeated": _filled(words[:1]),
        "one long word": _filled(words, ""),
        "single letters": _filled(list("abcdefghijklmnopqrstuvwxyz")),
        "misspelt words": _filled(slips),
        "exclusions": _filled([f"no {word}" for word in words], ", "),
        "numbers and measures": _filled(measures, ", "),
        "bare numbers": _filled([str(number) for number in range(1, MESSAGE_LENGTH)]),
        "whole titles": _filled([product.title for product in products[:MESSAGE_LENGTH]], ". "),
    }
    scripts = [Script(name, (message,)) for name, message in messages.items()]
    return [*scripts, Script("a long conversation", _long_messages(words, slips, measures))]


def commonest_words(products: Iterable[Product]) -> list[str]:
    """The words of three letters or more that most titles have, commonest first, without function words."""
    titles = (re.findall(r"[^\W\d_]{3,}", product.title.lower()) for product in products)
    counts = Counter(word for title in titles for word in dict.fromkeys(title) if word not in STOP_WORDS)
    return [word for word, _ in counts.most_common(MESSAGE_LENGTH)]


def _limits(rng: Random) -> list[str]:
    color, other_color = rng.sample(COLORS, 2)
    size = rng.choice(rng.choice(SIZE_RUNS))
    limits = [f"in {color}", f"size {size}", f"under ${rng.randrange(20, 200, 10)}", f"no {rng.choice(MATERIALS)}"]
    rng.shuffle(limits)
    return [*limits, rng.choice([f"actually, {other_color}", "something cheaper", "the cheapest"])]


def _long_messages(words: Sequence[str], slips: Sequence[str], measures: Sequence[str]) -> tuple[str, ...]:
    """Each mixes words, slips, exclusions and measures that the earlier ones did not use, so that wishes pile up."""
    rng = Random(0)
    phrases = [*words[::2], *slips, *(f"no {word}" for word in words[1::2]), *measures[: len(words) // 2 + 1]]
    rng.shuffle(phrases)
    turns = range(LONG_CONVERSATION_TURNS)
    return tuple(_filled(phrases[turn::LONG_CONVERSATION_TURNS], ", ") for turn in turns)


def _misspelt(word: str) -> str:
    """The word with two letters swapped, and its last but one doubled if it is long enough for two slips."""
    swapped = word[:2] + word[3] + word[2] + word[4:]
    return swapped[:-1] + swapped[-2:] if len(word) > SHORTEST_TO_MISSPELL + 2 else swapped


def _filled(phrases: Sequence[str], separator: str = " ") -> str:
    """The phrases in order, and again from the start, cut at the limit on a message's length."""
    return separator.join(islice(cycle(phrases), MESSAGE_LENGTH))[:MESSAGE_LENGTH]
