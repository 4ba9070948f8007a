"""Whether a variant meets a wish, judged from the Product record alone.

A verdict is True or False only where any reader would agree. Otherwise it is None, and the finder may say either.
"""

import math
import re
from functools import cache
from typing import NamedTuple

from tests.starter.shop.promises.generated import TODAY
from tests.starter.shop.promises.quantities import MEASURE, UNITS, conceivable, stated
from tests.starter.shop.promises.vocabulary import (
    QUALITY_WORDS,
    RELATED,
    SHADES,
    denies,
    plain_size,
    singulars,
    squeezed,
    words_in,
)

ROUNDING = 0.025  # 2 lb may be sold as 900 g and a terabyte as 1,024 GB, but 154 cm is not 158
ALL_SHADES = set().union(*SHADES.values())


class Text(NamedTuple):
    """A product's text in lower case."""

    facts: str  # what is true of every variant, without the description
    whole: str


class Oracle:
    def __init__(self, products):
        self._products = products
        self._texts = {product.id: _text(product) for product in products}
        self._is_label = cache(lambda word: any(denies(text.whole, word) for text in self._texts.values()))

    def verdict(self, wish, product, variant):
        kind, text = wish.facet if wish.kind == "answer" else wish.kind, self._texts[product.id]
        if wish.negated and wish.kind == "answer":  # "Something else"
            return None
        if wish.negated:
            return self._avoids(kind, wish, product, variant, text)
        if kind in _NUMERIC:
            return _NUMERIC[kind](wish, product, variant)
        if kind not in _NAMED:
            return None
        verdicts = {_NAMED[kind](value, product, variant, text) for value in _alternatives(wish.value)}
        return True if True in verdicts else None if None in verdicts else False

    def counts(self, wishes, rejected):
        """How many products plainly have a variant that meets every wish, and how many may have one."""
        products = [product for product in self._products if product.id not in rejected]
        of_products = [wish for wish in wishes if wish.kind in _SAME_FOR_ALL_VARIANTS]
        of_variants = [wish for wish in wishes if wish.kind not in _SAME_FOR_ALL_VARIANTS]
        least = most = 0
        for product in products:
            shared = self._all(of_products, product, product.variants[0])
            if shared is not False:
                own = {self._all(of_variants, product, variant) for variant in product.variants if variant.available}
                least += bool(shared and True in own)
                most += bool(own - {False})
        return least, most

    def _all(self, wishes, product, variant):
        verdicts = set()
        for wish in wishes:
            verdicts.add(self.verdict(wish, product, variant))
            if False in verdicts:
                return False
        return None if None in verdicts else True

    def _avoids(self, kind, wish, product, variant, text):
        word = " ".join(singulars(wish.value))
        if kind in ("color", "size", "brand"):
            has = self.verdict(wish._replace(negated=False), product, variant)
            # Silence about a colour, or its name in the description, may be taken either way.
            is_plain = kind != "color" or (_option(variant, "colou?r") and word not in text.whole)
            return False if has else True if has is False and is_plain else None
        if kind not in ("words", "type") or not word.isalpha():
            return None
        if word in words_in(product.title) and not denies(text.whole, word):
            return False
        if word not in QUALITY_WORDS:
            return None
        if f"{word} free" in " ".join(words_in(product.title)) and text.whole.count(word) == 1:
            return True
        is_silent = not any(other in text.whole for other in RELATED[word])
        return True if is_silent and not self._is_label(word) else None


def _text(product):
    values = (value for _, value in product.attributes)
    facts = "\n".join((product.title, product.brand, *product.categories, *product.tags, *values))
    options = dict.fromkeys(" ".join(pair) for variant in product.variants for pair in variant.options)
    names = (name for name, _ in product.attributes)
    return Text(facts.lower(), "\n".join((facts, product.description, *names, *options)).lower())


@cache
def _alternatives(value):
    return re.split(" or |\t", value.lower())


def _option(variant, name=""):
    return _values(variant.options, name)


@cache
def _values(options, name):
    return " / ".join(value for own, value in options if re.search(name, own, re.IGNORECASE)).lower()


def _within(amount, wish, slack):
    low, high = -math.inf if wish.low is None else wish.low, math.inf if wish.high is None else wish.high
    return low * (1 - slack) <= amount <= high * (1 + slack)


def _price(wish, product, variant):
    price = variant.price_on(TODAY)
    if wish.low is None and wish.high is None:
        return None
    if price is None or not _within(price, wish, 1e-9):
        return False
    return None if price in (wish.low, wish.high) else True


def _around(wish, product, variant):
    price = variant.price_on(TODAY)
    return False if price is None or not _within(price, wish, 0.75) else None


def _measure(wish, product, variant):
    if wish.facet not in UNITS:
        return None
    options = _option(variant)
    chosen = stated(options, wish.facet)
    is_alone = MEASURE.fullmatch(options) or len(re.findall(r"\d+", f"{options} {product.title}")) == 1
    if is_alone and any(_within(amount, wish, 1e-4) for amount in chosen or stated(product.title, wish.facet)):
        return True
    texts = [options, product.title, *(value for _, value in product.attributes)]
    if not chosen:  # A description lists every variant's measure, so it cannot overrule this one's.
        texts += [product.description, *product.tags, *product.categories]
    amounts = [amount for text in texts for amount in conceivable(text, wish.facet)]
    if wish.facet == "weight" and variant.grams:
        amounts.append(variant.grams)
    return None if any(_within(amount, wish, ROUNDING) for amount in amounts) else False


def _colour(colour, product, variant, text):
    chosen = _option(variant, "colou?r")
    if chosen == colour:
        return True
    shades = SHADES.get(colour) or set().union(*(family for family in SHADES.values() if colour in family))
    if not shades or any(shade in _option(variant) for shade in shades):
        return None
    if chosen and set(words_in(chosen)) <= ALL_SHADES:
        return False
    if any(shade in text.facts for shade in shades):
        return None
    # A name such as "Lagoon" may be a shade, but not on the strength of the description.
    return False if not chosen or colour in product.description.lower() else None


def _size(size, product, variant, text):
    wanted, own = plain_size(size), plain_size(_option(variant, "^size$"))
    return wanted == own if wanted is not None and type(wanted) is type(own) else None


def _brand(brand, product, variant, text):
    if squeezed(brand) == squeezed(product.brand):
        return True
    return None if any(word in squeezed(text.whole) for word in words_in(brand)[:1]) else False


def _code(code, product, variant, text):
    own = [squeezed(each) for each in (variant.id, *variant.codes)]
    if squeezed(code) in own:
        return True
    return None if any(squeezed(code) in each for each in (*own, squeezed(product.id), squeezed(text.whole))) else False


def _words(phrase, product, variant, text):
    words, title = singulars(phrase), singulars(product.title)
    if any(word in RELATED and not any(other[:5] in text.whole for other in RELATED[word]) for word in words):
        return False
    if len(words) != 1 or words[0] not in title or denies(text.whole, words[0]):
        return None
    kind = singulars("".join(product.categories[-1:]))
    return True if words[0] in QUALITY_WORDS or words == kind == title[-1:] else None


_SAME_FOR_ALL_VARIANTS = ("type", "words", "brand")
_NUMERIC = {"price": _price, "around": _around, "measure": _measure}
_NAMED = {"color": _colour, "size": _size, "brand": _brand, "code": _code, "type": _words, "words": _words}
