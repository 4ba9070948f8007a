"""Every agent that the lab knows by name, and how any other is found."""

from __future__ import annotations

import sys
from collections.abc import Callable, Collection
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from evaluator import HarnessError, load_agent
from starter import Agent, Settings
from starter.catalog_index.cache import stamp_of
from starter.catalog_index.index import Store
from starter.catalog_index.stores import ListingStore
from starter.catalogs.listings import FilePath

from ..release.frozen import frozen_agent, module_from
from ..release.library import INSTALLED, installed_notice, library_origin, working_library
from ..release.snapshots import RELEASED, SNAPSHOTS, snapshot_agents
from ..tuning.settings_file import read_settings
from . import baselines, variants


@dataclass(frozen=True)
class Contestant:
    """`start` makes an agent from a catalog's path. It travels to the workers, so it must pickle."""

    name: str
    start: Callable[[Path], Any] = field(compare=False)
    summary: str = ""


class SharingAgent(Agent):
    """Shares its process's cards and words, which take seconds to build. Its settings must not be among theirs."""

    def _store(self, catalog: FilePath, weights: object) -> Store:
        return _shared_store(str(catalog), stamp_of(None, catalog))


@lru_cache(maxsize=1)
def _shared_store(catalog: str, stamp: str) -> Store:
    return ListingStore(catalog)


def _with(kind: type[Agent] = Agent, **changes: Any) -> Callable[[Path], Agent]:
    return partial(kind, settings=Settings()._replace(**changes))


WHITTLE = Contestant("whittle", Agent, "The agent in starter/")
BASELINES = (
    Contestant("hard-elimination", baselines.HardElimination, "An AND of the phrases heard, within the category"),
    Contestant("stateful-retrieval", baselines.StatefulRetrieval, "Keyword, category, TF-IDF and phrase routes, fused"),
    Contestant("category-popularity", baselines.CategoryPopularity, "Pages of the category, by rating count"),
    Contestant("kit-bm25", baselines.KitBm25, "The kit's BM25 on the latest message"),
)
ABLATIONS = (
    Contestant("uniform-prior", _with(prior_exponent=0.0), "Ignores rating counts"),
    Contestant("no-elimination", variants.NoElimination, "Forgets what it has shown"),
    Contestant("no-negative-evidence", variants.NoNegativeEvidence, "Learns nothing from “no more preferences”"),
    Contestant("ten-at-a-time", variants.TenAtATime, "Always shows its best ten"),
    Contestant("one-guess", variants.OneGuess, "Never shows more than one"),
    Contestant("always-other", variants.AlwaysOther, "Asks only “other”"),
    Contestant("information-gain", variants.InformationGain, "Asks by greedy information gain"),
    Contestant("wipe-on-override", variants.WipeOnOverride, "Starts again at a change of mind"),
)
SOURCES = {  # each with the customer that it is there for
    "verbatim": ("the constraint that the script predicts", "reworded"),
    "card": ("some words of that constraint", "loose"),
    "listing": ("the listing's passages and words", "foreign"),
    "mistake": ("another product of the category", "mistaken"),
    "filler": ("the language at large", "loose"),
}
SOURCE_CUSTOMERS = tuple(customer for _, customer in SOURCES.values())
SOURCE_ABLATIONS = tuple(
    Contestant(f"no-{source}-source", _with(SharingAgent, **{f"{source}_share": 0.0}), f"No wish comes from {origin}")
    for source, (origin, _) in SOURCES.items()
)
BUILT_IN = {agent.name: agent for agent in (WHITTLE, *BASELINES, *ABLATIONS, *SOURCE_ABLATIONS)}


def contestant(name: str, snapshots: Path = SNAPSHOTS) -> Contestant:
    """A built-in agent, a snapshot, Whittle with a settings file, or the file, folder or module of any agent."""
    library = working_library()
    if _is_settings_file(name):
        return Contestant(name, _tuned(library, Path(name)))
    if name in BUILT_IN and (name != WHITTLE.name or library == INSTALLED):
        return BUILT_IN[name]
    frozen = snapshot_agents(RELEASED) | snapshot_agents(snapshots)
    source = library / "agent.py" if name == WHITTLE.name else frozen.get(name, Path(name))
    found = str(source.resolve()) if source.exists() else name  # A worker may have another working directory.
    try:
        with redirect_stdout(sys.stderr):
            load_agent(found)  # Now, so that a wrong path is not found out at the end of a long run.
    except HarnessError as error:
        hint = "" if source.exists() else f". Agents known by name: {', '.join([*frozen, *BUILT_IN])}"
        raise HarnessError(error.place, error.cause + hint) from error
    return Contestant(name, partial(_loaded, found), "A frozen release" if name in frozen else "")


def origin_lines(names: Collection[str]) -> list[str]:
    """Lines that say which copy of Whittle these agents are, if any of them is one."""
    is_own = any(name == WHITTLE.name or _is_settings_file(name) for name in names)
    has_ablations = any(agent.name in names for agent in (*ABLATIONS, *SOURCE_ABLATIONS))
    origin = [f"Whittle   {library_origin()}"] if is_own else []
    return origin + (installed_notice("the ablations vary") if has_ablations else [])


def _is_settings_file(name: str) -> bool:
    return name.lower().endswith(".json")


def _tuned(library: Path, settings_file: Path) -> Callable[[Path], Any]:
    if library == INSTALLED:
        return partial(Agent, settings=read_settings(settings_file))
    return partial(_from_source, frozen_agent("tuned", library, settings_file).source)


def _from_source(source: str, catalog: Path) -> object:
    return module_from(source).Agent(str(catalog))


def _loaded(source: str, catalog: Path) -> object:
    return load_agent(source)(catalog)
