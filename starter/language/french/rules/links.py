"""The small words that join phrases or end them, and ways of speaking that only sound like wishes."""

from __future__ import annotations

from ...readings import Rule
from ...shared.accents import one_of
from ...shared.meanings import IF_UNLISTED, usual
from ..terms import GLOSSARY
from .phrases import MY, OF_THE_BODY

RULES = (
    usual("but", "mais|par contre|cependant|parce que|car", {"noir mais pas brillant": "mais"}),
    usual("and I", "et(?= (?:je?|jai|il me|mon|ma|montrez?)\\b)", {"je suis végane et je cherche un sac": "et"}),
    usual("and", "et|ainsi que", {"noir et blanc": "et"}),
    usual(
        "or",
        "ou(?: bien)?(?: en| de?| du)?|ni(?: de?| en)?|et (?:aux?|à(?: l[ea])?)(?! moins| partir| plus| \\d)",
        {"rouge ou noir": "ou", "sans laine ni soie": "ni"},
    ),
    usual("also", "aussi|également|en plus", {"aussi une capuche": "aussi"}),
    usual(
        "with",
        "avec|à(?= (?:capuche|col|manches?|poches?|talons?|boutons?|bretelles?|lacets?|ceinture)\\b)",
        {"avec une capuche": "avec"},
    ),
    usual("has", f"assortie?s? à|aller avec|qui (?:a|ait|aille)|{MY}", {"pour aller avec ma robe": "aller avec"}),
    usual("under", "sous|par-dessus", {"à porter sous un manteau": "sous"}),
    usual(
        "end of a phrase",
        rf"""
            pour|en(?! {one_of(GLOSSARY.materials)}s?\b)|dans|qui|que|si|comme|je|contre|de préférence
            |s'il (?:vous|te) plaît|svp|stp
        """,
        {"pas de cuir en marron": "en"},
    ),
    usual("how many", "(?<!pour )(?:[2-6]|deux|trois|quatre|cinq|six)(?= [a-z]{3,}[sx]\\b)", {"deux tasses": "deux"}),
    usual("of the shopper's body", OF_THE_BODY, {"je mesure 1m80": "mesure 1m80"}),
    usual(
        "figure of speech",
        r"""
            (?<=-)t(?=-)|en fait|un (?:petit )?peu|si possible|par exemple|en tout cas|du coup|au fait|à base de?
            |peut-être
            |depuis (?:\w+ )?(?:ans|années|mois|longtemps)|(?:la semaine|le mois|l'an|l'année) derni[a-z]+
            |(?:très )?fan de?
            |(?:une )?paire de?|(?:en|au) format(?= \d)|format(?= \d)|(?:ça|cela) (?:me )?(?:gratte|pique|démange)
            |(?:petit|grand) format(?= \d)
            |pas mal|tant (?:pis|mieux)
            |(?:nos|ses|mes|leurs) \w+ ans|tous les jours
        """,
        {"en fait, un peu de tout": "en fait"},
    ),
    Rule(
        "story before a request",
        r"""
            [a-z]{3,}(?=[^?]{0,100}?(?:[,.!:]| et| donc) (?:\w+ ){0,3}?
            (?:cherche|voudrais|aimerais|besoin|faut|faudrait|avez|auriez)\b)
        """,
        {"je suis invitée, il me faut une robe": "invitée"},
        chance=IF_UNLISTED,
    ),
    Rule("exclamation", r"^[a-z]{2,5}(?=[,!] | là\b)", {"ouf, c'est cher": "ouf"}, chance=IF_UNLISTED),
    Rule(
        "verb of a purpose",
        "(?:pour|à|veux|voudrais|aimerais|dois|vais|peux|me|se) (?P<it>[a-z]{2,}(?:er|ir|dre))",
        {"une robe pour danser": "danser"},
        chance=IF_UNLISTED,
    ),
)
