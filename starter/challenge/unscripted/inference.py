"""Which products would have made an unscripted customer say this? `infer_unscripted` has the steps."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from heapq import nlargest
from typing import NamedTuple

from ...belief import Belief, Factor, multiplied
from ...bit_sets import BitSet, members
from ...catalog_index.index import CatalogIndex
from ...settings import Settings
from ...user_model import ASIDE, HAS_NO_MORE, OTHER, TELLS, Mind, OffScriptCustomer, Outcome, openings, replies
from ..traces import Trace, factors_of, trace_of
from ..turns import Turn
from .categories import CategoryEvidence
from .evidence import MessageEvidence, unknown_card
from .messages import KnownConstraints
from .passages import ProductText
from .places import Places
from .reader import MessageReader, ReadDialogue
from .shortlist import shortlists_of

WORDS_FACTOR = "words"
NOBODY = -1  # stands for every product that has none of the words heard
BLANK_CARD = ("\1", "\2", "\3", "\4")  # and for its card: four constraints that nothing matches
NO_NAME = {Places(): 1.0}  # how a message that names no category is read

Groups = Iterable[tuple[BitSet, float]]  # sets of products, each with a likelihood


def infer_unscripted(reader: MessageReader, turns: Sequence[Turn]) -> UnscriptedInference:
    settings = reader.settings
    read = reader.read(turns)

    # A rough pass over the whole catalog finds the products worth a closer look.
    followed, quotable = shortlists_of(reader, read, turns)

    # Their cards show where a message quotes a constraint, so its wishes can now be told apart.
    known = KnownConstraints(map(reader.index.card, quotable))
    evidence = [
        MessageEvidence(message, read.name_in(place), known, read.models, settings)
        for place, message in enumerate(read.messages)
    ]

    # Each is followed through the dialogue, which also weighs which constraint was due and whether each list counted.
    dialogue = UnscriptedDialogue(turns, read, evidence, reader.index, settings)
    return UnscriptedInference(dialogue, {product: dialogue.trace(reader.text_of(product)) for product in followed})


class UnscriptedDialogue(NamedTuple):
    """The turns, with the evidence of each. The customer keeps the script's logic, but not its words or its timing."""

    turns: Sequence[Turn]
    read: ReadDialogue
    evidence: Sequence[MessageEvidence]
    catalog: CatalogIndex
    settings: Settings

    def trace(self, product: ProductText | None) -> Trace:
        """With no product, that of one with none of the words."""
        number, card = (product.number, product.card) if product else (NOBODY, BLANK_CARD)
        namings = self.read.category.readings(self.catalog.shelf_of(number)) if product else NO_NAME
        accounts = [
            message.accounts_of(product, namings if place == self.read.naming_message else NO_NAME)
            for place, message in enumerate(self.evidence)
        ]
        other_card, override_chances = self.settings.other_card_chance, dict(self.settings.override_chances)
        cards = ((1 - other_card, card), (other_card, unknown_card(number)))

        def explain(place: int, mind: Mind | None) -> list[Outcome]:
            message, account = self.evidence[place], accounts[place]
            if mind is None:
                outcomes = [
                    (share * chance, said, after) for share, card in cards for chance, said, after in openings(card)
                ]
            else:
                outcomes = self._replies(place, mind, override_chances)
            return [(chance * message.likelihood(said, account), said, after) for chance, said, after in outcomes]

        return trace_of(number, self.turns, explain)

    def _replies(self, place: int, mind: Mind, override_chances: dict[int, float]) -> list[Outcome]:
        """The script's, and two more: an aside, and an answer from one who has more or fewer wishes than the card."""
        settings, ask = self.settings, self.turns[place - 1].ask
        outcomes = replies(mind, ask, self.turns[place].number, override_chances)
        _, (act, _), after = outcomes[-1]
        if self.evidence[place].usual.is_telling:
            if act == HAS_NO_MORE:
                outcomes.append((settings.miscounted_wishes_chance, (TELLS, BLANK_CARD), after))
        else:
            outcomes.append((settings.aside_chance, (ASIDE, ()), mind))
            if act == TELLS and not (mind.may_shrug and ask == OTHER):  # everyone has some wish
                after = after._replace(untold=()) if ask == OTHER else after
                outcomes.append((settings.miscounted_wishes_chance, (HAS_NO_MORE, ()), after))
        return outcomes

    def spent_questions(self) -> set[str]:
        """Those whose answer held no wish, and is best read as "nothing more"."""
        spent = set()
        for place, answer in enumerate(self.evidence[1:]):
            ask, acts = self.turns[place].ask, answer.usual.acts
            has_no_more = not answer.usual.is_telling and not answer.limits and acts[HAS_NO_MORE] >= max(acts.values())
            may_be_a_shrug = place == 0 and acts[HAS_NO_MORE] <= acts[TELLS]  # only a first question gets one
            if ask and has_no_more and not may_be_a_shrug:
                spent.add(ask)
        return spent


class UnscriptedInference(NamedTuple):
    """What `infer_unscripted` found."""

    dialogue: UnscriptedDialogue
    traces: dict[int, Trace]  # of the shortlist

    def candidates(self, count: int) -> dict[int, Trace]:
        """Their likelihoods are relative to the best. They are found in logarithms, as long dialogues overflow."""
        logs = {
            product: math.fsum(map(math.log, [self._category_fit(product), *trace.said, *trace.still_talking]))
            for product, trace in self.traces.items()
            if trace.minds
        }
        peak = max(logs.values(), default=0.0)
        likelihoods = {product: likelihood for product, log in logs.items() if (likelihood := math.exp(log - peak))}
        priors = self.dialogue.catalog.priors
        best = nlargest(count, likelihoods, lambda product: priors[product] * likelihoods[product])
        return {product: self.traces[product]._replace(likelihood=likelihoods[product]) for product in best}

    def customer(self) -> OffScriptCustomer:
        return OffScriptCustomer(self.dialogue.spent_questions(), dict(self.dialogue.settings.override_chances))

    def belief(self) -> Belief:
        """The whole posterior. Off the shortlist a product is judged on its words, as if its card told nothing."""
        turns, read, evidence, catalog, _ = self.dialogue
        plausible = read.category.plausible_products or catalog.everything
        factors = factors_of(turns, self.traces, [WORDS_FACTOR] * len(turns))
        places = [place for place, factor in enumerate(factors) if factor.kind == WORDS_FACTOR]
        for place, message, unmatched in zip(places, evidence, self.dialogue.trace(None).said, strict=True):
            groups: list[Groups] = [wish.advantages(plausible) for wish in message.usual.wishes]
            groups += [limit.chances for limit in message.limits]
            on_words = multiplied(map(_by_product, groups))
            followed = {product: value / unmatched for product, value in factors[place].values.items()}
            factors[place] = factors[place]._replace(values=on_words | followed, rest=1.0)
        return catalog.belief([self._category_factor(read.category), *factors])

    def _category_factor(self, category: CategoryEvidence) -> Factor:
        """For the shortlist, and for every shelf that holds any probability to speak of."""
        fits = {product: self._category_fit(product) for product in self.traces}
        for shelf in category.plausible:
            fits |= dict.fromkeys(range(shelf.start, shelf.stop), category.fit(shelf) / category.unnamed_fit)
        name = category.likeliest.name if category.likeliest else "none named"
        return Factor("category", name, fits, 1.0, self.dialogue.turns[0].number)

    def _category_fit(self, product: int) -> float:
        category = self.dialogue.read.category
        return category.fit(self.dialogue.catalog.shelf_of(product)) / category.unnamed_fit


def _by_product(groups: Groups) -> dict[int, float]:
    return {product: value for products, value in groups if value != 1 for product in members(products)}
