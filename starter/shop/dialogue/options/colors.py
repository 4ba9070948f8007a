"""The options of a question about colour: names that people ask for, as "Blue" for "Birch/Cobalt"."""

from __future__ import annotations

from collections.abc import Collection

from ....language.language import Language
from ....language.wish import COLOR
from ...stock.stock import Stock
from ..crowd import Crowd, Group
from ..history import MAX_OPTIONS
from .labels import by_label, is_readable, lacking
from .option import Groups, Option, likeliest_first, options_among, union

# The shop's own names must cover this share of the colours, and mostly be one word: "Mud", and not "Striped Tuna".
OWN_NAMES_SHARE, ONE_WORD_SHARE = 0.4, 0.7
FEWEST_OF_A_SHADE = 5  # full matches, for a shade such as navy to be offered beside its family


def color_options(crowd: Crowd, stock: Stock, passed_over: Collection[str]) -> list[Option]:
    """None that was `passed_over` for "Something else" is offered again."""
    groups, language = by_label(COLOR, crowd, stock), stock.language
    if len(groups) < 2:
        return []
    old = {_name(label, language) for label in passed_over}
    names = _spoken(groups, crowd, language)
    fresh = {label: group for label, group in names.items() if _name(label, language) not in old}
    return options_among(COLOR, likeliest_first(fresh, crowd), crowd, lacking(groups, crowd))


def _spoken(groups: Groups, crowd: Crowd, language: Language) -> Groups:
    """The shop's own names if they are plain or brief, and otherwise families, with any shade that is common."""
    families, present = _by_family(groups, language), likeliest_first(groups, crowd)
    plain = {label: families.get(label, groups[label]) for label in present if language.colors.name(label.lower())}
    if len(plain) == len(present) <= MAX_OPTIONS:
        return plain
    readable = [label for label in present if is_readable(label) and "/" not in label][: MAX_OPTIONS - 1]
    own = {label: families.get(label, groups[label]) for label in readable}
    are_brief = sum(map(str.isalpha, own)) >= ONE_WORD_SHARE * len(own)
    if are_brief and crowd.share(union(own.values())) >= OWN_NAMES_SHARE * crowd.share(union(groups.values())):
        return own
    named = _each_adding_some(families, crowd)
    if 2 * crowd.share(union(named.values())) < crowd.share(union(groups.values())):  # mostly in another language
        return named | {
            label: g for label, g in present.items() if is_readable(label) and not g & union(named.values())
        }
    shades = {label: group for label, group in plain.items() if label not in families and group not in named.values()}
    return named | {label: g for label, g in shades.items() if crowd.count(g & crowd.full) >= FEWEST_OF_A_SHADE}


def _name(label: str, language: Language) -> str:
    """The same for "Grey" and "gray"."""
    return language.colors.name(label.lower()) or label


def _by_family(groups: Groups, language: Language) -> dict[str, Group]:
    """A family is spelt as the shop spells it, if it does."""
    spellings = {_name(label, language): label for label in reversed(list(groups))}
    families: dict[str, Group] = {}
    for label, group in groups.items():
        for family in sorted(language.colors.of(label).families):
            name = spellings.get(family) or language.colors.label(family).capitalize()
            families[name] = families.get(name, 0) | group
    return families


def _each_adding_some(families: Groups, crowd: Crowd) -> dict[str, Group]:
    """Families overlap, as cream is both white and beige. One that only repeats likelier ones is left out."""
    chosen: dict[str, Group] = {}
    for name, group in likeliest_first(families, crowd).items():
        if group & crowd.full & ~union(chosen.values()):
            chosen[name] = group
    return chosen
