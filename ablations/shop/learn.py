"""The `learn` action: what learning from simulated clicks gains, beside a table of clicks by query."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean

from evaluator import HarnessError
from evaluator.terminal import show_status, table
from starter import Finder
from starter.apps.review.counting import click_counts
from starter.language.english.definition import ENGLISH
from starter.shop.stock.spellings import request_key

from ..options import count
from ..scoring.estimates import estimate
from .clicks_file import clicks_file
from .judge import labelled_sets
from .judging import shown_after
from .labelled import DEPTH, NO_CONFIG, LabelledSet, Query, ndcg
from .simulated_clicks import clicks_on, reworded, top_gain_of

SEEN, REWORDED, OTHER = KINDS = "Seen before", "Reworded", "Other requests"
UNTAUGHT, TABLE, BETTER_TABLE, LEARNING = "No learning", "Table of clicks", "Better table", "Learning"

Ranker = Callable[[str], Sequence[str]]
Counts = Mapping[tuple[str, str], float]  # by query and product's id
Scores = dict[tuple[str, str], dict[str, list[float]]]  # by engine and kind of request, then by query: each nDCG


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", type=Path, nargs="+", metavar="PATH", help="a catalog and its queries, or folders that hold both")
    add("--seeds", type=count, default=3, metavar="N", help="how many logs to simulate (default: %(default)s)")
    add("--shown", type=count, default=DEPTH, metavar="N", help="products that a shopper sees (default: %(default)s)")


def run(args: Namespace) -> str:
    sections = []
    for labelled in labelled_sets(args.paths, None, NO_CONFIG):
        if len(labelled.queries) < 2:
            raise HarnessError(labelled.name, "it takes two queries or more, as half of them are held out")
        scores = scores_on(labelled, args.seeds, args.shown)
        heading = f"{labelled.name}: nDCG@10 on {len(labelled.queries):,} queries, and what learning gains on each row"
        sections.append("\n".join([heading, *table([["Engine", *KINDS], *_rows(scores)])]))
    return "\n\n".join(sections)


def scores_on(labelled: LabelledSet, seeds: int, shown: int = DEPTH) -> Scores:
    """For each seed, either half of the queries gets clicks in turn, and the other half stands for other requests."""
    untaught = cache(_ranker(Finder(labelled.products, config={}), max(shown, DEPTH)))
    scores: Scores = defaultdict(lambda: defaultdict(list))
    top_gain = top_gain_of(labelled.queries)
    for seed in range(seeds):
        show_status(f"{labelled.name}: log {seed + 1} of {seeds}")
        chance = Random(seed)
        queries = chance.sample(labelled.queries, len(labelled.queries))
        halves = queries[::2], queries[1::2]
        for seen, others in halves, halves[::-1]:
            clicks = [click for q in seen for click in clicks_on(q, untaught(q.text)[:shown], top_gain, chance)]
            plain, corrected = Counter((click.request, click.id) for click in clicks), click_counts(clicks)
            requests = list(_requests(seen, others, chance))
            for engine, ranker in _engines(labelled, untaught, plain, corrected).items():
                for kind, text, query in requests:
                    scores[engine, kind][query.id].append(ndcg(ranker(text), query.gains))
    return scores


def mean_of(scores: Scores, engine: str, kind: str) -> float:
    return fmean(map(fmean, scores[engine, kind].values()))


def _requests(seen: Sequence[Query], others: Sequence[Query], chance: Random) -> Iterator[tuple[str, str, Query]]:
    for query in seen:
        yield SEEN, query.text, query
        yield REWORDED, reworded(query.text, chance), query
    for query in others:
        yield OTHER, query.text, query


def _engines(labelled: LabelledSet, untaught: Ranker, plain: Counts, corrected: Counts) -> dict[str, Ranker]:
    """The better table has the counts that learning gets, and ignores word order, plurals and small words."""
    with clicks_file(corrected) as path:
        taught = Finder(labelled.products, config={"clicks": path})
    return {
        UNTAUGHT: untaught,
        TABLE: _table(plain, str.casefold, untaught),
        BETTER_TABLE: _table(corrected, lambda query: request_key(query, ENGLISH), untaught),
        LEARNING: _ranker(taught, DEPTH),
    }


def _ranker(finder: Finder, depth: int) -> Ranker:
    return lambda text: shown_after(finder, [text], depth)


def _table(counts: Counts, key_of: Callable[[str], str], untaught: Ranker) -> Ranker:
    """What was clicked after the query, most often first, and then the finder's own list."""
    clicked: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for (query, product), clicks in counts.items():
        clicked[key_of(query)][product] += clicks

    def ranking(text: str) -> list[str]:
        clicks = clicked[key_of(text)]
        return sorted(dict.fromkeys([*untaught(text), *clicks]), key=lambda product: -clicks.get(product, 0.0))

    return ranking


def _rows(scores: Scores) -> Iterator[list[str]]:
    for engine in UNTAUGHT, TABLE, BETTER_TABLE:
        yield [engine, *(f"{mean_of(scores, engine, kind):.3f} ({_gain(scores, engine, kind)})" for kind in KINDS)]
    yield [LEARNING, *(f"{mean_of(scores, LEARNING, kind):.3f}" for kind in KINDS)]


def _gain(scores: Scores, engine: str, kind: str) -> str:
    """Query by query, with a 95% interval."""
    own, other = scores[LEARNING, kind], scores[engine, kind]
    return estimate([fmean(own[query]) - fmean(other[query]) for query in own]).text()
