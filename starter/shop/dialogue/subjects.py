"""Whether a new noun changes the subject of a conversation, and what a change leaves behind."""

from __future__ import annotations

from collections.abc import Sequence

from ...language.readings import Cue
from ...language.wish import ANSWER, AUDIENCE, LIKE, PRICE, TYPE, WORDS, Wish
from ...language.words import words_of
from ..model.judging import describes, judgement_of, scene_of
from ..model.kind import Scene
from ..model.kinds import KINDS
from ..stock.bits import Variants
from .statements import Statement

DETAIL_SHARE = 0.05  # of the subject's products must mention another thing, for it to be a detail of theirs
SAME_SUBJECT_SHARE = 0.3  # of the products of one type that must fit the other, for it to narrow and not replace


def with_subject_settled(statement: Statement, old: Sequence[Wish], scene: Scene) -> list[Wish]:
    """The statement's wishes, with its noun as plain words where that is only a detail of the subject."""
    subject = next((wish for wish in old if _is_a_subject(wish)), None)
    noun = next((wish for wish in statement.wishes if _is_a_subject(wish)), None)
    if not noun and Cue.ASKS_IF_SOLD in statement.cues and len(statement.wishes) == 1:
        return [_as_an_unknown_thing(statement.wishes[0], scene)]
    if not noun or statement.retracted and not statement.noun_is_attached:
        return statement.wishes
    if not subject:
        is_a_detail = any(map(describes, old)) and (statement.noun_is_attached or _only_describes(noun, old, scene))
        detail = noun._replace(kind=WORDS, facet="") if is_a_detail else noun
    elif any(other.negated and other.words == noun.words for other in statement.wishes):  # "no leather boots"
        detail = noun if _fits_under(noun, subject, scene) else noun._replace(kind=WORDS, facet="", negated=True)
    else:
        detail = noun if _changes_subject(noun, subject, statement, scene) else noun._replace(kind=WORDS, facet="")
    return [detail if wish is noun else wish for wish in statement.wishes]


def left_behind(old: Sequence[Wish], new: Sequence[Wish], scene: Scene) -> list[Wish]:
    """A new subject drops what described the old one. A budget and an audience belong to the shopper, and stay."""
    subject = next((wish for wish in new if _is_a_subject(wish)), None)
    if subject is None:
        return []
    earlier = [wish for wish in old if _is_a_subject(wish)]
    if all(_fits_under(subject, wish, scene) for wish in earlier):
        return [wish for wish in old if wish in earlier or wish.kind == TYPE]
    return [wish for wish in old if not outlasts_subject(wish)]


def outlasts_subject(wish: Wish) -> bool:
    """A budget or an audience does whether it was typed or picked."""
    is_picked = wish.kind == ANSWER and wish.facet in (PRICE, AUDIENCE) and not wish.negated
    return bool(wish.scope) or is_picked or KINDS[wish.kind].outlasts_subject


def _is_a_subject(wish: Wish) -> bool:
    return wish.kind in (TYPE, LIKE) and not wish.negated


def _as_an_unknown_thing(wish: Wish, scene: Scene) -> Wish:
    """In "do you have eggs?", a plural that no listing has is a new subject, and no detail of the last."""
    is_plural = scene.stock.terms.telling(wish.value)[-1:] != tuple(words_of(wish.value)[-1:])
    is_unknown = wish.kind == WORDS and not wish.negated and not judgement_of(wish, scene).has_a_trace
    return wish._replace(kind=TYPE) if is_plural and is_unknown else wish


def _only_describes(noun: Wish, old: Sequence[Wish], scene: Scene) -> bool:
    """Whether it ends some titles, as "wide" may, but is just a word in those of the products described so far."""
    if any(map(scene.stock.is_surely_a_noun, scene.stock.terms.telling(noun.value))):
        return False
    described = scene_of(old, scene).in_play
    return not _things(noun, scene) & described and bool(
        judgement_of(noun._replace(kind=WORDS), scene).meets & described
    )


def _changes_subject(noun: Wish, subject: Wish, statement: Statement, scene: Scene) -> bool:
    """A second noun is a detail of the first ("skis", "bindings included") unless it is plainly a new request."""
    described = [wish for wish in statement.wishes if describes(wish)]
    stock, terms = scene.stock, scene.stock.terms.telling(noun.value)
    if terms == stock.terms.telling(subject.value):
        return True
    if described[0].words != noun.words or statement.noun_is_attached:
        return False
    if Cue.CORRECTS in statement.cues:
        return True
    is_a_detail = judgement_of(noun._replace(kind=WORDS), scene).meets & _things(subject, scene)
    if Cue.INTRODUCES in statement.cues:  # "I need more memory" is said of the phone
        return not is_a_detail or any(map(stock.is_surely_a_noun, terms))
    is_seldom_a_detail = stock.layout.count(is_a_detail) < DETAIL_SHARE * stock.layout.count(_things(subject, scene))
    is_another_thing = is_seldom_a_detail and bool(_things(noun, scene)) and any(map(stock.is_surely_a_noun, terms))
    most_described = 2 if Cue.ADDS not in statement.cues else 1 if is_another_thing else 0  # "and shoes"
    noun_at = 0 if stock.language.titles.noun_comes_first else -1
    is_alone = described[noun_at] is noun and len(described) <= most_described
    typed = stock.terms.in_order(noun.words)
    is_bare = not statement.cues and typed[noun_at:][:1] == terms[noun_at:][:1]  # "shoes", "office chair"
    is_plural = terms[-1:] != tuple(words_of(noun.words)[-1:])
    names_a_type = bool(noun.facet) and (is_plural or len(statement.wishes) == 1)  # not so in "light but not flimsy"
    return is_alone and (
        names_a_type or not is_a_detail or is_bare and is_another_thing or _fits_under(noun, subject, scene)
    )


def _fits_under(noun: Wish, subject: Wish, scene: Scene) -> bool:
    count = scene.stock.layout.count
    new, old = _things(noun, scene), _things(subject, scene)
    is_the_same_word = scene.stock.terms.telling(noun.value) == scene.stock.terms.telling(subject.value)
    return is_the_same_word or count(new & old) > SAME_SUBJECT_SHARE * min(count(new), count(old))


def _things(noun: Wish, scene: Scene) -> Variants:
    return judgement_of(noun, scene).meets
