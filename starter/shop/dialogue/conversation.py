"""`Conversation`: each turn reads, revises, remembers, ranks, asks and replies."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

from ...catalogs.text import without_controls
from ...errors import InputError
from ...language.acts import Act
from ...language.message import Message
from ...language.readings import Rule
from ...language.wish import Wish
from ...language.words import folded
from ...memory.store import Memory
from ..model.judging import open_scene
from ..model.kind import Scene
from ..model.posterior import Posterior
from ..model.scorers import Scorer, scoring_with
from ..stock.stock import Stock
from .answers.business import Business
from .explanation import Why, why_of
from .gist import SETTLES_A_FACT, Gist, gist_of
from .hearing import hear
from .history import MAX_ABOUT, History, Step
from .interpreting import Heard
from .memory_turn import MemoryTurn
from .observed import Observed
from .pages import start_after_turning
from .parting import message_of
from .planner import best_facet
from .ranking import posterior_after
from .remembering import Recall
from .replies import Reply
from .replying import Remarks, Replier
from .shopper import Shopper
from .slips import mended
from .standing import revision_for
from .talk.intent import Intent
from .talk.situation import Situation

TOP_K = 10
NO_REMARKS = Remarks()


class NotOnOffer(InputError):
    """An id that no product on offer has. The product may have sold out since it was shown."""


class ShopFloor(NamedTuple):
    """What all of a shop's conversations share."""

    stock: Stock
    business: Business
    rules: Sequence[Rule]
    today: Callable[[], date]
    scorers: Sequence[Scorer]

    def scene(self) -> Scene:
        return open_scene(self.stock, self.today())

    def number(self, product_id: str) -> int:
        number = self.stock.store.number_of(product_id) if isinstance(product_id, str) else None
        if number is None:
            raise NotOnOffer(f"no product on offer has the id {product_id!r:.100}")
        return number

    def message(self, typed: str) -> Message:
        """Folding can turn one character into eighteen, so the limit applies after it too."""
        limit = self.stock.settings.max_message_length
        if not isinstance(typed, str) or len(typed) > limit or len(folded(typed)) > limit:
            raise InputError(f"a message must be text of at most {limit:,} characters")
        return message_of(mended(without_controls(typed), self.stock), self.stock)


class Conversation:
    """One shopper's search. Get one from `Finder.start`."""

    def __init__(self, floor: ShopFloor, history: History, memory: Memory | None) -> None:
        self._floor = floor
        self._stock = floor.stock
        self._history = history
        self._memory = memory
        self._scores_for = scoring_with(floor.scorers, floor.stock)
        self._gist = Gist()

    @property
    def history(self) -> dict[str, Any]:
        """The whole conversation as JSON-ready data, from which any process can resume it."""
        return self._history.to_json()

    def say(self, message: str, top_k: int = TOP_K) -> Reply:
        """Hear a request, a correction, an answer, a question or small talk. An empty message repeats the list."""
        text = self._floor.message(message)
        _check(top_k)  # before anything is stored
        recall = self._recall("say", message)
        history, scene = self._history, self._scene()
        if settled := recall.settled(text.original, history):
            self._gist = SETTLES_A_FACT
            return self._reply(recall, history.then(settled), top_k)
        heard = hear(Situation(text, recall.wishes(history), history, scene), self._floor.rules)
        revision = revision_for(heard, history, recall.remembered(history), scene)
        self._gist = gist_of(heard, revision, history, self._stock)
        step = recall.remember(heard, revision, history)
        notices = [*heard.notices, *self._notices_on_forgetting(heard, step, recall), *self._notices_on(text, step)]
        if any(step):
            return self._reply(recall, history.then(step), top_k, Remarks(heard.intents, notices))
        acts = [intent.act for intent in heard.intents]
        if Act.UNDOES in acts:
            sentences = self._stock.language.of_the_list
            return self._undo(recall, top_k, [sentences.undone if history.steps else sentences.nothing_to_undo])
        for intent in heard.intents:
            if intent.act in (Act.MORE, Act.BACK):
                return self._turn_the_page(recall, intent, top_k)
        if text.tokens and history.steps and not (acts or notices):
            notices.append(self._stock.language.of_the_list.no_change)
        is_an_aside = bool(acts or heard.notices or heard.forgettings)
        return self._reply(recall, history, top_k, Remarks(heard.intents, notices, is_an_aside))

    def more(self, top_k: int = TOP_K) -> Reply:
        """The next page. It rejects nothing, and past the end of the list it has no products."""
        _check(top_k)
        recall = self._recall()
        before = self._history
        reply = self._turn_the_page(recall, Intent(Act.MORE), top_k)
        is_the_same_page = before.shown and not before.unlisted and self._history.steps == before.steps
        return reply._replace(products=[]) if is_the_same_page else reply

    def compare(self, product_ids: Sequence[str], top_k: int = TOP_K) -> Reply:
        """Two or three products side by side, in `reply.comparison`. The wishes and the list stay as they are."""
        is_a_list = isinstance(product_ids, (list, tuple)) and 2 <= len(product_ids) <= MAX_ABOUT
        products = tuple(dict.fromkeys(map(self._floor.number, product_ids))) if is_a_list else ()
        if len(products) < 2:
            raise InputError("a comparison needs the ids of two or three different products")
        recall = self._recall()
        remarks = Remarks([Intent(Act.COMPARES, products=products)], is_an_aside=True)
        return self._reply(recall, self._history, top_k, remarks)

    def reject(self, product_id: str, top_k: int = TOP_K) -> Reply:
        """Rule a product out. Merely showing one never does."""
        self._floor.number(product_id)
        recall = self._recall()
        step = Step(rejected=(product_id,), start=self._history.last.start)
        return self._reply(recall, self._history.then(step), top_k)

    def drop(self, wish: Wish, top_k: int = TOP_K) -> Reply:
        """Withdraw one of `reply.understood`. A remembered wish is set aside for this conversation, not erased."""
        recall = self._recall()
        if not isinstance(wish, Wish) or wish.meaning not in [held.meaning for held in recall.wishes(self._history)]:
            raise InputError("only a wish that is in force can be dropped")
        return self._reply(recall, self._history.then(recall.dropping(wish, self._history)), top_k)

    def undo(self, top_k: int = TOP_K) -> Reply:
        """Take back the last message, rejection or drop that changed anything, and whatever it stored in memory."""
        _check(top_k)
        return self._undo(self._recall(), top_k, ())

    def keep(self, top_k: int = TOP_K) -> Reply:
        """Store `reply.unremembered`: the lasting wishes that were said before the shopper asked to be remembered."""
        _check(top_k)
        recall = self._recall("keep")
        step = recall.keeping(self._history)
        return self._reply(recall, self._history.then(step) if any(step) else self._history, top_k)

    def why(self, product_id: str) -> Why:
        """For any product on offer, shown or not: its prior, each factor since, and what cost it most."""
        product = self._floor.number(product_id)
        return why_of(product, self._posterior(self._recall()))

    def _observed(self) -> Observed:
        """For the apps' journal, and no part of the public interface."""
        return Observed(self._scene(), self._history, self._gist, lambda: self._posterior(self._recall()))

    def _scene(self) -> Scene:
        return self._floor.scene()._replace(scores_for=self._scores_for)

    def _recall(self, *request: str) -> Recall:
        """Read afresh for each turn, so that what is erased leaves the history at once.

        A turn that may store gives its `request`. With the history and the day, that tells a repeat from a new one.
        """
        scene = self._scene()
        whole = json.dumps([*request, self.history, str(scene.today)]) if request and self._memory else ""
        recall = Recall(MemoryTurn(self._memory, scene, whole), scene)
        self._history = recall.without_erased(self._history)
        return recall

    def _posterior(self, recall: Recall) -> Posterior:
        return posterior_after(self._history, recall.wishes(self._history), self._scene())

    def _undo(self, recall: Recall, top_k: int, notices: Sequence[str]) -> Reply:
        recall.undo(self._history)
        return self._reply(recall, self._history.undone(), top_k, Remarks(notices=notices))

    def _turn_the_page(self, recall: Recall, intent: Intent, top_k: int) -> Reply:
        history = self._history
        start = start_after_turning(history, self._posterior(recall), intent, top_k)
        if start is None:
            return self._reply(recall, history, top_k, Remarks([intent], is_an_aside=True))
        turned = history.then(Step(start=start)) if start != history.last.start else history
        return self._reply(recall, turned._replace(unlisted=False), top_k)

    def _reply(self, recall: Recall, history: History, top_k: int, remarks: Remarks = NO_REMARKS) -> Reply:
        _check(top_k)
        replier = Replier(self._scene(), recall, self._floor.business, self._facet)
        reply, self._history = replier.reply(recall.without_erased(history), top_k, remarks)
        return reply

    def _facet(self, shopper: Shopper) -> str | None:
        """The lab swaps this, to compare ways of choosing a question."""
        return best_facet(shopper, self._stock.settings)

    def _notices_on_forgetting(self, heard: Heard, step: Step, recall: Recall) -> Iterator[str]:
        sentences = self._stock.language.of_memory
        if any(forgetting.is_for_good for forgetting in heard.forgettings) and not recall.trouble:
            yield sentences.forgotten if recall.forgotten or step.dropped else sentences.nothing_to_forget

    def _notices_on(self, message: Message, step: Step) -> Iterator[str]:
        """What is said of the message itself, and so only once."""
        language = self._stock.language
        if message.is_cut:
            yield language.sentences.read_in_part.format(self._stock.settings.max_words)
        if step.waiting:
            yield language.of_the_list.next_thing.format(thing=step.waiting[0])


def _check(top_k: int) -> None:
    if not isinstance(top_k, int) or top_k < 0:
        raise InputError("top_k must be a whole number, 0 or more")
