"""A colour, as a variant's option or attribute gives it, or else its title. A description is no proof of one."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from operator import and_, or_

from ....bit_sets import without
from ....language.shared.colors import Color
from ....language.wish import COLOR, EITHER, Wish
from ...stock.bits import Variants
from ...stock.entries import BETWEEN, KNOWN, MIXED, STATED, family_value
from ...stock.fields import Field
from ..kind import Judgement, Kind, Scene, worth

OPPOSITE = {"dark": "light", "light": "dark"}
IN_A_TITLE = 0.2  # next to an option, how well a title's word shows that it is meant as a colour


def judge(wish: Wish, scene: Scene) -> Judgement:
    """The gains add up: for being possible, in the family, close enough, of that very name, and of no other."""
    settings, colors = scene.settings, _colors(wish, scene)
    family = _any([family_value(family) for color in colors for family in color.families], scene)
    meets = reduce(or_, [_close_to(color, scene) for color in colors])
    named = _any([name for color in colors for name in color.names], scene)
    mentioning = reduce(or_, [_mentioning(name, scene) for color in colors for name in color.names], 0)
    unknown = scene.all_but(_any([KNOWN], scene))
    is_one_color = all(len(color.names) == 1 for color in colors)
    unstated = worth(settings.unstated_chance)
    gains = [
        (family | unknown | mentioning, max(worth(settings.wrong_detail_chance) - unstated, 0.0)),
        (family | unknown & mentioning, unstated / 2),
        (meets, unstated / 2),
        (named, worth(settings.same_family_chance)),
        (without(meets, _any([MIXED], scene)) if is_one_color else 0, worth(settings.mixed_color_chance)),
    ]
    return Judgement(meets, gains)


def judge_exclusion(wish: Wish, scene: Scene) -> Judgement:
    """Khaki misses "not green", but only just: the shopper may call it beige."""
    colors = _colors(wish, scene)
    close = reduce(or_, [_close_to(color, scene) for color in colors])
    doubtful = without(_any([BETWEEN], scene), _any([name for color in colors for name in color.names], scene))
    others, possible = scene.all_but(close), scene.all_but(without(close, doubtful))
    return Judgement(
        others, [(possible, worth(scene.settings.limit_slip)), (others, worth(scene.settings.unstated_chance))]
    )


def support(wish: Wish, scene: Scene) -> float:
    close = reduce(or_, [_close_to(color, scene) for color in _colors(wish, scene)])
    named = _any([name for color in _colors(wish, scene) for name in color.names], scene)
    return scene.wider_share(close & _any([STATED], scene)) + IN_A_TITLE * scene.wider_share(named)


def _colors(wish: Wish, scene: Scene) -> list[Color]:
    return [scene.stock.language.colors.of(text) for text in wish.value.split(EITHER)]


def _mentioning(name: str, scene: Scene) -> Variants:
    stock = scene.stock
    return stock.words.one("".join(stock.terms.in_order(stock.language.colors.label(name)))).exactly


def _close_to(color: Color, scene: Scene) -> Variants:
    """Navy is a blue, but only a dark blue is navy. "Dark blue" is met by any blue that is not light."""
    narrower = color.names - color.families
    sets = [_any([family_value(family)], scene) for family in sorted(color.families)]
    in_every_family = reduce(and_, sets) if sets else 0
    if not narrower:
        return without(in_every_family, _any([OPPOSITE.get(color.shade, "")], scene))
    is_told_by_family = len(color.families) > 1  # teal lies between blue and green
    alike = _any([color.shade], scene) if color.shade else in_every_family if is_told_by_family else 0
    return _any(narrower, scene) | in_every_family & alike


def _any(values: Iterable[str], scene: Scene) -> Variants:
    return reduce(or_, [scene.stock.having(Field.COLOR, value) for value in values], 0)


KINDS = [Kind(COLOR, judge, support, judge_exclusion, is_in_titles=True, has_alternatives=True, is_asked_for=True)]
