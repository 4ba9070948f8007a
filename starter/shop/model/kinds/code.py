"""A SKU, barcode or model number, whole or by its start. A code is never respelled: a slip there is another product."""

from __future__ import annotations

from itertools import islice

from ....language.wish import CODE, Wish
from ...stock.bits import Variants
from ...stock.fields import Field
from ...stock.senses import Senses
from ...stock.terms import code_key, sku_key
from ...stock.words import Word
from ..kind import Judgement, Kind, Scene
from ..wording import judged_by_words, words_in

SHORTEST_START = 4
SHORTEST_NUMBER_START = 6  # 3001 is not the start of 30010, but six digits may be that of a barcode
MOST_COMPLETIONS = 200


def judge(wish: Wish, scene: Scene) -> Judgement:
    """Where no product has the code, its parts may still say something: "iphone13" is like "iPhone"."""
    word = _holders(wish.value, scene)
    words = [word] if word.anywhere else list(words_in(wish.value, scene.stock).values())
    prominent = scene.stock.coded(wish.value) | word.named | word.label
    meets = prominent if prominent & scene.in_play else prominent | word.anywhere
    return judged_by_words(words, meets, scene, (scene.stock.named(wish.value), scene.settings.head_weight))


def support(wish: Wish, scene: Scene) -> float:
    holders = _holders(wish.value, scene).anywhere
    if holders and wish.value.endswith(("+", "#")):  # no other reading explains the symbol
        return 1.0
    return max(scene.share(holders), 0.1 if holders else 0.0)  # few words are a code by chance


def _holders(code: str, scene: Scene) -> Word:
    stock, key = scene.stock, code_key(code)
    word = stock.words.holders(Senses([(key,)], [], []))
    parts = stock.terms.in_order(code)
    spaced = stock.words.in_a_row(parts) if len(parts) > 1 and key == "".join(parts) else 0  # "A 71" for "A71"
    is_sold_out = stock.having(Field.SOLD_OUT_SKU, sku_key(code))
    named = word.named | stock.coded(code) | spaced or (0 if is_sold_out else _starting_with(code, scene))
    return stock.words.also_naming(word, named)


def _starting_with(code: str, scene: Scene) -> Variants:
    stock, found = scene.stock, 0
    if len(sku_key(code)) < (SHORTEST_NUMBER_START if code.isdigit() else SHORTEST_START):
        return 0
    for sku in islice(stock.speller.starting_with(sku_key(code), stock.skus), MOST_COMPLETIONS):
        found |= stock.having(Field.SKU, sku)
    for term in islice(stock.speller.starting_with(code_key(code)), MOST_COMPLETIONS):
        found |= stock.having(Field.TITLE, term) | stock.having(Field.OPTION, term)
    return found


KINDS = [Kind(CODE, judge, support, describes=True, is_in_titles=True)]
