"""Which of the acts that rules proposed a message really does. An act counts only if its clause bears it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ....language.acts import Act
from ....language.readings import Cue
from ....language.wish import PRICE
from .browsing import claim_on_the_list
from .inquiring import inquiry
from .intent import Claim
from .pointing import pointers_in
from .small_talk import business, in_another_language, small_talk, with_plain_words
from .stretch import Stretch
from .weighing import choice, comparison, likening, reaction

# These often come with a story, as in "I bought boots last week, can I return them?".
COME_WITH_A_STORY = (Act.BUSINESS, Act.COMPLAINS, Act.SEEKS_ADVICE, Act.WAITS, Act.RESIZES, Act.RAISES)


def claims_in(message: Stretch) -> list[Claim]:
    """The shop's business takes its words first, then talk of products, then acts on the list, and then small talk."""
    if foreign := in_another_language(message):
        return [foreign]
    to_forget = [r for clause in message.clauses() if clause.cued(Cue.FORGETS, Cue.FORGETS_ALL) for r in clause]
    message = with_plain_words(message.apart_from(to_forget))  # "my shoe size" asks about no product there
    claims = list(filter(None, map(business, message.clauses())))
    claims += filter(None, [_about_products(message.apart_from(r for claim in claims for r in claim.readings))])
    claims += filter(None, [claim_on_the_list(clause, message) for clause in _unclaimed(message, claims)])
    claims += [claim for clause in _unclaimed(message, claims) for claim in small_talk(clause)]
    return [*claims, *_idle_clauses(message, claims)]


def _unclaimed(message: Stretch, claims: Sequence[Claim]) -> list[Stretch]:
    """What is left of each clause."""
    taken = [reading for claim in claims for reading in claim.readings]
    return list(filter(None, (clause.apart_from(taken) for clause in message.clauses())))


def _about_products(message: Stretch) -> Claim | None:
    """At most one claim a message, as in "which is cheaper, the first or the second?"."""
    if not any(reading.act for reading in message):
        return None
    pointers = pointers_in(message)
    claims = (claim_of(message, pointers) for claim_of in (likening, comparison, choice, reaction, inquiry))
    return next(filter(None, claims), None)


def _idle_clauses(message: Stretch, claims: Sequence[Claim]) -> Iterator[Claim]:
    """Beside an act, a clause that asks for nothing is only talk. So is the reason given for a new budget."""
    acts = {claim.intent.act for claim in claims if claim.intent} - {Act.GREETS, Act.MEASURES_UP}
    expects_a_story = not acts.isdisjoint(COME_WITH_A_STORY)
    changes_the_budget = message.situation.has_a_wish_on(PRICE) and PRICE in message.new_kinds
    for clause in _unclaimed(message, claims) if acts or changes_the_budget else ():
        is_idle = not clause.is_a_request(in_descriptions=not expects_a_story)
        if (expects_a_story or is_idle) if clause.is_a_story() else (acts and is_idle):
            yield Claim(None, clause)
