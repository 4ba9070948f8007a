"""How likely one free message is, given the product and what the script would have had the customer do and tell."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ...catalog_index.cards import CARD_LENGTH, Card
from ...settings import Settings
from ...user_model import Utterance
from .messages import KnownConstraints, ParsedMessage, Words, act_likelihoods, divided
from .passages import ProductText, passage_of, terms_in_order
from .places import Places
from .wishes import WishModel

UNKNOWN = "\0"  # starts a constraint whose words are not known
STRAY_RATIO = 0.2  # how often one whose card is made of passages strays from it, next to the other customer

WishModels = Callable[[Words], WishModel]


def unknown_card(product: int) -> Card:
    """Stands for a card of passages from anywhere in the listing. It is unlike any other product's."""
    return tuple([f"{UNKNOWN}{product} {place}" for place in range(CARD_LENGTH)])


class Interpretation(NamedTuple):
    """A message with some of its words set aside: its wishes, and how well each act fits the words around them."""

    wishes: list[WishModel]
    mistaken: list[float]  # each one's likelihood as a mistake
    acts: dict[str, float]
    is_telling: bool
    predictions: dict[Card, list[float]]  # filled by `predicted_by`, since many products share constraints

    def predicted_by(self, told: Card) -> list[float]:
        """The part of each wish's likelihood that comes from the constraints due."""
        if told not in self.predictions:
            constraints = [terms_in_order(constraint) for constraint in told]
            vocabulary = frozenset().union(*[passage_of(constraint).vocabulary for constraint in told])
            self.predictions[told] = [wish.predicted(constraints, vocabulary) for wish in self.wishes]
        return self.predictions[told]


class Account(NamedTuple):
    """An interpretation, as it bears on one product.

    Each run of words is filler or a wish. So it has the likelihood 1 plus its likelihood as a wish, and these multiply.
    """

    chance: float  # of the interpretation, and of the limits that it hears
    interpretation: Interpretation
    runs: list[float]  # the likelihood of each, but for the constraints due
    as_passages: float  # the likelihood of them all, if the customer's card is made of passages

    def of_words(self, told: Card) -> float:
        if not told:
            return math.prod(self.runs)
        if told[0].startswith(UNKNOWN):
            return self.as_passages
        predicted = self.interpretation.predicted_by(told)
        return math.prod([run + due for run, due in zip(self.runs, predicted, strict=True)])


class MessageEvidence:
    """Which words are wishes depends on the product: its shelf takes some as its name, and it may quote a limit."""

    def __init__(
        self, message: ParsedMessage, name: Places, known: KnownConstraints, models: WishModels, settings: Settings
    ) -> None:
        """`name` holds the words that name the likeliest shelf."""
        self._message, self._name, self._known, self._models, self._settings = message, name, known, models, settings
        quotations = known.spans_in(message.words) if message.limits else []
        self.limits = [limit for limit in message.limits if not any(map(limit.is_part_of, quotations))]
        self._interpretations: dict[Places, Interpretation] = {}
        self.usual = self._interpretation(name.union(*(limit.places for limit in self.limits)))
        self._unmatched = [1 + mistaken for mistaken in self.usual.mistaken]
        self._scale = math.prod(self._unmatched)

    def accounts_of(self, product: ProductText | None, namings: Mapping[Places, float]) -> list[Account]:
        """One for each way of naming a category. No product stands for one with none of the words."""
        if product is None:
            return [Account(1.0, self.usual, self._unmatched, 1.0)]
        limits = [limit for limit in self.limits if not limit.is_quoted_from(product)]
        kept = math.prod([limit.chance(product) for limit in limits])
        accounts = []
        for name, chance in namings.items():
            interpretation = self._interpretation(name.union(*[limit.places for limit in limits]))
            runs, as_passages = [], 1.0
            for wish, mistaken in zip(interpretation.wishes, interpretation.mistaken, strict=True):
                anywhere, as_passage = wish.in_listing(product)
                runs.append(1 + anywhere + mistaken)
                as_passages *= 1 + as_passage + STRAY_RATIO * (anywhere + min(mistaken, wish.mistaken))
            accounts.append(Account(chance * kept, interpretation, runs, as_passages))
        return accounts

    def likelihood(self, utterance: Utterance, accounts: list[Account]) -> float:
        """P(the message | the utterance, the product), relative to a product with none of its words."""
        act, told = utterance
        total = 0.0
        for account in accounts:
            some_wish = account.of_words(told) - 1  # what is left once "every run is filler" is taken away
            if told:
                words = some_wish + self._settings.unheard_wish_chance
            else:
                words = self._settings.unprompted_wish_chance * some_wish + 1
            total += account.chance * account.interpretation.acts[act] * words
        return total / self._scale

    def _interpretation(self, aside: Places) -> Interpretation:
        if aside not in self._interpretations:
            runs, unquoted = divided(self._message, aside, self._known)
            wishes = list(map(self._models, runs))
            # Every neighbour has the words of the likeliest shelf's name, but that does not make them a mistake.
            name = {self._message.words[place] for place in self._name - aside}
            mistaken = [self._mistaken(tuple([word for word in run if word not in name])) for run in runs]
            acts = act_likelihoods(self._message.act, unquoted, self._settings)
            is_telling = any(wish.is_telling or wish.terms in self._known for wish in wishes)
            self._interpretations[aside] = Interpretation(wishes, mistaken, acts, is_telling, {})
        return self._interpretations[aside]

    def _mistaken(self, words: Words) -> float:
        if not words:
            return 0.0
        wish = self._models(words)
        return wish.mistaken + wish.mistaken_verbatim * (wish.terms in self._known)
