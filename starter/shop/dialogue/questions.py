"""A question and its options. Each option leads to a full match, and together they cover all of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...bit_sets import without
from ...language.language import Language
from ...language.wish import ANSWER, SIZE, TYPE, Wish
from ..model.kinds.answer import picking, something_else
from ..model.posterior import Posterior
from ..stock.stock import Stock
from .history import MAX_OPTIONS
from .options.option import named_among
from .shopper import Shopper

MEANING = "meaning"  # the facet of a question about which reading was meant


class Question(NamedTuple):
    text: str
    options: list[str]
    facet: str


def question_for(options: Sequence[Wish], stock: Stock) -> Question:
    sentences = stock.language.sentences
    labels = [sentences.something_else if option.negated else stock.value_label(option) for option in options]
    if options[0].kind != ANSWER:
        return Question(sentences.which_meaning, labels, MEANING)
    facet = options[0].facet
    return Question(
        _wording(facet, [option.value for option in options if not option.negated], stock.language), labels, facet
    )


def _wording(facet: str, labels: Sequence[str], language: Language) -> str:
    sentences = language.sentences
    has_figures = any(map(str.isdigit, labels[0]))  # a length may also be "Midi"
    if facet in sentences.measure_questions and has_figures:
        return sentences.measure_questions[facet]
    last_words = {label.lower().rpartition(" ")[2] for label in labels}
    if facet == TYPE and len(last_words) == 1:
        return sentences.which_kind
    return sentences.questions.get(facet) or sentences.other_question.format(language.labels.of_name(facet))


def options_for(facet: str, shopper: Shopper, posterior: Posterior) -> list[Wish]:
    """What each option would mean, in the order offered. Each has a full match, and "Something else" takes the rest.

    The shopper's crowd may be only a sample, and its amounts are rounded, so that is checked here on the whole shop.
    """
    named = [option.wish for option in named_among(shopper.options(facet))]
    named = [option for option in named if posterior.full & picking(option, posterior.scene)]
    if not named:
        return []
    is_short = bool(without(posterior.full, picking(something_else(named), posterior.scene)))
    if is_short:
        del named[MAX_OPTIONS - 1 :]
    others = something_else(named)
    if facet == SIZE:
        named.sort(key=lambda option: posterior.stock.language.sizes.order(option.value))
    return [*named, others] if is_short else named


def readings_in_doubt(doubted: Sequence[Wish], wishes: Sequence[Wish], posterior: Posterior) -> list[Wish]:
    """Two readings are worth a question if each has full matches, and not the same ones."""
    if len(doubted) != 2 or doubted[0] not in wishes or not posterior.full:
        return []
    other = posterior.under([doubted[1] if wish == doubted[0] else wish for wish in wishes])
    return list(doubted) if other.full and other.full != posterior.full else []
