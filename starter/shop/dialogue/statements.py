"""What a message states: its wishes and acts. A correction starts a new statement, which revises the one before."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, groupby, takewhile

from ...language.message import Message
from ...language.readings import Cue, Reading
from ...language.wish import BRAND, COLOR, TYPE, WORDS, Wish
from ..stock.stock import Stock
from .clauses import Clause, Phrase
from .phrases import noun_in, wishes_of
from .reader import PLAIN


@dataclass
class Mention:
    """Words that point at earlier wishes, as "the colour" and "leather" do."""

    words: str
    facets: list[str]
    wishes: list[Wish]


@dataclass
class Statement:
    wishes: list[Wish] = field(default_factory=list)  # in the order said
    cues: set[Cue] = field(default_factory=set)
    retracted: list[Mention] = field(default_factory=list)
    shrugs: list[Mention] = field(default_factory=list)  # "colour doesn't matter"
    allowed: list[Mention] = field(default_factory=list)  # "leather is fine"
    acts: list[Reading] = field(default_factory=list)  # those on the list shown, such as "none of these"
    noun_is_attached: bool = False  # as in "with a bag", so that it is a detail of the product

    @property
    def has_a_type(self) -> bool:
        return any(wish.kind == TYPE and not wish.negated for wish in self.wishes)


def statements_of(clauses: Sequence[Clause], message: Message, stock: Stock) -> list[Statement]:
    statements = [Statement()]
    for clause in clauses:
        if Cue.CORRECTS in clause.cues and statements[-1].wishes:
            statements.append(Statement())
        _add_clause(statements[-1], clause, message, stock)
    return statements


def _add_clause(statement: Statement, clause: Clause, message: Message, stock: Stock) -> None:
    cues = clause.cues
    statement.cues |= cues
    statement.acts += [r for r in clause.readings if {Cue.REJECTS, Cue.CHEAPER, Cue.DEARER}.intersection(r.cues)]
    for phrase in clause.phrases():
        if phrase.cue == Cue.RETRACTS:
            statement.retracted.append(_mention(phrase.readings, message, stock))
        elif Cue.OWNS in phrase.readings[0].cues:
            statement.wishes += _owned(phrase, message, stock)
        elif phrase.cue == Cue.NEGATES:
            statement.wishes += exclusions_of(phrase, message, stock, may_name_type=not statement.has_a_type)
        elif phrase.cue is None and Cue.SHRUGS in cues:
            statement.shrugs.append(_mention(phrase.readings, message, stock))
        elif phrase.cue is None:
            _add_wanted(statement, phrase.readings, message, stock)


def _add_wanted(statement: Statement, readings: Sequence[Reading], message: Message, stock: Stock) -> None:
    had_a_type = statement.has_a_type
    wishes = wishes_of(readings, message, stock, may_name_type=not had_a_type)
    statement.wishes += wishes
    if any(Cue.ALLOWS in reading.cues for reading in readings):
        statement.allowed.append(_mention(readings, message, stock))
    if statement.has_a_type and not had_a_type:
        statement.noun_is_attached = _is_attached(readings)


def _is_attached(readings: Sequence[Reading]) -> bool:
    """Whether the noun phrase hangs on a word such as "with", or on a colour, as in "white to match a bike"."""
    before = list(takewhile(lambda reading: reading.rule != PLAIN, readings))
    after_a_wish = dropwhile(lambda reading: not reading.wish or reading.wish.kind != COLOR, before)
    return any(Cue.ATTACHES in r.cues for r in before) or any(Cue.ENDS_PHRASE in r.cues for r in after_a_wish)


def exclusions_of(phrase: Phrase, message: Message, stock: Stock, may_name_type: bool) -> list[Wish]:
    """One for each item of a list. "No leather boots" excludes the leather and asks for boots; "no boots" does not."""
    words = message.typed(phrase.readings[0].start, phrase.readings[-1].end)
    wishes: list[Wish] = []
    for links, group in groupby(phrase.readings[1:], lambda reading: Cue.OR in reading.cues or Cue.AND in reading.cues):
        item, maker = _with_its_maker_apart([] if links else list(group), stock, may_name_type)
        found = wishes_of(item, message, stock, False)
        if may_name_type and noun_in(item, stock):
            found = _with_its_noun_apart(wishes_of(item, message, stock, True), found, stock)
        wishes += [wish._replace(words=words, negated=wish.kind != TYPE) for wish in _joined_up(found)]
        wishes += wishes_of(maker, message, stock, False)
    return wishes


def _with_its_maker_apart(
    item: list[Reading], stock: Stock, may_name_type: bool
) -> tuple[list[Reading], list[Reading]]:
    """In "a watch without leather by Elm" the brand is wanted. In "no boots by Elm" it is what is ruled out."""
    if len(item) < 3 or not item[-1].wish or item[-1].wish.kind != BRAND or item[-2].wish:
        return item, []
    unwanted = [reading.wish for reading in item[:-2] if reading.wish]
    is_a_quality = any(wish.kind == COLOR or _is_a_material(wish, stock) for wish in unwanted)
    is_apart = unwanted and (is_a_quality or not (may_name_type or noun_in(item[:-2], stock)))
    return (item[:-2], item[-1:]) if is_apart else (item, [])


def _is_a_material(wish: Wish, stock: Stock) -> bool:
    return set(stock.terms.telling(wish.value)) <= set(stock.language.materials)


def _owned(phrase: Phrase, message: Message, stock: Stock) -> list[Wish]:
    """ "He already has a big lamp" rules out lamps. "I have too many black bags" rules out only black."""
    items = groupby(phrase.readings[1:], lambda reading: Cue.OR in reading.cues or Cue.AND in reading.cues)
    wishes = [wish for _, item in items for wish in wishes_of(list(item), message, stock, may_name_type=True)]
    owned = [wish for wish in wishes if wish.kind == COLOR] or [wish for wish in wishes if wish.kind == TYPE]
    return [wish._replace(negated=True, facet="") for wish in owned]


def _with_its_noun_apart(typed: list[Wish], plain: list[Wish], stock: Stock) -> list[Wish]:
    """Only a colour, brand or material is surely said of the noun. In "no glass beads" the beads are unwanted too."""
    others = [wish for wish in typed if wish.kind != TYPE]
    is_said_of_it = [wish.kind != WORDS or _is_a_material(wish, stock) for wish in others]
    return typed if others and all(is_said_of_it) else plain


def _joined_up(wishes: Sequence[Wish]) -> list[Wish]:
    """An excluded phrase stays whole, even if the shop lacks one of its words."""
    joined: list[Wish] = []
    for wish in wishes:
        if joined and joined[-1].kind == wish.kind == WORDS:
            wish = wish._replace(value=f"{joined.pop().value} {wish.value}")
        joined.append(wish)
    return joined


def _mention(readings: Sequence[Reading], message: Message, stock: Stock) -> Mention:
    facets = [reading.detail for reading in readings if Cue.NAMES_FACET in reading.cues]
    return Mention(
        message.typed(readings[0].start, readings[-1].end), facets, wishes_of(readings, message, stock, False)
    )
