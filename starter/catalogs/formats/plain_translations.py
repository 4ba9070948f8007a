"""The German and French names of a plain table's standard columns."""

from __future__ import annotations

import re
from itertools import chain

from ..config import Config
from ..ordinary import is_bookkeeping
from ..privacy import is_named
from ..table import Table, without_hints
from . import plain_columns as names
from .translating import header_for, translation_key

# Where a table has none of the English names, the earliest translation that it has takes the first of them.
_TRANSLATIONS: dict[tuple[str, ...], tuple[str, ...]] = {
    names.TITLE: (
        *("Titel", "Produktname", "Artikelname", "Produkttitel", "Artikelbezeichnung", "Produktbezeichnung"),
        *("Bezeichnung", "Titre", "Nom", "Nom du produit", "Nom produit", "Désignation", "Libellé"),
        *("Produkt", "Artikel", "Produit"),
    ),
    names.ID: ("Produkt-ID", "Artikel-ID", "ID produit", "ID du produit", "Identifiant"),
    names.SKU: ("Artikelnummer", "Artikel-Nr.", "Art.-Nr.", "Produktnummer", "UGS", "Code article", "Code produit"),
    ("Reference",): ("Référence", "Réf."),
    ("Barcode",): ("Strichcode", "Code-barres", "Code-barre", "Code EAN"),
    ("Description",): (
        "Beschreibung",
        "Produktbeschreibung",
        "Artikelbeschreibung",
        "Descriptif",
        "Description longue",
    ),
    ("Short description",): ("Kurzbeschreibung", "Description courte"),
    names.BRAND: ("Marke", "Hersteller", "Marque", "Fabricant"),
    names.CATEGORY: ("Kategorie", "Kategorien", "Produktkategorie", "Warengruppe", "Catégorie", "Catégories"),
    names.TYPE: ("Typ", "Produkttyp", "Produktart", "Unterkategorie", "Type de produit", "Sous-catégorie"),
    names.TAGS: ("Schlagwörter", "Schlagworte", "Stichwörter", "Étiquettes", "Mots-clés"),
    names.PRICE: (
        *("Preis", "Verkaufspreis", "Bruttopreis", "Preis brutto", "Preis inkl. MwSt.", "VK-Preis", "VK brutto", "VK"),
        *("Regulärer Preis", "Einzelpreis", "Prix", "Prix TTC", "Prix de vente TTC", "Prix de vente", "Prix public"),
        *("Prix unitaire", "Tarif", "Tarif régulier", "Nettopreis", "Preis netto", "Prix HT", "Prix de vente HT"),
    ),
    names.SALE_PRICE: ("Angebotspreis", "Sonderpreis", "Aktionspreis", "Prix promo", "Prix soldé", "Tarif promo"),
    names.FORMER_PRICE: ("Streichpreis", "Alter Preis", "Prix barré", "Ancien prix"),
    ("Currency",): ("Währung", "Devise"),
    ("In stock",): ("Auf Lager", "Vorrätig", "Verfügbar", "Lieferbar", "En stock", "Disponible"),
    ("Availability",): ("Verfügbarkeit", "Disponibilité"),
    ("Stock",): ("Lagerbestand", "Bestand", "Lagermenge", "Quantité en stock"),
    ("Quantity",): ("Menge", "Quantité", "Qté"),
    ("Published",): ("Veröffentlicht", "Publié"),
    ("Active",): ("Aktiv", "Actif"),
    ("Visible",): ("Sichtbar",),
    ("Status",): ("Statut",),
    names.IMAGE: ("Bild", "Bilder", "Bild-URL", "Produktbild", "Foto", "URL de l'image", "URL image"),
    names.LINK: ("Produktlink", "Produkt-URL", "Lien", "Lien du produit", "URL du produit"),
}
TRANSLATED_COLUMNS = tuple(chain.from_iterable(_TRANSLATIONS.values()))
_CURRENCY = re.compile(r"(?:[ _(\[]+(?:[ie]n )?(?:(?P<francs>chf)|eur|euros?)|[ _(\[]*(?:\b[ie]n )?€)[)\]]?$", re.I)
_SAYS_A_PRICE = (names.PRICE, names.SALE_PRICE, names.FORMER_PRICE)


def english_names(table: Table, config: Config) -> dict[str, str]:
    """By the file's header. One that the owner names as an attribute stays one."""
    free = [header for header in table.headers.values() if not is_named(header, config)]
    whole = {translation_key(header): header for header in free}
    unhinted = {translation_key(without_hints(header)): header for header in free if not _has_a_private_hint(header)}
    without_currency = {translation_key(_CURRENCY.sub("", header)): header for header in free}
    found = {}
    for standard, translations in _TRANSLATIONS.items():
        headers = (without_currency if standard in _SAYS_A_PRICE else unhinted) | whole
        if not _has(table, standard) and (header := header_for(translations, headers)):
            found[header] = _price_name(header) if standard is names.PRICE else standard[0]
    return found


def _has(table: Table, standard: tuple[str, ...]) -> bool:
    return table.has(*standard) or (standard is names.PRICE and bool(names.price_columns(table)))


def _has_a_private_hint(header: str) -> bool:
    """As `Bezeichnung (intern)` has."""
    return is_bookkeeping(header.replace(without_hints(header), ""))


def _price_name(header: str) -> str:
    currency = _CURRENCY.search(header)
    return f"Price ({'CHF' if currency['francs'] else 'EUR'})" if currency else "Price"
