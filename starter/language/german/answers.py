"""Whole messages that answer a question."""

from __future__ import annotations

from ..shared.accents import by_word, one_of, spelt
from ..shared.answers import Answers
from .measures import NUMBERS

_PLACES = by_word({0: "erste", 1: "zweite", 2: "dritte", 3: "vierte", 4: "fünfte", -1: "letzte"})
ANSWERS = Answers(
    yes=spelt("ja|jo|jep|j|klar|gerne?|genau|ok|okay|1|bitte|ab jetzt|ab sofort|merk(?:e|en)?(?: dir| sie sich| das)*"),
    no="nein|nee?|noe?|n|2|danke|nur (?:diesmal|dieses mal|heute|jetzt)|lieber nicht|behalten",
    another="(?:etwas|was) anderes|(?:eine? )?andere[rs]?|keine?[rs]?(?: davon)?|nichts davon|weder noch",
    please="bitte",
    place=rf"(?:option |nummer |nr\.? ?|#)?(?P<digit>[1-9])|(?:die |das )(?P<place>{one_of(_PLACES)})(?: option)?",
    places=_PLACES,
    amount=NUMBERS.number,
    amount_in=NUMBERS.number_in,
)
