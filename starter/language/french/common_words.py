"""The words of French that carry a conversation rather than describe a product."""

from __future__ import annotations

from ..shared.glossary import inflected
from ..words import word_set

# Neither indexed nor matched. The single letters are elisions typed with a space.
STOP_WORDS = word_set("""
    à ai as au aussi aux avec avez avons c ce ceci cela ces cet cette chez d dans de des donc dont du elle elles en es
    est et êtes il ils j je l la le les leur leurs lui m ma mais me mes moi mon n ne nos notre nous on ont ou par pour
    qu que qui s sa sans se ses si son sont suis sur ta te tes toi ton très tu un une vos votre vous y
""")

_VERBS = """
    cherch recherch aim souhait désir montr achet préfér pens propos conseill regard trouv donn intéress command
    demand oubli aid dépens coût exist compar recommand détest ador utilis essay chang
    hésit arriv rest laiss parl renseign présent suggér imagin espér envisag repér
"""
_ADJECTIVES = "autre certain meilleur même quelque joli vrai parfait idéal adapté possible précis seul important"
# Matched, but heard so often in any conversation that they are weak evidence.
FILLER_WORDS = (
    inflected(_VERBS, "e es er ez ons ent ais ait erais erait") | inflected(_ADJECTIVES, "- e s es")
) | word_set("""
    absolument actuellement ah ailleurs aller alors après article articles assez aucun aucune aujourd'hui aujourdhui
    aurais aurait auriez autant autour avais avait avant avoir bah beaucoup ben besoin bien bientôt bof bon bonjour
    bonne bonsoir boutique bref budget ça car celle celles celui cependant cest ceux chaque choisir choix chose choses
    ci coloris combien comme comment couleur couleurs coucou côté déjà depuis dernier dernière désolé désolée deuxième
    devrait dire dis disons dit dites doit dois doivent également encore enfin ensuite entre environ envie étais
    était être euh euro euros éventuellement exactement faire fais faisait fait faites fallait faudrait faut finalement
    font généralement genre habitude hein hello heu hm hmm ici idéalement idée idées jai jaime jaimerais jamais jusque
    juste là laquelle lequel lesquelles lesquels magasin maintenant marque marques matière merci mettre mets mieux
    modèle modèles moins moment ni non normalement offrir oh ok okay ouais oui paire parce pardon pas payer peu peut
    peuvent peux plait plaît plus plutôt pointure porter pourquoi pourrais pourrait pourriez pouvez pouvoir préférence
    premier première prend prendre prends presque prix produit produits puis puisque quand quel quelle quelles quelqu'un
    quels question quil quoi rien sais salut sauf savoir selon sera serait seulement sinon soit sorte sous souvent stp
    style super sûr surtout svp sympa taille tant tel telle tous tout toute toutes toujours trop truc trucs type
    uniquement va vais vend vendez vends vers version veut veux vient voici voilà voir vois vont voudrais voudrait
    voulais vouloir vraiment
    aïe aille ait allez apparemment assez auquel avant ayant bcp bientôt carrément chais chui chuis
    contient convenir conviendrait convient dac dedans dehors dessus devant dirait donc durant eh encore entendu eu
    exemple façon fallu ferait fois forcément franchement hélas hier houlà intéressé intéressée jsuis malheureusement
    mdr mince mis nan normal oups ouf ouh oula oulà parfois particulier particulièrement pendant personne pis plein
    plaisir pouah pr presque pris probablement puisse qq qqch quasi sachant semble sens serais soient sois
    simplement spécial spécialement suffit sûrement tiens tôt uns venir vite voilà voudrions voulez voulu voyons vu zut
    chausse chausser mange retenez retiens supporte texture tolère
""")

# Words that acts are recognised by.
ACT_WORDS = word_set("""
    annuler annule cher chère chers chères commande différence disponible échanger livraison livrez page paiement panier
    promo promotion recommencer remboursement retour retourner revoir similaire soldes stock suite suivant suivante
    tailles
""")
TALK_WORDS = STOP_WORDS | FILLER_WORDS | ACT_WORDS
DEFINITE_WORDS = word_set("le la les ce cet cette ces du")
PERSONAL_WORDS = word_set("je j jai me moi mon ma mes nous notre tu")
