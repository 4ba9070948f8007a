"""What a listing says of a feature. It is never affirmed or denied: the listing is quoted, or said to be silent."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ....language.acts import MATERIAL, ORIGIN
from ....language.wish import COLOR, WEIGHT, Wish
from ....language.words import folded
from ..replies import printable
from .listing import Listing, shortened

MOST_QUOTED = 2  # statements, since one may qualify another
ANOTHER_FORM = 0.9  # what a synonym or another form counts for, next to the word itself


def what_it_says(listing: Listing, features: Sequence[Wish], words: str) -> str:
    """The statements that have all the words; or else that it is silent, with any statement that comes close."""
    sentences, terms = listing.stock.language.of_a_product, _terms_of(features, listing)

    def has_all(text: str) -> bool:
        return bool(terms) and all(_weight_of([term], text, listing) for term in terms)

    found = list(filter(has_all, listing.statements)) or list(filter(has_all, map(printable, listing.record.tags)))
    if quotes := [shortened(text, terms) for text in found if text != listing.record.title][:MOST_QUOTED] or found:
        return sentences.says.format(title=listing.title, quote=" … ".join(quotes[:MOST_QUOTED]))
    silence = sentences.does_not_mention.format(title=listing.title, words=listing.stock.language.quoted(words))
    closest = listing.quote(lambda text: _weight_of(terms, text, listing), around=terms)
    has_half = 2 * _weight_of(terms, closest, listing) >= _weight_of(terms, " ".join(terms), listing)
    is_close = closest and has_half and closest != listing.record.title
    return f"{silence} {sentences.it_says.format(quote=closest)}" if is_close else silence


def what_it_gives(listing: Listing, aspect: str, features: Sequence[Wish]) -> str:
    """Of the statements that give a material, a colour or an amount, the one with most of the other words asked."""
    language, terms = listing.stock.language, _terms_of(features, listing)
    sentences, materials = language.of_a_product, listing.materials_in(" ".join(listing.statements))

    def fit(text: str) -> float:
        gives = _how_well_it_gives(aspect, text, listing)
        return gives and gives + _weight_of(terms, text, listing)

    if quote := listing.quote(fit, around=[*terms, *materials]):
        return sentences.says.format(title=listing.title, quote=quote)
    if aspect == WEIGHT and (grams := listing.match.variant.grams):
        return sentences.weighs.format(title=listing.title, amount=language.weight_text(grams))
    silence = sentences.does_not_say.format(title=listing.title)
    closest = listing.quote(lambda text: _weight_of(terms, text, listing), around=terms)
    return f"{silence} {sentences.it_says.format(quote=closest)}" if closest else silence


def _how_well_it_gives(aspect: str, text: str, listing: Listing) -> float:
    """A composition, as "80% wool" is, says more than a material in passing. Only a title is proof of a colour."""
    if aspect == MATERIAL:
        return math.log1p(len(listing.materials_in(text)) * (2 if "%" in text else 1))
    if aspect == COLOR:
        return text == printable(listing.record.title) and bool(listing.stock.language.colors.of(text).names)
    if aspect == ORIGIN:
        return bool(listing.stock.language.is_about_origin(folded(text)))
    return listing.gives(aspect, text)


def _terms_of(features: Sequence[Wish], listing: Listing) -> list[str]:
    """Without those of the asking, as "contain" is, if any others are left."""
    terms = list(dict.fromkeys(term for wish in features for term in listing.stock.terms.telling(wish.value)))
    return [term for term in terms if term not in listing.stock.language.talk_words] or terms


def _weight_of(terms: Sequence[str], text: str, listing: Listing) -> float:
    """The rarities of the terms that the text has, in any sense. A hazelnut counts as a nut."""
    stock, weight = listing.stock, 0.0
    present = stock.terms.indexed(text) | stock.language.denials(folded(text)).free_of
    in_order = f" {' '.join(stock.terms.in_order(text))} "
    for term in terms:
        senses = [" ".join(sense) for group in stock.speller.senses(term) for sense in group]
        rarity = max(stock.words.one(term).rarity, 0.0) + 1
        if term in present:
            weight += rarity
        elif any(f" {other} " in in_order for other in (*senses, *stock.language.kinds_of.get(term, ()))):
            weight += ANOTHER_FORM * rarity
    return weight
