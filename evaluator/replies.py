"""Reading an agent's reply as the kit does. The kit passes over what it cannot use; here the reason is kept."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from .cards import ASKABLE

TOP_K = 10
KEYS = ("message", "ask_attribute", "recommendations", "usage")
EXAMPLE_REPLY = '{"message": "...", "ask_attribute": "color" or None, "recommendations": [{"parent_asin": "..."}]}'
NAMED_KEYS = 6  # of those found in place of a missing one


@dataclass(frozen=True)
class Reply:
    """An agent's reply as the kit reads it. The default is what an unusable one counts as."""

    message: str = ""
    asked: str | None = None
    shown: tuple[str, ...] = ()
    prompt_tokens: int = 0
    completion_tokens: int = 0
    error: str | None = None  # The exception raised, or what made the whole reply unusable.
    ignored: str | None = None  # Why a part of it counted for nothing.


def reply_from(response: object, ids: Container[str]) -> Reply:
    if not isinstance(response, dict):
        return Reply(error=f"the reply is {_kind(response)}, not a dict")
    if not isinstance(response.get("message"), str):
        return Reply(error=f"{_wrong(response, 'message', 'a string')}, so the whole reply is ignored")
    asked, items, usage = response.get("ask_attribute"), response.get("recommendations"), response.get("usage")
    named = dict.fromkeys(map(_id_of, items if isinstance(items, list) else ()))
    return Reply(
        message=response["message"],
        asked=asked if isinstance(asked, str) and asked else None,
        shown=tuple(islice((product_id for product_id in named if product_id in ids), TOP_K)),
        prompt_tokens=_tokens(usage, "prompt_tokens"),
        completion_tokens=_tokens(usage, "completion_tokens"),
        ignored="; ".join([*_list_faults(response, ids), *_question_faults(response)]) or None,
    )


def _id_of(item: object) -> str:
    return str(item.get("parent_asin", "") if isinstance(item, dict) else item).strip()


def _tokens(usage: object, key: str) -> int:
    count = usage.get(key) if isinstance(usage, dict) else None
    return max(int(count), 0) if isinstance(count, int) else 0


def _list_faults(response: dict[Any, Any], ids: Container[str]) -> Iterator[str]:
    """No fault names a product, so that replies with the same fault are counted together."""
    items = response.get("recommendations")
    if not isinstance(items, list):
        yield f"{_wrong(response, 'recommendations', 'a list')}, so nothing is shown"
        return
    dropped = [item for item in items if _id_of(item) not in ids]
    if dropped:
        yield f"{_why_dropped(dropped[0])}, so it is dropped"


def _why_dropped(item: object) -> str:
    if isinstance(item, dict) and "parent_asin" not in item:
        return f'a recommendation has no "parent_asin"{_found_instead(item)}'
    if isinstance(item, dict | str | int):
        return "a recommended id is not in the catalog"
    return f"a recommendation is {_kind(item)}, not a dict or an id"


def _question_faults(response: dict[Any, Any]) -> Iterator[str]:
    asked = response.get("ask_attribute")
    if "ask_attribute" not in response or not isinstance(asked, str | None):
        yield f"{_wrong(response, 'ask_attribute', 'a string or None')}, so nothing is asked"
    elif asked and asked not in ASKABLE:
        yield f'"ask_attribute" is {asked!r:.40}, which is read as "other"; the attributes are {", ".join(ASKABLE)}'


def _wrong(response: dict[Any, Any], key: str, expected: str) -> str:
    if key in response:
        return f'"{key}" is {_kind(response[key])}, not {expected}'
    return f'the reply has no "{key}"{_found_instead(response)}'


def _found_instead(fields: dict[Any, Any]) -> str:
    strays = [f"{key!r:.30}" for key in fields if key not in KEYS]
    return f" (it has {', '.join(strays[:NAMED_KEYS])})" if strays else ""


def _kind(value: object) -> str:
    return "None" if value is None else f"of type {type(value).__name__}"
