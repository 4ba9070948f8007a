"""What a message does to the conversation: the wishes it adds, those it replaces, and the products it rejects."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..language.english.numbers import NUMBER, number_in
from ..language.english.parser import PLACES, Statement, parse
from ..language.english.prices import around_wish, price_wish
from ..language.english.sizes import LETTER_ORDER, size_wish
from ..language.english.terms import terms_of
from ..language.english.things import FACET_WORDS, MATERIALS
from ..language.wish import ANSWER, ANY, AUDIENCE, BRAND, COLOR, EITHER, ORDER, PRICE, SIZE, TYPE, WORDS, Wish
from ..language.words import folded, words_of
from .history import MAX_TEXT, History, Step
from .offers import Offer, facet_value
from .phrases import wishes_of
from .questions import SOMETHING_ELSE
from .stock import Stock

ONE_AT_A_TIME = (SIZE, PRICE, AUDIENCE, ORDER)  # a new wish on these topics always replaces the old
OUTLASTS_THE_SUBJECT = (PRICE, AUDIENCE, ORDER)
BY_NUMBER = re.compile(rf"(?:option |number |no\.? ?|#)?(\d)|(?:the )?({'|'.join(PLACES)})(?: one| option)?")
ANOTHER = re.compile(rf"{SOMETHING_ELSE.lower()}|other|another(?: one)?|none|neither")
ATTACHES = frozenset({"with", "has", "had", "my", "under", "over", "on", "would", "will", "should", "they", "one"})
ALLOWS = re.compile(r"(?:\b(?:is|are|be)|'s) (?:also )?(?:fine|ok|okay|alright|acceptable)\b|\b(?:fine|ok|okay) with\b")
WIDENS = re.compile(r"^or\b|\b(?:too|as well)$|\balso (?:fine|ok|okay|works?|do)\b")
MATERIAL = "material"
PLAIN_SIZES = ("small", "medium", "large")
SAMPLED_PRODUCTS = 50
CENT = 0.01
SAME_SUBJECT_SHARE = 0.3  # of the products of one type that must fit the other, for it to narrow and not replace


def step_for(message: str, history: History, stock: Stock) -> Step:
    if answer := _answer(message, history.options, stock):
        return _adding([answer._replace(words=message.strip())], history.wishes, [], corrects=False)
    statement = parse(message, stock.vocabulary.currency)
    old = () if statement.restarts else history.wishes
    dropped = [wish for phrase in statement.retracted for wish in old if _is_named(wish, phrase)]
    said = _new_wishes(statement, [wish for wish in old if wish not in dropped], stock)
    allowed = [*statement.indifferent, *(wish.words for wish in said if ALLOWS.search(folded(wish.words)))]
    lifted = {was: clause for clause in allowed for was in old if was.negated and _is_mentioned(was, clause)}
    said = [_widened(wish, old) for wish in said if wish.words not in lifted.values()]
    shrugs = _indifference([clause for clause in statement.indifferent if clause not in lifted.values()], history)
    new = [*said, *shrugs, *_relative_prices(statement, history.price, stock.vocabulary.currency)]
    dropped += [*lifted, *_outdated(old, new, statement)]
    if any(wish.kind == TYPE and not wish.negated for wish in new):
        dropped += _left_behind(old, new, stock)
    step = _adding(new, old, dropped, statement.corrects or bool(statement.retracted))
    rejected = history.shown[statement.rejected] if statement.rejected else ()
    return step._replace(rejected=rejected, restarts=statement.restarts)


def _answer(message: str, options: Sequence[Wish], stock: Stock) -> Wish | None:
    """An option by its text, or else by its number: "8" among sizes is size 8 if that was offered."""
    text = folded(message).strip(" .!").removesuffix("please").strip(" ,")
    if not options or not text:
        return None
    facet = options[0].facet
    for option in options:
        if not option.negated and facet_value(facet, text) == facet_value(facet, option.value):
            return option
    if ANOTHER.fullmatch(text):
        return next((option for option in options if option.negated), None)
    if found := BY_NUMBER.fullmatch(text):
        place = int(found[1]) - 1 if found[1] else PLACES[found[2]]
        is_stocked = text.isdigit() and text in stock.vocabulary.sizes
        is_a_size = facet == SIZE and is_stocked and options[0].value[-1:].isdigit()
        if place < len(options) and found[1] != "0" and not is_a_size:
            return options[place]
    if facet == PRICE and re.fullmatch(NUMBER, text):
        return around_wish(number_in(text), stock.vocabulary.currency)
    return None


def _relative_prices(statement: Statement, shown: float | None, currency: str) -> Iterator[Wish]:
    if shown is not None and statement.cheaper:
        yield price_wish(None, max(round(shown - CENT, 2), 0.0), currency)._replace(words=statement.cheaper)
    elif shown is not None and statement.dearer:
        yield price_wish(round(shown + CENT, 2), None, currency)._replace(words=statement.dearer)


def _widened(wish: Wish, old: Sequence[Wish]) -> Wish:
    """After "black", "or brown" and "brown is fine too" ask for either."""
    rivals = [was for was in old if was.kind == wish.kind and not was.negated]
    if wish.kind not in (COLOR, BRAND) or wish.negated or not rivals or not WIDENS.search(folded(wish.words)):
        return wish
    return wish._replace(value=EITHER.join(dict.fromkeys(f"{rivals[-1].value}{EITHER}{wish.value}".split(EITHER))))


def _outdated(old: Sequence[Wish], new: Sequence[Wish], statement: Statement) -> list[Wish]:
    """A colour, brand or material replaces the last if it is said of the product, and not of a part: "red lining"."""
    wanted = [wish for wish in new if not wish.negated]
    noun = next((place for place, wish in enumerate(wanted) if wish.kind == TYPE), None)
    is_of_a_part = statement.adds or any(_class_of(wish) == WORDS for wish in wanted)
    restated = wanted[: noun or 0] if is_of_a_part else wanted
    restated += [wish for wish in wanted if EITHER in wish.value]
    classes = {_class_of(wish) for wish in restated} & {COLOR, BRAND, MATERIAL}
    return [was for was in old if _class_of(was) in classes and not was.negated]


def _new_wishes(statement: Statement, old: Sequence[Wish], stock: Stock) -> list[Wish]:
    subject = next((wish for wish in old if wish.kind == TYPE and not wish.negated), None)
    new: list[Wish] = []
    for said in statement.wishes:
        may_name_type = not any(wish.kind == TYPE and not wish.negated for wish in new)
        new += wishes_of(said, stock, may_name_type) if said.kind == WORDS else [said]
    described = [wish for wish in new if wish.kind in (WORDS, TYPE)]
    subjects = [wish for wish in (*old, *new) if wish.kind == TYPE]

    def settled(wish: Wish) -> Wish:
        if wish.kind == WORDS and wish.value in PLAIN_SIZES and _comes_in_letter_sizes(subjects, stock):
            return size_wish(wish.value)._replace(words=wish.words, negated=wish.negated)
        if wish.kind == WORDS and not wish.negated and _is_their_size(wish.value, subjects, stock):
            return size_wish(wish.value)._replace(words=wish.words)
        if wish.kind != TYPE:
            return wish
        if wish.negated:  # "No leather boots" excludes the leather; "no boots" excludes the boots.
            modified = any(other.negated and other.words == wish.words for other in new if other is not wish)
            modified &= not re.search(rf"(?:\bn?or|\band|,) {re.escape(wish.value)}", folded(wish.words))
            if not modified or (subject and not _fits_under(wish, subject, stock)):
                return wish._replace(kind=WORDS)
            return wish._replace(negated=False)
        if subject and not statement.retracted and not _changes_subject(wish, subject, statement, described, stock):
            return wish._replace(kind=WORDS, facet="")
        return wish

    return [settled(wish) for wish in new]


def _comes_in_letter_sizes(subjects: Sequence[Wish], stock: Stock) -> bool:
    """So that "a large shirt" gives a size, and "a large bag" a description."""
    sample = _sample(subjects, stock)
    return 2 * sum(offer.answers[0].get(SIZE) in LETTER_ORDER for offer in sample) > len(sample)


def _is_their_size(text: str, subjects: Sequence[Wish], stock: Stock) -> bool:
    """So that "boots 9.5" gives a size, and "phone 12" a model."""
    if not re.fullmatch(NUMBER, text):
        return False
    return any(answers.get(SIZE) == text for offer in _sample(subjects, stock) for answers in offer.answers)


def _sample(subjects: Sequence[Wish], stock: Stock) -> list[Offer]:
    products = stock.evidence(subjects[-1]).in_heading if subjects else ()
    return list(map(stock.offer, sorted(products)[:SAMPLED_PRODUCTS]))


def _changes_subject(wish: Wish, subject: Wish, statement: Statement, described: Sequence[Wish], stock: Stock) -> bool:
    """A second noun is a detail of the first ("skis", "bindings included") unless it is plainly a new request."""
    lead = re.sub(r"i would|on second", "", folded(wish.words).partition(wish.value.lower())[0])
    if described[0].words != wish.words or not ATTACHES.isdisjoint(words_of(lead)):
        return False
    if statement.introduces or statement.corrects or terms_of(wish.value) == terms_of(subject.value):
        return True
    is_a_detail = stock.evidence(wish).mentioned & stock.evidence(subject).in_heading
    alone = described[-1] is wish and len(described) <= 2 and not statement.adds
    return alone and (bool(wish.facet) or not is_a_detail or _fits_under(wish, subject, stock))


def _fits_under(wish: Wish, subject: Wish, stock: Stock) -> bool:
    new, old = stock.evidence(wish).in_heading, stock.evidence(subject).in_heading
    return len(new & old) > SAME_SUBJECT_SHARE * min(len(new), len(old))


def _left_behind(old: Sequence[Wish], new: Sequence[Wish], stock: Stock) -> list[Wish]:
    """A new subject drops what described the old one. A budget and an audience belong to the shopper, and stay."""
    subject = next(wish for wish in new if wish.kind == TYPE and not wish.negated)
    earlier = [wish for wish in old if wish.kind == TYPE]
    if all(_fits_under(subject, wish, stock) for wish in earlier):
        unknown = [wish for wish in old if wish.kind == WORDS and not stock.evidence(wish).mentioned]
        return [*earlier, *(wish for wish in unknown if not wish.negated)]
    passing = [wish for wish in old if not wish.scope]
    return [wish for wish in passing if wish.topic not in OUTLASTS_THE_SUBJECT or wish.kind in (ANSWER, ANY)]


def _indifference(clauses: Sequence[str], history: History) -> Iterator[Wish]:
    """Towards the facet that a clause names, or else the one that was asked about."""
    asked = history.options[0].facet if history.options else ""
    for clause in clauses:
        named = [FACET_WORDS[term] for term in terms_of(clause) if term in FACET_WORDS]
        yield from (Wish(ANY, words=clause, facet=facet) for facet in named or [asked] if facet)


def _is_named(wish: Wish, phrase: str) -> bool:
    return wish.topic in map(FACET_WORDS.get, terms_of(phrase)) or _is_mentioned(wish, phrase)


def _is_mentioned(wish: Wish, phrase: str) -> bool:
    return not set(terms_of(phrase)).isdisjoint(terms_of(wish.value))


def _adding(new: Sequence[Wish], old: Sequence[Wish], dropped: list[Wish], corrects: bool) -> Step:
    kept = [wish for wish in new if wish.value or wish.kind == ANY]
    dropped = dropped + [was for was in old if any(_replaces(wish, was, corrects) for wish in kept)]
    clipped = [wish._replace(value=wish.value[:MAX_TEXT], words=wish.words[:MAX_TEXT]) for wish in kept]
    return Step(tuple(clipped), tuple(dropped))


def _replaces(wish: Wish, was: Wish, corrects: bool) -> bool:
    if wish.negated != was.negated and wish.kind != ANSWER != was.kind:
        denied, wanted = (wish, was) if wish.negated else (was, wish)
        if wanted.value and set(terms_of(denied.value)) <= set(terms_of(wanted.value)):
            return True
    if wish.negated or (was.negated and was.kind != ANSWER):
        return False
    if _class_of(wish) != _class_of(was) or _class_of(wish) == WORDS:
        return False
    if was.kind == ANY or was.negated:
        return True
    if wish.kind in (ANSWER, ANY):
        return wish.kind == ANY and was.kind != TYPE
    if (
        wish.kind == was.kind == PRICE
        and not corrects
        and None in (wish.low, wish.high)
        and None in (was.low, was.high)
    ):
        low, high = wish.low or was.low or 0, wish.high or was.high or 0
        return (wish.low is None) == (was.low is None) or low > high  # "over 50", then "under 100", is a range
    return wish.topic in (*ONE_AT_A_TIME, TYPE) or corrects


def _class_of(wish: Wish) -> str:
    """Wishes of one class are rivals: "actually, wool" replaces cotton."""
    return MATERIAL if wish.kind == WORDS and not MATERIALS.isdisjoint(terms_of(wish.value)) else wish.topic
