"""The small words that join phrases or end them, and ways of speaking that only sound like wishes."""

from __future__ import annotations

from ...readings import Cue, Rule, any_of
from ...shared.meanings import LINK, usual
from ..colors import SPOKEN_COLORS
from .figures import OF_THE_BODY

RULES = (
    usual("but", "but|though|however|because", {"black but not shiny": "but"}),
    usual("and I", r"(?:and|so)(?= i\b| my| show)", {"I'm vegan and I need boots": "and"}),
    usual("and", "and|as well as", {"black and white": "and"}),
    usual("or", "n?or", {"red or black": "or"}),
    usual("also", "also|plus", {"also a hood": "also"}),
    usual("with", "with|w/", {"with a hood": "with"}),
    usual("has", "has|had|my|on(?! second)|(?<!i )would|will|should|they", {"it should go with my boots": "should"}),
    usual("under", "under|over", {"to wear under a coat": "under"}),
    Rule(
        "of the thing at hand",
        r"(?:^|(?<=[,.] )|(?<=\bit )|(?<=\bit's )|(?<=\bthem ))"
        r"(?:for|the(?= (?:[a-z]+ ){1,3}(?:is|are|was|were|has|have|should)\b))",
        {"for 28mm tires": "for", "the cuffs and hem are red": "the"},
        cues=(Cue.ATTACHES, Cue.ENDS_PHRASE),
        chance=2 * LINK,
    ),
    usual(
        "end of a phrase",
        "that|which|for|in|at|to|so|if|just|only|i|i'm|it|it's|please|like|as|when",
        {"no leather in brown": "in"},
    ),
    usual(
        "how many",
        rf"(?<!for )(?:[2-6]|two|three|four|five|six)"
        rf"(?= pairs? of| (?:(?:{'|'.join(sorted(SPOKEN_COLORS))}) )?[a-z]+[^s\W]s\b)",
        {"2 mugs": "2", "two pairs of socks": "two"},
    ),
    usual(
        "of the shopper's body",
        OF_THE_BODY,
        {"she weighs about 80 pounds": "she weighs about 80 pounds", "I'm 180cm tall": "i'm 180cm tall"},
    ),
    usual(
        "figure of speech",
        any_of(r"""
            (?:i|we) (?:just )?saw|(?:a |an )?(?:big |huge )?fan of|(?:is|are) key|figure out|i figure
            |(?:an?|the) (?:actual|proper)|o+h+|wow|yay|ah+|(?:completely|entirely)(?= different| new| else)
            |as long as|so long as|by the way|btw|fyi|for the record|at all|for (?:years|ages|months)
            |(?:since )?last (?:week|month|year)|since \d{4}|\w+ (?:month|year)s? ago|all my life
            |(?:in )?total(?! \d)|for everything|all in(?! \w)|(?:as |because )?it (?:makes me itch|itches)
            |a (?:little )?bit
        """),
        {"I saw a lamp": "i saw", "I'm a big fan of wool": "a big fan of"},
    ),
)
