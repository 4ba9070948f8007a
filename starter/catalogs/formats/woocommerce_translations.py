"""WooCommerce's own German and French headers, for the columns that are read."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain

from ..table import Table
from .translating import header_for, translation_key

# German and then French, each with today's wording first. "Gewicht (kg)" and "Poids (kg)" are read as they stand.
_TRANSLATIONS = {
    "Type": ("Typ",),
    "SKU": ("Artikelnummer", "Artikelnummer (SKU)", "Art.-Nr.", "UGS"),
    "GTIN, UPC, EAN, or ISBN": ("GTIN, UPC, EAN oder ISBN", "GTIN, UPC, EAN ou ISBN"),
    "Name": ("Nom",),
    "Published": ("Veröffentlicht", "Publié"),
    "Is featured?": ("Ist hervorgehoben?", "Mis en avant ?"),
    "Visibility in catalog": ("Sichtbarkeit im Katalog", "Katalogsichtbarkeit", "Visibilité dans le catalogue"),
    "Short description": ("Kurzbeschreibung", "Description courte"),
    "Description": ("Beschreibung",),
    "Date sale price starts": (
        *("Datum, an dem der Angebotspreis beginnt", "Datum, an dem Angebotspreis beginnt"),
        "Date de début de promo",
    ),
    "Date sale price ends": (
        *("Datum, an dem der Angebotspreis endet", "Datum, an dem Angebotspreis endet"),
        "Date de fin de promo",
    ),
    "In stock?": ("Vorrätig?", "Auf Lager?", "En stock ?"),
    "Stock": ("Bestand", "Lager", "Lagerbestand"),
    "Sale price": ("Angebotspreis", "Tarif promo", "Prix promo"),
    "Regular price": ("Regulärer Preis", "Normaler Preis", "Tarif régulier", "Prix régulier"),
    "Categories": ("Kategorien", "Catégories"),
    "Tags": ("Schlagwörter", "Schlagworte", "Étiquettes"),
    "Images": ("Bilder",),
    "Parent": ("Übergeordnetes Produkt",),
    "Grouped products": ("Gruppierte Produkte", "Groupes de produits", "Produits groupés"),
    "External URL": ("Externe URL", "URL externe"),
    "Brands": ("Marken", "Marques"),
    "Brand": ("Marke", "Marque"),
    "Meta: total_sales": ("Méta : total_sales",),
}
_ATTRIBUTE_PARTS = {
    "name": ("Attribut {} Name", "Nom de l'attribut {}"),
    "value(s)": ("Attribut {} Wert(e)", "Valeur(s) de l'attribut {}"),
    "visible": ("Attribut {} sichtbar", "Attribut {} visible"),
    "global": ("Attribut {} global",),
    "default": ("Attribut {} Standard", "Attribut {} par défaut"),
}
TRANSLATED_COLUMNS = tuple(chain.from_iterable(_TRANSLATIONS.values()))


def english_names(table: Table) -> dict[str, str]:
    """By the file's header. A column that has the English name already, as one that the owner mapped does, keeps it."""
    headers = {translation_key(header): header for header in table.headers.values()}
    columns = (*_TRANSLATIONS.items(), *_attribute_columns(headers))
    names = {header_for(translations, headers): name for name, translations in columns if not table.has(name)}
    if table.has("In stock?") or "In stock?" in names.values():  # The counts are then unread, and the owner's to name.
        names = {header: name for header, name in names.items() if name != "Stock"}
    return {header: name for header, name in names.items() if header}


def _attribute_columns(headers: dict[str, str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    for number in dict.fromkeys(re.findall(r"attribut(\d+)", " ".join(headers))):
        for part, translations in _ATTRIBUTE_PARTS.items():
            yield f"Attribute {number} {part}", tuple(each.format(number) for each in translations)
