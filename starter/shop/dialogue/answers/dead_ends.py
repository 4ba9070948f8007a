"""What is said when no product meets every wish: why not, and the way on."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from heapq import nlargest
from operator import and_
from typing import NamedTuple

from ....language.wish import COLOR, LIKE, PRICE, SIZE, TYPE, Wish
from ...model.bafflement import finds_nothing, is_vague, unheard_of
from ...model.judging import describes
from ...model.posterior import Posterior
from ...stock.bits import Variants
from ..gone import sold_out_product
from ..questions import options_for
from ..replies import Match, printable
from ..shopper import Shopper
from .listing import Listing
from .spreads import price_at_the_end, spread_of
from .variants import is_sold_out_in

MOST_KINDS = 6  # named, of a shop with no types


class WayOut(NamedTuple):
    text: str
    suggestions: tuple[str, ...] = ()


def way_out(posterior: Posterior, leader: Match | None) -> WayOut:
    """`leader` is the first of the near misses, if any are shown."""
    language, gone = posterior.stock.language, sold_out_product(posterior)
    if gone:
        sold_out = language.of_the_list.sold_out.format(title=printable(gone.title))
        return WayOut(f"{sold_out} {language.of_the_list.closest if leader else what_is_sold(posterior)}")
    if leader and (posterior.baffles_the_listings or _is_known_by_its_clicks(posterior, leader)):
        return _found_otherwise(posterior, leader)
    if finds_nothing(posterior.judged):
        not_found = language.sentences.not_found.format(_quoted(unheard_of(posterior.judged), posterior))
        return WayOut(f"{not_found} {what_is_sold(posterior)}")
    if is_vague(posterior.judged, posterior.scene):
        words = _quoted(list(filter(describes, posterior.wishes)), posterior)
        return WayOut(language.of_the_list.too_vague.format(words=words))
    if leader is None:
        return WayOut(language.sentences.all_rejected)
    lift = limit_to_lift(posterior, leader.unmet)
    sentences = (_sold_out_variant(posterior, leader), _what_is_missed(posterior, leader), lift.text)
    return WayOut(" ".join(filter(None, sentences)), lift.suggestions)


def kinds_on_offer(posterior: Posterior) -> list[Wish]:
    """The options of the question "what kind of thing?", within the wishes that do not describe the product."""
    wishes = [wish for wish in posterior.wishes if not describes(wish)]
    limited = posterior.under(wishes)
    return options_for(TYPE, Shopper(limited, wishes), limited)


def what_is_sold(posterior: Posterior) -> str:
    """The shop's main types, or else the commonest nouns of its titles."""
    stock, options = posterior.stock, kinds_on_offer(posterior.under([]))
    sentences = stock.language.of_the_list
    names = [printable(option.value) for option in options if not option.negated]
    if names:
        return (sentences.range if len(names) == len(options) else sentences.range_and_more).format(
            them=stock.language.listed(names)
        )
    nouns = nlargest(MOST_KINDS, stock.vocabulary.title_nouns, key=lambda noun: stock.vocabulary.counts.get(noun, 0))
    titles = [printable(stock.record(number).title) for number in range(min(len(stock), MOST_KINDS // 2))]
    examples = list(map(stock.language.labels.of_name, nouns)) or titles
    return sentences.range_and_more.format(them=stock.language.listed(list(map(stock.language.quoted, examples))))


def limit_to_lift(posterior: Posterior, candidates: Sequence[Wish]) -> WayOut:
    """The first of them that alone stands in the way of further matches, and what lifting it would give."""
    sentences, layout = posterior.stock.language.of_the_list, posterior.layout
    for wish in candidates:
        others = [judgement.meets for other, judgement in posterior.judged.items() if other != wish]
        freed = reduce(and_, others, posterior.open)
        is_the_subject = describes(wish) and (wish.topic in (TYPE, LIKE) or not posterior.scene.has_a_type)
        is_passing = describes(wish) and not posterior.judged[wish].has_a_trace  # it goes with the next wish
        if layout.count(freed) > posterior.total and not is_the_subject and not is_passing:
            text = "" if posterior.total or wish.negated else _what_there_is(wish, freed, posterior)
            text = text or sentences.without.format(wish=_quoted([wish], posterior), total=layout.count(freed))
            value = posterior.stock.value_label(wish)
            what = value if wish.negated else sentences.limits.get(wish.topic, value)
            return WayOut(text, (sentences.forget.format(what=what),) if what.isprintable() and what else ())
    return WayOut("")


def _is_chosen(posterior: Posterior, match: Match) -> bool:
    return posterior.stock.store.number_of(match.id) in posterior.outside.precedents.chosen


def _is_known_by_its_clicks(posterior: Posterior, leader: Match) -> bool:
    """Whether it misses only words that every product does, such as its nickname, and shoppers chose it for them."""
    unknown_words = {wish for wish in unheard_of(posterior.judged) if wish.kind != TYPE}
    return unknown_words.issuperset(leader.unmet) and _is_chosen(posterior, leader)


def _found_otherwise(posterior: Posterior, leader: Match) -> WayOut:
    """The listings are no help, but clicks or the owner's scorers have found something."""
    sentences = posterior.stock.language.of_the_list
    admission = sentences.too_vague if is_vague(posterior.judged, posterior.scene) else sentences.unmentioned
    words = _quoted(list(filter(describes, leader.unmet)) or unheard_of(posterior.judged), posterior)
    source = sentences.others_chose if _is_chosen(posterior, leader) else sentences.may_suit
    text = f"{admission.format(words=words)} {source}"
    missed = [wish for wish in leader.unmet if not describes(wish)]
    return WayOut(f"{text} {sentences.first_misses.format(wishes=_quoted(missed, posterior))}" if missed else text)


def _what_there_is(wish: Wish, freed: Variants, posterior: Posterior) -> str:
    sentences, scene = posterior.stock.language.of_the_list, posterior.scene
    if wish.topic in (SIZE, COLOR):
        return spread_of(wish.topic, freed, scene)
    if wish.topic != PRICE:
        return ""
    if wish.low is not None and wish.high is not None:
        return spread_of(PRICE, freed, scene)
    price = price_at_the_end(freed, scene, is_highest=wish.high is None)
    return price and (sentences.prices_end if wish.high is None else sentences.prices_start).format(price=price)


def _sold_out_variant(posterior: Posterior, leader: Match) -> str:
    """Of the first product, if it misses only a size or colour that it was made in."""
    number = posterior.stock.store.number_of(leader.id)
    if number is None or any(wish.topic not in (SIZE, COLOR) or wish.negated for wish in leader.unmet):
        return ""
    wanted = [wish for wish in posterior.wishes if wish.topic in (SIZE, COLOR) and not wish.negated]
    if not is_sold_out_in(Listing(number, posterior), wanted):
        return ""
    labels = ", ".join(map(posterior.stock.wish_label, wanted))
    return posterior.stock.language.of_the_list.sold_out_in.format(title=leader.title, wish=labels)


def _what_is_missed(posterior: Posterior, leader: Match) -> str:
    sentences, unknown = posterior.stock.language.sentences, unheard_of(posterior.judged)
    if missing := [wish for wish in unknown if wish.kind == TYPE]:
        return sentences.not_sold.format(_quoted(missing, posterior))
    if not any(posterior.judged[wish].has_a_trace for wish in leader.unmet) and set(leader.unmet) <= set(unknown):
        return sentences.not_mentioned.format(_quoted(leader.unmet, posterior))
    return sentences.none_meets_all.format(_quoted(leader.unmet, posterior))


def _quoted(wishes: Sequence[Wish], posterior: Posterior) -> str:
    return ", ".join(posterior.stock.quoted(wishes))
