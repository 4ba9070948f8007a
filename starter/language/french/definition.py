"""French, as a shop takes it."""

from __future__ import annotations

from ..language import Language
from . import common_words, listings, replies, terms
from .answers import ANSWERS
from .colors import COLOR_WORDS
from .interface import INTERFACE
from .labels import LABELS
from .measures import MEASURES, SIZES, money
from .periods import CALENDAR
from .rules.book import RULES
from .rules.habits import ADDS_A_HABIT, RESTATING
from .sentences import SENTENCES
from .synonyms import SYNONYMS
from .terms import GLOSSARY

FRENCH = Language(
    code="fr",
    rules=RULES,
    answers=ANSWERS,
    term_of=terms.term_of,
    stop_words=common_words.STOP_WORDS,
    filler_words=common_words.FILLER_WORDS,
    talk_words=common_words.TALK_WORDS,
    definite_words=common_words.DEFINITE_WORDS,
    personal_words=common_words.PERSONAL_WORDS,
    soft_words=GLOSSARY.soft_words,
    slips=terms.slips,
    is_a_likely_slip=terms.KEYBOARD.is_a_likely_slip,
    is_a_superlative={"meilleur", "meilleure"}.__contains__,
    relatives=terms.relatives,
    synonyms=SYNONYMS,
    nouns=GLOSSARY.nouns,
    materials=GLOSSARY.materials,
    kinds_of=GLOSSARY.kinds_of,
    titles=listings.TITLES,
    denials=listings.denials,
    is_about_something_else=listings.is_about_something_else,
    is_about_a_load=listings.ABOUT_A_LOAD.search,
    is_about_origin=listings.ABOUT_ORIGIN.search,
    facet_of=listings.facet_of,
    audiences=listings.audiences,
    colors=COLOR_WORDS.colors,
    sizes=SIZES,
    measures=MEASURES,
    scope_of=listings.scope_of,
    calendar=CALENDAR,
    adds_a_habit=ADDS_A_HABIT.match,
    restating=RESTATING,
    sentences=SENTENCES,
    of_the_list=replies.OF_THE_LIST,
    of_a_product=replies.OF_A_PRODUCT,
    of_anything_else=replies.OF_ANYTHING_ELSE,
    of_memory=replies.OF_MEMORY,
    interface=INTERFACE,
    labels=LABELS,
    money=money,
    narrower=GLOSSARY.narrower,
    elisions=terms.ELISIONS,
)
