"""What the finder says of a search, and what it asks."""

from __future__ import annotations

from ..replies import Sentences
from ..wish import AUDIENCE, BRAND, COLOR, PRICE, SIZE, TYPE

SENTENCES = Sentences(
    quoted='"{}"',
    and_=" and ",
    found="Here is what I found.",
    browsing="Here is some of what we have.",
    none_meets_all="I found nothing that meets all of that. These are the closest; the first misses {}.",
    not_sold="This shop doesn't seem to sell {}. These are the closest.",
    not_found="Sorry, I can't find {} in this shop.",
    not_mentioned="Nothing here mentions {}. These match the rest best.",
    all_rejected="That leaves nothing in this shop. You can undo, or start again.",
    read_in_part="That was long, so I read only the first {} words.",
    questions={
        TYPE: "What kind of thing are you after?",
        COLOR: "Which colour would you like?",
        SIZE: "What size do you need?",
        BRAND: "Do you have a brand in mind?",
        PRICE: "How much would you like to spend?",
        AUDIENCE: "Who is it for?",
    },
    measure_questions={
        "length": "What size are you after?",
        "weight": "What weight do you need?",
        "volume": "How much should it hold?",
        "power": "What wattage do you need?",
        "voltage": "What voltage do you need?",
        "current": "How many amps do you need?",
        "charge": "What battery capacity do you need?",
        "storage": "How much storage do you need?",
        "brightness": "How bright should it be?",
        "count": "How many in a pack?",
    },
    other_question="Which {} would you like?",
    which_kind="Which kind?",
    which_meaning="Which did you mean?",
    something_else="Something else",
    under="Under {}",
    between="{} to {}",
    or_more="{} or more",
    will_remember="I'll remember: {}.",
    will_forget="I'll no longer go by that.",
    inferred="{} (inferred)",
    ask_to_forget="I remember {}. Should I forget that?",
    ask_to_replace="I remember {}. Should I remember {} instead?",
    memory_options=("Yes, from now on", "No, just this time"),
    reasons={
        "wording": "how closely its title fits",
        "fit": "fit counts before sales",
        "name": "asked for by name",
        "clicks": "what other shoppers chose after such a request",
        "scorers": "the shop's own evidence",
        "boost": "the shop's boost among equal matches",
        "distance": "far from the best matches",
        "closeness": "among the best matches",
        "rejected": "rejected",
        "others rejected": "others rejected",
    },
)
