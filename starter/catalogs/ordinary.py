"""Which names are those of ordinary product attributes: what a shop prints on a label, and never keeps to itself."""

from __future__ import annotations

import re
from functools import lru_cache

from .ordinary_translations import (
    is_a_whole_name_in_translation,
    is_bookkeeping_in_translation,
    is_ordinary_in_translation,
)
from .table import without_hints

# A name is ordinary if the word that it ends in is here: "Material", "Upper material", "Roast level".
_ATTRIBUTES = """
    color colour colorway colourway shade tone hue size fit cut length width height depth diameter radius thickness
    dimension measurement weight wt gram gauge circumference angle material fabric fibre fiber composition lining
    filling padding upholstery metal gemstone stone wood leather glaze finish coating plating texture pattern print
    weave yarn construction frame shape style design theme gender sex audience occasion activity sport climate
    neckline neck collar sleeve cuff waist rise inseam leg chest bust hip cup heel toe sole upper closure fastening
    strap band buckle clasp lens dial movement carat karat clarity purity pocket hood stretch cushioning origin
    appellation terroir vintage grape variety varietal cultivar species breed winery producer estate roast grind blend
    harvest flavor flavour taste aroma scent fragrance perfume sweetness acidity bitterness tannin strength intensity
    spiciness caffeine alcohol abv proof ibu pairing cuisine diet dietary ingredient allergen nutrition calorie
    serving certification certificate skin hair spf formula concern dosage voltage wattage power amperage current
    lumen brightness temperature cri socket bulb plug phase battery runtime energy efficiency fuel engine motor torque
    pressure noise thread mount mounting resolution display screen processor cpu gpu graphic chipset ram memory ssd
    hdd connectivity connector connection interface port bluetooth wifi os camera sensor zoom aperture impedance
    compatibility feature warranty guarantee care washing assembly firmness hardness density flex warmth insulation
    tog resistance protection ip suspension brake gear wheel tire tyre terrain camber skill difficulty ability player
    piece seat seating drawer shelves edition author artist illustrator publisher narrator composer director genre
    subject binding isbn medium character franchise sunlight light watering hardiness bloom pet animal handedness
    orientation opacity vegan vegetarian organic kosher halal fairtrade handmade recycled recyclable reusable
    biodegradable compostable sustainable hypoallergenic washable breathable insulated wireless cordless rechargeable
    dimmable adjustable foldable portable reversible stackable polarized polarised personalized personalised
    customizable decaf outdoor indoor free safe resistant repellent friendly compatible certified included
"""
# The commonest of those in Spanish, Italian, Dutch, Portuguese and Russian. German and French have a file of their own.
_IN_OTHER_LANGUAGES = """
    talla tamaño peso longitud ancho altura capacidad origen sabor potencia voltaje tensión
    colore taglia materiale lunghezza larghezza altezza capacità gusto potenza tensione
    kleur maat materiaal lengte breedte hoogte inhoud herkomst smaak vermogen spanning
    cor tamanho comprimento largura capacidade origem potência voltagem
    цвет размер материал вес длина ширина высота объём вкус мощность напряжение
"""
# These count only alone, or with other words of these tables: "Battery capacity", but not "Plant capacity".
_BROAD_ATTRIBUTES = """
    team process pack page model country region volume capacity year age system platform network storage room door
    usage use application function flow speed load packaging series collection scale department season condition
    format form support coverage language purpose frequency brand
"""
# These end a name without saying what it is about: the word before them decides.
_VAGUE = """
    type level rating range class group profile name count number content percentage percent information info detail
    instruction guide option period life time family standard general max min maximum minimum code
    net total operating recommended intended manufacture
"""
# A name with any of these is about running the shop, whatever it ends in.
_BOOKKEEPING = re.compile(
    r"\b(?:cost|cogs|price|pricing|margin|markup|profit|revenue|commission|discount|supplier|vendor|seller|buyer|buy"
    r"|buying|purchase|purchasing|wholesale|trade(?! mark)|factory|source|sourcing|internal|private|hidden|secret|admin"
    r"|staff|employee|owner|manager|customer|client|account|warehouse|bin|inventory|stock|restock|reorder|order|batch"
    r"|lot|pallet|carton|freight|customs|duty|tariff|tax|vat|invoice|payment|accounting|sales|return|defect|seo|meta"
    r"|import|export|sync|erp|id|ref|notes?|comments?|remarks?|email|created|updated|modified|added|lieferant"
    r"|fournisseur|proveedor|annual|monthly|weekly|sold|distributor|dealer|dropship|moq|purchased|image)s?\b"
)
PRICE_WORD = re.compile(r"(?i)pri[csxj]|pre[cçzț]|preis|tarif|cena|hinta|harga|fiyat|giá|цен|ціна|価|价|價|가격|سعر")
_WHOLE_NAMES = re.compile(
    r"made in|shelf life|fair trade|burn time|refresh rate|(?:best|suitable|ideal) for|(?:light|power|heat) source"
    r"|(?:tasting|flavou?r|scent|fragrance|top|heart|middle|base) notes?"
)
_ORDINARY_WORDS, _VAGUE_WORDS = frozenset((_ATTRIBUTES + _IN_OTHER_LANGUAGES).split()), frozenset(_VAGUE.split())
_ALL_WORDS = _ORDINARY_WORDS.union(_BROAD_ATTRIBUTES.split())


@lru_cache(maxsize=4096)
def is_ordinary(name: str) -> bool:
    """In "Length of cable" the word that decides is the one before "of", and in "Type of battery" the last."""
    if _WHOLE_NAMES.fullmatch(" ".join(words_in(name))) or is_a_whole_name_in_translation(words_in(name)):
        return True
    if is_bookkeeping(name):
        return False
    words = [word for word in words_in(without_hints(name)) if not _is_among(word, _VAGUE_WORDS)]
    if is_ordinary_in_translation(words):
        return True
    heads = [words[words.index("of") - 1], words[-1]] if "of" in words else words[-1:]
    if any(_is_among(word, _ORDINARY_WORDS) or word.endswith("proof") for word in heads):
        return True
    return bool(words) and all(_is_among(word, _ALL_WORDS) for word in words if word != "of")


def is_bookkeeping(name: str) -> bool:
    return bool(_BOOKKEEPING.search(" ".join(words_in(name)))) or is_bookkeeping_in_translation(words_in(name))


def words_in(name: str) -> list[str]:
    """The words of `Roast level`, `roast_level` or `roastLevel2`, in lower case."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|ID)", " ", name).lower())


def _is_among(word: str, words: frozenset[str]) -> bool:
    return any(form in words for form in (word, word.removesuffix("s"), word.removesuffix("ies") + "y"))
