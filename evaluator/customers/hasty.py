"""A customer in a hurry, who half names the category, and adds what they will not have and what they will pay."""

import math
import re
from collections.abc import Iterable
from random import Random

from ..cards import card_words, searched_text
from ..files import Row
from ..wordings.wording import Wording
from .chance import seeded
from .loose import can_mistype, mistyped, telling_words

CUT_RATE = 0.5  # Of categories, which keep only their last word or two.
CATEGORY_TYPO_RATE = 0.4
DENIAL_RATE = 0.6  # Of sessions.
BUDGET_RATE = 0.6  # Of sessions whose target has a price.
MOST_HEADROOM = 1.5  # A budget is up to this many times the price, before it is rounded up.
BUDGET_STEP = 5
REMARK_TURNS = (1, 2)

_TITLE_WORD = re.compile(r"\b[a-z]{5,}\b")


def hastily(category: str, seed: object) -> str:
    """The category in lower case, perhaps cut to its last words, and perhaps with one of them mistyped."""
    rng = seeded(seed, "category")
    words = telling_words(category.lower())
    if rng.random() < CUT_RATE:
        words = words[-rng.randint(1, 2) :]
    places = [place for place, word in enumerate(words) if can_mistype(word)]
    if places and rng.random() < CATEGORY_TYPO_RATE:
        place = rng.choice(places)
        words[place] = mistyped(words[place], rng)
    return " ".join(words)


def remarks_on(target: Row, others: Iterable[Row], wording: Wording, seed: object) -> list[tuple[int, str]]:
    """A denial and a budget, or fewer, each with the turn on which it is added. Both are true of the target."""
    rng = seeded(seed, "remarks")
    remarks = []
    if (things := _things_lacking(target, list(others))) and rng.random() < DENIAL_RATE:
        remarks.append(rng.choice(wording.denial).format(thing=rng.choice(things)))
    price = target.get("price")
    if isinstance(price, int | float) and 0 < price < math.inf and rng.random() < BUDGET_RATE:
        remarks.append(rng.choice(wording.budget).format(amount=_budget_for(price, rng)))
    return [(rng.choice(REMARK_TURNS), remark) for remark in remarks]


def _things_lacking(target: Row, others: list[Row]) -> list[str]:
    """Materials and colours that the others have and the target never mentions, or else words of their titles."""
    text = searched_text(target).lower()
    named = [word for other in others for word in card_words(searched_text(other))]
    titled = [word for other in others for word in _TITLE_WORD.findall(str(other.get("title") or "").lower())]
    return [word for word in named if word not in text] or [word for word in titled if word not in text]


def _budget_for(price: float, rng: Random) -> int:
    return BUDGET_STEP * math.ceil(price * rng.uniform(1, MOST_HEADROOM) / BUDGET_STEP)
