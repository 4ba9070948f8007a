"""Ruling things out, taking them back, and not minding. Speech drops the "ne", so "pas" does the work."""

from __future__ import annotations

from ...acts import MATERIAL
from ...readings import Cue, Rule, any_of
from ...shared.accents import by_word, one_of
from ...shared.meanings import usual
from ...wish import BRAND, COLOR, PRICE, SIZE, TYPE
from .phrases import ADVERBS, AND_ADVERBS, ENDS, JE, NE, SOME

_FACETS = by_word(
    {
        COLOR: "couleur couleurs coloris",
        PRICE: "prix budget tarif",
        BRAND: "marque marques",
        SIZE: "taille pointure",
        TYPE: "type",
        MATERIAL: "matière tissu",
    }
)
_LEAD_IN = any_of(rf"""
    (?: du tout| trop| très)?{AND_ADVERBS}(?: (?:de?|quelque chose) (?=en|avec|à))?
    (?: (?:{SOME}|en|avec|à|aux?|pour)\b){{0,2}}
""")
_DOES_NOT = f"qui {NE}(?:se )?(?!soit|est|contien|a )[a-z]+ pas(?: trop)?{ENDS}"

RULES = (
    usual(
        "not",
        rf"""
            (?:pas|sans|aucune?|jamais|rien|sauf|hormis|excepté|à part|plutôt que|au lieu|à la place(?= d)
            |(?:tout|n'importe quoi|n'importe quelle couleur) (?:sauf|mais pas)|autre chose que|autre que|^ni|(?<=, )ni
            |ni(?= [a-z ]{{2,30}} ni\b)(?<!de [a-z] ni)|(?:veux|porte|mets|supporte) plus(?= d| {SOME}\b)(?! de? \d)
            |(?<=[a-z]{{4}} )(?<!mais )(?<!fait )(?<!enfin )non
            (?=[ -](?!(?:en|une?|des|je|pas|plutôt|pardon|merci)\b)[a-z])
            |déteste|évite[rz]?|horreur){_LEAD_IN}
        """,
        {"je ne veux pas de cuir": "pas de", "un parfum sans vanille": "sans", "tout sauf du rouge": "tout sauf du"},
    ),
    usual(
        "allergic to",
        f"(?:allergique|allergie|intolérante?|intolérance|sensible)s? (?:à|aux?)(?: {SOME}\\b)?",
        {"je suis allergique au nickel": "allergique au"},
    ),
    usual(
        "already has",
        f"(?:j'ai|ai|a|avons|ont|possède) (?:déjà|assez de?|trop de?)(?: {SOME}\\b)?",
        {"il a déjà un casque": "a déjà un"},
    ),
    usual("free of", r"(?:zéro|0 ?%)(?: de?)? (?P<thing>[a-z]{3,})", {"zéro plastique": "no plastique"}),
    usual("free from", "(?:exempt|dépourvu)e?s? de?", {"exempt de parabènes": "exempt de"}),
    usual("does not do", _DOES_NOT, {"un pull qui ne gratte pas": "qui ne gratte pas"}),
    usual(
        "forget",
        r"""
            oublie[zs]?(?! pas)|oublions|laisse[z]? tomber(?!,)
            |(?:enlève|enlevez|retire|retirez|supprime|supprimez|ignore|ignorez)
            |pas (?:forcément|nécessairement|obligatoirement)(?: en| de?)?|(?:pas|plus) besoin(?: de?| que)?
            |(?:une |dans une )?autre(?= (?:couleur|marque)\b)
        """,
        {"oublie la couleur": "oublie", "pas forcément en bleu": "pas forcément en"},
    ),
    usual(
        "no matter",
        rf"""
            (?:peu|qu')[ ]?importe|n'importe(?: quel(?:le)?s?| lequel| laquelle| quoi)?(?! [a-z]+ (?:sauf|mais))
            |(?:ça )?m'est égal|m'en (?:fiche|fous|moque)
            |(?:pas|aucune|sans|peu) (?:de? )?(?:importance|préférence|idée)|pas (?:très )?importante?|indifférente?
            |{JE}?{NE}sais pas|chais pas|pas de(?= budget| limite)|^passer|comme (?:vous voulez|tu veux)
        """,
        {"peu importe la couleur": "peu importe", "je ne sais pas": "je ne sais pas"},
    ),
    usual(
        "is fine",
        f"""
            (?:ça |cela )?(?:me )?(?:va|ira|irait|convient|conviendrait){ENDS}|(?:c'est|est) {ADVERBS}(?:ok|bon){ENDS}
            |{NE}me (?:dérange|gêne) pas
        """,
        {"le cuir me convient": "me convient"},
    ),
    usual(
        "or else",
        f"""
            ^ou(?: alors| bien| sinon)?(?! est| en est| sont| êtes)
            |(?:(?:ça )?(?:me )?(?:va|irait|convient|marche) )?aussi{ENDS}
        """,
        {"ou marron": "ou", "marron me va aussi": "me va aussi"},
    ),
    usual(
        "facet",
        f"(?!taille (?:haute|basse|élastiq))(?P<facet>{one_of(_FACETS)})",
        {"oublie le budget": "budget"},
        detail=lambda found: _FACETS[found.part("facet")],
    ),
    Rule(
        "not, said last",
        f"(?:{JE}{NE}(?:en )?(?:aime|veux|supporte) pas(?: trop| du tout| ça)?|non merci|à éviter){ENDS}",
        {"le cuir je n'aime pas": "je ne aime pas"},
        cues=(Cue.NEGATES, Cue.FOLLOWS),
    ),
    Rule(
        "not so",
        f"pas (?:toujours|seulement|uniquement|que|(?:allergique|intolérante?) (?:à|aux?))(?: {SOME}\\b)?",
        {"je ne suis pas allergique au cuir": "pas allergique au"},
        cues=(Cue.DISMISSES,),
        chance=0.6,
    ),
    Rule(
        "no denial after all",
        f"pas sans|(?:jamais )?rien d'autre que(?: {SOME}\\b)?|(?<=suis )pas végane?",
        {"je ne suis pas végane": "pas végane", "pas sans fil": "pas sans"},
        chance=0.6,
    ),
)
