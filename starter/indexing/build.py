"""Write a catalog's index into the cache, whole or not at all."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path

from ..catalog_index.cache import Origin, family_of, index_folder, origin_of
from ..catalog_index.index_file import write_mapping
from ..catalog_index.postings import MAX_PRODUCTS
from ..catalog_index.saved import AGENT_PART, SHOP_PART, STAMPS
from ..catalog_index.stores import ListingStore
from ..catalogs.config import Config
from ..catalogs.listings import FilePath
from ..errors import InputError
from ..language.known import language_for
from ..settings import DEFAULTS
from ..shop.stock.collector import collector_paused
from ..shop.stock.stores import exported_shop, saved_shop, source_of
from .agent_part import Progress, write_catalog, write_moves
from .files import builder_lock, new_draft, publish, remove_all_but, writing
from .shop_parts import parts_on
from .workers import WorkerLost


class BuildInterrupted(InputError):
    """A build failed through no fault of the catalog or the cache, so another try may succeed."""


def build_index(
    catalog: FilePath,
    config: Config,
    progress: Progress = str,
    cores: int | None = None,
    agent_only: bool = False,
    *,
    reuse: bool = False,
    in_use: str = "",
    today: date | None = None,
) -> Path:
    """Index a catalog for `Agent` and, unless `agent_only`, for `Finder`. Return where the index lies.

    Builders of one catalog take turns. With `reuse`, one that finds the work done by then does not repeat it.
    The catalog's earlier indexes are removed, but for the one at `in_use`.
    """
    source, today = source_of(catalog, config, DEFAULTS), today or date.today()
    for file in source.files:
        _check_is_a_file(file)
    if agent_only and not source.is_listings:
        raise InputError("the agent's index needs the challenge's .jsonl format, with no shop settings", catalog)
    cores = cores or os.cpu_count() or 1
    family = family_of(catalog, source.key)
    with _faults_named(catalog), builder_lock(family, partial(progress, "Waiting for another process to index it")):
        if reuse and (saved := saved_shop(catalog, config, DEFAULTS, language_for(config.language), today)):
            saved.close()
            return Path(saved.file.path)
        origin = origin_of(source.key, *source.files)
        with new_draft(family) as draft:
            parts = []
            if source.is_listings:
                _write_for_agent(draft, catalog, origin, progress, cores)
                parts.append(AGENT_PART)
            if not agent_only:
                _write_for_shop(draft, catalog, config, today, progress, cores)
                parts.append(SHOP_PART)
            _write_stamps(draft, catalog, origin, parts)
            path = publish(draft, origin.name)
        remove_all_but({str(path), in_use}, family)
    return path


def _write_for_agent(draft: str, catalog: FilePath, origin: Origin, progress: Progress, cores: int) -> None:
    progress("Reading the catalog")
    store = ListingStore(catalog, DEFAULTS)
    _check_count(len(store.ids), catalog)
    write_catalog(draft, store, progress, cores)
    write_moves(draft, origin, store.shelves, DEFAULTS, progress, cores)


@collector_paused()  # until the shop is saved and gone, so that it is never walked at all
def _write_for_shop(draft: str, catalog: FilePath, config: Config, today: date, progress: Progress, cores: int) -> None:
    progress("Indexing the shop")
    shop = exported_shop(catalog, config, language_for(config.language), today, partial(parts_on, cores))
    _check_count(len(shop.records), catalog)
    with writing(draft) as database:
        shop.save(database)


def _write_stamps(draft: str, catalog: FilePath, origin: Origin, parts: list[str]) -> None:
    if not origin.is_current():
        raise BuildInterrupted("it changed while it was being indexed", catalog)
    with writing(draft) as database:
        write_mapping(database, STAMPS, dict.fromkeys(parts, origin.stamp.encode()))


def _check_is_a_file(path: FilePath) -> None:
    """So that a fault of the catalog is reported as such, and not as one of the cache."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError("only a regular file can be indexed, and not a pipe or a folder", path)
    try:
        open(path, "rb").close()
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", path) from None


def _check_count(products: int, catalog: FilePath) -> None:
    if not 0 < products <= MAX_PRODUCTS:
        raise InputError(f"an index needs from 1 to {MAX_PRODUCTS:,} products on offer", catalog)


@contextmanager
def _faults_named(catalog: FilePath) -> Iterator[None]:
    try:
        yield
    except WorkerLost:
        raise BuildInterrupted("a process that was indexing it was killed, perhaps for memory", catalog) from None
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot save the index: {cause}", index_folder()) from None
