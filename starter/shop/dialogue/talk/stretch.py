"""A stretch of a message, such as a clause, and what can be asked of its readings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ....language.acts import HAVE, Act
from ....language.readings import Cue, Reading
from ....language.wish import PRICE, Wish
from .situation import Situation

REVISING = (Cue.RESTARTS, Cue.REJECTS, Cue.CHEAPER, Cue.DEARER, Cue.RETRACTS, Cue.SHRUGS, Cue.HABIT, Cue.CEASES)


class Stretch:
    def __init__(self, readings: Iterable[Reading], situation: Situation) -> None:
        self.readings, self.situation = list(readings), situation

    def __iter__(self) -> Iterator[Reading]:
        return iter(self.readings)

    def __len__(self) -> int:
        return len(self.readings)

    def clauses(self) -> list[Stretch]:
        """Split after punctuation or "but", and where a question opens."""
        clauses: list[list[Reading]] = [[]]
        for reading in self:
            opens = reading.act is Act.ASKS and Cue.FOLLOWS not in reading.cues
            if opens and any(earlier.act or earlier.wish for earlier in clauses[-1]):
                clauses.append([])
            clauses[-1].append(reading)
            if Cue.PAUSE in reading.cues or Cue.STOP in reading.cues:
                clauses.append([])
        return [self._of(clause) for clause in clauses if clause]

    def before(self, reading: Reading) -> Stretch:
        return self._of(other for other in self if other.start < reading.start)

    def after(self, reading: Reading) -> Stretch:
        return self._of(other for other in self if other.start > reading.start)

    def apart_from(self, readings: Iterable[Reading]) -> Stretch:
        others = set(readings)
        return self._of(reading for reading in self if reading not in others)

    def doing(self, *acts: Act) -> list[Reading]:
        return [reading for reading in self if reading.act in acts]

    def cued(self, *cues: Cue) -> bool:
        return any(cue in cues for reading in self for cue in reading.cues)

    @property
    def wishes(self) -> list[Wish]:
        """Each with its words as they were typed."""
        typed = self.situation.message.typed
        return [reading.wish._replace(words=typed(reading.start, reading.end)) for reading in self if reading.wish]

    @property
    def new_kinds(self) -> set[str]:
        """The kinds of those wishes that are not in force already."""
        return {reading.wish.kind for reading in self if reading.wish and self.situation.is_new(reading)}

    @property
    def nouns(self) -> list[Reading]:
        return list(filter(self.situation.is_a_noun, self))

    @property
    def opener(self) -> str | None:
        """How its first question opens, such as WHETHER. None if no question does."""
        return next((reading.detail for reading in self.doing(Act.ASKS)), None)

    def ends_in_a_question_mark(self) -> bool:
        return any(self.situation.text_of(reading) == "?" for reading in self.readings[-1:])

    def is_a_question(self) -> bool:
        return self.opener is not None or self.ends_in_a_question_mark()

    def is_definite(self) -> bool:
        """Whether it has a word such as "the"."""
        return any(self.situation.text_of(reading) in self.situation.stock.language.definite_words for reading in self)

    def starts_with_a_new_wish(self) -> bool:
        return any(map(self.situation.is_new, self.readings[:1]))

    def asks_for_something(self, in_descriptions: bool = False) -> bool:
        """Whether it surely revises the wishes. `in_descriptions` counts any word that a product in play has."""
        return self.cued(*REVISING) or any(self.situation.is_telling(reading, in_descriptions) for reading in self)

    def is_a_request(self, in_descriptions: bool = False) -> bool:
        """The same, or else whether it asks for a thing that the shop has never heard of."""
        is_introduced = (self._introduces() or self.cued(Cue.NEGATES)) and bool(self.new_kinds)
        return is_introduced or self.asks_for_something(in_descriptions)

    def is_a_story(self) -> bool:
        """Whether it tells of the shopper or of something done, and neither asks for a thing nor sets a budget."""
        words = {word for reading in self for word in self.situation.text_of(reading).split()}
        if words.isdisjoint(self.situation.stock.language.personal_words):
            return False
        has_a_budget = any(wish.kind == PRICE for wish in self.wishes)
        return not (has_a_budget or self._introduces() or self.cued(Cue.RESTARTS, Cue.HABIT, Cue.CORRECTS))

    def names_another_thing(self) -> bool:
        """A noun that the product in mind mentions may only be a part of it, as a battery is of a light."""
        situation, stock = self.situation, self.situation.stock
        nouns = [stock.words.one(situation.terms_of(noun)[-1]) for noun in self.nouns if situation.is_new(noun)]
        itself = stock.layout.of_products(situation.focus) if nouns and situation.has_one_in_mind else 0
        return any(not noun.anywhere & itself for noun in nouns)

    def _introduces(self) -> bool:
        """As "I need" does. So do "do you sell the" and "I want to buy", where they point at no product."""
        return self.cued(Cue.INTRODUCES) or self.opener == HAVE or bool(self.doing(Act.TAKES))

    def _of(self, readings: Iterable[Reading]) -> Stretch:
        return Stretch(readings, self.situation)
