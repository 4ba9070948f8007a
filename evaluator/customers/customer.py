"""The kinds of customer, and the script that each plays in a session."""

from dataclasses import dataclass
from enum import Flag, auto
from functools import partial

from ..cards import Card, card_of, category_of
from ..catalog import Catalog
from ..files import Row
from ..sessions import Session
from ..wordings import dev, official, test
from .chance import seeded
from .hasty import hastily, remarks_on
from .loose import loosely
from .script import Script, derived_override
from .voice import Voice
from .wishes import foreign_card, mistaken_card


class Fault(Flag):
    """A way of leaving the script."""

    NONE = 0
    REWORDED = auto()
    LOOSE = auto()
    FOREIGN = auto()
    MISTAKEN = auto()
    HASTY = auto()


CUSTOMERS = {
    "scripted": Fault.NONE,
    "reworded": Fault.REWORDED,
    "loose": Fault.REWORDED | Fault.LOOSE,
    "foreign": Fault.FOREIGN,
    "mistaken": Fault.MISTAKEN,
    "hasty": Fault.REWORDED | Fault.HASTY,
    "all": Fault.REWORDED | Fault.LOOSE | Fault.FOREIGN | Fault.MISTAKEN,
}
WORDINGS = {"dev": dev.WORDING, "test": test.WORDING}


@dataclass(frozen=True)
class Customer:
    """A kind of customer. What it says depends on the seed and the session, never on the sessions played before."""

    name: str = "scripted"
    wordings: str = "dev"
    seed: int = 0

    def __post_init__(self) -> None:
        for value, known in ((self.name, CUSTOMERS), (self.wordings, WORDINGS)):
            if value not in known:
                raise ValueError(f"{value!r} is not one of {', '.join(known)}")

    def script(self, session: Session, catalog: Catalog) -> Script:
        """This customer, about to open `session`."""
        seed = (self.seed, session.sample_id, session.target)
        card = self._card(session, catalog, seed)
        override = session.override or derived_override(session, card)
        if self._has(Fault.REWORDED) and override.new:
            override = override._replace(message=None)
        voice = self._voice(session, catalog, seed)
        return Script(session.scenario, category_of(catalog.rows[session.target]), card, override, voice)

    def _has(self, fault: Fault) -> bool:
        return fault in CUSTOMERS[self.name]

    def _card(self, session: Session, catalog: Catalog, seed: object) -> Card:
        derive = partial(foreign_card, seed=seed) if self._has(Fault.FOREIGN) else card_of
        row = catalog.rows[session.target]
        card = session.card or derive(row)
        if not self._has(Fault.MISTAKEN):
            return card
        others = [derive(peer) for peer in _peers(session, catalog)]
        return mistaken_card(card, others, seeded(seed, "mistakes"))

    def _voice(self, session: Session, catalog: Catalog, seed: object) -> Voice:
        wording = WORDINGS[self.wordings] if self._has(Fault.REWORDED) else official.WORDING
        retell = partial(loosely, synonyms=wording.synonyms, seed=seed) if self._has(Fault.LOOSE) else str
        if not self._has(Fault.HASTY):
            return Voice(wording, seed, retell, retell)
        remarks = remarks_on(catalog.rows[session.target], _peers(session, catalog), wording, seed)
        return Voice(wording, seed, retell, partial(hastily, seed=seed), remarks)


def _peers(session: Session, catalog: Catalog) -> list[Row]:
    """A fixed sample of the other products in the target's category."""
    peers = catalog.peers[category_of(catalog.rows[session.target])]
    return [peer for product_id, peer in peers.items() if product_id != session.target]


SCRIPTED = Customer()
