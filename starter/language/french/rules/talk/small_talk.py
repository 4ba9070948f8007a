"""Greetings, thanks, complaints and other words that keep a conversation going."""

from __future__ import annotations

from ....readings import any_of
from ....shared.meanings import usual
from ..phrases import CAN_YOU, ENDS, ES, IS_IT_THAT, JE, NE, OF_THE_BODY, alone, opening

_GOOD = any_of(f"""
    (?:parfait|super|génial|top|excellent|formidable|nickel|cool|gentil|sympa|magnifique|impeccable|très bien|bien
    |intéressant){ES}
""")
_BAD = "(?:nul|nulle|inutile|mauvais|horrible|lamentable|ridicule|énervant|pénible|bête|stupide|naze|n'importe quoi)s?"
_VERY = "(?:(?:très|vraiment|trop|complètement|tout à fait|franchement|juste) ){0,2}"
_IT_IS = "(?:c'est|c'était|ça a l'air|tu es|t'es|vous êtes)"
_MACHINE = any_of("""
    (?:(?:chat ?)?bot|robot|ia|intelligence artificielle|machine|ordinateur|programme|humaine?|personne|chat ?gpt
    |réel(?:le)?)
""")

RULES = (
    usual(
        "greeting",
        opening(rf"""
            (?:bonjour|bonsoir|salut|coucou|hello|hey|bjr|slt|rebonjour)(?: à (?:vous|tous|toi)| madame| monsieur)?
            |(?:comment )?ça va(?= ?\?)|comment (?:allez-vous|vas-tu)|(?:il )?y a quelqu'un
            |(?:{CAN_YOU} m'aider|j'ai besoin d'aide){ENDS}
        """),
        {"bonjour à vous": "bonjour à vous"},
    ),
    usual(
        "thanks",
        rf"""
            (?:un grand )?merci(?: beaucoup| bien| infiniment| à (?:vous|toi)| (?:pour|de) (?:votre|ton) aide)*
            |{JE}(?:vous|te) remercie|mrc
            |{_IT_IS} {_VERY}{_GOOD}{ENDS}
            |(?:c'est )?(?:exactement|juste) ce (?:que j(?:e | )?(?:cherchais|voulais)|qu'il me (?:faut|fallait))
            |j'adore{ENDS}|(?:ça|il|elle) me plaît(?: bien| beaucoup)?{ENDS}
        """,
        {"super, merci beaucoup": "merci beaucoup"},
    ),
    usual("praise", alone(f"{_VERY}{_GOOD}|waouh"), {"ok parfait": "parfait"}),
    usual(
        "goodbye",
        rf"""
            au revoir|aurevoir|à (?:bientôt|plus tard|la prochaine)|à plus{ENDS}|bye|ciao
            |bonne (?:journée|soirée|nuit|continuation)|bon week-?end
            |(?:ce sera|ça sera|c'est) tout(?: pour (?:moi|aujourd\W?hui|le moment))?(?! ?\?){ENDS}
            |j'ai (?:fini|terminé)|rien d'autre{ENDS}
        """,
        {"merci, bonne journée": "bonne journée"},
    ),
    usual(
        "let me think",
        rf"""
            (?:{JE}(?:vais |dois )?|laisse[z]?-moi |faut que je )(?:y )?réfléchi(?:r|s|sse)
            (?: un (?:peu|instant|moment))?
            |(?:un (?:petit )?(?:instant|moment)|une (?:minute|seconde)|deux (?:min(?:ute)?|sec(?:onde)?)s?|attends
            |attendez){ENDS}
            |{JE}(?:demande|vais demander|vérifie) (?:à|avec) \w+ \w+|deux sec
            |{JE}(?:regarde|reviens|vois|comprends)(?: juste| seulement)?{ENDS}
            |(?:compris|entendu|(?:c'est )?noté){ENDS}
        """,
        {"je vais réfléchir": "je vais réfléchir"},
    ),
    usual(
        "ok",
        r"^(?:(?:o+k+(?:ay)?|d'accord|dac|oui|ouais|bon|ben|h+m+|euh+|a+h+|o+h+|alors|voilà|haha|lol|mdr)\b[ ,.!]*)+$",
        {"hmm, d'accord": "hmm, de accord"},
    ),
    usual(
        "complaint",
        rf"""
            {_IT_IS} {_VERY}{_BAD}|(?:tu|vous) {NE}compren(?:ds|ez) (?:vraiment )?(?:rien|pas)
            |(?:ça|tu|vous) {NE}(?:m'aide[sz]?|marche|sert à|fonctionne) (?:pas|rien)
            |pas (?:du tout )?ce que j(?:e | )?(?:ai demandé|cherche|voulais|veux)|perte de temps|j'en ai marre
            |(?:ça|tu) m'énerves?|j'abandonne
            |(?:bot|robot|assistant|site) (?:est )?{_VERY}{_BAD}
        """,
        {"c'est vraiment nul": "ce est vraiment nul", "tu comprends rien": "tu comprends rien"},
    ),
    usual("insult", alone(f"{_VERY}(?!n'importe){_BAD}|idiot"), {"complètement inutile": "complètement inutile"}),
    usual(
        "are you a bot",
        rf"""
            (?:{IS_IT_THAT} )?(?:es-tu|êtes-vous|tu es|t'es|vous êtes|{JE}parle (?:à|avec)|c'est) (?:une? )?
            (?:vraie? )?{_MACHINE}
            (?: ou (?:à )?(?:une? )?(?:vraie? )?{_MACHINE})?{ENDS}|qui (?:es-tu|êtes-vous)|(?:t'es|tu es|vous êtes) qui
            |comment (?:tu t'appelles|t'appelles-tu|ça (?:marche|fonctionne)){ENDS}
            |que (?:sais-tu|savez-vous|peux-tu|pouvez-vous) faire|^aide{ENDS}
        """,
        {"tu es un robot ?": "tu es un robot"},
    ),
    usual("my body", OF_THE_BODY, {"je pèse 80 kg": "pèse 80 kg"}),
    usual(
        "which do you recommend",
        alone("""
            (?:que|lequel|laquelle|qu'est-ce que) (?:(?:vous|tu) )?(?:me )?(?:conseille|recommande)[sz](?:-(?:vous|tu))?
            |(?:vous|tu) (?:me )?(?:conseille|recommande)[sz] (?:quoi|lequel|laquelle)
            |(?:lequel|laquelle) (?:choisir|est l[ea] (?:mieux|meilleure?))
        """),
        {"lequel me conseillez-vous ?": "lequel me conseillez-vous"},
    ),
    usual(
        "how do I",
        """
            comment (?:faire pour )?(?:laver|nettoyer|entretenir|enlever|réparer|soigner|éviter)
            |que faire (?:contre|pour)
        """,
        {"comment enlever une tache ?": "comment enlever"},
    ),
    usual(
        "word of the conversation",
        "pages?|résultats?|liste|affiche[rz]?|options?|propositions?|suggestions?|conseils?|sélection|madame",
        {"plus de résultats": "résultats"},
    ),
)
