"""Denials, found in a clause by the rules that a shop uses. A cue such as "without" denies the thing that follows."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence

from ...catalog_index.lexicon import Word
from ...language.english.rules.negation import FACET_WORDS, NEGATION_RULES
from ...language.readings import Cue, Reading, proposals
from ...language.words import word_set
from ...user_model import ATTRIBUTES
from .limits import Limit
from .places import places_after, places_between, rest_of_phrase

LONGEST_THING = 3  # words, as in "no long puffed sleeves"
NEGATIVE_CUES = frozenset({Cue.NEGATES, Cue.DISMISSES})
RIVAL_CUES = frozenset({Cue.RETRACTS, Cue.SHRUGS, Cue.OWNS})  # "don't mind leather" denies nothing
ALTERNATIVES = word_set("or nor")
ATTACHING = word_set("with in made of")  # "I don't want a belt with leather" still asks for a belt
PASSED_OVER = ATTACHING | word_set("""
    a an the any too very really real genuine it them to be from on for into fan keen looking after interested
""")


class Exclusions:
    """Those of one clause. `text` is folded, and `kinds` holds the terms that end a category's name."""

    def __init__(self, text: str, words: Sequence[Word], kinds: Container[str]) -> None:
        self._text, self._words, self._kinds = text, words, kinds
        readings = [reading for rule in NEGATION_RULES for reading in proposals(rule, text)]
        self._readings = sorted(readings, key=lambda reading: (reading.start, -reading.end))
        self._negating = [reading for reading in readings if Cue.NEGATES in reading.cues]
        self._cue_starts = {self._places_of(reading).start for reading in self._negating}

    def __iter__(self) -> Iterator[Limit]:
        # A negative that denies nothing turns round the next one of its phrase: "I can't do without leather".
        turned_round = range(0)
        for reading in filter(self._stands, self._readings):
            cue, found = self._places_of(reading), []
            if reading.wish:  # "leather-free" and "non-leather" hold their own thing
                things = [place for place in cue if self._words[place].text == reading.wish.value]
                found = [Limit(cue, (self._words[place],)) for place in things if self._can_be_denied(place)]
            elif Cue.NEGATES in reading.cues and cue.start not in turned_round:
                found = list(self._things_after(cue, rest_of_phrase(self._text, reading.end)))
            if not found and NEGATIVE_CUES.intersection(reading.cues):
                turned_round = rest_of_phrase(self._text, reading.end)
            yield from found

    def _stands(self, reading: Reading) -> bool:
        """Not if it is part of a longer cue, as "don't" is of "don't want". But "not looking for" does deny."""
        rivals = [other for other in self._readings if RIVAL_CUES.intersection(other.cues)]
        rivals = [
            other for other in rivals if Cue.SHRUGS in other.cues or not self._text.startswith("not ", other.start)
        ]
        longer = rivals + [other for other in self._negating if other is not reading]
        is_within = any(other.start <= reading.start and reading.end <= other.end for other in longer)
        return not is_within and not self._text.endswith("why ", 0, reading.start)

    def _things_after(self, cue: range, phrase: range) -> Iterator[Limit]:
        """The first thing, and each further one of a list: "no leather, suede or brass"."""
        words, listed = self._words, places_after(self._text, ",/")
        place = phrase.start
        while True:
            while place in phrase and self._is_passed_over(place, phrase):
                place += 1
            thing = self._thing_at(place, phrase, listed)
            if not thing:
                return
            yield Limit(range(cue.start, thing.stop), tuple([words[place] for place in thing]))
            place = thing.stop
            if place in phrase and words[place].text in ALTERNATIVES:
                place += 1
            elif place not in listed:
                return

    def _thing_at(self, start: int, phrase: range, listed: Container[int]) -> range:
        """A run of telling words. In "no-nonsense" and "not too dark" it is just the one."""
        is_one_word = start in places_after(self._text, "-") or self._words[start - 1].text in ("too", "very")
        stop = start
        while stop in phrase[: start - phrase.start + (1 if is_one_word else LONGEST_THING)]:
            if not self._can_be_denied(stop) or (stop > start and stop in listed):
                break
            stop += 1
        ends_in_a_kind = stop - start > 1 and self._words[stop - 1].term in self._kinds
        return range(start, stop - ends_in_a_kind)  # "no leather belts" still asks for belts

    def _is_passed_over(self, place: int, phrase: range) -> bool:
        word = self._words[place]
        is_attached_to = place + 1 in phrase and self._words[place + 1].text in ATTACHING
        return word.text in PASSED_OVER or (word.term in self._kinds and is_attached_to)

    def _can_be_denied(self, place: int) -> bool:
        """Not the name of a question: "no colour" has no preference, and "nothing on features" has no more."""
        word = self._words[place]
        names_a_question = word.term in FACET_WORDS or word.term in ATTRIBUTES
        return word.is_telling and not names_a_question and place not in self._cue_starts

    def _places_of(self, reading: Reading) -> range:
        return places_between(self._text, reading.start, reading.end)
