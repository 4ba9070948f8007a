"""A study as tables of text, which the results page and the report each set in their own markup."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from evaluator import play_session, summarise

from ..comparison import Standing
from ..matches import Match
from ..scoring.calibration import Bin, binned, calibration_error
from ..scoring.estimates import mean_score, paired_difference
from .study import Grid, Study


class Table(NamedTuple):
    caption: str
    rows: list[list[str]]  # the headings first
    text_columns: int = 1  # the rest hold numbers


def study_tables(study: Study) -> dict[str, list[Table]]:
    """By the name of the section that they belong in."""
    return {name: tables(study) for name, tables in SECTIONS.items()}


def ablation_standings(study: Study) -> list[tuple[Match, Standing]]:
    """The costliest ablation first."""
    reference, *others = study.plan.ablations
    pairs = [(match, Standing(match.agent.name, study.outcomes[match], study.outcomes[reference])) for match in others]
    return sorted(pairs, key=lambda pair: pair[1].difference.mean)


def calibration_bins(study: Study) -> dict[str, list[Bin]]:
    """By customer. One for whom no turn counted is left out."""
    bins = {match.customer.name: binned(chain(*study.outcomes[match])) for match in study.plan.calibration}
    return {name: filled for name, filled in bins.items() if filled}


def played(study: Study, match: Match) -> str:
    return f"{match.suite.title}, {len(study.outcomes[match]):,} sessions"


def _score(study: Study, match: Match) -> str:
    return f"{mean_score(study.outcomes[match]).mean:.4f}"


def _difference(study: Study, match: Match, reference: Match) -> str:
    return paired_difference(study.outcomes[match], study.outcomes[reference]).text()


def _scores(study: Study, grid: Grid, headings: list[str]) -> list[list[str]]:
    rows = [["Agent", "Sessions", *headings]]
    for row in grid:
        counts = sorted({len(study.outcomes[match]) for match in row})
        rows.append([row[0].agent.name, " or ".join(f"{n:,}" for n in counts), *(_score(study, m) for m in row)])
    return rows


def _scripted(study: Study) -> Table:
    grid = study.plan.scripted
    rows = _scores(study, grid, [match.suite.title for match in grid[0]])
    return Table("Scores on the script, over the first sessions of each file.", rows)


def _ablations(study: Study) -> Table:
    reference = study.plan.ablations[0]
    rows = [
        ["Agent", "What it does", "Score", "Difference, 95%", "Sessions that differ"],
        [reference.agent.name, reference.agent.summary, _score(study, reference), "", ""],
    ]
    for match, standing in ablation_standings(study):
        figures = [_score(study, match), standing.difference.text(), f"{len(standing.differing):,}"]
        rows.append([standing.name, match.agent.summary, *figures])
    return Table(f"{played(study, reference)}, on the script.", rows, text_columns=2)


def _customers(study: Study, grid: Grid) -> Table:
    caption = f"{grid[0][0].suite.title}: scores against each customer, with {grid[0][0].customer.wordings} wordings."
    return Table(caption, _scores(study, grid, [match.customer.name for match in grid[0]]))


def _losses(study: Study) -> Table:
    leading = [grid[0] for grid in study.plan.customers]
    rows = [["Sessions", *(match.customer.name for match in leading[0][1:])]]
    rows += [[script.suite.title, *(_difference(study, m, script) for m in others)] for script, *others in leading]
    return Table(f"{leading[0][0].agent.name}: difference from its own scripted score, with 95% intervals.", rows)


def _sources(study: Study) -> Table:
    grid = study.plan.sources
    rows = [["Agent", "Customer", *(match.suite.title for match in grid[0][::2])]]
    for row in grid:
        pairs = zip(row[::2], row[1::2], strict=True)
        rows.append([row[0].agent.name, row[0].customer.name, *(_difference(study, *pair) for pair in pairs)])
    method = f"Up to {grid[0][0].limit:,} sessions, {grid[0][0].customer.wordings} wordings"
    return Table(f"{method}: the difference that leaving out a source makes, with 95% intervals.", rows, text_columns=2)


def _calibration(study: Study) -> Table:
    rows = [["Customer", "Turns that count", "Mean probability", "Leader was the target", "Calibration error"]]
    for name, bins in calibration_bins(study).items():
        turns = sum(bin.turns for bin in bins)
        stated, observed = sum(b.turns * b.stated for b in bins), sum(b.turns * b.observed for b in bins)
        figures = (stated / turns, observed / turns, calibration_error(bins))
        rows.append([name, f"{turns:,}", *(f"{figure:.3f}" for figure in figures)])
    first = study.plan.calibration[0]
    return Table(f"{played(study, first)} a customer, {first.customer.wordings} wordings.", rows)


def _failures(study: Study) -> Table:
    """A reply that fails is scored as empty, so a broken agent would otherwise pass for a weak one."""
    failures: Counter[tuple[str, str]] = Counter()
    for match, records in study.outcomes.items():
        if match.play is play_session:
            failures.update({(match.agent.name, error): n for error, n in summarise(records).errors.items()})
    if not failures:
        return Table("No reply of any agent failed.", [])
    rows = [["Agent", "Failure", "Replies"], *([*failure, f"{n:,}"] for failure, n in failures.most_common())]
    return Table("Failed replies, which counted for nothing in whole or in part.", rows, text_columns=2)


SECTIONS: dict[str, Callable[[Study], list[Table]]] = {
    "scripted": lambda study: [_scripted(study)],
    "ablations": lambda study: [_ablations(study)],
    "customers": lambda study: [_customers(study, grid) for grid in study.plan.customers],
    "losses": lambda study: [_losses(study)],
    "sources": lambda study: [_sources(study)],
    "calibration": lambda study: [_calibration(study)],
    "failures": lambda study: [_failures(study)],
}
