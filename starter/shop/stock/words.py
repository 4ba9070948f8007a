"""Which variants have a word or a phrase, in any of its senses, and how prominently."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...bit_sets import without
from .bits import Layout, Variants
from .fields import Field
from .senses import Sense, Senses, Speller
from .terms import pair_keys

LONGEST_PHRASE = 3
SETS_IN_A_WORD = 8
LONGEST_ENDING = 40  # letters of a compound that may be a word of their own


class Word(NamedTuple):
    """The holders of one word of a request. Those that deny it, as "no wool" does, are not among them."""

    terms: frozenset[str]  # of all its senses
    meant: str  # the term that it most likely is, or nothing
    rarity: float  # log(products / holders)
    anywhere: Variants
    exactly: Variants  # anywhere, and not through a synonym or another form
    named: Variants  # exactly, in the title or an option
    title: Variants  # in the title or an option
    type: Variants
    label: Variants  # in the brand, an option, a tag or an attribute
    head: Variants  # as the noun that says what the product is

    @property
    def heading(self) -> Variants:
        return self.title | self.type


class Words:
    def __init__(self, having: Callable[[Field, str], Variants], speller: Speller, layout: Layout, sets: int) -> None:
        """It may keep about as many as `sets` sets."""
        self._having, self._speller, self._layout = having, speller, layout
        self._word = lru_cache(sets // SETS_IN_A_WORD + 1)(self._fresh_word)

    def one(self, term: str) -> Word:
        return self._word(term, (), (), False)

    def each(self, terms: Sequence[str], denied: Iterable[str] = ()) -> list[Word]:
        """With the senses that a word shares with its neighbours: "seat post" is `seatpost`, "polo neck" `turtleneck`.

        A request that itself denies a term, as "faux leather" does, is met by listings that deny it.
        """
        joined: list[list[str]] = [[] for _ in terms]
        synonyms: list[list[str]] = [[] for _ in terms]
        for start in range(len(terms) - 1):
            for stop in range(start + 2, min(start + LONGEST_PHRASE, len(terms)) + 1):
                compound, others = self.together(terms[start:stop])
                for place in range(start, stop):
                    joined[place] += compound
                    synonyms[place] += others
        senses = zip(terms, map(tuple, joined), map(tuple, synonyms), strict=True)
        return [self._word(term, compounds, others, term in denied) for term, compounds, others in senses]

    def together(self, terms: Sequence[str]) -> tuple[list[str], list[str]]:
        """What several words stand for as one: the compound that they make, and their synonyms. Each may be empty."""
        compound = "".join(terms)
        is_listed = len(terms) == 2 and self._speller.is_listed(compound) and not compound.isdigit()
        synonyms = filter(self._speller.is_listed, self._speller.synonyms.get(" ".join(terms), ()))
        return [compound] * is_listed, list(synonyms)

    def in_a_row(self, terms: Sequence[str]) -> Variants:
        """Those with these very terms side by side in the title, type or brand."""
        found = self._layout.all
        for key in pair_keys(terms):
            found = found and found & self._having(Field.PAIR, key)
        for term in terms:
            found = found and found & self._in([(term,)], Field.TITLE, Field.TYPE, Field.BRAND)
        return found

    def _fresh_word(self, term: str, compounds: Sequence[str], synonyms: Sequence[str], is_denied: bool) -> Word:
        own = self._speller.senses(term)
        meant = [sense for sense in own.meant if len(sense) == 1 or self._is_a_split(sense)]
        meant += [(compound,) for compound in compounds]
        return self.holders(Senses(meant, own.forms, [*own.synonyms, *((other,) for other in synonyms)]), is_denied)

    def holders(self, senses: Senses, is_denied: bool = False) -> Word:
        meant, related = senses.meant, senses.forms + senses.synonyms
        denying = 0 if is_denied else self._in(meant or related, Field.DENIED)

        def having(wanted: Sequence[Sense], *fields: Field) -> Variants:
            return without(self._in(wanted, *fields), denying)

        exactly, named = having(meant, Field.ANYWHERE, Field.OPTION), having(meant, Field.TITLE, Field.OPTION)
        anywhere = exactly | without(having(related, Field.ANYWHERE, Field.OPTION), self._in(related, Field.DENIED))
        every = meant + related
        # A phone case is no phone, though its type is "Mobile".
        only_shelved = without(named, self._in(senses.synonyms, Field.TITLE))
        head = self._heads(meant or senses.forms) | without(self._heads(senses.synonyms), only_shelved)
        return Word(
            terms=frozenset(term for sense in every for phrase in sense for term in phrase.split()),
            meant=next((sense[-1] for sense in every), ""),
            rarity=self._rarity(exactly or anywhere),
            anywhere=anywhere,
            exactly=exactly,
            named=named,
            title=named | self._in(related, Field.TITLE, Field.OPTION) & anywhere,
            type=having(every, Field.TYPE),
            label=having(every, Field.BRAND, Field.OPTION, Field.LABEL),
            head=head & anywhere,
        )

    def also_naming(self, word: Word, variants: Variants) -> Word:
        """The word, as if these variants too had it in their titles."""
        widened = {name: getattr(word, name) | variants for name in ("anywhere", "exactly", "named", "title")}
        return word._replace(rarity=self._rarity(widened["exactly"]), **widened)

    def _rarity(self, holders: Variants) -> float:
        return math.log(len(self._layout.starts) / (self._layout.count(holders) + 0.5))

    def _is_a_split(self, parts: Sense) -> bool:
        """Two short words may make up a longer one by chance, so those must stand together somewhere."""
        return bool(self.in_a_row(parts) or min(map(len, parts)) > 3 and self._in([parts], Field.TITLE))

    def _heads(self, senses: Sequence[Sense]) -> Variants:
        """A phrase or compound is the head where its last word is: `tshirt` in "Crew T-Shirt"."""
        found = 0
        for sense in senses:
            last = sense[-1].rpartition(" ")[2]
            cuts = range(max(len(last) - LONGEST_ENDING, 1), len(last) - 2)
            endings = [last] if self._having(Field.HEAD, last) else [last[cut:] for cut in cuts]
            heads = self._in([(ending,) for ending in endings], Field.HEAD)
            found |= heads and heads & self._in([sense], Field.TITLE, Field.TYPE)
        return found

    def _in(self, senses: Iterable[Sense], *fields: Field) -> Variants:
        """Those that have every term of any sense, in any of the fields."""
        found = 0
        for first, *others in senses:
            for field in fields:
                variants = self._having(field, first)
                for term in others:
                    variants &= self._having(field, term)
                if variants:
                    found = found | variants if found else variants
        return found
