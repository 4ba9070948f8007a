"""The shops on which the promises are tried, and seeded conversations in each.

WHITTLE_TEST_SAMPLE=10 tries ten times as many products and requests. WHITTLE_TEST_SEED changes which.
"""

import json
import os
import random
from functools import cache, cached_property
from typing import Any, NamedTuple

from starter import Finder
from tests.starter.catalogs.real_shops import names, real_shop
from tests.starter.shop.promises.asides import composed_aside
from tests.starter.shop.promises.examples import NO_MATCH
from tests.starter.shop.promises.generated import (
    CLOTHES,
    GROCERIES,
    HARDWARE,
    TODAY,
    generated_shop,
    with_skewed_sales,
)
from tests.starter.shop.promises.oracle import Oracle
from tests.starter.shop.promises.requests import composed_request

SAMPLE = int(os.environ.get("WHITTLE_TEST_SAMPLE", "1"))
SEED = os.environ.get("WHITTLE_TEST_SEED", "0")
PAGE = 10


class Turn(NamedTuple):
    """A reply, and all that came before it."""

    said: tuple[str, ...]
    reply: Any
    history: str  # as JSON
    rejected: tuple[str, ...]
    whys: list[Any]  # of the first match and the last, as the conversation itself gave them


class Speech(NamedTuple):
    """How to talk to a shop in its language, and how to judge what it says."""

    language: str = ""
    request: Any = composed_request
    aside: Any = composed_aside
    no_match: tuple[str, ...] = NO_MATCH
    oracle: Any = Oracle


class Trial:
    def __init__(self, name, products, sample, speech=None):
        self.speech = speech or Speech()
        self.name, self.products, self.sample = name, products, SAMPLE * min(sample, len(products))
        self.by_id = {product.id: product for product in products}
        self.finder = Finder(products, config={"language": self.speech.language}, today=TODAY)
        self.oracle = self.speech.oracle(products)

    def chance(self, purpose):
        return random.Random(f"{SEED} {self.name} {purpose}")

    def resumed(self, turn):
        return self.finder.start(history=json.loads(turn.history))

    @cached_property
    def turns(self):
        chance = self.chance("conversations")
        return [turn for _ in range(self.sample) for turn in self._conversation(chance)]

    def some_turns(self, share, purpose):
        return self.chance(purpose).sample(self.turns, max(1, round(share * len(self.turns))))

    def _conversation(self, chance):
        """A request, which may be followed by an answer to the question, and by a rejection."""
        chat, said = self.finder.start(), ()
        for message in self.speech.request(chance, self.products):
            said, reply = (*said, message), chat.say(message, top_k=PAGE)
            yield _turn(chat, said, reply)
        if reply.question and chance.random() < 0.4:
            answer = chance.choice(reply.question.options)
            said, reply = (*said, answer), chat.say(answer, top_k=PAGE)
            yield _turn(chat, said, reply)
        if reply.products and chance.random() < 0.15:
            id = reply.products[0].id
            yield _turn(chat, (*said, f"(rejects {id})"), chat.reject(id, top_k=PAGE), id)


def _turn(chat, said, reply, *rejected):
    whys = [chat.why(match.id) for match in (*reply.products[:1], *reply.products[1:][-1:])]
    return Turn(said, reply, json.dumps(chat.history), rejected, whys)


def with_and_without_skew(name, products, sample, speech=None):
    skewed = with_skewed_sales(products, f"{SEED} {name}")
    return [Trial(name, products, sample, speech), Trial(f"{name}, with skewed sales", skewed, sample, speech)]


@cache
def generated_trials():
    shops = {
        "clothes": generated_shop(f"{SEED} clothes", 150, CLOTHES),
        "hardware": generated_shop(f"{SEED} hardware", 150, HARDWARE),
        "groceries": generated_shop(f"{SEED} groceries", 80, GROCERIES),
        "department store": generated_shop(f"{SEED} store", 2500, CLOTHES, HARDWARE, GROCERIES),
    }
    return [trial for name, products in shops.items() for trial in with_and_without_skew(name, products, 20)]


@cache
def real_trials():
    """Every export, as its shoppers see it."""
    shops = {name: [product.public() for product in real_shop(name).products] for name in names()}
    return [trial for name, products in shops.items() for trial in with_and_without_skew(name, products, 8)]
