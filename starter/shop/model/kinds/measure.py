"""A length, weight, volume, power, count or the like, in any unit; or several lengths at once, as in 5 x 7 ft."""

from __future__ import annotations

from ....bit_sets import without
from ....language.shared.measures import DIMENSIONS
from ....language.wish import LOAD, MEASURE, WEIGHT, Wish
from ....language.words import folded
from ...stock.bits import Variants
from ...stock.entries import BARE, MENTIONED
from ...stock.fields import Field
from ...stock.scales import Scale
from ...stock.terms import shape_keys
from ..kind import Judgement, Kind, Scene, worth

SAME = 1.003  # 24 oz is 710 ml, as listings round them
CLOSE = 1.1
IN_REACH = 2  # a bound is about the amounts from half of it to twice it
SHORTEST_BARE_LENGTH = 20  # an option of "54" may be centimetres, but one of "9" is a shoe size


def judge(wish: Wish, scene: Scene) -> Judgement:
    settings = scene.settings
    if wish.facet == DIMENSIONS:
        meets = close = _shaped(wish, scene)
    else:
        meets, close = _within(wish, SAME, scene), _within(wish, CLOSE, scene)
    gains = [(meets, settings.measure_weight), (close, worth(settings.unstated_chance) / 2)]
    return Judgement(meets, gains)


def support(wish: Wish, scene: Scene) -> float:
    """A bound is named near the amounts that the products have, or in a gap between them: 60 W, of 40 and 100."""
    if wish.facet == DIMENSIONS:
        return scene.share(_shaped(wish, scene))
    bounds = [bound for bound in (wish.low, wish.high) if bound is not None]
    near = scene.share(_within(wish._replace(low=min(bounds), high=max(bounds)), CLOSE, scene))
    if len(bounds) == 2:
        return near
    scale, bound = scene.stock.scale(wish.facet), bounds[0]
    below, above = scale.between(bound / IN_REACH, bound), scale.between(bound, bound * IN_REACH)
    return max(near, min(scene.share(without(below, above)), scene.share(without(above, below))))


def _within(wish: Wish, tolerance: float, scene: Scene) -> Variants:
    stock = scene.stock
    stated = stock.scale(wish.facet)
    found = _between(stated, wish, tolerance)
    if wish.facet == WEIGHT and not wish.product:  # "300 lb" may be what it should bear
        found |= _between(stock.scale(LOAD), wish, tolerance)
    if wish.low == wish.high:
        found |= _between(stock.scale(MENTIONED + wish.facet), wish, tolerance)
    label = "" if wish.product else folded(wish.value)  # the figures in a product's title are not the shopper's
    written = [q for q in stock.language.measures.quantities(label) if q.dimension == wish.facet == "length"]
    if written and written[-1].number >= SHORTEST_BARE_LENGTH:
        unit = written[-1].amount / written[-1].number
        # An option with no unit is taken to be in the shopper's only if it is of the same order.
        low = written[-1].amount / IN_REACH if wish.low is None else wish.low
        high = written[-1].amount * IN_REACH if wish.high is None else wish.high
        found |= _between(stock.scale(BARE), wish._replace(low=low, high=high), tolerance, unit)
    return found


def _between(scale: Scale, wish: Wish, tolerance: float, unit: float = 1.0) -> Variants:
    low = None if wish.low is None else wish.low / unit / tolerance
    high = None if wish.high is None else wish.high / unit * tolerance
    return scale.between(low, high)


def _shaped(wish: Wish, scene: Scene) -> Variants:
    """With a unit, it is met by the same real size, or by the same figures where the listing gives no unit."""
    found = 0
    for shape in scene.stock.language.measures.shapes(folded(wish.value)):
        written, real = shape_keys(shape)
        for key in (real, shape_keys(shape._replace(metres=()))[1]) if shape.metres else (written,):
            found |= scene.stock.having(Field.SHAPE, key)
    return found


def is_well_formed(wish: Wish) -> bool:
    return wish.facet == DIMENSIONS or bool(wish.facet) and (wish.low, wish.high) != (None, None)


KINDS = [Kind(MEASURE, judge, support, is_well_formed=is_well_formed, is_in_titles=True, is_single=True)]
