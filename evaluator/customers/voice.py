"""How a customer puts things."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..wordings.wording import Frames, Wording
from .chance import seeded


@dataclass(frozen=True)
class Voice:
    """A set of sentences, and what becomes of catalog text on its way into them."""

    wording: Wording
    seed: object
    retell: Callable[[str], str]
    retell_category: Callable[[str], str]
    remarks: Sequence[tuple[int, str]] = ()  # Each is added to the message of its turn.

    def sentence(self, frames: Frames, turn: int, *wishes: str, category: str = "", attribute: str = "") -> str:
        """One of `frames`, filled. Seeded by turn, so that two agents who ask alike hear alike."""
        rng = seeded(self.seed, turn)
        said = rng.choice(frames).format(
            category=category and self.retell_category(category),
            attribute=rng.choice(self.wording.attribute_names.get(attribute, (attribute,))),
            **dict(zip(("wish", "other"), map(self.retell, wishes), strict=False)),
        )
        for remark in [remark for when, remark in self.remarks if when == turn]:
            said += f" {remark}" if said.endswith((".", "!", "?")) else f", {remark}"
        return said
