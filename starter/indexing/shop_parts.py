"""A shop's batches of products, indexed on several cores."""

from __future__ import annotations

import gc
from collections.abc import Iterable, Sequence
from functools import partial

from ..language.english.definition import ENGLISH
from ..language.language import Language
from ..shop.stock.entries import Background
from ..shop.stock.parts import Batch, Part, PartMaker
from ..shop.stock.tables import one_by_one
from .workers import in_parallel

FEWEST_BATCHES = 3  # for each worker, or it would not repay its start


def parts_on(cores: int, language: Language, background: Background, batches: Sequence[Batch]) -> Iterable[Part]:
    """The same parts as `one_by_one` gives. A language holds functions, so a worker imports its own."""
    workers = min(cores, len(batches) // FEWEST_BATCHES)
    if workers < 2 or language is not ENGLISH:
        return one_by_one(language, background, batches)
    return in_parallel(partial(_part_maker, background), batches, workers)


def _part_maker(background: Background) -> PartMaker:
    gc.disable()  # for the reason that `collector_paused` gives; the worker ends with the build
    return PartMaker(ENGLISH, background)
