"""A score that no agent can beat in expectation. docs/bound.md has the proof."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial

from starter.challenge.rewards import LAST_TURN, challenge_rewards, hit_reward
from starter.user_model import OTHER, OVERRIDE_CHANCES, openings

from .game import CUSTOMER, Crowd, Game, Member, Minds
from .targets import OPENINGS, Parts, Score, Shelf, total_score

DEPTH = 3  # questions searched before the card is taken to be revealed
UNANSWERABLE = "brand"  # no constraint has this attribute, so asking it is a way to pass


def upper_bound(shelves: Sequence[Shelf], workers: int = 1, depth: int = DEPTH) -> Score:
    """Valid at any `depth`, and tighter at a greater one. At 0, the first answer reveals the whole card."""
    return total_score(partial(_parts, depth), shelves, workers)


def _parts(depth: int, shelves: Sequence[Shelf]) -> list[Parts]:
    return [ShelfBound(depth).parts(shelf) for shelf in shelves]


class ShelfBound:
    """The bound for one category."""

    def __init__(self, depth: int) -> None:
        self._depth = depth
        self._minds = Minds()
        self._games = {turn: Game(self._minds, _prizes(turn)) for turn in (1, *OVERRIDE_CHANCES)}
        self._known: dict[tuple[Crowd, int], float] = {}

    def parts(self, shelf: Shelf) -> Parts:
        crowds: list[dict[object, list[Member]]] = [{} for _ in OPENINGS]
        for target in shelf:
            for alike, (share, said, mind) in zip(crowds, openings(target.card.wishes), strict=True):
                member = (share * target.chance, self._minds.number(mind))
                alike.setdefault((target.category, said), []).append(member)
        return tuple(math.fsum(self._value(tuple(crowd), 1) for crowd in alike.values()) for alike in crowds)

    def _value(self, crowd: Crowd, turn: int) -> float:
        if (crowd, turn) not in self._known:
            counts = CUSTOMER.accepts_guesses(self._minds.states[crowd[0][1]])
            self._known[crowd, turn] = self._counting(crowd, turn) if counts else self._waiting(crowd, turn)
        return self._known[crowd, turn]

    def _waiting(self, crowd: Crowd, turn: int) -> float:
        """Until the override no list counts, so there is only the question to choose, and all are tried."""
        are_twins = len({mind for _, mind in crowd}) == 1
        questions = [OTHER] if are_twins else [*self._minds.questions(crowd), UNANSWERABLE]
        splits = (self._minds.split(crowd, question, turn + 1).items() for question in questions)
        return max(sum(chance * self._value(group, turn + 1) for (_, chance), group in split) for split in splits)

    def _counting(self, crowd: Crowd, turn: int) -> float:
        """From the first turn that counts: all get second place for nothing, and play for what first place adds.

        The n-th heaviest of a set of twins can have no more than the n-th best place. Where that is no better than
        the free one, it gets just that, and stays out of the game.
        """
        granted, players = 0.0, []
        twins: Counter[int] = Counter()
        for weight, mind in crowd:
            twins[mind] += 1
            at_most = challenge_rewards().nth_best(twins[mind], turn)
            granted += weight * min(at_most, hit_reward(2, turn))
            if twins[mind] <= len(_prizes(turn)):
                players.append((weight, mind))
        return granted + self._games[turn].bound(tuple(players), 0, self._depth)


@cache
def _prizes(first_turn: int) -> list[float]:
    """What first place is worth on each turn beyond second place on the first, for as long as that is anything."""
    extras = (hit_reward(1, turn) - hit_reward(2, first_turn) for turn in range(first_turn, LAST_TURN + 1))
    return [extra for extra in extras if extra > 0]
