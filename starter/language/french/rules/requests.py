"""Requests and corrections: the words around a wish that say what to do with it."""

from __future__ import annotations

from ...shared.meanings import usual
from .phrases import AND_ADVERBS, DEAR, ENDS, JE, NE, YOU_HAVE

_THAN_THAT = f"(?: que (?:ça|cela|celui-(?:ci|là)|celle-(?:ci|là)){ENDS})?"

RULES = (
    usual(
        "start over",
        r"""
            (?:on )?recommen[cç](?:er|e|ez|ons)(?: tout| à zéro| depuis le début| du début)*|nouvelle recherche
            |réinitialise[rz]?|reset
            |(?:on )?(?:repart(?:ir|ons)?|repren(?:dre|d|ons)) (?:tout )?(?:[àd]e? zéro|(?:depuis le|du|au) début)
            |(?:on )?(?:oublie|efface|annule|supprime)[rz]? tout(?: ça| cela)?(?! ce| sur)|tout effacer
            |efface[rz]? (?:les filtres|la recherche)
        """,
        {"on recommence à zéro": "on recommence à zéro"},
    ),
    usual(
        "none of these",
        rf"""
            aucune? (?:de (?:ceux|celles)-(?:ci|là)|d'entre (?:eux|elles)|{NE}me (?:plaît|convient|va))
            |rien (?:de tout ça|{NE}me (?:plaît|convient))
            |pas (?:ceux|celles)-(?:ci|là)|{NE}(?:les aime|me plaisent) pas
        """,
        {"aucun de ceux-là": "aucun de ceux-là"},
    ),
    usual(
        "cheaper",
        f"""
            (?:moins (?:{DEAR}|coûteu[xs]e?s?)|plus (?:abordable|économique)s?|meilleur marché){_THAN_THAT}
            |(?<!pas )trop {DEAR}|pas (?:si|aussi) {DEAR}
        """,
        {"quelque chose de moins cher": "moins cher"},
    ),
    usual(
        "that's expensive",
        rf"""
            (?:c'est|ça fait|(?:ils|elles) sont|(?:il|elle) est|^un peu)
            (?: (?:un peu|trop|très|bien|assez|beaucoup|vraiment|encore|quand même))* {DEAR}{ENDS}
            |(?:hors|au-dessus) de (?:mon budget|mes moyens|prix)|hors budget|dépasse mon budget
        """,
        {"c'est un peu cher": "ce est un peu cher"},
    ),
    usual(
        "dearer",
        f"(?<!pas )plus (?:{DEAR}|haut de gamme|luxueu[xs]e?s?){_THAN_THAT}",
        {"un modèle plus cher": "plus cher"},
    ),
    usual(
        "correction",
        rf"""
            (?:ou |non )?plutôt(?! que)|finalement|en fait|pardon|désolée?|oups|attends|attendez|{JE}voulais dire
            |laisse[z]? tomber(?=, [a-z])
            |j'ai changé d'avis|tout compte fait|à la place(?! d)|{JE}préfér(?:e|erais)
        """,
        {"finalement en bleu": "finalement"},
    ),
    usual(
        "no, another",
        """
            (?:(?:ah|euh|oh|enfin|ou|mais|en fait),? )?non
            (?= *[,.!]| pardon| plutôt| finalement| en | je | attend| une? | des | pas )|^non(?! merci)
        """,
        {"en L, ah non, en M": "ah non"},
    ),
    usual(
        "what about",
        "qu'en est-il de?s?|et pour ce qui est de?s?|et si on (?:regardait|voyait)|^(?:et )?sinon|^et côté",
        {"qu'en est-il des sacs ?": "que en est-il des"},
    ),
    usual(
        "do you sell", f"(?:{YOU_HAVE}){AND_ADVERBS}(?: rien)?", {"vous n'auriez pas du savon ?": "vous ne auriez pas"}
    ),
    usual(
        "request",
        rf"""
            (?:{JE}|on )?(?:cherche|recherche|voudrais|veux(?! pas| plus)|aimerais|souhaite(?:rais)?
            |désire){AND_ADVERBS}(?: acheter| voir| trouver)?
            |nous (?:cherchons|voudrions|aimerions)|(?:j'ai |j'aurais )?besoin de?|(?:il )?me (?:faut|faudrait)
            |(?:montre|propose|trouve)z?-(?:moi|nous)
            |(?:j'ai|je n'ai) (?:pas|plus) de?(?! budget| préférence| idée| limite)
            |à la recherche de?|(?:fais|faites) voir
        """,
        {"j'aimerais acheter une table": "je aimerais acheter"},
    ),
)
