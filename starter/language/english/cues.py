"""Words that hint at what a message does. They are evidence, weighed with what the catalog can explain."""

from __future__ import annotations

from ..words import word_set

CHANGE_CUES = word_set("""
    actually backtrack cancel change changed changing correct correction disregard ditch drop earlier forget ignore
    instead meant mistake misspoke nevermind oops previous previously rather reconsider reconsidered rethink rethought
    retract revise scrap scratch swap switch switching update wait wrong
""")
FIRM_CUES = word_set("""
    absolutely condition critical crucial dealbreaker definitely essential insist key main mandatory must necessary
    needs negotiable priority require required requirement vital
""")
TENTATIVE_CUES = word_set("""
    bonus fancy guess ideally inclined leaning liked maybe nice perhaps possible possibly prefer preferably preference
    probably suppose tempted
""")
BROWSING_CUES = word_set("""
    browse browsing curious decided explore exploring ideas inspiration open options suggestions sure undecided unsure
    yet
""")
NO_MORE_CUES = word_set("additional all covered covers else everything extra further more nope nothing")
SHRUG_CUES = word_set("""
    bothered call care choose decide either flexible fussed fussy indifferent judgement judgment leave mind opinion pick
    picky surprise trust whatever whichever
""")
