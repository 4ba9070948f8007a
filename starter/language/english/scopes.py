"""The nouns of each kind of product within which a person has one size."""

from __future__ import annotations

from ..shared.scopes import CLOTHES, SHOES
from .terms import terms_of

_NOUNS = {
    SHOES: """shoe footwear foot boot bootie sneaker trainer sandal loafer slipper heel flats moccasin brogue oxford
        clog mule espadrille wellie cleat stiletto""",
    "tops": """top shirt tshirt tee blouse sweater jumper pullover cardigan hoodie sweatshirt knit knitwear tunic
        turtleneck polo tank camisole jersey vest button-up""",
    "coats": "coat jacket blazer parka raincoat anorak outerwear",
    "trousers": "trouser pants jeans denim chino shorts legging slacks bottoms jogger waist",
    "dresses": "dress gown jumpsuit romper",
    "skirts": "skirt",
    "hats": "hat cap beanie fedora",
    "gloves": "glove mitten mitt",
    CLOTHES: "clothes clothing",
}
SCOPE_OF = {"".join(terms_of(noun)): scope for scope, nouns in _NOUNS.items() for noun in nouns.split()}


def scope_named(phrase: str) -> str:
    """By its last noun, since "dress shoes" are shoes and "boot socks" are not. Any other noun is its own kind."""
    terms = terms_of(phrase)
    if not terms:
        return ""
    noun = terms[-1]
    plural = noun if noun.endswith("s") else noun + ("es" if noun.endswith(("ch", "sh", "x")) else "s")
    return SCOPE_OF.get("".join(terms[-2:])) or SCOPE_OF.get(noun) or plural
