"""The rules that propose acts. A request that they do not fit is read as if they were not there."""

from ....shared.foreign import foreign_rules
from . import browsing, business, changes, pointing, products, small_talk

RULES = (
    *pointing.RULES,
    *products.RULES,
    *browsing.RULES,
    *changes.RULES,
    *business.RULES,
    *small_talk.RULES,
    *foreign_rules("en"),
)
