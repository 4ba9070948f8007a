"""Where in a clause the words of an act stand."""

from __future__ import annotations

from ....shared.frames import Clauses

_CLAUSES = Clauses.between(
    lead_in="""
        ok|okay|so|and|but|also|oh|hm+|um+|well|hey|hi|hello|thanks|thank you|please|pls|now|then|just|right|great|cool
        |sorry|yes|yeah|no|actually|wait|btw|nice|alright
    """,
    trailing="please|pls|plz|then|thanks|thx|lol|again|though|mate|now",
)
OPENS, ENDS = _CLAUSES
opening, alone = _CLAUSES.opening, _CLAUSES.alone
YOU = "(?:you|u|ya|y'?all)(?: guys| folks| lot)?"
