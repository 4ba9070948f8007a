"""The shop's business, by topic: all that a shopper may ask which is about no product."""

from __future__ import annotations

from ....acts import (
    CONTACT,
    DELIVERY,
    DISCOUNTS,
    GIFT_CARDS,
    HOURS,
    ORDERS,
    PAYMENT,
    RETURNS,
    SERVICES,
    SIZING,
    WARRANTY,
)
from ....shared.frames import by_detail
from ....shared.meanings import usual
from .frames import ENDS, YOU

_PARCEL = "(?:order|parcel|package|delivery|shipment|purchase)s?"
_PERSON = "(?:human(?: being)?|person|agent|someone|somebody|staff|manager|representative|rep|operator|advisor)"
_MAY_I = r"(?:(?:can|could|may|do|should) (?:i|we)|(?:want|need|like|how|able|possible|have|trying) to|wanna|if i)"
_WHEN = r"(?:mon|tues|wednes|thurs|fri|satur|sun|to|holi|week)days?|tomorrow|weekends?|christmas|now|late|until|till"

RULES = (
    by_detail(
        usual(
            "the shop's business",
            "",
            {"do you ship to Canada?": "you ship", "where is my order": "my order", "size guide": "size guide"},
        ),
        {
            RETURNS: rf"""
                (?:returns?|refund|exchange) (?:policy|policies|label|period|window|process|shipping|postage)
                |{_MAY_I} (?:\w+ )?(?:return|exchange|swap)|(?:send|sending|ship|post|bring) (?:\w+ ){{1,2}}back
                |^(?:the \w+ on )?my (?:[a-z]+ ){{1,3}}
                (?:(?:is|are) (?:broken|faulty|damaged|defective)|broke|fell apart)\W*$
                |returns (?:are )?free|returned|exchanged
                |change (?:my|her|his) mind(?= .{{0,30}}\b(?:once|after|when|later))|money back|refund(?:s|ed|able)?
                |returnable|(?:accept|take|do|free|offer|for) (?:returns?|exchanges?)
                |return(?:ing)? (?:it|them|this|these|my|an?|the|something|items?)
            """,
            ORDERS: rf"""
                (?:my|our) (?:last |recent |previous |latest )?{_PARCEL}
                |order (?:number|status|no|confirmation|history|#?\d+)
                |(?:track|cancel|change|amend|modify|placed) (?:an |the |a )?{_PARCEL}
                |tracking (?:number|link|info|code)|i (?:just |already |have |'ve )?(?:ordered|received|was sent)
                |(?:has|have|did)(?:n'?t| not) (?:yet )?
                (?:arrived?|come yet|received?d?|turned up|shipped|been delivered)
                |never (?:arrived|came|received|showed up)|(?:arrived|came) (?:damaged|broken|late)
                |{_PARCEL} (?:that )?i (?:already |just )?(?:placed|made)|ordered (?:twice|the wrong|by mistake)
                |^ordered|track (?:it|them|this|my)|still (?:nothing|waiting|not here)
                |wrong (?:item|address)|(?:delivery|shipping) address|confirmation e-?mail
                |my (?:invoice|receipt)
            """,
            DELIVERY: rf"""
                (?:{YOU}|it|they|this|orders?) (?:\w+ )?(?:ships?|delivers?|post to|send to|dispatch)
                |(?:free|express|standard|international|overnight|fast|(?:next|same)[ -]day
                |how (?:much|long|fast|quick) (?:is|for|does|will)(?: the| your)?)
                [ ](?:shipping|delivery|postage)
                |(?:shipping|delivery|postage) (?:is )?(?:free|included|extra)
                |(?:shipping|delivery|postage) (?:costs?|fees?|charges?|times?|options?|rates?|policy|dates?|to)
                |(?:ships?|delivers?|shipped|delivered)
                [ ](?:to|by|abroad|overseas|internationally|worldwide|outside|before)
                |(?:to|it|they|will|would)
                [ ](?:arrive|get here|be (?:here|delivered|shipped)|get to me|reach me|ship|deliver)
                |click (?:and|&|n) collect
                |(?:pick ?up|pick it up|collect(?: it)?) (?:in|from|at)(?: the| your)? (?:store|shop)
                |(?:get|have) (?:it|them|this) (?:by|before|delivered|tomorrow)|p ?& ?p|import (?:duty|duties|tax|fees)
            """,
            CONTACT: rf"""
                (?<!am i )(?:talk|speak|chat|talking|speaking) (?:to|with)
                [ ](?:an? |the |your )?(?:real |live |actual |member of (?:the |your )?)?(?:{_PERSON}|team)
                |(?:(?:connect|transfer|put) me (?:through )?(?:to|with)|get me|want|need) an?
                [ ](?:real |live |actual )?{_PERSON}
                {ENDS}|(?<!you a )(?<!this a )(?<!there an )(?<!there a )
                (?:real|live|actual) {_PERSON}|customer (?:service|support|care)s?
                |(?:contact|call|phone|ring|e-?mail|reach) (?:{YOU}|us|someone|support|the (?:shop|store))|get in touch
                |(?:phone|contact|telephone) (?:number|details|info)|e-?mail address|your (?:e-?mail|phone|number){ENDS}
                |(?:call|ring|e-?mail|phone) me|live chat|help ?desk|(?:make|file|lodge) a complaint
                |^(?:human|agent|operator|support|contact){ENDS}
            """,
            PAYMENT: rf"""
                (?:{_MAY_I}|ways to) pay(?! (?:more|less|up|under|over|about|around|a |no |at |\W?\d|that|much|extra))
                |pay (?:by|with|in|later|using|on|via|monthly)|payments? (?:methods?|options?|plans?|types?)
                |(?:take|accept) (?:\w+ )?
                (?:cards?|cash|visa|mastercard|amex|american express|crypto|bitcoin|checks|cheques)
                |paypal|klarna|afterpay|clearpay|(?:apple|google) pay|insta?ll?ments?|cash on delivery
                |(?:card|payment) (?:was |got |is |keeps getting )?(?:declined|failed|charged)|charged twice
                |(?:include|including|includes|plus|charge) (?:vat|tax|sales tax)
            """,
            DISCOUNTS: r"""
                (?:discount|promo|promotion(?:al)?|coupon|voucher|offer) ?codes?|price[ -]match(?:ing)?
                |(?:student|military|nhs|senior|bulk|trade|staff|newsletter|first[ -](?:order|time)|new customer)
                [ ]discounts?
                |(?:get|give me|have|offer) a (?:discount|better price)|loyalty (?:program(?:me)?|scheme|points|card)
            """,
            SIZING: r"""
                (?:size|sizing|fit) (?:guide|chart|table|help|advice)s?|true to size
                |runs? (?:small|big|large|narrow|true)|(?:what|which) size (?:should|do|would|am|will) i
                |(?:know|find|work out|figure out|measure) my (?:\w+ )?size|measure my \w+
                |your (?:sizing|sizes (?:run|work|fit))
            """,
            GIFT_CARDS: "gift (?:card|voucher|certificate)s?",
            SERVICES: rf"""
                gift[ -]?(?:wrap(?:ping|ped)?|receipts?|messages?)
                |(?:{YOU}|it) (?:\w+ )?(?:repairs?|alterations?|wholesale)|my password
                |(?:log|sign) ?in(?:to)? (?:to )?my|(?:an|delete my) account|{YOU} hiring|privacy policy
                |terms and conditions|unsubscribe|newsletter|mailing list|restock(?:ed|ing)?
                |(?:your|the) (?:website|app)(?= is| keeps| won)
                |(?:site|shop|checkout|payment) (?:is )?(?:secure|safe|legit)
            """,
            WARRANTY: r"(?:under|have a|any|your|the|there a) (?:warranty|guarantee)|if (?:it|they) breaks?",
            HOURS: rf"""
                (?:opening|business|store|shop|trading|working|your|closing) (?:hours|times?)
                |(?:{YOU}|(?:shop|store)) (?:still )?(?:open|close[sd]?|shut)|open (?:on |at |this )?(?:{_WHEN})
                |(?:physical|retail|brick and mortar|nearest|actual|real) (?:shop|store|location)s?
                |(?:shop|store) (?:i|we) can visit|your (?:address|location)
                |where (?:are {YOU}|is (?:the|your) (?:shop|store))
            """,
        },
    ),
    by_detail(
        usual("a word of business", "", {"how much is shipping": "shipping"}),
        {
            RETURNS: "returns|exchanges|^return$",
            ORDERS: "^(?:orders?|tracking)$",
            DELIVERY: "shipping|shiping|delivery|deliveries|arrives?|shipped|delivered|postage|courier|dispatch(?:ed)?",
            PAYMENT: "payments?|financing",
            DISCOUNTS: "coupons?|vouchers?|promos?",
            SIZING: "sizing(?! options)",
            WARRANTY: "warrant(?:y|ies|ee)|guarantee[ds]?",
            HOURS: "^hours",
        },
    ),
)
