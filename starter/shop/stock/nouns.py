"""Which words name a kind of product in this shop, and which of them each title is about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from ...language.language import TitleParts

ENDING_SHARE = 0.25  # of a word's uses in titles must end a leading phrase, for it to be a noun
LARGE_SHOP = 500  # products, among which one title may end in any word by chance


def nouns_of_titles(titles: Collection[TitleParts]) -> set[str]:
    """The words that other words describe: "Oak Spoon" shows that a spoon is a thing."""
    uses: Counter[str] = Counter()
    endings: Counter[str] = Counter()
    for title in titles:
        uses.update(term for phrase in title.phrases for term in phrase)
        for phrase in title.phrases[: title.leading]:
            endings[phrase[-1]] += len(phrase) > 1
    fewest = 1 if len(titles) < LARGE_SHOP else 2
    return {term for term, count in endings.items() if count >= max(fewest, ENDING_SHARE * uses[term])}


def heads_of(phrases: Sequence[Sequence[str]], nouns: Collection[str]) -> Iterator[str]:
    """Each phrase from its last noun on. The words before that only describe, as "tent" does in "Tent Pegs"."""
    for phrase in phrases:
        last_noun = max((place for place, term in enumerate(phrase) if term in nouns), default=0)
        yield from phrase[last_noun:]
