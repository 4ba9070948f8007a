"""The shape of a set of wordings."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Frames = tuple[str, ...]


@dataclass(frozen=True)
class Wording:
    """Sentence frames for each kind of message, with `{category}`, `{wish}`, `{other}` and `{attribute}` to fill."""

    buying: Frames
    leaning: Frames  # Opens a session whose customer will change their mind.
    browsing: Frames
    one_wish: Frames
    two_wishes: Frames
    nothing_more: Frames
    shrug: Frames
    override: Frames
    nudge: Frames
    attribute_names: Mapping[str, Frames] = field(default_factory=dict)
    synonyms: Mapping[str, Frames] = field(default_factory=dict)
    denial: Frames = ()  # Added to a message, to rule out a `{thing}`.
    budget: Frames = ()  # Added to a message, to give the most that they will pay as an `{amount}`.


def alternatives(table: str) -> dict[str, Frames]:
    """A mapping written as `key=one/another; next key=...`."""
    pairs = (entry.split("=") for entry in table.split(";"))
    return {key.strip(): tuple(values.strip().split("/")) for key, values in pairs}
