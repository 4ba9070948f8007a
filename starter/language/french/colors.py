"""French's words for the colours of the palette."""

from __future__ import annotations

from ..shared.color_words import ColorWords
from .terms import term_of

_SPOKEN = {
    "black": "noir",
    "white": "blanc blanche",
    "gray": "gris",
    "blue": "bleu",
    "green": "vert",
    "red": "rouge",
    "pink": "rose",
    "purple": "violet violette",
    "yellow": "jaune",
    "orange": "orange",
    "brown": "marron brun",
    "beige": "beige",
    "gold": "doré",
    "silver": "argenté",
    "navy": "marine",
    "anthracite": "anthracite",
    "turquoise": "turquoise",
    "khaki": "kaki",
    "bordeaux": "bordeaux",
    "ecru": "écru",
    "camel": "camel",
    "taupe": "taupe",
    "fuchsia": "fuchsia",
    "mauve": "mauve",
    "ochre": "ocre",
    "terracotta": "terracotta",
}
_SHOP_ONLY = {
    "gold": "or",
    "silver": "argent",
    "cream": "crème cassé",
    "ivory": "ivoire",
    "sand": "sable",
    "cognac": "cognac",
    "chocolate": "chocolat",
    "rust": "rouille",
    "brick": "brique",
    "coral": "corail",
    "salmon": "saumon",
    "lilac": "lilas parme",
    "lavender": "lavande",
    "plum": "prune",
    "mustard": "moutarde",
    "sky": "ciel",
    "midnight": "nuit",
    "royal": "roi",
    "petrol": "pétrole canard",
    "olive": "olive",
    "forest": "sapin forêt bouteille",
    "emerald": "émeraude",
    "sage": "sauge",
    "mint": "menthe",
    "slate": "ardoise",
    "copper": "cuivré",
}
_SHADES = {"dark": "foncé sombre", "light": "clair pâle pastel poudré", "bright": "vif"}


def _with_the_shade_last(words: list[str]) -> str:
    return " ".join(sorted(words, key=lambda word: any(word in shades.split() for shades in _SHADES.values())))


COLOR_WORDS = ColorWords(_SPOKEN, _SHOP_ONLY, _SHADES, endings="e?s?", term_of=term_of, joined=_with_the_shade_last)
