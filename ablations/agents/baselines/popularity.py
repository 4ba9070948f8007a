"""Category plus rating count: page through the category, the most rated first, and ask nothing."""

from __future__ import annotations

from .stateful import Notes, StatefulBaseline


class CategoryPopularity(StatefulBaseline):
    def ranking(self, notes: Notes) -> list[str]:
        return self.shelves[notes.category]

    def question(self, notes: Notes, turn: int) -> None:
        return None
