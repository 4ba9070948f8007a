"""Which German and French names are those of ordinary attributes, and which are about running the shop."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .accents import spellings, unaccented

# German joins its words, and the last decides: Farbe, Rahmenfarbe, Obermaterial.
_GERMAN_ENDINGS = """
    farbe farbton größe passform schnitt länge breite höhe tiefe weite durchmesser umfang dicke stärke abmessung gewicht
    material materialien stoff zusammensetzung füllung holzart lederart oberfläche beschichtung muster geschlecht
    zielgruppe altersgruppe anlass sportart kragen ärmel verschluss sohle herkunft herkunftsland anbaugebiet jahrgang
    rebsorte weingut röstung röstgrad mahlgrad geschmack geschmacksrichtung duft duftnote kopfnote herznote basisnote
    säure restzucker alkoholgehalt zutaten allergene nährwerte hauttyp haartyp leistung spannung helligkeit temperatur
    fassung laufzeit effizienzklasse schutzart auflösung anschluss garantie pflege pflegehinweise härtegrad füllmenge
    fassungsvermögen
"""
# These count only as whole words: Marke, but not Briefmarke.
_GERMAN_WORDS = """
    marke inhalt maße volumen kapazität stil motiv futter saison kollektion zustand modell ausführung sorte
    sprache autor verlag einband vegetarisch glutenfrei laktosefrei wasserdicht waschbar atmungsaktiv handgemacht
    kabellos dimmbar spülmaschinenfest
"""
# French puts the word that decides first: Couleur du cadran, Matière principale.
_FRENCH_BEGINNINGS = """
    couleur coloris teinte taille pointure coupe longueur largeur hauteur profondeur diamètre épaisseur poids matière
    matériau matériaux tissu doublure finition fermeture semelle manche encolure contenance millésime cépage saveur goût
    arôme parfum senteur torréfaction mouture allergène puissance autonomie garantie entretien marque sexe
"""
# These count only alone, or as the last word: Type de peau, Pays d'origine.
_FRENCH_WORDS = """
    motif forme talon bois cuir pierre métal origine provenance domaine alcool ingrédient peau cheveux capacité
    tension saison modèle langue auteur éditeur imperméable étanche lavable végétarien
"""
_WHOLE_NAMES = re.compile(
    r"notes? (?:de (?:tete|coeur|fond|degustation)|olfactives?)|(?:fabrique|fait) en|(?:tranche d )?age|region|col|bio"
)
_BOOKKEEPING = re.compile(
    r"preis(?!el)|kosten|einkauf|lieferant|gewinn|umsatz|provision|rabatt|\bhae?ndler|grosshandel|bestell|bestand\b"
    r"|lager(?:ort|platz|menge)|notiz|bemerkung|kommentar|steuer(?:satz|klasse|\b)|zolltarif|retoure|verkauf|fracht"
    r"|\b(?:kunde|karton|paletten|chargen|losgr|mitarbeiter|rechnung|handelsspanne)"
    r"|\b(?:ek|vk|mwst|intern(?:e[nrs]?)?|geheim|marge|prix|tarif|cout|achat|benefice|remise|grossiste|revendeur"
    r"|vendeur|vente|usine|entrepot|emplacement|inventaire|reassort|commande|douane|tva|facture|retour|remarque"
    r"|commentaire|prive|privee)s?\b"
)
_ENDINGS = spellings(_GERMAN_ENDINGS.split())
_ENDING = re.compile(rf"(?:(?<!f)lange|{'|'.join(sorted(_ENDINGS - {'lange'}))})(?:e?n)?$")  # not "Flange"
_BEGINNINGS = spellings(_FRENCH_BEGINNINGS.split())
_WORDS = spellings((_GERMAN_WORDS + _FRENCH_WORDS).split()) | _BEGINNINGS


def is_ordinary_in_translation(words: Sequence[str]) -> bool:
    """Of a name's words, if it is not about bookkeeping. WooCommerce's `pa_` in front is passed over."""
    words = [unaccented(word) for word in words if word not in ("attribute", "pa")]
    if not words:
        return False
    first, last = words[0], words[-1]
    is_known = {first, first.removesuffix("s")} & _BEGINNINGS or {last, last.removesuffix("s")} & _WORDS
    return bool(is_known or _ENDING.search(last))


def is_a_whole_name_in_translation(words: Sequence[str]) -> bool:
    """Ordinary as it stands, though its words are not so elsewhere: "Notes de tête"."""
    return bool(_WHOLE_NAMES.fullmatch(unaccented(" ".join(words))))


def is_bookkeeping_in_translation(words: Sequence[str]) -> bool:
    return bool(_BOOKKEEPING.search(unaccented(" ".join(words))))
