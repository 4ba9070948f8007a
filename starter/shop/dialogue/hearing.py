"""A whole message to its effect: an answer to the question, a product's name, or statements and habits."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...language.acts import Act
from ...language.readings import Rule
from ...language.wish import ANSWER, CODE, PRICE, SIZE, WORDS, Wish
from ..model.judging import describes, judgement_of
from ..model.kind import Scene
from ..model.kinds import KINDS
from ..model.posterior import Posterior
from ..stock.fields import Field
from .history import MAX_TEXT, Step
from .interpreting import Heard, interpreted
from .revising import picking
from .subjects import outlasts_subject
from .talk.situation import Situation

NAMING_SHARE = 0.1  # of the titles in play must have a figure, for it to be theirs and no price


def hear(situation: Situation, rules: Iterable[Rule]) -> Heard:
    message, old, scene = situation.message, situation.old, situation.open_scene
    if answered := _answer(message.original, situation) or _answer_withdrawn(message.original, situation):
        return Heard(answered)
    heard = interpreted(situation, rules)
    named = scene.stock.named(message.original)
    is_a_detail = len(message.tokens) == 1 and message.text.isalpha() or len(message.text) < 4
    if named and not (is_a_detail and any(map(describes, old))):
        return Heard(_naming(message.original, heard, old, scene))
    if _is_known_only_by_clicks(heard, situation):
        return Heard(Step((Wish(WORDS, message.original, message.original),)))
    return heard


def _is_known_only_by_clicks(heard: Heard, situation: Situation) -> bool:
    """Whether the rules make nothing of an opening, such as "coming soon", after which shoppers chose something."""
    is_understood = any(heard.step) or heard.habits or any(intent.act is not Act.FOREIGN for intent in heard.intents)
    is_an_opening = not any(map(describes, situation.old))
    return is_an_opening and not is_understood and situation.message.original in situation.stock.clicks


def _naming(text: str, heard: Heard, old: Sequence[Wish], scene: Scene) -> Step:
    """A product's whole title or code asks for that product, whatever else its words could mean.

    They are still read as usual if that only describes the product, as in "Black Wool Coat", so that each part can
    be changed later.
    """
    stock, said = scene.stock, heard.step.added
    named, words = stock.named(text), text[:MAX_TEXT]
    only_describes = said and not heard.habits and all(KINDS[w.kind].is_in_titles and not w.negated for w in said)
    wishes = [wish._replace(words=words) for wish in said]
    if not (only_describes and Posterior(wishes, (), scene).full & named):
        wishes = [Wish(WORDS if stock.titled(text) else CODE, words, words)]
    passing = [was for was in old if not outlasts_subject(was)]
    missed = [was for was in passing if describes(was) or not judgement_of(was, scene).meets & named]
    return Step(tuple(wishes), tuple(missed))


def _answer(message: str, situation: Situation) -> Step | None:
    history = situation.history
    option = _option_meant(message, history.options, situation.scene) if history.options and message else None
    if option is None:
        return None
    if history.options[0].kind == ANSWER:
        return picking(option._replace(words=message), situation.old, situation.open_scene)
    return Step((option,), tuple(other for other in history.options if other != option))  # which reading was meant


def _answer_withdrawn(message: str, situation: Situation) -> Step | None:
    """A reply may suggest forgetting an answer. Its label is the shop's own, so no rule may be able to read it."""
    forget = situation.stock.language.of_the_list.forget
    named = tuple(was for was in situation.old if was.kind == ANSWER and message == forget.format(what=was.value))
    return Step(dropped=named) if named else None


def _option_shortened(message: str, options: Sequence[Wish], scene: Scene) -> Wish | None:
    """A last word that all the options share can be left out: "ski" for "Ski Boots", and "2" for "2 L"."""
    terms = scene.stock.terms.in_order
    named = {terms(option.value): option for option in options if not option.negated}
    endings = {words[-1:] for words in named}
    said = terms(scene.stock.language.answers.bare(message))
    return named.get(said + min(endings)) if said and len(endings) == 1 else None


def _option_meant(message: str, options: Sequence[Wish], scene: Scene) -> Wish | None:
    """By its text, or else by its number: "8" among sizes is size 8 if the shop has that."""
    stock, facet = scene.stock, options[0].facet
    for text in message, stock.language.answers.bare(message):
        for option in options:
            label = stock.value_label(option)
            if not option.negated and stock.facets.value(facet, text) == stock.facets.value(facet, label):
                return option
    if shortened := _option_shortened(message, options, scene):
        return shortened
    if stock.language.answers.wants_another(message):
        return next((option for option in options if option.negated), None)
    place = stock.language.answers.place_named(message)
    is_a_size = facet == SIZE and message in stock.vocabulary.sizes and options[0].value[-1:].isdigit()
    if place is not None and place < len(options) and not is_a_size:
        return options[place]
    price = stock.language.answers.price(message, stock.vocabulary.currency) if facet == PRICE else None
    is_in_titles = price and scene.share(stock.having(Field.TITLE, message)) > NAMING_SHARE  # a "27.2" seat post
    return None if is_in_titles else price
