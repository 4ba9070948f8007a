"""Pieces of pattern that several subjects' rules share."""

from __future__ import annotations

import re

from ...readings import any_of
from ...shared.frames import Clauses

# A class or an escape, which is left alone; an elision; or a hyphen between two words.
_JOINT = re.compile(r"\[(?:\\.|[^\]])*\]|\\.|(?P<elided>[cdjlmnstu])'|(?<=[a-zé])(?P<hyphen>-)(?=[a-z(])")

_CLAUSES = Clauses.between(
    lead_in="""
        ok|okay|alors|et|mais|oh|ah|hm+|euh|bon|ben|bah|bonjour|salut|merci|super|pardon|oui|non|donc|sinon|du coup
        |au fait|d'accord
    """,
    trailing="svp|stp|s'il (?:vous|te) plaît|merci|alors|du coup|finalement|là(?= *(?:$|[?!.]))",
)
OPENS, ENDS = _CLAUSES
opening, alone = _CLAUSES.opening, _CLAUSES.alone

ES = "e?s?"  # the ending of an adjective
DEAR = "chere?s?"
THE = "(?:le|la|les|l)"
MY = "(?:mon|ma|mes|notre|nos)"
SOME = "(?:de?|du|des|une?|le|la|les|l)"
JE = "(?:je? ?)"
I_AM = f"(?:{JE}?suis|chuis?)"
NE = "(?:ne? ?)?"
HABITUALLY = "(?:toujours|d'habitude|habituellement|généralement|en général|normalement|d'ordinaire|souvent)"
FROM_NOW = "(?:désormais|dorénavant|à partir de maintenant|à l'avenir|à présent)"
NOW = f"(?:{FROM_NOW}|maintenant|de nouveau|à nouveau)"
_ADVERB = any_of(f"vraiment|plutôt|bien|aussi|encore|juste|seulement|surtout|absolument|également|{HABITUALLY}|{NOW}")
ADVERBS = f"(?:{_ADVERB} ){{0,3}}"
AND_ADVERBS = f"(?: {_ADVERB}){{0,3}}"
IS_IT_THAT = "est-ce que?"
THERE_IS = "(?:(?:il )?y'?a(?: pas)?|(?:il )?y a(?:-t-il| pas)?|il y aurait|existe-t-il)"
YOU_HAVE = any_of(f"""
    {NE}(?:avez|auriez|vendez|proposez|faites)-vous(?: pas)?|(?:as|aurais|vends)-tu|z\\W?(?:avez|auriez)
    |(?:{IS_IT_THAT} )?(?:vous {NE}(?:avez|auriez|vendez|proposez|faites)(?: pas)?
    |(?:tu |t'){NE}(?:as|aurais|vends)(?: pas)?|{THERE_IS})
""")
CAN_YOU = "(?:(?:pouvez|pourriez)-vous|(?:peux|pourrais)-tu|vous (?:pouvez|pourriez)|tu (?:peux|pourrais))"
OF_THE_BODY = (
    r"(?:pèse|fais|fait) (?:environ )?\d+ ?(?:kg|kilos)|(?:mesure|fais|fait) (?:1 ?m ?\d\d|1,\d\d ?m?|1\d\d ?cm)"
)


def with_loose_joints(pattern: str) -> str:
    """People type an elision with its apostrophe, with a space or with nothing, and a hyphen as a space too.

    So "j'ai" finds `je ai`, which is how a message spells it out, and also `j ai` and `jai`.
    """

    def loosened(joint: re.Match[str]) -> str:
        if joint["elided"]:
            return joint["elided"] + "(?:e | )?"
        return "[ -]" if joint["hyphen"] else joint[0]

    return _JOINT.sub(loosened, pattern)
