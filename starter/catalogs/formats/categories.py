"""A product's categories. It has one path, whose last step is its type; the steps of any others become tags."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..text import split_list

Path = tuple[str, ...]

_CODE = re.compile(r"[\d.,\sE+]*|[a-z]{2}(-\d+)+|gid:.*|Uncategori[sz]ed|Unkategorisiert|Non classé")


@lru_cache(maxsize=4096)
def category_path(taxonomy: str, own: str) -> Path:
    """A standard taxonomy's path, unless it is a mere code, and then the shop's own, which has the last word."""
    steps = [*split_list("" if _CODE.fullmatch(taxonomy) else taxonomy, ">"), *split_list(own, ">")]
    last = {step.casefold(): place for place, step in enumerate(steps)}
    return tuple(steps[place] for place in sorted(last.values()))


def paths_in(text: str) -> list[str]:
    """`A > B, Sale > Summer` is two paths. A comma with no path on one side is part of a name: `Food, Drink > Tea`."""
    paths = [""]
    for piece in text.split(","):
        if ">" in piece and ">" in paths[-1]:
            paths.append(piece)
        else:
            paths[-1] += f",{piece}"
    return [path.strip(", ") for path in paths]


def deepest_and_others(paths: Iterable[Path]) -> tuple[Path, Path]:
    """The deepest path, or the first of the deepest, and the further steps of the others."""
    deepest, *others = sorted(paths, key=len, reverse=True) or [()]
    return deepest, further_steps(deepest, others)


def further_steps(main: Path, others: Sequence[Path]) -> Path:
    return tuple(dict.fromkeys(step for path in others for step in path if step not in main))
