"""What is wanted of a product pointed at: an answer, a comparison, others like it, or to buy it."""

from __future__ import annotations

from ....acts import DETAILS, MATERIAL, ORIGIN, RANK, STOCK, Act
from ....readings import Rule, any_of
from ....shared.frames import by_detail
from ....shared.meanings import POSSIBLE, SURE, always, usual
from ....shared.measures import DIMENSIONS
from ....wish import BRAND, COLOR, LENGTH, LOAD, PRICE, RATING, SIZE, VOLUME, WEIGHT
from ..phrases import TO_SEE
from .frames import ENDS, OPENS, YOU, opening

_OF_ONE = r"(?= (?:the|it|this|that|these|them|[a-h]|number|item|option)\b(?! (?:least|most)))"
_AUXILIARY = "(?:is|are|was|does|do|did|has|have|can|could|will|would|isn'?t|aren'?t|doesn'?t)"

RULES = (
    usual(
        "whether",
        opening(rf"""
            (?!(?:can|could) (?:it|they) be (?![a-z]+(?:ed|orn)\b))
            (?!(?:has|have|was) (?!it|th[eia]|\w+ got|[b-h]\b|number|item|#))
            {_AUXILIARY}(?! (?:{YOU}|there|any|anything|i|we)\b)
            |(?:can|could|do|should) (?:i|{YOU})(?= (?!get|have|see|show|make|do|find|sell|stock|carry|tell|give|sort)
            (?:machine |hand |tumble )?[a-z]+ (?:it|this|that|them|these|those|the|[b-h])\b)
            |(?:(?:can|could) {YOU} (?:tell me|check|confirm)|do {YOU} know|i (?:was )?wonder(?:ing)?|any idea
            |(?:i want|i'd like|i would like|i need) to know|tell me) (?:if|whether)
            (?! (?:{YOU}|there)\b(?!.{{0,20}}\b(?:it|the|this|that)\b))
        """),
        {"is it warm": "is", "ok and does b come in red": "does", "do you know if it is warm": "do you know if"},
    ),
    usual(
        "do you have it",
        opening(rf"""
            (?:(?:do|would|have) )?{YOU} (?:still |also |actually )?(?:have|sell|stock|carry|do|make|got)
            (?= (?:it|this|that|them|these|those|the|[b-h]|number|item|option)\b)
            |(?:(?:can|could) i (?:get|have)|got)(?= (?:it|this|that|them|these|those|the|[b-h])\b.{{0,40}} in\b)
        """),
        {"do you have it in blue": "do you have", "can I get b in red": "can i get"},
    ),
    usual("which", opening("which(?: ones?)?(?: of (?:them|these|those|the))?"), {"which one is cheaper": "which one"}),
    usual(
        "what",
        opening(rf"""
            (?:what|wat|wht|how|hw|where|when|who)(?:'?s)?(?! about)|why
            |(?:can|could|would) {YOU} (?:please )?tell me|(?:i want|i'd like|i would like|i need) to know
        """),
        {"what is it made of": "what", "could you tell me how warm it is": "could you tell me"},
    ),
    usual(
        "can you",
        opening(
            rf"(?:can|could|may|do|will|should) (?:i|we)|{_AUXILIARY} (?:{YOU}|there)(?! (?:have|sell|carry|stock)\b)"
        ),
        {"do you ship": "do you", "can I see b": "can i"},
    ),
    by_detail(
        usual(
            "asks for",
            "",
            {"how much is it": "how much", "what is b made of": "made of", "tell me more": "tell me more"},
        ),
        {
            LOAD: r"""
                how much(?= weight .{0,60}\b(?:hold|take|carry|support|bear))(?: weight)
                |(?:max(?:imum)? )?load(?: capacity| limit)?(?= of| on| ?\?|$)(?<!^load)
                |weight (?:limit|capacity)(?! \w* ?\d)
            """,
            ORIGIN: r"where(?= .{0,60}\b(?:made|from)\b)|country of origin",
            WEIGHT: rf"""
                how (?:heavy|light)|how much(?= .{{0,60}}\bweigh)|weighs?(?! (?:\d|less|under|about))
                |weight (?:of|on){_OF_ONE}|how many (?:grams|kg|kilos|lbs)
            """,
            VOLUME: rf"""
                how (?:much|many \w+)(?= .{{0,60}}\b(?:hold|fits? in|carry))|(?:capacity|volume) of{_OF_ONE}
                |how many (?:lit(?:er|re)s|ml|oz|ounces|cups|gallons)
            """,
            PRICE: """
                how (?:mut?ch|expensive|pricey|dear)|(?:price|cost)s? (?:of|for|on)|set me back|the damage
                |(?:go|goes|going|sells?|selling|retails?) (?:for|at)(?= *(?:$|[,.;!?]))|(?:charge|charging|asking) for
                |what(?= (?:does|do|would|will) .{0,60}\\b(?:cost|run me|pay))|hm(?= (?:is|are|for))
            """,
            "time": r"how long(?= .{0,60}\b(?:last|take|run|charge|battery|life))",
            LENGTH: f"how (?:long|tall|high|wide|deep|thick|many (?:cm|inches))|(?:length|height|width) of{_OF_ONE}",
            DIMENSIONS: f"how (?:big|large|small)|(?:dimensions|measurements) (?:of|for|on){_OF_ONE}",
            MATERIAL: """
                made (?:out )?(?:of|from|with)(?= *(?:$|[,.;!?]))|what (?:kind of |sort of )?(?:material|fabric)s?
            """,
            COLOR: """
                (?:what|which) (?:other )?(?:colou?r|shade)s?(?: options| choices)?
                |(?:other|more|different|many) (?:colou?r(?:way)?s|colou?r (?:options|choices))
            """,
            SIZE: """
                (?:what|which) (?:other )?sizes?(?: options| range)?|(?:other|more|many) sizes|size range
                |range of sizes|sizing options|(?:what|which)(?= [a-z]+ sizes)
                |(?:go|goes) (?:up|down) to(?= ?\\?|$)
            """,
            STOCK: """
                (?:in|out of|on) ?stock|sold out|(?:any|many)(?: are| do you have| have you got)? left
                |still (?:available|have|got|sell)
                |have (?:it|this|that|them)(?: one)? in(?= right now| now| today| at the moment| ?\\?)|on hand
                |running (?:low|out)|ready to ship
            """,
            BRAND: "who (?:makes|made|manufactures)|(?:what|which) (?:brands?|makes?)",
            RANK: r"why(?= .{0,60}\b(?:first|top|show|shown|showing|suggest|recommend|pick|here|list))",
            DETAILS: """
                tell me (?:a (?:bit|little) )?(?:more(?: about| abt| on)?|about|abt|everything about)
                |(?:know|hear|learn|read|say) more(?: about)?|more (?:about|on|details?|info(?:rmation)?)
                |(?:details?|info|information|specs|description|lowdown|rundown) (?:of|on|about|for)
                |(?:the |a )?(?:full|whole|product) (?:description|details|specs?)|(?:have|take) a (?:\\w+ )?look at
                |describe|elaborate|closer look|what(?:'s| is) (?:special|good|the deal) (?:about|with)
            """,
        },
    ),
    by_detail(
        usual("aspect", "", {"price of b?": "price", "b colours": "colours"}),
        {
            PRICE: "price range|range of prices|prices?|priced|pricing|costs?",
            COLOR: "(?:colou?r|colou?rway|shade)s?",
            SIZE: "sizes?",
            MATERIAL: "materials?|fabric|composition|made (?:out )?(?:of|from)",
            STOCK: "stock|availab(?:le|ility)|left",
            WEIGHT: "weight",
            VOLUME: "capacity|volume",
            LENGTH: "length|height|width|depth",
            DIMENSIONS: "dimensions?|measurements?",
            BRAND: "brands?|maker|manufacturer",
            RATING: "ratings?|reviews?|rated",
            DETAILS: """
                details?|info|information|specs?|specifications?|description|features|pictures?|photos?|pics?|images?
                |link|url
            """,
        },
    ),
    Rule(
        "asks to see it",
        TO_SEE,
        {"show me a product photo": "a product photo"},
        detail=always(DETAILS),
        act=Act.ASPECT,
        chance=POSSIBLE,
    ),
    usual(
        "compare",
        any_of(r"""
            compar(?:e[ds]?|ing|ison)|(?:difference|diff)s?(?: between)?|differs?|different from|vs|versus|side by side
            |stacks? up|pros and cons|(?:choose|decide|deciding|torn|choosing) between|sets? apart
        """),
        {"compare a and b": "compare", "a vs b": "vs"},
    ),
    Rule(
        "better than",
        r"(?:better|worse) than(?= (?:the|[a-h]|number|item|option|that|this)\b)",
        {"is a better than b": "better than"},
        act=Act.CONTRASTS,
        chance=SURE,
    ),
    usual(
        "similar",
        any_of(r"""
            (?:more |other )?(?:similar|simliar|similiar|comparable)(?! in (?:price|size)| price| size)(?: to)?
            |alternatives? (?:to|for)|resembl(?:es?|ing)
            |(?:more |else |others? )?(?<!\bi )(?<!'d )(?<!would )(?<!really )(?<!\bdo )(?<!n't )(?<!dont )(?<!\bnot )
            (?<!\bwe )(?<!\bid )(?<!quite )
            like(?= (?:(?:th(?:e|is|at|ese|ose|em)|it(?!'?s)|[b-h]|number|item|option|#\d)\b|a *(?:$|[,.?!]|but|in )))
            |(?:same|that) (?:style|kind|sort|type|vibe|idea|look)(?: of thing)?(?: as)?|same (?:thing )?as
            |along (?:the (?:same )?lines(?: of| as)?|those lines)|in the (?:style|vein) of
            |close to(?= th|\ (?:it|[b-h])\b)|lookalikes?|dupes?(?: of| for)?|(?:version|equivalent)s? of
        """),
        {"more like the second": "more like", "something similar but cheaper": "similar"},
    ),
    usual(
        "take it",
        any_of(rf"""
            (?:i'?ll|i will|we'?ll|i'?m (?:going to|gonna)|gonna|let'?s|let me
            |i (?:want|would like|'d like) to|i'?d like to
            |i wanna|ready to|how (?:do|can) i|where (?:do|can) i|can i)
            [ ](?:just )?(?:take|buy|purchase|order|have|get|grab|go (?:with|for)|choose|pick)(?! a (?:\w+ )?look)
            (?: (?:one|two|three|[1-5])(?: of)?(?= th|{ENDS}))?
            |(?:going|go) (?:with|for)(?! *[,.?!])|(?:decided|settled) on|(?:is|'s) the (?:one|winner)
            |i (?:choose|chose|pick|prefer|select)|{OPENS}(?:buy|purchase|order|take)
            |(?:add|put|pop|stick|chuck|throw)(?= .{{0,60}}\b(?:cart|basket|bag|trolley)\b)
            |(?:to|in|into) (?:my |the )?(?:shopping )?(?:cart|basket|trolley)|(?:to|in|into) my bag{ENDS}
            |(?:proceed to |go to )?check ?out{ENDS}|sold(?=[,.!]|$)|(?:that'?s|that is|this is|is) the one
            |it is{ENDS}(?<!^it is)
            |(?:i want|i'?d like|i would like|give me|gimme)(?= (?:it|this one|that one|the \w+ one|[b-h]){ENDS})
            |(?<=one )please{ENDS}|wrap it up|ring (?:it|me) up
        """),
        {"I'll take the first": "i'll take", "add to cart": "to cart"},
    ),
)
