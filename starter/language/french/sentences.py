"""What the finder says of a search, and what it asks."""

from __future__ import annotations

from ..replies import Sentences
from ..wish import AUDIENCE, BRAND, COLOR, PRICE, SIZE, TYPE

SENTENCES = Sentences(
    quoted="« {} »",
    and_=" et ",
    found="Voici ce que j'ai trouvé.",
    browsing="Voici un aperçu de nos produits.",
    none_meets_all="Rien ne correspond à tout cela. Voici les plus proches ; le premier ne répond pas à {}.",
    not_sold="Cette boutique ne semble pas vendre {}. Voici les produits les plus proches.",
    not_found="Désolé, je ne trouve pas {} dans cette boutique.",
    not_mentioned="Aucune fiche ne mentionne {}. Voici ce qui correspond le mieux au reste.",
    all_rejected="Il ne reste plus rien dans cette boutique. Vous pouvez annuler ou recommencer.",
    read_in_part="C'était long : je n'ai lu que les {} premiers mots.",
    questions={
        TYPE: "Quel genre de produit cherchez-vous ?",
        COLOR: "Quelle couleur souhaitez-vous ?",
        SIZE: "Quelle taille vous faut-il ?",
        BRAND: "Avez-vous une marque en tête ?",
        PRICE: "Quel est votre budget ?",
        AUDIENCE: "C'est pour qui ?",
    },
    measure_questions={
        "length": "Quelle dimension cherchez-vous ?",
        "weight": "Quel poids vous faut-il ?",
        "volume": "Quelle contenance vous faut-il ?",
        "power": "Quelle puissance vous faut-il ?",
        "voltage": "Quelle tension vous faut-il ?",
        "current": "Combien d'ampères vous faut-il ?",
        "charge": "Quelle capacité de batterie vous faut-il ?",
        "storage": "Combien de stockage vous faut-il ?",
        "brightness": "Quelle luminosité vous faut-il ?",
        "count": "Combien par paquet ?",
    },
    other_question="Côté {}, que préférez-vous ?",
    which_kind="De quelle sorte ?",
    which_meaning="Que vouliez-vous dire ?",
    something_else="Autre chose",
    under="Moins de {}",
    between="De {} à {}",
    or_more="{} ou plus",
    will_remember="Je retiens : {}.",
    will_forget="Je n'en tiendrai plus compte.",
    inferred="{} (déduit)",
    ask_to_forget="J'avais retenu : {}. Dois-je l'oublier ?",
    ask_to_replace="J'avais retenu : {}. Dois-je plutôt retenir {} ?",
    memory_options=("Oui, désormais", "Non, juste cette fois"),
    reasons={
        "wording": "la ressemblance du titre",
        "fit": "la pertinence passe avant les ventes",
        "name": "demandé par son nom",
        "clicks": "ce que d'autres ont choisi après une telle demande",
        "scorers": "les indices propres à la boutique",
        "boost": "la préférence de la boutique, à pertinence égale",
        "distance": "loin des meilleurs résultats",
        "closeness": "parmi les meilleurs résultats",
        "rejected": "écarté",
        "others rejected": "d'autres ont été écartés",
    },
)
