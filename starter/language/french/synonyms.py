"""General synonyms of shopping French. A shop adds its own in its settings file."""

from __future__ import annotations

from ..shared.synonyms import synonym_groups

# Any member of a group may stand for any other.
SYNONYMS = synonym_groups("""
    t shirt, tee shirt, tshirt, teeshirt; pull, pullover, chandail; sweat, sweatshirt, hoodie; gilet, cardigan;
    chemise, chemisier, blouse; haut, top;
    imperméable, imper, étanche, déperlant; jean, denim; short, bermuda;
    jogging, survêtement; culotte, slip;

    chaussure, soulier; basket, sneaker, tennis; bottine, boots; chausson, pantoufle; écharpe, foulard, étole;
    gant, moufle; portefeuille, porte monnaie; valise, bagage; collier, pendentif;

    canapé, sofa; tasse, mug; lampe, luminaire; couverture, plaid; réfrigérateur, frigo; téléviseur, télévision, tv;
    téléphone, smartphone; ordinateur, ordi, pc; coque, étui, housse; vélo, bicyclette; pile, batterie;
    flacon, bouteille; pot, bocal; shampoing, shampooing; parfum, senteur, odeur, fragrance; coffret, box, kit;
    lot, pack; préservatif, capote; bio, biologique; végane, vegan;

    aluminium, alu; inox, acier inoxydable; daim, cuir suédé; élasthanne, stretch;
    rayé, rayure; carreau, écossais, vichy; fleuri, fleur, floral; fermeture éclair, zip, zippé; ample, oversize;
    ajusté, slim, cintré, moulant; fait main, artisanal;
""")
