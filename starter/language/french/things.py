"""General words for what shops sell, what it is made of, and whom it is for."""

from __future__ import annotations

from ..shared.glossary import Things
from ..shared.scopes import CLOTHES, SHOES
from ..wish import EITHER, KIDS, MEN, WOMEN

THINGS = Things(
    nouns="""
        anorak armoire aspirateur assiette bague ballerine basket bermuda bikini blazer blouse blouson bonnet botte
        bottine bougie bracelet canapé cardigan casque casquette casserole ceinture chaise chapeau chaussette
        chausson chaussure chemise chemisier chino clavier collant collier combinaison costume coussin couteau
        couverture cravate débardeur doudoune écharpe escarpin fauteuil foulard gant gilet guitare imprimante jean jouet
        jupe lampe legging lit livre lunettes maillot manteau marteau matelas miroir mocassin ordinateur oreiller
        pantalon parapluie parka perceuse piano poêle polo portefeuille poupée poussette pull pyjama réfrigérateur
        rideau
        robe sac sandale savon serviette shampoing shirt short ski smartphone sweat table tablette tapis tasse téléphone
        téléviseur tente tondeuse trench tunique valise vase vélo veste vêtement
    """,
    parts="adaptateur coque couvercle étui filtre housse recharge support",
    materials="""
        acier acrylique alpaga aluminium bambou bois cachemire caoutchouc carbone céramique chanvre coton cuir cuivre
        daim denim duvet élasthanne flanelle fourrure inox jersey laine laiton latex lin lyocell mérinos métal mohair
        mousseline nickel nylon plastique polyamide polyester porcelaine satin silicone soie synthétique titane tweed
        velours verre viscose
    """,
    kinds_of={
        "cuir": "daim nubuck",
        "laine": "mérinos",
        "fourrure": "vison",
        "noix": "amande noisette cajou pistache macadamia",
        "fruits à coque": "noix amande noisette cajou pistache macadamia",
        "lactose": "lait fromage yaourt",
        "gluten": "blé orge seigle épeautre",
        "synthétique": "polyester nylon acrylique polyamide",
    },
    narrower={
        "chaussure": "basket sneaker botte bottine sandale escarpin ballerine mocassin derby",
        "botte": "bottine",
        **dict.fromkeys(
            ("vêtement", "habit", "fringue"), "veste manteau pantalon jean robe jupe pull shirt chemise sweat"
        ),
        "manteau": "parka doudoune trench caban",
        "veste": "blouson blazer",
        "pantalon": "jean chino",
        "sac": "cabas",
        "laine": "mérinos",
    },
    from_animals="abeille alpaga angora cachemire cuir duvet fourrure laine miel mohair plume soie",
    in_english={
        "wool": "laine",
        "leather": "cuir",
        "silk": "soie",
        "fur": "fourrure",
        "cotton": "coton",
        "nuts": "noix",
    },
    soft="""
        agréable basique beau bel belle chaud chaude chic classique confortable décontracté décontractée douillet
        élégant
        élégante habillé habillée mignon mignonne moderne original originale pratique qualité simple stylé tendance
        automne été froid hiver pluie printemps saison neige
        anniversaire boulot bouteille bureau cadeau cérémonie école fête jour mariage Noël occasion plage quotidien
        soirée travail
        vacances ville voyage weekend
    """,
    audiences={
        WOMEN: "femme dame féminin",
        MEN: "homme monsieur messieurs masculin",
        KIDS: "enfant fille fillette garçon bébé",
    },
    relations={
        WOMEN: "femme épouse copine compagne amie mère maman sœur tante mamie",
        MEN: "mari époux copain compagnon père papa frère oncle papi papy",
        WOMEN + EITHER + KIDS: "fille nièce",
        MEN + EITHER + KIDS: "fils neveu",
    },
    scopes={
        SHOES: "chaussure botte bottine basket sneaker sandale escarpin ballerine mocassin chausson derby",
        "tops": "haut top shirt tshirt chemise chemisier blouse pull cardigan gilet sweat débardeur polo tunique",
        "coats": "manteau veste blazer blouson parka anorak doudoune trench",
        "trousers": "pantalon jean chino short bermuda legging",
        "dresses": "robe combinaison",
        "skirts": "jupe",
        "hats": "chapeau bonnet casquette",
        "gloves": "gant moufle",
        CLOTHES: "vêtement habit",
    },
)
