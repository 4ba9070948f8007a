"""The options of a question about an amount: a price, or a measure such as a length."""

from __future__ import annotations

import statistics
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ....language.replies import Sentences
from ....language.wish import ANSWER, PRICE, Wish
from ....language.words import folded
from ...model.kind import Scene
from ...stock.stock import Stock
from ..crowd import Crowd, Group
from ..history import MAX_OPTIONS
from .cuts import ROUND_MEASURES, ROUND_PRICES, round_cuts
from .option import Option, options_among, union

BELOW = 1e-3  # a band ends this far under the start of the next, in the unit that is shown
LONG_LIST = 36  # full matches
FEWEST_IN_A_BAND = 2  # products, on average; a band for each would only be the list again
MEASURE_BANDS = 5
READ_LISTINGS = 5  # to see which measures the titles and options state
OUT_OF_SCALE = 10  # an amount this many times from the usual is of something else, as a phone's 3.5 mm socket is

Amounts = Mapping[float, Group]  # the variants that have each, in the unit that is shown


class Unit(NamedTuple):
    size: float  # in the dimension's base unit
    written: Callable[[float], str]
    slack: float = 0.0  # bands are moved down by this, since an amount converted from another unit is not exact


def price_options(crowd: Crowd, scene: Scene) -> list[Option]:
    stock = scene.stock
    groups = crowd.by_value(map(stock.prices(scene.today).of, crowd.slots))
    prices = {price: group for price, group in groups.items() if price is not None}
    money = Unit(1.0, lambda amount: stock.language.money(amount, stock.vocabulary.currency))
    matches = crowd.count(crowd.full)
    most = min(scene.settings.price_bands - (matches < LONG_LIST), MAX_OPTIONS - 1)
    bands = max(min(most, matches // FEWEST_IN_A_BAND), 2)
    cuts = round_cuts(_weights(prices, crowd), bands, ROUND_PRICES)
    cuts = [cut for cut in cuts if cut == round(cut, 2)]  # No label can show a part of a cent.
    return _bands(PRICE, prices, money, cuts, stock.language.sentences)


def measure_options(dimension: str, unit: Unit, crowd: Crowd, stock: Stock) -> list[Option]:
    """The amounts themselves if they are few, and otherwise bands."""
    amounts = _amounts(dimension, unit, crowd, stock)
    offered = {unit.written(amount): group for amount, group in amounts.items() if group & crowd.full}
    if len(offered) < MAX_OPTIONS:
        return options_among(dimension, offered, crowd, lacking=crowd.everyone ^ union(amounts.values()))
    cuts = round_cuts(_weights(amounts, crowd), MEASURE_BANDS, ROUND_MEASURES)
    return _bands(dimension, amounts, unit, cuts, stock.language.sentences)


def stated_units(crowd: Crowd, stock: Stock) -> dict[str, Unit]:
    """The usual unit of each dimension that most titles or options state. One that is only described decides little."""
    step = len(crowd.slots) // READ_LISTINGS + 1
    listings = [_units_stated(slot, stock) for slot in crowd.slots[::-step]]
    units = {}
    for dimension in stock.language.sentences.measure_questions:
        sizes = Counter(stated[dimension] for stated in listings if dimension in stated)
        if 2 * sizes.total() > len(listings):
            size = max(sizes, key=sizes.__getitem__)
            if symbol := stock.language.measures.unit_symbol(dimension, size):
                units[dimension] = Unit(size, partial(_with_its_unit, stock, symbol), BELOW / 2)
    return units


def are_amounts(options: Sequence[Option], dimensions: Collection[str], stock: Stock) -> bool:
    """Whether half of them or more are amounts of these dimensions, as a size of "158cm" is a length."""
    if not dimensions:
        return False
    stated = (stock.language.measures.quantities(folded(option.wish.value)) for option in options)
    return 2 * sum(any(q.dimension in dimensions for q in quantities) for quantities in stated) >= len(options)


def _with_its_unit(stock: Stock, symbol: str, amount: float) -> str:
    return f"{stock.language.measures.numbers.written(amount)} {symbol}"


def _units_stated(slot: int, stock: Stock) -> dict[str, float]:
    """Each dimension that a variant's title or options state, with the size of its unit."""
    product, variant = stock.variant(slot)
    texts = [folded(product.title), *(stock.language.measures.with_unit(*option) for option in variant.options)]
    quantities = stock.language.measures.quantities("\n".join(texts))
    return {dimension: float(f"{amount / number:.12g}") for dimension, amount, number in quantities if number}


def _amounts(dimension: str, unit: Unit, crowd: Crowd, stock: Stock) -> Amounts:
    """Rising, and rounded as they are written."""
    sole = stock.scale(dimension).sole_amounts
    groups = crowd.by_value(sole[slot] if slot < len(sole) else 0.0 for slot in crowd.slots)
    groups.pop(0.0, None)
    usual = statistics.median(groups) if groups else 0.0
    amounts: dict[float, Group] = {}
    for amount in sorted(groups):
        if usual / OUT_OF_SCALE <= amount <= usual * OUT_OF_SCALE:
            number = float(f"{amount / unit.size:.4g}")
            amounts[number] = amounts.get(number, 0) | groups[amount]
    return amounts


def _weights(amounts: Amounts, crowd: Crowd) -> dict[float, float]:
    """Of the full matches alone, so that every band has one."""
    return {amount: crowd.weight(group & crowd.full) for amount, group in amounts.items() if group & crowd.full}


def _bands(facet: str, amounts: Amounts, unit: Unit, cuts: list[float], sentences: Sentences) -> list[Option]:
    if not cuts:
        return []
    options = []
    for start, end in zip([None, *cuts], [*cuts, None], strict=True):
        wording = sentences.under if start is None else sentences.or_more if end is None else sentences.between
        label = wording.format(*(unit.written(cut) for cut in (start, end) if cut is not None))
        low = None if start is None else (start - unit.slack) * unit.size
        high = None if end is None else (end - BELOW + unit.slack) * unit.size
        within = (group for amount, group in amounts.items() if (start or 0) <= amount and (not end or amount < end))
        options.append(Option(Wish(ANSWER, label, low=low, high=high, facet=facet), union(within)))
    return options
