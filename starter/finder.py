"""`Finder` and `Conversation`: the interface for people, over the same posterior and planner as the agent."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from .catalogs.config import Config, load_config
from .catalogs.listings import FilePath
from .catalogs.product import Product
from .catalogs.text import without_controls
from .errors import InputError
from .language.acts import Act
from .language.english.definition import ENGLISH
from .language.message import Message
from .language.readings import compile_all
from .language.wish import CHEAPEST, DEAREST, MOST_POPULAR, MOST_REDUCED, Wish
from .language.words import folded
from .memory.facts import Fact
from .memory.file import MemoryFile
from .memory.store import Memory
from .settings import DEFAULTS, Settings
from .shop.dialogue.answers.business import Business
from .shop.dialogue.explanation import Why, why_of
from .shop.dialogue.hearing import hear
from .shop.dialogue.history import MAX_ABOUT, History, Step
from .shop.dialogue.pages import start_after_turning
from .shop.dialogue.planner import best_facet
from .shop.dialogue.remembering import Recall
from .shop.dialogue.replies import Offer, Reply, offer_of
from .shop.dialogue.replying import Remarks, Replier
from .shop.dialogue.resuming import history_from_json
from .shop.dialogue.shopper import Shopper
from .shop.dialogue.slips import mended
from .shop.dialogue.standing import revision_for
from .shop.dialogue.talk.intent import Intent
from .shop.dialogue.talk.situation import Situation
from .shop.model.judging import open_scene
from .shop.model.kind import Scene
from .shop.model.posterior import Posterior
from .shop.model.sorting import Sorting
from .shop.stock.completion import completions
from .shop.stock.stock import Stock
from .shop.stock.stores import InMemoryShop, ShopStore, exported_shop, saved_shop, summary_in

TOP_K = 10
LARGE_SHOP = 20_000  # products
USUAL_ORDERS = (CHEAPEST, DEAREST, MOST_POPULAR, MOST_REDUCED)
NO_REMARKS = Remarks()


class NotOnOffer(InputError):
    """An id that no product on offer has. The product may have sold out since it was shown."""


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
        self._stock = Stock(_store_of(catalog, config, settings), ENGLISH, settings, config.synonyms)
        if not len(self._stock):
            path = catalog if isinstance(catalog, (str, os.PathLike)) else None
            raise InputError("no product is on offer; `whittle check` says why", path)
        self.name = config.name  # of the shop, or nothing
        self.export = summary_in(self._stock.store)
        self._business = Business(config.answers, ENGLISH)
        self._rules = (*self._business.rules, *ENGLISH.rules)
        self._today = today if callable(today) else lambda: today
        if len(self._stock) >= LARGE_SHOP:
            self._warm_up()
        self._memory_file = None if memory is None else MemoryFile(memory)

    def __len__(self) -> int:
        return len(self._stock)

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
        """The owner's record of a product on offer. Its `public()` is what shoppers may see."""
        return self._stock.store.record(self._number(product_id))

    def offers(self, product_id: str) -> list[Offer]:
        """Each variant of a product that is on offer, with today's price and its links."""
        scene = open_scene(self._stock, self._today())
        return [offer_of(slot, scene) for slot in self._stock.layout.slots_of(self._number(product_id))]

    def complete(self, prefix: str, most: int = 8) -> list[str]:
        """What a shopper may be typing: types, then brands, then titles."""
        if not isinstance(prefix, str) or type(most) is not int or most < 0:
            raise InputError("a prefix must be text, and most a whole number, 0 or more")
        return completions(without_controls(prefix), self._stock, most)

    def orders(self) -> list[str]:
        """Those of the usual orders for a list that this shop has the figures for."""
        scene = open_scene(self._stock, self._today())
        return [order for order in USUAL_ORDERS if Sorting(order, scene).can_sort()]

    def close(self) -> None:
        """Let go of the saved index, which Windows cannot replace while it is open. The finder is then unusable."""
        self._stock.store.close()

    def _warm_up(self) -> None:
        """Work that a small shop puts off. In a large one it would make some shopper's turn slow."""
        compile_all(self._rules)
        self._stock.prices(self._today()).scale.between(None, None)

    def _memory(self, shopper: str) -> Memory | None:
        return Memory(self._memory_file, shopper) if self._memory_file else None

    def _number(self, product_id: str) -> int:
        number = self._stock.store.number_of(product_id) if isinstance(product_id, str) else None
        if number is None:
            raise NotOnOffer(f"no product on offer has the id {product_id!r:.100}")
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
        """Hear a request, a correction, an answer, a question or small talk. An empty message repeats the list."""
        limit = self._stock.settings.max_message_length
        if not isinstance(message, str) or len(message) > limit or len(folded(message)) > limit:
            raise InputError(f"a message must be text of at most {limit:,} characters")
        _check(top_k)  # before anything is stored
        history, scene, recall = self._history, self._scene(), self._recall()
        text = Message(mended(without_controls(message), self._stock), self._stock.settings.max_words)
        if settled := recall.settled(text.original, history):
            return self._reply(history.then(settled), top_k)
        heard = hear(Situation(text, recall.wishes(history), history, scene), self._finder._rules)
        revision = revision_for(heard, history, recall.remembered(history), scene)
        step = recall.remember(heard, revision, history)
        notices = [*heard.notices, *self._notices_on(text, step)]
        if any(step):
            return self._reply(history.then(step), top_k, Remarks(heard.intents, notices))
        acts = [intent.act for intent in heard.intents]
        if Act.UNDOES in acts:
            sentences = self._stock.language.of_the_list
            return self._undo(top_k, [sentences.undone if history.steps else sentences.nothing_to_undo])
        for intent in heard.intents:
            if intent.act in (Act.MORE, Act.BACK):
                return self._turn_the_page(intent, top_k)
        if text.tokens and history.steps and not (acts or notices):
            notices.append(self._stock.language.of_the_list.no_change)
        return self._reply(history, top_k, Remarks(heard.intents, notices, is_an_aside=bool(acts or heard.notices)))

    def more(self, top_k: int = TOP_K) -> Reply:
        """The next page. It rejects nothing, and past the end of the list it has no products."""
        _check(top_k)
        before = self._history
        reply = self._turn_the_page(Intent(Act.MORE), top_k)
        is_the_same_page = before.shown and not before.unlisted and self._history.steps == before.steps
        return reply._replace(products=[]) if is_the_same_page else reply

    def compare(self, product_ids: Sequence[str], top_k: int = TOP_K) -> Reply:
        """Two or three products side by side, in `reply.comparison`. The wishes and the list stay as they are."""
        is_a_list = isinstance(product_ids, (list, tuple)) and 2 <= len(product_ids) <= MAX_ABOUT
        products = tuple(dict.fromkeys(map(self._finder._number, product_ids))) if is_a_list else ()
        if len(products) < 2:
            raise InputError("a comparison needs the ids of two or three different products")
        return self._reply(self._history, top_k, Remarks([Intent(Act.COMPARES, products=products)], is_an_aside=True))

    def reject(self, product_id: str, top_k: int = TOP_K) -> Reply:
        """Rule a product out. Merely showing one never does."""
        self._finder._number(product_id)
        return self._reply(self._history.then(Step(rejected=(product_id,), start=self._history.last.start)), top_k)

    def drop(self, wish: Wish, top_k: int = TOP_K) -> Reply:
        """Withdraw one of `reply.understood`. A remembered wish is set aside for this conversation, not erased."""
        recall = self._recall()
        if not isinstance(wish, Wish) or wish.meaning not in [held.meaning for held in recall.wishes(self._history)]:
            raise InputError("only a wish that is in force can be dropped")
        return self._reply(self._history.then(recall.dropping(wish, self._history)), top_k)

    def undo(self, top_k: int = TOP_K) -> Reply:
        """Take back the last message, rejection or drop that changed anything, and whatever it stored in memory."""
        _check(top_k)
        return self._undo(top_k, ())

    def why(self, product_id: str) -> Why:
        """For any product on offer, shown or not: its prior, each factor since, and what cost it most."""
        product = self._finder._number(product_id)
        return why_of(product, self._posterior(self._history, self._recall().wishes(self._history)))

    def _scene(self) -> Scene:
        return open_scene(self._stock, self._finder._today())

    def _recall(self) -> Recall:
        """Read afresh each time, so that what is erased stops counting at once."""
        return Recall(self._memory, self._scene())

    def _posterior(self, history: History, wishes: Sequence[Wish]) -> Posterior:
        return Posterior.of(wishes, history.rejected, self._scene())

    def _undo(self, top_k: int, notices: Sequence[str]) -> Reply:
        self._recall().undo(self._history)
        return self._reply(self._history.undone(), top_k, Remarks(notices=notices))

    def _turn_the_page(self, intent: Intent, top_k: int) -> Reply:
        history = self._history
        posterior = self._posterior(history, self._recall().wishes(history))
        start = start_after_turning(history, posterior, intent, top_k)
        if start is None:
            return self._reply(history, top_k, Remarks([intent], is_an_aside=True))
        turned = history.then(Step(start=start)) if start != history.last.start else history
        return self._reply(turned._replace(unlisted=False), top_k)

    def _reply(self, history: History, top_k: int, remarks: Remarks = NO_REMARKS) -> Reply:
        _check(top_k)
        replier = Replier(self._scene(), self._recall(), self._finder._business, self._facet)
        reply, self._history = replier.reply(history, top_k, remarks)
        return reply

    def _facet(self, shopper: Shopper) -> str | None:
        """The lab swaps this, to compare ways of choosing a question."""
        return best_facet(shopper, self._stock.settings)

    def _notices_on(self, message: Message, step: Step) -> Iterator[str]:
        """What is said of the message itself, and so only once."""
        language = self._stock.language
        if message.is_cut:
            yield language.sentences.read_in_part.format(self._stock.settings.max_words)
        if step.waiting:
            yield language.of_the_list.next_thing.format(thing=step.waiting[0])


def _store_of(catalog: FilePath | Iterable[Product], config: Config, settings: Settings) -> ShopStore:
    if not isinstance(catalog, (str, os.PathLike)):
        return InMemoryShop(catalog, ENGLISH, config.synonyms)
    saved = saved_shop(catalog, config, settings)
    return saved or exported_shop(catalog, config, ENGLISH)


def _check(top_k: int) -> None:
    if not isinstance(top_k, int) or top_k < 0:
        raise InputError("top_k must be a whole number, 0 or more")
