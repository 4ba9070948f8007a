"""Catalog text as someone would type it from memory."""

import string
from collections.abc import Mapping, Sequence
from random import Random

from .chance import seeded

FEWEST_WORDS, MOST_WORDS = 3, 6
REORDER_RATE = 0.25  # Of phrases.
SYNONYM_RATE = 0.3  # Of words that have one.
TYPO_RATE = 0.08  # Of words long enough.
SHORTEST_MISTYPED = 4

_PUNCTUATION = "".join(sorted(set(string.punctuation) - set("$%."))) + "–—“”‘’•【】"
_FILLER_TEXT = (
    "a an the and or but of in on at to for from with by as is are was be been it its this that these those you your "
    "we our us they their will can has have which so also very just than into"
)
_FILLER = frozenset(_FILLER_TEXT.split())
_KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def loosely(text: str, synonyms: Mapping[str, Sequence[str]], seed: object) -> str:
    """A few of the telling words of `text` in lower case, perhaps reordered, swapped for synonyms and mistyped."""
    rng = seeded(seed, text)
    words = _remembered(telling_words(text.lower()), rng)
    if len(words) > 1 and rng.random() < REORDER_RATE:
        cut = rng.randrange(1, len(words))
        words = words[cut:] + words[:cut]
    words = [rng.choice(synonyms[word]) if word in synonyms and rng.random() < SYNONYM_RATE else word for word in words]
    return " ".join(mistyped(word, rng) if can_mistype(word) and rng.random() < TYPO_RATE else word for word in words)


def telling_words(text: str) -> list[str]:
    # A leading point stays, since ".5" is not "5".
    bare = (word.lstrip(_PUNCTUATION).rstrip(_PUNCTUATION + ".") for word in text.split())
    words = [word for word in bare if any(map(str.isalnum, word))]
    return [word for word in words if word not in _FILLER] or words or text.split()


def _remembered(words: list[str], rng: Random) -> list[str]:
    """A run of the words. Bullets lead with their point, so earlier runs are likelier."""
    length = rng.randint(FEWEST_WORDS, MOST_WORDS)
    start = int(max(len(words) - length + 1, 0) * rng.random() ** 2)
    return words[start : start + length]


def can_mistype(word: str) -> bool:
    return len(word) >= SHORTEST_MISTYPED and word.isalpha()


def mistyped(word: str, rng: Random) -> str:
    """The word with a letter after its first dropped, doubled, swapped with the next, or missed on the keyboard."""
    place = rng.randrange(1, len(word) - 1)
    letter, following = word[place], word[place + 1]
    slips = [following, letter * 2 + following, following + letter, _key_beside(letter) + following]
    return word[:place] + rng.choice([slip for slip in slips if slip != letter + following]) + word[place + 2 :]


def _key_beside(letter: str) -> str:
    return next((row[abs(row.index(letter) - 1)] for row in _KEYBOARD_ROWS if letter in row), letter)
