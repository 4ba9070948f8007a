"""Recognising the script's sentences in a message, whatever fills their slots."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..catalog_index.index import CatalogIndex, Shelf
from ..user_model import EXPLORES, SENTENCES

OPENER = SENTENCES[EXPLORES].partition("{")[0]
CATEGORY_END = re.compile(r"[.,] ")


class ScriptSentence(NamedTuple):
    """A message as one of the script's sentences: "For that, what matters is: wool." tells "wool"."""

    act: str
    told: str


def sentences_fitting(message: str, category: str = "") -> list[ScriptSentence]:
    """The script's sentences that a message could be, the most particular first."""
    found = []
    for act, template in SENTENCES.items():
        head, has_slot, rest = template.replace("{category}", category).partition("{")
        slot, _, tail = rest.partition("}")
        fits = message.startswith(head) and message.endswith(tail) if has_slot else message == head
        if fits:
            filling = message[len(head) : len(message) - len(tail)]
            found.append(ScriptSentence(act, filling if slot == "told" else ""))
    return found


def shelves_opened(index: CatalogIndex, message: str) -> list[Shelf]:
    """The categories that a scripted opening could name. There can be several, since a name may hold a full stop."""
    if not message.startswith(OPENER):
        return []
    names = (message[len(OPENER) : end.start()] for end in CATEGORY_END.finditer(message))
    return [index.shelf_named[name] for name in names if name in index.shelf_named]
