"""Pieces of pattern that several subjects' rules share."""

from __future__ import annotations

from ...readings import any_of

NOT = r"(?:(?:do|does|did|is|are|was|were|ca|could|wo|would|should|must|has|have|ai)(?:n'?t| not)|cannot|can not)"
CLAUSE_ENDS = r"(?= *(?:$|[,.;!?\n]|please|pls|plz))"

NEAR = r"(?:around|about|roughly|approx(?:imately|\.)?|near(?:ly)?|close to|circa|~)"
AT_MOST = r"(?:under|below|(?:less|lower|fewer) than|up ?to|at most|max(?:imum)?(?: of)?|within|<=?)"
AT_LEAST = r"(?:over|above|(?:more|higher|greater) than|exceed(?:ing)?|at least|min(?:imum)?(?: of)?|>=?)"
OR_LESS = r"(?:or (?:less|under|below|lower|fewer)|and (?:under|below)|max(?:imum)?|tops|at (?:the )?(?:very )?most)"
OR_MORE = r"(?:or (?:more|over|above|higher|greater)|and (?:up|over|above)|minimum|at least)"

HABITUALLY = "(?:always|usually|normally|generally|typically|mostly|as a rule|in general)"
FROM_NOW = "(?:these days|nowadays|from now on|going forward|in (?:the )?future|lately|currently|any ?more|any longer)"
NOW = f"(?:{FROM_NOW}|now|again|at the moment)"
ADVERB = any_of(f"""
    {HABITUALLY}|{NOW}|ever|actually|also|really|just|still|only|simply|absolutely|strictly|definitely|totally
    |recently|probably|tend to|try to|like to|prefer to
""")
ADVERBS = f"(?:{ADVERB} ){{0,3}}"

_SPENDING = "really|want|wanna|like|to|spend|pay|go|going|be|cost|costing|afford|do|it|anything|any|much|looking"
# As in "I don't want to spend more than", which turns a lower bound into an upper one.
DENIED = (
    r"(?:no|not|nothing|never|rarely|seldom|cannot|(?:do|ca|wo|would|could|should|must)n'?t)"
    rf"(?: (?:{_SPENDING}|willing|ever|{HABITUALLY})){{0,5}}"
)

TO_SEE = (
    r"(?:an?|the|some|more|any) (?:[a-z]+ ){0,2}?(?:pictures?|photos?|images?|details|info|information)"
    r"(?= *(?:$|[,.;!?])| (?:of|on|about|for|so|to|first)\b)(?: of the (?:goods|products?|items?))?"
    r"(?: for my (?:[a-z]+ion|choice|reference))?"
)
