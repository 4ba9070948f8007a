"""What the page and the terminal say in French. The keys and placeholders are those of English.

The spaces beside ? ! : « and » are plain ones. The page keeps them from breaking.
"""

INTERFACE: dict[str, str] = {
    # Messages that a button sends, which the rules must understand. Shown, they get a capital.
    "say_no_preference": "peu importe",
    "say_start_over": "recommencer",
    "say_previous": "page précédente",
    "say_on_sale": "en promotion",
    "say_similar": "similaire à l'article numéro {place}",
    "say_cheapest": "les moins chers d'abord",
    "say_most_expensive": "les plus chers d'abord",
    "say_most_popular": "les plus populaires",
    "say_biggest_discount": "la plus forte remise",
    # The page
    "title": "Guide d'achat",
    "title_of": "{shop} : guide d'achat",
    "unloaded": "Le guide d'achat ne s'est pas chargé. Il a besoin de JavaScript.",
    "tools": "Cette recherche",
    "undo": "Annuler",
    "start_over": "Recommencer",
    "close": "Fermer",
    "last_of_list": "{others} et {last}",
    "percent": "{number} %",
    # The panel in a shop's own site
    "panel_label": "Aidez-moi à choisir",
    "panel_close": "Fermer",
    "panel_loading": "Un instant…",
    "panel_unavailable": "Le guide d'achat ne répond pas pour le moment.",
    "panel_retry": "Réessayer",
    # The conversation
    "conversation": "Conversation",
    "messages": "Messages",
    "answers": "Réponses",
    "your_message": "Votre message",
    "describe": "Que cherchez-vous ?",
    "suggestions": "Vous pouvez dire",
    "completions": "Suggestions de saisie",
    "send": "Envoyer",
    "journal": (
        "Cette boutique enregistre ce que vous saisissez et ouvrez ici pour améliorer sa recherche. Merci de ne pas "
        "indiquer de données personnelles."
    ),
    "not_sent": "Non envoyé",
    "open_link": "Ouvrir sur {site}",
    "never_mind": "Oubliez « {wish} »",
    # When something goes wrong
    "unanswered": "La boutique n'a pas répondu.",
    "conversation_kept": "La boutique n'a pas répondu. Votre conversation est conservée.",
    "retry": "Réessayer",
    "just_sold_out": "Cet article vient d'être épuisé.",
    "out_of_date": "Désolé, ce n'est plus d'actualité.",
    "too_long": "Désolé, ce message était trop long.",
    "refused": "Cela n'a pas fonctionné.",
    # The list
    "nothing_found": "Aucun résultat",
    "try_other_words": "Choisissez l'une des réponses ou reformulez votre demande.",
    "closest": "Articles les plus proches",
    "from_the_shop": "Dans la boutique",
    "matches_one": "Votre résultat",
    "matches_many": "Vos résultats",
    "products_one": "{count} article",
    "products_many": "{count} articles",
    "place": "{place} sur {total}",
    "range": "{first}–{last} sur {total}",
    "near_misses_one": "{count} article approchant",
    "near_misses_many": "{count} articles approchants",
    "understood": "Ce que j'ai compris",
    "remove": "Retirer {wish}",
    "sort_by": "Trier par",
    "best_match": "Pertinence",
    "on_sale": "En promotion",
    "pages": "Pages",
    "previous": "Précédent",
    "more": "Suivant",
    # A product
    "near_miss": "Approchant",
    "misses": "Ne correspond pas : {wishes}",
    "sale": "Promo",
    "was": "au lieu de",
    "why": "Pourquoi ?",
    "why_of": "Pourquoi ? {title}",
    "reject": "Écarter",
    "reject_of": "Écarter : {title}",
    "in_stock": "En stock",
    "sold_out": "Épuisé",
    "unavailable": "indisponible avec les autres choix",
    "add_to_cart": "Ajouter au panier",
    "view_in_shop": "Voir dans la boutique",
    "view_in_shop_of": "Voir dans la boutique : {title}",
    "more_like_this": "Articles similaires",
    "more_like": "Similaire à {title}",
    # Comparison
    "comparison": "Comparaison",
    "compare": "Comparer",
    "compare_of": "Comparer {titles}",
    "pick_more": "Encore 1 ou 2",
    "picked": "{count} sélectionnés",
    "clear": "Effacer",
    "side_by_side": "Côte à côte",
    "see_comparison": "Voir la comparaison",
    "no_differences": "Leurs fiches n'indiquent aucune différence.",
    "not_stated": "Non précisé",
    # Why
    "why_this_one": "Pourquoi cet article ?",
    "nothing_asked": "Vous n'avez encore rien demandé de précis : c'est simplement l'un de nos articles.",
    "meets_all": "Il répond à tous vos critères.",
    "meets_none": "Ce n'est pas ce que vous avez demandé, mais c'est l'un de nos articles les plus proches.",
    "meets_some": "Il répond à {met} de vos {asked} critères.",
    "in_order": "Sa place dans la liste suit le tri que vous avez choisi : {order}.",
    "lifted_by_clicks": "D'autres clients l'ont choisi, ou un article semblable, après une recherche similaire.",
    "lifted_by_scorers": "La boutique a d'autres raisons de penser qu'il convient.",
    "lifted_by_boost": "La boutique le place devant les articles qui correspondent tout autant.",
    "met": "Correspond",
    "met_best": "Correspond, et a le plus compté",
    "not_met": "Ne correspond pas",
    "show_numbers": "Afficher les chiffres",
    "about_numbers": "L'effet de chacune de vos indications sur la probabilité que ce soit l'article recherché.",
    "before": "Avant toute indication",
    "now": "Maintenant",
    "factor_not_met": "{label} (non satisfait)",
    "almost_never": "moins de 0,01 %",
    "almost_sure": "plus de 99 %",
    "ruled_out": "exclu",
    "same": "à peu près pareil",
    "likelier": "{times}× plus probable",
    "less_likely": "{times}× moins probable",
    # Memory
    "about_me": "Mon profil",
    "what_is_remembered": "Ce que cette boutique retient",
    "memory_offer": (
        "Rien, sauf si vous le demandez. Si vous le souhaitez, nous pouvons retenir votre taille, les matières que "
        "vous évitez, votre budget habituel et vos choix fréquents, pour que vous n'ayez pas à les répéter. Un cookie "
        "nous permet de vous reconnaître. Vous pouvez tout consulter, corriger et effacer ici."
    ),
    "remember_me": "Se souvenir de moi sur cet appareil",
    "no_cookie": "Ce navigateur n'a pas conservé le cookie : rien ne sera retenu.",
    "no_facts": "Rien pour l'instant. Essayez « Je porte toujours des chaussures en taille 42 » ou « Je suis végane ».",
    "said_on": "Vous avez dit « {words} » le {date}",
    "told_on": "Vous nous l'avez dit le {date}",
    "inferred_on": "Déduit de vos choix le {date}",
    "until": "jusqu'au {date}",
    "superseded": "remplacé, n'est plus utilisé",
    "expired": "expiré, n'est plus utilisé",
    "correct": "Corriger",
    "correct_of": "Corriger {fact}",
    "forget": "Oublier",
    "forget_of": "Oublier {fact}",
    "true_now": "Ce qui est vrai aujourd'hui",
    "save": "Enregistrer",
    "download": "Télécharger une copie",
    "download_name": "mon-profil.json",
    "erase_everything": "Tout effacer",
    "erase_warning": (
        "Effacer tout ce que cette boutique a retenu de vous, ainsi que cette conversation ? Cette action est "
        "irréversible."
    ),
    "confirm_erase": "Oui, tout effacer",
    "cancel": "Annuler",
    "forgotten": "C'est oublié.",
    "not_a_fact": (
        "Nous n'avons rien compris de nouveau. Essayez « taille 43 », « pas de cuir » ou une phrase comme « Je ne "
        "porte jamais de laine »."
    ),
    "keep_offer": "Voulez-vous que nous retenions ce que vous nous avez déjà dit ?",
    "keep": "Oui, retenir",
    "decline": "Non merci",
    "memory_changed": "Ce que je retiens de vous a changé.",
    "memory_unavailable": (
        "Impossible d'afficher ce que nous avons retenu pour le moment. Veuillez réessayer plus tard."
    ),
    "names_of_feed_fields": (
        "Color=Couleur, Colour=Couleur, Size=Taille, Gender=Genre, Age group=Tranche d'âge, Material=Matière, "
        "Pattern=Motif, Condition=État, Size type=Type de taille"
    ),
    # Patterns, for drawing a product that has no picture
    "pattern_of_colour_option": "couleur|coloris|colou?r",
    "pattern_of_title_end": " en | avec | pour | - |,",
    "pattern_of_title": "^({noun})[sx]?( |$)",
    "patterns_of_things": (
        "botte|bottine=boot chaussure|basket|mocassin=shoe sandale|mule=sandal sac.à.dos=backpack "
        "sac|cabas|sacoche=bag portefeuille|pochette=wallet veste|manteau|blouson|parka|blazer|gilet=jacket "
        "pull|sweat=sweater chemise|chemisier|t.shirt|blouse=shirt robe=dress pantalon|jean|chino|legging=trousers "
        "chapeau=hat bonnet|casquette=beanie ceinture=belt écharpe|foulard=scarf chaussette=sock tasse|mug=mug "
        "bouteille|gourde=bottle parapluie=umbrella"
    ),
    "patterns_of_colours": (
        "noire?=black blanc(he)?=white grise?=grey marron|brune?=brown marine=navy bordeaux=burgundy rouge=red "
        "bleue?=blue verte?=green jaune=yellow rose=pink violet(te)?=purple crème|écru=cream anthracite=charcoal "
        "naturel=natural sable=sand rouille=rust kaki=khaki or|dorée?=gold argent=silver"
    ),
    # The terminal
    "terminal_thousands_mark": " ",
    "terminal_decimal_mark": ",",
    "terminal_date": "{day}/{month}/{year}",
    "terminal_greeting_one": "{shop} propose {count} article. Que cherchez-vous ? (/help pour les commandes)",
    "terminal_greeting_many": "{shop} propose {count} articles. Que cherchez-vous ? (/help pour les commandes)",
    "terminal_this_shop": "Cette boutique",
    "terminal_invented_shop": "Cette boutique fictive",
    "terminal_help": (
        "Dites ce que vous cherchez, ou répondez par le numéro d'une option. Vous pouvez aussi dire « la suite »,\n"
        "« les moins chers d'abord », « b est-il imperméable ? », « comparer a et c », « similaire à b »\n"
        "ou « annuler ». Il existe aussi des commandes :\n"
        "  /more          la page suivante\n"
        "  /why b         pourquoi l'article b (ou tout identifiant d'article) est à cette place\n"
        "  /reject b      écarter cet article\n"
        "  /drop CRITÈRE  retirer un critère compris\n"
        "  /undo          annuler la dernière étape\n"
        "  /memory        ce qui est retenu de vous\n"
        "  /forget N      effacer l'information N, ou toutes avec « tout »\n"
        "  /quit          quitter"
    ),
    "terminal_quit": "quitter",
    "terminal_understood": "Compris : {wishes}",
    "terminal_remembered": "Retenu : {fact}",
    "terminal_suggestions": "Vous pouvez dire : {messages}",
    "terminal_was": "(au lieu de {price})",
    "terminal_misses": "(ne correspond pas : {wishes})",
    "terminal_more": "et {count} de plus",
    "terminal_before": "avant toute indication",
    "terminal_costliest": "Ce qui l'a le plus pénalisé : {label}.",
    "terminal_drop_which": "Quel critère retirer ? {wishes}",
    "terminal_not_on_offer": "Aucun article en vente n'a l'identifiant {id}.",
    "terminal_too_long": "Un message ne peut pas dépasser {limit} caractères.",
    "terminal_no_memory": "Rien n'est retenu sans --memory et --shopper.",
    "terminal_no_facts": "Rien n'est retenu.",
    "terminal_forget_which": "Que faut-il oublier ? {choices}",
    "terminal_all": "tout",
    "terminal_fact": "{label} ({source} ; {standing})",
    "terminal_said_on": "vous avez dit « {words} » le {date}",
    "terminal_told_on": "vous l'avez dit le {date}",
    "terminal_inferred_on": "déduit de vos choix jusqu'au {date}",
    "terminal_expires": "expire le {date}",
    "terminal_superseded": "remplacé",
    "terminal_expired": "expiré",
}
