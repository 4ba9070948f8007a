"""A challenge entry: the agent, how to run it, what it costs, and one session."""

from __future__ import annotations

import platform
import shutil
import textwrap
from pathlib import Path

from evaluator import Customer, load_agent, load_dataset, summarise
from evaluator.customers import SCRIPTED
from evaluator.datasets import DataFiles
from evaluator.play import Record
from evaluator.replay import replay_lines, replay_session
from evaluator.report import SYNTHETIC_NOTICE
from evaluator.run import Run, run_sessions
from evaluator.scoring import Summary
from evaluator.terminal import printable
from starter import InputError

from .frozen import FrozenAgent
from .modules import packages_needed

OFF_SCRIPT_SESSIONS = 50
README = """\
# {name}

{method}

## Run

It needs Python 3.10 or later, and {packages}. Copy `starter/agent.py` over the kit's, then run:

    python3 -m evaluator.local_evaluator

## Latency, tokens and cost

Measured with Whittle's harness. Only the kit's evaluator gives official scores. {notice}

{figures}

## Limitations

- With a simulated customer who rewords, mistypes and is sometimes mistaken, it scored
  {off_script} on the script. The slowest turn of that run took {slowest:.2f} s.
- No question can tell apart products of one category with the same requirements.
{own_limitations}
## One session

{session}
"""
WHITTLE_METHOD = """\
Whittle asks which product would have made the customer say what they said. It keeps a posterior over the catalog,
and plans each question and list together for the highest expected score."""
WHITTLE_LIMITATIONS = [
    "The first message off the script takes some seconds, as the words of the whole catalog are read then.",
    "It reads English, and knows synonyms and slips rather than meanings. A denial must come before its thing.",
    "It ignores `user_profile`.",
]
PRIOR_LIMITATION = "It takes much-rated products to be likelier targets, so it finds rarely rated ones later."
UNKNOWN_METHOD = "(Describe your agent here, and add to its limitations below.)"


def lay_out(folder: Path, name: str, frozen: FrozenAgent, files: DataFiles) -> Summary:
    """Write the entry, and return how it scored. Every figure is measured on the very file that the entry holds."""
    agent = folder / "starter" / "agent.py"
    agent.parent.mkdir()
    agent.write_bytes(frozen.source.encode())
    run = run_sessions(files, str(agent))
    total = summarise(run.records)
    if total.errors and not total.score:
        raise InputError(f"as one file the agent scores 0: {next(iter(total.errors))}", frozen.library / "agent.py")
    off_script = run_sessions(files, str(agent), Customer("all"), limit=OFF_SCRIPT_SESSIONS).records
    packages = packages_needed(frozen.source)
    readme = README.format(
        name=name,
        method=WHITTLE_METHOD if frozen.settings else UNKNOWN_METHOD,
        own_limitations="".join(f"- {line}\n" for line in _own_limitations(frozen)),
        packages=f"these packages: {', '.join(packages)}" if packages else "no other package",
        off_script=_beside_the_script(off_script, run.records),
        slowest=max(turn.seconds for record in off_script for turn in record.turns),
        notice=SYNTHETIC_NOTICE if files.synthetic else "",
        figures=_block(_figures(run)),
        session=_block(_session(agent, run)),
    )
    (folder / "README.md").write_bytes(readme.encode())
    for compiled in agent.parent.glob("__pycache__"):
        shutil.rmtree(compiled)
    return total


def _own_limitations(frozen: FrozenAgent) -> list[str]:
    """Nothing is claimed of an agent that is not a copy of Whittle, which is known by its settings."""
    if not frozen.settings:
        return []
    return [*WHITTLE_LIMITATIONS, PRIOR_LIMITATION] if frozen.settings.get("prior_exponent") else WHITTLE_LIMITATIONS


def _figures(run: Run) -> list[str]:
    total = summarise(run.records)
    uses_tokens = total.prompt_tokens or total.completion_tokens
    return [
        f"Data      {run.files.catalog.name} ({run.products:,} products), {run.files.sessions.name}",
        f"Machine   {platform.system()} {platform.machine()}, Python {platform.python_version()}",
        f"Score     {total.score:.4f} on {total.sessions:,} sessions, with {sum(total.errors.values())} failed replies",
        f"Start-up  {run.startup_seconds:.2f} s",
        f"Latency   {1000 * total.mean_seconds:.1f} ms a turn; 99th percentile {1000 * total.p99_seconds:.1f} ms",
        f"Tokens    {total.prompt_tokens:,} prompt, {total.completion_tokens:,} completion",
        "Cost      " + ("that of the tokens above" if uses_tokens else "$0: it uses no tokens"),
    ]


def _beside_the_script(off_script: list[Record], scripted: list[Record]) -> str:
    on_the_same = summarise(scripted[: len(off_script)]).score
    return f"{summarise(off_script).score:.4f} on the first {len(off_script)} sessions, against {on_the_same:.4f}"


def _session(agent: Path, run: Run) -> list[str]:
    """The first session that took more than one turn, since it shows a question at work."""
    record = next((record for record in run.records if len(record.turns) > 1), run.records[0])
    catalog, _ = load_dataset(run.files.catalog, run.files.sessions)
    return replay_lines(replay_session(load_agent(agent)(run.files.catalog), record.session, catalog, SCRIPTED))


def _block(lines: list[str]) -> str:
    """Indented, so that Markdown shows a catalog's text as text."""
    return textwrap.indent("\n".join(map(printable, lines)), "    ")
