"""Seeded shoppers for the load test. Each wants a random product, and uses every kind of turn to get there."""

from __future__ import annotations

import json
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from typing import Any, NamedTuple

from starter import Product

from ..loopback import LOOPBACK

Json = dict[str, Any]

MOST_TURNS = 6
TIMEOUT_SECONDS = 60
OPENINGS = ("{}", "I'm looking for {}", "do you have {}?", "show me {} please")
REMARKS = ("something cheaper", "no leather", "none of these", "doesn't matter", "actually, black", "not red")


class Turn(NamedTuple):
    seconds: float
    error: str  # empty if there was none
    opens: bool  # whether it began a conversation


def turns_until(deadline: float, port: int, products: Sequence[Product], seed: int) -> Iterator[Turn]:
    """One client's turns, without a pause. It never retries, so an error is a lost conversation."""
    rng = random.Random(seed)
    with closing(HTTPConnection(LOOPBACK, port, timeout=TIMEOUT_SECONDS)) as connection:
        while time.monotonic() < deadline:
            target = rng.choice(products)
            route, request = "turn", {"message": _opening(target, rng)}
            for count in range(rng.randint(2, MOST_TURNS)):
                began = time.monotonic()
                reply, error = _post(connection, route, request)
                yield Turn(time.monotonic() - began, error, count == 0)
                if error or time.monotonic() >= deadline:
                    break
                route, request = _next_move(reply, target, rng)
                request["history"] = reply["history"]


def _post(connection: HTTPConnection, route: str, request: Json) -> tuple[Json, str]:
    try:
        connection.request("POST", f"/finder/api/{route}", json.dumps(request), {"Content-Type": "application/json"})
        response = connection.getresponse()
        body = response.read()
    except (OSError, HTTPException) as error:
        connection.close()
        return {}, type(error).__name__
    return (json.loads(body), "") if response.status == HTTPStatus.OK else ({}, f"status {response.status}")


def _details(target: Product, rng: random.Random) -> list[str]:
    variant = rng.choice(target.variants)
    details = [f"{name} {value}".lower() for name, value in variant.options]
    details += [f"under {variant.price * rng.uniform(1, 2):.0f}"] if variant.price else []
    return [*details, *filter(None, [target.brand]), rng.choice((target.description or target.id).split())]


def _opening(target: Product, rng: random.Random) -> str:
    thing = rng.choice([*target.categories[-1:], " ".join(target.title.split()[-2:])]).lower()
    details = [detail for detail in _details(target, rng) if rng.random() < 1 / 3]
    return rng.choice(OPENINGS).format(", ".join([thing, *details]))


def _next_move(reply: Json, target: Product, rng: random.Random) -> tuple[str, Json]:
    answers = reply["question"]["options"] if reply["question"] else []
    kinds: list[tuple[int, str, str, Sequence[object]]] = [  # weight, route, field, and the values to choose among
        (6, "turn", "message", answers),
        (4, "turn", "message", _details(target, rng)),
        (2, "turn", "message", REMARKS),
        (1, "reject", "product_id", [product["id"] for product in reply["products"]]),
        (1, "drop", "wish", reply["understood"]),
        (1, "undo", "top_k", [10]),
    ]
    possible = [kind for kind in kinds if kind[-1]]
    _, route, field, values = rng.choices(possible, [kind[0] for kind in possible])[0]
    return route, {field: rng.choice(values)}
