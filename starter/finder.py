"""`Finder` and `Conversation`: the interface for people, over the same posterior and planner as the agent."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import Any

from .catalog_index import CatalogIndex
from .catalogs.config import Config, load_config
from .catalogs.listings import FilePath
from .catalogs.product import Product
from .catalogs.text import without_controls
from .errors import InputError
from .language.wish import TYPE, WORDS, Wish
from .settings import DEFAULTS, Settings
from .shop.history import MAX_SHOWN, History, Step, history_from_json
from .shop.posterior import Posterior
from .shop.questions import Shopper, best_facet, question_for
from .shop.replies import Reply, Why, match_of, message_for, why_of
from .shop.stock import Stock
from .shop.stores import ProductStore, shop_store
from .shop.understanding import step_for

TOP_K = 10


class Finder:
    """A shop's catalog, ready for conversations. It keeps none of their state, so threads may share it."""

    def __init__(
        self,
        catalog: FilePath | Iterable[Product],
        *,
        config: Config | Mapping[str, Any] | FilePath | None = None,
        today: date | Callable[[], date] = date.today,
        settings: Settings = DEFAULTS,
    ) -> None:
        """`catalog` is an export in any supported format, or `Product` records. `today` decides which sales are on."""
        config = load_config(config)
        is_file = isinstance(catalog, (str, os.PathLike))
        store = shop_store(catalog, config, settings) if is_file else ProductStore(catalog, settings)  # type: ignore[arg-type]
        if not store.priors:
            raise InputError("no product is on offer; `whittle check` says why", catalog if is_file else None)
        self._stock = Stock(CatalogIndex(store), settings, config.synonyms)
        self._today = today if callable(today) else lambda: today

    def __len__(self) -> int:
        return len(self._stock.index)

    def start(self, history: Mapping[str, Any] | str | None = None) -> Conversation:
        """A new conversation, or one resumed from its `history`."""
        return Conversation(self, History() if history is None else history_from_json(history))

    def product(self, product_id: str) -> Product:
        """The record of a product on offer."""
        return self._stock.offer(self._number(product_id)).product

    def _number(self, product_id: str) -> int:
        number = self._stock.index.store.number_of(product_id) if isinstance(product_id, str) else None
        if number is None:
            raise InputError(f"no product on offer has the id {product_id!r:.100}")
        return number


class Conversation:
    """One shopper's search. Get one from `Finder.start`."""

    def __init__(self, finder: Finder, history: History) -> None:
        self._finder = finder
        self._stock = finder._stock
        self._history = history

    @property
    def history(self) -> dict[str, Any]:
        """The whole conversation as JSON-ready data, from which any process can resume it."""
        return self._history.to_json()

    def say(self, message: str, top_k: int = TOP_K) -> Reply:
        """Hear a request, a correction or an answer. An empty message only repeats the reply."""
        limit = self._stock.settings.max_message_length
        if not isinstance(message, str) or len(message) > limit:
            raise InputError(f"a message must be text of at most {limit:,} characters")
        step = step_for(without_controls(message), self._history, self._stock)
        return self._reply(self._history.then(step) if any(step) else self._history, top_k)

    def reject(self, product_id: str, top_k: int = TOP_K) -> Reply:
        """Rule a product out. Merely showing one never does."""
        self._finder._number(product_id)
        return self._reply(self._history.then(Step(rejected=(product_id,))), top_k)

    def drop(self, wish: Wish, top_k: int = TOP_K) -> Reply:
        """Withdraw one of `reply.understood`."""
        if not isinstance(wish, Wish) or wish.meaning not in [held.meaning for held in self._history.wishes]:
            raise InputError("only a wish that is in force can be dropped")
        return self._reply(self._history.then(Step(dropped=(wish,))), top_k)

    def undo(self, top_k: int = TOP_K) -> Reply:
        """Take back the last message, rejection or drop that changed anything."""
        return self._reply(self._history._replace(steps=self._history.steps[:-1]), top_k)

    def why(self, product_id: str) -> Why:
        """For any product on offer, shown or not: its prior, each factor since, and what cost it most."""
        product = self._finder._number(product_id)
        return why_of(product, self._posterior(self._history, product))

    def _posterior(self, history: History, *also: int) -> Posterior:
        rejected = map(self._stock.index.store.number_of, history.rejected)  # some may have left the catalog
        return Posterior(
            self._stock, history.wishes, {p for p in rejected if p is not None}, self._finder._today(), also
        )

    def _reply(self, history: History, top_k: int) -> Reply:
        if not isinstance(top_k, int) or top_k < 0:
            raise InputError("top_k must be a whole number, 0 or more")
        posterior = self._posterior(history)
        leaders = [] if posterior.finds_nothing() else posterior.belief.top(max(top_k, 1))
        matches = [match_of(product, posterior) for product in leaders]
        options = self._options(posterior, history) if matches else []
        question = question_for(options) if options else None
        message = message_for(posterior, next(iter(matches), None), history.steps[-1].added if history.steps else ())
        shown = tuple(match.id for match in matches[: min(top_k, MAX_SHOWN)])
        self._history = History(history.steps, shown, matches[0].price if matches else None, tuple(options))
        return Reply(
            f"{message} {question.text}" if question else message, matches[:top_k], question, list(history.wishes)
        )

    def _options(self, posterior: Posterior, history: History) -> list[Wish]:
        settled = [wish for wish in history.wishes if not wish.negated and wish.kind != WORDS]
        shopper = Shopper(posterior, {wish.topic for wish in settled if wish.kind != TYPE or wish.facet})
        facet = self._facet(shopper)
        return shopper.options(facet) if facet else []

    def _facet(self, shopper: Shopper) -> str | None:
        return best_facet(shopper, self._stock.settings)
