"""What is wanted of a product pointed at: an answer, a comparison, others like it, or to buy it."""

from __future__ import annotations

from ....acts import DETAILS, MATERIAL, ORIGIN, RANK, STOCK, WHETHER, Act
from ....readings import Cue, Rule
from ....shared.frames import by_detail
from ....shared.meanings import always, usual
from ....shared.measures import DIMENSIONS
from ....wish import BRAND, COLOR, LENGTH, LOAD, PRICE, RATING, SIZE, VOLUME, WEIGHT
from ..phrases import CAN_YOU, ENDS, ES, IS_IT_THAT, JE, opening

_IT = r"(?:le|la|les|ce|cet|cette|ces|ça|celui|celle|il|elle|numéro|[b-h])\b"
_WHICH = "(?:(?:en|de|dans) )?quel(?:le)?s?"
_INVERTED = r"(?:-t)?[ -](?:il|elle)s?\b"
_A_VERB = "(?!y |faut|coût|pès|mesur)(?:est|sont|a|[a-z]{3,}(?:e|t))"

RULES = (
    usual(
        "whether",
        opening(rf"""
            {IS_IT_THAT}(?! (?:vous|tu|je|j|on|il y|y)\b)|{_A_VERB}(?:-t)?(?=-(?:il|elle)s?\b)
            |(?:est|sont)(?= (?:il|elle)s?\b)|est(?=-ce\b(?! qu))
            |(?:{CAN_YOU} me dire|savez-vous|{JE}voudrais savoir) (?:si|se?(?= il))
        """),
        {"est-ce qu'il est chaud ?": "est-ce que", "est-elle doublée ?": "est"},
    ),
    Rule(
        "whether, said after its subject",
        rf"""
            (?<=\w )(?<!y )(?<!et )(?:{_A_VERB}{_INVERTED}(?<=[a-z]{{2}})(?<!ce il)(?<!que il)(?<!que elle)
            (?=.*\?|(?<=-il)|(?<=-elle))
            |(?:(?<=il )|(?<=elle )|(?<=ils )|(?<=elles )|(?<=ce ))(?:est|sont|existe|contient|convient|taille)
            (?=[^.!]*\?))
        """,
        {"la robe est-elle doublée ?": "est-elle", "il est en coton ?": "est"},
        cues=(Cue.FOLLOWS,),
        detail=always(WHETHER),
        act=Act.ASKS,
        chance=0.12,
    ),
    usual(
        "do you have it",
        opening(
            rf"""
                (?:{IS_IT_THAT} )?(?:vous|tu)(?= l(?:e|a|es) (?:avez|as|faites|auriez))
                |(?:avez-vous|vous avez)(?= {_IT})
            """
        ),
        {"vous l'avez en bleu ?": "vous"},
    ),
    usual("which", opening("(?:le|la|les)quel(?:le)?s?(?: des deux)?"), {"lequel est le moins cher ?": "lequel"}),
    usual(
        "what",
        opening(
            rf"""
                quel(?:le)?s? (?:est|sont)|qu'est-ce que?i?|comment|pourquoi|quand|à quoi|{CAN_YOU} me dire
                |{JE}voudrais savoir
            """
        ),
        {"quelle est sa matière ?": "quelle est"},
    ),
    usual(
        "can you",
        opening(
            rf"""
                puis-je|peut-on|{IS_IT_THAT} (?:je peux|on peut)|{JE}peux|on peut|{CAN_YOU}|est-il possible
                |(?:livr|accept|expédi)ez-vous
            """
        ),
        {"puis-je le retourner ?": "puis-je"},
    ),
    by_detail(
        usual("asks for", "", {"combien coûte-t-il ?": "combien coûte", "il est en quoi ?": "en quoi"}),
        {
            LOAD: "quel poids (?:supporte|peut)|quelle charge",
            ORIGIN: r"où(?= .{0,60}\b(?:fabriqué|fait|produit)e?s?\b)|d'où(?= vien)",
            WEIGHT: "combien (?:pèse|pèsent)|(?:pèse|pèsent) combien|quel poids",
            VOLUME: f"{_WHICH} (?:contenance|volume|formats?)|combien de (?:ml|litres)|contient combien",
            PRICE: rf"""
                (?!.{{0,30}}(?:livraison|frais de port|envoi))
                (?:combien (?:ça )?(?:coûte|coûtent|vaut|valent)
                |(?:coûte|coûtent|vaut|est|sont|fait|(?<!en )à) combien(?! de)
                |combien(?= pour| {_IT}.{{0,40}} coûte|{ENDS})(?<!en a combien)(?<!avez combien)|(?:à )?quel prix
                |prix(?= du | de (?:l[ae]|ce)))
            """,
            "time": "combien de temps (?:dure|tient|brûle)",
            LENGTH: f"{_WHICH} (?:longueur|hauteur|largeur)|combien mesure|mesure combien",
            DIMENSIONS: f"{_WHICH} dimensions",
            MATERIAL: f"(?:fait{ES} )?en quoi|de quoi(?= est| sont)|{_WHICH} (?:matières?|tissu|matériaux?)",
            COLOR: f"{_WHICH} (?:autres? )?(?:couleurs?|coloris)|(?:d'|en d'|dans d')autres (?:couleurs|coloris)",
            SIZE: f"{_WHICH} (?:autres? )?(?:tailles?|pointures?)|(?:d'|en d'|dans d')autres (?:tailles|pointures)",
            STOCK: "(?:encore )?en stock|encore dispo(?:nible)?s?|en rupture|épuisée?s?|(?:il )?en reste(?:-t-il)?",
            BRAND: f"{_WHICH} marques?|qui (?:le |la )?fabrique",
            RANK: r"pourquoi(?= .{0,60}\b(?:premier|première|tête|montre|montrez|propose|proposez))",
            DETAILS: rf"""
                (?:parle|parlez)-(?:moi|nous)|(?:dis|dites)-(?:m'en|moi-en|moi) plus|en (?:savoir|dire) plus
                |plus (?:d'infos?|d'informations|de détails)|(?:infos?|informations|détails)(?= sur| du | de l)
                |décri(?:s|vez|re)(?:-moi)?
                |c'est quoi(?= {_IT}(?! (?:diff|prix|matière)))
            """,
        },
    ),
    by_detail(
        usual("aspect", "", {"b prix": "prix", "quelles sont ses couleurs ?": "couleurs"}),
        {
            PRICE: "prix|tarifs?|coûte",
            COLOR: "couleurs?|coloris",
            SIZE: "tailles?(?! haute| basse)|pointures?",
            MATERIAL: "matières?|tissu|composition",
            STOCK: "dispo(?:nible)?s?|disponibilité|stock",
            WEIGHT: "poids",
            VOLUME: "contenance|volume|capacité",
            LENGTH: "longueur|hauteur|largeur",
            DIMENSIONS: "dimensions?",
            BRAND: "marques?|fabricant",
            RATING: "notes?|avis",
            DETAILS: "détails?|infos?|informations|description|photos?|images?|lien",
        },
    ),
    usual(
        "compare",
        "compar(?:e[rz]?|aison)(?:-moi)?|différences?(?: y a-t-il)?(?: entre)?|diffèrent|vs|versus|hésite entre",
        {"quelle est la différence entre a et b ?": "différence entre"},
    ),
    usual(
        "similar",
        rf"""
            (?:similaires?|semblables?|comparables?|équivalent{ES}|ressembl(?:e|ant|ent))(?: à)?|alternatives? à
            |(?:du|dans le) même (?:genre|style|type)(?: que)?|dans (?:ce|le) (?:genre|style)
            |(?:d'autres |un autre |une autre )?comme(?= {_IT})
        """,
        {"similaire à b": "similaire à", "un autre comme le deuxième": "un autre comme"},
    ),
    usual(
        "take it",
        rf"""
            {JE}(?:vais )?(?:prends|prendre|choisis|achète|commande)(?= {_IT})|(?<=l[ea] )(?:prends|veux|achète)
            |(?<=les )prends
            |(?:au|dans (?:le|mon)|à mon) panier|ajoute[rz]?(?=.{{0,60}}panier)|va pour|{JE}pars sur|^vendu
            |{JE}(?:veux|voudrais)(?: bien| acheter| commander)?
            (?= l[ea] (?:premi|deuxi|second|troisi|quatri|derni)\w*{ENDS})
        """,
        {"je prends le premier": "je prends", "ajoute-le au panier": "au panier"},
    ),
)
