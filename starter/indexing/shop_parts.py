"""A shop's batches of products, indexed on several cores."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from ..language.known import language_for
from ..language.language import Language
from ..shop.stock.collector import collector_paused
from ..shop.stock.entries import Background
from ..shop.stock.parts import Batch, Part, PartMaker
from ..shop.stock.tables import one_by_one
from .workers import in_parallel

FEWEST_BATCHES = 3  # for each worker, or it would not repay its start


def parts_on(cores: int, language: Language, background: Background, batches: Sequence[Batch]) -> Iterable[Part]:
    """The same parts as `one_by_one` gives. A language holds functions, so a worker imports its own."""
    workers = min(cores, len(batches) // FEWEST_BATCHES)
    if workers < 2:
        return one_by_one(language, background, batches)
    return in_parallel(partial(_part_maker, language.code, background), batches, workers)


@contextmanager
def _part_maker(code: str, background: Background) -> Iterator[PartMaker]:
    with collector_paused():
        yield PartMaker(language_for(code), background)
