"""How French writes numbers, measures, sizes and money: 1 299,50 €, 0,75 l, quatre-vingt-dix."""

from __future__ import annotations

from functools import partial

from ..shared.accents import spelt
from ..shared.measures import Measures, MeasureWords
from ..shared.money import money_with_a_comma
from ..shared.numbers import with_a_decimal_comma
from ..shared.sizes import Sizes, SizeWords
from ..shared.units import Units

_TO_SIXTEEN = "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"
_TENS = "vingt trente quarante cinquante soixante septante huitante nonante"
_VALUES: dict[str, float] = {
    **{word: value for value, word in enumerate(_TO_SIXTEEN.split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
    "une": 1,
    "et un": 1,
    "et onze": 11,
    "quatre vingt": 80,
    "quatre vingts": 80,
    "et demi": 0.5,
    "cent": 100,
    "cents": 100,
    "mille": 1000,
    "dizaine": 10,
    "quinzaine": 15,
    "vingtaine": 20,
    "trentaine": 30,
    "quarantaine": 40,
    "cinquantaine": 50,
    "soixantaine": 60,
    "centaine": 100,
}
HALF = "(?:une? )?demie?"
NUMBERS = with_a_decimal_comma(_VALUES, joint="[ -]", articles="une?|et", half=HALF)

_UNIT_NAMES = {
    "mm": "millimètres?",
    "cm": "centimètres?",
    "m": "mètres?",
    "in": "pouces?",
    "mg": "milligrammes?",
    "g": "grammes?|grs",
    "kg": "kilogrammes?",
    "ml": "millilitres?",
    "cl": "centilitres?",
    "l": "litres?",
    "mb": "mo",
    "gb": "go|gigas?",
    "tb": "to",
    "min": "minutes?|mn",
    "hr": "heures?",
    "%": "pour ?cent",
    "player": "joueurs?",
    "pack": "pièces?|unités?",
    "dozen": "douzaines?",
}
MEASURES = Measures(
    NUMBERS,
    Units({symbol: spelt(names) for symbol, names in _UNIT_NAMES.items()}),
    MeasureWords(
        group_of="(?:lot|pack|paquet|boite|sachet|set)s? de",
        aspect=spelt("de (?:long(?:ueur)?|large(?:ur)?|haut(?:eur)?|profondeur|diamètre)"),
        by="sur|par",
        to="a",
        implied_units={"puissance": "w", "tension": "v", "quantite": "pack"},
        own_symbols=("pouces", "Go", "Mo", "To", "pièces"),
    ),
)
SIZES = Sizes(
    NUMBERS,
    SizeWords(
        systems={"us": "US", "uk": "UK", "eu": "EU", "fr": "EU"},
        size="taille",
        either=" ou (?:du |en |une? )?",
        one_size="taille unique|^unique$|^tu$",
        after="ans|mois",
        slashes_pairs=True,
    ),
)
money = partial(money_with_a_comma, thousands=" ")
