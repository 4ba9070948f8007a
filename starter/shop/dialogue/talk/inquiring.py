"""Questions about products: whether one is asked of the products that words point at, and what it asks."""

from __future__ import annotations

from collections.abc import Sequence

from ....language.acts import HAVE, OPEN, THEM, WHETHER, Act
from ....language.readings import Cue
from ....language.wish import BIGGEST, COLOR, ORDER, SIZE, SMALLEST
from ..history import MAX_ABOUT
from .implied import OF_A_LIST, implied_inquiry
from .intent import Claim, Intent, intent_on, naming_the_gone, orders_in, unclear
from .pointing import By, Pointer, products_of, readings_of, without_pronouns
from .situation import Situation
from .stretch import Stretch
from .weighing import OF_A_VARIANT

TERSE = 3  # readings, as in "in red?"


def inquiry(message: Stretch, pointers: Sequence[Pointer]) -> Claim | None:
    if any(pointer.by is By.PLACE for pointer in pointers):  # "what do they use for the third?"
        pointers = without_pronouns(pointers)
    for place, pointer in enumerate(pointers):
        if _is_asked_about(pointer, message):
            return _about(_listed_together(pointers[place:], message), message)
    return implied_inquiry(message)


def _is_asked_about(pointer: Pointer, message: Stretch) -> bool:
    if pointer.by is By.PLACE:
        return True
    clause = next(clause for clause in message.clauses() if pointer.first in clause)
    if clause.doing(Act.RESIZES) and message.situation.has_a_wish_on(SIZE):  # "could you take it down a size?"
        return False
    if clause.cued(Cue.SHRUGS, Cue.RETRACTS, Cue.HABIT) and clause.opener not in (WHETHER, HAVE):
        return False
    if pointer.by is By.PRONOUN and message.before(pointer.first).names_another_thing():
        return False  # "I need a jacket, does it come in red?"
    if any(Cue.FOLLOWS in reading.cues for reading in clause.after(pointer.first).doing(Act.ASKS)):
        return True  # "la robe est-elle doublée ?"
    test = {By.HINT: _asks_by_a_hint, By.NAME: _asks_by_name, By.PRONOUN: _asks_by_a_pronoun}[pointer.by]
    return test(pointer, clause.before(pointer.first), clause.apart_from(pointer.readings))


def _asks_by_a_hint(pointer: Pointer, before: Stretch, content: Stretch) -> bool:
    """As in "is b warm", "b price", "b lined?" or "b in red"."""
    if before.opener is not None or content.doing(Act.ASPECT, Act.NAMES_ASPECT, Act.COUNTS):
        return True
    if not before and content.ends_in_a_question_mark():
        return True
    is_of_a_variant = all(wish.kind in OF_A_VARIANT for wish in content.wishes)
    return is_of_a_variant and len(pointer.products) == 1 and len(before) <= TERSE


def _asks_by_name(pointer: Pointer, before: Stretch, content: Stretch) -> bool:
    """ "Do you have the Ember?" is a request, unless the Ember is in view."""
    is_in_view = any(product in content.situation.in_view for product in pointer.products)
    has_an_article = pointer.first.wish is None
    is_only_an_aspect = not content.wishes and (content.is_a_question() or len(content) <= TERSE)
    if content.doing(Act.ASPECT) or content.doing(Act.NAMES_ASPECT) and is_only_an_aspect:
        return True
    if before.opener in (WHETHER, OPEN) and has_an_article:
        return is_in_view or not before.wishes
    if before.wishes:
        return False
    is_a_terse_question = not before and content.ends_in_a_question_mark()
    return before.opener == WHETHER or is_in_view and (before.opener == HAVE or is_a_terse_question)


def _asks_by_a_pronoun(pointer: Pointer, before: Stretch, content: Stretch) -> bool:
    """ "Do you have it in red?" is a request, while the talk is of a whole list."""
    situation, opener = content.situation, before.opener
    has_aspects = bool(content.doing(Act.ASPECT, Act.NAMES_ASPECT))
    if before.doing(Act.ASPECT):  # "how much is it in red?"
        return True
    if opener is None:
        return not content.wishes and bool(content.doing(Act.ASPECT) or has_aspects and content.is_a_question())
    if has_aspects or opener == WHETHER:
        return True
    if opener == HAVE:
        return situation.has_one_in_mind
    previous = before.readings[-1]
    is_its_subject = bool(previous.act) or not situation.terms_of(previous)  # not so in "what to wear this winter"
    return opener == OPEN and is_its_subject


def _listed_together(pointers: Sequence[Pointer], message: Stretch) -> list[Pointer]:
    """The first, and those that follow it with nothing but "and" between: "how much are a and b?"."""
    listed = [pointers[0]]
    for pointer in pointers[1:]:
        between = message.after(listed[-1].readings[-1]).before(pointer.first)
        is_a_link = [bool({Cue.AND, Cue.OR, Cue.PAUSE}.intersection(reading.cues)) for reading in between]
        if pointer.by is By.PRONOUN or not is_a_link or not all(is_a_link):
            break
        listed.append(pointer)
    return listed


def _about(pointers: Sequence[Pointer], message: Stretch) -> Claim | None:
    situation, first = message.situation, pointers[0]
    clauses = [clause for clause in message.clauses() if _belongs_to_the_question(clause, pointers)]
    own = Stretch([reading for clause in clauses for reading in clause], situation)
    if gone := situation.gone_focus if first.by is By.PRONOUN else first.gone:
        return Claim(naming_the_gone(gone), own) if situation.old else None  # as a request, it brings up the closest
    if not (products := products_of(pointers)):
        is_off_the_list = first.by is By.PLACE and situation.shown or situation.has_lost_a_product
        return Claim(unclear(situation), own) if is_off_the_list or not own.asks_for_something() else None
    intent = intent_on(Act.ASKS, products, own.apart_from(readings_of(pointers)))
    if first.by is By.NAME and len(products) == 1 and _is_on_variants(intent):
        intent = intent._replace(products=_with_its_namesakes(products[0], situation))
    if not (intent.details or intent.wishes) and own.cued(Cue.AND, Cue.CORRECTS) and situation.about:  # "and b?"
        aspects, asked = situation.history.aspects, situation.history.asked
        intent = intent._replace(details=aspects, wishes=asked, words=" ".join(wish.words for wish in asked))
    if own.doing(Act.RESIZES) or {BIGGEST, SMALLEST}.intersection(orders_in(own)):  # "does it come any bigger?"
        wishes = tuple(wish for wish in intent.wishes if wish.kind != ORDER)
        intent = intent._replace(details=(*intent.details, SIZE), wishes=wishes)
    if first.first.detail == THEM and not situation.has_one_in_mind:
        is_of_the_list = intent.details and not intent.wishes and OF_A_LIST.issuperset(intent.details)
        intent = intent._replace(products=() if is_of_the_list else tuple(situation.in_view[:MAX_ABOUT]))
    return Claim(intent, own)


def _is_on_variants(intent: Intent) -> bool:
    return not {COLOR, SIZE}.isdisjoint([*intent.details, *(wish.kind for wish in intent.wishes)])


def _with_its_namesakes(product: int, situation: Situation) -> tuple[int, ...]:
    """Some shops list each colour as a product of its own, under one title."""
    stock, record = situation.stock, situation.stock.record(product)
    titled = stock.layout.products(stock.titled(record.title), MAX_ABOUT)
    namesakes = [other for other in titled if stock.record(other).categories == record.categories]
    return tuple(dict.fromkeys([product, *namesakes]))[:MAX_ABOUT]


def _belongs_to_the_question(clause: Stretch, pointers: Sequence[Pointer]) -> bool:
    """As does the last clause of "the second one, but in red"."""
    if any(reading in clause for reading in readings_of(pointers)):
        return True
    if clause.names_another_thing() or clause.cued(Cue.INTRODUCES, Cue.NEGATES):
        return False
    if clause.doing(Act.ASKS, Act.ASPECT, Act.NAMES_ASPECT):
        return True
    is_an_afterthought = bool(clause.wishes) and not clause.before(pointers[0].first) and len(clause) <= TERSE
    return is_an_afterthought and (clause.is_a_question() or all(wish.kind in OF_A_VARIANT for wish in clause.wishes))
