"""Whole messages that answer a question."""

from __future__ import annotations

from ..shared.accents import by_word, one_of, spelt
from ..shared.answers import Answers
from .measures import NUMBERS

_ORDINALS = ("premier première", "deuxième second seconde", "troisième", "quatrième", "cinquième")
_PLACES = by_word({**dict(enumerate(_ORDINALS)), -1: "dernier dernière"})
ANSWERS = Answers(
    yes=spelt(
        "oui|ouais|o|ok|okay|d accord|bien sûr|volontiers|1|merci|désormais|à partir de maintenant|reten?(?:iens|ez)"
    ),
    no=spelt("non|nan|n|2|merci|(?:juste|seulement) (?:cette fois|aujourd hui)|cette fois|seulement|ci|gardez?"),
    another="autre chose|(?:une? )?autre|aucune?",
    please=spelt("s\\W?il (?:vous|te) plaît|svp|stp|merci"),
    place=rf"(?:option |numero |n[o°] ?|#)?(?P<digit>[1-9])|(?:l[ea] )(?P<place>{one_of(_PLACES)})(?: option| choix)?",
    places=_PLACES,
    amount=NUMBERS.number,
    amount_in=NUMBERS.number_in,
)
