"""Frames that make an ordinary wish last, or end: "immer", "bis Juni", "nicht mehr". And whom it is for.

A frame is read off the verb, which may come before its "ich" or after. The other words are left to ordinary rules.
"""

from __future__ import annotations

from ...language import Restating
from ...readings import Cue, Rule, any_of
from ...shared.accents import compiled
from ...shared.meanings import usual
from ...wish import AROUND, PRICE, SIZE
from ..measures import SIZES
from ..periods import PERIOD
from .details import RELATION
from .negation import ALLERGIC
from .phrases import AND_PARTICLES, ENDS, FROM_NOW, HABITUALLY, MY, NOW, PARTICLES, A, E
from .quantities import SIZE_ENDS

_FEW_WORDS = "(?:[a-z]+ ){0,4}?"
_NAMED_SIZE = rf"(?:[a-z]*größe|gr\.?):? ?{SIZES.several}{SIZE_ENDS}"
_A_SIZE = f"(?:{_NAMED_SIZE}|{SIZES.several}{SIZE_ENDS})"
_VEGAN = "vegan(?:er(?:in)?)?"
_NOT_WITHOUT = "(?! (?:[a-z]+ ){0,2}ohne)"  # "nie Schuhe ohne Socken" rules out neither
_NEVER = f"(?:nie(?:mals)?|kein{E}|nichts|nicht){_NOT_WITHOUT}"
_AVOIDS = any_of(rf"""
    (?:trage?|vertrage?|esse|trinke?|benutze|verwende)(?= (?:ich )?{_FEW_WORDS}{_NEVER}\b)
    |(?:steht|stehen)(?= mir {PARTICLES}nicht)
    |(?:bin|reagiere)(?= (?:ich )?{_FEW_WORDS}{ALLERGIC})
""")
_WHO_HATES = f"ich(?= (?:{PARTICLES}(?:hasse|meide|vermeide|boykottiere|verzichte)|vertrage {PARTICLES}kein))"
_ERASE = "(?:vergiss|vergesst|vergessen sie|lösche?|löschen sie|entferne|entfernen sie)"
_FACT = r"(?:[a-z]+ ){0,2}?[a-z]*(?:größen?|budget|limit|allergie|unverträglichkeit|vorlieben?)\b"
_PERSON = "(?:partner|kollegen?|chef(?:in)?|nachbar(?:in|n)|cousine?|eltern|kumpel|kind|kinder|baby|hund|katze)"

ADDS_A_HABIT = compiled(rf"(?:und )?{PARTICLES}(?:{_NEVER} |{_VEGAN}|{ALLERGIC}|bei [a-z]+ {_A_SIZE})(?<!nicht )")
RESTATING = Restating(
    any_fact="ab jetzt {}",
    exclusion="ich trage nie {}",
    by_kind={SIZE: "meine Größe ist {}", PRICE: "mein übliches Budget ist {}", AROUND: "ich zahle meistens etwa {}"},
)

RULES = (
    usual(
        "I wear a size",
        rf"""
            trage?(?= {_FEW_WORDS}{_A_SIZE})
            |(?:habe?|bin)(?= (?:ich )?{PARTICLES}(?:bei [a-z]+ )?{PARTICLES}(?:eine? |die )?{_NAMED_SIZE})
            |habe?(?= (?:ich )?{PARTICLES}(?:eine|ne|{HABITUALLY}) {_A_SIZE})
        """,
        {"ich trage immer Schuhe in Größe 42": "trage", "bei Hosen habe ich Größe 38": "habe"},
    ),
    usual(
        "I buy a size",
        rf"(?:kaufe?|nehme?|brauche?|bestelle?)(?= (?:ich )?{HABITUALLY} {_FEW_WORDS}{_A_SIZE})",
        {"ich kaufe immer Größe M": "kaufe"},
    ),
    usual(
        "my size",
        rf"meine(?= (?:übliche |normale |neue |aktuelle )?[a-z]*größe(?: ist|:| \d| {SIZES.one}\b))",
        {"meine Schuhgröße ist 42": "meine"},
    ),
    usual("I avoid", f"{_AVOIDS}|{_WHO_HATES}", {"Wolle trage ich nie": "trage", "ich hasse Polyester": "ich"}),
    Rule(
        "I never",
        rf"""
            (?:kaufe?|nehme|will|möchte|mag|trage?|ziehe?|esse|trinke?|benutze|verwende)
            (?= (?:ich )?{_FEW_WORDS}(?:nie(?:mals)?{_NOT_WITHOUT}
            |(?:grundsätzlich|generell|prinzipiell) {PARTICLES}{_NEVER})\b)
        """,
        {"Riesling mag ich grundsätzlich nicht": "mag"},
        cues=(Cue.HABIT, Cue.NEVER),
        chance=0.35,
    ),
    usual(
        "never show me",
        rf"""
            zeig(?:e|t|en sie)? mir {PARTICLES}nie(?:mals)?(?: wieder| mehr)?(?: etwas| was)?(?: (?:von|aus|mit|in))?
            |nie wieder(?!(?: etwas| was)?{ENDS})
        """,
        {"zeig mir nie wieder Leder": "zeig mir nie wieder"},
    ),
    usual(
        "I usually spend",
        rf"(?:gebe?|zahle?|bezahle?)(?= (?:ich )?{PARTICLES}(?:für [a-z]+ )?(?:{HABITUALLY}|nie(?:mals)?|selten)\b)",
        {"ich gebe nie mehr als 200 Euro aus": "gebe"},
    ),
    usual(
        "my usual budget",
        rf"mein (?:übliches|normales|festes)(?= (?:budget|limit))|mein(?= (?:budget|limit) (?:ist|liegt) {HABITUALLY})",
        {"mein übliches Budget ist 150": "mein übliches"},
    ),
    usual(
        "I am vegan",
        rf"(?:bin|lebe|sind|leben)(?= (?:ich |wir )?{PARTICLES}(?:seit \w+(?: \w+)? )?{_VEGAN}\b)|als(?= veganer)",
        {"ich lebe vegan": "lebe"},
    ),
    usual(
        "vegan",
        rf"(?:bin|lebe|lebt|sind|leben|als|ist|jahren|mehr|kein|keine)(?: ich| wir)? {PARTICLES}(?P<it>{_VEGAN})",
        {"ich bin Veganerin": "no animal materials"},
    ),
    usual(
        "an allergy",
        r"""
            (?!eine )(?P<thing>[a-z]{3,}?)[ -]?(?:allergie|unverträglichkeit|intoleranz|allergiker(?:in)?)
            (?! gegen| auf)
        """,
        {"ich habe eine Nickelallergie": "no nickel"},
    ),
    usual(
        "I have an allergy",
        rf"""
            (?:habe?|bin)(?= (?:ich )?{PARTICLES}(?:eine |ne )?(?:starke )?[a-z]*[ -]?
            (?:allergie|allergiker|unverträglichkeit|intoleranz))
        """,
        {"ich habe eine Nussallergie": "habe"},
    ),
    usual(
        "remember",
        rf"""
            (?:merke? dir|merken sie sich|merkt euch|vergiss nicht|denke? daran){AND_PARTICLES}(?:,? dass|:)?
            |{HABITUALLY}(?= (?:ohne|kein|größe))
        """,
        {"merk dir: kein Leder": "merk dir:"},
    ),
    Rule(
        "remember that",
        f"""
            {PARTICLES}(?:merke? dir|merken sie sich|merkt euch|kannst du dir|können sie sich) das{AND_PARTICLES}
            (?: merken)?{ENDS}|bitte merken
        """,
        {"kein Polyester, merk dir das bitte": "merk dir das bitte"},
        cues=(Cue.HABIT, Cue.NEVER, Cue.FOLLOWS),
        chance=0.4,
    ),
    usual("from now on", FROM_NOW, {"ab jetzt kein Leder": "ab jetzt"}),
    usual("until", PERIOD, {"Größe 42 bis Ende Juni": "bis ende juni"}),
    usual(
        "just this once",
        "(?:nur )?(?:diesmal|dieses (?:eine )?mal|heute|ausnahmsweise|für (?:heute|jetzt|diese bestellung))",
        {"diesmal Größe 43": "diesmal"},
    ),
    usual(
        "things have changed",
        r"""
            (?:meine? [a-z]*(?:größe|budget) )?hat sich (?:ge|ver)ändert|(?:ich )?habe? (?:ab|zu)genommen
            |(?:meine füße )?sind gewachsen|(?:ändere?|ändern sie|aktualisiere)(?= mein)
        """,
        {"ich habe abgenommen": "ich habe abgenommen"},
    ),
    usual("now", NOW, {"jetzt Größe 43": "jetzt"}),
    usual(
        "no longer so",
        rf"""
            nicht (?:mehr|länger)(?= {_VEGAN}| {_NAMED_SIZE})|keine?(?= {_VEGAN} mehr)
            |früher(?= (?:[a-z]+ ){{0,3}}{_A_SIZE})
            |nicht mehr {ALLERGIC} (?:gegen|auf)
        """,
        {"ich bin nicht mehr vegan": "nicht mehr"},
    ),
    usual(
        "fine now",
        rf"""
            (?:ist|sind) {NOW} (?:wieder )?(?:ok|okay|in ordnung|kein problem)
            |(?:trage|vertrage|geht)(?: ich)? (?:{NOW} )?wieder
        """,
        {"Wolle ist jetzt wieder okay": "ist jetzt wieder okay"},
    ),
    usual("for me", "(?<!nicht )für mich(?: selbst| selber)?|kein geschenk", {"jetzt Sandalen für mich": "für mich"}),
    usual(
        "for someone else",
        rf"""
            als geschenk|(?:ein )?[a-z]*geschenk(?= für)|zum verschenken|nicht für mich
            |für (?:ihn|jemand(?:en)?(?: anderen)?){ENDS}
            |(?:für )?(?:{MY}|{A}) (?:beste[nr]? |gute[nr]? )?{_PERSON}(?<!kind)(?<!kinder)(?<!baby)(?<!hund)(?<!katze)
            |{MY}(?= (?:[\w-]+ ){{0,2}}?(?:{RELATION}|{_PERSON})\b)|(?<=hrige )(?:tochter|nichte|enkelin)
            |(?<=hrigen )(?:sohn|neffen|enkel)
            |(?:er|sie)(?= (?:trägt|mag|liebt|hasst|braucht|möchte|hat größe))
        """,
        {"ein Geschenk für meine Schwester": "ein geschenk", "sie trägt Größe 38": "sie"},
    ),
    usual(
        "forget a wish or a fact",
        rf"""
            {_ERASE}{AND_PARTICLES} meine?n?(?= {_FACT})|{_ERASE}{AND_PARTICLES},? dass(?= ich)
            |{_ERASE}{AND_PARTICLES} (?:das mit|die sache mit)
            |{_ERASE}{AND_PARTICLES},? was ich (?:dir |ihnen )?(?:über|zu)(?! mich)
        """,
        {"vergiss meine Schuhgröße": "vergiss meine", "vergiss, dass ich vegan bin": "vergiss, dass"},
    ),
    usual(
        "forget me",
        rf"""
            {_ERASE}{AND_PARTICLES} (?:alles,? (?:was (?:du|sie|ihr) (?:dir |sich |euch )?)?(?:über mich|von mir)
            (?: weißt| wissen| wisst| (?:gespeichert|gemerkt) (?:hast|haben|habt))?|mich
            |(?:alle )?meine (?:daten|angaben)
            |alles,? was (?:du dir|sie sich) gemerkt (?:hast|haben))
            |(?:alle )?meine (?:daten|angaben) {PARTICLES}(?:löschen|vergessen)
        """,
        {"vergiss alles, was du über mich weißt": "vergiss alles, was du über mich weißt"},
    ),
)
