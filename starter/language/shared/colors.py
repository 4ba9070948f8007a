"""The palette: the names of colours, by the families that a shopper would put them in.

A wish and an index hold these names in every language.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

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

FAMILIES_OF = {
    name: frozenset(family for family, names in FAMILIES.items() if name in names.split())
    for name in " ".join(FAMILIES.values()).split()
}
SHADES = dict.fromkeys(DARK.split(), "dark") | dict.fromkeys(LIGHT.split(), "light")


class Color(NamedTuple):
    names: frozenset[str]
    families: frozenset[str]
    shade: str  # "dark", "light" or nothing


class Colors(NamedTuple):
    """How one language's words stand to the palette."""

    name: Callable[[str], str]  # the colour that a shopper's word names, or nothing
    of: Callable[[str], Color]  # the label of an option, or the value of a wish
    in_passing: Callable[[Iterable[str]], Color]  # of the words of a title, where "steel" and "wine" are no colours
    label: Callable[[str], str]  # the language's word for a name


@lru_cache(maxsize=4096)
def color_among(*words: str) -> Color:
    """Any that are no name or shade of the palette are passed over."""
    names = frozenset(word for word in words if word in FAMILIES_OF)
    shade = next((SHADES[word] for word in words if word in SHADES), "")
    return Color(names, frozenset().union(*(FAMILIES_OF[name] for name in names)), shade)
