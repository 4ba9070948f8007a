"""Prices, measures and sizes."""

from __future__ import annotations

from ...readings import Rule, any_of
from ...shared.quantity_rules import QuantityRules, QuantityWords
from ...shared.size_rules import SizeWishes
from ..measures import HALF, MEASURES, SIZES
from .phrases import AND_PARTICLES, FROM_NOW, HABITUALLY, PARTICLES, A

_SPENDING = "(?:kosten|ausgeben|zahlen|bezahlen|sein)"
_NEXT = "bitte|in|und|oder|aber|für|bei|jetzt|unter|bis|mit|ohne|aus|statt|nicht|ich|haben|sein|da|vorrätig|verfügbar"
SIZE_ENDS = rf"(?= *(?:$|[^\w '\"%-]|- |(?:{_NEXT}|{HABITUALLY}|{FROM_NOW})\b))"
# In a statement of habit, the start of "Schuhgröße" says what the size is for, and so is left to be read apart.
_OF_A_THING = "(?:(?<!meine )(?<!habe )(?<!hab )(?<!trage )(?<!immer )(?<!ich )[a-z]{3,})?"
# "Habt ihr nichts unter 10 Euro?" asks for something under 10.
_NOT_A_QUESTION = "".join(f"(?<!{word} )" for word in ("ihr", "sie", "du", "t es", "gibts", "denn", "haste"))
_IS = f"(?: (?:ist|wäre|auf))?{AND_PARTICLES}(?: eine?)?"

_WORDS = QuantityWords(
    at_most=any_of(r"""
        unter(?:halb(?: von)?)?|bis(?: zu)?(?: max(?:imal|\.)?| höchstens)?|max(?:imal|imum|\.)?|höchstens|weniger als
        |<=?
        |(?:mehr als|über)(?= [^;!?]{0,40}\b(?:soll|darf|will|möchte|kann|gebe)[a-z ]{0,25} nicht\b)
        |(?:mehr als|über)(?= [^;!?]{0,20} (?:geht nicht|(?:ist|wäre) (?:mir )?zu (?:teuer|viel)))
    """),
    at_least=rf"über|ab|mind(?:estens|\.)?|min(?:imum|\.)|wenigstens|mehr (?:{_SPENDING} )?als|>=?",
    near=r"(?:(?:so )?um(?: die)?|etwa|ungefähr|circa|zirka|ca\.?|rund|gegen|an die|knapp|~)",
    or_less=any_of(r"""
        oder (?:weniger|darunter|drunter|günstiger|billiger)|max(?:imal|imum|\.)?|höchstens|budget|zur verfügung
        |nicht über(?:schreiten|steigen)
    """),
    or_more="(?:oder|und) (?:mehr|darüber|drüber|teurer)|aufwärts|mindestens",
    or_so="herum|rum|oder so|ungefähr|circa",
    denied=any_of(f"""
        (?:nicht|{_NOT_A_QUESTION}(?:nichts|nix)|nie(?:mals)?|selten|kein(?:e[ns]?|esfalls)?|auf keinen fall)
        (?: viel| {_SPENDING}){{0,2}}{AND_PARTICLES}
    """),
    between=r"zwischen|zw\.?",
    and_="und",
    from_="von|ab",
    to="bis(?: zu| max(?:imal)?)?",
    smaller="(?:kürzer|kleiner|leichter|schmaler|dünner|niedriger) als",
    larger="(?:länger|größer|schwerer|breiter|höher|dicker) als",
    cheaper="(?:günstiger|billiger)(?:es)? als",
    dearer="teurer(?:es)? als",
    budget="budget|(?:preis)?(?:limit|grenze|obergrenze)|höchstpreis|schmerzgrenze",
    costs="kostet|kosten|preis|preislich",
    link=any_of(f"""
        {A}|ist|liegt|wäre|sind|von|bei|auf|so|jetzt|nun|vielleicht|eher|immer|meist(?:ens)?|normalerweise|preis
    """),
    currency="euros?|eur|chf|franken|fr|dollar|usd|pfund|öcken|tacken",
    cents="cent|ct|rappen",
    money_talk="budget|preis|koste|ausgeb|zahl|günstig|billig|teuer",
    counted=any_of("""
        jahren?|jährige[mnrs]?|monaten?|tagen?|wochen?|grad|°|personen|mann|plätzen?|leuten?|gästen?|sternen?|seiten
        |flaschen|paar
    """),
    numbered=r"alter|größen?|gr\.?|lsf|jahrgang|jahrgänge|version|serie",
    one_of_a_unit=f"{HALF}|ein(?:e[mn]?)?(?= (?:liter|kilo|meter|dutzend|euro|franken))",
    no_unit=r"gr\b\.? ?[\dxsml]",
    size=rf"{_OF_A_THING}größen?{_IS}|gr|size|(?:bund)?weite",
    wears=any_of(f"""
        (?:trage?|trägt|brauche?|nehme?)(?: ich| er| sie)?{AND_PARTICLES}(?: eine?| ne)?
        |(?:habe?|hat|bin) {PARTICLES}(?:eine?|ne)|in
    """),
    size_ends=SIZE_ENDS,
    no_size=r"(?:19|20)\d\d",
    examples={
        "price between": ("zwischen zwanzig und dreißig Euro", "20 to 30"),
        "price denied": ("kein Fernseher über 300 Euro", "up to 300"),
        "price at most": ("nicht mehr als 19,90 €", "up to 19.90"),
        "price or less": ("1.200 Euro maximal", "up to 1,200"),
        "price at least": ("ab fünfundzwanzig Euro", "from 25"),
        "price or more": ("50 Euro aufwärts", "from 50"),
        "price around": ("so um die 60", "around 60"),
        "price or so": ("60 Euro oder so", "around 60"),
        "range of money": ("10 bis 15 Euro", "10 to 15"),
        "measure": ("ein halber Liter", "0.5 liter"),
        "measure at most": ("höchstens 0,75 l", "up to 0.75 L"),
        "measure at least": ("mindestens 1.500 Watt", "from 1500 watt"),
        "measure or less": ("2 kg oder weniger", "up to 2 kg"),
        "measure or more": ("160 cm oder mehr", "from 160 cm"),
        "measure between": ("zwischen 160 und 170 cm", "160 to 170 cm"),
        "measure around": ("ca. 2 kg", "around 2 kg"),
        "group of": ("eine Packung mit sechs", "pack of 6"),
        "figure at most": ("kürzer als 150", "up to 150 cm"),
        "figure at least": ("mindestens 160", "from 160 cm"),
        "figure around": ("etwa 160", "around 160 cm"),
        "size": ("Gr. M oder L", "size M or L"),
        "size range": ("Größe 40 bis 42", "size 40 or 41 or 42"),
        "wears a size": ("er trägt eine 43", "size 43"),
    },
)
QUANTITIES = QuantityRules(_WORDS, MEASURES, SIZES)

RULES = (
    *QUANTITIES.all(),
    Rule(
        "size of a thing",
        rf"[a-z]{{3,}}(?P<it>größe{_IS}:? (?P<sizes>{SIZES.several}))",
        {"meine Schuhgröße ist 42": "size 42"},
        wishes=SizeWishes(SIZES).size,
    ),
)
