"""All the rules, as a shop uses them."""

from . import details, forgetting, habits, links, measures, negation, orders, prices, requests, shapes, sizes, talk

RULES = (
    *orders.RULES,
    *prices.PRICE_RULES,
    *measures.RULES,
    *shapes.RULES,
    *measures.BARE_RULES,
    *sizes.RULES,
    *details.RULES,
    *negation.NEGATION_RULES,
    *habits.RULES,
    *forgetting.RULES,
    *requests.RULES,
    *links.RULES,
    *talk.RULES,
)
