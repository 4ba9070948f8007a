"""`Finder` and its conversations: the interface for people, over the same posterior and planner as the agent."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from itertools import filterfalse
from typing import Any

from .catalogs.clicks import read_clicks, warnings_on_clicks
from .catalogs.config import Config, load_config
from .catalogs.listings import FilePath
from .catalogs.product import Product
from .catalogs.selection import selector
from .catalogs.text import without_controls
from .errors import InputError
from .language.known import FOLDERS, folder_for, language_for
from .language.language import Language
from .language.readings import compile_all
from .language.wish import CHEAPEST, DEAREST, MOST_POPULAR, MOST_REDUCED
from .memory.facts import Fact
from .memory.file import MemoryFile
from .memory.store import Memory, checked_id
from .settings import DEFAULTS, Settings
from .shop.dialogue.answers.business import Business
from .shop.dialogue.conversation import Conversation, NotOnOffer, ShopFloor
from .shop.dialogue.correcting import correct
from .shop.dialogue.erased import without_erased
from .shop.dialogue.history import History
from .shop.dialogue.replies import Offer, labelled_facts, offer_of
from .shop.dialogue.resuming import history_from_json
from .shop.model.judging import open_scene
from .shop.model.scorers import Scorer, checked_scorers
from .shop.model.sorting import Sorting
from .shop.stock.completion import completions
from .shop.stock.stock import Stock
from .shop.stock.stores import InMemoryShop, SavedShop, ShopStore, exported_shop, saved_shop, summary_in

__all__ = ["Conversation", "Finder", "NotOnOffer"]

LARGE_SHOP = 20_000  # products
USUAL_ORDERS = (CHEAPEST, DEAREST, MOST_POPULAR, MOST_REDUCED)


class Finder:
    """A shop's catalog, ready for conversations. It keeps none of their state, so threads may share it."""

    def __init__(
        self,
        catalog: FilePath | Iterable[Product],
        *,
        config: Config | Mapping[str, Any] | FilePath | None = None,
        memory: FilePath | None = None,
        today: date | Callable[[], date] = date.today,
        settings: Settings = DEFAULTS,
        evidence: Iterable[Scorer] = (),
    ) -> None:
        """`catalog` is an export in any supported format, or `Product` records.

        `memory` is a file in which to remember shoppers. `today` decides which sales are on, and which facts hold.
        Each scorer of `evidence` takes a request, and gives likelihood ratios by product id.
        """
        config = load_config(config)
        self._today = today if callable(today) else lambda: today
        scorers = checked_scorers(evidence)
        clicks = read_clicks(config.clicks, config) if config.clicks else ()
        language = language_for(config.language)
        store = _store_of(catalog, config, language, settings, self._today())
        self._stock = Stock(store, language, settings, config.synonyms, clicks)
        if not len(self._stock):
            path = catalog if isinstance(catalog, (str, os.PathLike)) else None
            raise InputError("no product is on offer; `whittle check` says why", path)
        self.name = config.name  # of the shop, or nothing
        self.language = language.code  # that of its replies
        summary, warnings = summary_in(store), warnings_on_clicks(clicks, lambda id: store.number_of(id) is not None)
        self.export = summary._replace(warnings=(*summary.warnings, *warnings, *warnings_on_language(config.language)))
        business = Business(config.answers, language)
        self._floor = ShopFloor(self._stock, business, (*business.rules, *language.rules), self._today, scorers)
        if len(self._stock) >= LARGE_SHOP:
            self._warm_up()
        self._memory_file = None if memory is None else MemoryFile(memory)

    def __len__(self) -> int:
        return len(self._stock)

    def start(self, history: Mapping[str, Any] | str | None = None, shopper: str | None = None) -> Conversation:
        """A new conversation, or one resumed from its `history`. It remembers only given a memory and a `shopper`."""
        memory = None if shopper is None else self._memory(shopper)
        resumed = History() if history is None else history_from_json(history)
        if self._memory_file and not memory:  # the shopper has logged out, or had everything erased with their cookie
            resumed = without_erased(resumed, [], self._stock)
        return Conversation(self._floor, resumed, memory)

    def facts(self, shopper: str) -> list[Fact]:
        """All that is remembered of a shopper, oldest first, with the superseded and expired marked in `status`."""
        memory = self._memory(shopper)
        return labelled_facts(memory.facts(self._today()), self._stock) if memory else []

    def forget(self, shopper: str, fact_id: int | None = None) -> int:
        """Erase one fact, or all that is held of a shopper, from the file's bytes. Returns how many facts went."""
        memory = self._memory(shopper)
        return memory.forget(self._today(), fact_id) if memory else 0

    def correct(self, shopper: str, fact_id: int, message: str) -> None:
        """Replace a fact by what the message says: a sentence, or just "10" for a size."""
        memory = self._memory(shopper)
        if memory is None:
            raise InputError("no such fact is remembered")
        correct(memory, checked_id(fact_id), self._floor.message(message), self._floor.rules, self._floor.scene())

    def product(self, product_id: str) -> Product:
        """The owner's record of a product on offer. Its `public()` is what shoppers may see."""
        return self._stock.store.record(self._floor.number(product_id))

    def products(self) -> list[Product]:
        """The owner's records of all the products on offer."""
        return list(map(self._stock.store.record, range(len(self))))

    def offers(self, product_id: str) -> list[Offer]:
        """Each variant of a product that is on offer, with today's price and its links."""
        scene = open_scene(self._stock, self._today())
        return [offer_of(slot, scene) for slot in self._stock.layout.slots_of(self._floor.number(product_id))]

    def complete(self, prefix: str, most: int = 8) -> list[str]:
        """What a shopper may be typing: types, then brands, then titles."""
        if not isinstance(prefix, str) or type(most) is not int or most < 0:
            raise InputError("a prefix must be text, and most a whole number, 0 or more")
        return completions(without_controls(prefix), self._stock, most)

    def orders(self) -> list[str]:
        """Those of the usual orders for a list that this shop has the figures for."""
        scene = open_scene(self._stock, self._today())
        return [order for order in USUAL_ORDERS if Sorting(order, scene).can_sort()]

    @property
    def saved_index(self) -> SavedShop | None:
        """The index that it was opened from, if any, so that a server can rebuild one that proves damaged."""
        return self._stock.store if isinstance(self._stock.store, SavedShop) else None

    @property
    def floor(self) -> ShopFloor:
        """What its conversations share, so that a review can judge requests against the stock."""
        return self._floor

    def close(self) -> None:
        """Let go of the saved index, which Windows cannot replace while it is open. The finder is then unusable."""
        self._stock.store.close()

    def _warm_up(self) -> None:
        """Work that a small shop puts off. In a large one it would make some shopper's turn slow."""
        compile_all(self._floor.rules)
        self._stock.prices(self._today()).scale.between(None, None)

    def _memory(self, shopper: str) -> Memory | None:
        return Memory(self._memory_file, shopper) if self._memory_file else None


def warnings_on_language(setting: str) -> list[str]:
    if folder_for(setting):
        return []
    codes = ", ".join(names[0] for names in FOLDERS.values())
    return [
        f'"language" is {setting!r}, and only {codes} have rules: words are matched, but replies are in English. '
        "`whittle check` says what will not be understood."
    ]


def _store_of(
    catalog: FilePath | Iterable[Product], config: Config, language: Language, settings: Settings, today: date
) -> ShopStore:
    if not isinstance(catalog, (str, os.PathLike)):
        return InMemoryShop(filterfalse(selector(config.hide), catalog), language, config)
    saved = saved_shop(catalog, config, settings, language, today)
    return saved or exported_shop(catalog, config, language, today)
