"""A challenge entry: the agent, how to run it, what it costs, and one session."""

from __future__ import annotations

import platform
import shutil
import textwrap
from pathlib import Path

from evaluator import load_agent, load_dataset, summarise
from evaluator.customers import SCRIPTED
from evaluator.datasets import DataFiles
from evaluator.replay import replay_lines, replay_session
from evaluator.report import SYNTHETIC_NOTICE
from evaluator.run import Run, run_sessions
from evaluator.terminal import printable

README = """\
# Whittle {name}

The agent asks which product would have made the customer say what they said. It keeps a posterior over the catalog,
and plans each question and list together for the highest expected score.

## Run

It needs Python 3.10 or later, and no package, network or model. Copy `starter/agent.py` over the kit's, then run:

    python3 -m evaluator.local_evaluator

## Latency, tokens and cost

Measured with Whittle's harness. Only the kit's evaluator gives official scores. {notice}

{figures}

## One session

{session}
"""


def lay_out(folder: Path, name: str, source: str, files: DataFiles) -> None:
    """Every figure is measured on the very file that the entry holds."""
    agent = folder / "starter" / "agent.py"
    agent.parent.mkdir()
    agent.write_bytes(source.encode())
    run = run_sessions(files, str(agent))
    readme = README.format(
        name=name,
        notice=SYNTHETIC_NOTICE if files.synthetic else "",
        figures=_block(_figures(run)),
        session=_block(_session(agent, run)),
    )
    (folder / "README.md").write_bytes(readme.encode())
    for compiled in agent.parent.glob("__pycache__"):
        shutil.rmtree(compiled)


def _figures(run: Run) -> list[str]:
    total = summarise(run.records)
    return [
        f"Data      {run.files.catalog.name} ({run.products:,} products), {run.files.sessions.name}",
        f"Machine   {platform.system()} {platform.machine()}, Python {platform.python_version()}",
        f"Score     {total.score:.4f} on {total.sessions:,} sessions, with {sum(total.errors.values())} failed replies",
        f"Start-up  {run.startup_seconds:.2f} s",
        f"Latency   {1000 * total.mean_seconds:.1f} ms a turn; 99th percentile {1000 * total.p99_seconds:.1f} ms",
        f"Tokens    {total.prompt_tokens:,} prompt, {total.completion_tokens:,} completion",
        "Cost      $0: it calls no model and no service",
    ]


def _session(agent: Path, run: Run) -> list[str]:
    """The first session that took more than one turn, since it shows a question at work."""
    record = next((record for record in run.records if len(record.turns) > 1), run.records[0])
    catalog, _ = load_dataset(run.files.catalog, run.files.sessions)
    return replay_lines(replay_session(load_agent(agent)(run.files.catalog), record.session, catalog, SCRIPTED))


def _block(lines: list[str]) -> str:
    """Indented, so that Markdown shows a catalog's text as text."""
    return textwrap.indent("\n".join(map(printable, lines)), "    ")
