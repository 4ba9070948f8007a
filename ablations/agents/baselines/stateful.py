"""What the three stateful baselines share: a catalog by category, and notes on what the customer has said."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from evaluator import load_catalog
from evaluator.cards import category_of
from evaluator.synthetic import target_weights

from .text import FIELD_WEIGHTS, WORD, field_text, keywords, reply

# Like most entrants, the baselines find a wish by the script's markers. A message without one is a wish as a whole.
MARKER = re.compile(r"^.*?(?:requirement is|what matters is|What I need is): ")
NO_WISH = re.compile(r"still exploring|I don't have an? (?:additional )?preference|not quite right yet")
OVERRIDE = re.compile(r"\b(?:actually|instead|ignore)\b", re.IGNORECASE)


@dataclass
class Notes:
    """One session so far."""

    category: str = ""
    is_buying: bool = False
    phrases: list[str] = field(default_factory=list)
    shown: set[str] = field(default_factory=set)


class StatefulBaseline(ABC):
    """Keeps notes, and shows no product twice unless the customer has changed their mind."""

    def __init__(self, catalog_path: str | Path) -> None:
        self.rows = load_catalog(catalog_path).rows
        ratings = target_weights(catalog_path)
        self.shelves: dict[str, list[str]] = {}  # each category's products, the most rated first
        for product in sorted(self.rows, key=lambda product: (-ratings[product], product)):
            self.shelves.setdefault(category_of(self.rows[product]), []).append(product)
        self._shelf_words = {name: set(keywords(name)) for name in self.shelves}
        self._sessions: dict[str, Notes] = {}
        self.text = cache(self._text)

    @abstractmethod
    def ranking(self, notes: Notes) -> Iterable[str]:
        """Products, the best first."""

    @abstractmethod
    def question(self, notes: Notes, turn: int) -> str | None: ...

    def list_length(self, turn: int, top_k: int) -> int:
        return top_k

    def reset(self, session_id: str, user_profile: object) -> None:
        self._sessions[session_id] = Notes()

    def respond(self, session_id: str, user_message: str, turn: int, top_k: int) -> dict[str, Any]:
        notes = self._sessions[session_id]
        self._note(notes, user_message)
        unseen = (product for product in self.ranking(notes) if product not in notes.shown)
        shown = list(islice(unseen, self.list_length(turn, top_k)))
        notes.shown.update(shown)
        return reply(self.question(notes, turn), shown)

    def _note(self, notes: Notes, message: str) -> None:
        if not notes.category:
            notes.category = self._category(message)
            notes.is_buying = bool(MARKER.match(message))
            message = message.removeprefix(f"I'm looking for {notes.category}")
        elif OVERRIDE.search(message):
            notes.shown.clear()  # The lists before an override did not count.
        if not NO_WISH.search(message):
            wishes = MARKER.sub("", message).split("; ")
            phrases = (plain(wish.removeprefix("color: ")) for wish in wishes)
            notes.phrases = list(dict.fromkeys([*notes.phrases, *filter(str.strip, phrases)]))

    def _category(self, opening: str) -> str:
        """The name that the script's opening gives, or else the one that shares most words with the message."""
        if named := [name for name in self.shelves if opening.startswith(f"I'm looking for {name}")]:
            return max(named, key=len)
        said, words = set(keywords(opening)), self._shelf_words
        return max(words, key=lambda name: (len(words[name] & said), -len(words[name]), len(self.shelves[name])))

    def _text(self, product: str) -> str:
        row = self.rows[product]
        return plain(
            " ".join([*(field_text(row.get(name)) for name in FIELD_WEIGHTS), f"budget around {row.get('price')}"])
        )


def plain(text: str) -> str:
    """Lower-case words between single spaces, so that `in` finds whole phrases whatever their punctuation."""
    return f" {' '.join(WORD.findall(text)).lower()} "
