"""A shopper's message to wishes and acts. It finds prices, sizes and the scope of each negation.

What is left comes back as phrases, since only a catalog can say which word is a type or a brand.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ..wish import WORDS, Wish
from ..words import folded
from .prices import Span, blanked, prices_in
from .sizes import sizes_in


def _phrases(text: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'])(?:{''.join(map(str.strip, text.splitlines()))})(?![\w'])")


_NOT = r"(?:(?:do|does|did|is|are|was|were|ca|could|wo|would|should|must|has|have|ai)(?:n'?t| not)|cannot|can not)"
RESTARTS = _phrases("start (?:over|again|afresh)|reset|new search|forget (?:everything|it all|all (?:of )?that)")
REJECTS_ALL = _phrases(rf"""
    (?:none|neither) of (?:these|those|them|the above)|not (?:any of )?(?:these|those|them)(?: ones)?
    |{_NOT} (?:like|want) (?:any of )?(?:these|those|them)(?= *(?:$|[,.!;]))
    |^(?:show me |got )?(?:some |any )?(?:others|other ones|(?:some|any)thing else)(?=[ ,.!?]*(?:please)?$)
""")
REJECTS_ONE = _phrases(rf"""
    (?:not|{_NOT} (?:like|want)) (?:(?:this|that) one|the (?P<place>first|second|third|fourth|fifth|last)(?: one)?)
""")
CHEAPER = _phrases("""
    (?:cheaper|less expensive|more affordable|lower priced?)(?: than (?:that|this|these|those|it)(?: one)?)?
    |(?<!not )(?<!nothing )too (?:expensive|pricey|dear)|not (?:so|as|that) (?:expensive|pricey|dear)
""")
DEARER = _phrases("(?:more expensive|pricier|dearer|higher end)(?: than (?:that|this|these|those|it)(?: one)?)?")
# These say what would not do, but give nothing to look for: "too small" is no size, "not the cheapest" no order.
GRUMBLES = _phrases("too (?:small|big|large)(?= *(?:$|[,.;!]))|not the (?:cheapest|dearest|most expensive)")
INDIFFERENT = _phrases(rf"""
    (?:{_NOT}|not) (?:really |too |that )?(?:matter|care|mind|know|an issue|important|sure|fussy|fussed|bothered|picky)
    |no (?:preference|idea|object|limit|budget|price limit)|whatever|whichever|dunno|idk|^skip|^either$
    |^any(?:thing)?(?: is fine| will do)?$|any(?= (?:colou?r|size|price|brand|material)(?! but| except))
""")
CORRECTS = _phrases("""
    actually|instead|rather|i meant?|make (?:it|that)|on second thoughts?|changed? my mind|(?:scratch|scrap) that
    |sorry|wait|oops|correction|switch to|change (?:it |that )?to|(?:what|how) about|^no(?=[,.!]| it'?s)|or no
""")
INTRODUCES = _phrases("""
    show me|(?:what|how) about|do you (?:have|sell|carry|stock)|got any|(?:looking|searching|shopping) for|now
    |i(?:'d| would)? (?:also )?(?:need|want|like)|instead|actually
""")
ADDS = _phrases("too|also|as well|plus|and|with")
RETRACTS = _phrases(rf"""
    forget(?: about)?|(?:scratch|scrap)(?= th)|never ?mind|ignore|cancel|no longer|drop the|remove the
    |{_NOT} (?:have|need) (?:it |them )?to be|not (?:looking|searching|shopping) for|not (?:after|interested in)
    |(?:any other|another|a different)(?= (?:colou?r|brand)s?\b)
""")
NEGATES = _phrases(rf"""
    instead of|rather than|better than|(?:anything|everything|any \w+) but|other than|apart from|except(?: for)?
    |{_NOT}(?: (?:really|ever))?(?: (?:want|like|need|have|be|do|wear|stand|use|buy))?|excluding|without|not|no
    |nothing|never(?: wear| buy)?|neither|avoid(?:ing)?|hate|dislike|allergic to|non(?=[ -](?!slip|stick|iron|toxic))
""")
# After these an auxiliary denies a verb, as in "a strap that doesn't slip", and excludes nothing.
DENIES_A_VERB = re.compile(r"(?:do|does|did|ca|could|wo|would)(?:n'?t| not)(?: really| ever)?|cannot|can not")
NEVER_DOES = re.compile(r"(?:\b(?:that|which|it|they|i|will|would|should|has|have)|'ll|'ve) never$")
FREE_OF = re.compile(r"\b(?!hands|care|feel)([a-z]+)[ -]free\b(?! shipping| delivery)")
LEADS_IN = re.compile(r" (?:anything |something |one )?(?:in|with|for|made (?:of|from))\b")
SCOPE_END = _phrases("with|that|which|for|in|on|at|to|so|because|if|just|only|i|i'm|it|it's|please|show|and|like|as")
_CONTRAST = r" - |\b(?<!thing )(?<!colour )(?<!color )(?<!brand )but\b|\bthough\b"
CLAUSE = re.compile(rf"(?!\B\w)(?:(?!{_CONTRAST})(?:[^,.;:!?|()\n]|(?<=\d)[.,](?=\d)))+")
LIST_GOES_ON = re.compile(r"(?:(?:, ?[a-z]+){0,6},? n?or(?: [a-z]+){1,2}| and [a-z]+)(?= *(?:$|[,.;!|]|please))")
LONGEST_SCOPE = 200  # characters
PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "last": -1}


class Statement(NamedTuple):
    wishes: list[Wish]  # in the order said
    retracted: list[str]  # phrases that name wishes to drop
    indifferent: list[str]  # clauses such as "colour doesn't matter"
    rejected: slice | None  # of the products last shown
    cheaper: str  # the words that ask for something cheaper than was shown
    dearer: str
    restarts: bool
    corrects: bool
    introduces: bool  # it may bring in a new subject
    adds: bool


class Text:
    """A folded message, from which parts are struck out as they are understood."""

    def __init__(self, message: str) -> None:
        self.original = unicodedata.normalize("NFC", message)
        pieces = [" " if letter.isspace() and letter != "\n" else folded(letter) for letter in self.original]
        self.left = "".join(pieces)
        self._origins = [place for place, piece in enumerate(pieces) for _ in piece]

    def take(self, span: Span) -> str:
        """Strike a span out, and return it as it was typed."""
        self.left = blanked(self.left, span)
        return self.original[self._origins[span[0]] : self._origins[span[1] - 1] + 1].strip()

    def take_first(self, pattern: re.Pattern[str]) -> str:
        found = pattern.search(self.left)
        return self.take(found.span()) if found else ""

    def clauses(self) -> list[Span]:
        return [found.span() for found in CLAUSE.finditer(self.left) if found[0].strip()]


def parse(message: str, currency: str = "") -> Statement:
    text = Text(re.sub(r"[^\S\n]+", " ", message).strip())
    corrects, introduces, adds = (bool(cue.search(text.left)) for cue in (CORRECTS, INTRODUCES, ADDS))
    restarts = bool(text.take_first(RESTARTS))
    rejected = _rejected(text)
    text.take_first(GRUMBLES)
    found = [(span, wish._replace(words=text.take(span))) for span, wish in list(prices_in(text.left, currency))]
    for span, wish in list(sizes_in(text.left)):
        negated = re.search(r"\b(?:not|no|except|instead of|rather than)(?: an?)? $", text.left[: span[0]])
        start = negated.start() if negated else span[0]
        found.append((span, wish._replace(words=text.take((start, span[1])), negated=bool(negated))))
    cheaper, dearer = text.take_first(CHEAPER), text.take_first(DEARER)
    indifferent = [text.take(span) for span in text.clauses() if INDIFFERENT.search(text.left[slice(*span)].strip())]
    retracted = [text.take(span) for span in _scopes(text, RETRACTS)]
    found += _exclusions(text)
    found += [(span, Wish(WORDS, text.left[slice(*span)].strip(), text.take(span))) for span in text.clauses()]
    wishes = [wish for _, wish in sorted(found, key=lambda pair: pair[0])]
    return Statement(wishes, retracted, indifferent, rejected, cheaper, dearer, restarts, corrects, introduces, adds)


def _rejected(text: Text) -> slice | None:
    if one := REJECTS_ONE.search(text.left):
        text.take(one.span())
        place = PLACES[one["place"] or "first"]
        return slice(place, place + 1 or None)
    return slice(None) if text.take_first(REJECTS_ALL) else None


def _exclusions(text: Text) -> Iterator[tuple[Span, Wish]]:
    for free in list(FREE_OF.finditer(text.left)):
        yield free.span(), Wish(WORDS, free[1], text.take(free.span()), negated=True)
    for span in _scopes(text, NEGATES):
        cue = NEGATES.match(text.left, span[0])
        phrase = text.left[cue.end() if cue else span[0] : span[1]].strip(" -").replace(",", " or ")
        excludes = cue and not DENIES_A_VERB.fullmatch(cue[0]) and not NEVER_DOES.search(text.left, 0, cue.end())
        words = text.take(span)
        if excludes:
            yield span, Wish(WORDS, phrase, words, negated=True)


def _scopes(text: Text, cues: re.Pattern[str]) -> Iterator[Span]:
    """From each cue to the end of its phrase, or of a list such as "wool, silk or leather". The caller takes each."""
    while cue := cues.search(text.left):
        start = (LEADS_IN.match(text.left, cue.end()) or cue).end()
        clause = CLAUSE.match(text.left, start, start + LONGEST_SCOPE)
        end = clause.end() if clause else start
        for boundary in NEGATES, SCOPE_END:
            if found := boundary.search(text.left, start, end):
                end = found.start()
        end = len(text.left[:end].rstrip())
        more = LIST_GOES_ON.match(text.left, end) if end > start else None
        yield cue.start(), more.end() if more else end
