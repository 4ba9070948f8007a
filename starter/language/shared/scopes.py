"""The kinds of product within which a person has one size: boots and sandals are one kind, and shirts another."""

from __future__ import annotations

SHOES, CLOTHES = "shoes", "clothes"
GARMENTS = ("tops", "coats", "trousers", "dresses", "skirts")  # what `CLOTHES` covers
LISTED_SCOPES = (SHOES, *GARMENTS, "hats", "gloves", CLOTHES)  # several nouns share each. Any other noun is its own
