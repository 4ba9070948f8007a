"""German and French exports read as English ones do."""

import csv
import io
import random
import unicodedata
import unittest

from starter.catalogs.formats.traits import is_choice
from starter.catalogs.ordinary import is_ordinary
from tests.starter.catalogs.savings import saved
from tests.starter.catalogs.shop_case import ShopCase

# A column to a line: its English, German and French header, and then its cell in each of eight rows.
COLUMNS = """\
ID|ID|ID|1|2|3|4|5|6|7|8
Type|Typ|Type|variable|variation|variation|simple|simple|grouped|external|simple
SKU|Artikelnummer|UGS|TEE|TEE-S|TEE-L|CAP|HAT|SET|EXT|HID
GTIN, UPC, EAN, or ISBN|GTIN, UPC, EAN oder ISBN|GTIN, UPC, EAN ou ISBN||2000000000015||||||
Name|Name|Nom|Tee|Tee - S|Tee - L|Cap|Hat|Set|Bag|Pin
Published|Veröffentlicht|Publié|1|1|1|-1|1|1|1|1
Is featured?|Ist hervorgehoben?|Mis en avant\u00a0?|0|0|0|0|1|0|0|0
Visibility in catalog|Sichtbarkeit im Katalog|Visibilité dans le catalogue|visible|||visible|search|||hidden
Short description|Kurzbeschreibung|Description courte|Soft|||||||
Description|Beschreibung|Description|Light||||Warm|||
Date sale price starts|Datum, an dem der Angebotspreis beginnt|Date de début de promo||2030-01-25||||||
Date sale price ends|Datum, an dem der Angebotspreis endet|Date de fin de promo||2030-02-20||||||
In stock?|Vorrätig?|En stock\u00a0?|1|1|0|1|1|1|1|1
Stock|Bestand|Stock||3|0||2|||
Weight (kg)|Gewicht (kg)|Poids (kg)|0,25||||1,250|||
Sale price|Angebotspreis|Tarif promo||15,50||||||
Regular price|Regulärer Preis|Tarif régulier||20,50|1299,50|9|9,25||30|2
Categories|Kategorien|Catégories|Men > Tops||||Hats|||
Tags|Schlagwörter|Étiquettes|new, soft|||||||
Images|Bilder|Images|https://shop.example/tee.jpg|||||||
Parent|Übergeordnetes Produkt|Parent||TEE|id:1|||||
Grouped products|Gruppierte Produkte|Groupes de produits||||||HAT, CAP||
External URL|Externe URL|URL externe|||||||https://other.example/bag|
Brands|Marken|Marques|Elm|||||||
Attribute 1 name|Attribut 1 Name|Nom de l\u2019attribut 1|Size|Size|Size||Material|||
Attribute 1 value(s)|Attribut 1 Wert(e)|Valeur(s) de l\u2019attribut 1 |S, L|S|L||Felt|||
Attribute 1 visible|Attribut 1 Sichtbar|Attribut 1 visible|1||||0|||
Attribute 1 global|Attribut 1 Global|Attribut 1 global|0|0|0||1|||
Attribute 12 name|Attribut 12 Name|Nom de l\u2019attribut 12|Kiln|||||||
Attribute 12 value(s)|Attribut 12 Wert(e)|Valeur(s) de l\u2019attribut 12 |Gas|||||||
Attribute 12 visible|Attribut 12 Sichtbar|Attribut 12 visible|1|||||||
Meta: total_sales|Meta: total_sales|Méta\u00a0: total_sales|7|||||||
Meta: glaze|Meta: glaze|Méta\u00a0: glaze|Matt|||||||
"""
ENGLISH, GERMAN, FRENCH = range(3)
NEEDED = ("ID", "Type", "SKU", "Name", "Regular price", "Parent")
WOO = "ID,Typ,Name,Regulärer Preis,Kategorien,Attribut 1 Name,Attribut 1 Wert(e)\n"


def columns():
    return list(csv.reader(io.StringIO(COLUMNS), delimiter="|"))


def export(columns, language, respelt=str):
    rows = zip(*(column[3:] for column in columns), strict=True)
    return saved([[respelt(column[language]) for column in columns], *map(list, rows)])


class WooCommerceTest(ShopCase):
    def assert_reads_as_english(self, columns, respelt=str, **settings):
        settings |= {"address": "https://shop.example", "attributes": ["glaze"]}
        english = self.shop(export(columns, ENGLISH), **settings)
        for language in GERMAN, FRENCH:
            with self.subTest(headers=[respelt(column[language]) for column in columns]):
                shop = self.shop(export(columns, language, respelt), **settings)
                self.assertEqual(shop._replace(unread=()), english._replace(unread=()))
        return english

    def test_every_column_in_any_language_setting(self):
        for setting in "", "de", "fr", "es":
            shop = self.assert_reads_as_english(columns(), language=setting)
            self.assertEqual([product.id for product in shop.products], ["1", "5", "6", "7"])

    def test_any_order_and_subset(self):
        draw = random.Random(1)
        for _ in range(40):
            kept = [column for column in columns() if column[0] in NEEDED or draw.random() < 0.6]
            self.assert_reads_as_english(draw.sample(kept, len(kept)))

    def test_other_spellings_and_older_wordings(self):
        for respelt in (
            lambda header: header.replace("\u2019", "'").replace("\u00a0", "\u202f"),
            lambda header: header.replace("\u00a0", "").lower(),
            lambda header: unicodedata.normalize("NFD", header),
            lambda header: header.replace("ä", "ae").replace("ö", "oe").replace("Ü", "Ue").replace("é", "e"),
            lambda header: header.replace("dem der", "dem").replace("Bestand", "Lager"),
        ):
            self.assert_reads_as_english(columns(), respelt)

    def test_the_owners_mapping_comes_first(self):
        mapping = {"Bilder": None, "Angebotspreis": "Regular price"}
        (tee, *_) = self.shop(export(columns(), GERMAN), columns=mapping).products
        self.assertEqual((tee.image, tee.variants[0].price), ("", 15.5))

    def test_a_remedy_names_the_files_own_header(self):
        shop = self.shop("ID,Typ,Name,Regulärer Preis,Angebotspreis\n1,simple,A,5,bald\n2,simple,B,5,bald\n")
        self.assertIn('{"Angebotspreis": null}', shop.summary.warnings[0])

    def test_a_brand_attribute_gives_the_brand(self):
        for name in "Marke", "Marque", "pa_marke":
            product = self.product(f"{WOO}1,simple,Topf,5,Unkategorisiert,{name},Ulme")
            self.assertEqual((product.brand, product.attributes, product.categories), ("Ulme", (), ()))

    def test_one_colour_is_an_option_and_two_materials_are_not(self):
        self.assertEqual(self.product(WOO + "1,simple,A,5,,Farbe,Rot").variants[0].options, (("Farbe", "Rot"),))
        product = self.product(WOO + '1,simple,A,5,,Matière,"Lin, Soie"')
        self.assertEqual(product.public().attributes, (("Matière", "Lin"), ("Matière", "Soie")))


class PlainTest(ShopCase):
    def test_headers(self):
        rows = "\nT-1;Tasse;Klein;Ulme;Küche;4,50;3,90;2;ja;https://shop.example/t.jpg\nT-2;Krug;;;;9;;0;oui;"
        english = self.shop("SKU;Title;Description;Brand;Category;Price (EUR);Sale price;Stock;Active;Image" + rows)
        for headers in (
            "Art.-Nr.;Bezeichnung;Beschreibung;Hersteller;Kategorie;Preis in €;Sonderpreis;Lagerbestand;Aktiv;Bild",
            "UGS;Désignation;Description;Marque;Categorie;Prix TTC (EUR);Prix promo (€);Quantité;Actif (0/1);Photo",
        ):
            self.assertEqual(self.shop(headers + rows), english)

    def test_the_price_is_the_one_with_tax_and_never_a_cost(self):
        product = self.product("Nom;Prix d'achat;Prix HT;Prix TTC;Fournisseur;Marge\nTasse;2;5;6;Acme;3")
        self.assertEqual((product.variants[0].price, product.public().trait_names()), (6, []))
        for header in "Einkaufspreis", "Preis (EK)", "Preis (Händler)":
            product = self.product(f"Titel;{header};Lieferant;Lagerort\nTasse;2;Acme;A3")
            self.assertEqual((product.variants[0].price, product.public().trait_names()), (None, []))

    def test_an_english_column_or_a_named_one_is_left_alone(self):
        product = self.product("title,designation,Hersteller\nWine,Reserve,Ulme", attributes=["Hersteller"])
        self.assertEqual((product.title, product.public().attributes), ("Wine", (("Hersteller", "Ulme"),)))

    def test_stock_and_status_in_words(self):
        some = ("ja", "oui", "auf Lager", "vorrätig", "sofort lieferbar", "En stock", "disponible")
        none = ("nein", "non", "ausverkauft", "nicht vorrätig", "derzeit nicht verfügbar", "Épuisé", "indisponible")
        shop = self.shop("Titel;Bestand\n" + "".join(f"{word};{word}\n" for word in (*some, *none, "rupture de stock")))
        self.assertEqual((tuple(product.id for product in shop.products), shop.unreadable), (some, ()))
        self.assertEqual(self.offered("Nom;Statut\na;Publié\nb;brouillon\nc;aktiv\nd;Entwurf"), ["a", "c"])

    def test_options_weights_and_tags(self):
        product = self.product("Titel;Größe;Gewicht in kg;Schlagwörter\nHemd;M;0,2;neu, Lieferant: Acme, intern")
        (variant,) = product.public().variants
        self.assertEqual((variant.options, variant.grams, product.public().tags), ((("Größe", "M"),), 200, ("neu",)))

    def test_orders_and_customers_are_refused(self):
        for headers in "Bestellnummer;Kunde;Artikel", "N° de commande;Nom du client;Produit", "Nom;Prénom;Courriel":
            self.assert_refused(f"{headers}\na;b;c", 1, "orders or customers")


class NamesTest(unittest.TestCase):
    def test_ordinary(self):
        names = """Farbe|Farben|Größe|Groesse|Grösse|GRÖSSE|pa_farbe|pa_groesse|Obermaterial|Marke|Geschlecht|Kabellänge
            |Maße (cm)|Duftnote|Couleur|Coloris|Taille|Pointure|Matière|pa_matiere|Marque|Genre|Couleur du cadran
            |Matière principale|Type de peau|Pays d\u2019origine|Notes de cœur"""
        self.assertEqual([name for name in map(str.strip, names.split("|")) if not is_ordinary(name)], [])

    def test_private(self):
        names = """Einkaufspreis|EK|Lieferant|Lieferantenfarbe|Farbe (intern)|Losgröße|Kartongewicht|Marge|Lagerort
            |Prix d'achat|Fournisseur|Couleur fournisseur|Coût matière|Prix au poids|Motif de retour|Flange"""
        self.assertEqual([name for name in map(str.strip, names.split("|")) if is_ordinary(name)], [])

    def test_choices(self):
        names = ["Farbe", "Schuhgröße", "Groessen", "pa_couleur", "Coloris", "Taille (EU)", "Pointure"]
        self.assertEqual(list(filter(is_choice, [*names, "Farbechtheit", "Matière", "Genre"])), names)
