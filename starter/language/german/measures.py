"""How German writes numbers, measures, sizes and money: 1.299,50 €, 0,75 l, zweiundvierzig."""

from __future__ import annotations

from functools import partial

from ..shared.accents import spelt
from ..shared.measures import Measures, MeasureWords
from ..shared.money import money_with_a_comma
from ..shared.numbers import with_a_decimal_comma
from ..shared.sizes import Sizes, SizeWords
from ..shared.units import Units

_TO_TWELVE = "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf"
_TENS = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig"
_VALUES: dict[str, float] = {
    **{word: value for value, word in enumerate(_TO_TWELVE.split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
    "ein": 1,
    "eine": 1,
    "einem": 1,
    "einen": 1,
    "sechzehn": 16,
    "siebzehn": 17,
    "hundert": 100,
    "tausend": 1000,
    "einhalb": 0.5,
    "anderthalb": 1.5,
    "fünfer": 5,
    "zehner": 10,
    "zwanziger": 20,
    "zwanni": 20,
    "fünfziger": 50,
    "fuffi": 50,
    "hunni": 100,
}
HALF = "(?:ein(?:e[mn]?)? )?halbe?[mnrs]?"
NUMBERS = with_a_decimal_comma(
    _VALUES, joint="(?:und| (?=hundert|tausend)|(?<=ert) |(?<=end) )?", articles="ein(?:e[mn]?|s)?", half=HALF
)

_UNIT_NAMES = {
    "mm": "millimetern?",
    "cm": "zentimetern?",
    "m": "metern?",
    "in": "zoll",
    "mg": "milligramm",
    "g": "gramm",
    "kg": "kilogramm",
    "ml": "millilitern?",
    "l": "litern?",
    "min": "minuten?",
    "hr": "stunden?|std",
    "%": "prozent",
    "player": "spielern?",
    "pack": "stück|stk|teilen?|teilig(?:e[mnrs]?)?|er[ -]?(?:pack|set|paket|kiste|karton)",
    "dozen": "dutzend",
}
MEASURES = Measures(
    NUMBERS,
    Units({symbol: spelt(names) for symbol, names in _UNIT_NAMES.items()}),
    MeasureWords(
        group_of="(?:packung|set|paket|karton|kiste) (?:mit|a|zu)",
        aspect=spelt("breit|lang|hoch|tief|dick|schwer|breite|länge|höhe|tiefe|durchmesser|inhalt"),
        by="mal",
        to="bis",
        implied_units={"leistung": "w", "spannung": "v", "menge": "pack", "anzahl": "pack"},
        own_symbols=("Zoll", "Stück"),
    ),
)
SIZES = Sizes(
    NUMBERS,
    SizeWords(
        systems={"us": "US", "uk": "UK", "eu": "EU", "de": "EU"},
        size="grosse",
        either=" (?:oder|bzw\\.?) (?:eine? )?",
        one_size=spelt("einheitsgröße|unigröße|universalgröße"),
        after="lang|kurz|jahre|monate",
        slashes_pairs=True,
    ),
)
money = partial(money_with_a_comma, thousands=".")
