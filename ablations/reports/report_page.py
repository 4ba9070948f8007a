"""A study as one HTML page that needs no network."""

from __future__ import annotations

import json
from collections import Counter
from html import escape
from pathlib import Path
from string import Template

from evaluator.play import Record
from evaluator.replay import replay_json

from ..agents.contestants import BASELINES
from ..scoring.estimates import Estimate, mean_score
from .charts import Bar, bar_chart, calibration_chart, share_chart
from .study import Study
from .tables import Table, ablation_standings, calibration_bins, played, study_tables

PARTS = Path(__file__).parent / "page"
TURN_KINDS = ("Turn 1", "Turn 2", "Turn 3", "Turn 4", "Later", "Missed")


def report_html(study: Study) -> str:
    tables = {name: "\n".join(map(_table_html, group)) for name, group in study_tables(study).items()}
    return Template(_part("report.html")).substitute(
        tables,
        style=_part("report.css"),
        script=_part("explorer.js"),
        notice=escape(study.notice),
        score_chart=_score_chart(study),
        ablation_chart=ablation_chart(study),
        turn_chart=_turn_chart(study),
        calibration_chart=_calibration_chart(study),
        sessions=_sessions_json(study),
    )


def ablation_chart(study: Study) -> str:
    """The main chart."""
    bars = []
    for match, standing in ablation_standings(study):
        mean, margin = standing.difference
        is_clear = margin is not None and abs(mean) > margin
        bars.append(Bar(match.agent.summary, Estimate(0.0 - mean, margin), is_clear))
    note = f"{played(study, study.plan.ablations[0])}. Paired 95% intervals; grey where the interval includes zero."
    return bar_chart("Score lost when one mechanism is taken out", note, bars, ".4f")


def _score_chart(study: Study) -> str:
    matches = [row[0] for row in study.plan.scripted]
    bars = [Bar(match.agent.name, mean_score(study.outcomes[match]), match.agent not in BASELINES) for match in matches]
    note = f"{matches[0].suite.title}, on the script, with 95% intervals. The baselines are grey."
    return bar_chart("Score by version", note, bars, ".4f")


def _turn_chart(study: Study) -> str:
    matches = [row[0] for row in study.plan.scripted]
    rows = {match.agent.name: _turn_counts(study.outcomes[match]) for match in matches}
    note = f"{matches[0].suite.title}, on the script. Share of sessions; a hit may be at any of the ten ranks."
    return share_chart("Turns to hit", note, TURN_KINDS, rows)


def _turn_counts(records: list[Record]) -> list[int]:
    *hits, missed = TURN_KINDS
    counts = Counter(hits[min(record.turns_to_hit, len(hits)) - 1] if record.hit else missed for record in records)
    return [counts[kind] for kind in TURN_KINDS]


def _calibration_chart(study: Study) -> str:
    note = "Across: the probability stated. Up: how often that candidate was the target. A dot's area is its turns."
    return calibration_chart("Calibration of the leading candidate", note, calibration_bins(study))


def _sessions_json(study: Study) -> str:
    """With no `<` left in it, a catalog's text cannot end the script element that holds it."""
    sessions = [
        {"customer": match.customer.name, **replay_json(replay)}
        for match in study.plan.explorer
        for replay in study.outcomes[match]
    ]
    for turn in (turn for session in sessions for turn in session["turns"]):
        del turn["seconds"]  # So that the same study gives the same bytes.
    return json.dumps(sessions, separators=(",", ":")).replace("<", "\\u003c")


def _table_html(table: Table) -> str:
    def row(cells: list[str], tag: str) -> str:
        kinds = ["text" if place < table.text_columns else "number" for place in range(len(cells))]
        return "".join(f'<{tag} class="{kind}">{escape(cell)}</{tag}>' for kind, cell in zip(kinds, cells, strict=True))

    rows = "\n".join(f"<tr>{row(cells, 'td' if place else 'th')}</tr>" for place, cells in enumerate(table.rows))
    caption = f'<p class="caption">{escape(table.caption)}</p>'
    return f'{caption}<div class="wide"><table>{rows}</table></div>' if rows else caption


def _part(name: str) -> str:
    return (PARTS / name).read_text(encoding="utf-8")
