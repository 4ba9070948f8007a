"""What a listing says that its product is not, or lacks."""

from __future__ import annotations

import re
from functools import cache

from ..words import Denials, word_set
from .terms import listed_term, listed_terms

NOT_AN_INGREDIENT = "hands?|care|feel|duty|worry|hassle|toll|risk|is|are|and|for|with|get|the|an?|of|or|it|be"
_FREE = rf"\b(?!(?:{NOT_AN_INGREDIENT})\b)([a-z]+)[ -]free\b(?! (?:shipping|delivery|of|from|standing))"
_LIST = r"[a-z]+(?:(?:, [a-z]+){0,6},? (?:or|nor) [a-z]+)?"
_DENIAL = (
    rf"{_FREE}|\bfree (?:of|from) ({_LIST})"
    r"|\b([a-z]+(?: and [a-z]+)?) (?:is |are )?(?:not included|sold separately)"
    r"|\b(?:not compatible with|incompatible with|not for) (?:the |an? )?([a-z]+\d*)"
    r"|\b(?:zero|0%) (sugar|fat|alcohol|calories?|caffeine)"
    rf"|\b(?:no|non|not(?! only| just)|without|w/o|never)[ -]+(?:(?:an?|any|the|added|contain) )?({_LIST})"
    r"|\b(?:faux|fake|vegan|synthetic|imitation)[ -]+(leather|fur|suede|silk|wool|down|shearling|feathers?)"
    r"|\b([a-z]{4,})less\b"
    # These are no materials, though they sound like them.
    r"|\b[a-z]+-(down)\b|\b(?:button|dress|fold|turn|roll|pull|ton|slow|sit|lay|up or|up and|way)\w* (down)\b"
    r"|\b(down) (?:the|to|at|an?|each|both|for|on|your)\b|\b(?:mid|the|your|at|below|above)[ -](calf)\b"
    r"|\b(calf)[ -](?:length|high)|\b(feather)[ -](?:light|weight)"
)
# Every denial holds one of these, which are many times quicker to look for. The search stops at each first letter,
# so some words are cut to begin with a rarer one: "(s)ynthetic", "(i)mitation", "(se)parately", "(do)wn", "(ca)lf".
_DENIAL_HINT = (
    r"f(?:ree\b|aux|ake|eather)|n(?:o[nt]?|ever)[ -]|w(?:ithout|/o|n\b(?<=down))|l(?:ess\b|f\b(?<=calf))|vegan|ynthetic"
    r"|m(?:itation|patible with)|parately|zero |% (?:sugar|fat|alcohol|calorie|caffeine)"
)
_NOT_LACKING = word_set("stain regard time end effort seam count price flaw")  # stainless steel may stain


def denials(text: str) -> Denials:
    """Of folded text."""
    denial, hint = _denial_patterns()
    if not hint.search(text):
        return Denials(set(), set(), text)
    denied: set[str] = set()
    free_of: set[str] = set()

    def struck_out(found: re.Match[str]) -> str:
        words = found[found.lastindex or 0]
        if found[0].endswith("less") and found[0] != words:
            denied.update({listed_term(words)} - _NOT_LACKING)
            return found[0]
        denied.update([words] if words[-1].isdigit() else listed_terms(words))  # a code, such as "ps5", stays whole
        if found[1] or found[2] or found[0].startswith("non"):
            free_of.update(listed_terms(words))
        return found[0].replace(words, " ")

    lines = [denial.sub(struck_out, line) if hint.search(line) else line for line in text.split("\n")]
    return Denials(denied, free_of, "\n".join(lines))


@cache
def _denial_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Compiled on first use, which the challenge's script never comes to."""
    return re.compile(_DENIAL), re.compile(_DENIAL_HINT)
