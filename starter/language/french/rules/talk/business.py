"""The shop's business, by topic: all that a shopper may ask which is about no product."""

from __future__ import annotations

from .... import acts
from ....shared.frames import by_detail
from ....shared.meanings import usual
from ..phrases import ENDS, ES, MY

_PARCEL = "(?:commande|colis|livraison|paquet|facture)s?"
_PERSON = "(?:humain|personne|conseill(?:er|ère)|vendeu(?:r|se)|quelqu'un|responsable|agent)"

RULES = (
    by_detail(
        usual(
            "the shop's business",
            "",
            {"vous livrez en Belgique ?": "vous livrez", "où est ma commande ?": "ma commande"},
        ),
        {
            acts.RETURNS: rf"""
                (?:retourner|renvoyer)(?! en arrière| à la)|échanger|rembours(?:ement|er|ez|é{ES})|rétractation|retours
                |(?:politique|conditions?|frais|délais?|étiquette|droit) de retour|(?:un|le) retour(?! en arrière)
                |retour gratuit
            """,
            acts.ORDERS: rf"""
                {MY} (?:derni(?:er|ère) )?{_PARCEL}
                |(?:suivi|numéro|confirmation|état) de (?:la )?(?:commande|colis|suivi)
                |j'ai (?:passé (?:une )?commande|commandé)|(?:toujours )?(?:pas|rien) (?:encore )?(?:reçu|arrivé){ES}
                |(?:arrivé|reçu){ES} (?:cassé|abîmé|endommagé){ES}|adresse de livraison
            """,
            acts.DELIVERY: rf"""
                (?:vous )?(?:livrez|expédiez|envoyez)(?:-vous)?
                |(?:frais|délais?|modes?|coûts?|prix) (?:de? )(?:la )?(?:livraison|port|expédition|envoi)
                |(?:la |une )livraison|livraison (?:gratuite|offerte|express|rapide|en|à|au|est)
                |(?:être|serai|sera|suis) livré{ES}
                |(?:quand|temps|jours)(?: [\w-]+){{0,5}}? (?:recevoir|recevrai|reçois|arriver|arrivera)
                |(?:le|un) colis(?! (?:est )?discret)
                |point relais
                |click (?:and|&) collect
                |retrait en (?:magasin|boutique)|(?:colis|emballage|envoi)s? (?:est |sont )?discrets?
            """,
            acts.CONTACT: rf"""
                parler (?:à|avec) (?:une? )?(?:vraie? )?{_PERSON}|service (?:client(?:èle)?|après-vente)|sav
                |numéro de téléphone
                |(?:vous )?(?:contacter|joindre)|vous (?:appeler|écrire)|adresse (?:e-?)?mail|réclamation|^contact{ENDS}
            """,
            acts.PAYMENT: r"""
                (?:moyens?|modes?|méthodes?|facilités) de (?:paiement|payement|règlement)|paypal|twint|klarna
                |(?:apple|google) pay
                |(?:payer|régler|paiement) (?:par|en|avec|à la)|comment (?:payer|régler|on paie)
                |carte (?:bancaire|bleue|de crédit)
                |en (?:plusieurs|trois|quatre|3|4) fois|virement|chèques?(?! cadeau)|tva
            """,
            acts.DISCOUNTS: """
                (?:codes?|bons?) (?:promo(?:tionnel)?s?|de réduction)|(?:réduction|remise) étudiante?
                |(?:carte|programme) de fidélité
            """,
            acts.SIZING: """
                (?:guide|tableau) des tailles|quelle taille (?:choisir|prendre|dois-je|me)
                |taille(?:nt)?(?:-t-il|-t-elle)? (?:grand|petit|comment|normalement)
            """,
            acts.GIFT_CARDS: "(?:cartes?|bons?|chèques?)[ -]cadeaux?",
            acts.SERVICES: """
                (?:emballage|paquet|papier)[ -]cadeau|retouches?|mot de passe|mon compte|newsletter
                |conditions générales|cgv
            """,
            acts.WARRANTY: "garantie?s?",
            acts.HOURS: rf"""
                horaires?|heures? d'ouverture
                |(?:êtes-vous|vous êtes|est-elle|est-il|(?:boutique|magasin|c')e? ?est) (?:ouvert|fermé){ES}
                |quelle heure|(?:ouvrez|fermez)(?:-vous)?
                |(?:boutique|magasin) physique|votre adresse
                |où (?:êtes-vous|vous êtes|se trouve (?:votre|la|le) (?:boutique|magasin))
            """,
        },
    ),
    by_detail(
        usual("a word of business", "", {"livraison ?": "livraison"}),
        {
            acts.ORDERS: "^(?:commande|suivi)$",
            acts.DELIVERY: f"livraisons?|expédition|livrer|livré{ES}",
            acts.PAYMENT: "paiements?|payement",
            acts.DISCOUNTS: "coupons?",
        },
    ),
)
