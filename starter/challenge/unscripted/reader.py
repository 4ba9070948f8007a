"""Reading a dialogue of free text: its messages as words and limits, and the category that they name."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from ...bit_sets import Tally
from ...catalog_index.index import CatalogIndex, Shelf
from ...catalog_index.lexicon import Lexicon
from ...settings import Settings
from ...user_model import OVERRIDES
from ..sentences import sentences_fitting, shelves_opened
from ..turns import Turn
from .card_terms import CardTerms, shelf_cards
from .categories import CategoryEvidence, Naming
from .evidence import WishModels
from .messages import CUES, NO_CATEGORY, ParsedMessage, parse_message, with_limits_lifted
from .passages import ProductText
from .places import Places
from .points import having_sense, points_of
from .shelf_names import ShelfNames
from .wishes import WishModel

# Each turn reads the earlier ones again, so these are kept.
CACHED_MESSAGES = 256
CACHED_CATEGORIES = 8
CACHED_WISHES = 128
CACHED_SHELVES = 128
CACHED_TEXTS = 512
MOST_PRIOR_POINTS = 255
SCRIPTED_NAMING = Naming(1e20, frozenset())  # the script's own opening leaves no doubt that it names a category
FIRST_TURN_THRIFT = 4  # a first guess is among the likeliest products, so this many times fewer cards are read
LONGEST_CORRECTION = 5  # telling words; a longer message has a category's name only in passing


class ReadDialogue(NamedTuple):
    """A dialogue's messages and category, and the source of its wishes' models."""

    messages: list[ParsedMessage]
    naming_message: int | None  # the place of the one that names the category
    category: CategoryEvidence
    models: WishModels

    def name_in(self, place: int) -> Places:
        """The words of this message that name the likeliest shelf."""
        return self.category.likeliest_places if place == self.naming_message else frozenset()


class MessageReader:
    """Serves every session of an agent. Its tables fill on first use, so the script never pays for them."""

    def __init__(self, index: CatalogIndex, settings: Settings) -> None:
        self.index = index
        self.settings = settings
        self.text_of = lru_cache(CACHED_TEXTS)(partial(ProductText, index))
        self._shelf_cards = lru_cache(CACHED_SHELVES)(partial(shelf_cards, index))
        self._wish_model = lru_cache(CACHED_WISHES)(partial(WishModel, index, settings))
        self._lexicon = Lexicon(index, settings)
        self._parsed = lru_cache(CACHED_MESSAGES)(self._parse)
        self._namings = lru_cache(CACHED_CATEGORIES)(self._namings_in)
        self._category = lru_cache(CACHED_CATEGORIES)(self._category_in)

    @cached_property
    def prior_points(self) -> Tally:
        priors = self.index.priors
        least = min(priors) or max(priors) / 1e30
        points = {prior: min(max(points_of(prior / least), 0), MOST_PRIOR_POINTS) for prior in set(priors)}
        return Tally.of_scores(bytes(map(points.__getitem__, priors)))

    def read(self, turns: Sequence[Turn]) -> ReadDialogue:
        """The category is taken from the first message that names one."""
        opened = shelves_opened(self.index, turns[0].message)
        name = opened[-1].name if opened else NO_CATEGORY
        messages = with_limits_lifted([self._parsed(turn.message, name) for turn in turns])
        most_cards = self.settings.searched_products // (FIRST_TURN_THRIFT if len(turns) == 1 else 1)
        if opened and messages[0].act:
            return ReadDialogue(messages, None, *self._category(opened[-1], _correction_in(messages[1:]), most_cards))
        for place, message in enumerate(messages):
            if self._namings(message):
                correction = _correction_in(messages[place + 1 :])
                return ReadDialogue(messages, place, *self._category(message, correction, most_cards))
        return ReadDialogue(messages, None, *self._category(None, None, most_cards))

    def asides(self, turns: Sequence[Turn]) -> frozenset[int]:
        """After a scripted opening, the places of the messages that say nothing, and so leave the script standing."""
        unscripted = [place for place in range(1, len(turns)) if not sentences_fitting(turns[place].message)]
        shelves = shelves_opened(self.index, turns[0].message) if unscripted else []
        if not shelves:
            return frozenset()
        return frozenset(place for place in unscripted if self._says_nothing(turns[place].message, shelves))

    @cached_property
    def _names(self) -> ShelfNames:
        return ShelfNames(self.index, self.settings)

    def _parse(self, message: str, category: str) -> ParsedMessage:
        return parse_message(self._lexicon, self._names.kinds, message, category)

    def _namings_in(self, message: ParsedMessage | None) -> dict[Shelf, Naming]:
        """Nothing, unless some shelf's name explains its words better than chance does."""
        if message is None:
            return {}
        namings = self._names.namings(message.words, {place for limit in message.limits for place in limit.places})
        names_one = any(naming.fit * self.settings.unnamed_category_chance > 1 for naming in namings.values())
        return namings if names_one else {}

    def _category_in(
        self, source: Shelf | ParsedMessage | None, correction: ParsedMessage | None, most_cards: int
    ) -> tuple[CategoryEvidence, WishModels]:
        """From a message, or from the shelf that the script's opening names. Wishes are weighed within a category."""
        index, settings = self.index, self.settings
        if isinstance(source, Shelf):
            namings, misnamed = {source: SCRIPTED_NAMING}, settings.misread_sentence_chance**2
        else:
            namings, misnamed = self._namings(source), settings.misnamed_category_chance
        category = CategoryEvidence(namings, self._namings(correction), misnamed, index, settings)
        cards = CardTerms(list(category.plausible)[: settings.searched_shelves], most_cards, self._shelf_cards)
        return category, partial(self._wish_model, category, cards)

    def _says_nothing(self, text: str, shelves: Sequence[Shelf]) -> bool:
        """Whether it has no cue word, no limit, and no word that a listing of the category has."""
        message = self._parsed(text, NO_CATEGORY)
        if any(word.text in cues for word in message.words for cues in CUES.values()):
            return False
        products = sum(shelf.products for shelf in shelves)
        if any(products & breaking for limit in message.limits for breaking, _ in limit.chances):
            return False
        senses = (terms for word in message.words if word.is_telling for terms, _ in word.senses)
        return not any(products & having_sense(terms, self.index.having) for terms in senses)


def _correction_in(messages: Sequence[ParsedMessage]) -> ParsedMessage | None:
    """The last that could name another category: a short one, in free words, with a word such as "instead"."""
    for message in reversed(messages):
        is_short = sum(word.is_telling for word in message.words) <= LONGEST_CORRECTION
        if is_short and not message.act and any(word.text in CUES[OVERRIDES] for word in message.words):
            return message
    return None
