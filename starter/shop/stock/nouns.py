"""Which words name a kind of product in this shop, and which of them each title is about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from ...language.shared.titles import TitleParts

ENDING_SHARE = 0.25  # of a word's uses in titles must end a leading phrase, for it to be a noun
LARGE_SHOP = 500  # products, among which one title may end in any word by chance


def nouns_of_titles(titles: Collection[TitleParts], noun_comes_first: bool) -> set[str]:
    """The words that other words describe: "Oak Spoon" shows that a spoon is a thing.

    Where the noun comes first, its place is proof enough, however often the word has another use.
    """
    uses = Counter([term for title in titles for phrase in title.phrases for term in phrase])
    endings = Counter([phrase[-1] for title in titles for phrase in title.phrases[: title.leading] if len(phrase) > 1])
    fewest = 1 if len(titles) < LARGE_SHOP else 2
    share = 0.0 if noun_comes_first else ENDING_SHARE
    return {term for term, count in endings.items() if count >= max(fewest, share * uses[term])}


def heads_of(phrases: Sequence[Sequence[str]], nouns: Collection[str]) -> Iterator[str]:
    """Each phrase from its last noun on. The words before that only describe, as "tent" does in "Tent Pegs"."""
    for phrase in phrases:
        last_noun = len(phrase) - 1
        while last_noun > 0 and phrase[last_noun] not in nouns:
            last_noun -= 1
        yield from phrase[last_noun:]
