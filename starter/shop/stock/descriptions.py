"""A description without the text that misleads a search: shop-wide notices, other colours, what the model wears."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain, filterfalse

from ...catalogs.product import Product
from ...language.language import Language

NOTICE_SHARE, FEWEST_NOTICES = 0.5, 10  # a line on this share of the listings, and this many, is about the shop


def notices_among(products: Sequence[Product]) -> set[str]:
    lines = Counter(chain.from_iterable(set(product.description.split("\n")) for product in products))
    enough = max(NOTICE_SHARE * len(products), FEWEST_NOTICES)
    return {line for line, count in lines.items() if count >= enough}


def own_sentences(description: str, notices: Collection[str], language: Language) -> str:
    """Those that are about the product itself, one a line."""
    if notices:
        description = "\n".join([line for line in description.split("\n") if line not in notices])
    return "\n".join(filterfalse(language.is_about_something_else, sentences_of(description)))


def sentences_of(text: str) -> list[str]:
    """As `SENTENCE_BREAK` splits it, except that further spaces stay. This is several times quicker."""
    return text.replace(". ", ".\n").replace("! ", "!\n").replace("? ", "?\n").split("\n")
