"""Turning the page and asking what is sold, and changes of mind that name no new value."""

from __future__ import annotations

from ....shared.frames import by_detail
from ....shared.meanings import usual
from ...measures import NUMBERS
from ..phrases import ENDS, ES, JE, THE, YOU_HAVE, alone

_BUDGET = "(?:(?:mon|le|la|ma) )?(?:budget|limite|plafond)"
_A_BIT = "(?:un (?:petit )?peu )?"
_LAST = "(?:le|la|mon|ma) derni(?:er|ère)(?: (?:message|critère|changement|demande|filtre|étape))?"
_MORE = "(?<!le )(?<!la )(?<!les )plus"

RULES = (
    usual(
        "more",
        "plus|encore|davantage|(?:d')?autres|autre chose|(?:la )?suite|suivante?s?|le reste|continue[rz]?",
        {"montre-m'en plus": "plus", "vous en avez d'autres ?": "de autres"},
    ),
    usual(
        "is that all",
        rf"""
            (?:c'est|est-ce) tout(?= ?\?| ce que)|(?:la )?page (?:suivante|d'après)|(?:la )?(?:prochaine|deuxième) page
            |quoi d'autre
            |(?:voir|affiche[rz]?|montre[rz]?)(?:-moi|-m'en|-en)? (?:plus|davantage|la suite|les suivante?s|tout){ENDS}
        """,
        {"c'est tout ?": "ce est tout", "page suivante": "page suivante"},
    ),
    usual("page number", r"page (?P<number>[1-9]\d?)|(?:la )?première page", {"page 3": "page 3"}),
    usual("previous page", "(?:la )?page (?:précédente|d'avant)", {"page précédente": "page précédente"}),
    usual(
        "how many are there",
        r"""
            combien(?= (?:de? (?!temps|couleurs|tailles|ml|litres)|y en a|il y en a|en avez|vous en avez))
            |(?<=en a )combien|(?<=en avez )combien|nombre de
        """,
        {"combien y en a-t-il ?": "combien"},
    ),
    usual(
        "what do you sell",
        rf"""
            (?:que?|qu'est-ce que?) ?(?:{YOU_HAVE})(?: comme (?:produits|articles))?
            (?: ici| en (?:boutique|magasin|rayon))?(?! d'autre)
            |(?:{YOU_HAVE}) quoi(?: comme (?:produits|articles))?(?! d'autre)
            |que (?:peut-on|puis-je) (?:acheter|trouver)
            |quel(?:le)?s? (?:(?:types?|genres?|sortes?) de? )?(?:produits|articles|catégories)(?: (?:{YOU_HAVE}))?
            |(?:votre|vos) (?:catalogue|gamme|catégories|rayons)|^(?:catalogue|catégories)
        """,
        {"qu'est-ce que vous vendez ?": "que est-ce que vous vendez"},
    ),
    usual("superlative", alone(f"(?:{THE}|votre) (?:plus [a-z]+|meilleur{ES})"), {"le plus solide": "le plus solide"}),
    usual(
        "undo",
        rf"""
            annul(?:e|er|ez)(?: ça| cela| {_LAST}|{ENDS})
            |(?:reviens|revenez|revenir|revenons|retour|retourne[rz]?) en arrière|undo
            |(?:oublie|efface|enlève|retire)[rz]? {_LAST}|comme (?:avant|tout à l'heure)|étape précédente
            |(?:reviens|revenez|revenir|revenons|retour) (?:à la|aux?) (?:liste|recherche|résultats
            |choix) (?:précédente?s?|d'avant)
        """,
        {"annuler": "annuler", "reviens en arrière": "reviens en arrière"},
    ),
    usual("back", alone("retour|(?:oublie|oubliez) (?:ça|cela)|laisse[z]? tomber"), {"non, oublie ça": "oublie ça"}),
    usual(
        "can go higher",
        rf"""
            (?:mettre|dépenser|payer) {_A_BIT}(?:plus|davantage)(?: cher)?(?! de? \d)
            |(?:monter|aller) {_A_BIT}(?:plus haut|en prix|au-dessus)
            |(?:augmente[rz]?|élargi[rs]|monte[rz]?) {_A_BIT}{_BUDGET}
            |{_BUDGET} (?:est )?(?:flexible|plus (?:élevé|large))|{JE}peux monter{ENDS}
        """,
        {"je peux mettre un peu plus": "mettre un peu plus"},
    ),
    usual(
        "go up by",
        rf"""
            (?:(?:augmente|monte)[rz]? (?:{_BUDGET} )?de |(?=\w+ ?(?:euros|€) de plus))(?P<by>{NUMBERS.number})
            (?: ?(?:euros?|€))?(?: de plus)?
        """,
        {"augmente le budget de 20 euros": "augmente le budget de 20 euros"},
        detail=lambda found: str(NUMBERS.number_in(found.part("by"))),
    ),
    by_detail(
        usual("a size up", "", {"une taille au-dessus": "une taille au-dessus"}),
        {
            "biggest": f"(?:une|la) (?:taille|pointure) (?:au-dessus|supérieure|plus grande|de plus)|trop serré{ES}",
            "smallest": """
                (?:une|la) (?:taille|pointure) (?:(?:en|au)[ -]dessous|inférieure|plus petite|de moins)|trop larges?
            """,
        },
    ),
    by_detail(
        usual("lighter", "", {"un peu plus léger": "plus léger", "trop court": "trop court"}),
        {
            "lightest": f"{_MORE} léger{ES}|(?:moins|trop) lourd{ES}",
            "heaviest": f"{_MORE} lourd{ES}",
            "longest": f"{_MORE} longu?{ES}|trop court{ES}",
            "shortest": f"{_MORE} court{ES}|(?:moins|trop) longu?{ES}",
            "biggest": f"{_MORE} (?:grand|gros|gross){ES}(?: format)?|trop petit{ES}",
            "smallest": f"{_MORE} (?:petit|compact){ES}(?: format)?|(?:moins|trop) (?:grand|gros|gross){ES}",
            "brightest": f"{_MORE} lumineu[xs]{ES}",
            "most powerful": f"{_MORE} puissant{ES}",
        },
    ),
    usual("than", r"(?:plus \w+|moins \w+|mieux) (?P<it>que)", {"plus chaud que b": "que"}),
)
