"""Ruling things out, taking them back, and not minding. German often says so after the thing: "Wolle mag ich nicht"."""

from __future__ import annotations

from ...acts import MATERIAL
from ...readings import Cue, Rule
from ...shared.accents import by_word, one_of
from ...shared.meanings import usual
from ...wish import BRAND, COLOR, PRICE, SIZE, TYPE, WORDS, Wish
from ..listings import NO_INGREDIENT
from .phrases import AND_PARTICLES, ENDS, PARTICLES, THE, A, E

_FACETS = by_word(
    {
        COLOR: "Farbe Farben",
        PRICE: "Preis Budget Geld Preisgrenze Preislimit Limit",
        BRAND: "Marke Marken Hersteller",
        SIZE: "Größe",
        TYPE: "Art Sorte",
        MATERIAL: "Material Stoff",
    }
)
_LEAD_IN = f"{AND_PARTICLES}(?: zu| sehr| allzu)?(?: etwas| was| {A})?(?: (?:in|aus|mit|von|für))?"
_DOES_NOT = f"(?:(?<=der )|(?<=die )|(?<=das ))nicht (?:so |gleich |schnell )?[a-z]+(?:t|en){ENDS}"
_AFTER_A_SIZE = "ist|egal|spielt|vergessen|weg|raus|weiß|kenne|und|oder|bitte|nicht"
ALLERGIC = "(?:allergisch|empfindlich|intolerant)"

RULES = (
    usual(
        "not",
        rf"""
            (?!{_DOES_NOT})
            (?:kein{E}|keins|nicht|nichts|nix|nie(?:mals)?|ohne|weder|außer|ausgenommen|(?:an)?statt|anstelle
            |(?:alles|egal was|jede farbe),? (?:nur nicht|aber nicht|außer)|auf (?:gar )?keinen fall|keinesfalls
            |(?:hasse|meide|vermeide|boykottiere)(?: ich)?|verzichte(?: ich)?{AND_PARTICLES} auf){_LEAD_IN}
        """,
        {"ich will kein Leder": "kein", "bitte nichts aus Wolle": "nichts aus"},
    ),
    Rule(
        "not, said last",
        rf"""
            (?<!noch )(?:(?:nichts?|nix|nie(?:mals)?|keine[ns]?|keins|auf keinen fall){AND_PARTICLES}
            (?: mehr| etwas| was| an| anziehen| kaufen| haben| tragen| leiden| vertragen| trinken| essen| in frage
            | infrage)?
            |hasse ich|meide ich){ENDS}
        """,
        {"Wolle mag ich nicht": "nicht"},
        cues=(Cue.NEGATES, Cue.FOLLOWS),
        chance=0.35,
    ),
    usual(
        "allergic to",
        rf"""
            (?:{ALLERGIC}|allergie|unverträglichkeit)(?: ich)? (?:gegen|auf)|vertrage(?: ich)? {PARTICLES}kein{E}
            |(?:gegen|auf)(?= (?:[a-z]+ ){{1,4}}{ALLERGIC})
        """,
        {"ich bin allergisch gegen Nickel": "allergisch gegen", "ich bin gegen Nickel allergisch": "gegen"},
    ),
    Rule("allergic", ALLERGIC, {"gegen Nickel allergisch": "allergisch"}, cues=(Cue.ENDS_PHRASE,), chance=0.05),
    usual(
        "already has",
        """
            (?:habe?|hat|haben|besitze|besitzt)(?: ich| er| sie| wir)? (?:schon|bereits|genug|zu viele)
            (?: genug| viele)?(?! eine? (?:bestell|idee))
        """,
        {"er hat schon einen Helm": "hat schon"},
    ),
    usual(
        "free of",
        rf"""
            (?!{NO_INGREDIENT})(?P<thing>[a-z]{{2,}}?)
            (?:[ -]?frei{E}(?! von)|-(?=,? (?:[a-z]+-,? ){{0,3}}(?:und |oder )?[a-z]+frei))
        """,
        {"glutenfreies Brot": "no gluten", "nussfrei": "no nuss", "zucker- und laktosefrei": "no zucker"},
    ),
    Rule(
        "not free of",
        rf"(?:nicht|kein{E})(?: {THE})? (?!{NO_INGREDIENT})(?P<thing>[a-z]{{3,}}?)[ -]?frei{E}",
        {"aber nicht den alkoholfreien": "alkohol"},
        wishes=lambda found: [Wish(WORDS, found.part("thing"))],
    ),
    usual("free from", "frei von", {"frei von Nüssen": "frei von"}),
    usual("does not do", f"(?={_DOES_NOT})nicht", {"ein Pullover, der nicht kratzt": "nicht"}),
    usual(
        "forget",
        rf"""
            (?:vergiss|vergesst|vergessen sie|ignorier(?:e|en sie)?|streich(?:e|en sie)?|entfern(?:e|en sie))(?! nicht)
            |lass(?:en sie)?(?= [a-z ]{{2,30}} weg\b)|(?:muss|müssen|braucht) (?:es |er |sie )?{PARTICLES}nicht(?! sein)
            |doch (?:lieber )?kein{E}(?= [a-z]+ mehr)|(?:{A} )?andere(?= (?:farbe|marke)\b)
        """,
        {"vergiss die Farbe": "vergiss", "es muss nicht blau sein": "muss nicht"},
    ),
    Rule(
        "forget, said last",
        rf"""
            (?:muss (?:es )?{PARTICLES}nicht (?:unbedingt )?sein|brauche? ich {PARTICLES}nicht(?: mehr)?
            |vergessen|weglassen|streichen|entfernen|aufheben|weg|raus){ENDS}
        """,
        {"die Kapuze muss nicht sein": "muss nicht sein"},
        cues=(Cue.RETRACTS, Cue.FOLLOWS),
        chance=0.4,
    ),
    usual(
        "no matter",
        rf"""
            (?:ist (?:mir )?{PARTICLES}(?:ganz |völlig |total )?)?
            (?:egal|wurscht|wurst(?<=ist mir wurst)|unwichtig|nebensächlich)
            |(?:spielt|spielen) {PARTICLES}keine rolle|nicht (?:so )?wichtig|keine (?:ahnung|präferenz|vorliebe)
            |weiß (?:ich )?(?:noch |auch )?nicht|nicht sicher|beliebig{E}|^überspringen
            |kein(?= budget| limit| preislimit)
            |^alles(?: ok| recht)?{ENDS}|(?:jede|irgendeine)(?= (?:farbe|größe|marke)(?! außer))
        """,
        {"die Farbe ist mir egal": "ist mir egal", "weiß nicht": "weiß nicht"},
    ),
    usual(
        "is fine",
        rf"""
            (?:ist|sind|wären?) {PARTICLES}(?:ok|okay|in ordnung|kein problem)|geht (?:auch|klar|in ordnung)
            |darf (?:auch|ruhig|doch)
        """,
        {"Leder ist in Ordnung": "ist in ordnung"},
    ),
    usual(
        "or else",
        rf"""
            ^oder|(?:geht|gehen|ginge|wäre|wären|ist|passt) auch(?: ok| okay| gut| in ordnung| schön)?{ENDS}|gerne? auch
        """,
        {"oder braun": "oder", "braun geht auch": "geht auch"},
    ),
    usual(
        "facet",
        rf"(?:[a-z]{{3,}}(?=größe))?(?P<it>(?!größe (?!(?:{_AFTER_A_SIZE})\b)[a-z])(?P<facet>{one_of(_FACETS)}))",
        {"vergiss das Budget": "budget", "meine Schuhgröße": "größe"},
        detail=lambda found: _FACETS[found.part("facet")],
    ),
    Rule(
        "not so",
        rf"nicht (?:nur|immer|{ALLERGIC} (?:gegen|auf))|keine (?:allergie|unverträglichkeit) (?:gegen|auf)",
        {"ich bin nicht allergisch gegen Wolle": "nicht allergisch gegen"},
        cues=(Cue.DISMISSES,),
        chance=0.6,
    ),
    Rule(
        "no denial after all",
        r"""
            nicht ohne|(?:nie )?(?:nichts|etwas) anderes als|keine [a-z]+(?:allergie|unverträglichkeit|intoleranz)
            |(?:nicht|keine?) vegan(?:er(?:in)?)?(?! mehr| [a-z]{5})
        """,
        {"ich bin kein Veganer": "kein veganer", "nicht ohne Kapuze": "nicht ohne"},
        chance=0.6,
    ),
)
