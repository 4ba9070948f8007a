"""The variants that a shopper may have in mind, which questions are planned for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from ...bit_sets import members, without
from ...language.wish import ANSWER
from ..model.posterior import Posterior
from ..stock.bits import Variants

Group = int  # some of a crowd's variants: bit n stands for the nth
Value = TypeVar("Value")


class Crowd:
    """Variants in the order of the list, backwards: the near misses, and then the full matches with the likeliest last.

    A product's variants share its probability equally.
    """

    def __init__(
        self, slots: Sequence[int], owners: Sequence[int], probabilities: Mapping[int, float], near_misses: int
    ) -> None:
        self.slots = slots
        self.everyone: Group = (1 << len(slots)) - 1
        self.full: Group = self.everyone >> near_misses << near_misses
        self.products = Counter(owners)  # with how many variants each has here
        # For each variant: its weight, where its product's variants start, and the group of all those before them.
        self._places: list[tuple[float, int, Group]] = []
        for product, count in self.products.items():
            start = len(self._places)
            self._places += [(probabilities[product] / count, start, (1 << start) - 1)] * count

    def by_value(self, values: Iterable[Value]) -> dict[Value, Group]:
        """The variants that have each value, given a value for each variant. The likeliest's comes first."""
        groups: dict[Value, Group] = {}
        for place, value in reversed(list(enumerate(values))):
            groups[value] = groups.get(value, 0) | 1 << place
        return groups

    def weight(self, group: Group) -> float:
        """The probability that the shopper wants one of these variants."""
        total = 0.0
        while group:
            weight, start, earlier = self._places[group.bit_length() - 1]
            total += weight * (group >> start).bit_count()
            group &= earlier
        return total

    def count(self, group: Group) -> int:
        """How many products have any of these variants."""
        count = 0
        while group:
            group &= self._places[group.bit_length() - 1][2]
            count += 1
        return count

    def share(self, group: Group) -> float:
        """Of the full matches, those that have any of these variants."""
        return self.count(group & self.full) / max(self.count(self.full), 1)

    def beyond(self, group: Group, products: int) -> Group:
        """The group without its likeliest few products."""
        for _ in range(products):
            if not group:
                break
            group &= self._places[group.bit_length() - 1][2]
        return group


def crowd_of(posterior: Posterior) -> Crowd:
    """The best full matches and a sample of the others, with the best of those that a wrong pick may have lost."""
    layout, settings = posterior.layout, posterior.scene.settings
    most = settings.planned_products
    scored = layout.products(posterior.examined & posterior.full, most)
    sampled = layout.spread(posterior.full, most) if posterior.total > len(scored) else []
    matching = list(dict.fromkeys([*scored, *sampled]))[:most]
    near = without(_one_pick_away(posterior), layout.of_products(matching))
    missing = layout.products(near & posterior.examined, most - len(matching))
    probabilities = posterior.probabilities([*matching, *missing])
    faint = max(probabilities.values(), default=0.0) * settings.negligible_share

    def likeliest_first(products: Sequence[int], variants: Variants) -> list[int]:
        likely = layout.of_products([product for product in products if probabilities[product] >= faint])
        return sorted(members(likely & variants), key=lambda slot: -round(probabilities[layout.owners[slot]], 12))

    full_slots = likeliest_first(matching, posterior.full)[: settings.planned_variants]
    near_slots = likeliest_first(missing, near)[: settings.planned_variants - len(full_slots)]
    slots = [*full_slots, *near_slots][::-1]
    return Crowd(slots, [layout.owners[slot] for slot in slots], probabilities, len(near_slots))


def _one_pick_away(posterior: Posterior) -> Variants:
    """The variants that meet every wish but one, which is an option that was picked."""
    all_met, one_missed = posterior.open, 0
    for wish, judgement in posterior.judged.items():
        one_missed &= judgement.meets
        if wish.kind == ANSWER:
            one_missed |= without(all_met, judgement.meets)
        all_met &= judgement.meets
    return one_missed
