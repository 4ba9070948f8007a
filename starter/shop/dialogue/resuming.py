"""A history read from JSON. It may come from anyone, so each part is held to the limits that typing keeps to."""

from __future__ import annotations

import json
import sys
from collections.abc import Mapping
from itertools import compress
from typing import Any

from ...catalogs.text import without_controls
from ...errors import InputError
from ...journal.trail import HISTORY_KEY
from ...language.wish import Wish
from ..model.kinds import KINDS
from .history import (
    MAX_ABOUT,
    MAX_ASKED,
    MAX_FACT_IDS,
    MAX_OPTIONS,
    MAX_REJECTED,
    MAX_SHOWN,
    MAX_START,
    MAX_STEPS,
    MAX_STORED_WISHES,
    MAX_TEXT,
    MAX_WAITING,
    MAX_WISHES,
    MAX_WORDS,
    OTHER,
    SELF,
    VERSION,
    History,
    Step,
    is_over_limits,
)

STEP_FIELDS = tuple(name for name in Step._fields if name != "kept")


def history_from_json(data: object) -> History:
    if isinstance(data, str):
        try:
            data = json.loads(data)
        except (ValueError, RecursionError):
            raise InputError("the history is not valid JSON") from None
    if not isinstance(data, Mapping) or type(version := data.get("version")) is not int or version < 1:
        raise InputError('the history must be an object with a "version", as `history` returned it')
    if version > VERSION:
        raise InputError(f"the history is of a later version than {VERSION}, which this Whittle reads: upgrade it")
    data = {name: part for name, part in data.items() if name != HISTORY_KEY}  # only the journal reads that
    _fields(data, ("version", *History._fields))
    steps = tuple(map(_step, _list(data, "steps", MAX_STEPS)))
    if is_over_limits(steps):
        limits = f"{MAX_STORED_WISHES} wishes, {MAX_WORDS} words of them, or {MAX_REJECTED} rejected products"
        raise InputError(f"the history holds over {limits}, which no conversation does")
    shown, about = _names(data, "shown", MAX_SHOWN), _names(data, "about", MAX_ABOUT)
    options = _wishes(data, "options", MAX_OPTIONS)
    aspects = tuple(map(without_controls, _names(data, "aspects", MAX_ASKED)))
    asked = _wishes(data, "asked", MAX_ASKED)
    return History(steps, shown, _price(data.get("price")), options, about, aspects, asked, _flag(data, "unlisted"))


def wish_from_json(data: object) -> Wish:
    """Only the memory file can say that a wish is remembered, so such a mark is no part of the wish."""
    fields = _fields(data, Wish._fields)
    kind, value, words, scope = (_text(fields.get(name, "")) for name in ("kind", "value", "words", "scope"))
    facet, product = without_controls(_name(fields.get("facet", ""))), _name(fields.get("product", ""))
    low, high = _price(fields.get("low")), _price(fields.get("high"))
    wish = Wish(kind, value, words, _flag(fields, "negated"), low, high, facet, scope, product=product)
    if kind not in KINDS or not KINDS[kind].is_well_formed(wish):
        raise InputError("the history holds a wish that no message could have made")
    return wish


def _step(data: object) -> Step:
    fields = _fields(data, STEP_FIELDS)
    rejected = _names(fields, "rejected", MAX_REJECTED)
    added, dropped = (_wishes(fields, name, MAX_WISHES) for name in ("added", "dropped"))
    if (for_whom := fields.get("for_whom", "")) not in ("", SELF, OTHER):
        raise InputError(f'the history\'s "for_whom" must be "{SELF}" or "{OTHER}"')
    muted, stored, superseded = (_fact_ids(fields, name) for name in ("muted", "stored", "superseded"))
    doubted = _wishes(fields, "doubted", 2)
    if type(start := fields.get("start", 0)) is not int or not 0 <= start <= MAX_START:
        raise InputError(f'the history\'s "start" must be a whole number from 0 to {MAX_START}')
    step = Step(added, dropped, rejected, _flag(fields, "restarts"), for_whom, muted, stored, superseded, doubted)
    waiting, served = (_texts(fields, name, MAX_WAITING) for name in ("waiting", "served"))
    marks = [_flag(wish, "remembered") for wish in fields.get("added", [])]
    kept = tuple(wish.meaning for wish in compress(added, marks))
    return step._replace(start=start, waiting=waiting, served=served, kept=kept)


def _texts(fields: Mapping[str, Any], name: str, most: int) -> tuple[str, ...]:
    return tuple(map(_text, _list(fields, name, most)))


def _names(fields: Mapping[str, Any], name: str, most: int) -> tuple[str, ...]:
    return tuple(map(_name, _list(fields, name, most)))


def _fact_ids(fields: Mapping[str, Any], name: str) -> tuple[int, ...]:
    ids = _list(fields, name, MAX_FACT_IDS)
    if not all(type(fact_id) is int for fact_id in ids):
        raise InputError(f'the history\'s "{name}" must be a list of whole numbers')
    return tuple(ids)


def _wishes(fields: Mapping[str, Any], name: str, most: int) -> tuple[Wish, ...]:
    return tuple(map(wish_from_json, _list(fields, name, most)))


def _fields(data: object, names: tuple[str, ...]) -> Mapping[str, Any]:
    if not isinstance(data, Mapping) or not all(name in names for name in data):
        raise InputError(f"the history has a part that is not an object of {', '.join(names)}")
    return data


def _list(fields: Mapping[str, Any], name: str, most: int) -> list[Any]:
    items = fields.get(name, [])
    if not isinstance(items, list) or len(items) > most:
        raise InputError(f'the history\'s "{name}" must be a list of at most {most}')
    return items


def _flag(fields: Mapping[str, Any], name: str) -> bool:
    if not isinstance(flag := fields.get(name, False), bool):
        raise InputError(f'the history\'s "{name}" must be true or false')
    return flag


def _text(text: object) -> str:
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise InputError(f"the history's words must be text of at most {MAX_TEXT} characters")
    return without_controls(text)


def _name(name: object) -> str:
    """An id or a facet. The catalog chose it and it is only looked up, so it may be of any length."""
    if not isinstance(name, str):
        raise InputError("the history's ids and facets must be text")
    return name


def _price(price: object) -> float | None:
    if price is None:
        return None
    if isinstance(price, bool) or not isinstance(price, (int, float)) or not 0 <= price <= sys.float_info.max:
        raise InputError("the history's prices and bounds must be numbers, 0 or more")
    return float(price)
