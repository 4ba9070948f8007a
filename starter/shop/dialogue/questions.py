"""A question and its options. Each option leads to a full match, and together they cover all of them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from ...language.language import Sentences
from ...language.wish import ANSWER, PRICE, SIZE, Wish
from ...policy import weight_of
from ..model.kinds.answer import LABEL_BREAK, picking
from ..model.posterior import Posterior
from ..stock.bits import without
from ..stock.stock import Stock
from .history import MAX_OPTIONS, MAX_TEXT
from .shopper import OTHERS, Shopper

MEANING = "meaning"  # the facet of a question about which reading was meant
BELOW = 1e-3  # a band of prices ends this far under the start of the next


class Question(NamedTuple):
    text: str
    options: list[str]
    facet: str


def question_for(options: Sequence[Wish], sentences: Sentences) -> Question:
    labels = [sentences.something_else if option.negated else option.value for option in options]
    if options[0].kind != ANSWER:
        return Question(sentences.which_meaning, labels, MEANING)
    facet = options[0].facet
    return Question(sentences.questions.get(facet) or sentences.other_question.format(facet), labels, facet)


def options_for(facet: str, shopper: Shopper, posterior: Posterior) -> list[Wish]:
    """What each option would mean, in the order offered. "Something else" follows if any full match needs it."""
    stock = posterior.stock
    if facet == PRICE:
        is_short = bool(without(posterior.full, stock.prices(posterior.scene.today).scale.all))
        bands = list(_price_bands(_cuts(shopper)[: MAX_OPTIONS - 1 - is_short], stock))
        return bands + [Wish(ANSWER, negated=True, facet=PRICE)] * is_short
    labels = _likeliest_labels(facet, shopper, stock)
    is_short = bool(
        without(posterior.full, picking(Wish(ANSWER, LABEL_BREAK.join(labels), facet=facet), posterior.scene))
    )
    del labels[MAX_OPTIONS - is_short :]
    others = Wish(ANSWER, LABEL_BREAK.join(labels), negated=True, facet=facet)
    shown = sorted(labels, key=stock.language.size_order) if facet == SIZE else labels
    return [Wish(ANSWER, label, facet=facet) for label in shown] + [others] * is_short


def readings_in_doubt(doubted: Sequence[Wish], wishes: Sequence[Wish], posterior: Posterior) -> list[Wish]:
    """Two readings are worth a question if each has full matches, and not the same ones."""
    if len(doubted) != 2 or doubted[0] not in wishes or not posterior.full:
        return []
    other = posterior.under([doubted[1] if wish == doubted[0] else wish for wish in wishes])
    return list(doubted) if other.full and other.full != posterior.full else []


def _likeliest_labels(facet: str, shopper: Shopper, stock: Stock) -> list[str]:
    """As many as "Something else" has room to exclude."""
    groups = shopper.groups(shopper.crowd, facet)
    places = sorted(groups.keys() - {None, OTHERS}, key=lambda place: (-round(weight_of(groups[place]), 12), place))
    labels = [stock.vocabulary.labels[facet][place - 1] for place in places]
    lengths = accumulate(len(label) + 1 for label in labels)
    return [label for label, length in zip(labels, lengths, strict=True) if length <= MAX_TEXT]


def _cuts(shopper: Shopper) -> list[float]:
    groups = shopper.groups(shopper.crowd, PRICE)
    bands = [[shopper.columns[PRICE][state] for _, _, state in groups[band]] for band in sorted(groups.keys() - {None})]
    return [_roundest(max(lower), min(upper)) for lower, upper in zip(bands, bands[1:], strict=False)]


def _roundest(below: float, above: float) -> float:
    """The roundest amount that is over the first price and not over the second."""
    for step in (1000, 500, 100, 50, 10, 5, 1):
        if (cut := math.floor(above / step) * step) > below:
            return float(cut)
    return above


def _price_bands(cuts: Sequence[float], stock: Stock) -> Iterator[Wish]:
    sentences = stock.language.sentences
    for low, high in zip([None, *cuts], [*cuts, None], strict=True):
        amounts = [stock.language.money(cut, stock.vocabulary.currency) for cut in (low, high) if cut is not None]
        label = sentences.under if low is None else sentences.or_more if high is None else sentences.between
        yield Wish(ANSWER, label.format(*amounts), low=low, high=high and high - BELOW, facet=PRICE)
