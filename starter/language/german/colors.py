"""German's words for the colours of the palette. A word may join two: dunkelblau, weinrot."""

from __future__ import annotations

from ..shared.color_words import ColorWords
from .terms import term_of

_SPOKEN = {
    "black": "schwarz",
    "white": "weiß",
    "gray": "grau",
    "blue": "blau",
    "green": "grün",
    "red": "rot",
    "pink": "rosa pink",
    "purple": "lila violett",
    "yellow": "gelb",
    "orange": "orange",
    "brown": "braun",
    "beige": "beige",
    "gold": "gold",
    "silver": "silber",
    "navy": "marine navy",
    "anthracite": "anthrazit",
    "turquoise": "türkis",
    "petrol": "petrol",
    "olive": "oliv",
    "khaki": "khaki",
    "mint": "mint",
    "bordeaux": "bordeaux",
    "ecru": "ecru",
    "taupe": "taupe",
    "fuchsia": "fuchsia",
    "ochre": "ocker",
}
_SHOP_ONLY = {
    "cream": "creme",
    "ivory": "elfenbein",
    "natural": "natur woll",
    "sand": "sand",
    "camel": "camel kamel",
    "cognac": "cognac",
    "chocolate": "schoko",
    "rose": "rosé",
    "wine": "wein",
    "rust": "rost",
    "coral": "koralle",
    "salmon": "lachs",
    "lilac": "flieder",
    "lavender": "lavendel",
    "mustard": "senf",
    "lemon": "zitronen",
    "sky": "himmel baby eis",
    "midnight": "nacht mitternachts",
    "royal": "königs royal",
    "denim": "jeans",
    "forest": "tannen wald flaschen",
    "moss": "moos",
    "sage": "salbei",
    "slate": "schiefer",
    "copper": "kupfer",
}
_SHADES = {"dark": "dunkel dunkl tief", "light": "hell pastell blass zart", "bright": "knall"}

COLOR_WORDS = ColorWords(
    _SPOKEN,
    _SHOP_ONLY,
    _SHADES,
    endings="(?:farben|farbig|lich|meliert|e?n)?(?:e[mnrs]?|[mnrs])?",
    term_of=term_of,
    joined="".join,
)
