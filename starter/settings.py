"""Every constant of the model, each a named probability or a stated limit. docs/model.md gives the maths."""

from __future__ import annotations

from typing import NamedTuple


class Settings(NamedTuple):
    """Frozen: make a variation with `Settings(prior_exponent=0.8)` or `settings._replace(...)`."""

    # The prior is (ratings + 1) ** prior_exponent, times the two factors.
    prior_exponent: float = 1.0
    price_factor: float = 1.0  # for having a price
    age_factor: float = 1.0  # for each year that a listing is older than the catalog's average

    # The planner's search is bounded by work, never by the clock, so that its results repeat.
    planned_candidates: int = 48  # it looks at this many of the likeliest
    exact_candidates: int = 6  # among this many or fewer it tries every question and list
    contenders: int = 4  # among more, it tries this many for each place in the list
    planning_work: int = 20_000  # predicted answers, after which it stops trying alternatives

    max_sessions: int = 2_000  # the least recently heard are forgotten first
    max_message_length: int = 2_000  # characters; the rest of a longer message is not read


DEFAULTS = Settings()
