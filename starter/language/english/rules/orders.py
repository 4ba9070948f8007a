"""Orders for the list, such as "cheapest first", and the two other things that shoppers browse by: sales and stars."""

from __future__ import annotations

from ... import wish
from ...readings import Found, Rule, any_of
from ...shared.frames import order_rule, stars_wish
from ...shared.meanings import on_sale, usual
from ...wish import Wish
from ..numbers import number_in
from .phrases import AT_LEAST, OR_MORE

_SORT = r"(?:(?:re-?)?(?:sort|order|rank|arrange|list)(?:ed)?(?: (?:them|these|it|(?:the )?(?:results|list)))?)"
_LOW, _HIGH = "(?:low|lowest|cheap|cheapest|least)", "(?:high|highest|expensive|most expensive|dearest|priciest|most)"
_TO = "(?: to |-to-| ?- ?| ?> ?)"
_BY_PRICE = "(?:(?:by )?(?:price|cost)s?[,:]? )?(?:from )?"
_FIRST = "(?:(?: ones?| items?| stuff)? (?:first|(?:at|on) (?:the )?top))"
_REDUCTION = "(?:discount|saving|reduction|markdown|bargain|deal|sale)s?"


def _order(value: str, pattern: str, example: str) -> Rule:
    """The words of sorting around it belong to it, so that "first" points at no product."""
    return order_rule(value, rf"(?:{_SORT} (?:by |from )?(?:the )?)?{any_of(pattern)}{_FIRST}?", example)


def _stars(found: Found) -> list[Wish]:
    return [stars_wish(number_in(found.part("stars")))]


RULES = (
    _order(
        wish.CHEAPEST,
        rf"""
            {_BY_PRICE}{_LOW}{_TO}{_HIGH}(?: price)?|cheapest|least expensive|lowest[ -](?:price[ds]?|cost)
            |most affordable|(?:price )?ascending(?: price| order)?|(?:cheap|cheaper|lowest)(?=(?: ones)? first)
            |by (?:price|cost)(?![,:]? (?:from )?(?:{_HIGH}|desc))
        """,
        "sort by price low to high",
    ),
    _order(
        wish.DEAREST,
        rf"""
            {_BY_PRICE}{_HIGH}{_TO}{_LOW}(?: price)?|most expensive|dearest|priciest|highest[ -]price[ds]?
            |(?:by )?(?:price,? )?desc(?:ending)?(?: price| order)?|(?:expensive|highest)(?=(?: ones)? first)
        """,
        "your priciest",
    ),
    _order(
        wish.CHEAP,
        """
            (?<!not )(?<!nothing )(?<!too )cheap|inexpensive|affordable|on a budget(?! of)
            |(?:not|nothing) (?:too )?(?:expensive|pricey)
        """,
        "not too expensive",
    ),
    _order(
        wish.MOST_POPULAR,
        """
            (?:most )?popular(?:ity)?|(?:best|top|biggest)[ -]?sell(?:ers?|ing)|sells? (?:the )?(?:best|most)
            |most (?:bought|purchased|sold|ordered)|trending|(?:most )?people (?:usually )?buy(?: (?:the )?most)?
        """,
        "your best sellers",
    ),
    _order(
        wish.MOST_REDUCED,
        rf"""
            (?:biggest|best|largest|highest|deepest|greatest|steepest) (?:%|percent(?:age)? off|{_REDUCTION})
            |(?:most|most heavily) (?:discounted|reduced|marked down)|(?:reduced|discounted|marked down) (?:the )?most
            |most (?:money )?off|by (?:{_REDUCTION}|(?:%|percent|percentage) ?off)|save (?:the )?most
        """,
        "biggest discount first",
    ),
    _order(
        wish.BEST_RATED,
        """
            (?:best|top|highest|highly|well)[ -](?:rated|reviewed)|(?:best|highest|good|great) (?:rating|review)s?
            |by (?:rating|review|star)s?
        """,
        "best rated",
    ),
    _order(
        wish.NEWEST,
        r"newest|most recent|(?:new|latest) (?:arrivals?|stuff)|what(?:'?s| is) new|(?:new|just) in(?! \w)",
        "what's new?",
    ),
    _order(wish.LIGHTEST, "lightest(?! colou?r| shade)|weighs? (?:the )?least|(?:lowest|least|by) weight", "lightest"),
    _order(wish.HEAVIEST, "heaviest|weighs? (?:the )?most", "the heaviest"),
    _order(wish.SHORTEST, "shortest", "shortest first"),
    _order(wish.LONGEST, "longest(?![ -]lasting| battery)|tallest", "your longest"),
    _order(wish.SMALLEST, "smallest(?! size)|most compact", "the smallest one"),
    _order(wish.BIGGEST, "(?:biggest|largest|roomiest)(?! size)(?: capacity)?", "the largest one"),
    _order(wish.BRIGHTEST, "brightest(?! colou?r| shade)", "the brightest one"),
    _order(wish.MOST_POWERFUL, "most powerful", "the most powerful"),
    usual(
        "on sale",
        any_of(r"""
            (?:on|in the|in your) (?:sale|clearance|special(?: offer)?|promo(?:tion)?|discount)|marked down|markdowns?
            |(?<!what's )(?<!whats )(?<!what is )on offer|(?:special|any) offers|price (?:drop|cut)s?|money off
            |(?<!for )sales?(?! tax)(?: section| rack| rail)?|clearance(?: section| rack| rail)?
            |discount(?:ed|s)|reductions|bargains?|deals|specials|promotions
            |reduced(?= *(?:$|[,.;!?])| (?:price|item|one|stuff|to|in|at|right|now|today)s?\b)
        """),
        {"anything on sale?": "on sale", "clearance": "on sale"},
    ),
    Rule("reduced", "reduced|discount|offers", {"reduced boots": "on sale"}, wishes=on_sale, chance=0.004),
    usual(
        "stars and up",
        rf"(?:rated |rating of )?(?:{AT_LEAST} )?(?P<stars>[1-4](?:\.\d)?|5|three|four|five)\+?[ -]stars?"
        rf"(?: rating| reviews?)?(?: {OR_MORE}| or better|\+)?",
        {"4 stars and up": "4 stars and up", "at least 4.5 stars": "4.5 stars and up"},
        wishes=_stars,
    ),
)
