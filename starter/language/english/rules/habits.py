"""Frames that make an ordinary wish last, or end: "I always", "until June", "no longer". And whom it is for."""

from __future__ import annotations

import re

from ...language import Restating
from ...readings import Cue, Rule, any_of
from ...shared.meanings import RARE, excluded, no_animal_materials, usual
from ...wish import AROUND, PRICE, SIZE
from ..periods import PERIOD
from ..sizes import ONE, SIZES
from ..things import RELATIONS
from .phrases import ADVERBS, FROM_NOW, HABITUALLY, NOT, NOW
from .sizes import SIZE_ENDS

_I = r"(?P<it>i(?:'ve|'ll|'?m)?|we(?:'re)?)(?: (?:am|are|have|will))?"
_A_SIZE = rf"(?:about )?(?:an? )?(?:(?:wo)?men'?s )?(?:(?:us|uk|eu) )?(?:size:? {ONE}|{SIZES}{SIZE_ENDS})"
_VEGAN = r"(?:an? )?(?:(?:strict|committed|lifelong|ethical|fully|completely) )?vegan"
_AVOIDS = any_of(rf"""
    (?:{NOT}|never|not|refuse to|no longer) {ADVERBS}(?:wear|wearing|worn|buy|buying|do|use|stand|tolerate)
    |avoid(?:ing)?|hate|boycott(?:ing)?|detest|dislike|never want|stopped (?:wearing|buying)|(?:gave|given) up
    |stay away|steer clear|(?:allergic|sensitive|intolerant) to
""")
_PERSON = any_of("""
    friend|partner|spouse|fiancee?|colleague|co-?worker|boss|neighbou?r|cousin|teacher|parent|(?:room|flat)?mate
    |grand(?:son|daughter|child|parent)|buddy|hubby|granny|nan
""")
_DEPENDANT = (
    rf"(?:{'|'.join(sorted(RELATIONS))}|kid|child|children|baby|toddler|teen(?:ager)?|boy|girl|year.old|dog|cat)"
)
ADDS_A_HABIT = re.compile(
    rf"(?:and )?{ADVERBS}(?:am )?{ADVERBS}(?:{_AVOIDS}|{_VEGAN}|(?:wear|take) {_A_SIZE}|(?<=am ){_A_SIZE}"
    rf"|(?:never|rarely|seldom|{HABITUALLY}) (?:spend|pay))\b"
)
RESTATING = Restating(
    any_fact="from now on {}",
    exclusion="I never wear {}",
    by_kind={SIZE: "my size is {}", PRICE: "my usual budget is {}", AROUND: "I usually spend about {}"},
)

# A frame is read off the pronoun, which leaves the other words to the rules of ordinary wishes.
RULES = (
    usual(
        "I wear a size",
        rf"{_I} {ADVERBS}(?:(?:wear|worn|take) {ADVERBS}|(?<=m )(?=an? |size|about|x+[sl]|us|uk|eu|small|medium|large)"
        rf"|(?<=ly )(?=an? |size)|(?<=now )(?=an? |size)|(?:have |got )?(?=(?:size )?{ONE} feet)){_A_SIZE}",
        {"I take a 9": "i", "I'm usually a medium": "i'm", "I have size 10 feet": "i"},
    ),
    usual(
        "I buy a size", rf"{_I} {HABITUALLY} (?:buy|get|order|need|go for) {_A_SIZE}", {"I always buy a size 10": "i"}
    ),
    usual(
        "my size",
        r"(?P<it>my) (?:(?:usual|normal|regular|new|current) )?(?:(?:\w+ )?size|feet are)",
        {"my shoe size is 9": "my"},
    ),
    Rule(
        "my size changed",
        rf"{_I} {ADVERBS}(?:gone|went|moved|sized) (?:up|down|to|from)",
        {"I've gone up to a size 10": "i've"},
        cues=(Cue.HABIT, Cue.CHANGED),
    ),
    usual("I avoid", rf"{_I} {ADVERBS}{_AVOIDS}", {"I never wear wool": "i", "I'm allergic to latex": "i'm"}),
    usual(
        "never show me",
        r"(?:never|don'?t ever) (?:show|suggest|offer|recommend)(?: me)?(?: any(?:thing)?)?(?: (?:by|from|in|with))?",
        {"never show me Fellmark": "never show me"},
    ),
    usual(
        "I usually spend",
        rf"{_I} (?:don'?t )?{ADVERBS}(?:{HABITUALLY}|never|rarely|seldom|tend to|(?:like|try) to(?= keep| stay| stick))"
        rf" {ADVERBS}(?:don'?t )?(?:spend|pay|go|keep|stay|stick)",
        {"I rarely pay over 200": "i"},
    ),
    usual(
        "my usual budget",
        rf"(?P<it>my) (?:(?:usual|normal|typical|regular) (?:budget|limit)|budget (?:is )?{HABITUALLY})",
        {"my usual budget is 150": "my"},
    ),
    Rule(
        "my new budget",
        rf"(?P<it>my) (?:new (?:budget|limit)|budget (?:is )?{NOW})",
        {"my budget is now 200": "my"},
        cues=(Cue.HABIT, Cue.CHANGED),
    ),
    usual(
        "I am vegan",
        rf"(?P<it>i(?:'ve|'?m)?|we(?:'re)?|as|being)(?: (?:am|are|have))? {ADVERBS}"
        rf"(?:(?:been|going|went|gone|become|became|turned|buy|wear|shop) )?{_VEGAN}(?! leather)",
        {"I've been vegan for years": "i've", "as a vegan": "as"},
    ),
    usual(
        "vegan",
        rf"(?:i'?m|am|is|are|s?he's|who's|\w+'re|as|being|be|been|went|gone|going|became|become|turned|and|not|longer"
        rf"|buy|wear|shop|for(?= an? )|my(?= vegan preference)) {ADVERBS}(?P<it>{_VEGAN})(?! leather| [a-z]+s\b)",
        {"my wife is vegan": "no animal materials", "I went vegan": "no animal materials"},
    ),
    Rule(
        "animal products",
        "(?:no|avoid|wear|buy|use) (?:any )?(?P<it>animal (?:products|materials))",
        {"I don't wear animal products": "no animal materials"},
        wishes=no_animal_materials,
    ),
    usual(
        "an allergy",
        r"(?P<thing>[a-z]+) (?:allergy|intolerance)(?<!an allergy)(?! relief| med| tab| pill)",
        {"I have a latex allergy": "no latex"},
    ),
    usual("I have an allergy", rf"{_I}(?: got)? an? \w+ (?:allergy|intolerance)", {"I have a nut allergy": "i"}),
    Rule(
        "makes me itch",
        r"(?!it\b)(?P<thing>[a-z]+) (?:always )?(?:makes me (?:itch|itchy|sneeze)|gives me (?:a rash|hives)"
        r"|irritates my skin)",
        {"wool makes me itch": "no wool"},
        cues=(Cue.HABIT,),
        wishes=excluded,
    ),
    usual(
        "remember",
        r"(?:remember|keep in mind|bear in mind|don'?t forget)(?: that)?(?= i|:| my| no| size)|note that",
        {"remember that I need size 9": "remember that"},
    ),
    usual("from now on", FROM_NOW, {"no leather from now on": "from now on"}),
    Rule(
        "always",
        rf"(?:{HABITUALLY}|never again)(?= *(?:$|[,.!])| size| no | under)",
        {"size 9 usually": "usually"},
        cues=(Cue.HABIT,),
    ),
    Rule("word of a frame", f"{HABITUALLY}|(?<=my )(?:usual|normal|typical)", {"my usual size": "usual"}, chance=RARE),
    usual("until", PERIOD, {"size 10 until June": "until june"}),
    usual(
        "just this once",
        "(?:just |only )?(?:this time|today|this once|for now|for this (?:one|order|purchase)|as a one.off)",
        {"size 10 this time": "this time"},
    ),
    usual(
        "things have changed",
        any_of(r"""
            (?:my (?:\w+ )?(?:size|feet|budget)|things) (?:has |have )?
            (?:changed|grown|grew|shrunk|gone (?:up|down))(?! to)
            |i(?:'ve| have)? (?:lost|gained|put on) (?:some )?weight
            |i(?:'ve| have)? (?:gone|went) (?:up|down) a size(?! to)|(?:change|update)(?= my)|changed(?= to)
        """),
        {"my feet have grown": "my feet have grown"},
    ),
    Rule(
        "not that size",
        rf"{ONE}(?: {NOW})?,? (?P<it>(?:not|instead of) (?:an? )?(?:size )?{ONE})",
        {"a 10 now, not 9": "not 9"},
        cues=(Cue.CHANGED, Cue.CORRECTS),
        chance=0.6,
    ),
    usual("now", NOW, {"an 11 now": "now"}),
    usual(
        "no longer so",
        rf"(?:i'?m|i am|i|i've) {ADVERBS}(?P<it>(?:not|no longer|(?:stopped|quit|gave up) being"
        rf"|used to (?:be|wear|take)|was|(?:don'?t|no longer) (?:wear|take))(?= {_VEGAN}| (?=an? |size ){_A_SIZE})"
        r"|(?:not|no longer) allergic to|no longer (?:avoid|hate|mind|boycott))",
        {"I'm no longer vegan": "no longer", "I used to be a 9": "used to be"},
    ),
    usual(
        "fine now",
        rf"(?:is|are) (?:fine|ok|okay)(?= {NOW})"
        rf"|(?:don'?t (?:mind|avoid)|(?:fine|ok|okay) with|i (?:do |can )?(?:wear|buy))(?= [a-z]+(?: [a-z]+)? {NOW})"
        rf"(?! {_A_SIZE})",
        {"wool is fine now": "is fine", "I don't mind wool any more": "don't mind"},
    ),
    usual(
        "for me",
        r"(?<!not )for (?:me|myself)(?! to)|treat myself|not a (?:gift|present)",
        {"now sandals for myself": "for myself"},
    ),
    usual(
        "for someone else",
        any_of(rf"""
            as a (?:gift|present)|(?:(?:birthday|christmas) )?(?:gift|present)s?(?= for (?:my|our|an?|him|her)\b)
            |an? (?:gift|present)(?= *(?:$|[,.!]))|not for (?:me|myself)|for (?:him|her|someone|somebody)
            |(?:for )?(?:my|our|a) (?:best )?{_PERSON}(?:'?s)?|(?:his|her)(?= (?:\w+ )?(?:size|birthday))|s?he's
            |s?he(?= {ADVERBS}(?:is|wears|takes|needs|wants|likes|loves|hates|never|would))
            |(?:my|our)(?= (?:(?!with |and |to )[\w-]+ ){{0,3}}?{_DEPENDANT}\b)
        """),
        {"a present for my sister": "present", "boots for my friend": "for my friend", "she's a 7": "she's"},
    ),
)
