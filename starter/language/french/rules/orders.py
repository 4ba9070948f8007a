"""Orders for the list, such as "les moins chers d'abord", and the two other things that shoppers browse by."""

from __future__ import annotations

from ... import wish
from ...readings import Rule, any_of
from ...shared.frames import order_rule, stars_wish
from ...shared.meanings import usual
from ..measures import NUMBERS
from .phrases import DEAR, ES, THE

_SORT = "(?:(?:tri|class|rang)(?:e|er|ez|és?|ées?)?(?:[ -](?:les|moi))? )?"
_FIRST = "(?: d'abord| en premier| possible)?"
_THE = f"(?:{THE}|votre|vos|du|au)"


def _order(value: str, pattern: str, example: str) -> Rule:
    """The words of sorting around it belong to it, so that "premier" points at no product."""
    return order_rule(value, f"{_SORT}{any_of(pattern)}{_FIRST}", example)


def _most(adjectives: str) -> str:
    return f"{_THE} plus (?:{adjectives}){ES}"


RULES = (
    _order(
        wish.CHEAPEST,
        rf"""
            (?:du moins {DEAR} au plus {DEAR})|{_THE} (?:moins|-) {DEAR}|moins {DEAR}(?= d'abord| en premier)
            |premier prix
            |{_most("abordable|économique")}|(?:par )?(?:ordre de )?prix croissants?|par prix(?! décroissant)
            |prix le plus bas|plus petit prix|meilleur prix
        """,
        "trier par prix croissant",
    ),
    _order(
        wish.DEAREST,
        f"""
            du plus {DEAR} au moins {DEAR}|{_THE} (?:plus|[+]) {DEAR}|(?:par )?(?:ordre de )?prix décroissants?
            |prix le plus élevé
        """,
        "le plus cher",
    ),
    _order(
        wish.CHEAP,
        f"(?:pas|rien de)(?: trop| très)? {DEAR}|bon marché|abordables?|économiques?|(?:à )?petits? (?:prix|budget)",
        "pas trop chère",
    ),
    _order(
        wish.MOST_POPULAR,
        f"""
            {_most("populaire|vendu|acheté|demandé")}|populaires?|meilleures? ventes?|best-sellers?|bestsellers?
            |se vend le (?:mieux|plus)
        """,
        "vos meilleures ventes",
    ),
    _order(
        wish.MOST_REDUCED,
        f"""
            (?:{_THE} )?(?:plus (?:forte|grosse|grande)s?|meilleures?) (?:remise|réduction|promo(?:tion)?)s?
            |{_most("soldé|remisé")}
        """,
        "la plus forte remise",
    ),
    _order(
        wish.BEST_RATED, f"(?:{_THE} )?(?:mieux|bien) noté{ES}|meilleure?s? (?:notes?|avis)|par note", "les mieux notés"
    ),
    _order(wish.NEWEST, f"{_most('récent')}|nouveautés?|quoi de neuf", "vos nouveautés"),
    _order(wish.LIGHTEST, f"{_most('léger')}|par poids", "la plus légère"),
    _order(wish.HEAVIEST, _most("lourd"), "le plus lourd"),
    _order(wish.SHORTEST, _most("court"), "la plus courte"),
    _order(wish.LONGEST, _most("long|longu"), "la plus longue"),
    _order(wish.SMALLEST, _most("petit|compact") + "(?! taille| prix)", "le plus petit"),
    _order(wish.BIGGEST, _most("grand|gros|gross") + "(?! taille| remise| réduction)", "le plus grand"),
    _order(wish.BRIGHTEST, _most("lumineux|lumineus"), "la plus lumineuse"),
    _order(wish.MOST_POWERFUL, _most("puissant"), "le plus puissant"),
    usual(
        "on sale",
        f"""
            (?:en )?(?:promo(?:tion)?s?|soldes?|réduc(?:tion)?s?|déstockage)|(?:soldé|remisé|démarqué){ES}
            |(?:à )?prix (?:réduit|barré)s?|bonnes? affaires?|bons? plans?
        """,
        {"qu'avez-vous en promo ?": "on sale", "des bottes soldées": "on sale"},
    ),
    usual(
        "stars and up",
        r"(?:au moins |plus de )?(?P<stars>[1-4](?:[.,]\d)?|5|trois|quatre|cinq) étoiles?(?: (?:ou|et) plus| minimum)?",
        {"au moins 4,5 étoiles": "4.5 stars and up"},
        wishes=lambda found: [stars_wish(NUMBERS.number_in(found.part("stars")))],
    ),
)
