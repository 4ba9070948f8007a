"""Whole messages that answer a question."""

from __future__ import annotations

from ..shared.answers import Answers
from .prices import AMOUNT, amount_in

PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "last": -1}
ANSWERS = Answers(
    yes="yes|yeah|yep|y|sure|ok|okay|1|please|do|from now on|it has|remember(?: it| that)?",
    no="no|nope|nah|n|2|thanks|(?:just|only) (?:this time|this once|today)|keep (?:it|that)",
    another="something else|other|another(?: one)?|none|neither",
    please="please",
    place=rf"(?:option |number |no\.? ?|#)?(?P<digit>[1-9])|(?:the )?(?P<place>{'|'.join(PLACES)})(?: one| option)?",
    places=PLACES,
    amount=AMOUNT,
    amount_in=amount_in,
)
