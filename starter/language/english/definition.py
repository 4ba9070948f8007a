"""English, as a shop takes it."""

from __future__ import annotations

from ..language import Language
from ..shared.labels import Labels
from ..shared.money import money
from ..words import word_set
from . import listings, replies, things
from .answers import ANSWERS
from .colors import COLORS
from .common_words import FILLER_WORDS, STOP_WORDS
from .denials import denials
from .forms import SUPERLATIVE, forms
from .interface import INTERFACE
from .measures import MEASURES
from .numbers import NUMERALS
from .periods import CALENDAR
from .rules.book import RULES
from .rules.habits import ADDS_A_HABIT, RESTATING
from .scopes import scope_named
from .sentences import SENTENCES
from .sizes import SIZING
from .soft_words import SOFT_WORDS
from .spelling import KEYBOARD
from .synonyms import SYNONYMS
from .terms import listed_term

# Words about a wish, rather than of it.
WISH_TALK = word_set("""
    brand color colored colour coloured made material money pair price priced size sized shade style budget cost pay
    spend stay version vibe bye goodbye afternoon evening cheers wear provide provided
""")
# Contractions typed with no apostrophe, and the shorthand of chat.
SHORTHAND = word_set("""
    abt atm btw dunno gimme hasnt hes lemme omg rn shes shouldnt tbh theres theyll theyre theyve tho ur wat werent weve
    youd youll youre youve
""")
# Words that acts are recognised by.
ACT_TALK = word_set("""
    availability basket between bigger cheaper cheapest checkout colors colours compare comparison contain delivery
    describe details difference discount discounts exchange expensive fourth higher human information larger options
    order payment popular refund restart results return returns sale shipping sizes smaller third under undo useless
    warranty weigh weight
""")
# A shop that sells none of these must still hear that one is wanted. Rules know their uses as filler, as in "I saw".
ALSO_GOODS = word_set("fan figure key saw")

ENGLISH = Language(
    code="en",
    rules=RULES,
    answers=ANSWERS,
    term_of=listed_term,
    stop_words=STOP_WORDS | {"without"},  # it always denies, so it is part of no name
    filler_words=(FILLER_WORDS | WISH_TALK | SHORTHAND) - ALSO_GOODS,
    talk_words=STOP_WORDS | FILLER_WORDS | WISH_TALK | ACT_TALK,
    definite_words=word_set("the this that these those"),
    personal_words=word_set("i i'm im i've ive i'll me my we we're our it it's they you you're youre your"),
    soft_words=SOFT_WORDS,
    slips=KEYBOARD.slips,
    is_a_likely_slip=KEYBOARD.is_a_likely_slip,
    is_a_superlative=SUPERLATIVE.fullmatch,
    relatives=forms,
    synonyms=(*SYNONYMS, *NUMERALS),
    nouns=things.PRODUCT_NOUNS | ALSO_GOODS,
    materials=things.MATERIALS,
    kinds_of=things.KINDS_OF,
    titles=listings.TITLES,
    denials=denials,
    is_about_something_else=listings.is_about_something_else,
    is_about_a_load=listings.ABOUT_A_LOAD.search,
    is_about_origin=listings.ABOUT_ORIGIN.search,
    facet_of=listings.facet_of,
    audiences=listings.audiences,
    colors=COLORS,
    sizes=SIZING,
    measures=MEASURES,
    scope_of=scope_named,
    calendar=CALENDAR,
    adds_a_habit=ADDS_A_HABIT.match,
    restating=RESTATING,
    sentences=SENTENCES,
    of_the_list=replies.OF_THE_LIST,
    of_a_product=replies.OF_A_PRODUCT,
    of_anything_else=replies.OF_ANYTHING_ELSE,
    of_memory=replies.OF_MEMORY,
    interface=INTERFACE,
    labels=Labels(),
    money=money,
)
