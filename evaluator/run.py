"""A whole run, as both scoring commands make it."""

import json
import sys
import time
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from .agents import agent_origin, load_agent
from .customers import SCRIPTED, Customer
from .datasets import DataFiles, load_dataset
from .errors import HarnessError
from .files import replacing
from .play import Record, play_session
from .scoring import kit_results
from .terminal import show_status, with_progress


class Run(NamedTuple):
    """What was played, and how it went."""

    agent: str  # where it comes from
    files: DataFiles
    products: int
    customer: Customer
    startup_seconds: float
    records: list[Record]


def run_sessions(
    files: DataFiles,
    agent_source: str | None = None,
    customer: Customer = SCRIPTED,
    *,
    limit: int | None = None,
    output: Path | None = None,
) -> Run:
    """Play the first `limit` sessions in order, and write the kit's results to `output` once all have ended."""
    if output and output.resolve() in (files.catalog.resolve(), files.sessions.resolve()):
        raise HarnessError(output, "is an input of this run; choose another --output")
    # Opened first, so that a path that cannot be written is found out before a long run rather than after.
    with replacing(output) if output else nullcontext() as stream:
        run = _played(files, agent_source, customer, limit)
        if stream:
            stream.write(json.dumps(kit_results(run.records), indent=2).encode() + b"\n")
    return run


def _played(files: DataFiles, agent_source: str | None, customer: Customer, limit: int | None) -> Run:
    show_status("Reading the catalog")
    catalog, sessions = load_dataset(files.catalog, files.sessions)
    sessions = sessions[:limit]
    show_status("Starting the agent")
    with redirect_stdout(sys.stderr):  # An agent's own printing must not mix with the results.
        start = time.perf_counter()
        agent = load_agent(agent_source)(files.catalog)
        startup_seconds = time.perf_counter() - start
        shown = with_progress(sessions, len(sessions), "Session")
        records = [play_session(agent, session, catalog, customer) for session in shown]
    return Run(agent_origin(agent_source), files, len(catalog.ids), customer, startup_seconds, records)
