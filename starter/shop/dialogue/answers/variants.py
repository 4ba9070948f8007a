"""Whether a product comes in a variant, such as "red", "170 cm" or "vanilla", and what it comes in otherwise."""

from __future__ import annotations

from collections.abc import Sequence

from ....catalogs.product import Variant
from ....language.shared.sizes import same_size
from ....language.wish import COLOR, EITHER, MEASURE, SIZE, WORDS, Wish
from ....language.words import folded
from ...model.kinds.measure import SAME
from ..replies import options_text
from .listing import Listing, some_of


def as_sold(wish: Wish, listing: Listing) -> Wish:
    """ "Peach" is no colour, of a product that has it as a flavour."""
    plain = wish._replace(kind=WORDS)
    return plain if wish.kind == COLOR and not listing.labels(COLOR) and option_for(plain, listing) else wish


def option_for(wish: Wish, listing: Listing) -> str:
    """The facet among whose values the wish chooses. Nothing, if it asks about a feature."""
    if wish.kind in (COLOR, SIZE):
        return wish.kind
    for facet in () if wish.negated else listing.options:
        labels = [*listing.labels(facet), *listing.sold_out_labels(facet)]
        amounts = [amount for label in labels for amount in listing.stock.language.measures.quantities(folded(label))]
        if wish.kind == MEASURE and any(amount.dimension == wish.facet for amount in amounts):
            return facet
        if wish.kind == WORDS and any(_names(wish, label, listing) for label in labels):
            return facet
    return ""


def availability(listing: Listing, wishes: Sequence[Wish], says_yes_or_no: bool) -> str:
    """A question on stock gets no yes or no, as it may have been "is it sold out?"."""
    language, title = listing.stock.language, listing.title
    sentences, wanted = language.of_a_product, ", ".join(map(listing.stock.wish_label, wishes))
    if slots := listing.meeting(wishes):
        variants = list(filter(None, (options_text(listing.stock.variant(slot)[1]) for slot in slots)))
        answer = sentences.has_it.format(title=title, variant=some_of(variants, language) or wanted)
        return sentences.yes.format(answer) if says_yes_or_no else answer
    chosen = [wish for wish in wishes if listing.labels(option_for(wish, listing))]
    if not chosen:
        return sentences.does_not_mention.format(title=title, words=language.quoted(wanted))
    if is_sold_out_in(listing, wishes):
        answer = language.of_the_list.sold_out_in.format(title=title, wish=wanted)
    else:
        answer = sentences.lacks_it.format(title=title, wish=wanted)
        answer = sentences.no.format(answer) if says_yes_or_no else answer
    lacking = [listing.labels(option_for(wish, listing)) for wish in chosen if not listing.meeting([wish])]
    return " ".join([answer, *(sentences.it_comes_in.format(them=some_of(labels, language)) for labels in lacking)])


def is_sold_out_in(listing: Listing, wishes: Sequence[Wish]) -> bool:
    """Whether a variant that is not on offer meets them all."""
    gone = [variant for variant in listing.record.variants if not variant.available]
    return any(all(_has(variant, wish, listing) != wish.negated for wish in wishes) for variant in gone)


def _has(variant: Variant, wish: Wish, listing: Listing) -> bool:
    facet = option_for(wish, listing) if wish.kind in (MEASURE, WORDS) else wish.topic
    labels = listing.stock.facets.of_variant(listing.record, variant).get(facet, ())
    return any(_names(wish, label, listing) for label in labels)


def _names(wish: Wish, label: str, listing: Listing) -> bool:
    """Whether an option of this label is what the wish names."""
    language, terms = listing.stock.language, listing.stock.terms
    if wish.topic == SIZE:
        return any(same_size(a, b) for a in language.sizes.of(wish.value) for b in language.sizes.of(label))
    if wish.topic == COLOR:
        color = language.colors.of(label)
        return any(language.colors.of(name).names & (color.names | color.families) for name in wish.value.split(EITHER))
    if wish.kind == MEASURE:
        amounts = [
            found.amount for found in language.measures.quantities(folded(label)) if found.dimension == wish.facet
        ]
        return any((wish.low or 0.0) / SAME <= amount <= (wish.high or amount) * SAME for amount in amounts)
    return set(terms.telling(wish.value)) <= set(terms.telling(label))
