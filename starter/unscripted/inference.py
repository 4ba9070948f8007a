"""Which products would have made an unscripted customer say this?

The postings score every product in scope on its words. The likeliest few are then followed through the dialogue,
as the script's candidates are, so that it also counts which constraint was due and whether each list counted.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from heapq import nlargest

from ..belief import Belief, Factor
from ..cards import Card
from ..catalog_index import CatalogIndex
from ..challenge import SCORED_RANKS
from ..dialogue import Trace, Turn, factors_of, trace
from ..language.words import indexed_terms, terms_of
from ..lexicon import Lexicon, Terms
from ..script_inference import frames_of, shelves_opened
from ..settings import Settings
from ..shopper_model import Scope, WishModel, matches, multiplied
from ..user_model import ASIDE, HAS_NO_MORE, TELLS, Mind, OffScriptCustomer, Outcome, Utterance, openings, replies
from .categories import Categories, Naming
from .hearing import CUES, Clause, Heard, act_likelihoods, hear, wishes_in

CACHED_MESSAGES = 256
NOBODY = -1  # stands for every product that has none of the words heard
BLANK_CARD = ("\0a", "\0b", "\0c", "\0d")


class Listener:
    """What is kept between turns to understand free text. All of it fills on first use."""

    def __init__(self, index: CatalogIndex, settings: Settings) -> None:
        self.index = index
        self.settings = settings
        self.lexicon = Lexicon(index, settings)
        self.categories = Categories(index, settings)
        self.hear = lru_cache(CACHED_MESSAGES)(partial(hear, self.lexicon))  # each turn hears the earlier ones again

    def asides(self, turns: Sequence[Turn]) -> frozenset[int]:
        """After a scripted opening, the places of messages that say nothing: no cue, and no word of the category."""
        unscripted = [place for place in range(1, len(turns)) if not frames_of(turns[place].message)]
        shelves = shelves_opened(self.index, turns[0].message) if unscripted else []
        whole = [(shelf.start, shelf.stop) for shelf in shelves]
        scope = Scope(whole, whole)

        def says_nothing(message: str) -> bool:
            words = self.lexicon.read(message, self.settings.max_words)
            telling = (matches(w, scope, self.index, self.settings).listing for w in words if not w.is_filler)
            return not any(word.text in cues for word in words for cues in CUES.values()) and not any(telling)

        return frozenset(place for place in unscripted if shelves and says_nothing(turns[place].message))


class UnscriptedInference:
    def __init__(self, listener: Listener, turns: Sequence[Turn]) -> None:
        self.index, self.settings, self.turns = listener.index, listener.settings, turns
        self._overrides = dict(self.settings.override_chances)
        self._models: dict[object, WishModel] = {}
        heard, self._naming = _heard_and_named(listener, turns)
        self._matches = cache(partial(matches, scope=self._naming.scope, index=self.index, settings=self.settings))
        clauses = [wish for one in heard for wish in wishes_in(one.clauses, {})[0]]
        self._shortlist = self._likeliest([self._model(wish, {}) for wish in clauses])
        constraints = _by_first_term(self.index.card(product) for product in self._shortlist)
        divided = [wishes_in(one.clauses, constraints) for one in heard]
        self._wishes = [[self._model(wish, constraints) for wish in wishes] for wishes, _ in divided]
        self._telling = [any(wish.is_telling for wish in wishes) for wishes in self._wishes]
        self._acts = [act_likelihoods(h.act, rest, self.settings) for h, (_, rest) in zip(heard, divided, strict=True)]
        self._predicted: dict[tuple[int, Card], list[float]] = {}
        self._traces = {product: self._trace(product, self.index.card(product)) for product in self._shortlist}

    def candidates(self, count: int) -> dict[int, Trace]:
        traces = {
            product: account._replace(likelihood=account.likelihood * self._category_fit(product))
            for product, account in self._traces.items()
            if account.likelihood
        }
        return {p: traces[p] for p in nlargest(count, traces, lambda p: self.index.priors[p] * traces[p].likelihood)}

    def customer(self) -> OffScriptCustomer:
        """A question is spent if its answer brought nothing, and was more likely "no more" than a shrug."""
        spent = set()
        for asked, telling, acts in zip(self.turns, self._telling[1:], self._acts[1:], strict=False):
            empty = not telling and acts[HAS_NO_MORE] >= max(acts.values())
            if asked.ask and empty and (asked is not self.turns[0] or acts[HAS_NO_MORE] > acts[TELLS]):
                spent.add(asked.ask)
        return OffScriptCustomer(spent, self._overrides)

    def belief(self) -> Belief:
        """The whole posterior. Off the shortlist a product is judged on its words, as if its card told nothing."""
        nobody = self._trace(NOBODY, BLANK_CARD)
        factors = factors_of(self.turns, self._traces, ["words"] * len(self.turns))
        words = [place for place, factor in enumerate(factors) if factor.kind == "words"]
        for place, wishes, rest in zip(words, self._wishes, nobody.said, strict=True):
            values = multiplied(wish.advantages() for wish in wishes)
            values |= {product: value / rest for product, value in factors[place].values.items()}
            factors[place] = factors[place]._replace(values=values, rest=1.0)
        fits = self._category_fits({product for factor in factors for product in factor.values})
        named = self._naming.plausible[0].name if self._naming.fits else "none named"
        return Belief(self.index.priors, [Factor("category", named, fits, 1.0, self.turns[0].number), *factors])

    def _model(self, wish: Clause, constraints: Mapping[str, Collection[Terms]]) -> WishModel:
        is_constraint = tuple(word.term for word in wish) in constraints.get(wish[0].term, ())
        if (key := (is_constraint, *wish)) not in self._models:
            found, size = list(map(self._matches, wish)), self._naming.scope.size
            self._models[key] = WishModel(found, is_constraint, size, self.settings)
        return self._models[key]

    def _likeliest(self, wishes: Iterable[WishModel]) -> list[int]:
        """The best on words and prior that have not been shown, and those shown, since a list may not have counted."""
        priors, count = self.index.priors, self.settings.followed_candidates
        shown = dict.fromkeys(product for turn in self.turns for product in turn.shown)
        fits = multiplied(wish.advantages() for wish in wishes)
        named: dict[int, float] = {}
        for shelf, (start, stop) in zip(self._naming.plausible, self._naming.scope.likeliest, strict=True):
            named |= dict.fromkeys(range(start, stop), self._naming.fits.get(shelf, 1.0))
            for product in range(start, min(start + count + len(shown), stop)):
                fits.setdefault(product, 1.0)
        weights = {p: priors[p] * fit * (named.get(p) or self._category_fit(p)) for p, fit in fits.items()}
        best = nlargest(count, sorted(weights.keys() - shown.keys()), weights.__getitem__)
        faint = weights[best[0]] * self.settings.followed_share if best else 0.0
        fewest = min(2 * self.turns[-1].number, SCORED_RANKS)  # lists grow as the turns run out
        return [*best[:fewest], *(product for product in best[fewest:] if weights[product] > faint), *shown]

    def _category_fits(self, named: Iterable[int]) -> dict[int, float]:
        """For the products that other factors name, and for every shelf that holds any probability to speak of."""
        weights = {shelf: shelf.mass * fit for shelf, fit in self._naming.fits.items()}
        faint = max(weights.values(), default=0.0) * self.settings.negligible_share
        fits: dict[int, float] = {}
        for shelf in (shelf for shelf, weight in weights.items() if weight >= faint):
            fits |= dict.fromkeys(range(shelf.start, shelf.stop), self._naming.fits[shelf])
        return fits | {product: self._category_fit(product) for product in named if product not in fits}

    def _category_fit(self, product: int) -> float:
        return self._naming.fits.get(self.index.shelf_of(product), 1.0)

    def _trace(self, product: int, card: Card) -> Trace:
        unpredicted = [[wish.unpredicted(product) for wish in wishes] for wishes in self._wishes]

        def explain(place: int, mind: Mind | None) -> list[Outcome]:
            ask, number = self.turns[place - 1].ask, self.turns[place].number
            outcomes = replies(mind, ask, number, self._overrides) if mind else openings(card)
            if mind and not self._telling[place]:
                outcomes = [*outcomes, (self.settings.aside_chance, (ASIDE, ()), mind)]
            return [(c * self._fit(place, said, unpredicted[place]), said, after) for c, said, after in outcomes]

        return trace(product, self.turns, explain)

    def _fit(self, place: int, utterance: Utterance, unpredicted: Sequence[float]) -> float:
        """P(the message | what the script would have it do and tell), relative to a product with none of its words."""
        (act, told), settings, wishes = utterance, self.settings, self._wishes[place]
        if (predicted := self._predicted.get((place, told))) is None:
            constraints = [_phrase(constraint) for constraint in told]
            vocabulary = frozenset().union(*map(_vocabulary, told))
            predicted = self._predicted[place, told] = [wish.predicted(constraints, vocabulary) for wish in wishes]
        nothing = something = 1.0  # that no run of words is a wish, and that any or none is
        for wish, due, other in zip(wishes, predicted, unpredicted, strict=True):
            nothing /= 1 + wish.mistaken
            something *= (1 + due + other) / (1 + wish.mistaken)
        if told:
            words = something - nothing + settings.unheard_wish_chance * nothing
        else:
            words = settings.unprompted_wish_chance * (something - nothing) + nothing
        return self._acts[place][act] * words


def _heard_and_named(listener: Listener, turns: Sequence[Turn]) -> tuple[list[Heard], Naming]:
    """The messages, and the category as the first of them to name one gives it."""
    categories, settings = listener.categories, listener.settings
    opened = shelves_opened(listener.index, turns[0].message)[-1:]
    heard = [listener.hear(turn.message, opened[0].name if opened else None) for turn in turns]
    if opened and heard[0].act:
        return heard, categories.naming({opened[0]: 1 / settings.misread_sentence_chance**2})
    for place, (act, clauses) in enumerate(heard):
        fits = categories.fits(tuple(word for clause in clauses for word in clause))
        if max(fits.values(), default=0) * settings.unnamed_category_chance > 1:
            naming = categories.naming(fits)
            heard[place] = Heard(act, categories.without_name(clauses, max(naming.plausible, key=fits.__getitem__)))
            return heard, naming
    return heard, categories.naming({})


def _by_first_term(cards: Iterable[Card]) -> dict[str, set[Terms]]:
    table: dict[str, set[Terms]] = {}
    for card in cards:
        for terms in filter(None, map(_phrase, card)):
            table.setdefault(terms[0], set()).add(terms)
    return table


@lru_cache(maxsize=8192)
def _phrase(constraint: str) -> Terms:
    return tuple(terms_of(constraint))


@lru_cache(maxsize=8192)
def _vocabulary(constraint: str) -> frozenset[str]:
    return frozenset(indexed_terms(constraint))
