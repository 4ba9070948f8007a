"""Frames that make an ordinary wish last, or end: "toujours", "jusqu'en juin", "ne plus". And whom it is for.

A frame is read off its first words, which leaves the other words to the rules of ordinary wishes.
"""

from __future__ import annotations

from ...language import Restating
from ...readings import Cue, Rule, any_of
from ...shared.accents import compiled
from ...shared.meanings import usual
from ...wish import AROUND, PRICE, SIZE
from ..measures import SIZES
from ..periods import PERIOD
from .details import RELATION
from .phrases import ADVERBS, ENDS, FROM_NOW, HABITUALLY, I_AM, JE, MY, NE, NOW, with_loose_joints
from .quantities import SIZE_ENDS

_I = "(?P<it>je?) "
_FEW_WORDS = "(?:[a-z]+ ){0,4}?"
_A_SIZE = rf"(?:(?:taille|pointure):? {SIZES.one}|(?:du|une?|en) {SIZES.several}{SIZE_ENDS})"
_VEGAN = "(?:végane?s?|végétalien(?:ne)?)"
_NOT_WITHOUT = "(?! (?:[a-z]+ ){0,2}sans)"  # "jamais de bottes sans chaussettes" rules out neither
_AVOIDS = any_of(rf"""
    {NE}(?:porte|mets|supporte|mange|tolère|utilise|achète) {ADVERBS}(?:pas|jamais|plus|aucune?){_NOT_WITHOUT}
    |déteste|évite|ai horreur|boycotte|suis {ADVERBS}(?:très )?(?:allergique|intolérante?|sensible)
""")
_ERASE = "(?:oublie|efface|supprime)[rzs]?"
_FACT = r"(?:[a-z]+ ){0,2}?(?:tailles?|pointure|budget|allergies?|intolérance|préférences?)\b"
_PERSON = "(?:ami|collègue|patron(?:ne)?|voisine?|cousine?|parents|partenaire|conjointe?|chérie?)"

ADDS_A_HABIT = compiled(
    with_loose_joints(rf"(?:et )?{ADVERBS}(?:{_AVOIDS}|jamais|allergique|{_VEGAN}|chausse|{_A_SIZE} en )")
)
RESTATING = Restating(
    any_fact="désormais {}",
    exclusion="je ne porte jamais de {}",
    by_kind={SIZE: "ma taille est {}", PRICE: "mon budget habituel est {}", AROUND: "je dépense toujours environ {}"},
)

RULES = (
    usual(
        "I wear a size",
        rf"je? (?:(?:fais|porte|mets|taille|suis)(?= {_FEW_WORDS}{_A_SIZE})|chausse(?= {ADVERBS}(?:du )?{SIZES.one}))",
        {"je fais toujours du 38": "je fais", "je chausse du 42": "je chausse"},
    ),
    usual(
        "I buy a size",
        rf"{_I}(?:prends|achète|commande) {HABITUALLY} {_FEW_WORDS}{_A_SIZE}",
        {"je prends toujours du M": "je"},
    ),
    usual(
        "my size",
        r"ma(?= (?:nouvelle )?(?:taille|pointure)(?: [a-z]+){0,3}?,? ?(?:est|c'est|:| \d))",
        {"ma pointure est le 42": "ma"},
    ),
    usual(
        "I avoid",
        f"{I_AM}(?= {ADVERBS}(?:très )?(?:allergique|intolérante?|sensible))|je?(?= {_AVOIDS})(?: {NE}(?:porte|bois))?",
        {"je ne porte pas de laine": "je ne porte", "chuis allergique au latex": "chuis"},
    ),
    Rule(
        "I never",
        f"je? {NE}(?:porte|mets|mange|bois|utilise|achète|veux|prends)(?= (?:plus )?jamais{_NOT_WITHOUT})",
        {"je n'achète jamais d'huile de palme": "je ne achète"},
        cues=(Cue.HABIT, Cue.NEVER),
        chance=0.35,
    ),
    usual(
        "never show me",
        f"{NE}me (?:montre|propose)z? (?:plus )?jamais(?: de?| rien en| rien de)?|plus jamais(?: de?)?",
        {"ne me montrez jamais de cuir": "ne me montrez jamais de"},
    ),
    usual(
        "I usually spend",
        rf"{_I}{NE}(?:dépense|paie|paye|mets|dépasse) (?:{HABITUALLY}|jamais|rarement)(?= {_FEW_WORDS}\d)",
        {"je ne dépense jamais plus de 200 euros": "je"},
    ),
    usual(
        "my usual budget",
        f"mon(?= budget (?:habituel|est {HABITUALLY}|c'est {HABITUALLY}))",
        {"mon budget habituel est de 150": "mon"},
    ),
    usual(
        "I am vegan",
        f"(?:{I_AM}|nous sommes|étant|en tant que)(?= {ADVERBS}(?:devenue? )?{_VEGAN})",
        {"je suis végane": "je suis"},
    ),
    usual(
        "vegan",
        f"(?:{I_AM}|sommes|est|étant|tant que|plus|devenue?|et) {ADVERBS}(?P<it>{_VEGAN})",
        {"ma femme est vegan": "no animal materials"},
    ),
    usual(
        "an allergy",
        "(?:le |la |les )(?P<thing>[a-z]+) me (?:gratte|démange|irrite|donne des boutons)",
        {"la laine me gratte": "no laine"},
    ),
    usual(
        "I have an allergy",
        "(?:je?|jai)(?= (?:ai |fais )?une (?:forte )?(?:allergie|intolérance))",
        {"j'ai une allergie aux noix": "je"},
    ),
    usual(
        "remember",
        """
            (?:retiens|retenez|souviens-toi|souvenez-vous|rappelle-toi|rappelez-vous|notez?|n'oubliez? pas)(?: bien)?
            (?: que| ?:)
        """,
        {"retenez que je fais du M": "retenez que"},
    ),
    Rule(
        "remember that",
        f"""
            (?:(?:retiens|retenez|note|notez)(?:-le| ça| cela)|(?:souviens-t'|souvenez-vous-)en|à retenir)
            (?: bien)?{ENDS}
        """,
        {"pas de polyester, retenez-le": "retenez-le"},
        cues=(Cue.HABIT, Cue.NEVER, Cue.FOLLOWS),
        chance=0.4,
    ),
    usual("from now on", f"{FROM_NOW}|{HABITUALLY}(?= sans| en taille)", {"désormais pas de cuir": "désormais"}),
    usual("until", PERIOD, {"taille 42 jusqu'à fin juin": "jusque a fin juin"}),
    usual(
        "just this once",
        r"""
            (?:juste |seulement )?(?:(?:pour )?cette fois(?:-ci)?|aujourd\W?hui|exceptionnellement
            |pour (?:le moment|l'instant|une fois))
        """,
        {"du 43 cette fois": "cette fois"},
    ),
    usual(
        "things have changed",
        f"""
            (?:{MY} (?:taille|pointure|budget) )?a changé
            |j'ai (?:maigri|grossi|changé de (?:taille|pointure)|(?:pris|perdu) du poids)
        """,
        {"j'ai changé de taille": "je ai changé de taille"},
    ),
    usual("now", NOW, {"du 43 maintenant": "maintenant"}),
    usual(
        "no longer so",
        rf"{NE}(?:suis|fais|chausse) (?P<it>plus(?= {_VEGAN}| {_A_SIZE})|plus allergique (?:à|aux?))",
        {"je ne suis plus végane": "plus"},
    ),
    usual(
        "fine now",
        f"""
            (?:me va|me convient|(?:c'est|est) (?:ok|bon))(?= {NOW})|{NE}me (?:dérange|gêne) plus
            |{JE}(?:porte|supporte) (?:de|à) nouveau
        """,
        {"la laine ne me dérange plus": "ne me dérange plus"},
    ),
    usual("for me", "(?<!pas )pour moi(?:-même)?|pas un cadeau", {"des sandales pour moi": "pour moi"}),
    usual(
        "for someone else",
        rf"""
            (?:un )?cadeau(?= pour (?:{MY}|une?|lui|elle)\b)|(?:pour|à) offrir|c'est (?:pour )?un cadeau|pas pour moi
            |pour (?:lui|elle|quelqu'un(?: d'autre)?){ENDS}|(?:pour )?(?:{MY}|une?) (?:meilleur )?{_PERSON}
            |{MY}(?= (?:[\w]+[ -])?(?:{RELATION}|enfants?|bébé|chien|chat)\b)
            |(?:il|elle)(?: porte|(?= (?:fait du|chausse|aime|adore|déteste)\b))
        """,
        {"un cadeau pour ma sœur": "un cadeau", "elle fait du 38": "elle"},
    ),
    usual(
        "forget a wish or a fact",
        rf"""
            (?<!ne ){_ERASE} (?:{MY}(?= {_FACT})|(?:le fait )?que(?= je?\b| jai)
            |ce que j(?:e | )?(?:te? ?|vous )?ai dit (?:sur|à propos de?|pour)(?! moi))
        """,
        {"oublie ma pointure": "oublie ma", "oubliez que je suis végane": "oubliez que"},
    ),
    usual(
        "forget me",
        rf"""
            {_ERASE}(?:-moi| (?:tout )?ce que (?:tu sais|vous savez|(?:tu as|vous avez) retenu)(?: (?:de|sur) moi)?
            | tout sur moi| (?:toutes )?mes (?:données|informations|infos|préférences)){ENDS}
        """,
        {"oubliez tout ce que vous savez de moi": "oubliez tout ce que vous savez de moi"},
    ),
)
