"""The posterior over a shop's products, given the wishes in force.

Words are scored from the postings, for every product. Limits must hold for one variant, so they are judged product
by product, from the likeliest down, until those left could not matter.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from ..belief import Belief, Factor
from ..language.wish import ANSWER, ANY, CHEAPEST, ORDER, TYPE, Wish
from .limits import Fit, is_limit, judge_of
from .offers import Choice
from .stock import Stock

REJECTED = "rejected"
NEXT_IN_ORDER = 0.5  # asked for the cheapest, each product is this likely next to the one before
ORDERED = 100


class Verdict(NamedTuple):
    """A product against the limits."""

    values: list[float]  # its factor for each
    shares: list[float]  # P(variant | product, wishes)
    choice: Choice  # the likeliest variant, and the cheapest of equals
    unmet: list[Wish]


class Posterior:
    def __init__(
        self, stock: Stock, wishes: Sequence[Wish], rejected: Collection[int], today: date, also: Sequence[int] = ()
    ) -> None:
        """The products in `also` are judged however unlikely they are."""
        self.stock, self.today = stock, today
        self.wishes = [wish for wish in wishes if wish.kind != ANY]
        self._limits = [wish for wish in self.wishes if is_limit(wish)]
        self._judges = [judge_of(wish, stock.settings, today) for wish in self._limits]
        self._verdicts: dict[int, Verdict] = {}
        self._words = {w: stock.evidence(w) for w in self.wishes if not is_limit(w) and w.kind != ORDER}
        factors = {wish: Factor(wish.kind, str(wish), found.values, 1.0) for wish, found in self._words.items()}
        gone = [Factor(REJECTED, REJECTED, dict.fromkeys(rejected, 0.0), 1.0)] if rejected else []
        self.belief = Belief(stock.index.priors, [*factors.values(), *gone])
        if self._limits:
            factors |= self._limit_factors([*self._examined(), *also])
            self.belief = Belief(stock.index.priors, [*factors.values(), *gone])
        for wish in self.wishes:
            if wish not in factors:
                factors[wish] = self._order_factor(wish)
                self.belief = Belief(stock.index.priors, [*self.belief.factors, factors[wish]])
        self.factors: list[tuple[Wish | None, Factor]] = [(wish, factors[wish]) for wish in self.wishes]
        self.factors += [(None, factor) for factor in gone]

    def verdict(self, product: int) -> Verdict:
        if product not in self._verdicts:
            self._verdicts[product] = self._judged(product)
        return self._verdicts[product]

    def unmet(self, product: int) -> list[Wish]:
        missed = self.verdict(product).unmet
        missed = missed + [wish for wish in self._words if product not in self.holders(wish)]
        return [wish for wish in self.wishes if wish in missed]

    def holders(self, wish: Wish) -> Collection[int]:
        """The products that meet a wish made of words."""
        return self._words[wish].right if wish.kind == TYPE else self._words[wish].mentioned

    def unheard_of(self) -> list[Wish]:
        """The wishes made of words that no product meets."""
        return [wish for wish in self._words if not self.holders(wish)]

    def finds_nothing(self) -> bool:
        """Whether the shop has nothing of the kind asked for, or has none of the words."""
        types = [wish for wish in self._words if wish.kind == TYPE]
        unknown_type = bool(types) and not any(self._words[wish].mentioned for wish in types)
        return (
            bool(self._words)
            and not any(found.values for found in self._words.values())
            or unknown_type
            and len(self._words) == 1
        )

    def price(self, product: int) -> float | None:
        return self.verdict(product).choice.variant.price_on(self.today)

    def _examined(self) -> list[int]:
        settings = self.stock.settings
        examined: list[int] = []
        passed: list[float] = []
        for product in self.belief.top(settings.examined_products):
            probability = self.belief.probability(product)
            if len(passed) >= settings.enough_matches and (
                len(examined) >= settings.usually_examined or probability < passed[0] * settings.negligible_share**2
            ):
                break
            examined.append(product)
            if not self.verdict(product).unmet:
                passed.append(probability)
        return examined

    def _limit_factors(self, products: Sequence[int]) -> dict[Wish, Factor]:
        """One of the wrong kind gains nothing by meeting limits that nothing of the right kind can meet."""
        values = {product: self.verdict(product).values for product in products}
        kinds = [self._words[wish].right for wish in self._words if wish.kind == TYPE]
        right = {product for product in values if all(product in kind for kind in kinds)}
        if kinds and right and all(self.verdict(product).unmet for product in right):
            best = max((values[product] for product in sorted(right)), key=math.prod)
            values |= {p: list(map(min, values[p], best)) for p in values.keys() - right}
        passing = [product for product in values if not self.verdict(product).unmet]
        factors = {}
        for place, wish in enumerate(self._limits):
            column = {product: row[place] for product, row in values.items()}
            average = math.fsum(column.values()) / len(column) if column else 1.0
            least = min((column[p] for p in passing or column), default=1.0)  # to stay below those known to match
            factors[wish] = Factor(wish.kind, str(wish), column, min(average, least))
        return factors

    def _judged(self, product: int) -> Verdict:
        """A stated limit needs some variant to meet it. An option picked tells which variant is meant."""
        offer = self.stock.offer(product)
        fits: list[list[Fit]] = [judge(offer) for judge in self._judges]
        places = range(len(offer.choices))
        stated = [row for wish, row in zip(self._limits, fits, strict=True) if wish.kind != ANSWER]
        shares = [math.prod([row[place].likelihood for row in stated]) or 1e-300 for place in places]
        best = max(places, key=shares.__getitem__)
        values = []
        for wish, row in zip(self._limits, fits, strict=True):
            if wish.kind == ANSWER:
                before, shares = sum(shares), [share * fit.likelihood for share, fit in zip(shares, row, strict=True)]
                values.append(sum(shares) / before)
            else:
                values.append(row[best].likelihood)
        if len(places) > 1:
            best = max(places, key=lambda place: (shares[place], *self._appeal(offer.choices[place])))
        unmet = [wish for wish, row in zip(self._limits, fits, strict=True) if not row[best].met]
        total = sum(shares)
        return Verdict(values, [share / total for share in shares], offer.choices[best], unmet)

    def _appeal(self, choice: Choice) -> tuple[int, float]:
        """Of variants that meet the limits alike, the one that the shopper's words name, and then the cheaper."""
        options = " ".join([value for _, value in choice.variant.options]).lower()
        named = sum(wish.value in options for wish in self._words)
        return named, -(choice.variant.price_on(self.today) or 0.0)

    def _order_factor(self, wish: Wish) -> Factor:
        """Among the products that miss the fewest wishes, price alone decides."""
        leaders = [p for p in self.belief.top(self.stock.settings.examined_products) if self.price(p) is not None]
        if not leaders:
            return Factor(wish.kind, str(wish), {}, 1.0)
        allowed = set(self.unmet(leaders[0]))
        fitting = [p for p in leaders if allowed.issuperset(self.unmet(p)) and self._is_like(p, leaders[0])]
        fitting.sort(key=lambda product: (self.price(product) or 0.0) * (1 if wish.value == CHEAPEST else -1))
        values = {p: NEXT_IN_ORDER**rank / self.belief.probability(p) for rank, p in enumerate(fitting[:ORDERED])}
        return Factor(wish.kind, str(wish), values, NEXT_IN_ORDER ** (len(values) + 1))

    def _is_like(self, product: int, leader: int) -> bool:
        """Whether it is on the right shelf, if the leader is: the cheapest snowboard is not a snowboard binding."""
        shelves = [self._words[wish].shelved for wish in self._words if wish.kind == TYPE]
        return all(product in shelved or leader not in shelved for shelved in shelves)
