"""What shoppers say of themselves rather than of today's search. "I always" is a frame around an ordinary wish."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...language.message import Message
from ...language.readings import Cue, Reading
from ...language.shared.scopes import LISTED_SCOPES
from ...language.wish import BRAND, COLOR, SIZE, TYPE, WORDS, Wish
from ..model.kinds import KINDS
from ..stock.stock import Stock
from .clauses import Clause, Phrase
from .reader import PLAIN
from .statements import exclusions_of


class Habit(NamedTuple):
    wish: Wish
    things: tuple[str, ...] = ()  # the products that it is about
    period: str = ""  # such as "until june"
    changes: bool = False  # it plainly replaces whatever held before
    ends: bool = False  # it says that the wish no longer holds


def habits_in(
    clauses: Sequence[Clause], message: Message, stock: Stock, is_a_gift: bool
) -> tuple[list[Habit], list[Clause]]:
    """The habits stated, and what is left of the clauses for today's search."""
    habits: list[Habit] = []
    rest: list[Clause] = []
    is_in_a_frame = False
    for clause in clauses:
        goes_on = is_in_a_frame and _goes_on(clause, message, stock)
        found = list(_habits(clause, message, stock)) if goes_on or _is_framed(clause, is_a_gift) else []
        taken = {reading for _, readings in found for reading in readings}
        habits += [habit for habit, _ in found]
        rest.append(clause._replace(readings=[reading for reading in clause.readings if reading not in taken]))
        is_in_a_frame = bool(found)
    has_changed = any(Cue.CHANGED in clause.cues for clause in clauses)
    has_changed |= any(habit.ends and not habit.wish.negated for habit in habits)  # "I used to be a 9, but I'm a 10"
    return [habit._replace(changes=has_changed) for habit in habits], [clause for clause in rest if clause.readings]


def _is_framed(clause: Clause, is_a_gift: bool) -> bool:
    """Of a gift, "I always buy a size 10" tells only of the other person."""
    cues = clause.cues
    is_theirs = Cue.FOR_OTHER in cues or is_a_gift and Cue.BUYS in cues
    return Cue.CEASES in cues or Cue.HABIT in cues and Cue.ONCE not in cues and not is_theirs


def _goes_on(clause: Clause, message: Message, stock: Stock) -> bool:
    """Whether it adds to the habit before it, with its "I" left out: "I take a 9, and never wear wool"."""
    if clause.follows_a_pause and _is_another_size(clause, stock):
        return True
    is_lasting = stock.language.adds_a_habit(message.text[clause.readings[0].start : clause.readings[-1].end])
    return bool(is_lasting) and clause.cues.isdisjoint((Cue.FOR_OTHER, Cue.ONCE))


def _is_another_size(clause: Clause, stock: Stock) -> bool:
    """As in "I take a 9 in boots, an M in shirts"."""
    first = next((reading.wish for reading in clause.readings if reading.wish), None)
    return first is not None and first.kind == SIZE and any(is_a_thing(r, stock) for r in clause.readings)


def _habits(clause: Clause, message: Message, stock: Stock) -> Iterator[tuple[Habit, list[Reading]]]:
    """Each with the readings that it was made from."""
    words = message.typed(clause.readings[0].start, clause.readings[-1].end)
    period = next((message.text[r.start : r.end] for r in clause.readings if Cue.PERIOD in r.cues), "")
    stated = [pair for phrase in clause.phrases() for pair in _lasting_wishes(phrase, clause, message, stock)]
    used = {reading for _, readings in stated for reading in readings}
    things = [r for r in _after_the_frame(clause) if is_a_thing(r, stock) and (r not in used or _is_apart(r, stated))]
    starts = sorted({readings[0].start for _, readings in stated})
    for wish, readings in stated:
        if wish.kind != TYPE:
            own = [thing for thing in things if _owner(thing, starts) == readings[0].start]
            names = tuple(thing.wish.value for thing in own if thing.wish)
            habit = Habit(wish._replace(words=words), names, period, ends=Cue.CEASES in clause.cues)
            yield habit, [*readings, *own, *_modifiers(own, clause)]


def _lasting_wishes(
    phrase: Phrase, clause: Clause, message: Message, stock: Stock
) -> Iterator[tuple[Wish, list[Reading]]]:
    """Sizes, budgets and exclusions. What is no longer avoided is named with no negation: "wool is fine now"."""
    for reading in phrase.readings if phrase.cue is None else ():
        if reading.wish and (KINDS[reading.wish.kind].can_last or reading.wish.negated):
            yield reading.wish, [reading]
    plain = [r for r in phrase.readings if not r.wish or KINDS[r.wish.kind].is_in_titles and not r.wish.negated]
    if phrase.cue is None and Cue.CEASES in clause.cues and plain:
        phrase = Phrase([plain[0]._replace(wish=None), *plain], Cue.NEGATES)
    if phrase.cue == Cue.NEGATES:
        wishes = exclusions_of(phrase, message, stock, may_name_type=True)
        is_firm = Cue.NEVER in clause.cues and all(_is_listed(wish, stock) for wish in wishes)
        if Cue.ALLERGY in clause.cues or is_firm or all(_can_be_avoided(wish, stock) for wish in wishes):
            yield from ((wish, phrase.readings) for wish in wishes)


def _can_be_avoided(wish: Wish, stock: Stock) -> bool:
    """Materials, brands and colours can: "I hate shopping" states no habit."""
    terms = stock.terms.telling(wish.value)
    is_a_material = (
        any(term in stock.language.materials for term in terms[-1:]) or " ".join(terms) in stock.language.kinds_of
    )
    return wish.kind in (BRAND, COLOR, TYPE) or wish.kind == WORDS and is_a_material


def _is_listed(wish: Wish, stock: Stock) -> bool:
    return all(stock.words.one(term).anywhere for term in stock.terms.telling(wish.value))


def _after_the_frame(clause: Clause) -> Sequence[Reading]:
    """A noun before it is today's subject, unless a small word leads the clause: "in shoes I'm a 9"."""
    opens = (at for at, r in enumerate(clause.readings) if Cue.HABIT in r.cues or r.wish and r.rule != PLAIN)
    is_led = Cue.ENDS_PHRASE in clause.readings[0].cues
    return clause.readings if is_led else clause.readings[next(opens, 0) :]


def is_a_thing(reading: Reading, stock: Stock) -> bool:
    if reading.rule != PLAIN or not reading.wish:
        return False
    language, term = stock.language, "".join(stock.terms.in_order(reading.wish.value)[-1:])
    return term not in language.materials and (stock.is_noun(term) or language.scope_of(term) in LISTED_SCOPES)


def _is_apart(thing: Reading, stated: Sequence[tuple[Wish, list[Reading]]]) -> bool:
    """Whether it is the noun that an exclusion is said of, as in "I never wear leather shoes"."""
    return any(wish.kind == TYPE and thing in readings for wish, readings in stated)


def _owner(thing: Reading, starts: Sequence[int]) -> int:
    """A noun goes with the wish before it, or else with the first."""
    return max((start for start in starts if start <= thing.start), default=starts[0])


def _modifiers(things: Sequence[Reading], clause: Clause) -> list[Reading]:
    """The plain word before each: "in running shoes" asks for nothing to do with running."""
    pairs = zip(clause.readings, clause.readings[1:], strict=False)
    return [before for before, reading in pairs if reading in things and before.rule == PLAIN]
