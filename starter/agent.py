"""`Agent`: the challenge's contract, over the posterior and the planner."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from .catalog_index.index import CatalogIndex, Store
from .catalog_index.saved import SavedStore, saved_store
from .catalog_index.stores import ListingStore
from .catalogs.listings import FilePath
from .challenge.crowds import Inference, acceptance_chance, crowd_of
from .challenge.explanation import explanation
from .challenge.rewards import LAST_TURN, SCORED_RANKS, SLOTS, challenge_rewards
from .challenge.scripted import ScriptInference
from .challenge.traces import Trace
from .challenge.turns import Turn, dialogue_key
from .challenge.unscripted.inference import infer_unscripted
from .challenge.unscripted.reader import MessageReader
from .policy import Crowd, Customer, Planner, Shown
from .settings import DEFAULTS, Settings
from .user_model import OTHER, Mind

MAX_RECOMMENDATIONS = 100
CACHED_MOVES = 2048  # a move depends on the dialogue alone, and many sessions begin alike
MAX_TURNS_KEPT = 2 * LAST_TURN
SPARE_TURNS = 2  # too few in which to search afresh, once the script's candidates have all failed

QUESTIONS = {
    "other": "What else matters to you?",
    "feature": "Is there a feature it must have?",
    "material": "What should it be made of?",
    "color": "Which colour would you like?",
    "style": "What style or fit do you prefer?",
    "size": "What size do you need?",
    "use_case": "What will you use it for?",
    "budget": "What is your budget?",
    "brand": "Do you have a brand in mind?",
    "category": "What kind of product is it?",
}


class Session(NamedTuple):
    turns: tuple[Turn, ...] = ()
    top_k: int = SCORED_RANKS


class Situation(NamedTuple):
    """Who is speaking, and what they may want."""

    speaker: str
    inference: Inference
    customer: Customer
    candidates: Mapping[int, Trace]
    crowd: Crowd


class Agent:
    """Finds the hidden product of a challenge session. One agent serves many sessions, from any thread."""

    def __init__(
        self,
        catalog_path: FilePath = "data/catalog.jsonl",
        *,
        settings: Settings = DEFAULTS,
        weights: Mapping[str, float] | None = None,
    ) -> None:
        """`weights` gives counts by product id, such as sales, to use in place of the rating counts."""
        self._settings = settings
        self._index = CatalogIndex(self._store(catalog_path, weights))
        self._reader = MessageReader(self._index, settings)
        self._decision = lru_cache(CACHED_MOVES)(self._decide)
        self._sessions: OrderedDict[str, Session] = OrderedDict()
        self._lock = threading.Lock()

    def reset(self, session_id: str, user_profile: object = None) -> None:
        """Start a session afresh. The profile goes unused: it says nothing about the target."""
        with self._lock:
            self._sessions.pop(str(session_id), None)

    def respond(self, session_id: str, user_message: str, turn: int, top_k: int = SCORED_RANKS) -> dict[str, Any]:
        """The next question and list. Repeating a turn's number replaces that turn and those after it."""
        top_k = min(max(top_k, 0), MAX_RECOMMENDATIONS) if isinstance(top_k, int) else SCORED_RANKS
        turns = self._heard(self._session(session_id).turns, user_message, turn)
        ask, shown = self._saved_move(turns, top_k) or self._decision(turns, top_k)
        answered = turns[-1]._replace(ask=ask, shown=shown[:SCORED_RANKS])
        self._keep(session_id, Session((*turns[:-1], answered), top_k))
        return {
            "message": _message(ask, len(shown)),
            "ask_attribute": ask,
            "recommendations": [{"parent_asin": self._index.id(product)} for product in shown],
            "usage": {"prompt_tokens": 0, "completion_tokens": 0},
        }

    def explain(self, session_id: str) -> dict[str, Any]:
        """What lay behind the latest reply: the leading candidates, their factors, and each question's value."""
        turns, top_k = self._session(session_id)
        if not turns:
            return explanation(self._index, self._index.belief([]), 0, "scripted", 1.0, [])
        turns = (*turns[:-1], turns[-1]._replace(ask=None, shown=()))
        speaker, inference, customer, candidates, crowd = self._situation(turns)
        moves = self._planner(customer, top_k).moves(crowd, min(turns[-1].number, LAST_TURN)) if crowd else ()
        accepting = acceptance_chance(self._index.priors, candidates)
        values = [(move.question, move.value / move.weight) for move in moves]
        return explanation(self._index, inference.belief(), turns[-1].number, speaker, accepting, values)

    def _store(self, catalog: FilePath, weights: Mapping[str, float] | None) -> Store:
        saved = saved_store(catalog, self._settings) if weights is None else None
        return saved or ListingStore(catalog, self._settings, weights)

    def _saved_move(self, turns: tuple[Turn, ...], top_k: int) -> tuple[str, Shown] | None:
        """What `_decide` gave when the index was built. A subclass may decide otherwise, so it gets none."""
        store = self._index.store
        if type(self) is not Agent or not isinstance(store, SavedStore):
            return None
        move = store.move(dialogue_key(turns, top_k))
        return (move[0], tuple(move[1])) if move else None

    def _heard(self, turns: tuple[Turn, ...], message: object, number: object) -> tuple[Turn, ...]:
        """The dialogue with this message at its end, in place of any turns from that number on."""
        if not isinstance(number, int) or number < 1:
            number = turns[-1].number + 1 if turns else 1
        earlier = [turn for turn in turns if turn.number < number][: MAX_TURNS_KEPT - 1]
        text = "" if message is None else str(message)
        return (*earlier, Turn(number, text[: self._settings.max_message_length]))

    def _decide(self, turns: tuple[Turn, ...], top_k: int) -> tuple[str, Shown]:
        """The question to ask and the products to show."""
        situation = self._situation(turns)
        if not situation.crowd:
            return OTHER, ()
        turn = min(turns[-1].number, LAST_TURN)
        move = self._planner(situation.customer, top_k).best_move(situation.crowd, turn)
        # The list is empty only where none can count. Then nothing is risked by showing the favourites.
        shown = move.shown or tuple(product for _, product, _ in situation.crowd)
        if isinstance(situation.inference, ScriptInference) and _outlasts_the_session(situation.crowd, turn):
            # The script may be wrong and never be found out, so the places that it leaves go to what nearly fits.
            shown += situation.inference.near_misses(SCORED_RANKS - len(shown), situation.candidates)
        return move.question, shown[:top_k]

    def _situation(self, turns: tuple[Turn, ...]) -> Situation:
        """The script speaks for as long as it can explain the dialogue; only then is the other customer computed."""
        speaker, inference = "scripted", self._script(turns)
        candidates = inference.candidates(SLOTS)
        if not candidates:
            speaker, inference = "unscripted", infer_unscripted(self._reader, turns)
            candidates = inference.candidates(SLOTS)
        crowd = crowd_of(self._index.priors, candidates, self._settings.negligible_share)
        return Situation(speaker, inference, inference.customer(), candidates, crowd)

    def _script(self, turns: tuple[Turn, ...]) -> Inference:
        return ScriptInference(self._index, turns, self._reader.asides(turns))

    def _planner(self, customer: Customer, top_k: int) -> Planner:
        return Planner(customer, challenge_rewards(min(max(top_k, 1), SCORED_RANKS)), self._settings)

    def _session(self, session_id: object) -> Session:
        with self._lock:
            return self._sessions.get(str(session_id), Session())

    def _keep(self, session_id: object, session: Session) -> None:
        with self._lock:
            self._sessions[str(session_id)] = session
            self._sessions.move_to_end(str(session_id))
            while len(self._sessions) > self._settings.max_sessions:
                self._sessions.popitem(last=False)


def _outlasts_the_session(crowd: Crowd, turn: int) -> bool:
    """Whether there is nothing more to learn, and guessing these one by one would leave no turns to speak of."""
    is_all_told = turn == LAST_TURN or all(mind == Mind(untold=()) for _, _, mind in crowd)
    return is_all_told and turn + len(crowd) + SPARE_TURNS > LAST_TURN


def _message(ask: str, shown: int) -> str:
    lead = {0: "", 1: "This is my best guess so far. "}.get(shown, "These are the closest matches so far. ")
    return lead + QUESTIONS[ask]
