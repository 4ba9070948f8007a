"""What the finder says of a search, and what it asks."""

from __future__ import annotations

from ..replies import Sentences
from ..wish import AUDIENCE, BRAND, COLOR, PRICE, SIZE, TYPE

SENTENCES = Sentences(
    quoted="„{}“",
    and_=" und ",
    found="Das habe ich gefunden.",
    browsing="Hier ist eine Auswahl aus dem Sortiment.",
    none_meets_all="Ich habe nichts gefunden, das alles erfüllt. Diese kommen am nächsten; das erste verfehlt {}.",
    not_sold="Dieser Shop scheint {} nicht zu führen. Diese kommen am nächsten.",
    not_found="Leider finde ich {} in diesem Shop nicht.",
    not_mentioned="Hier wird {} nirgends erwähnt. Diese passen am besten zum Rest.",
    all_rejected="Damit bleibt in diesem Shop nichts übrig. Sie können das rückgängig machen oder von vorne anfangen.",
    read_in_part="Das war lang, deshalb habe ich nur die ersten {} Wörter gelesen.",
    questions={
        TYPE: "Was für ein Produkt suchen Sie?",
        COLOR: "Welche Farbe möchten Sie?",
        SIZE: "Welche Größe brauchen Sie?",
        BRAND: "Denken Sie an eine bestimmte Marke?",
        PRICE: "Wie viel möchten Sie ausgeben?",
        AUDIENCE: "Für wen soll es sein?",
    },
    measure_questions={
        "length": "Welches Maß suchen Sie?",
        "weight": "Welches Gewicht brauchen Sie?",
        "volume": "Wie viel Inhalt soll es sein?",
        "power": "Wie viel Watt brauchen Sie?",
        "voltage": "Welche Spannung brauchen Sie?",
        "current": "Wie viel Ampere brauchen Sie?",
        "charge": "Welche Akkukapazität brauchen Sie?",
        "storage": "Wie viel Speicher brauchen Sie?",
        "brightness": "Wie hell soll es sein?",
        "count": "Wie viele Stück pro Packung?",
    },
    other_question="{}: Was darf es sein?",
    which_kind="Welche Art?",
    which_meaning="Was meinten Sie?",
    something_else="Etwas anderes",
    under="Unter {}",
    between="{} bis {}",
    or_more="{} oder mehr",
    will_remember="Ich merke mir: {}.",
    will_forget="Danach richte ich mich nicht mehr.",
    inferred="{} (vermutet)",
    ask_to_forget="Ich habe mir gemerkt: {}. Soll ich das vergessen?",
    ask_to_replace="Ich habe mir gemerkt: {}. Soll ich mir stattdessen {} merken?",
    memory_options=("Ja, ab jetzt", "Nein, nur diesmal"),
    reasons={
        "wording": "wie gut der Titel passt",
        "fit": "Passen zählt mehr als Verkaufszahlen",
        "name": "mit Namen verlangt",
        "clicks": "was andere nach einer solchen Anfrage gewählt haben",
        "scorers": "eigene Hinweise des Shops",
        "boost": "vom Shop bevorzugt, bei gleich guten Treffern",
        "distance": "weit von den besten Treffern entfernt",
        "closeness": "unter den besten Treffern",
        "rejected": "abgelehnt",
        "others rejected": "andere abgelehnt",
    },
)
