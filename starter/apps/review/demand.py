"""What shoppers wanted and cannot have, by the catalog as it is now."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from heapq import nsmallest
from typing import NamedTuple

from ...finder import Finder
from ...language.wish import BRAND, COLOR, SIZE, TYPE, Wish
from ...shop.dialogue.answers.listing import Listing
from ...shop.dialogue.answers.variants import is_sold_out_in
from ...shop.dialogue.gone import sold_out_product
from ...shop.dialogue.replies import printable
from ...shop.model.bafflement import finds_nothing, is_vague, unheard_of
from ...shop.model.judging import describes
from ...shop.model.posterior import Posterior
from .requests import Request, key_of
from .retrying import MOST_RETRIED, posteriors_after
from .texts import is_whole

NEAR_MISSES = 10  # that are searched for a sold-out variant

SOLD_OUT_VARIANT, SOLD_OUT_PRODUCT, NOT_SOLD = "sold-out variant", "sold-out product", "not sold"


class Lack(NamedTuple):
    kind: str
    what: str


class Want(NamedTuple):
    what: str
    conversations: int
    example: str  # the commonest request for it


class Demand(NamedTuple):
    """Each list has the most wanted first."""

    sold_out_variants: list[Want]
    sold_out_products: list[Want]
    not_sold: list[Want]


def unmet_demand(requests: Iterable[Request], finder: Finder, misnamed: set[str]) -> Demand:
    """`misnamed` holds the terms that are only other words for what the shop does sell."""
    language = finder.floor.stock.language
    unmet = (request for request in requests if _failures(request) and is_whole(request.text))
    rightly_named = (request for request in unmet if misnamed.isdisjoint(request.strange_terms))
    commonest = nsmallest(MOST_RETRIED, rightly_named, key=lambda request: (-_failures(request), request.key))
    posteriors = posteriors_after((request.text for request in commonest), finder)
    firsts: dict[Lack, tuple[str, str]] = {}
    conversations: dict[Lack, set[int]] = defaultdict(set)
    for request, posterior in zip(commonest, posteriors, strict=False):
        if lack := _lack(posterior):
            same = lack._replace(what=key_of(lack.what, language)) if lack.kind == NOT_SOLD else lack
            firsts.setdefault(same, (lack.what, request.text))
            conversations[same].update(request.found_nothing, request.unclicked)
    wants: dict[str, list[Want]] = {SOLD_OUT_VARIANT: [], SOLD_OUT_PRODUCT: [], NOT_SOLD: []}
    for lack in sorted(firsts, key=lambda lack: (-len(conversations[lack]), lack)):
        what, example = firsts[lack]
        wants[lack.kind].append(Want(what, len(conversations[lack]), example))
    return Demand(wants[SOLD_OUT_VARIANT], wants[SOLD_OUT_PRODUCT], wants[NOT_SOLD])


def _failures(request: Request) -> int:
    return len(request.found_nothing) + len(request.unclicked)


def _lack(posterior: Posterior) -> Lack | None:
    """Nothing, if the request is met now, or is too vague to be."""
    if gone := sold_out_product(posterior):
        return Lack(SOLD_OUT_PRODUCT, printable(gone.title))
    if posterior.total or is_vague(posterior.judged, posterior.scene):
        return None
    if variant := _sold_out_variant(posterior):
        return Lack(SOLD_OUT_VARIANT, variant)
    return Lack(NOT_SOLD, " ".join(map(str, _not_sold(posterior))))


def _sold_out_variant(posterior: Posterior) -> str:
    """Of the first product that misses only a size or colour that it is made in: "Storm Jacket: blue, size S"."""
    wanted = [wish for wish in posterior.wishes if wish.topic in (SIZE, COLOR) and not wish.negated]
    wanted.sort(key=lambda wish: wish.topic)
    slots = posterior.leaders(NEAR_MISSES) if wanted else []
    for slot, unmet in zip(slots, posterior.unmet(slots), strict=True):
        if set(unmet) <= set(wanted):
            listing = Listing(posterior.layout.owners[slot], posterior)
            if is_sold_out_in(listing, wanted):
                return f"{listing.title}: {', '.join(map(str, wanted))}"
    return ""


def _not_sold(posterior: Posterior) -> list[Wish]:
    """The wishes that say what is lacking. To a shop with no tents, it is all one what colour was wanted."""
    if things := [wish for wish in unheard_of(posterior.judged) if wish.kind == TYPE]:
        return things
    slots = [] if finds_nothing(posterior.judged) else posterior.leaders(1)
    missed = [wish for unmet in posterior.unmet(slots) for wish in unmet]
    return [wish for wish in posterior.wishes if describes(wish) or wish.kind == BRAND or wish in missed]
