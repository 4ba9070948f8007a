"""What each act must do to the demo shop, whatever its wording.

The files in `wordings/` are model-written and model-labelled, by a writer that had not seen the rules. Each line has
the messages that come `before`, what the shopper then `says`, its `act`, and what that act is about.
"""

import json
from functools import cache
from pathlib import Path

from starter import Finder
from starter.apps.options import DEMO_SHOP
from starter.language.acts import Act
from starter.language.english.definition import ENGLISH

FOLDER = Path(__file__).with_name("wordings")
PAGE = 4
SOLD_OUT = "Lowland Fedora"
ANSWERS = {topic: f"Our {topic} page." for topic in ("returns", "delivery", "orders", "contact")}
TALK, LIST = ENGLISH.of_anything_else, ENGLISH.of_the_list
SMALL_TALK = {
    "greeting": [TALK.small_talk[Act.GREETS], TALK.greets_again],
    "thanks": [TALK.small_talk[Act.THANKS], TALK.small_talk[Act.LEAVES]],
    "goodbye": [TALK.small_talk[Act.LEAVES], TALK.small_talk[Act.THANKS]],
    "complaint": [TALK.small_talk[Act.COMPLAINS]],
    "bot": [TALK.small_talk[Act.WONDERS]],
    "wait": [TALK.small_talk[Act.WAITS]],
    "range": ["We sell"],
    "count": ["match"],
}
# Words of which an answer has one, if it is on the aspect asked for.
ANSWERED = {
    "price": ["costs"],
    "colors": ["comes in", "come in", "in stock in", "sold out in", "Colours in stock", "say"],
    "sizes": ["comes in", "come in", "in stock in", "sold out in", "Sizes in stock", "say"],
    "stock": ["in stock", "sold out"],
    "measure": ["The listing", "weight", "comes in"],
    "material": ["The listing"],
    "feature": ["The listing"],
    "details": ["It says"],
    "take": ["you can buy it"],
}


@cache
def shop():
    return Finder(DEMO_SHOP, config={"currency": "USD", "answers": ANSWERS})


def cases_in(name):
    return [json.loads(line) for line in (FOLDER / name).read_text(encoding="utf-8").splitlines()]


class Exchange:
    """One case, played."""

    def __init__(self, case):
        chat = shop().start()
        self.earlier = [chat.say(message, PAGE) for message in case["before"]] or [shop().start().say("", 0)]
        self.case, self.before, self.reply = case, self.earlier[-1], chat.say(case["says"], PAGE)
        self.added = [wish for wish in self.reply.understood if wish not in self.before.understood]

    def is_right(self):
        act = self.case["act"]
        if self.case.get("about_title") == SOLD_OUT:  # so it has no id to be about
            return self._says(f"{SOLD_OUT} is sold out.")
        if act in ANSWERED:
            return self._is_an_aside() and self._is_about_them() and self._says(*ANSWERED[act])
        if act in SMALL_TALK:
            return self._is_an_aside() and self._says(*SMALL_TALK[act])
        return bool(getattr(self, "raising" if act == "raise" else act)())

    def compare(self):
        return self._is_an_aside() and self._is_about_them() and self.reply.comparison

    def similar(self):
        changes = [wish for wish in self.added if wish.kind != "like"]
        change = self.case.get("change")
        expected = [] if not change else ["price"] if change == "cheaper" else ["color"]
        return self._is_about_them() and self._added("like") and [wish.kind for wish in changes] == expected

    def more(self):
        is_turned = self.reply.start == PAGE if self.before.has_more else self._says(LIST.no_more)
        return self._keeps_the_wishes() and self.reply.total == self.before.total and is_turned

    def order(self):
        if self.case["order"] in ("most popular", "lightest") and not self.added:  # the demo has no such figures
            return self._says(LIST.cannot_order["popularity"], LIST.not_measured)
        return [(wish.kind, wish.value) for wish in self.added if wish.kind != "sale"] == [
            ("order", self.case["order"])
        ]

    def sale(self):
        return self._added("sale") and all(wish.kind in ("sale", "type") for wish in self.added)

    def budget(self):
        prices = [wish for wish in self.reply.understood if wish.topic == "price"]
        return self.added == prices and [wish.high for wish in prices] == [self.case["high"]]

    def raising(self):
        ceilings = [wish for wish in self.reply.understood if wish.topic == "price" and wish.high]
        return not ceilings and all(wish.topic == "price" for wish in self.added)

    def size_step(self):
        old, new = ([w.value for w in r.understood if w.topic == "size"] for r in (self.before, self.reply))
        if old == new or not new:
            return not self.added and self._says("no size beyond")
        is_up = ENGLISH.sizes.order(new[0]) > ENGLISH.sizes.order(old[0])
        return len(self.added) == len(new) == 1 and is_up == (self.case["direction"] == "up")

    def undo(self):
        return self.reply.understood == self.earlier[-2].understood

    def restart(self):
        return not self.reply.understood

    def has_already(self):
        return all(wish.negated or wish.kind == "audience" for wish in self.added) and _name(
            self.case["thing"], self.added
        )

    def two_things(self):
        first, second = self.case["things"]
        offered = shop()._stock.terms.in_order(second)[-1]
        is_offered = any(offered in _terms(text) for text in self.reply.suggestions)
        is_taken_too = any(offered in _terms(wish.value) for wish in self.added)
        return _name(first, self.added) and is_offered and not is_taken_too

    def business(self):
        return self._is_an_aside() and self._says(ANSWERS.get(self.case["topic"], TALK.only_products))

    def foreign(self):
        return self._says("only understand English")

    def wish(self):
        is_a_search = self.added and not self.reply.about
        return is_a_search and all(_name(words, self.reply.understood) for words in self.case["words"])

    def _is_an_aside(self):
        return self._keeps_the_wishes() and (self.reply.products == self.before.products or not self.case["before"])

    def _keeps_the_wishes(self):
        return self.reply.understood == self.before.understood

    def _is_about_them(self):
        case, shown = self.case, self.before.products
        if "about" in case:
            places = case["about"] if isinstance(case["about"], list) else [case["about"]]
            return set(self.reply.about) == {shown[place - 1].id for place in places}
        titles = case.get("about_titles") or [case.get("about_title") or shown[0].title]
        return {shop().product(product).title for product in self.reply.about} == set(titles)

    def _added(self, kind):
        return any(wish.kind == kind for wish in self.added)

    def _says(self, *texts):
        return any(text in self.reply.message for text in texts)


def _terms(text):
    return set(shop()._stock.terms.in_order(text))


def _name(words, wishes):
    """Whether the wishes came from the last of these words, or print it."""
    last = shop()._stock.terms.in_order(words)[-1]
    return any(
        last in _terms(f"{wish} {wish.value}") or wish.kind != "words" and last in _terms(wish.words) for wish in wishes
    )
