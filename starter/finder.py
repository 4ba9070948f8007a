"""`Finder` and `Conversation`: the interface for people, over the same posterior and planner as the agent."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from .catalog_index.index import CatalogIndex
from .catalogs.config import Config, load_config
from .catalogs.listings import FilePath
from .catalogs.product import Product
from .catalogs.text import without_controls
from .errors import InputError
from .language.wish import TYPE, WORDS, Wish
from .memory.facts import Fact
from .memory.file import MemoryFile
from .memory.store import Memory
from .settings import DEFAULTS, Settings
from .shop.history import MAX_SHOWN, History, Step, history_from_json
from .shop.posterior import Posterior
from .shop.questions import Shopper, best_facet, question_for
from .shop.remembering import Recall
from .shop.replies import Reply, Why, match_of, message_for, why_of
from .shop.stock import Stock
from .shop.stores import ProductStore, shop_store

TOP_K = 10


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
    ) -> None:
        """`catalog` is an export in any supported format, or `Product` records.

        `memory` is a file in which to remember shoppers. `today` decides which sales are on, and which facts hold.
        """
        config = load_config(config)
        if isinstance(catalog, (str, os.PathLike)):
            path, store = catalog, shop_store(catalog, config, settings)
        else:
            path, store = None, ProductStore(catalog, settings)
        if not store.priors:
            raise InputError("no product is on offer; `whittle check` says why", path)
        self._stock = Stock(CatalogIndex(store), settings, config.synonyms)
        self._today = today if callable(today) else lambda: today
        self._memory_file = None if memory is None else MemoryFile(memory)

    def __len__(self) -> int:
        return len(self._stock.index)

    def start(self, history: Mapping[str, Any] | str | None = None, shopper: str | None = None) -> Conversation:
        """A new conversation, or one resumed from its `history`. It remembers only given a memory and a `shopper`."""
        memory = None if shopper is None else self._memory(shopper)
        return Conversation(self, History() if history is None else history_from_json(history), memory)

    def facts(self, shopper: str) -> list[Fact]:
        """All that is remembered of a shopper, oldest first, with the superseded and expired marked in `status`."""
        memory = self._memory(shopper)
        return memory.facts(self._today()) if memory else []

    def forget(self, shopper: str, fact_id: int | None = None) -> int:
        """Erase one fact, or all that is held of a shopper, from the file's bytes. Returns how many facts went."""
        memory = self._memory(shopper)
        return memory.forget(self._today(), fact_id) if memory else 0

    def product(self, product_id: str) -> Product:
        """The record of a product on offer."""
        return self._stock.offer(self._number(product_id)).product

    def _memory(self, shopper: str) -> Memory | None:
        return Memory(self._memory_file, shopper) if self._memory_file else None

    def _number(self, product_id: str) -> int:
        number = self._stock.index.store.number_of(product_id) if isinstance(product_id, str) else None
        if number is None:
            raise InputError(f"no product on offer has the id {product_id!r:.100}")
        return number


class Conversation:
    """One shopper's search. Get one from `Finder.start`."""

    def __init__(self, finder: Finder, history: History, memory: Memory | None) -> None:
        self._finder = finder
        self._stock = finder._stock
        self._history = history
        self._memory = memory

    @property
    def history(self) -> dict[str, Any]:
        """The whole conversation as JSON-ready data, from which any process can resume it."""
        return self._history.to_json()

    def say(self, message: str, top_k: int = TOP_K) -> Reply:
        """Hear a request, a correction or an answer. An empty message only repeats the reply."""
        limit = self._stock.settings.max_message_length
        if not isinstance(message, str) or len(message) > limit:
            raise InputError(f"a message must be text of at most {limit:,} characters")
        _check(top_k)  # before anything is stored
        step = self._recall().hear(without_controls(message), self._history)
        return self._reply(self._history.then(step) if any(step) else self._history, top_k)

    def reject(self, product_id: str, top_k: int = TOP_K) -> Reply:
        """Rule a product out. Merely showing one never does."""
        self._finder._number(product_id)
        return self._reply(self._history.then(Step(rejected=(product_id,))), top_k)

    def drop(self, wish: Wish, top_k: int = TOP_K) -> Reply:
        """Withdraw one of `reply.understood`. A remembered wish is set aside for this conversation, not erased."""
        recall = self._recall()
        if not isinstance(wish, Wish) or wish.meaning not in [held.meaning for held in recall.wishes(self._history)]:
            raise InputError("only a wish that is in force can be dropped")
        return self._reply(self._history.then(recall.dropping(wish, self._history)), top_k)

    def undo(self, top_k: int = TOP_K) -> Reply:
        """Take back the last message, rejection or drop that changed anything, and whatever it stored in memory."""
        _check(top_k)
        self._recall().undo(self._history)
        return self._reply(self._history._replace(steps=self._history.steps[:-1]), top_k)

    def why(self, product_id: str) -> Why:
        """For any product on offer, shown or not: its prior, each factor since, and what cost it most."""
        product = self._finder._number(product_id)
        return why_of(product, self._posterior(self._history, self._recall().wishes(self._history), product))

    def _recall(self) -> Recall:
        """Read afresh each time, so that what is erased stops counting at once."""
        return Recall(self._memory, self._stock, self._finder._today())

    def _posterior(self, history: History, wishes: Sequence[Wish], *also: int, exact: int = 0) -> Posterior:
        rejected = map(self._stock.index.store.number_of, history.rejected)  # some may have left the catalog
        gone = {product for product in rejected if product is not None}
        return Posterior(self._stock, wishes, gone, self._finder._today(), also, exact)

    def _reply(self, history: History, top_k: int) -> Reply:
        _check(top_k)
        recall = self._recall()
        wishes, conflict = recall.wishes(history), recall.conflict(history)
        posterior = self._posterior(history, wishes, exact=top_k)
        leaders = [] if posterior.finds_nothing() else posterior.leaders[: max(top_k, 1)]
        matches = [match_of(product, posterior) for product in leaders]
        options = self._options(posterior, wishes) if matches and not conflict else []
        question = question_for(options) if options else None
        if conflict:
            question = conflict.question
        best = matches[0] if matches else None
        just_added = history.steps[-1].added if history.steps else ()
        message = message_for(posterior, best, just_added)
        shown = tuple(match.id for match in matches[: min(top_k, MAX_SHOWN)])
        self._history = History(history.steps, shown, best.price if best else None, tuple(options))
        sentences = filter(None, (recall.acknowledgement(history), message, question.text if question else ""))
        return Reply(" ".join(sentences), matches[:top_k], question, wishes, recall.behind(wishes))

    def _options(self, posterior: Posterior, wishes: Sequence[Wish]) -> list[Wish]:
        settled = [wish for wish in wishes if not wish.negated and wish.kind != WORDS and not wish.inferred]
        shopper = Shopper(posterior, {wish.topic for wish in settled if wish.kind != TYPE or wish.facet})
        facet = self._facet(shopper)
        return shopper.options(facet) if facet else []

    def _facet(self, shopper: Shopper) -> str | None:
        return best_facet(shopper, self._stock.settings)


def _check(top_k: int) -> None:
    if not isinstance(top_k, int) or top_k < 0:
        raise InputError("top_k must be a whole number, 0 or more")
