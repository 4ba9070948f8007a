"""Words that describe the product, or that it must not have."""

from __future__ import annotations

from functools import reduce
from operator import and_, or_

from ....bit_sets import without
from ....language.wish import WORDS, Wish
from ....language.words import folded
from ...stock.bits import Variants
from ...stock.fields import Field
from ...stock.senses import Sense, Senses
from ...stock.words import Word
from ..kind import Judgement, Kind, Scene, worth
from ..wording import holding_all, judged_by_words, words_in


def judge(wish: Wish, scene: Scene) -> Judgement:
    """A listing meets it by having every word. It can lack a word of taste or occasion, and suit all the same."""
    stock, language = scene.stock, scene.stock.language
    words = words_in(wish.value, stock)
    needed = [word for term, word in words.items() if term not in language.soft_words]
    meets = holding_all(needed if needed or scene.has_a_type else list(words.values()), stock)
    for term, word in words.items():
        if language.colors.name(term):  # a description names other colours, and things such as "Black Label"
            meets &= word.heading | word.label
    meets |= stock.titled(wish.value)
    return judged_by_words(list(words.values()), meets, scene, (meets, scene.settings.phrase_weight))


def judge_exclusion(wish: Wish, scene: Scene) -> Judgement:
    """What names the product or the variant excludes it. A passing mention does so only for a material.

    Silence meets an exclusion, unless products in play say that they are free of the thing: then only those do.
    """
    stock, settings = scene.stock, scene.settings
    terms = stock.terms.telling(wish.value)
    kinds = stock.language.kinds_of.get(" ".join(terms), ())
    words = [_unwanted(term, scene) for term in terms]
    others = [_unwanted(term, scene) for term in (*kinds, "".join(terms))]
    mentioning = _all([word.anywhere for word in words]) | reduce(or_, [word.anywhere for word in others])
    naming = _all([word.heading for word in words]) | reduce(or_, [word.heading for word in others])
    is_a_material = any(term in stock.language.materials for term in (*terms, *kinds))
    labelled = _all([stock.having(Field.FREE_OF, term) for term in terms[-1:]])
    denying = without(reduce(or_, [stock.having(Field.DENIED, term) for term in terms], 0), mentioning) | labelled
    silent = scene.all_but(without(mentioning, labelled))
    possible = silent if is_a_material else scene.all_but(without(naming, labelled))
    gains = [
        (possible, worth(settings.limit_slip if is_a_material else settings.unwanted_word_chance)),
        (silent, worth(settings.passing_mention_chance)),
        (denying, settings.denial_weight),
    ]
    if stock.language.denials(folded(wish.words)).free_of:  # asked for as a label, which "no sugar" gives too
        labelled = denying
    return Judgement(labelled if labelled & scene.in_play else silent, gains, [denying])


def _unwanted(term: str, scene: Scene) -> Word:
    """With its forms and kinds, as "hooded" is of hood and suede of leather. A synonym is too loose to exclude by."""
    stock = scene.stock
    senses = stock.speller.senses(term)
    kinds: list[Sense] = [(kind,) for kind in stock.language.kinds_of.get(term, ())]
    is_a_material = term in stock.language.materials  # and so is spelt rightly, even if no listing has it
    meant: list[Sense] = [(term,)] if is_a_material else senses.meant[:1]
    forms = kinds if is_a_material else senses.forms + kinds
    holding = stock.speller.compounds.possibly_having
    compounds: list[Sense] = [(word,) for sense in [(term,), *meant, *kinds] for word in holding(sense[-1])]
    return stock.words.holders(Senses(meant, forms + compounds, []))


def _all(sets: list[Variants]) -> Variants:
    return reduce(and_, sets) if sets else 0


KINDS = [Kind(WORDS, judge, judge_exclusion=judge_exclusion, describes=True, is_in_titles=True)]
