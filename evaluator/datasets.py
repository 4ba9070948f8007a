"""A catalog with its sessions, and which pair to use when none is named."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from .catalog import Catalog, load_catalog
from .errors import HarnessError
from .files import write_rows
from .sessions import Session, load_sessions
from .synthetic import draw_sessions, generate_products, target_weights

DATA_FOLDER = Path("data")
CATALOG_NAME = "catalog.jsonl"
SESSIONS_NAME = "public_set.jsonl"
GENERATED_SESSIONS_NAME = "sessions.jsonl"
DEMO_PRODUCTS = 50_000
DEMO_SESSIONS = 200
DEMO_VERSION = 1  # Raise it whenever the generator's output changes, or old caches will be scored.


class DataFiles(NamedTuple):
    """Where a catalog and its sessions lie. `synthetic` marks the demonstration."""

    catalog: Path
    sessions: Path
    synthetic: bool = False


class Dataset(NamedTuple):
    """Sessions, and the catalog that holds their targets."""

    catalog: Catalog
    sessions: list[Session]


def load_dataset(catalog_path: str | Path, sessions_path: str | Path) -> Dataset:
    """Sessions and their catalog, of which only the targets' rows stay in memory."""
    sessions = load_sessions(sessions_path)
    catalog = load_catalog(catalog_path, keep={session.target for session in sessions})
    for session in sessions:
        if session.target not in catalog.ids:
            raise HarnessError(sessions_path, f"the target {session.target!r} is not in {catalog_path}", session.line)
    return Dataset(catalog, sessions)


def default_files(folder: Path = DATA_FOLDER) -> DataFiles:
    """The official files if `folder` has both, else the demonstration."""
    sessions = folder / SESSIONS_NAME
    for catalog in (folder / CATALOG_NAME, folder / f"{CATALOG_NAME}.gz"):
        if catalog.is_file() and sessions.is_file():
            return DataFiles(catalog, sessions)
    return demo_files()


def demo_files() -> DataFiles:
    """The synthetic demonstration, generated into the cache on first use."""
    folder = cache_folder() / f"demo-{DEMO_VERSION}"
    files = DataFiles(folder / CATALOG_NAME, folder / GENERATED_SESSIONS_NAME, synthetic=True)
    if not files.catalog.is_file():
        write_rows(files.catalog, generate_products(DEMO_PRODUCTS))
    if not files.sessions.is_file():
        write_rows(files.sessions, draw_sessions(target_weights(files.catalog), DEMO_SESSIONS, repeats=False))
    return files


def cache_folder() -> Path:
    """`$XDG_CACHE_HOME/whittle`, or the platform's equivalent."""
    usual = {"darwin": "Library/Caches", "win32": "AppData/Local"}.get(sys.platform, ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual) / "whittle"
