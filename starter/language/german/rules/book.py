"""All the rules, as a shop uses them."""

from ...shared.accents import spelt_rules
from ...shared.foreign import foreign_rules
from ..common_words import TALK_WORDS
from ..terms import GLOSSARY
from . import details, habits, links, negation, orders, quantities, requests
from .phrases import with_clippings
from .talk import browsing, business, pointing, products, small_talk

_SUBJECTS = (orders, quantities, details, negation, habits, requests, links)
_TALK = (pointing, products, browsing, business, small_talk)
_AS_WRITTEN = [rule for subject in (*_SUBJECTS, *_TALK) for rule in subject.RULES]
RULES = (
    *spelt_rules(rule._replace(pattern=with_clippings(rule.pattern)) for rule in _AS_WRITTEN),
    *foreign_rules("de", TALK_WORDS | GLOSSARY.materials | {"herren", "damen", "heren", "noir", "blanc", "rouge"}),
)
