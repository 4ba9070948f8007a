"""Reading a dialogue of free text: its messages as words, and the category that they name."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial

from ...catalog_index.index import CatalogIndex
from ...catalog_index.lexicon import Lexicon
from ...settings import Settings
from ..sentences import sentences_fitting, shelves_opened
from ..turns import Turn
from .categories import Categories, CategoryEvidence
from .messages import CUES, NO_CATEGORY, ParsedMessage, parse_message
from .word_matches import ScoredProducts, word_matches

CACHED_MESSAGES = 256  # each turn reads the earlier ones again


class MessageReader:
    """Serves every session of an agent. Its tables fill on first use, so the script never pays for them."""

    def __init__(self, index: CatalogIndex, settings: Settings) -> None:
        self.index = index
        self.settings = settings
        self._lexicon = Lexicon(index, settings)
        self._categories = Categories(index, settings)
        self._parsed = lru_cache(CACHED_MESSAGES)(partial(parse_message, self._lexicon))

    def read(self, turns: Sequence[Turn]) -> tuple[list[ParsedMessage], CategoryEvidence]:
        """The messages, and the category as the first of them to name one gives it. That one loses the name's words."""
        categories, settings = self._categories, self.settings
        opened = shelves_opened(self.index, turns[0].message)
        messages = [self._parsed(turn.message, opened[-1].name if opened else NO_CATEGORY) for turn in turns]
        if opened and messages[0].act:  # a scripted opening is taken at its word
            return messages, categories.evidence({opened[-1]: 1 / settings.misread_sentence_chance**2})
        for place, (act, clauses) in enumerate(messages):
            fits = categories.fits(tuple(word for clause in clauses for word in clause))
            names_a_category = max(fits.values(), default=0) * settings.unnamed_category_chance > 1
            if names_a_category:
                category = categories.evidence(fits)
                named = max(category.plausible, key=category.fit)
                messages[place] = ParsedMessage(act, categories.without_name(clauses, named))
                return messages, category
        return messages, categories.evidence({})

    def asides(self, turns: Sequence[Turn]) -> frozenset[int]:
        """After a scripted opening, the places of the messages that say nothing, and so leave the script standing."""
        unscripted = [place for place in range(1, len(turns)) if not sentences_fitting(turns[place].message)]
        shelves = shelves_opened(self.index, turns[0].message) if unscripted else []
        if not shelves:
            return frozenset()
        whole = [(shelf.start, shelf.stop) for shelf in shelves]
        category = ScoredProducts(likeliest=whole, shelves=whole)
        return frozenset(place for place in unscripted if self._says_nothing(turns[place].message, category))

    def _says_nothing(self, message: str, category: ScoredProducts) -> bool:
        """Whether it has no cue word, and no word that a listing of the category has."""
        words = self._lexicon.read(message, self.settings.max_words)
        if any(word.text in cues for word in words for cues in CUES.values()):
            return False
        telling = [word for word in words if not word.is_filler]
        return not any(word_matches(word, category, self.index, self.settings).listing for word in telling)
