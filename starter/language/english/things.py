"""General words for what shops sell, what it is made of, and whom it is for. All are singular terms."""

from __future__ import annotations

from .common_words import word_set

PRODUCT_NOUNS = word_set("""
    anorak armchair backpack bag bangle basket battery beany bed belt bicycle bike bikini blanket blazer blender blouse
    book boot bottle bowl bra bracelet brooch camera camisole candle cap cardigan carpet chair charger chino clock
    clutch coat computer console couch cup curtain cushion desk doll dress dresser drill drone earring fedora fridge
    glasses glove goggle gown guitar hammer handbag hat headphone helmet hoody jacket jean jersey jumper jumpsuit kettle
    keyboard knife lamp laptop lawnmower legging lipstick loafer mattress microwave mirror mitt mitten monitor mug
    necklace oven pajama pan pant parka perfume phone piano pillow plate poncho printer pullover purse raincoat ring
    robe romper rucksack rug sandal scarf shampoo shirt shoe shorts skateboard ski skirt slipper smartphone sneaker
    snowboard soap sock sofa speaker stroller suit suitcase sunglass surfboard sweater sweatshirt swimsuit table tablet
    tee television tent tights toaster top tote towel toy trainer trouser tshirt tunic turtleneck tv umbrella underwear
    vase vest wallet wardrobe watch
""")
MATERIALS = word_set("""
    acrylic alpaca aluminium aluminum bamboo brass canvas carbon cashmere ceramic chiffon clay copper corduroy cotton
    denim down feather fleece fur glass hemp latex leather linen lycra merino metal mohair nickel nylon plastic
    polyester porcelain rayon rubber satin silicone silk spandex steel suede titanium tweed velvet viscose wood wool
""")
# Excluding the first excludes the rest.
KINDS_OF = {
    "leather": ("suede", "nubuck", "calfskin", "lambskin", "cowhide", "sheepskin"),
    "wool": ("merino", "lambswool", "woolen", "woollen"),
    "fur": ("shearling", "mink"),
    "synthetic": ("polyester", "nylon", "acrylic", "polyamide"),
}
ANIMAL_MATERIALS = "animal materials"  # what a vegan avoids
_FROM_ANIMALS = word_set("""
    alpaca angora beeswax buckskin calf cashmere deerskin down feather fur goatskin horsehair lamb leather mohair
    ostrich pigskin python shellac silk snakeskin wool yak
""")
KINDS_OF["animal material"] = tuple(kind for name in sorted(_FROM_ANIMALS) for kind in (name, *KINDS_OF.get(name, ())))

WOMEN, MEN, KIDS = "women", "men", "kids"
AUDIENCES = {
    **dict.fromkeys(word_set("women lady female wmn"), WOMEN),
    **dict.fromkeys(word_set("men guy male gent"), MEN),
    **dict.fromkeys(word_set("kid child boy girl toddler youth infant"), KIDS),
}
# Someone a gift is for. Sons and daughters may be of any age, so they give only a gender.
RELATIONS = {
    **dict.fromkeys(word_set("wife girlfriend mum mom mother sister daughter aunt niece grandma grandmother"), WOMEN),
    **dict.fromkeys(word_set("husband boyfriend dad father brother son uncle nephew grandpa grandfather"), MEN),
}

# Filler that describes a product when it stands beside another word, as in "open back" or "button up".
DESCRIBING_FILLER = word_set("""
    check checked cool day eye fancy fine firm flexible key off open out over real see through two up work
""")
# Words about a wish, rather than of it.
WISH_TALK = word_set("""
    brand color colored colour coloured made material money pair price priced size sized shade style budget cost pay
    spend stay version vibe bye goodbye afternoon evening cheers wear
""")
FACET_WORDS = {
    **dict.fromkeys(("color", "colour", "shade"), "color"),
    **dict.fromkeys(("price", "budget", "cost", "money"), "price"),
    **dict.fromkeys(("brand", "maker", "designer"), "brand"),
    **{name: name for name in ("size", "material", "type")},
}
