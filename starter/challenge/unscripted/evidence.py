"""How likely one free message is, given what the script would have had the customer do and tell."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ...catalog_index.cards import Card
from ...language.english.terms import indexed_terms
from ...settings import Settings
from ...user_model import Utterance
from .messages import KnownConstraints, ParsedMessage, act_likelihoods, constraint_terms, divided
from .wishes import WishModel, WishModels


class MessageEvidence:
    """A message's wishes, and how well each act fits the words around them."""

    def __init__(self, wishes: Sequence[WishModel], acts: dict[str, float], settings: Settings) -> None:
        self.wishes = wishes
        self.acts = acts
        self.is_telling = any(wish.is_telling for wish in wishes)
        self._settings = settings
        self._predicted: dict[Card, list[float]] = {}

    def unpredicted(self, product: int) -> list[float]:
        """The part of each wish's likelihood that depends on the product alone."""
        return [wish.unpredicted(product) for wish in self.wishes]

    def likelihood(self, utterance: Utterance, unpredicted: Sequence[float]) -> float:
        """P(the message | the utterance, the product), relative to a product with none of its words."""
        act, told = utterance
        no_wish = 1.0  # that every run of words is filler
        any_way = 1.0  # that each run is filler or a wish, whichever
        for wish, due, other in zip(self.wishes, self._predicted_by(told), unpredicted, strict=True):
            no_wish /= 1 + wish.mistaken
            any_way *= (1 + due + other) / (1 + wish.mistaken)
        some_wish = any_way - no_wish
        if told:
            words = some_wish + self._settings.unheard_wish_chance * no_wish
        else:
            words = self._settings.unprompted_wish_chance * some_wish + no_wish
        return self.acts[act] * words

    def _predicted_by(self, told: Card) -> list[float]:
        """The part of each wish's likelihood that comes from the constraints due. Many products share them."""
        if told not in self._predicted:
            constraints = [constraint_terms(constraint) for constraint in told]
            vocabulary = frozenset().union(*map(_vocabulary_of, told))
            self._predicted[told] = [wish.predicted(constraints, vocabulary) for wish in self.wishes]
        return self._predicted[told]


def evidence_of(
    message: ParsedMessage, constraints: KnownConstraints, models: WishModels, settings: Settings
) -> MessageEvidence:
    wishes, unquoted = divided(message.clauses, constraints)
    modelled = [models.of(wish, is_constraint=wish in constraints) for wish in wishes]
    return MessageEvidence(modelled, act_likelihoods(message.act, unquoted, settings), settings)


@lru_cache(maxsize=8192)
def _vocabulary_of(constraint: str) -> frozenset[str]:
    return frozenset(indexed_terms(constraint))
