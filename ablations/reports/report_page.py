"""A study as one HTML page that needs no network."""

from __future__ import annotations

import json
from collections import Counter
from html import escape
from pathlib import Path
from string import Template

from evaluator.play import Record
from evaluator.replay import replay_json
from starter.challenge.sentences import sentences_fitting

from ..agents.contestants import BASELINES
from ..scoring.estimates import Estimate, mean_score
from .bars import Bar, BarChart
from .chart_image import bar_chart_svg
from .charts import bar_chart, calibration_chart, share_chart
from .study import Study
from .tables import Table, ablation_standings, calibration_bins, played, study_tables

PARTS = Path(__file__).parent / "page"
TURN_KINDS = ("Turn 1", "Turn 2", "Turn 3", "Turn 4", "Later", "Missed")
SCRIPTS = ("tables.js", "falls.js", "explorer.js")
TEXT_COLUMN_CHARACTERS = 18  # a table squeezes no column of longer text below this
LONG_WORD = 12  # a heading with a longer word, such as a file's name, needs more room in a stacked table


def report_html(study: Study) -> str:
    tables = {name: "\n".join(map(_table_html, group)) for name, group in study_tables(study).items()}
    return Template(_part("report.html")).substitute(
        tables,
        style=_part("report.css"),
        script="\n".join(map(_part, SCRIPTS)),
        notice=escape(study.notice),
        score_chart=_score_chart(study),
        ablation_chart=bar_chart(_ablation_bars(study)),
        turn_chart=_turn_chart(study),
        calibration_chart=_calibration_chart(study),
        sessions=_sessions_json(study),
    )


def ablation_chart(study: Study) -> str:
    """The main chart, as an SVG file."""
    return bar_chart_svg(_ablation_bars(study))


def _ablation_bars(study: Study) -> BarChart:
    bars = []
    for match, standing in ablation_standings(study):
        mean, margin = standing.difference
        is_clear = margin is not None and abs(mean) > margin
        bars.append(Bar(match.agent.summary, Estimate(0.0 - mean, margin), is_clear))
    note = f"{played(study, study.plan.ablations[0])}. Paired 95% intervals; grey where the interval includes zero."
    return BarChart("Score lost when one mechanism is taken out", note, bars)


def _score_chart(study: Study) -> str:
    matches = [row[0] for row in study.plan.scripted]
    bars = [Bar(match.agent.name, mean_score(study.outcomes[match]), match.agent not in BASELINES) for match in matches]
    note = f"{matches[0].suite.title}, on the script, with 95% intervals. The baselines are grey."
    return bar_chart(BarChart("Score by version", note, bars))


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
        turn["told"] = _constraints_told(turn["said"])
    return json.dumps(sessions, separators=(",", ":")).replace("<", "\\u003c")


def _constraints_told(message: str) -> str:
    """The words that matter in a sentence of the script: "wool" in "For that, what matters is: wool.". Else none."""
    sentences = sentences_fitting(message)
    return sentences[0].told if sentences else ""


def _table_html(table: Table) -> str:
    """The table in its stacked form, a card for each row, which fits any width. tables.js unstacks it if it can."""
    caption = f'<p class="caption">{escape(table.caption)}</p>'
    if not table.rows:
        return caption
    headings, *rows = table.rows
    head = "".join(_heading_html(table, column) for column in range(len(headings)))
    body = "\n".join(_row_html(table, row) for row in rows)
    longest_figure = max((len(cell) for row in rows for cell in row[table.text_columns :]), default=0)
    opening = f'<table class="figures stacked" style="--figure:{longest_figure}ch">'
    return f"{caption}{opening}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _heading_html(table: Table, column: int) -> str:
    heading = escape(table.rows[0][column])
    if column >= table.text_columns:
        return f'<th class="number">{heading}</th>'
    longest = max(len(row[column]) for row in table.rows)
    return f'<th class="text" style="min-width:{min(longest, TEXT_COLUMN_CHARACTERS)}ch">{heading}</th>'


def _row_html(table: Table, row: list[str]) -> str:
    """Each cell carries its column's heading, to show when the table is stacked."""
    cells = []
    for column, (heading, cell) in enumerate(zip(table.rows[0], row, strict=True)):
        kind = "text" if column < table.text_columns else "number"
        if kind == "number" and any(len(word) > LONG_WORD for word in heading.split()):
            kind += " long-heading"
        cells.append(f'<td class="{kind}" data-heading="{escape(heading)}">{escape(cell)}</td>')
    return f"<tr>{''.join(cells)}</tr>"


def _part(name: str) -> str:
    return (PARTS / name).read_text(encoding="utf-8")
