"""Pointing at a product on show: by its place, its letter or a pronoun."""

from __future__ import annotations

from ....acts import BOTH, FIRST_TWO, IT, LAST_TWO, THEM, THREE
from ....shared.accents import one_of
from ....shared.frames import by_detail, place_reader
from ....shared.meanings import usual
from ....words import word_set
from ..phrases import ENDS, OPENS

_ORDINALS = [
    "premier première",
    "deuxième second seconde",
    *("troisième", "quatrième", "cinquième", "sixième", "septième", "huitième", "neuvième", "dixième", "onzième"),
    "douzième",
]
_CARDINALS = "un deux trois quatre cinq six sept huit neuf dix"
_LAST = {"dernier": -1, "derniere": -1}
_place = place_reader(_ORDINALS, _CARDINALS.split(), others=_LAST)

_ARTICLE = "(?:les?|la|du|des|aux?)"
_ORDINAL = rf"(?P<place>{one_of(word_set(' '.join([*_ORDINALS, *_LAST])))}|\d\d?(?:er|ère|re|ème|e|nde?))s?"
_ONE = "(?:article|produit|résultat|modèle|choix)"
_LISTED = "(?: (?:de|dans) la liste)?"
_SMALL_WORD = "est|sont|existe(?:nt)?|coûte(?:nt)?|fait|a|en|et|ou|avec|me|il|elle|ce|contient|se|pour|aussi"
_FIGURES = r"[1-9](?:,? (?:et |ou |avec |& )?(?:l[ea] )?[1-9]){1,2}(?![.,]?\d)"

RULES = (
    usual(
        "the second one",
        rf"{_ARTICLE} {_ORDINAL}(?: {_ONE}|{ENDS}|(?= (?:{_SMALL_WORD})\b)){_LISTED}",
        {"combien coûte le deuxième ?": "le deuxième", "le 3e article": "le 3e article"},
        detail=_place,
    ),
    usual(
        "the second",
        rf"(?:{_ARTICLE} |(?<=et )|(?<=ou )){_ORDINAL}{_LISTED}(?! (?:page|semaine|fois|prix|main|message|choix)\b)",
        {"la première robe": "la première"},
        detail=_place,
    ),
    usual(
        "number two",
        rf"""
            (?:{_ARTICLE} )?(?:(?:{_ONE} )?(?:numéro |n[o°] ?|#)|{_ONE} |(?<=l[ea] )(?=[1-9]{ENDS}))
            (?P<place>\d\d?|{_CARDINALS.replace(" ", "|")})(?![.,]\d)
        """,
        {"similaire à l'article numéro 3": "le article numéro 3"},
        detail=_place,
    ),
    usual(
        "figures compared",
        rf"(?:compare[rz]?(?:-moi)?|différences? entre) (?P<it>(?:l[ea]s? )?{_FIGURES})",
        {"compare le 1 et le 2": "le 1 et le 2"},
    ),
    usual(
        "letter",
        rf"""
            (?:{OPENS}|(?:coûte|et|ou|avec|à|que|de|sur|entre|compare[rz]?|prends|pas|comme|pourquoi|le|vs\.?) )
            (?P<it>(?P<place>[be-h]|[acdj](?={ENDS}| (?:et|ou|avec|vs)\b| (?:est|existe)-)))(?![-/.]\w)
        """,
        {"b est-il imperméable ?": "b", "comparer a et c": "a"},
        detail=_place,
    ),
    by_detail(
        usual("pronoun", "", {"est-il chaud ?": "il", "compare les deux premiers": "les deux premiers"}),
        {
            FIRST_TWO: "(?:les|des) (?:deux|2) premi(?:ers|ères)",
            LAST_TWO: "(?:les|des) (?:deux|2) derni(?:ers|ères)",
            THREE: "(?:les|des) (?:trois|3) premi(?:ers|ères)|ces trois(?:-là)?",
            BOTH: "(?:les|ces|des) deux(?:-là)?",
            THEM: "ils|elles|(?:ceux|celles)-(?:ci|là)|(?<=-)les",
            IT: rf"""
                (?<!se )(?<!s )(?<!faut-)(?<!y a-t-)il(?! (?:me |y |ne |nous )|(?: faut| fait froid))|elle
                |(?:celui|celle)-(?:ci|là)
                |ça(?! (?:va|me|m|fait|ira|dépend)\b)|ce(?= est| produit| modèle)(?: produit| modèle)?|cet article|cest
                |dessus
                |l[ea](?= (?:avez|as|prends|veux|faites|achète|avoir)\b)|(?<=-)l[ea]{ENDS}
                |s(?:on|a|es)(?= (?:prix|taille|couleur|matière|compo))
            """,
        },
    ),
)
