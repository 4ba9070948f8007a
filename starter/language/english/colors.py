"""Colour names, by the families that a shopper would put them in."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from ..language import Color
from ..words import words_of

# A name in two families lies between them.
FAMILIES = {
    "black": "black noir nero onyx jet ebony coal tar raven ink licorice",
    "white": "white ivory cream offwhite ecru bone chalk eggshell snow blanc bianco milk pearl vanilla natural optic",
    "gray": "gray grey charcoal slate ash graphite anthracite smoke heather gunmetal pewter steel cement concrete fog"
    " silver stone taupe dove carbon granite",
    "blue": "blue navy indigo cobalt azure sky royal sapphire midnight marine ocean teal turquoise aqua cyan denim ink"
    " periwinkle petrol bleu blu slate cornflower",
    "green": "green olive khaki sage mint emerald forest moss lime army jade teal turquoise aqua hunter pine seafoam"
    " chartreuse military verde",
    "red": "red burgundy maroon crimson scarlet wine cherry ruby brick rust oxblood bordeaux berry rouge garnet merlot",
    "pink": "pink rose blush fuchsia magenta salmon coral peach nude",
    "purple": "purple violet lavender lilac plum mauve aubergine eggplant magenta grape orchid",
    "yellow": "yellow mustard lemon ochre canary saffron gold",
    "orange": "orange rust coral peach apricot tangerine terracotta amber copper",
    "brown": "brown tan chocolate camel cognac chestnut coffee mocha espresso walnut mahogany caramel bronze taupe mud"
    " tobacco honey earth",
    "beige": "beige tan sand khaki camel cream nude taupe oatmeal ecru natural stone champagne bone",
    "gold": "gold golden brass bronze champagne",
    "silver": "silver chrome platinum pewter",
}
DARK = """dark deep navy indigo midnight marine ink charcoal graphite anthracite gunmetal tar coal forest hunter pine
    olive army burgundy maroon wine oxblood bordeaux plum aubergine chocolate espresso"""
LIGHT = "light pale soft pastel sky ash dove fog heather mint sage blush lavender lilac tan aqua"
# Shops use these as names of colours, but in a shopper's sentence they usually mean something else.
SHOP_ONLY = """jet coal tar raven ink licorice bone chalk snow milk pearl vanilla natural optic ash smoke heather steel
    cement concrete fog stone dove carbon granite royal sapphire midnight marine ocean denim petrol forest moss army
    hunter pine military jade wine cherry ruby brick berry garnet grape orchid lemon canary saffron amber copper
    chocolate coffee espresso walnut mahogany mud tobacco honey earth brass bronze champagne platinum pewter onyx"""

FAMILIES_OF = {
    name: frozenset(family for family, names in FAMILIES.items() if name in names.split())
    for name in " ".join(FAMILIES.values()).split()
}
SHADES = dict.fromkeys(DARK.split(), "dark") | dict.fromkeys(LIGHT.split(), "light")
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
    """The colour of text that is not the name of one, such as a title. There "steel" and "wine" are no colours."""
    return _color_among(*filter(_PLAIN_COLOR_WORDS.__contains__, words))


@lru_cache(maxsize=4096)
def _color_among(*words: str) -> Color:
    spelt = [color_name(word) or word for word in words]
    names = frozenset(word for word in spelt if word in FAMILIES_OF)
    shade = next((SHADES[word] for word in spelt if word in SHADES), "")
    return Color(names, frozenset().union(*(FAMILIES_OF[name] for name in names)), shade)
