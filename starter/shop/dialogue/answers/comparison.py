"""Two or three products side by side, by what differs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ....bit_sets import set_of
from ....language.acts import DETAILS, MATERIAL
from ....language.wish import AUDIENCE, BRAND, CHEAP, COLOR, ORDER, PRICE, RATING, SIZE, TYPE, WEIGHT
from ...model.sorting import ORDERS, Sorting
from ..replies import Comparison, Row, printable
from ..talk.intent import Intent
from .listing import Listing, some_of
from .products import answer_about, price_of

MOST_OTHER_ROWS = 8
USUAL_FACETS = (BRAND, TYPE, COLOR, SIZE, AUDIENCE)


def comparison_of(listings: Sequence[Listing]) -> Comparison:
    """The price always has a row. An empty value means that the listing does not say."""
    names = listings[0].stock.language.of_a_product.rows
    columns = [dict(_facts(listing)) for listing in listings]
    aspects = dict.fromkeys(aspect for column in columns for aspect in column)
    rows = {aspect: tuple(column.get(aspect, "") for column in columns) for aspect in aspects}
    kept = [aspect for aspect in sorted(rows, key=DETAILS.__eq__) if aspect == PRICE or len(set(rows[aspect])) > 1]
    titles = tuple(listing.title for listing in listings)
    return Comparison(titles, tuple(Row(names.get(aspect, aspect.capitalize()), rows[aspect]) for aspect in kept))


def verdict_on(listings: Sequence[Listing], comparison: Comparison, intent: Intent) -> str:
    """What was asked of them all; or else their prices, and what else differs. Which is better is never said."""
    language = listings[0].stock.language
    orders = [order for order in intent.details if order in ORDERS or order == CHEAP]
    aspects = tuple(aspect for aspect in intent.details if aspect not in orders)
    wishes = tuple(wish for wish in intent.wishes if wish.kind != ORDER)
    if orders:
        return _by_order(listings, orders[0], intent)
    if wishes or set(aspects) - {PRICE, DETAILS}:
        return " ".join(answer_about(listing, intent._replace(details=aspects, wishes=wishes)) for listing in listings)
    skipped = (language.of_a_product.rows[PRICE], language.of_a_product.rows[DETAILS])
    rows = [row for row in comparison.rows if row.name not in skipped] or comparison.rows[1:]
    differences = [language.labels.in_a_sentence(row.name) for row in rows]
    rest = language.of_a_product.differ.format(them=language.listed(differences))
    return f"{_by_price(listings)} {rest if differences else language.of_a_product.alike}".strip()


def _facts(listing: Listing) -> Iterator[tuple[str, str]]:
    language, record = listing.stock.language, listing.record
    yield PRICE, price_of(listing, listing.slot)
    facets = dict.fromkeys(f for variant in record.variants for f in listing.stock.facets.of_variant(record, variant))
    for facet in (*USUAL_FACETS, *[facet for facet in facets if facet not in USUAL_FACETS][:MOST_OTHER_ROWS]):
        labels = listing.labels(facet)  # in one order, so that the same colours make no difference
        yield printable(facet), some_of(labels if facet == SIZE else sorted(labels), language)
    if MATERIAL not in facets:
        materials = sorted(listing.materials_in("\n".join(listing.statements)))
        yield MATERIAL, ", ".join(map(language.labels.of_name, materials))
    yield WEIGHT, language.weight_text(grams) if (grams := listing.match.variant.grams) else ""
    yield RATING, "" if record.rating is None else language.measures.numbers.written(record.rating)
    yield DETAILS, listing.opening()


def _by_price(listings: Sequence[Listing]) -> str:
    language = listings[0].stock.language
    sentences = language.of_a_product
    if any(listing.match.price is None for listing in listings):
        return ""
    first, *others = sorted(listings, key=lambda listing: listing.match.price or 0.0)
    if first.match.price == others[-1].match.price:
        titles = language.listed([listing.title for listing in listings])
        return sentences.same_price.format(them=titles, price=first.match.price_text)
    priced = [sentences.priced.format(title=each.title, price=each.match.price_text) for each in (first, *others)]
    if first.match.price == others[0].match.price:
        return sentences.each_costs.format(them=language.listed(priced))
    return sentences.cheapest.format(title=first.title, price=first.match.price_text, them=language.listed(priced[1:]))


def _by_order(listings: Sequence[Listing], order: str, intent: Intent) -> str:
    language, scene = listings[0].stock.language, listings[0].scene
    if order not in language.of_a_product.wins:
        return _by_price(listings) or language.of_the_list.cannot_order[PRICE]
    sorting = Sorting(order, scene._replace(in_play=sum(listing.variants for listing in listings)))
    slots = [listing.slot for listing in listings]
    amounts = [amount for amount in sorting.amounts(slots) if amount is not None]
    if len(amounts) < len(slots):
        return language.of_the_list.cannot_order.get(sorting.dimension, language.of_the_list.not_measured)
    if len(sorting.by_source(set_of(slots))) > 1:
        each_figure = intent._replace(details=(sorting.dimension,), wishes=())
        return " ".join(answer_about(listing, each_figure) for listing in listings)
    best = max(amounts) if sorting.falling else min(amounts)
    if amounts.count(best) > 1:
        return language.of_a_product.no_winner.format(them=language.listed([listing.title for listing in listings]))
    return language.of_a_product.wins[order].format(title=listings[amounts.index(best)].title)
