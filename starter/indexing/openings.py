"""The agent's early moves, planned when the index is built. They are the costly ones, as their crowds are large."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping

from ..agent import Agent
from ..catalog_index.cache import Origin
from ..catalog_index.index import Shelf, Store
from ..catalog_index.index_file import IndexFile
from ..catalog_index.saved import SavedStore
from ..catalogs.listings import FilePath
from ..challenge.rewards import SCORED_RANKS
from ..challenge.turns import Turn, dialogue_key
from ..settings import Settings
from ..user_model import Mind, openings, replies, sentence

SMALLEST_CROWD = 16  # a smaller one is planned for in a millisecond or two
SAVED_TURNS = 2
SURVEYED = 2000  # of each shelf's likeliest products, whose dialogues are the ones worth saving


class OpeningPlanner(Agent):
    """The agent itself, playing on the index that is being built."""

    def __init__(self, draft: str, origin: Origin, settings: Settings) -> None:
        self._draft = SavedStore(IndexFile(draft), origin, settings)
        super().__init__(origin.files[0], settings=settings)

    def close(self) -> None:
        self._draft.close()

    def __call__(self, shelves: Iterable[Shelf]) -> list[tuple[str, str]]:
        """Rows for the table of moves."""
        return [row for shelf in shelves for row in self._opened(shelf)]

    def _store(self, catalog: FilePath, weights: Mapping[str, float] | None) -> Store:
        return self._draft

    def _opened(self, shelf: Shelf) -> Iterator[tuple[str, str]]:
        cards = map(self._index.card, range(shelf.start, shelf.stop)[:SURVEYED])
        heard = [(sentence(said, shelf.name), mind) for card in cards for _, said, mind in openings(card)]
        return self._moves((), heard)

    def _moves(self, earlier: tuple[Turn, ...], heard: Iterable[tuple[str, Mind]]) -> Iterator[tuple[str, str]]:
        """A row for each next message that many customers would send, and the rows that follow from it."""
        speakers: dict[str, list[Mind]] = {}
        for message, mind in heard:
            speakers.setdefault(message, []).append(mind)
        for message, minds in speakers.items():
            if len(minds) < SMALLEST_CROWD:
                continue
            turn = Turn(len(earlier) + 1, message)
            ask, shown = self._decide((*earlier, turn), SCORED_RANKS)
            yield dialogue_key((*earlier, turn), SCORED_RANKS), json.dumps([ask, shown])
            if turn.number < SAVED_TURNS:
                outcomes = (outcome for mind in minds for outcome in replies(mind, ask, turn.number + 1))
                answers = [(sentence(said, ask=ask), after) for _, said, after in outcomes]
                yield from self._moves((*earlier, turn._replace(ask=ask, shown=shown)), answers)
