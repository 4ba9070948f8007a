"""The words of German that carry a conversation rather than describe a product."""

from __future__ import annotations

from ..shared.glossary import inflected
from ..words import word_set

# Neither indexed nor matched.
STOP_WORDS = inflected("ein mein dein sein ihr unser dies", "- e em en er es") | word_set("""
    ab aber als also am an ans auch auf aufs aus bei beim bin bis bist bitte da dann das dass dem den denn der des dich
    die dir du durch er es euch euer eure eurem euren für fürs haben hast hat hatte ich ihm ihn ihnen im in ins ist ja
    kann können man mich mir mit nach ob oder ohne sehr sich sie sind so um und uns vom von vor war waren was wenn wer
    werden wie wir wird wo wurde zu zum zur
""")

_VERBS = """
    brauch benötig such zeig schau guck kauf bestell nehm mach sag meint denk glaub wünsch interessier bevorzug
    empfehl hoff frag kenn versuch probier schenk bekomm krieg komm geh steh lass bleib stimm führ verkauf kost
    gehör lieb hass gefall find biet überleg entscheid änder erzähl beschreib vergleich sortier zahl bezahl
    verschenk besorg hol merk erwart freu überrasch verwend benutz nutz versteh erklär dauer
    stör fehl schein zieh
"""
_ADJECTIVES = """
    all ander gut besser best ganz gleich jed kein letzt manch möglich nächst nett passend richtig solch toll viel
    weiter welch wenig irgendein irgendwelch bestimmt genau ähnlich wichtig geeignet erst zweit dritt beid neu
    normal ordentlich vernünftig anständig eigen gern lieb üblich verschieden
"""
# Matched, but heard so often in any conversation that they are weak evidence.
FILLER_WORDS = (inflected(_VERBS, "- e en st t et") | inflected(_ADJECTIVES, "- e em en er es")) | word_set("""
    abend absolut ach aha ah äh ähm aktuell allerdings alright angebote anschauen ansehen anziehen artikel auswahl
    ausgeben außer außerdem bald bereits besonders bestellung bisschen bloß budget circa cool dabei dafür dagegen
    daher damit danach dank danke daran darauf darf darüber davon dazu derzeit deshalb ding dinge doch dort dran
    drauf dringend drin dürfen dürfte eben ebenfalls echt egal eher eigentlich einfach einige einmal eins endlich
    entschuldigung etwa etwas euro eventuell evtl falls farbe farben fast frage gar gab gäbe geben gebe gefällt gegen
    gemacht gemeint genug gerade gern gerne gesagt gesucht gib gibt gibts gleichzeitig grad grundsätzlich gruß grüße
    hab habe habt hallo halt hätte hätten hättest hättet hauptsache heute hey hi hier hilf hilfe helfen hm hmm idee
    ideen immer insgesamt irgendetwas irgendwas irgendwie je jedoch jemand jetzt kannst klar konfektions könnt könnte
    könnten könntest könntet laden leider lieber liebsten liegen liegt mag mal marke marken material mehr meist
    meistens mittlerweile möchte möchten möchtest mögen möglichst moin moment momentan morgen muss müssen müsste na
    naja natürlich ne nee nein nem nen ner nicht nichts nie niemals nimm nix noch nochmal normalerweise nun nur obwohl
    oft oh ok okay paar passen passt preis preise produkt produkte quatsch rund sache sachen schon sehe sehen sei
    seit selbst servus shop sicher sieht sofort sogar soll sollen sollte sollten sondern sonst sorry sortiment sowas
    sowie statt super tag teil tipp trage tragen trägt trotzdem tun über überhaupt übrigens unbedingt ungefähr unter
    variante version vertrage verträgt vielleicht voll vorher vorschlag vorschläge wahl wann wäre wären warum weg
    wegen weil weiterhin wieder wieso wieviel will willst wirklich wissen wohl wollen wollt wollte womit worden würde
    würden würdest würdet ziemlich zuerst zurück zusätzlich zwar zwischen trinken essen
    ächz ah alle allem anbieten angeboten anfangs angucken bald beinahe bisher bislang bräuchte bräuchten dankeschön
    darin darunter deswegen draußen dürfte eh ehrlich ey gebrauchen gedacht gefunden gekauft gesehen gestern geworden
    gewesen hach hä halbwegs her hin hoffentlich huch inzwischen irgendwo ja jaja je jo joa kaum keins konnte könne
    langsam längst leisten leute los manchmal maximal mhm mindestens na nämlich naja neulich nö nochmals oje ohje
    öfter paar pro puh quasi recht relativ richtung sagen schade schließlich schnell sehr selber somit sozusagen
    speziell ständig stattdessen tatsächlich tja total trotz überall uff ui vermutlich völlig vorrätig wahrscheinlich
    wär weiter welch wenigstens werde wirst woran worauf wow wüsste zeit ziemlich zumindest zunächst zusammen haste
    kannste
    is nich weißt breite höhe tiefe länge
""")

# Words that acts are recognised by.
ACT_WORDS = word_set("""
    anfangen angebot bewertung billiger billigste günstig günstiger günstigste größen größer kleiner lieferung
    lieferzeit preiswert rabatt reduziert rückgabe rückgängig rücksendung seite teuer teurer teuerste tschüss
    umtauschen unterschied verfügbar vergiss versand versandkosten warenkorb zahlung zurückgeben zurückschicken
""")
TALK_WORDS = STOP_WORDS | FILLER_WORDS | ACT_WORDS
DEFINITE_WORDS = word_set("der die das dem den dieser diese dieses diesem diesen")
PERSONAL_WORDS = word_set("ich mir mich mein meine meinen meinem meiner wir uns unser unsere du")
