"""The kind of thing wanted: the noun of a request, or the name of one of the shop's types."""

from __future__ import annotations

from ....bit_sets import without
from ....language.wish import TYPE, Wish
from ....language.words import words_of
from ...stock.bits import Variants
from ...stock.fields import Field
from ...stock.stock import Stock
from ...stock.words import Word
from ..kind import Judgement, Kind, Scene, ruled_out, worth
from ..wording import holding_all, judged_by_words, words_in

ACCESSORY_PRICE = 0.5  # of the cheapest real thing's; what is only named after it and costs less is an accessory


def judge(wish: Wish, scene: Scene) -> Judgement:
    stock, settings = scene.stock, scene.settings
    words = list(words_in(wish.value, stock).values())
    if not words:
        return Judgement(stock.layout.all)
    noun = words[0 if stock.language.titles.noun_comes_first else -1]
    shelved = stock.with_label(TYPE, wish.value)
    meets = holding_all(words, stock) & _things_called(noun, wish, scene) | shelved
    gains = [
        (noun.heading | shelved, settings.noun_weight),
        (noun.head | shelved, settings.head_weight),
        (shelved if wish.facet else 0, worth(settings.other_type_chance)),
    ]
    judgement = judged_by_words(words, meets, scene, *gains)
    return judgement._replace(signs=[*judgement.signs, noun.head & noun.type])  # its type bears its title out


def judge_exclusion(wish: Wish, scene: Scene) -> Judgement:
    """Only the things themselves are ruled out: someone who has lights may still want a light jacket."""
    return ruled_out(judge(wish, scene).meets, scene)


def _things_called(noun: Word, wish: Wish, scene: Scene) -> Variants:
    """The things themselves, and not those named after them, as tent pegs are.

    A word that only this shop's titles show to be a noun may as well be the name of a series. A product that has it
    earlier in its title then counts too, unless something marks it as another thing.
    """
    stock = scene.stock
    if noun.meant in stock.language.nouns:
        return noun.head
    if noun.meant in stock.type_nouns:  # a "Milk Chocolate Bar" is milk chocolate, whatever its shelf
        typed = stock.terms.telling(wish.words)
        called = stock.words.in_a_row(typed) if len(typed) > 1 else 0
        return noun.head | without(called, stock.having(Field.MADE_FOR, noun.meant))
    if len(stock.vocabulary.labels[TYPE]) == 1:  # all are one kind of thing, and this is a variety, as Riesling is
        return noun.head | without(noun.anywhere, _in_the_other_order(noun, wish, stock))
    is_plural = any(word != noun.meant == stock.language.term_of(word) for word in words_of(wish.value))
    if is_plural and noun.head:  # a name has no plural, and orange juice is no oranges
        return noun.head
    others = stock.having(Field.MADE_FOR, noun.meant) | _far_cheaper_than(noun.head, scene)
    others |= stock.having(Field.BRAND, noun.meant) | stock.having(Field.OPTION, noun.meant)
    return noun.head | without(noun.heading, others | _in_the_other_order(noun, wish, stock))


def _in_the_other_order(noun: Word, wish: Wish, stock: Stock) -> Variants:
    """Those that are another thing by the order of the same words, as a milk chocolate is no chocolate milk."""
    others = 0
    for term in stock.terms.telling(wish.words):
        if term not in noun.terms and stock.is_noun(term):
            others |= stock.words.in_a_row([noun.meant, term])
    return others


def _far_cheaper_than(things: Variants, scene: Scene) -> Variants:
    prices = scene.stock.prices(scene.today)
    cheapest = next(map(prices.of, prices.scale.in_order(things)), None)
    return prices.scale.between(None, cheapest * ACCESSORY_PRICE) if cheapest else 0


KINDS = [
    Kind(TYPE, judge, judge_exclusion=judge_exclusion, describes=True, is_in_titles=True, is_single=True),
]
