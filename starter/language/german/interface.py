"""What the page and the terminal say in German. The keys and placeholders are those of English."""

INTERFACE: dict[str, str] = {
    # Messages that a button sends, which the rules must understand. Shown, they get a capital.
    "say_no_preference": "egal",
    "say_start_over": "von vorne anfangen",
    "say_previous": "vorherige Seite",
    "say_on_sale": "im Angebot",
    "say_similar": "ähnlich wie Nummer {place}",
    "say_cheapest": "günstigste zuerst",
    "say_most_expensive": "teuerste zuerst",
    "say_most_popular": "beliebteste zuerst",
    "say_biggest_discount": "größter Rabatt zuerst",
    # The page
    "title": "Produktfinder",
    "title_of": "{shop}: Produktfinder",
    "unloaded": "Der Produktfinder wurde nicht geladen. Er benötigt JavaScript.",
    "tools": "Diese Suche",
    "undo": "Rückgängig",
    "start_over": "Neustart",
    "close": "Schließen",
    "last_of_list": "{others} und {last}",
    "percent": "{number} %",
    # The panel in a shop's own site
    "panel_label": "Hilfe bei der Auswahl",
    "panel_close": "Schließen",
    "panel_loading": "Einen Moment bitte …",
    "panel_unavailable": "Der Produktfinder antwortet gerade nicht.",
    "panel_retry": "Erneut versuchen",
    # The conversation
    "conversation": "Gespräch",
    "messages": "Nachrichten",
    "answers": "Antworten",
    "your_message": "Ihre Nachricht",
    "describe": "Was suchen Sie?",
    "suggestions": "Vorschläge",
    "completions": "Suchvorschläge",
    "send": "Senden",
    "journal": (
        "Dieser Shop speichert, was Sie hier eingeben und öffnen, um seine Suche zu verbessern. Bitte geben Sie keine "
        "persönlichen Daten ein."
    ),
    "not_sent": "Nicht gesendet",
    "open_link": "Auf {site} öffnen",
    "never_mind": "„{wish}“ ist nicht mehr wichtig",
    # When something goes wrong
    "unanswered": "Der Shop hat nicht geantwortet.",
    "conversation_kept": "Der Shop hat nicht geantwortet. Ihr Gespräch bleibt erhalten.",
    "retry": "Erneut versuchen",
    "just_sold_out": "Dieser Artikel ist leider inzwischen ausverkauft.",
    "out_of_date": "Das ist leider nicht mehr aktuell.",
    "too_long": "Diese Nachricht war leider zu lang.",
    "refused": "Das hat leider nicht geklappt.",
    # The list
    "nothing_found": "Nichts gefunden",
    "try_other_words": "Wählen Sie eine der Antworten oder beschreiben Sie es mit anderen Worten.",
    "closest": "Ähnliche Artikel",
    "from_the_shop": "Aus dem Sortiment",
    "matches_one": "Ihr Treffer",
    "matches_many": "Ihre Treffer",
    "products_one": "{count} Artikel",
    "products_many": "{count} Artikel",
    "place": "{place} von {total}",
    "range": "{first}–{last} von {total}",
    "near_misses_one": "{count} Artikel, der fast passt",
    "near_misses_many": "{count} Artikel, die fast passen",
    "understood": "Das habe ich verstanden",
    "remove": "{wish} entfernen",
    "sort_by": "Sortieren nach",
    "best_match": "Beste Treffer",
    "on_sale": "Im Angebot",
    "pages": "Seiten",
    "previous": "Zurück",
    "more": "Weiter",
    # A product
    "near_miss": "Passt fast",
    "misses": "Nicht erfüllt: {wishes}",
    "sale": "Reduziert",
    "was": "statt",
    "why": "Warum?",
    "why_of": "Warum? {title}",
    "reject": "Das nicht",
    "reject_of": "Das nicht: {title}",
    "in_stock": "Auf Lager",
    "sold_out": "Ausverkauft",
    "unavailable": "in dieser Kombination nicht erhältlich",
    "add_to_cart": "In den Warenkorb",
    "view_in_shop": "Im Shop ansehen",
    "view_in_shop_of": "Im Shop ansehen: {title}",
    "more_like_this": "Ähnliche Artikel",
    "more_like": "Ähnlich wie {title}",
    # Comparison
    "comparison": "Vergleich",
    "compare": "Vergleichen",
    "compare_of": "{titles} vergleichen",
    "pick_more": "Noch 1–2 wählen",
    "picked": "{count} ausgewählt",
    "clear": "Leeren",
    "side_by_side": "Im Vergleich",
    "see_comparison": "Vergleich ansehen",
    "no_differences": "Die Artikelangaben zeigen keine Unterschiede.",
    "not_stated": "Keine Angabe",
    # Why
    "why_this_one": "Warum dieser Artikel?",
    "nothing_asked": (
        "Sie haben noch nach nichts Bestimmtem gefragt. Dies ist einfach ein Artikel aus unserem Sortiment."
    ),
    "meets_all": "Er erfüllt alle Ihre Wünsche.",
    "meets_none": "Er ist nicht das, was Sie suchen, kommt dem aber mit am nächsten.",
    "meets_some": "Er erfüllt {met} Ihrer {asked} Wünsche.",
    "in_order": "Sein Platz in der Liste folgt Ihrer Sortierung: {order}.",
    "lifted_by_clicks": "Andere haben nach einer ähnlichen Suche diesen oder einen ähnlichen Artikel gewählt.",
    "lifted_by_scorers": "Der Shop hat weitere Hinweise darauf, dass er passt.",
    "lifted_by_boost": "Der Shop zeigt ihn vor Artikeln, die ebenso gut passen.",
    "met": "Passt",
    "met_best": "Passt und zählte am meisten",
    "not_met": "Passt nicht",
    "show_numbers": "Zahlen anzeigen",
    "about_numbers": "So hat jede Ihrer Angaben die Wahrscheinlichkeit verändert, dass Sie diesen Artikel suchen.",
    "before": "Vor Ihrer ersten Angabe",
    "now": "Jetzt",
    "factor_not_met": "{label} (nicht erfüllt)",
    "almost_never": "unter 0,01 %",
    "almost_sure": "über 99 %",
    "ruled_out": "ausgeschlossen",
    "same": "etwa gleich",
    "likelier": "{times}× wahrscheinlicher",
    "less_likely": "{times}× unwahrscheinlicher",
    # Memory
    "about_me": "Über mich",
    "what_is_remembered": "Was sich dieser Shop merkt",
    "memory_offer": (
        "Nichts, solange Sie es nicht möchten. Auf Wunsch merken wir uns Ihre Größe, Materialien, die Sie meiden, Ihr "
        "übliches Budget und was Sie oft wählen, damit Sie es nicht wiederholen müssen. Wir erkennen Sie an einem "
        "Cookie wieder. Hier können Sie alles einsehen, korrigieren und löschen."
    ),
    "remember_me": "Meine Angaben auf diesem Gerät merken",
    "no_cookie": "Dieser Browser hat das Cookie nicht gespeichert, daher können wir uns nichts merken.",
    "no_facts": "Noch nichts. Schreiben Sie zum Beispiel „Ich trage immer Schuhe in Größe 42“ oder „Ich bin vegan“.",
    "said_on": "Sie sagten am {date}: „{words}“",
    "told_on": "Ihre Angabe vom {date}",
    "inferred_on": "Am {date} aus Ihrer Auswahl abgeleitet",
    "until": "bis {date}",
    "superseded": "ersetzt, wird nicht mehr verwendet",
    "expired": "abgelaufen, wird nicht mehr verwendet",
    "correct": "Ändern",
    "correct_of": "{fact} ändern",
    "forget": "Löschen",
    "forget_of": "{fact} löschen",
    "true_now": "Was jetzt gilt",
    "save": "Speichern",
    "download": "Kopie herunterladen",
    "download_name": "meine-angaben.json",
    "erase_everything": "Alles löschen",
    "erase_warning": (
        "Alles löschen, was sich dieser Shop über Sie gemerkt hat, und auch dieses Gespräch? Das lässt sich nicht "
        "rückgängig machen."
    ),
    "confirm_erase": "Ja, alles löschen",
    "cancel": "Abbrechen",
    "forgotten": "Gelöscht.",
    "not_a_fact": (
        "Wir haben nichts Neues verstanden. Versuchen Sie „Größe 43“, „kein Leder“ oder einen Satz wie „Ich trage nie "
        "Wolle“."
    ),
    "keep_offer": "Sollen wir uns merken, was Sie uns schon gesagt haben?",
    "keep": "Ja, merken",
    "decline": "Nein, danke",
    "memory_changed": "Ihre gespeicherten Angaben haben sich geändert.",
    "memory_unavailable": (
        "Ihre gespeicherten Angaben lassen sich gerade nicht anzeigen. Bitte versuchen Sie es später erneut."
    ),
    "names_of_feed_fields": (
        "Color=Farbe, Colour=Farbe, Size=Größe, Gender=Geschlecht, Age group=Altersgruppe, Pattern=Muster, "
        "Condition=Zustand, Size type=Größentyp"
    ),
    # Patterns, for drawing a product that has no picture
    "pattern_of_colour_option": "farbe|colou?r",
    "pattern_of_title_end": " in | mit | aus | für | - |,",
    "pattern_of_title": "({noun})(e?n|e|s)?( |$)",
    "patterns_of_things": (
        "stiefel|stiefelette|boots=boot (?<!hand)schuh|sneaker|slipper=shoe sandale|pantolette=sandal "
        "rucksack=backpack brieftasche|geldbörse|geldbeutel|portemonnaie=wallet tasche=bag "
        "jacke|mantel|parka|blazer=jacket pullover|pulli|hoodie|sweatshirt=sweater hemd|shirt|bluse=shirt kleid=dress "
        "hose|jeans|chino|legging=trousers hut=hat mütze|kappe=beanie gürtel=belt schal(?!e)=scarf socke=sock "
        "tasse|becher=mug flasche=bottle regenschirm=umbrella"
    ),
    "patterns_of_colours": (
        ".*schwarz=black .*wei(ß|ss)=white .*grau=grey .*braun=brown marine(blau)?=navy bordeaux|weinrot=burgundy "
        ".*rot=red .*blau=blue oliv(grün)?=olive .*grün=green .*gelb=yellow rosa=pink lila|violett=purple creme=cream "
        "anthrazit=charcoal natur=natural rost=rust türkis=turquoise silber=silver"
    ),
    # The terminal
    "terminal_thousands_mark": ".",
    "terminal_decimal_mark": ",",
    "terminal_date": "{day}.{month}.{year}",
    "terminal_greeting_one": "{shop} führt {count} Artikel. Was suchen Sie? (/help zeigt die Befehle)",
    "terminal_greeting_many": "{shop} führt {count} Artikel. Was suchen Sie? (/help zeigt die Befehle)",
    "terminal_this_shop": "Dieser Shop",
    "terminal_invented_shop": "Dieser erfundene Shop",
    "terminal_help": (
        "Sagen Sie, was Sie suchen, oder antworten Sie mit der Nummer einer Option. Möglich sind auch „mehr“,\n"
        "„günstigste zuerst“, „ist b wasserdicht?“, „vergleiche a und c“, „ähnlich wie b“ oder „rückgängig“.\n"
        "Außerdem gibt es Befehle:\n"
        "  /more         die nächste Seite\n"
        "  /why b        warum Artikel b (oder eine beliebige Artikel-ID) an dieser Stelle steht\n"
        "  /reject b     diesen Artikel nicht\n"
        "  /drop WUNSCH  einen verstandenen Wunsch streichen\n"
        "  /undo         den letzten Schritt zurücknehmen\n"
        "  /memory       was über Sie gespeichert ist\n"
        "  /forget N     Angabe N löschen, oder mit „alle“ sämtliche Angaben\n"
        "  /quit         beenden"
    ),
    "terminal_quit": "beenden",
    "terminal_understood": "Verstanden: {wishes}",
    "terminal_remembered": "Gemerkt: {fact}",
    "terminal_suggestions": "Sie könnten sagen: {messages}",
    "terminal_was": "(statt {price})",
    "terminal_misses": "(nicht erfüllt: {wishes})",
    "terminal_more": "und {count} mehr",
    "terminal_before": "vor der ersten Angabe",
    "terminal_costliest": "Am meisten sprach dagegen: {label}.",
    "terminal_drop_which": "Welchen Wunsch streichen? {wishes}",
    "terminal_not_on_offer": "Kein erhältlicher Artikel hat die ID {id}.",
    "terminal_too_long": "Eine Nachricht darf höchstens {limit} Zeichen lang sein.",
    "terminal_no_memory": "Ohne --memory und --shopper wird nichts gespeichert.",
    "terminal_no_facts": "Es ist nichts gespeichert.",
    "terminal_forget_which": "Welche Angabe löschen? {choices}",
    "terminal_all": "alle",
    "terminal_fact": "{label} ({source}; {standing})",
    "terminal_said_on": "Sie sagten am {date}: „{words}“",
    "terminal_told_on": "Ihre Angabe vom {date}",
    "terminal_inferred_on": "aus Ihrer Auswahl bis zum {date} abgeleitet",
    "terminal_expires": "läuft am {date} ab",
    "terminal_superseded": "ersetzt",
    "terminal_expired": "abgelaufen",
}
