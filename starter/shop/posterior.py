"""The posterior over a shop's products, given the wishes in force.

Words are scored from the postings, for every product. Limits must hold for one variant, so they are judged product
by product, from the likeliest down, until those left could not matter.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from datetime import date
from functools import cached_property
from heapq import heappushpop

from ..belief import Factor
from ..language.english.soft_words import is_soft
from ..language.wish import ANY, ANYTHING, CHEAPEST, ORDER, PRICE, TYPE, Wish
from .limits import FAR_MISS, is_firm, is_limit
from .offers import Choice
from .stock import Stock
from .verdicts import Verdicts

REJECTED = "rejected"
NEXT_IN_ORDER = 0.5  # asked for the cheapest, each product is this likely next to the one before
ORDERED = 100
MOST_FIRM = 8  # limits that count against the wrong kind; more would leave the range of a float


class Posterior:
    def __init__(
        self,
        stock: Stock,
        wishes: Sequence[Wish],
        rejected: Collection[int],
        today: date,
        also: Sequence[int] = (),
        exact: int = 0,
    ) -> None:
        """The order of the first `exact` products is exact. Those in `also` are judged however unlikely they are."""
        self.stock, self.today, self._exact = stock, today, exact
        self.wishes = [wish for wish in wishes if wish.kind != ANY]
        self._limits = [wish for wish in self.wishes if is_limit(wish)]
        self._words = {w: stock.evidence(w) for w in self.wishes if not is_limit(w) and w.kind != ORDER}
        self._checkable = [wish for wish in self._words if not is_soft(wish.value)] or list(self._words)
        self._chosen: dict[int, int] = {}
        self._verdicts = Verdicts(stock, [self._as_judged(wish) for wish in self._limits], today)
        self.verdict = self._verdicts.__getitem__
        factors = {wish: self._word_factor(wish) for wish in self._words}
        gone = [Factor(REJECTED, REJECTED, dict.fromkeys(rejected, 0.0), 1.0)] if rejected else []
        self.belief = stock.index.belief([*factors.values(), *gone])
        if self._limits:
            factors |= self._limit_factors(self._examined(max(exact, stock.settings.exact_products)), also)
            self.belief = stock.index.belief([*factors.values(), *gone])
        for wish in self.wishes:
            if wish not in factors:
                factors[wish] = self._order_factor(wish)
                self.belief = stock.index.belief([*self.belief.factors, factors[wish]])
        self.factors: list[tuple[Wish | None, Factor]] = [(wish, factors[wish]) for wish in self.wishes]
        self.factors += [(None, factor) for factor in gone]

    @cached_property
    def leaders(self) -> list[int]:
        """The likeliest products, best first: enough both to show and to plan for."""
        return self.belief.top(max(self._exact, self.stock.settings.planned_products))

    def choice(self, product: int) -> Choice:
        """Of the variants that meet the limits best: the one that the shopper's words name, and then the cheaper."""
        return self.stock.offer(product).choices[self._place_of_choice(product)]

    def _place_of_choice(self, product: int) -> int:
        shares, choices = self.verdict(product).shares, self.stock.offer(product).choices

        def appeal(choice: Choice) -> tuple[int, float]:
            options = " ".join([value for _, value in choice.variant.options]).lower()
            return sum(wish.value in options for wish in self._words), -(choice.variant.price_on(self.today) or 0.0)

        if product not in self._chosen:
            most = max(shares)
            best = [place for place, share in enumerate(shares) if share == most]
            self._chosen[product] = max(best, key=lambda place: appeal(choices[place]))
        return self._chosen[product]

    def unmet(self, product: int) -> list[Wish]:
        place = self._place_of_choice(product)
        missed = [
            wish for wish, row in zip(self._limits, self.verdict(product).fits, strict=True) if not row[place].met
        ]
        missed += [wish for wish in self._checkable if product not in self.holders(wish)]
        return [wish for wish in self.wishes if wish in missed]

    def holders(self, wish: Wish) -> Collection[int]:
        """The products that meet a wish made of words."""
        return self._words[wish].in_heading if wish.kind == TYPE else self._words[wish].mentioned

    def right_kind(self, products: Sequence[int]) -> Sequence[int]:
        """Those of the type asked for, or all if none is."""
        kinds = [found.in_heading for wish, found in self._words.items() if wish.kind == TYPE]
        return [product for product in products if all(product in kind for kind in kinds)] or products

    def unheard_of(self) -> list[Wish]:
        """The wishes made of words that no product meets."""
        return [wish for wish in self._words if not self.holders(wish)]

    def finds_nothing(self) -> bool:
        """Whether the shop has nothing of the kind asked for, or has none of the words."""
        traces = [found.mentioned if wish.kind == TYPE else found.values for wish, found in self._words.items()]
        return bool(traces) and not any(traces)

    def price(self, product: int) -> float | None:
        return self.choice(product).variant.price_on(self.today)

    def _as_judged(self, limit: Wish) -> Wish:
        """A budget given before any product is described is, like a standing one, no hint of the price in mind."""
        return limit._replace(scope=ANYTHING) if limit.kind == PRICE and not self._words else limit

    def _word_factor(self, wish: Wish) -> Factor:
        """A shopper gives up every firm limit sooner than the kind of thing: boots over budget come before socks."""
        found, firm = self._words[wish], min(sum(map(is_firm, self._limits)), MOST_FIRM)
        if wish.kind != TYPE or not firm:
            return Factor(wish.kind, str(wish), found.values, 1.0)
        ratio = (self.stock.settings.limit_slip * FAR_MISS) ** -firm
        # With no shelf of that name, the kind is less clear.
        kin = found.in_heading if found.shelved else found.mentioned
        return Factor(wish.kind, str(wish), {**found.values, **{p: found.values[p] * ratio for p in kin}}, 1.0)

    def _examined(self, exact: int) -> dict[int, Sequence[float]]:
        """No limit raises a weight. So once the best are above what the next has before its limits, they are final."""
        settings = self.stock.settings
        examined: dict[int, Sequence[float]] = {}
        best, leaders = 0.0, [0.0] * min(exact, len(self.stock.index))
        for product in self._best_first():
            weight, negligible = self.belief.probability(product), best * settings.negligible_share
            to_matter = leaders[0] if len(examined) >= settings.usually_examined else min(leaders[0], negligible)
            if weight <= to_matter:
                break
            examined[product] = values = self._verdicts.values_or_ceilings(product, to_matter / weight)
            weight *= math.prod(values)
            best = max(best, weight)
            heappushpop(leaders, weight)
        return examined

    def _best_first(self) -> list[int]:
        """Where every product may be examined, one plain sort is quicker than picking out the top."""
        count, most = len(self.stock.index), self.stock.settings.examined_products
        return (
            sorted(range(count), key=self.belief.probability, reverse=True) if count <= most else self.belief.top(most)
        )

    def _limit_factors(self, examined: dict[int, Sequence[float]], also: Sequence[int]) -> dict[Wish, Factor]:
        """Those not examined are taken to fare like the average of those that were."""
        values = examined | {product: self.verdict(product).values for product in also}
        factors = {}
        for place, wish in enumerate(self._limits):
            column = {product: row[place] for product, row in values.items()}
            average = math.fsum(map(column.__getitem__, examined)) / len(examined) if examined else 1.0
            factors[wish] = Factor(wish.kind, str(wish), column, average)
        return factors

    def _order_factor(self, wish: Wish) -> Factor:
        """Among the products that miss no more than the likeliest does, price alone decides."""
        leaders = self.belief.top(self.stock.settings.examined_products)
        alike = [product for product in leaders if self._is_like(product, leaders[0])]
        allowed = set(self.unmet(alike[0]) if alike else ())
        prices = {p: price for p in alike if allowed.issuperset(self.unmet(p)) and (price := self.price(p)) is not None}
        ordered = sorted(prices, key=prices.__getitem__, reverse=wish.value != CHEAPEST)[:ORDERED]
        values = {p: NEXT_IN_ORDER**rank / max(self.belief.probability(p), 1e-200) for rank, p in enumerate(ordered)}
        return Factor(wish.kind, str(wish), values, NEXT_IN_ORDER ** (len(values) + 1))

    def _is_like(self, product: int, leader: int) -> bool:
        """Whether it has the words that the leader has, and its shelf: the cheapest snowboard is not a binding."""
        groups = [group for wish, found in self._words.items() for group in (self.holders(wish), found.shelved)]
        return all(product in group or leader not in group for group in groups)
