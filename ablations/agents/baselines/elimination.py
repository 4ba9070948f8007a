"""Hard elimination: an AND of the disclosed phrases within the category. One guess on two turns, then pages."""

from __future__ import annotations

from .stateful import Notes, StatefulBaseline

SINGLE_GUESS_TURNS = 2


class HardElimination(StatefulBaseline):
    def ranking(self, notes: Notes) -> list[str]:
        """A phrase that would leave nothing is passed over."""
        left = self.shelves[notes.category]
        for phrase in notes.phrases:
            left = [product for product in left if phrase in self.text(product)] or left
        return left

    def question(self, notes: Notes, turn: int) -> str:
        return "other"

    def list_length(self, turn: int, top_k: int) -> int:
        return 1 if turn <= SINGLE_GUESS_TURNS else top_k
