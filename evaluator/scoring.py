"""From records to figures."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from .files import Row
from .play import MAX_TURNS, Record

PLACES = 6
HIT_WEIGHT, RANK_WEIGHT, EFFICIENCY_WEIGHT = 0.5, 0.3, 0.2


@dataclass(frozen=True)
class Summary:
    """The kit's metrics, rounded as it rounds them, and what the replies cost."""

    sessions: int
    hit_rate: float
    mrr: float
    mttc: float
    efficiency: float
    score: float
    prompt_tokens: int
    completion_tokens: int
    mean_seconds: float
    p99_seconds: float
    errors: dict[str, int]  # How many replies counted for nothing, in whole or part, by reason; commonest first.


def summarise(records: Sequence[Record]) -> Summary:
    """The figures of at least one record."""
    hit_rate = round(fmean(record.hit for record in records), PLACES)
    mrr = round(fmean(record.reciprocal_rank for record in records), PLACES)
    mttc = round(fmean(record.turns_to_hit for record in records), PLACES)
    turns = [turn for record in records for turn in record.turns]
    seconds = sorted(turn.seconds for turn in turns)
    return Summary(
        sessions=len(records),
        hit_rate=hit_rate,
        mrr=mrr,
        mttc=mttc,
        efficiency=round(_efficiency(mttc), PLACES),
        score=round(_score(hit_rate, mrr, mttc), PLACES),
        prompt_tokens=sum(turn.reply.prompt_tokens for turn in turns),
        completion_tokens=sum(turn.reply.completion_tokens for turn in turns),
        mean_seconds=fmean(seconds),
        p99_seconds=seconds[math.ceil(0.99 * len(seconds)) - 1],
        errors=dict(Counter(filter(None, (turn.reply.error or turn.reply.ignored for turn in turns))).most_common()),
    )


def by_scenario(records: Sequence[Record]) -> dict[str, Summary]:
    """A summary for each scenario, in alphabetical order."""
    scenarios = sorted({record.session.scenario for record in records})
    return {name: summarise([record for record in records if record.session.scenario == name]) for name in scenarios}


def session_score(record: Record) -> float:
    """What one session is worth. The mean of these is the score, up to rounding."""
    return _score(record.hit, record.reciprocal_rank, record.turns_to_hit)


def _efficiency(mttc: float) -> float:
    return (MAX_TURNS + 1 - mttc) / MAX_TURNS


def _score(hit_rate: float, mrr: float, mttc: float) -> float:
    return HIT_WEIGHT * hit_rate + RANK_WEIGHT * mrr + EFFICIENCY_WEIGHT * _efficiency(mttc)


def kit_results(records: Sequence[Record]) -> Row:
    """The content of the kit's `results.json`, in its order."""
    total = summarise(records)
    return {
        **_kit_metrics(total),
        "efficiency": total.efficiency,
        "recommended_technical_score": total.score,
        "reported_token_usage": {
            "prompt_tokens": total.prompt_tokens,
            "completion_tokens": total.completion_tokens,
            "total_tokens": total.prompt_tokens + total.completion_tokens,
        },
        "scenario_metrics": {name: _kit_metrics(summary) for name, summary in by_scenario(records).items()},
        "sessions": [_kit_session(record) for record in records],
    }


def _kit_metrics(summary: Summary) -> Row:
    return {
        "sample_count": summary.sessions,
        "hit_rate_at_10": summary.hit_rate,
        "mrr": summary.mrr,
        "mttc": summary.mttc,
    }


def _kit_session(record: Record) -> Row:
    return {
        "sample_id": record.session.sample_id,
        "scenario_type": record.session.scenario,
        "hit": record.hit,
        "first_hit_turn": record.turns_to_hit if record.hit else None,
        "best_rank": record.rank,
        "reciprocal_rank": record.reciprocal_rank,
    }
