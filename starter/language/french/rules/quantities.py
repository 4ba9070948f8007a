"""Prices, measures and sizes."""

from __future__ import annotations

from ...readings import Rule, any_of
from ...shared.quantity_rules import QuantityRules, QuantityWords
from ...shared.size_rules import SizeWishes
from ..measures import HALF, MEASURES, SIZES
from .details import RELATION
from .phrases import AND_ADVERBS, DEAR, FROM_NOW, HABITUALLY, MY

_NEXT = "svp|stp|se il|en|et|ou|mais|pour|à|de|avec|sans|pas|moins|max|maintenant|jusque|je|si|finalement|plutôt|cette"
SIZE_ENDS = rf"(?= *(?:$|[^\w '\"%-]|- |(?:{_NEXT}|{HABITUALLY}|{FROM_NOW})\b))"
# "Vous n'avez rien en dessous de 10 euros ?" asks for something under 10.
_NOT_A_QUESTION = "".join(f"(?<!{word} )" for word in (r"\bas", "avez", "auriez", "aurais", "vous", "y a"))
_SPENDING = "(?:dépenser|mettre|payer|coûter?|aller|à|de?|y|envie|que|ça|cela|soit|vraiment|trop|beaucoup|question)"

_WORDS = QuantityWords(
    at_most=any_of("""
        moins de?|(?:en|au)[ -]dessous de?s?|sous(?: les)?|inférieure?s? à|jusqu'à|(?:au )?max(?:imum|i)?|au plus
        |(?:pas |sans )?(?:que (?:ça|cela) )?(?:dépass|excéd)(?:er?|ant|ent)(?: pas| jamais)?
        |plus de?(?= [^;!?]{0,20} (?:c'est|ça fait|est) trop)|<=?
        |(?<=[a-z] )-(?= ?de \\d|\\d)
    """),
    at_least=any_of("""
        (?:plus|[+]) de?|au-dessus de?s?|au-delà de?|supérieure?s? à|à partir de?|dès|au moins|(?:au )?min(?:imum|i)|>=?
    """),
    near=r"(?:environ|autour de?s?|à peu près|dans les|aux alentours de?s?|vers|près de?|~)",
    or_less="(?:ou|et) moins|(?:grand |au )?max(?:imum|i)?|au plus|tout au plus|de budget|à dépenser|pas plus",
    or_more="(?:ou|et) plus|(?:au )?minimum|au moins",
    or_so="environ|à peu près",
    denied=f"{_NOT_A_QUESTION}(?:pas|rien|jamais|rarement|sans)(?: {_SPENDING}){{0,4}}",
    between="entre",
    and_="et",
    from_="de",
    to="à",
    smaller="(?:plus (?:court|petit|léger|légèr|étroit|fin)|moins (?:long|longu|grand|lourd))e?s? que",
    larger="plus (?:long|longu|grand|lourd|large|haut|épais)e?s? que",
    cheaper=f"moins {DEAR} que?",
    dearer=f"plus {DEAR} que",
    budget="budget|limite|plafond|ai que",
    costs="coûte|coûtant|prix",
    link="est|ce est|de?|à|les|une|maintenant|plutôt|prix|serait|habituel|toujours",
    currency=r"(?:de? )?euros?|eur|(?<=\d)e|balles|chf|francs?|frs?|dollars?|usd",
    cents="centimes?|cts",
    money_talk="budget|prix|coût|dépens|pay|cher|tarif",
    counted="ans?|années?|mois|jours?|semaines?|degrés?|°|personnes|places|invités|étoiles?|pages|paires?|en 1",
    numbered="âge|tailles?|pointure|spf|indice|version|série|millésime",
    one_of_a_unit=f"{HALF}|une?(?= (?:litre|kilo|mètre|douzaine|euro|franc))",
    no_unit="m (?:ou|et) l|(?:mo|go|to) [a-z]{1,2}\\b(?<! de)",
    size=rf"(?:taille|pointure)s?(?: (?:est|c'est))?{AND_ADVERBS}(?: le| du| une?| de)?|t(?=\.? ?\d)",
    wears=f"(?:fais|fait|chausse|porte|mets?|prends?|taille){AND_ADVERBS} (?:du|une?)|chausse|en|du",
    size_ends=SIZE_ENDS,
    no_size=r"[lms] (?!(?:en|et|ou|a|au|avec|homme)\b)[aeiouhy]|(?:large|neuf)\b|(?:19|20)\d\d",
    examples={
        "price between": ("entre vingt et trente euros", "20 to 30"),
        "price denied": ("pas de vélo à plus de 300 €", "up to 300"),
        "price at most": ("pas plus de 19€90", "up to 19.90"),
        "price or less": ("quatre-vingt-dix euros maximum", "up to 90"),
        "price at least": ("à partir de 1 200 €", "from 1,200"),
        "price or more": ("50 euros et plus", "from 50"),
        "price around": ("autour d'une cinquantaine d'euros", "around 50"),
        "price or so": ("60 euros environ", "around 60"),
        "range of money": ("10 à 15 euros", "10 to 15"),
        "measure": ("un demi-litre", "0.5 litre"),
        "measure at most": ("moins de 0,75 l", "up to 0.75 L"),
        "measure at least": ("au moins 128 Go", "from 128 go"),
        "measure or less": ("100 ml max", "up to 100 ml"),
        "measure or more": ("160 cm ou plus", "from 160 cm"),
        "measure between": ("entre 50 et 100 g", "50 to 100 g"),
        "measure around": ("environ 2 kg", "around 2 kg"),
        "group of": ("un lot de six", "pack of 6"),
        "figure at most": ("plus court que 150", "up to 150 cm"),
        "figure at least": ("au moins 160", "from 160 cm"),
        "figure around": ("environ 160", "around 160 cm"),
        "size": ("taille M ou L", "size M or L"),
        "size range": ("pointure 40 à 42", "size 40 or 41 or 42"),
        "wears a size": ("il chausse du 43", "size 43"),
    },
)
QUANTITIES = QuantityRules(_WORDS, MEASURES, SIZES)

RULES = (
    *QUANTITIES.all(),
    Rule(
        "size by age",
        r"(?:taille|en|du) (?P<sizes>\d\d?) (?:ans|mois)",
        {"taille 6 ans": "size 6"},
        wishes=SizeWishes(SIZES).size,
        chance=0.6,
        needs_number=True,
    ),
    Rule(  # where the shop has a size for that age, it says more than "for a child"
        "age as a size",
        rf"(?:(?:{MY} {RELATION}|enfant) )?(?:de|(?:qui |il |elle )?a) (?P<sizes>[1-9]|1[0-6]) ans",
        {"il a 8 ans": "size 8"},
        wishes=SizeWishes(SIZES).size,
        chance=2.0,
        floor=0.0,
        needs_number=True,
    ),
    Rule(
        "size with a T", r"t(?P<sizes>\d\d)", {"T38": "size 38"}, wishes=SizeWishes(SIZES).size, floor=0.0, chance=1.0
    ),
)
