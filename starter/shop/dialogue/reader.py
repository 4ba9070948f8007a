"""Rules propose and the catalog decides: a message means the sequence of readings that makes it likeliest.

    P(readings) = Π chance of the reading × P(its words | the reading, the products in play)

The spans of readings overlap, so the best sequence is found by dynamic programming over the message's tokens.
"""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...bit_sets import without
from ...language.acts import Act
from ...language.message import Message, Token
from ...language.readings import Cue, Reading, Rule, proposals
from ...language.wish import BRAND, CODE, COLOR, WORDS, Wish
from ..model.judging import narrowed
from ..model.kind import Scene
from ..model.kinds import KINDS
from ..stock.bits import Variants
from ..stock.fields import Field

PLAIN = "plain words"  # the rule of a reading that is words for a listing to have
MARK = "mark"  # and that of punctuation
# The chance of a word that says nothing about the product.
STOP_WORD, LETTER, FILLER, UNLISTED = 0.03, 0.01, 0.002, 1e-5
# The chance that a word comes from a product's heading, its description, its noun or its brand.
FROM_HEADING, FROM_DESCRIPTION, FROM_NOUN, FROM_BRAND = 0.1, 0.02, 0.4, 0.3
SET_PHRASE = 0.05  # of words that the synonyms list as one, whatever is in play
GOES_ON = 0.5  # that a phrase taken from a title has one more word
LONGEST_PHRASE = 4
COURTESIES = (Act.GREETS, Act.THANKS, Act.LEAVES)
SOLD_SHARE = 1e-4  # of the products must go by some words, for those to be a name and no act
CLOSE_CALL = 1 / 3  # a reading this likely, next to the best, is worth a question
MARKS = {",": Cue.PAUSE, "(": Cue.PAUSE, ")": Cue.PAUSE, ":": Cue.PAUSE, "-": Cue.PAUSE}  # any other is a full stop


class Edge(NamedTuple):
    """A reading of the tokens from `first` up to `stop`."""

    first: int
    stop: int
    likelihood: float
    reading: Reading


class Parse(NamedTuple):
    readings: list[Reading]
    doubt: tuple[Wish, ...]  # a wish that was read, and another that was nearly as likely; or nothing


class Reader:
    """Reads one message twice: first with the acts that rules propose, and then for wishes, in the words left over.

    The scene's products in play are those that the conversation has described so far.
    """

    def __init__(self, message: Message, rules: Iterable[Rule], scene: Scene) -> None:
        self._tokens = message.tokens
        proposed = list(_rule_edges(message, rules, scene))
        of_wishes = [edge for edge in proposed if not edge.reading.act]
        lattice = _Lattice(message, of_wishes, _with_subject_in_play(self._tokens, of_wishes, scene))
        edges = [*map(lattice.weighed, proposed), *lattice.catalog_edges()]
        self._edges = [edge for edge in edges if edge.likelihood > 0]

    def with_acts(self) -> list[Reading]:
        return [edge.reading for edge in _likeliest_path(self._edges, len(self._tokens))]

    def apart_from(self, claimed: Iterable[Reading]) -> Parse:
        """The likeliest reading, with no acts, of the words that are not claimed. Punctuation stays."""
        spans = [(reading.start, reading.end) for reading in claimed if reading.rule != MARK]
        gone = [at for at, token in enumerate(self._tokens) if any(start <= token.start < end for start, end in spans)]
        edges = [e for e in self._edges if not e.reading.act and not any(e.first <= at < e.stop for at in gone)]
        gaps = [Edge(at, at + 1, 1.0, Reading(0, 0, "", 1.0)) for at in gone]
        best = [edge for edge in _likeliest_path(edges + gaps, len(self._tokens)) if edge.reading.rule]
        return Parse([edge.reading for edge in best], next(_doubts(best, edges), ()))


def _rule_edges(message: Message, rules: Iterable[Rule], scene: Scene) -> Iterator[Edge]:
    """Those that cut no token in two."""
    language, tokens = scene.stock.language, message.tokens
    starts, ends = [token.start for token in tokens], [token.end for token in tokens]
    has_number = language.measures.numbers.has_any(message.text)
    for rule in rules:
        if has_number or not rule.needs_number:
            for reading in proposals(rule, message.text, scene.stock.vocabulary.currency):
                first, stop = bisect_right(ends, reading.start), bisect_left(starts, reading.end)
                if first < stop and reading.start <= starts[first] and ends[stop - 1] <= reading.end:
                    yield Edge(first, stop, reading.chance, reading)


def _with_subject_in_play(tokens: Sequence[Token], proposed: Sequence[Edge], scene: Scene) -> Scene:
    """The message's own noun comes before the conversation's. It is sought among the words that no rule claims."""
    stock = scene.stock
    claimed = {place for edge in proposed if edge.reading.floor for place in range(edge.first, edge.stop)}
    end = min((edge.first for edge in proposed if Cue.NEGATES in edge.reading.cues and edge.first), default=len(tokens))
    free = [t.text for at, t in enumerate(tokens[:end]) if at not in claimed and t.text.isalpha() and _tells(t, scene)]
    words = [word for text in free if (word := stock.words.one(stock.language.term_of(text))).heading]
    nouns = [word.head for word in words if stock.is_noun(word.meant) and word.head]
    if scene.in_play == stock.layout.all and not nouns:
        nouns = [word.heading for word in words]
    return scene._replace(in_play=narrowed(nouns[-1], [scene.in_play]) if nouns else scene.in_play)


def _tells(token: Token, scene: Scene) -> bool:
    """Whether it is a word that could only be about a product."""
    language, word = scene.stock.language, "".join(scene.stock.terms.in_order(token.text))
    is_talk = word in language.stop_words or word in language.filler_words or token.text in language.filler_words
    return token.is_word and not is_talk


class _Lattice:
    """Weighs readings against the products in play, and adds those that only the catalog can propose."""

    def __init__(self, message: Message, proposed: Sequence[Edge], scene: Scene) -> None:
        self._claimed = {place for edge in proposed for place in range(edge.first, edge.stop)}
        self._message, self._tokens, self._scene, self._stock = message, message.tokens, scene, scene.stock
        self._terms = [self._stock.terms.in_order(token.text) for token in message.tokens]
        self._telling = [_tells(token, scene) for token in message.tokens]

    def weighed(self, edge: Edge) -> Edge:
        reading, wish = edge.reading, edge.reading.wish
        if reading.act is Act.FOREIGN and not any(map(self._stock.speller.is_listed, self._terms[edge.first])):
            return edge._replace(likelihood=1.0)  # and no slip for a word of the shop's
        if wish is None:
            return edge._replace(likelihood=0.0) if reading.act and self._names_a_product(edge) else edge
        if wish.kind == CODE:  # which is shown as it was typed
            start = self._message.text.index(wish.value, reading.start)
            reading = reading._replace(wish=wish._replace(value=self._message.typed(start, start + len(wish.value))))
        support = KINDS[wish.kind].support(wish, self._scene) if reading.floor < 1 else 0.0
        return Edge(edge.first, edge.stop, reading.chance * (reading.floor + support), reading)

    def _names_a_product(self, edge: Edge) -> bool:
        """A "gift card" is the shop's business, and "lighter" a change of mind, unless the shop sells such things."""
        stock, terms = self._stock, [term for terms in self._terms[edge.first : edge.stop] for term in terms]
        following = [term for terms in self._terms[edge.stop : edge.stop + 1] for term in terms]
        if edge.reading.act in COURTESIES and any(self._telling[edge.stop : edge.stop + 1]):  # "hello kitty"
            return bool(stock.words.in_a_row([*terms, *following]))
        if not (terms and all(self._telling[edge.first : edge.stop]) and stock.is_noun(terms[-1])):
            return False
        return self._scene.wider_share(stock.words.in_a_row(terms) & stock.having(Field.LEAD, terms[-1])) > SOLD_SHARE

    def catalog_edges(self) -> Iterator[Edge]:
        for first, token in enumerate(self._tokens):
            if not token.is_word:
                yield self._edge(first, first + 1, MARK, 1.0, cues=(MARKS.get(token.text, Cue.STOP),))
                continue
            yield from self._one_word(first)
            for stop in range(first + 1, min(first + LONGEST_PHRASE, len(self._tokens)) + 1):
                if not self._tokens[stop - 1].is_word:
                    break
                yield from self._brand(first, stop)
                yield from self._phrase(first, stop) if stop > first + 1 else ()

    def _one_word(self, place: int) -> Iterator[Edge]:
        """Filler is taken for a product's word only where headings have it, and beside another such word."""
        stock, term = self._stock, "".join(self._terms[place])
        if term in stock.language.stop_words or not term:
            yield self._edge(place, place + 1, "stop word", STOP_WORD if len(term) > 1 else LETTER)
            return
        if not self._telling[place]:
            yield self._edge(place, place + 1, "filler", FILLER)
            if not any(self._telling[max(place - 1, 0) : place + 2]) and term not in stock.title_nouns:
                return
        word = stock.words.one(term)
        in_headings = word.heading if self._telling[place] else without(word.heading, stock.having(Field.OPTION, term))
        chance = self._from_headings(in_headings, word.meant)
        chance += UNLISTED * self._telling[place]
        if self._telling[place] and not stock.language.colors.name(term):  # further down, a colour is still a colour
            chance += FROM_DESCRIPTION * self._scene.wider_share(word.anywhere)
            chance += FROM_HEADING * self._scene.wider_share(word.label)
        yield self._edge(place, place + 1, PLAIN, chance, self._plain(place, place + 1))
        if word.meant != term and word.exactly and stock.language.colors.name(word.meant):
            yield self._edge(place, place + 1, "misspelt colour", 2 * chance, Wish(COLOR, word.meant))

    def _phrase(self, first: int, stop: int) -> Iterator[Edge]:
        """Words that stand together in titles, or that have one sense together."""
        stock, terms = self._stock, [term for terms in self._terms[first:stop] for term in terms]
        if len(terms) < 2:
            return
        stop_words = stock.language.stop_words
        may_end = terms[-1] not in stop_words or len(terms[-1]) == 1 or stock.is_noun(terms[-1])
        has_a_link = any(term in stop_words and len(term) > 1 for term in terms[1:-1])
        may_start = terms[0] not in stop_words and not has_a_link
        is_whole = may_start and may_end
        is_a_name = is_whole and self._is_contested(first, stop) or self._is_all_small_words(first, stop)
        holders = stock.words.in_a_row(terms) if is_a_name else 0
        compounds, synonyms = stock.words.together(terms)
        for other in [*(compounds if may_start else ()), *synonyms]:
            holders |= stock.words.one(other).exactly
        if holders:
            chance = self._from_headings(holders, terms[-1]) * GOES_ON ** (len(terms) - 1)
            chance += SET_PHRASE * bool(synonyms)
            yield self._edge(first, stop, PLAIN, chance, self._plain(first, stop))

    def _is_all_small_words(self, first: int, stop: int) -> bool:
        """As "last of us" is, which would be lost unless a title claimed it."""
        stop_words = self._stock.language.stop_words
        has_filler = any(term not in stop_words for terms in self._terms[first:stop] for term in terms)
        return stop - first > 2 and has_filler and not any(self._telling[first:stop])

    def _is_contested(self, first: int, stop: int) -> bool:
        """Words that could only be plain words are that in any case, together or apart."""
        return not all(self._telling[first:stop]) or not self._claimed.isdisjoint(range(first, stop))

    def _brand(self, first: int, stop: int) -> Iterator[Edge]:
        stop_words = self._stock.language.stop_words
        terms = [term for terms in self._terms[first:stop] for term in terms]
        name = self._stock.brands.get(tuple(term for term in terms if term not in stop_words))
        if name and terms[-1] not in stop_words and (terms[0] not in stop_words or name.lower().startswith(terms[0])):
            share = self._scene.wider_share(self._stock.with_label(BRAND, name))
            is_also_a_word = stop == first + 1 and (self._stock.is_noun(terms[0]) or not self._telling[first])
            yield self._edge(
                first, stop, "brand", (FROM_DESCRIPTION if is_also_a_word else FROM_BRAND) * share, Wish(BRAND, name)
            )

    def _from_headings(self, holders: Variants, last_term: str) -> float:
        return (FROM_HEADING + FROM_NOUN * self._stock.is_noun(last_term)) * self._scene.wider_share(holders)

    def _plain(self, first: int, stop: int) -> Wish:
        return Wish(WORDS, " ".join(token.text for token in self._tokens[first:stop]))

    def _edge(
        self, first: int, stop: int, rule: str, chance: float, wish: Wish | None = None, cues: tuple[Cue, ...] = ()
    ) -> Edge:
        span = self._tokens[first].start, self._tokens[stop - 1].end
        return Edge(first, stop, chance, Reading(*span, rule, chance, wish, cues))


def _likeliest_path(edges: Sequence[Edge], length: int) -> list[Edge]:
    """Of equally likely edges, the one proposed first."""
    best: dict[int, tuple[float, Edge | None]] = {0: (0.0, None)}
    for edge in sorted(edges, key=lambda edge: edge.stop):
        score = best[edge.first][0] + math.log(edge.likelihood)
        if edge.stop not in best or score > best[edge.stop][0]:
            best[edge.stop] = score, edge
    path = []
    while last := best[length][1]:
        path.append(last)
        length = last.first
    return path[::-1]


def _doubts(path: Sequence[Edge], edges: Sequence[Edge]) -> Iterator[tuple[Wish, ...]]:
    """Where the same words set a bound on one thing or another, and the catalog hardly prefers either."""
    for chosen in path:
        wish = chosen.reading.wish
        if wish is None or (wish.low, wish.high) == (None, None):
            continue
        rivals = [edge for edge in edges if edge[:2] == chosen[:2] and edge.likelihood > CLOSE_CALL * chosen.likelihood]
        for rival in sorted(rivals, key=lambda edge: -edge.likelihood):
            other = rival.reading.wish
            if other and other.kind != wish.kind and (other.low, other.high) != (None, None):
                yield wish, other
