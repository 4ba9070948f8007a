"""The rules that every language has, by name: what each means, and how likely it is. A language gives the pattern."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from ..acts import HAVE, OPEN, WHETHER, WHICH, Act
from ..readings import Cue, Found, Rule
from ..wish import ANIMAL_MATERIALS, AUDIENCE, KIDS, ON_SALE, SALE, WORDS, Wish

# A rule's chance. A word that is only filler has about 0.002, and one of a title a tenth of the share that have it.
SURE = 0.5  # the words have no other use
LIKELY = 0.06  # more than any small word's
LINK = 0.05
POSSIBLE = 0.006  # more than filler's, and less than a common word of the titles
RARE = 0.005  # for a word that is also used of products, as "plus" is
IF_UNLISTED = 5e-5  # more than a word that no listing has, and less than one that any has


def usual(
    name: str,
    pattern: str,
    examples: Mapping[str, str],
    wishes: Callable[[Found], Iterable[Wish]] | None = None,
    detail: Callable[[Found], str] | None = None,
) -> Rule:
    """One of `MEANINGS`, in a language's words. It gives `wishes` or a `detail` where they depend on its tables."""
    rule = MEANINGS[name]
    wishes, detail = wishes or rule.wishes, detail or rule.detail
    return rule._replace(name=name, pattern=pattern, examples=examples, wishes=wishes, detail=detail)


def always(detail: str) -> Callable[[Found], str]:
    return lambda found: detail


def excluded(found: Found) -> list[Wish]:
    """From the group `thing`."""
    return [Wish(WORDS, found.part("thing"), negated=True)]


def no_animal_materials(found: Found) -> list[Wish]:
    return [Wish(WORDS, ANIMAL_MATERIALS, negated=True)]


def on_sale(found: Found) -> list[Wish]:
    return [Wish(SALE, ON_SALE)]


def _places_of_figures(found: Found) -> str:
    return " ".join(str(int(figure) - 1) for figure in re.findall(r"\d", found.part("it")))


_meaning = partial(Rule, "", "", {})
MEANINGS = {
    # Details
    "colour": _meaning(chance=1.0, floor=0.002),
    "audience": _meaning(chance=1.0, floor=0.05),
    "age of a child": _meaning(
        cues=(Cue.FOR_OTHER,), wishes=lambda found: [Wish(AUDIENCE, KIDS)], floor=0.0, needs_number=True
    ),
    "relative": _meaning(cues=(Cue.FOR_OTHER,)),
    "on sale": _meaning(wishes=on_sale, chance=0.2),
    "stars and up": _meaning(chance=0.6, floor=0.02, needs_number=True),
    # Ruling out, taking back and not minding
    "not": _meaning(cues=(Cue.NEGATES,)),
    "allergic to": _meaning(cues=(Cue.NEGATES, Cue.ALLERGY)),
    "already has": _meaning(cues=(Cue.NEGATES, Cue.OWNS)),
    "free of": _meaning(wishes=excluded),
    "free from": _meaning(cues=(Cue.NEGATES,)),
    "does not do": _meaning(cues=(Cue.DISMISSES,), chance=0.1),
    "forget": _meaning(cues=(Cue.RETRACTS,), chance=0.4),
    "no matter": _meaning(cues=(Cue.SHRUGS,), chance=0.4),
    "is fine": _meaning(cues=(Cue.ALLOWS,)),
    "or else": _meaning(cues=(Cue.WIDENS, Cue.ADDS), chance=0.4),
    "facet": _meaning(cues=(Cue.NAMES_FACET,), chance=RARE),
    # Small words
    "but": _meaning(cues=(Cue.STOP,), chance=LINK),
    "and I": _meaning(cues=(Cue.STOP,)),
    "and": _meaning(cues=(Cue.AND, Cue.ADDS), chance=LINK),
    "or": _meaning(cues=(Cue.OR,), chance=LINK),
    "also": _meaning(cues=(Cue.ADDS,), chance=RARE),
    "with": _meaning(cues=(Cue.ATTACHES, Cue.ADDS, Cue.ENDS_PHRASE), chance=LINK),
    "has": _meaning(cues=(Cue.ATTACHES, Cue.ENDS_PHRASE), chance=LINK),
    "under": _meaning(cues=(Cue.ATTACHES, Cue.ENDS_PHRASE), chance=RARE),
    "end of a phrase": _meaning(cues=(Cue.ENDS_PHRASE,), chance=LINK),
    "how many": _meaning(chance=0.02, needs_number=True),
    "of the shopper's body": _meaning(needs_number=True),
    "figure of speech": _meaning(chance=LINK),
    # Requests and corrections
    "start over": _meaning(cues=(Cue.RESTARTS,), chance=0.5),
    "none of these": _meaning(cues=(Cue.REJECTS,), chance=0.5),
    "cheaper": _meaning(cues=(Cue.CHEAPER,), chance=0.1),
    "that's expensive": _meaning(cues=(Cue.CHEAPER,)),
    "dearer": _meaning(cues=(Cue.DEARER,), chance=0.1),
    "correction": _meaning(cues=(Cue.CORRECTS, Cue.CHANGED), chance=0.05),
    "no, another": _meaning(cues=(Cue.CORRECTS, Cue.CHANGED), chance=0.5),
    "what about": _meaning(cues=(Cue.CORRECTS, Cue.INTRODUCES)),
    "do you sell": _meaning(cues=(Cue.INTRODUCES, Cue.ASKS_IF_SOLD), chance=0.05),
    "request": _meaning(cues=(Cue.INTRODUCES,), chance=0.05),
    # Lasting facts, and whom a thing is for
    "I wear a size": _meaning(cues=(Cue.HABIT,)),
    "I buy a size": _meaning(cues=(Cue.HABIT, Cue.BUYS)),
    "my size": _meaning(cues=(Cue.HABIT,)),
    "I avoid": _meaning(cues=(Cue.HABIT,)),
    "never show me": _meaning(cues=(Cue.HABIT, Cue.NEGATES), chance=0.4),
    "I usually spend": _meaning(cues=(Cue.HABIT,)),
    "my usual budget": _meaning(cues=(Cue.HABIT,)),
    "I am vegan": _meaning(cues=(Cue.HABIT,)),
    "vegan": _meaning(wishes=no_animal_materials),
    "an allergy": _meaning(cues=(Cue.ALLERGY,), wishes=excluded, floor=0.1),
    "I have an allergy": _meaning(cues=(Cue.HABIT,)),
    "remember": _meaning(cues=(Cue.HABIT,)),
    "from now on": _meaning(cues=(Cue.HABIT, Cue.CHANGED)),
    "until": _meaning(cues=(Cue.HABIT, Cue.PERIOD, Cue.CHANGED)),
    "just this once": _meaning(cues=(Cue.ONCE,)),
    "things have changed": _meaning(cues=(Cue.CHANGED,), chance=0.4),
    "now": _meaning(cues=(Cue.CHANGED, Cue.INTRODUCES), chance=RARE),
    "no longer so": _meaning(cues=(Cue.CEASES,), chance=0.6),
    "fine now": _meaning(cues=(Cue.CEASES, Cue.ALLOWS), chance=0.6),
    "for me": _meaning(cues=(Cue.FOR_SELF, Cue.ENDS_PHRASE)),
    "for someone else": _meaning(cues=(Cue.FOR_OTHER, Cue.ENDS_PHRASE)),
    "forget a wish or a fact": _meaning(cues=(Cue.FORGETS, Cue.RETRACTS), chance=0.6),
    "forget me": _meaning(cues=(Cue.FORGETS_ALL,), chance=0.6),
    # Pointing at products, and talk of them
    "the second one": _meaning(act=Act.POINTS, chance=SURE),
    "the second": _meaning(act=Act.MAY_POINT, chance=LIKELY),
    "number two": _meaning(act=Act.MAY_POINT, chance=SURE),
    "figures compared": _meaning(detail=_places_of_figures, act=Act.POINTS, chance=1.0),
    "letter": _meaning(act=Act.MAY_POINT, chance=SURE),
    "pronoun": _meaning(act=Act.POINTS, chance=0.11),
    "whether": _meaning(detail=always(WHETHER), act=Act.ASKS, chance=0.12),
    "do you have it": _meaning(detail=always(HAVE), act=Act.ASKS, chance=0.13),
    "which": _meaning(detail=always(WHICH), act=Act.ASKS, chance=0.12),
    "what": _meaning(detail=always(OPEN), act=Act.ASKS, chance=LIKELY),
    "can you": _meaning(act=Act.ASKS, chance=LIKELY),
    "asks for": _meaning(act=Act.ASPECT, chance=0.2),
    "aspect": _meaning(act=Act.NAMES_ASPECT, chance=POSSIBLE),
    "compare": _meaning(act=Act.COMPARES, chance=0.12),
    "similar": _meaning(act=Act.LIKENS, chance=0.12),
    "take it": _meaning(act=Act.TAKES, chance=0.12),
    # The list, and changes of mind
    "more": _meaning(act=Act.MORE, chance=POSSIBLE),
    "is that all": _meaning(act=Act.MORE, chance=SURE),
    "page number": _meaning(detail=lambda found: found.part("number") or "1", act=Act.MORE, chance=SURE),
    "previous page": _meaning(act=Act.BACK, chance=SURE),
    "how many are there": _meaning(act=Act.COUNTS, chance=0.25),
    "what do you sell": _meaning(act=Act.RANGE, chance=SURE),
    "superlative": _meaning(act=Act.SINGLES_OUT, chance=1e-3),
    "undo": _meaning(act=Act.UNDOES, chance=SURE),
    "back": _meaning(act=Act.UNDOES, chance=0.6),
    "can go higher": _meaning(act=Act.RAISES, chance=SURE),
    "go up by": _meaning(act=Act.RAISES, chance=SURE, needs_number=True),
    "a size up": _meaning(act=Act.RESIZES, chance=SURE),
    "lighter": _meaning(act=Act.EXCEEDS, chance=0.45),
    "than": _meaning(act=Act.CONTRASTS, chance=LIKELY),
    # Anything else
    "the shop's business": _meaning(act=Act.BUSINESS, chance=SURE),
    "a word of business": _meaning(act=Act.BUSINESS, chance=POSSIBLE),
    "greeting": _meaning(act=Act.GREETS, chance=0.2),
    "thanks": _meaning(act=Act.THANKS, chance=0.2),
    "praise": _meaning(act=Act.THANKS, chance=LIKELY),
    "goodbye": _meaning(act=Act.LEAVES, chance=SURE),
    "let me think": _meaning(act=Act.WAITS, chance=SURE),
    "ok": _meaning(act=Act.WAITS, chance=SURE),
    "complaint": _meaning(act=Act.COMPLAINS, chance=SURE),
    "insult": _meaning(act=Act.COMPLAINS, chance=LIKELY),
    "are you a bot": _meaning(act=Act.WONDERS, chance=0.6),
    "my body": _meaning(act=Act.MEASURES_UP, chance=SURE, needs_number=True),
    "which do you recommend": _meaning(act=Act.SEEKS_A_PICK, chance=SURE),
    "how do I": _meaning(act=Act.SEEKS_ADVICE, chance=0.2),
    "word of the conversation": _meaning(act=Act.CHATS, chance=POSSIBLE),
}
