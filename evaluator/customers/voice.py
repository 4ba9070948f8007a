"""How a customer puts things."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from ..wordings.wording import Frames, Wording


@dataclass(frozen=True)
class Voice:
    """A set of sentences, and what becomes of catalog text on its way into them."""

    wording: Wording
    seed: str
    retell_wish: Callable[[str], str] = str
    retell_category: Callable[[str], str] = str

    def sentence(self, frames: Frames, turn: int, *wishes: str, category: str = "", attribute: str = "") -> str:
        """One of `frames`, filled. Seeded by turn, so that two agents who ask alike hear alike."""
        rng = Random(ascii((self.seed, turn)))
        return rng.choice(frames).format(
            category=self.retell_category(category),
            attribute=rng.choice(self.wording.attribute_names.get(attribute, (attribute,))),
            **dict(zip(("wish", "other"), map(self.retell_wish, wishes), strict=False)),
        )
