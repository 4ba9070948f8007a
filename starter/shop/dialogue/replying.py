"""Rank, ask and reply. The list and the question follow from the history, so a resumed conversation gives the same."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...language.acts import Act
from ...language.wish import Wish
from ..model.kind import Scene
from ..model.posterior import Posterior
from .answers.asides import aside_for
from .answers.business import Business
from .answers.dead_ends import kinds_on_offer
from .history import MAX_ASKED, MAX_SHOWN, History
from .pages import page_before_any_wish, page_of
from .questions import Question, options_for, question_for, readings_in_doubt
from .ranking import posterior_after
from .remembering import Recall
from .replies import Reply
from .shopper import Shopper
from .talk.intent import Intent


class Remarks(NamedTuple):
    """What a reply must speak to, besides the list.

    It `is_an_aside` if the message changed nothing. The list and the question then stay, and only the answer is said.
    """

    intents: Sequence[Intent] = ()
    notices: Sequence[str] = ()
    is_an_aside: bool = False


class Replier(NamedTuple):
    scene: Scene
    recall: Recall
    business: Business
    choose_facet: Callable[[Shopper], str | None]

    def reply(self, history: History, top_k: int, remarks: Remarks) -> tuple[Reply, History]:
        """With the history that notes what it offered."""
        history = history.fit_to_send()  # first, so that the reply is what the history will give again
        wishes = self.recall.wishes(history)
        posterior = posterior_after(history, wishes, self.scene)
        aside = aside_for(remarks.intents, posterior, self.business, remarks.is_an_aside)
        page = listed = page_of(posterior, history.last.start, max(top_k, 1))
        if (remarks.is_an_aside or history.unlisted) and not history.steps:
            page = page_before_any_wish(listed, history.shown, aside.about, posterior)
        question, options = self._question(history, wishes, posterior)
        sentences = [aside.text, *remarks.notices]
        if history.waiting and any(intent.act in (Act.TAKES, Act.THANKS) for intent in remarks.intents):
            sentences.append(self.scene.stock.language.of_the_list.next_up.format(thing=history.waiting[0]))
        if not (remarks.is_an_aside and any(sentences)):
            sentences += [self.recall.acknowledgement(history), page.text, question.text if question else ""]
        reply = Reply(
            " ".join(filter(None, [self.recall.trouble, *sentences])),
            page.matches[:top_k],
            question,
            list(map(self.scene.stock.labelled, wishes)),
            self.recall.behind(wishes),
            posterior.total,
            about=tuple(self.scene.stock.record(product).id for product in aside.about),
            start=page.start,
            has_more=page.has_more,
            link=aside.link,
            suggestions=tuple(dict.fromkeys([*aside.suggestions, *page.suggestions, *history.waiting])),
            comparison=aside.comparison,
            unremembered=tuple(map(self.scene.stock.labelled, self.recall.unremembered(history))),
            forgotten=self.recall.forgotten,
            request=posterior.outside.request,
        )
        history = _with_its_focus(history, remarks, posterior)._replace(
            shown=tuple(match.id for match in reply.products[:MAX_SHOWN]),
            price=page.matches[0].price if page.matches else None,
            options=tuple(options),
            unlisted=page is not listed,
        )
        return reply, history.fit_to_send()

    def _question(
        self, history: History, wishes: Sequence[Wish], posterior: Posterior
    ) -> tuple[Question | None, list[Wish]]:
        """With what each option would mean. A clash with memory comes first, and then a doubt about what was meant."""
        if conflict := self.recall.conflict(history):
            return conflict.question(self.scene.stock), []
        options = readings_in_doubt(history.last.doubted, wishes, posterior)
        if posterior.baffles_the_listings:
            options = [kind for kind in kinds_on_offer(posterior) if not kind.negated]  # "Something else" is no way out
        elif not options and posterior.total > 1:
            shopper = Shopper(posterior, wishes)
            facet = self.choose_facet(shopper)
            options = options_for(facet, shopper, posterior) if facet else []
        return (question_for(options, self.scene.stock), options) if len(options) > 1 else (None, [])


def _with_its_focus(history: History, remarks: Remarks, posterior: Posterior) -> History:
    """Noting which products "it" now means, and what was asked of them. One that no longer matches is let go."""
    stock = posterior.stock
    intent = next((intent for intent in remarks.intents if intent.products), None)
    if not remarks.is_an_aside:
        numbers = [number for number in map(stock.store.number_of, history.about) if number is not None]
        return history if posterior.layout.of_products(numbers) & posterior.full else history._replace(about=())
    if intent is None:
        return history
    question = intent if intent.act is Act.ASKS else Intent(intent.act)
    return history._replace(
        about=tuple(stock.record(product).id for product in intent.products),
        aspects=question.details[:MAX_ASKED],
        asked=tuple(question.wishes[:MAX_ASKED]),
    )
