"""A phrase to wishes, with the catalog's help: which words are the type, a brand, a colour or a size."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from ..catalog_index.lexicon import Word
from ..language.english.colors import SHADE_WORDS, color_name
from ..language.english.common_words import word_set
from ..language.english.numbers import SMALL
from ..language.english.prices import MEASURE
from ..language.english.sizes import BARE_SIZE, same_size, size_wish, sizes_of
from ..language.english.terms import terms_of
from ..language.english.things import AUDIENCES, DESCRIBING_FILLER, PRODUCT_NOUNS, RELATIONS, WISH_TALK
from ..language.wish import AUDIENCE, BRAND, COLOR, EITHER, TYPE, WORDS, Wish
from .stock import Stock

GAP = "gap"  # a word that says nothing, and ends a run
LONGEST_BRAND = 4
LONGEST_RUN = 6
SAMPLED_TITLES = 20
LINKS = frozenset({"of", "a", "an", "or"})
COUNTS = frozenset(text for word, number in SMALL.items() if 2 <= number <= 6 for text in (word, str(number)))
COUNTED_PART = re.compile(rf"{MEASURE}|(?:person|man|seater|panel|button|ply|way|season|in|bolt|\d+)$")
PARTICLES = word_set("off out over through up")
SPLIT_VERBS = word_set("keep keeping kept take put hold block bring")
ACCESSORIES = word_set("""
    adapter bell box brush cable cage case cleaner clip cover filter frame hanger holder hook insole kit lace leash lid
    liner lock mat mount pad pedal polish protector pump rack refill saddle seat shade sleeve stand strap tire tyre
    wax
""")


def wishes_of(phrase: Wish, stock: Stock, may_name_type: bool) -> list[Wish]:
    """The first noun phrase gives the type. Later nouns only describe, as the bike does in "a stand for my bike"."""
    words = stock.lexicon.read(phrase.value)
    if size := _bare_size(phrase, words, stock):
        return size
    terms = tuple(word.term for word in words if word.term)
    is_whom = all(term in AUDIENCES for term in terms)  # even in a shop with a type called "Men's"
    if may_name_type and not phrase.negated and not is_whom and (name := stock.types.get(terms)):
        return [Wish(TYPE, name, phrase.words, facet=TYPE)]
    words = _without_count(words)
    wishes: list[Wish] = []
    alternative = False
    for kind, run in _runs(words, stock):
        if kind == GAP:
            alternative = [word.text for word in run] == ["or"]
            described = wishes and (wishes[-1].kind == WORDS or "with" in [word.text for word in run])
            may_name_type &= not described or all(word.text in LINKS or word.term in WISH_TALK for word in run)
            continue
        for wish in _run_wishes(kind, run, stock, may_name_type):
            may_name_type &= wish.kind != TYPE
            if alternative and wishes and wishes[-1].kind == kind != WORDS and not phrase.negated:
                wish = wish._replace(value=wishes.pop().value + EITHER + wish.value)
            wishes.append(wish._replace(words=phrase.words, negated=phrase.negated))
        alternative = False
    return wishes


def is_noun(word: Word, stock: Stock) -> bool:
    """Whether the word can name a kind of product."""
    guesses = [terms[-1] for terms, _ in word.senses] if _is_vague(word) else []
    known = any(term in PRODUCT_NOUNS or term in stock.shelves_of for term in (word.term, *guesses))
    return known or not stock.shelves_of and _ends_titles(word, stock)


def _ends_titles(word: Word, stock: Stock) -> bool:
    """A shop with no types still says what it sells: an "Oak spoon" is a spoon."""
    sample = sorted(stock.evidence(Wish(WORDS, word.text)).in_heading)[:SAMPLED_TITLES]
    last_words = [terms_of(stock.offer(product).product.title)[-1:] for product in sample]
    return word.term.isalpha() and 2 * last_words.count([word.term]) > len(sample)


def _without_count(words: list[Word]) -> list[Word]:
    """How many are wanted, as in "2 mugs", says nothing of which. The 3 of "3 speed bikes" does."""
    for place, (word, following) in enumerate(zip(words, words[1:], strict=False)):
        if word.text in COUNTS and not COUNTED_PART.match(following.text):
            is_plural = any(later.term and later.term != later.text for later in words[place:])
            return words[:place] + words[place + 1 :] if is_plural else words
        if word.term and not word.is_filler:
            break
    return words


def _is_vague(word: Word) -> bool:
    """Whether the word is better read through its other senses: it is misspelt, unlisted or half a compound."""
    return word.joined or all(terms != (word.term,) for terms, _ in word.senses)


def _bare_size(phrase: Wish, words: Sequence[Word], stock: Stock) -> list[Wish]:
    """A phrase such as "mens medium" or "the 43", where the shop has that size."""
    found = next(BARE_SIZE.finditer(phrase.value), None)
    if not found or not all(any(same_size(s, sold) for sold in stock.vocabulary.sizes) for s in sizes_of(found[0])):
        return []
    rest = wishes_of(phrase._replace(value=re.sub(BARE_SIZE, "|", phrase.value)), stock, False)
    if any(wish.kind == WORDS for wish in rest):
        return []
    return [*rest, size_wish(found[0])._replace(words=phrase.words, negated=phrase.negated)]


def _runs(words: Sequence[Word], stock: Stock) -> Iterator[tuple[str, list[Word]]]:
    kinds = [_kind(word, stock) for word in words]
    for place, word in enumerate(words):
        beside = kinds[max(place - 1, 0) : place] + kinds[place + 1 : place + 2]
        if word.text in SHADE_WORDS and kinds[place + 1 : place + 2] == [COLOR]:
            kinds[place] = COLOR
        elif word.text in DESCRIBING_FILLER and WORDS in beside and not _ends_a_verb(words, place):
            kinds[place] = WORDS
    for span in _brands(words, stock):
        kinds[span] = [BRAND] * (span.stop - span.start)
    for kind, pairs in groupby(zip(kinds, words, strict=True), lambda pair: pair[0]):
        yield kind, [word for _, word in pairs]


def _ends_a_verb(words: Sequence[Word], place: int) -> bool:
    """As "off" does in "keep the rain off"."""
    return words[place].text in PARTICLES and any(word.term in SPLIT_VERBS for word in words[:place][-LONGEST_RUN:-1])


def _names_an_accessory(noun: Word, following: Word) -> bool:
    """A singular noun can describe the next: a phone case is a case."""
    return noun.term == noun.text and following.term in ACCESSORIES


def _kind(word: Word, stock: Stock) -> str:
    if word.term in AUDIENCES or word.term in RELATIONS:
        return AUDIENCE
    if _color(word) and word.term not in stock.shelves_of:
        return COLOR
    if word.joined or word.term in stock.shelves_of:
        return WORDS
    return GAP if not word.term or word.is_filler or word.term in WISH_TALK else WORDS


def _color(word: Word) -> str:
    respelt = (terms[0] for terms, _ in word.senses if _is_vague(word) and not word.is_filler and not word.joined)
    return next(filter(None, map(color_name, (word.text, *respelt))), "")


def _brands(words: Sequence[Word], stock: Stock) -> Iterator[slice]:
    """Brands named in full. A name that is also a plain word, like Coal or Giant, counts as both by staying a word."""
    places = [place for place, word in enumerate(words) if word.term]
    for start in range(len(places)):
        for stop in range(min(start + LONGEST_BRAND, len(places)), start, -1):
            named = [words[place] for place in places[start:stop]]
            if tuple(word.term for word in named) in stock.brands and not all(_is_plain(w, stock) for w in named):
                yield slice(places[start], places[stop - 1] + 1)
                break


def _is_plain(word: Word, stock: Stock) -> bool:
    return _kind(word, stock) != WORDS or is_noun(word, stock) or stock.lexicon.has_synonyms(word)


def _run_wishes(kind: str, run: Sequence[Word], stock: Stock, may_name_type: bool) -> Iterator[Wish]:
    if kind == AUDIENCE:
        yield Wish(AUDIENCE, AUDIENCES.get(run[-1].term) or RELATIONS[run[-1].term])
    elif kind == COLOR:
        yield Wish(COLOR, " ".join(word.text if color_name(word.text) else _color(word) or word.text for word in run))
    elif kind == BRAND:
        yield Wish(BRAND, stock.brands.get(tuple(word.term for word in run if word.term)) or _text(run))
    else:
        nouns = [place for place, word in enumerate(run) if may_name_type and word.term and is_noun(word, stock)]
        stop = nouns[-1] + 1 if nouns else 0
        while 0 < stop < len(run) and _names_an_accessory(run[stop - 1], run[stop]):
            stop += 1
        start = stop
        while start and (start == stop or (run[start - 1].joined and run[start].joined)):
            start -= 1
        for part_kind, part in (WORDS, run[:start]), (TYPE, run[start:stop]), (WORDS, run[stop:]):
            yield from (Wish(part_kind, _text(part[at : at + LONGEST_RUN])) for at in range(0, len(part), LONGEST_RUN))


def _text(words: Sequence[Word]) -> str:
    return re.sub(r"(?<=[\u3040-\u9fff]) (?=[\u3040-\u9fff])", "", " ".join(word.text for word in words))
