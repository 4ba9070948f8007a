"""The kinds of customer, and the script that each plays in a session."""

from dataclasses import dataclass

from ..cards import card_of, category_of
from ..catalog import Catalog
from ..sessions import Session
from ..wordings import official
from .script import Script, derived_override
from .voice import Voice

CUSTOMERS = ("scripted",)
WORDINGS = ("dev", "test")


@dataclass(frozen=True)
class Customer:
    """A kind of customer."""

    name: str = "scripted"
    wordings: str = "dev"
    seed: int = 0

    def script(self, session: Session, catalog: Catalog) -> Script:
        row = catalog.rows[session.target]
        card = session.card or card_of(row)
        override = session.override or derived_override(session, card)
        return Script(session.scenario, category_of(row), card, override, Voice(official.WORDING, ""))


SCRIPTED = Customer()
