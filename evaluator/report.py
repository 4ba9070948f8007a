"""A run's results, for people and for machines."""

from dataclasses import asdict
from itertools import islice

from .customers import Customer
from .datasets import DataFiles
from .files import Row
from .replies import EXAMPLE_REPLY
from .run import Run
from .scoring import Summary, by_scenario, kit_results, summarise
from .terminal import printable, table

SHOWN_ERRORS = 5
SYNTHETIC_NOTICE = (
    "The catalog and sessions are SYNTHETIC, so this is not an official score. The `fetch` action gets the real ones."
)
_HEADINGS = ("Scenario", "Sessions", "Hit@10", "MRR", "MTTC", "Score", "Mean ms", "p99 ms", "Tokens", "Errors")


def report_text(run: Run) -> str:
    """The table by scenario, any failures, and the score."""
    total = summarise(run.records)
    rows = [_row(name, summary) for name, summary in [*by_scenario(run.records).items(), ("overall", total)]]
    lines = [
        *heading(run.files, run.customer),
        f"Agent     {printable(run.agent)}",
        f"Products  {run.products:,}; the agent started in {run.startup_seconds:.2f} s",
        "",
        *table([_HEADINGS, *rows]),
        "",
        *error_lines(total),
        f"Score {total.score:.6f}",
    ]
    return "\n".join(lines)


def heading(files: DataFiles, customer: Customer) -> list[str]:
    """What is being played."""
    detail = "" if customer.name == "scripted" else f" ({customer.wordings} wordings, seed {customer.seed})"
    return [
        *([SYNTHETIC_NOTICE, ""] if files.synthetic else []),
        f"Catalog   {printable(files.catalog)}",
        f"Sessions  {printable(files.sessions)}",
        f"Customer  {customer.name}{detail}",
    ]


def error_lines(summary: Summary) -> list[str]:
    """The commonest reasons why replies, or parts of them, counted for nothing."""
    if not summary.errors:
        return []
    commonest = [f"{count:>7,}  {printable(error)}" for error, count in islice(summary.errors.items(), SHOWN_ERRORS)]
    title = f"Failed replies, which counted for nothing in whole or in part: {sum(summary.errors.values()):,}"
    return [title, *commonest, f"A reply should look like {EXAMPLE_REPLY}", ""]


def _row(name: str, summary: Summary) -> list[str]:
    return [
        printable(name),
        f"{summary.sessions:,}",
        f"{summary.hit_rate:.4f}",
        f"{summary.mrr:.4f}",
        f"{summary.mttc:.2f}",
        f"{summary.score:.4f}",
        f"{1000 * summary.mean_seconds:.1f}",
        f"{1000 * summary.p99_seconds:.1f}",
        f"{summary.prompt_tokens + summary.completion_tokens:,}",
        f"{sum(summary.errors.values()):,}",
    ]


def report_json(run: Run) -> Row:
    """The kit's results, followed by what the kit leaves out."""
    total = summarise(run.records)
    return {
        **kit_results(run.records),
        "agent": run.agent,
        "synthetic": run.files.synthetic,
        "customer": asdict(run.customer),
        "seconds": {"startup": run.startup_seconds, "turn_mean": total.mean_seconds, "turn_p99": total.p99_seconds},
        "errors": total.errors,
    }
