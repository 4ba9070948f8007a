"""Cards that the agent cannot derive: wishes from elsewhere in the listing, and wishes that are wrong."""

import re
from collections.abc import Sequence
from random import Random

from ..cards import Card, card_from, card_of, cleaned_wishes, entries
from ..files import Row
from .chance import seeded

MISTAKE_RATE = 0.15
CARD_SIZE = 4
TITLE_PHRASE_WORDS = 4  # A whole title would name the product outright.

_TITLE_BREAK = re.compile(r", |[|()\[\]]| [-–—] ")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+")


def foreign_card(row: Row, seed: object) -> Card:
    """A card drawn from the title, description, brand and later features, each source being as likely as another."""
    rng, official = seeded(seed, "foreign"), card_of(row)
    pools = [[wish for wish in cleaned_wishes(source) if wish not in official.wishes] for source in _sources(row)]
    wishes: list[str] = []
    while len(wishes) < CARD_SIZE and any(pools):
        wishes.append(rng.choice(rng.choice([pool for pool in pools if pool])))
        pools = [[wish for wish in pool if wish != wishes[-1]] for pool in pools]
    return card_from(wishes) if wishes else official


def _sources(row: Row) -> list[list[str]]:
    title = [phrase for text in entries(row.get("title")) for phrase in _title_phrases(text)]
    description = [sentence for text in entries(row.get("description")) for sentence in _SENTENCE_BREAK.split(text)]
    sources = (title, description, entries(row.get("store")), entries(row.get("features")))
    return [[text for text in source if any(map(str.isalnum, text))] for source in sources]


def _title_phrases(title: str) -> list[str]:
    clauses = [clause.split() for clause in _TITLE_BREAK.split(title)]
    step = TITLE_PHRASE_WORDS
    return [" ".join(words[start : start + step]) for words in clauses for start in range(0, len(words), step)]


def mistaken_card(card: Card, others: Sequence[Card], rng: Random) -> Card:
    """The card with each wish, by chance, replaced by one of the others' that it does not hold."""
    strays = [wish for other in others for wish in other.wishes if wish not in card.wishes]
    said = {wish: wish for wish in card.wishes}
    for wish in said:
        if rng.random() < MISTAKE_RATE and strays:
            said[wish] = rng.choice(strays)
            strays = [stray for stray in strays if stray != said[wish]]
    return Card(tuple(said[wish] for wish in card.hard), tuple(said[wish] for wish in card.soft))
