"""What wishes, facts and facets are called in German."""

from __future__ import annotations

from .. import wish
from ..acts import MATERIAL
from ..shared.labels import LabelWords, Translated
from ..shared.scopes import CLOTHES, SHOES
from ..shared.sizes import ONE_SIZE
from .colors import COLOR_WORDS
from .measures import money
from .terms import GLOSSARY
from .things import THINGS

_ORDERS = {
    wish.CHEAPEST: "günstigste zuerst",
    wish.DEAREST: "teuerste zuerst",
    wish.CHEAP: "günstig",
    wish.MOST_POPULAR: "beliebteste zuerst",
    wish.MOST_REDUCED: "größter Rabatt zuerst",
    wish.BEST_RATED: "am besten bewertet",
    wish.NEWEST: "neueste zuerst",
    wish.LIGHTEST: "leichteste zuerst",
    wish.HEAVIEST: "schwerste zuerst",
    wish.SHORTEST: "kürzeste zuerst",
    wish.LONGEST: "längste zuerst",
    wish.SMALLEST: "kleinste zuerst",
    wish.BIGGEST: "größte zuerst",
    wish.BRIGHTEST: "hellste zuerst",
    wish.MOST_POWERFUL: "leistungsstärkste zuerst",
}
_FACETS = {
    wish.TYPE: "Art",
    wish.COLOR: "Farbe",
    wish.SIZE: "Größe",
    wish.BRAND: "Marke",
    wish.PRICE: "Preis",
    MATERIAL: "Material",
    wish.LENGTH: "Länge",
    wish.WEIGHT: "Gewicht",
    wish.VOLUME: "Inhalt",
    "power": "Leistung",
    "voltage": "Spannung",
    "current": "Stromstärke",
    "charge": "Akkukapazität",
    "storage": "Speicher",
    "brightness": "Helligkeit",
    "count": "Stückzahl",
}
_SCOPES = {  # in the dative, as they follow "bei"
    SHOES: "Schuhen",
    "tops": "Oberteilen",
    "coats": "Jacken und Mänteln",
    "trousers": "Hosen",
    "dresses": "Kleidern",
    "skirts": "Röcken",
    "hats": "Mützen und Hüten",
    "gloves": "Handschuhen",
    CLOTHES: "Kleidung",
}
_VALUES = {
    wish.WOMEN: "Damen",
    wish.MEN: "Herren",
    wish.KIDS: "Kinder",
    wish.ON_SALE: "im Angebot",
    wish.ANIMAL_MATERIALS: "tierische Materialien",
    ONE_SIZE: "Einheitsgröße",
}
_WORDS = LabelWords(
    names={**_ORDERS, **_FACETS, **_SCOPES, **_VALUES, **THINGS.in_english},
    bounds={"up to": "bis {}", "from": "ab {}", "around": "etwa {}", "to": "{} bis {}", "pack of": "{} Stück"},
    stars="ab {} Sternen",
    size="Größe {}",
    either=" oder ",
    without="ohne {}",
    other_than="nicht {}",
    denies_an_adjective=r"^nicht (?:so |zu )?[a-z]+$",
    any_facet="{} egal",
    another_facet="{}: etwas anderes",
    for_anyone="egal für wen",
    for_someone_else="für jemand anderen",
    within="{} bei {}",
    remembered="{} (gemerkt)",
    inferred="{} (vermutet)",
    capitalises_nouns=True,
)
LABELS = Translated(_WORDS, money, COLOR_WORDS.colors.label, GLOSSARY.written)
