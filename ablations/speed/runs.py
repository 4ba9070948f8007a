"""What every benchmark does: record dialogues, and measure them in a fresh process with a chosen cache."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from evaluator import Customer, play_session, summarise
from evaluator.catalog import Catalog
from evaluator.sessions import Session
from evaluator.terminal import show_status
from starter import InputError

from .probe import Figures

PROBE = Path(__file__).with_name("probe.py")
ROOT = PROBE.parents[2]  # of the checkout that is measured, unless another is named
WHITTLE = "starter.agent:Agent"


def measured(task: str, **arguments: Any) -> Figures:
    show_status(f"Measuring: {task} {Path(arguments['catalog']).name}")
    request = json.dumps({"task": task, "root": ROOT, **arguments}, default=str)
    done = subprocess.run([sys.executable, str(PROBE)], input=request, capture_output=True, text=True, check=False)
    if done.returncode:
        raise InputError(f"{task} failed: {done.stderr.strip().rpartition(chr(10))[2]}", arguments["catalog"])
    return dict(json.loads(done.stdout))


def recorded(agent: Any, catalog: Catalog, sessions: Sequence[Session], customer: str) -> tuple[list[list[str]], float]:
    """What the customer says to this agent in each session, and the agent's score."""
    show_status(f"Recording the {customer} customer")
    records = [play_session(agent, session, catalog, Customer(customer, "test")) for session in sessions]
    return [[turn.said for turn in record.turns] for record in records], summarise(records).score


@contextmanager
def cache_at(folder: Path) -> Iterator[None]:
    """So that the user's own indexes neither help a benchmark nor are replaced by it."""
    before = os.environ.get("XDG_CACHE_HOME")
    os.environ["XDG_CACHE_HOME"] = str(folder)
    try:
        yield
    finally:
        del os.environ["XDG_CACHE_HOME"]
        os.environ.update({} if before is None else {"XDG_CACHE_HOME": before})


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]


def milliseconds(figures: Figures) -> list[str]:
    """The median turn, and the 99th percentile."""
    return [f"{1000 * percentile(figures['turns'], share):,.1f} ms" for share in (0.5, 0.99)]
