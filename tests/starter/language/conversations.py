"""Model-written requests and conversations in German and French, each with what its last reply must show.

`python -m tests.starter.language.conversations` prints how many are right in each set, and what went wrong.
docs/languages.md describes the sets.
"""

import json
import sys
import tempfile
from pathlib import Path
from unittest import mock

from starter import Finder
from starter.language import acts
from starter.language.acts import Act
from starter.shop.dialogue import conversation
from tests.shared import SHARED

CASES = Path(__file__).with_name("cases")
REAL_SHOPS = {
    "wine": SHARED / "shops/meta-wine-de/facebook_catalog.csv",
    "wix": SHARED / "shops/wix-cosmetics-fr/catalog_products.csv",
    "json": SHARED / "shops/shopify-json-fr/shopify_products.json",
}
ALSO_ASKED_BY = {
    acts.MATERIAL: ["words"],
    acts.DETAILS: ["words"],
    acts.STOCK: ["size", "color"],
    "price": ["cheapest", "most expensive"],
}


def cases_in(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def remembered(products, language, message):
    """The labels of the facts that one message stores."""
    with tempfile.TemporaryDirectory() as folder:
        finder = Finder(products, config={"language": language}, memory=Path(folder, "memory.db"))
        finder.start(shopper="ann").say(message)
        return [fact.label for fact in finder.facts("ann")]


class Shops:
    """Those of one language, each with a memory in the folder given."""

    def __init__(self, language, folder):
        self._language, self._folder, self._finders, self._visitors = language, Path(folder), {}, 0

    def faults(self, case):
        """The expectations that the case's last reply does not meet, and that reply."""
        self._visitors += 1
        finder, shopper = self._finder(case["shop"]), f"shopper {self._visitors}"
        earlier = finder.start(shopper=shopper)
        for message in case.get("before", ()):
            earlier.say(message)
        chat = finder.start(shopper=shopper)
        before = [chat.say(message) for message in case["says"][:-1]][-1:]
        reply, heard = _said(chat, case["says"][-1])
        turn = Turn(before[0] if before else None, reply, heard)
        return [name for name, wanted in case["expect"].items() if not getattr(turn, name)(wanted)], reply

    def _finder(self, shop):
        if shop not in self._finders:
            path = REAL_SHOPS.get(shop) or CASES / self._language / f"{shop}.csv"
            config = {"language": self._language, "currency": "EUR"}
            self._finders[shop] = Finder(path, config=config, memory=self._folder / f"{self._language} {shop}.db")
        return self._finders[shop]


def _said(chat, message):
    """The reply, and what was heard."""
    heard, hear = [], conversation.hear
    with mock.patch.object(conversation, "hear", lambda *arguments: heard.append(hear(*arguments)) or heard[-1]):
        return chat.say(message), heard[0] if heard else None


class Turn:
    """Each method is a key of a case's `expect`, and says whether the reply meets it."""

    def __init__(self, before, reply, heard):
        self._before, self._reply, self._heard = before, reply, heard
        self._full = [match for match in reply.products if not match.unmet]
        self._intents = heard.intents if heard else ()

    def first(self, ids):
        return bool(self._full) and self._full[0].id in ids

    def never(self, ids):
        return all(match.id not in ids for match in self._full)

    def none(self, _):
        return not self._full

    def max_price(self, price):
        return bool(self._full) and all(match.price <= price for match in self._full)

    def min_price(self, price):
        return bool(self._full) and all(match.price >= price for match in self._full)

    def options(self, wanted):
        shown = dict(self._full[0].variant.options) if self._full else {}
        return all(shown.get(name) in values for name, values in wanted.items())

    def cheaper(self, _):
        return bool(self._full and self._before.products) and self._full[0].price < self._before.products[0].price

    def same(self, _):
        if self._before is None:
            return not self._reply.understood
        ids = [[match.id for match in reply.products] for reply in (self._before, self._reply)]
        return self._reply.understood == self._before.understood and ids[0] == ids[1]

    def act(self, name):
        if name == "restarts":
            return bool(self._heard and self._heard.step.restarts)
        if name in acts.TOPICS:
            return any(intent.act is Act.BUSINESS and intent.details[0] == name for intent in self._intents)
        return Act[name.upper()] in [intent.act for intent in self._intents]

    def about(self, places):
        listed = [match.id for match in self._before.products]
        return max(places) <= len(listed) and set(self._reply.about) == {listed[place - 1] for place in places}

    def aspect(self, name):
        """A wish is asked about too: "is it in blue?" is about colour. Any question may be one for details."""
        asked = {topic for intent in self._intents for topic in (*intent.details, *(w.topic for w in intent.wishes))}
        return not asked.isdisjoint({name, *ALSO_ASKED_BY.get(name, ())}) or name == acts.DETAILS and not asked


def main(names):
    for path in sorted(CASES.glob("*/*.jsonl")):
        if names and path.stem not in names:
            continue
        with tempfile.TemporaryDirectory() as folder:
            shops, cases = Shops(path.parent.name, folder), cases_in(path)
            wrong = [(case, *result) for case in cases if (result := shops.faults(case))[0]]
        print(f"{path.parent.name}, {path.stem}: {len(cases) - len(wrong)} of {len(cases)} right")
        for case, faults, reply in wrong:
            print(f"  {case['shop']} {case.get('before', '')} {case['says']} fails {', '.join(faults)}")
            print(f"    {', '.join(map(str, reply.understood))} | {reply.message}")
            print(f"    {'; '.join(match.title for match in reply.products[:5] if not match.unmet)}")


if __name__ == "__main__":
    main(sys.argv[1:])
