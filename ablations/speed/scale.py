"""Benchmarks at sizes that no real file here reaches, on generated catalogs."""

from __future__ import annotations

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from evaluator import load_catalog
from evaluator.catalog import Catalog
from evaluator.files import Row, write_rows
from evaluator.sessions import Session, session_from
from evaluator.synthetic import draw_sessions, generate_products, target_weights
from starter import Agent

from .runs import WHITTLE, measured, milliseconds, recorded

SESSIONS = 200
OFF_SCRIPT_SHARE = 0.03  # of a long run's sessions
COLORS, SIZES = ("Black", "Navy", "Red", "White", "Olive", "Grey"), ("S", "M", "L", "XL")
SHOPIFY_HEADER = [
    *("Handle", "Title", "Body (HTML)", "Vendor", "Type"),
    *("Option1 Name", "Option1 Value", "Option2 Name", "Option2 Value", "Variant Price"),
]


def scaling(sizes: Sequence[int], categories: int | None, limit: int | None, scratch: Path) -> Iterator[list[str]]:
    yield ["Products", "Indexing", "Memory", "File", "First reply", "Scripted median", "p99", "Loose median", "p99"]
    for size in sizes:
        path = scratch / f"{size}.jsonl"
        write_rows(path, generate_products(size, categories=categories))
        built = measured("indexing", catalog=path, agent_only=True)
        catalog, sessions = _drawn(path, min(limit or SESSIONS, size), repeats=False)
        scripted, loose = (
            measured(
                "replaying", agent=WHITTLE, catalog=path, dialogues=recorded(Agent(path), catalog, sessions, who)[0]
            )
            for who in ("scripted", "loose")
        )
        cost = [f"{built['seconds']:,.1f} s", f"{built['megabytes'] + built['workers']:,.0f} MB"]
        first = f"{max(scripted['first'], loose['first']):.2f} s"
        yield [
            f"{size:,}",
            *cost,
            f"{built['bytes'] / 1e6:,.0f} MB",
            first,
            *milliseconds(scripted),
            *milliseconds(loose),
        ]
        path.unlink()


def endurance(path: Path, total: int) -> str:
    measured("indexing", catalog=path, agent_only=True)
    catalog, sessions = _drawn(path, total, repeats=True)
    agent, loose = Agent(path), int(OFF_SCRIPT_SHARE * len(sessions)) + 1
    dialogues = recorded(agent, catalog, sessions[:loose], "loose")[0]
    dialogues += recorded(agent, catalog, sessions[loose - 1 :], "scripted")[0]
    Random(0).shuffle(dialogues)
    marks = [max(total // 5, 1), total]
    peaks = measured("enduring", catalog=path, dialogues=dialogues, marks=marks)["peaks"]
    return "\n".join(f"After {mark:,} sessions: {peak:.1f} MB" for mark, peak in zip(marks, peaks, strict=False))


def shop_scaling(variants: int, scratch: Path) -> Iterator[list[str]]:
    rng, path = Random(0), scratch / "export.csv"
    rows = list(generate_products(max(variants // len(SIZES), 1)))
    with open(path, "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([SHOPIFY_HEADER, *(line for row in rows for line in _variant_lines(row, rng))])
    dialogues = [_requests(row, rng) for row in rng.sample(rows, min(len(rows), 50))]
    yield ["Finder", "Indexing", "First reply", "Median turn", "p99", "Memory"]
    for name in "no index", "with an index":
        built = f"{measured('indexing', catalog=path)['seconds']:.1f} s" if name == "with an index" else ""
        figures = measured("conversing", catalog=path, dialogues=dialogues)
        yield [name, built, f"{figures['first']:.2f} s", *milliseconds(figures), f"{figures['megabytes']:.0f} MB"]


def _drawn(path: Path, count: int, repeats: bool) -> tuple[Catalog, list[Session]]:
    sessions = [session_from(row) for row in draw_sessions(target_weights(path), count, repeats=repeats)]
    return load_catalog(path, {session.target for session in sessions}), sessions


def _variant_lines(row: Row, rng: Random) -> Iterator[list[object]]:
    color, price = rng.choice(COLORS), rng.randrange(10, 300)
    text = [row["title"], "".join(f"<p>{line}</p>" for line in row["features"]), row["store"], row["categories"][-1]]
    for size in SIZES:
        yield [
            row["parent_asin"],
            *(text if size == SIZES[0] else [""] * len(text)),
            "Color",
            color,
            "Size",
            size,
            price,
        ]


def _requests(row: Row, rng: Random) -> list[str]:
    details = " ".join(rng.sample(row["title"].split(), 2))
    return [f"{rng.choice(COLORS)} {row['categories'][-1]}", details, f"size {rng.choice(SIZES)}", "under 150"]
