"""The named rules of English, by subject. Each rule's examples are its tests."""

from . import acts, details, habits, links, measures, negation, prices, shapes, sizes

RULES = (
    *prices.RULES,
    *measures.RULES,
    *shapes.RULES,
    *measures.BARE_RULES,
    *sizes.RULES,
    *details.RULES,
    *negation.RULES,
    *habits.RULES,
    *acts.RULES,
    *links.RULES,
)
