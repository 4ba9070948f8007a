"""General words for what shops sell, what it is made of, and whom it is for."""

from __future__ import annotations

from ..shared.glossary import Things
from ..shared.scopes import CLOTHES, SHOES
from ..wish import EITHER, KIDS, MEN, WOMEN

THINGS = Things(
    nouns="""
        Anorak Anzug Armband Ballerina Batterie Becher Bett Beutel BH Bikini Blazer Blouson Bluse Boots Brille Buch
        Cardigan Chino Computer Couch Decke Fahrrad Fernseher Gitarre Gürtel Hammer Handschuh Handtuch Handy
        Helm Hemd Hoodie Hose Hut Jacke Jeans Jumpsuit Kamera Kappe Kerze Kette Kissen Klavier Kleid Kleidung Klamotten
        Mode Oberteil Koffer Kopfhörer
        Korb Krawatte Kühlschrank Lampe Laptop Lautsprecher Leggings Leuchte Lippenstift Mantel Matratze Messer
        Mikrowelle Monitor Mütze Ohrring Overall Parfüm Parka Pfanne Pulli Pullover Pumps Puppe Pyjama Rasenmäher Regal
        Ring Rock Rucksack Sakko Sandale Schal Schirm Schlafsack Schrank Schuh Schüssel Seife Sessel Shampoo Shirt
        Shorts Ski Smartphone Sneaker Socke Sofa Spiegel Stiefel Stiefelette Strumpf Strumpfhose Stuhl Tablet Tasche
        Tasse Tastatur Teller Teppich Tisch Toaster Top Topf Trenchcoat Tuch Tunika Uhr Unterwäsche Vase Vorhang
        Waschmaschine Weste Zelt
    """,
    parts="Adapter Deckel Etui Filter Halterung Hülle Reiniger Ständer",
    materials="""
        Acryl Alpaka Aluminium Bambus Baumwolle Canvas Carbon Chiffon Cord Daune Denim Edelstahl Elasthan Fell Filz
        Flanell Fleece Glas Gummi Hanf Holz Jersey Kaschmir Keramik Kunstleder Kunststoff Kupfer Latex Leder Leinen
        Lyocell Merino Messing Metall Modal Mohair Nickel Nylon Pelz Plastik Polyamid Polyester Porzellan Samt Satin
        Seide Silikon Stahl Synthetik Titan Tweed Viskose Wolle
    """,
    kinds_of={
        "Leder": "Nubuk Nappa Velours",
        "Wolle": "Merino Loden Walk",
        "Pelz": "Fell Nerz",
        "Nuss": "Mandel Cashew Pistazie Macadamia",
        "Laktose": "Milch Sahne Käse Butter Joghurt Molke",
        "Gluten": "Weizen Gerste Roggen Dinkel",
        "Synthetik": "Polyester Nylon Acryl Polyamid",
        "Kunstfaser": "Polyester Nylon Acryl Polyamid",
        "Plastik": "Kunststoff",
    },
    narrower={
        "Schuh": "Sneaker Stiefel Stiefelette Boots Sandale Pumps Ballerina Slipper Loafer",
        "Stiefel": "Stiefelette",
        **dict.fromkeys(
            ("Kleidung", "Mode", "Klamotten"), "Jacke Mantel Hose Jeans Kleid Rock Pullover Shirt Hemd Bluse"
        ),
        "Jacke": "Anorak Parka Blouson",
        "Mantel": "Trenchcoat Parka",
        "Hose": "Jeans Chino",
        "Oberteil": "Top Shirt Bluse Hemd Pullover",
        "Pullover": "Hoodie",
        "Tasche": "Beutel Shopper",
        "Wolle": "Merino",
    },
    from_animals="Alpaka Angora Bienenwachs Daune Kaschmir Leder Mohair Pelz Seide Wolle",
    in_english={
        "wool": "Wolle",
        "leather": "Leder",
        "silk": "Seide",
        "fur": "Pelz",
        "cotton": "Baumwolle",
        "nuts": "Nuss",
    },
    soft="""
        bequem chic edel einfach elegant festlich gemütlich hochwertig hübsch klassisch kuschelig lässig lecker modern
        modisch praktisch Qualität robust schick schlicht schön sportlich stabil stylisch warm weich zeitlos
        Frühling Frühjahr Herbst kalt Kälte Regen Saison Schnee Sommer sommerlich Übergang Wetter Winter
        Alltag Anlass Arbeit Büro Feier Fest Flasche Freizeit Geburtstag Geschenk Hochzeit Party Reise Schule Silvester
        Spaziergang Stadt Strand Urlaub Weihnachten Wochenende
    """,
    audiences={
        WOMEN: "Damen Frauen weiblich",
        MEN: "Herren Männer männlich",
        KIDS: "Kinder Mädchen Jungen Jungs Baby Kleinkind Kids",
    },
    relations={
        WOMEN: "Frau Ehefrau Freundin Mutter Mama Schwester Tante Oma Partnerin Kollegin",
        MEN: "Mann Ehemann Freund Vater Papa Bruder Onkel Opa",
        WOMEN + EITHER + KIDS: "Tochter Nichte Enkelin",
        MEN + EITHER + KIDS: "Sohn Neffe Neffen Enkel",
    },
    scopes={
        SHOES: "Schuh Stiefel Stiefelette Sneaker Sandale Pumps Ballerina Boots Slipper Loafer",
        "tops": "Oberteil Top Shirt Hemd Bluse Pullover Pulli Cardigan Hoodie Tunika Weste",
        "coats": "Mantel Jacke Blazer Sakko Parka Anorak Trenchcoat Blouson",
        "trousers": "Hose Jeans Chino Shorts Leggings",
        "dresses": "Kleid Jumpsuit Overall",
        "skirts": "Rock",
        "hats": "Hut Mütze Kappe",
        "gloves": "Handschuh Fäustling",
        CLOTHES: "Kleidung Bekleidung Klamotten",
    },
)
