"""The shop's business, by topic: all that a shopper may ask which is about no product."""

from __future__ import annotations

from .... import acts
from ....shared.frames import by_detail
from ....shared.meanings import usual
from ..phrases import ENDS, MY, PARTICLES, YOU, A, E

_PARCEL = "(?:bestellung|paket|lieferung|sendung|ware|päckchen)"
_PERSON = "(?:menschen|mensch|mitarbeiter(?:in)?|person|jemande[mn]|jemand|berater(?:in)?)"
_WITHIN = "(?: [\\w-]+){0,6}?"

RULES = (
    by_detail(
        usual(
            "the shop's business",
            "",
            {"liefert ihr nach Österreich?": "liefert ihr", "wo bleibt meine Bestellung?": "meine bestellung"},
        ),
        {
            acts.RETURNS: rf"""
                zurück ?(?:geben|schicken|senden|zugeben|zuschicken|zusenden|gegeben|geschickt)|umtausch[a-z]*
                |umzutauschen
                |rück(?:gabe|sende|sendung|versand|erstattung|nahme)[a-z]*|retour[a-z]*|widerruf[a-z]*|geld zurück
                |reklam(?:ieren|ation)|erstatt(?:ung|et)|(?:schicke|sende|gebe) ich{_WITHIN} zurück
            """,
            acts.ORDERS: rf"""
                {MY} (?:letzte[nrs]? )?{_PARCEL}|bestell(?:nummer|status|bestätigung)|sendungs(?:verfolgung|nummer)
                |stornier[a-z]*|(?:noch )?nicht (?:angekommen|geliefert|erhalten)|(?:habe?|hatte){_WITHIN} bestellt
                |(?:beschädigt|kaputt) (?:angekommen|geliefert)|liefer(?:adresse|status)|{MY} rechnung
            """,
            acts.DELIVERY: rf"""
                (?:liefer|versend|verschick)(?:e?t ihr|e?n sie|e?st du)
                |(?:versand|liefer|porto)(?:kosten[a-z]*|zeit(?:en)?|dauer|gebühr(?:en)?|arten)
                |(?:kostenlos|gratis|kostenfrei|schnell){E} (?:versand|lieferung)|(?:der|die) (?:versand|lieferung)
                |(?:versand|lieferung|liefern) (?:nach|ins|in die|bis|kostenlos|gratis)|express(?:versand|lieferung)
                |(?:wann|wie schnell)(?={_WITHIN} (?:geliefert|ankommen|bei mir|da|an){ENDS})
                |wie lange? (?:dauert(?:'?s| es| das),? bis|braucht (?:das|ein) paket)
                |(?:das|ein) paket(?={_WITHIN} (?:bei mir|ankommt))
                |abhol(?:en|ung)
                |packstation
            """,
            acts.CONTACT: rf"""
                mit {PARTICLES}(?:{A} )?(?:echten |richtigen )?{_PERSON} (?:sprechen|reden|chatten|telefonieren)
                |kunden(?:service|dienst|betreuung)|telefonnummer|hotline|e-?mail-?adresse
                |kontakt(?:daten|formular|ieren| aufnehmen)
                |(?:euch|sie) {PARTICLES}(?:telefonisch )?(?:erreichen|anrufen)|erreiche ich
                |^(?:kontakt|support|mitarbeiter){ENDS}
            """,
            acts.PAYMENT: rf"""
                (?:zahlungs|bezahl|zahl)(?:arten?|methoden?|möglichkeit(?:en)?|mittel|optionen|weisen?)|paypal|klarna
                |twint
                |(?:auf|per) rechnung|rechnungskauf|kreditkarten?|(?:apple|google) pay|ratenzahlung|in raten|vorkasse
                |nachnahme
                |lastschrift|überweisung|(?:wie|womit) (?:kann (?:ich|man) )?{PARTICLES}(?:bei euch |bei ihnen |hier )?
                (?:be)?zahle?n?
                |mit karte|mehrwertsteuer|mwst
            """,
            acts.DISCOUNTS: """
                (?:rabatt|gutschein|aktions|promo)-?codes?|(?:mengen|studenten|neukunden|newsletter)-?rabatte?
            """,
            acts.SIZING: rf"""
                größen(?:tabelle|berater|ratgeber|hilfe)|welche größe (?:soll|brauche|passt mir|habe ich)
                |(?:fällt|fallen){_WITHIN} aus{ENDS}
            """,
            acts.GIFT_CARDS: "(?:geschenk)?gutscheine?|geschenkkarten?",
            acts.SERVICES: """
                geschenkverpackung|als geschenk (?:ein|ver)pack(?:en|t)|reparatur|passwort|kundenkonto|newsletter
                |datenschutz|agb
            """,
            acts.WARRANTY: "garantie|gewährleistung",
            acts.HOURS: rf"""
                öffnungszeiten|geöffnet|(?:habt ihr|haben sie){_WITHIN} (?:offen|auf){ENDS}|ladengeschäft|filialen?
                |vor ort
                |(?:eure|ihre) adresse|wo (?:seid|sind|sitzt|sitzen) {YOU}|wo finde ich (?:euch|sie){ENDS}
            """,
        },
    ),
    by_detail(
        usual("a word of business", "", {"was kostet Versand?": "versand"}),
        {
            acts.ORDERS: "^(?:bestellung|tracking)$",
            acts.DELIVERY: "versand|lieferung|liefern|geliefert|porto",
            acts.PAYMENT: "zahlung|bezahlung|^bezahlen",
            acts.DISCOUNTS: "coupons?",
        },
    ),
)
