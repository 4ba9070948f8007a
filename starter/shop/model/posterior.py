"""The posterior over a shop's products, given the wishes in force.

Which variants meet which wishes is exact over the whole shop. The best fifty or so are then scored one by one, and
the others share what probability is left. Rules of order hold whatever the scores: full matches come before near
misses; a product asked for by name leads its group; and sales and boosts decide only among equal matches.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from functools import cached_property, reduce
from operator import add, and_, or_

from ...belief import Belief, Factor
from ...bit_sets import members, set_of, without
from ...language.wish import ANSWER, ANY, ORDER, TYPE, Wish
from ..stock.bits import Variants
from .bafflement import finds_nothing, is_vague
from .boosts import best_fitting, boosted_first
from .judging import describes, judgement_of, narrowed, scene_of
from .kind import Judgement, Scene
from .kinds import KINDS
from .learning import learnt
from .limits import with_the_kind_before_limits, within_limits
from .outside import OutsideEvidence, with_tastes_learnt
from .picks import FEW_MATCHES, with_picks_in_doubt
from .precedence import MARGIN, fits_of, in_order, lift, sales_set_aside
from .purpose import with_the_thing_first
from .scorers import no_scores
from .scoring import Column, Table, scored, totals_of
from .shortlist import shortlist
from .sorting import ORDERS, Sorting
from .titles import TitleFit

# The evidence that belongs to no one wish.
WORDING, FIT, NAME = "wording", "fit", "name"
SCORERS, CLICKS, BOOST = "scorers", "clicks", "boost"
MOST_BOOSTED = 10  # that are examined though others fit better, as they may lead a later group of equals
LEAST_LOG = -600.0

Evidence = dict[Wish | str, Column]


class Posterior:
    def __init__(self, wishes: Sequence[Wish], rejected: Collection[int], scene: Scene) -> None:
        self.stock, self.layout, self.rejected = scene.stock, scene.stock.layout, rejected
        self.wishes = [wish for wish in wishes if wish.kind != ANY]
        self.scene = scene_of(self.wishes, scene)
        self.open: Variants = without(self.layout.all, self.layout.of_products(rejected))
        judged = with_tastes_learnt(self._judged(scene), self.open, scene)
        self._of_descriptions = [judgement for wish, judgement in judged.items() if describes(wish)]
        self.within_limits = within_limits(judged, scene)
        self.judged = with_the_kind_before_limits(judged, self.within_limits, scene)
        self.full: Variants = reduce(and_, (judgement.meets for judgement in self.judged.values()), self.open)
        self.total = self.layout.count(self.full)
        if not self.total:
            self.judged = with_the_thing_first(self.judged, scene)
        if self.total <= FEW_MATCHES and any(wish.kind == ANSWER for wish in self.wishes):
            self.judged = with_picks_in_doubt(self.judged, self._in_view_before_picks(), scene)
        self._order = next((w for w in self.wishes if w.kind == ORDER and w.value in ORDERS), None)
        self._sorting = Sorting(self._order.value, self.scene, self._typed()) if self._order else None
        self._named = 0 if self._order else self._asked_for_by_name()
        self._titles = TitleFit(self.wishes, self.scene)
        self.outside = OutsideEvidence(self.wishes, scene)
        self._boosted = self.stock.boosted if self.total else 0  # with no match, none is equal to another
        self._title_gains = list(self._titles.gains())

    @cached_property
    def examined(self) -> Variants:
        return self._shortlist(self.scene.settings.scored_products)

    @cached_property
    def table(self) -> Table:
        return self.table_of(list(members(self.examined)))

    def table_of(self, slots: Sequence[int]) -> Table:
        first = [self.full, self._named, self.closest if self._sorting else 0]
        keys = self._sorting.keys(slots) if self._sorting else [0.0] * len(slots)
        return scored(slots, self.judged, first, keys, self.scene)

    def likelihoods(self, table: Table) -> Evidence:
        """What the wishes and the titles say of each row, before any rule of order."""
        evidence: Evidence = dict(table.columns.items())
        gains = list(map(add, table.rows.sums(self._title_gains), self._titles.brevity(table)))
        so_far = totals_of([*evidence.values(), gains], len(table.products))
        evidence[WORDING] = list(map(add, gains, self._titles.closeness(table.products, so_far)))
        return evidence

    @cached_property
    def evidence(self) -> Evidence:
        """For the examined products: with the logarithm of a prior, a row adds up to that of its weight."""
        evidence = self.likelihoods(self.table)
        evidence[FIT] = self._sales_set_aside()
        if self.outside.scores:
            evidence[SCORERS] = self.outside.scored(self.table, self.within_limits)
        if self.examined and (self.outside.precedents.same or self.outside.precedents.similar):
            evidence[CLICKS] = self._learnt(evidence)
        if self.examined & self._boosted:
            evidence[BOOST] = boosted_first(self._logs(evidence), self.table.rows, self.judged, self._boosted)
        if self._order:
            evidence[self._order] = in_order(self._logs(evidence), self._order_keys(self.table))
        if self._named:
            gap = lift(self._logs(evidence), named := self.table.rows.within(self._named))
            evidence[NAME] = [gap * is_named for is_named in named]
        self._put_near_misses_last(evidence)
        return evidence

    def leaders(self, count: int) -> list[int]:
        """The slots of the best products' variants, best first. A longer list starts with every shorter one."""
        slots, logs = self.table.rows.slots, self._final_logs
        best = [slots[row] for row in sorted(range(len(slots)), key=lambda row: -logs[row])[:count]]
        reach = self.scene.settings.scored_products
        while len(best) < count and reach < len(self.stock):
            reach *= 2
            best += self._further(reach, best)
        return best[:count]

    def best_variant(self, product: int) -> int:
        """The slot in which any product would be shown."""
        if product in self._row_of:
            return self.table.rows.slots[self._row_of[product]]
        return self.table_of(self.layout.slots_of(product)).rows.slots[0]

    def probabilities(self, products: Sequence[int]) -> dict[int, float]:
        rows = self._row_of
        found = {product: self._belief.probability(rows[product]) for product in products if product in rows}
        unexamined = self.layout.of_products([product for product in products if product not in rows])
        for place, (group, count) in enumerate(self._others if unexamined else (), len(rows)):
            for product in self.layout.products(unexamined & group, len(products)):
                found.setdefault(product, self._belief.probability(place) / max(count, 1))
        return {product: found.get(product, 0.0) for product in products}

    def under(self, wishes: Sequence[Wish]) -> Posterior:
        """With other wishes, and the same products rejected. No scorer is asked about what nobody said."""
        scene = self.scene._replace(in_play=self.layout.all, has_a_type=False, scores_for=no_scores)
        return Posterior(wishes, self.rejected, scene)

    def unmet(self, slots: Sequence[int]) -> list[list[Wish]]:
        """For each variant, the wishes that it misses."""
        shown = set_of(slots)
        missing = {wish: set(members(without(shown, judgement.meets))) for wish, judgement in self.judged.items()}
        return [[wish for wish in self.wishes if slot in missing[wish]] for slot in slots]

    @cached_property
    def baffles_the_listings(self) -> bool:
        """Whether any list drawn from their words would be arbitrary."""
        return not self.total and (finds_nothing(self.judged) or is_vague(self.judged, self.scene))

    @cached_property
    def shows_nothing(self) -> bool:
        return self.baffles_the_listings and not self.open & self.outside.found

    @cached_property
    def _candidates(self) -> Variants:
        """Where the listings are no help, only what clicks or scorers find is worth showing."""
        if self.shows_nothing or not self.baffles_the_listings:
            return self.open
        return narrowed(self.open & self.outside.found, [self.within_limits])

    def _judged(self, scene: Scene) -> dict[Wish, Judgement]:
        kinds = [judgement_of(wish, scene).meets for wish in self.wishes if wish.kind == TYPE and not wish.negated]
        typed = scene._replace(in_play=narrowed(scene.in_play, kinds), has_a_type=self.scene.has_a_type)
        return {wish: judgement_of(wish, typed if describes(wish) else self.scene) for wish in self.wishes}

    def _in_view_before_picks(self) -> Variants:
        before = self.under([wish for wish in self.wishes if wish.kind != ANSWER])
        leaders = before.leaders(self.scene.settings.in_view)
        return self.layout.of_products([self.layout.owners[slot] for slot in leaders])

    def _typed(self) -> Variants:
        """Those whose type has the noun asked for."""
        nouns = [self.stock.terms.noun_of(wish.value) for wish in self.wishes if wish.kind == TYPE and not wish.negated]
        return reduce(or_, [self.stock.words.one(term).type for terms in nouns for term in terms], 0)

    def _asked_for_by_name(self) -> Variants:
        """The variants whose title or code is the whole of a phrase that was said."""
        phrases = dict.fromkeys(
            wish.words for wish in self.wishes if KINDS[wish.kind].is_in_titles and not wish.negated
        )
        return reduce(or_, map(self.stock.named, phrases), 0)

    @cached_property
    def closest(self) -> Variants:
        """What is sorted and paged through: the full matches, or else those that give up least."""
        by_need = sorted(self.wishes, key=lambda wish: (wish.kind != TYPE, not KINDS[wish.kind].is_firm))
        return self.full or narrowed(self._candidates, [self.judged[wish].meets for wish in by_need])

    @cached_property
    def boosted_leaders(self) -> Variants:
        """The boosted among those that fit best."""
        return self._boosted and self._boosted & best_fitting(self.judged, self.closest)

    def _shortlist(self, most: int) -> Variants:
        gains = [gain for judgement in self.judged.values() for gain in judgement.gains]
        gains += [*self._title_gains, *self._titles.forecast(), *self.outside.gains(self.within_limits)]
        first = [self.full, self._named, self._first_in_order(most), self.boosted_leaders]
        # No gain foretells where clicks or a boost will put a product, so the likeliest to rise come before the rest.
        near_misses = narrowed(without(self.open, self.full), [self.within_limits])
        rising = self.outside.most_clicked(self.full) | self.outside.most_clicked(near_misses)
        if self._boosted:
            rising |= shortlist(gains, first, self._boosted & self.closest, self.layout, MOST_BOOSTED)
        return shortlist(gains, [*first, rising], self._candidates, self.layout, most)

    def _first_in_order(self, most: int) -> Variants:
        if not self._sorting:
            return 0
        slots: dict[int, int] = {}
        for slot in self._sorting.in_order(self.closest):
            slots.setdefault(self.layout.owners[slot], slot)
            if len(slots) == most:
                break
        return set_of(list(slots.values()))

    def _logs(self, evidence: Evidence) -> Column:
        return totals_of([self._log_priors, *evidence.values()], len(self._log_priors))

    @cached_property
    def _log_priors(self) -> Column:
        return [math.log(self.stock.priors[product]) for product in self.table.products]

    def _sales_set_aside(self) -> Column:
        least = math.log(self.stock.priors[-1])
        if max(self._log_priors, default=least) == least:
            return [0.0] * len(self._log_priors)
        return sales_set_aside(self._log_priors, least, fits_of(self.table.rows, self.judged.values()))

    def _learnt(self, evidence: Evidence) -> Column:
        """Clicks take over from the words and the sales. All else, such as a limit, still counts in full."""
        words = self.table.rows.sums(gain for judgement in self._of_descriptions for gain in judgement.gains)
        listed = self._logs({"words": words, WORDING: evidence[WORDING], FIT: evidence[FIT]})
        return learnt(self.table.products, listed, self.outside.precedents, self.stock)

    def _order_keys(self, table: Table) -> list[float]:
        """Lowest for what the order puts first, and infinite for what it does not sort."""
        if not self._sorting:
            return [math.inf] * len(table.products)
        keys, is_sorted = self._sorting.keys(table.rows.slots), table.rows.within(self.closest)
        return [key if is_in else math.inf for key, is_in in zip(keys, is_sorted, strict=True)]

    def _put_near_misses_last(self, evidence: Evidence) -> None:
        """The cost falls in equal parts on the wishes that each of them misses."""
        if gap := lift(self._logs(evidence), self.table.rows.within(self.full)):
            met = {wish: self.table.rows.within(judgement.meets) for wish, judgement in self.judged.items()}
            misses = [row.count(False) for row in zip(*met.values(), strict=True)]
            for wish, column in met.items():
                rows = zip(evidence[wish], column, misses, strict=True)
                evidence[wish] = [log if is_met else log - gap / missed for log, is_met, missed in rows]

    @cached_property
    def _final_logs(self) -> Column:
        """Rounded, so that products which fit alike tie, and the better-selling comes first."""
        return [round(log, 9) for log in self._logs(self.evidence)]

    @cached_property
    def _row_of(self) -> dict[int, int]:
        return {product: row for row, product in enumerate(self.table.products)}

    @cached_property
    def _others(self) -> list[tuple[Variants, int]]:
        """The full matches that were not examined, and the rest, each with how many products it has."""
        rest = without(self._candidates, self.layout.of_products(self.table.products))
        full = self.layout.count(rest & self.full)
        return [(rest & self.full, full), (rest, self.layout.count(rest) - full)]

    @cached_property
    def _belief(self) -> Belief:
        """Over the rows and those two groups. Another full match is half as likely as the last examined.

        All the other near misses together are too.
        """
        logs = self._final_logs
        peak, last = max(logs, default=0.0), min(logs, default=0.0) - MARGIN
        weights = [math.exp(max(log - peak, LEAST_LOG)) for log in (*logs, last, last)]
        sizes = [1] * len(logs) + [self._others[0][1], min(self._others[1][1], 1)]
        return Belief(sizes, [Factor("wishes", "", dict(enumerate(weights)), 0.0)])

    def _further(self, reach: int, listed: Sequence[int]) -> list[int]:
        """The rest of the best `reach` products. A long list goes on in the order of the wishes' gains."""
        known = self.layout.of_products([self.layout.owners[slot] for slot in listed])
        table = self.table_of(list(members(without(self._shortlist(reach), known))))
        totals = totals_of(
            [*table.columns.values(), self.outside.scored(table, self.within_limits)], len(table.products)
        )
        is_near_miss = [not is_full for is_full in table.rows.within(self.full)]
        is_unboosted = [not is_in for is_in in table.rows.within(self.boosted_leaders)]
        costs = [-round(total, 9) for total in totals]
        keys = zip(is_near_miss, self._order_keys(table), is_unboosted, costs, table.rows.slots, strict=True)
        return [slot for *_, slot in sorted(keys)]
