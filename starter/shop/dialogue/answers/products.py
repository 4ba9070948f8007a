"""Answers about one product."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ....language.acts import DETAILS, RANK, STOCK
from ....language.wish import BRAND, COLOR, ORDER, PRICE, RATING, SALE, SIZE, WORDS, Wish
from ..replies import options_text
from ..talk.intent import Intent
from .listing import Listing, some_of
from .quotes import what_it_gives, what_it_says
from .variants import as_sold, availability, option_for

ON_PRICE = (PRICE, SALE, ORDER)  # "is it on sale?" and "is it under 50?" are answered by its price


def answer_about(listing: Listing, intent: Intent) -> str:
    """Whether it comes in a variant, each aspect asked for, and what it says of any other words."""
    aspects, variant, features = list(intent.details), [], []
    for wish in (as_sold(wish, listing) for wish in intent.wishes):
        if aspect := _aspect_named(wish, listing):
            aspects.append(aspect)
        elif option_for(wish, listing):
            variant.append(wish)
        else:
            features.append(wish)
    answered = {STOCK, *(option_for(wish, listing) for wish in variant)} if variant else set()
    answered |= {STOCK, DETAILS} if features else set()
    left = [aspect for aspect in dict.fromkeys(aspects) if aspect not in answered]
    sentences = [availability(listing, variant, says_yes_or_no=not aspects)] if variant else []
    sentences += [_aspect(listing, aspect, variant, features) for aspect in left]
    sentences += [what_it_says(listing, features, intent.words)] if features and not left else []
    return " ".join(dict.fromkeys(sentences)) or _details(listing)


def choice_of(listing: Listing, intent: Intent) -> tuple[str, str]:
    """What is said to "I'll take it", and a link. Only a variant that is settled goes straight into the cart."""
    sentences = listing.stock.language.of_a_product
    variant = [as_sold(wish, listing) for wish in intent.wishes if option_for(wish, listing)]
    slots = listing.meeting(variant)
    if not slots:
        return availability(listing, variant, says_yes_or_no=False), ""
    match = listing.in_variant(listing.slot if listing.slot in slots else slots[0])
    is_settled = len(slots) == 1
    name = ", ".join(filter(None, (match.title, options_text(match.variant) * is_settled, match.price_text)))
    link = match.cart if is_settled and match.cart else match.link
    return (sentences.taken if link else sentences.taken_no_link).format(product=name), link


def price_of(listing: Listing, slot: int) -> str:
    match, sentences = listing.in_variant(slot), listing.stock.language.of_a_product
    if match.former_price is None:
        return match.price_text
    return sentences.reduced.format(price=match.price_text, former=match.former_price_text)


def _aspect_named(wish: Wish, listing: Listing) -> str:
    """That which a word asks for, if it is a unit ("how many watts?") or the name of an option ("what flavours?")."""
    if wish.topic in ON_PRICE:
        return PRICE
    if wish.kind != WORDS or not wish.value.isalpha():
        return ""
    terms = listing.stock.terms.telling
    options = [facet for facet in listing.options if terms(facet) == terms(wish.value)]
    dimensions = [amount.dimension for amount in listing.stock.language.measures.quantities(f"1 {wish.value}")]
    return next(iter(options + dimensions), "")


def _aspect(listing: Listing, aspect: str, variant: Sequence[Wish], features: Sequence[Wish]) -> str:
    language, title = listing.stock.language, listing.title
    sentences = language.of_a_product
    if aspect == DETAILS:
        return _details(listing)
    if aspect == RANK:
        return _rank(listing)
    if aspect == STOCK:
        return " ".join([sentences.in_stock.format(title=title), *_choices(listing, [SIZE])])
    if aspect == PRICE and listing.prices():
        return _price(listing, variant)
    if aspect == BRAND and listing.match.brand:
        return sentences.made_by.format(title=title, brand=listing.match.brand)
    if aspect == RATING and listing.record.rating is not None:
        return sentences.rated.format(title=title, rating=language.measures.numbers.written(listing.record.rating))
    if aspect in (COLOR, SIZE, *listing.options) and (labels := listing.labels(aspect)):
        answer = sentences.comes_in.format(title=title, them=some_of(labels, language))
        gone = listing.sold_out_labels(aspect)
        return f"{answer} {sentences.sold_out_too.format(them=some_of(gone, language))}" if gone else answer
    return what_it_gives(listing, aspect, features)


def _price(listing: Listing, variant: Sequence[Wish]) -> str:
    sentences, prices = listing.stock.language.of_a_product, listing.prices()
    slots = listing.meeting(variant) if variant else []
    slot = slots[0] if slots and listing.slot not in slots else listing.slot
    price = price_of(listing, slot) or listing.money(prices[0])
    answer = sentences.costs.format(title=listing.title, price=price)
    if len(prices) == 1:
        return answer
    return f"{answer} {sentences.price_range.format(low=listing.money(prices[0]), high=listing.money(prices[-1]))}"


def _details(listing: Listing) -> str:
    sentences, opening = listing.stock.language.of_a_product, listing.opening()
    first = _price(listing, ()) if listing.prices() else sentences.in_stock.format(title=listing.title)
    quote = [sentences.it_says.format(quote=opening)] if opening else []
    return " ".join([first, *_choices(listing, (COLOR, SIZE)), *quote])


def _choices(listing: Listing, facets: Sequence[str]) -> Iterator[str]:
    language = listing.stock.language
    for facet in facets:
        if labels := listing.labels(facet):
            yield language.of_a_product.in_stock_in[facet].format(them=some_of(labels, language))


def _rank(listing: Listing) -> str:
    language, unmet = listing.stock.language, listing.match.unmet
    met = listing.stock.quoted([wish for wish in listing.wishes if wish not in unmet])
    missed = listing.stock.quoted(unmet)
    told = [(language.of_a_product.meets, met), (language.of_a_product.misses, missed)]
    sentences = [sentence.format(title=listing.title, them=language.listed(them)) for sentence, them in told if them]
    return " ".join(sentences) or _details(listing)
