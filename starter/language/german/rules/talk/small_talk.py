"""Greetings, thanks, complaints and other words that keep a conversation going."""

from __future__ import annotations

from ....readings import any_of
from ....shared.meanings import usual
from ..phrases import CAN_YOU, ENDS, OF_THE_BODY, PARTICLES, A, E, alone, opening

_GOOD = "(?:perfekt|super|gut|toll|prima|klasse|spitze|wunderbar|großartig|genial|cool|top|hilfreich|schön|interessant)"
_BAD = any_of("""
    (?:nutzlos|sinnlos|schlecht|furchtbar|schrecklich|blöd|doof|dumm|nervig|falsch|mist|müll|unsinn|scheiße|keine hilfe)
""")
_VERY = "(?:(?:ja|doch|echt|sehr|wirklich|total|ganz|so|voll|völlig|richtig|ziemlich|alles|aber) ){0,3}"
_IT_IS = "(?:(?:das|die|der) (?:ist|war|sind|klingt|klingen)|du bist|sie sind|ihr seid|klingt)"
_MACHINE = "(?:(?:chat-?)?bot|roboter|ki|maschine|computer|programm|mensch|person|chat ?gpt|echt)"

RULES = (
    usual(
        "greeting",
        opening(rf"""
            (?:hal+o+|hi+|he+y+|huhu|moin(?: moin)?|servus|grüezi|grüß (?:gott|dich)|hallöchen)(?: zusammen| nochmal)?
            (?![ -]?fi)
            |(?:schönen )?guten (?:morgen|tag|abend)|wie geht(?:'?s| es)(?: dir| ihnen| euch)?{ENDS}
            |ist (?:da )?jemand(?: da)?
            |(?:{CAN_YOU} mir {PARTICLES}(?:weiter)?helfen|ich brauche hilfe){ENDS}
        """),
        {"guten Tag": "guten tag"},
    ),
    usual(
        "thanks",
        rf"""
            (?:(?:vielen|herzlichen|besten|tausend|lieben) ){{1,2}}dank
            |(?:ich )?danke(?: ?(?:schön|sehr)| dir| ihnen| euch)?|merci|thx
            |{_IT_IS} {_VERY}{_GOOD}|(?:sieht|sehen) {_VERY}{_GOOD} aus
            |(?:das hilft|hat|hast|haben) mir {_VERY}(?:geholfen|weiter)
            |genau (?:das,? )?was ich (?:suche|wollte|gesucht habe)|(?:gefällt|gefallen) mir(?: sehr| gut)*{ENDS}
        """,
        {"super, vielen Dank": "vielen dank"},
    ),
    usual("praise", alone(f"{_VERY}{_GOOD}|wow"), {"ok super": "super"}),
    usual(
        "goodbye",
        rf"""
            tschü+s+i?|tschö|ciao|tschau|ade|adieu|bye|(?:auf )?wieder(?:sehen|schauen|hören)
            |bis (?:bald|dann|später|zum nächsten mal)
            |(?:einen )?schöne[ns] (?:tag|abend|wochenende)(?: noch)?|gute nacht|mach'?s gut
            |ich bin (?:dann )?(?:fertig|weg)
            |das (?:war|wäre|wär)(?:'?s| es| alles)(?: (?:auch )?schon| dann| für heute| erstmal)*(?! ?\?){ENDS}
            |sonst nichts
        """,
        {"danke, tschüss": "tschüss"},
    ),
    usual(
        "let me think",
        rf"""
            (?:einen |kleinen |kurzen )*(?:moment|augenblick)(?: mal| noch)?{ENDS}|(?:eine )?sekunde{ENDS}
            |bin gleich (?:wieder da|zurück)
            |(?:lass(?:en sie)? mich|ich muss|muss ich) (?:mir das )?{PARTICLES}(?:kurz |erst |erstmal )?
            (?:überlegen|nachdenken|schauen|gucken)
            |ich (?:überlege?|denke)(?: es mir| mir das| kurz| noch| mal| darüber| drüber| nach)*{ENDS}
            |ich (?:schaue?|gucke?)(?: mich)? (?:nur|erst ?mal|mal)(?: um)?{ENDS}
            |(?:verstehe|verstanden|alles klar|ach so){ENDS}
        """,
        {"ich muss kurz überlegen": "ich muss kurz überlegen"},
    ),
    usual(
        "ok",
        r"""
            ^(?:(?:o+k+(?:ay|e|i)?|ja|jo|na ?ja|na gut|h+m+|ä+h+m*|a+h+a?|o+h+|also|warte|haha|lol|bitte
            |tja)\b[ ,.!]*)+$
        """,
        {"hmm, ok": "hmm, ok"},
    ),
    usual(
        "complaint",
        rf"""
            {_IT_IS} {_VERY}(?:{_BAD}|nicht hilfreich)
            |(?:du (?!hast|führst|verkaufst)[a-z]+st|sie verstehen|ihr versteht) (?:mich |ja |mir )*{PARTICLES}
            (?:nicht|nichts|nix)
            |(?:das )?(?:hilft|bringt) (?:mir )?{_VERY}{PARTICLES}(?:nicht|nichts|nix)(?: weiter)?
            |(?:so ein|was für ein) (?:mist|quatsch|müll|schrott|unsinn|blödsinn)
            |nicht(?: das)?,? was ich (?:wollte|meinte|suche|gesucht habe)|zeitverschwendung|(?:das |du )?nervs?t
            |ich gebe? auf
            |(?:blöd|dumm|doof|nutzlos|schlecht){E} (?:bot|chatbot|suche|assistent)|funktioniert {PARTICLES}nicht{ENDS}
        """,
        {"das ist ja nutzlos": "das ist ja nutzlos", "du verstehst mich nicht": "du verstehst mich nicht"},
    ),
    usual("insult", alone(f"{_VERY}{_BAD}|idiot"), {"völlig nutzlos": "völlig nutzlos"}),
    usual(
        "are you a bot",
        rf"""
            (?:bist du|sind sie|ist das(?: hier)?
            |(?:sprech|red|schreib|chatt)e? ich (?:hier |gerade )?{PARTICLES}mit) {PARTICLES}
            (?:{A} )?(?:echte[rn]? )?{_MACHINE}(?:en)?
            (?: oder (?:mit )?(?:{A} )?(?:echte[rn]? )?{_MACHINE}(?:en)?)?{ENDS}
            |(?:wer|was) (?:bist du|sind sie){ENDS}|wie (?:heißt du|heißen sie)
            |was (?:kannst du|können sie)(?: alles| so)*{ENDS}
            |wie funktionier(?:t das(?: hier)?|st du){ENDS}|^hilfe{ENDS}
        """,
        {"bist du ein Bot?": "bist du ein bot"},
    ),
    usual("my body", OF_THE_BODY, {"ich wiege 80 kg": "wiege 80 kg"}),
    usual(
        "which do you recommend",
        alone(rf"""
            (?:was|welch{E})(?: davon)? (?:(?:würdest|kannst) du|(?:würden|können) sie|(?:würdet|könnt) ihr)
            (?: mir)? {PARTICLES}(?:empfehlen|nehmen)
            |(?:was|welch{E})(?: davon)? (?:empfiehlst du|empfehlen sie|empfehlt ihr|soll ich nehmen
            |ist (?:am besten|(?:der|die|das) beste))(?: mir)?
        """),
        {"welchen empfehlen Sie?": "welchen empfehlen sie"},
    ),
    usual(
        "how do I",
        r"""
            wie (?:pflege|wasche|reinige|entferne|lagere|bekomme|kriege|verhindere|repariere) (?:ich|man)
            |was (?:hilft|tun) (?:gegen|bei)
        """,
        {"wie entferne ich Flecken?": "wie entferne ich"},
    ),
    usual(
        "word of the conversation",
        "seiten?|ergebnisse?n?|treffer|liste|anzeigen|optionen|möglichkeiten|beratung|erklären|modelle",
        {"mehr Ergebnisse": "ergebnisse"},
    ),
)
