"""The record of one kind of wish, and what judging a wish gives."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from ...bit_sets import without
from ...language.wish import Wish
from ...settings import Settings
from ..stock.bits import Variants
from ..stock.stock import Stock
from .scorers import Scores, no_scores

LEAST_CHANCE = 1e-30
OUT_OF_PLAY = 0.1  # the chance that words are about some product that is not in play

Gain = tuple[Variants, float]  # these variants make the wish likelier, by this logarithm of a ratio


class Scene(NamedTuple):
    """What a wish is judged against. The variants in play are those that the shopper's words describe."""

    stock: Stock
    settings: Settings
    today: date
    in_play: Variants
    has_a_type: bool = False  # the shopper has said what kind of thing they want
    withdrawn: Sequence[Wish] = ()  # the wishes that were in force once
    scores_for: Callable[[str], Scores] = no_scores  # what the owner's scorers make of a request

    def share(self, variants: Variants) -> float:
        """Of the variants in play."""
        shared = variants and variants & self.in_play
        return shared.bit_count() / self.in_play.bit_count() if shared else 0.0

    def wider_share(self, variants: Variants) -> float:
        """The same, allowing that the shopper may have something else in mind."""
        overall = variants.bit_count() / (self.stock.layout.size - len(self.stock))
        if self.in_play == self.stock.layout.all:
            return overall
        return (1 - OUT_OF_PLAY) * self.share(variants) + OUT_OF_PLAY * overall

    def all_but(self, variants: Variants) -> Variants:
        return without(self.stock.layout.all, variants)


class Judgement(NamedTuple):
    """One wish against the whole shop. A variant's log-likelihood is the sum of the gains that it has."""

    meets: Variants
    gains: Sequence[Gain] = ()
    signs: Sequence[Variants] = ()  # further marks of a good fit, which sales figures may not overrule
    by_price: Callable[[float | None], float] | None = None  # adds to the gains, for the best few only

    @property
    def has_a_trace(self) -> bool:
        """Whether anything in the shop meets it, even in part."""
        return bool(self.meets) or any(variants for variants, _ in self.gains)


class Kind(NamedTuple):
    name: str
    judge: Callable[[Wish, Scene], Judgement]
    # The share of the products in play that would lead someone to say it. It chooses between readings of a message.
    support: Callable[[Wish, Scene], float] = lambda wish, scene: 0.0
    judge_exclusion: Callable[[Wish, Scene], Judgement] | None = None  # by default, what meets it is ruled out
    is_well_formed: Callable[[Wish], bool] = lambda wish: True  # for a history, which may come from anyone
    describes: bool = False  # it says what the product is, and so which products are in play
    is_in_titles: bool = False  # its value is made of words that a title may have
    is_firm: bool = False  # missing it all but rules a variant out
    is_single: bool = False  # a new one always replaces the last
    has_alternatives: bool = False  # "red or black" is one wish
    outlasts_subject: bool = False  # it is the shopper's, and stays when they turn to another product
    can_last: bool = False  # it can be remembered
    is_asked_for: bool = False  # it answers the question on its topic, which is then not asked


def merged(gains: Iterable[Gain]) -> list[Gain]:
    """With equal neighbours as one. Where a shop has only titles, a word's several sets are mostly the same."""
    runs: list[Gain] = []
    for variants, gain in gains:
        if runs and runs[-1][0] == variants:
            runs[-1] = variants, runs[-1][1] + gain
        elif variants and gain:
            runs.append((variants, gain))
    return runs


def worth(chance: float) -> float:
    """The gain of agreeing, where a variant that differs makes the wish only `chance` times as likely."""
    return -math.log(min(max(chance, LEAST_CHANCE), 1.0))


def ruled_out(variants: Variants, scene: Scene) -> Judgement:
    others = scene.all_but(variants)
    return Judgement(others, [(others, worth(scene.settings.limit_slip))])
