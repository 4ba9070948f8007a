"""Which names of the palette shoppers use, and in what forms."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from ..shared.colors import FAMILIES_OF, Color, Colors, color_among
from ..words import words_of

# Shops use these as names of colours, but in a shopper's sentence they usually mean something else.
SHOP_ONLY = """jet coal tar raven ink licorice bone chalk snow milk pearl vanilla natural optic ash smoke heather steel
    cement concrete fog stone dove carbon granite royal sapphire midnight marine ocean denim petrol forest moss army
    hunter pine military jade wine cherry ruby brick berry garnet grape orchid lemon canary saffron amber copper
    chocolate coffee espresso walnut mahogany mud tobacco honey earth brass bronze champagne platinum pewter onyx"""

SPOKEN_COLORS = FAMILIES_OF.keys() - SHOP_ONLY.split()
SHADE_WORDS = frozenset({"dark", "deep", "light", "pale", "pastel", "bright", "off"})
SPELLINGS = {"grey": "gray", "golden": "gold", "reddish": "red", "bluish": "blue", "whitish": "white"}
SPELLINGS |= {"blk": "black", "wht": "white"}
_PLAIN_COLOR_WORDS = SPOKEN_COLORS | {"dark", "pale"}


def color_name(word: str) -> str:
    """The colour that a shopper's word names, or nothing: "greyish" is `gray`."""
    forms = (word, word.removesuffix("ish"), word.removesuffix("y"))
    return next((SPELLINGS.get(form, form) for form in forms if SPELLINGS.get(form, form) in SPOKEN_COLORS), "")


@lru_cache(maxsize=4096)
def color_of(text: str) -> Color:
    return _color_among(*words_of(text.lower().replace("-", " ").replace("off white", "offwhite")))


def color_in_passing(words: Iterable[str]) -> Color:
    return _color_among(*filter(_PLAIN_COLOR_WORDS.__contains__, words))


@lru_cache(maxsize=4096)
def _color_among(*words: str) -> Color:
    return color_among(*[color_name(word) or word for word in words])


COLORS = Colors(color_name, color_of, color_in_passing, label=str)
