"""Which products would have made an unscripted customer say this? `infer_unscripted` has the steps."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from heapq import nlargest
from typing import NamedTuple

from ...belief import Belief, Factor, multiplied
from ...catalog_index.cards import Card
from ...catalog_index.index import CatalogIndex
from ...settings import Settings
from ...user_model import ASIDE, HAS_NO_MORE, TELLS, Mind, OffScriptCustomer, Outcome, openings, replies
from ..traces import Trace, factors_of, trace_of
from ..turns import Turn
from .categories import CategoryEvidence
from .evidence import MessageEvidence, evidence_of
from .messages import KnownConstraints, divided
from .reader import MessageReader
from .shortlist import shortlist_of
from .wishes import WishModels

WORDS_FACTOR = "words"
NOBODY = -1  # stands for every product that has none of the words heard
BLANK_CARD = ("\0a", "\0b", "\0c", "\0d")  # and for its card: four constraints that nothing matches


def infer_unscripted(reader: MessageReader, turns: Sequence[Turn]) -> UnscriptedInference:
    index, settings = reader.index, reader.settings
    messages, category = reader.read(turns)
    models = WishModels(category.scored, index, settings)

    # A rough pass takes each clause as one wish, and finds the products worth a closer look.
    clauses = [wish for message in messages for wish in divided(message.clauses, KnownConstraints()).wishes]
    shortlist = shortlist_of(map(models.of, clauses), category, turns, index, settings)

    # Their cards show where a message quotes a constraint, so its wishes can now be told apart.
    cards = {product: index.card(product) for product in shortlist}
    constraints = KnownConstraints(cards.values())
    evidence = [evidence_of(message, constraints, models, settings) for message in messages]

    # Each is followed through the dialogue, which also weighs which constraint was due and whether each list counted.
    dialogue = UnscriptedDialogue(turns, evidence, dict(settings.override_chances), settings.aside_chance)
    traces = {product: dialogue.trace(product, card) for product, card in cards.items()}
    return UnscriptedInference(index, settings, dialogue, category, traces)


class UnscriptedDialogue(NamedTuple):
    """The turns, with the evidence of each. The customer keeps the script's logic, but not its words or its timing."""

    turns: Sequence[Turn]
    evidence: Sequence[MessageEvidence]
    override_chances: dict[int, float]
    aside_chance: float

    def trace(self, product: int, card: Card) -> Trace:
        unpredicted = [message.unpredicted(product) for message in self.evidence]

        def explain(place: int, mind: Mind | None) -> list[Outcome]:
            outcomes = openings(card) if mind is None else self._replies(place, mind)
            likelihood = self.evidence[place].likelihood
            return [(chance * likelihood(said, unpredicted[place]), said, after) for chance, said, after in outcomes]

        return trace_of(product, self.turns, explain)

    def spent_questions(self) -> set[str]:
        """Those whose answer held no wish, and is best read as "nothing more"."""
        spent = set()
        for place, answer in enumerate(self.evidence[1:]):
            ask, acts = self.turns[place].ask, answer.acts
            has_no_more = not answer.is_telling and acts[HAS_NO_MORE] >= max(acts.values())
            may_be_a_shrug = place == 0 and acts[HAS_NO_MORE] <= acts[TELLS]  # only a first question gets one
            if ask and has_no_more and not may_be_a_shrug:
                spent.add(ask)
        return spent

    def _replies(self, place: int, mind: Mind) -> list[Outcome]:
        outcomes = replies(mind, self.turns[place - 1].ask, self.turns[place].number, self.override_chances)
        if self.evidence[place].is_telling:
            return outcomes
        return [*outcomes, (self.aside_chance, (ASIDE, ()), mind)]


class UnscriptedInference(NamedTuple):
    """What `infer_unscripted` found."""

    catalog: CatalogIndex
    settings: Settings
    dialogue: UnscriptedDialogue
    category: CategoryEvidence
    traces: dict[int, Trace]  # of the shortlist

    def candidates(self, count: int) -> dict[int, Trace]:
        traces = {
            product: trace._replace(likelihood=trace.likelihood * self._category_fit(product))
            for product, trace in self.traces.items()
            if trace.likelihood
        }
        best = nlargest(count, traces, lambda product: self.catalog.priors[product] * traces[product].likelihood)
        return {product: traces[product] for product in best}

    def customer(self) -> OffScriptCustomer:
        return OffScriptCustomer(self.dialogue.spent_questions(), self.dialogue.override_chances)

    def belief(self) -> Belief:
        """The whole posterior. Off the shortlist a product is judged on its words, as if its card told nothing."""
        turns = self.dialogue.turns
        nobody = self.dialogue.trace(NOBODY, BLANK_CARD)
        factors = factors_of(turns, self.traces, [WORDS_FACTOR] * len(turns))
        places = [place for place, factor in enumerate(factors) if factor.kind == WORDS_FACTOR]
        for place, message, unmatched in zip(places, self.dialogue.evidence, nobody.said, strict=True):
            on_words = multiplied(wish.advantages() for wish in message.wishes)
            followed = {product: value / unmatched for product, value in factors[place].values.items()}
            factors[place] = factors[place]._replace(values=on_words | followed, rest=1.0)
        named = {product for factor in factors for product in factor.values}
        return self.catalog.belief([self._category_factor(named), *factors])

    def _category_factor(self, named: Iterable[int]) -> Factor:
        """For the products that other factors name, and for every shelf that holds any probability to speak of."""
        weights = {shelf: shelf.mass * fit for shelf, fit in self.category.fits.items()}
        faint = max(weights.values(), default=0.0) * self.settings.negligible_share
        fits: dict[int, float] = {}
        for shelf, weight in weights.items():
            if weight >= faint:
                fits |= dict.fromkeys(range(shelf.start, shelf.stop), self.category.fit(shelf))
        fits |= {product: self._category_fit(product) for product in named if product not in fits}
        name = self.category.plausible[0].name if self.category.fits else "none named"
        return Factor("category", name, fits, 1.0, self.dialogue.turns[0].number)

    def _category_fit(self, product: int) -> float:
        return self.category.fit(self.catalog.shelf_of(product))
